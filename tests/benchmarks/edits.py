"""From an edit, a drag or Roll to its painted answer, with the saved game written."""

import json
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import expect, sync_playwright

from hulldown_calculators import run
from hulldown_calculators.hosting.export import built_site
from tests.benchmarks.inputs import CASES, INPUTS
from tests.benchmarks.start import new_browser
from tests.support.browsers import visit
from tests.support.host import Host

USUAL_MOVES, LARGE_MOVES = 40, 5
DRAGGED = ("heat", "injury", "beehive", "sniper")
RULES_PAGES = {
    "HEAT": "heat/walk-through/",
    "Beehive": "car-wars/beehive/",
    "Nest": "ambush/sniper-nests/",
}
ROLLED = ("attack", "attack, a crew", "shot, FAE on sheets", "turn")

MOVE = """async ({kind, name, count, paced}) => {
  const root = document.querySelector('hd-calculator'), painted = [];
  const number = (n) => (/dr|armour|metal/.test(name) ? 30 + (n % 23) : name === 'max-spaces' ? 900 + n : 3 + (n % 9));
  const moves = {
    edit(n) {
      const field = root.querySelector(`[name="${name}"]`);
      field.value = number(n);
      field.dispatchEvent(new Event('input', {bubbles: true}));
    },
    drag(n) {
      const key = n % 20 < 10 ? 'ArrowRight' : 'ArrowLeft';
      root.querySelector('.hd-handle').dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
    },
    roll: () => root.querySelector(`[data-action='["roll-rest"]']`).click(),
  };
  for (let n = 0; n < count; n++) {
    if (paced) await new Promise((resume) => setTimeout(resume, 20 + 17 * Math.random()));
    const done = new Promise((resolve) => {
      const watch = new MutationObserver(() => root.dataset.state === 'loading' || resolve(watch.disconnect()));
      watch.observe(root, {attributeFilter: ['data-state']});
    });
    const start = performance.now();
    moves[kind](n);
    await done;
    if (root.dataset.state !== 'live') throw new Error(root.querySelector('[role=status]').textContent);
    if (paced) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    painted.push(performance.now() - start);
  }
  return {painted, memory: hullDown.python.memory};
}"""


def timed(page, kind, name="", *, count=USUAL_MOVES, paced=True):
    return page.evaluate(MOVE, {"kind": kind, "name": name, "count": count, "paced": paced})


def percentile_95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def keep_as_mine(calculator, report):
    """A guided flow offers that only at its last step."""
    calculator.change_something()
    if not report.stages:
        return calculator.tap("Keep as mine")
    *_, last = report.stages.values()
    return calculator.tap(last).tap("Keep as mine").tap(report.stages[report.fields["step"]])


def prepare(page, url, case, fields):
    """Opens the fields as the reader's own game, with the field to be edited in sight."""
    report = run(case.calculator, fields)
    keep_as_mine(visit(page, url + report.link), report).reach(case.edited).focus()


def usual_row(label, times):
    painted = times["painted"]
    figures = median(painted), percentile_95(painted)
    return label, *[f"{figure:.0f}" for figure in figures]


def fill_log(page, url, folder):
    report = run("heat", INPUTS["heat"][0])
    entry = {
        "title": report.title,
        "when": "",
        "verdict": report.verdict,
        "link": report.link,
        "undo": None,
    }
    entry["dice"] = [roll.outcome for roll in report.rolls]
    records = {f"log/{n:015}-a": entry for n in range(1000)}
    (folder / "log.json").write_text(
        json.dumps({"format": "hulldown-game", "version": 1, "records": records})
    )
    game = visit(page, url + "table/")
    game.field("file").set_input_files(folder / "log.json")
    expect(game.verdict).to_contain_text("1,000", timeout=60_000)


def rows(page, url):
    for label, case in CASES.items():
        usual, large = case.sizes
        prepare(page, url, case, usual)
        page.wait_for_timeout(500)
        edits = timed(page, "edit", case.edited)
        later = timed(page, "edit", case.edited)["painted"]
        drags = timed(page, "drag") if label in DRAGGED else None
        prepare(page, url, case, large)
        slow = timed(page, "edit", case.edited, count=LARGE_MOVES)["painted"]
        yield *usual_row(label, edits), f"{percentile_95(later):.0f}", f"{median(slow):.0f}"
        if drags:
            yield *usual_row(f"{label}: a drag", drags), "", ""
        if label in ROLLED:
            taps = []
            for fields in case.unrolled:
                prepare(page, url, case, fields)
                page.wait_for_timeout(500)
                taps += timed(page, "roll", count=1)["painted"]
            yield f"{label}: Roll", f"{taps[0]:.0f}", "", "", f"{taps[1]:.0f}"
    for name, address in RULES_PAGES.items():
        visit(page, url + address).root.scroll_into_view_if_needed()
        page.wait_for_timeout(500)
        yield *usual_row(f"{name} rules: a drag", timed(page, "drag")), "", ""


def measure():
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        new_browser(playwright) as context,
    ):
        host, page = Host(Path(folder, "site")).publish(built_site()), context.new_page()
        visit(page, host.url + "calculators/heat/").snapshot_taken()
        expect(page.locator("hd-offline")).to_have_text("Ready offline", timeout=60_000)
        fill_log(page, host.url, Path(folder))
        yield "Edit, ms", "Paint 50%", "Paint 95%", "Next 40", "Large"
        yield from rows(page, host.url)
        heat = CASES["heat"]
        prepare(page, host.url, heat, heat.sizes[0])
        sizes = [
            timed(page, "edit", heat.edited, count=count, paced=False)["memory"]
            for count in (20, 300)
        ]
        megabytes = [f"{size / 1e6:.0f} MB" for size in sizes]
        yield "Worker memory, and after 300 edits", *megabytes, "", ""
        host.stop()
