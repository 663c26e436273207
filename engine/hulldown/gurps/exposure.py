"""One damage roll against one victim: the function that both results and odds go through."""

from typing import NamedTuple

from hulldown.gurps.damage import Damage
from hulldown.gurps.explosions import Medium, collateral_damage
from hulldown.gurps.injury import Body, Wound, wound


class Exposure(NamedTuple):
    """`dr` is final, after any divisor or averaging. `yards` is None for a direct hit."""

    damage: Damage
    dr: int
    body: Body = Body.LIVING
    flexible: bool = False
    yards: int | None = None
    medium: Medium = Medium.AIR

    def resolve(self, roll: int) -> Wound:
        damage = self.damage
        if self.yards is None:
            points = damage.points(roll)
        else:
            points = collateral_damage(damage, roll, self.yards, self.medium)
        explosion = damage.explosive or self.yards is not None
        return wound(points, self.dr, damage.type, self.body, self.flexible, explosion)

    @property
    def best(self) -> Wound:
        return self.resolve(self.damage.count)

    @property
    def worst(self) -> Wound:
        return self.resolve(6 * self.damage.count)

    def possible(self) -> list[Wound]:
        """Every wound that could differ in its effects from the others.

        Blunt trauma can exceed the first points that penetrate, so the two ends are not enough
        with flexible armour.
        """
        count = self.damage.count
        if self.flexible and not self.best.penetration and self.worst.penetration:
            return [self.resolve(roll) for roll in range(count, 6 * count + 1)]
        return [self.best, self.worst]
