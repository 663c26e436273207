"""A hit goes all the way through a vehicle.

    hit_of(shell, blow, points, direct=True) -> Hit      a shell's damage, as a vehicle meets it
    strike(car, side, Hit(points), dice) -> Struck       one hit on a face
    strike_turret(car, Hit(points), dice) -> Struck      one aimed at the turret
    strike_tire(car, corner, Hit(points), dice) -> Struck
    strike_exposed(car, side, spot, Hit(points), dice) -> Struck   one at a rider or a searchlight
    strike_all(car, sides, Hit(points), dice) -> Struck  the same hit on each of several faces
    faces_struck(car, shell, toward) -> sides            the faces that a shell's area hits

Every roll on the way is a `Call` with a `PathRoll` for its purpose and the car's id for `who`,
numbered from 1. There is a finite number of them. One that is owed leaves `Struck.owed`, and is the
last of `Struck.picks`. `Struck.after.out` says whether the driver or the plant is out.
"""

from collections.abc import Sequence

from hulldown.carwars import path_routes
from hulldown.carwars.effects import Blow
from hulldown.carwars.modifiers import Spot
from hulldown.carwars.path_results import Struck, bare_corners
from hulldown.carwars.path_walk import Hit, Path, PathRoll, Walk
from hulldown.carwars.shells import HESH, Payload, Shell
from hulldown.carwars.vehicles import Body, Car, Component, Corner, Item, Side
from hulldown.dice import Dice

__all__ = [
    "Hit",
    "PathRoll",
    "Struck",
    "faces_struck",
    "hit_of",
    "nearest_corner",
    "spots",
    "strike",
    "strike_all",
    "strike_exposed",
    "strike_tire",
    "strike_turret",
]

FAE_FACES = (Side.FRONT, Side.BACK, Side.LEFT, Side.RIGHT, Side.TOP)
_CORNERS_ON = {
    Side.FRONT: (Corner.FRONT, Corner.FRONT_LEFT, Corner.FRONT_RIGHT),
    Side.BACK: (Corner.BACK, Corner.BACK_LEFT, Corner.BACK_RIGHT),
    Side.LEFT: (Corner.FRONT_LEFT, Corner.BACK_LEFT),
    Side.RIGHT: (Corner.FRONT_RIGHT, Corner.BACK_RIGHT),
}


def hit_of(
    shell: Shell, blow: Blow, points: int, *, direct: bool, wear: int = 0, spall: int = 0
) -> Hit:
    """`direct` is for direct fire, which darts and a shell's area never count as."""
    return Hit(
        points,
        wear=wear,
        darts=blow.darts,
        spall=spall if shell == HESH else None,
        direct=direct and shell.strikes and shell.payload is not Payload.DARTS,
        burning=shell.payload is Payload.WP,
    )


def strike(car: Car, side: Side, hit: Hit, dice: Dice) -> Struck:
    """With ten faces, a side with no half named is its front half."""
    return strike_all(car, car.faces(side)[:1], hit, dice)


def strike_all(car: Car, sides: Sequence[Side], hit: Hit, dice: Dice) -> Struck:
    """Each hit meets the vehicle as the last left it. None is begun while a roll is owed."""
    now, rolls_made = car, 0
    paths: list[Path] = []
    for side in sides:
        walk = Walk(now, hit, dice, rolls_made=rolls_made)
        path_routes.on_a_face(walk, side)
        path = walk.path(side)
        paths.append(path)
        now, rolls_made = walk.car, rolls_made + len(path.picks)
        if path.waiting:
            break
    return Struck.by(paths, car, now, burning=hit.burning)


def strike_turret(car: Car, hit: Hit, dice: Dice, *, top: Side = Side.TOP) -> Struck:
    """`top` names the half, if each has a turret. Raises ValueError if the vehicle has none."""
    tops = path_routes.turret_faces(car)
    if not tops:
        raise ValueError("This vehicle has no turret.")
    face = top if top in tops else tops[0]
    walk = Walk(car, hit, dice)
    path_routes.on_a_turret(walk, face)
    return Struck.by([walk.path(face)], car, walk.car, burning=hit.burning)


def strike_tire(car: Car, corner: Corner, hit: Hit, dice: Dice) -> Struck:
    """The path's side is the wheel's end. Raises ValueError if the vehicle has no wheel there."""
    if corner not in car.corners:
        raise ValueError(f"This vehicle has no {corner.value} tire.")
    walk = Walk(car, hit, dice)
    path_routes.on_a_tire(walk, corner)
    return Struck.by([walk.path(corner.end or Side.RIGHT)], car, walk.car, burning=hit.burning)


def strike_exposed(car: Car, side: Side, spot: Spot, hit: Hit, dice: Dice) -> Struck:
    """A cycle's rider or a searchlight has no armour in front of it, and nothing behind it."""
    walk = Walk(car, hit, dice)
    walk.meet(walk.pick(PathRoll.ITEM, _exposed(car, spot)))
    return Struck.by([walk.path(car.faces(side)[0])], car, walk.car)


def _exposed(car: Car, spot: Spot) -> list[Component]:
    if spot is Spot.SEARCHLIGHT:
        return [each for each in car.components if "searchlight" in each.name]
    return car.all_of(Item.CREW) if car.body in (Body.CYCLE, Body.SIDECAR) else []


def spots(car: Car) -> list[Spot]:
    """What can be aimed at on this vehicle, besides a face."""
    parts = {
        Spot.TURRET: path_routes.turret_faces(car),
        Spot.TIRE: car.corners,
        Spot.RIDER: _exposed(car, Spot.RIDER),
        Spot.SEARCHLIGHT: _exposed(car, Spot.SEARCHLIGHT),
    }
    return [spot for spot, found in parts.items() if found]


def nearest_corner(car: Car, side: Side) -> Corner:
    """A wheel that can be seen from that side: one that is still there, if any is."""
    seen = [each for each in car.corners if each in _CORNERS_ON.get(side.whole, ())] or car.corners
    if side.half is Side.BACK:
        seen = seen[::-1]
    return next((each for each in seen if each not in bare_corners(car)), seen[0])


def faces_struck(car: Car, shell: Shell, toward: Side) -> list[Side]:
    """FAE hits five faces and ICM the top, in both halves. Anything else hits one, `toward` it."""
    if shell.payload is Payload.FAE:
        return [face for side in FAE_FACES for face in car.faces(side)]
    if shell.payload is Payload.ICM:
        return list(car.faces(Side.TOP))
    return [car.faces(toward)[0]]
