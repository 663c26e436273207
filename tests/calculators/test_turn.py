"""The end of a turn, and the ambush and the nest that lead up to it. The people are made up."""

import re

import pytest

from hulldown_calculators import InputError, run
from hulldown_calculators.framework.blocks import Standings
from tests.support.samples import LEADER, SNIPER, rows
from tests.support.sessions import Tab

FIT = {"hp": 10, "ht": 10}
KILL_BOX = LEADER | {"name": "Ann", "site-roll": 13, "setup-roll": 7}


def states(report):
    (standings,) = [block for block in report.blocks if isinstance(block, Standings)]
    return [each.state for each in standings.everyone]


def conditions(tab):
    return {
        name: {mark: number for mark, number in record["condition"].items() if number}
        for name, record in tab.saved("person").items()
    }


def sides(tab):
    (scene,) = tab.documents("scene/").values()
    return {tab.store[id]["data"]["sheet"]["name"]: side for id, side in scene["sides"].items()}


def test_the_worst_news_comes_first():
    people = [
        FIT | {"stunned": "yes", "stun-roll": 10},
        FIT | {"stunned": "yes", "stun-roll": 11, "shock-taken": 4},
        FIT | {"hp-now": 0, "consciousness-roll": 11},
        FIT | {"hp-now": -9, "burning": "yes", "burn-roll": 2, "death-roll-1": 13},
        FIT | {"surprised": "yes", "frozen": 3},
    ]
    apc = {"name": "APC", "hp": 100, "hp-now": -100, "ht": 11, "consciousness-roll": 11}
    report = run("turn", {"turn": 2} | rows("people", people) | rows("vehicles", [apc]))
    assert report.headline == (
        "End of turn 2: 1 dead, 1 out, 1 stunned, 1 surprised, 1 recovered; APC stopped"
    )
    assert states(report) == [
        *("stopped", "recovered", "stunned, shock −4", "out", "dead"),
        "surprised, frozen for 2 more",
    ]
    assert (report.values["next-turn"], report.values["people.4.injury"]) == (3, 1)


def test_nothing_is_declared_while_a_roll_is_owed():
    report = run("turn", rows("people", [FIT | {"hp-now": -3}, FIT | {"unaware": "yes"}]))
    assert (report.verdict, report.values["out"]) == ("1 roll owed", None)
    assert not report.answer.changes


@pytest.mark.parametrize("person", [{"stunned": "yes"}, {"hp": 10, "hp-now": 0}])
def test_a_missing_ht_is_asked_for_and_not_made_up(person):
    report = run("turn", rows("people", [person]))
    assert (report.verdict, report.rolls) == ("1 with no HT given", [])


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("people.1.burn-roll", 7),
        ("people.1.hp-now", 11),
        ("turn", 0),
        ("vehicles.1.target", "none"),
    ],
)
def test_a_mistake_is_named_at_its_field_and_nothing_is_lost(key, text):
    fields = rows("people", [FIT | {"name": "Bo", "burning": "yes"}]) | {key: text}
    with pytest.raises(InputError) as refusal:
        run("turn", fields)
    assert refusal.value.field == key
    tab = Tab("turn", fields)
    assert "No answer" in tab.text("headline")
    assert (tab.fields["people.1.name"], tab.fields[key]) == ("Bo", str(text))


def test_apply_keeps_the_results_and_moves_the_clock_and_undo_takes_both_back():
    bo = FIT | {"name": "Bo", "stunned": "yes", "stun-roll": 9, "shock-taken": 2}
    tab = Tab("turn", rows("people", [bo])).press("Apply")
    assert (conditions(tab), tab.fields["turn"]) == ({"Bo": {"shock": 2}}, "2")
    assert "The scene" in tab.text("bar")
    assert Tab("turn", store=tab.store).values["next-turn"] == 3
    tab.press("Undo")
    assert conditions(tab) == {"Bo": {"stunned": 1, "shock-taken": 2}}
    assert tab.values["next-turn"] == 2


def test_an_applied_ambush_sets_the_scene_with_no_recovery_roll():
    victims = rows("victims", [{"name": "Guard", "roll": 15}, {"roll": 5}])
    bought = {"attack": 1, "defense-penalty": 1, "surprise": "total", "freeze-roll": 2}
    tab = Tab("ambush", KILL_BOX | victims | bought | {"ambushers.1.name": "Bo"})
    tab.edit({"step": "summary"}).press("Apply")
    surprised = {"unaware": 1, "surprised": 1, "frozen": 2, "total-surprise": 2}
    assert conditions(tab) == {
        "Ann": {"hit-bonus": 1},
        "Bo": {"hit-bonus": 1},
        "Guard": surprised | {"defence-penalty": 1},
        "Victim 2": {"defence-penalty": 1},
    }
    assert sides(tab) == {"Ann": "Party", "Bo": "Party", "Guard": "Enemy", "Victim 2": "Enemy"}


