"""The scene on “Your game”."""

import re
from html import unescape

import pytest

from hulldown_calculators.carwars.records import CARS
from tests.support.samples import rows
from tests.support.sessions import Tab


@pytest.fixture
def game():
    return Tab("game").press("Open a made-up convoy")


def follow(game, name):
    """Opens the link that has this name or these words, as a new page of the same device."""
    for tag, inner in re.findall(r"<a ([^>]*)>(.*?)</a>", "".join(game.html.values())):
        if f'aria-label="{name}"' in tag or re.sub("<[^>]*>", "", inner) == name:
            href = unescape(re.search('href="([^"]*)"', tag)[1])
            calculator, query = re.search(r"calculators/([\w-]+)/(.*)", href).groups()
            return Tab(calculator, store=game.store, query=query, example={"damage": "1d cr"})
    raise AssertionError(f"No link {name!r}")


def edit(game, name, /, **fields):
    """Types into the editor of a member, whose panel it opens."""
    id = next(
        id for id, each in game.documents().items() if each.get("sheet", {}).get("name") == name
    )
    if game.state["typed"].get("member") != id:
        game.press(name)
    game.open("edit-condition", "edit-sheet")
    prefix = "_" + id.replace("/", "-")
    return game.edit({f"{prefix}-{key.replace('_', '-')}": text for key, text in fields.items()})


def test_the_convoy_opens_in_a_tap_with_its_crews_under_their_vehicles(game):
    assert game.text("headline") == "Convoy, turn 1: Party 4 of 4 up; Enemy 15 of 15 up"
    assert "APC 118 of 118 HP Driver 11 of 11 HP Gunner" in game.text("open")
    assert "Everything here" in game.press("Undo").text("headline")
    assert "Vehicles (0)" in game.open("vehicle").text()


def test_the_convoys_two_crews_have_names_that_tell_them_apart(game):
    names = [each["sheet"]["name"] for each in game.documents("person/").values()]
    assert len(set(names)) == len(names) == 4 + 13
    assert {"Driver", "Truck Driver", "Passenger", "Truck Trooper 2"} <= set(names)


def test_a_second_convoy_puts_the_first_away_and_shares_nobody_with_it(game):
    edit(game, "Ash", hp_now="3").press("Save changes")
    game.open("scenes").press("Open a made-up convoy")
    assert "Ash (2) 11 of 11 HP" in game.text("open")
    assert "Ash 3 of 11 HP" in game.press("Play").text("open")


def test_an_injury_from_the_scene_comes_back_to_it(game):
    injury = follow(game.press("Birch"), "Injure")
    assert (injury.fields["name"], injury.fields["hp"]) == ("Birch", "11")
    injury.edit({"damage": "2d cr"}).edit({"roll": "9"}).edit({"fall-roll-1": "5"}).press("Apply")
    assert "Birch 8 of 11 HP shock −3 next turn" in game.look().text("open")  # 9 against DR 6.
    assert "calculators/turn/?pick=" in game.html["open"]  # The shock has to come and go.


def test_healing_restores_no_more_than_was_lost_and_can_be_undone(game):
    edit(game, "Ash", hp_now="4", stunned="yes").press("Save changes")
    assert "Ash 4 of 11 HP stunned" in game.text("open")
    assert "Say how many HP" in game.edit({"_points": "some"}).press("Heal").text("bar")
    assert "Ash regained 7 HP" in game.edit({"_points": "1,000"}).press("Heal").text("bar")
    assert "Ash 4 of 11 HP stunned" in game.press("Undo").text("open")
    assert "Ash 11 of 11 HP Injure" in game.press("Make as new").text("open")


def test_a_wrong_edit_is_refused_at_its_field_and_stays_as_typed(game):
    before = game.documents()
    edit(game, "Ash", hp_now="12", dr="7").press("Save changes")
    assert "That is above the full 11 HP." in game.text("open")
    assert "Not saved" in game.text("bar")
    assert game.documents() == before
    edit(game, "Ash", hp_now="−2").press("Save changes")
    assert "Ash −2 of 11 HP" in game.text("open")
    assert game.saved("person")["Ash"]["sheet"]["dr"] == "7"


