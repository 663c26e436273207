"""`attack`, as a script and a page use it."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hulldown_calculators import InputError, read_link, roll_the_rest, run
from tests.support.samples import rows
from tests.support.sessions import Tab

BURST = {"skill": "13", "acc": "4", "aim": "1", "yards": "20", "shots": "9", "rcl": "2"}
ROCKET = {"damage": "5d×4(10) cr ex, linked 4d cr ex", "dr": "550", "hp": "100", "sm": "4"}
CREW = rows("people", [{"yards": 1, "hp": 10}, {"yards": 2, "hp": 10, "dr": 1}])


def test_it_answers_with_no_damage_line_and_no_target():
    report = run("attack", BURST)
    assert (report.values["effective-skill"], report.values["hits"]) == (13, None)
    assert report.values["chance"] == Fraction(181, 216)
    assert report.values["chance-with-more-aim"] == Fraction(196, 216)
    assert report.headline == "Roll 13 or less: 83.8% to hit"
    assert run("attack", BURST | {"attack-roll": "8"}).values["hits"] == 3
    assert run("attack", {"skill": "2"}).values["hits"] == 0
    assert run("attack", {"skill": "14", "sm": "+3", "yards": "40", "speed": "30"}).values[
        "chance"
    ] == Fraction(56, 216)


def test_a_typed_skill_wins_and_then_the_owners_level():
    fields = {"attacker-name": "Ana", "attacker-skill": "11", "weapon-skill": "15"}
    levels = [
        run("attack", fields | more).values["effective-skill"]
        for more in ({"weapon-user": "Bo"}, {"weapon-user": "Ana"}, {"skill": "9"})
    ]
    assert levels == [11, 15, 9]


def test_a_shaped_charge_gives_the_same_result_as_heat():
    own = {"people.1.roll": "8", "people.2.roll": "12"}
    heat = run("heat", ROCKET | CREW | own | {"jet-roll": "16", "blast-roll": "9"})
    rolls = {"attack-roll": "10", "damage-roll-1": "16", "linked-roll-1": "9"}
    rolls |= {"people.1.inside-roll-1": "8", "people.2.inside-roll-1": "12"}
    attack = run("attack", ROCKET | CREW | rolls | {"skill": "12"})
    assert (attack.values["injury"], attack.values["people.1.injury"]) == (9, 3)
    assert attack.answer.changes == heat.answer.changes
    assert attack.steps[-len(heat.steps) :] == heat.steps
    assert attack.answer.headline.lower() == f"hits. {heat.answer.headline}".lower()


@pytest.mark.parametrize(
    ("more", "field"),
    [
        ({"skill": ""}, "skill"),
        ({"yards": "-3"}, "yards"),
        ({"max-range": "19"}, "yards"),
        ({"min-range": "21"}, "yards"),
        ({"rof": "3"}, "shots"),
        ({"rcl": "0"}, "rcl"),
        ({"attack-roll": "19"}, "attack-roll"),
        ({"half-range": "90", "max-range": "80"}, "half-range"),
        ({"location": "vitals", "damage": "2d cr"}, "location"),
        ({"location": "eye", "from-behind": "yes"}, "location"),
        ({"location": "turret", "at": "person"}, "location"),
        ({"location": "turret", "locations": "G4W"}, "location"),
        ({"damage": "2d fat"}, "damage"),
        ({"damage": "2d burn", "dr": "4/2", "attack-roll": "9"}, "split"),
        (
            {"skill": "50", "modifier": "50", "shots": "999", "rcl": "1", "damage": "1d pi"}
            | {"attack-roll": "5"},
            "shots",
        ),
    ],
)
def test_bad_input_is_refused_at_its_field(more, field):
    with pytest.raises(InputError) as refusal:
        run("attack", BURST | more)
    assert refusal.value.field == field


def test_odds_that_would_be_slow_are_left_out_and_the_attack_is_still_answered():
    sentry = BURST | {"damage": "5d pi", "hp": "10", "ht": "10"}
    assert 0 < run("attack", sentry).values["down.skull"] < 1
    report = run("attack", sentry | {"damage": "900d pi", "hp": "90000"})
    assert "down.skull" not in report.values
    assert report.values["effective-skill"] == 13


@settings(max_examples=40)
@given(
    damage=st.sampled_from(
        [
            *("5d pi", "6d+2 [2d] cr ex", "4d(10) cr ex, linked 9d [3d] cr ex"),
            *("4d(2) pi, follow-up 2d cr ex", "3d cut"),
        ]
    ),
    target=st.sampled_from(
        [{"dodge": "9", "hp": "11"}, {"hp": "20", "locations": "G4WO", "fragile": "x"} | CREW]
    ),
    more=st.sampled_from(
        [{}, {"shots": "6"}, {"ground": "yes"}, {"cover": "waist", "shots": "3"}, {"wide": "yes"}]
    ),
    seed=st.integers(0, 10**6),
)
def test_rolling_the_rest_finishes_any_attack(damage, target, more, seed):
    fields = {"skill": "12", "yards": "7", "damage": damage, "location": "random", "dr": "2"}
    fields |= {"ht": "10", "sm": "1", "attacker-hp": "9", "attacker-ht": "9"} | target | more
    fields |= rows("bystanders", [{"yards": 2, "hp": 10, "ht": 10, "bearing": "beyond"}])
    report = run("attack", roll_the_rest("attack", fields, seed))
    assert not report.owed()
    assert not report.answer.lacks
    assert "owed" not in report.verdict
    assert run(*read_link(report.link)).answer.changes == report.answer.changes


def test_three_picks_then_roll_and_apply_resolve_an_attack():
    tab = Tab("attack", {"yards": "2"}).pick("attacker", "Soldier").pick("victim", "Civilian")
    assert (tab.fields["round"], tab.values["effective-skill"]) == ("Rifle", 12)
    tab.edit({"aim": "1", "attack-roll": "10", "dodge-roll": "15", "damage-roll-1": "12"})
    tab.tap("roll-rest").press("Apply")
    assert (tab.fields["hp-now"], tab.fields["yards"]) == ("-5", "2")
    assert not tab.fields.get("aim")
    assert "The scene" in tab.text("bar")


def test_a_targets_skill_and_cover_are_not_carried_over():
    tab = Tab("attack", {"attacker-skill": "15", "cover": "half"})
    tab.open("pick-target").pick("victim", "Soldier")
    assert tab.values["effective-skill"] == 15
    assert tab.edit({"location": "skull"}).pick("target", "APC").values["effective-skill"] == 19
    assert tab.open("pick-target").pick("victim", "Civilian").values["effective-skill"] == 15
    assert not any(key.startswith("people.") for key in tab.fields)


def test_someone_stunned_takes_no_shot():
    report = run("attack", BURST | {"attacker-name": "Ana", "attacker-stunned": "yes"})
    assert report.answer.lacks == "Ana cannot attack: stunned"
    assert not report.rolls


def test_the_targets_dive_follows_what_is_said_of_their_defence():
    grenade = {"skill": 12, "damage": "4d cr ex", "ground": "yes", "attack-roll": 10}
    grenade |= {"hp": 10, "dodge": 9, "dive": "roll"}

    def dives(more):
        owed = run("attack", grenade | more).owed()
        return [roll.against for roll in owed if roll.key == "dive-roll"]

    assert dives({"posture": "lying", "unseen": "yes"}) == [9 + 3 - 3 - 4]
    assert dives({"defence": "none"}) == []


SHORT = {"skill": 12, "yards": 10, "hp": 10, "attack-roll": 9, "scatter-roll": 4}
SHORT |= {"damage": "6d cr ex", "damage-roll-1": 36}


@pytest.mark.parametrize("at", ["person", "vehicle"])
@pytest.mark.parametrize(
    ("more", "injury"),
    [
        ({"cover-dr": 100}, 0),
        ({}, 0),
        ({"cover-dr": 3}, 1),
        ({"cover-dr": 3, "scatter-roll": 5}, 1),
        ({"cover-dr": 100, "scatter-roll": 1}, 4),
    ],
)
def test_cover_shields_the_target_from_a_round_that_falls_short(at, more, injury):
    """12 − 4 − 2 is missed by 3, so 36 ÷ 9 arrives."""
    values = run("attack", SHORT | {"at": at, "cover": "full"} | more).values
    assert (values["scatter"], values["injury"]) == (3, injury)


def test_low_cover_hides_the_legs_from_a_round_that_falls_short():
    """Missed by 3 again. Fragments attack at 15 − 1, and a 7 is the leg."""
    fields = SHORT | {"cover": "waist", "cover-dr": 5, "dr": 4, "dr-leg": 0}
    fields |= {"damage": "6d [2d] cr ex", "fragment-attack-1": 14}
    fields |= {"fragment-location-101": 7, "fragment-101": 7}
    assert run("attack", fields).values["injury"] == (4 - 4) + (7 - 5) * 3 // 2
    assert run("attack", fields | {"scatter-roll": 1}).values["injury"] == (4 - 2) + 6


def test_a_grenade_is_not_thrown_with_another_weapons_skill():
    throw = {"attacker-skill": 15, "round": "Hand grenade", "thrown": "yes"}
    rifleman = throw | {"attacker-weapon": "Rifle", "attacker-dx": 10}
    levels = [
        run("attack", rifleman | more).values["effective-skill"]
        for more in ({}, {"skill": 12}, {"attacker-weapon": "hand grenade"}, {"thrown": ""})
    ]
    assert levels == [10 - 3, 12, 15, 15]
    with pytest.raises(InputError, match="Throwing"):
        run("attack", throw | {"attacker-weapon": "Rifle"})


@pytest.mark.parametrize(
    ("target", "has_one"),
    [({}, True), ({"unpowered": "yes"}, False), ({"target": "solid"}, False)],
)
def test_a_vital_area_is_offered_only_where_there_is_one(target, has_one):
    tab = Tab("attack", {"skill": 12, "at": "vehicle", "dr": 4} | target)
    [option] = re.findall('<option[^>]*value="vital-area"[^>]*>', "".join(tab.html.values())) or [
        ""
    ]
    assert (bool(option) and "hidden" not in option) == has_one
