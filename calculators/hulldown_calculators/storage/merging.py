"""Adding another game's documents to this one, replacing nothing."""

from collections import Counter
from typing import Any, NamedTuple

from hulldown_calculators.storage import journal, roster, scenes, settings
from hulldown_calculators.storage.drafts import Draft, folder
from hulldown_calculators.storage.kinds import KINDS, kind_of
from hulldown_calculators.storage.store import EVERYTHING, Document, Stamp, Store, revision


class Merged(NamedTuple):
    """`renamed` pairs each name that was taken with the one given. `earlier` names a set.

    `waiting` has the titles of the scenes that came in and are not in play.
    """

    saved: int
    logged: int
    renamed: list[tuple[str, str]]
    rulings_changed: bool
    earlier: str
    waiting: list[str]


def merge(store: Store, stamp: Stamp, documents: dict[str, Document]) -> Merged:
    """A record that this game has in another state comes in as a copy, with its crew."""
    mine = store.within(EVERYTHING)
    copies = _copies(mine, documents)
    arriving = {}
    entries_last = sorted(
        documents.items(), key=lambda each: each[0].startswith(("entry/", "step/"))
    )
    for id, document in entries_last:
        document = _with_ids(document, copies)
        if id.startswith(folder()) and id in mine and not _same_page(mine[id], document):
            copies[id] = f"{id}{revision(document)}"
        if id.startswith(scenes.FOLDER) and mine.get(id, document) != document:
            copies[id] = f"{id}{revision(document)}"
        if id != settings.ID and copies.get(id, id) not in mine:
            arriving[copies.get(id, id)] = document
    renamed = _rename(store, arriving)
    _balance(arriving)
    for id, document in arriving.items():
        store.put(id, document)
    theirs = documents.get(settings.ID, {})
    taken_if_empty = {"log": "entry/", "exported": "entry/", "scene": scenes.FOLDER}
    for section, folder_of_mine in taken_if_empty.items():
        if theirs.get(section) and not any(id.startswith(folder_of_mine) for id in mine):
            store.put(settings.ID, (store.get(settings.ID) or {}) | {section: theirs[section]})
    changed, earlier = _use_rulings(store, stamp, theirs.get("rulings", {}))
    return Merged(
        saved=sum(
            bool(kind_of(id) and each["marks"].get("listed")) for id, each in arriving.items()
        ),
        logged=sum(id.startswith("entry/") for id in arriving),
        renamed=renamed,
        rulings_changed=changed,
        earlier=earlier,
        waiting=[scene.title for scene in scenes.put_away(store) if scene.id in arriving],
    )


def _same_page(mine: Document, theirs: Document) -> bool:
    first, second = Draft("", mine), Draft("", theirs)
    return (first.fields, first.picks, first.deleted) == (
        second.fields,
        second.picks,
        second.deleted,
    )


def _copies(mine: dict[str, Document], theirs: dict[str, Document]) -> dict[str, str]:
    """A new id for each record that differs from this game's. The same file gets the same ids."""
    shared = {id: document for id, document in theirs.items() if kind_of(id) and id in mine}
    differing = {id for id, document in shared.items() if not _same_record(mine[id], document)}
    for id, document in shared.items():
        crew = [member for member in document["crew"] if member in shared]
        if id in differing or differing.intersection(crew):
            differing.update([id, *crew])
    mark = revision({id: shared[id] for id in differing})
    return {id: f"{id}{mark}" for id in differing}


def _same_record(mine: Document, theirs: Document) -> bool:
    """It may have been renamed on an earlier import."""

    def essence(document: Document) -> object:
        sheet = {key: text for key, text in document["sheet"].items() if key != "name"}
        return sheet, document["condition"], document["crew"], document["marks"]

    return essence(mine) == essence(theirs)


def _with_ids(value: Any, copies: dict[str, str]) -> Any:
    """The same JSON, naming each copy in place of the record that it was copied from."""
    if not copies:
        return value
    if isinstance(value, dict):
        return {copies.get(key, key): _with_ids(each, copies) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_ids(each, copies) for each in value]
    return copies.get(value, value) if isinstance(value, str) else value


def _rename(store: Store, arriving: dict[str, Document]) -> list[tuple[str, str]]:
    taken = {name: roster.names_in_use(store, kind) for name, kind in KINDS.items()}
    renamed = []
    for id, document in arriving.items():
        if (kind := kind_of(id)) and (record := roster.as_record(id, document)).listed:
            name = roster.free_name(record.name, taken[kind.name])
            taken[kind.name].add(name.casefold())
            if name != record.name:
                renamed.append((record.name, name))
                arriving[id] = record._replace(sheet=record.sheet | {"name": name}).document()
    return renamed


def _balance(arriving: dict[str, Document]) -> None:
    """Keeps each record's condition equal to its start plus the entries that come with it.

    An entry that this game has already is not added again, and stays with the original. One that
    is added for a record which this game has already must not be taken off that record's wounds.
    """
    sums: dict[str, Counter[str]] = {id: Counter() for id in arriving if kind_of(id)}
    for id, document in arriving.items():
        if id.startswith("entry/"):
            entry = journal.as_entry(id, document)
            tallies = [tally for tally in entry.tallies if tally.id in sums]
            arriving[id] = entry._replace(tallies=tallies).document()
            for tally in [] if entry.undone else tallies:
                sums[tally.id][tally.gauge] += tally.amount
    for id, journalled in sums.items():
        start: Counter[str] = Counter(arriving[id]["condition"])
        start.subtract(journalled)
        arriving[id] = arriving[id] | {"start": {name: n for name, n in start.items() if n}}


def _use_rulings(store: Store, stamp: Stamp, theirs: dict[str, str]) -> tuple[bool, str]:
    """Whether the rulings changed, and the name that those replaced were saved under."""
    mine = settings.rulings(store)
    if not theirs or theirs == mine:
        return False, ""
    earlier = settings.save_set(store, stamp, "Earlier rulings") if mine else ""
    settings.set_rulings(store, theirs)
    return True, earlier
