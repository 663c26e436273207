"""A gun in play: the shells that it has left, and the turn on which it is loaded again."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hulldown.carwars.guns import Weapon
from hulldown.carwars.shells import Round
from hulldown.carwars.targeting import Shot
from hulldown.changes import Change, FiredAt, Reloading, Spent


class Due(NamedTuple):
    """Something that a shell will do."""

    turn: int
    what: str

    def __str__(self) -> str:
        return f"{self.what} on turn {self.turn}"


class GunState(NamedTuple):
    """`load` is what it was built with, or None if its shells are not counted.

    `spent` goes by each round's name, as in "HE (laser)". `loaded_on` is 0 until it has fired.
    `awaited` is the landings that are still to be rolled for, and `clouds` when each cloud ends.
    `fired_at` is the name of its target on each of the last few turns.
    """

    id: str
    weapon: Weapon
    load: Mapping[Round, int] | None = None
    spent: Mapping[str, int] = {}
    loaded_on: int = 0
    awaited: Mapping[Due, int] = {}
    clouds: Mapping[Due, int] = {}
    fired_at: Mapping[int, str] = {}

    @property
    def left(self) -> Counter[Round] | None:
        """Every round of the load, in order, even those of which none is left."""
        if self.load is None:
            return None
        return Counter(
            {
                each: max(0, count - self.spent.get(str(each), 0))
                for each, count in self.load.items()
            }
        )

    def holds(self, round: Round) -> bool:
        return self.left is None or self.left[round] > 0

    def is_loaded(self, turn: int) -> bool:
        return turn >= self.loaded_on

    def streak(self, turn: int | None, *, target: str = "", told: int = 1) -> int:
        """Which turn of sustained fire a shot would be.

        The gun keeps its own count against a named `target`. Otherwise the count is as `told`,
        unless the gun is known to have let a turn go by.
        """
        if turn is None:
            return told
        if not target:
            return 1 if 0 < self.loaded_on < turn else told
        streak = 1
        while self.fired_at.get(turn - streak, "").casefold() == target.casefold():
            streak += 1
        return streak

    def sustaining(self, shot: Shot, target: str, turn: int | None) -> list[Change]:
        """What it keeps of a shot, toward sustained fire at a named target."""
        return [FiredAt(self.id, target, turn)] if shot.sustains and target and turn else []

    def firing(self, shots: Sequence[tuple[Round, int | None]]) -> list[Change]:
        """What it takes to fire some rounds, each on a turn. A turn of None keeps no time."""
        changes: list[Change] = []
        if self.load is not None:
            changes += [Spent(self.id, str(round), 1) for round, _ in shots]
        ready = max((turn + self.weapon.turns for _, turn in shots if turn is not None), default=0)
        if ready > self.loaded_on:
            changes.append(Reloading(self.id, ready))
        return changes
