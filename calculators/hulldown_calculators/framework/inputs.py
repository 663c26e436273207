"""A calculator's fields, read into values."""

from typing import TYPE_CHECKING, Any, TypeVar

from hulldown_calculators.framework.errors import InputError
from hulldown_calculators.framework.keys import Row, read_key

if TYPE_CHECKING:
    from hulldown_calculators.framework.fields import AnyField, Field
    from hulldown_calculators.framework.layout import Rows

T = TypeVar("T")


class Inputs:
    """`inputs[FIELD]` is a field's value. Each row of a list is an `Inputs` of its own.

    `values` has the whole calculator's by key, and `own` has this row's by name. A row's `id` is
    what the engine knows it by, and so what an outcome's changes call it.
    """

    def __init__(self, values: dict[str, Any], listed: list[Row]) -> None:
        self.values = self.own = values
        self.listed = listed
        self.top = self
        self.row: Row | None = None
        self.id, self.number, self.prefix = "", 0, ""
        self._rows: dict[Row, Inputs] = {row: _InRow(self, row) for row in listed}
        for key, value in values.items():
            name, row = read_key(key)
            if row in self._rows:
                self._rows[row].own[name] = value

    def __getitem__(self, field: "Field[T]") -> T:
        value: T = self.own.get(field.name, field.blank)
        return value

    def given(self, field: "AnyField") -> bool:
        """Whether anything is typed in the field, even its default."""
        return field.name in self.own

    def differs(self, field: "AnyField") -> bool:
        """Whether the field holds anything but its default."""
        return field.name in self.own and self.own[field.name] != field.blank

    def need(self, field: "Field[T | None]", why: str = "Fill this in.") -> T:
        value = self[field]
        if value is None:
            raise self.refuse(field, why)
        return value

    def key(self, field: "AnyField") -> str:
        return self.prefix + field.name

    def refuse(self, field: "AnyField", message: str) -> InputError:
        return InputError(self.key(field), message)

    def rows(self, rows: "Rows") -> list["Inputs"]:
        return [each for row, each in self.top._rows.items() if row.list == rows.name]

    def at(self, row: Row | None) -> "Inputs":
        """One row, which may be empty, or with None the calculator's own fields."""
        if row is None:
            return self.top
        return self.top._rows.get(row) or _InRow(self.top, row)


class _InRow(Inputs):
    def __init__(self, top: Inputs, row: Row) -> None:
        self.values, self.listed, self.own = top.values, top.listed, {}
        self.top, self.row = top, row
        self.id, self.number, self.prefix = str(row), row.number, f"{row}."