def test_an_edit_keeps_a_wound_that_another_tab_dealt_meanwhile(game):
    edit(game, "Ash", name="<b>Birch")
    edit(Tab("game", store=game.store), "Ash", hp_now="5").press("Save changes")
    assert "<b>Birch 5 of 11 HP" in game.press("Save changes").text("open")


def test_a_name_that_is_taken_is_numbered(game):
    assert "Birch (2)" in edit(game, "Ash", name=" birch ").press("Save changes").text().title()


def test_the_hp_stepper_starts_from_the_full_hp(game):
    edit(game, "APC")
    less = next(each for each in game.actions() if each[0] == "step" and "hp-now" in each[1])
    assert "APC 116 of 118" in game.tap(*less).tap(*less).press("Save changes").text("open")


def test_sides_can_be_changed_made_and_left(game):
    game.press("Truck").press("To Party")
    assert "Party 9 of 9 up; Enemy 10 of 10 up" in game.text("headline")
    edit(game, "Truck", side="Locals").press("Save changes")
    assert game.text("headline").endswith("Locals 5 of 5 up")
    assert "Locals" not in game.press("Leave the scene").text("headline")
    game.tap("show", "adding-to", "Enemy").edit({"_search": "truck"}).press("Truck")
    assert "Enemy 15 of 15 up" in game.text("headline")


def test_a_starter_added_twice_is_two_people():
    game = Tab("game").tap("show", "adding-to", "Enemy")
    for _ in range(2):
        game.tap("bring", "person", "starter/Soldier")
    assert sorted(game.saved("person")) == ["Soldier", "Soldier (2)"]


def test_reset_puts_back_the_condition_in_which_each_joined(game):
    game.press("Next turn")
    edit(game, "Gunner", dead="yes").press("Save changes")
    assert "turn 2: Party 4 of 4 up; Enemy 14 of 15 up" in game.text("headline")
    game.open("scenes").press("Reset")
    assert "turn 1: Party 4 of 4 up; Enemy 15 of 15 up" in game.text("headline")
    assert "turn 2: Party 4 of 4 up; Enemy 14 of 15 up" in game.press("Undo").text("headline")


def test_a_scene_is_named_put_away_exported_and_played_again(game):
    game.open("scenes").edit({"_scene-name": "The ford"}).press("Name it").press("Put away")
    assert "Everything here" in game.text("headline")
    other = Tab("game").upload(game.export()).open("scenes").press("Play")
    assert other.text("headline") == "The ford, turn 1: Party 4 of 4 up; Enemy 15 of 15 up"


def test_the_scene_is_sent_no_more_of_a_large_game_than_of_a_small_one(game):
    small = game.press("Ash").sent
    person = next(each for id, each in game.store.items() if id.startswith("person/"))
    for number in range(500):
        game.store[f"person/x{number}"] = person | {"id": f"person/x{number}"}
    assert game.press("Birch").sent < small * 1.1


def test_a_shot_at_one_of_a_crew_offers_their_vehicle(game):
    attack = Tab("attack", store=game.store).open("pick-target").pick("victim", "Gunner")
    assert "Gunner is in APC. This shot finds them outside its armour." in attack.text("bar")
    attack.press("Shoot at APC")
    assert (attack.fields["at"], attack.fields["name"]) == ("vehicle", "APC")
    assert "is in" not in attack.open("pick-target").pick("victim", "Ash").text("bar")


def test_a_friend_who_is_caught_by_a_beehive_joins_the_party():
    design = CARS.starters[0].fields["design"]
    cars = [{"name": "Ours", "friendly": "yes"}, {"name": "Theirs"}]
    fields = rows("cars", [car | {"design": design, "range": 3} for car in cars])
    beehive = Tab("beehive", {"gun": "tank-105"} | fields)
    beehive.tap("save", "cars.1").tap("save", "cars.2")
    assert "Party 1 of 1 up; Enemy 1 of 1 up" in Tab("game", store=beehive.store).text("headline")


