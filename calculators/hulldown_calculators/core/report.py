"""A result, as data: the verdict, the named values and the working."""

from fractions import Fraction
from typing import NamedTuple

from hulldown.sources import Rule, Source

Value = int | Fraction | str | None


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
    head: tuple[str, ...]
    rows: list[tuple[str, ...]]


class Shape(NamedTuple):
    """An SVG element. `style` is its CSS class."""

    tag: str
    style: str
    attributes: dict[str, float | str]
    text: str = ""


class Figure(NamedTuple):
    """A picture 320 units wide, and the same facts in words."""

    caption: str
    height: int
    shapes: list[Shape]


class Button(NamedTuple):
    """A tap that sets some fields."""

    label: str
    changes: dict[str, str]
    pressed: bool | None = None
    hint: str = ""


class Next(NamedTuple):
    """The main button, which adds one to a field. Quick taps all count, answered or not."""

    label: str
    key: str


class Buttons(NamedTuple):
    """A row of buttons, or a grid if `columns` is given."""

    buttons: list[Button]
    columns: int = 0
    label: str = ""


class Throw(NamedTuple):
    """A roll that the working came to. `faces` is empty if the total was typed."""

    key: str
    label: str
    dice: str
    low: int
    high: int
    total: int | None
    faces: tuple[int, ...]
    needed: bool
    note: str = ""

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


Block = Step | Note | Heading | Table | Figure | Buttons | Throw | Ask


class Part(NamedTuple):
    """A stretch of working. A `folded` part is worked out only when it is opened."""

    key: str
    title: str
    blocks: list[Block]
    folded: bool = False
    stage: str = ""


class Report(NamedTuple):
    """`values` holds None for what is owed, not given or not applicable.

    `fields` is the input, written one way, and `link` carries it. `carry` is what the event
    leaves for the next one, unless it still `lacks` some field, in these words. `next` replaces
    the Again button. A `private` report is shared without its fields or its link.
    """

    name: str
    title: str
    verdict: str
    values: dict[str, Value]
    link: str
    fields: dict[str, str]
    parts: list[Part]
    given: list[str]
    tone: str
    stages: dict[str, str]
    carry: dict[str, str]
    next: Next | None
    private: bool
    lacks: str

    @property
    def blocks(self) -> list[Block]:
        return [block for part in self.parts for block in part.blocks]

    @property
    def steps(self) -> list[Step]:
        return [block for block in self.blocks if isinstance(block, Step)]

    @property
    def rolls(self) -> list[Throw]:
        return [block for block in self.blocks if isinstance(block, Throw)]

    @property
    def rulings(self) -> list[Rule]:
        """The rulings and corrections that the working leaned on."""
        cited = (block.rule for block in self.blocks if isinstance(block, Step | Note))
        kinds = (Source.RULING, Source.CORRECTION, Source.UNVERIFIED)
        used = {r.id: r for r in cited if r and r.title and (r.choices or r.source in kinds)}
        return list(used.values())
