"""A calculator's declaration, and how it is found and run."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from hulldown.dice import MOST_DICE
from hulldown.spelling import plain
from hulldown_calculators import catalogue
from hulldown_calculators.core.errors import InputError, nearest
from hulldown_calculators.core.fields import AnyField, Entered, Roll, Switch, Tick
from hulldown_calculators.core.inputs import Inputs
from hulldown_calculators.core.layout import MOST_ROWS, Group, Kit, Rows
from hulldown_calculators.core.report import Report
from hulldown_calculators.core.sheet import Sheet
from hulldown_calculators.links.writing import write_link

LONGEST_TEXT = 1000
ROW = Tick("", "Row")
"""`people.3=yes` makes a row that has nothing in it yet."""


class Calculator:
    """Everything about one calculator. The form, link, CLI and fence all come from this.

    `values` names what it reports, and `example` is a command line's worth of fields for --help.
    """

    def __init__(
        self,
        name: str,
        title: str,
        summary: str,
        layout: Sequence[Group | Rows],
        solve: Callable[[Inputs, Sheet], None],
        values: Sequence[str],
        example: Mapping[str, str],
        kits: Sequence[Kit] = (),
    ) -> None:
        self.name, self.title, self.summary = name, title, summary
        self.layout, self.solve, self.values = layout, solve, values
        self.example, self.kits = example, kits
        self.lists = {rows.name: rows for rows in layout if isinstance(rows, Rows)}
        self.fields = {f.name: f for g in layout if isinstance(g, Group) for f in g.fields}
        self._by_list = {"": self.fields} | {
            name: {"": ROW} | {field.name: field for field in rows.fields}
            for name, rows in self.lists.items()
        }

    def field(self, key: str) -> AnyField | None:
        """The field that a flat key names: `dr`, `people.3.dr` or `people.3.fragment-2`."""
        name, dot, rest = key.partition(".")
        if dot:
            number, dot, key = rest.partition(".")
            if name not in self.lists or not _is_id(number) or (dot and not key):
                return None
        else:
            name = ""
        fields = self._by_list[name]
        if key in fields:
            return None if getattr(fields[key], "numbered", False) else fields[key]
        stem, _, number = key.rpartition("-")
        field = fields.get(stem)
        return field if isinstance(field, Roll) and field.numbered and _is_id(number) else None

    def listing(self) -> list[tuple[str, AnyField]]:
        """Every field by its key, with N for a row's or a roll's number."""
        rows = [(f"{n}.N.{f.name}", f) for n, rows in self.lists.items() for f in rows.fields]
        keyed = [*self.fields.items(), *rows]
        return [(key + "-N" * getattr(field, "numbered", False), field) for key, field in keyed]

    def unknown(self, key: str, prefix: str = "") -> str:
        number = next(iter(re.findall(r"\.([1-9]\d{0,3})\.", key)), "1")
        hint = nearest(key, [known.replace("N", number) for known, _ in self.listing()], prefix)
        return f"{self.name} has no field “{prefix}{key[:40]}”.{hint}"


def _is_id(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= 4 and text[0] != "0"


@cache
def names() -> tuple[str, ...]:
    """The name of every calculator."""
    from pkgutil import iter_modules  # Slow to import, and running one calculator never needs it.

    return tuple(sorted(m.name.replace("_", "-") for m in iter_modules(catalogue.__path__)))


def load(name: str) -> Calculator:
    module = f"{catalogue.__name__}.{name.replace('-', '_')}"
    if name.replace("-", "").isalpha():
        try:
            calculator: Calculator = import_module(module).CALCULATOR
            return calculator
        except ModuleNotFoundError as error:
            if error.name != module:
                raise
    hint = nearest(name, names()) or f" Use one of: {', '.join(names())}."
    raise InputError("calculator", f"There is no calculator “{name[:40]}”.{hint}")


class Attempt(NamedTuple):
    """A mistyped roll leaves a report beside its error; any other error leaves none."""

    inputs: Inputs
    errors: dict[str, str]
    report: Report | None


def read(calculator: Calculator, fields: Mapping[str, str]) -> tuple[Inputs, dict[str, str]]:
    """The fields as values, and a message for each that is wrong."""
    values: dict[str, Any] = {}
    errors: dict[str, str] = {}
    ids: dict[str, set[int]] = {}
    for key, text in fields.items():
        field = calculator.field(key)
        if field is None:
            errors[key] = calculator.unknown(key)
            break
        if not text.strip(" \t\r\n\xa0\ufeff\u200b"):
            continue
        if "." in key:
            name, number, *_ = key.split(".")
            ids.setdefault(name, set()).add(int(number))
            if len(ids[name]) > MOST_ROWS:
                ids[name].remove(int(number))
                errors[key] = f"A list can have at most {MOST_ROWS} rows."
                break
        try:
            if len(text) > LONGEST_TEXT and not field.required:
                raise ValueError(f"That is over {LONGEST_TEXT:,} characters.")
            values[key] = field.read(text)
        except ValueError as error:
            errors[key] = str(error)
    for name, field in calculator.fields.items():
        if field.required and name not in errors and not values.get(name):
            errors[name] = f"Fill this in{field.placeholder and ', as in ' + field.placeholder}."
    return Inputs(values, {name: sorted(found) for name, found in ids.items()}), errors


def attempt(
    calculator: Calculator,
    fields: Mapping[str, str],
    is_open: Callable[[str], bool] = lambda key: True,
) -> Attempt:
    inputs, errors = read(calculator, fields)
    if not all((field := calculator.field(key)) and field.inline for key in errors):
        return Attempt(inputs, errors, None)
    sheet = Sheet(is_open)
    try:
        calculator.solve(inputs, sheet)
    except InputError as error:
        return Attempt(inputs, errors | sheet.errors | {error.field: error.message}, None)
    for key, value in inputs.values.items():
        unreached = (
            isinstance(value, Entered) and value.total is not None and key not in sheet.throws
        )
        if unreached and not 1 <= value.total <= 6 * MOST_DICE:
            errors[key] = f"No dice show {value.total}."
    return Attempt(inputs, errors | sheet.errors, _report(calculator, inputs, sheet))


def _report(calculator: Calculator, inputs: Inputs, sheet: Sheet) -> Report:
    """Writes the input one way, with no blanks and no roll that the working did not use."""
    fields: dict[str, str] = {}
    given: list[str] = []

    def write(source: Inputs, members: Sequence[AnyField]) -> None:
        for field in members:
            key = source.prefix + field.name
            value: Any = inputs.values.get(key, field.blank)
            if isinstance(field, Switch):
                fields[key] = value
            elif value != field.blank and not isinstance(field, Roll):
                fields[key] = field.write(value)
                if not source.prefix and not field.inline and key != "step":
                    text = "" if isinstance(field, Tick) else f": {field.describe(value)}"
                    given.append(field.label + text)

    for group in calculator.layout:
        if isinstance(group, Group):
            write(inputs, group.fields)
            continue
        for row in inputs.rows(group):
            before = len(fields)
            write(row, group.fields)
            if len(fields) == before:
                fields[row.prefix[:-1]] = "yes"
    for key, roll in sheet.throws.items():
        if roll.total is not None and (field := calculator.field(key)):
            fields[key] = field.write(inputs.values[key])
    return Report(
        name=calculator.name,
        title=calculator.title,
        verdict=sheet.verdict,
        values=dict.fromkeys(calculator.values) | sheet.values,
        link=write_link(calculator.name, fields),
        fields=fields,
        parts=[part for part in sheet.parts if part.blocks or part.folded],
        given=given,
        tone=sheet.tone,
        stages=sheet.stages,
        carry=sheet.carry,
        next=sheet.next,
        private=sheet.private,
        lacks=sheet.lacks,
    )


def tidy_keys(fields: Mapping[str, str]) -> dict[str, str]:
    tidy: dict[str, str] = {}
    for key, text in fields.items():
        name = plain(key).replace("_", "-")
        text = "" if text is None else str(text)
        if tidy.setdefault(name, text) != text:
            raise InputError(name, f"{name} is given twice.")
    return tidy


def run(name: str, fields: Mapping[str, str]) -> Report:
    """Runs the calculator `name`. Raises InputError, naming the field, on bad input."""
    _, errors, report = attempt(load(plain(name)), tidy_keys(fields))
    if errors or report is None:
        raise InputError(*next(iter(errors.items())))
    return report
