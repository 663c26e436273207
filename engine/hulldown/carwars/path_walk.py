"""The bookkeeping of one hit on its way through a vehicle: what it meets, and what is left of it.

Each thing absorbs up to the points that it has left, and passes the rest on. `path_routes` says
which things a hit meets.
"""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple, TypeVar

from hulldown.carwars.vehicles import Car, Component, Room, Side
from hulldown.dice import Call, Dice, Rolled

Candidate = TypeVar("Candidate", Component, Room)


class PathRoll(Enum):
    """The rolls on the way. One attack's are numbered 1, 2, 3 for each vehicle, whatever for."""

    WEAPON = "which weapon"
    ROOM = "which interior location"
    ITEM = "which person or thing"
    TIRE = "which tire"
    GUARD = "whether a wheelguard is in the way"
    HUB = "whether a hub is in the way"
    WHEEL = "whether a lone wheel is struck"
    CYCLE = "what is struck on a cycle"
    CYCLE_AGAIN = "the same, in place of a weapon that the cycle does not have"
    SIDECAR = "whether the sidecar is struck"


class Hit(NamedTuple):
    """`points` of damage, `wear` of whose dice wear metal.

    Any metal stops `darts`. `spall` is None unless the shell is HESH. A `direct` hit is a whole
    shell that was not lobbed, and a `burning` one is white phosphorus.
    """

    points: int
    wear: int = 0
    darts: bool = False
    spall: int | None = None
    direct: bool = True
    burning: bool = False


class Stop(NamedTuple):
    """One thing that the hit met, by its key. It `absorbed` some points, and has some `left`.

    Metal absorbs without loss, so `lost` is its wear. For anything else the two are the same.
    """

    key: str
    absorbed: int
    lost: int
    left: int


class Pick(NamedTuple):
    """A roll on the way. If it is a choice among `options`, 1 is the first of them."""

    roll: Rolled
    options: Sequence[str] = ()


class Path(NamedTuple):
    """`points` + `spall` is what the stops absorbed, + `wasted` + `waiting`.

    `wasted` points found nothing more to hit; if they left by a face, that is the `exit`.
    `waiting` points are held up by a roll that is owed. `inside` is what got past the armour of
    the face, and so is 0 for a hit on a tire.
    """

    side: Side
    points: int
    spall: int
    steps: list[Stop | Pick]
    wasted: int
    waiting: int
    exit: Side | None
    inside: int

    @property
    def stops(self) -> list[Stop]:
        return [step for step in self.steps if isinstance(step, Stop)]

    @property
    def picks(self) -> list[Pick]:
        return [step for step in self.steps if isinstance(step, Pick)]


class Walk:
    """`points` is what is left of the hit, and `car` the vehicle as it now stands."""

    def __init__(self, car: Car, hit: Hit, dice: Dice, *, rolls_made: int = 0) -> None:
        self.car, self.hit, self.points = car, hit, hit.points
        self._dice, self._rolls_made = dice, rolls_made
        self._steps: list[Stop | Pick] = []
        self._spall = self._waiting = self._inside = 0
        self._exit: Side | None = None

    def path(self, side: Side) -> Path:
        return Path(
            side=side,
            points=self.hit.points,
            spall=self._spall,
            steps=self._steps,
            wasted=self.points,
            waiting=self._waiting,
            exit=self._exit if self.points else None,
            inside=self._inside,
        )

    def roll(self, purpose: PathRoll, dice: int, *, sides: int = 6) -> int | None:
        """None if no damage is left to roll for, or if the roll is owed."""
        return self._roll(purpose, dice, sides, options=())

    def pick(self, purpose: PathRoll, candidates: Sequence[Candidate]) -> Candidate | None:
        """One of them at random, wrecked or not. None if there is nothing to pick, as yet."""
        if not candidates or not self.points:
            return None
        if len(candidates) == 1:
            return candidates[0]
        options = [each.value if isinstance(each, Room) else each.key for each in candidates]
        number = self._roll(purpose, 1, len(candidates), options)
        return None if number is None else candidates[number - 1]

    def _roll(self, purpose: PathRoll, dice: int, sides: int, options: Sequence[str]) -> int | None:
        if not self.points:
            return None
        self._rolls_made += 1
        call = Call(purpose, dice, who=self.car.id, number=self._rolls_made, sides=sides)
        roll = self._dice.roll(call)
        self._steps.append(Pick(roll, options))
        if roll.total is None:
            self._waiting, self.points = self.points, 0
        return roll.total

    def enter(self, side: Side) -> None:
        """Metal, then plastic. HESH's spall starts behind them, breached or not."""
        armour = self.car.armour_left(side)
        self._meet_metal(side, armour.metal, wear=self.hit.wear)
        if armour.plastic:
            self._absorb(side.plastic_key, armour.plastic)
        self._spall = self.hit.spall or 0
        self.points += self._spall
        self._inside = self.points

    def leave(self, side: Side) -> None:
        """Plastic, then metal, which never wears on the way out."""
        if not self.points:
            return
        armour = self.car.armour_left(side)
        if armour.plastic:
            self._absorb(side.plastic_key, armour.plastic)
        if self.points:
            self._meet_metal(side, armour.metal, wear=0)
        self._exit = side

    def meet(self, component: Component | None) -> None:
        """Component armour, then body armour, then the thing or person."""
        if component is None:
            return
        if ca := self.car.ca_left(component):
            self._absorb(component.ca_key, ca)
        if body_armour := self.car.body_armour_left(component):
            self._absorb(component.body_armour_key, body_armour)
        self._absorb(component.key, self.car.left(component))

    def _meet_metal(self, side: Side, metal: int, *, wear: int) -> None:
        if metal:
            absorbed = self.points if self.hit.darts else min(self.points, metal)
            lost = min(wear, metal)
            self._note(Stop(side.metal_key, absorbed, lost, left=metal - lost))

    def _absorb(self, key: str, left: int) -> None:
        if self.points:
            absorbed = min(self.points, left)
            self._note(Stop(key, absorbed, lost=absorbed, left=left - absorbed))

    def _note(self, stop: Stop) -> None:
        self._steps.append(stop)
        self.points -= stop.absorbed
        if stop.lost:
            self.car = self.car.after({stop.key: stop.lost})
