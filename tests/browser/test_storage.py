"""The saved game in a real browser: in two tabs, under hasty thumbs, out of room, and moved."""

import json

import pytest
from playwright.sync_api import expect

from hulldown_calculators import run
from tests.support.browsers import move_to, visit
from tests.support.samples import ARTICLE, SIDE_HIT

HEAT = "calculators/heat/"
FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }"
BREAK = """([method, name]) => {
  const real = IDBObjectStore.prototype[method];
  IDBObjectStore.prototype[method] = () => { throw new DOMException('', name); };
  window.mend = () => { IDBObjectStore.prototype[method] = real; };
}"""
BLOCKED = """
const block = (name) => Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError'); }});
block('indexedDB');
addEventListener('DOMContentLoaded', () => ['sessionStorage', 'localStorage'].forEach(block)); // The theme reads them first.
"""


def apc_under_fire(page, url):
    return visit(page, url + run("heat", SIDE_HIT).link).change_something().tap("Keep as mine")


def save_target(heat, name):
    return heat.open("pick-target").fill({"name": name}).tap("Save")


def exported(game):
    with game.page.expect_download() as download:
        game.tap("Export everything")
    return download.value.path()


def under(records, prefix):
    return [document for id, document in records.items() if id.startswith(prefix)]


def documents(calculator):
    return {each["id"]: each["data"] for store in calculator.stored() for each in store}


def old_log(path, count, dice=()):
    entry = {"title": "HEAT hit", "when": "", "link": run("heat", ARTICLE).link, "undo": None}
    records = {
        f"log/{n:015}-a": entry | {"verdict": f"Hit {n}", "dice": dice} for n in range(1, count + 1)
    }
    path.write_text(json.dumps({"format": "hulldown-game", "version": 1, "records": records}))
    return path


def test_two_tabs_keep_their_own_work_and_share_what_is_saved(phone, url):
    page = phone()
    first = visit(page, url + HEAT).fill({"dr": 100})
    second = visit(page.context.new_page(), url + HEAT).fill({"dr": 200})
    save_target(first.fill({"dr": 101}), "One")
    save_target(second, "Two")
    assert [tab.reload().field("dr").input_value() for tab in (first, second)] == ["101", "200"]
    assert first.pick("target", "Two").field("dr").input_value() == "200"
    assert second.pick("target", "One").field("dr").input_value() == "101"


def test_two_tabs_on_one_apc_show_each_others_changes_untouched(phone, url):
    page = phone()
    first = apc_under_fire(page, url).open("target")
    second = visit(page.context.new_page(), url + HEAT).open("target")
    first.tap("Apply")
    expect(second.field("hp-now")).to_have_value("53")
    assert second.standing("P1").startswith("P1 −34")

    second.fill({"dr-side": 44}).open("pick-target").tap("Save")
    expect(first.field("dr-side")).to_have_value("44")
    second.fill({"face": "front", "jet-roll": 6, "blast-roll": 7}).tap("Roll").tap("Apply")
    expect(first.field("hp-now")).to_have_value("40")  # 6 × 3, less DR 50 ÷ 10.

    first.open("log").root.locator(".hd-log").get_by_role("button").first.click()
    expect(second.field("hp-now")).to_have_value("53")
    assert second.field("dr-side").input_value() == "44"


def double_click(button):
    button.dblclick(delay=150)


def two_taps(button):
    """Some phones count neither as a double tap, and the first may be answered in between."""
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for _ in range(2):
        button.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        button.page.wait_for_timeout(150)


@pytest.mark.parametrize("twice", [double_click, two_taps])
def test_a_double_tap_on_roll_apply_save_or_delete_counts_once(phone, url, twice):
    page = phone()
    heat = apc_under_fire(page, url)
    twice(heat.root.get_by_role("button", name="Apply"))
    assert heat.settled().open("target").field("hp-now").input_value() == "53"
    twice(heat.root.get_by_role("button", name="Roll", exact=True))
    assert heat.settled().field("jet-roll").input_value() != ""
    assert heat.field("hp-now").input_value() == "53"
    assert len([entry for entry in under(documents(heat), "entry/") if entry["dice"]]) == 1

    heat.open("pick-target").tap("Start a new one").open("pick-target").fill({"name": "Bus"})
    twice(heat.root.get_by_role("button", name="Save", exact=True))
    assert "saved" in heat.settled().text().lower()
    assert "Not saved" not in heat.text()

    game = move_to(page, url + "table/").open("vehicle")
    assert game.root.get_by_role("button", name="Delete").count() == 2
    twice(game.root.get_by_role("button", name="Delete APC"))
    vehicles = under(documents(game.settled()), "vehicle/")
    assert [each["sheet"]["name"] for each in vehicles if each["marks"]] == ["Bus"]
    expect(game.tap("Undo").root.get_by_role("button", name="Delete APC")).to_be_enabled()


