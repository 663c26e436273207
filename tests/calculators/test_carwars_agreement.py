"""Each Car Wars rule gives one answer, whichever calculator asks. Figures are worked by hand."""

from fractions import Fraction

import pytest
from icepool import d6

from hulldown.changes import Damaged, Reloading, Spent
from hulldown_calculators import InputError, run
from hulldown_calculators.carwars.starters import CARS
from tests.support.samples import rows

DESIGNS = {each.fields["name"]: each.fields["design"] for each in CARS}
NEAR_MISS = {"gun": "mortar-105", "direction-roll": 1, "distance-roll-1": 2}


@pytest.mark.parametrize(
    "target",
    [
        {"size": "pedestrian", "hit-roll": 11},
        {"size": "prone", "hit-roll": 12},
        {"size": "head", "other": 2, "hit-roll": 12},
        {"target": "Stripped car", "hit-roll": 8},
        {"under": "inside", "hit-roll": 8},
    ],
    ids=str,
)
def test_a_near_miss_catches_a_target_with_no_armour(target):
    burst = run("shot", NEAR_MISS | target | {"burst-roll": 10})
    assert burst.verdict.endswith("the target is caught: 10 damage")
    bomblets = run("shot", NEAR_MISS | target | {"shell": "icm", "damage-roll": 50})
    assert bomblets.verdict.endswith("the target is caught: 16 damage")


def test_a_near_miss_at_nothing_in_particular_catches_nothing():
    assert run("shot", NEAR_MISS | {"hit-roll": 8}).verdict.endswith('0.25" right, needing 9')


TRIKE = (
    "Heavy trike, large cycle power plant, 3 PR tires, cyclist, MG in turret. "
    "Armor: F20, L15, R15, B15, T5, U5. HC 2."
)


def mission(gun, shot, *cars):
    return {"gun": gun, "flight": 1} | rows("shots", [shot]) | rows("cars", list(cars))


def test_only_direct_fire_stops_at_a_trikes_turret():
    """The least roll, 14, is 5 for the top and 3 for the MG, and enough for plant or rider."""
    rolls, pick = {"hit-roll": 12, "damage-roll": 14}, {"path-roll-1": 1}
    at_the_top = {"design": TRIKE, "face": "top"}
    for gun, kill in [
        ({"gun": "mortar-105"}, "yes"),
        ({"gun": "artillery-105", "fire": "indirect"}, "yes"),
        ({"gun": "artillery-105"}, "no"),
    ]:
        assert run("shot", gun | at_the_top | rolls | pick).values["kill"] == kill
    landing = run("fire-mission", mission("artillery-105", rolls, {"design": TRIKE} | pick))
    assert "a kill: plant destroyed" in landing.verdict
    assert run("breach", {"gun": "mortar-105"} | at_the_top).values["kill"] == 1
    assert run("breach", {"gun": "artillery-105"} | at_the_top).values["kill"] == 0


def notes(report):
    return " ".join(getattr(block, "text", "") for block in report.blocks)


def test_a_mortar_falls_on_the_top_unless_a_face_is_chosen():
    fields = {"gun": "mortar-75", "design": DESIGNS["Duellist"]}
    top = run("breach", fields).values
    assert top["hit"] == run("shot", fields).values["chance"] == Fraction(10, 36)
    assert top["first-hit"] == (10 @ d6).probability(">", 24)
    front = run("breach", fields | {"face": "front"})
    assert front.values["first-hit"] == (10 @ d6).probability(">", 44)
    assert "strike the front: mortars too" in notes(front)


def losses(report, who):
    changes = report.answer.changes
    return {each.part: each.points for each in changes if type(each) is Damaged and each.who == who}


def test_wp_on_target_burns_the_top_and_its_neighbours_on_the_near_face():
    rolls, courier = {"shell": "wp", "hit-roll": 12, "damage-roll": 5}, DESIGNS["Courier"]
    shot = run("shot", {"gun": "mortar-105", "design": courier} | rolls)
    cars = [{"design": courier}, {"design": courier, "beyond": 2}]
    landing = run("fire-mission", mission("mortar-105", rolls, *cars))
    assert losses(landing, "cars.1") == losses(shot, "car")
    assert losses(landing, "cars.1")["top plastic"] == 5
    assert losses(landing, "cars.2")["front plastic"] == 5


