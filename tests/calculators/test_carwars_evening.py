"""What lies between Car Wars features: several missions, two tabs, Undo from elsewhere."""

import pytest

from hulldown_calculators import run
from hulldown_calculators.running import roll_the_rest
from tests.calculators.test_carwars_clock import COUPE, edit, follow, lost
from tests.support.samples import rows
from tests.support.sessions import Tab

WEAK_HIT = {"shots.1.hit-roll": 11, "shots.1.damage-roll": 10}


@pytest.fixture
def game():
    return Tab("game").press("Open a made-up duel")


def deed(game, who, link):
    game.look().state["typed"].pop("member", "")
    return follow(game.press(who), link)


def fire(game, gun, target, flight=1):
    return deed(game, gun, f"Fire mission {target}").edit({"flight": flight}).press("Fire HE")


def top_lost(game, name):
    return game.saved("car")[name]["condition"].get("damage: top plastic", 0)


def land(game):
    landing = follow(game.look(), "HE lands").edit(WEAK_HIT)
    if landing.text("headline").endswith("what it meets"):
        landing.tap("roll-rest")
    return landing.press("Apply")


def test_two_guns_shells_each_land_on_their_own_target(game):
    fire(game, "Mortar team", "Courier")
    fire(game, "Gun truck", "Duellist")
    game.look().press("Next turn")
    assert "Duellist" in land(game).log()[-1]
    assert "Courier" in land(game).log()[-1]
    assert (top_lost(game, "Courier"), top_lost(game, "Duellist")) == (6, 10)
    assert "HE lands" not in game.look().text("open")


@pytest.mark.parametrize("second_flight", [1, 2])
def test_one_gun_can_have_shells_on_the_way_to_two_targets(game, second_flight):
    fire(game, "Mortar team", "Courier", flight=2).press("Next turn")
    fire(game, "Mortar team", "Duellist", flight=second_flight)
    game.look().press("Next turn").press("Next turn")
    land(game)
    land(game)
    assert (top_lost(game, "Courier"), top_lost(game, "Duellist")) == (6, 10)
    assert "HE lands" not in game.look().text("open")


def test_a_shell_stays_in_the_scene_that_is_put_away(game):
    fire(game, "Mortar team", "Courier")
    game.look().open("scenes").press("Open a made-up duel")
    mission = deed(game, "Mortar team (2)", "Fire mission Courier (2)").press("Next turn")
    assert mission.text("headline") == "Turn 2, ready to fire"


@pytest.mark.parametrize("way", ["Reset", "Undo"])
def test_a_shot_that_the_scene_takes_back_never_lands(game, way):
    mission = fire(game, "Mortar team", "Duellist")
    game.look().open("scenes", "log").press(way).press("Next turn")
    assert mission.look().text("headline") == "Turn 2, ready to fire"
    assert "has been taken back" in mission.text("front")


def test_a_landing_that_is_undone_from_the_scene_can_be_rolled_again(game):
    fire(game, "Mortar team", "Duellist").press("Next turn")
    land(game)
    game.look().open("log").press("Undo")
    assert top_lost(game, "Duellist") == 0
    follow(game, "HE lands").edit({"shots.1.damage-roll": 12}).press("Apply")
    assert top_lost(game, "Duellist") == 12


def test_two_tabs_with_different_rolls_land_a_shell_once(game):
    first = fire(game, "Mortar team", "Duellist").press("Next turn").edit(WEAK_HIT)
    second = Tab("fire-mission", store=game.store, query=first.address)
    first.edit({"shots.1.damage-roll": 11})
    second.edit({"shots.1.damage-roll": 12})
    first.press("Apply")
    second.tap("apply")
    assert top_lost(game, "Duellist") == 11
    assert "turn 2" in game.look().text("headline")


