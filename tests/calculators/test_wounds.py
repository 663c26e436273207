"""Hit locations and the aftermath, against figures worked out from the rules by hand."""

from fractions import Fraction
from random import Random

import pytest

from hulldown.changes import Counted, Injured, Killed
from hulldown.gurps.conditions import Affliction, Counter
from hulldown_calculators import InputError, run
from hulldown_calculators.framework.blocks import Buttons, Standings
from hulldown_calculators.running import roll_the_rest
from tests.support.samples import rows
from tests.support.sessions import Tab
from tests.support.wounds import AVERAGE, CAR, afflictions, hurt, targets


def states(report):
    [block] = [block for block in report.blocks if isinstance(block, Standings)]
    return [each.state for each in block.everyone]


def results(report):
    return {step.label: step.result for step in report.steps}


def test_ten_points_to_the_torso():
    report = hurt("10 pi", hp=12, ht=12)
    assert report.values["hp-left"] == 2
    assert targets(report) == {"knockdown-roll-1": 12}
    assert states(report) == ["major wound"]
    assert "reeling" in next(step.working for step in report.steps if step.name == "hp-left")


def test_ten_points_to_the_vitals():
    report = hurt("10 pi", hp=12, ht=12, location="vitals")
    assert report.values["hp-left"] == -18
    assert targets(report) == {"death-roll-1": 12, "knockdown-roll-1": 7, "consciousness-roll": 11}


@pytest.mark.parametrize(
    ("points", "result"), [(6, "crippled"), (9, "crippled"), (12, "destroyed")]
)
def test_an_arm_takes_only_what_cripples_it(points, result):
    report = hurt(f"{points} pi", location="arm")
    assert (report.values["injury"], results(report)["Arm"]) == (6, result)
    assert afflictions(report) == {Affliction.CRIPPLED_ARM}


def test_a_crippled_foot_is_a_major_wound_and_fells():
    report = hurt("4 pi", location="foot")
    assert targets(report) == {"knockdown-roll-1": 10}
    assert afflictions(report) == {Affliction.CRIPPLED_FOOT, Affliction.PRONE}
    assert not afflictions(hurt("3 pi", location="foot"))


@pytest.mark.parametrize(
    ("damage", "fields", "against"),
    [
        ("1 cr", {"location": "face"}, 10),
        ("1 cr", {"location": "face", "hp": 20}, None),
        ("4 pi", {"location": "skull", "pain-threshold": "high"}, 3),
        ("4 pi", {"location": "skull", "no-brain": "yes"}, None),
        ("6 pi", {"location": "face", "no-brain": "yes"}, 10),
        ("6 pi", {"location": "vitals", "no-vitals": "yes"}, 10),
        ("6 pi", {"location": "groin"}, 5),
        ("6 pi", {"location": "groin", "female": "yes"}, 10),
        ("6 pi", {"pain-threshold": "low", "fitness": "very fit"}, 8),
        ("5 pi", {}, None),
    ],
)
def test_knockdown_targets(damage, fields, against):
    assert targets(hurt(damage, fields)).get("knockdown-roll-1") == against


@pytest.mark.parametrize(
    ("roll", "subdue", "state"),
    [
        (10, 0, "major wound"),
        (14, 0, "stunned"),
        (15, 0, "out"),
        (15, 1, "stunned"),
        (17, 9, "out"),
    ],
)
def test_knockdown_results(roll, subdue, state):
    assert states(hurt("6 pi", knockdown_roll_1=roll, hard_to_subdue=subdue)) == [state]


def test_a_roll_below_three_is_still_made():
    assert not afflictions(hurt("4 pi", location="skull", knockdown_roll_1=4))


@pytest.mark.parametrize(
    ("roll", "state"), [(10, "rolls HT each turn"), (12, "out"), (14, "dying"), (15, "dead")]
)
def test_hard_to_kill(roll, state):
    report = hurt("20 pi", hard_to_kill=2, death_roll_1=roll)
    assert states(report) == [state]
    assert (Killed("victim") in report.answer.changes) == (state == "dead")
    assert bool(report.owed()) == (roll == 10)


def test_two_thresholds_at_once():
    wanted = {"death-roll-1": 10, "death-roll-2": 10, "knockdown-roll-1": 10}
    assert targets(hurt("35 pi")) == wanted | {"consciousness-roll": 8}
    assert states(hurt("35 pi", death_roll_1=11, death_roll_2=11)) == ["dead"]