def test_a_chosen_arc_or_size_stands_against_a_sheet():
    """A compact's front is -2. Its 60 mph counts as 30 from the front arc: -1, and not -4."""
    fields = {"gun": "tank-75", "design": DESIGNS["Courier"], "speed": 60}
    assert run("shot", fields).values["needs"] == 7 + 2 + 1
    for choice, needs in [({"firer-arc": "side"}, 7 + 2 + 4), ({"size": "car"}, 7 + 1)]:
        report = run("shot", fields | choice)
        assert report.values["needs"] == run("shot", report.fields).values["needs"] == needs


@pytest.mark.parametrize(("name", "bonus"), [("Coach", 2), ("Gun truck", 1)])
def test_a_big_vehicle_is_easier_to_hit_only_from_the_side(name, bonus):
    fields = {"gun": "mortar-75", "design": DESIGNS[name]}
    faces = ("left", "top", "top-back", "underbody")
    needed = [run("shot", fields | {"face": face}).values["needs"] for face in faces]
    assert needed == [9 - bonus, 9, 9, 9]


SLOPED = "Compact, small power plant, driver. Sloped armor: F9, R9, L9, B9, T9, U9."


@pytest.mark.parametrize(
    ("design", "guidance", "needs"),
    [
        (DESIGNS["Courier"], "none", 9 + 1),
        (DESIGNS["Courier"], "laser", 6 + 1),
        (DESIGNS["Courier"], "seeker", 7),
        (TRIKE, "none", 9 + 2),
        (SLOPED, "none", 9 + 1 + 1),
    ],
)
def test_the_vehicle_at_the_aim_point_gives_its_size(design, guidance, needs):
    shell, beside = {"guidance": guidance}, {"design": DESIGNS["Outrider"], "right": 2}
    assert run("shot", {"gun": "mortar-75", "design": design} | shell).values["needs"] == needs
    report = run("fire-mission", mission("mortar-75", shell, beside, {"design": design}))
    assert report.values["shots.1.needs"] == needs


def test_a_cloud_that_has_formed_stays_where_it_is_when_its_target_drives_off():
    shot = {"shell": "fae", "hit-roll": 10, "direction-roll": 1, "distance-roll-1": 2}
    fields = mission("mortar-75", shot, {"design": SLOPED}) | {"turn": 2}
    fields |= run("fire-mission", fields).answer.then
    later = run("fire-mission", fields | {"turn": 4, "cars.1.right": 3})
    assert later.values["shots.1.needs"] == 11


@pytest.mark.parametrize(
    ("count", "bought", "room"), [(0, "no", 2), (1, "no", 1), (0, "yes", 4), (1, "yes", 3)]
)
def test_room_for_teleguided_shells_allows_for_their_control_unit(count, bought, room):
    """The gun leaves $5,000. The unit is $2,500, and each shell $1,250."""
    fields = {"gun": "artillery-105", "budget": 40_000, "has-control-unit": bought}
    load = rows("shells", [{"guidance": "tele", "count": count}])
    assert run("gun", fields | load).values["room"] == room


@pytest.mark.parametrize(("lost", "hc"), [(5, 3), (6, 0)])
def test_the_sheet_shows_the_hc_that_a_lost_wheel_leaves(lost, hc):
    fields = {"design": DESIGNS["Courier"], "damage": f"tire front left: {lost}"}
    report = run("vehicle", fields)
    assert report.values["hc"] == hc
    assert any(getattr(block, "caption", "").startswith(f"HC {hc}") for block in report.blocks)


SIDECAR = "Heavy sidecar, 1 PR tire, passenger. Armor: F5, L2, R8, B5."


