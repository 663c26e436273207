"""Exact odds for a shaped charge, by mapping the rules over every total of the dice."""

from fractions import Fraction
from typing import NamedTuple

from hulldown.dice import Distribution, chance_of_sum, mixture, sum_of
from hulldown.gurps.exposure import Exposure
from hulldown.gurps.heat import Armour, Inside, Warhead, inside_exposure
from hulldown.gurps.injury import Body
from hulldown.gurps.occupants import occupant_damage, occupant_hit_target

NOTHING = Distribution((0,), (1,), 1)


def penetrations(exposure: Exposure) -> Distribution:
    return sum_of(exposure.damage.count).map_rising(lambda roll: exposure.resolve(roll).penetration)


def injuries(exposure: Exposure | None, cap: int) -> Distribution:
    """Injury from one roll, with everything from `cap` up counted as `cap`."""
    if exposure is None:
        return NOTHING
    totals = sum_of(exposure.damage.count)
    spread = totals.map if exposure.flexible else totals.map_rising
    return spread(lambda roll: min(cap, exposure.resolve(roll).injury))


def chance_to_penetrate(exposure: Exposure) -> Fraction:
    needed = exposure.roll_needed
    return Fraction(0) if needed is None else sum_of(exposure.damage.count).at_least(needed)


def stopping_dr(warhead: Warhead, armour: Armour, damage: int) -> int | None:
    """The least DR of this kind that stops `damage` from the main part; None if none does."""

    def stops(dr: int) -> bool:
        return warhead.main_on(armour._replace(dr=dr), Body.UNLIVING).dr >= damage

    low, high = 0, 1
    while not stops(high):
        if high > 10**24:
            return None
        low, high = high, high * 64
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if stops(middle) else (middle + 1, high)
    return low


class Attrition:
    """The chance of reaching 0 HP within some hits. Editions that share a part share its sum."""

    def __init__(self, hp: int, hits: int) -> None:
        self.hp = hp
        self.hits = hits
        self._sums: dict[Exposure | None, Distribution] = {}

    def _sum(self, exposure: Exposure | None) -> Distribution:
        if exposure not in self._sums:
            self._sums[exposure] = injuries(exposure, self.hp).repeat(self.hits, self.hp)
        return self._sums[exposure]

    def chance(self, main: Exposure, linked: Exposure | None) -> Fraction:
        return chance_of_sum(self._sum(linked), self._sum(main), self.hp)


class Crewman(NamedTuple):
    """`aboard` and `size` are the vehicle's, for the occupant hit."""

    hp: int
    yards: int
    torso_dr: int
    blast_dr: int
    aboard: int
    size: int


def _after_occupant_hit(penetration: int, crewman: Crewman) -> Distribution:
    damage = occupant_damage(penetration)
    if damage is None:
        return NOTHING
    hit = 1 - sum_of(3).at_least(occupant_hit_target(crewman.aboard, crewman.size) + 1)
    picked = hit / crewman.aboard
    cut = injuries(Exposure(damage, crewman.torso_dr), crewman.hp)
    return mixture([(picked.numerator, cut), (picked.denominator - picked.numerator, NOTHING)])


def crewman_down(
    warhead: Warhead, armour: Armour, body: Body, way: Inside, crewman: Crewman
) -> Fraction:
    """The chance that one hit takes a crewman from full HP to 0 or less."""

    def harm(exposure: Exposure | None, explodes: bool) -> Distribution:
        def after(points: int) -> Distribution:
            if not explodes or not points:
                return _after_occupant_hit(points, crewman)
            blast = inside_exposure(points, way, crewman.yards, crewman.blast_dr, Body.LIVING)
            return injuries(blast, crewman.hp)

        if exposure is None:
            return NOTHING
        return mixture((ways, after(points)) for points, ways in penetrations(exposure).items())

    main = harm(warhead.main_on(armour, body), warhead.explodes_inside)
    return chance_of_sum(main, harm(warhead.linked_on(armour, body), False), crewman.hp)
