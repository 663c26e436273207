"""A vehicle's record sheet, and what it has lost.

Everything that can lose points has a key that a player can read, such as "front plastic",
"MG 2 front", "driver BA" or "plant CA". `Car.lost` and the change `Damaged` go by those keys.
"""

from collections.abc import Mapping
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from hulldown.carwars.effects import Armour
from hulldown.enums import KeyEnum

PERSON_DP = 3
OUT_AT = 1
"""Someone with this many DP left is unconscious."""


class Side(KeyEnum):
    """A face. A ten-face vehicle has halves in place of its sides, top and underbody."""

    FRONT = "front"
    BACK = "back"
    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    UNDERBODY = "underbody"
    LEFT_FRONT = "left-front"
    LEFT_BACK = "left-back"
    RIGHT_FRONT = "right-front"
    RIGHT_BACK = "right-back"
    TOP_FRONT = "top-front"
    TOP_BACK = "top-back"
    UNDERBODY_FRONT = "underbody-front"
    UNDERBODY_BACK = "underbody-back"

    @cached_property
    def words(self) -> str:
        return self.value.replace("-", " ")

    @cached_property
    def whole(self) -> "Side":
        """The face that this is a half of, or itself."""
        return next((whole for whole, halves in HALVES.items() if self in halves), self)

    @cached_property
    def half(self) -> "Side | None":
        """FRONT or BACK for a half, and None for a whole face."""
        if self.whole is self:
            return None
        return Side.FRONT if HALVES[self.whole][0] is self else Side.BACK

    @cached_property
    def opposite(self) -> "Side":
        across = _ACROSS[self.whole]
        if self.half is None:
            return across
        front, back = HALVES[across]
        return front if self.half is Side.FRONT else back

    @cached_property
    def metal_key(self) -> str:
        return f"{self.words} metal"

    @cached_property
    def plastic_key(self) -> str:
        return f"{self.words} plastic"


HALVES = {
    Side.LEFT: (Side.LEFT_FRONT, Side.LEFT_BACK),
    Side.RIGHT: (Side.RIGHT_FRONT, Side.RIGHT_BACK),
    Side.TOP: (Side.TOP_FRONT, Side.TOP_BACK),
    Side.UNDERBODY: (Side.UNDERBODY_FRONT, Side.UNDERBODY_BACK),
}
_ACROSS = {
    Side.FRONT: Side.BACK,
    Side.BACK: Side.FRONT,
    Side.LEFT: Side.RIGHT,
    Side.RIGHT: Side.LEFT,
    Side.TOP: Side.UNDERBODY,
    Side.UNDERBODY: Side.TOP,
}
ENDS = (Side.FRONT, Side.BACK)
SIX_FACES = (*ENDS, *HALVES)
TEN_FACES = (*ENDS, *[half for halves in HALVES.values() for half in halves])


class Body(Enum):
    CAR = "car"
    CYCLE = "cycle"
    SIDECAR = "sidecar"
    TRIKE = "trike"
    REVERSED_TRIKE = "reversed trike"
    TRACTOR = "tractor"
    CARRIER = "carrier"
    TRAILER = "trailer"
    BUS = "bus"


class Room(Enum):
    """An interior location."""

    PLANT = "plant"
    CREW = "crew"
    CARGO = "cargo"


class Item(Enum):
    """A kind of component."""

    WEAPON = "weapon"
    PLANT = "plant"
    TANK = "tank"
    CREW = "crew"
    ACCESSORY = "accessory"
    TIRE = "tire"
    GUARD = "guard"
    HUB = "hub"


class Corner(Enum):
    """Where a wheel stands. FRONT and BACK are lone wheels, and SIDE is a sidecar's."""

    FRONT_LEFT = "front left"
    FRONT_RIGHT = "front right"
    BACK_LEFT = "back left"
    BACK_RIGHT = "back right"
    FRONT = "front"
    BACK = "back"
    SIDE = "side"

    @property
    def end(self) -> Side | None:
        if self is Corner.SIDE:
            return None
        in_front = self in (Corner.FRONT, Corner.FRONT_LEFT, Corner.FRONT_RIGHT)
        return Side.FRONT if in_front else Side.BACK


class Extinguisher(Enum):
    PORTABLE = "portable fire extinguisher"
    STANDARD = "fire extinguisher"
    IMPROVED = "improved fire extinguisher"


class Lasting(Enum):
    """What lasts on a vehicle besides damage. Each value is a key of `Car.lost`."""

    STATUS_LOST = "handling status lost"
    BURNING = "burning"
    EXPLODED = "exploded"
    FIRE_ROLL = "fire roll owed"
    FIRE_NOW = "fire modifier this turn"
    FIRE_NEXT = "fire modifier next turn"
    FIRE_LATER = "fire modifier in two turns"
    FIRE_LAST = "fire modifier in three turns"


