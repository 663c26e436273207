"""Exact odds for up to four rounds against one target."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from hulldown.gurps import heat_odds as odds
from hulldown.gurps import heat_rules as rules
from hulldown.gurps.blows import Cause, armour_of
from hulldown.gurps.records import Face
from hulldown.gurps.resistance import SplitUnknown
from hulldown_calculators.framework.blocks import Figure, Tone
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.fields import AnyField
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Group, Shown
from hulldown_calculators.framework.numbers import percent, plural, pretty, tenths
from hulldown_calculators.framework.plots import bars, histogram
from hulldown_calculators.framework.report import Answer
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import capitalised, joined, shortened
from hulldown_calculators.gurps import fields, working
from hulldown_calculators.gurps.heat_odds import comparisons, form
from hulldown_calculators.gurps.heat_odds.question import Question, Rival
from hulldown_calculators.gurps.records import GAME, ROUND, VEHICLE


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    try:
        return _answer(Question(inputs), sheet)
    except SplitUnknown as error:
        raise fields.at_its_field(error, {form.CREWMAN.id: form.CREW.prefix}) from None


def _answer(question: Question, sheet: Sheet) -> Answer:
    inputs, warhead = question.inputs, question.warhead
    chance, zero = question.penetrates(warhead), question.zero_hp(warhead)
    faces = comparisons.faces_that_differ(question)
    by_face = {face: question.penetrates(warhead, face) for face in faces}
    rounds = [Rival(fields.round_called(inputs), warhead), *question.rivals]

    _show_front(sheet, question, by_face, rounds)
    _show_odds(sheet, question, chance, zero)
    _show_spread(sheet, question)
    if sheet.fold("against-dr", "Chance against DR"):
        comparisons.show_against_dr(sheet, question, chance)
    if sheet.fold("editions", "The three editions"):
        comparisons.show_editions(sheet, question)

    where = f" on the {question.face.value}" if faces else ""
    penetrates = f"penetrates {percent(chance)} of the time" if chance else "never penetrates"
    wrecks = ""
    if zero is not None:
        wrecks = f"{percent(zero)} to reach 0 HP within {plural(question.hits, 'hit')}{where}"
    about, others = f"{rounds[0].name} vs {fields.target_called(inputs)}", ""
    headline = verdict = joined(penetrates, wrecks, between="; ")
    if faces:
        headline = comparisons.by_face_in_words(by_face)
        verdict = joined(f"chance to penetrate: {headline}", wrecks, between="; ")
    if question.rivals:
        others = f"to penetrate{where}, {_rounds_in_words(question, question.rivals)}"
        about = f"{plural(len(rounds), 'round')} vs {fields.target_called(inputs)}"
        headline = f"to penetrate{where}, {_rounds_in_words(question, rounds)}"
    inside = question.crewman is not None
    return Answer(
        verdict=capitalised(joined(verdict, others, between="; ")),
        headline=headline,
        tone=Tone.HIT if chance or zero or any(by_face.values()) else Tone.SAFE,
        about=about,
        basis=working.basis(warhead, inside=inside, in_blast=inside and warhead.explodes_inside),
    )


def _rounds_in_words(question: Question, rounds: Sequence[Rival]) -> str:
    return ", ".join(
        f"{shortened(name, 16)} {percent(question.penetrates(warhead))}" for name, warhead in rounds
    )


def _show_front(
    sheet: Sheet, question: Question, by_face: Mapping[Face, Fraction], rounds: Sequence[Rival]
) -> None:
    sheet.front("picture")
    if question.rivals:
        chances = [(name, question.penetrates(warhead)) for name, warhead in rounds]
        where = f" the {question.face.value}" if by_face else ""
        sheet.add(bars(chances, f"The chance to penetrate{where}"))
        if by_face or question.target.hp is not None:
            sheet.front("rounds")
            sheet.add(comparisons.rounds_table(question, rounds, list(by_face)))
    elif by_face:
        chances = [(face.value.capitalize(), chance) for face, chance in by_face.items()]
        sheet.add(bars(chances, "The chance to penetrate"))
    else:
        sheet.add(_histogram(question))


def _histogram(question: Question) -> Figure:
    main = question.blows(question.warhead)[Cause.MAIN]
    damage = odds.arriving(main.damage, halved=main.halved)
    caption = (
        f"Damage runs from {pretty(damage.least)} to {pretty(damage.most)}. "
        f"The bright bars, above {pretty(main.dr)}, get through."
    )
    return histogram(damage, "damage", caption, lambda points: points > main.dr)


def _show_odds(sheet: Sheet, question: Question, chance: Fraction, zero: Fraction | None) -> None:
    sheet.part("odds")
    warhead, blows = question.warhead, question.blows(question.warhead)
    main, rule = blows[Cause.MAIN], rules.JET if warhead.has_jet else rules.NO_JET
    working.show_main_dr(sheet, warhead, question.target, question.face)
    if main.damage.count:
        needed, unit = main.roll_needed, f"{{}}+ on {main.damage.count}d"
        never = "" if needed else "none will do"
        sheet.step("Roll needed", needed, rule, unit=unit, name="roll-needed", shown=never)
    sheet.chance("Penetrates", chance, rule, name="penetrate")

    parts = " and ".join(working.cause_called(cause, warhead) for cause in blows)
    if warhead.follow_up:
        parts += " and follow-up"
    label, how = (
        f"0 HP within {plural(question.hits, 'hit')}",
        "needs HP" if zero is None else parts,
    )
    sheet.chance(label, zero, rules.REPEATED_HITS, working=how, name="zero-hp")
    if question.inputs[form.CREW.hp]:
        place = f"one hit, {plural(question.inputs[form.CREW_YARDS], 'yard')} from the hole"
        how, down = question.crewman_lacks(warhead) or place, question.crewman_down(warhead)
        rule = rules.INSIDE if warhead.explodes_inside else rules.OCCUPANT_HIT
        sheet.chance("Crewman to 0 HP", down, rule, working=how, name="crew-zero-hp")
    working.note_set_aside(sheet, warhead)
    working.note_unresolved(sheet, warhead)


def _show_spread(sheet: Sheet, question: Question) -> None:
    sheet.part("spread", "What gets through")
    main = question.blows(question.warhead)[Cause.MAIN]
    damage, through = odds.arriving(main.damage, halved=main.halved), odds.penetrations(main)
    mean = through.mean
    sheet.step("Least", through.least, rules.JET, name="least")
    sheet.step("Mean", mean, rules.JET, name="mean", shown=tenths(mean))
    sheet.step("Most", through.most, rules.JET, name="most")
    armour = armour_of(question.target, question.face, main.damage.type)
    for label, points, name in (
        ("Stopped half the time by", damage.median, "dr-half"),
        ("Always stopped by", damage.most, "dr-always"),
    ):
        [dr] = question.warhead.stopping_drs(armour, [points])
        how, shown = f"stops {pretty(points)}", "no DR" if dr is None else ""
        sheet.step(label, dr, rules.DIVISOR, working=how, unit="DR {}", name=name, shown=shown)


_TARGET: list[AnyField] = [VEHICLE.form, VEHICLE.hp_now, VEHICLE.size, VEHICLE.aboard]
_MORE: list[AnyField] = [fields.RULES, ROUND.jet, fields.PAST_HALF, form.BYSTANDER_YARDS]

CALCULATOR = Calculator(
    name="heat-odds",
    title="HEAT odds",
    game=GAME,
    summary="Exact chances that a HEAT round penetrates, wrecks its target or drops a crewman.",
    layout=[
        Group([form.FACE], shown=Shown.FIRST),
        Group([ROUND.damage, VEHICLE.dr, VEHICLE.hp, form.HITS], shown=Shown.OPEN),
        form.RIVALS,
        Group([*_TARGET, *fields.ARMOUR], "Target"),
        Group([form.CREW.dr, *fields.build_of(form.CREW), form.CREW_YARDS], "Crewman"),
        Group(list(form.CREW.located_dr.values()), "Crewman's DR by location"),
        Group([*_MORE, fields.INSIDE, *fields.WOUND_SWITCHES], "More"),
    ],
    solve=solve,
    values=[
        *("penetrate", "zero-hp", "crew-zero-hp", "effective-dr", "roll-needed"),
        *("least", "mean", "most", "dr-half", "dr-always"),
    ],
    example={"damage": "6dx3(10) cr ex, linked 7dx2 cr ex", "dr": "165", "hp": "176", "hits": "4"},
    slots=[fields.ROUND_SLOT, form.TARGET, form.CREWMAN],
)
