"""Blast, diving and fragments (B377, B414-415)."""

from enum import Enum

from hulldown.gurps.damage import Damage
from hulldown.gurps.success import range_penalty, success_roll

DIVE_BONUS = 3
DIVE_YARDS = 1
FRAGMENT_SKILL = 15
NOT_STANDING = -2


class Medium(Enum):
    AIR = "air"
    UNDERWATER = "underwater"
    VACUUM = "vacuum"
    FUEL_AIR = "fuel-air"


_FALLOFF_PER_YARD = {Medium.AIR: 3, Medium.UNDERWATER: 1, Medium.VACUUM: 10, Medium.FUEL_AIR: 2}


def blast_radius(blast: Damage) -> int:
    return 2 * blast.dice


def falloff(yards: int, medium: Medium) -> int:
    """What a blast is divided by at `yards`. At 0 yards it arrives whole."""
    return _FALLOFF_PER_YARD[medium] * yards or 1


def collateral_damage(blast: Damage, roll: int, yards: int, medium: Medium) -> int:
    """What reaches someone `yards` from an explosion, before DR."""
    if yards > blast_radius(blast):
        return 0
    return blast.points(roll) // falloff(yards, medium)


def dives_clear(dodge: int, roll: int) -> bool:
    return success_roll(dodge + DIVE_BONUS, roll, even_below_3=True).success


def fragment_radius(fragments: Damage) -> int:
    return 5 * fragments.dice


def fragment_skill(yards: int, standing: bool, size: int) -> int:
    return FRAGMENT_SKILL + range_penalty(yards) + (0 if standing else NOT_STANDING) + size


def fragment_hits(skill: int, roll: int) -> int:
    result = success_roll(skill, roll)
    return 1 + result.margin // 3 if result.success else 0
