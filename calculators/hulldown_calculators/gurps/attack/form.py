"""The fields of `attack`: the attacker, the weapon, the target, and how the shot is taken."""

from collections.abc import Callable, Sequence
from copy import copy

from hulldown.gurps import attack_rules as rules
from hulldown.gurps.attack_cover import Shelter
from hulldown.gurps.attack_rules import AimCap
from hulldown.gurps.attack_scatter import Bearing
from hulldown.gurps.attack_shot import Defence, Manoeuvre, has_location
from hulldown.gurps.locations import AnyLocation, Location, VehicleLocation
from hulldown.gurps.records import Form, Person, Vehicle
from hulldown.gurps.situations import Posture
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
from hulldown_calculators.framework.layout import Rows
from hulldown_calculators.gurps import fields, outline
from hulldown_calculators.gurps.attack import rolls
from hulldown_calculators.gurps.dr_field import MOST_DR
from hulldown_calculators.gurps.handling_fields import MOST_SHOTS
from hulldown_calculators.gurps.heat import form as heat_form
from hulldown_calculators.gurps.records import PERSON, ROUND, VEHICLE, PersonFields

ATTACKER = PersonFields(rolls.ATTACKER_PREFIX)
DAMAGE = copy(ROUND.damage)
DAMAGE.required, DAMAGE.placeholder = False, "5d pi"

_KINDS: list[Option[bool | None]] = [
    Option("", "Tell from the rest", None),
    Option("person", "A person", False),
    Option("vehicle", "A vehicle or a thing", True),
]
AT = Choice("at", "Shooting at", _KINDS)
LOCATION = outline.location_field([*Location, *VehicleLocation])
LOCATION.options["torso"] = Option("torso", "Torso or body", Location.TORSO)
_ONLY_ON_VEHICLES: list[AnyField] = [VEHICLE.parts, VEHICLE.plating, VEHICLE.aboard]
_ONLY_ON_VEHICLES += VEHICLE.faces.values()


def at_a_vehicle(inputs: Inputs) -> bool:
    """Unless it is said, a target is a vehicle if it has anything that only a vehicle has."""
    if (said := inputs[AT]) is not None:
        return said
    if isinstance(inputs[LOCATION], VehicleLocation) or inputs.rows(heat_form.PEOPLE):
        return True
    return inputs.given(VEHICLE.form) or any(map(inputs.differs, _ONLY_ON_VEHICLES))


def at_a_person(inputs: Inputs) -> bool:
    return not at_a_vehicle(inputs)


def at_a_creature(inputs: Inputs) -> bool:
    return at_a_person(inputs) or VEHICLE.is_living(inputs)


def _on_this_kind(inputs: Inputs, location: AnyLocation | None) -> bool:
    """It is asked for each option on each edit, so it reads only what decides a target's parts."""
    if location is None:
        return True
    if at_a_person(inputs):
        return has_location(Person("", role=inputs[PERSON.role]), location)
    form, parts = inputs[VEHICLE.form] or Form.VEHICLE, inputs[VEHICLE.parts]
    vehicle = Vehicle("", form=form, parts=parts, powered=not inputs[VEHICLE.unpowered])
    return has_location(vehicle, location)


LOCATION.offers = _on_this_kind


def only(when: Callable[[Inputs], bool], shared: Sequence[AnyField]) -> list[AnyField]:
    """Copies of some fields that other calculators have too, shown here only `when` they matter."""
    copies = [copy(field) for field in shared]
    for field in copies:
        field.when = field.when or when
    return copies


YARDS = Whole("yards", "Range, yd", 0, fields.MOST_YARDS, blank=0).having(placeholder="how far")
LAST_YARDS = Whole("last-yards", "The last range", 0, fields.MOST_YARDS, blank=None).having(
    inline=True, help="Offered again when the attacker or the target has changed."
)
AIM = Whole("aim", "Aim, seconds", 0, 1000, blank=0).having(fleeting=True)
SHOTS = Whole("shots", "Shots", 1, MOST_SHOTS, blank=1)