class Component(NamedTuple):
    """`name` is the usual abbreviation: MG, HD, driver, gunner, passenger.

    A weapon has a `side`, which for one in a `turret` is the top or a half of it. A tire, guard or
    hub has a `corner`, and everything else a `room`. `ca` is its component armour, which is one
    pool with every other component that has the same `ca_key`.
    """

    key: str
    kind: Item
    name: str
    dp: int
    side: Side | None = None
    turret: bool = False
    room: Room | None = None
    corner: Corner | None = None
    ca: int = 0
    ca_key: str = ""
    body_armour: int = 0
    improved_body_armour: bool = False
    fireproof: bool = False

    @property
    def body_armour_key(self) -> str:
        return f"{self.key} BA"


class Car(NamedTuple):
    """Any Car Wars vehicle. `armour` is as built, and has every face that the vehicle has.

    `size` is the body as the design words it, in lower case: "compact", "heavy trike". `rooms` are
    the interior locations that exist, front to back. `components` are in the design's order.
    """

    id: str = ""
    name: str = ""
    body: Body = Body.CAR
    size: str = ""
    armour: Mapping[Side, Armour] = {}
    components: tuple[Component, ...] = ()
    rooms: tuple[Room, ...] = ()
    hc: int | None = None
    weight: int | None = None
    cost: int | None = None
    ramplate: bool = False
    sloped: bool = False
    fireproof: bool = False
    extinguisher: Extinguisher | None = None
    lost: Mapping[str, int] = {}

    @property
    def ten_faces(self) -> bool:
        return Side.LEFT_FRONT in self.armour

    def faces(self, side: Side) -> tuple[Side, ...]:
        """What a side comes to on this vehicle: itself, its two halves, or its whole face."""
        if self.ten_faces:
            return HALVES.get(side, (side,))
        return (side.whole,)

    def remaining(self, key: str, full: int) -> int:
        return max(0, full - self.lost.get(key, 0))

    def armour_left(self, side: Side) -> Armour:
        built = self.armour.get(side, Armour(0, 0))
        return Armour(
            self.remaining(side.metal_key, built.metal),
            self.remaining(side.plastic_key, built.plastic),
        )

    def left(self, component: Component) -> int:
        return self.remaining(component.key, component.dp)

    def ca_left(self, component: Component) -> int:
        return self.remaining(component.ca_key, component.ca)

    def body_armour_left(self, component: Component) -> int:
        return self.remaining(component.body_armour_key, component.body_armour)

    def destroyed(self, component: Component) -> bool:
        return component.dp > 0 and self.left(component) == 0

    def lasting(self, what: Lasting) -> int:
        return self.lost.get(what.value, 0)

    def all_of(self, kind: Item) -> list[Component]:
        return [each for each in self.components if each.kind is kind]

    def in_room(self, room: Room) -> list[Component]:
        return [each for each in self.components if each.room is room]

    def on_corner(self, corner: Corner, kind: Item) -> list[Component]:
        return [each for each in self.components if each.corner is corner and each.kind is kind]

    @property
    def corners(self) -> list[Corner]:
        with_tires = [tire.corner for tire in self.all_of(Item.TIRE)]
        return [corner for corner in Corner if corner in with_tires]

    @property
    def driver(self) -> Component | None:
        return next((each for each in self.all_of(Item.CREW) if each.name == "driver"), None)

    @property
    def plant(self) -> Component | None:
        return next(iter(self.all_of(Item.PLANT)), None)

    @property
    def driver_out(self) -> bool:
        """Unconscious or dead."""
        driver = self.driver
        return driver is not None and self.left(driver) <= OUT_AT

    @property
    def plant_out(self) -> bool:
        plant = self.plant
        return plant is not None and self.destroyed(plant)

    @property
    def out(self) -> bool:
        """What counts as a kill."""
        return self.driver_out or self.plant_out or self.lasting(Lasting.EXPLODED) > 0

    @property
    def points(self) -> dict[str, int]:
        """Every key that can lose points, with the points that it was built with."""
        full = {}
        for side, armour in self.armour.items():
            full[side.metal_key], full[side.plastic_key] = armour.metal, armour.plastic
        for each in self.components:
            full[each.ca_key] = each.ca
            full[each.body_armour_key] = each.body_armour
            full[each.key] = each.dp
        return {key: points for key, points in full.items() if points}

    @property
    def points_left(self) -> int:
        """Of all its parts together."""
        return sum(self.remaining(key, full) for key, full in self.points.items())

    def after(self, losses: Mapping[str, int]) -> "Car":
        """With some more points lost. A negative amount gives points back."""
        lost = dict(self.lost)
        for key, points in losses.items():
            lost[key] = max(0, lost.get(key, 0) + points)
        return self._replace(lost={key: points for key, points in lost.items() if points})
