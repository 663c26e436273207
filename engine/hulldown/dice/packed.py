"""The odds of using up a reserve, with many counts packed into one integer for speed.

Each roll takes some points from the reserve. How many depends on its total, and on how many
dice have shown a high face in the rolls before it.
"""

from bisect import bisect_right
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import accumulate, pairwise
from math import comb
from operator import add, mul, sub
from typing import NamedTuple

from hulldown.dice.polynomials import unpack

BITS = 56
"""Rounded chances are counted out of 2 to this power."""
_ROUNDED_SLOT = 2 * BITS // 8 + 1


class TooMuchWork(Exception):
    """A `Budget` has run out."""


class Budget:
    """A count of work that is the same on every machine. A unit is very roughly a nanosecond."""

    def __init__(self, most: int | None = None) -> None:
        self.most, self.spent = most, 0

    def spend(self, work: int) -> None:
        self.spent += work
        if self.most is not None and self.spent > self.most:
            raise TooMuchWork


def slot_size(dice: int) -> int:
    """Bytes enough for the number of ways to roll some dice."""
    return int(6**dice).bit_length() // 8 + 1


@cache
def _ways_under(dice: int, high_from: int) -> list[tuple[int, ...]]:
    """The ways to roll under each total, by the number of high faces."""
    size = slot_size(dice)
    low = sum(1 << 8 * size * face for face in range(1, high_from))
    high = sum(1 << 8 * size * face for face in range(high_from, 7))
    rows, ways = [], low**dice
    for highs in range(dice + 1):
        rows.append(accumulate(unpack(comb(dice, highs) * ways, size, 6 * dice + 1), initial=0))
        ways = ways // low * high
    return list(zip(*rows, strict=True))


def _widen(packed: int, size: int, wider: int) -> int:
    if size == wider:
        return packed
    data = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
    slots = [data[at : at + size] for at in range(0, len(data), size)]
    return int.from_bytes(bytes(wider - size).join(slots), "little")


class _Takings(NamedTuple):
    """What one roll can take: each of some `points`, by totals under the matching one of `ends`."""

    points: list[int]
    ends: list[int]


class Reserve:
    """Some `points`, and the rolls that take from them. Each roll is worked out once, when needed.

    `loss(highs, total)` never falls as the total rises, and is the same from `most_highs` up.

    For each count of high faces, one integer holds the ways to have 0, 1, 2 … points left, each
    in a slot of bytes. A shift takes points from them all, and drops whatever is overdrawn.

    The counts are exact unless `rounded`, which keeps them short by rounding each down to `BITS`.
    """

    def __init__(
        self,
        points: int,
        *,
        dice: int,
        high_from: int,
        most_highs: int,
        loss: Callable[[int, int], int],
        budget: Budget,
        rounded: bool = False,
    ) -> None:
        self._points, self._dice, self._most_highs = points, dice, most_highs
        self._loss, self._budget, self._rounded = loss, budget, rounded
        self._under = _ways_under(dice, high_from)
        self._all_under = [sum(ways) for ways in self._under]
        self._takings, self._ways = cache(self._find_takings), cache(self._find_ways)
        self._ways_to_hold = cache(self._find_ways_to_hold)
        self._chances = [Fraction(0)]
        self._size, self._out_of = (_ROUNDED_SLOT, 1 << BITS) if rounded else (1, 1)
        self._states = [self._out_of << 8 * self._size * points]

    def overdrawn(self, rolls: int) -> Fraction:
        """The chance that so many rolls take more than there is."""
        while (done := len(self._chances) - 1) < rolls:
            if done and self._rounded:
                self._roll(self._size)
                self._round_down()
            elif done:
                self._roll(slot_size(self._dice * done))
                self._out_of *= 6**self._dice
            self._chances.append(1 - Fraction(self._held(), self._out_of * 6**self._dice))
        return self._chances[rolls]

    def _find_takings(self, highs: int) -> _Takings:
        totals = range(6 * self._dice + 1)
        first = bisect_right(totals, 0, key=lambda total: self._loss(highs, total))
        ends = {0: first}
        for total in totals[first:]:
            if (points := self._loss(highs, total)) > self._points:
                break
            ends[points] = total + 1
        self._budget.spend(600 * len(ends) + 5000)
        return _Takings(list(ends), list(ends.values()))

    def _find_ways_to_hold(self, highs: int) -> list[int]:
        """The ways for one roll to take no more than 0, 1, 2 … points."""
        points, ends = self._takings(highs)
        ways: list[int] = []
        for (least, beyond), end in zip(pairwise([*points, self._points + 1]), ends, strict=True):
            ways += [self._all_under[end]] * (beyond - least)
        return ways

    def _find_ways(self, highs: int) -> list[tuple[int, ...]]:
        """The ways to take each of the takings, by how many more high faces are counted."""
        under = [self._under[0], *[self._under[end] for end in self._takings(highs).ends]]
        rows = list(zip(*[map(sub, more, fewer) for fewer, more in pairwise(under)], strict=True))
        self._budget.spend(60 * len(rows) * len(under))
        room = self._most_highs - highs
        if room < len(rows):
            rows[room:] = [tuple(map(sum, zip(*rows[room:], strict=True)))]
        if self._rounded:
            total = 6**self._dice
            return [tuple((ways << BITS) // total for ways in row) for row in rows]
        return rows

    def _round_down(self) -> None:
        low_half = ((1 << BITS + 1) - 1).to_bytes(self._size, "little")
        mask = int.from_bytes(low_half * (self._points + 1), "little")
        self._states = [(ways >> BITS) & mask for ways in self._states]

    def _held(self) -> int:
        """The ways for the reserve to last through one more roll."""
        held = 0
        for highs, ways in enumerate(self._states):
            if ways:
                slots = unpack(ways, self._size, ways.bit_length() // (8 * self._size) + 1)
                held += sum(map(mul, slots, self._ways_to_hold(highs)))
                self._budget.spend(300 * len(slots) + 2000)
        return held

    def _roll(self, size: int) -> None:
        following = [0] * (min(len(self._states) - 1 + self._dice, self._most_highs) + 1)
        for highs, narrow in enumerate(self._states):
            if not narrow:
                continue
            ways, rows = _widen(narrow, self._size, size), self._ways(highs)
            left = [ways >> 8 * size * points for points in self._takings(highs).points]
            left = list(filter(None, left))
            each = 70 + ways.bit_length() // 60 * (1 + self._dice // 20)
            self._budget.spend(len(rows) * len(left) * each)
            if len(left) == 1:  # As with bare metal. It is the same sum, with far fewer calls.
                held = [row[0] * left[0] for row in rows]
            else:
                held = [sum(filter(None, map(mul, row, left))) for row in rows]
            reach = slice(highs, highs + len(rows))
            following[reach] = map(add, following[reach], held)
        self._states, self._size = following, size
