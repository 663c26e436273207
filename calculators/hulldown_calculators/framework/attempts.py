"""From a calculator's fields, as text, to its report or its errors."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from hulldown.dice import MOST_DICE
from hulldown_calculators.framework.blocks import Throw
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.errors import IllegalOption, InputError
from hulldown_calculators.framework.fields import AnyField, Entered, Roll, Switch, Tick, value_of
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.keys import Row, read_key
from hulldown_calculators.framework.layout import MOST_ROWS
from hulldown_calculators.framework.report import LONGEST_HEADLINE, Answer, Report, rolls_among
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import capitalised, shortened

_SPACE = " \t\r\n\xa0\ufeff\u200b"


class Attempt(NamedTuple):
    """A mistake at an inline field leaves a report beside its error; any other leaves none.

    `illegal` is the key of an option that the rules forbid, if that is the error.
    """

    inputs: Inputs
    errors: dict[str, str]
    report: Report | None
    illegal: str = ""


def read(calculator: Calculator, fields: Mapping[str, str]) -> tuple[Inputs, dict[str, str]]:
    """The fields as values, and a message for each that is wrong."""
    values: dict[str, Any] = {}
    errors: dict[str, str] = {}
    lists: dict[str, set[Row]] = {name: set() for name in calculator.lists}
    for key, text in fields.items():
        field = calculator.field(key)
        if field is None:
            errors[key] = calculator.unknown(key)
            break
        if not text.strip(_SPACE):
            continue
        if (row := read_key(key).row) and row not in lists[row.list]:
            if len(lists[row.list]) == MOST_ROWS:
                errors[key] = f"A list can have at most {MOST_ROWS} rows."
                break
            lists[row.list].add(row)
        if len(text) > field.longest and not field.required:
            errors[key] = f"That is over {field.longest:,} characters."
            continue
        try:
            values[key] = value_of(field, text)
        except ValueError as error:
            errors[key] = str(error)
    for name, field in calculator.fields.items():
        if field.required and name not in errors and not values.get(name):
            hint = f", as in {field.placeholder}" if field.placeholder else ""
            errors[name] = f"Fill this in{hint}."
    return Inputs(values, sorted(row for rows in lists.values() for row in rows)), errors


def attempt(
    calculator: Calculator,
    fields: Mapping[str, str],
    is_open: Callable[[str], bool] = lambda key: True,
) -> Attempt:
    """`is_open` says which closed sections to work out."""
    inputs, errors = read(calculator, fields)
    if not all((field := calculator.field(key)) and field.inline for key in errors):
        return Attempt(inputs, errors, None)
    sheet = Sheet(is_open)
    try:
        answer = calculator.solve(inputs, sheet)
    except InputError as error:
        illegal = error.field if isinstance(error, IllegalOption) else ""
        return Attempt(inputs, errors | sheet.errors | {error.field: error.message}, None, illegal)
    errors |= _impossible_rolls(inputs, sheet) | sheet.errors
    return Attempt(inputs, errors, _report(calculator, inputs, sheet, answer))


def owed_rolls(calculator: Calculator, fields: Mapping[str, str], stage: str) -> list[Throw]:
    """What the report would list as owed, without making one. Nothing, if a field is wrong."""
    inputs, errors = read(calculator, fields)
    if errors:
        return []
    sheet = Sheet(lambda key: False, seen=False)
    try:
        answer = calculator.solve(inputs, sheet)
    except InputError:
        return []
    if sheet.errors or _impossible_rolls(inputs, sheet):
        return []
    _add_unshown(sheet, answer)
    return [roll for roll in rolls_among(sheet.parts, stage) if roll.owed]


def _impossible_rolls(inputs: Inputs, sheet: Sheet) -> dict[str, str]:
    """A typed total that the rules never called for can still be one that no dice show."""
    return {
        key: f"No dice show {value.total}."
        for key, value in inputs.values.items()
        if isinstance(value, Entered) and value.total is not None
        if key not in sheet.throws and not 1 <= value.total <= 6 * MOST_DICE
    }


def _add_unshown(sheet: Sheet, answer: Answer) -> None:
    if not answer.private:
        for throw in sheet.unshown:
            sheet.add(throw)


def _report(calculator: Calculator, inputs: Inputs, sheet: Sheet, answer: Answer) -> Report:
    _add_unshown(sheet, answer)
    headline = f"{answer.about}: {answer.headline}" if answer.about else answer.headline
    if len(headline) > LONGEST_HEADLINE:
        headline = shortened(capitalised(answer.headline), LONGEST_HEADLINE)
    return Report(
        name=calculator.name,
        title=calculator.title,
        game=calculator.game,
        answer=answer,
        headline=headline,
        values=dict.fromkeys(calculator.values) | sheet.values,
        fields=_written(calculator, inputs, sheet),
        parts=sheet.parts,
        given=_given(calculator, inputs),
        stages=sheet.stages,
    )


def _written(calculator: Calculator, inputs: Inputs, sheet: Sheet) -> dict[str, str]:
    """The input, spelled one way, with no blanks and no roll that the rules did not call for."""
    written = _spelled(inputs, list(calculator.fields.values()))
    for rows in calculator.lists.values():
        listed = inputs.rows(rows)
        names = {name for row in listed for name in row.own}
        in_use = [each for each in rows.fields if each.name in names or isinstance(each, Switch)]
        for row in listed:
            written |= _spelled(row, in_use) or {row.id: "yes"}
    for key, roll in sheet.throws.items():
        if roll.total is not None and (field := calculator.field(key)):
            written[key] = field.write(inputs.values[key])
    return written


def _spelled(inputs: Inputs, fields: Sequence[AnyField]) -> dict[str, str]:
    spelled = {}
    for field in fields:
        if isinstance(field, Switch) or (inputs.differs(field) and not isinstance(field, Roll)):
            spelled[inputs.key(field)] = field.write(inputs[field])
    return spelled


def _given(calculator: Calculator, inputs: Inputs) -> list[str]:
    given = []
    for field in calculator.fields.values():
        if not inputs.differs(field) or field.inline or isinstance(field, Switch):
            continue
        if isinstance(field, Tick):
            given.append(field.label)
        else:
            given.append(f"{field.label}: {field.describe(inputs[field])}")
    return given
