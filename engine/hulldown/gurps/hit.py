"""The whole procedures: rounds on a target and all around it, and one round on one person."""

from collections.abc import Sequence
from typing import NamedTuple

from hulldown.changes import Change
from hulldown.dice import Call, Dice, Rolled
from hulldown.gurps.aftermath import with_aftermath
from hulldown.gurps.cabin import Cabin, resolve_cabin
from hulldown.gurps.fates import Check, Fate, Missing
from hulldown.gurps.heat import HitRulings, Impact, Warhead
from hulldown.gurps.locations import Hit
from hulldown.gurps.outside import caught_by_wreck, caught_outside, shelter_from
from hulldown.gurps.records import Form, Person, Vehicle
from hulldown.gurps.situations import Present, Situation
from hulldown.gurps.strike import strike

USUAL_RULINGS = HitRulings()
IN_THE_MIDDLE = Hit()
ROLLS_IN_A_HIT = 100


class HitOutcome(NamedTuple):
    """`target` is None if nothing was struck. Those who were already dead have no fate.

    For a list of hits, the fates are the totals, and `each` has every hit's own outcome, with no
    aftermath. The rest of `cabin` is then the first hit's.
    """

    warhead: Warhead
    target: Fate | None
    cabin: Cabin
    bystanders: Sequence[Fate]
    each: Sequence["HitOutcome"] = ()

    @property
    def people(self) -> list[Fate]:
        return [*self.cabin.fates, *self.bystanders]

    @property
    def fates(self) -> list[Fate]:
        return [self.target, *self.people] if self.target else self.people

    @property
    def changes(self) -> list[Change]:
        return [change for fate in self.fates for change in fate.changes]


class InjuryOutcome(NamedTuple):
    warhead: Warhead
    fate: Fate

    @property
    def changes(self) -> list[Change]:
        return self.fate.changes


def resolve_hit(
    impact: Impact,
    target: Vehicle | None,
    *,
    hit: Hit = IN_THE_MIDDLE,
    crew: Sequence[Present] = (),
    bystanders: Sequence[Present] = (),
    rulings: HitRulings = USUAL_RULINGS,
    dice: Dice,
) -> HitOutcome:
    """One hit or explosion. Only a vehicle has an inside, so any other target's crew is left out.

    Raises SplitUnknown, NoDodge or TooFewAboard if the records do not say enough.
    """
    outcome = _wounds(impact, target, hit, crew, bystanders, rulings, dice)
    return settle(outcome, impact, bystanders, rulings, dice)


def resolve_hits(
    impact: Impact,
    target: Present | Vehicle | None,
    hits: Sequence[Hit],
    *,
    crew: Sequence[Present] = (),
    bystanders: Sequence[Present] = (),
    rulings: HitRulings = USUAL_RULINGS,
    dice: Dice,
) -> HitOutcome:
    """Several rounds of one kind, and then one aftermath. With no target they only explode.

    Each hit's own outcome is in the result's `each`, and the totals with their aftermath are in
    `target`, `people` and `fates`. A roll that belongs to one hit has that hit's number from 1, or
    100 × that plus its own if a hit can call for several.
    """
    struck = target.person if isinstance(target, Present) else target
    each = [
        _wounds(impact, struck, hit, crew, bystanders, rulings, OneHitsDice(dice, number))
        for number, hit in enumerate(hits, start=1)
    ]
    if not each:
        return HitOutcome(Warhead.under(impact, rulings), struck and Fate(struck), Cabin(), ())
    total = _total([outcome.target for outcome in each if outcome.target]) if struck else None
    if total and isinstance(target, Present):
        total = total._replace(fails_death_roll=target.situation.dies)
    inside = [_total(fates) for fates in zip(*[one.cabin.fates for one in each], strict=True)]
    outside = [_total(fates) for fates in zip(*[one.bystanders for one in each], strict=True)]
    outcome = HitOutcome(
        each[0].warhead, total, each[0].cabin._replace(fates=inside), outside, each
    )
    on_foot = [target, *bystanders] if isinstance(target, Present) else bystanders
    return settle(outcome, impact, on_foot, rulings, dice)


