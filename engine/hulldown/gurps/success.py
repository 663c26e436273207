"""Success rolls (B343-348) and the range penalty (B550)."""

from typing import NamedTuple


class Result(NamedTuple):
    """`margin` is target − roll, but never below 0 on a success."""

    success: bool
    critical: bool
    margin: int


def success_roll(target: int, roll: int, *, even_below_3: bool = False) -> Result:
    """Defences and the rolls to resist a wound are made `even_below_3`. Any other just fails."""
    margin = target - roll
    if target < 3 and not even_below_3:
        return Result(False, False, margin)
    if roll <= 4 or (roll == 5 and target >= 15) or (roll == 6 and target >= 16):
        return Result(True, True, max(0, margin))
    if roll == 18 or (roll == 17 and target <= 15) or margin <= -10:
        return Result(False, True, margin)
    return Result(roll < 17 and margin >= 0, False, margin)


def range_penalty(yards: int) -> int:
    """Six steps to each tenfold distance. Between steps, take the worse."""
    penalty, scale = 0, 1
    while True:
        for step in (2, 3, 5, 7, 10, 15):
            if yards <= step * scale:
                return penalty
            penalty -= 1
        scale *= 10
