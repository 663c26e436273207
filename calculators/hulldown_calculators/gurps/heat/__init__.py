"""One HEAT hit or explosion, whole: the target, the people inside and the people outside."""

from collections.abc import Mapping, Sequence
from enum import Enum

from hulldown.dice import MOST_DICE, Call
from hulldown.gurps import heat_rules as rules
from hulldown.gurps.blows import Cause
from hulldown.gurps.cabin import TooFewAboard
from hulldown.gurps.fates import Check, Missing
from hulldown.gurps.heat import Inside, Warhead
from hulldown.gurps.hit import HitOutcome, resolve_hit
from hulldown.gurps.locations import Hit
from hulldown.gurps.outside import NoDodge
from hulldown.gurps.placing import Finding
from hulldown.gurps.records import Form
from hulldown.gurps.resistance import SplitUnknown
from hulldown.gurps.situations import Present
from hulldown_calculators.framework.blocks import Button, Buttons, Standings
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.dice import RollField
from hulldown_calculators.framework.fields import AnyField, Roll
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import MOST_ROWS, Crew, Group, Shown, Slot
from hulldown_calculators.framework.report import TO_THE_SCENE, Answer
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.gurps import aftermath, fields, outline, victims, working
from hulldown_calculators.gurps.heat import form, people, target, verdict
from hulldown_calculators.gurps.heat.form import BYSTANDERS, PEOPLE
from hulldown_calculators.gurps.heat.picture import grips, show_hit
from hulldown_calculators.gurps.heat.seating import seating_plan
from hulldown_calculators.gurps.records import GAME, ROUND, VEHICLE, VEHICLES

TARGET = Slot(
    id="target",
    kind=VEHICLES,
    label="Target",
    named=VEHICLE.name,
    summary=fields.target_called,
    crew=Crew(PEOPLE, berth=[form.SEAT, form.YARDS, form.APART]),
    forgets=[form.FACE, fields.PAST_HALF],
    near=form.BYSTANDERS,
)
_COMMON_ROLLS: dict[Enum, Roll] = {
    Cause.FRAGMENT: fields.FRAGMENT_ROLL,
    Cause.INSIDE: form.INSIDE_ROLL,
    Cause.OCCUPANT_HIT: form.OCCUPANT_DAMAGE,
    Cause.FOLLOW_UP: fields.FOLLOW_UP_ROLL,
    Cause.WRECK: form.WRECK_ROLL,
    Finding.LOCATION: fields.LOCATION_ROLL,
    Finding.FRAGMENT_LOCATION: fields.FRAGMENT_LOCATION_ROLL,
    Check.HOLE: form.HOLE_ROLL,
    Check.OCCUPANT_HIT: form.OCCUPANT_ROLL,
    Check.OCCUPANT_PICK: form.OCCUPANT_PICK,
}


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    rows = {row.id: row for row in [*inputs.rows(PEOPLE), *inputs.rows(BYSTANDERS)]}
    if len(rows) > MOST_ROWS:
        message = f"A hit takes at most {MOST_ROWS} people, inside and outside together."
        raise inputs.rows(BYSTANDERS)[-1].refuse(form.YARDS, message)
    crew = [form.read_present(row) for row in inputs.rows(PEOPLE)]
    bystanders = [form.read_present(row) for row in inputs.rows(BYSTANDERS)]
    outcome = _resolve(inputs, sheet, rows, crew, bystanders)
    check_dice(inputs, outcome)

    show_hit(sheet, outcome, crew, grips(inputs, outcome))
    _show_everyone(sheet, outcome, rows, [*crew, *bystanders])
    ask_for_what_is_missing(sheet, outcome)
    show_working(inputs, sheet, outcome)
    struck = outcome.target.victim if outcome.target else None
    if struck and outline.places_on(struck) and sheet.fold("outline", "Hit location"):
        sheet.add(outline.outline(struck, form.LOCATION.name, inputs[form.LOCATION]))
    if outcome.warhead.explodes_inside and inputs[VEHICLE.form] is Form.VEHICLE:
        hole = outcome.cabin.hole
        seating_plan(inputs, sheet, hole.seat if hole else inputs[form.HOLE])

    owed = len([throw for throw in sheet.throws.values() if throw.owed])
    about = fields.round_called(inputs)
    if outcome.target:
        about += f" vs {fields.target_called(inputs)}"
        about += target.part_hit(outcome.target)
    inside = bool(outcome.cabin.fates) and outcome.warhead.explodes_inside
    in_blast = inside or bool(outcome.bystanders and outcome.warhead.outside_blasts)
    return Answer(
        verdict=verdict.verdict(outcome, inputs[fields.INSIDE], owed),
        headline=verdict.headline(outcome, owed),
        tone=verdict.tone(outcome, owed),
        about=about,
        basis=working.basis(outcome.warhead, inside=inside, in_blast=in_blast),
        changes=outcome.changes,
        lacks=verdict.lacks(outcome),
        pins=history_pins(inputs, outcome),
        onward=TO_THE_SCENE,
    )


