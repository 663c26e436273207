"""The part that each kind of record plays in a scene: how it stands, and what it can do."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from hulldown_calculators.framework.fields import AnyField
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.records import Kind, Texts


class SceneStanding(NamedTuple):
    """A bar of points `left` out of `full`, and conditions in `words`. `down` cannot fight."""

    left: int | None
    full: int | None
    unit: str
    words: Sequence[str]
    down: bool


class Deed(NamedTuple):
    """Opens a calculator with a member of the scene in one `place`.

    A deed with `targets` is done to someone, and has the place for each kind of target.
    """

    label: str
    calculator: str
    place: str
    targets: Mapping[str, str] = {}


class Coming(NamedTuple):
    """Something that happens on a `turn`. One with a `deed` waits until that has resolved it."""

    turn: int
    what: str
    deed: Deed | None = None


class ScenePart(NamedTuple):
    """`healed` is the gauge that healing lowers. `check` raises InputError for a wrong sheet.

    At the end of a turn, those who are not in perfect condition, and for whom something `recurs`,
    go into the list `at_turn_end` of the calculator `ends_turn_in`. `agenda` is what is to come.
    `rolls` names the rolls that await them there, if that can be told beforehand.
    """

    kind: Kind
    standing: Callable[[Texts], SceneStanding]
    deeds: Sequence[Deed]
    check: Callable[[Inputs], object]
    healed: str = ""
    at_turn_end: str = ""
    ends_turn_in: str = "turn"
    recurs: Callable[[Texts], bool] = lambda fields: True
    agenda: Callable[[Texts], Sequence[Coming]] = lambda fields: ()
    rolls: Callable[[Texts], Sequence[str]] | None = None

    @property
    def condition(self) -> list[AnyField]:
        return [gauge.field for gauge in self.kind.condition]


class Extra(NamedTuple):
    """One of a ready-made scene: a starter of some kind, with `fields` of its own, on a side."""

    kind: Kind
    starter: str
    side: str
    fields: Mapping[str, str] = {}


class ReadyMade(NamedTuple):
    name: str
    label: str
    extras: Sequence[Extra]
