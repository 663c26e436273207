"""Four people ambush a truck and an APC on a phone, from the site to the end of the third turn.

Everyone is the starter kit's Soldier: HP 11, HT 11, IQ 10, Per 11, Dodge 9, DR 6 and skill 12.
The rolls that the checks rest on are typed. The rest are rolled, from a fixed run of seeds.
"""

import re

from playwright.sync_api import expect

from tests.support.browsers import Calculator, visit

SEEDED = """{
  let next = Number(sessionStorage.seeds ?? 0);
  crypto.getRandomValues = (numbers) => {
    numbers.forEach((_, index) => (numbers[index] = Math.imul(++next, 2654435761)));
    sessionStorage.seeds = next;
    return numbers;
  };
  addEventListener('click', (tap) => {
    if (tap.isTrusted) sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
  }, true);
}"""


class Table:
    """The GM's phone. Besides rolls, it notes all that is typed."""

    def __init__(self, page, url):
        page.add_init_script(SEEDED)
        self.page, self.typed = page, []
        self.now = visit(page, url + "calculators/ambush/")

    @property
    def taps(self):
        return int(self.page.evaluate("sessionStorage.taps"))

    def type(self, fields):
        self.typed += fields.values()
        return self.now.fill(fields)

    def follow(self, label, calculator):
        self.now.root.get_by_role("link", name=label).first.click()
        expect(self.page.locator("hd-calculator").first).to_have_attribute("name", calculator)
        self.now = Calculator(self.page).settled()
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 360
        return self.now

    def member(self, name):
        named = self.page.get_by_text(name, exact=True)
        return self.now.root.locator(".hd-member").filter(has=named)

    def aim(self, attacker, target):
        self.member(attacker).click()
        self.now.settled()
        return self.follow(f"Attack {target}", "attack")

    def apply(self):
        """Rolls whatever is still owed, and goes back to the scene."""
        if self.now.root.locator(".hd-main").inner_text() == "Roll":
            self.now.root.locator(".hd-main").click()
            self.now.settled()
        self.now.tap("Apply")
        return self.follow("The scene", "game")

    def end_turn(self, rolls):
        """`rolls` has the field and the total that each of some people rolled."""
        ending = self.follow("Next turn", "turn")
        for name, (field, total) in rolls.items():
            row = ending.root.locator('[data-fold^="people."]', has_text=re.compile(f"^{name} ·"))
            ending.fill({f"{row.get_attribute('data-fold')}.{field}": total})
        return self.apply()


def lay_the_ambush(table):
    flow = table.now.pick("leader", "Soldier")
    table.type({"name": "Ash"})
    for number, name in enumerate(["Birch", "Cedar", "Dale"], 1):
        flow.pick("ambushers", "Soldier")
        table.type({f"ambushers.{number}.name": name})
    flow.tap("Next").fill({"site-roll": 9}).tap("Next").fill({"setup-roll": 5}).tap("Next")
    assert flow.tap("More: Attack +1").tap("More: Their defense −1").value("points-left") == "0"

    flow.tap("Next").pick("victims", "Truck").pick("victims", "APC").fill({"surprise": "partial"})
    flow.fill({"victims.1.roll": 14, "victims.2.roll": 8, "victims.4.roll": 12})
    flow.tap("Roll").tap("Next")
    table.apply()
    expect(table.member("Dale")).to_contain_text("+1 to hit")
    expect(table.member("Driver")).to_contain_text("unaware, surprised, −1 to defend")
    expect(table.member("Passenger")).not_to_contain_text("surprised")
    expect(table.now.root.locator(".hd-member")).to_have_count(4 + 2 + 13)


def fire_the_first_volley(table):
    shot = table.aim("Dale", "Trooper 1, in Truck").pick("round", "Hand grenade")
    table.type({"yards": 15, "skill": 12})
    # Throwing 12, +1 for the ambush and −5 for range. A miss by 3 lands three yards off.
    assert shot.value("effective-skill") == "8"
    assert shot.fill({"attack-roll": 11, "scatter-roll": 1}).value("scatter") == "3"
    table.apply()

    shot = table.aim("Ash", "APC").pick("round", "Light rocket")
    table.type({"yards": 40, "face": "side"})
    # 12 + 1, +4 for SM and −8 for range. A jet of 50 meets DR 40 ÷ 10.
    assert shot.value("effective-skill") == "9"
    shot.fill({"attack-roll": 8, "damage-roll-1": 25})
    table.apply()
    expect(table.member("APC")).to_contain_text("72 of 118 HP")

    shot = table.aim("Birch", "Driver, in Truck").pick("round", "Scoped rifle")
    shot.tap("Same range as last time: 40 yd")
    table.type({"aim": 3, "location": "skull"})
    # 12 + 1, Acc 5, +2 for three seconds, scope 3, −8 for the same range and −7 for the skull.
    assert shot.value("effective-skill") == "8"
    shot.fill({"attack-roll": 7, "damage-roll-1": 24})
    expect(shot.field("dodge-roll")).to_have_count(0)
    table.apply()
    expect(table.member("Driver")).to_contain_text("dead")

    shot = table.aim("Cedar", "Truck").pick("round", "Machine gun")
    shot.tap("Same range as last time")
    table.type({"shots": 14})
    # 12 + 1, +4 for SM, +3 for 14 shots and −8. A margin of 3 at Rcl 2 is two hits.
    assert shot.value("effective-skill") == "12"
    shot.fill({"attack-roll": 9, "damage-roll-1": 10})
    assert shot.reload().value("hits") == "2"
    # 9 and 10 points, less DR 6, are 1 injury each on a machine, and too few to reach the crew.
    shot.fill({"damage-roll-2": 11})
    table.apply()
    expect(table.member("Truck")).to_contain_text("81 of 83 HP")


def test_four_people_ambush_a_convoy(phone, url):
    table = Table(phone(), url)
    lay_the_ambush(table)
    fire_the_first_volley(table)
    table.end_turn({"Trooper 2": ("surprise-roll", 11)})
    expect(table.now.verdict).to_contain_text("turn 2")
    expect(table.member("Trooper 2")).to_contain_text("surprised")
    assert not re.search("unaware|to hit|to defend", table.now.text())

    # Cedar still has the machine gun, and the bonus is gone. 13 points less DR 6 is a major wound.
    shot = table.aim("Cedar", "Passenger").tap("Same range as last time").fill({"shots": ""})
    assert shot.value("effective-skill") == "4"
    shot.fill({"attack-roll": 4, "damage-roll-1": 14, "knockdown-roll-1": 12})
    table.apply()
    table.end_turn({"Trooper 2": ("surprise-roll", 11), "Passenger": ("stun-roll", 12)})
    expect(table.member("Trooper 2")).not_to_contain_text("surprised")
    expect(table.member("Passenger")).to_contain_text(re.compile("4 of 11 HP.*stunned.*shock −4"))

    taps = table.taps
    assert (
        "Scoped rifle"
        in table.aim("Birch", "Trooper 2, in Truck").tap("Same range as last time").text()
    )
    table.now.root.locator(".hd-main").click()
    table.now.settled().tap("Apply")
    assert table.taps - taps <= 5
    table.follow("The scene", "game")

    table.end_turn({"Passenger": ("stun-roll", 11)}).reload()
    expect(table.now.verdict).to_contain_text("turn 4")
    expect(table.member("Passenger")).to_contain_text("prone")
    expect(table.member("Passenger")).not_to_contain_text(re.compile("stunned|shock"))
    assert len(set(table.typed)) == len(table.typed)
