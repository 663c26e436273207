"""Attacks as a table would declare them, rolled to the end by a script and on the page."""

from random import Random

import pytest

from hulldown.changes import Injured
from hulldown_calculators import roll_the_rest, run
from hulldown_calculators.framework.blocks import Tone
from tests.support.samples import rows
from tests.support.sessions import Tab

HEAT = "5dx4(10) cr ex, linked 4d cr ex"
BULLETS = ["5d pi", "2d+2 pi+", "5d(2) pi, follow-up 1d cr ex"]
EXPLOSIVES = [HEAT, "4d(10) cr ex, linked 2d [2d] cr ex", "6d [2d] cr ex", "1d cr ex"]
BARE_JET = "5dx4(10) cr ex"
SOLDIER = {"hp": 11, "ht": 11, "st": 11, "dx": 11, "dr": 6, "lowest-dr": 0, "dodge": 9}
CAR = {"at": "vehicle", "dr": 3, "hp": 50, "ht": 10, "sm": 3, "locations": "G4W", "fragile": "x"}
TARGETS = [
    SOLDIER,
    SOLDIER | {"dive": "roll", "defence": "drop"},
    SOLDIER | {"dive": "made", "cover-near": "yes", "posture": "kneeling"},
    CAR | rows("people", [{"yards": 1, "hp": 11, "ht": 11}]),
    CAR | {"dr": 50, "vehicle-dodge": 8},
    {"at": "vehicle", "target": "living", "dr": 1, "hp": 22, "ht": 11},
    {"at": "vehicle", "target": "solid", "dr": 6, "hp": 40},
]


def an_attack(seed):
    pick = Random(seed).choice
    fields = {
        "damage": pick([*BULLETS, *EXPLOSIVES, BARE_JET]),
        "skill": pick([10, 14, 18]),
        "yards": pick([3, 20, 100]),
        "attack-roll": pick([4, 7, 10, 15]),
        "half-range": pick(["", 20]),
        "location": pick(["torso", "random"]),
        "cover": pick(["none", "none", "half", "waist", "shoulders", "full"]),
        "cover-dr": pick(["", 4]),
        "rules": pick(["high-tech", "high-tech", "basic"]),
    }
    fields |= pick([{}, {"shots": 3}, {"ground": "yes"}]) | pick(TARGETS)
    return fields | pick([{}, rows("bystanders", [SOLDIER | {"yards": 2, "dive": "roll"}])])


@pytest.mark.parametrize(
    ("more", "tone"),
    [
        ({"damage": HEAT, "attack-roll": 15, "scatter-roll": 1}, Tone.SAFE),
        ({"damage": BARE_JET, "attack-roll": 5, "ground": "yes"}, Tone.OWED),
    ],
)
def test_a_round_that_lands_near_a_vehicle_may_do_nothing_to_it(more, tone):
    """At skill 12 − 10, a roll of 15 lands 13 yards off, and the blast reaches 8.

    What a jet with no linked blast does outside is not known, so that answer is still open.
    """
    report = run("attack", {"at": "vehicle", "dr": 50, "hp": 50, "skill": 12, "yards": 100} | more)
    assert not report.answer.changes
    assert report.answer.tone is tone


def test_every_attack_rolls_out_to_an_answer_that_its_changes_agree_with():
    for seed in range(300):
        report = run("attack", roll_the_rest("attack", an_attack(seed), seed))
        assert not report.owed(), seed
        lost = [
            change.points
            for change in report.answer.changes
            if isinstance(change, Injured) and change.who in ("victim", "target")
        ]
        if report.values["hp-left"] is not None:
            assert report.values["hp-left"] == int(report.fields["hp"]) - sum(lost), seed
        if lost:
            assert report.answer.tone is Tone.HIT, seed


def test_every_attack_rolls_out_on_the_page():
    for seed in range(40):
        tab = Tab("attack", an_attack(seed)).tap("roll-rest")
        report = run("attack", tab.fields)
        assert not report.owed(), seed
        assert report.answer.headline.lower() in tab.text().lower(), seed
