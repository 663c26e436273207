"""A Beehive round against everyone who might be in its cone."""

from collections.abc import Sequence
from typing import NamedTuple

from hulldown.carwars import effects
from hulldown.carwars.guns import Amount, Gun, Weapon
from hulldown.carwars.harms import Harm, Impact, Target, hit_directly, roll_damage
from hulldown.carwars.path_results import Struck
from hulldown.carwars.rulings import Rulings
from hulldown.carwars.shells import BEEHIVE, Round
from hulldown.carwars.shots import Attack, roll_attack
from hulldown.carwars.targeting import Shot, Situation
from hulldown.changes import Change
from hulldown.dice import Dice


class Placed(NamedTuple):
    """A target, and where it is. `off_centre` is inches from the centre line."""

    target: Target
    situation: Situation
    off_centre: Amount = 0
    friendly: bool = False


class Swept(NamedTuple):
    """What the darts do to one target. There is no `attack` on one that is outside the cone.

    `width` is the cone's at that range. `proof` says that no roll could get past bare metal;
    a vehicle's damage is rolled even so, since it makes a hazard.
    """

    placed: Placed
    width: int | None = None
    attack: Attack | None = None
    proof: bool = False
    harm: Harm | None = None

    @property
    def hit(self) -> bool:
        return bool(self.attack and self.attack.hit)

    @property
    def impact(self) -> Impact | None:
        return self.harm.impact if self.harm else None

    @property
    def struck(self) -> Struck | None:
        return self.harm.struck if self.harm else None

    @property
    def owed(self) -> bool:
        return bool((self.attack and self.attack.roll.owed) or (self.harm and self.harm.owed))


class ConeOutcome(NamedTuple):
    gun: Gun
    length: int
    targets: list[Swept]

    @property
    def inside(self) -> list[Swept]:
        return [each for each in self.targets if each.attack]

    @property
    def changes(self) -> list[Change]:
        return [change for each in self.targets if each.harm for change in each.harm.changes]


def resolve_cone(gun: Gun, targets: Sequence[Placed], rulings: Rulings, dice: Dice) -> ConeOutcome:
    """Each target's rolls are called for under its id. Raises Illegal for a mortar."""
    Round(BEEHIVE).check(gun)
    swept = [_sweep(gun, placed, rulings, dice) for placed in targets]
    return ConeOutcome(gun, effects.cone_length(gun), swept)


def _sweep(gun: Gun, placed: Placed, rulings: Rulings, dice: Dice) -> Swept:
    target, inches = placed.target, placed.situation.inches
    if inches is None:
        return Swept(placed)
    width = effects.cone_width(gun, inches)
    if not effects.in_cone(gun, inches, placed.off_centre):
        return Swept(placed, width)
    shot = Shot(Weapon(gun), Round(BEEHIVE), placed.situation, id=target.id)
    swept = Swept(placed, width, roll_attack(shot, rulings, dice))
    darts = effects.blow_of(gun, BEEHIVE, rulings)
    if darts is None or not swept.hit:
        return swept
    if target.car is None and not target.armour.past_metal(darts, darts.most):
        return swept._replace(proof=True)
    damage = roll_damage(darts, dice, who=target.id)
    return swept._replace(harm=hit_directly(target, shot, damage, dice))
