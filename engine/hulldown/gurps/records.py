"""The people, vehicles and rounds that the GURPS procedures are about.

A record is a sheet (DR, HP, skills) and a condition (`wounds`, `dead`, `afflictions`,
`counters`). Where someone stands or whether they dive belongs to one event, and is given to that
event's procedure beside the record.
"""

from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from hulldown.gurps.conditions import HELPLESS, Affliction, Counter, Counters, count_in
from hulldown.gurps.damage import DamageLine, DamageType
from hulldown.gurps.injury import Body
from hulldown.gurps.locations import ON_THE_TABLE, Location, Parts, VehicleLocation
from hulldown.gurps.resistance import DR, Split
from hulldown.gurps.traits import Fragile, Traits


class Role(Enum):
    NPC = "npc"
    PC = "pc"
    THING = "thing"


class Skills(NamedTuple):
    """Levels as on the character sheet. None is a skill that they lack."""

    tactics: int | None = None
    strategy: int | None = None
    soldier: int | None = None
    survival: int | None = None
    area_knowledge: int | None = None
    geography: int | None = None
    camouflage: int | None = None


class Person(NamedTuple):
    """None is a figure that is not given. `dr` is the torso's, and `wounds` the HP lost so far.

    `located_dr` leaves out the skull's own 2. `skill` is their level with their usual `weapon`.
    """

    id: str
    name: str = ""
    role: Role = Role.NPC
    dr: DR = DR()
    lowest_dr: DR | None = None
    split: Split | None = None
    flexible: bool = False
    hardened: int = 0
    body: Body = Body.LIVING
    hp: int | None = None
    st: int | None = None
    ht: int | None = None
    iq: int | None = None
    per: int | None = None
    vision: int | None = None
    dodge: int | None = None
    size: int = 0
    combat_reflexes: bool = False
    skills: Skills = Skills()
    wounds: int = 0
    dead: bool = False
    dx: int | None = None
    acrobatics: int | None = None
    judo: int | None = None
    skill: int | None = None
    weapon: str = ""
    located_dr: tuple[tuple[Location, DR], ...] = ()
    traits: Traits = Traits()
    fragile: frozenset[Fragile] = frozenset()
    afflictions: frozenset[Affliction] = frozenset()
    counters: Counters = ()

    def counted(self, counter: Counter) -> int:
        return count_in(self.counters, counter)

    @property
    def hp_now(self) -> int | None:
        return None if self.hp is None else self.hp - self.wounds

    @property
    def helpless(self) -> bool:
        return self.dead or not HELPLESS.isdisjoint(self.afflictions)

    def torso_dr(self, kind: DamageType) -> int:
        return self.dr.against(kind, self.split, self.id)

    def dr_at(self, location: Location, kind: DamageType) -> int:
        """What is worn there. With none of its own, the vitals have the torso's."""
        if own := dict(self.located_dr).get(location):
            return own.against(kind, self.split, self.id)
        if location in (Location.TORSO, Location.VITALS):
            return self.torso_dr(kind)
        return self._lowest_given(kind)

    def least_dr(
        self, kind: DamageType, exposed: frozenset[Location] | None, *, skull: int, eyes: bool
    ) -> int:
        """On the least protected part that is `exposed`, or else of all. `skull` is its own DR."""
        if exposed is None and not self.located_dr:
            return self._lowest_given(kind)
        places = exposed or ON_THE_TABLE
        if eyes and Location.FACE in places:
            places |= {Location.EYE}
        figures = [self.dr_at(place, kind) for place in places if place is not Location.SKULL]
        if Location.SKULL in places:
            figures.append(self.dr_at(Location.SKULL, kind) + skull)
        if exposed is None:
            figures.append(self._lowest_given(kind))
        return min(figures)

    def _lowest_given(self, kind: DamageType) -> int:
        """It is never more than the torso's."""
        torso = self.torso_dr(kind)
        if self.lowest_dr is None:
            return torso
        return min(torso, self.lowest_dr.against(kind, self.split, self.id))


class Face(Enum):
    FRONT = "front"
    SIDE = "side"
    REAR = "rear"
    TOP = "top"
    UNDER = "under"


class Form(Enum):
    """What a target is. Only a vehicle has an inside."""

    VEHICLE = "vehicle"
    SOLID = "solid"
    LIVING = "living"


class Plating(Enum):
    PLAIN = "plain"
    LAMINATE = "laminate"
    SPACED = "spaced"


class Vehicle(NamedTuple):
    """A vehicle, or anything else that a round can strike.

    On a vehicle a split `dr` is the front's and then the other faces'; `faces` overrides it.
    `multiplier` replaces the plating's, and `aboard` counts everyone who set out, listed or not.
    A part with no `located_dr` has that of the face that is struck.
    """

    id: str
    name: str = ""
    form: Form = Form.VEHICLE
    dr: DR = DR()
    faces: tuple[tuple[Face, DR], ...] = ()
    split: Split | None = None
    plating: Plating = Plating.PLAIN
    multiplier: Fraction | None = None
    reactive: int = 0
    hardened: int = 0
    hp: int | None = None
    ht: int | None = None
    size: int | None = None
    aboard: int | None = None
    wounds: int = 0
    parts: Parts = ()
    located_dr: tuple[tuple[VehicleLocation, DR], ...] = ()
    powered: bool = True
    fragile: frozenset[Fragile] = frozenset()
    afflictions: frozenset[Affliction] = frozenset()
    counters: Counters = ()

    def counted(self, counter: Counter) -> int:
        return count_in(self.counters, counter)

    @property
    def hp_now(self) -> int | None:
        return None if self.hp is None else self.hp - self.wounds

    @property
    def helpless(self) -> bool:
        return is_gone(self) or not HELPLESS.isdisjoint(self.afflictions)


def is_gone(record: Person | Vehicle) -> bool:
    """Dead or destroyed."""
    return record.dead if isinstance(record, Person) else Affliction.DESTROYED in record.afflictions


class Handling(NamedTuple):
    """A weapon's figures besides its damage. Ranges are in yards, and None sets no limit.

    `level` is the skill with it of the person whose name is `user`.
    """

    acc: int = 0
    scope: int = 0
    fixed_scope: bool = False
    rof: int | None = None
    rcl: int = 1
    half_range: int | None = None
    max_range: int | None = None
    min_range: int | None = None
    bulk: int = 0
    thrown: bool = False
    user: str = ""
    level: int | None = None


class Round(NamedTuple):
    """`jet` says whether its first part is a shaped charge's jet. None leaves that to the line."""

    line: DamageLine
    name: str = ""
    jet: bool | None = None
