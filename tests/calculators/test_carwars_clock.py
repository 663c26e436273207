"""One clock: guns and vehicles in the scene, across Shot, Fire mission and Vehicle fires."""

import re
from html import unescape

import pytest

from hulldown_calculators import run
from hulldown_calculators.framework.errors import InputError
from tests.support.samples import rows
from tests.support.sessions import Tab

COUPE = (
    "Compact, medium power plant, 4 HD tires, driver, MG front. Armor: F20, L15, R15, B15, T5, U5."
)
EXAMPLES = {"fire-mission": {"gun": "artillery-120", "flight": "4", "turn": "1"}}


def follow(tab, name):
    """Opens the link that has this name or these words, as a new page of the same device."""
    for tag, inner in re.findall(r"<a ([^>]*)>(.*?)</a>", "".join(tab.html.values())):
        if f'aria-label="{name}"' in tag or re.sub("<[^>]*>", "", inner) == name:
            href = unescape(re.search('href="([^"]*)"', tag)[1])
            calculator, query = re.search(r"calculators/([\w-]+)/(.*)", href).groups()
            example = EXAMPLES.get(calculator, {"gun": "tank-105"} if calculator == "shot" else {})
            return Tab(calculator, store=tab.store, query=query, example=example)
    raise AssertionError(f"No link {name!r}")


def edit(game, name, /, **fields):
    found = game.documents().items()
    id = next(id for id, each in found if each.get("sheet", {}).get("name") == name)
    if game.state["typed"].get("member") != id:
        game.tap("show", "member", id)
    prefix = "_" + id.replace("/", "-")
    game.open("edit-condition").edit({f"{prefix}-{key}": text for key, text in fields.items()})
    return game.press("Save changes")


@pytest.fixture
def game():
    return Tab("game").press("Open a made-up duel")


@pytest.fixture
def mission(game):
    return follow(game.press("Mortar team"), "Fire mission Courier").edit({"flight": 2})


def test_a_shell_is_counted_awaited_and_lands_on_the_sheet_once(game, mission):
    mission.press("Fire HE")
    assert "19 of 20 shells loaded on turn 2, HE lands on turn 3" in game.look().text("open")
    assert "Mortar team: HE lands" in game.press("Next turn").text("open")
    assert "Turn 3 began. Mortar team: HE lands" in game.press("Next turn").text("bar")
    landing = follow(game, "HE lands")
    landing.edit({"shots.1.hit-roll": 10, "shots.1.damage-roll": 30})
    assert not any(words == "Apply" for words, _ in landing.buttons())
    landing.press("2: crew").press("Apply")  # 30, less 6 of top armour, 3 of BA and 3 of driver.
    assert "Courier" in landing.log()[-1]
    logged = list(landing.documents("entry/").values())[-1]["dice"]
    assert "HE of turn 1, Damage: 30 on 10d, typed" in logged
    assert "the mission is over: 1 of 1 on target" in mission.look().text("headline")
    scene = game.look().text("headline", "open")
    assert "turn 3: Party 2 of 2 up; Enemy 1 of 2 up" in scene
    assert "driver out" in scene
    assert "HE lands" not in scene
    assert game.saved("car")["Courier"]["condition"]["damage: top plastic"] == 6


def test_undo_gives_the_shell_back_and_takes_the_shot_away(game, mission):
    mission.press("Fire HE").press("Undo")
    assert not [key for key in mission.fields if key.startswith("shots.")]
    assert "Mortar team 20 of 20 shells" in game.look().text("open")
    assert "lands" not in game.text("open")


def test_a_landing_whose_turn_has_gone_by_is_still_owed(game, mission):
    mission.press("Fire HE")
    for _ in range(4):
        game.press("Next turn")
    assert follow(game, "HE lands").text("headline") == "HE lands, needing 10"


