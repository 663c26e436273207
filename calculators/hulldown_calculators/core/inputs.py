"""A calculator's fields, read into values."""

from typing import Any, TypeVar

from hulldown_calculators.core.errors import InputError
from hulldown_calculators.core.fields import AnyField, Field
from hulldown_calculators.core.layout import Rows

T = TypeVar("T")


class Inputs:
    """`inputs[FIELD]` is a field's value. Each row of a list is an `Inputs` of its own."""

    def __init__(
        self, values: dict[str, Any], ids: dict[str, list[int]], prefix: str = "", number: int = 0
    ) -> None:
        self.values = values
        self.ids = ids
        self.prefix = prefix
        self.number = number

    def __getitem__(self, field: Field[T]) -> T:
        value: T = self.values.get(self.prefix + field.name, field.blank)
        return value

    def need(self, field: Field[T | None], why: str = "Fill this in.") -> T:
        value = self[field]
        if value is None:
            raise self.refuse(field, why)
        return value

    def key(self, field: AnyField) -> str:
        return self.prefix + field.name

    def refuse(self, field: AnyField, message: str) -> InputError:
        return InputError(self.key(field), message)

    def rows(self, rows: Rows) -> list["Inputs"]:
        return [
            Inputs(self.values, self.ids, f"{rows.name}.{number}.", number)
            for number in self.ids.get(rows.name, ())
        ]

    @property
    def top(self) -> "Inputs":
        """From a row, the calculator's own fields."""
        return Inputs(self.values, self.ids)
