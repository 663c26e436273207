"""An ambush, from picking the spot to the first round."""

from hulldown.gurps import ambush_rules as rules
from hulldown.gurps.ambush import AmbushOutcome, Ending, KillBox, resolve_ambush
from hulldown.gurps.ambush_checks import AVERAGE_IQ
from hulldown.gurps.ambush_rules import AmbushRulings
from hulldown.gurps.ambush_steps import FAILED, Preparation
from hulldown_calculators.framework.blocks import Button, Buttons, Tone, Value
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Group, Shown
from hulldown_calculators.framework.numbers import plural
from hulldown_calculators.framework.report import TO_THE_SCENE, Answer, Depth
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import capitalised, joined
from hulldown_calculators.gurps.ambushes import steps
from hulldown_calculators.gurps.ambushes.kill_box import (
    kill_box_lines,
    kill_box_values,
    refuse_overspending,
    show_spending,
    show_victims,
)
from hulldown_calculators.gurps.ambushes.kill_box_picture import kill_box_picture
from hulldown_calculators.gurps.ambushes.leaders import SCALE, about
from hulldown_calculators.gurps.ambushes.meeting import meeting_news, show_meeting
from hulldown_calculators.gurps.ambushes.sides import (
    AMBUSHERS,
    ENEMY,
    LEADERS_PERCEPTION,
    LEADERS_RECOVERY,
    PARTY,
    SURPRISE,
    VICTIMS,
    SideFields,
    name_in,
    read_sides,
    roll_field,
)
from hulldown_calculators.gurps.ambushes.summary import (
    PLAYERS,
    STILL_ROLLING,
    names_to_pin,
    players_view,
    show_summary,
)
from hulldown_calculators.gurps.records import GAME, PERSON

STEP = steps.step_field(
    *("leader", "site", "setup", "spend", "victims"),
    *("enemy", "enemy-spend", "enemy-victims", "summary"),
)

_ENDINGS = {
    Ending.NEEDS_ENEMY: "the ambush turns round: give the enemy's leader",
    Ending.KILL_BOX: "a kill box",
    Ending.NO_KILL_BOX: "the ambush is laid, but there is no kill box",
    Ending.ENEMY_KILL_BOX: "the ambush turns round: the enemy has a kill box",
    Ending.NO_ENEMY_KILL_BOX: "the ambush turns round, but the enemy has no kill box",
    Ending.MEETING: "both leaders botch it, and the two sides simply meet",
}
_OTHER_SIDE = {
    Ending.NO_KILL_BOX: "Nobody is surprised. List the other side, and Apply puts it in the scene.",
    Ending.ENEMY_KILL_BOX: "List the enemy's people. They get the bonuses that he buys.",
    Ending.NO_ENEMY_KILL_BOX: "List the enemy's people, and Apply puts them in the scene.",
}
_TONES = {
    Ending.NEEDS_ENEMY: Tone.OWED,
    Ending.KILL_BOX: Tone.SAFE,
    Ending.ENEMY_KILL_BOX: Tone.HIT,
}


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    rows = {row.id: row for row in [*inputs.rows(AMBUSHERS), *inputs.rows(VICTIMS)]}
    party, enemy = read_sides(inputs)
    outcome = resolve_ambush(
        party,
        enemy,
        scale=inputs[SCALE],
        rulings=AmbushRulings(surprise=inputs[SURPRISE], further_rolls=inputs[steps.FURTHER]),
        dice=sheet.dice(lambda call: roll_field(inputs, rows, call)),
    )
    for name, value in _values(outcome).items():
        sheet.value(name, value)
    if outcome.kill_box:
        refuse_overspending(sheet, inputs, _ambushers(outcome), outcome.kill_box)
    if inputs[PLAYERS]:
        return players_view(sheet, inputs, _aloud(outcome), about(outcome.party, "ambush"))
    _show(sheet, inputs, outcome)
    names = {row.key(PERSON.name): name_in(row) for row in rows.values() if not row[PERSON.name]}
    if inputs.rows(AMBUSHERS) and not party.leader.person.name:
        names[PERSON.name.name] = PARTY.leader.label
    return _answer(outcome)._replace(pins=names_to_pin(inputs[STEP], names))


def _ambushers(outcome: AmbushOutcome) -> SideFields:
    return ENEMY if outcome.turned else PARTY


