"""What taps and edits do to the fields."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hulldown_calculators import names, run
from hulldown_calculators.catalogue import load
from tests.support.samples import APC, ARTICLE, SIDE_HIT
from tests.support.sessions import Tab
from tests.support.strategies import fields_for


def totals(tab):
    return {roll.key: roll.total for roll in run(tab.name, tab.fields).rolls}


def test_roll_the_rest_keeps_typed_rolls_and_follows_the_chain():
    tab = Tab("heat", APC | {"hole": "2,0", "people.1.roll": "", "blast-roll": "22"}).tap(
        "roll-rest"
    )
    rolls = run("heat", tab.fields).rolls
    assert totals(tab)["blast-roll"] == 22
    assert not any(roll.owed for roll in rolls)
    assert len({roll.faces for roll in rolls if roll.key.startswith("people") and roll.faces}) > 5


def test_editing_or_removing_re_rolls_nothing():
    tab = Tab("heat", APC | {"hole": "2,0"}).tap("roll-rest")
    before = totals(tab)
    tab.edit({"dr": "51"}).tap("remove", "people.2")
    assert totals(tab).items() <= before.items()
    assert len(totals(tab)) > 5


def test_a_typed_total_is_set_aside_when_its_dice_change_and_comes_back():
    tab = Tab("heat", SIDE_HIT).edit({"dr-side": "300"})
    assert tab.reply["ok"]
    assert totals(tab)["people.4.roll"] is None
    assert "The 46 typed for 13d is set aside" in tab.text("rolls")
    assert tab.edit({"dr-side": "35"}).values["people.4.injury"] == 45


def test_a_refused_roll_stays_in_its_field():
    tab = Tab("heat", ARTICLE | {"jet-roll": "31"})
    assert not tab.reply["ok"]
    assert 'value="31"' in tab.html["rolls"]
    assert "5d shows 5 to 30, not 31." in tab.text("rolls")


@pytest.mark.parametrize("faces", ["3+4+5+2+2", "3 4 5 2 2", "3, 4, 5, 2, 2"])
def test_dice_typed_one_by_one_are_asked_for_as_a_total(faces):
    assert "give their total" in Tab("heat", ARTICLE | {"jet-roll": faces}).text("headline")


def test_a_bad_field_opens_its_section_and_leaves_the_old_answer_marked():
    tab = Tab("heat", ARTICLE).edit({"people.3.dr": "lots"})
    assert (tab.reply["stale"], "working" in tab.reply["html"]) == (True, False)
    assert "“lots” is not a number." in tab.text("details")


def test_a_refused_roll_in_a_closed_section_is_still_shown():
    fields = {"gun": "mortar-50", "flight": "1", "turn": "9", "shots.1.hit-roll": "12"}
    tab = Tab("fire-mission", fields | {"shots.1.damage-roll": "19"})
    assert "3d shows 3 to 18" in tab.text("open")


def test_six_alike_get_names_and_seats_but_not_the_roll():
    first = {
        "people.1.name": "P1",
        "people.1.seat": "2,0",
        "people.1.hp": "11",
        "people.1.roll": "9",
    }
    fields = (
        Tab("heat", ARTICLE | first | {"_several-people.1": "6"}).tap("copy", "people.1").fields
    )
    assert [fields[f"people.{n}.name"] for n in range(1, 8)] == [f"P{n}" for n in range(1, 8)]
    assert len({fields[f"people.{n}.seat"] for n in range(1, 8)}) == 7
    assert (fields["people.7.hp"], "people.7.roll" in fields) == ("11", False)


def test_steppers_stay_in_range_and_change_sign():
    tab = (
        Tab("heat", ARTICLE | {"dr": "0", "hp": "1,155"}).tap("step", "dr", -1).tap("step", "hp", 1)
    )
    assert (tab.fields["dr"], tab.fields["hp"]) == ("0", "1156")
    assert tab.edit({"hp-now": "48"}).tap("negate", "hp-now").fields["hp-now"] == "-48"


def test_removing_can_be_undone():
    tab = Tab("heat", SIDE_HIT)
    before = tab.fields
    assert "people.4.name" not in tab.tap("remove", "people.4").fields
    assert tab.press("Undo").fields == before


def test_adding_too_many_adds_none():
    tab = Tab("heat", ARTICLE | {"people.1": "yes", "people.2": "yes", "_several-people.1": "99"})
    assert "at most 100" in tab.tap("copy", "people.1").text("bar")
    assert "people.3" not in tab.fields


def test_a_new_damage_line_is_not_already_rolled_but_a_respelled_one_is():
    tab = Tab("heat", example=ARTICLE | {"jet-roll": "16", "blast-roll": "9"})
    assert tab.edit({"damage": "5dx4(10) cr ex , linked 4d cr ex"}).values["injury"] == 9
    assert tab.edit({"damage": "5dx6(10) cr ex, linked 4d cr ex"}).values["injury"] is None


def test_erasing_a_roll_brings_back_no_other():
    tab = Tab("heat", example=ARTICLE | {"jet-roll": "16", "blast-roll": "9"})
    tab.edit({"damage": "4d cr ex", "dr": "0"}).edit({"jet-roll": "12"})
    assert tab.edit({"jet-roll": ""}).values["injury"] is None


def test_ticking_dead_does_not_move_an_occupant_hit():
    hit = {"occupant-roll-2": "5", "occupant-pick-2": "1", "occupant-damage-2": "6"}
    tab = Tab("heat", SIDE_HIT | hit)
    before = [tab.values[f"people.{n}.injury"] for n in range(2, 10)]
    after = tab.edit({"people.1.dead": "yes"}).values
    assert [after[f"people.{n}.injury"] for n in range(2, 10)] == before


def test_sustained_fire_and_a_typed_price_stay_with_their_gun():
    shot = Tab("shot", {"gun": "tank-105"})
    for _ in range(2):
        shot.edit({"hit-roll": 2}).press("Apply")
    assert (shot.values["needs"], shot.edit({"gun": "tank-75"}).values["needs"]) == (5, 7)
    gun = Tab("gun", {"gun": "tank-120"}).edit({"gun-cost": 1})
    assert (gun.values["cost"], gun.edit({"gun": "tank-75"}).values["cost"]) == (1, 10_000)


def test_a_landed_shell_keeps_the_figures_that_it_was_fired_with():
    mission = Tab("fire-mission", {"gun": "mortar-120", "flight": 1, "gunner": 1, "turn": 1})
    mission.press("Fire HE").press("Next turn").edit({"shots.1.hit-roll": 8})
    before = mission.text("headline")
    assert mission.edit({"flight": 5, "gunner": 0}).values["shots.1.needs"] == 8
    assert mission.text("headline") == before


def test_a_hit_whose_damage_is_not_given_cannot_be_applied():
    tab = Tab("shot", {"gun": "tank-75", "shell": "apx", "plastic": 9}).edit({"hit-roll": 9})
    assert ["apply"] not in tab.actions()
    assert tab.tap("apply").log() == []


def test_an_option_that_becomes_illegal_is_dropped_and_can_be_brought_back():
    example = {"gun": "artillery-105", "autoloader": "yes", "shells.1.shell": "fae"}
    tab = Tab("gun", example=example).edit({"gun": "tank-75"})
    assert (tab.reply["ok"], tab.values["cost"]) == (True, 10_100)
    assert "The autoloader is for artillery" in tab.text("bar")
    assert example.items() <= tab.press("Undo").fields.items()
    assert not Tab("gun", {"gun": "tank-75"}).edit({"autoloader": "yes"}).reply["ok"]


@pytest.mark.parametrize("name", names())
def test_every_starter_gives_an_answer_wherever_it_can_be_picked(name):
    for slot in load(name).slots:
        for starter in slot.kind.starters:
            tab = Tab(name, example=dict(load(name).example)).tap("clear")
            tab.tap("pick", slot.id, f"starter/{starter.fields['name']}").tap("roll-rest")
            if name == "attack" and not tab.fields.get("attacker-skill"):  # None is invented.
                assert "Give the attacker's skill" in tab.edit({"yards": 20}).text("headline")
                tab.edit({"skill": 12}).tap("roll-rest")
            assert tab.reply["ok"] or "cannot fire" in tab.text("headline"), tab.text("headline")
            assert starter.fields["name"] in tab.fields.values()


@pytest.mark.parametrize("name", names())
@settings(max_examples=20)
@given(data=st.data())
def test_any_run_of_taps_is_answered_and_a_new_tab_resumes_it(name, data):
    tab = Tab(name, data.draw(fields_for(name, wild=True)))
    pickers = [f"pick-{slot.id}" for slot in load(name).slots]
    for _ in range(6):
        tab.open("details", "log", *pickers, *[key.split(".")[0] for key in tab.fields])
        tab.tap(*data.draw(st.sampled_from(tab.actions())))
        assert tab.html["headline"].count('role="status"') == 1
    assert Tab(name, store=tab.store, query=tab.address).fields == tab.look().fields


def test_a_closed_working_holds_its_values_and_none_of_its_words():
    tab = Tab("heat", ARTICLE | {"jet-roll": "16", "blast-roll": "9"})
    assert "Penetration" in tab.text("working")
    closed = tab.send(folds={"working": False}).html["working"]
    assert '<b data-value="injury">9</b>' in closed
    assert "Penetration" not in closed
