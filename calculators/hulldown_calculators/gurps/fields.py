"""Fields that the GURPS damage calculators have in common, and how they are read."""

from collections.abc import Mapping

from hulldown.gurps import heat_rules as rules
from hulldown.gurps import wound_rules
from hulldown.gurps.damage import DamageType
from hulldown.gurps.explosions import Medium
from hulldown.gurps.heat import (
    BlastDR,
    Edition,
    Eyes,
    FollowUps,
    Fragments,
    HitRulings,
    Impact,
    Inside,
)
from hulldown.gurps.locations import Location
from hulldown.gurps.outside import NoDodge
from hulldown.gurps.records import Face, Round
from hulldown.gurps.resistance import SplitUnknown
from hulldown.gurps.situations import Dive, Posture, Situation
from hulldown_calculators.framework.errors import InputError
from hulldown_calculators.framework.fields import (
    AnyField,
    Choice,
    Option,
    Roll,
    Switch,
    Tick,
    Whole,
    enum_options,
)
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Slot
from hulldown_calculators.gurps.records import PERSON, ROUND, ROUNDS, VEHICLE, PersonFields

MOST_YARDS = 1_000_000
MOST_ODDS_DICE = 200

RULES = Switch(rules.EDITION, Edition)
INSIDE = Switch(rules.INSIDE, Inside)
BLAST_DR = Switch(rules.BLAST_DR, BlastDR)
EYES = Switch(wound_rules.EYES, Eyes)
FRAGMENTS_LAND = Switch(wound_rules.FRAGMENTS_LAND, Fragments)
FOLLOW_UPS = Switch(wound_rules.FOLLOW_UPS, FollowUps)
WOUND_SWITCHES: list[AnyField] = [BLAST_DR, EYES, FRAGMENTS_LAND, FOLLOW_UPS]
AIRBURST = Tick("airburst", "An airburst").having(help="Lying down is no help against fragments.")
PAST_HALF = Tick("past-half-damage", "Past 1/2D range").having(
    help="It halves a solid shot. Under the Basic Set, a jet loses its divisor."
)
_MEDIA = {
    Medium.AIR: "Air",
    Medium.UNDERWATER: "Water",
    Medium.VACUUM: "Vacuum",
    Medium.FUEL_AIR: "A fuel-air cloud",
}
MEDIUM = Choice("medium", "Blast is in", enum_options(_MEDIA))


def faces_given(inputs: Inputs) -> bool:
    split = inputs[VEHICLE.dr].second is not None
    return split or any(inputs[field] is not None for field in VEHICLE.faces.values())


def face_field() -> Choice[Face]:
    faces = {face: face.value.capitalize() for face in Face}
    return Choice("face", "Face hit", enum_options(faces), buttons=True)


ARMOUR: list[AnyField] = [
    *VEHICLE.faces.values(),
    VEHICLE.split,
    VEHICLE.plating,
    VEHICLE.multiplier,
    VEHICLE.reactive,
    VEHICLE.hardened,
]


def build_of(person: PersonFields) -> list[AnyField]:
    """What decides a person's injury, besides their DR."""
    armour: list[AnyField] = [person.lowest_dr, person.split, person.flexible, person.hardened]
    return [person.hp, person.hp_now, *armour, person.body, person.role]


def hardiness_of(person: PersonFields) -> list[AnyField]:
    """What decides the aftermath of their wounds."""
    agility: list[AnyField] = [person.dx, person.acrobatics, person.judo]
    return [person.ht, person.st, *agility, *person.traits.fields, person.fragile]


PARTS: list[AnyField] = [VEHICLE.parts, *VEHICLE.located_dr.values(), VEHICLE.unpowered]