def test_the_burst_reaches_whichever_of_cycle_and_sidecar_is_not_struck():
    fields = {"gun": "artillery-75", "design": DESIGNS["Outrider"], "face": "right"}
    fields |= {"hit-roll": 12, "damage-roll": 30}
    fields |= rows("others", [{"design": SIDECAR, "joined": "yes"}])
    assert [roll.key for roll in run("shot", fields).owed()] == ["sidecar-roll"]

    at_the_plant = {"path-roll-1": 6}
    cycle = run("shot", fields | at_the_plant | {"sidecar-roll": 1, "others.1.burst-roll": 3})
    assert (losses(cycle, "car")["plant"], losses(cycle, "others.1")["front plastic"]) == (4, 3)
    sidecar = run("shot", fields | at_the_plant | {"sidecar-roll": 5, "burst-roll": 3})
    assert (losses(sidecar, "car")["plant"], losses(sidecar, "others.1")["right plastic"]) == (3, 8)
    assert "30 damage, the sidecar takes it; the cycle: no kill: plant at 1 of 4" in sidecar.verdict

    no_burst = run("shot", fields | {"shell": "heat", "sidecar-roll": 5})
    assert (no_burst.owed(), losses(no_burst, "car")) == ([], {})


@pytest.mark.parametrize(
    ("design", "face", "needs", "meets"),
    [
        (DESIGNS["Outrider"], "front", 10, Fraction(33, 36)),
        (DESIGNS["Outrider"], "back", 10, Fraction(33, 36)),
        (TRIKE, "front", 8, Fraction(33, 36)),
        (TRIKE, "back", 8, 1),
    ],
)
def test_a_hit_on_a_lone_wheel_is_no_breach(design, face, needs, meets):
    """A flat 84 is through any of these faces."""
    fields = {"gun": "tank-105", "shell": "apfsdsdu", "design": design, "face": face, "shots": 2}
    values = run("breach", fields).values
    assert values["first-hit"] == meets
    assert values["breach"] == 1 - (1 - meets * (2 @ d6).probability(">=", needs)) ** 2
    assert run("breach", fields | {"always-hits": "yes"}).values["winner-chance"] == meets


def test_a_beehive_fired_past_its_cone_is_still_spent():
    gun = {"gun": "tank-105", "build": "Hunter", "turn": 1}
    gun |= rows("shells", [{"shell": "beehive", "count": 2}])
    shot = gun | {"shell": "beehive", "range": 120}
    cone = gun | rows("targets", [{"range": 120}])
    for name, fields in (("shot", shot), ("beehive", cone)):
        assert run(name, fields).answer.changes == [Spent("gun", "Beehive", 1), Reloading("gun", 2)]
        empty = run(name, fields | {"spent": "2 Beehive"})
        assert empty.verdict == "Cannot fire: no shells are left"


@pytest.mark.parametrize("shell", ["beehive", "icm", "smoke"])
@pytest.mark.parametrize("target", [{"plastic": 5}, {"design": DESIGNS["Courier"]}, {}])
def test_darts_and_areas_cannot_be_aimed_at_a_tire(shell, target):
    with pytest.raises(InputError, match="cannot be aimed") as refusal:
        run("shot", {"gun": "artillery-105", "shell": shell, "spot": "tire"} | target)
    assert refusal.value.field == "spot"


@pytest.mark.parametrize("said", [{"partly": "yes"}, {"under": "partly"}])
def test_both_ways_of_saying_partly_inside_halve_icm(said):
    fields = {"gun": "mortar-120", "shell": "icm", "plastic": 4, "hit-roll": 9, "damage-roll": 56}
    assert run("shot", fields | said).values["inside"] == 9 - 4


def test_a_count_of_wearing_dice_that_the_total_rules_out_is_refused():
    """A total of 10 on 10d is all ones."""
    rolls, afv = {"hit-roll": 12, "damage-roll": 10}, {"design": DESIGNS["AFV"]}
    shot = {"gun": "mortar-75"} | afv | rolls
    for name, fields in (("shot", shot), ("fire-mission", mission("mortar-75", rolls, afv))):
        with pytest.raises(InputError, match="A total of 10 allows 0"):
            run(name, fields | {"wear": 3})