def test_when_it_turns_round_the_two_lists_change_places():
    enemy = {"enemy-name": "Boss", "enemy-tactics": 12, "enemy-site-roll": 8, "enemy-setup-roll": 6}
    ours = rows("ambushers", [{"name": "Bo", "roll": 9}]) | {"leader-roll": 14, "site-roll": 18}
    theirs = {"victims.1.name": "Guard", "enemy-attack": 1, "enemy-attack-penalty": 1}
    tab = Tab("ambush", KILL_BOX | enemy | ours | theirs).edit({"step": "summary"}).press("Apply")
    assert conditions(tab) == {
        "Ann": {"unaware": 1, "hit-penalty": 1},
        "Bo": {"hit-penalty": 1},
        "Boss": {"hit-bonus": 1},
        "Guard": {"hit-bonus": 1},
    }
    assert sides(tab) == {"Ann": "Party", "Bo": "Party", "Boss": "Enemy", "Guard": "Enemy"}


def test_with_no_kill_box_a_picked_vehicle_still_joins_the_scene():
    tab = Tab("ambush", KILL_BOX | {"setup-roll": 17}).edit({"step": "victims"})
    tab.pick("victims", "Car").edit({"step": "summary"}).press("Apply")
    assert (sides(tab)["Car"], sides(tab)["Ann"]) == ("Enemy", "Party")


def test_an_applied_nest_leaves_the_unseeing_unaware_and_leads_to_the_shot():
    searchers = [{"name": "Hawk", "vision": 18, "yards": 2, "roll": 5}, {"yards": 300}]
    nest = SNIPER | {"name": "Bo", "site-roll": 9, "setup-roll": 11} | rows("searchers", searchers)
    tab = Tab("sniper", nest).edit({"step": "summary"}).press("Apply")
    assert conditions(tab) == {"Bo": {}, "Hawk": {}, "Searcher 2": {"unaware": 1}}
    query = re.search(r'calculators/attack/(\?[^"]*)"', tab.html["bar"])[1]
    shot = Tab("attack", store=tab.store, query=query)
    assert (shot.fields["attacker-name"], shot.fields["yards"]) == ("Bo", "300")
    assert "Searcher 2" in shot.text("subject")


def test_the_scene_lists_the_rolls_that_recur_and_brings_only_those_with_something_due():
    people = [
        FIT | {"name": "Ann", "stunned": "yes", "stun-roll": 15, "hp-now": 0, "idle": "yes"},
        FIT | {"name": "Bo", "hp-now": 9, "shock": 1},
        FIT | {"name": "Cy", "shock-taken": 2},
    ]
    tab = Tab("turn", rows("people", people))
    for row in ("people.1", "people.2", "people.3"):
        tab.tap("save", row)
    scene = Tab("game", store=tab.press("Apply").store)
    assert "rolls: 1 for stun, 1 for consciousness" in scene.text()
    query = re.search(r'calculators/turn/(\?[^"]*)"', "".join(scene.html.values()))[1]
    fields = Tab("turn", store=tab.store, query=query).fields
    assert {text for key, text in fields.items() if key.endswith(".name") and text} == {"Ann", "Cy"}


def test_equipment_at_0_hp_rolls_to_keep_going():
    radio = FIT | {"role": "thing", "hp-now": -10}
    [roll] = run("turn", rows("people", [radio])).owed()
    assert (roll.label, roll.against) == ("Keeps going", 9)
    failed = run("turn", rows("people", [radio | {"consciousness-roll": 10}]))
    assert (states(failed), failed.verdict, failed.values["out"]) == (["stopped"], "1 stopped", 0)
    for spared in {"idle": "yes"}, {"unconscious": "yes"}, {"injury-taken": 20}:
        assert not run("turn", rows("people", [radio | spared])).owed()


def test_a_living_target_keeps_its_stun_and_rolls_as_a_creature():
    horse = {"name": "Horse", "target": "living", "hp": 20, "ht": 11}
    wound = {"damage": "20 cr", "knockdown-roll-1": 12, "consciousness-roll": 5}
    store = Tab("heat", horse | wound).press("Apply").store
    kept = Tab("game", store=store).saved("vehicle")["Horse"]["condition"]
    assert (kept["stunned"], kept["prone"]) == (1, 1)

    down = horse | {"hp-now": 0, "stunned": "yes", "prone": "yes"}
    owed = run("turn", rows("vehicles", [down])).owed()
    assert {roll.label: roll.against for roll in owed} == {"Conscious": 11, "Stun": 11}
    rolls = {"consciousness-roll": 11, "stun-roll": 11}
    assert run("turn", rows("vehicles", [down | rolls])).verdict == "Horse recovered"
    shot = run("attack", down | {"skill": 12, "vehicle-dodge": 9}).values
    assert (shot["effective-skill"], shot["effective-dodge"]) == (12 - 2, 5 - 3 - 4)


def test_shock_comes_off_the_roll_to_recover_from_surprise():
    dazed = {"iq": 11, "surprised": "yes", "shock": 3, "shock-taken": 1}
    [roll] = run("turn", rows("people", [dazed])).owed()
    assert roll.against == 11 - 3
    victim = {"iq": 11, "shock": 3, "roll": 17, "recovery-1": 9, "recovery-2": 12}
    ambush = run("ambush", KILL_BOX | {"surprise": "partial"} | rows("victims", [victim]))
    assert ambush.values["victims.1.recovers"] == 2
