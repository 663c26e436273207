"""The fast algorithms, against counting and against icepool."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hulldown.dice import Distribution, chance_of_sum, mixture, sum_of, throw

WAYS = st.dictionaries(st.integers(0, 30), st.integers(1, 9), min_size=1, max_size=5)


def chances(spread):
    return {outcome: Fraction(ways, spread.total) for outcome, ways in spread.items()}


@pytest.mark.parametrize(
    ("count", "sides"), [(0, 6), (1, 6), (2, 6), (5, 6), (4, 2), (7, 4), (3, 1)]
)
def test_sums_match_counting(count, sides):
    counted = Counter(map(sum, product(range(1, sides + 1), repeat=count)))
    assert dict(sum_of(count, sides).items()) == counted


@pytest.mark.parametrize("count", [20, 51, 200])
def test_sums_match_icepool(count):
    assert dict(sum_of(count).items()) == dict((count @ icepool.d6).items())


@given(WAYS, st.integers(1, 4), st.integers(0, 130))
def test_repeat_matches_counting(ways, times, cap):
    faces = [outcome for outcome, weight in ways.items() for _ in range(weight)]
    expected = (times @ icepool.Die(faces)).map(lambda total: min(total, cap))
    assert dict(Distribution.of(ways).repeat(times, cap).items()) == dict(expected.items())


@given(WAYS, WAYS, st.integers(-2, 65))
def test_chance_of_sum_matches_counting(first, second, wanted):
    wins = sum(v * w for a, v in first.items() for b, w in second.items() if a + b >= wanted)
    expected = Fraction(wins, sum(first.values()) * sum(second.values()))
    assert chance_of_sum(Distribution.of(first), Distribution.of(second), wanted) == expected


@given(st.integers(0, 4), st.integers(1, 9), st.integers(0, 12))
def test_skipping_flat_stretches_changes_nothing(count, divisor, dr):
    def rule(total):
        return max(0, total // divisor - dr)

    counted = Counter(rule(sum(dice)) for dice in product(range(1, 7), repeat=count))
    assert dict(sum_of(count).map_rising(rule).items()) == counted


def test_mixture():
    coin, three = Distribution.of({0: 1, 1: 1}), Distribution.of({1: 1, 2: 2})
    expected = {0: Fraction(1, 8), 1: Fraction(3, 8), 2: Fraction(1, 2)}
    assert chances(mixture([(1, coin), (3, three)])) == expected


def test_a_seed_gives_the_same_dice_for_ever():
    # The Mersenne Twister seeded with 42 starts 0.639, 0.025, 0.275, 0.223, 0.736.
    assert throw(42, 5) == (4, 1, 2, 2, 5)


def test_dice_from_neighbouring_seeds_are_fair():
    counts = Counter(face for seed in range(2000) for face in throw(seed, 3))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # χ², p = 0.001


@pytest.mark.parametrize(("times", "cap"), [(2, 500), (3, 900), (3, 10_000)])
def test_repeating_many_dice_matches_icepool(times, cap):
    expected = (times @ (80 @ icepool.d6)).map(lambda total: min(total, cap))
    assert dict(sum_of(80).repeat(times, cap).items()) == dict(expected.items())
