"""What every live page has for one request: the saved game, the view, and something to say."""

from collections.abc import Callable, Iterable

from hulldown_calculators.live.protocol import Request, State
from hulldown_calculators.render.markup import View, notice
from hulldown_calculators.render.taps import Tap
from hulldown_calculators.storage.store import Span, Stamp, Store, just

_TROUBLES = {
    "full": "Not saved: this device's storage is full, so this tab alone has your latest changes. "
    "Export your game, then make some room.",
    "blocked": "Not saved: this browser blocks storage, so nothing will outlast this tab.",
    "overtaken": "Not saved: another tab changed the same things while this one could not save. "
    "To keep both, export your game from this tab, reload it, and import that file.",
}


class Visit:
    def __init__(self, request: Request) -> None:
        self.request, self.move, state = request, request["move"], request["state"]
        saved = request.get("saved")
        self.has_game = saved is not None
        self.store = (
            Store([Span(*each) for each in saved["spans"]], saved["found"])
            if saved
            else Store([], [])
        )
        self.trouble = _TROUBLES.get(saved["trouble"], "") if saved else ""
        self.stamp = Stamp(self.move["seed"], request["now"], request["zone"])
        self.opened = set(state.get("opened", ()))
        self.typed = dict(state.get("typed", {}))
        self.view = View(**request["where"], opened=self.opened, typed=self.typed)
        self.scroll = ""
        self._lists: dict[str, str] = {}
        self._said, self._offer = "", ""
        action = self.move.get("action", [])
        self.tap, self.arguments = Tap(action[0]) if action else None, action[1:]

    def take_ui(self) -> dict[str, str]:
        """Notes the folds and boxes that the move changed, and returns its edits to fields."""
        for key, is_open in self.move.get("folds", {}).items():
            self.set_open(key, is_open)
        edits = self.move.get("edits", {})
        self.typed |= {key[1:]: text for key, text in edits.items() if key.startswith("_")}
        return {key: text for key, text in edits.items() if not key.startswith("_")}

    def set_open(self, key: str, is_open: bool) -> None:
        if is_open:
            self.opened.add(key)
        else:
            self.opened.discard(key)

    def say(self, text: str, offer: str = "") -> None:
        """What this move did or why it was turned down, with a button such as Undo."""
        self._said, self._offer = text, offer

    def add_offer(self, offer: str) -> None:
        self._offer += offer

    def add_to_notice(self, text: str) -> None:
        self._said = f"{self._said} {text}".strip()

    def said(self) -> str:
        """Nothing is said to be done while it cannot be saved."""
        html = notice(self._said, self._offer) if self._said else ""
        if self.trouble:
            html = notice(self.trouble, self._offer, alert=True)
        return f'<div class="hd-said" aria-live="polite">{html}</div>'

    @property
    def only_typed(self) -> bool:
        """Whether nothing but typing has happened since the last reply, here or in another tab."""
        others = [self.move.get(each) for each in ("action", "folds", "opening", "behind")]
        return bool(self.move.get("edits")) and not any(others)

    def saved_list(self, key: str, draw: Callable[[], str]) -> str:
        """A list of saved things. Typing leaves it as it was, so a large game is not read again.

        `key` must name everything typed that the list depends on.
        """
        before = self.request["state"].get("lists", {})
        self._lists[key] = before[key] if self.only_typed and key in before else draw()
        return self._lists[key]

    def ui_state(self) -> State:
        state = State(opened=sorted(self.opened), typed=self.typed)
        if self._lists:
            state["lists"] = self._lists
        return state

    def wants(self, ids: Iterable[str]) -> list[Span]:
        """Some documents, and the lists that have been read since `store.listed` was cleared."""
        return list(dict.fromkeys([*[just(id) for id in ids if id], *self.store.listed]))
