"""The switches on the page of rulings: the table's choices and prices, in every calculator."""

from collections.abc import Callable

from hulldown_calculators.catalogue import load, names
from hulldown_calculators.framework.fields import AnyField, Name, Switch
from hulldown_calculators.framework.numbers import plural
from hulldown_calculators.framework.text import isolated, visible
from hulldown_calculators.live import log
from hulldown_calculators.live.protocol import Reply, Request
from hulldown_calculators.live.visit import Visit
from hulldown_calculators.render.controls import control, text_box
from hulldown_calculators.render.markup import button, buttons, fold, headline, note, title
from hulldown_calculators.render.taps import Tap
from hulldown_calculators.storage import journal, roster, settings, upgrading
from hulldown_calculators.storage.journal import Entry


def _table_fields() -> dict[str, dict[str, AnyField]]:
    """By game."""
    games: dict[str, dict[str, AnyField]] = {}
    for calculator in map(load, names()):
        own = {name: field for name, field in calculator.fields.items() if field.table}
        games.setdefault(calculator.game, {}).update(own)
    return games


class RulingsPage(Visit):
    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.games = _table_fields()
        self.fields = {name: field for own in self.games.values() for name, field in own.items()}

    def in_use(self) -> dict[str, str]:
        rulings = settings.rulings(self.store) if self.has_game else {}
        known = {name: text for name, text in rulings.items() if name in self.fields}
        return {
            n: text
            for n, text in known.items()
            if self.fields[n].understood(text) != self.fields[n].blank
        }

    def switch(self, edits: dict[str, str]) -> None:
        rulings = settings.rulings(self.store) | edits
        settings.set_rulings(self.store, rulings)
        settings.set_rulings(self.store, self.in_use())

    def _replace(self, text: str, rulings: dict[str, str]) -> None:
        edit = settings.changing_rulings(self.store, rulings)
        if edit.after:
            entry = journal.add(self.store, self.stamp, Entry(text, "Rulings", edits=[edit]))
            self.say(f"{text}.", button("Undo", Tap.UNDO, entry.id))

    def forget(self, changes: dict[str, str]) -> None:
        kept = {name: text for name, text in self.in_use().items() if name not in changes}
        self._replace("Took a figure back to its default", kept)

    def use(self, id: str = "") -> None:
        record = roster.find(self.store, id) if id else None
        if record:
            self._replace(f"Now using “{isolated(record.name)}”", settings.in_set(record))
        else:
            self._replace("Reset the rulings and prices", {})

    def save(self) -> None:
        name = Name("name", "Name").understood(self.typed.get("name", ""))
        if name is None:
            self.say(f"Not saved: a name can have at most {Name.LONGEST} characters.")
            return
        saved = settings.save_set(self.store, self.stamp, visible(name) or "My rulings")
        self.typed["name"] = ""
        self.say(f"These are saved as “{isolated(saved)}”.")

    def _game(self, game: str, rulings: dict[str, str]) -> str:
        fields = self.games[game]
        body = ""
        for name, field in fields.items():
            if isinstance(field, Switch):
                body += control(self.view, name, field, rulings.get(name, ""))
            elif name in rulings:
                forget = button("Forget", Tap.SET, {name: ""}, name=f"Forget {field.label}")
                body += note(f"{field.label}: {rulings[name]}") + buttons(forget)
        changed = len(fields.keys() & rulings.keys())
        heading = f"{game} ({changed} changed)" if changed else game
        return fold(self.view, f"game-{list(self.games).index(game)}", heading, body)

    def _sets(self) -> str:
        body = ""
        if self.has_game and self.view.is_open("sets"):
            sets = roster.listed(self.store, settings.SETS)
            body = title("Tap a set to use it" if sets else "")
            body += buttons(*[button(each.name, Tap.USE_RULINGS, each.id) for each in sets])
            body += text_box(self.view, "name", "Save these as", placeholder="My rulings")
            body += buttons(button("Save", Tap.SAVE_RULINGS))
        return fold(self.view, "sets", "Saved sets", body)

    def draw(self) -> Reply:
        self.store.listed.clear()
        rulings = self.in_use()
        changed = plural(len(rulings), "ruling or price", "rulings or prices")
        words = f"Your table has changed {changed}."
        reset = button(
            "Reset all to the defaults", Tap.USE_RULINGS, states={"disabled": not rulings}
        )
        return Reply(
            state=self.ui_state(),
            html={
                "headline": headline(
                    words if rulings else "Every ruling is at its default.", "plain"
                ),
                "working": "".join(self._game(game, rulings) for game in self.games) + self._sets(),
                "tools": buttons(reset),
                "bar": self.said(),
            },
            ok=True,
            writes=self.store.writes(),
            wants=self.wants([settings.ID]) + upgrading.TRACES,
        )


_ACTIONS: dict[Tap, Callable[..., object]] = {
    Tap.SET: RulingsPage.forget,
    Tap.USE_RULINGS: RulingsPage.use,
    Tap.SAVE_RULINGS: RulingsPage.save,
    Tap.UNDO: log.undo,
    Tap.REDO: log.redo,
}


def answer(request: Request) -> Reply:
    page = RulingsPage(request)
    edits = page.take_ui()
    if page.has_game and (edits or page.tap or page.move.get("opening")):
        upgrading.upgrade(page.store, page.stamp)
        if edits:
            page.switch(edits)
        if page.tap:
            _ACTIONS[page.tap](page, *page.arguments)
    return page.draw()
