"""The scene's one clock: the rolls that end a turn, and what each turn brings."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from hulldown_calculators.catalogue import load
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.text import isolated, joined
from hulldown_calculators.links.writing import picking_query
from hulldown_calculators.live.scene.cast import PARTS, Cast, Member
from hulldown_calculators.live.visit import Visit
from hulldown_calculators.storage import roster, scenes

_ENDERS = list(dict.fromkeys(part.ends_turn_in for part in PARTS.values() if part.at_turn_end))
"""The calculators that end a turn, in the order that a scene of several games goes through them."""


class Ending(NamedTuple):
    """A calculator that ends a turn, and those who have something due in it."""

    calculator: str
    members: list[Member]

    @property
    def words(self) -> str:
        known = [each.part.rolls(each.fields) for each in self.members if each.part.rolls]
        if len(known) == len(self.members):
            counts = Counter(roll for rolls in known for roll in rolls)
            listed = joined(*[f"{count} for {roll}" for roll, count in counts.items()])
            return f"rolls: {listed}" if listed else "nothing to roll"
        names = [isolated(member.name) for member in self.members]
        more = f"{len(names) - 2} more" if len(names) > 2 else ""
        return f"rolls for {joined(*names[:2], more)}"

    def link(self, visit: Visit) -> str:
        """A list that is named with nobody in it is emptied."""
        parts = [part for part in PARTS.values() if part.ends_turn_in == self.calculator]
        picks = [(part.at_turn_end, "") for part in parts if part.at_turn_end]
        picks += [(member.part.at_turn_end, member.id) for member in self.members]
        return f"{visit.view.root}calculators/{self.calculator}/{picking_query(picks)}"


def endings(cast: Cast) -> list[Ending]:
    due = [
        member
        for member in cast.members
        if member.part.at_turn_end and member.record.condition
        if member.part.recurs(member.fields)
    ]
    found = [
        Ending(name, [member for member in due if member.part.ends_turn_in == name])
        for name in _ENDERS
    ]
    return [ending for ending in found if ending.members]


def in_the_way(visit: Visit, calculator: Calculator) -> Ending | None:
    """What must still be rolled before this calculator may move the clock on."""
    found = endings(Cast(visit))
    if calculator.name in _ENDERS:
        later = _ENDERS[_ENDERS.index(calculator.name) + 1 :]
        return next((each for each in found if each.calculator in later), None)
    return next((each for each in found if load(each.calculator).game == calculator.game), None)


def left_out(visit: Visit, calculator: Calculator, listed: Collection[str]) -> list[Member]:
    """Those who have something due in this calculator, and whose ids are not `listed`."""
    found = [each for each in endings(Cast(visit)) if each.calculator == calculator.name]
    return [member for each in found for member in each.members if member.id not in listed]


def names_elsewhere(visit: Visit, calculator: Calculator, listed: Collection[str]) -> list[str]:
    """The names of those `listed` at a turn's end who stand only in scenes that are not in play."""
    if calculator.name not in _ENDERS:
        return []
    absent = set(listed) - {member.id for member in Cast(visit).members}
    elsewhere = {id for scene in scenes.put_away(visit.store) for id in scene.opening}
    records = [roster.find(visit.store, id) for id in sorted(absent & elsewhere)]
    return [record.name for record in records if record]


def news(cast: Cast, turn: int) -> str:
    """What a turn brings: "Mortar: HE lands; Howitzer: loaded"."""
    return "; ".join(
        f"{isolated(member.name)}: {joined(*brought)}"
        for member in cast.members
        if (brought := [each.what for each in member.agenda if each.turn == turn])
    )
