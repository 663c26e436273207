"""Files on their way in: an exported game, a GCS character or a GCS equipment list."""

import re
from collections.abc import Sequence

from hulldown_calculators.framework.errors import InputError
from hulldown_calculators.framework.numbers import plural
from hulldown_calculators.framework.records import Kind, Texts
from hulldown_calculators.framework.text import isolated, joined
from hulldown_calculators.gurps.records import PEOPLE, PERSON, ROUND, ROUNDS
from hulldown_calculators.storage import documents, exports, gcs, journal, merging, roster
from hulldown_calculators.storage.store import Document, Stamp, Store

OPENING = 400
"""An export says what it is within this many bytes, and may then be of any size."""

_MOST_NAMED = 4


def import_file(store: Store, stamp: Stamp, name: str, data: bytes) -> str:
    """Returns what came in, in words. Raises InputError, having changed nothing."""
    ours = exports.FORMAT.encode() in data[:OPENING].replace(b"\0", b"")
    if len(data) > documents.LARGEST_FILE and not ours:
        raise InputError("file", "A file can be at most 10 MB, unless it is a Hull Down export.")
    document = documents.read_json(data)
    if exports.is_export(document):
        return _merged(merging.merge(store, stamp, exports.read_export(document)))
    return _from_gcs(store, stamp, name, document)


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _merged(merged: merging.Merged) -> str:
    words = [f"Imported. Saved things: {merged.saved:,}. Log entries: {merged.logged:,}."]
    if merged.renamed:
        renamings = [f"“{old}” is now “{new}”" for old, new in merged.renamed]
        words.append(f"Names were taken, so the file's {_some(renamings)}.")
    if merged.waiting:
        titles = _some([f"“{isolated(title)}”" for title in merged.waiting])
        words.append(f"To play the file's {titles}, open Scenes.")
    if merged.rulings_changed:
        words.append("The file's rulings and prices are now in use.")
    if merged.earlier:
        words.append(f"Yours are saved as “{merged.earlier}”.")
    return " ".join(words)


def _from_gcs(store: Store, stamp: Stamp, file_name: str, document: Document) -> str:
    is_character = gcs.kind_of(document) is gcs.FileKind.CHARACTER
    people = [gcs.read_person(document, file_name)] if is_character else []
    rounds = gcs.read_rounds(document)
    if not people and not rounds.found:
        raise InputError("file", "That list has no ranged weapon whose damage can be read.")
    everyone = _add(store, stamp, PEOPLE, people)
    weapons = _add(store, stamp, ROUNDS, [_owned(each, everyone) for each in rounds.found])
    new_people = [record for record in everyone if not record.listed]
    new_rounds = [record for record in weapons if not record.listed]
    if new_people and weapons:  # Their first weapon may have had to take another name.
        new_people[0].sheet[PERSON.weapon.name] = weapons[0].name
        store.put(new_people[0].id, new_people[0].document())
    if not new_people and not new_rounds:
        return "You have all of that already."
    what = joined(
        *[isolated(record.name) for record in new_people],
        plural(len(new_rounds), "round") if new_rounds else "",
        between=" and ",
    )
    edits = [
        journal.edit_to(each.id, "marks", {}, {"listed": True}) for each in new_people + new_rounds
    ]
    journal.add(store, stamp, journal.Entry(f"Imported {what}", "Your game", edits=edits))
    left_out = f" Left out, as their damage cannot be read: {_some(rounds.skipped)}."
    return f"Imported {what}." + (left_out if rounds.skipped else "")


def _owned(weapon: Texts, owners: Sequence[roster.Record]) -> Texts:
    """A weapon's skill is that of the character whose file it is in."""
    if owners and ROUND.handling.level.name in weapon:
        return {**weapon, ROUND.handling.user.name: owners[0].name}
    return weapon


def _likeness(record: roster.Record) -> frozenset[tuple[str, str]]:
    """Its sheet, without the number that a name is given when it is taken."""
    return frozenset(
        (key, re.sub(r" \(\d+\)$", "", text) if key in ("name", PERSON.weapon.name) else text)
        for key, text in record.sheet.items()
    )


def _add(store: Store, stamp: Stamp, kind: Kind, arrivals: Sequence[Texts]) -> list[roster.Record]:
    """The record of each arrival. One that the roster did not have is added, unlisted as yet."""
    listed = roster.listed(store, kind)
    taken = {record.name.casefold() for record in listed}
    have = {_likeness(record): record for record in listed}
    records = []
    for fields in arrivals:
        record = roster.new_record(roster.new_id(kind, stamp), kind, fields)
        if known := have.get(_likeness(record)):
            records.append(known)
            continue
        name = roster.free_name(record.name, taken)
        record = record._replace(sheet=record.sheet | {"name": name})
        taken.add(name.casefold())
        store.put(record.id, record.document())
        records.append(record)
    return records
