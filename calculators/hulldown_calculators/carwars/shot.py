"""One shot: the number needed, the roll, the scatter, and the damage all the way through."""

from fractions import Fraction

from hulldown.carwars import effects, path_rules, rules
from hulldown.carwars.harms import Harm, Target
from hulldown.carwars.loads import GunState
from hulldown.carwars.rulings import Rulings
from hulldown.carwars.shells import Round
from hulldown.carwars.shots import Attack, ShotOutcome, resolve_shot
from hulldown.dice import Call
from hulldown.sources import Rule
from hulldown_calculators.carwars import (
    citing,
    fields,
    firing,
    firing_fields,
    loads,
    path_fields,
    path_words,
    records,
    shell_words,
    shot_front,
    shot_needs,
    shot_targets,
    shot_verdict,
)
from hulldown_calculators.carwars.shot_fields import (
    LAYOUT,
    SLOTS,
    STREAK,
    WEAR,
    facing,
    read_shot,
    tracked_target,
)
from hulldown_calculators.carwars.table_fields import read_rulings
from hulldown_calculators.framework.blocks import Button, Buttons, Heading, Tone
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.dice import RollField
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.report import TO_THE_SCENE, Answer
from hulldown_calculators.framework.sheet import Sheet


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    gun, rulings = loads.read_gun(inputs), read_rulings(inputs)
    shot = read_shot(inputs, gun)
    target = shot_targets.read_target(inputs, shot)
    shot, others = facing(shot, target), shot_targets.read_others(inputs, target)
    dice = sheet.dice(lambda call: _roll_field(inputs, call, others))
    if loads.hindrance(inputs, gun, shot.round):
        dice = loads.Idle(dice)
    outcome = resolve_shot(shot, target, rulings, dice, wear=inputs[WEAR], others=others)
    firer = inputs[records.BUILD_NAME] or f"{shot.weapon.gun.calibre}mm"
    about = records.versus(f"{firer} {shot.round.shell.name}", target)
    _show_front(sheet, inputs, outcome, others, rulings)
    loads.show(sheet, gun, shot.round)

    sheet.part("range")
    shot_needs.show_range(sheet, shot, rulings)
    sheet.part("needs")
    attack = outcome.attack
    if attack is None:
        reach = f'the cone ends at {effects.cone_length(shot.weapon.gun)}"'
        sheet.chance("Chance to hit", Fraction(0), rules.BEEHIVE, working=reach, name="chance")
        answer = Answer(f"Out of reach: {reach}", f"out of reach; {reach}", Tone.SAFE)
    else:
        shot_needs.show_needs(sheet, shot, attack.to_hit, rulings)
        _show_result(sheet, outcome, attack, rulings)
        answer = _answer(outcome, attack)
    answer = _with_what_it_changes(answer, inputs, gun, outcome)
    return loads.hindered(inputs, gun, shot.round, answer)._replace(about=about)


def _roll_field(inputs: Inputs, call: Call, others: list[Target]) -> RollField:
    if call.purpose in firing_fields.ROLLS:
        return firing_fields.roll_field(inputs, call)
    whose = next((each.name for each in others if each.id == call.who), "")
    return path_fields.roll_field(shot_targets.fields_of(inputs, call.who), call, whose)


def _answer(outcome: ShotOutcome, attack: Attack) -> Answer:
    tone = {None: Tone.PLAIN, True: Tone.HIT, False: Tone.SAFE}[attack.hit]
    return Answer(
        verdict=shot_verdict.verdict(outcome, attack),
        headline=shot_verdict.headline(outcome, attack),
        tone=Tone.HIT if outcome.harms else tone,
        basis=_basis(outcome),
        lacks=shot_verdict.lacks(outcome),
    )


def _with_what_it_changes(
    answer: Answer, inputs: Inputs, gun: GunState, outcome: ShotOutcome
) -> Answer:
    round, streak = outcome.shot.round, min(STREAK.high, outcome.next_streak)
    in_the_scene = outcome.target.car or inputs[records.BUILD_NAME]
    target = tracked_target(inputs)
    changes = [*outcome.changes, *loads.firing(inputs, gun, round)]
    changes += gun.sustaining(outcome.shot, target, inputs[loads.TURN])
    then = {STREAK.name: str(streak) if streak > 1 and not target else ""}
    return answer._replace(
        changes=changes,
        then=then if outcome.attack or changes else {},
        pins=_pins(inputs, round, outcome.target),
        onward=TO_THE_SCENE if in_the_scene else None,
    )


def _pins(inputs: Inputs, round: Round, target: Target) -> dict[str, str]:
    """The fields come to show the shell that the load supplied, and the name in the design."""
    pins = {} if round == fields.named_round(inputs) else loads.choosing(round)
    if target.car and target.car.name and not inputs[shot_targets.NAME]:
        pins[shot_targets.NAME.name] = shot_targets.NAME.write(target.car.name)
    return pins