_DIVES = {
    Dive.NO: "No",
    Dive.ROLL: "Yes: roll Dodge + 3",
    Dive.MADE: "Yes, and made it",
    Dive.FAILED: "Yes, but failed",
}
DIVE = Choice("dive", "Dives", enum_options(_DIVES)).having(fleeting=True)
COVER = Tick("cover", "Cover within a step")
LOW = Tick("low", "Not standing")
DIES = Tick("dies", "Failed a death roll").having(inline=True, fleeting=True)
_HEAD = frozenset({Location.SKULL, Location.FACE, Location.NECK})
_WAIST_UP = _HEAD | {Location.TORSO, Location.ARM, Location.HAND}
_ALONE = (Location.SKULL, Location.FACE, Location.ARM, Location.HAND, Location.LEG, Location.FOOT)
_EXPOSURES: list[Option[frozenset[Location] | None]] = [
    Option("all", "All of them", None),
    Option("waist-up", "From the waist up", _WAIST_UP),
    Option("head", "Head and neck", _HEAD),
]
_EXPOSURES += [Option(part.value, f"Only the {part.value}", frozenset({part})) for part in _ALONE]
EXPOSED = Choice("exposed", "Out of cover", _EXPOSURES)
SMOTHERS = Tick("smothers", "Lies on the charge").having(fleeting=True)
IN_THE_OPEN: list[AnyField] = [DIVE, PERSON.dodge, COVER, LOW, PERSON.size, EXPOSED, SMOTHERS]

ROLL = Roll("roll", "Damage roll")
LINKED_ROLL = Roll("linked-roll", "Linked roll")
FRAGMENT_ROLL = Roll("fragment-roll", "Fragment roll")
DIVE_ROLL = Roll("dive-roll", "Dive")
ATTACK_ROLL = Roll("fragment-attack", "Fragments attack")
HIT_ROLL = Roll("fragment", "Fragment", numbered=True)
HIT_LOCATION_ROLL = Roll("fragment-location", "Fragment's location", numbered=True, dice=3)
FOLLOW_UP_ROLL = Roll("follow-up-roll", "Follow-up")
LOCATION_ROLL = Roll("location-roll", "Location", dice=3)
FRAGMENT_LOCATION_ROLL = Roll("fragment-location-roll", "Fragment's location", dice=3)
OWN_ROLLS: list[AnyField] = [DIVE_ROLL, ROLL, LINKED_ROLL, FOLLOW_UP_ROLL, ATTACK_ROLL]
OWN_ROLLS += [HIT_ROLL, HIT_LOCATION_ROLL]


def yards_field() -> Whole[int | None]:
    return Whole("yards", "Yards away", 0, MOST_YARDS, blank=None)


def round_called(inputs: Inputs) -> str:
    line = inputs[ROUND.damage]
    return inputs[ROUND.name] or (str(line.main) if line else "")


def target_called(inputs: Inputs) -> str:
    if inputs[VEHICLE.form] is None:
        return "Nothing struck"
    return inputs[VEHICLE.name] or f"DR {VEHICLE.dr.write(inputs[VEHICLE.dr])}"


ROUND_SLOT = Slot("round", ROUNDS, "Round", ROUND.name, round_called, identity=[ROUND.damage])


def wounding_round(inputs: Inputs) -> Round:
    shot = ROUND.read(inputs)
    if any(part.type is DamageType.FATIGUE for part in (shot.line.main, *shot.line.links[:1])):
        raise inputs.refuse(ROUND.damage, "Fatigue damage costs FP, and only HP are tracked here.")
    return shot


def read_impact(inputs: Inputs) -> Impact:
    shot = wounding_round(inputs)
    return Impact(
        shot, past_half_damage=inputs[PAST_HALF], medium=inputs[MEDIUM], airburst=inputs[AIRBURST]
    )


def read_rulings(inputs: Inputs) -> HitRulings:
    return HitRulings(
        edition=inputs[RULES],
        inside=inputs[INSIDE],
        blast_dr=inputs[BLAST_DR],
        eyes=inputs[EYES],
        fragments=inputs[FRAGMENTS_LAND],
        follow_ups=inputs[FOLLOW_UPS],
    )


def read_situation(inputs: Inputs, yards: int | None) -> Situation:
    return Situation(
        yards=yards,
        dive=inputs[DIVE],
        cover=inputs[COVER],
        posture=Posture.LOW if inputs[LOW] else Posture.STANDING,
        dies=inputs[DIES],
        exposed=inputs[EXPOSED],
        smothers=inputs[SMOTHERS],
    )


def at_its_field(error: SplitUnknown | NoDodge, prefixes: Mapping[str, str]) -> InputError:
    """`prefixes` has the start of each record's keys, by its id, for those that have one."""
    field = PERSON.split if isinstance(error, SplitUnknown) else PERSON.dodge
    return InputError(prefixes.get(error.who, "") + field.name, str(error))
