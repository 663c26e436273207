"""The sheet that a calculator writes its working on."""

from collections.abc import Callable
from fractions import Fraction

from hulldown.dice import MOST_DICE, throw
from hulldown.sources import Rule
from hulldown_calculators.core.errors import InputError
from hulldown_calculators.core.fields import AnyField, Entered, Roll, check_total, dice_name
from hulldown_calculators.core.inputs import Inputs
from hulldown_calculators.core.numbers import percent, pretty
from hulldown_calculators.core.report import Ask, Block, Next, Note, Part, Step, Throw, Value


class Sheet:
    """A calculator sets `verdict`, and may set `tone` and the rest that `Report` describes."""

    def __init__(self, is_open: Callable[[str], bool]) -> None:
        self.verdict = ""
        self.tone = "plain"
        self.values: dict[str, Value] = {}
        self.parts: list[Part] = []
        self.stages: dict[str, str] = {}
        self.carry: dict[str, str] = {}
        self.next: Next | None = None
        self.private = False
        self.lacks = ""
        self.throws: dict[str, Throw] = {}
        self.errors: dict[str, str] = {}
        self._is_open = is_open

    def stage(self, key: str, label: str) -> None:
        """Begins a screen of a guided flow."""
        self.stages[key] = label
        self.part(key)

    def part(self, key: str, title: str = "", folded: bool = False) -> None:
        self.parts.append(Part(key, title, [], folded, next(reversed(self.stages), "")))

    def fold(self, key: str, title: str) -> bool:
        """Begins a closed section, and says whether to work it out."""
        self.part(key, title, folded=True)
        return self._is_open(key)

    def add(self, block: Block) -> None:
        if not self.parts:
            self.part("main")
        self.parts[-1].blocks.append(block)

    def note(self, text: str, rule: Rule | None = None) -> None:
        self.add(Note(text, rule))

    def step(
        self,
        label: str,
        working: str,
        value: Value,
        rule: Rule,
        unit: str = "{}",
        name: str = "",
        shown: str = "",
    ) -> None:
        """A line of working. With a `name`, its value is one of the report's values."""
        if name:
            whole = isinstance(value, Fraction) and value.denominator == 1
            self.values[name] = int(value or 0) if whole else value
        if value is None:
            shown, unit = shown or "—", "{}"
        elif not shown:
            shown = value if isinstance(value, str) else pretty(value)
        self.add(Step(label, working, shown, rule, unit, name))

    def chance(
        self, label: str, working: str, value: Fraction | None, rule: Rule, name: str = ""
    ) -> None:
        if value is not None and 1 < value.denominator < 100_000:
            working = f"{working}: {value}" if working else str(value)
        self.step(label, working, value, rule, "{}", name, "" if value is None else percent(value))

    def ask(self, inputs: Inputs, field: AnyField) -> None:
        self.add(Ask(inputs.key(field)))

    def roll(
        self,
        inputs: Inputs,
        field: Roll,
        count: int,
        label: str = "",
        *,
        sides: int = 6,
        needed: bool = True,
        number: int = 0,
    ) -> int | None:
        """The total on `count` dice, or None while it is owed.

        A roll that is not `needed` cannot change the result: it is taken if given, never owed.
        """
        if count == 0:
            return 0
        if count > MOST_DICE:
            raise InputError("damage", f"That needs {count:,} dice; a roll takes {MOST_DICE:,}.")
        key = inputs.key(field) + (f"-{number}" if number else "")
        if asked := self.throws.get(key):
            if needed and not asked.needed:
                self._need(asked)
            return asked.total
        entered: Entered = inputs.values.get(key, field.blank)
        dice = dice_name(count, sides)
        total, note = entered.total, ""
        faces: tuple[int, ...] = ()
        if entered.seed is not None:
            faces = throw(entered.seed, count, sides)
            total = sum(faces)
        elif entered.dice not in ("", dice):
            total, note = None, f"The {total} typed for {entered.dice} is set aside."
        elif total is not None:
            try:
                check_total(total, count, sides)
            except ValueError as error:
                self.errors[key], total = str(error), None
        label = label or field.label
        self.throws[key] = Throw(key, label, dice, count, count * sides, total, faces, needed, note)
        self.add(self.throws[key])
        return total

    def _need(self, roll: Throw) -> None:
        """A shared roll may make no difference where it is first asked for, and then matter."""
        self.throws[roll.key] = roll._replace(needed=True)
        for part in self.parts:
            part.blocks[:] = [self.throws[roll.key] if b is roll else b for b in part.blocks]

    @property
    def owed(self) -> int:
        return sum(roll.owed for roll in self.throws.values())
