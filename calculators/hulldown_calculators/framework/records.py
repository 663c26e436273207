"""The kinds of record that a game keeps, and how each one's condition shows in its fields."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from hulldown.changes import Change
from hulldown_calculators.framework.fields import AnyField, Tick

Texts = Mapping[str, str]


Numbers = Mapping[str, int]
"""A record's condition, or a part of it, by each number's name."""


class Gauge:
    """One number of a record's condition, such as HP lost, and the `field` that shows it.

    `amount` is what a change adds to it. This plain kind shows the number itself.
    """

    def __init__(self, name: str, field: AnyField, amount: Callable[[Change], int]) -> None:
        self.name, self.field, self.amount = name, field, amount

    def own(self, condition: Numbers) -> dict[str, int]:
        """This gauge's part of a condition."""
        return {self.name: condition[self.name]} if self.name in condition else {}

    def show(self, condition: Numbers, sheet: Texts) -> str:
        number = condition.get(self.name, 0)
        return str(number) if number > 0 else ""

    def read(self, fields: Texts) -> dict[str, int]:
        """The numbers that some fields show. Text that cannot be read shows none."""
        return self._if_any(int(self.field.understood(fields.get(self.field.name, "")) or 0))

    def retyped(self, fields: Texts, was: Numbers, now: Numbers) -> str:
        """The field's text, moved by whatever has happened to the record since it was typed."""
        moved = Counter(self.read(fields))
        moved.update(now)
        moved.subtract(was)
        return self.show(moved, fields)

    def after(self, change: Change, condition: Numbers) -> dict[str, int]:
        """The numbers that a change alters, as it leaves them.

        Undoing a wound that has since been healed leaves a number below 0, which counts as 0.
        """
        amount = self.amount(change)
        now = max(0, condition.get(self.name, 0))
        return {self.name: max(0, now + amount)} if amount else {}

    def _if_any(self, number: int) -> dict[str, int]:
        return {self.name: number} if number else {}


class Mark(Gauge):
    """A tick that is set while any change that set it stands. A negative amount clears it."""

    field: Tick

    def show(self, condition: Numbers, sheet: Texts) -> str:
        return "yes" if condition.get(self.name, 0) > 0 else ""

    def after(self, change: Change, condition: Numbers) -> dict[str, int]:
        return {self.name: 0} if self.amount(change) < 0 else super().after(change, condition)


class Loss(Gauge):
    """Points lost, shown as what is left of the `full` figure on the sheet."""

    def __init__(
        self, name: str, field: AnyField, amount: Callable[[Change], int], *, full: AnyField
    ) -> None:
        super().__init__(name, field, amount)
        self.full = full

    def show(self, condition: Numbers, sheet: Texts) -> str:
        full, lost = (
            self.full.understood(sheet.get(self.full.name, "")),
            condition.get(self.name, 0),
        )
        return "" if full is None or lost <= 0 else str(full - lost)

    def read(self, fields: Texts) -> dict[str, int]:
        full, left = (
            each.understood(fields.get(each.name, "")) for each in (self.full, self.field)
        )
        return {} if full is None or left is None else self._if_any(full - left)


class Ledger(Gauge):
    """Many numbers in one field, such as the damage to each part of a vehicle.

    The field's value is a mapping from each item's name to its number, and `amounts` is what a
    change adds to each.
    """

    def __init__(self, name: str, field: AnyField, amounts: Callable[[Change], Numbers]) -> None:
        self.name, self.field, self.amounts = name, field, amounts
        self._prefix = f"{name}: "

    def own(self, condition: Numbers) -> dict[str, int]:
        return {name: number for name, number in condition.items() if name.startswith(self._prefix)}

    def show(self, condition: Numbers, sheet: Texts) -> str:
        numbers = self.own(condition).items()
        items = {name.removeprefix(self._prefix): number for name, number in numbers if number > 0}
        return self.field.write(items) if items else ""

    def read(self, fields: Texts) -> dict[str, int]:
        items: Numbers = self.field.understood(fields.get(self.field.name, "")) or {}
        return {self._prefix + item: number for item, number in items.items() if number}

    def after(self, change: Change, condition: Numbers) -> dict[str, int]:
        amounts = {self._prefix + item: n for item, n in self.amounts(change).items() if n}
        return {name: max(0, max(0, condition.get(name, 0)) + n) for name, n in amounts.items()}


class Starter(NamedTuple):
    """A made-up thing of the starter kit. Each of its `crew` is a person's fields and a seat."""

    fields: Texts
    crew: Sequence[Texts] = ()

    @property
    def id(self) -> str:
        return f"starter/{self.fields['name']}"


class Kind(NamedTuple):
    """A kind of record. Its `sheet` always has a `name`, and may hold whole `lists` of rows.

    `brief` sums some fields up in a line, and `tidy` respells them before they are kept. If other
    records name one of these, `named_in` is their kind and the field, which follows a new name.
    """

    name: str
    title: str
    sheet: Sequence[AnyField]
    brief: Callable[[Texts], str]
    condition: Sequence[Gauge] = ()
    lists: Sequence[str] = ()
    starters: Sequence[Starter] = ()
    tidy: Callable[[Texts], dict[str, str]] = dict
    named_in: "tuple[Kind, AnyField] | None" = None
