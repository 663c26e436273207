"""A gun, its accessories and its load, added up."""

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from hulldown.carwars.guns import ACCESSORY_SHARE, HALF, Amount, Family, Weapon
from hulldown.carwars.shells import Round

MOST_SHELLS = 10_000


class Bill(NamedTuple):
    """Dollars, pounds and spaces. None is not given or, in a limit, no limit."""

    cost: Amount | None
    weight: Amount | None
    spaces: Amount | None = 0

    def times(self, count: Amount) -> "Bill":
        return Bill(*[None if each is None else each * count for each in self])

    def plus(self, other: "Bill") -> "Bill":
        pairs = zip(self, other, strict=True)
        return Bill(*[None if a is None or b is None else a + b for a, b in pairs])

    def rounded(self) -> "Bill":
        """To the dollar and the pound, halves up. Only a build's total is rounded."""
        cost, weight = [None if each is None else floor(each + HALF) for each in self[:2]]
        return Bill(cost, weight, self.spaces)


MAGAZINE = Bill(50, 15)
CONTROL_UNIT = Bill(2500, 0)
TARGETING_LASER = Bill(1000, 50)
MAGAZINE_SWITCH = Bill(250, 0)


class Load(NamedTuple):
    round: Round
    shells: int
    each: Bill


def bare(weapon: Weapon) -> Bill:
    return Bill(weapon.gun.cost, weapon.gun.weight, weapon.gun.spaces)


def accessory(weapon: Weapon) -> Bill:
    return Bill(weapon.gun.cost, weapon.gun.weight).times(ACCESSORY_SHARE)


def magazines(weapon: Weapon, shells: int) -> int:
    """Extra magazines for a tank gun; magazine spaces for an autoloader; otherwise none."""
    gun = weapon.gun
    if gun.family is Family.TANK:
        return max(0, -(-shells // gun.shots) - 1)
    return ceil(shells * gun.shell_space) if weapon.autoloader else 0


def storage(weapon: Weapon, shells: int) -> Bill:
    count = magazines(weapon, shells)
    by_hand = weapon.gun.family is not Family.TANK and not weapon.autoloader
    return MAGAZINE.times(count)._replace(
        spaces=shells * weapon.gun.shell_space if by_hand else count
    )


def needs_control_unit(loads: Sequence[Load]) -> bool:
    return any(load.shells and load.round.guidance.kind == "tele" for load in loads)


class Build(NamedTuple):
    """`gear` is whatever is bought once, beside the gun and its accessories."""

    weapon: Weapon
    loads: Sequence[Load]
    gear: Sequence[Bill] = ()

    @property
    def shells(self) -> int:
        return sum(load.shells for load in self.loads)

    def unstored(self) -> Bill:
        weapon = self.weapon
        bill = bare(weapon).plus(accessory(weapon).times(weapon.long_barrel + weapon.autoloader))
        for item in [
            *self.gear,
            *[load.each.times(load.shells) for load in self.loads if load.shells],
        ]:
            bill = bill.plus(item)
        return bill

    def total(self) -> Bill:
        return self.unstored().plus(storage(self.weapon, self.shells)).rounded()

    def room_for(self, shells: Sequence[Bill], limit: Bill) -> list[int | None]:
        """How many more of each shell fit the limit; None where a figure is missing."""
        base, aboard = self.unstored(), self.shells

        def room(each: Bill) -> int | None:
            def spare(more: int) -> list[Amount | None]:
                total = base.plus(each.times(more)).plus(storage(self.weapon, aboard + more))
                pairs = zip(limit, total.rounded(), strict=True)
                return [
                    None if used is None else most - used
                    for most, used in pairs
                    if most is not None
                ]

            if None in spare(1):
                return None
            counts = range(1, MOST_SHELLS + 1)
            return bisect_left(counts, True, key=lambda n: any((s or 0) < 0 for s in spare(n)))

        found = {each: room(each) for each in set(shells)}
        return [found[each] for each in shells]