def test_a_shell_outlives_start_afresh(game):
    fire(game, "Mortar team", "Duellist").press("Start afresh")
    landing = follow(game.look().press("Next turn"), "HE lands").press("Roll for it here")
    landing.pick("cars", "Duellist").edit(WEAK_HIT).press("Apply")
    assert top_lost(game, "Duellist") == 10
    assert "19 of 20 shells" in game.look().text("open")
    assert "HE lands" not in game.text("open")


def test_a_game_moves_to_another_device_with_one_shell_landed_and_one_in_flight(game):
    fire(game, "Mortar team", "Courier", flight=2)
    fire(game, "Gun truck", "Duellist").press("Next turn")
    land(game)
    moved = Tab("game").upload(game.export()).press("Next turn")
    land(moved)
    assert (top_lost(moved, "Courier"), top_lost(moved, "Duellist")) == (6, 10)


def salvo(shots, car):
    shots = [shot | {"turn": number, "flight": 3 - number} for number, shot in enumerate(shots, 1)]
    fields = {"gun": "mortar-75", "turn": 3} | rows("shots", shots)
    return fields | rows("cars", [{"design": COUPE} | car])


def test_shells_that_land_together_strike_one_after_the_other():
    hits = [{"hit-roll": 10, "damage-roll": points} for points in (12, 11)]
    report = run("fire-mission", salvo(hits, {"armour-top": 20, "path-roll-1": 1}))
    assert report.values["cars.1.damage"] == 23
    assert sum(each.points for each in report.answer.changes if each.part == "top plastic") == 20
    assert lost(report)["plant"] == 3


def test_each_shell_of_a_salvo_has_its_own_burst_roll():
    hits = [{"hit-roll": 9, "damage-roll": 12}] * 2
    fields = salvo(hits, {"right": 1, "burst-roll": 4})
    assert [roll.key for roll in run("fire-mission", fields).owed()] == ["cars.1.path-roll-1"]
    assert run("fire-mission", fields | {"cars.1.path-roll-1": 7}).values["cars.1.damage"] == 11


@pytest.mark.parametrize("seed", range(10))
def test_a_rolled_salvo_settles_every_shell(seed):
    report = run("fire-mission", roll_the_rest("fire-mission", salvo([{}] * 3, {}), seed))
    assert [report.answer.then[f"shots.{number}.settled"] for number in (1, 2, 3)] == ["3"] * 3


TRUCK = "Mule -- Cabover, regular power plant, driver, gunner, MG back. Armor: F9, B9."


def mount(game, design=TRUCK, tap="Mount it"):
    sheet = Tab("vehicle", {"design": design}, game.store).pick("gun", "Gun truck")
    sheet.press(tap).tap("save", "car")
    return game.look()


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        ("75mm TG front: 11", "destroyed on Mule"),
        ("exploded", "Mule has exploded"),
        ("driver: 2, gunner: 3", "nobody on Mule can fire it"),
    ],
)
def test_a_mounted_gun_is_silenced_with_its_vehicle(game, damage, why):
    shot = deed(mount(game), "Gun truck", "Shoot Duellist").edit({"hit-roll": 2})
    mission = deed(game, "Gun truck", "Fire mission Duellist").edit({"flight": 1})
    assert f"Gun truck 10 of 10 shells {why}" in edit(game, "Mule", damage=damage).text("open")
    assert f"Gun truck cannot fire: {why}." in shot.press("Apply").text("bar")
    assert f"Gun truck cannot fire: {why}." in mission.press("Fire HE").text("bar")
    assert mission.text("headline") == "Turn 1, ready to fire"
    assert not game.saved("build")["Gun truck"]["condition"]


def test_a_gunner_fires_on_with_no_driver_and_no_plant(game):
    edit(mount(game), "Mule", damage="driver: 3, plant: 20, 75mm TG front: 9")
    deed(game, "Gun truck", "Shoot Duellist").edit({"hit-roll": 2}).press("Apply")
    assert "Gun truck 9 of 10 shells" in game.look().text("open")


