"""Exact distributions, and dice thrown from a seed."""

from hulldown.dice.distribution import Distribution, chance_of_sum, mixture, sum_of
from hulldown.dice.seeded import throw

MOST_DICE = 2000
"""The most dice in one roll, before any multiplier."""

__all__ = ["MOST_DICE", "Distribution", "chance_of_sum", "mixture", "sum_of", "throw"]
