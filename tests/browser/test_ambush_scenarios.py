"""An ambush, one that turns round, and a botched nest, done by tapping."""

from playwright.sync_api import expect

from tests.support.browsers import visit
from tests.support.samples import LEADER, SNIPER


def offers(flow, part):
    flow.open("working")
    return flow.root.locator(f"#hd1-working-{part} .hd-result b").all_text_contents()


def test_an_ambush(phone, url):
    flow = visit(phone(), url + "calculators/ambush/").fill(LEADER).tap("Next")
    assert offers(flow, "site") == ["8", "9", "14", "15", "15"]
    assert "Tactics is best" in flow.working()
    assert "The roll is against 15, by Tactics." in flow.text()
    expect(flow.field("iq")).to_have_count(0)
    flow.fill({"site-roll": 13}).tap("Next")
    expect(flow.field("setup-roll")).to_be_in_viewport(ratio=1)
    assert offers(flow, "setup") == ["5", "6", "13", "13"]
    assert flow.fill({"setup-roll": 7}).value("points") == "6"

    flow.tap("Next").tap("More: Steps").tap("More: Attack +1").tap("More: Defense +1")
    assert flow.value("points-left") == "0"
    flow.tap("Less: Steps").tap("More: Attack +1")
    expect(flow.field("attack")).to_have_accessible_description(
        "That would cost 7 points, and there are 6."
    )
    assert flow.field("attack").input_value() == "1"

    flow.tap("More: Steps").tap("Next").open("victims")
    for number, (per, roll) in enumerate([(11, 9), (13, 15), (10, 16), (10, 11)], 1):
        flow.tap("Add an opponent").fill(
            {f"victims.{number}.per": per, f"victims.{number}.roll": roll}
        )
    assert ["loses the first round" in flow.about(f"Victim {n}") for n in (1, 2, 3, 4)] == [
        False,
        True,
        True,
        True,
    ]

    flow.reload().fill({"surprise": "partial"})
    for victim, rolls in enumerate([[7], [13, 11], [13, 12, 8]], 2):
        flow.fill({f"victims.{victim}.recovery-{turn}": roll for turn, roll in enumerate(rolls, 1)})
        assert f"recovers on turn {len(rolls)}" in flow.about(f"Victim {victim}")
    summary = flow.tap("Next").text()
    assert all(words in summary for words in ("1 Step", "+1 to hit", "+1 to defend"))
    shared = flow.fill({"players": "yes"}).copy("Plain text")
    assert "Victim 4 recovers on turn 3" in shared
    assert "http" not in shared
    assert "13" not in shared + flow.text()


def test_the_ambush_turns_round(phone, url):
    flow = (
        visit(phone(), url + "calculators/ambush/").tap("Next").fill({"site-roll": 18}).tap("Next")
    )
    flow.fill({"enemy-iq": 12, "enemy-per": 11, "enemy-tactics": 12, "enemy-soldier": 12})
    flow.fill({"enemy-site-roll": 8, "enemy-setup-roll": 6})
    assert [flow.value(f"enemy-{name}") for name in ("site-target", "setup-target", "points")] == [
        "10",
        "11",
        "5",
    ]
    tabs = flow.root.locator(".hd-stages button").all()
    assert len(tabs) == 7
    assert len({tab.bounding_box()["y"] for tab in tabs}) == 1


def test_a_botched_nest(phone, url):
    flow = visit(phone(), url + "calculators/sniper/").fill(SNIPER).tap("Next")
    flow.fill({"site-roll": 18}).tap("Next").fill({"setup-roll": 11})
    assert (flow.value("margin"), flow.value("spot-bonus")) == ("3", "9")
    assert "as printed gives +11" in flow.working()
    flow.tap("Next").open("searchers").tap("Add a searcher")
    flow.fill({"searchers.1.vision": 13, "searchers.1.optics": 2, "searchers.1.yards": 100})
    assert (flow.value("searchers.1.target"), flow.value("searchers.1.chance")) == ("14", "50%")
    assert "finds the sniper" in flow.fill({"searchers.1.roll": 10}).text()
    assert "sees nothing" in flow.fill({"searchers.1.roll": 11}).text()
