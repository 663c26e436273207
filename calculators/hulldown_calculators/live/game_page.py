"""The page “Your game”: the scene in play, everything that is saved, export and import."""

from binascii import a2b_base64
from collections.abc import Callable

from hulldown_calculators.catalogue import load, names
from hulldown_calculators.framework.errors import InputError
from hulldown_calculators.framework.records import Kind
from hulldown_calculators.framework.text import isolated, joined
from hulldown_calculators.links.writing import DRAFT
from hulldown_calculators.live import log, safekeeping
from hulldown_calculators.live.protocol import Reply, Request
from hulldown_calculators.live.scene import changing, drawing, editor
from hulldown_calculators.live.scene.cast import Cast
from hulldown_calculators.live.visit import Visit
from hulldown_calculators.render.items import item
from hulldown_calculators.render.markup import attributes, button, buttons, fold, headline, note
from hulldown_calculators.render.taps import Tap
from hulldown_calculators.storage import (
    drafts,
    exports,
    importing,
    roster,
    settings,
    upgrading,
)
from hulldown_calculators.storage.documents import LARGEST_FILE
from hulldown_calculators.storage.drafts import Draft
from hulldown_calculators.storage.journal import edit_to
from hulldown_calculators.storage.kinds import KINDS, kind_of
from hulldown_calculators.storage.store import under

_DELETED = "deleted "
"""What has been deleted on this visit keeps its place, so that nothing moves under a thumb."""


class GamePage(Visit):
    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.download = ""
        self.news, self.tone = "", "plain"

    def export(self) -> None:
        safekeeping.note_export(self)
        self.download = exports.export(self.store)
        self.news = "Exported as one file. Check that your browser saved it."

    def import_file(self) -> None:
        file = self.move["file"]
        try:
            self.news = importing.import_file(
                self.store, self.stamp, file["name"], a2b_base64(file["data"])
            )
        except InputError as error:
            self.news, self.tone = f"Nothing was changed. {error}", "refused"

    def delete(self, id: str) -> None:
        document = self.store.get(id)
        if document is None:
            return
        marks = document["marks"]
        if kind_of(id):
            name, gone = roster.as_record(id, document).name, {}
        else:
            name, gone = Draft(id, document).headline or "Unfinished", marks | {"deleted": True}
        if gone != marks:
            edit = edit_to(id, "marks", marks, gone)
            self.typed[_DELETED + id] = log.note_down(self, f"Deleted “{isolated(name)}”", [edit])

    def clear_log(self) -> None:
        for newest in self.store.within(under("entry/", 1)):
            log.note_down(self, "Cleared the log", [settings.clearing_log(self.store, newest)])
            self.typed["before"] = ""

    def _item(self, id: str, name: str, detail: str, gone: bool, href: str = "") -> str:
        if not gone:
            return item(
                name, detail, button("Delete", Tap.DELETE, id, name=f"Delete {name}"), href=href
            )
        if _DELETED + id not in self.typed:
            return ""
        undo = button("Undo", Tap.UNDO, self.typed[_DELETED + id], name=f"Undo: delete {name}")
        return item(
            name,
            detail,
            undo,
            button("Delete", Tap.DELETE, id, states={"disabled": True}),
            gone=True,
        )

    def _records(self, kind: Kind) -> str:
        """A closed list is not read, so that a large game does not slow the scene."""
        if not (self.has_game and self.view.is_open(kind.name)):
            return fold(self.view, kind.name, kind.title, "")
        records = sorted(roster.every(self.store, kind), key=lambda each: each.name.casefold())
        body = ""
        for record in records:
            crew = f"{len(record.crew)} aboard" if record.crew else ""
            detail = joined(kind.brief(record.fields(kind)), crew)
            body += self._item(record.id, record.name, detail, gone=not record.listed)
        count = sum(record.listed for record in records)
        empty = note("None yet. Name one and tap Save, at the head of a calculator.")
        return fold(self.view, kind.name, f"{kind.title} ({count})", body or empty)

    def _drafts(self) -> str:
        if not (self.has_game and self.view.is_open("drafts")):
            return fold(self.view, "drafts", "In progress", "")
        documents = self.store.within(under(drafts.folder()))
        found = [Draft(id, document) for id, document in documents.items()]
        found = [draft for draft in found if draft.calculator in names()]
        body = ""
        for draft in sorted(found, key=lambda each: -each.time):
            href = f"{self.view.root}calculators/{draft.calculator}/?{DRAFT}={draft.token}"
            title = load(draft.calculator).title
            body += self._item(draft.id, draft.headline or "Unfinished", title, draft.deleted, href)
        count = sum(not draft.deleted for draft in found)
        return fold(self.view, "drafts", f"In progress ({count})", body or note("Nothing yet."))

    def draw(self) -> Reply:
        self.store.listed.clear()
        cast = Cast(self)
        said = drawing.summary(cast) if cast.members else "Everything here is on this device alone."
        html = {
            "headline": headline(self.news or said, self.tone),
            "open": drawing.draw(self, cast),
            "bar": self.said(),
        }
        if not self.only_typed:  # Typing changes none of it, and its lists can be long.
            html["working"] = self._everything_saved()
        reply = Reply(
            state=self.ui_state(),
            html=html,
            ok=True,
            writes=self.store.writes(),
            wants=self.wants([settings.ID, *cast.ids]),
        )
        if self.news:
            reply["scroll"] = "top"
        if self.download:
            reply["download"] = self.download
        return reply

    def _everything_saved(self) -> str:
        chooser = attributes(
            {
                "data-action": f'["{Tap.IMPORT.value}"]',
                "data-limit": str(LARGEST_FILE),
                "data-unlimited": exports.FORMAT,
                "data-opening": str(importing.OPENING),
            }
        )
        upload = (
            f'<label class="hd-file">Import a file<input type="file" name="file"{chooser}></label>'
        )
        lists = "".join(map(self._records, KINDS.values())) + self._drafts()
        return (
            buttons(button("Export everything", Tap.EXPORT), upload)
            + safekeeping.advice(self)
            + lists
            + log.section(self, button("Clear the log", Tap.CLEAR_LOG))
        )


_ACTIONS: dict[Tap, Callable[..., object]] = {
    Tap.EXPORT: GamePage.export,
    Tap.IMPORT: GamePage.import_file,
    Tap.DELETE: GamePage.delete,
    Tap.CLEAR_LOG: GamePage.clear_log,
    Tap.SHOW: changing.show,
    Tap.BRING: changing.bring,
    Tap.PLACE: changing.place,
    Tap.GET_OUT: changing.get_out,
    Tap.HEAL: changing.heal,
    Tap.HEAL_FULLY: changing.heal_fully,
    Tap.NEXT_TURN: changing.next_turn,
    Tap.RESET: changing.reset,
    Tap.NAME_SCENE: changing.name_scene,
    Tap.PLAY: changing.play,
    Tap.DELETE_SCENE: changing.discard,
    Tap.READY_MADE: changing.open_ready_made,
    Tap.STEP: editor.step,
    Tap.NEGATE: editor.negate,
    Tap.SAVE: editor.save,
    Tap.CLEAR: editor.discard,
    Tap.TURN_LOG: log.turn,
    Tap.UNDO: log.undo,
    Tap.REDO: log.redo,
}


def answer(request: Request) -> Reply:
    page = GamePage(request)
    page.take_ui()
    if page.has_game and (page.tap or page.move.get("opening")):
        upgrading.upgrade(page.store, page.stamp)
        if page.tap:
            _ACTIONS[page.tap](page, *page.arguments)
    reply = page.draw()
    reply["wants"] += upgrading.TRACES
    return reply