def test_knockback_calls_for_a_roll_not_to_fall():
    push = {"dr": 30, "st": 10, "dx": 12}
    assert hurt("25 cr", push).values["knockback"] == 3
    assert targets(hurt("25 cr", push)) == {"fall-roll-1": 10}
    assert afflictions(hurt("25 cr", push, fall_roll_1=11)) == {Affliction.PRONE}
    assert not afflictions(hurt("25 cr", push, fall_roll_1=10))
    assert targets(hurt("25 cr", push, judo=13, perfect_balance="yes")) == {"fall-roll-1": 15}
    assert not targets(hurt("25 cr", push, prone="yes"))


@pytest.mark.parametrize(
    ("damage", "fields", "more"),
    [
        ("3 pi", {}, 3),
        ("3 pi", {"pain-threshold": "high"}, 0),
        ("5 pi", {"pain-threshold": "low"}, 8),
        ("3 cr", {"location": "groin"}, 6),
        ("3 pi", {"injury-taken": 3, "shock-taken": 3}, 1),
        ("1 pi", {"hp": 20, "injury-taken": 1}, 1),
    ],
)
def test_shock_is_for_the_whole_turn(damage, fields, more):
    counted = [each for each in hurt(damage, fields).answer.changes if isinstance(each, Counted)]
    assert sum(each.amount for each in counted if each.counter is Counter.SHOCK_TAKEN) == more


def test_without_ht_the_rolls_are_named_and_the_tick_decides():
    report = hurt("25 pi", ht="")
    assert not report.owed()
    assert results(report)["Death"] == "needs HT"
    ticked = hurt("25 pi", dies="yes")
    assert not ticked.owed()
    assert ticked.answer.changes == [Injured("victim", 25), Killed("victim")]


def test_dr_by_location():
    armour = {"dr": "12/4", "split": "modern", "lowest-dr": 1, "dr-skull": 6}
    found = {
        place: hurt("1d(2) pi", armour, location=place).values["effective-dr"]
        for place in ("torso", "vitals", "skull", "leg")
    }
    assert found == {"torso": 6, "vitals": 6, "skull": 4, "leg": 0}
    assert hurt("1d cr", armour, location="vitals").values["effective-dr"] == 4


def test_a_rolled_location_is_owed_before_any_injury_is_given():
    report = hurt("3d pi", location="random", roll=9)
    assert (report.values["injury"], list(targets(report))) == (None, ["location-roll"])
    assert results(hurt("9 pi", location="random", location_roll=8))["Location"] == "right arm"
    behind = hurt("9 pi", location="random", location_roll=5, from_behind="yes")
    assert behind.values["injury"] == 28
    assert not hurt("3d pi", location="random", dr=20).owed()


def test_an_explosion_has_no_location_but_a_jet_has():
    assert hurt("8 cr ex", location="skull").values["injury"] == 8
    assert hurt("8(10) cr ex, linked 1 cr ex", location="skull").values["injury"] == 33


@pytest.mark.parametrize(
    ("fields", "dr"),
    [
        ({}, 7),
        ({"blast-eyes": "counted"}, 5),
        ({"exposed": "waist-up"}, 8),
        ({"exposed": "skull"}, 8),
    ],
)
def test_the_lowest_dr_is_among_what_is_exposed(fields, dr):
    armour = {"dr": 10, "dr-skull": 6, "dr-face": 6, "dr-leg": 4, "dr-eye": 0, "yards": 1}
    assert hurt("6d cr ex", armour | fields).values["effective-dr"] == dr


@pytest.mark.parametrize(
    ("fields", "injury"),
    [
        ({}, 15),
        ({"location": "skull"}, 20),
        ({"no-vitals": "yes"}, 7),
        ({"location": "arm"}, 6),
    ],
)
def test_a_blast_inside_a_body(fields, injury):
    assert hurt("5 cr ex", fields, dr=9, internal="yes").values["injury"] == injury


def test_smothering_a_grenade():
    people = [AVERAGE | {"dr": 4, "smothers": "yes"}, {"yards": 0, "dr": 1, "roll": 20}]
    values = run(
        "heat", {"damage": "4d cr ex", "target": "none"} | rows("bystanders", people)
    ).values
    assert (values["bystanders.1.injury"], values["bystanders.2.injury"]) == (20, 5)


@pytest.mark.parametrize(
    ("line", "injury"),
    [
        ("8(2) pi, follow-up 4 tox", 3 + 4),
        ("8(2) pi, follow-up 4 cr ex", 3 + 12),
        ("5(2) pi, follow-up 12 burn", 2),
        ("5(2) pi, follow-up 12(5) burn", 10),
    ],
)
def test_follow_ups(line, injury):
    assert hurt(line, dr=10).values["injury"] == injury


def test_a_follow_up_reaches_bystanders_only_if_it_stays_outside():
    event = {"damage": "2d pi, follow-up 4d cr ex", "dr": 6}
    event |= rows("bystanders", [{"yards": 1, "follow-up-roll": 12}])
    found = [run("heat", event | {"jet-roll": roll}).values for roll in ("", 6, 7)]
    assert [values["bystanders.1.injury"] for values in found] == [None, 4, 0]