def test_a_build_can_be_a_weapon_that_the_design_has_already(game):
    mount(game, TRUCK.replace("MG", "75mm tank gun"), tap="It is the 75mm TG back")
    assert "destroyed on Mule" in edit(game, "Mule", damage="75mm TG back: 10").text("open")


def test_a_saved_sheet_is_on_no_side_until_it_is_fired_at(game):
    assert "Enemy 2 of 2 up; No side 1 of 1 up" in mount(game).text("headline")
    deed(game, "Mortar team", "Fire mission Mule").edit({"flight": 1}).press("Fire HE")
    assert game.look().text("headline").endswith("Enemy 3 of 3 up")


def test_a_beehive_spends_a_round_and_the_guns_turn(game):
    cone = Tab("beehive", {"gun": "tank-105"}, game.store).pick("gun", "Tank hunter")
    cone.pick("cars", "Duellist")
    for left in (9, 8):
        cone.tap("roll-rest").press("Apply")
        assert f"Tank hunter {left} of 10 shells" in game.look().text("open")
        if left == 9:
            assert cone.text("headline") == "Cannot fire: loaded again on turn 2"
            cone.press("Next turn")
    assert cone.text("headline") == "Cannot fire: no Beehive is left"


def needs_then_misses(game, gun, target):
    shot = deed(game, gun, f"Shoot {target}")
    needs = shot.values["needs"]
    shot.edit({"hit-roll": 2}).press("Apply")
    return needs


def test_each_gun_keeps_its_own_sustained_fire_until_a_reset(game):
    Tab("gun", {"build": "Second", "gun": "tank-75"}, game.store).tap("save", "gun")
    needed = []
    for target in ("Duellist", "Duellist", "Duellist", "Duellist", "Courier"):
        needed.append(needs_then_misses(game, "Gun truck", target))
        assert needs_then_misses(game, "Second", "Duellist") == max(6, 9 - len(needed))
        game.look().press("Next turn")
    assert needed == [8, 7, 6, 6, 9]  # 7, with 1 for a car's front and 1 more for a compact.
    game.open("scenes").press("Reset")
    assert needs_then_misses(game, "Second", "Duellist") == 8


def test_undoing_an_old_shot_does_not_load_the_gun(game):
    shot = deed(game, "Gun truck", "Shoot Duellist").edit({"hit-roll": 2}).press("Apply")
    oldest = shot.state["draft"]["marks"]["last"]
    shot.press("Next turn").edit({"hit-roll": 2}).press("Apply")
    assert "9 of 10 shells loaded on turn 3" in game.tap("undo", oldest).text("open")


@pytest.mark.parametrize("shell", ["HE", "Smoke"])
def test_a_second_tap_on_fire_changes_no_shot_and_ends_no_turn(game, shell):
    first = deed(game, "Mortar team", "Fire mission Courier").edit({"flight": 1})
    second = Tab("fire-mission", store=game.store, query=first.address)
    first.press("Fire HE")
    assert second.press(f"Fire {shell}").text("headline") == "Turn 1, fire HE, needing 10"
    assert "19 of 20 shells loaded on turn 2, HE lands on turn 2" in game.look().text("open")


def test_the_last_targets_face_and_neighbours_are_not_the_next_ones(game):
    shot = deed(game, "Gun truck", "Shoot Duellist").pick("others", "Courier")
    shot.edit({"range": 20, "speed": 60, "face": "left", "gunner": 2, "weather": "night"})
    fields = deed(game, "Mortar team", "Shoot Courier").fields
    left = {key for key, text in fields.items() if text}
    assert not left & {"range", "speed", "face", "gunner", "others.1"}
    assert "weather" in left


def test_the_target_cannot_be_a_bystander_too(game):
    shot = deed(game, "Mortar team", "Shoot Courier")
    shot.tap("add", "others", shot.state["draft"]["picks"]["car"])
    assert not shot.fields.get("others.1")