def record_of(game, name):
    documents = game.documents().items()
    return next((id, each) for id, each in documents if each.get("sheet", {}).get("name") == name)


def wounds_of(game, name):
    return record_of(game, name)[1]["condition"].get("wounds", 0)


def about_to_injure(game, name, points):
    """Crushing damage, less the DR that is typed away."""
    query = f"?pick=victim:{record_of(game, name)[0]}"
    injury = Tab("injury", store=game.store, query=query, example={"damage": "1d cr"})
    return injury.edit({"damage": f"{points} cr", "dr": "0", "lowest-dr": ""})


def test_a_wound_from_another_tab_outlasts_an_edit_that_was_begun_before_it(game):
    edit(game, "Ash", hp_now="10")
    about_to_injure(game, "Ash", 4).press("Apply")
    game.press("Save changes")
    assert wounds_of(game, "Ash") == 1 + 4


def test_nothing_is_applied_to_someone_who_has_been_deleted(game):
    injury = about_to_injure(game, "Ash", 4)
    game.tap("delete", record_of(game, "Ash")[0])
    assert "Ash has been deleted" in injury.press("Apply").text("bar")
    assert wounds_of(game, "Ash") == 0
    game.press("Undo")
    injury.press("Apply")
    assert wounds_of(game, "Ash") == 4


def test_reset_goes_by_the_last_time_that_someone_joined(game):
    id = record_of(edit(game, "Ash", hp_now="3").press("Save changes"), "Ash")[0]
    game.tap("play", "").tap("show", "adding-to", "Party").tap("bring", "person", id)
    game.tap("heal-fully", id).tap("place", id, None).tap("bring", "person", id).tap("reset")
    assert wounds_of(game, "Ash") == 0


def test_a_starter_who_is_saved_wounded_is_reset_to_those_wounds():
    injury = Tab("injury", example={"damage": "1d cr"}).pick("victim", "Soldier")
    injury.edit({"hp-now": "4"}).tap("save", "victim")
    assert "Soldier 4 of 11 HP" in Tab("game", store=injury.store).tap("reset").text("open")


def test_two_starters_of_one_name_that_are_kept_by_one_tap_get_two_names():
    attack = Tab("attack", example={"skill": "13"}).pick("attacker", "Soldier")
    attack.pick("victim", "Soldier").edit({"yards": "5", "attack-roll": "4"})
    attack.tap("roll-rest").press("Apply")
    assert sorted(attack.saved("person")) == ["Soldier", "Soldier (2)"]


def test_whoever_carries_a_round_keeps_it_under_its_new_name():
    attack = Tab("attack", example={"skill": "13"}).pick("attacker", "Soldier")
    attack.pick("round", "Light rocket").edit({"round": "Zip"}).tap("save", "round")
    attack.pick("round", "Zip").tap("save", "attacker").edit({"round": "Zap"}).tap("save", "round")
    assert attack.saved("person")["Soldier"]["sheet"]["weapon"] == "Zap"
    assert attack.press("Undo").saved("person")["Soldier"]["sheet"]["weapon"] == "Zip"


def test_an_import_says_where_its_scene_has_gone(game):
    other = Tab("injury", {"damage": "1d cr", "name": "Bob", "hp": "9"}).tap("save", "victim")
    news = Tab("game", store=other.store).upload(game.export()).text("headline")
    assert "To play the file's “Convoy”, open Scenes." in news
    assert "Scenes" not in Tab("game").upload(game.export()).text("headline")


def test_a_soldier_who_picks_up_a_grenade_throws_it_at_dx_less_3_and_keeps_his_rifle():
    attack = Tab("attack", example={"skill": "13"}).pick("attacker", "Soldier")
    attack.pick("round", "Hand grenade").edit({"attacker-dx": "11", "yards": "2"})
    assert attack.values["effective-skill"] == 11 - 3
    assert attack.fields["attacker-weapon"] == "Rifle"
