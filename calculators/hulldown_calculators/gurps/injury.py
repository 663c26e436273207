"""One round against one person, struck or at a distance."""

from enum import Enum

from hulldown.dice import Call
from hulldown.gurps import heat_rules as rules
from hulldown.gurps import wound_rules
from hulldown.gurps.blows import Cause, in_blast
from hulldown.gurps.damage import Damage
from hulldown.gurps.exposure import safe_distance
from hulldown.gurps.fates import Fate, Harm, Missing, State
from hulldown.gurps.heat import Warhead
from hulldown.gurps.hit import resolve_injury
from hulldown.gurps.locations import Hit, Location
from hulldown.gurps.outside import NoDodge
from hulldown.gurps.placing import Finding
from hulldown.gurps.records import Face, Person
from hulldown.gurps.resistance import SplitUnknown
from hulldown.gurps.situations import Present
from hulldown.gurps.trials import Resist
from hulldown_calculators.framework.blocks import Buttons, Standings, Table
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.dice import RollField
from hulldown_calculators.framework.fields import AnyField, Roll, Tick
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Group, Shown, Slot
from hulldown_calculators.framework.numbers import plural, pretty
from hulldown_calculators.framework.report import TO_THE_SCENE, Answer
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import capitalised, joined
from hulldown_calculators.gurps import aftermath, fields, outline, victims, working
from hulldown_calculators.gurps.pictures import HitPicture
from hulldown_calculators.gurps.records import GAME, PEOPLE, PERSON, ROUND

YARDS = fields.yards_field().having(placeholder="struck")
LOCATION = outline.location_field(list(Location)).having(
    when=lambda inputs: inputs[YARDS] is None, fleeting=True
)
BEHIND = Tick("from-behind", "From behind").having(help="A rolled face is then the skull.")
INTERNAL = Tick("internal", "Goes off inside the body").having(fleeting=True)
_STRUCK_ROLLS: dict[Enum, Roll] = {
    Cause.MAIN: fields.ROLL,
    Cause.LINKED: fields.LINKED_ROLL,
    Cause.FOLLOW_UP: fields.FOLLOW_UP_ROLL,
    Cause.FRAGMENT: fields.FRAGMENT_ROLL,
    Finding.LOCATION: fields.LOCATION_ROLL,
    Finding.FRAGMENT_LOCATION: fields.FRAGMENT_LOCATION_ROLL,
}
VICTIM = Slot(
    id="victim",
    kind=PEOPLE,
    label="Victim",
    named=PERSON.name,
    summary=lambda inputs: inputs[PERSON.name] or f"DR {PERSON.dr.write(inputs[PERSON.dr])}",
    forgets=[YARDS, BEHIND, fields.COVER, fields.LOW, fields.EXPOSED, fields.PAST_HALF],
)


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    impact, rulings = fields.read_impact(inputs), fields.read_rulings(inputs)
    person, yards = PERSON.read(inputs, VICTIM.id, "Victim"), inputs[YARDS]
    warhead = Warhead.under(impact, rulings)
    _check_contact(inputs, warhead)
    hit = Hit(inputs[LOCATION], from_behind=inputs[BEHIND], internal=inputs[INTERNAL])
    dice = sheet.dice(lambda call: _roll_field(inputs, warhead, call))
    victim = Present(person, fields.read_situation(inputs, yards))
    try:
        warhead, fate = resolve_injury(impact, victim, hit=hit, rulings=rulings, dice=dice)
    except (SplitUnknown, NoDodge) as error:
        raise fields.at_its_field(error, {}) from None

    _show_front(inputs, sheet, warhead, fate)
    _show_working(inputs, sheet, warhead, person, fate)
    if fate.yards is None and outline.places_on(person) and sheet.fold("outline", "Hit location"):
        sheet.add(outline.outline(person, LOCATION.name, inputs[LOCATION]))
    if warhead.outside_blasts and sheet.fold("safe", "Safe distance by DR"):
        _safe_distances(inputs, sheet, warhead.outside_blasts, fate)
    owed = [throw.dice for throw in sheet.throws.values() if throw.owed]
    verdict = _verdict(fate, owed)
    where = "" if fate.yards is None else f" at {pretty(fate.yards)} yd"
    if location := _location_hit(fate):
        where = f", {outline.called(location)}"
    caught = yards is not None and bool(warhead.outside_blasts)
    return Answer(
        verdict=capitalised(verdict),
        headline=verdict,
        tone=victims.tone(fate),
        about=f"{fields.round_called(inputs)} vs {VICTIM.summary(inputs)}{where}",
        basis=working.basis(warhead, inside=False, in_blast=caught),
        changes=fate.changes,
        lacks="the round needs its linked blast" if fate.missing is Missing.BLAST else "",
        onward=TO_THE_SCENE,
    )