def _resolve(
    inputs: Inputs,
    sheet: Sheet,
    rows: Mapping[str, Inputs],
    crew: Sequence[Present],
    bystanders: Sequence[Present],
) -> HitOutcome:
    impact = fields.read_impact(inputs)._replace(
        face=inputs[form.FACE],
        hole=inputs[form.HOLE],
        shared_roll=inputs[form.SHARED],
    )
    rulings, vehicle = fields.read_rulings(inputs), VEHICLE.read(inputs, TARGET.id)
    warhead = Warhead.under(impact, rulings)

    def roll_field(call: Call) -> RollField:
        if row := rows.get(call.who):
            return victims.own_roll(call, row, warhead, form.called(row))
        name, creature = inputs[VEHICLE.name] or "Target", inputs[VEHICLE.form] is Form.LIVING
        if field := aftermath.roll_field(call, inputs, name, creature=creature):
            return field
        if call.purpose is Cause.MAIN:
            label = working.main_called(warhead).capitalize()
            return RollField(inputs, _main_roll(inputs, warhead), f"{label} roll")
        if call.purpose is Cause.LINKED:
            label = working.linked_called(warhead).capitalize()
            return RollField(inputs, form.BLAST_ROLL, f"{label} roll")
        return RollField(inputs, _COMMON_ROLLS[call.purpose])

    dice = sheet.dice(roll_field)
    try:
        return resolve_hit(
            impact,
            vehicle,
            hit=Hit(inputs[form.LOCATION]),
            crew=crew,
            bystanders=bystanders,
            rulings=rulings,
            dice=dice,
        )
    except (SplitUnknown, NoDodge) as error:
        raise fields.at_its_field(error, {id: row.prefix for id, row in rows.items()}) from None
    except TooFewAboard as error:
        raise inputs.refuse(VEHICLE.aboard, str(error)) from None


def _main_roll(inputs: Inputs, warhead: Warhead) -> Roll:
    """A round with one part and no jet has one roll, so either roll field may hold it."""
    only_blast = inputs.given(form.BLAST_ROLL) and not inputs.given(form.JET_ROLL)
    if only_blast and not (warhead.has_jet or warhead.linked):
        return form.BLAST_ROLL
    return form.JET_ROLL


def check_dice(inputs: Inputs, outcome: HitOutcome) -> None:
    counts = [hit.damage.count for hit in outcome.cabin.occupant_hits]
    if (blast := outcome.cabin.explosion) and inputs[fields.INSIDE] is not Inside.SHORTCUT:
        counts.append(blast.count)
    if (most := max(counts, default=0)) > MOST_DICE:
        message = f"What gets inside is {most:,} dice; a roll takes at most {MOST_DICE:,}."
        raise inputs.refuse(ROUND.damage, message)


def history_pins(inputs: Inputs, outcome: HitOutcome) -> dict[str, str]:
    """Fixes who was in a rolled occupant hit's draw, and drops a roll that could stand in later."""
    pins, cabin = {}, outcome.cabin
    rolled = any(hit.rolled and hit.rolled.total is not None for hit in cabin.occupant_hits)
    drawn = {person.id for person in cabin.draw} if rolled else set()
    for row in inputs.rows(PEOPLE):
        if row.id in drawn and not row[form.IN_DRAW]:
            pins[row.key(form.IN_DRAW)] = "yes"
        elif row[form.IN_DRAW] and not rolled:
            pins[row.key(form.IN_DRAW)] = ""
    spare = not outcome.warhead.line.linked and inputs.given(form.BLAST_ROLL)
    if spare and _main_roll(inputs, outcome.warhead) is form.JET_ROLL:
        pins[form.BLAST_ROLL.name] = ""
    return pins


