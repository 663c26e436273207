"""The base game's modifiers to hit (Car Wars Classic pp. 26-28), and the article's changes."""

from enum import Enum
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from hulldown.carwars import rules
from hulldown.carwars.guns import Amount
from hulldown.carwars.rulings import ShortRange, TracerBonus
from hulldown.enums import KeyEnum
from hulldown.sources import Rule

LONG_BARREL_FROM = 20
STANDING_STILL = 1
EARLIER_TURNS_COUNTED = 3
"""Sustained fire is worth no more after so many turns before this one."""


class Category(KeyEnum):
    """Beehive and each guidance system allow only some categories of modifier."""

    RANGE = "range"
    SPEED = "speed"
    SIZE = "size"
    VISIBILITY = "visibility"
    SKILL = "gunner skill"
    SUSTAINED = "sustained fire"
    OTHER = "other"


class Modifier(NamedTuple):
    """`value` is added to the roll. `{}` in the label stands for `amount`, such as a range."""

    label: str
    category: Category
    value: int
    rule: Rule = rules.TO_HIT
    amount: Amount = 0


class Listed(Enum):
    """A table of modifiers, each with a label, a category and a value."""

    def __init__(self, label: str, category: Category, value: int) -> None:
        self.modifier = Modifier(label, category, value)


class Size(Listed):
    CAR = "Car, side", Category.SIZE, 0
    CAR_END = "Car, end", Category.SIZE, -1
    COMPACT = "Compact, side", Category.SIZE, -1
    COMPACT_END = "Compact, end", Category.SIZE, -2
    CYCLE = "Cycle, side", Category.SIZE, -2
    CYCLE_END = "Cycle, end", Category.SIZE, -3
    LIGHT_TRIKE = "Light trike, side", Category.SIZE, -2
    LIGHT_TRIKE_END = "Light trike, end", Category.SIZE, -3
    MEDIUM_TRIKE = "Medium trike, side", Category.SIZE, -1
    MEDIUM_TRIKE_END = "Medium trike, end", Category.SIZE, -2
    HEAVY_TRIKE = "Heavy trike", Category.SIZE, -1
    EXTRA_HEAVY_TRIKE = "X-heavy trike, side", Category.SIZE, 0
    EXTRA_HEAVY_TRIKE_END = "X-heavy trike, end", Category.SIZE, -1
    TRIKE_TOP = "Trike, top", Category.SIZE, -2
    TRUCK = "Ten-wheeler, minibus or tractor, side", Category.SIZE, 1
    BUS = "Trailer or bus, side", Category.SIZE, 2
    PEDESTRIAN = "Pedestrian", Category.SIZE, -3
    PRONE = "Prone", Category.SIZE, -4
    HEAD = "Head above cover", Category.SIZE, -6
    LAMPPOST = "Lamppost", Category.SIZE, -6
    GROUND = "The ground", Category.SIZE, 4
    BUILDING = "Building", Category.SIZE, 10


class Spot(Listed):
    NONE = "Anywhere", Category.SIZE, 0
    TIRE = "Tire", Category.SIZE, -3
    TURRET = "Turret", Category.SIZE, -2
    RIDER = "Cycle rider", Category.SIZE, -3
    SEARCHLIGHT = "Searchlight", Category.SIZE, -3


class Weather(Listed):
    CLEAR = "Clear", Category.VISIBILITY, 0
    RAIN = "Rain", Category.VISIBILITY, -2
    NIGHT = "Night, fog, heavy rain", Category.VISIBILITY, -3


class Driving(Listed):
    STEADY = "Steady", Category.OTHER, 0
    TRIVIAL_SKID = "Trivial skid, minor fishtail", Category.OTHER, -3
    SKID = "Skid, major fishtail", Category.OTHER, -6


class Condition(Listed):
    RUBBLE = "Target in rubble", Category.SIZE, -4
    BLINDED = "Blinded by a searchlight", Category.VISIBILITY, -10
    WOUNDED = "Gunner wounded", Category.OTHER, -2
    BAD_ROAD = "On oil, gravel or bad road", Category.OTHER, -1
    OFF_ARC = "Outside the arc of that face", Category.OTHER, -2
    PAINTED = "Windows painted", Category.OTHER, -2
    SLOPED = "Sloped armour", Category.OTHER, -1


class Arc(Enum):
    """CLOSING is the firer's side arc, when the two are heading towards each other."""

    FRONT = "front"
    BACK = "back"
    SIDE = "side"
    CLOSING = "closing"


def range_modifier(inches: Amount) -> int:
    return 4 if inches < 1 else -(inches // 4)


def long_barrel_modifier(inches: Amount, ruling: ShortRange) -> int:
    if inches >= LONG_BARREL_FROM:
        return -(inches // 20)
    if ruling is ShortRange.CAPPED:
        return max(range_modifier(inches), -1)
    return range_modifier(inches)


def in_the_jump(inches: Amount) -> bool:
    """Whether, as written, a long barrel does worse at this range than at 20"."""
    return inches < LONG_BARREL_FROM and range_modifier(inches) < -1


class Motion(NamedTuple):
    """Which speed counts: the target's or, if `relative`, its difference from the firer's."""

    target: Amount
    firer: Amount = 0
    relative: bool = False
    halved: bool = False

    @property
    def mph(self) -> Fraction:
        speed = abs(Fraction(self.target - self.firer if self.relative else self.target))
        return speed / 2 if self.halved else speed


def motion(target: Amount, firer: Amount, *, firer_in: Arc, target_in: Arc) -> Motion:
    """`firer_in` is the target's arc that holds the firer, and `target_in` the reverse."""
    if firer_in is Arc.SIDE:
        return Motion(target, firer, relative=target_in is Arc.SIDE)
    chasing = {firer_in, target_in} == {Arc.FRONT, Arc.BACK}
    return Motion(target, firer, relative=chasing, halved=True)


def speed_modifier(mph: Amount) -> int:
    """-1 at 30 mph, and for each 10 more, to -6."""
    if mph < 30:
        return 0
    return max(-6, -1 - (mph - 30) // 10)


def smoke_modifier(inches: Amount) -> int:
    return -ceil(2 * inches)


def sustained_bonus(streak: int, *, tracer: bool, ruling: TracerBonus) -> int:
    """`streak` is 1 on the first turn."""
    if tracer and streak >= (4 if ruling is TracerBonus.FOURTH_TURN else 3):
        return 3
    return min(2, streak - 1)