def test_a_cloud_is_announced_when_it_ends_and_can_be_jumped_to(game, mission):
    mission.press("Fire Smoke").press("Next turn").press("Next turn")
    mission.edit({"shots.1.hit-roll": 10}).press("Apply").press("On to turn 63: Smoke ends")
    assert "turn 63" in game.look().text("headline")
    mission.edit({"turn": 62})
    assert "Turn 63 began. Mortar team: Smoke ends" in game.press("Next turn").text("bar")


def test_direct_and_indirect_fire_share_a_load_and_a_reload(game):
    build = {"build": "Long Tom", "gun": "artillery-150", "shells.1.count": 2}
    Tab("gun", build, game.store).tap("save", "gun")
    shot = follow(game.look().press("Long Tom"), "Shoot Duellist")
    shot.edit({"hit-roll": 2}).press("Apply")
    assert "Long Tom 1 of 2 shells loaded on turn 5" in game.look().text("open")
    mission = follow(game, "Fire mission Duellist").edit({"flight": 1})
    assert not any(words.startswith("Fire ") for words, _ in mission.buttons())
    mission.press("On to turn 5: loaded").press("Fire HE")
    assert shot.look().fields["turn"] == "5"
    assert "no shells are left" in shot.text("headline").lower()
    assert "Long Tom 0 of 2 shells out of shells" in game.look().text("open")


def test_a_shot_from_another_gun_is_not_charged_to_a_picked_build():
    example = {"gun": "mortar-75", "flight": "4", "turn": "1", "shots.1.turn": "1"}
    mission = Tab("fire-mission", example=example).pick("gun", "Mortar team")
    assert mission.values["shells-left"] == 20
    assert mission.press("Fire HE").values["shells-left"] == 19
    assert mission.saved("build")["Mortar team"]["condition"]["spent: HE"] == 1


def test_a_shots_row_offers_only_what_the_gun_can_lob_and_carries():
    def offered(tab):
        html = "".join(tab.open("details", "shots", "shots.1").html.values())
        select = re.search(r'name="shots.1.shell"[^>]*>(.*?)</select>', html)[1]
        return re.findall('value="([^"]*)"', select)

    mission = Tab("fire-mission", {"gun": "tank-75", "flight": 1, "shots.1.turn": 9})
    assert offered(mission) == ["he"]
    assert {"beehive", "apfsds", "icm"} & set(offered(mission.edit({"gun": "mortar-75"}))) == {
        "icm"
    }
    assert offered(mission.pick("gun", "Mortar team")) == ["he", "mines", "smoke"]


def test_the_plus_beside_the_turn_skips_no_roll(game, mission):
    edit(game, "Courier", damage="plant: 1, fire roll owed")
    assert "Turn 1 ends with rolls for Courier." in mission.tap("step", "turn", 1).text("bar")
    assert "turn 1" in game.look().text("headline")


def test_fire_rolls_hold_the_clock_until_they_are_made(game, mission):
    edit(game, "Courier", damage="plant: 1, fire roll owed")
    assert "may catch fire" in game.text("open")
    assert "Turn 1 ends with rolls for Courier." in mission.press("Next turn").text("bar")
    assert "turn 1" in game.look().text("headline")
    fire = follow(mission, "End the turn")
    assert fire.name == follow(game, "Next turn").name == "fire"
    assert fire.look().edit({"cars.1.ignite-roll": 2}).text("headline") == "Courier catches fire"
    fire.press("Apply")
    assert "turn 2" in game.look().text("headline")
    assert "burning" in game.text("open")
    assert game.saved("car")["Courier"]["condition"]["damage: plant"] == 2


def test_a_scene_of_both_games_moves_its_clock_once(game):
    game.tap("show", "adding-to", "Party").tap("bring", "person", "starter/Soldier")
    edit(game, "Soldier", stunned="yes")
    edit(game, "Courier", damage="burning")
    fire = follow(game, "Next turn").press("Apply")
    assert "turn 1" in game.look().text("headline")
    follow(fire, "End the turn").press("Roll").press("Apply")
    assert "turn 2" in game.look().text("headline")


