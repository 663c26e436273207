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
    is_link = heat.root.locator(".hd-basis").count()
    return heat.field("dr").input_value(), "link" if is_link else "own"


def test_a_reload_in_mid_entry_loses_nothing(phone, host):
    page, release = phone(), host.hold("/wasm.")
    page.goto(host.url + HEAT)
    heat = Calculator(page)
    expect(heat.root).to_have_attribute("data-state", "loading")
    heat.field("dr").fill("300")
    page.reload()
    release()
    assert heat.settled().value("injury") == "34"
    heat.fill({"damage": "6dx3(1"}).reload()
    assert heat.field("damage").input_value() == "6dx3(1"
    heat.fill({"damage": "6dx3(10)", "jet-roll": 1, "dr": "30o"}).reload()
    assert heat.field("dr").input_value() == "30o"
    assert heat.fill({"dr": 300}).field("jet-roll").input_value() == "1"
    assert visit(page.context.new_page(), host.url + HEAT).field("dr").input_value() == "300"


def test_coming_back_to_a_replaced_address_resumes_the_game(phone, host):
    page, url = phone(), host.url
    heat = visit(page, url + HEAT + "?damage=6dx3(10)&dr=100")
    heat.change_something().tap("Keep as mine")
    earlier = address_has(page, "game=")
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


def test_a_link_that_is_followed_again_after_one_edit_is_as_it_was_posted(phone, url):
    page, link = phone(), url + HEAT + "?damage=6dx3(10)&dr=100"
    visit(page, link)
    posted = address_has(page, "says=")
    Calculator(page).fill({"dr": 200})
    address_has(page, "dr=200")
    assert shown(visit(page, posted)) == ("100", "link")


def test_a_link_and_the_game_stay_apart_even_with_the_same_fields(phone, url):
    page = phone()
    heat = visit(page, url + HEAT).fill({"dr": 100})
    link = address_has(page, "dr=100").partition("&game=")[0]
    heat.fill({"dr": 200})
    own = address_has(page, "dr=200")
    assert shown(visit(page, link)) == ("100", "link")
    heat.fill({"dr": 200})
    assert address_has(page, "dr=200") == own.partition("&game=")[0]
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
    expect(heat.root.locator("hd-claim")).to_have_text("Working out this link…")
    expect(heat.root).to_have_attribute("data-state", "loading")
    expect(heat.root.locator("button:visible, input:visible")).to_have_count(0)
    assert shown(heat.reload()) == ("200", "link")
    assert shown(visit(page, url + HEAT)) == ("550", "own")


def test_quick_taps_all_count_but_not_one_made_before_the_game_is_back(phone, url):
    page, address = phone(), url + "calculators/fire-mission/"
    mission = visit(page, address).fill({"flight": 30, "turn": 7})
    mission.root.get_by_role("button", name="Next turn").click(click_count=3)
    assert mission.settled().verdict.inner_text().startswith("Turn 10,")
    assert mission.field("turn").input_value() == "10"
    assert mission.fill({"turn": 9}).tap("Next turn").field("turn").input_value() == "10"

    later = page.context.new_page()
    later.add_init_script(
        "customElements.whenDefined('hd-calculator').then(() => document.querySelector('.hd-main').click())"
    )
    mission = visit(later, address)
    assert mission.verdict.inner_text().startswith("Turn 10,")
    assert "that tap was not used" in mission.text()


def test_your_own_address_resumes_your_game_and_is_a_link_on_another_device(phone, url):
    page = phone()
    visit(page, url + HEAT).fill({"dr": 100})
    own = address_has(page, "dr=100")
    Calculator(page).fill({"dr": 300})
    reopened = visit(page.context.new_page(), own)
    page.close()
    assert shown(reopened) == ("300", "own")
    assert "Applied." in reopened.tap("Apply").text()
    assert reopened.reload().open("log").root.locator(".hd-log a").count() == 1

    stranger = visit(phone(), own)
    assert shown(stranger) == ("100", "link")
    assert "your own game" not in stranger.text()
    assert stranger.stored() == [[], []]


def test_back_after_a_reset_of_rulings_updates_the_address(phone, url):
    page = phone()
    heat = visit(page, url + HEAT).fill({"blast-dr": "torso"})
    address_has(page, "blast-dr=torso")
    move_to(page, url + "rulings/").tap("Reset all to the defaults")
    page.go_back()
    expect(heat.root).to_have_attribute("name", "heat")
    assert shown(heat) == ("550", "own")
    until(page, "!location.search.includes('blast-dr') && location.search.includes('dr=550')")


def test_a_deleted_game_in_progress_leaves_its_calculator(phone, url):
    page = phone()
    heat = visit(page, url + HEAT).fill({"dr": 123})
    other = visit(page.context.new_page(), url + HEAT)
    assert shown(other) == ("123", "own")
    game = move_to(page, url + "table/").open("drafts")
    game.root.get_by_role("button", name="Delete").click()
    expect(other.field("dr")).not_to_have_value("123")
    page.go_back()
    expect(heat.root).to_have_attribute("name", "heat")
    assert shown(heat)[0] != "123"
    until(page, "!location.search")
    assert shown(visit(page.context.new_page(), url + HEAT)) == ("550", "own")
