"""What a location does to a wound (B398-400, B415, B420-421, B554-555)."""

from fractions import Fraction
from typing import NamedTuple

from hulldown.gurps.damage import Damage, DamageType
from hulldown.gurps.injury import Body, wounding_factor
from hulldown.gurps.locations import (
    SHARP,
    SKULL_DR,
    AnyLocation,
    Location,
    VehicleLocation,
    is_tight_beam,
)
from hulldown.gurps.records import Form, Person, Role, Vehicle
from hulldown.gurps.traits import Traits

USUAL_WHEELS = 4
WINDOWS = (VehicleLocation.WINDOW, VehicleLocation.SMALL_WINDOW)
IN_THE_OPEN = (VehicleLocation.RIDER, VehicleLocation.CABIN, VehicleLocation.ANIMAL)
AROUND_THE_CREW = (
    VehicleLocation.BODY,
    VehicleLocation.TURRET,
    VehicleLocation.SUPERSTRUCTURE,
    VehicleLocation.SMALL_SUPERSTRUCTURE,
)
_BODIES = {Form.VEHICLE: Body.UNLIVING, Form.SOLID: Body.HOMOGENOUS, Form.LIVING: Body.LIVING}
_LIMBS = (Location.ARM, Location.LEG, Location.HAND, Location.FOOT)
_SHARE_OF_HP: dict[AnyLocation, int] = {
    Location.ARM: 2,
    Location.LEG: 2,
    Location.HAND: 3,
    Location.FOOT: 3,
    Location.EYE: 10,
    VehicleLocation.TRACK: 2,
    VehicleLocation.WING: 2,
    VehicleLocation.ARM: 2,
    VehicleLocation.ROTOR: 3,
    VehicleLocation.SMALL_SUPERSTRUCTURE: 3,
    VehicleLocation.SMALL_TURRET: 3,
    VehicleLocation.RUNNER: 3,
    VehicleLocation.MOUNT: 5,
}
_FACTORS: dict[tuple[Location, DamageType], int | Fraction] = {
    (Location.FACE, DamageType.CORROSION): Fraction(3, 2),
    (Location.NECK, DamageType.CORROSION): Fraction(3, 2),
    (Location.NECK, DamageType.CRUSHING): Fraction(3, 2),
    (Location.NECK, DamageType.CUTTING): 2,
}


class Spot(NamedTuple):
    """A location, as it is on one victim against one attack.

    `factor` replaces the torso's, and `knockdown` is for a major wound. Any wound that causes
    shock calls for a knockdown roll in a `tender` one. A `spared` one takes no injury.
    """

    location: AnyLocation = Location.TORSO
    factor: int | Fraction | None = None
    cripples_at: int | None = None
    knockdown: int = 0
    tender: bool = False
    doubles_shock: bool = False
    vital: bool = False
    internal: bool = False
    spared: bool = False

    @property
    def cap(self) -> int | None:
        """The most injury that it takes from one wound."""
        return None if self.location is Location.EYE else self.cripples_at


def body_of(victim: Person | Vehicle) -> Body:
    if isinstance(victim, Vehicle):
        return _BODIES[victim.form]
    if victim.role is Role.THING and victim.body is Body.LIVING:
        return Body.UNLIVING
    return victim.body


def is_creature(victim: Person | Vehicle) -> bool:
    """Whether it has a person's locations, and feels its wounds."""
    if isinstance(victim, Vehicle):
        return victim.form is Form.LIVING
    return victim.role is not Role.THING


def traits_of(victim: Person | Vehicle) -> Traits:
    """A Homogenous or Diffuse body has No Brain and No Vitals."""
    traits = victim.traits if isinstance(victim, Person) else Traits()
    if body_of(victim) in (Body.HOMOGENOUS, Body.DIFFUSE):
        return traits._replace(no_brain=True, no_vitals=True)
    return traits


def skull_dr(victim: Person | Vehicle, kind: DamageType) -> int:
    """The skull's own. Poison gets none of its effects, and with No Brain it counts as the face."""
    return 0 if kind is DamageType.TOXIC or traits_of(victim).no_brain else SKULL_DR


