"""From the fields to the records of one attack, and from the engine's refusals back to fields."""

from typing import NamedTuple

from hulldown.gurps.attack import AttackOutcome, TooManyHits, resolve_attack
from hulldown.gurps.attack_blast import Nearby, explodes, in_own_blast
from hulldown.gurps.attack_shot import Fault, Forbidden, Shot, Target
from hulldown.gurps.attack_skill import NoSkill
from hulldown.gurps.cabin import TooFewAboard
from hulldown.gurps.heat import HitRulings, Impact, Warhead
from hulldown.gurps.outside import NoDodge
from hulldown.gurps.records import Person, Vehicle
from hulldown.gurps.resistance import SplitUnknown
from hulldown.gurps.situations import Present
from hulldown_calculators.framework.errors import IllegalOption
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import MOST_ROWS
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.gurps import fields
from hulldown_calculators.gurps.attack import form
from hulldown_calculators.gurps.attack.rolls import RollFields
from hulldown_calculators.gurps.heat import form as heat_form
from hulldown_calculators.gurps.records import PERSON, ROUND, VEHICLE

ATTACKER_ID, VICTIM_ID, VEHICLE_ID = "attacker", "victim", "target"


class Attack(NamedTuple):
    """All that the engine is asked. `rows` has the row of each of the crew and bystanders."""

    shot: Shot
    target: Target
    impact: Impact | None
    rulings: HitRulings
    crew: list[Present]
    bystanders: list[Nearby]
    rows: dict[str, Inputs]

    @property
    def explosive(self) -> bool:
        return self.impact is not None and explodes(self.impact, self.rulings)


def target_given(inputs: Inputs) -> bool:
    return bool(inputs[PERSON.name] or inputs[PERSON.hp]) or inputs.given(PERSON.dr)


def read_attack(inputs: Inputs) -> Attack:
    rows = {row.id: row for row in [*inputs.rows(form.CREW), *inputs.rows(form.BYSTANDERS)]}
    if len(rows) > MOST_ROWS:
        message = f"An attack takes at most {MOST_ROWS} people, inside and outside together."
        raise inputs.rows(form.BYSTANDERS)[-1].refuse(heat_form.YARDS, message)
    target = _target(inputs)
    shot, impact, crew = _shot(inputs), None, []
    if inputs[form.DAMAGE]:
        impact = fields.read_impact(inputs)._replace(face=inputs[heat_form.FACE])
    if isinstance(target.victim, Vehicle):
        crew = [heat_form.read_present(row) for row in inputs.rows(form.CREW)]
    bystanders = _bystanders(inputs, shot, crew)
    return Attack(shot, target, impact, fields.read_rulings(inputs), crew, bystanders, rows)


def _target(inputs: Inputs) -> Target:
    victim: Person | Vehicle | None = None
    if form.at_a_vehicle(inputs):
        victim = VEHICLE.read(inputs, VEHICLE_ID)
    elif target_given(inputs) or not inputs[form.GROUND]:
        victim = PERSON.read(inputs, VICTIM_ID, "Target")
    return Target(
        victim=victim,
        ground=inputs[form.GROUND],
        speed=inputs[form.SPEED],
        posture=inputs[form.POSTURE],
        shelter=inputs[form.COVER],
        cover_dr=inputs[form.COVER_DR],
        from_behind=inputs[form.BEHIND],
        defence=inputs[form.DEFENCE],
        unseen=inputs[form.UNSEEN],
        dodge=inputs[form.VEHICLE_DODGE],
        wide=inputs[form.WIDE],
        dive=inputs[fields.DIVE],
        cover_near=inputs[form.COVER_NEAR],
        dies=inputs[fields.DIES],
    )


def _shot(inputs: Inputs) -> Shot:
    return Shot(
        attacker=form.ATTACKER.read(inputs, ATTACKER_ID, "Attacker"),
        weapon=ROUND.handling.read(inputs),
        skill=inputs[form.SKILL],
        yards=inputs[form.YARDS],
        aim=inputs[form.AIM],
        braced=inputs[form.BRACED],
        shots=inputs[form.SHOTS],
        location=inputs[form.LOCATION],
        manoeuvre=inputs[form.MANOEUVRE],
        stability=inputs[form.STABILITY],
        darkness=inputs[form.DARKNESS],
        blind=inputs[form.BLIND],
        in_the_way=inputs[form.IN_THE_WAY],
        modifier=inputs[form.MODIFIER],
        weapon_name=inputs[ROUND.name],
    )


def _bystanders(inputs: Inputs, shot: Shot, crew: list[Present]) -> list[Nearby]:
    rows = inputs.rows(form.BYSTANDERS)
    people = [Nearby(heat_form.read_present(row), row[form.BEARING]) for row in rows]
    attacker = in_own_blast(
        shot,
        listed=[*crew, *[each.present for each in people]],
        named=bool(inputs[form.ATTACKER.name]),
        sheltered=inputs[form.SHELTERED],
    )
    return [*people, attacker] if attacker else people


def resolve(inputs: Inputs, sheet: Sheet, attack: Attack) -> AttackOutcome:
    try:
        return resolve_attack(
            attack.shot,
            attack.target,
            attack.impact,
            crew=attack.crew,
            bystanders=attack.bystanders,
            aim_cap=inputs[form.AIM_CAP],
            rulings=attack.rulings,
            dice=sheet.dice(_roll_fields(inputs, attack)),
        )
    except NoSkill as error:
        raise inputs.refuse(form.SKILL, str(error)) from None
    except Forbidden as error:
        if error.fault is Fault.RANGE:
            raise inputs.refuse(form.YARDS, str(error)) from None
        field = form.SHOTS if error.fault is Fault.SHOTS else form.LOCATION
        raise IllegalOption(field.name, str(error)) from None
    except TooManyHits as error:
        raise inputs.refuse(form.SHOTS, str(error)) from None
    except TooFewAboard as error:
        raise inputs.refuse(VEHICLE.aboard, str(error)) from None
    except (SplitUnknown, NoDodge) as error:
        prefixes = {id: row.prefix for id, row in attack.rows.items()}
        raise fields.at_its_field(error, prefixes | {ATTACKER_ID: form.ATTACKER.prefix}) from None


def _roll_fields(inputs: Inputs, attack: Attack) -> RollFields:
    listed = [*attack.crew, *[each.present for each in attack.bystanders]]
    everyone: dict[str, Person | Vehicle] = {person.id: person for person, _ in listed}
    if victim := attack.target.victim:
        everyone[victim.id] = victim
    return RollFields(
        inputs,
        everyone,
        attack.rows,
        attacker=ATTACKER_ID,
        warhead=Warhead.under(attack.impact, attack.rulings) if attack.impact else None,
        burst=attack.shot.shots > 1,
    )
