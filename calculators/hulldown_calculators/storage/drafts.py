"""A draft: what is on one calculator's page, between one request and the next."""

from typing import Any

from hulldown_calculators.storage.store import Document, Store, under

UNDOABLE = ("fields", "picks", "edited", "crew", "event")
"""The sections that Undo puts back."""


class Draft:
    """- `picks` has, for each place on the page that shows a record, that record's id.
    - `edited` has each field that was typed over a record's and is not saved yet. For a field
      of its condition, it holds the numbers that the record had at the time. A clock that is not
      the scene's is marked here too, with `scenes.OWN_CLOCK`.
    - `crew` is the ids of the picked vehicle's crew, as this page last saw them.
    - `event` is a token for the rolls now on the page, so that they are applied only once.
    - `last` is the id of the journal entry that Undo would take back.
    - `move` is the last tap's seed, so that a tap which is sent again counts once.
    - `address` is the checksum of the link that a version 1 draft had in the address bar.
    """

    def __init__(self, id: str, document: Document) -> None:
        self.id = id
        self.fields: dict[str, str] = dict(document["fields"])
        self.picks: dict[str, str] = dict(document.get("picks", {}))
        self.edited: dict[str, dict[str, int]] = dict(document.get("edited", {}))
        self.crew: list[str] = list(document.get("crew", {}))
        self.event: str = document.get("event", {}).get("token", "")
        marks = document.get("marks", {})
        self.time: int = marks.get("time", 0)
        self.headline: str = marks.get("headline", "")
        self.last: str = marks.get("last", "")
        self.move: int | None = marks.get("move")
        self.address: str = marks.get("address", "")
        self.deleted: bool = marks.get("deleted", False)

    @property
    def token(self) -> str:
        return self.id.rpartition("/")[2]

    @property
    def calculator(self) -> str:
        return self.id.removeprefix("page/").partition("/")[0]

    def document(self) -> Document:
        marks: dict[str, Any] = {
            "time": self.time,
            "headline": self.headline,
            "last": self.last,
            "move": self.move,
            "address": self.address,
            "deleted": self.deleted,
        }
        return {
            "fields": {key: text for key, text in self.fields.items() if text},
            "picks": dict(self.picks),
            "edited": dict(self.edited),
            "crew": dict.fromkeys(self.crew, True),
            "event": {"token": self.event},
            "marks": {name: mark for name, mark in marks.items() if mark},
        }


def folder(calculator: str = "") -> str:
    return f"page/{calculator}/" if calculator else "page/"


def in_progress(store: Store, calculator: str = "") -> list[Draft]:
    """One calculator's drafts, or everyone's: the latest first."""
    documents = store.within(under(folder(calculator)))
    drafts = [Draft(id, document) for id, document in documents.items()]
    return sorted((draft for draft in drafts if not draft.deleted), key=lambda draft: -draft.time)
