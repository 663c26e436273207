"""What each part of a round has to get through, before any dice are rolled.

Results and odds both start here: `on_target` for whatever is struck, `at_distance` for anyone
outside, and `inside_blast` and `occupant_cut` for anyone inside.
"""

from fractions import Fraction

from hulldown.enums import KeyEnum
from hulldown.gurps.armour import LAMINATE, SPACED, Armour, effective_dr, harden, large_area_dr
from hulldown.gurps.damage import Damage, DamageType, points_to_dice
from hulldown.gurps.explosions import Medium, blast_radius
from hulldown.gurps.exposure import Exposure
from hulldown.gurps.heat import BlastDR, Eyes, HitRulings, Inside, Warhead
from hulldown.gurps.locations import AnyLocation, Location, VehicleLocation
from hulldown.gurps.placing import Landing
from hulldown.gurps.records import Face, Form, Person, Plating, Role, Vehicle
from hulldown.gurps.spots import (
    IN_THE_OPEN,
    WINDOWS,
    body_of,
    inside_a_body,
    is_creature,
    middle_of,
    skull_dr,
    spot_on,
)

_AGAINST_JETS: dict[Plating, int | Fraction] = {
    Plating.PLAIN: 1,
    Plating.LAMINATE: LAMINATE,
    Plating.SPACED: SPACED,
}


class Cause(KeyEnum):
    """What does a wound. It is also the purpose of that wound's damage roll."""

    MAIN = "the first part"
    LINKED = "the linked part"
    FOLLOW_UP = "the follow-up"
    FRAGMENT = "a fragment"
    INSIDE = "the inside explosion"
    OCCUPANT_HIT = "the occupant hit"
    WRECK = "the vehicle blowing up"


def armour_of(
    victim: Person | Vehicle, face: Face, kind: DamageType, landing: Landing | None = None
) -> Armour:
    """On the torso or body, unless `landing` says where. Cover that it struck adds its DR."""
    location, cover = landing or Landing(middle_of(victim))
    if isinstance(victim, Person):
        armour = _worn(victim, location if isinstance(location, Location) else Location.TORSO, kind)
    else:
        armour = _plated(victim, face, location, kind)
    if location is Location.SKULL:
        armour = armour._replace(dr=armour.dr + skull_dr(victim, kind))
    return armour._replace(dr=armour.dr + cover.dr) if cover and cover.dr else armour


def _worn(person: Person, location: Location, kind: DamageType) -> Armour:
    dr, own = person.dr_at(location, kind), dict(person.located_dr).get(location, person.dr)
    return Armour(dr, person.hardened, flexible=dr > 0 and (person.flexible or own.flexible))


