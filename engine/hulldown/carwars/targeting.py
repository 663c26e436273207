"""What a shot needs on 2d (Car Wars Classic pp. 26-28), and where a miss lands (pp. 34-35)."""

from enum import Enum
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from hulldown.carwars.guns import Amount, Family, Illegal, Weapon
from hulldown.carwars.shells import UNGUIDED, Guidance, Payload, Round
from hulldown.dice import sum_of

BEEHIVE_TO_HIT = 2
LONG_BARREL_FROM = 20
STANDING_STILL = 1

SIZES = {
    "car": ("Car, side", 0),
    "car-end": ("Car, end", -1),
    "compact": ("Compact, side", -1),
    "compact-end": ("Compact, end", -2),
    "cycle": ("Cycle, side", -2),
    "cycle-end": ("Cycle, end", -3),
    "light-trike": ("Light trike, side", -2),
    "light-trike-end": ("Light trike, end", -3),
    "medium-trike": ("Medium trike, side", -1),
    "medium-trike-end": ("Medium trike, end", -2),
    "heavy-trike": ("Heavy trike", -1),
    "extra-heavy-trike": ("X-heavy trike, side", 0),
    "extra-heavy-trike-end": ("X-heavy trike, end", -1),
    "trike-top": ("Trike, top", -2),
    "truck": ("Ten-wheeler, minibus or tractor, side", 1),
    "bus": ("Trailer or bus, side", 2),
    "pedestrian": ("Pedestrian", -3),
    "prone": ("Prone", -4),
    "head": ("Head above cover", -6),
    "lamppost": ("Lamppost", -6),
    "ground": ("The ground", 4),
    "building": ("Building", 10),
}
SPOTS = {
    "none": ("Anywhere", 0),
    "tire": ("Tire", -3),
    "turret": ("Turret", -2),
    "rider": ("Cycle rider", -3),
    "searchlight": ("Searchlight", -3),
}
WEATHER = {"clear": ("Clear", 0), "rain": ("Rain", -2), "night": ("Night, fog, heavy rain", -3)}
DRIVING = {
    "steady": ("Steady", 0),
    "trivial-skid": ("Trivial skid, minor fishtail", -3),
    "skid": ("Skid, major fishtail", -6),
}


class Kind(Enum):
    """Beehive and each guidance system allow only some kinds of modifier."""

    RANGE = "range"
    SPEED = "speed"
    SIZE = "size"
    VISIBILITY = "visibility"
    SKILL = "gunner skill"
    SUSTAINED = "sustained fire"
    OTHER = "other"


CONDITIONS = {
    "rubble": ("Target in rubble", Kind.SIZE, -4),
    "blinded": ("Blinded by a searchlight", Kind.VISIBILITY, -10),
    "wounded": ("Gunner wounded", Kind.OTHER, -2),
    "bad-road": ("On oil, gravel or bad road", Kind.OTHER, -1),
    "off-arc": ("Outside the arc of that face", Kind.OTHER, -2),
    "painted": ("Windows painted", Kind.OTHER, -2),
    "sloped": ("Sloped armour", Kind.OTHER, -1),
}


class Modifier(NamedTuple):
    label: str
    kind: Kind
    value: int


class Aim(NamedTuple):
    """`lost` is a broken laser lock or a jammed signal."""

    weapon: Weapon
    round: Round
    indirect: bool
    lost: bool = False

    def check(self) -> None:
        family = self.weapon.gun.family
        if family is Family.MORTAR and not self.indirect:
            raise Illegal("fire", "A mortar fires indirectly only.")
        if self.indirect and self.darts:
            raise Illegal("fire", "Beehive's cone starts at the muzzle, so it is always direct.")
        if self.indirect and family is Family.TANK and self.round.shell.id != "he":
            raise Illegal("fire", "A tank gun serves as artillery with HE only.")

    @property
    def darts(self) -> bool:
        return self.round.shell.payload is Payload.DARTS

    @property
    def guidance(self) -> Guidance:
        guidance = self.round.guidance
        return UNGUIDED if self.darts or (self.lost and can_be_lost(guidance)) else guidance

    @property
    def to_hit(self) -> int:
        return BEEHIVE_TO_HIT if self.darts else self.guidance.to_hit or self.weapon.gun.to_hit

    @property
    def allowed(self) -> set[Kind]:
        if self.darts:
            return {Kind.SIZE, Kind.VISIBILITY}
        if self.guidance.kind in ("tele", "seeker"):
            return {Kind.SKILL, Kind.SPEED} if self.guidance.kind == "tele" else set()
        allowed = set(Kind)
        if self.indirect or self.weapon.turns > 1:
            allowed.remove(Kind.SUSTAINED)
        if self.indirect and self.guidance is UNGUIDED:
            allowed.remove(Kind.RANGE)
        return allowed

    def needs(self, modifiers: list[Modifier]) -> int:
        allowed = self.allowed
        return self.to_hit - sum(each.value for each in modifiers if each.kind in allowed)

    @property
    def scatters(self) -> bool:
        return self.indirect or not self.round.shell.strikes


def can_be_lost(guidance: Guidance) -> bool:
    return guidance.id in ("laser", "tele")


def range_modifier(inches: Amount, long_barrel: bool = False, capped: bool = False) -> int:
    if inches < 1:
        return 4
    if long_barrel and inches >= LONG_BARREL_FROM:
        return -(inches // 20)
    return max(-(inches // 4), -1) if long_barrel and capped else -(inches // 4)


def effective_speed(target: Amount, firer: Amount, firer_in: str, target_in: str) -> Fraction:
    """`firer_in` is the target's arc that holds the firer, and `target_in` the reverse.

    "closing" is the firer's side arc, when the two are heading towards each other.
    """
    difference = abs(Fraction(target - firer))
    if firer_in == "side":
        return difference if target_in == "side" else Fraction(target)
    chasing = {firer_in, target_in} == {"front", "back"}
    return Fraction(difference if chasing else target, 2)


def speed_modifier(mph: Amount) -> int:
    return -min(6, max(0, mph // 10 - 2))


def smoke_modifier(inches: Amount) -> int:
    return -ceil(2 * inches)


def sustained_bonus(streak: int, tracer: bool, gradual: bool = False) -> int:
    """`streak` is 1 on the first turn. With `gradual`, tracer's +3 waits for the fourth."""
    if tracer and streak >= (4 if gradual else 3):
        return 3
    return min(2, streak - 1)


def hits(needs: int, roll: int) -> bool:
    """A natural 2 always misses; a 12 is no sure hit."""
    return roll > 2 and roll >= needs


def chance_to_hit(needs: int) -> Fraction:
    return sum_of(2).chance(lambda roll: hits(needs, roll))


class Drift(NamedTuple):
    """Quarter-inch squares along one axis."""

    dice: int
    adds: int
    least: int

    def inches(self, roll: int) -> Fraction:
        return Fraction(max(self.least, roll + self.adds), 4)


def drift(missed_by: int) -> Drift:
    steps = [Drift(1, -1, 1), Drift(1, 1, 0), Drift(2, -2, 1), Drift(2, 3, 0), Drift(2, 3, 0)]
    return steps[max(1, missed_by) - 1] if missed_by <= 5 else Drift(3, 0, 8)


def scatter_direction(roll: int) -> tuple[str, bool]:
    """The way that a miss goes, and whether it goes long or short as well."""
    return ("right", "left", "short", "long", "right", "left")[roll - 1], roll >= 5


def scatter_depth(roll: int) -> str:
    return "short" if roll <= 3 else "long"
