"""Scenes: who is in a fight, on which side, and which turn it is. One scene is in play."""

from collections.abc import Iterable
from typing import NamedTuple

from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.records import Kind
from hulldown_calculators.storage import roster, settings
from hulldown_calculators.storage.journal import Edit, edit_to
from hulldown_calculators.storage.roster import Record
from hulldown_calculators.storage.store import Document, Stamp, Store, under

FOLDER = "scene/"
FIRST = f"{FOLDER}first"
"""The scene that a game begins with. It need not be stored until something is in it."""

OWN_CLOCK = {"own": 1}
"""In a draft's `edited`, a clock that came with a link or an old game, and is not the scene's."""


class Scene(NamedTuple):
    """`sides` has each member's id, and `opening` the condition in which each came in."""

    id: str
    about: Document
    sides: dict[str, str]
    opening: dict[str, dict[str, int]]

    @property
    def name(self) -> str:
        name: str = self.about.get("name", "")
        return name

    @property
    def title(self) -> str:
        return self.name or "Scene"

    @property
    def turn(self) -> int:
        turn: int = self.about.get("turn", 1)
        return turn

    def changing(self, **about: object) -> Edit:
        return edit_to(self.id, "about", self.about, self.about | about)

    def joining(
        self, arrivals: Iterable[tuple[Record, str]], crews: Iterable[Record] = ()
    ) -> list[Edit]:
        """Adds records, each on a side. One that is here already changes only from no side."""
        sides, opening = dict(self.sides), dict(self.opening)
        for record, side in arrivals:
            sides[record.id] = sides.get(record.id) or side
            opening.setdefault(record.id, record.condition)
        for record in crews:
            opening.setdefault(record.id, record.condition)
        return [
            edit_to(self.id, "sides", self.sides, sides),
            edit_to(self.id, "opening", self.opening, opening),
        ]

    def placing(self, id: str, side: str | None) -> Edit:
        """Moves a member to another side or, with None, out of the scene."""
        return Edit(self.id, "sides", {id: self.sides.get(id)}, {id: side})

    def forgetting(self, record: Record) -> Edit:
        """For one who leaves: if they come back, Reset goes by the condition that they come in."""
        gone = {record.id, *record.crew}
        kept = {id: condition for id, condition in self.opening.items() if id not in gone}
        return edit_to(self.id, "opening", self.opening, kept)


def as_scene(id: str, document: Document) -> Scene:
    return Scene(
        id, document.get("about", {}), document.get("sides", {}), document.get("opening", {})
    )


def _in_play(store: Store) -> Document:
    section: Document = (store.get(settings.ID) or {}).get("scene", {})
    return section


def current(store: Store) -> Scene:
    return find(store, _in_play(store).get("id", FIRST))


def find(store: Store, id: str) -> Scene:
    return as_scene(id, store.get(id) or {})


def new_id(stamp: Stamp) -> str:
    return FOLDER + stamp.token()


def put_away(store: Store) -> list[Scene]:
    in_play = current(store).id
    found = [as_scene(id, document) for id, document in store.within(under(FOLDER)).items()]
    return [
        each
        for each in found
        if each.id != in_play and each.sides and not each.about.get("deleted")
    ]


def switching(store: Store, id: str) -> Edit:
    return edit_to(settings.ID, "scene", _in_play(store), {"id": id})


def bringing(store: Store, kind: Kind, record: Record, side: str) -> tuple[str, list[Edit]]:
    """The edits that list a record and put it in the scene, and the name that it then has."""
    crew = roster.crew_of(store, record)
    name, edits = roster.naming(store, kind, record)
    return name, [*edits, *current(store).joining([(record, side)], crew)]


def set_turn(store: Store, turn: int) -> None:
    scene = current(store)
    if turn != scene.turn:
        store.put(scene.id, scene.changing(turn=turn).made_to(store.get(scene.id) or {}))


def own_clocks(calculator: Calculator) -> dict[str, dict[str, int]]:
    return {name: OWN_CLOCK for name, field in calculator.fields.items() if field.clock}
