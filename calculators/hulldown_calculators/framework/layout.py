"""How a calculator's fields are grouped and listed, and where records go in them."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from hulldown_calculators.framework.fields import AnyField
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.records import Kind

MOST_ROWS = 100


class Shown(Enum):
    """Where on a calculator's page some fields are."""

    FIRST = "above the answer: the one or two fields that change every turn"
    OPEN = "below the rolls, without a tap"
    DETAILS = "under Details"


PARTY, ENEMY = "Party", "Enemy"
"""The usual sides of a scene."""


class Group(NamedTuple):
    """Fields that are shown together, in one `stage` of a flow or in all of them."""

    fields: Sequence[AnyField]
    title: str = ""
    stage: str = ""
    shown: Shown = Shown.DETAILS


class Rows(NamedTuple):
    """A list, whose fields have keys such as `people.3.dr`.

    `summary` is a row's one line when closed. `start` gives a new row's fields from the
    calculator's inputs and, for a copy, the row that it is copied from. If a row is a record,
    `kind` says of what; its other fields are its situation in this event. Such records join
    the scene on `side`, or with the party if their `friendly` field is ticked. With `vehicles`, a
    whole crew can be added by picking their vehicle.
    """

    name: str
    title: str
    noun: str
    fields: Sequence[AnyField]
    summary: Callable[[Inputs], str]
    start: Callable[[Inputs, Inputs | None], dict[str, str]] | None = None
    kind: Kind | None = None
    stage: str = ""
    shown: Shown = Shown.DETAILS
    side: str = ""
    friendly: AnyField | None = None
    vehicles: bool = False


class Crew(NamedTuple):
    """The list that holds a vehicle's crew. The vehicle keeps each one's `berth` fields."""

    rows: Rows
    berth: Sequence[AnyField]


class Slot(NamedTuple):
    """A place for one record among a calculator's own fields, with a picker at the page's head.

    The record's fields are those that the calculator has under `prefix`, and its name is in the
    field `named`. `id` is what the engine knows it by. `summary` is what the picker's button says.
    Changing a field of its `identity` makes it another thing, and no longer the record picked.
    Its record joins the scene on `side`.

    Slots with the same `button` share one picker and may share fields: `when` says which is in use,
    and `sets` is what picking one writes to say so. A weapon's slot is `carried` by the field that
    names the carrier's weapon: picking him picks it, and picking it writes its name there,
    unless its field `in_passing` is ticked.
    The fields `apart` are the calculator's own, though the record has some of the same names.

    When another record takes the place of a named one, the slot `forgets` some fields, and the
    places of those in the list `near` it. `recalls` says where a forgotten field's text is put by.
    """

    id: str
    kind: Kind
    label: str
    named: AnyField
    summary: Callable[[Inputs], str]
    prefix: str = ""
    identity: Sequence[AnyField] = ()
    crew: Crew | None = None
    stage: str = ""
    shown: Shown = Shown.FIRST
    side: str = ""
    button: str = ""
    when: Callable[[Inputs], bool] | None = None
    sets: Mapping[str, str] = {}
    carried: str = ""
    in_passing: AnyField | None = None
    apart: Sequence[AnyField] = ()
    forgets: Sequence[AnyField] = ()
    recalls: Mapping[str, str] = {}
    near: Rows | None = None
