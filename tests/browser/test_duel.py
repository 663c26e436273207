"""A gun truck and a mortar against two pasted cars, for five turns on a phone."""

from playwright.sync_api import expect

from tests.support.browsers import Calculator, visit

BRICK = (
    "Brick -- Luxury, X-hvy. chassis, super power plant, 4 solid tires, driver w/BA, "
    "2 linked MGs front. Armor: F80, L30, R30, B30, T10, U10. HC 2, 6,310 lbs., $17,900."
)
DART = (
    "Dart -- Compact, medium power plant, 4 HD tires, driver, RL front, fire extinguisher. "
    "Armor: F20, L12, R12, B14, T8, U4. HC 3."
)


def follow(screen, name):
    """Taps a link, and gives the calculator on the page that it opens."""
    link = screen.root.get_by_role("link", name=name, exact=True).first
    path = link.evaluate("link => link.origin + link.pathname")
    link.click()
    expect(screen.page.locator("link[rel=canonical]")).to_have_attribute("href", path)
    return Calculator(screen.page).settled()


def member(scene, name):
    return scene.root.locator(".hd-member").filter(has=scene.page.get_by_text(name, exact=True))


def deed(scene, name, link):
    member(scene, name).click()
    return follow(scene.settled(), link)


def look(screen):
    """Nothing is wider than the phone."""
    assert screen.page.evaluate("document.documentElement.scrollWidth") <= 360
    return screen


def set_up(page, url):
    sheet = visit(page, url + "calculators/vehicle/")
    for design in (BRICK, DART):
        look(sheet.fill({"design": design})).open("pick-car").tap("Save")
    gun = visit(page, url + "calculators/gun/").tap("Start afresh").fill({"gun": "mortar-120"})
    gun.tap("Add shells").fill({"shells.1.count": 3})
    gun.open("pick-gun").fill({"build": "Thumper"}).tap("Save")
    scene = visit(page, url + "table/")
    for name in ("Brick", "Dart"):
        member(scene, name).click()
        scene.settled().tap("To Enemy")
    scene.tap("Add to Party")
    scene.root.get_by_role("button", name="Gun truck 75mm tank gun").click()
    return scene.settled().tap("Add to Party")


def test_five_turns_to_a_kill(phone, url):
    page = phone()
    scene = look(set_up(page, url))
    assert scene.verdict.inner_text() == "Scene, turn 1: Party 2 of 2 up; Enemy 2 of 2 up"

    mission = look(deed(scene, "Thumper", "Fire mission Dart").fill({"flight": 2}))
    scene = follow(look(mission.tap("Fire HE")), "The scene")
    expect(member(scene, "Thumper")).to_contain_text("loaded on turn 3, HE lands on turn 3")
    shot = look(deed(scene, "Gun truck", "Shoot Brick"))
    look(shot.fill({"hit-roll": 10, "damage-roll": 15}))
    shot.root.get_by_role("button", name="Apply").dblclick(delay=100)  # It must not end the turn.
    assert look(shot.settled()).verdict.inner_text() == "Cannot fire: loaded again on turn 2"

    for tap in ("Next turn", "Roll", "Apply"):  # Turn 2. No roll of 10d gets through 65 of armour.
        look(shot.tap(tap))
    scene = look(follow(shot, "The scene"))
    expect(member(scene, "Gun truck")).to_contain_text("8 of 10 shells")
    scene.tap("Next turn")

    mission = look(follow(look(scene), "HE lands"))  # Turn 3.
    mission.fill({"shots.1.hit-roll": 9, "shots.1.direction-roll": 3, "shots.1.distance-roll-1": 5})
    look(look(mission).fill({"cars.1.burst-roll": 23}))  # 20 of armour, 2 of RL and 1 of the plant.
    assert mission.verdict.inner_text() == (
        'HE misses, 1" short; Dart, no kill: RL destroyed, plant at 7 of 8'
    )
    scene = look(follow(look(mission.tap("Apply")).tap("Fire HE"), "The scene"))
    expect(member(scene, "Dart")).to_contain_text("may catch fire")
    fire = look(follow(scene, "Next turn"))
    fire.fill({"cars.1.ignite-roll": 1, "cars.1.extinguisher-roll": 2})
    assert look(fire).verdict.inner_text() == "Dart puts its fire out"
    scene = follow(fire.tap("Apply"), "The scene")

    assert "turn 4" in scene.verdict.inner_text()
    expect(member(scene, "Thumper")).to_contain_text("1 of 3 shells")
    mission = follow(scene.tap("Next turn"), "HE lands")  # Turn 5.
    look(mission.fill({"shots.2.hit-roll": 10, "shots.2.damage-roll": 50}))
    assert "a kill: driver dead" in look(mission.tap("2: crew")).verdict.inner_text()
    assert "the mission is over: 1 of 2 on target" in mission.tap("Apply").verdict.inner_text()
    scene = look(follow(look(mission), "The scene"))
    assert scene.verdict.inner_text() == "Scene, turn 5: Party 2 of 2 up; Enemy 1 of 2 up"
    expect(member(scene, "Dart")).to_contain_text("driver out")
