"""Finds Chromium, and drives a calculator the way a player does."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from hulldown_calculators.catalogue import load, names
from hulldown_calculators.framework.keys import read_key
from hulldown_calculators.render.form import folds_around

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)
PLAIN_HOST = "table.test"
"""A name for loopback that the browser does not treat as secure."""

_SETTLED = """(index) => new Promise((resolve, reject) => {
  const state = () => document.querySelectorAll('hd-calculator')[index]?.dataset.state ?? '';
  const watch = new MutationObserver(() => /live|error/.test(state()) && resolve(watch.disconnect()));
  if (/live|error/.test(state())) return resolve();
  watch.observe(document, {subtree: true, attributeFilter: ['data-state']});
  setTimeout(reject, 30000, new Error('The calculator never settled.'));
})"""
_TYPE_IF_IN_SIGHT = "([control]) => control?.checkVisibility() && control.type"

expect.set_options(timeout=20_000)


def chromium_options(playwright):
    """The Chromium on the PATH, or else Playwright's own, which is fetched if need be."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None and not Path(playwright.chromium.executable_path).exists():
        install = subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
        if install.returncode:
            raise RuntimeError(
                "The browser tests need Chromium. Install it (on Debian: apt install chromium), "
                "or set CHROMIUM to its path."
            )
    return {"executable_path": path, "args": [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"]}


class Calculator:
    """Each step waits until Python has answered it."""

    def __init__(self, page, index=0):
        self.page, self.index = page, index
        self.root = page.locator("hd-calculator").nth(index)
        self.verdict = self.root.locator("[role=status]")

    def settled(self):
        self.page.evaluate(_SETTLED, self.index)
        return self

    def field(self, name):
        return self.root.locator(f'[name="{name}"]')

    def value(self, name):
        return self.root.locator(f'[data-value="{name}"]').first.text_content()

    def text(self):
        return " ".join(self.root.inner_text().split())

    def working(self):
        """The words of the Working, which is opened for them."""
        self._open_working()
        return " ".join(self.root.locator("[data-region=working]").text_content().split())

    def _open_working(self):
        if self.root.locator("[data-fold=working]").count():
            self.open("working")

    def standing(self, who):
        """One line of the list of everyone's state."""
        lines = self.root.locator(".hd-standings li")
        line = lines.filter(has=self.page.get_by_text(who, exact=True)).first
        return " ".join(line.text_content().split())

    def about(self, who):
        """The working under one person's name."""
        self._open_working()
        return self.root.evaluate(
            """(root, who) => {
              const heads = [...root.querySelectorAll('.hd-who')];
              let node = heads.find((head) => head.firstChild.textContent === who), text = '';
              do text += ' ' + node.textContent;
              while ((node = node.nextElementSibling) && !heads.includes(node));
              return text.replace(/\\s+/g, ' ');
            }""",
            who,
        )

    def fill(self, fields):
        for name, text in fields.items():
            control = self.field(name).first
            kind = control.evaluate_all(_TYPE_IF_IN_SIGHT)
            kind = kind or self.reach(name).evaluate("control => control.type")
            if kind == "select-one":
                control.select_option(text)
            elif kind == "checkbox":
                control.set_checked(text == "yes")
            elif kind == "radio":
                self.root.locator(f'[name="{name}"][value="{text}"]').check()
            else:
                control.fill(str(text))
            self.settled()
        return self

    def reach(self, name):
        """Opens whatever hides a field, and gives its control."""
        control = self.field(name).first
        if not control.is_visible():
            self.change_something()
        calculator = self.root.get_attribute("name")
        if not control.count() and calculator in names():
            for key in folds_around(load(calculator), name):
                self.open(key)
        if not control.count():
            self._open_working()
        self._open_around(control)
        return control

    def change_something(self):
        """Turns a link's card into its form."""
        return (
            self if self.root.get_attribute("data-card") is None else self.tap("Change something")
        )

    def tap(self, label):
        """A button with just this label wins over one whose name only starts with it."""
        exact = self.root.get_by_role("button", name=label, exact=True)
        starts = self.root.get_by_role("button", name=re.compile(f"^{re.escape(label)}($|[,:])"))
        small_print = self.root.locator("button:visible:has(> small)").filter(
            has=self.page.get_by_text(label, exact=True)
        )
        (exact if exact.count() else starts.or_(small_print)).first.click()
        return self.settled()

    def pick(self, place, name):
        """Picks a saved thing or a starter, for a slot such as `round` or a list such as `people`."""
        if place in load(self.root.get_attribute("name")).lists:
            self.open(place)
        self.open(f"pick-{place}")
        choices = self.root.locator(".hd-choices button")
        choices.filter(has=self.page.get_by_text(name, exact=True)).first.click()
        return self.settled()

    def open(self, key):
        """Opens a section, a list's row or a picker (`pick-round`), and whatever holds it."""
        if row := read_key(key).row:
            self.open(row.list)
        toggle = json.dumps(["toggle", key])
        section = self.root.locator(f"""[data-fold="{key}"], [data-action='{toggle}']""").first
        if not section.is_visible():
            self.change_something()
        self._open_around(section)
        if section.get_attribute("aria-expanded") == "false":
            section.click()
        return self.settled()

    def _open_around(self, element):
        element.wait_for(state="attached")
        closed = element.locator("xpath=ancestor-or-self::details[not(@open)]")
        while closed.count():
            fold = self.root.locator(f'[id="{closed.first.get_attribute("id")}"]')
            fold.locator("> summary").click()
            expect(fold).to_have_attribute("data-shown", "yes")
            self.settled()

    def copy(self, label):
        self.open("share")
        self.root.get_by_role("button", name=label, exact=True).click()
        expect(self.root.locator("[data-done=Copied]").first).to_be_visible()
        return self.page.evaluate("navigator.clipboard.readText()")

    def stored(self):
        """Everything in the saved game."""
        return self.page.evaluate(
            """async () => {
              const done = (asked) => new Promise((ok) => (asked.onsuccess = () => ok(asked.result)));
              const database = await done(indexedDB.open((await indexedDB.databases())[0].name));
              const stores = [...database.objectStoreNames], reading = database.transaction(stores);
              return Promise.all(stores.map((name) => done(reading.objectStore(name).getAll())));
            }"""
        )

    def snapshot_taken(self):
        until(self.page, "async () => !!(await caches.match(hullDown.root + 'assets/hd/snapshot'))")
        return self

    def reload(self):
        self.page.reload()
        return self.settled()


def until(page, condition):
    """Playwright's own wait needs `eval`, which the site's security policy forbids."""
    for _ in range(200):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"Never true: {condition}")


def ready_offline(page):
    expect(page.locator("hd-offline")).to_have_text("Ready offline", timeout=60_000)


def visit(page, url):
    page.goto(url)
    return Calculator(page).settled()


def move_to(page, url):
    """Follows the menu's link, so that the theme swaps the page in without a load."""
    page.wait_for_load_state("networkidle")
    page.locator(f'.md-nav a[href="{url}"]').first.dispatch_event("click")
    expect(page.locator("link[rel=canonical]")).to_have_attribute("href", url)
    return Calculator(page).settled()
