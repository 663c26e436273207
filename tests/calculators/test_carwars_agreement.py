"""Each Car Wars rule gives one answer, whichever calculator asks. Figures are worked by hand."""

import pytest

from hulldown_calculators import run

NEAR_MISS = {"gun": "mortar-105", "direction-roll": 1, "distance-roll-1": 2}


@pytest.mark.parametrize(
    "target",
    [
        {"size": "pedestrian", "hit-roll": 11},
        {"size": "prone", "hit-roll": 12},
        {"size": "head", "other": 2, "hit-roll": 12},
        {"target": "Stripped car", "hit-roll": 8},
        {"under": "inside", "hit-roll": 8},
    ],
    ids=str,
)
def test_a_near_miss_catches_a_target_with_no_armour(target):
    burst = run("shot", NEAR_MISS | target | {"burst-roll": 10})
    assert burst.verdict.endswith("the target is caught: 10 damage")
    bomblets = run("shot", NEAR_MISS | target | {"shell": "icm", "damage-roll": 50})
    assert bomblets.verdict.endswith("the target is caught: 16 damage")


def test_a_near_miss_at_nothing_in_particular_catches_nothing():
    assert run("shot", NEAR_MISS | {"hit-roll": 8}).verdict.endswith('0.25" right, needing 9')