def _values(outcome: AmbushOutcome) -> dict[str, Value]:
    values = steps.odds_values(outcome.odds) | steps.target_values(outcome.party)
    values["points"] = outcome.party.points
    if outcome.enemy:
        values |= steps.target_values(outcome.enemy, ENEMY.prefix)
        if not outcome.enemy.owed:
            values["enemy-points"] = outcome.enemy.points
    if outcome.meeting:
        values["initiative"] = outcome.meeting.party.total
        values["enemy-initiative"] = outcome.meeting.enemy.total
    if outcome.kill_box:
        values |= kill_box_values(outcome.kill_box, _ambushers(outcome).prefix)
    return values


def _show(sheet: Sheet, inputs: Inputs, outcome: AmbushOutcome) -> None:
    steps.show_odds(sheet, outcome.odds, prize="kill box", measure="Points")
    sheet.stage("site", "Site")
    steps.show_site(sheet, outcome.party)
    if outcome.turned:
        working = "it gets no step 2"
        sheet.step("The party's points", 0, rules.BOTH_BOTCH, working=working, name="points")
    steps.draw_site(sheet, outcome.party)
    if outcome.turned:
        _show_enemy(sheet, outcome.enemy)
    elif outcome.party.setup_roll:
        sheet.stage("setup", "Set-up")
        steps.show_setup(sheet, outcome.party)
        _show_points(sheet, outcome.party, label="Points", name="points")
        steps.draw_setup(sheet, outcome.party)

    carried = steps.carried_lines(outcome.carried, "the ambushers")
    for line in carried:
        sheet.note(line, rules.FURTHER_ROLLS)

    if outcome.meeting:
        show_meeting(sheet, outcome.meeting)
    elif outcome.ending in _OTHER_SIDE:
        sheet.stage("victims", "Troops" if outcome.turned else "Other side", Depth.FRONT)
        sheet.note(_OTHER_SIDE[outcome.ending])

    picture = kill_box_picture(outcome, _ambushers(outcome).leader.setup_roll.name)
    if outcome.kill_box:
        show_spending(sheet, inputs, _ambushers(outcome), outcome.kill_box)
        show_victims(sheet, inputs, _ambushers(outcome), outcome.kill_box, picture)
    if outcome.finished:
        secrets = [*_story(outcome), *carried] if outcome.turned else carried
        show_summary(sheet, inputs, picture, secrets=secrets, aloud=_aloud(outcome))


def _show_enemy(sheet: Sheet, enemy: Preparation | None) -> None:
    sheet.stage("enemy", "Enemy", Depth.FRONT)
    sheet.note("The enemy's leader now takes both steps, at −1.", rules.TURNED)
    if enemy is None:
        sheet.note("Pick him, or give his IQ and skills below. His rolls come after that.")
        average = {ENEMY.leader.person.iq.name: str(AVERAGE_IQ)}
        sheet.add(Buttons([Button(f"He has IQ {AVERAGE_IQ} and no skills", average)]))
        return
    if enemy.leader.person.iq is None:
        sheet.note(f"His IQ is not given, so it counts as {AVERAGE_IQ}.")
    sheet.part("enemy-site", "His site")
    steps.show_site(sheet, enemy, ENEMY.prefix)
    if enemy.setup_roll:
        sheet.part("enemy-setup", "His set-up")
        steps.show_setup(sheet, enemy, ENEMY.prefix)
    _show_points(sheet, enemy, label="Enemy's points", name="enemy-points")
    if enemy.site is None or enemy.setup_roll is None:
        steps.draw_site(sheet, enemy, ENEMY.prefix)
    else:
        steps.draw_setup(sheet, enemy, ENEMY.prefix)


def _show_points(sheet: Sheet, work: Preparation, *, label: str, name: str) -> None:
    if work.owed or work.margin is None:
        return
    working = "no kill box" if work.margin == FAILED else f"a kill box, made by {work.margin}"
    rule = rules.SETUP if work.points else rules.MARGINS
    sheet.step(label, work.points, rule, working=working, name=name)


def _news(outcome: AmbushOutcome) -> str:
    if outcome.ending is Ending.UNKNOWN:
        if outcome.enemy:
            return steps.next_roll(outcome.enemy, "the enemy's")
        return steps.waiting(outcome.party, outcome.odds, "kill box")
    if outcome.kill_box:
        return f"{_ENDINGS[outcome.ending]}, with {plural(outcome.kill_box.points, 'point')}"
    if outcome.meeting:
        return f"{_ENDINGS[outcome.ending]}; {meeting_news(outcome.meeting)}"
    return _ENDINGS[outcome.ending]


