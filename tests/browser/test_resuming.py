"""Reloads, Back and hasty taps: the reader's own game and a link are never taken for each other."""

from playwright.sync_api import expect

from tests.support.browsers import Calculator, move_to, until, visit

HEAT = "calculators/heat/"
EDIT_WHILE_RELOADING = """() => {
  const dr = document.querySelector('[name=dr]');
  dr.value = 200;
  dr.dispatchEvent(new Event('input', {bubbles: true}));
  setInterval(() => location.search.includes('dr=200') && console.log('replaced'), 20);
  location.reload();
}"""


def address_has(page, part):
    until(page, f"location.search.includes('{part}')")
    return page.url


def shown(heat):
    heat.settled()
    return heat.field("dr").input_value(), "link" if "From a link" in heat.text() else "own"


def test_a_reload_in_mid_entry_loses_nothing(phone, host):
    page, release = phone(), host.hold("/wasm.")
    page.goto(host.url + HEAT)
    heat = Calculator(page)
    expect(heat.root).to_have_attribute("data-state", "loading")
    heat.field("dr").fill("300")
    page.reload()
    release()
    assert heat.settled().value("injury") == "34"
    heat.fill({"jet-roll": 1, "damage": "6dx3(1"}).reload()
    assert heat.field("damage").input_value() == "6dx3(1"
    assert heat.fill({"damage": "6dx3(10)"}).field("jet-roll").input_value() == "1"
    assert visit(page.context.new_page(), host.url + HEAT).field("dr").input_value() == "300"


def test_coming_back_to_a_replaced_address_resumes_the_game(phone, host):
    page, url = phone(), host.url
    heat = visit(page, url + HEAT + "?damage=6dx3(10)&dr=100").tap("Keep as mine")
    earlier = address_has(page, "v=1")
    release = host.hold("dr=100")
    with page.expect_event("load"):
        with page.expect_console_message(lambda message: message.text == "replaced"):
            page.evaluate(EDIT_WHILE_RELOADING)
        release()
    assert shown(heat) == ("200", "own")
    address_has(page, "dr=200")

    page.evaluate("(address) => history.replaceState({y: 0}, '', address)", earlier)
    move_to(page, url + "calculators/damage/")
    page.go_back()
    expect(heat.root).to_have_attribute("name", "heat")
    assert shown(heat) == ("200", "own")
    address_has(page, "dr=200")


def test_a_link_and_the_game_stay_apart_even_at_one_address(phone, url):
    page = phone()
    heat = visit(page, url + HEAT).fill({"dr": 100})
    link = address_has(page, "dr=100")
    heat.fill({"dr": 200})
    own = address_has(page, "dr=200")
    assert shown(visit(page, link)) == ("100", "link")
    heat.fill({"dr": 200})
    assert address_has(page, "dr=200") == own
    assert shown(heat.reload()) == ("200", "link")
    with page.expect_event("load"):
        page.locator(".md-nav a", has_text="HEAT hit").first.dispatch_event("click")
    assert shown(heat) == ("200", "own")
    for whose in ("link", "own"):
        page.go_back()
        assert shown(heat) == ("200", whose)


def test_a_link_reloaded_before_its_answer_is_not_taken_for_the_last_one(phone, url):
    page = phone()
    heat = visit(page, url + HEAT + "?damage=6dx3(10)&dr=100")
    page.add_init_script("if (!name) { name = 'once'; Worker.prototype.postMessage = () => {}; }")
    page.goto(url + HEAT + "?damage=6dx3(10)&dr=200")
    expect(heat.verdict).to_have_text("Working out this link…")
    expect(heat.root.get_by_role("button", name="Start afresh")).to_be_disabled()
    heat.field("damage").fill("5dx4(10)")
    assert shown(heat.reload()) == ("200", "link")
    assert heat.field("damage").input_value() == "5dx4(10)"
    assert shown(visit(page, url + HEAT)) == ("550", "own")


def test_quick_taps_all_count_but_not_one_made_before_the_game_is_back(phone, url):
    page, address = phone(), url + "calculators/fire-mission/"
    mission = visit(page, address).fill({"flight": 30, "turn": 7})
    mission.root.get_by_role("button", name="Next turn").click(click_count=3)
    assert mission.settled().verdict.inner_text().startswith("Turn 10:")
    assert mission.field("turn").input_value() == "10"
    assert mission.fill({"turn": 9}).tap("Next turn").field("turn").input_value() == "10"

    later = page.context.new_page()
    later.add_init_script(
        "customElements.whenDefined('hd-calculator').then(() => document.querySelector('.hd-main').click())"
    )
    mission = visit(later, address)
    assert mission.verdict.inner_text().startswith("Turn 10:")
    assert "that tap was not used" in mission.text()
