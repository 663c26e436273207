"""The odds of getting through some armour, and what does it soonest."""

from fractions import Fraction

from hulldown.carwars import breach, path_rules, ranking, rules
from hulldown.carwars.breach import Odds
from hulldown.carwars.harms import Target
from hulldown.carwars.kills import Kills
from hulldown.carwars.ranking import Entry
from hulldown.carwars.shells import BEEHIVE
from hulldown.sources import Rule
from hulldown_calculators.carwars import (
    breach_ranks,
    citing,
    fields,
    firing,
    records,
    shell_pictures,
    shell_words,
    shot_targets,
    table_fields,
)
from hulldown_calculators.carwars.breach_question import (
    AUTOLOADERS,
    FACE,
    NEEDS,
    OTHER,
    SHOTS,
    SURE,
    TURNS,
    Question,
    about,
    read_entries,
    read_question,
)
from hulldown_calculators.carwars.car_picture import car_picture
from hulldown_calculators.framework.blocks import Figure, Standings, Table, Tone
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Group, Shown
from hulldown_calculators.framework.numbers import percent, plural, pretty, tenths
from hulldown_calculators.framework.plots import box, line, text
from hulldown_calculators.framework.remembering import remembering_last
from hulldown_calculators.framework.report import Answer
from hulldown_calculators.framework.sheet import Sheet

_kills_on = remembering_last(Kills)
"""A vehicle's kills are slow to work out, and most edits leave the vehicle as it is."""


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    question = read_question(inputs)
    own, car = _own_entry(inputs, question), question.car
    odds = _odds(inputs, question, own) if own else None
    kills = _kills_on(car, question.side) if car and not car.out else None
    kill = kills.by_entry(own) if kills and own else None
    entries = read_entries(inputs, question)
    ranked = ranking.rank(entries, question.armour, inputs[TURNS], on_armour=question.on_armour)
    killers = kills.ranked(entries) if kills else []

    sheet.front("picture")
    sheet.add(_front_picture(question, odds))
    sheet.front("suggested")
    shell_words.offer_figures(sheet, question.rulings.prices, to_fire=[question.shell])
    sheet.front("best")
    if kills:
        breach_ranks.show_best_killer(sheet, killers)
    breach_ranks.show_best(sheet, question, ranked)
    bare = Target(records.TARGET_SLOT.id, question.name, question.armour)
    if car is None and (standings := firing.armour_standings(bare)):
        sheet.front("state")
        sheet.add(Standings(standings))
    if own and odds:
        _show_odds(sheet, question, own, odds, kill)
    if sheet.fold("ranking", "Ranking"):
        breach_ranks.show_ranking(sheet, question, ranked, inputs[TURNS])
    if kills and sheet.fold("killers", "One-shot kills"):
        breach_ranks.show_killers(sheet, question, killers)
    return _answer(question, odds, kill)._replace(about=about(inputs, question))


def _own_entry(inputs: Inputs, question: Question) -> Entry | None:
    """The chosen gun and shell, or None if the shell's damage is not given."""
    entry = ranking.entry_of(question.weapon, question.shell, question.situation, question.rulings)
    if entry and question.situation and inputs[NEEDS] is not None:
        return entry._replace(needs=inputs[NEEDS])
    return entry


def _odds(inputs: Inputs, question: Question, own: Entry) -> Odds:
    shots = inputs[SHOTS]
    if (most := breach.most_shots(own.blow, question.armour, shots)) < shots:
        message = f"With this much plastic under metal, exact odds go up to {most} shots."
        raise inputs.refuse(SHOTS, message)
    return breach.odds(own.blow, question.armour, own.to_hit, shots, on_armour=question.on_armour)


def _answer(question: Question, odds: Odds | None, kill: Fraction | None) -> Answer:
    if odds is None:
        verdict = f"The damage of {question.shell.name} is not given"
        return Answer(verdict, headline="its damage is not given")
    chance = odds.by_shots[-1]
    verdict = f"{percent(chance)} to get through within {plural(len(odds.by_shots), 'shot')}"
    if kill is not None:
        verdict = f"{percent(kill)} that one hit kills; {verdict}"
    elif question.car:
        verdict = f"Out already; {verdict}"
    is_likely = (chance if kill is None else kill) >= ranking.EVEN
    tone = Tone.HIT if is_likely else Tone.PLAIN
    return Answer(verdict, headline=verdict.lower(), tone=tone, basis=_basis(question))


def _basis(question: Question) -> list[Rule]:
    if question.shell.does_a_third:
        return [rules.THIRDS]
    return [rules.BEEHIVE_METAL] if question.shell == BEEHIVE and question.armour.metal else []


