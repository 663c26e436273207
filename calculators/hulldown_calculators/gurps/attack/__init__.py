"""One ranged attack, whole: the roll needed, the Dodge, and what the hits or a stray round do."""

from collections.abc import Sequence

from hulldown.gurps import attack_rules as rules
from hulldown.gurps.attack import AttackOutcome
from hulldown.gurps.attack_shot import can_attack
from hulldown.gurps.attack_skill import Factor
from hulldown.gurps.conditions import OF_FLESH
from hulldown.sources import Rule
from hulldown_calculators.framework.blocks import Button, Buttons, Tone
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.fields import AnyField
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import ENEMY, PARTY, Crew, Group, Shown, Slot
from hulldown_calculators.framework.numbers import pretty
from hulldown_calculators.framework.report import TO_THE_SCENE, Answer
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import capitalised, joined
from hulldown_calculators.gurps import fields, heat, working
from hulldown_calculators.gurps.attack import aiming, choices, form, reading, rolls, verdict, wounds
from hulldown_calculators.gurps.attack.form import ATTACKER, at_a_person, at_a_vehicle, only
from hulldown_calculators.gurps.attack.reading import Attack
from hulldown_calculators.gurps.heat import form as heat_form
from hulldown_calculators.gurps.records import GAME, PEOPLE, PERSON, ROUND, VEHICLE, VEHICLES


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    attack = reading.read_attack(inputs)
    both_named = inputs[ATTACKER.name] and inputs[PERSON.name]
    if both_named and can_attack(attack.shot.attacker) and not inputs.given(form.YARDS):
        return _ask_for_the_range(inputs, sheet)
    outcome = reading.resolve(inputs, sheet, attack)
    for one in outcome.wounds.each if outcome.wounds else ():
        heat.check_dice(inputs, one)

    _show_front(inputs, sheet, attack, outcome)
    choices.show_by_location(inputs, sheet, attack)
    _show_working(inputs, sheet, attack, outcome)
    owed = len([throw for throw in sheet.throws.values() if throw.owed])
    about, headline = _about(inputs), verdict.headline(attack, outcome, owed)
    pins = heat.history_pins(inputs, outcome.wounds) if outcome.wounds else {}
    if inputs.given(form.YARDS) and inputs.given(form.LAST_YARDS):
        pins[form.LAST_YARDS.name] = ""
    return Answer(
        verdict=verdict.verdict(attack, outcome, owed),
        headline=headline if about else capitalised(headline),
        tone=verdict.tone(outcome, owed),
        about=about,
        basis=_basis(attack, outcome),
        changes=outcome.changes,
        lacks=verdict.lacks(attack, outcome),
        pins=pins,
        onward=TO_THE_SCENE,
    )


def _ask_for_the_range(inputs: Inputs, sheet: Sheet) -> Answer:
    """Between two who are named, a blank range is more likely forgotten than point-blank."""
    if (last := inputs[form.LAST_YARDS]) is not None:
        sheet.front("more")
        again = Button(f"Same range as last time: {pretty(last)} yd", {form.YARDS.name: str(last)})
        sheet.add(Buttons([again]))
    words = "give the range"
    return Answer(
        verdict=capitalised(words),
        headline=words,
        tone=Tone.OWED,
        about=_about(inputs),
        lacks=words,
    )


def _show_front(inputs: Inputs, sheet: Sheet, attack: Attack, outcome: AttackOutcome) -> None:
    total = outcome.rolled.total if outcome.rolled else None
    if outcome.wounds:
        wounds.show_picture(sheet, attack, outcome, outcome.wounds)
    elif outcome.able:
        choices.show_picture(sheet, outcome.to_hit, total)
    if outcome.able and total is None:
        choices.offer_more(inputs, sheet, attack, outcome.to_hit)
    aiming.note_critical(sheet, outcome.fired)
    wounds.show_everyone(inputs, sheet, attack, outcome.wounds)
    if outcome.wounds:
        heat.ask_for_what_is_missing(sheet, outcome.wounds)


