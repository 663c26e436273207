"""Editing, loading, failing and healing."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import Calculator, until, visit

HEAT = "calculators/heat/"
LINK = HEAT + "?damage=5dx4(10)&dr=300&jet-roll=16"


def test_an_edit_is_answered_and_keeps_the_focus(phone, url):
    page = phone()
    visit(page, url + "heat/walk-through/")
    jet = Calculator(page, 1)  # The example's first step.
    jet.field("dr").click()
    page.keyboard.type("300", delay=15)
    assert jet.settled().value("injury") == "34"
    expect(jet.field("dr")).to_be_focused()
    assert jet.field("dr").input_value() == "300"
    assert page.url == url + "heat/walk-through/"

    jet.fill({"jet-roll": 31})
    expect(jet.field("jet-roll")).to_have_accessible_description("5d shows 5 to 30, not 31.")
    expect(jet.field("jet-roll")).to_be_focused()
    assert jet.field("jet-roll").input_value() == "31"
    assert jet.fill({"jet-roll": 30}).tap("More").value("penetration") == "90"
    page.keyboard.press("n")
    page.wait_for_timeout(200)
    assert page.url == url + "heat/walk-through/"


def faces_of(heat):
    return re.search(r"on 20d, rolled:( [1-6]){20}", heat.working())[0]


def test_dice_differ_between_loads_and_an_edit_re_rolls_nothing(phone, url):
    page, seen = phone(), set()
    heat = visit(page, url + HEAT).snapshot_taken()
    for _ in range(3):
        heat = visit(page, url + HEAT + "?damage=20d(10)&dr=5").change_something().tap("Roll")
        faces = faces_of(heat)
        seen.add(faces)
        assert faces_of(heat.fill({"dr": 300})) == faces
        until(page, "location.search.includes('dr=300')")  # Or the next visit would be a reload.
    assert len(seen) == 3


def test_what_is_typed_while_loading_is_kept_and_the_old_answer_marked(phone, host):
    page, release = phone(), host.hold("/wasm.")
    page.goto(host.url + HEAT)
    heat = Calculator(page)
    expect(heat.root.locator(".hd-state")).to_have_text(re.compile(r"Loading [1-9]\d?%"))
    assert (heat.value("injury"), heat.root.get_attribute("data-stale")) == ("9", None)
    heat.field("dr").fill("300")
    expect(heat.verdict).to_have_css("text-decoration-line", "line-through")
    release()
    assert heat.settled().value("injury") == "34"
    assert heat.root.get_attribute("data-stale") is None


def test_a_late_reply_never_overwrites_a_newer_edit(phone, url):
    page = phone()
    heat = visit(page, url + HEAT)
    shown = page.evaluate(
        """async () => {
          const root = document.querySelector('hd-calculator'), dr = root.querySelector('[name=dr]');
          const type = (text) => { dr.value = text; dr.dispatchEvent(new Event('input', {bubbles: true})); };
          const ask = hullDown.python.ask.bind(hullDown.python), shown = new Set();
          hullDown.python.ask = async (request) => {
            const reply = await ask(request);
            if (request.move.edits?.dr === '100') type('300');
            return reply;
          };
          new MutationObserver(() => shown.add(root.querySelector('[data-value=injury]').textContent))
            .observe(root, {subtree: true, characterData: true, childList: true});
          type('100');
          while (root.dataset.state !== 'live') await new Promise(requestAnimationFrame);
          return [...shown];
        }"""
    )
    assert (shown, heat.field("dr").input_value()) == (["34"], "300")


def test_controls_show_the_answers_fields_after_edits_that_a_tap_took_back(phone, url):
    page = phone()
    heat = visit(page, url + HEAT).tap("Start afresh").open("target").open("more")
    showing = "(root) => [...new FormData(root.querySelector('form'))]"
    before = heat.root.evaluate(showing)
    changed = heat.root.evaluate(
        """(root) => {
          const controls = ['[name=shared-roll]', 'select', '[name=dr]'];
          const [tick, select, dr] = controls.map((each) => root.querySelector(each));
          [select.selectedIndex, dr.value, tick.checked] = [1, 7, true];
          for (const each of [tick, select, dr]) each.dispatchEvent(new Event('input', {bubbles: true}));
          root.querySelector('[data-action*=clear]').click();
          return [...new FormData(root.querySelector('form'))];
        }"""
    )
    assert len([pair for pair in changed if pair not in before]) == 3
    assert heat.settled().root.evaluate(showing) == before


@pytest.mark.parametrize(
    ("fault", "part", "reason"),
    [
        ("refused", "/library.", "the host answered 503"),
        ("cut", "/wasm.", "cut short"),
        ("refused", "/worker.", "did not arrive"),
        ("refused", "/glue.", "connection failed"),
        ("refused", "/engine.", "the host answered 503"),
        ("cut", "/gurps.", "cut short"),
    ],
)
def test_a_failed_download_says_why_and_retry_loses_nothing(phone, host, fault, part, reason):
    page = phone()
    getattr(host, fault).add(part)
    heat = visit(page, host.url + HEAT)
    expect(heat.root.get_by_role("alert")).to_contain_text(reason)
    heat.fill({"dr": 300})
    getattr(host, fault).clear()
    heat.root.get_by_role("button", name="Retry").click()
    expect(heat.root).to_have_attribute("data-state", "live")
    assert heat.value("injury") == "34"


def test_a_worker_killed_in_mid_answer_is_replaced(phone, url):
    page = phone()
    heat = visit(page, url + HEAT).fill({"dr": 300})
    page.evaluate(
        """() => {
          const worker = hullDown.worker, post = worker.postMessage.bind(worker);
          worker.postMessage = (message) => { post(message); worker.terminate(); };
        }"""
    )
    heat.tap("More")
    assert (heat.field("dr").input_value(), heat.value("injury")) == ("301", "34")


@pytest.mark.thorough
def test_a_damaged_snapshot_or_cache_heals_itself(phone, host):
    page = phone()
    heat = visit(page, host.url + LINK).snapshot_taken()
    for part, place in (("snapshot", 5_000_000), ("wasm", 2), ("engine", 5000)):
        page.evaluate(
            """async ([part, place]) => {
              const name = (await caches.keys()).find((key) => key.startsWith('hulldown-python'));
              const cache = await caches.open(name), url = `${hullDown.root}assets/hd/${part}`;
              const good = await cache.match(url), bytes = new Uint8Array(await good.arrayBuffer());
              bytes[place] ^= 1;
              await cache.put(url, new Response(bytes, {headers: good.headers}));
            }""",
            [part, place],
        )
        host.requests.clear()
        assert heat.reload().value("injury") == "34"
        assert any("/wasm." in path for path in host.requests)
        heat.snapshot_taken()
    host.refused.add(".xz")
    assert heat.reload().value("injury") == "34"


def test_with_no_webassembly_pages_read_and_say_why(phone, url):
    page = phone()
    page.add_init_script("delete window.WebAssembly")
    heat = visit(page, url + HEAT)
    assert heat.value("injury") == "9"
    expect(heat.root.get_by_role("alert")).to_contain_text("no WebAssembly")
    expect(heat.root.get_by_role("button", name="Retry")).to_be_hidden()


def test_the_worker_asks_only_for_the_sites_own_files(phone, host):
    page = phone()
    visit(page, host.url + LINK).snapshot_taken()
    worker = next(worker for worker in page.workers if "/hd/worker" in worker.url)
    asked = worker.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    roles = sorted(name.removeprefix(f"{host.url}assets/hd/").split(".")[0] for name in asked)
    assert [role for role in roles if role != "worker"] == sorted(
        ["wasm", "glue", "library", "engine", "carwars", "gurps"]
    )


def test_the_security_policy_stops_a_request_to_another_origin(phone, url, host):
    page = phone()
    page.goto(url)
    page.evaluate("addEventListener('securitypolicyviolation', () => { window.stopped = true; })")
    page.evaluate("other => fetch(other).catch(() => {})", host.url)
    until(page, "window.stopped")
    assert host.requests == []


NOTE_WASM_GC = """
self.withGc = 0;
const noteGc = (bytes) => { // Of the small modules, only those that use wasm-gc have its prefix.
  if (bytes.byteLength < 1000 && new Uint8Array(bytes).includes(0xfb)) self.withGc++;
};
WebAssembly.compile = new Proxy(WebAssembly.compile, {apply: (real, _, [bytes]) => (noteGc(bytes), real(bytes))});
WebAssembly.Module = new Proxy(WebAssembly.Module, {construct: (Real, [bytes]) => (noteGc(bytes), new Real(bytes))});
"""
MAC = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.2 Safari/605.1.15"
)


@pytest.mark.parametrize(("touch_points", "with_gc"), [(5, 0), (0, 2)], ids=["iPad", "Mac"])
def test_an_ipad_never_compiles_what_crashes_it(phone, host, touch_points, with_gc):
    script = next(host.folder.glob("assets/hd/worker.*"))
    script.write_bytes(NOTE_WASM_GC.encode() + script.read_bytes())
    page = phone(user_agent=MAC)
    page.add_init_script(
        "Object.defineProperty(navigator, 'platform', {value: 'MacIntel'});"
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}});"
    )
    assert visit(page, host.url + LINK).value("injury") == "34"
    worker = next(worker for worker in page.workers if "/hd/worker" in worker.url)
    assert worker.evaluate("withGc") == with_gc
