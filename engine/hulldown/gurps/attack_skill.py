"""The roll to hit: its modifiers, and what each total of the dice means (B364-373, B548)."""

from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from hulldown.dice import sum_of
from hulldown.gurps.attack_cover import cover_penalty
from hulldown.gurps.attack_rules import AimCap
from hulldown.gurps.attack_scatter import GROUND_BONUS
from hulldown.gurps.attack_shot import Manoeuvre, Shot, Target
from hulldown.gurps.conditions import Counter
from hulldown.gurps.explosions import NOT_STANDING
from hulldown.gurps.locations import NEAR_MISS_HITS_TORSO, TO_HIT, AnyLocation, Location
from hulldown.gurps.situations import Posture
from hulldown.gurps.spots import location_on
from hulldown.gurps.success import range_penalty, success_roll

LEAST_SKILL = 3
TOTAL_DARKNESS = 10
BEST_WHEN_BLIND = 9
EACH_IN_THE_WAY = -4
THROWING_DEFAULT = -3
_HARDER_WHEN_LOW = {Location.TORSO, Location.VITALS, Location.GROIN, Location.LEG, Location.FOOT}
_BURSTS = (5, 9, 13, 17, 25)
"""Each of these numbers of shots earns another +1."""


class NoSkill(ValueError):
    """Nothing says what the attacker rolls against."""


class SkillFrom(Enum):
    GIVEN = "given for this attack"
    WEAPON = "their level with this weapon"
    ATTACKER = "their usual level"
    DX = "a grenade thrown at DX − 3"


class Factor(Enum):
    """What a modifier is for."""

    ACC = "Acc"
    LONGER_AIM = "longer aim"
    BRACED = "braced"
    SCOPE = "scope"
    AIM_CAP = "the cap at twice Acc"
    STABILITY = "the cap at the vehicle's SR"
    DETERMINED = "All-Out Attack"
    MOVING = "Move and Attack"
    RANGE = "range and speed"
    SIZE = "size"
    GROUND = "a spot of ground"
    LOCATION = "location"
    POSTURE = "not standing"
    COVER = "cover"
    IN_THE_WAY = "figures in the way"
    DARKNESS = "darkness and smoke"
    BLIND = "shooting blind"
    RAPID_FIRE = "rapid fire"
    SHOCK = "shock"
    AMBUSHING = "the ambush's bonus"
    AMBUSHED = "the ambush's penalty"
    OTHER = "other modifiers"
    BLIND_CAP = "the cap when blind"


class ToHit(NamedTuple):
    """`modifiers` has those that are not 0, in the order that they are counted."""

    base: int
    source: SkillFrom
    modifiers: dict[Factor, int]

    @property
    def skill(self) -> int:
        return self.base + sum(self.modifiers.values())

    @property
    def highest(self) -> int:
        """The highest roll that succeeds, if any does."""
        return max(4, min(16, self.skill))

    @property
    def chance(self) -> Fraction:
        """That the roll succeeds."""
        skill = self.skill
        return sum_of(3).chance(lambda total: success_roll(skill, total).success)


def base_skill(shot: Shot) -> tuple[int, SkillFrom]:
    """Skill with a gun is no help in throwing a grenade. Raises NoSkill."""
    attacker, weapon = shot.attacker, shot.weapon
    if shot.skill is not None:
        return shot.skill, SkillFrom.GIVEN
    if weapon.level is not None and weapon.user.casefold() == attacker.name.casefold():
        return weapon.level, SkillFrom.WEAPON
    usually_another = attacker.weapon.casefold() not in ("", shot.weapon_name.casefold())
    if attacker.skill is not None and not (weapon.thrown and usually_another):
        return attacker.skill, SkillFrom.ATTACKER
    if weapon.thrown and attacker.dx is not None:
        return attacker.dx + THROWING_DEFAULT, SkillFrom.DX
    if weapon.thrown:
        raise NoSkill("Give the attacker's skill in Throwing, or else their DX.")
    raise NoSkill("Give the attacker's skill with this weapon.")


def can_aim(shot: Shot) -> bool:
    return shot.manoeuvre is not Manoeuvre.MOVE_AND_ATTACK