def _story(outcome: AmbushOutcome) -> list[str]:
    lines = [f"{capitalised(_news(outcome))}."]
    if outcome.kill_box:
        lines += kill_box_lines(outcome.kill_box)
    return lines


def _aloud(outcome: AmbushOutcome) -> list[str]:
    """To the party, an ambush that has turned round looks like one with no kill box."""
    if not outcome.finished:
        return [STILL_ROLLING]
    if outcome.turned:
        return [f"{capitalised(_ENDINGS[Ending.NO_KILL_BOX])}."]
    return _story(outcome)


def _surprised(kill_box: KillBox) -> str:
    if kill_box.surprised is None:
        return ""
    return f"{kill_box.surprised} of {len(kill_box.living)} surprised"


def _answer(outcome: AmbushOutcome) -> Answer:
    verdict = headline = _news(outcome)
    kill_box, basis = outcome.kill_box, []
    if kill_box:
        if kill_box.cost and kill_box.points_left:
            verdict += f", {kill_box.points_left} unspent"
        if outcome.turned:
            headline = f"in the enemy's kill box, with {plural(kill_box.points, 'point')} to him"
        owed = f"{plural(len(outcome.owed), 'roll')} owed" if outcome.owed else ""
        verdict = joined(verdict, _surprised(kill_box), owed, between="; ")
        headline = joined(headline, _surprised(kill_box) or owed, between="; ")
        if any(reaction.surprised for reaction in kill_box.reactions):
            basis.append(rules.SURPRISE)
    elif outcome.ending is Ending.NO_KILL_BOX:
        headline = "no kill box"
    elif outcome.meeting:
        headline = f"the sides simply meet; {meeting_news(outcome.meeting)}"
    return Answer(
        verdict=capitalised(verdict),
        headline=headline,
        tone=_TONES.get(outcome.ending, Tone.PLAIN),
        about=about(outcome.party, "ambush"),
        basis=[*basis, rules.FURTHER_ROLLS] if outcome.carried else basis,
        changes=outcome.changes,
        lacks="Give the enemy's leader first." if outcome.ending is Ending.NEEDS_ENEMY else "",
        onward=TO_THE_SCENE,
    )


CALCULATOR = Calculator(
    name="ambush",
    title="Ambush",
    game=GAME,
    summary=(
        "A GURPS ambush, step by step: the site, the kill box, the points and who is surprised."
    ),
    layout=[
        AMBUSHERS,
        Group([SCALE, *PARTY.leader.levels], "The leader", stage="leader", shown=Shown.OPEN),
        Group([*PARTY.leader.rolls, STEP, PLAYERS], stage="leader"),
        Group(PARTY.leader.modifiers, "Modifiers", stage="leader"),
        Group(PARTY.leader.rest, "The rest of the leader", stage="leader"),
        Group([steps.FURTHER], "Ruling", stage="setup"),
        Group([*ENEMY.leader.levels, *ENEMY.leader.rolls], stage="enemy", shown=Shown.OPEN),
        Group(ENEMY.leader.modifiers, "His modifiers", stage="enemy"),
        Group(ENEMY.leader.rest, "The rest of him", stage="enemy"),
        Group([*PARTY.purchases.values(), *ENEMY.purchases.values()], stage="spend"),
        VICTIMS,
        Group([PARTY.initiative_roll, ENEMY.initiative_roll], stage="victims"),
        Group([LEADERS_PERCEPTION, LEADERS_RECOVERY], stage="enemy-victims"),
        Group([SURPRISE, PARTY.freeze_roll, ENEMY.freeze_roll], stage="victims"),
    ],
    solve=solve,
    values=[
        *("site-target", "setup-target", "points", "success", "disaster", "points-left"),
        *("surprised", "enemy-site-target", "enemy-setup-target", "enemy-points"),
        *("enemy-points-left", "enemy-surprised", "initiative", "enemy-initiative"),
    ],
    example={"iq": "11", "per": "13", "tactics": "13", "site-roll": "13", "setup-roll": "7"},
    slots=[PARTY.leader.slot, ENEMY.leader.slot],
)
