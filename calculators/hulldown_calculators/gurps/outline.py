"""Hit locations as words and as buttons, laid out in the shape of a body or a vehicle."""

from collections.abc import Callable, Sequence

from hulldown.gurps.locations import AnyLocation, Location, VehicleLocation
from hulldown.gurps.records import Form, Person, Vehicle
from hulldown.gurps.spots import is_creature, location_on
from hulldown_calculators.framework.blocks import Button, Buttons
from hulldown_calculators.framework.fields import Choice, Option

ROLLED = "random"
_PERSON: list[AnyLocation | None] = [
    *(Location.EYE, Location.SKULL, Location.FACE),
    *(Location.VITALS, Location.NECK, None),
    *(Location.ARM, Location.TORSO, Location.HAND),
    *(Location.LEG, Location.GROIN, Location.FOOT),
]
_VEHICLE: list[AnyLocation | None] = [
    *(VehicleLocation.WINDOW, VehicleLocation.TURRET, None),
    *(VehicleLocation.VITAL_AREA, VehicleLocation.BODY),
    *(VehicleLocation.WHEEL, VehicleLocation.TRACK),
]


def called(location: AnyLocation | None) -> str:
    return "rolled" if location is None else location.value.replace("-", " ")


def location_field(locations: Sequence[AnyLocation]) -> Choice[AnyLocation | None]:
    """The first of them is the default. None is a location that is rolled."""
    options: list[Option[AnyLocation | None]] = [
        Option(each.value, called(each).capitalize(), each) for each in locations
    ]
    options.insert(1, Option(ROLLED, "Rolled", None))
    return Choice("location", "Hit location", options)


def places_on(target: Person | Vehicle) -> list[AnyLocation | None]:
    """From the head or the turret down, three abreast."""
    if is_creature(target):
        return _PERSON
    if isinstance(target, Person) or target.form is Form.SOLID:
        return []
    usual = [place for place in _VEHICLE if place is None or location_on(target, place) is place]
    return [*usual, *[part for part, _ in target.parts if part not in usual]]


def outline(
    target: Person | Vehicle,
    key: str,
    picked: AnyLocation | None,
    label: Callable[[AnyLocation | None], str] = called,
) -> Buttons:
    """A tap writes its location to the field `key`."""
    now = picked and location_on(target, picked)
    buttons = []
    for place in places_on(target):
        changes = {key: place.value if place else ROLLED}
        words = label(place)
        buttons.append(Button(words[0].upper() + words[1:], changes, place is now))
    return Buttons(buttons, 3, "Hit location")
