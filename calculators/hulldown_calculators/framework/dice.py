"""The engine's dice, read from a calculator's roll fields."""

from collections.abc import Callable
from typing import NamedTuple

from hulldown.dice import MOST_DICE, Call, Rolled, throw
from hulldown_calculators.framework.blocks import Throw
from hulldown_calculators.framework.errors import InputError
from hulldown_calculators.framework.fields import Entered, Roll, check_total, dice_name
from hulldown_calculators.framework.inputs import Inputs


class RollField(NamedTuple):
    """The field that holds a roll, at the top or in a row. `whose` names the person it is for."""

    inputs: Inputs
    field: Roll
    label: str = ""
    whose: str = ""


class FieldDice:
    """`source` says which field answers each call. Several calls may share one field."""

    def __init__(self, source: Callable[[Call], RollField]) -> None:
        self._source = source
        self._keys: dict[Call, str] = {}
        self.throws: dict[str, Throw] = {}
        self.errors: dict[str, str] = {}

    def roll(self, call: Call) -> Rolled:
        if call.dice == 0:
            return Rolled(call, 0)
        if call.dice > MOST_DICE:
            message = f"That needs {call.dice:,} dice; a roll takes at most {MOST_DICE:,}."
            raise InputError("damage", message)
        source = self._source(call)
        key = source.inputs.key(source.field)
        if source.field.numbered:
            key = f"{key}-{call.number}"
        self._keys[call] = key
        if key not in self.throws:
            self.throws[key] = self._read(key, call, source)
        elif call.needed and not self.throws[key].needed:
            # A shared roll may make no difference to the first who calls for it.
            self.throws[key] = self.throws[key]._replace(needed=True)
        return Rolled(call, self.throws[key].total, self.throws[key].faces)

    def throw_for(self, rolled: Rolled) -> Throw | None:
        """None if it was a roll of no dice."""
        key = self._keys.get(rolled.call)
        return None if key is None else self.throws[key]

    def _read(self, key: str, call: Call, source: RollField) -> Throw:
        entered: Entered = source.inputs.values.get(key, source.field.blank)
        dice = dice_name(call.dice, call.sides)
        total, note = entered.total, ""
        faces: tuple[int, ...] = ()
        if entered.seed is not None:
            faces = throw(entered.seed, call.dice, call.sides)
            total = sum(faces)
        elif entered.dice not in ("", dice):
            total, note = None, f"The {total} typed for {entered.dice} is set aside."
        elif total is not None:
            try:
                check_total(total, call.dice, call.sides)
            except ValueError as error:
                self.errors[key], total = str(error), None
        return Throw(
            key=key,
            label=source.label or source.field.label,
            dice=dice,
            total=total,
            faces=faces,
            needed=call.needed,
            note=note,
            whose=source.whose,
            against=call.against,
        )
