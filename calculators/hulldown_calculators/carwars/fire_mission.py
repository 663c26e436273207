"""Shells fired on given turns, and what happens on each turn after."""

from hulldown.carwars import rules
from hulldown.carwars.illegal import Illegal
from hulldown.carwars.mission_books import Books, Checked, books_of, checked_against
from hulldown.carwars.missions import MissionOutcome, Progress, resolve_mission
from hulldown.carwars.shells import Payload
from hulldown.dice import Call
from hulldown_calculators.carwars import (
    citing,
    fields,
    firing,
    loads,
    mission_buttons,
    mission_fields,
    mission_targets,
    mission_words,
    path_fields,
    records,
    shell_words,
)
from hulldown_calculators.carwars.firing_fields import roll_field
from hulldown_calculators.carwars.loads import TURN
from hulldown_calculators.carwars.mission_fields import (
    COUNTED,
    FIRED,
    SHOTS,
    fixed_figures,
)
from hulldown_calculators.carwars.table_fields import read_rulings
from hulldown_calculators.framework.blocks import Heading, Tone
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.dice import RollField
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.report import TO_THE_SCENE, Answer, Depth
from hulldown_calculators.framework.sheet import Sheet


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    rulings, gun = read_rulings(inputs), loads.read_gun(inputs)
    checked = Checked(mission_fields.read_mission(inputs, gun, rulings), [], [])
    if inputs[records.BUILD_NAME]:
        checked = checked_against(checked.mission, gun)
    mission = checked.mission
    rows = {row.id: row for row in [*inputs.rows(SHOTS), *inputs.rows(mission_targets.VEHICLES)]}
    names = {each.target.id: each.target.name for each in mission.targets}

    def source(call: Call) -> RollField:
        row = rows[call.who]
        if call.who in names:
            return path_fields.roll_field(row, call, whose=names[call.who])
        return roll_field(row, call, whose=f"{row[fields.SHELL].name} of turn {row[FIRED]}")

    try:
        outcome = resolve_mission(mission, rulings, sheet.dice(source))
    except Illegal as illegal:
        raise mission_fields.refusal(rows[illegal.who], illegal) from None
    books = books_of(outcome, gun if inputs[records.BUILD_NAME] else None)

    striking = [each for each in outcome.flights if each.attack and not outcome.is_past(each)]
    unknown = [each.flight.shot.round.shell for each in striking if each.damage_not_given]
    if sheet.seen:
        _show_picture(sheet, outcome)
    sheet.front("fire")
    shell_words.offer_figures(sheet, rulings.prices, to_fire=unknown)
    if len(striking) > 1:
        for progress in striking:
            words = mission_words.result(progress, mission.now)
            sheet.note(f"{words[0].upper()}{words[1:]}.")
    mission_targets.show_state(sheet, inputs, outcome)
    mission_buttons.offer_shots(sheet, inputs, outcome, rulings)
    mission_buttons.offer_time(sheet, inputs, outcome, books)
    mission_buttons.offer_strays(sheet, inputs, checked, gun)
    _show_working(sheet, rows, outcome, striking)

    shots = [each.flight.shot for each in striking]
    basis = [rule for s in shots for rule in citing.damage_basis(s.weapon.gun, s.round.shell)]
    answer = Answer(
        verdict=mission_words.verdict(outcome),
        headline=mission_words.headline(outcome),
        tone=Tone.HIT if outcome.landing and outcome.landing.harms else Tone.PLAIN,
        about=records.gun_called(inputs),
        basis=list(dict.fromkeys(basis)),
        pins=_pins(inputs, rows, outcome),
        awaits=min(
            (each.flight.strikes for each in outcome.flights if not outcome.is_past(each)),
            default=None,
        ),
    )
    return _what_next(answer, inputs, outcome, books)


def _what_next(answer: Answer, inputs: Inputs, outcome: MissionOutcome, books: Books) -> Answer:
    """Whatever has happened is applied first, since others may have yet to act on this turn."""
    now, landing = outcome.mission.now, outcome.landing
    if landing and not landing.complete:
        return answer._replace(going_on="Apply", lacks="roll for the shell that has landed")
    if not books.open:
        then = {TURN.name: str(min(TURN.high, (now or 0) + 1))}
        return answer._replace(going_on="Next turn" if now else "Turn 1", then=then)
    then = {f"{id}.{COUNTED.name}": COUNTED.write(True) for id in books.counted}
    flights = {each.flight.shot.id: each.flight for each in outcome.flights}
    for id, turn in books.settled.items():
        texts = mission_fields.settled_figures(flights[id], turn)
        then |= {f"{id}.{name}": text for name, text in texts.items()}
    if landing:
        then |= mission_targets.cleared(inputs)
    return answer._replace(going_on="Apply", then=then, changes=books.changes, onward=TO_THE_SCENE)


