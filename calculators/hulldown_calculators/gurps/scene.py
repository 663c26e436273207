"""People and vehicles in a scene, and the made-up convoy."""

from functools import partial

from hulldown.gurps.conditions import HELPLESS, Affliction, Counter
from hulldown.gurps.turn_due import Due, due_at_turn_end
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import ENEMY, PARTY
from hulldown_calculators.framework.parts import Deed, Extra, ReadyMade, ScenePart, SceneStanding
from hulldown_calculators.framework.records import Texts
from hulldown_calculators.gurps.records import (
    PEOPLE,
    PERSON,
    VEHICLE,
    VEHICLES,
    PersonFields,
    VehicleFields,
)

_DOWN = HELPLESS | {Affliction.DESTROYED}
_COUNTED = {
    Counter.SHOCK: "shock −{}",
    Counter.SHOCK_TAKEN: "shock −{} next turn",
    Counter.HIT_BONUS: "+{} to hit",
    Counter.HIT_PENALTY: "−{} to hit",
    Counter.DEFENCE_BONUS: "+{} to defend",
    Counter.DEFENCE_PENALTY: "−{} to defend",
}


def _standing(of: PersonFields | VehicleFields, fields: Texts) -> SceneStanding:
    full = of.hp.understood(fields.get(of.hp.name, ""))
    now = of.hp_now.understood(fields.get(of.hp_now.name, ""))
    left = full if now is None else now
    if PERSON.dead.name in fields:
        return SceneStanding(left, full, "HP", ["dead"], down=True)
    afflictions = [each for each, tick in of.states.ticks.items() if tick.name in fields]
    words = [each.value for each in afflictions]
    down = any(each in _DOWN for each in afflictions)
    for counter, field in of.states.numbers.items():
        if counter in _COUNTED and field.name in fields and not down:
            words.append(_COUNTED[counter].format(fields[field.name]))
    return SceneStanding(left, full, "HP", words, down=down)


def _due(of: PersonFields | VehicleFields, fields: Texts) -> Due:
    """Only what bears on a turn's end is read. A figure that makes no sense counts as blank."""
    bearing = [of.hp, *of.condition, of.role if isinstance(of, PersonFields) else of.form]
    values = {
        each.name: each.understood(fields[each.name]) for each in bearing if each.name in fields
    }
    inputs = Inputs({name: value for name, value in values.items() if value is not None}, [])
    record = of.read(inputs, "", "") if isinstance(of, PersonFields) else of.read(inputs, "")
    return due_at_turn_end(record) if record else Due([], [])


PARTS = [
    ScenePart(
        VEHICLES,
        partial(_standing, VEHICLE),
        [Deed("Shoot at it", "attack", "target"), Deed("HEAT hit", "heat", "target")],
        check=lambda inputs: VEHICLE.read(inputs, ""),
        healed="wounds",
        at_turn_end="vehicles",
        recurs=lambda fields: _due(VEHICLE, fields).anything,
        rolls=lambda fields: [each.value for each in _due(VEHICLE, fields).rolls],
    ),
    ScenePart(
        PEOPLE,
        partial(_standing, PERSON),
        [
            Deed("Attack", "attack", "attacker", {PEOPLE.name: "victim", VEHICLES.name: "target"}),
            Deed("Injure", "injury", "victim"),
        ],
        check=lambda inputs: PERSON.read(inputs, "", ""),
        healed="wounds",
        at_turn_end="people",
        recurs=lambda fields: _due(PERSON, fields).anything,
        rolls=lambda fields: [each.value for each in _due(PERSON, fields).rolls],
    ),
]

_AMBUSHERS = {
    "Ash": {"weapon": "Light rocket", "skill": "13", "tactics": "13"},
    "Birch": {"weapon": "Scoped rifle", "skill": "15", "camouflage": "14"},
    "Cedar": {"weapon": "Machine gun", "skill": "13"},
    "Dale": {"weapon": "Hand grenade", "skill": "12"},
}
CONVOY = ReadyMade(
    "Convoy",
    "Open a made-up convoy",
    [
        *[
            Extra(PEOPLE, "Soldier", PARTY, {"name": name, "role": "pc"} | fields)
            for name, fields in _AMBUSHERS.items()
        ],
        Extra(VEHICLES, "APC", ENEMY),
        Extra(VEHICLES, "Truck", ENEMY),
    ],
)
