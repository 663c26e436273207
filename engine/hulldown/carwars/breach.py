"""Exact odds of putting at least one point through armour."""

from bisect import bisect_right
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb

from hulldown.carwars.effects import Armour, Blow
from hulldown.dice import sum_of
from hulldown.dice.polynomials import unpack

MOST_WORK = 1_100_000_000
"""About half a second in CPython."""


def _wears(hit: Blow, armour: Armour) -> bool:
    return bool(armour.metal and hit.wears and hit.dice)


def _most_past_metal(hit: Blow, armour: Armour, hits: int) -> int:
    """The most that the last of some hits could get past the metal."""
    thinnest = Armour(armour.worn(hit.dice * (hits - 1) * bool(hit.wears)))
    return thinnest.past_metal(hit, hit.damage(6 * hit.dice))


def work(hit: Blow, armour: Armour, hits: int) -> int:
    """A rough count of machine multiplications. Only plastic under wearing metal is costly."""
    if not _wears(hit, armour):
        return 0
    most = _most_past_metal(hit, armour, hits)
    digits = _slot(hit, hits) // 30 + 1
    one = (min(armour.plastic, most) + 1) * digits
    total = 0
    for done in range(1, hits - 1):
        states = min(armour.metal, done * hit.dice) + 1
        many = (min(armour.plastic, done * most) + 1) * digits
        total += states * (hit.dice + 1) * many * int(min(one, 6 * one**0.585))
    return total if armour.plastic else 0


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
    return int(6 ** (hit.dice * hits)).bit_length() + 1


@cache
def _ways_by_wear(dice: int, wears: int) -> list[list[int]]:
    """For each number of dice that wear metal, the ways to roll each total from 0 up."""
    size = int(6**dice).bit_length() // 8 + 1
    low = sum(1 << 8 * size * face for face in range(1, wears))
    high = sum(1 << 8 * size * face for face in range(wears, 7))
    table, ways = [], low**dice
    for worn in range(dice + 1):
        table.append(unpack(comb(dice, worn) * ways, size, 6 * dice + 1))
        ways = ways // low * high
    return table


def _with_wear(hit: Blow, armour: Armour, hits: int) -> list[Fraction]:
    """Follows the armour that has held, hit by hit.

    For each amount of metal left, one integer holds the ways to have lost 0, 1, 2 … points of
    plastic, each in a slot of bits. One multiplication then does a whole convolution, and a mask
    drops whatever has got through.
    """
    table = _ways_by_wear(hit.dice, hit.wears or 6)
    below = [[0, *accumulate(ways)] for ways in table]
    slot, totals = _slot(hit, hits), range(6 * hit.dice + 1)
    most = min(armour.plastic, hits * hit.damage(totals[-1]))
    holding = (1 << slot * (most + 1)) - 1

    @cache
    def outcomes(metal: int) -> list[tuple[int, int]]:
        """Each amount of metal that one hit can leave, with the plastic that it can take."""
        face = Armour(metal)

        def excess(roll: int) -> int:
            return face.past_metal(hit, hit.damage(roll))

        stopped, held = (bisect_right(totals, points, key=excess) for points in (0, most))
        shifts = [(roll, slot * excess(roll)) for roll in range(stopped, held)]
        found: dict[int, int] = {}
        for worn, ways in enumerate(table):
            if packed := below[worn][stopped] + sum([ways[r] << shift for r, shift in shifts]):
                left = face.worn(worn)
                found[left] = found.get(left, 0) + packed
        return list(found.items())

    chances, states = [Fraction(0)], {armour.metal: 1}
    for done in range(1, hits + 1):
        following: dict[int, int] = {}
        for metal, ways in states.items():
            steps = outcomes(metal)
            if done == hits:  # What metal is left no longer matters.
                steps = [(0, sum([packed for _, packed in steps]))]
            for left, packed in steps:
                following[left] = following.get(left, 0) + ways * packed
        states = {metal: held for metal, ways in following.items() if (held := ways & holding)}
        held_ways = sum(states.values()) % ((1 << slot) - 1)  # Adds up the slots.
        chances.append(1 - Fraction(held_ways, 6 ** (hit.dice * done)))
    return chances
