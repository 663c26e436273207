"""The occupant hit (B555), and distances inside a vehicle."""

from bisect import bisect_left

from hulldown.gurps.damage import Damage, DamageType

MOST_ABOARD = 500
_ROWS = (1, 2, 5, 10, 20, 50, 100, 200, MOST_ABOARD)

Seat = tuple[int, int]


def occupant_damage(penetration: int) -> Damage | None:
    """1d cutting for each full 5 points that penetrate."""
    return Damage(penetration // 5, type=DamageType.CUTTING) if penetration >= 5 else None


def occupant_hit_target(aboard: int, size: int) -> int:
    """Someone is hit on this or less, on 3d."""
    crowding = bisect_left(_ROWS, aboard) - (size - 1)
    return max(3, 10 + crowding) if crowding <= 0 else min(17, 10 + 2 * crowding)


def yards_between(seat: Seat, hole: Seat) -> int:
    """On a one-yard grid, where a diagonal counts as one."""
    return max(abs(seat[0] - hole[0]), abs(seat[1] - hole[1]))
