"""The end of a turn, for everyone at once."""

from hulldown.gurps import ambush_rules
from hulldown.gurps import turn_rules as rules
from hulldown.gurps.ambush_checks import Attempt
from hulldown.gurps.conditions import Counter
from hulldown.gurps.records import Person, Vehicle
from hulldown.gurps.turn import TurnEnd, resolve_turn
from hulldown.gurps.turn_due import Passing, Recurring, has_held_on
from hulldown.sources import Rule
from hulldown_calculators.framework.blocks import Heading, Note, Standings
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Group
from hulldown_calculators.framework.report import TO_THE_SCENE, Answer
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import capitalised
from hulldown_calculators.gurps import aftermath
from hulldown_calculators.gurps.records import GAME
from hulldown_calculators.gurps.turn import form, news
from hulldown_calculators.gurps.turn.form import IDLE, LAST_TURN, PEOPLE_ROWS, TURN, VEHICLE_ROWS
from hulldown_calculators.gurps.turn.news import News

_PASSING = {
    Passing.SHOCK: Note("This turn's shock applies next, and older shock wears off.", rules.SHOCK),
    Passing.WOUNDS: Note("From the next turn's end, it rolls to keep going.", rules.ORDER),
    Passing.FIRST_ROUND: Note("The ambush's bonuses and penalties end.", ambush_rules.SPENDING),
    Passing.UNAWARE: Note("The first volley is over.", ambush_rules.FIRST_VOLLEY),
    Passing.FREEZE: Note("A second of surprise passes, with no roll.", ambush_rules.RECOVERY),
}


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    people = [form.person_in(row) for row in inputs.rows(PEOPLE_ROWS)]
    vehicles = [form.vehicle_in(row) for row in inputs.rows(VEHICLE_ROWS)]
    rows = {row.id: row for row in [*inputs.rows(PEOPLE_ROWS), *inputs.rows(VEHICLE_ROWS)]}
    records: dict[str, Person | Vehicle] = {each.id: each for each in people}
    records |= {each.id: each for each in vehicles}
    outcome = resolve_turn(
        people,
        vehicles,
        idle={id for id, row in rows.items() if row[IDLE]},
        dice=sheet.dice(lambda call: form.roll_field(rows[call.who], call, records[call.who])),
    )

    sheet.front("everyone")
    if outcome.ends:
        in_the_news = [end for end in outcome.ends if news.news_of(end)]
        sheet.add(Standings([news.standing(end) for end in in_the_news or outcome.ends]))
    else:
        sheet.note("Nobody is listed, so Apply only moves the clock on.")
    sheet.part("rolls")
    for end in outcome.ends:
        _show(sheet, end, idle=rows[end.record.id][IDLE])
    turn, counts = inputs[TURN], news.tally(outcome)
    next_turn = min(turn + 1, LAST_TURN)
    sheet.step("Next turn", next_turn, rules.ORDER, name="next-turn")
    if not outcome.owed:
        sheet.value("dead", counts[News.DEAD])
        sheet.value("out", counts[News.OUT])
        sheet.value("recovered", sum(1 for end in outcome.ends if news.has_recovered(end)))

    verdict = news.verdict(outcome)
    return Answer(
        verdict=capitalised(verdict),
        headline=verdict,
        tone=news.tone(outcome),
        about=f"End of turn {turn}",
        changes=outcome.changes,
        then={TURN.name: str(next_turn)},
        onward=TO_THE_SCENE,
    )


def _show(sheet: Sheet, end: TurnEnd, *, idle: bool) -> None:
    record, fate = end.record, end.fate
    if not end.due.anything:
        return
    sheet.add(Heading(record.name))
    for harm in fate.harms:
        sheet.roll(harm.rolled)
        working = f"{harm.rolled.total or '1d'} − 1, and at least 1"
        name = f"{record.id}.injury"
        sheet.step("Fire", harm.injury, rules.FIRE, working=working, unit="{} injury", name=name)
    aftermath.show(sheet, fate)
    if idle and not end.trials and {Recurring.CONSCIOUSNESS, Recurring.STOPPING} & {*end.due.rolls}:
        sheet.note("Idle, so there is no roll for being at 0 HP or less.", rules.IDLE)
    if has_held_on(record) and not end.trials:
        sheet.note("This turn's roll for being at 0 HP or less came with the wound.", rules.ORDER)
    _show_recovery(sheet, "Stun", end.stun, rules.STUN)
    _show_recovery(sheet, "Surprise", end.surprise, ambush_rules.RECOVERY)
    if end.surprise and isinstance(record, Person) and record.counted(Counter.TOTAL_SURPRISE):
        sheet.note("Under total surprise, this turn was lost either way.", ambush_rules.LOST_TURN)
    for passing in end.due.passing:
        sheet.add(_PASSING[passing])
    if end.shock:
        sheet.value(f"{record.id}.shock", -end.shock)
    if end.shock and not (fate.aftermath and fate.aftermath.shock):
        sheet.step("Shock", -end.shock, rules.SHOCK, working="on DX and IQ, next turn")


def _show_recovery(sheet: Sheet, label: str, check: Attempt | None, rule: Rule) -> None:
    if check is None:
        return
    sheet.roll(check.rolled)
    total, target = check.rolled.total, check.rolled.call.against
    if check.success is not None:
        working = f"{target} cannot be made" if total is None else f"{total} against {target}"
        sheet.step(label, "ends" if check.success else "goes on", rule, working=working)


CALCULATOR = Calculator(
    name="turn",
    title="End of turn",
    game=GAME,
    summary="The GURPS rolls that recur each turn: stun, surprise, consciousness and fire.",
    layout=[PEOPLE_ROWS, VEHICLE_ROWS, Group([TURN])],
    solve=solve,
    values=["next-turn", "dead", "out", "recovered"],
    example={"people.1.ht": "11", "people.1.stunned": "yes", "people.1.stun-roll": "9"},
)
