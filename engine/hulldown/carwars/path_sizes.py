"""How hard a vehicle is to hit, from its sheet and the face that is fired at."""

from hulldown.carwars.modifiers import Arc, Condition, Size
from hulldown.carwars.targeting import Situation
from hulldown.carwars.vehicles import ENDS, Body, Car, Side

_TRIKES = {
    "light": (Size.LIGHT_TRIKE, Size.LIGHT_TRIKE_END),
    "medium": (Size.MEDIUM_TRIKE, Size.MEDIUM_TRIKE_END),
    "x heavy": (Size.EXTRA_HEAVY_TRIKE, Size.EXTRA_HEAVY_TRIKE_END),
    "extra heavy": (Size.EXTRA_HEAVY_TRIKE, Size.EXTRA_HEAVY_TRIKE_END),
    "heavy": (Size.HEAVY_TRIKE, Size.HEAVY_TRIKE),
}
"""From the side and from an end, by the first of these words that the design's body has."""


def size_of(car: Car, side: Side) -> Size:
    is_trike = car.body in (Body.TRIKE, Body.REVERSED_TRIKE)
    if is_trike and side is Side.TOP:
        return Size.TRIKE_TOP
    if is_trike:
        named = (sizes for word, sizes in _TRIKES.items() if word in car.size)
        from_the_side, from_an_end = next(named, _TRIKES["medium"])
    elif car.body in (Body.CYCLE, Body.SIDECAR):
        from_the_side, from_an_end = Size.CYCLE, Size.CYCLE_END
    elif car.body in (Body.TRACTOR, Body.CARRIER) or "mini" in car.size:
        from_the_side, from_an_end = Size.TRUCK, Size.CAR_END
    elif car.body in (Body.TRAILER, Body.BUS):
        from_the_side, from_an_end = Size.BUS, Size.CAR_END
    elif "compact" in car.size:
        from_the_side, from_an_end = Size.COMPACT, Size.COMPACT_END
    else:
        from_the_side, from_an_end = Size.CAR, Size.CAR_END
    if side.whole in (Side.TOP, Side.UNDERBODY) and from_the_side in (Size.TRUCK, Size.BUS):
        return Size.CAR  # Their bonus is only from the side.
    return from_an_end if side in ENDS else from_the_side


def seen_from(situation: Situation, car: Car, side: Side) -> Situation:
    """Fills in the size, sloped armour and the firer's arc, where they are not given."""
    if car.sloped and Condition.SLOPED not in situation.conditions:
        situation = situation._replace(conditions=[*situation.conditions, Condition.SLOPED])
    if situation.size is None:
        situation = situation._replace(size=size_of(car, side))
    in_its_arc = Condition.OFF_ARC not in situation.conditions
    if side in ENDS and in_its_arc and situation.firer_in is None:
        situation = situation._replace(firer_in=Arc.FRONT if side is Side.FRONT else Arc.BACK)
    return situation
