"""The Beehive calculator's two lists: vehicles with sheets, and bare targets."""

from fractions import Fraction

from hulldown.carwars.cones import Placed
from hulldown.carwars.harms import Target
from hulldown.carwars.modifiers import Condition
from hulldown.carwars.path_sizes import seen_from
from hulldown.carwars.vehicles import Side
from hulldown_calculators.carwars import fields, firing_fields, path_fields, records
from hulldown_calculators.carwars.armour_field import METAL, PLASTIC, read_armour
from hulldown_calculators.carwars.car_fields import CARS, CarFields
from hulldown_calculators.carwars.firing_fields import CONDITIONS, RANGE
from hulldown_calculators.framework.fields import Measure, Tick
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import ENEMY, Rows, Shown
from hulldown_calculators.framework.numbers import pretty
from hulldown_calculators.framework.text import joined

OFFSET = Measure(
    "offset", "Off the centre line", -1000, 1000, blank=Fraction(0), step=fields.QUARTER
).having(help="Inches, to its nearest point.")
FRIEND = Tick("friendly", "On your side")


def called(row: Inputs) -> str:
    return row[records.NAME] or f"Target {row.number}"


def place(row: Inputs) -> str:
    inches = row[RANGE]
    return "" if inches is None else f'at {pretty(inches)}", {pretty(abs(row[OFFSET]))}" off'


def _new_target(inputs: Inputs, model: Inputs | None) -> dict[str, str]:
    return {} if model else {RANGE.name: RANGE.write(inputs[RANGE] or Fraction(10))}


TARGETS = Rows(
    name="targets",
    title="Other targets",
    noun="a target",
    fields=[
        records.NAME,
        RANGE,
        OFFSET,
        firing_fields.SIZE,
        firing_fields.SMOKE,
        CONDITIONS[Condition.RUBBLE],
        METAL,
        PLASTIC,
        FRIEND,
        firing_fields.HIT_ROLL,
        firing_fields.DAMAGE_ROLL,
    ],
    summary=lambda row: joined(called(row), place(row), between=" "),
    start=_new_target,
    kind=records.ARMOUR,
    shown=Shown.OPEN,
)


def _read_bare(row: Inputs) -> Placed:
    target = Target(row.id, called(row), read_armour(row))
    sight = firing_fields.read_sight(row)
    return Placed(target, sight, off_centre=row[OFFSET], friendly=row[FRIEND])


_CAR = CarFields()
_FACE = path_fields.face_choice("Face toward the gun", "Front")
VEHICLES = Rows(
    name="cars",
    title="Vehicles",
    noun="a vehicle",
    fields=[
        _CAR.name,
        RANGE,
        OFFSET,
        _FACE,
        firing_fields.SMOKE,
        CONDITIONS[Condition.RUBBLE],
        FRIEND,
        *_CAR.fields,
        firing_fields.HIT_ROLL,
        firing_fields.DAMAGE_ROLL,
        path_fields.PATH_ROLL,
    ],
    summary=lambda row: joined(_CAR.summary(row), place(row), between=" "),
    start=_new_target,
    kind=CARS,
    shown=Shown.OPEN,
    side=ENEMY,
    friendly=FRIEND,
)


def _read_vehicle(row: Inputs) -> Placed | None:
    car = _CAR.read(row, row.id)
    if car is None:
        return None
    side = car.faces(row[_FACE] or Side.FRONT)[0]
    target = Target(row.id, _CAR.summary(row), car=car, side=side)
    sight = seen_from(firing_fields.read_sight(row), car, side)
    return Placed(target, sight, off_centre=row[OFFSET], friendly=row[FRIEND])


def read_placed(inputs: Inputs) -> list[Placed]:
    """The vehicles, and then the rest. A vehicle's row that has no design yet is left out."""
    vehicles = [placed for row in inputs.rows(VEHICLES) if (placed := _read_vehicle(row))]
    return vehicles + [_read_bare(row) for row in inputs.rows(TARGETS)]
