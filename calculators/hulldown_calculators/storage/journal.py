"""The journal: everything that was done to the game, each as an entry that can be taken back.

The log, Undo and Redo are all this one list. An entry holds differences, and they are made to a
document as it now stands. So two tabs add up, and taking one entry back leaves the others alone.
"""

import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from hulldown_calculators.storage.store import Document, Span, Stamp, Store, under

PAGE = 12
"""How many entries the log shows at a time."""


class Edit(NamedTuple):
    """Some keys of one section of a document, before and after. None is a key that is absent."""

    id: str
    section: str
    before: dict[str, Any]
    after: dict[str, Any]

    def reversed(self) -> "Edit":
        return Edit(self.id, self.section, self.after, self.before)

    def fits(self, document: Document) -> bool:
        """Whether nothing that it changes has been changed by something else."""
        section = document.get(self.section, {})
        return all(section.get(key) in (old, self.after[key]) for key, old in self.before.items())

    def made_to(self, document: Document, *, force: bool = False) -> Document:
        """A key that something else has changed is left as it is, unless the edit is forced."""
        section = dict(document.get(self.section, {}))
        for key, new in self.after.items():
            if force or section.get(key) == self.before[key]:
                section[key] = new
        kept = {key: value for key, value in section.items() if value is not None}
        return document | {self.section: kept}


def edit_to(id: str, section: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> Edit:
    keys = [key for key in {**old, **new} if old.get(key) != new.get(key)]
    return Edit(
        id, section, {key: old.get(key) for key in keys}, {key: new.get(key) for key in keys}
    )


class Tally(NamedTuple):
    """An amount added to one number of a record's condition."""

    id: str
    gauge: str
    amount: int


def tallied(condition: Mapping[str, int], tallies: Sequence[Tally]) -> dict[str, int]:
    numbers = dict(condition)
    for tally in tallies:
        numbers[tally.gauge] = numbers.get(tally.gauge, 0) + tally.amount
    return {gauge: number for gauge, number in numbers.items() if number}


class Entry(NamedTuple):
    """`edits` and `tallies` are to the roster and the settings, and `page` to a draft,
    with the calculator's name for their id.

    `previous` is the entry made before it on the same page, and `event` names the rolls that it
    applied. An entry with no `title` is left out of the log.
    """

    text: str
    title: str = ""
    link: str = ""
    dice: Sequence[str] = ()
    edits: Sequence[Edit] = ()
    tallies: Sequence[Tally] = ()
    page: Sequence[Edit] = ()
    previous: str = ""
    event: str = ""
    undone: bool = False
    when: str = ""
    id: str = ""

    def document(self) -> Document:
        return {
            "text": self.text,
            "title": self.title,
            "link": self.link,
            "dice": list(self.dice),
            "edits": [list(edit) for edit in self.edits if edit.after],
            "tallies": [list(tally) for tally in self.tallies],
            "page": [list(edit) for edit in self.page if edit.after],
            "previous": self.previous,
            "event": self.event,
            "undone": self.undone,
            "when": self.when,
        }


def as_entry(id: str, document: Document) -> Entry:
    return Entry(
        text=document["text"],
        title=document["title"],
        link=document["link"],
        dice=document["dice"],
        edits=[Edit(*each) for each in document["edits"]],
        tallies=[Tally(*each) for each in document["tallies"]],
        page=[Edit(*each) for each in document["page"]],
        previous=document["previous"],
        event=document["event"],
        undone=document["undone"],
        when=document["when"],
        id=id,
    )


def find(store: Store, id: str) -> Entry | None:
    document = store.get(id) if id else None
    return as_entry(id, document) if document else None


def event_id(token: str) -> str:
    return f"event/{token}"


def is_applied(store: Store, event: str) -> bool:
    return bool(event) and store.get(event_id(event)) is not None


def add(store: Store, stamp: Stamp, entry: Entry) -> Entry:
    """Makes an entry's changes, and writes it down. Returns it with its id."""
    order = stamp.now
    if entry.title:  # The clock may have been put back, and the log must stay in order.
        for newest in store.within(under("entry/", 1)):
            order = max(order, int(newest.removeprefix("entry/").partition("-")[0]) + 1)
    folder = "entry" if entry.title else "step"
    local = time.gmtime(stamp.now // 1000 - 60 * stamp.zone)
    entry = entry._replace(
        id=f"{folder}/{order:015}-{stamp.token()}", when=time.strftime("%Y-%m-%d %H:%M", local)
    )
    make(store, entry)
    return entry


def make(store: Store, entry: Entry) -> bool:
    """Makes an entry's changes. False if some edit was left out, as its key has changed since."""
    if entry.event:
        store.put(event_id(entry.event), {"entry": entry.id})
    store.put(entry.id, entry._replace(undone=False).document())
    return _change(store, entry.edits, entry.tallies)


def take_back(store: Store, entry: Entry) -> bool:
    """Unmakes an entry's changes. False if some edit was left, as its key has changed since."""
    if is_applied(store, entry.event):
        store.put(event_id(entry.event), None)
    store.put(entry.id, entry._replace(undone=True).document())
    edits = [edit.reversed() for edit in reversed(entry.edits)]
    return _change(store, edits, [each._replace(amount=-each.amount) for each in entry.tallies])


def _change(store: Store, edits: Sequence[Edit], tallies: Sequence[Tally]) -> bool:
    store.need_ids([each.id for each in edits] + [each.id for each in tallies])
    whole = True
    for edit in edits:
        document = store.get(edit.id) or {}
        whole &= edit.fits(document)
        store.put(edit.id, edit.made_to(document))
    for tally in tallies:
        if record := store.get(tally.id):
            store.put(tally.id, record | {"condition": tallied(record["condition"], [tally])})
    return whole


def log(store: Store, after: str, before: str = "") -> list[Entry]:
    """One page of the entries between two ids, the newest first."""
    span = Span(f"{after}\0" if after else "entry/", before or under("entry/").end, PAGE)
    return [as_entry(id, document) for id, document in reversed(store.within(span).items())]
