"""The kinds of field. Each reads typed text into a value, and writes a value back one way."""

import re
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar
from unicodedata import normalize

from hulldown.sources import Rule
from hulldown.spelling import plain
from hulldown_calculators.framework.errors import nearest
from hulldown_calculators.framework.numbers import exact, pretty, read_number
from hulldown_calculators.framework.text import isolated, shortened, visible

if TYPE_CHECKING:
    from hulldown_calculators.framework.inputs import Inputs

T = TypeVar("T")
Member = TypeVar("Member", bound=Enum)
WholeOrNone = TypeVar("WholeOrNone", int, int | None)
MeasureOrNone = TypeVar("MeasureOrNone", Fraction, Fraction | None)


class Field(Generic[T]):
    """`blank` is the value when nothing is typed. `keys` are offered as buttons beside it."""

    blank: T
    help = ""
    takes = "text"
    keys = ""
    placeholder = ""
    required = False
    when: "Callable[[Inputs], bool] | None" = None
    table = False
    inline = False
    fleeting = False
    numbered = False
    follows: "Sequence[AnyField]" = ()
    starts_event = False
    clock = False
    longest = 1000
    lines = 1

    def __init__(self, name: str, label: str) -> None:
        self.name = name
        self.label = label

    def having(
        self,
        *,
        help: str = "",
        placeholder: str = "",
        required: bool = False,
        when: "Callable[[Inputs], bool] | None" = None,
        table: bool = False,
        inline: bool = False,
        fleeting: bool = False,
        follows: "Sequence[AnyField]" = (),
        starts_event: bool = False,
        clock: bool = False,
    ) -> Self:
        """Sets the options that any kind of field can have, on this field itself.

        A second call keeps `help`, `table`, `inline` and `fleeting`, and sets the others afresh.

        - `when` hides the field while it cannot matter.
        - A `table` field is a ruling or price that the saved game keeps for every calculator.
        - An `inline` field is shown only where `Sheet.ask` puts it.
        - A `fleeting` field belongs to one event, and Apply clears it.
        - On a page, a field is cleared when one that it `follows` changes, in its own row or
          outside the lists. A change to one that `starts_event` clears every roll.
        - A `clock` field shows the scene's turn, and changing it moves the scene on.
        """
        self.help = help or self.help
        self.placeholder = placeholder
        self.required = required
        self.when = when
        self.table |= table
        self.inline |= inline
        self.fleeting |= fleeting
        self.follows = follows
        self.starts_event = starts_event
        self.clock = clock
        return self

    def read(self, text: str) -> T:
        """Raises ValueError with a message for the user.

        The value must depend on the text alone, and never be changed, since it is remembered.
        """
        raise NotImplementedError

    def write(self, value: T) -> str:
        return str(value)

    def describe(self, value: T) -> str:
        return self.write(value)

    def understood(self, text: str) -> T | None:
        """The value of some text, or None if it has none."""
        try:
            value: T = value_of(self, text) if text.strip() else self.blank
        except ValueError:
            return None
        return value

    def amends(self, old: str, new: str) -> bool:
        """Whether new text only corrects the old, so that nothing that follows it is cleared."""
        return False

    def stepped(self, value: T, direction: int) -> T | None:
        """The value one step up or down, for a field that has steppers."""
        return None


@lru_cache(maxsize=4096)
def value_of(field: Field[Any], text: str) -> Any:
    """An edit leaves most fields as they were, so each text is read once."""
    return field.read(text)


class _Bounded(Field[T]):
    def __init__(
        self, name: str, label: str, low: int, high: int, *, blank: T, step: int | Fraction = 1
    ) -> None:
        super().__init__(name, label)
        self.low, self.high, self.blank, self.step = low, high, blank, step
        self.start = 0
        self.takes = f"{low:,} to {high:,}"

    def starting(self, start: int) -> Self:
        """Where the steppers begin when the field is blank."""
        self.start = start
        return self

    def stepped(self, value: Any, direction: int) -> Any:
        moved = self.start if value is None else value + direction * self.step
        return min(max(moved, self.low), self.high)

    def within(self, value: int | Fraction) -> int | Fraction:
        if not self.low <= value <= self.high:
            raise ValueError(f"Use {pretty(self.low)} to {pretty(self.high)}.")
        return value


class Whole(_Bounded[WholeOrNone]):
    def read(self, text: str) -> int:
        return int(self.within(read_number(text, whole=True)))


class Measure(_Bounded[MeasureOrNone]):
    def read(self, text: str) -> Fraction:
        value = Fraction(self.within(read_number(text, whole=False)))
        if value.denominator > 10_000:
            raise ValueError("Use at most four decimal places.")
        return value

    def write(self, value: Any) -> str:
        return exact(value, commas=False)


class Tick(Field[bool]):
    blank = False
    takes = "yes or no"

    def read(self, text: str) -> bool:
        word = plain(text)
        if word not in ("yes", "y", "true", "on", "1", "no", "n", "false", "off", "0"):
            raise ValueError("Use yes or no.")
        return word in ("yes", "y", "true", "on", "1")

    def write(self, value: bool) -> str:
        return "yes" if value else "no"