def _show_everyone(
    sheet: Sheet, outcome: HitOutcome, rows: Mapping[str, Inputs], listed: Sequence[Present]
) -> None:
    fates = {fate.victim.id: fate for fate in outcome.people}
    everyone = []
    if (struck := outcome.target) and (struck.victim.hp or listed):
        everyone.append(victims.standing(struck, struck.victim.name or "Target"))
    for person, _ in listed:
        fate = fates.get(person.id)
        everyone.append(victims.standing(fate, person.name) if fate else victims.untouched(person))
    if everyone:
        sheet.front("everyone")
        sheet.add(Standings(everyone))
    marks = [victims.death_button(rows[id], fate) for id, fate in fates.items()]
    if buttons := [mark for mark in marks if mark]:
        sheet.add(Buttons(buttons, label="Failed death rolls"))


def ask_for_what_is_missing(sheet: Sheet, outcome: HitOutcome) -> None:
    if any(hit.missing is Missing.SIZE for hit in outcome.cabin.occupant_hits):
        sheet.front("size")
        sheet.note("Tap the target's SM, or type it under Target.", rules.OCCUPANT_HIT)
        sizes = [Button(f"SM +{size}", {VEHICLE.size.name: str(size)}) for size in range(2, 6)]
        sheet.add(Buttons(sizes))
    struck = outcome.target is not None and outcome.target.missing is not Missing.BLAST
    if outcome.warhead.blast_unknown and (outcome.bystanders or not struck):
        victims.ask_for_blast(sheet)


def show_working(inputs: Inputs, sheet: Sheet, outcome: HitOutcome) -> None:
    warhead, struck, cabin = outcome.warhead, outcome.target, outcome.cabin
    if struck:
        target.show_main(sheet, warhead, struck, inputs[form.FACE])
    people.show_explosion(sheet, cabin, inputs[fields.INSIDE])
    target.show_blast(sheet, warhead, struck)
    if inputs.rows(PEOPLE) and inputs[VEHICLE.form] is not Form.VEHICLE:
        sheet.note("Only a vehicle has an inside, so the people inside are left out.")
    if struck:
        target.show_total(sheet, warhead, struck)
    for hit in cabin.occupant_hits:
        people.show_occupant_hit(sheet, warhead, cabin, hit)
    sheet.part("occupants", "People inside")
    people.show_people(sheet, cabin.fates, "from the hole")
    sheet.part("bystanders", "People outside")
    people.show_people(sheet, outcome.bystanders, "away")
    people.give_blast_values(sheet, outcome.bystanders)


_TARGET: list[AnyField] = [VEHICLE.form, VEHICLE.hp, VEHICLE.hp_now, VEHICLE.ht, VEHICLE.size]
_MORE: list[AnyField] = [fields.RULES, ROUND.jet, fields.PAST_HALF, fields.MEDIUM]
_MORE += [fields.AIRBURST, form.SHARED, form.HOLE, fields.INSIDE, *fields.WOUND_SWITCHES]

CALCULATOR = Calculator(
    name="heat",
    title="HEAT hit",
    game=GAME,
    summary="One GURPS HEAT hit or explosion: the target, and the people inside and outside.",
    layout=[
        Group([form.FACE], shown=Shown.FIRST),
        Group([ROUND.damage, VEHICLE.dr, *form.ROLLS, form.MOVING], shown=Shown.OPEN),
        Group(
            [
                form.LOCATION,
                *_TARGET,
                VEHICLE.fragile,
                VEHICLE.aboard,
                *fields.ARMOUR,
                *fields.PARTS,
            ],
            "Target",
        ),
        Group(VEHICLE.states.fields, "Target's condition"),
        PEOPLE,
        BYSTANDERS,
        Group(_MORE, "More"),
    ],
    solve=solve,
    values=[
        *("penetration", "injury", "inside-dice", "inside-radius", "blast-radius"),
        *("jet-damage", "effective-dr", "hp-left", "fragment-radius", "occupant-dice"),
        "location",
    ],
    example={"damage": "5dx4(10) cr ex, linked 4d cr ex", "dr": "550", "jet-roll": "16"},
    slots=[fields.ROUND_SLOT, TARGET],
)