def _show_working(inputs: Inputs, sheet: Sheet, attack: Attack, outcome: AttackOutcome) -> None:
    aiming.show_skill(sheet, attack.shot, attack.target, outcome)
    choices.show_more_aim(inputs, sheet, attack, outcome.to_hit)
    aiming.show_roll(sheet, attack.shot, outcome)
    aiming.show_dodge(sheet, outcome)
    aiming.show_scatter(sheet, attack.shot, attack.target, outcome.scatter)
    if outcome.wounds:
        wounds.show_working(inputs, sheet, attack, outcome, outcome.wounds)
    sheet.part("gm")
    if attack.explosive and outcome.landed and outcome.landed < attack.shot.shots:
        sheet.note("The rounds that missed go off too, where the GM says.", rules.LANDING)
    sheet.note(
        "Left to the GM: the critical tables (B556), malfunctions (B407), guided weapons (B412) "
        "and overpenetration (B408).",
        rules.LEFT_TO_THE_GM,
    )


def _about(inputs: Inputs) -> str:
    weapon = fields.round_called(inputs)
    target = _target_called(inputs) if reading.target_given(inputs) else ""
    who = joined(inputs[ATTACKER.name], weapon)
    return f"{who or 'Attack'} vs {target}" if target else who


def _basis(attack: Attack, outcome: AttackOutcome) -> list[Rule]:
    switches = []
    if done := outcome.wounds:
        inside = bool(done.cabin.fates) and done.warhead.explodes_inside
        switches = working.basis(
            done.warhead, inside=inside, in_blast=inside or bool(done.bystanders)
        )
    aimed = {Factor.LONGER_AIM, Factor.BRACED, Factor.SCOPE} & outcome.to_hit.modifiers.keys()
    return [*switches, rules.AIM_CAP] if aimed else switches


def _target_called(inputs: Inputs) -> str:
    if reading.target_given(inputs):
        return inputs[PERSON.name] or f"DR {PERSON.dr.write(inputs[PERSON.dr])}"
    return "The ground" if inputs[form.GROUND] else "Anyone"


def _attacker_called(inputs: Inputs) -> str:
    skill = inputs[ATTACKER.skill] if inputs[form.SKILL] is None else inputs[form.SKILL]
    return inputs[ATTACKER.name] or ("Nobody" if skill is None else f"Skill {skill}")


def _cleared(stale: Sequence[AnyField]) -> dict[str, str]:
    """What was said of the last attacker, weapon or target is not true of the next."""
    return {field.name: "" for field in stale}


_ANOTHER_TARGET = _cleared([*form.OF_THE_TARGET, form.LOCATION, form.GROUND, fields.DIVE])
_BETWEEN_THEM: list[AnyField] = [form.YARDS, form.AIM, heat_form.FACE]
_THE_RANGE = {form.YARDS.name: form.LAST_YARDS.name}
SLOTS = [
    Slot(
        id=reading.ATTACKER_ID,
        kind=PEOPLE,
        label="Attacker",
        named=ATTACKER.name,
        summary=_attacker_called,
        prefix=ATTACKER.prefix,
        side=PARTY,
        sets=_cleared([form.SKILL, form.BRACED, form.MODIFIER, *form.OF_THE_ATTACKER]),
        forgets=[*_BETWEEN_THEM, form.LOCATION, form.BEHIND, form.IN_THE_WAY, form.UNSEEN],
        recalls=_THE_RANGE,
    ),
    fields.ROUND_SLOT._replace(
        label="Weapon",
        summary=lambda inputs: fields.round_called(inputs) or "None",
        sets=_cleared([form.SHOTS, form.GROUND]),
        carried=ATTACKER.weapon.name,
        in_passing=ROUND.handling.thrown,
        forgets=[form.AIM, fields.AIRBURST],
    ),
    Slot(
        id=reading.VICTIM_ID,
        kind=PEOPLE,
        label="Target",
        named=PERSON.name,
        summary=_target_called,
        side=ENEMY,
        button="target",
        when=at_a_person,
        sets=_ANOTHER_TARGET | {form.AT.name: "person"},
        apart=[form.SKILL],
        forgets=_BETWEEN_THEM,
        recalls=_THE_RANGE,
        near=form.BYSTANDERS,
    ),
    Slot(
        id=reading.VEHICLE_ID,
        kind=VEHICLES,
        label="Target",
        named=VEHICLE.name,
        summary=_target_called,
        crew=Crew(form.CREW, berth=[heat_form.SEAT, heat_form.YARDS, heat_form.APART]),
        side=ENEMY,
        button="target",
        when=at_a_vehicle,
        sets=_ANOTHER_TARGET | {form.AT.name: "vehicle"},
        forgets=_BETWEEN_THEM,
        recalls=_THE_RANGE,
        near=form.BYSTANDERS,
    ),
]