def _squash(text: str) -> str:
    return re.sub(r"[ _-]", "", plain(text))


class Option(NamedTuple, Generic[T]):
    """`code` is how a link or a command spells it."""

    code: str
    label: str
    value: T


def enum_options(labels: Mapping[Member, str]) -> list[Option[Member]]:
    """Options whose codes are an enum's values."""
    return [Option(member.value, label, member) for member, label in labels.items()]


class Choice(Field[T]):
    """The first option is the default. With `buttons`, all are shown side by side."""

    offers: "Callable[[Inputs, T], bool] | None" = None
    """Which options a page lists, if not all. The one that is chosen is always listed."""

    def __init__(
        self, name: str, label: str, options: Sequence[Option[T]], *, buttons: bool = False
    ) -> None:
        super().__init__(name, label)
        self.options = {option.code: option for option in options}
        self.buttons = buttons
        self.takes = ", ".join(code for code in self.options if code)
        self.blank = options[0].value

    def read(self, text: str) -> T:
        if text in self.options:
            return self.options[text].value
        typed = _squash(text)
        for code, label, value in self.options.values():
            if typed in (_squash(code), _squash(label)):
                return value
        known = [code for code in self.options if code]
        hint = nearest(plain(text), known) or f" Use one of: {', '.join(known)}."
        raise ValueError(f"“{text[:20]}” is not an option.{hint}")

    def option(self, value: T) -> Option[T]:
        return next(option for option in self.options.values() if option.value == value)

    def write(self, value: T) -> str:
        return self.option(value).code

    def describe(self, value: T) -> str:
        return self.option(value).label


class Switch(Choice[Member]):
    """A ruling that a table can decide another way. The enum's values are the rule's choices."""

    table = True

    def __init__(self, rule: Rule, ways: type[Member]) -> None:
        options = [Option(code, label, ways(code)) for code, label in rule.choices]
        super().__init__(rule.id, rule.title, options)
        self.rule = rule


class Name(Field[str]):
    """Its value is ready to stand in a sentence, whichever way its script runs."""

    blank = ""
    LONGEST = 40

    def read(self, text: str) -> str:
        name = " ".join(normalize("NFC", visible(" ".join(text.split()))).split())
        if len(name) > self.LONGEST:
            raise ValueError(f"A name can have at most {self.LONGEST} characters.")
        return isolated(name)

    def write(self, value: str) -> str:
        return visible(value)

    def describe(self, value: str) -> str:
        return value


class Paragraphs(Field[str]):
    """Pasted text, in a box of several `lines`. Its line breaks are kept."""

    blank = ""

    def __init__(self, name: str, label: str, longest: int, *, lines: int = 5) -> None:
        super().__init__(name, label)
        self.longest, self.lines = longest, lines
        self.takes = f"up to {longest:,} characters"

    def read(self, text: str) -> str:
        lines = [visible(" ".join(line.split())).strip() for line in text.splitlines()]
        return "\n".join(lines).strip()

    def describe(self, value: str) -> str:
        return shortened(" ".join(value.split()), 60)


class Entered(NamedTuple):
    """A roll field's content: a seed, or a typed total and the dice that it was typed for."""

    seed: int | None = None
    total: int | None = None
    dice: str = ""


def dice_name(count: int, sides: int = 6) -> str:
    return f"{count}d" if sides == 6 else f"{count}d{sides}"


def check_total(total: int, count: int, sides: int = 6) -> None:
    if not count <= total <= count * sides:
        dice = dice_name(count, sides)
        raise ValueError(f"{dice} shows {count} to {count * sides}, not {pretty(total)}.")


class Roll(Field[Entered]):
    """Blank (owed), `16` (typed), `r-4c9e2a` (a seed) or `16-on-5d` (typed for those dice).

    A `numbered` roll stands for NAME-1, NAME-2 and so on. A roll that is always on the same number
    of `dice` is checked even before the working comes to it.
    """

    blank = Entered()
    takes = "a roll"
    inline = True
    fleeting = True

    def __init__(self, name: str, label: str, *, numbered: bool = False, dice: int = 0) -> None:
        super().__init__(name, label)
        self.numbered = numbered
        self.dice = dice

    def read(self, text: str) -> Entered:
        text = plain(text)
        if seed := re.fullmatch(r"r-([0-9a-f]{1,8})", text):
            return Entered(seed=int(seed[1], 16))
        if typed := re.fullmatch(r"(\d{1,5})-on-(\d{1,4}d\d{0,3})", text):
            return Entered(total=int(typed[1]), dice=typed[2])
        if re.fullmatch(r"[1-6](?:(?: ?[+,] ?| )[1-6])+", text):
            raise ValueError("Add the dice up, and give their total.")
        total = int(read_number(text, whole=True))
        if self.dice:
            check_total(total, self.dice)
        return Entered(total=total)

    def write(self, value: Entered) -> str:
        return str(value.total) if value.seed is None else f"r-{value.seed:x}"


AnyField = Field[Any]
Number = (Whole, Measure)
