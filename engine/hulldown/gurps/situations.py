"""Where someone is and what they do in one event. None of it is kept with the person."""

from enum import Enum
from typing import NamedTuple

from hulldown.gurps.locations import Cover, Location
from hulldown.gurps.occupants import Seat
from hulldown.gurps.records import Person


class Dive(Enum):
    NO = "no"
    ROLL = "roll"
    MADE = "made"
    FAILED = "failed"


class Posture(Enum):
    STANDING = "standing"
    LOW = "kneeling"
    LYING = "lying"


class Situation(NamedTuple):
    """`yards` are from the blast or, inside, from the hole; there a `seat` takes their place.

    `separate` is a compartment of their own, and `cover` is some within a step. `dies` says that
    they fail a death roll, if this event calls for one. `in_draw` keeps someone who has since
    been marked dead among those whom this event's occupant hit could pick. `exposed` is what
    is not behind cover, if any of them is, and someone who `smothers` a charge lies on top of it.
    Nobody `defends` after an All-Out Attack, and `unseen` is an attacker whom they cannot see.
    Cover that they are `behind` already stands between them and the blast.
    """

    yards: int | None = None
    seat: Seat | None = None
    separate: bool = False
    dive: Dive = Dive.NO
    cover: bool = False
    posture: Posture = Posture.STANDING
    dies: bool = False
    in_draw: bool = False
    exposed: frozenset[Location] | None = None
    smothers: bool = False
    defends: bool = True
    unseen: bool = False
    behind: Cover | None = None

    @property
    def standing(self) -> bool:
        return self.posture is Posture.STANDING


class Present(NamedTuple):
    person: Person
    situation: Situation = Situation()
