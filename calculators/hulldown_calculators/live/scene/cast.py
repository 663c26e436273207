"""Who is in the scene in play, and how each of them stands."""

from collections.abc import Sequence
from typing import NamedTuple

from hulldown_calculators.carwars import scene as carwars
from hulldown_calculators.carwars.records import BUILDS
from hulldown_calculators.framework.layout import ENEMY, PARTY
from hulldown_calculators.framework.parts import Coming, ScenePart, SceneStanding
from hulldown_calculators.gurps import scene as gurps
from hulldown_calculators.live.mounted import silenced
from hulldown_calculators.live.visit import Visit
from hulldown_calculators.storage import roster, scenes
from hulldown_calculators.storage.roster import Record
from hulldown_calculators.storage.scenes import Scene

PARTS = {part.kind.name: part for part in [*carwars.PARTS, *gurps.PARTS]}
READY_MADE = {each.name: each for each in [gurps.CONVOY, carwars.DUEL]}
NO_SIDE = "No side"
_MOST_AHEAD = 3


class Member(NamedTuple):
    """`aboard` is the vehicle that carries them, whose side is theirs."""

    record: Record
    part: ScenePart
    side: str
    fields: dict[str, str]
    standing: SceneStanding
    aboard: Record | None
    agenda: Sequence[Coming]

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def name(self) -> str:
        return self.record.name or "Unnamed"

    @property
    def key(self) -> str:
        """The id, as it can stand in the name of a control."""
        return self.id.replace("/", "-")


def _member(record: Record, side: str, turn: int, aboard: Record | None = None) -> Member:
    part = PARTS[record.id.partition("/")[0]]
    fields = record.fields(part.kind)
    standing = part.standing(fields)
    agenda = [each for each in part.agenda(fields) if each.turn >= turn or each.deed]
    ahead = [f"{each.what} on turn {each.turn}" for each in agenda if each.turn > turn]
    standing = standing._replace(words=[*standing.words, *ahead[:_MOST_AHEAD]])
    return Member(record, part, side or NO_SIDE, fields, standing, aboard, agenda)


def _silent(gun: Member, why: str) -> Member:
    """It is down, and is offered no target."""
    standing = gun.standing._replace(words=[why, *gun.standing.words], down=True)
    deeds = [deed for deed in gun.part.deeds if not deed.targets]
    return gun._replace(standing=standing, part=gun.part._replace(deeds=deeds))


class Cast:
    """`members` has each vehicle's crew straight after it. What has been deleted is left out."""

    def __init__(self, visit: Visit) -> None:
        store = visit.store
        self.scene = scenes.current(store) if visit.has_game else Scene(scenes.FIRST, {}, {}, {})
        store.need_ids(self.scene.sides)
        found = [roster.find(store, id) for id in self.scene.sides if id.split("/")[0] in PARTS]
        records = [record for record in found if record and record.listed]
        records.sort(key=lambda record: record.name.casefold())
        crews = [id for record in records for id in record.crew]
        store.need_ids(crews)
        self.ids = [self.scene.id, *self.scene.sides, *crews]
        members: dict[str, Member] = {}
        for record in records:
            side = self.scene.sides[record.id]
            if record.id not in crews:
                members[record.id] = _member(record, side, self.scene.turn)
            for id in record.crew:
                if one := roster.find(store, id):
                    members.setdefault(id, _member(one, side, self.scene.turn, record))
        guns = [member for member in members.values() if member.part.kind is BUILDS]
        reasons = silenced(store, [gun.name for gun in guns]) if guns else {}
        members |= {gun.id: _silent(gun, reasons[gun.name]) for gun in guns if gun.name in reasons}
        self.members = list(members.values())

    def find(self, id: str) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys([PARTY, ENEMY, *sorted({each.side for each in self.members})]))

    def on(self, side: str) -> list[Member]:
        return [member for member in self.members if member.side == side]
