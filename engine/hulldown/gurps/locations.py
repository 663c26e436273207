"""Where a hit lands, on a person (B398-400, B552) or on a vehicle (B554-555)."""

from enum import Enum
from typing import NamedTuple

from hulldown.gurps.damage import Damage, DamageType


class Location(Enum):
    TORSO = "torso"
    SKULL = "skull"
    EYE = "eye"
    FACE = "face"
    NECK = "neck"
    VITALS = "vitals"
    GROIN = "groin"
    ARM = "arm"
    LEG = "leg"
    HAND = "hand"
    FOOT = "foot"


class VehicleLocation(Enum):
    BODY = "body"
    TURRET = "turret"
    TRACK = "track"
    WHEEL = "wheel"
    WINDOW = "window"
    VITAL_AREA = "vital-area"
    SMALL_WINDOW = "small-window"
    MOUNT = "weapon-mount"
    SMALL_SUPERSTRUCTURE = "small-superstructure"
    SMALL_TURRET = "independent-turret"
    ANIMAL = "draft-animal"
    ROTOR = "rotor"
    MAST = "mast"
    WING = "wing"
    ARM = "vehicle-arm"
    SUPERSTRUCTURE = "superstructure"
    RIDER = "exposed-rider"
    CABIN = "open-cabin"
    RUNNER = "runner"


AnyLocation = Location | VehicleLocation
Parts = tuple[tuple[VehicleLocation, int], ...]
"""The parts that a vehicle has besides its body and vital area, and how many of each."""

TO_HIT: dict[AnyLocation, int] = {
    Location.TORSO: 0,
    Location.SKULL: -7,
    Location.EYE: -9,
    Location.FACE: -5,
    Location.NECK: -5,
    Location.VITALS: -3,
    Location.GROIN: -3,
    Location.ARM: -2,
    Location.LEG: -2,
    Location.HAND: -4,
    Location.FOOT: -4,
    VehicleLocation.BODY: 0,
    VehicleLocation.TURRET: -2,
    VehicleLocation.TRACK: -2,
    VehicleLocation.WHEEL: -4,
    VehicleLocation.WINDOW: -3,
    VehicleLocation.VITAL_AREA: -3,
    VehicleLocation.SMALL_WINDOW: -7,
    VehicleLocation.MOUNT: -7,
    VehicleLocation.SMALL_SUPERSTRUCTURE: -5,
    VehicleLocation.SMALL_TURRET: -5,
    VehicleLocation.ANIMAL: -2,
    VehicleLocation.ROTOR: -2,
    VehicleLocation.MAST: -2,
    VehicleLocation.WING: -2,
    VehicleLocation.ARM: -2,
    VehicleLocation.SUPERSTRUCTURE: -2,
    VehicleLocation.RIDER: 0,
    VehicleLocation.CABIN: -3,
    VehicleLocation.RUNNER: -4,
}
CODES = {
    "G": VehicleLocation.WINDOW,
    "g": VehicleLocation.SMALL_WINDOW,
    "T": VehicleLocation.TURRET,
    "t": VehicleLocation.SMALL_TURRET,
    "S": VehicleLocation.SUPERSTRUCTURE,
    "s": VehicleLocation.SMALL_SUPERSTRUCTURE,
    "C": VehicleLocation.TRACK,
    "W": VehicleLocation.WHEEL,
    "Wi": VehicleLocation.WING,
    "X": VehicleLocation.MOUNT,
    "D": VehicleLocation.ANIMAL,
    "H": VehicleLocation.ROTOR,
    "M": VehicleLocation.MAST,
    "A": VehicleLocation.ARM,
    "E": VehicleLocation.RIDER,
    "O": VehicleLocation.CABIN,
    "R": VehicleLocation.RUNNER,
}
SKULL_DR = 2
NEAR_MISS_HITS_TORSO = frozenset(
    {Location.EYE, Location.SKULL, Location.FACE, Location.NECK, Location.VITALS, Location.GROIN}
)
SHARP = frozenset(
    {
        DamageType.IMPALING,
        DamageType.SMALL_PIERCING,
        DamageType.PIERCING,
        DamageType.LARGE_PIERCING,
        DamageType.HUGE_PIERCING,
    }
)

_PERSON_ROWS = {
    (3, 4): Location.SKULL,
    (5,): Location.FACE,
    (6, 7, 13, 14): Location.LEG,
    (8, 12): Location.ARM,
    (9, 10): Location.TORSO,
    (11,): Location.GROIN,
    (15,): Location.HAND,
    (16,): Location.FOOT,
    (17, 18): Location.NECK,
}
_VEHICLE_ROWS = {
    (3, 4): ("g", "X"),
    (5,): ("s", "t"),
    (6, 7, 13, 14): ("C", "D", "H", "M", "Wi"),
    (8, 12): ("A", "S", "T"),
    (9,): ("E",),
    (11,): ("G", "O"),
    (15, 16): ("R", "W"),
}
_ON_A_PERSON = {roll: place for rolls, place in _PERSON_ROWS.items() for roll in rolls}
_ON_A_VEHICLE = {roll: codes for rolls, codes in _VEHICLE_ROWS.items() for roll in rolls}
ON_THE_TABLE = frozenset(_PERSON_ROWS.values())


class Cover(NamedTuple):
    """What shields the target (B407). A hit that strikes it adds its `dr`; None stops the hit.

    A shot `through` it always strikes it. Any other does if its location is rolled and `hidden`,
    or on 4-6 if that is `half_hidden`.
    """

    dr: int | None = None
    hidden: frozenset[AnyLocation] = frozenset()
    half_hidden: frozenset[AnyLocation] = frozenset()
    through: bool = False


class Hit(NamedTuple):
    """One round that strikes. A `location` of None is rolled.

    An `internal` one is an explosive that goes off inside the body.
    """

    location: AnyLocation | None = Location.TORSO
    cover: Cover | None = None
    from_behind: bool = False
    internal: bool = False


def is_tight_beam(damage: Damage) -> bool:
    return damage.type is DamageType.BURNING and "tbb" in damage.extras


def can_aim_at(location: AnyLocation, damage: Damage, *, from_behind: bool = False) -> bool:
    """Only impaling, piercing and tight-beam burning attacks can find an eye or the vitals."""
    if location is Location.EYE and from_behind:
        return False
    if location in (Location.EYE, Location.VITALS):
        return damage.type in SHARP or is_tight_beam(damage)
    return True


def person_location(roll: int, *, from_behind: bool = False) -> Location:
    location = _ON_A_PERSON[roll]
    return Location.SKULL if from_behind and location is Location.FACE else location


def side_of(roll: int) -> str:
    """Which arm or leg a roll found."""
    if 6 <= roll <= 8:
        return "right"
    return "left" if 12 <= roll <= 14 else ""


def vehicle_location(roll: int, parts: Parts, *, powered: bool = True) -> VehicleLocation:
    """The first part on that line of the table that the vehicle has, or else its body."""
    if roll >= 17 and powered:
        return VehicleLocation.VITAL_AREA
    present = dict(parts)
    for code in _ON_A_VEHICLE.get(roll, ()):
        if CODES[code] in present:
            return CODES[code]
    return VehicleLocation.BODY