SKILL = Whole("skill", "Skill", 0, 50, blank=None).starting(10).having(placeholder="their own")
MODIFIER = Whole("modifier", "Other modifiers", -50, 50, blank=0)
BRACED = Tick("braced", "Braced")
_MANOEUVRES = {
    Manoeuvre.ATTACK: "Attack",
    Manoeuvre.DETERMINED: "All-Out Attack (Determined)",
    Manoeuvre.MOVE_AND_ATTACK: "Move and Attack",
}
MANOEUVRE = Choice("manoeuvre", "Manoeuvre", enum_options(_MANOEUVRES)).having(fleeting=True)
STABILITY = Whole("sr", "From a moving vehicle of SR", 0, 20, blank=None).having(
    help="Leave it blank for a stabilized weapon."
)
DARKNESS = Whole("darkness", "Darkness and smoke", -50, 50, blank=0).having(
    help="The two penalties added up, with either sign."
)
BLIND = Tick("blind", "Shooting blind")
SHELTERED = Tick("attacker-sheltered", "Out of their own blast")
OF_THE_ATTACKER: list[AnyField] = [MANOEUVRE, STABILITY, BLIND, SHELTERED]

SPEED = Whole("speed", "Target's speed, yd/s", 0, fields.MOST_YARDS, blank=0)
_POSTURES = {
    Posture.STANDING: "Standing",
    Posture.LOW: "Kneeling or sitting",
    Posture.LYING: "Lying down",
}
POSTURE = Choice("posture", "Posture", enum_options(_POSTURES)).having(when=at_a_person)
_SHELTERS = {
    Shelter.NONE: "None",
    Shelter.HALF: "Half hidden",
    Shelter.WAIST: "Waist-high",
    Shelter.SHOULDERS: "Shoulder-high, or hull down",
    Shelter.FULL: "Shoot through it",
}
COVER = Choice("cover", "Cover", enum_options(_SHELTERS))
COVER_DR = Whole("cover-dr", "Cover's DR", 0, MOST_DR, blank=None).having(
    placeholder="stops all", when=lambda inputs: inputs[COVER] is not Shelter.NONE
)
IN_THE_WAY = Whole("in-the-way", "Figures in the way", 0, 20, blank=0)
BEHIND = Tick("from-behind", "From behind").having(when=at_a_person)
_DEFENCES = {
    Defence.DODGE: "Dodge",
    Defence.DROP: "Dodge and drop",
    Defence.NONE: "None: unaware, or All-Out Attack",
}
DEFENCE = Choice("defence", "Defence", enum_options(_DEFENCES)).having(fleeting=True)
UNSEEN = Tick("unseen", "Cannot see the attacker").having(when=at_a_person)
VEHICLE_DODGE = Whole("vehicle-dodge", "Vehicle's Dodge", 0, 30, blank=None).starting(8)
VEHICLE_DODGE.having(placeholder="none", when=at_a_vehicle)
WIDE = Tick("wide", "A flier, underwater, or artillery firing blind")
COVER_NEAR = Tick("cover-near", "Cover within a step, for a dive").having(when=at_a_person)
OF_THE_TARGET: list[AnyField] = [SPEED, POSTURE, COVER, COVER_DR, IN_THE_WAY, BEHIND]
OF_THE_TARGET += [DEFENCE, UNSEEN, VEHICLE_DODGE, WIDE, COVER_NEAR]

GROUND = Tick("ground", "Aim at the ground at their feet")
AIM_CAP = Switch(rules.AIM_CAP, AimCap)

BEARINGS = {
    Bearing.BEYOND: "Beyond",
    Bearing.BEYOND_RIGHT: "Beyond and right",
    Bearing.SHORT_RIGHT: "Short and right",
    Bearing.SHORT: "Short",
    Bearing.SHORT_LEFT: "Short and left",
    Bearing.BEYOND_LEFT: "Beyond and left",
}
_WAYS: list[Option[Bearing | None]] = [Option("", "Not said", None)]
_WAYS += [Option(way.name.lower().replace("_", "-"), words, way) for way, words in BEARINGS.items()]
BEARING = Choice("bearing", "Which way from the target", _WAYS)


def _with_own_rolls(rows: Rows, title: str, *more: AnyField) -> Rows:
    """One of `heat`'s lists, with rolls that can be made once for each hit."""
    name, yards, *rest = [field for field in rows.fields if not isinstance(field, Roll)]
    return rows._replace(title=title, fields=[name, yards, *more, *rest, *rolls.IN_A_ROW])


CREW = _with_own_rolls(heat_form.PEOPLE, "Inside the target")
BYSTANDERS = _with_own_rolls(heat_form.BYSTANDERS, "Near the target", BEARING)
