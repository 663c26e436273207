"""The roster: every person, vehicle, round and gun that the game knows, each under a stable id."""

from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from hulldown_calculators.framework.records import Kind, Numbers, Starter, Texts
from hulldown_calculators.storage.journal import Edit, Tally, edit_to
from hulldown_calculators.storage.store import Document, Stamp, Store, under


class Record(NamedTuple):
    """A record's `sheet` is spelled as its fields are, and its kind maps those to the engine's.

    Its `condition` is always its `start` plus the tallies of the journal's standing entries. `crew`
    has each member's id and their place aboard. Only a `listed` record is offered for picking:
    deleting one unlists it, so that it can be brought back and nothing that names it breaks. A
    `fresh` record was made from the starter kit, and is listed once something happens to it.
    """

    id: str
    sheet: dict[str, str]
    start: dict[str, int]
    condition: dict[str, int]
    crew: dict[str, dict[str, str]]
    listed: bool
    fresh: bool = False

    @property
    def name(self) -> str:
        return self.sheet.get("name", "")

    @property
    def marks(self) -> dict[str, bool]:
        marks = {"listed": self.listed, "fresh": self.fresh}
        return {name: True for name, is_set in marks.items() if is_set}

    def fields(self, kind: Kind) -> dict[str, str]:
        """The sheet, and the condition as it now stands."""
        if not self.condition:
            return dict(self.sheet)
        shown = {
            gauge.field.name: gauge.show(self.condition, self.sheet) for gauge in kind.condition
        }
        return self.sheet | {name: text for name, text in shown.items() if text}

    def document(self) -> Document:
        return {
            "sheet": self.sheet,
            "start": self.start,
            "condition": self.condition,
            "crew": self.crew,
            "marks": self.marks,
        }


def as_record(id: str, document: Document) -> Record:
    return Record(
        id=id,
        sheet=document["sheet"],
        start=document["start"],
        condition=document["condition"],
        crew=document["crew"],
        listed=bool(document["marks"].get("listed")),
        fresh=bool(document["marks"].get("fresh")),
    )


def find(store: Store, id: str) -> Record | None:
    document = store.get(id)
    return as_record(id, document) if document else None


def crew_of(store: Store, record: Record) -> list[Record]:
    store.need_ids(record.crew)
    return [member for id in record.crew if (member := find(store, id))]


def every(store: Store, kind: Kind) -> list[Record]:
    documents = store.within(under(f"{kind.name}/"))
    return [as_record(id, document) for id, document in documents.items()]


def listed(store: Store, kind: Kind) -> list[Record]:
    records = [record for record in every(store, kind) if record.listed]
    return sorted(records, key=lambda record: record.name.casefold())


def sheet_of(kind: Kind, fields: Texts) -> dict[str, str]:
    """The fields that are neither blank nor a record's condition."""
    gauges = {gauge.field.name for gauge in kind.condition}
    return {key: text for key, text in fields.items() if text.strip() and key not in gauges}


def new_record(id: str, kind: Kind, fields: Texts, *, listed: bool = False) -> Record:
    """A record that starts in the condition that `fields` show."""
    fields = kind.tidy(fields)
    start = {name: n for gauge in kind.condition for name, n in gauge.read(fields).items()}
    return Record(id, sheet_of(kind, fields), start, dict(start), {}, listed)


def new_id(kind: Kind, stamp: Stamp) -> str:
    return f"{kind.name}/{stamp.token()}"


def from_starter(store: Store, stamp: Stamp, kind: Kind, starter: Starter) -> Record:
    """Makes a record of one of the starter kit, and one of each of its crew."""
    record = new_record(new_id(kind, stamp), kind, starter.fields)._replace(fresh=True)
    for member in starter.crew:
        from hulldown_calculators.gurps.records import PEOPLE  # Only GURPS vehicles have a crew.

        own = {key: text for key, text in member.items() if key in field_names(PEOPLE)}
        person = new_record(new_id(PEOPLE, stamp), PEOPLE, own)
        store.put(person.id, person.document())
        record.crew[person.id] = {key: text for key, text in member.items() if key not in own}
    store.put(record.id, record.document())
    return record


def field_names(kind: Kind) -> set[str]:
    return {field.name for field in kind.sheet} | {gauge.field.name for gauge in kind.condition}


def copy_of(stamp: Stamp, record: Record) -> Record:
    """A new, unlisted record that is as this one now is, with no crew as yet."""
    id = f"{record.id.partition('/')[0]}/{stamp.token()}"
    return Record(id, dict(record.sheet), dict(record.condition), dict(record.condition), {}, False)


def listing(
    store: Store, kind: Kind, record: Record, name: str, promised: Collection[str] = ()
) -> tuple[str, Edit]:
    """A name that is neither another listed record's nor `promised`, and the edit that lists it."""
    taken = names_in_use(store, kind, besides=record.id) | {each.casefold() for each in promised}
    free = free_name(name or record.name, taken)
    return free, edit_to(record.id, "marks", record.marks, {"listed": True})


def naming(store: Store, kind: Kind, record: Record) -> tuple[str, list[Edit]]:
    """The edits that list a record under a name of its own, and that name."""
    name, edit = listing(store, kind, record, record.name)
    return name, [edit, edit_to(record.id, "sheet", record.sheet, record.sheet | {"name": name})]


def following_a_name(store: Store, kind: Kind, old: str, new: str) -> list[Edit]:
    """The edits that keep other records pointing at one that is renamed."""
    if kind.named_in is None or old == new:
        return []
    holders, field = kind.named_in
    return [
        edit_to(each.id, "sheet", each.sheet, each.sheet | {field.name: new})
        for each in every(store, holders)
        if each.sheet.get(field.name) == old
    ]


def differences(record: Record, kind: Kind, fields: Texts) -> tuple[Edit, list[Tally]]:
    """What would make a record show `fields`. Whatever they do not mention is left as it is."""
    kept = {key: text for key, text in record.sheet.items() if key not in fields}
    sheet = kept | sheet_of(kind, fields)
    tallies = []
    for gauge in kind.condition:
        shown = gauge.read(sheet | {gauge.field.name: gauge.show(record.condition, sheet)})
        typed = gauge.read(sheet | dict(fields))
        if gauge.field.name in fields and typed != shown:
            tallies += tallies_to(record.id, gauge.own(record.condition), typed)
    return edit_to(record.id, "sheet", record.sheet, sheet), tallies


def tallies_to(id: str, now: Numbers, wanted: Numbers) -> list[Tally]:
    amounts = {name: wanted.get(name, 0) - now.get(name, 0) for name in {**now, **wanted}}
    return [Tally(id, name, amount) for name, amount in amounts.items() if amount]


def names_in_use(store: Store, kind: Kind, besides: str = "") -> set[str]:
    return {record.name.casefold() for record in listed(store, kind) if record.id != besides}


def crew_name(vehicle: str, name: str, taken: Collection[str]) -> str:
    """Two starters each have a Driver, so the second is called after its vehicle: APC Driver."""
    folded = {each.casefold() for each in taken}
    return free_name(f"{vehicle} {name}"[:40], folded) if name.casefold() in folded else name


def free_name(name: str, taken: Collection[str]) -> str:
    """`name`, numbered if it is taken, so that saving never replaces anything."""
    numbered = (f"{name[:33]} ({number})" for number in count(2))
    if name.casefold() not in taken:
        return name
    return next(each for each in numbered if each.casefold() not in taken)