def _check_contact(inputs: Inputs, warhead: Warhead) -> None:
    internal, smothers = inputs[INTERNAL], inputs[fields.SMOTHERS]
    if internal and (smothers or inputs[YARDS] is not None):
        raise inputs.refuse(INTERNAL, "It cannot go off both inside them and outside.")
    if internal and not warhead.line.main.explosive:
        raise inputs.refuse(INTERNAL, "That is for an explosion, and this line has no “ex”.")


def _location_hit(fate: Fate) -> Location | None:
    """Unless it is the torso, or is not known."""
    if fate.yards is not None or not fate.harms or not fate.harms[0].settled:
        return None
    location = fate.harms[0].exposure.spot.location
    return location if isinstance(location, Location) and location is not Location.TORSO else None


def _roll_field(inputs: Inputs, warhead: Warhead, call: Call) -> RollField:
    if inputs[YARDS] is not None or inputs[fields.SMOTHERS] or isinstance(call.purpose, Resist):
        return victims.own_roll(call, inputs, warhead, "")
    return RollField(inputs, _STRUCK_ROLLS[call.purpose])


def _verdict(fate: Fate, owed: list[str]) -> str:
    if fate.missing is Missing.BLAST:
        return "not known without the round's linked blast"
    if fate.injury is None:
        if len(owed) == len(fate.harms) == 1 and fate.harms[0].settled and not fate.missing:
            possible = working.span(hit.injury for hit in fate.harms[0].wounds)
            return f"roll {owed[0]}: {possible} injury"
        so_far = f"{pretty(sum(fate.injuries))} injury so far" if any(fate.injuries) else ""
        return joined(so_far, f"{plural(len(owed), 'roll')} owed", between="; ")
    words = [f"{pretty(fate.injury)} injury" if fate.injury else "unhurt"]
    if fate.injury and fate.after:
        words[0] += f", leaving {pretty(fate.after.hp)} HP"
    if fate.state not in (State.HURT, State.UNHURT) or (
        fate.aftermath and fate.aftermath.afflictions
    ):
        words.append(victims.state_words(fate))
    if pushed := sum(harm.knockback or 0 for harm in fate.harms):
        words.append(f"knocked back {pretty(pushed)} yd")
    return joined(*words, between="; ")


def _first_part(fate: Fate) -> Harm | None:
    """The first part that reaches them, fragments aside. Only the injury is a total of all."""
    return next((harm for harm in fate.harms if harm.cause is not Cause.FRAGMENT), None)


def _show_front(inputs: Inputs, sheet: Sheet, warhead: Warhead, fate: Fate) -> None:
    picture, struck = HitPicture(), fate.yards is None
    if (first := _first_part(fate)) and first.settled:
        picture.armour(working.main_called(warhead) if struck else "blast", first)
    if location := _location_hit(fate):
        picture.body(location)
    if not struck:
        picture.ground(warhead, [fate], {fate.victim.id: YARDS.name})
    if figure := picture.figure:
        sheet.front("picture")
        sheet.add(figure)
    if fate.victim.hp or fate.injury:
        sheet.front("everyone")
        sheet.add(Standings([victims.standing(fate, fate.victim.name)]))
    if button := victims.death_button(inputs, fate):
        sheet.add(Buttons([button]))
    if fate.missing is Missing.BLAST:
        victims.ask_for_blast(sheet)


def _show_working(
    inputs: Inputs, sheet: Sheet, warhead: Warhead, person: Person, fate: Fate
) -> None:
    sheet.part("hit")
    first, struck = _first_part(fate), fate.yards is None
    working.note_set_aside(sheet, warhead)
    if not struck and warhead.has_jet and warhead.linked_blast:
        sheet.note(
            "The jet harms only what it strikes, so this is the linked blast.", rules.LINKED_BLAST
        )
    victims.show_dive(sheet, fate)
    victims.note_spared(sheet, fate)
    if struck:
        working.show_struck_dr(sheet, warhead, person, Face.FRONT, fate.harms[0])
    elif first:
        _show_blast_dr(sheet, first)
    elif fate.spared:
        _show_nothing_arrives(inputs, sheet, person)
    if first and inputs[fields.SMOTHERS]:
        sheet.note("Smothered, it does its most damage.", wound_rules.SMOTHERED)
    if first:
        _show_first_part(sheet, first, person.st)
    if first and len(fate.harms) > 1:
        if first.injury and (how := working.factor_working(first.exposure, first.wounds[0])):
            sheet.step("Wounding", first.injury, rules.INJURY, working=how)
        working.show_crippling(sheet, first)

    for harm in fate.harms:
        if harm is not first and harm.cause is Cause.LINKED:
            victims.show_harm(sheet, "Linked part", harm, rules.LINKED_BLAST)
        elif harm is not first and harm.cause is Cause.FOLLOW_UP:
            victims.show_follow_up(sheet, harm)
        elif struck and harm.cause is Cause.FRAGMENT:
            victims.show_harm(sheet, "One fragment", harm, rules.FRAGMENTS)
    victims.show_fragments(sheet, person, fate)
    if len(fate.harms) == 1 and first:
        how = working.factor_working(first.exposure, first.wounds[0]) if first.injury else ""
    else:
        how = " + ".join("?" if harm.injury is None else str(harm.injury) for harm in fate.harms)
    sheet.step("Injury", fate.injury, rules.INJURY, working=how, name="injury")
    if first and len(fate.harms) == 1:
        working.show_crippling(sheet, first)
    if fate.injury:
        victims.show_condition(sheet, fate, "hp-left")
    else:
        aftermath.show(sheet, fate)
    working.note_unresolved(sheet, warhead)


