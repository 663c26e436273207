"""How a calculator's fields are grouped, listed and saved."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hulldown_calculators.core.fields import AnyField

if TYPE_CHECKING:
    from hulldown_calculators.core.inputs import Inputs

MOST_ROWS = 100


class Group(NamedTuple):
    """Fields shown together: folded under `title` if it has one, and in one `stage` of a flow."""

    fields: Sequence[AnyField]
    title: str = ""
    stage: str = ""


class Rows(NamedTuple):
    """A list. Rows have stable ids and flat keys: `people.3.dr`.

    `summary` is a row's one line when folded. `start` gives a new row's fields from the
    calculator's inputs and, for a copy, the row that it is copied from. `kind` is the kind of
    saved thing that one row is.
    """

    name: str
    title: str
    noun: str
    fields: Sequence[AnyField]
    summary: "Callable[[Inputs], str]"
    start: "Callable[[Inputs, Inputs | None], dict[str, str]] | None" = None
    kind: str = ""
    stage: str = ""
    copies: Sequence[int] = (1, 6)


class Kit(NamedTuple):
    """The fields that make up one kind of saved thing. `prefix` is dropped from their names."""

    kind: str
    members: Sequence[AnyField | Rows]
    prefix: str = ""
    label: str = ""