@pytest.mark.parametrize(
    ("script", "words"),
    [(FULL, "storage is full"), (BLOCKED, "blocks storage")],
    ids=["full", "blocked"],
)
def test_with_no_storage_the_game_goes_on_and_can_be_exported(phone, url, script, words):
    page = phone()
    page.add_init_script(script)
    heat = apc_under_fire(page, url)
    alert = heat.root.get_by_role("alert")
    expect(alert).to_contain_text(words)
    expect(alert).to_be_in_viewport()
    assert "Applied." not in heat.tap("Apply").text()
    expect(alert).to_contain_text(words)
    heat.fill({"face": "front", "jet-roll": 6, "blast-roll": 7}).tap("Roll").tap("Apply")
    assert heat.open("target").field("hp-now").input_value() == "40"

    file = exported(move_to(page, url + "table/"))
    other = visit(phone(), url + "table/")
    other.field("file").set_input_files(file)
    expect(other.verdict).to_contain_text("Saved things: 1.")
    heat = move_to(other.page, url + HEAT).open("target").open("people").open("log")
    assert heat.field("hp-now").input_value() == "40"
    assert "Inside (9)" in heat.text()
    assert heat.root.locator(".hd-log a").count() == 2


def test_a_game_that_cannot_be_read_for_a_moment_is_not_taken_for_an_empty_one(phone, url):
    page = phone()
    heat = apc_under_fire(page, url)
    page.evaluate(BREAK, ["getAll", "UnknownError"])
    expect(heat.tap("Apply").root.get_by_role("alert")).to_contain_text("could not be read")
    page.evaluate("mend()")
    heat.root.get_by_role("button", name="Retry").click()
    expect(heat.root).to_have_attribute("data-state", "live")
    assert heat.open("target").field("hp-now").input_value() == "53"
    assert len(under(documents(heat), "vehicle/")) == 1


def test_what_could_not_be_saved_never_replaces_another_tabs_work(phone, url):
    page = phone()
    heat = visit(page, url + HEAT).fill({"dr": 100})
    other = visit(page.context.new_page(), url + HEAT)
    page.evaluate(BREAK, ["put", "QuotaExceededError"])
    heat.fill({"dr": 200})
    other.fill({"dr": 300})
    page.evaluate("mend()")
    expect(heat.fill({"dr": 201}).root.get_by_role("alert")).to_contain_text("another tab changed")
    assert [each["fields"]["dr"] for each in under(documents(other), "page/")] == ["300"]


def test_a_game_moves_to_another_phone_and_a_character_comes_in(phone, url, tmp_path):
    page = phone()
    save_target(visit(page, url + HEAT), "<b>Tank").tap("Apply")
    file = exported(move_to(page, url + "table/"))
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
        (file, "Saved things: 1. Log entries: 2."),
        (tmp_path / "zoe.gcs", "Imported Zoë"),
    ):
        other.field("file").set_input_files(path)
        expect(other.verdict).to_contain_text(words)
    assert "<b>Tank" in other.open("vehicle").text()
    heat = move_to(other.page, url + HEAT).pick("people", "Zoë").open("people.1")
    assert heat.field("people.1.hp").input_value() == "13"


@pytest.mark.thorough
def test_an_export_of_over_10_mb_is_one_file_and_can_be_imported(phone, url, tmp_path):
    game, downloads = visit(phone(), url + "table/"), []
    game.page.on("download", lambda download: downloads.append(download))
    game.field("file").set_input_files(old_log(tmp_path / "log.json", 550, ["6 " * 10_000]))
    expect(game.verdict).to_contain_text("Log entries: 550.", timeout=60_000)
    file = exported(game)
    assert file.stat().st_size > 10 * 1024 * 1024

    other = visit(phone(), url + "table/")
    other.field("file").set_input_files(file)
    expect(other.verdict).to_contain_text("Log entries: 550.", timeout=60_000)
    assert other.open("log").root.locator(".hd-log a").first.inner_text() == "Hit 550"
    assert len(downloads) == 1


def test_a_long_log_is_paged_and_never_sent_whole(phone, url, tmp_path):
    page = phone()
    game = visit(page, url + "table/")
    game.field("file").set_input_files(old_log(tmp_path / "log.json", 1000))
    expect(game.verdict).to_contain_text("1,000")
    assert game.open("log").tap("Older").root.locator(".hd-log a").first.inner_text() == "Hit 988"
    heat = move_to(page, url + HEAT)
    page.evaluate(
        "() => { const ask = hullDown.python.ask.bind(hullDown.python); hullDown.python.ask = (request) => ask((window.sent = request)); }"
    )
    sent = "sent.saved.found.filter(({id}) => id.startsWith('entry/')).length"
    heat.tap("Apply")
    assert page.evaluate(sent) == 1
    heat.open("log")
    assert page.evaluate(sent) == 12
