"""The blocks that a calculator's working is made of."""

from collections.abc import Sequence
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from hulldown.sources import Rule

Value = int | Fraction | str | None


class Tone(Enum):
    """What kind of news something is, which sets its colour."""

    PLAIN = "plain"
    OWED = "owed"
    SAFE = "safe"
    HIT = "hit"


class Step(NamedTuple):
    """One line of working. `result` is the value as printed, with `{}` in `unit` marking it."""

    label: str
    working: str
    result: str
    rule: Rule
    unit: str = "{}"
    name: str = ""

    @property
    def shown(self) -> str:
        return self.unit.format(self.result)


class Note(NamedTuple):
    text: str
    rule: Rule | None = None


class Heading(NamedTuple):
    text: str
    detail: str = ""


class Table(NamedTuple):
    """A phone shows a table of many columns as several, each with the first and `across` more."""

    head: tuple[str, ...]
    rows: list[tuple[str, ...]]
    across: int = 4


class Standing(NamedTuple):
    """How someone is left: `left` points of `full`, down from `before`. None is not known."""

    name: str
    state: str = ""
    left: int | None = None
    before: int | None = None
    full: int | None = None
    tone: Tone = Tone.PLAIN


class Standings(NamedTuple):
    everyone: list[Standing]


class Shape(NamedTuple):
    """An SVG element. `style` is its CSS class."""

    tag: str
    style: str
    attributes: dict[str, float | str]
    text: str = ""


class Stop(NamedTuple):
    """A point that a handle can be dragged to, the fields that it sets, and the same in words."""

    x: float
    y: float
    changes: dict[str, str]
    words: str


class Handle(NamedTuple):
    """Something in a picture that can be dragged, and that is now at the point `x`, `y`.

    Dragging it picks the nearest of its `stops`, and the arrow keys go through them in order.
    """

    label: str
    x: float
    y: float
    stops: Sequence[Stop]


class Figure(NamedTuple):
    """A picture 320 units wide, and the same facts in words."""

    caption: str
    height: int
    shapes: list[Shape]
    handles: Sequence[Handle] = ()
    spots: "Sequence[Spot]" = ()


class Button(NamedTuple):
    """A tap that sets some fields and then, if it `applies`, does what Apply does."""

    label: str
    changes: dict[str, str]
    pressed: bool | None = None
    hint: str = ""
    applies: bool = False


class Spot(NamedTuple):
    """A part of a picture that can be tapped, in the picture's units."""

    button: Button
    x: float
    y: float
    width: float
    height: float


class Buttons(NamedTuple):
    """A row of buttons, or a grid if `columns` is given."""

    buttons: list[Button]
    columns: int = 0
    label: str = ""


class Throw(NamedTuple):
    """A roll that the working came to. `faces` is empty if the total was typed.

    `whose` names the person that it is for, and `against` is a success roll's target.
    """

    key: str
    label: str
    dice: str
    total: int | None
    faces: tuple[int, ...]
    needed: bool
    note: str = ""
    whose: str = ""
    against: int | None = None

    @property
    def owed(self) -> bool:
        return self.total is None and self.needed

    @property
    def outcome(self) -> str:
        if self.total is None:
            return f"{self.dice}, {'owed' if self.needed else 'no roll needed'}"
        return f"{self.total} on {self.dice}, {'rolled' if self.faces else 'typed'}"


class Ask(NamedTuple):
    """The place in the working for an inline field."""

    key: str


Block = Step | Note | Heading | Table | Standings | Figure | Buttons | Throw | Ask