def _show_odds(
    sheet: Sheet, question: Question, own: Entry, odds: Odds, kill: Fraction | None
) -> None:
    blow, shots = own.blow, len(odds.by_shots)
    sheet.part("odds")
    sheet.step("Damage", str(blow), citing.damage_rule(own.shell, question.rulings.prices))
    if question.armour.metal and blow.wears:
        wear, working = blow.mean_wear, f"a point for each {firing.wearing_faces(blow)}, on average"
        sheet.step("Wear a hit", wear, rules.WEAR, working=working, shown=tenths(wear))
    elif question.armour.metal and blow.dice:
        sheet.note("Beehive does not wear metal.", rules.BEEHIVE_METAL)
    needing = "" if own.needs is None else f"needing {pretty(own.needs)}"
    sheet.chance("Each shot hits", own.to_hit, rules.TO_HIT, working=needing, name="hit")
    if question.on_armour < 1:
        rule, working = path_rules.SMALL_VEHICLES, "11 or 12 on 2d strikes only the wheel"
        sheet.chance("A hit meets the armour", question.on_armour, rule, working=working)
    sheet.chance("The first hit gets through", odds.first_hit, rules.BREACH, name="first-hit")
    if kill is not None:
        working = "the driver or the plant is out"
        sheet.chance("The first hit kills", kill, rules.ONE_HIT_KILL, working=working, name="kill")
    within = f"Through within {plural(shots, 'shot')}"
    sheet.chance(within, odds.by_shots[-1], rules.BREACH, name="breach")
    if not odds.exact:
        sheet.note("The exact fraction is too long to work out. This is right to nine places.")
    if shots > 1:
        rows: list[tuple[str, ...]] = [
            (str(shot), str(ranking.turn_of(own.weapon, shot)), percent(chance))
            for shot, chance in enumerate(odds.by_shots, 1)
        ]
        sheet.add(Table(("Shots", "Turn", "Through"), rows))


def _front_picture(question: Question, odds: Odds | None) -> Figure:
    if question.car:
        return car_picture(
            question.car, tap=lambda side: {FACE.name: side.value}, chosen=question.side
        )
    if odds is None:
        gun, rulings = question.weapon.gun, question.rulings
        return shell_pictures.he_for_scale(gun, question.shell, rulings, question.armour)
    return _picture(odds)


def _picture(odds: Odds) -> Figure:
    """A column for each number of shots."""
    width, base = min(70, 280 / len(odds.by_shots)), 72
    shapes = [line(36, base, 316, base), line(36, 16, 316, 16, "grid"), text(32, 20, "100%", "end")]
    shapes.append(text(32, base + 13, "shots", "end"))
    for shots, chance in enumerate(odds.by_shots, 1):
        x, height = 36 + (shots - 0.5) * width, 56 * float(chance)
        shapes.append(box(x - 0.4 * width, base - height, 0.8 * width, height, "hot"))
        if width > 20 or shots % 2 == 0:
            shapes.append(text(x, base + 13, shots))
        if width == 70:
            shapes.append(text(x, base - height - 4, percent(chance)))
    return Figure("The chance of being through the armour, shot by shot.", 88, shapes)


CALCULATOR = Calculator(
    name="breach",
    title="Breach odds",
    game=fields.GAME,
    summary="The odds that a Car Wars gun gets through or kills, and which gun does it soonest.",
    layout=[
        Group([SHOTS, FACE], shown=Shown.FIRST),
        Group(
            [fields.GUN, fields.SHELL, shot_targets.METAL, shot_targets.PLASTIC], shown=Shown.OPEN
        ),
        Group(shot_targets.CAR.fields, "A vehicle's design"),
        Group([NEEDS, OTHER, SURE], "To hit"),
        Group([TURNS, fields.AUTOLOADER, AUTOLOADERS], "What is ranked"),
        Group(
            [
                *table_fields.DAMAGE_FIELDS,
                *table_fields.HARMFUL_PRICE_FIELDS,
                table_fields.THIRDS,
                table_fields.BEEHIVE_METAL,
            ],
            "More",
        ),
    ],
    solve=solve,
    values=[
        *("breach", "first-hit", "hit", "kill"),
        *("winner", "winner-turn", "winner-chance", "cheapest", "cheapest-cost"),
        *("killer", "killer-chance"),
    ],
    example={"gun": "tank-105", "metal": "55", "shots": "3"},
    slots=[records.GUN_SLOT, *shot_targets.SLOTS],
)
