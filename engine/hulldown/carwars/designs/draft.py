"""What a design's clauses have said so far, before the body type settles what it comes to."""

from enum import Enum, auto
from typing import NamedTuple

from hulldown.carwars.designs.vocabulary import BodyType, Material, Suit
from hulldown.carwars.designs.words import Cursor
from hulldown.carwars.effects import Armour
from hulldown.carwars.vehicles import Extinguisher, Item, Room, Side

MOST_PARTS = 200


class Place(NamedTuple):
    side: Side
    turret: bool = False


class Trait(Enum):
    """What a word says of a plant or a wheel. ALL_ROUND is for one that was given no count."""

    PLAIN = auto()
    CYCLE = auto()
    TRIKE = auto()
    TRUCK = auto()
    GAS = auto()
    STEELBELTED = auto()
    RADIAL = auto()
    FIREPROOF = auto()
    ALL_ROUND = auto()


class Entry:
    """One component. Those with the same `pool` share their component armour.

    `dp` is None where it depends on the body, as a plant's and a tire's do, and `traits` are
    what else it will then depend on.
    """

    def __init__(self, kind: Item, name: str, dp: int | None, place: Place | None = None) -> None:
        self.kind, self.name, self.dp, self.place = kind, name, dp, place
        self.traits: frozenset[Trait] = frozenset()
        self.magazines = 0
        self.ca = 0
        self.pool = 0
        self.suit: Suit | None = None
        self.fireproof = False


class Draft:
    """One sheet in the making. `latest` is what the last clause added."""

    def __init__(self) -> None:
        self.body: BodyType | None = None
        self.entries: list[Entry] = []
        self.latest: list[Entry] = []
        self.armour: dict[Side, Armour] = {}
        self.materials: set[Material] = set()
        self.in_armour = False
        self.points_first = False
        self.fireproof = False
        self.sloped = False
        self.component_armour: list[tuple[int, Cursor]] = []
        self.ramplate = False
        self.extinguishers: set[Extinguisher] = set()
        self.cargo = False
        self.order: list[Room] = []
        self.hc: int | None = None
        self.weight: int | None = None
        self.cost: int | None = None
        self.linked_to: list[tuple[str, str]] = []
        self.not_understood: list[str] = []
        self.warnings: list[str] = []
        self._pools = 0

    def with_armour(self, armour: dict[Side, Armour]) -> "Draft":
        """A copy to assemble, with some faces replaced. Its warnings are its own."""
        other = Draft()
        vars(other).update(vars(self), armour=self.armour | armour, warnings=list(self.warnings))
        return other

    def add(self, entries: list[Entry]) -> None:
        room = MOST_PARTS - len(self.entries)
        if len(entries) > room:
            self.warnings.append(f"A sheet holds {MOST_PARTS} parts, so the rest are left out.")
        self.latest = entries[:room]
        self.entries += self.latest

    def all_of(self, kind: Item) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind is kind]

    def protect(self, entries: list[Entry], points: int, *, shared: bool) -> None:
        """Puts component armour on each of some entries, or one lot around them all."""
        self._pools += 1
        for entry in entries:
            entry.ca = points
            entry.pool = self._pools if shared and len(entries) > 1 else 0
