"""The places on a calculator's page that can show a record, and which field is which."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.fields import Name
from hulldown_calculators.framework.keys import Row, read_key
from hulldown_calculators.framework.layout import PARTY, Slot
from hulldown_calculators.framework.records import Kind, Texts


class Place(NamedTuple):
    """A slot, or a row of a list.

    `keys` has the page's key for each field of the record that this calculator has. The rows of
    the record's own `lists` have the same keys on the page as on its sheet.
    """

    id: str
    kind: Kind
    keys: dict[str, str]
    lists: tuple[str, ...] = ()
    slot: Slot | None = None
    row: Row | None = None

    def list_keys(self, keys: Iterable[str]) -> list[str]:
        if not self.lists:
            return []
        return [key for key in keys if (row := read_key(key).row) and row.list in self.lists]

    def _in_lists(self, fields: Texts) -> dict[str, str]:
        return {key: fields[key] for key in self.list_keys(fields)}

    def page_keys(self, keys: Iterable[str]) -> list[str]:
        """The place's own keys, and those of some others that are in its lists."""
        return [*self.keys.values(), *self.list_keys(keys)]

    def side(self, calculator: Calculator, fields: Texts) -> str:
        if self.row is None:
            return self.slot.side if self.slot else ""
        rows = calculator.lists[self.row.list]
        tick = rows.friendly
        if tick and tick.understood(fields.get(self.row.key(tick.name), "")):
            return PARTY
        return rows.side

    def holds_any(self, keys: Collection[str]) -> bool:
        return any(key in keys for key in self.page_keys(keys))

    def from_page(self, fields: Texts) -> dict[str, str]:
        """The page's fields for this place, blanks included, under the record's names."""
        own = {name: fields.get(key, "") for name, key in self.keys.items()}
        return own | self._in_lists(fields)

    def to_page(self, record: Texts, fields: Texts) -> dict[str, str]:
        """The changes that make the page's `fields` show a record's."""
        changes = dict.fromkeys(self._in_lists(fields), "") | self._in_lists(record)
        return changes | {key: record.get(name, "") for name, key in self.keys.items()}


def _keys(calculator: Calculator, kind: Kind, prefix: str) -> dict[str, str]:
    fields = [*kind.sheet, *[gauge.field for gauge in kind.condition]]
    return {
        each.name: prefix + each.name for each in fields if calculator.field(prefix + each.name)
    }


def slot_place(calculator: Calculator, slot: Slot) -> Place:
    keys = _keys(calculator, slot.kind, slot.prefix) | {"name": slot.named.name}
    for field in slot.apart:
        del keys[field.name]
    lists = tuple(name for name in slot.kind.lists if name in calculator.lists)
    return Place(slot.id, slot.kind, keys, lists, slot=slot)


def row_place(calculator: Calculator, row: Row) -> Place | None:
    rows = calculator.lists.get(row.list)
    if rows is None or rows.kind is None:
        return None
    named = next(field for field in rows.fields if isinstance(field, Name))
    keys = _keys(calculator, rows.kind, row.key("")) | {"name": row.key(named.name)}
    return Place(str(row), rows.kind, keys, row=row)


@lru_cache(maxsize=512)
def place_at(calculator: Calculator, id: str) -> Place | None:
    if row := read_key(id).row:
        return row_place(calculator, row)
    return next((slot_place(calculator, slot) for slot in calculator.slots if slot.id == id), None)


def rows_in(fields: Texts, name: str) -> list[Row]:
    """The rows of one list that have anything in them."""
    rows = {read_key(key).row for key, text in fields.items() if text}
    return sorted(row for row in rows if row and row.list == name)


def keys_in(fields: Texts, row: Row) -> list[str]:
    return [key for key in fields if read_key(key).row == row]
