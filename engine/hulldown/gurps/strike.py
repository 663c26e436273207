"""What one round does to whatever it strikes: where it lands, and each part's wound."""

from hulldown.dice import Call, Dice
from hulldown.gurps.blows import Cause, follow_up_on, fragment_on, main_landing, on_target, within
from hulldown.gurps.damage import Damage
from hulldown.gurps.exposure import Exposure
from hulldown.gurps.fates import Fate, Harm, deal
from hulldown.gurps.heat import Fragments, HitRulings, Warhead
from hulldown.gurps.locations import AnyLocation, Cover, Hit
from hulldown.gurps.placing import Finding, Landing, Placed, place
from hulldown.gurps.records import Face, Person, Vehicle
from hulldown.gurps.spots import is_creature, middle_of, spot_on


def strike(
    warhead: Warhead,
    target: Person | Vehicle,
    face: Face,
    hit: Hit,
    rulings: HitRulings,
    dice: Dice,
) -> Fate:
    """The first of its harms is always the first part's."""
    placed = _place(warhead, target, face, hit, dice)
    by_landing = [_blows(warhead, target, face, landing, hit) for landing in placed.landings]

    def harm_from(cause: Cause) -> Harm:
        first, *elsewhere = dict.fromkeys(blows[cause] for blows in by_landing)
        return deal(cause, first, target, dice, elsewhere=elsewhere)

    harms = [harm_from(Cause.MAIN)._replace(placed=placed)]
    if warhead.linked:
        harms.append(harm_from(Cause.LINKED))
    if warhead.follow_up:
        harms.append(_follow_up(warhead, warhead.follow_up, target, face, harms[0], placed, dice))
    behind_cover = any(landing.cover for landing in placed.landings)
    if warhead.fragments and (hit.internal or behind_cover):
        harms.append(harm_from(Cause.FRAGMENT))
    elif warhead.fragments:
        harms.append(fragment_hit(warhead.fragments, target, rulings, dice, face=face))
    return Fate(target, tuple(harms))


def _place(warhead: Warhead, target: Person | Vehicle, face: Face, hit: Hit, dice: Dice) -> Placed:
    def matters(location: AnyLocation) -> bool:
        if not (warhead.takes_a_location or hit.cover or hit.internal):
            return False
        if warhead.follow_up or hit.cover:
            return True
        blows = _blows(warhead, target, face, Landing(location), hit).values()
        return any(blow.worst.injury or blow.worst.penetration for blow in blows)

    return place(hit, target, matters, dice, Call(Finding.LOCATION, 3))


def _blows(
    warhead: Warhead, target: Person | Vehicle, face: Face, landing: Landing, hit: Hit
) -> dict[Cause, Exposure]:
    blows = on_target(warhead, target, face, landing)
    if not hit.internal:
        return blows
    for cause, blow in blows.items():
        there = blow._replace(dr=0, spot=spot_on(target, landing.location, blow.damage))
        explodes = blow.damage.explosive or blow.damage is warhead.linked_blast
        blows[cause] = within(there, target) if explodes else there
    return blows


def _follow_up(
    warhead: Warhead,
    follow_up: Damage,
    target: Person | Vehicle,
    face: Face,
    carrier: Harm,
    placed: Placed,
    dice: Dice,
) -> Harm:
    """Whether the carrier gets in can be certain before its roll is made."""
    ways = sorted({wound.penetration > 0 for wound in carrier.wounds})
    landings = [main_landing(warhead, target, landing) for landing in placed.landings]
    first, *elsewhere = dict.fromkeys(
        follow_up_on(warhead, follow_up, target, face, landing, carried_in=carried_in)
        for landing in landings
        for carried_in in ways
    )
    return deal(Cause.FOLLOW_UP, first, target, dice, elsewhere=elsewhere)


def fragment_hit(
    fragments: Damage,
    victim: Person | Vehicle,
    rulings: HitRulings,
    dice: Dice,
    *,
    face: Face = Face.FRONT,
    cover: Cover | None = None,
    who: str = "",
    number: int = 0,
) -> Harm:
    """On a creature it rolls its location, unless the table keeps fragments to the torso."""

    def matters(location: AnyLocation) -> bool:
        return fragment_on(fragments, victim, face, Landing(location)).worst.injury > 0

    hit = Hit(None if rolls_fragments(victim, rulings) else middle_of(victim), cover=cover)
    call = Call(Finding.FRAGMENT_LOCATION, 3, who=who, number=number)
    placed = place(hit, victim, matters, dice, call)
    first, *elsewhere = [fragment_on(fragments, victim, face, each) for each in placed.landings]
    harm = deal(Cause.FRAGMENT, first, victim, dice, who=who, number=number, elsewhere=elsewhere)
    return harm._replace(placed=placed)


def rolls_fragments(victim: Person | Vehicle, rulings: HitRulings) -> bool:
    return rulings.fragments is Fragments.ROLLED and is_creature(victim)