def _show_blast_dr(sheet: Sheet, harm: Harm) -> None:
    how = victims.blast_dr_working(harm)
    if harm.exposure.damage.divisor != 1:
        how = joined(how, "the divisor is for the target struck alone", between="; ")
    dr = harm.exposure.dr
    sheet.step("To beat", dr, rules.BLAST_DR, working=how, unit="DR {}", name="effective-dr")


def _show_nothing_arrives(inputs: Inputs, sheet: Sheet, person: Person) -> None:
    blast = in_blast(Damage(1), person, fields.read_rulings(inputs), inputs[fields.EXPOSED])
    sheet.value("effective-dr", blast.dr)
    sheet.value("penetration", 0)
    sheet.value("knockback", 0)


def _show_first_part(sheet: Sheet, harm: Harm, st: int | None) -> None:
    exposure, roll = harm.exposure, harm.rolled.total
    sheet.roll(harm.rolled)
    if roll is not None and exposure.worst.damage:
        rule = rules.FALLOFF if exposure.yards else rules.DAMAGE_LINE
        how = working.damage_working(exposure, roll)
        sheet.step("Damage", harm.wounds[0].damage, rule, working=how, name="damage")
    how = f"{working.span(hit.damage for hit in harm.wounds)} against DR {pretty(exposure.dr)}"
    if not harm.settled:
        how = "needs the location"
    sheet.step("Penetration", harm.penetration, rules.DIVISOR, working=how, name="penetration")
    how = ""
    if harm.knockback != 0 and harm.settled:
        doubled = "of double the damage" if exposure.damage.double_knockback else ""
        how = "needs ST" if st is None else f"a yard per {max(1, st - 2)} {doubled}".strip()
    pushed = harm.knockback
    sheet.step("Knockback", pushed, rules.KNOCKBACK, working=how, unit="{} yd", name="knockback")


def _safe_distances(inputs: Inputs, sheet: Sheet, blasts: list[Damage], fate: Fate) -> None:
    first, own = _first_part(fate), inputs[PERSON.dr].first
    if first and fate.yards is not None:
        own = first.exposure.dr
    rows: list[tuple[str, ...]] = []
    for dr in sorted({0, 1, 2, 3, 5, 10, 20, own}):
        usually, always = safe_distance(blasts, dr, inputs[fields.MEDIUM])
        rows.append((pretty(dr), f"{pretty(usually)} yd", f"{pretty(always)} yd"))
    sheet.add(Table(("DR", "Average roll", "Any roll"), rows))
    sheet.note("From this far, nothing gets through that DR. Fragments go further.", rules.FALLOFF)


_ROLLS: list[AnyField] = [fields.LOCATION_ROLL, *fields.OWN_ROLLS, fields.FRAGMENT_ROLL]
_ROLLS += [fields.FRAGMENT_LOCATION_ROLL, *aftermath.ROLLS, fields.DIES]
_MORE: list[AnyField] = [fields.RULES, ROUND.jet, fields.PAST_HALF, BEHIND, INTERNAL]
_MORE += [fields.MEDIUM, fields.AIRBURST, *fields.WOUND_SWITCHES]

CALCULATOR = Calculator(
    name="injury",
    title="Injury",
    game=GAME,
    summary="One GURPS attack or blast against one target, with the safe distance by DR.",
    layout=[
        Group([YARDS, LOCATION], shown=Shown.FIRST),
        Group([ROUND.damage, PERSON.dr, *_ROLLS], shown=Shown.OPEN),
        Group([*fields.build_of(PERSON), *fields.hardiness_of(PERSON)], "Victim"),
        Group(list(PERSON.located_dr.values()), "DR by location"),
        Group([PERSON.dead, *PERSON.states.fields], "Condition"),
        Group(fields.IN_THE_OPEN, "At a distance"),
        Group(_MORE, "More"),
    ],
    solve=solve,
    values=["effective-dr", "penetration", "injury", "knockback", "damage", "hp-left", "location"],
    example={"damage": "4d cr ex", "roll": "18", "yards": "3", "dr": "3", "lowest-dr": "0"},
    slots=[fields.ROUND_SLOT, VICTIM],
)