def _show_front(
    sheet: Sheet, inputs: Inputs, outcome: ShotOutcome, others: list[Target], rulings: Rulings
) -> None:
    shot, target = outcome.shot, outcome.target
    if outcome.attack and sheet.seen:
        sheet.front("picture")
        sheet.add(shot_front.picture(outcome, outcome.attack))
    sheet.front("state")
    shot_front.show_everyone(sheet, outcome, others)
    if target.car:
        shot_front.note_unread(sheet, inputs)
    if outcome.damage_not_given:
        shell_words.offer_figures(sheet, rulings.prices, to_fire=[shot.round.shell])
    shot_front.ask_what_is_owed(sheet, inputs, outcome)
    if target.car and shot.can_be_aimed and outcome.attack and outcome.attack.hit is None:
        shot_front.offer_spots(sheet, target, target.car)
    is_sustained = shot.situation.streak > 1 and shot.sustains
    if is_sustained and target.car is None and not tracked_target(inputs):
        sheet.add(Buttons([Button("New target: end the sustained fire", {STREAK.name: ""})]))


def _show_result(sheet: Sheet, outcome: ShotOutcome, attack: Attack, rulings: Rulings) -> None:
    gun, shell = outcome.shot.weapon.gun, outcome.shot.round.shell
    sheet.part("result", "The shot")
    firing.show_attack(sheet, attack)
    if attack.scatter and outcome.reach and outcome.has_target and shell_words.area(gun, shell):
        under = path_fields.REACHES[outcome.reach].lower()
        sheet.step("The target is under it", under, path_rules.UNDER_A_MISS)
    if damage := outcome.damage:
        if not attack.hit:
            sheet.note("It still harms whatever is in its area where it lands.", rules.INDIRECT)
        shell_words.show_damage(sheet, shell, damage, rulings, named=True)
    if outcome.harm:
        _show_harm(sheet, outcome.harm, named=True)
    if attack.hit or attack.scatter:
        if area := shell_words.area(gun, shell):
            sheet.step("It covers", area, citing.shell_rule(shell))
        shell_words.show_side_effects(sheet, gun, shell, rulings)
    for harm in outcome.harms:
        if harm is not outcome.harm:
            sheet.add(Heading(harm.target.name))
            _show_harm(sheet, harm, named=False)


def _show_harm(sheet: Sheet, harm: Harm, *, named: bool) -> None:
    """If `named`, these are the report's values."""
    if harm.sidecar_roll:
        sheet.roll(harm.sidecar_roll)
        text = "The sidecar takes a shot from its side on 5–6, and what passes the cycle on 1–2."
        sheet.note(f"{text} A heavy one takes that on 1–3.", path_rules.SMALL_VEHICLES)
    if harm.is_burst:
        sheet.roll(harm.damage.roll)
        working = f"on the {harm.target.side.words}" if harm.target.car else ""
        sheet.step("The burst does", harm.damage.points, rules.BURST, working=working)
    if harm.impact and harm.impact.before.total:
        firing.show_impact(sheet, harm.damage.blow, harm.impact, named=named)
    if harm.struck is None:
        return
    path_words.show_struck(sheet, harm.struck)
    if named and not harm.owed:
        struck = harm.struck
        armour = struck.after.armour_left(struck.paths[0].side)
        sheet.value("inside", struck.inside)
        sheet.value("metal-left", None if harm.wear_owed else armour.metal)
        sheet.value("plastic-left", armour.plastic)
        sheet.value("kill", "yes" if struck.kills else "no")
        sheet.value("handling-status", struck.status)


def _basis(outcome: ShotOutcome) -> list[Rule]:
    shot, basis = outcome.shot, []
    if shot_needs.in_the_jump(shot):
        basis.append(rules.SHORT_RANGE)
    if shot.round.tracer and shot.situation.streak > 2 and shot.sustains:
        basis.append(rules.TRACER_BONUS)
    if shot.darts and outcome.target.facing.metal:
        basis.append(rules.BEEHIVE_METAL)
    if outcome.damage or outcome.harms:
        basis += citing.damage_basis(shot.weapon.gun, shot.round.shell)
    return basis


CALCULATOR = Calculator(
    name="shot",
    title="Shot",
    game=fields.GAME,
    summary=(
        "What a Car Wars gun needs to hit, then the roll, the scatter and the damage through a "
        "vehicle."
    ),
    layout=LAYOUT,
    solve=solve,
    values=[
        "needs",
        "chance",
        "damage",
        "partial-damage",
        "inside",
        "metal-left",
        "plastic-left",
        "kill",
        "handling-status",
    ],
    example={"gun": "tank-105", "long-barrel": "yes", "range": "44", "gunner": "1"},
    slots=SLOTS,
)
