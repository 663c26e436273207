"""The Shot calculator's target, a sheet or bare armour, and whoever else is under the shell."""

from copy import copy

from hulldown.carwars import paths
from hulldown.carwars.areas import Reach
from hulldown.carwars.harms import Target
from hulldown.carwars.modifiers import Spot
from hulldown.carwars.path_pairs import can_be_joined
from hulldown.carwars.shells import HESH, Payload
from hulldown.carwars.targeting import Shot
from hulldown.carwars.vehicles import Car, Corner, Side
from hulldown_calculators.carwars import (
    armour_field,
    fields,
    firing_fields,
    path_fields,
    records,
    wear,
)
from hulldown_calculators.carwars.car_fields import CARS, CarFields, DesignText, called
from hulldown_calculators.carwars.path_fields import BURST_ROLL, FACE
from hulldown_calculators.framework.errors import IllegalOption
from hulldown_calculators.framework.fields import Choice, Name, Option, Tick, Whole, enum_options
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import ENEMY, Rows, Shown, Slot


class _TargetDesign(DesignText):
    def amends(self, old: str, new: str) -> bool:
        """Here a first design is a new target too, since it takes the place of bare armour."""
        return bool(old.strip()) and super().amends(old, new)


NAME = Name(records.TARGET_NAME.name, records.TARGET_NAME.label)
CAR = CarFields(named=NAME)
CAR.design = _TargetDesign(CAR.design.name, "Target's design", CAR.design.longest).having(
    placeholder=CAR.design.placeholder, starts_event=True
)
NAME.follows = [CAR.design]


def is_bare(inputs: Inputs) -> bool:
    return not CAR.given(inputs)


METAL, PLASTIC = (
    copy(layer).having(placeholder=layer.placeholder, when=is_bare, follows=[CAR.design])
    for layer in (armour_field.METAL, armour_field.PLASTIC)
)
SIZE = copy(firing_fields.SIZE).having(when=is_bare, follows=[CAR.design])
TARGET_FACE = copy(FACE).having(when=CAR.given)
SPOT = firing_fields.modifier_choice("spot", "Aimed at", Spot)
_CORNERS: list[Option[Corner | None]] = [Option("", "The nearest", None)]
_CORNERS += [Option(each.value.replace(" ", "-"), each.value.capitalize(), each) for each in Corner]
TIRE = Choice("tire", "Which tire", _CORNERS).having(
    when=lambda inputs: CAR.given(inputs) and inputs[SPOT] is Spot.TIRE
)
SPALL = Whole("spall", "Spall inside", 0, 1000, blank=0).having(
    help="The referee sets it.",
    when=lambda inputs: CAR.given(inputs) and inputs[fields.SHELL] == HESH,
)
UNDER = path_fields.reach_choice("under", "The target is under it", "As it lands").having(
    inline=True, fleeting=True, follows=[firing_fields.HIT_ROLL, fields.SHELL]
)
PARTLY = Tick("partly", "Only partly inside").having(
    when=lambda inputs: inputs[fields.SHELL].payload is Payload.ICM, fleeting=True
)
BURST_WEAR = wear.count_field(
    "burst-wear", "Burst dice that wear metal", follows=[fields.GUN, fields.SHELL, BURST_ROLL]
)
PATH_ROLL = copy(path_fields.PATH_ROLL).having(follows=[FACE, SPOT, TIRE])

SLOTS = [
    Slot(
        id="car",
        kind=CARS,
        label="Target",
        named=NAME,
        summary=CAR.summary,
        identity=[CAR.design],
        side=ENEMY,
        button="target",
        when=CAR.given,
    ),
    records.TARGET_SLOT._replace(named=NAME, identity=[CAR.design], button="target", when=is_bare),
]
CAR_SLOT = SLOTS[0]

_OTHER = CarFields()
_TOWARD = path_fields.face_choice("Face toward the blast", "Front")
_OTHER_UNDER = Choice("under", "Under it", enum_options(path_fields.REACHES), buttons=True)
_JOINED = Tick("joined", "The target's sidecar, cab or carrier")
OTHERS = Rows(
    name="others",
    title="Others under the shell",
    noun="a vehicle",
    fields=[
        _OTHER.name,
        _OTHER_UNDER,
        _TOWARD,
        _JOINED,
        *_OTHER.fields,
        path_fields.PATH_ROLL,
        BURST_ROLL,
        BURST_WEAR,
    ],
    summary=_OTHER.summary,
    kind=CARS,
    shown=Shown.OPEN,
    side=ENEMY,
)


def read_car(inputs: Inputs) -> Car | None:
    """The target's sheet, if it has one. Then no armour may be typed as well."""
    car = CAR.read(inputs, CAR_SLOT.id)
    if car and armour_field.read_armour(inputs).total:
        layer = METAL if inputs[METAL] else PLASTIC
        raise inputs.refuse(layer, "A design has its own armour. Clear this or the design.")
    return car


def _reach(inputs: Inputs, shot: Shot) -> Reach | None:
    """How much of the target the table says is under the shell, in either of two fields."""
    is_ticked = inputs[PARTLY] and shot.round.shell.payload is Payload.ICM
    return inputs[UNDER] or (Reach.PARTLY if is_ticked else None)


def read_target(inputs: Inputs, shot: Shot) -> Target:
    car = read_car(inputs)
    if car is None:
        target = records.read_target(inputs)
        return target._replace(reach=_reach(inputs, shot), burst_wear=inputs[BURST_WEAR])
    side = inputs[FACE] or shot.usual_face
    _check_aim(inputs, car)
    return Target(
        id=car.id,
        name=called(car),
        car=car,
        side=car.faces(side)[0],
        spot=inputs[SPOT],
        tire=inputs[TIRE],
        reach=_reach(inputs, shot),
        spall=inputs[SPALL],
        burst_wear=inputs[BURST_WEAR],
    )


def _check_aim(inputs: Inputs, car: Car) -> None:
    spot, tire = inputs[SPOT], inputs[TIRE]
    if spot is not Spot.NONE and spot not in paths.spots(car):
        raise IllegalOption(SPOT.name, f"This vehicle has no {spot.modifier.label.lower()}.")
    if tire and tire not in car.corners:
        raise IllegalOption(TIRE.name, f"This vehicle has no {tire.value} tire.")


def read_others(inputs: Inputs, target: Target) -> list[Target]:
    """A row that has no design yet is left out."""
    others = []
    for row in inputs.rows(OTHERS):
        car = _OTHER.read(row, row.id)
        if car is None:
            continue
        if row[_JOINED] and not (target.car and can_be_joined(target.car, car)):
            reason = "Only a cycle's sidecar, a cab's carrier or a carrier's cab is joined to it."
            raise IllegalOption(row.key(_JOINED), reason)
        others.append(
            Target(
                id=row.id,
                name=called(car),
                car=car,
                side=row[_TOWARD] or Side.FRONT,
                reach=row[_OTHER_UNDER],
                burst_wear=row[BURST_WEAR],
                joined=row[_JOINED],
            )
        )
    return others


def fields_of(inputs: Inputs, who: str) -> Inputs:
    """A bystander's own row, or else the fields at the top."""
    return next((row for row in inputs.rows(OTHERS) if row.id == who), inputs)