def _pins(inputs: Inputs, rows: dict[str, Inputs], outcome: MissionOutcome) -> dict[str, str]:
    """Whichever figures of the shots that are fired their rows do not hold yet."""
    pins = {}
    for progress in outcome.fired:
        row = rows[progress.flight.shot.id]
        for name, text in fixed_figures(inputs, progress.flight, progress.rulings).items():
            if row.prefix + name not in row.values:
                pins[row.prefix + name] = text
    return pins


def _show_picture(sheet: Sheet, outcome: MissionOutcome) -> None:
    struck = mission_targets.picture(outcome.landing) if outcome.landing else None
    if outcome.flights or outcome.mission.now:
        sheet.front("picture")
        sheet.add(struck or mission_words.picture(outcome))


def _show_working(
    sheet: Sheet, rows: dict[str, Inputs], outcome: MissionOutcome, striking: list[Progress]
) -> None:
    _show_turn(sheet, outcome)
    sheet.part("landing", "Landing")
    for progress in striking:
        _show_landing(sheet, rows[progress.flight.shot.id], progress)
        for landing in outcome.landings:
            if landing.id == progress.flight.shot.id:
                mission_targets.show_working(sheet, landing)
    if outcome.landing:
        mission_targets.set_values(sheet, outcome.landing)
    if outcome.flights:
        sheet.part("timeline", "Turn by turn")
        sheet.add(mission_words.timeline(outcome))
    if earlier := [each for each in outcome.flights if outcome.is_past(each)]:
        sheet.part("earlier", "Earlier landings", Depth.FOLDED)
        for progress in earlier:
            _show_landing(sheet, rows[progress.flight.shot.id], progress)


def _show_turn(sheet: Sheet, outcome: MissionOutcome) -> None:
    now, left = outcome.mission.now, outcome.left
    sheet.part("now", f"Turn {now}" if now else "")
    for event in outcome.happening:
        words = mission_words.event_words(event)
        sheet.note(f"{words[0].upper()}{words[1:]}.", mission_words.event_rule(event))
    if left is not None:
        sheet.step(
            "Left after these shots",
            left.total(),
            rules.STORAGE,
            working=", ".join(f"{count} {round}" for round, count in left.items() if count),
            unit="{} shells",
            name="shells-left",
        )


def _show_landing(sheet: Sheet, row: Inputs, progress: Progress) -> None:
    flight, attack, to_hit = progress.flight, progress.attack, progress.to_hit
    gun, round = flight.shot.weapon.gun, flight.shot.round
    sheet.add(Heading(str(round), f"fired on turn {flight.fired}, lands on {flight.lands}"))
    sheet.step(
        "Needs",
        to_hit.needs,
        rules.INDIRECT,
        working=firing.modifiers_in_a_line(to_hit),
        unit="{}+",
        name=f"{row.prefix}needs",
    )
    if to_hit.ignored:
        sheet.note(firing.ignored_words(to_hit), rules.GUIDED)
    if attack:
        firing.show_attack(sheet, attack)
    if progress.damage:
        shell_words.show_damage(sheet, round.shell, progress.damage, progress.rulings)
    if attack and attack.hit is not None and round.shell.payload is not Payload.FAE:
        shell_words.show_side_effects(sheet, gun, round.shell, progress.rulings)


CALCULATOR = Calculator(
    name="fire-mission",
    title="Fire mission",
    game=fields.GAME,
    summary="Car Wars artillery, turn by turn: reloading, landings, laser locks, fuses and smoke.",
    layout=mission_fields.LAYOUT,
    solve=solve,
    values=["shells-left"],
    example={"gun": "mortar-120", "flight": "4", "shots.1.turn": "1", "shots.1.shell": "fae"},
    slots=[records.BUILD_SLOT],
    lasting=[SHOTS, mission_targets.VEHICLES],
)
