"""A calculator's fields and rolls, as its form."""

import re
from collections.abc import Callable, Mapping, Sequence

from hulldown_calculators.framework.blocks import Throw
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.fields import AnyField, Choice, Roll
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.keys import read_key
from hulldown_calculators.framework.layout import Group, Rows, Shown
from hulldown_calculators.render.controls import control, roll_control, text_box
from hulldown_calculators.render.markup import View, button, buttons, fold, title
from hulldown_calculators.render.taps import Tap

DETAILS = "details"
_MANY_STAGES = 7


def group_key(group: Group) -> str:
    return re.sub(r"\W+", "-", group.title.lower())


def picker_key(place: str) -> str:
    return f"pick-{place}"


def folds_around(calculator: Calculator, key: str) -> list[str]:
    """The sections that must be open for the field `key` to be seen."""
    for slot in calculator.slots:
        if slot.named.name == key and not _group_of(calculator, key):
            return [picker_key(slot.button or slot.id)]
    row = read_key(key).row
    holder = calculator.lists.get(row.list) if row else _group_of(calculator, key)
    if holder is None:
        return []
    folds = [str(row)] if row else []
    if holder.shown is not Shown.DETAILS:
        return folds
    return [DETAILS, holder.name if isinstance(holder, Rows) else group_key(holder), *folds]


def _group_of(calculator: Calculator, key: str) -> Group | None:
    groups = (group for group in calculator.layout if isinstance(group, Group))
    return next((group for group in groups if calculator.fields.get(key) in group.fields), None)


class Form:
    """Remembers what it has `drawn`, so that no field is drawn twice and no error is left out."""

    def __init__(
        self,
        calculator: Calculator,
        view: View,
        fields: Mapping[str, str],
        inputs: Inputs,
        errors: Mapping[str, str],
    ) -> None:
        self.calculator, self.view = calculator, view
        self.fields, self.inputs, self.errors = fields, inputs, errors
        self.drawn: set[str] = set()

    def control(self, key: str) -> str:
        field = self.calculator.field(key)
        if field is None or key in self.drawn:
            return ""
        self.drawn.add(key)
        text, error = self.fields.get(key, ""), self.errors.get(key, "")
        return control(self.view, key, field, text, error, self._hidden(key, field))

    def _hidden(self, key: str, field: AnyField) -> list[str]:
        if not (isinstance(field, Choice) and field.offers):
            return []
        inputs = self.inputs.at(read_key(key).row)
        options = field.options.values()
        return [each.code for each in options if not field.offers(inputs, each.value)]

    def wants(self, roll: Throw) -> bool:
        """Whether a roll belongs with the others. One that is being typed in stays where it is."""
        in_use = roll.key in self.errors or roll.key == self.view.typed.get("last")
        if self.view.page:
            return roll.needed or roll.total is not None or in_use
        return roll.owed or roll.key in self.view.show or in_use

    def roll(self, roll: Throw) -> str:
        self.drawn.add(roll.key)
        text, error = self.fields.get(roll.key, ""), self.errors.get(roll.key, "")
        return roll_control(self.view.id, roll, text, error)

    def rolls(self, rolls: Sequence[Throw]) -> str:
        return buttons(*[self.roll(roll) for roll in rolls if self.wants(roll)], style="hd-dice")

    def example(self) -> str:
        """The fields that an example in the text offers."""
        fields = {key: self.calculator.field(key) for key in self.view.show}
        return "".join(
            self.control(key) for key, field in fields.items() if field and not field.inline
        )

    def undrawn_errors(self) -> str:
        """Wherever its field belongs, an error is never left out of sight."""
        return "".join(self.control(key) for key in self.errors)

    def section(self, shown: Shown, stage: str, extras: Callable[[Rows], str]) -> str:
        """Everything at one level of the page. `extras` gives a list's picker."""
        html = ""
        for holder in self.calculator.layout:
            if holder.shown is shown and holder.stage in ("", stage):
                html += (
                    self._group(holder) if isinstance(holder, Group) else self._list(holder, extras)
                )
        return html

    def _controls(self, inputs: Inputs, fields: Sequence[AnyField]) -> str:
        return "".join(self.control(inputs.key(field)) for field in fields)

    def _offered(self, inputs: Inputs, fields: Sequence[AnyField]) -> list[AnyField]:
        return [each for each in fields if not each.inline and self._matters(inputs, each)]

    def _matters(self, inputs: Inputs, field: AnyField) -> bool:
        if not field.when or field.when(inputs):
            return True
        return inputs.differs(field) or inputs.key(field) in self.errors

    def _group(self, group: Group) -> str:
        offered = self._offered(self.inputs, group.fields)
        if group.shown is not Shown.DETAILS or not group.title or not offered:
            body = self._controls(self.inputs, offered)
            return title(group.title) + body if body and group.shown is Shown.OPEN else body
        used = sum(map(self.inputs.differs, offered))
        heading = f"{group.title} ({used})" if used else group.title
        body = self._controls(self.inputs, offered) if self.view.fills(group_key(group)) else ""
        return fold(self.view, group_key(group), heading, body, "hd-fold hd-inner")

    def _list(self, rows: Rows, extras: Callable[[Rows], str]) -> str:
        found = self.inputs.rows(rows)
        heading, body = f"{rows.title} ({len(found)})", ""
        if rows.shown is not Shown.DETAILS or self.view.is_open(rows.name):
            body = "".join(self._row(rows, row) for row in found) + extras(rows)
        if rows.shown is Shown.DETAILS:
            return fold(self.view, rows.name, heading, body, "hd-fold hd-inner")
        id = f"{self.view.id}-list-{rows.name}"
        return (
            f'<div class="hd-part" id="{id}" data-fold="{rows.name}">{title(heading)}{body}</div>'
        )

    def _row(self, rows: Rows, row: Inputs) -> str:
        body = ""
        if self.view.is_open(row.id):
            fields = [field for field in rows.fields if not isinstance(field, Roll)]
            body = self._controls(row, self._offered(row, fields))
            body += text_box(
                self.view, f"several-{row.id}", "More like this", placeholder="1", pad="numeric"
            )
            body += buttons(
                button("Add several", Tap.COPY, row.id),
                button("Save", Tap.SAVE, row.id) if rows.kind else "",
                button("Remove", Tap.REMOVE, row.id),
            )
        return fold(self.view, row.id, rows.summary(row), body, "hd-fold hd-row")


def stages(labels: Mapping[str, str], current: str) -> str:
    """The steps of a guided flow that have been reached so far."""
    tabs = [
        button(
            label,
            Tap.SET,
            {"step": key},
            states={"aria-current": "step" if key == current else None},
        )
        for key, label in labels.items()
    ]
    return buttons(*tabs, style="hd-stages hd-many" if len(tabs) >= _MANY_STAGES else "hd-stages")
