"""A sniper's nest: building it, botching it, and being searched for."""

from hulldown.dice import Call
from hulldown.gurps import ambush_rules as rules
from hulldown.gurps.ambush_rules import AmbushRulings, BotchedNest
from hulldown.gurps.ambush_steps import FAILED, Site
from hulldown.gurps.nest import Concealment, Hide, NestOutcome, resolve_nest
from hulldown_calculators.framework.blocks import Tone, Value
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.dice import RollField
from hulldown_calculators.framework.fields import Switch
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import PARTY, Group, Shown
from hulldown_calculators.framework.numbers import percent, plural, signed
from hulldown_calculators.framework.report import Answer, Onward
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import capitalised, joined
from hulldown_calculators.gurps.ambushes import steps
from hulldown_calculators.gurps.ambushes.leaders import SCALE, LeaderFields, about
from hulldown_calculators.gurps.ambushes.nest_picture import nest_picture
from hulldown_calculators.gurps.ambushes.search import (
    GEAR,
    SEARCH_ROLL,
    SEARCHERS,
    SHADOWS,
    YARDS,
    finding,
    read_searcher,
    searcher_called,
    show_search,
)
from hulldown_calculators.gurps.ambushes.summary import (
    PLAYERS,
    STILL_ROLLING,
    names_to_pin,
    players_view,
    show_summary,
)
from hulldown_calculators.gurps.records import GAME, PERSON

SNIPER = LeaderFields("leader", "Sniper", side=PARTY, nest=True)
STEP = steps.step_field("leader", "site", "setup", "search", "summary")
BOTCHED = Switch(rules.BOTCHED_NEST, BotchedNest)
_READINGS = {
    BotchedNest.EXAMPLE: "The article's example",
    BotchedNest.PRINTED: "The formula as printed",
}


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    rows = {row.id: row for row in inputs.rows(SEARCHERS)}
    searchers = {id: read_searcher(row) for id, row in rows.items()}

    def roll_field(call: Call) -> RollField:
        if call.who == SNIPER.id:
            return SNIPER.roll_field(inputs, call)
        return RollField(rows[call.who], SEARCH_ROLL, whose=searchers[call.who].person.name)

    outcome = resolve_nest(
        SNIPER.read(inputs),
        list(searchers.values()),
        concealment=Concealment(shadows=inputs[SHADOWS], gear=inputs[GEAR]),
        scale=inputs[SCALE],
        rulings=AmbushRulings(botched_nest=inputs[BOTCHED], further_rolls=inputs[steps.FURTHER]),
        dice=sheet.dice(roll_field),
    )
    if outcome.unplaced:
        row = rows[outcome.unplaced[0].person.id]
        raise row.refuse(YARDS, "Give the distance, for the range penalty.")
    for name, value in _values(outcome).items():
        sheet.value(name, value)
    if inputs[PLAYERS]:
        return players_view(sheet, inputs, _aloud(outcome.hide), about(outcome.sniper, "nest"))
    _show(sheet, inputs, outcome)
    unnamed = [row for row in rows.values() if not row[PERSON.name]]
    names = {row.key(PERSON.name): searcher_called(row) for row in unnamed}
    return _answer(outcome)._replace(pins=names_to_pin(inputs[STEP], names))


def _values(outcome: NestOutcome) -> dict[str, Value]:
    margin = outcome.sniper.margin
    values = steps.odds_values(outcome.odds) | steps.target_values(outcome.sniper)
    values["margin"] = None if margin == FAILED else margin
    values["spot-bonus"] = outcome.spot_bonus
    values["spotted-by"] = outcome.spotted_by
    for search in outcome.searches:
        values[f"{search.searcher.person.id}.target"] = search.target
        values[f"{search.searcher.person.id}.chance"] = search.chance
    return values


def _show(sheet: Sheet, inputs: Inputs, outcome: NestOutcome) -> None:
    steps.show_odds(sheet, outcome.odds, prize="nest", measure="Margin")
    sheet.stage("site", "Site")
    steps.show_site(sheet, outcome.sniper)
    steps.draw_site(sheet, outcome.sniper)
    if outcome.sniper.setup_roll:
        sheet.stage("setup", "Set-up")
        steps.show_setup(sheet, outcome.sniper)
    else:
        sheet.part("result")
    if outcome.sniper.margin == FAILED:
        sheet.step("Margin", None, rules.MARGINS, name="margin", shown="no nest")
    elif outcome.sniper.margin is not None:
        sheet.step("Margin", outcome.sniper.margin, rules.NEST, name="margin")
    if outcome.spot_bonus is not None:
        _show_bonus(sheet, outcome, outcome.spot_bonus)
    steps.draw_setup(sheet, outcome.sniper)
    if outcome.hide is None:
        return
    carried = steps.carried_lines(outcome.carried, "the sniper")
    for line in carried:
        sheet.note(line, rules.FURTHER_ROLLS)
    yards_keys = {row.id: row.key(YARDS) for row in inputs.rows(SEARCHERS)}
    picture = nest_picture(outcome.hide, outcome.searches, yards_keys)
    show_search(sheet, inputs, outcome, outcome.hide, picture)
    if not outcome.owed:
        secrets = [f"{capitalised(_built(outcome, outcome.hide))}.", *carried]
        secrets += [f"{each.searcher.person.name} {finding(each)}." for each in outcome.searches]
        show_summary(sheet, inputs, picture, secrets=secrets, aloud=_aloud(outcome.hide))


