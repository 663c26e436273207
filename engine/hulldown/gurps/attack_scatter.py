"""Where a missed explosive lands, and how far that is from everyone (B414)."""

from enum import Enum
from math import isqrt
from typing import NamedTuple

from hulldown.dice import Rolled

GROUND_BONUS = 4


class Bearing(Enum):
    """A direction from the target, clockwise from the line of fire, as a die numbers it."""

    BEYOND = 1
    BEYOND_RIGHT = 2
    SHORT_RIGHT = 3
    SHORT = 4
    SHORT_LEFT = 5
    BEYOND_LEFT = 6


class Scatter(NamedTuple):
    """It lands `yards` from the target. The `way` that it went is None while that roll is owed."""

    margin: int
    wide: bool
    yards: int
    rolled: Rolled
    way: Bearing | None

    @property
    def falls_short(self) -> bool:
        """On the attacker's side of the target, and so of any cover."""
        return self.way in (Bearing.SHORT_RIGHT, Bearing.SHORT, Bearing.SHORT_LEFT)


_TWICE_THE_COSINE = (2, 1, -1, -2, -1, 1)
"""Of 0°, 60°, 120° and so on."""


def scatter_yards(margin: int, range_yards: int, *, squared: bool = False) -> int:
    """`margin` is the attack's margin of failure, or the margin of the Dodge that avoided it."""
    if squared:
        return max(1, margin * margin)
    return max(1, min(margin, (range_yards + 1) // 2))


def yards_from_landing(yards: int, bearing: Bearing | None, off: int, way: Bearing) -> int:
    """For someone `yards` from the target, once the round has landed `off` yards from it.

    Someone with no bearing is taken to be at right angles to the `way` that it went.
    """
    square = yards * yards + off * off
    if bearing is not None:
        square -= yards * off * _TWICE_THE_COSINE[bearing.value - way.value]
    return (isqrt(4 * square) + 1) // 2  # The square root, to the nearest whole number.
