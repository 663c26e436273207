"""A gun, its accessories and its load, added up."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from hulldown.carwars.guns import ACCESSORY_SHARE, HALF, Amount, Family, Weapon
from hulldown.carwars.shells import Homing, Round

MOST_SHELLS = 10_000


class Bill:
    """Dollars, pounds and spaces. None is not given or, in a limit, no limit."""

    __slots__ = ("cost", "spaces", "weight")

    def __init__(
        self, *, cost: Amount | None = 0, weight: Amount | None = 0, spaces: Amount | None = 0
    ) -> None:
        self.cost, self.weight, self.spaces = cost, weight, spaces

    @property
    def figures(self) -> list[Amount | None]:
        return [self.cost, self.weight, self.spaces]

    @property
    def complete(self) -> bool:
        return None not in self.figures

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bill) and self.figures == other.figures

    def __hash__(self) -> int:
        return hash(tuple(self.figures))

    def __repr__(self) -> str:
        return f"Bill(cost={self.cost}, weight={self.weight}, spaces={self.spaces})"

    def __add__(self, other: "Bill") -> "Bill":
        pairs = zip(self.figures, other.figures, strict=True)
        cost, weight, spaces = [None if a is None or b is None else a + b for a, b in pairs]
        return Bill(cost=cost, weight=weight, spaces=spaces)

    def __mul__(self, count: Amount) -> "Bill":
        cost, weight, spaces = [None if each is None else each * count for each in self.figures]
        return Bill(cost=cost, weight=weight, spaces=spaces)

    def __sub__(self, other: "Bill") -> "Bill":
        return self + other * -1

    def rounded(self) -> "Bill":
        """To the dollar and the pound, halves up. Only a build's total is rounded."""
        cost = None if self.cost is None else floor(self.cost + HALF)
        weight = None if self.weight is None else floor(self.weight + HALF)
        return Bill(cost=cost, weight=weight, spaces=self.spaces)


MAGAZINE = Bill(cost=50, weight=15, spaces=1)
CONTROL_UNIT = Bill(cost=2500)
TARGETING_LASER = Bill(cost=1000, weight=50)
MAGAZINE_SWITCH = Bill(cost=250)


class Load(NamedTuple):
    round: Round
    shells: int
    each: Bill


def bare(weapon: Weapon) -> Bill:
    return Bill(cost=weapon.gun.cost, weight=weapon.gun.weight, spaces=weapon.gun.spaces)


def accessory(weapon: Weapon) -> Bill:
    return Bill(cost=weapon.gun.cost, weight=weapon.gun.weight) * ACCESSORY_SHARE


def magazines(weapon: Weapon, shells: int) -> int:
    """Extra magazines for a tank gun; magazine spaces for an autoloader; otherwise none."""
    gun = weapon.gun
    if gun.family is Family.TANK:
        return max(0, -(-shells // gun.shots) - 1)
    return ceil(shells * gun.shell_space) if weapon.autoloader else 0


def storage(weapon: Weapon, shells: int) -> Bill:
    if weapon.gun.family is Family.TANK or weapon.autoloader:
        return MAGAZINE * magazines(weapon, shells)
    return Bill(spaces=shells * weapon.gun.shell_space)


class Build(NamedTuple):
    """`has_control_unit` says that one for teleguided shells need not be bought."""

    weapon: Weapon
    loads: Sequence[Load] = ()
    targeting_laser: bool = False
    magazine_switch: bool = False
    has_control_unit: bool = False

    @property
    def shells(self) -> int:
        return sum(load.shells for load in self.loads)

    @property
    def buys_control_unit(self) -> bool:
        homings = [load.round.guidance.homing for load in self.loads if load.shells]
        return Homing.TELE in homings and not self.has_control_unit

    @property
    def magazine_dp(self) -> int:
        """Each of a tank gun's extra magazines adds a point."""
        return magazines(self.weapon, self.shells) if self.weapon.gun.family is Family.TANK else 0

    def unloaded(self) -> Bill:
        """The gun, its accessories and whatever else is bought once."""
        bill = bare(self.weapon)
        if self.weapon.long_barrel:
            bill += accessory(self.weapon)
        if self.weapon.autoloader:
            bill += accessory(self.weapon)
        if self.buys_control_unit:
            bill += CONTROL_UNIT
        if self.targeting_laser:
            bill += TARGETING_LASER
        if self.magazine_switch:
            bill += MAGAZINE_SWITCH
        return bill

    def _unstored(self) -> Bill:
        return sum((load.each * load.shells for load in self.loads if load.shells), self.unloaded())

    def total(self) -> Bill:
        return (self._unstored() + storage(self.weapon, self.shells)).rounded()

    def room_for(self, rounds: Mapping[Round, Bill], limit: Bill) -> list[int | None]:
        """How many more of each round fit the limit; None where a figure is missing."""
        unstored, rooms = self._unstored(), []
        has_unit = self.has_control_unit or self.buys_control_unit
        for round, each in rounds.items():
            needs_unit = round.guidance.homing is Homing.TELE and not has_unit
            base = unstored + CONTROL_UNIT if needs_unit else unstored
            rooms.append(_room(self.weapon, base, self.shells, each, limit))
        return rooms


@lru_cache(maxsize=128)
def _room(weapon: Weapon, base: Bill, aboard: int, shell: Bill, limit: Bill) -> int | None:
    """`base` is the bill for everything but the storage of the shells `aboard`."""

    def spare(more: int) -> list[Amount | None]:
        total = (base + shell * more + storage(weapon, aboard + more)).rounded()
        pairs = zip(limit.figures, total.figures, strict=True)
        limited = [(most, used) for most, used in pairs if most is not None]
        return [None if used is None else most - used for most, used in limited]

    def too_many(more: int) -> bool:
        return any(left is not None and left < 0 for left in spare(more))

    if None in spare(1):
        return None
    return bisect_left(range(1, MOST_SHELLS + 1), True, key=too_many)
