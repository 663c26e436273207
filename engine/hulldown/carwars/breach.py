"""Exact odds of putting at least one point through armour."""

from bisect import bisect_right
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import accumulate, islice
from math import comb
from operator import add, mul

from hulldown.carwars.effects import Armour, Blow
from hulldown.dice import sum_of
from hulldown.dice.polynomials import unpack

MOST_WORK = 700_000_000
"""Usually a quarter of a second in CPython, and at worst about one."""


def _wears(hit: Blow, armour: Armour) -> bool:
    return bool(armour.metal and hit.wears and hit.dice)


def _most_past_metal(hit: Blow, armour: Armour, hits: int) -> int:
    """The most that the last of some hits could get past the metal."""
    thinnest = Armour(armour.worn(hit.dice * (hits - 1) * bool(hit.wears)))
    return thinnest.past_metal(hit, hit.damage(6 * hit.dice))


def work(hit: Blow, armour: Armour, hits: int) -> int:
    """A rough count of machine multiplications. Only plastic under wearing metal is costly."""
    most = _most_past_metal(hit, armour, hits)
    if not _wears(hit, armour) or not 0 < armour.plastic < hits * most:
        return 0
    rolls = min(hit.divisor * min(armour.plastic, most), 2 * hit.dice)
    least = armour.past_metal(hit, hit.damage(hit.dice))
    total = 0
    for done in range(2, hits + 1):
        if done * least > armour.plastic:
            break
        states = min(armour.metal, (done - 1) * hit.dice) + 1
        terms = rolls * (hit.dice + 1 if done < hits else 2)
        total += states * terms * (armour.plastic * _slot(hit, done) // 4 + 30)
    return total * (2 + hit.dice // 12)


def through_by_hits(hit: Blow, armour: Armour, hits: int) -> list[Fraction]:
    """The chance of a breach within 0, 1, … `hits` hits."""
    if hits * _most_past_metal(hit, armour, hits) <= armour.plastic:
        return [Fraction(0)] * (hits + 1)
    if _wears(hit, armour):
        return _with_wear(hit, armour, hits)
    enough = armour.plastic + 1
    if hit.divisor == 1 and not armour.metal:  # Several hits are just more dice.
        return [sum_of(n * hit.dice).at_least(enough - n * hit.adds) for n in range(hits + 1)]
    one = sum_of(hit.dice).map(lambda roll: armour.past_metal(hit, hit.damage(roll)))
    return [
        one.repeat(n, enough).at_least(enough) if n * one.most >= enough else Fraction(0)
        for n in range(hits + 1)
    ]


def through_by_shots(by_hits: list[Fraction], to_hit: Fraction, shots: int) -> Fraction:
    return sum(
        (
            comb(shots, n) * to_hit**n * (1 - to_hit) ** (shots - n) * by_hits[n]
            for n in range(shots + 1)
        ),
        Fraction(0),
    )


def _slot(hit: Blow, hits: int) -> int:
    """Bytes enough for the number of ways to roll some hits."""
    return int(6 ** (hit.dice * hits)).bit_length() // 8 + 1


@cache
def _ways_by_wear(dice: int, wears: int) -> tuple[list[list[int]], list[tuple[int, ...]]]:
    """The ways to roll, by wear and then total; and to roll under a total, by it and then wear."""
    size = int(6**dice).bit_length() // 8 + 1
    low = sum(1 << 8 * size * face for face in range(1, wears))
    high = sum(1 << 8 * size * face for face in range(wears, 7))
    table, ways = [], low**dice
    for worn in range(dice + 1):
        table.append(unpack(comb(dice, worn) * ways, size, 6 * dice + 1))
        ways = ways // low * high
    return table, list(zip(*[accumulate(row, initial=0) for row in table], strict=True))


def _widen(packed: int, size: int, wider: int) -> int:
    data = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
    slots = [data[at : at + size] for at in range(0, len(data), size)]
    return int.from_bytes(bytes(wider - size).join(slots), "little")


def _with_wear(hit: Blow, armour: Armour, hits: int) -> list[Fraction]:
    """Follows the armour that has held, hit by hit.

    For each amount of wear, one integer holds the ways to have 0, 1, 2 … points of plastic left,
    each in a slot of bytes. A shift takes plastic from them all, and drops what has got through.
    """
    table, under = _ways_by_wear(hit.dice, hit.wears or 6)
    rolls = range(6 * hit.dice + 1)

    @cache
    def losses(wear: int) -> tuple[int, list[int]]:
        """The first roll to pass the metal, and from there the plastic that each costs if held."""
        face = Armour(armour.worn(wear))

        def excess(roll: int) -> int:
            return face.past_metal(hit, hit.damage(roll))

        first, through = (bisect_right(rolls, n, key=excess) for n in (0, armour.plastic))
        return first, list(map(excess, rolls[first:through]))

    size = 1
    chances, states = [Fraction(0)], [1 << 8 * armour.plastic]
    for done in range(1, hits + 1):
        if done == hits:  # Wear no longer matters.
            table, under = [list(map(sum, zip(*table, strict=True)))], [(sum(n),) for n in under]
        narrow, size = size, _slot(hit, done)
        following = [0] * (len(states) + len(table) - 1)
        for wear, ways in enumerate(states):
            if not ways:
                continue
            ways = _widen(ways, narrow, size) if armour.plastic else ways
            first, lost = losses(wear)
            held: Iterator[int] = map(ways.__mul__, under[first])
            if left := list(filter(None, [ways >> 8 * size * points for points in lost])):
                held = (
                    sum(filter(None, map(mul, islice(row, first, None), left)), stopped)
                    for row, stopped in zip(table, held, strict=True)
                )
            reach = slice(wear, wear + len(table))
            following[reach] = map(add, following[reach], held)
        states = [*following[: armour.metal], sum(following[armour.metal :])]
        held_ways = sum(states) % ((1 << 8 * size) - 1)  # Adds up the slots.
        chances.append(1 - Fraction(held_ways, 6 ** (hit.dice * done)))
    return chances
