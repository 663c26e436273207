"""What a shot needs on 2d. Every shot, cone and mission asks `to_hit`."""

from collections.abc import Iterator, Sequence
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from hulldown.carwars import modifiers, rules
from hulldown.carwars.guns import Amount, Family, Weapon
from hulldown.carwars.illegal import Fault, Illegal
from hulldown.carwars.modifiers import (
    Arc,
    Category,
    Condition,
    Driving,
    Modifier,
    Size,
    Spot,
    Weather,
)
from hulldown.carwars.rulings import Rulings
from hulldown.carwars.shells import HE, UNGUIDED, Guidance, Homing, Payload, Round
from hulldown.carwars.vehicles import Side
from hulldown.dice import sum_of

BEEHIVE_TO_HIT = 2


class Fire(Enum):
    """As usual, a mortar fires indirectly and any other gun directly."""

    USUAL = "usual"
    DIRECT = "direct"
    INDIRECT = "indirect"


class Situation(NamedTuple):
    """How things stand for one shot. A range or a speed of None gives no modifier.

    A `size` or `firer_in` of None is left to the target's sheet, and with no sheet is a car's side.
    `streak` counts this turn and those in a row before it with the same gun and target. `lost` is
    a broken laser lock or a jammed signal.
    """

    inches: Amount | None = None
    laser_inches: Amount | None = None
    speed: Amount | None = None
    firer_speed: Amount | None = None
    firer_in: Arc | None = None
    target_in: Arc = Arc.FRONT
    size: Size | None = None
    spot: Spot = Spot.NONE
    weather: Weather = Weather.CLEAR
    smoke: Amount = 0
    driving: Driving = Driving.STEADY
    conditions: Sequence[Condition] = ()
    gunner: int = 0
    computer: int = 0
    streak: int = 1
    other: int = 0
    lost: bool = False


class Shot(NamedTuple):
    """One round from one gun. `id` tells its rolls from those of other shots."""

    weapon: Weapon
    round: Round
    situation: Situation = Situation()
    fire: Fire = Fire.USUAL
    id: str = ""

    def check(self) -> None:
        self.weapon.check()
        self.round.check(self.weapon.gun)
        family = self.weapon.gun.family
        if family is Family.MORTAR and not self.indirect:
            raise Illegal(Fault.WAY_OF_FIRING, "A mortar fires indirectly only.")
        if self.indirect and self.darts:
            reason = "Beehive's cone starts at the muzzle, so it is always direct."
            raise Illegal(Fault.WAY_OF_FIRING, reason)
        if self.indirect and family is Family.TANK and self.round.shell != HE:
            raise Illegal(Fault.WAY_OF_FIRING, "A tank gun serves as artillery with HE only.")
        if self.situation.spot is not Spot.NONE and not self.can_be_aimed:
            reason = f"{self.round.shell.name} cannot be aimed at one part of a vehicle."
            raise Illegal(Fault.SPOT, reason)

    @property
    def indirect(self) -> bool:
        if self.fire is Fire.USUAL:
            return self.weapon.gun.family is Family.MORTAR
        return self.fire is Fire.INDIRECT

    @property
    def usual_face(self) -> Side:
        """The face that it strikes, unless another is chosen."""
        return Side.TOP if self.indirect else Side.FRONT

    @property
    def darts(self) -> bool:
        return self.round.shell.payload is Payload.DARTS

    @property
    def can_be_aimed(self) -> bool:
        """At one part of a vehicle, such as a tire."""
        return self.round.shell.strikes and not self.darts

    @property
    def scatters(self) -> bool:
        """Whether a miss lands somewhere."""
        return self.indirect or not self.round.shell.strikes

    @property
    def loses_guidance(self) -> bool:
        fitted = self.round.guidance
        blocked = fitted.homing is Homing.LASER and self.situation.smoke > 0
        return fitted.can_be_lost and (self.situation.lost or blocked)

    @property
    def guidance(self) -> Guidance:
        """The guidance that is working."""
        return UNGUIDED if self.darts or self.loses_guidance else self.round.guidance

    @property
    def motion(self) -> modifiers.Motion | None:
        """None if the target's speed is not given. Teleguidance goes by that speed alone."""
        situation = self.situation
        if situation.speed is None:
            return None
        if self.guidance.homing is Homing.TELE:
            return modifiers.Motion(situation.speed)
        return modifiers.motion(
            situation.speed,
            situation.firer_speed or 0,
            firer_in=situation.firer_in or Arc.SIDE,
            target_in=situation.target_in,
        )

    @property
    def allowed(self) -> set[Category]:
        if self.darts:
            return {Category.SIZE, Category.VISIBILITY}
        if self.guidance.homing is Homing.TELE:
            return {Category.SKILL, Category.SPEED}
        if self.guidance.homing is Homing.SEEKER:
            return set()
        allowed = set(Category)
        if self.indirect or self.weapon.turns > 1:
            allowed.remove(Category.SUSTAINED)
        if self.indirect and self.guidance is UNGUIDED:
            allowed.remove(Category.RANGE)
        return allowed

    @property
    def sustains(self) -> bool:
        """Whether it can earn the bonus for sustained fire."""
        return Category.SUSTAINED in self.allowed


