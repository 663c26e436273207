"""Base mechanics, against the figures in the rules."""

import pytest

from hulldown.gurps.damage import points_to_dice
from hulldown.gurps.explosions import dives_clear, fragment_hits
from hulldown.gurps.injury import condition, shock_of
from hulldown.gurps.occupants import occupant_hit_target
from hulldown.gurps.success import range_penalty, success_roll

# For each target, the rolls 3 to 18: C and s succeed, f and F fail; capitals are critical.
SUCCESS = {
    3: "CCffffffffFFFFFF",
    4: "CCfffffffffFFFFF",
    5: "CCsfffffffffFFFF",
    6: "CCssfffffffffFFF",
    7: "CCsssfffffffffFF",
    8: "CCssssffffffffFF",
    9: "CCsssssfffffffFF",
    10: "CCssssssffffffFF",
    11: "CCsssssssfffffFF",
    12: "CCssssssssffffFF",
    13: "CCsssssssssfffFF",
    14: "CCssssssssssffFF",
    15: "CCCssssssssssfFF",
    **dict.fromkeys(range(16, 26), "CCCCssssssssssfF"),
}


@pytest.mark.parametrize("target", SUCCESS)
def test_success_rolls(target):
    for roll, mark in enumerate(SUCCESS[target], 3):
        result = success_roll(target, roll)
        assert (result.success, result.critical) == (mark in "Cs", mark in "CF"), roll
        assert result.margin == (max(0, target - roll) if mark in "Cs" else target - roll)


def test_below_three_is_a_plain_failure_except_for_a_defence():
    assert {success_roll(2, roll)[:2] for roll in range(3, 19)} == {(False, False)}
    assert success_roll(2, 4, even_below_3=True).success
    assert (dives_clear(8, 11), dives_clear(8, 12)) == (True, False)


def test_range_penalties():
    expected = {0: 0, 2: 0, 3: -1, 4: -2, 7: -3, 15: -5, 16: -6, 20: -6, 21: -7, 100: -10, 101: -11}
    assert {yards: range_penalty(yards) for yards in expected} == expected
    assert range_penalty(2000) == -18


def test_points_to_dice():
    expected = {1: "1d-3", 3: "1d-1", 4: "1d", 7: "2d", 9: "2d+2", 48: "13d+2"}
    assert {points: points_to_dice(points).amount for points in expected} == expected


def test_occupant_hit_targets():
    expected = {(1, 1): 10, (2, 1): 12, (5, 3): 10, (6, 3): 12, (9, 5): 9, (1, 12): 3, (500, 1): 17}
    assert {key: occupant_hit_target(*key) for key in expected} == expected


def test_fragment_hits():
    assert [fragment_hits(15, roll) for roll in (16, 15, 13, 12, 3)] == [0, 1, 1, 2, 5]


@pytest.mark.parametrize(
    ("full", "before", "wounds", "expected"),
    [
        (10, 10, [5], {"major_wounds": 0, "reeling": False}),
        (10, 10, [4, 3], {"major_wounds": 0, "reeling": True, "collapsing": False}),
        (11, 11, [6], {"major_wounds": 1}),
        (11, 11, [45], {"death_rolls": 3, "dead": False}),
        (11, -11, [2], {"death_rolls": 0, "collapsing": True}),
        (11, -3, [8], {"death_rolls": 1}),
        (10, 10, [60], {"death_rolls": 0, "dead": True}),
    ],
)
def test_thresholds(full, before, wounds, expected):
    found = condition(full, before, wounds)
    assert {name: getattr(found, name) for name in expected} == expected


@pytest.mark.parametrize(("full", "injury", "shock"), [(10, 5, 4), (30, 8, 2), (19, 2, 2)])
def test_shock(full, injury, shock):
    assert shock_of(injury, full) == shock