def test_a_flammable_car_rolls_for_its_move_and_for_fire():
    event = CAR | {"damage": "26 cr ex", "fragile": "f"}
    assert targets(run("heat", event)) == {"fire-roll-1": 6, "major-wound-roll-1": 9}
    report = run("heat", event | {"fire-roll-1": 7, "major-wound-roll-1": 10})
    assert report.answer.headline == "Car burning, half Move"
    assert afflictions(report) == {Affliction.BURNING, Affliction.HALF_MOVE}


@pytest.mark.parametrize(
    ("fields", "left", "state"),
    [
        ({"death-roll-1": 10}, -50, "destroyed"),
        ({"death-roll-1": 11, "fragile": "x"}, -50, "destroyed"),
        ({"death-roll-1": 12, "fragile": "x"}, -420, "blown up"),
        ({"death-roll-1": 17, "fragile": "cf"}, -420, "blown up, burning"),
        ({"death-roll-1": 9, "major-wound-roll-1": 17, "fragile": "x"}, -420, "blown up"),
        ({"death-roll-1": 9, "major-wound-roll-1": 9, "consciousness-roll": 9}, -50, "stopped"),
    ],
)
def test_how_a_vehicle_ends(fields, left, state):
    report = run("heat", CAR | {"damage": "96 cr ex"} | fields)
    assert (report.values["hp-left"], states(report)) == (left, [state])


def test_a_vehicle_that_blows_up_wounds_those_around_it():
    event = CAR | {"damage": "96 burn", "fragile": "x", "death-roll-1": 15, "wreck-roll": 21}
    values = run("heat", event | rows("bystanders", [{"yards": 4}])).values
    assert values["bystanders.1.injury"] == 21 * 4 // 12


@pytest.mark.parametrize(
    ("fields", "location", "injury"),
    [
        ({"location": "wheel"}, "wheel", 6),
        ({"location": "vital area"}, "vital-area", 60),
        ({"location": "vital area", "unpowered": "yes"}, "body", 10),
        ({"location": "turret"}, "body", 10),
        ({"location": "window"}, "window", 11),
        ({"location": "random", "location-roll": 15}, "wheel", 6),
        ({"location": "random", "location-roll": 7}, "body", 10),
        ({"location": "random", "location-roll": 7, "locations": "2c T", "hp": 15}, "track", 8),
    ],
)
def test_a_vehicles_parts(fields, location, injury):
    values = run("heat", CAR | {"damage": "24 pi+"} | fields).values
    assert (values["location"], values["injury"]) == (location, injury)


def test_a_window_can_pass_the_hit_on_to_the_driver():
    event = CAR | {"damage": "24 pi+", "location": "window"} | rows("people", [{"dr": 2}])
    found = [run("heat", event | {"occupant-roll-1": roll}).values for roll in ("", 8, 9)]
    pairs = [(values["injury"], values["people.1.injury"]) for values in found]
    assert pairs == [(None, None), (0, 30), (11, 0)]


def test_a_jet_in_a_track_spares_the_crew():
    event = CAR | {
        "damage": "90(10) cr ex, linked 1 cr ex",
        "locations": "2CT",
        "location": "track",
    }
    report = run("heat", event | rows("people", [{"yards": 0}]))
    assert (report.values["people.1.injury"], report.values["inside-dice"]) == (0, None)
    assert afflictions(report) == {Affliction.IMMOBILE}


@pytest.mark.parametrize(
    ("key", "text"), [("locations", "G4Q"), ("locations", "0W"), ("fragile", "9f")]
)
def test_bad_codes_are_refused_at_their_field(key, text):
    with pytest.raises(InputError) as refusal:
        run("heat", {"damage": "3d", key: text})
    assert refusal.value.field == key


def test_the_outline_has_only_the_parts_that_there_are():
    report = run("heat", CAR | {"damage": "3d"})
    [grid] = [block for block in report.blocks if isinstance(block, Buttons)]
    assert {each.label for each in grid.buttons} == {
        "Window",
        "Rolled",
        "Vital area",
        "Body",
        "Wheel",
    }


def test_the_headline_says_who_is_left_and_apply_keeps_it():
    hit = {"damage": "30(10) cr ex, linked 1 cr ex", "inside": "shortcut", "name": "APC"}
    hit |= {"hp": 30, "ht": 10, "major-wound-roll-1": 9, "consciousness-roll": 12}
    crew = [
        {"name": "Ann", "hp": 10, "death-roll-1": 16},
        {"name": "Bo", "hp": 40, "knockdown-roll-1": 15},
        {"name": "Cy", "hp": 40, "knockdown-roll-1": 11},
    ]
    tab = Tab("heat", hit | rows("people", [each | {"ht": 10} for each in crew]))
    assert "1 dead, 1 out, 1 stunned; APC stopped" in tab.text()
    tab.press("Apply").reload()
    assert states(run("heat", tab.fields | {"damage": "9d(10) cr ex"})) == [
        "stopped",
        "dead",
        "out",
        "stunned",
    ]


