"""Who is in an attack's blast, and what a round does when it lands beside the target."""

from collections.abc import Sequence
from typing import NamedTuple

from hulldown.dice import Dice
from hulldown.gurps.attack_scatter import Bearing, Scatter, yards_from_landing
from hulldown.gurps.attack_shot import Shot
from hulldown.gurps.blows import armour_of
from hulldown.gurps.cabin import Cabin, resolve_cabin
from hulldown.gurps.fates import Fate
from hulldown.gurps.heat import HitRulings, Impact, Warhead
from hulldown.gurps.hit import HitOutcome, OneHitsDice, resolve_hits, settle
from hulldown.gurps.locations import Cover, Hit
from hulldown.gurps.outside import caught_outside, reach_of, shelter_from
from hulldown.gurps.records import Form, Person, Role, Vehicle
from hulldown.gurps.resistance import DR
from hulldown.gurps.situations import Present, Situation
from hulldown.gurps.spots import Spot, body_of, middle_of


class Nearby(NamedTuple):
    """Someone whose situation's yards are from the target, on a `bearing` if that is known.

    An `attacker` is left out unless the blast comes back far enough to reach him.
    """

    present: Present
    bearing: Bearing | None = None
    attacker: bool = False


class Burst(NamedTuple):
    """Some `rounds` that go off `yards` from the target. Beside a vehicle there is only one.

    `cover` is what stands between them and the target.
    """

    yards: int
    rounds: int = 1
    cover: Cover | None = None


def _in_the_open(impact: Impact, rulings: HitRulings) -> Warhead:
    return Warhead.under(impact, rulings)._replace(follow_up_outside=True)


def explodes(impact: Impact, rulings: HitRulings) -> bool:
    warhead = _in_the_open(impact, rulings)
    return warhead.has_jet or reach_of(warhead) is not None


def blast_reach(impact: Impact, rulings: HitRulings) -> int:
    """Of its blast or its fragments, whichever goes further."""
    return reach_of(_in_the_open(impact, rulings)) or 0


def in_own_blast(
    shot: Shot, listed: Sequence[Present], *, named: bool, sheltered: bool
) -> Nearby | None:
    """The attacker, back along the line of fire, if enough is said of them to count.

    None if they are `sheltered`, or if they are `named` and someone `listed` has that name.
    """
    attacker = shot.attacker
    is_listed = named and any(person.name == attacker.name for person, _ in listed)
    if sheltered or is_listed or not (named or attacker.hp):
        return None
    return Nearby(Present(attacker, Situation(shot.yards)), Bearing.SHORT, attacker=True)


def within_reach(
    impact: Impact, rulings: HitRulings, people: Sequence[Nearby], scatter: Scatter | None = None
) -> list[Present]:
    """The people, each with their yards from where the round goes off."""
    around = []
    for (person, situation), bearing, is_attacker in people:
        yards = situation.yards
        if scatter and scatter.way and yards is not None:
            yards = yards_from_landing(yards, bearing, scatter.yards, scatter.way)
        if not is_attacker or (yards or 0) <= blast_reach(impact, rulings):
            around.append(Present(person, situation._replace(yards=yards)))
    return around


def resolve_beside(
    impact: Impact,
    missed: Present | Vehicle | None,
    burst: Burst,
    crew: Sequence[Present],
    bystanders: Sequence[Present],
    rulings: HitRulings,
    dice: Dice,
) -> HitOutcome:
    """A person that it `missed` is the first of the outcome's bystanders."""
    own_dice = OneHitsDice(dice, 1)
    if isinstance(missed, Present):
        situation = missed.situation._replace(yards=burst.yards, behind=burst.cover)
        bystanders = [Present(missed.person, situation), *bystanders]
    if not isinstance(missed, Vehicle):
        hits = [Hit()] * burst.rounds
        return resolve_hits(impact, None, hits, bystanders=bystanders, rulings=rulings, dice=dice)

    warhead, cabin = _in_the_open(impact, rulings), Cabin()
    fate = _on_a_vehicle(warhead, impact, missed, burst, rulings, own_dice)
    if missed.form is Form.VEHICLE:
        by_depth = sorted(fate.harms, key=lambda harm: harm.wounds[-1].penetration)
        deepest = {harm.cause: harm for harm in by_depth}
        cabin = resolve_cabin(impact, missed, list(deepest.values()), crew, rulings, own_dice)
    living = [present for present in bystanders if not present.person.dead]
    shelter = shelter_from(living)
    outside = [caught_outside(warhead, impact, each, rulings, own_dice, shelter) for each in living]
    return settle(HitOutcome(warhead, fate, cabin, outside), impact, living, rulings, dice)


def _on_a_vehicle(
    warhead: Warhead,
    impact: Impact,
    vehicle: Vehicle,
    burst: Burst,
    rulings: HitRulings,
    dice: Dice,
) -> Fate:
    """It is caught as a piece of equipment would be, with the DR of the face that was shot at."""
    kinds = [part.type for part in warhead.line.parts]
    if warhead.fragments:
        kinds.append(warhead.fragments.type)
    drs = {kind: armour_of(vehicle, impact.face, kind).dr for kind in kinds}
    thing = Person(
        id=vehicle.id,
        role=Role.THING,
        dr=DR(by_type=tuple(drs.items())),
        body=body_of(vehicle),
        size=vehicle.size or 0,
    )
    situation = Situation(burst.yards, behind=burst.cover)
    fate = caught_outside(warhead, impact, Present(thing, situation), rulings, dice)
    middle = Spot(middle_of(vehicle))
    harms = [harm._replace(exposure=harm.exposure._replace(spot=middle)) for harm in fate.harms]
    return fate._replace(victim=vehicle, harms=tuple(harms))