def resolve_injury(
    impact: Impact,
    victim: Present,
    *,
    hit: Hit = IN_THE_MIDDLE,
    rulings: HitRulings = USUAL_RULINGS,
    dice: Dice,
) -> InjuryOutcome:
    """One round on one person, who is struck unless they are at a distance or smother it."""
    warhead, situation = Warhead.under(impact, rulings), victim.situation
    if situation.yards is None and not situation.smothers:
        fate = strike(warhead, victim.person, impact.face, hit, rulings, dice)
        fate = fate._replace(fails_death_roll=situation.dies)
    else:
        warhead = warhead._replace(follow_up_outside=True)
        fate = caught_outside(warhead, impact, victim, rulings, dice)
    standing = situation.standing and not situation.smothers and not fate.dived
    return InjuryOutcome(warhead, with_aftermath(fate, dice, standing=standing))


def which_hit(call: Call) -> tuple[int, int]:
    """For a roll of one of several hits: the hit's number, and the roll's own or else 0."""
    hit, own = divmod(call.number, ROLLS_IN_A_HIT)
    return (hit, own) if hit else (own, 0)


class OneHitsDice:
    """Gives each roll its hit's number. People dive once, however many rounds there are."""

    def __init__(self, dice: Dice, hit: int) -> None:
        self.dice, self.hit = dice, hit

    def roll(self, call: Call) -> Rolled:
        if call.purpose is Check.DIVE:
            return self.dice.roll(call)
        number = ROLLS_IN_A_HIT * self.hit + call.number if call.number else self.hit
        return self.dice.roll(call._replace(number=number))


def _wounds(
    impact: Impact,
    target: Person | Vehicle | None,
    hit: Hit,
    crew: Sequence[Present],
    bystanders: Sequence[Present],
    rulings: HitRulings,
    dice: Dice,
) -> HitOutcome:
    """One round, as far as its injuries."""
    warhead, cabin = Warhead.under(impact, rulings), Cabin()
    struck = strike(warhead, target, impact.face, hit, rulings, dice) if target else None
    if struck and isinstance(target, Vehicle) and target.form is Form.VEHICLE:
        cabin = resolve_cabin(impact, target, struck.harms, crew, rulings, dice)
        struck = struck._replace(harms=cabin.left_to_the_vehicle(struck.harms))

    depths = [wound.penetration for wound in struck.harms[0].wounds] if struck else [0]
    may_get_in, may_be_stopped = max(depths) > 0, min(depths) == 0
    warhead = warhead._replace(follow_up_outside=may_be_stopped)
    living = [present for present in bystanders if not present.person.dead]
    if warhead.follow_up_blast and may_get_in:
        waiting = [
            Fate(person, missing=Missing.ROLL, yards=where.yards) for person, where in living
        ]
        return HitOutcome(warhead, struck, cabin, waiting)
    shelter = shelter_from(living)
    outside = [caught_outside(warhead, impact, each, rulings, dice, shelter) for each in living]
    return HitOutcome(warhead, struck, cabin, outside)


def _total(fates: Sequence[Fate]) -> Fate:
    return fates[0]._replace(
        harms=tuple([harm for fate in fates for harm in fate.harms]),
        missing=next((fate.missing for fate in fates if fate.missing), None),
    )


def settle(
    outcome: HitOutcome, impact: Impact, on_foot: Sequence[Present], rulings: HitRulings, dice: Dice
) -> HitOutcome:
    """The target's aftermath comes first, since a vehicle that blows up wounds everyone again."""
    upright = {person.id for person, where in on_foot if where.standing and not where.smothers}

    def settled(fate: Fate) -> Fate:
        return with_aftermath(fate, dice, standing=fate.victim.id in upright and not fate.dived)

    target = settled(outcome.target) if outcome.target else None
    inside, outside = outcome.cabin.fates, outcome.bystanders
    if target and target.aftermath and (blast := target.aftermath.explosion):
        aboard, situations = Situation(yards=0), {person.id: where for person, where in on_foot}
        inside = [caught_by_wreck(blast, each, aboard, impact, rulings, dice) for each in inside]
        outside = [
            caught_by_wreck(blast, each, situations[each.victim.id], impact, rulings, dice)
            for each in outside
        ]
    return outcome._replace(
        target=target,
        cabin=outcome.cabin._replace(fates=[settled(fate) for fate in inside]),
        bystanders=[settled(fate) for fate in outside],
    )
