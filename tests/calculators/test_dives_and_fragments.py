"""Dives, cover and fragments, against figures worked out from the rules by hand."""

import pytest

from hulldown.changes import Afflicted
from hulldown.gurps.conditions import Affliction
from hulldown_calculators import run
from hulldown_calculators.links.reading import read_link
from hulldown_calculators.links.writing import checksum
from tests.support.samples import rows
from tests.support.wounds import hurt, targets


def test_a_first_version_link_keeps_fragments_on_the_torso():
    query = "damage=3.-.b1d.e.-cr.-ex&fragment-roll=4"
    name, fields = read_link(f"calculators/injury/?v=1-{checksum('injury', query)}&{query}")
    assert run(name, fields).values["injury"] == 3 + 6
    today = {"damage": "3 [1d] cr ex", "fragment-roll": 4}
    assert run(name, today).values["injury"] is None
    assert run(name, today | {"fragment-location-roll": 17}).values["injury"] == 3 + 8


@pytest.mark.parametrize("state", ["prone", "unconscious", "mortally-wounded"])
def test_the_helpless_are_not_standing_against_fragments(state):
    report = hurt("1d [2d] cr ex", {state: "yes"}, yards=5)
    assert targets(report)["fragment-attack"] == 15 - 2 - 2


DIVER = {"yards": 1, "dodge": 9, "dive": "roll"}


@pytest.mark.parametrize(
    ("state", "target"),
    [
        ({}, 12),
        ({"stunned": "yes"}, 8),
        ({"surprised": "yes"}, 8),
        ({"hp-now": 3}, 8),
        ({"prone": "yes"}, 9),
        ({"low": "yes"}, 10),
        ({"defence-penalty": 1}, 11),
        ({"shock": 4}, 12),
    ],
)
def test_a_dive_is_a_dodge_with_its_modifiers(state, target):
    assert targets(hurt("12 [1d] cr ex", DIVER | state))["dive-roll"] == target
    behind_cover = DIVER | state | {"cover": "yes"}
    assert hurt("4d cr ex", behind_cover, dive_roll=target).values["injury"] == 0
    assert hurt("4d cr ex", behind_cover, dive_roll=target + 1, roll=12).values["injury"] == 4


@pytest.mark.parametrize("dive", ["roll", "made"])
@pytest.mark.parametrize("state", ["unconscious", "mortally-wounded", "unaware"])
def test_whoever_cannot_dodge_cannot_dive(state, dive):
    report = hurt("4d cr ex", {state: "yes"}, yards=1, dive=dive, cover="yes", roll=12)
    assert report.values["injury"] == 4


@pytest.mark.parametrize(("exposed", "dr"), [("all", 3), ("waist-up", 6), ("leg", 0)])
def test_cover_holds_against_a_vehicle_that_blows_up(exposed, dr):
    """It fails a death roll by 8, and 6d × 1 rolls 24, of which 8 arrives."""
    drum = {"damage": "20 cr", "hp": 10, "ht": 10, "fragile": "x", "death-roll-1": 18}
    near = {"yards": 1, "dr": 6, "dr-leg": 0, "exposed": exposed}
    report = run("heat", drum | {"wreck-roll": 24} | rows("bystanders", [near]))
    assert report.values["bystanders.1.injury"] == 8 - dr


@pytest.mark.parametrize(
    ("more", "times"),
    [
        ({"cover": "yes"}, 1),
        ({"roll": 6}, 1),
        ({"roll": 36, "knockdown-roll-1": 11}, 1),
        ({"roll": 6, "prone": "yes"}, 0),
        ({"roll": 6, "dive": "failed"}, 0),
    ],
)
def test_a_dive_that_is_made_ends_prone(more, times):
    changes = hurt("6d cr ex", {"yards": 1, "dive": "made"} | more).answer.changes
    assert changes.count(Afflicted("victim", Affliction.PRONE)) == times