def middle_of(victim: Person | Vehicle) -> AnyLocation:
    if isinstance(victim, Person) or victim.form is Form.LIVING:
        return Location.TORSO
    return VehicleLocation.BODY


def location_on(victim: Person | Vehicle, location: AnyLocation) -> AnyLocation:
    """A part that is absent means the middle. A vehicle with no parts given may have any."""
    if is_creature(victim):
        return location if isinstance(location, Location) else Location.TORSO
    if isinstance(victim, Person) or victim.form is Form.SOLID or isinstance(location, Location):
        return middle_of(victim)
    if location is VehicleLocation.VITAL_AREA:
        return location if victim.powered else VehicleLocation.BODY
    return location if not victim.parts or location in dict(victim.parts) else VehicleLocation.BODY


def spot_on(victim: Person | Vehicle, location: AnyLocation, damage: Damage) -> Spot:
    if location is Location.TORSO or location is VehicleLocation.BODY:
        return Spot(location)
    spot = Spot(location, cripples_at=_cripples_at(victim, location))
    if isinstance(location, Location):
        return _on_a_creature(spot, location, victim, damage)
    if location is VehicleLocation.VITAL_AREA:
        return spot._replace(factor=_in_the_vitals(damage), vital=True)
    return spot._replace(spared=location in IN_THE_OPEN)


def inside_a_body(victim: Person | Vehicle, location: AnyLocation) -> Spot:
    """An explosion there counts as a hit in the vitals, or in the brain."""
    traits = traits_of(victim)
    spot = Spot(location, cripples_at=_cripples_at(victim, location), internal=True)
    if location in (Location.SKULL, Location.EYE) and not traits.no_brain:
        return spot._replace(factor=4, knockdown=-10, tender=True)
    if traits.no_vitals:
        return spot._replace(factor=Fraction(7, 5))
    if location in _LIMBS:
        return spot._replace(factor=3)
    return spot._replace(factor=3, knockdown=-5, tender=True, vital=True)


def _cripples_at(victim: Person | Vehicle, location: AnyLocation) -> int | None:
    share = _SHARE_OF_HP.get(location)
    if isinstance(victim, Vehicle) and location is VehicleLocation.WHEEL:
        share = 2 * dict(victim.parts).get(location, USUAL_WHEELS)
    elif isinstance(victim, Vehicle) and location is VehicleLocation.MAST:
        share = 2 * dict(victim.parts).get(location, 1)
    if share is None or victim.hp is None or body_of(victim) is Body.DIFFUSE:
        return None
    return victim.hp // share + 1


def _in_the_vitals(damage: Damage) -> int | None:
    if damage.type in SHARP:
        return 3
    return 2 if is_tight_beam(damage) else None


def _on_a_creature(
    spot: Spot, location: Location, victim: Person | Vehicle, damage: Damage
) -> Spot:
    traits, body, kind = traits_of(victim), body_of(victim), damage.type
    if body in (Body.HOMOGENOUS, Body.DIFFUSE):
        return spot
    if location in (Location.SKULL, Location.EYE):
        if kind is DamageType.TOXIC:
            return spot._replace(cripples_at=None)
        if not traits.no_brain:
            return spot._replace(factor=4, knockdown=-10, tender=True)
        location = Location.FACE
    spot = spot._replace(factor=_FACTORS.get((location, kind)))
    if location is Location.FACE and not traits.no_brain:
        return spot._replace(knockdown=-5, tender=True)
    if location is Location.VITALS and not traits.no_vitals:
        return spot._replace(factor=_in_the_vitals(damage), knockdown=-5, tender=True, vital=True)
    if location is Location.GROIN and traits.male and not traits.no_vitals:
        return spot._replace(knockdown=-5, doubles_shock=kind is DamageType.CRUSHING)
    if location in _LIMBS and kind in SHARP and wounding_factor(kind, body) > 1:
        return spot._replace(factor=1)
    return spot
