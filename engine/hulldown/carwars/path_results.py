"""What one attack leaves a vehicle with: hazards, litter, and fire to roll for."""

from enum import Enum
from typing import NamedTuple

from hulldown.carwars.path_walk import Path, Pick
from hulldown.carwars.vehicles import Body, Car, Component, Corner, Item, Lasting, Side
from hulldown.changes import Change, Damaged

WORST_STATUS = -6
DEBRIS_FROM, OBSTACLE_FROM = 10, 20
HC_LOST_WITH_A_CORNER = 3
WP_FIRE_MODIFIER = 2
"""It counts on the turn of the hit, and on one more."""
FLAME_WEAPONS = ("FT", "LFT", "HDFT", "FOJ", "HFOJ")
"""Damage to one of these, or to the plant, may start a fire."""


class Cause(Enum):
    DAMAGE = "the damage"
    DRIVER_HURT = "the driver's wound"
    TIRE = "a lost tire of a pair"
    CORNER = "a lost wheel"


class Hazard(NamedTuple):
    """It lowers handling status by its `difficulty`, and owes a check on the Control Table."""

    cause: Cause
    difficulty: int


def damage_hazard(points: int) -> int:
    if points >= 10:
        return 3
    return 2 if points >= 6 else 1


def bare_corners(car: Car) -> list[Corner]:
    """Those that have no wheel left."""
    tires = car.all_of(Item.TIRE)
    if not any(tire.key in car.lost for tire in tires):
        return []
    sound = [tire.corner for tire in tires if not car.destroyed(tire)]
    return [corner for corner in car.corners if corner not in sound]


def handling_class(car: Car) -> int | None:
    if car.hc is None or not bare_corners(car):
        return car.hc
    return car.hc - HC_LOST_WITH_A_CORNER


def cannot_roll_on(car: Car) -> bool:
    """Whether it has lost so many wheels that it must go to Crash Table 1."""
    needs_them_all = car.body in (Body.CYCLE, Body.TRIKE, Body.REVERSED_TRIKE)
    return len(bare_corners(car)) >= (1 if needs_them_all else 2)


class Struck(NamedTuple):
    """One attack on one vehicle, with a path for each face that it hit.

    `after` has the damage so far, and nothing else of `changes`. `losses` has the points lost, by
    key, in the order that they were. A `burning` attack is WP.
    """

    before: Car
    after: Car
    paths: list[Path]
    losses: dict[str, int]
    burning: bool

    @classmethod
    def by(cls, paths: list[Path], before: Car, after: Car, *, burning: bool = False) -> "Struck":
        losses: dict[str, int] = {}
        for path in paths:
            for stop in path.stops:
                if stop.lost:
                    losses[stop.key] = losses.get(stop.key, 0) + stop.lost
        return cls(before, after, paths, losses, burning)

    @property
    def picks(self) -> list[Pick]:
        return [pick for path in self.paths for pick in path.picks]

    @property
    def owed(self) -> bool:
        return any(path.waiting for path in self.paths)

    @property
    def dealt(self) -> int:
        """All of the damage, stopped or not."""
        return sum(path.points + path.spall for path in self.paths)

    @property
    def kills(self) -> bool:
        return self.after.out and not self.before.out

    @property
    def harmed(self) -> list[Component]:
        """The components that have lost DP of their own."""
        by_key = {each.key: each for each in self.before.components}
        return [by_key[key] for key in self.losses if key in by_key]

    @property
    def inside(self) -> int:
        """The points that got past the armour of the faces that were hit."""
        return sum(path.inside for path in self.paths)

    @property
    def wheels_lost(self) -> list[Component]:
        tires = [each for each in self.harmed if each.kind is Item.TIRE]
        return [tire for tire in tires if self.after.destroyed(tire)]

    @property
    def loses_a_corner(self) -> bool:
        return len(bare_corners(self.after)) > len(bare_corners(self.before))

    @property
    def loses_ramplate(self) -> bool:
        had_front = self.before.ramplate and self.before.armour_left(Side.FRONT).total > 0
        return had_front and not self.after.armour_left(Side.FRONT).total

    @property
    def hazards(self) -> list[Hazard]:
        hazards = []
        if self.dealt:
            hazards.append(Hazard(Cause.DAMAGE, damage_hazard(self.dealt)))
        if self.before.driver in self.harmed:
            hazards.append(Hazard(Cause.DRIVER_HURT, 2))
        for tire in self.wheels_lost:
            if tire.corner in bare_corners(self.after):
                hazards.append(Hazard(Cause.CORNER, 6))
            else:
                hazards.append(Hazard(Cause.TIRE, 2))
        return hazards

    @property
    def status(self) -> int | None:
        """Handling status afterwards, if the sheet gives an HC."""
        if self.before.hc is None:
            return None
        return self.before.hc - self.before.lasting(Lasting.STATUS_LOST) - self.status_lost

    @property
    def status_lost(self) -> int:
        """A sheet with no HC is taken to start from 0."""
        now = (self.before.hc or 0) - self.before.lasting(Lasting.STATUS_LOST)
        most = max(0, now - WORST_STATUS)
        if self.loses_a_corner:
            return most
        return min(most, sum(hazard.difficulty for hazard in self.hazards))

    @property
    def debris(self) -> bool:
        return self.dealt >= DEBRIS_FROM

    @property
    def obstacle(self) -> bool:
        lost_metal = any(side.metal_key in self.losses for side in self.before.armour)
        return self.dealt >= OBSTACLE_FROM or lost_metal or bool(self.wheels_lost)

    @property
    def fire_risks(self) -> list[Component]:
        """What has been damaged that owes a roll for fire at the turn's end."""
        return [
            each for each in self.harmed if each.kind is Item.PLANT or each.name in FLAME_WEAPONS
        ]

    @property
    def fire_modifier(self) -> int:
        """Against fireproof or metal armour, it counts only if something inside is damaged."""
        if not self.burning:
            return 0
        on_metal = all(self.before.armour_left(path.side).metal for path in self.paths)
        if (self.before.fireproof or on_metal) and not self.harmed:
            return 0
        return WP_FIRE_MODIFIER

    @property
    def changes(self) -> list[Change]:
        """Nothing, until every roll is in."""
        if self.owed:
            return []
        amounts = self.losses | {
            Lasting.STATUS_LOST.value: self.status_lost,
            Lasting.FIRE_NOW.value: self.fire_modifier,
            Lasting.FIRE_NEXT.value: self.fire_modifier,
        }
        if self.fire_risks and not self.before.lasting(Lasting.FIRE_ROLL):
            amounts[Lasting.FIRE_ROLL.value] = 1
        return [Damaged(self.before.id, key, points) for key, points in amounts.items() if points]