class ToHit(NamedTuple):
    """The `base` number, the modifiers that count, and those that this shot does not allow."""

    base: int
    counted: list[Modifier]
    ignored: list[Modifier]

    @property
    def needs(self) -> int:
        return self.base - sum(each.value for each in self.counted)

    @property
    def chance(self) -> Fraction:
        return chance_to_hit(self.needs)


def to_hit(shot: Shot, rulings: Rulings) -> ToHit:
    base = BEEHIVE_TO_HIT if shot.darts else shot.guidance.to_hit or shot.weapon.gun.to_hit
    found = [*_range(shot, rulings), *_speed(shot), *_sight(shot), *_gunnery(shot, rulings)]
    allowed = shot.allowed
    return ToHit(
        base,
        counted=[each for each in found if each.value and each.category in allowed],
        ignored=[each for each in found if each.value and each.category not in allowed],
    )


def _range(shot: Shot, rulings: Rulings) -> Iterator[Modifier]:
    by_laser = shot.guidance.homing is Homing.LASER
    inches = shot.situation.laser_inches if by_laser else shot.situation.inches
    if inches is None:
        return
    label, value, rule = 'Range {}"', modifiers.range_modifier(inches), rules.TO_HIT
    if by_laser:
        label, rule = 'Laser at {}"', rules.GUIDED
    elif shot.weapon.long_barrel:
        value = modifiers.long_barrel_modifier(inches, rulings.short_range)
        rule = rules.LONG_BARREL if inches >= modifiers.LONG_BARREL_FROM else rules.SHORT_RANGE
    yield Modifier(label, Category.RANGE, value, rule, amount=inches)


def _speed(shot: Shot) -> Iterator[Modifier]:
    situation = shot.situation
    if motion := shot.motion:
        mph = motion.mph
        yield Modifier("Speed {} mph", Category.SPEED, modifiers.speed_modifier(mph), amount=mph)
    counted_in_size = situation.size is Size.BUILDING and Category.SIZE in shot.allowed
    if situation.speed == 0 and not counted_in_size:
        yield Modifier("Target standing still", Category.SPEED, modifiers.STANDING_STILL)
    if situation.firer_speed == 0:
        yield Modifier("Firer standing still", Category.OTHER, modifiers.STANDING_STILL)


def _sight(shot: Shot) -> Iterator[Modifier]:
    situation = shot.situation
    if situation.size:
        yield situation.size.modifier
    yield situation.weather.modifier
    smoke = modifiers.smoke_modifier(situation.smoke)
    yield Modifier('{}" of smoke', Category.VISIBILITY, smoke, amount=situation.smoke)
    for condition in situation.conditions:
        yield condition.modifier
    yield situation.spot.modifier


def _gunnery(shot: Shot, rulings: Rulings) -> Iterator[Modifier]:
    situation, tracer = shot.situation, shot.round.tracer
    yield Modifier("Gunner", Category.SKILL, situation.gunner)
    yield Modifier("Computer", Category.OTHER, situation.computer)
    bonus = modifiers.sustained_bonus(situation.streak, tracer=tracer, ruling=rulings.tracer_bonus)
    rule = rules.TRACER_BONUS if tracer else rules.TO_HIT
    yield Modifier("Sustained fire", Category.SUSTAINED, bonus, rule)
    yield situation.driving.modifier
    yield Modifier("Other modifiers", Category.OTHER, situation.other)


def hits(needs: int, roll: int) -> bool:
    """A natural 2 always misses; a 12 is no sure hit."""
    return roll > 2 and roll >= needs


def chance_to_hit(needs: int) -> Fraction:
    return sum_of(2).chance(lambda roll: hits(needs, roll))