def test_a_guns_condition_is_edited_as_people_write_it(game):
    assert "Gun truck 7 of 10 shells" in edit(game, "Gun truck", spent="2×he; 1 Heat").text("open")
    assert "“hat” is not a shell" in edit(game, "Gun truck", spent="1 hat").text("bar")
    assert "Gun truck 10 of 10" in game.press("Discard").press("Make as new").text("open")


def test_shots_from_before_a_reset_can_be_cleared_in_a_tap(game, mission):
    mission.press("Next turn").press("Fire HE")
    game.open("scenes").press("Reset")
    mission.look().press("Clear the applied shots")
    assert mission.values["shells-left"] == 20
    assert mission.text("headline") == "Turn 1, ready to fire"


def landing(shell, cars, **shot):
    fields = {"gun": "mortar-120", "flight": 0, "turn": 3 if shell == "fae" else 1}
    cars = [{"design": COUPE} | car for car in cars]
    shot = {key.replace("_", "-"): text for key, text in shot.items()}
    return run(
        "fire-mission", fields | rows("shots", [{"shell": shell} | shot]) | rows("cars", cars)
    )


def lost(report, who="cars.1"):
    return {each.part: each.points for each in report.answer.changes if each.who == who}


MISSES = {"hit_roll": 9, "direction_roll": 1, "distance_roll_1": 1}
"""A compact, by 1, which is a quarter of an inch to the right."""


def test_an_icm_that_scatters_a_quarter_inch_meets_the_top_armour():
    cars = [{}, {"beyond": 6}, {"beyond": 7}]  # The radius is 6".
    report = landing("icm", cars, damage_roll=16, **MISSES)
    tops = [lost(report, f"cars.{number}").get("top plastic") for number in (1, 2, 3)]
    assert tops == [5, 2, None]


def test_a_missed_he_bursts_on_the_face_toward_it():
    at_the_ground = MISSES | {"hit_roll": 8}
    report = landing("he", [{"right": 2, "burst-roll": 11}, {"right": 9}], **at_the_ground)
    assert lost(report)["right plastic"] == 11  # It faces the gun, so its right is the gun's left.
    assert lost(report, "cars.2") == {}
    assert [roll.key for roll in landing("he", [{}], **MISSES).owed()] == ["cars.1.burst-roll"]


def test_fae_hits_five_faces_and_wp_may_start_a_fire():
    fae = lost(landing("fae", [{"armour-top": 9}], hit_roll=10, damage_roll=16))
    faces = ("front", "back", "left", "right", "top", "underbody")
    assert [fae.get(f"{face} plastic") for face in faces] == [6, 6, 6, 6, 6, None]
    wp = lost(landing("wp", [{"armour-top": 20}], hit_roll=10, damage_roll=12))
    assert (wp["top plastic"], wp["fire modifier this turn"]) == (12, 2)


def test_typed_damage_on_metal_waits_for_the_count_of_dice_that_wear_it():
    report = landing("icm", [{"armour-top": "30/0"}], hit_roll=10, damage_roll=56)
    assert (report.answer.changes, bool(report.answer.lacks)) == ((), True)
    assert lost(run("fire-mission", report.fields | {"wear": 5}))["top metal"] == 5


def test_a_planned_shot_must_wait_for_a_reload_from_direct_fire():
    with pytest.raises(InputError, match="not loaded again until turn 5"):
        run("fire-mission", {"gun": "mortar-150", "flight": 1, "loaded-on": 5, "shots.1.turn": 4})


def test_artillery_is_a_howitzer_or_a_field_gun_by_either_name():
    assert run("gun", {"gun": "105mm Artillery"}).verdict.startswith("105mm howitzer")
    long = run("gun", {"gun": "105mm howitzer", "long-barrel": "yes"})
    assert long.verdict.startswith("105mm field gun")