def test_rolling_the_rest_always_settles_everyone():
    draw = Random(14)
    lines = [
        "7dx2(10) cr ex, linked 6d [2d] cr ex",
        "9d(2) pi+, follow-up 2d [1d] cr ex",
        "8d burn",
    ]
    lines.append("3d(10) cr ex, linked 2d cr ex, follow-up 6dx2(10) cr ex")
    for seed in range(60):
        person = AVERAGE | {"st": 10, "dx": 10, "dr": draw.choice([0, 6]), "lowest-dr": 0}
        event = CAR | {"damage": draw.choice(lines), "location": "random"}
        event |= {
            "locations": draw.choice(["G4W", "2CTt", "EO2W", "gD"]),
            "fragile": draw.choice("cfx"),
        }
        event |= rows("people", [person | {"yards": yards} for yards in (0, 2)])
        event |= rows(
            "bystanders", [person | {"yards": 3, "exposed": draw.choice(["all", "head"])}]
        )
        report = run("heat", roll_the_rest("heat", event, seed))
        assert not report.owed()
        assert "roll" not in report.headline, event
        for who in ("people.1", "people.2", "bystanders.1"):
            left = report.values[f"{who}.hp-left"]
            if left <= -50 or left > -10:
                assert (Killed(who) in report.answer.changes) == (left <= -50), event


@pytest.mark.parametrize(
    ("damage", "penetration"),
    [("5d pi", 18 // 2 - 4), ("5d cr ex", 18 - 4), ("5d(10) cr ex, linked 1 cr ex", 18)],
)
def test_past_half_damage_halves_a_solid_shot_alone(damage, penetration):
    far = {"damage": damage, "dr": 4, "past-half-damage": "yes"}
    assert run("injury", far | {"roll": 18}).values["penetration"] == penetration
    assert run("heat", far | {"jet-roll": 18}).values["penetration"] == penetration


def test_the_odds_halve_a_solid_shot_too():
    """Halved, 2d beats DR 4 on 10 or more, by 1 on 10 and 11 and by 2 on 12."""
    far = {"damage": "2d cr", "dr": 4, "hp": 2, "hits": 1, "past-half-damage": "yes"}
    values = run("heat-odds", far).values
    assert (values["penetrate"], values["zero-hp"]) == (Fraction(6, 36), Fraction(1, 36))
    assert (values["roll-needed"], values["most"], values["mean"]) == (10, 2, Fraction(7, 36))
    assert (values["dr-half"], values["dr-always"]) == (3, 6)


@pytest.mark.parametrize(
    ("damage", "body", "dr"),
    [
        ("5 cr", {}, 3),
        ("5 cr", {"body": "unliving"}, 3),
        ("5 tox", {}, 1),
        ("5 cr", {"no-brain": "yes"}, 1),
        ("5 cr", {"body": "homogenous"}, 1),
        ("5 cr", {"body": "diffuse"}, 1),
    ],
)
def test_the_skulls_own_dr_goes_with_its_other_effects(damage, body, dr):
    helmet = body | {"dr": 9, "dr-skull": 1}
    assert hurt(damage, helmet, location="skull").values["effective-dr"] == dr
    in_a_blast = hurt(damage.replace("5", "5d") + " ex", helmet, yards=1)
    assert in_a_blast.values["effective-dr"] == (9 + dr) // 2


def test_last_turns_shock_comes_off_the_roll_not_to_fall():
    """25 crushing is three yards at ST 10. This wound's own shock waits for the next turn."""
    sturdy = {"hp": 60, "st": 10, "dx": 12}
    assert targets(hurt("25 cr", sturdy))["fall-roll-1"] == 12 - 2
    assert targets(hurt("25 cr", sturdy, shock=3))["fall-roll-1"] == 12 - 2 - 3


@pytest.mark.parametrize(
    ("who", "word"),
    [
        ({"body": "unliving"}, "death"),
        ({"body": "homogenous"}, "death"),
        ({"role": "thing"}, "destruction"),
        ({"role": "thing", "body": "diffuse"}, "destruction"),
    ],
)
def test_the_headline_names_the_roll_that_is_asked_for(who, word):
    report = hurt("20 cr ex", who)
    assert f"1 {word} roll" in report.headline
    assert report.owed()[0].label.lower() == word