def _plated(vehicle: Vehicle, face: Face, location: AnyLocation, kind: DamageType) -> Armour:
    """A split DR goes by the type of damage on a creature, and by the face on anything else."""
    if location in IN_THE_OPEN:
        return Armour(0)
    dr = dict(vehicle.faces).get(face, vehicle.dr)
    if isinstance(location, VehicleLocation):
        dr = dict(vehicle.located_dr).get(location, dr)
    if vehicle.form is not Form.LIVING and dr.second is not None:
        dr = dr._replace(first=dr.first if face is Face.FRONT else dr.second, second=None)
    points = dr.against(kind, vehicle.split, vehicle.id)
    return Armour(
        dr=-(-points // 2) if location in WINDOWS else points,
        hardened=vehicle.hardened,
        multiplier=vehicle.multiplier or _AGAINST_JETS[vehicle.plating],
        reactive=vehicle.reactive,
        flexible=dr.flexible,
    )


def _blow(
    damage: Damage, dr: int, armour: Armour, victim: Person | Vehicle, landing: Landing
) -> Exposure:
    spot = spot_on(victim, landing.location, damage)
    if landing.cover and landing.cover.dr is None:
        spot = spot._replace(spared=True)
        damage = damage._replace(extras=(*damage.extras, "nkb"))
        dr = max(dr, damage.maximum)
    return Exposure(damage, dr, body_of(victim), armour.flexible, spot=spot)


def main_landing(warhead: Warhead, target: Person | Vehicle, landing: Landing) -> Landing:
    """An explosion is a hit on the torso or body, wherever it struck. A jet is not."""
    return landing if warhead.takes_a_location else Landing(middle_of(target), landing.cover)


def on_target(
    warhead: Warhead, target: Person | Vehicle, face: Face, landing: Landing | None = None
) -> dict[Cause, Exposure]:
    """Whatever is struck takes the first part, the linked part and one fragment."""
    main, landing = warhead.line.main, landing or Landing(middle_of(target))
    middle, first = (
        Landing(middle_of(target), landing.cover),
        main_landing(warhead, target, landing),
    )
    armour = armour_of(target, face, main.type, first)
    blows = {Cause.MAIN: _blow(main, warhead.dr_to_beat(armour), armour, target, first)}
    if warhead.main_is_halved:
        blows[Cause.MAIN] = blows[Cause.MAIN]._replace(halved=True)
    if linked := warhead.linked:
        where = middle if warhead.linked_blast else first
        armour = armour_of(target, face, linked.type, where)
        blow = _blow(linked, armour.dr, armour, target, where)
        blows[Cause.LINKED] = blow._replace(halved=warhead.linked_is_halved)
    if warhead.fragments:
        blows[Cause.FRAGMENT] = fragment_on(warhead.fragments, target, face, middle)
    return blows


def follow_up_on(
    warhead: Warhead,
    follow_up: Damage,
    target: Person | Vehicle,
    face: Face,
    landing: Landing,
    *,
    carried_in: bool,
) -> Exposure:
    """Carried in, it ignores DR. Otherwise it meets the DR that stopped its carrier (B381)."""
    jet = warhead.follow_up_is_jet
    if carried_in:
        quiet = follow_up._replace(extras=(*follow_up.extras, "nkb"))
        blow = _blow(quiet, 0, Armour(0), target, landing)
        return within(blow, target) if follow_up.explosive and not jet else blow
    armour = armour_of(target, face, follow_up.type, landing)
    divisor = harden(follow_up.divisor, armour.hardened)
    dr = effective_dr(armour.multiplied if jet else armour.dr, divisor)
    if follow_up.explosive and not jet:
        landing = Landing(middle_of(target), landing.cover)
    return _blow(follow_up, dr, armour, target, landing)


def within(blow: Exposure, victim: Person | Vehicle) -> Exposure:
    """The same explosion, gone off inside them (B415)."""
    spot = inside_a_body(victim, blow.spot.location) if is_creature(victim) else blow.spot
    return blow._replace(dr=0, flexible=False, spot=spot)


def fragment_on(
    fragments: Damage,
    victim: Person | Vehicle,
    face: Face = Face.FRONT,
    landing: Landing | None = None,
) -> Exposure:
    """One fragment hit, with no falloff."""
    landing = landing or Landing(middle_of(victim))
    armour = armour_of(victim, face, fragments.type, landing)
    return _blow(fragments, effective_dr(armour.dr, fragments.divisor), armour, victim, landing)


def at_distance(
    warhead: Warhead,
    person: Person,
    yards: int,
    medium: Medium,
    rulings: HitRulings,
    exposed: frozenset[Location] | None = None,
) -> dict[Cause, Exposure]:
    """The blasts that reach someone `yards` away. No divisor helps against them."""
    blasts = {
        Cause.MAIN: warhead.main_blast,
        Cause.LINKED: warhead.linked_blast,
        Cause.FOLLOW_UP: warhead.follow_up_blast,
    }
    return {
        cause: in_blast(blast, person, rulings, exposed)._replace(yards=yards, medium=medium)
        for cause, blast in blasts.items()
        if blast and yards <= blast_radius(blast)
    }


def way_inside(person: Person, rulings: HitRulings) -> Inside:
    if rulings.inside is Inside.SHORTCUT_FOR_NPCS:
        return Inside.EXPLOSION if person.role is Role.PC else Inside.SHORTCUT
    return rulings.inside


def inside_blast(
    penetration: int, person: Person, yards: int, rulings: HitRulings
) -> Exposure | None:
    """What a jet's `penetration` does to someone `yards` from the hole; None if out of reach."""
    way = way_inside(person, rulings)
    if way is Inside.SHORTCUT:
        return in_blast(Damage(0, penetration, explosive=True), person, rulings)
    blast = points_to_dice(penetration)
    if yards > blast_radius(blast):
        return None
    exposure = in_blast(blast, person, rulings)
    return exposure._replace(yards=yards) if way is Inside.EXPLOSION else exposure


def occupant_cut(damage: Damage, person: Person) -> Exposure:
    return Exposure(damage, person.torso_dr(damage.type), body_of(person), _flexible(person))


def redirected(blow: Exposure, person: Person) -> Exposure:
    """A blow on a window or an open cabin, gone on to someone's torso."""
    own = _worn(person, Location.TORSO, blow.damage.type)
    dr = blow.dr + effective_dr(own.dr, harden(blow.damage.divisor, own.hardened))
    return Exposure(blow.damage, dr, body_of(person), _flexible(person), halved=blow.halved)


def in_blast(
    blast: Damage, person: Person, rulings: HitRulings, exposed: frozenset[Location] | None = None
) -> Exposure:
    """`exposed` is what is not behind cover. If that is one location, it is a plain hit there."""
    if exposed and len(exposed) == 1:
        [location] = exposed
        landing = Landing(location)
        armour = armour_of(person, Face.FRONT, blast.type, landing)
        return _blow(blast, armour.dr, armour, person, landing)
    torso = least = person.torso_dr(blast.type)
    if rulings.blast_dr is BlastDR.LARGE_AREA:
        skull, eyes = skull_dr(person, blast.type), rulings.eyes is Eyes.COUNTED
        least = person.least_dr(blast.type, exposed, skull=skull, eyes=eyes)
    dr = large_area_dr(torso, least)
    return Exposure(blast, dr, body_of(person), _flexible(person), averaged=(torso, least))


def _flexible(person: Person) -> bool:
    return person.flexible or person.dr.flexible
