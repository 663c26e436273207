from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from hulldown_calculators import run
from hulldown_calculators.render.posts import FORMATS, post
from tests.support.samples import LEADER, SNIPER, rows
from tests.support.sessions import Tab

THREE_DICE = Counter(map(sum, product(range(1, 7), repeat=3)))
KILL_BOX = LEADER | {"site-roll": "13", "setup-roll": "7"}


@pytest.mark.parametrize(
    ("fields", "site", "setup"),
    [
        ({}, 5, 4),
        ({"iq": 14}, 9, 8),
        ({"iq": 9, "per": 12, "survival": 16}, 13, 9),
        ({"iq": 12, "per": 10, "area-knowledge": 15, "geography": 13}, 13, 9),
        ({"strategy": 14, "tactics": 16, "scale": "large"}, 14, 14),
        ({"tactics": 12, "site-modifier": -2, "setup-modifier": 1}, 10, 13),
    ],
)
def test_the_best_roll_is_taken(fields, site, setup):
    values = run("ambush", fields | {"site-roll": 5}).values
    assert (values["site-target"], values["setup-target"]) == (site, setup)


@pytest.mark.parametrize("name", ["ambush", "sniper"])
@pytest.mark.parametrize("fields", [LEADER, {"iq": "7"}, {"tactics": "17"}])
def test_the_odds_equal_an_enumeration_of_both_rolls(name, fields):
    points, disaster = Counter(), 0
    for (site, a), (setup, b) in product(THREE_DICE.items(), repeat=2):
        report = run(name, fields | {"site-roll": site, "setup-roll": setup})
        botched = any(step.result == "critical failure" for step in report.steps)
        disaster += a * b * botched
        if name == "sniper":
            points[report.values["margin"]] += a * b
        elif report.verdict.startswith("A kill box"):
            points[report.values["points"]] += a * b
    points.pop(None, 0)
    odds = run(name, fields)
    assert odds.values["success"] == Fraction(points.total(), 216**2)
    assert odds.values["disaster"] == Fraction(disaster, 216**2)
    table = next((block.rows for block in odds.blocks if hasattr(block, "head")), [])
    assert [row[0] for row in table] == [str(margin) for margin in sorted(points)]
    for margin, exactly, _ in table:
        shown = 0.05 if exactly.startswith("under") else float(exactly.rstrip("%"))
        assert shown == pytest.approx(100 * points[int(margin)] / 216**2, abs=0.051)


def test_odds_worked_by_hand():
    # Against 15: 10 critical successes, 196 successes, 6 failures and 4 disasters in 216.
    # Step 2 then needs 15, 13 or 12, which 206, 181 and 160 rolls make.
    values = run("ambush", LEADER).values
    assert values["success"] == Fraction(10 * 206 + 196 * 181 + 6 * 160, 216**2)
    assert values["disaster"] == Fraction(4, 216)


def test_values_wait_only_for_rolls_that_can_change_them():
    assert run("ambush", LEADER).values["setup-target"] is None
    assert run("ambush", LEADER | {"setup-roll": 18}).values["points"] == 0
    assert run("ambush", {"iq": 7}).values["points"] == 0
    assert run("sniper", SNIPER | {"site-roll": 12}).values["spot-bonus"] == 0
    assert run("sniper", SNIPER | {"site-roll": 18}).values["spot-bonus"] is None


def test_success_by_nothing_is_still_a_kill_box():
    assert run("ambush", KILL_BOX | {"setup-roll": 13}).verdict == "A kill box, with 0 points"


def test_two_botches_just_meet():
    assert "simply meet" in run("ambush", LEADER | {"site-roll": 18, "enemy-site-roll": 18}).verdict


@pytest.mark.parametrize(
    ("victim", "turn"),
    [
        ({"recovery-1": 11, "recovery-2": 11, "recovery-3": 10}, 7),
        ({"combat-reflexes": "yes", "recovery-1": 16}, 1),
    ],
)
def test_total_surprise(victim, turn):
    fields = (
        KILL_BOX
        | {"surprise": "total", "freeze-roll": 4}
        | rows("victims", [victim | {"roll": 15}])
    )
    assert run("ambush", fields).values["victims.1.recovers"] == turn


def test_the_printed_formula_is_a_switch():
    fields = SNIPER | {"site-roll": 18, "setup-roll": 11, "botched-nest": "printed"}
    assert run("sniper", fields).values["spot-bonus"] == 11


@pytest.mark.parametrize(
    ("name", "secret", "ordinary"),
    [
        (
            "ambush",
            {"site-roll": 18, "enemy-site-roll": 5, "enemy-setup-roll": 3},
            {"site-roll": 9, "setup-roll": 16},
        ),
        ("ambush", {"site-roll": 18}, {"site-roll": 9}),
        ("sniper", {"site-roll": 18, "setup-roll": 9}, {"site-roll": 9, "setup-roll": 9}),
    ],
)
def test_the_players_view_gives_step_one_away_nowhere(name, secret, ordinary):
    seen = [LEADER | rolls | {"players": "yes"} for rolls in (secret, ordinary)]
    for format in FORMATS:
        assert post(run(name, seen[0]), format) == post(run(name, seen[1]), format)
        assert "calculators/" not in post(run(name, seen[0]), format)
    tabs = [Tab(name, fields | {"_open.log": "yes"}).tap("roll-rest") for fields in seen]
    assert tabs[0].html == tabs[1].html
    assert Tab(name, seen[0]).reply["address"] == ""
