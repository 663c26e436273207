"""From basic damage to injury, and what injury brings (B378-380, B419-420)."""

from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from hulldown.gurps.damage import Damage, DamageType


class Body(Enum):
    LIVING = "living"
    UNLIVING = "unliving"
    HOMOGENOUS = "homogenous"
    DIFFUSE = "diffuse"


# Living, unliving, homogenous.
_PIERCING: dict[DamageType, tuple[int | Fraction, ...]] = {
    DamageType.SMALL_PIERCING: (Fraction(1, 2), Fraction(1, 5), Fraction(1, 10)),
    DamageType.PIERCING: (1, Fraction(1, 3), Fraction(1, 5)),
    DamageType.LARGE_PIERCING: (Fraction(3, 2), Fraction(1, 2), Fraction(1, 3)),
    DamageType.HUGE_PIERCING: (2, 1, Fraction(1, 2)),
    DamageType.IMPALING: (2, 1, Fraction(1, 2)),
}
_CUTTING = Fraction(3, 2)


def wounding_factor(kind: DamageType, body: Body) -> int | Fraction:
    if kind is DamageType.CRUSHING:
        return 1
    if kind in _PIERCING:
        living, unliving, homogenous = _PIERCING[kind]
        return {Body.UNLIVING: unliving, Body.HOMOGENOUS: homogenous}.get(body, living)
    return _CUTTING if kind is DamageType.CUTTING else 1


def blunt_trauma(damage: int, kind: DamageType) -> int:
    """Injury through flexible armour that stopped all of `damage`."""
    if kind is DamageType.CRUSHING:
        return damage // 5
    return damage // 10 if kind is DamageType.CUTTING or kind in _PIERCING else 0


class Wound(NamedTuple):
    """`excess` is the injury that a limb was too small to take."""

    damage: int
    penetration: int
    injury: int
    excess: int = 0


def penetration(damage: int, dr: int) -> int:
    return max(0, damage - dr)


def wound(
    damage: int,
    dr: int,
    kind: DamageType,
    body: Body = Body.LIVING,
    flexible: bool = False,
    explosion: bool = False,
    *,
    factor: int | Fraction | None = None,
) -> Wound:
    """One hit, against DR that has already been divided. `factor` replaces the torso's."""
    through = penetration(damage, dr)
    if through:
        factor = factor or wounding_factor(kind, body)
        injury = max(1, through * factor.numerator // factor.denominator)
    else:
        injury = blunt_trauma(damage, kind) if flexible else 0
    if body is Body.DIFFUSE and not explosion:
        injury = min(injury, 1 if kind in _PIERCING else 2)
    return Wound(damage, through, injury)


def knockback(hit: Wound, damage: Damage, st: int | None) -> int | None:
    """A yard for each full ST − 2 of damage before DR. None if that needs an ST, and has none."""
    cut_stopped = damage.type is DamageType.CUTTING and not hit.penetration
    pushes = damage.type is DamageType.CRUSHING or cut_stopped
    if not pushes or not hit.damage or damage.no_knockback:
        return 0
    if st is None:
        return None
    force = 2 * hit.damage if damage.double_knockback else hit.damage
    return force // max(1, st - 2)


def shock_of(injury: int, full_hp: int) -> int:
    return min(4, injury // max(1, full_hp // 10))


class Condition(NamedTuple):
    """Where some wounds leave their victim. Nothing that needs a roll is decided here."""

    hp: int
    major_wounds: int
    reeling: bool
    collapsing: bool
    death_rolls: int
    dead: bool


def condition(full_hp: int, hp_before: int, injuries: list[int]) -> Condition:
    hp = hp_before - sum(injuries)
    dead = hp <= -5 * full_hp
    crossed = [times for times in (1, 2, 3, 4) if hp <= -times * full_hp < hp_before]
    return Condition(
        hp=hp,
        major_wounds=len([injury for injury in injuries if 2 * injury > full_hp]),
        reeling=3 * hp < full_hp,
        collapsing=hp <= 0,
        death_rolls=0 if dead else len(crossed),
        dead=dead,
    )
