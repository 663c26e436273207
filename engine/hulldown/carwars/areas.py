"""Whether the counter that was aimed at is under a shell that has missed it.

Inches are measured from the middle of the counter: `right` as the gun sees it, and `beyond` it.
"""

from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from hulldown.carwars import effects
from hulldown.carwars.guns import Amount, Gun
from hulldown.carwars.shells import Shell
from hulldown.carwars.vehicles import Body, Car, Side

CAR_LENGTH, CYCLE_LENGTH = Fraction(1), Fraction(1, 2)
"""A counter is half as wide as it is long."""

_ON_THE_GUNS_RIGHT = {
    Side.FRONT: Side.LEFT,
    Side.LEFT: Side.BACK,
    Side.BACK: Side.RIGHT,
    Side.RIGHT: Side.FRONT,
}
"""By the face that is toward the gun."""


class Reach(Enum):
    """How much of a target is in a shell's area."""

    INSIDE = "inside"
    PARTLY = "partly"
    CLEAR = "clear"


class Footprint(NamedTuple):
    """A counter with one face `toward` the gun. One that is fired on from above faces it."""

    toward: Side
    length: Fraction = CAR_LENGTH

    @classmethod
    def of(cls, car: Car | None, toward: Side) -> "Footprint":
        """A target with no sheet is taken for a car."""
        is_small = car is not None and car.body in (Body.CYCLE, Body.SIDECAR)
        return cls(toward, CYCLE_LENGTH if is_small else CAR_LENGTH)

    @property
    def near_face(self) -> Side:
        return self.toward.whole if self.toward.whole in _ON_THE_GUNS_RIGHT else Side.FRONT

    @property
    def half_sizes(self) -> tuple[Fraction, Fraction]:
        """From its middle to its edge: across the line of fire, and along it."""
        if self.near_face in (Side.LEFT, Side.RIGHT):
            return self.length / 2, self.length / 4
        return self.length / 4, self.length / 2

    def reach(self, gun: Gun, shell: Shell, right: Fraction, beyond: Fraction) -> Reach:
        across, along = self.half_sizes
        if _covers(gun, shell, abs(right) + across, abs(beyond) + along):
            return Reach.INSIDE
        if _covers(gun, shell, _gap(right, across), _gap(beyond, along)):
            return Reach.PARTLY
        return Reach.CLEAR

    def face_toward(self, right: Fraction, beyond: Fraction) -> Side:
        """The face that a point is furthest outside of."""
        across, along = self.half_sizes
        if right and (not beyond or abs(right) - across > abs(beyond) - along):
            on_the_right = _ON_THE_GUNS_RIGHT[self.near_face]
            return on_the_right if right > 0 else on_the_right.opposite
        return self.near_face.opposite if beyond > 0 else self.near_face


def _gap(offset: Fraction, half_size: Fraction) -> Fraction:
    """From a point to the counter's nearest edge, along one axis."""
    return max(Fraction(0), abs(offset) - half_size)


def _covers(gun: Gun, shell: Shell, across: Amount, along: Amount) -> bool:
    """Whether a point so far from where the shell lands is in its circle or its square."""
    if radius := effects.radius(gun, shell):
        return across**2 + along**2 <= radius**2
    return 2 * max(across, along) <= (effects.square_side(gun, shell) or 0)