def _once(*lists: Sequence[AnyField]) -> list[AnyField]:
    """A person and a vehicle have fields of the same name, and the first of each is kept."""
    kept: dict[str, AnyField] = {}
    for field in (field for each in lists for field in each):
        kept.setdefault(field.name, field)
    return list(kept.values())


_TARGET = _once(
    [form.AT, PERSON.dr, PERSON.split, PERSON.hp, PERSON.hp_now, PERSON.ht, PERSON.size],
    [PERSON.hardened, PERSON.fragile],
    only(at_a_person, [PERSON.dodge, *fields.build_of(PERSON), *fields.hardiness_of(PERSON)]),
    only(at_a_person, list(PERSON.located_dr.values())),
    only(at_a_vehicle, [VEHICLE.form, VEHICLE.aboard, *fields.ARMOUR, *fields.PARTS]),
)
_CONDITION = _once(
    only(form.at_a_creature, [PERSON.states.ticks[affliction] for affliction in OF_FLESH]),
    [field for field in VEHICLE.states.fields if field.name in {e.name for e in PERSON.condition}],
    only(at_a_person, [PERSON.dead, *PERSON.states.fields]),
    only(at_a_vehicle, VEHICLE.states.fields),
)
_ATTACKER: list[AnyField] = [ATTACKER.skill, ATTACKER.weapon, ATTACKER.dr, ATTACKER.size]
_ATTACKER += [*fields.build_of(ATTACKER), *fields.hardiness_of(ATTACKER)]
_ATTACKER += ATTACKER.located_dr.values()
_THE_SHOT: list[AnyField] = [*form.OF_THE_ATTACKER, form.DARKNESS, form.GROUND]
_THE_SHOT += [*form.OF_THE_TARGET, *only(at_a_person, [fields.DIVE])]
_MORE: list[AnyField] = [form.AIM_CAP, fields.RULES, fields.MEDIUM, fields.AIRBURST, fields.INSIDE]
_OPEN: list[AnyField] = [form.LOCATION, form.SKILL, form.MODIFIER, form.BRACED]
_FACE = fields.face_field().having(when=at_a_vehicle)

CALCULATOR = Calculator(
    name="attack",
    title="Attack",
    game=GAME,
    summary="One GURPS ranged attack: the roll needed, the Dodge, and each hit or the scatter.",
    layout=[
        Group([form.YARDS, form.LAST_YARDS, form.AIM, form.SHOTS, _FACE], shown=Shown.FIRST),
        Group([*_OPEN, *rolls.AT_THE_TOP, fields.DIES], shown=Shown.OPEN),
        Group(_THE_SHOT, "The shot"),
        Group([form.DAMAGE, ROUND.jet, *ROUND.handling.fields], "Weapon"),
        Group(_ATTACKER, "Attacker"),
        Group([ATTACKER.dead, *ATTACKER.states.fields], "Attacker's condition"),
        Group(_TARGET, "Target"),
        Group(_CONDITION, "Target's condition"),
        form.CREW,
        form.BYSTANDERS,
        Group([*_MORE, *fields.WOUND_SWITCHES], "More"),
    ],
    solve=solve,
    values=[
        *("effective-skill", "chance", "hits", "chance-with-more-aim"),
        *("effective-dodge", "hits-landed", "scatter", "injury", "hp-left"),
    ],
    example={"skill": "13", "acc": "4", "aim": "1", "yards": "20", "shots": "9", "rcl": "2"},
    slots=SLOTS,
)
