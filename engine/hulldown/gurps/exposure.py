"""One damage roll against one victim: the function that both results and odds go through."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from hulldown.gurps.damage import Damage, DamageType
from hulldown.gurps.explosions import Medium, blast_radius, collateral_damage
from hulldown.gurps.injury import Body, Wound, wound
from hulldown.gurps.spots import Spot


def halve(points: int) -> int:
    """What is left of a solid shot's damage from 1/2D on (B378)."""
    return points // 2


class Exposure(NamedTuple):
    """`dr` is final, after any divisor or averaging. `yards` is None for a direct hit.

    `averaged` is the torso's and the lowest DR, if it is a large-area DR.
    """

    damage: Damage
    dr: int
    body: Body = Body.LIVING
    flexible: bool = False
    yards: int | None = None
    medium: Medium = Medium.AIR
    spot: Spot = Spot()
    halved: bool = False
    averaged: tuple[int, int] | None = None

    @property
    def explosion(self) -> bool:
        return self.damage.explosive or self.yards is not None

    def resolve(self, roll: int) -> Wound:
        damage, spot = self.damage, self.spot
        if self.yards is None:
            points = damage.points(roll)
        else:
            points = collateral_damage(damage, roll, self.yards, self.medium)
        if self.halved:
            points = halve(points)
        hit = wound(
            points,
            self.dr,
            damage.type,
            self.body,
            self.flexible,
            self.explosion,
            factor=spot.factor,
        )
        if spot.spared or damage.no_wounding:
            return hit._replace(injury=0)
        if spot.cripples_at and (cap := spot.cap) and hit.injury > cap:
            return hit._replace(injury=cap, excess=hit.injury - cap)
        return hit

    @property
    def best(self) -> Wound:
        return self.resolve(self.damage.count)

    @property
    def worst(self) -> Wound:
        return self.resolve(6 * self.damage.count)

    @property
    def roll_needed(self) -> int | None:
        """The lowest total on the dice that penetrates."""
        totals = range(self.damage.count, 6 * self.damage.count + 1)
        index = bisect_left(totals, 1, key=lambda roll: self.resolve(roll).penetration)
        return totals[index] if index < len(totals) else None

    def possible(self) -> list[Wound]:
        """The wounds that bound all the others, from the lowest roll to the highest.

        Effects only grow with the roll, except where it first penetrates: blunt trauma and a
        cut's knockback stop there.
        """
        best, worst = self.best, self.worst
        jumps = self.flexible or self.damage.type is DamageType.CUTTING
        if jumps and not best.penetration and (needed := self.roll_needed):
            return [best, self.resolve(needed - 1), self.resolve(needed), worst]
        return [best, worst]


class SafeDistance(NamedTuple):
    """The yards from which nothing gets through, on an average roll and on any roll."""

    usually: int
    always: int


def safe_distance(blasts: Sequence[Damage], dr: int, medium: Medium) -> SafeDistance:
    def safe_from(blast: Damage, roll: int) -> int:
        def is_stopped(yards: int) -> bool:
            return not Exposure(blast, dr, yards=yards, medium=medium).resolve(roll).penetration

        return bisect_left(range(blast_radius(blast) + 2), True, key=is_stopped)

    return SafeDistance(
        usually=max(safe_from(blast, 7 * blast.count // 2) for blast in blasts),
        always=max(safe_from(blast, 6 * blast.count) for blast in blasts),
    )