def _is_botched(outcome: NestOutcome) -> bool:
    return outcome.sniper.site is Site.DISASTER


def _show_bonus(sheet: Sheet, outcome: NestOutcome, bonus: int) -> None:
    margin = outcome.sniper.margin
    if not _is_botched(outcome):
        working = "no critical failure"
    elif margin is None:
        working = ""
    elif margin == FAILED:
        working = "step 2 failed"
    else:
        working = f"10 {'+' if outcome.reading is BotchedNest.PRINTED else '−'} {margin} ÷ 3"
    sheet.step(
        "To spot the sniper",
        bonus,
        rules.BOTCHED_NEST if _is_botched(outcome) else rules.NEST,
        working=working,
        unit="+{}" if bonus >= 0 else "{}",
        name="spot-bonus",
    )
    for reading, other in outcome.spot_bonuses.items():
        if other is not None and other != bonus:
            sheet.note(f"{_READINGS[reading]} gives {signed(other)}.", rules.BOTCHED_NEST)


def _aloud(hide: Hide | None) -> list[str]:
    """The margin would give the site's modifier away, and so would waiting for a search."""
    if hide is None:
        return [STILL_ROLLING]
    if hide.margin == FAILED:
        return ["No nest: the set-up failed."]
    return [
        "The nest is ready.",
        "Shoot by the Sniping rule (After the End 2, p. 45), in the shadows.",
    ]


def _built(outcome: NestOutcome, hide: Hide) -> str:
    built = "no nest: the set-up failed"
    if hide.margin != FAILED:
        built = f"a nest, made by {hide.margin}"
    if _is_botched(outcome):
        built += f"; a botched site gives others {signed(hide.spot_bonus)} to spot it"
    return built


def _searched(outcome: NestOutcome) -> str:
    if outcome.owed:
        return f"{plural(len(outcome.owed), 'roll')} owed"
    if outcome.spotted_by is None:
        return ""
    if outcome.spotted_by == 0:
        return "not spotted"
    return f"spotted by {outcome.spotted_by} of {len(outcome.searches)}"


def _headline(outcome: NestOutcome, hide: Hide) -> str:
    built = "no nest" if hide.margin == FAILED else f"built by a margin of {hide.margin}"
    botched = f"botched site, {signed(hide.spot_bonus)} to spot it" if _is_botched(outcome) else ""
    if outcome.spotted_by:
        return joined(_searched(outcome), botched or built, between="; ")
    searched = _searched(outcome)
    if outcome.owed and len(outcome.searches) == 1:
        searched = f"{percent(outcome.searches[0].chance)} to be spotted"
    return joined(botched, built, searched, between="; ")


def _tone(outcome: NestOutcome, hide: Hide) -> Tone:
    if outcome.spotted_by is not None:
        return Tone.HIT if outcome.spotted_by else Tone.SAFE
    return Tone.HIT if _is_botched(outcome) or hide.margin == FAILED else Tone.SAFE


def _answer(outcome: NestOutcome) -> Answer:
    hide = outcome.hide
    if hide is None:
        verdict = headline = steps.waiting(outcome.sniper, outcome.odds, "nest")
    else:
        verdict = joined(_built(outcome, hide), _searched(outcome), between="; ")
        headline = _headline(outcome, hide)
    basis = [rules.BOTCHED_NEST] if _is_botched(outcome) else []
    return Answer(
        verdict=capitalised(verdict),
        headline=headline,
        tone=Tone.PLAIN if hide is None else _tone(outcome, hide),
        about=about(outcome.sniper, "nest"),
        basis=[*basis, rules.FURTHER_ROLLS] if outcome.carried else basis,
        changes=outcome.changes,
        onward=_to_the_shot(outcome),
    )


def _to_the_shot(outcome: NestOutcome) -> Onward:
    """At the first searcher who has not found him, if there is one."""
    picks, figures = {SNIPER.id: "attacker"}, {}
    searches = sorted(outcome.searches, key=lambda search: bool(search.found))
    if searches:
        picks[searches[0].searcher.person.id] = "victim"
        figures["yards"] = searches[0].yards
    return Onward("Take the shot", "calculators/attack/", picks, figures)


CALCULATOR = Calculator(
    name="sniper",
    title="Sniper nest",
    game=GAME,
    summary="A GURPS sniper's nest, step by step: the site, the set-up and who spots it.",
    layout=[
        Group([SCALE, *SNIPER.levels], stage="leader", shown=Shown.OPEN),
        Group([*SNIPER.rolls, STEP, PLAYERS], stage="leader"),
        Group(SNIPER.modifiers, "Modifiers", stage="leader"),
        Group(SNIPER.rest, "The rest of the sniper", stage="leader"),
        Group([BOTCHED, steps.FURTHER], "Rulings", stage="setup"),
        SEARCHERS,
        Group([SHADOWS, GEAR], "What hides the sniper", stage="search", shown=Shown.OPEN),
    ],
    solve=solve,
    values=[
        *("site-target", "setup-target", "spot-bonus", "margin", "success", "disaster"),
        "spotted-by",
    ],
    example={"iq": "11", "per": "13", "camouflage": "14", "site-roll": "18", "setup-roll": "11"},
    slots=[SNIPER.slot],
)
