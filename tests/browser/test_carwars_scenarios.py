"""Builds, a Beehive round and a fire mission, done by tapping."""

from playwright.sync_api import expect

from tests.support.browsers import visit
from tests.support.samples import MORTAR_LOAD


def add_rows(calculator, name, button, entries):
    calculator.open(name)
    for number, entry in enumerate(entries, 1):
        calculator.tap(button).fill({f"{name}.{number}.{key}": text for key, text in entry.items()})
    return calculator


def totals(gun):
    return [gun.value(name) for name in ("cost", "weight", "spaces")]


def this_turn(mission):
    """Everything that happens this turn, without its sources."""
    notes = mission.open("working").root.locator("#hd1-working-now .hd-note")
    return " ".join(notes.evaluate_all("all => all.map((note) => note.firstChild.data.trim())"))


def test_builds_and_then_a_fire_mission_offline(phone, host):
    page = phone(service_workers="allow")
    gun = visit(page, host.url + "calculators/gun/").tap("Start afresh")
    add_rows(
        gun.fill({"gun": "mortar-120", "autoloader": "yes"}), "shells", "Add shells", MORTAR_LOAD
    )
    assert totals(gun) == ["incomplete", "incomplete", "20"]
    assert totals(gun.tap("Use the suggested figures")) == ["108,500", "2,880", "20"]
    gun.open("pick-gun").fill({"build": "Thumper"}).tap("Save")
    assert totals(gun.open("shells.1").tap("More: How many")) == ["109,050", "2,945", "21"]

    gun.tap("Start afresh").fill({"gun": "tank-105", "long-barrel": "yes"})
    load = [
        {"count": 7, "tracer": "yes"},
        {"shell": "apfsds", "count": 5},
        {"shell": "beehive", "count": 3},
    ]
    assert totals(add_rows(gun, "shells", "Add shells", load)) == ["86,950", "4,360", "16"]
    assert "2 extra magazines" in gun.working()
    gun.tap("Start afresh").fill({"gun": "tank-120"}).tap("Add shells")
    assert totals(gun) == ["151,000", "3,125", "16"]
    assert "Printed as 3,100" in gun.working()

    mission = visit(page, host.url + "calculators/fire-mission/").tap("Start afresh")
    mission.pick("gun", "Thumper").fill({"gunner": 1, "flight": 4})
    plan = {"FAE": 8, "ICM": 8, "WP": 8, "HE (laser)": 5, "HE (teleguided)": 7, "HE (seeking)": 7}
    for turn, (round, needs) in enumerate(plan.items(), 1):
        assert f"fire {round}, needing {needs}" in mission.tap(f"Fire {round}").verdict.inner_text()
        if turn == 5:
            assert 'FAE forms its cloud, 3" square' in this_turn(mission)
            mission.fill({"shots.1.hit-roll": 8}).tap("Apply")
        if turn == 6:
            mission.fill({"shots.2.hit-roll": 9, "shots.2.damage-roll": 56})
            assert "ICM hits for 18" in mission.verdict.inner_text()
            assert 'ICM lands, 6" radius. Hold the laser lock.' in this_turn(mission)
            assert "Damage 18 on top" in mission.about("ICM")
            assert "If partly inside 9" in mission.about("ICM")
            mission.tap("Apply")
        mission.tap("Next turn")

    expect(page.locator("hd-offline")).to_have_text("Ready offline")
    host.stop()
    assert mission.reload().verdict.inner_text() == (
        "Turn 7, the FAE cloud explodes; WP lands, needing 8; and 1 more"
    )
    assert 'WP lands, 3" radius.' in this_turn(mission)
    assert "Hold the laser lock." in this_turn(mission)
    mission.fill({"shots.1.damage-roll": 56, "shots.3.hit-roll": 8})
    assert "Damage 19 on each of five faces" in mission.about("FAE")
    assert "Damage — 4d" in mission.about("WP")
    expect(mission.field("shots.3.damage-roll")).to_be_visible()
    assert "WP smoke on turns 7 to 66" in mission.working()
    assert mission.value("shells-left") == "18"
    assert "Hold the laser lock. HE (laser) lands" in this_turn(mission.fill({"turn": 8}))
    mission.fill(
        {
            "turn": 9,
            "shots.5.hit-roll": 6,
            "shots.5.direction-roll": 4,
            "shots.5.distance-roll-1": 5,
        }
    )
    assert 'It lands 1" long' in mission.about("HE (teleguided)")
    assert "HE (seeking) lands" in this_turn(mission.fill({"turn": 10}))


def test_beehive(phone, url):
    targets = [
        {"name": "Walker", "range": 12, "offset": "0.5", "size": "pedestrian"},
        {"name": "Cycle", "range": 35, "offset": 3, "size": "cycle"},
        {"name": "APC", "range": 48, "metal": 20, "hit-roll": 7},
        {"name": "Friend", "range": 71, "offset": "3.5", "size": "pedestrian", "friendly": "yes"},
    ]
    cone = add_rows(
        visit(phone(), url + "calculators/beehive/"), "targets", "Add a target", targets
    )
    assert cone.value("targets.1.needs") == cone.value("targets.4.needs") == "5"
    assert "The cone outside" in cone.about("Cycle")
    assert "The shot hits" in cone.about("APC")
    assert "Damage unharmed" in cone.about("APC")
    assert cone.verdict.inner_text() == "3 of 4 targets in the cone, 1 on your side"
