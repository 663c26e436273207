"""The end of a turn's fields: the clock, and lists of people and vehicles with their rolls."""

from enum import Enum

from hulldown.dice import Call
from hulldown.gurps.ambush_checks import AmbushRoll
from hulldown.gurps.blows import Cause
from hulldown.gurps.records import Person, Vehicle
from hulldown.gurps.spots import is_creature
from hulldown.gurps.turn_due import Recurring, due_at_turn_end
from hulldown_calculators.framework.dice import RollField
from hulldown_calculators.framework.errors import InputError
from hulldown_calculators.framework.fields import Roll, Tick, Whole
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Rows, Shown
from hulldown_calculators.framework.remembering import remembering_rows
from hulldown_calculators.framework.text import joined
from hulldown_calculators.gurps import aftermath
from hulldown_calculators.gurps.records import PEOPLE, PERSON, VEHICLE, VEHICLES

LAST_TURN = 9999
TURN = Whole("turn", "Turn", 1, LAST_TURN, blank=1).having(clock=True)
IDLE = Tick("idle", "Idle next turn").having(
    help="Doing nothing at all, it needs no roll for being at 0 HP or less.", fleeting=True
)
FIRE_ROLL = Roll("burn-roll", "Burns", dice=1)
STUN_ROLL = Roll("stun-roll", "Stun", dice=3)
SURPRISE_ROLL = Roll("surprise-roll", "Surprise", dice=3)
_OWN_ROLLS: dict[Enum, Roll] = {
    Cause.MAIN: FIRE_ROLL,
    Recurring.STUN: STUN_ROLL,
    AmbushRoll.RECOVERY: SURPRISE_ROLL,
}


@remembering_rows
def person_in(row: Inputs) -> Person:
    return PERSON.read(row, row.id, unnamed=f"Person {row.number}")


def vehicle_in(row: Inputs) -> Vehicle:
    vehicle = VEHICLE.read(row, row.id)
    if vehicle is None:
        raise row.refuse(VEHICLE.form, "Say what it is, or remove the row.")
    return vehicle._replace(name=vehicle.name or f"Vehicle {row.number}")


def roll_field(row: Inputs, call: Call, record: Person | Vehicle) -> RollField:
    field = aftermath.roll_field(call, row, record.name, creature=is_creature(record))
    return field or RollField(row, _OWN_ROLLS[call.purpose], whose=record.name)


@remembering_rows
def _summary(row: Inputs) -> str:
    """A row with a mistake in it is still listed, so that it can be opened and mended."""
    try:
        record = person_in(row) if row.row and row.row.list == PEOPLE_ROWS.name else vehicle_in(row)
    except InputError:
        return row[PERSON.name] or "Needs mending"
    rolls = joined(*[each.value for each in due_at_turn_end(record).rolls])
    return joined(record.name, rolls, "idle" if row[IDLE] else "", between=" · ")


PEOPLE_ROWS = Rows(
    name="people",
    title="People",
    noun="a person",
    fields=[
        *(PERSON.name, IDLE, PERSON.hp, PERSON.ht, PERSON.iq),
        *PERSON.condition,
        *(PERSON.combat_reflexes, *PERSON.traits.fields, PERSON.fragile, PERSON.body, PERSON.role),
        *(FIRE_ROLL, STUN_ROLL, SURPRISE_ROLL, *aftermath.ROLLS),
    ],
    summary=_summary,
    kind=PEOPLE,
    shown=Shown.OPEN,
)
VEHICLE_ROWS = Rows(
    name="vehicles",
    title="Vehicles",
    noun="a vehicle",
    fields=[
        *(VEHICLE.name, IDLE, VEHICLE.hp, VEHICLE.ht),
        *VEHICLE.condition,
        *(VEHICLE.fragile, VEHICLE.form, FIRE_ROLL, STUN_ROLL),
        *aftermath.ROLLS,
    ],
    summary=_summary,
    kind=VEHICLES,
    shown=Shown.OPEN,
)