def aim_bonuses(shot: Shot, cap: AimCap) -> dict[Factor, int]:
    weapon, seconds = shot.weapon, shot.aim
    if not seconds or not can_aim(shot):
        return {}
    bonuses = {Factor.ACC: weapon.acc, Factor.LONGER_AIM: min(2, seconds - 1)}
    if shot.braced:
        bonuses[Factor.BRACED] = 1
    if seconds >= weapon.scope or not weapon.fixed_scope:
        bonuses[Factor.SCOPE] = min(weapon.scope, seconds, weapon.acc)
    if cap is AimCap.TOTAL:
        bonuses[Factor.AIM_CAP] = min(0, 2 * weapon.acc - sum(bonuses.values()))
    if shot.stability is not None:
        bonuses[Factor.STABILITY] = min(0, shot.stability - sum(bonuses.values()))
    return bonuses


def rapid_fire_bonus(shots: int) -> int:
    """From 50 shots on, each doubling is another +1."""
    return len([step for step in _BURSTS if shots >= step]) + (shots // 50).bit_length()


def _for_the_target(shot: Shot, target: Target) -> dict[Factor, int]:
    if target.victim is None or target.ground:
        return {Factor.RANGE: range_penalty(shot.yards), Factor.GROUND: GROUND_BONUS}
    modifiers = {Factor.RANGE: range_penalty(shot.yards + target.speed)}
    aimed_at = shot.aimed_at
    modifiers[Factor.SIZE] = target.victim.size or 0
    if aimed_at is not None:
        modifiers[Factor.LOCATION] = TO_HIT[aimed_at]
    low = aimed_at is None or location_on(target.victim, aimed_at) in _HARDER_WHEN_LOW
    if low and target.stance is not Posture.STANDING:
        modifiers[Factor.POSTURE] = NOT_STANDING
    modifiers[Factor.COVER] = cover_penalty(target.cover(aimed_at), aimed_at)
    return modifiers


def to_hit(shot: Shot, target: Target, cap: AimCap = AimCap.SCOPE) -> ToHit:
    """Raises NoSkill."""
    base, source = base_skill(shot)
    modifiers = aim_bonuses(shot, cap)
    if shot.manoeuvre is Manoeuvre.DETERMINED:
        modifiers[Factor.DETERMINED] = 1
    if shot.manoeuvre is Manoeuvre.MOVE_AND_ATTACK:
        modifiers[Factor.MOVING] = min(-2, shot.weapon.bulk)
    modifiers |= _for_the_target(shot, target)
    modifiers[Factor.IN_THE_WAY] = EACH_IN_THE_WAY * shot.in_the_way
    if shot.blind:
        modifiers[Factor.BLIND] = -TOTAL_DARKNESS
    else:
        modifiers[Factor.DARKNESS] = -min(TOTAL_DARKNESS, abs(shot.darkness))
    modifiers[Factor.RAPID_FIRE] = rapid_fire_bonus(shot.shots)
    modifiers[Factor.SHOCK] = -shot.attacker.counted(Counter.SHOCK)
    modifiers[Factor.AMBUSHING] = shot.attacker.counted(Counter.HIT_BONUS)
    modifiers[Factor.AMBUSHED] = -shot.attacker.counted(Counter.HIT_PENALTY)
    modifiers[Factor.OTHER] = shot.modifier
    if shot.blind:
        modifiers[Factor.BLIND_CAP] = min(0, BEST_WHEN_BLIND - base - sum(modifiers.values()))
    return ToHit(base, source, {factor: each for factor, each in modifiers.items() if each})


class ShotResult(Enum):
    CRITICAL_HIT = "critical hit"
    HIT = "hit"
    NEAR_MISS = "near miss"
    MISS = "miss"
    CRITICAL_MISS = "critical miss"


class Fired(NamedTuple):
    """One total of the dice. `margin` is by how much it succeeded or failed, and never negative.

    The `hits` are before any defence, and land on `location`.
    """

    result: ShotResult
    margin: int
    hits: int = 0
    location: AnyLocation | None = None


def fire(shot: Shot, target: Target, skill: int, total: int) -> Fired:
    rolled = success_roll(skill, total)
    if rolled.success:
        hits = min(shot.shots, 1 + rolled.margin // shot.weapon.rcl)
        result = ShotResult.CRITICAL_HIT if rolled.critical else ShotResult.HIT
        return Fired(result, rolled.margin, hits, shot.aimed_at)
    margin = max(1, total - skill)
    if rolled.critical and total >= 17:  # Failing by 10 is not critical for a shot.
        return Fired(ShotResult.CRITICAL_MISS, margin)
    small = not target.at_ground and shot.aimed_at in NEAR_MISS_HITS_TORSO
    if small and total == skill + 1 and skill >= LEAST_SKILL and total < 17:
        return Fired(ShotResult.NEAR_MISS, margin, 1, Location.TORSO)
    return Fired(ShotResult.MISS, margin)
