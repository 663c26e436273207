"""Which things a hit meets, in order, on each kind of vehicle (Car Wars Classic pp. 26, 29)."""

from fractions import Fraction

from hulldown.carwars.path_walk import PathRoll, Walk
from hulldown.carwars.vehicles import ENDS, Body, Car, Component, Corner, Item, Room, Side
from hulldown.dice import sum_of

LONE_WHEEL_FROM = 11
"""On 2d, a hit on an end with one wheel strikes only that wheel."""
GUARD_UP_TO, CYCLE_GUARD_UP_TO, HUB_UP_TO = 4, 5, 4
"""On 1d, what is in front of a tire takes the hit first."""

CYCLE_TABLE = {
    Item.CREW: range(2, 6),
    Item.PLANT: range(6, 8),
    Item.WEAPON: range(8, 11),
    Item.TIRE: range(11, 13),
}
UNARMED_CYCLE_TABLE = {Item.CREW: range(1, 11), Item.PLANT: range(11, 22), Item.TIRE: range(22, 25)}
"""The 24 ways that 2d can miss the weapons: one roll for any number of rerolls."""
UNARMED_WAYS = 24

_LONE_WHEELS = {
    Body.CYCLE: {Side.FRONT: Corner.FRONT, Side.BACK: Corner.BACK},
    Body.TRIKE: {Side.FRONT: Corner.FRONT},
    Body.REVERSED_TRIKE: {Side.BACK: Corner.BACK},
}


def weapons_on(car: Car, side: Side) -> list[Component]:
    """The top's include the turret's. With ten faces, a weapon with no half named is in front."""
    weapons = car.all_of(Item.WEAPON)
    return [each for each in weapons if each.side and car.faces(each.side)[0] is side]


def turret_faces(car: Car) -> list[Side]:
    """The top, or those halves of it, that carry a turret."""
    tops = car.faces(Side.TOP)
    return [top for top in tops if any(each.turret for each in weapons_on(car, top))]


def lone_wheel(car: Car, side: Side) -> Corner | None:
    return _LONE_WHEELS.get(car.body, {}).get(side)


def chance_on_armour(car: Car, side: Side) -> Fraction:
    """That a hit on a face meets its armour, and not a lone wheel."""
    if lone_wheel(car, side) is None:
        return Fraction(1)
    return 1 - sum_of(2).at_least(LONE_WHEEL_FROM)


def turret_takes_direct_fire(car: Car, side: Side) -> bool:
    """A trike's turret fills its top."""
    return car.body in (Body.TRIKE, Body.REVERSED_TRIKE) and side in turret_faces(car)


def on_a_face(walk: Walk, side: Side) -> None:
    car = walk.car
    if corner := lone_wheel(car, side):
        roll = walk.roll(PathRoll.WHEEL, 2)
        if roll is None:
            return
        if roll >= LONE_WHEEL_FROM:
            on_a_tire(walk, corner)
            return
    if walk.hit.direct and turret_takes_direct_fire(car, side):
        on_a_turret(walk, side)
    elif car.body is Body.CYCLE:
        _through_a_cycle(walk, side)
    elif car.body is Body.SIDECAR:
        _through_a_sidecar(walk, side)
    else:
        _through_a_car(walk, side)


def on_a_turret(walk: Walk, top: Side) -> None:
    """The top armour, then one of the turret's weapons. The rest is lost."""
    walk.enter(top)
    weapons = [each for each in weapons_on(walk.car, top) if each.turret]
    walk.meet(walk.pick(PathRoll.WEAPON, weapons))


def on_a_tire(walk: Walk, corner: Corner) -> None:
    """A guard and a hub may be in the way. Then the first tire that is left, and no more."""
    car = walk.car
    guard_up_to = CYCLE_GUARD_UP_TO if car.body in (Body.CYCLE, Body.SIDECAR) else GUARD_UP_TO
    _maybe_meet(walk, car.on_corner(corner, Item.GUARD), PathRoll.GUARD, guard_up_to)
    _maybe_meet(walk, car.on_corner(corner, Item.HUB), PathRoll.HUB, HUB_UP_TO)
    walk.meet(_first_left(car, car.on_corner(corner, Item.TIRE)))


def _first_left(car: Car, components: list[Component]) -> Component | None:
    return next((each for each in components if car.left(each)), None)


def _maybe_meet(walk: Walk, shields: list[Component], purpose: PathRoll, up_to: int) -> None:
    if shield := _first_left(walk.car, shields):
        roll = walk.roll(purpose, 1)
        if roll is not None and roll <= up_to:
            walk.meet(shield)


def _through_a_car(walk: Walk, side: Side) -> None:
    car = walk.car
    walk.enter(side)
    weapon = walk.pick(PathRoll.WEAPON, weapons_on(car, side))
    walk.meet(weapon)
    if weapon and weapon.turret and walk.hit.spall is not None:
        return  # HESH on a turret cannot harm what is in the hull.
    for room in _rooms_crossed(walk, side):
        walk.meet(walk.pick(PathRoll.ITEM, car.in_room(room)))
    walk.meet(walk.pick(PathRoll.WEAPON, weapons_on(car, side.opposite)))
    walk.leave(side.opposite)


def _rooms_crossed(walk: Walk, side: Side) -> list[Room]:
    """From an end, every location in turn. From anywhere else, one of those behind that face."""
    rooms = list(walk.car.rooms)
    if side in ENDS:
        return rooms if side is Side.FRONT else rooms[::-1]
    if side.half is Side.FRONT:
        rooms = [room for room in rooms if room is not Room.CARGO]
    elif side.half is Side.BACK:
        rooms = [room for room in rooms if room is Room.CARGO]
    room = walk.pick(PathRoll.ROOM, rooms)
    return [room] if room else []


def _through_a_cycle(walk: Walk, side: Side) -> None:
    """Only the ends have armour. What gets past it strikes one thing."""
    car = walk.car
    walk.enter(side)
    kind = _look_up(CYCLE_TABLE, walk.roll(PathRoll.CYCLE, 2))
    if kind is Item.WEAPON and not car.all_of(Item.WEAPON):
        again = walk.roll(PathRoll.CYCLE_AGAIN, 1, sides=UNARMED_WAYS)
        kind = _look_up(UNARMED_CYCLE_TABLE, again)
    if kind is Item.TIRE:
        tire = walk.pick(PathRoll.TIRE, car.all_of(Item.TIRE))
        if tire and tire.corner:
            on_a_tire(walk, tire.corner)
    elif kind is Item.PLANT:
        walk.meet(walk.pick(PathRoll.ITEM, car.in_room(Room.PLANT)))
    elif kind is Item.WEAPON:
        walk.meet(walk.pick(PathRoll.WEAPON, car.all_of(Item.WEAPON)))
    elif kind is Item.CREW:
        walk.meet(walk.pick(PathRoll.ITEM, car.all_of(Item.CREW)))


def _look_up(table: dict[Item, range], roll: int | None) -> Item | None:
    return next((kind for kind, rolls in table.items() if roll in rolls), None)


def _through_a_sidecar(walk: Walk, side: Side) -> None:
    walk.enter(side)
    aboard = [each for each in walk.car.components if each.kind in (Item.WEAPON, Item.CREW)]
    walk.meet(walk.pick(PathRoll.ITEM, aboard))
    walk.leave(side.opposite)
