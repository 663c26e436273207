"""An evening at the table: offline, updated, in two tabs, and out of room."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from hulldown_calculators import run
from tests.support.browsers import PLAIN_HOST, Calculator, visit
from tests.support.samples import ARTICLE, SIDE_HIT

HEAT = "calculators/heat/"


def ready_offline(page):
    expect(page.locator("hd-offline")).to_have_text("Ready offline")


def hp_left(heat, names):
    return [
        int(heat.about(name).split("Left with ")[1].split()[0].replace("−", "-")) for name in names
    ]


def test_twice_more_offline(phone, host):
    page = phone(service_workers="allow")
    heat = visit(page, host.url + run("heat", SIDE_HIT).link).tap("Keep as mine")
    heat.tap("Mark dead: P1").tap("Again")
    ready_offline(page)
    host.stop()

    alive = ["Driver", "Commander", "Gunner", "P2", "P3", "P4", "P5", "P6"]
    heat.reload().fill({"face": "front"}).tap("Driver").fill({"jet-roll": 17, "blast-roll": 23})
    heat.fill(
        {
            f"people.{n}.roll": r
            for n, r in zip((1, 2, 3, 5, 6, 7, 8, 9), (60, 35, 33, 45, 42, 51, 45, 44), strict=True)
        }
    )
    assert (heat.value("hp-left"), hp_left(heat, alive)) == ("7", [-48, -10, -11, -6, -1, -4, 5, 7])
    assert "4 death rolls" in heat.about("Driver")
    assert "1 death roll " in heat.about("Gunner")

    heat.tap("Mark dead: Driver").tap("Again").fill({"face": "rear"}).tap("P6")
    heat.fill({"jet-roll": 20, "blast-roll": 31, "occupant-roll-2": 18})
    heat.fill(
        {
            f"people.{n}.roll": r
            for n, r in zip((2, 3, 5, 6, 7, 8, 9), (56, 51, 63, 49, 45, 67, 52), strict=True)
        }
    )
    assert [heat.value(name) for name in ("inside-dice", "injury", "hp-left")] == [
        "16d+2",
        "100",
        "−93",
    ]
    assert hp_left(heat, alive[1:]) == [-13, -13, -13, -15, -16, -15, -44]
    assert heat.tap("Again").open("target").field("hp-now").input_value() == "-93"
    assert heat.reload().tap("Undo last Again").field("hp-now").input_value() == "7"

    heat.tap("Again").fill({"face": "side"}).tap("P3").tap("Roll all")
    assert "of 7 hurt" in heat.verdict.inner_text()
    assert heat.open("log").root.locator(".hd-log li").count() == 4

    # A link never seen before, a rule page and the search all work too.
    assert visit(page, host.url + "calculators/shot/?gun=tank-75&range=8").value("needs") == "9"
    page.goto(host.url + "glossary/?q=beehive")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Beehive")


def test_a_double_tap_on_roll_does_not_apply_the_hit(phone, url):
    heat = visit(phone(), url + HEAT).fill({"jet-roll": ""})
    heat.root.locator(".hd-main").dblclick(delay=150)
    assert heat.settled().field("jet-roll").input_value() != ""


def test_ready_offline_is_checked_and_mended(phone, host):
    page = phone(service_workers="allow")
    page.goto(host.url + "glossary/")
    ready_offline(page)
    evict = """async () => {
      const cache = await caches.open((await caches.keys()).find((name) => name.includes('precache')));
      await cache.delete((await cache.keys()).find((request) => request.url.includes('/rulings/')));
    }"""
    page.evaluate(evict)
    page.reload()
    ready_offline(page)
    host.stop()
    page.goto(host.url + "rulings/")
    expect(page.locator("h1")).to_contain_text("Rulings")
    page.evaluate(evict)
    page.goto(host.url)
    expect(page.locator("hd-offline")).to_have_text("Not stored for offline use.")


def next_build(site, folder):
    shutil.copytree(site, folder)
    build = (site / "index.html").read_text("utf-8").partition('data-build="')[2][:12]
    for path in folder.rglob("*.html"):
        path.write_text(path.read_text("utf-8").replace(build, "next"), "utf-8")
    return folder


def test_an_update_waits_for_a_tap_and_the_game_goes_on(phone, host, site, tmp_path):
    page = phone(service_workers="allow")
    heat = visit(page, host.url + HEAT).fill({"dr": 300})
    ready_offline(page)
    host.publish(next_build(site, tmp_path / "next"))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    offer = page.get_by_role("button", name="Update")
    expect(offer).to_be_visible()
    assert heat.fill({"jet-roll": 17}).value("injury") == "38"
    assert heat.reload().value("injury") == "38"
    assert page.evaluate("hullDown.build") != "next"
    with page.expect_navigation():
        offer.click()
    assert (heat.settled().value("injury"), page.evaluate("hullDown.build")) == ("38", "next")


def test_a_page_from_another_build_is_loaded_whole(phone, host, site, tmp_path):
    page = phone()
    visit(page, host.url + HEAT)
    host.publish(next_build(site, tmp_path / "next"))
    with page.expect_event("load"):
        page.get_by_role("link", name="Next: HEAT odds").click()
    assert Calculator(page).settled().value("penetrate") == "84.8%"
    assert page.evaluate("hullDown.build") == "next"


def test_two_tabs_keep_their_own_work_and_share_what_is_saved(phone, url):
    page = phone()
    first = visit(page, url + HEAT).fill({"dr": 100})
    second = visit(page.context.new_page(), url + HEAT).fill({"dr": 200})
    first.open("saved").fill({"dr": 101, "_name": "One"}).tap("Save vehicle")
    second.open("saved").fill({"_name": "Two"}).tap("Save vehicle")
    assert [tab.reload().field("dr").input_value() for tab in (first, second)] == ["101", "200"]
    assert first.tap("Two").field("dr").input_value() == "200"
    assert second.tap("One").field("dr").input_value() == "101"


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (
            "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
            "storage is full",
        ),
        (
            "for (const name of ['indexedDB', 'sessionStorage']) Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError'); }})",
            "blocks storage",
        ),
    ],
    ids=["full", "blocked"],
)
def test_storage_trouble_is_said_at_once_and_the_calculator_still_works(phone, url, script, words):
    page = phone()
    page.add_init_script(f"addEventListener('DOMContentLoaded', () => {{ {script} }})")
    heat = visit(page, url + HEAT).fill({"dr": 300})
    expect(heat.root.get_by_role("alert")).to_contain_text(words)
    expect(heat.root.get_by_role("alert")).to_be_in_viewport()
    assert heat.value("injury") == "34"


def test_plain_http_runs_saves_and_copies(phone, url):
    page = phone(service_workers="allow")
    heat = visit(page, url.replace("127.0.0.1", PLAIN_HOST) + HEAT).fill({"dr": 300})
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    assert heat.reload().value("injury") == "34"
    expect(page.locator("hd-offline")).to_have_text("Offline use needs https.")
    heat.tap("Copy").root.get_by_role("button", name="Link", exact=True).click()
    expect(heat.root.locator("[data-done=Copied]")).to_be_visible()


def test_a_game_moves_to_another_phone_and_a_character_comes_in(phone, url, tmp_path):
    page = phone()
    visit(page, url + HEAT).open("saved").fill({"_name": "<b>Tank"}).tap("Save vehicle").tap(
        "Again"
    )
    game = visit(page, url + "table/")
    with page.expect_download() as download:
        game.tap("Export everything")
    sheet = {
        "version": 5,
        "profile": {"name": "Zoë"},
        "attributes": [{"attr_id": "hp", "calc": {"value": 13}}],
    }
    (tmp_path / "zoe.gcs").write_text(json.dumps(sheet, ensure_ascii=False), "utf-8-sig")
    (tmp_path / "notes.txt").write_text("not a game")

    other = visit(phone(), url + "table/")
    for path, words in (
        (tmp_path / "notes.txt", "Nothing was changed"),
        (download.value.path(), "Saved things: 1. Log entries: 1."),
        (tmp_path / "zoe.gcs", "Imported Zoë"),
    ):
        other.field("file").set_input_files(path)
        expect(other.verdict).to_contain_text(words)
    assert "<b>Tank" in other.open("vehicle").text()
    heat = visit(other.page, url + HEAT).open("people").tap("Add Zoë")
    assert heat.field("people.1.hp").input_value() == "13"


def test_a_long_log_is_paged_and_never_sent_whole(phone, url, tmp_path):
    entry = {
        "title": "HEAT hit",
        "when": "",
        "link": run("heat", ARTICLE).link,
        "dice": [],
        "undo": None,
    }
    records = {f"log/{n:015}-a": entry | {"verdict": f"Hit {n}"} for n in range(1, 1001)}
    (tmp_path / "log.json").write_text(
        json.dumps({"format": "hulldown-game", "version": 1, "records": records})
    )
    page = phone()
    game = visit(page, url + "table/")
    game.field("file").set_input_files(tmp_path / "log.json")
    expect(game.verdict).to_contain_text("1,000")
    assert game.open("log").tap("Older").root.locator(".hd-log a").first.inner_text() == "Hit 988"
    heat = visit(page, url + HEAT)
    page.evaluate(
        "() => { const ask = hullDown.python.ask.bind(hullDown.python); hullDown.python.ask = (request) => ask((window.sent = request)); }"
    )
    heat.tap("Again")
    assert page.evaluate("sent.game.records.length") == 12


def test_the_keep_awake_switch_and_the_share_sheet(phone, url):
    page = phone()
    page.add_init_script(
        "navigator.share = async (data) => { window.shared = data; };"
        "navigator.wakeLock.request = async () => ((window.held = true), {release: async () => (window.held = false)});"
    )
    heat = visit(page, url + HEAT)
    heat.tap("Copy").root.get_by_role("button", name="Share…").click()
    assert page.evaluate("shared.text").startswith("HEAT hit: Penetrates")
    for wanted in (True, False):
        page.get_by_role("switch").set_checked(wanted)
        assert page.evaluate("held") == wanted
