"""Vehicles and guns in a scene, and the made-up duel."""

from hulldown.carwars import fires
from hulldown.carwars.vehicles import Lasting
from hulldown_calculators.carwars import car_words, fields, loads, starters
from hulldown_calculators.carwars.car_fields import CARS, SAVED, saved_car
from hulldown_calculators.carwars.gun_condition import AWAITED, CLOUDS, LOADED_ON, SPENT, read_due
from hulldown_calculators.carwars.records import BUILD_SLOT, BUILDS
from hulldown_calculators.framework.errors import InputError
from hulldown_calculators.framework.fields import AnyField
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.keys import read_key
from hulldown_calculators.framework.layout import ENEMY, PARTY
from hulldown_calculators.framework.parts import (
    Coming,
    Deed,
    Extra,
    ReadyMade,
    ScenePart,
    SceneStanding,
)
from hulldown_calculators.framework.records import Texts

_GUN, _TARGET, _LISTED = BUILD_SLOT.id, "car", "cars"
_MISSION = Deed("Fire mission", "fire-mission", _GUN)
_GUN_FIELDS: dict[str, AnyField] = {
    each.name: each for each in [*BUILDS.sheet, *fields.LOAD.fields, SPENT]
}


def _car_standing(texts: Texts) -> SceneStanding:
    car = saved_car(texts)
    if car is None:
        return SceneStanding(None, None, "Sheet", [], down=False)
    words = car_words.kills(car)
    if car.lasting(Lasting.BURNING):
        words.append("burning")
    elif fires.is_due(car):
        words.append("may catch fire")
    words += [
        f"{side.words} armour gone"
        for side, built in car.armour.items()
        if built.total and not car.armour_left(side).total and not car.out
    ]
    return SceneStanding(car.points_left, sum(car.points.values()), "points", words, down=car.out)


def _has_fire_due(texts: Texts) -> bool:
    car = saved_car(texts)
    return car is not None and fires.is_due(car)


def _build_inputs(texts: Texts) -> Inputs:
    """A build's fields and its load's. Any that cannot be read is taken for blank."""
    values, rows = {}, set()
    for key, text in texts.items():
        name, row = read_key(key)
        if row:
            rows.add(row)
        if name in _GUN_FIELDS and (value := _GUN_FIELDS[name].understood(text)) is not None:
            values[key] = value
    return Inputs(values, sorted(rows))


def _gun_standing(texts: Texts) -> SceneStanding:
    try:
        gun = loads.read_gun(_build_inputs(texts))
    except InputError:
        return SceneStanding(None, None, "Load", ["its build needs mending"], down=False)
    if gun.load is None or gun.left is None:
        return SceneStanding(None, None, "Load", [], down=False)
    left = gun.left.total()
    words = [] if left else ["out of shells"]
    return SceneStanding(left, sum(gun.load.values()), "shells", words, down=not left)


def _gun_agenda(texts: Texts) -> list[Coming]:
    agenda = []
    if turn := LOADED_ON.understood(texts.get(LOADED_ON.name, "")):
        agenda.append(Coming(turn, "loaded"))
    for field, deed in ((AWAITED, _MISSION), (CLOUDS, None)):
        entries = field.understood(texts.get(field.name, "")) or {}
        agenda += [Coming(due.turn, due.what, deed) for due in map(read_due, entries)]
    return sorted(agenda, key=lambda each: each.turn)


PARTS = [
    ScenePart(
        CARS,
        _car_standing,
        [
            Deed("Its sheet", "vehicle", _TARGET),
            Deed("Shoot at it", "shot", _TARGET),
            Deed("Fire rolls", "fire", _LISTED),
        ],
        check=lambda inputs: SAVED.read(inputs, ""),
        at_turn_end=_LISTED,
        ends_turn_in="fire",
        recurs=_has_fire_due,
    ),
    ScenePart(
        BUILDS,
        _gun_standing,
        [
            Deed("Shoot", "shot", _GUN, {CARS.name: _TARGET}),
            _MISSION._replace(targets={CARS.name: _LISTED}),
            Deed("Its build", "gun", _GUN),
        ],
        check=fields.read_weapon,
        agenda=_gun_agenda,
    ),
]

DUEL = ReadyMade(
    "Duel",
    "Open a made-up duel",
    [
        Extra(BUILDS, "Gun truck", PARTY),
        Extra(BUILDS, "Mortar team", PARTY),
        *[Extra(CARS, each.fields["name"], ENEMY) for each in starters.CARS[:2]],
    ],
)
