"""Surprise (B393): a victim's Perception roll, what failing it leaves, and their recovery."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from hulldown.changes import Change
from hulldown.dice import Call, Dice, Rolled
from hulldown.gurps.ambush_checks import (
    AmbushRoll,
    Attempt,
    afflict,
    can_succeed,
    check,
    iq_of,
    is_alert,
    per_of,
    recount,
)
from hulldown.gurps.ambush_rules import Surprise
from hulldown.gurps.conditions import Affliction, Counter
from hulldown.gurps.records import Person

MOST_TRIES = 30
"""How many turns of recovery are followed."""

COMBAT_REFLEXES_BONUS = 6
SURPRISE_COUNTERS = (
    Counter.FROZEN,
    Counter.RECOVERY_ATTEMPTS,
    Counter.RECOVERY_MADE,
    Counter.TOTAL_SURPRISE,
)


class Victim(NamedTuple):
    """`modifier` is on this Perception roll. Someone `wary` is never totally surprised."""

    person: Person
    modifier: int = 0
    wary: bool = False


class Readiness(Enum):
    UNKNOWN = "their Perception roll is owed"
    DEAD = "they are dead"
    HELPLESS = "they can notice nothing, and take no part"
    READY = "they noticed in time"
    LOSES_ROUND = "they lose the first round's initiative"
    RECOVERING = "they are stunned, until a roll that is yet to be made"
    RECOVERS = "they are stunned until a known turn"
    STILL_STUNNED = "they are stunned on the last turn that is followed"


class Try(NamedTuple):
    turn: int
    rolled: Rolled


class Reaction(NamedTuple):
    """`turn` is the one on which they recover, or else the last that was followed."""

    victim: Victim
    readiness: Readiness
    perception: Rolled | None = None
    freeze: Rolled | None = None
    tries: tuple[Try, ...] = ()
    turn: int | None = None

    @property
    def surprised(self) -> bool:
        return self.takes_part and self.readiness not in (Readiness.UNKNOWN, Readiness.READY)

    @property
    def takes_part(self) -> bool:
        return self.readiness not in (Readiness.DEAD, Readiness.HELPLESS)

    @property
    def rolls(self) -> list[Rolled]:
        first = [rolled for rolled in (self.perception, self.freeze) if rolled is not None]
        return first + [each.rolled for each in self.tries]

    @property
    def changes(self) -> list[Change]:
        """Turns whose recovery rolls were made ahead pass like frozen ones, with no second roll."""
        person = self.victim.person
        if not self.surprised:
            return []
        if self.readiness is Readiness.LOSES_ROUND:
            return afflict(person, Affliction.UNAWARE)
        seconds = (self.freeze.total or 0) if self.freeze else 0
        made = [each.turn for each in self.tries if each.rolled.total is not None]
        settled = max(made, default=seconds)
        return startle(
            person,
            {
                Counter.TOTAL_SURPRISE: seconds,
                Counter.FROZEN: settled,
                Counter.RECOVERY_ATTEMPTS: settled - seconds,
                Counter.RECOVERY_MADE: 1 if self.readiness is Readiness.RECOVERS else 0,
            },
        )


def startle(person: Person, numbers: Mapping[Counter, int]) -> list[Change]:
    """Unaware of the first volley, and surprised afresh. With no `numbers`, it is partial."""
    return [
        *afflict(person, Affliction.UNAWARE),
        *afflict(person, Affliction.SURPRISED),
        *recount(person, {counter: numbers.get(counter, 0) for counter in SURPRISE_COUNTERS}),
    ]


def recovery_target(person: Person, attempt: int, surprise: Surprise, *, shock: int) -> int:
    """The first `attempt` is 1."""
    target = iq_of(person) - shock
    if person.combat_reflexes:
        target += COMBAT_REFLEXES_BONUS
    if surprise is Surprise.PARTIAL:
        target += attempt - 1
    return target


def try_to_recover(
    person: Person, attempt: int, surprise: Surprise, dice: Dice, *, shock: int, ahead: bool = False
) -> Attempt:
    """A roll that is made `ahead` of its turn is never owed."""
    target = recovery_target(person, attempt, surprise, shock=shock)
    return check(dice, AmbushRoll.RECOVERY, target, who=person.id, number=attempt, optional=ahead)


def react(victim: Victim, surprise: Surprise, dice: Dice, *, ambusher: str) -> Reaction:
    """One die, rolled for the id `ambusher`, sets how long all of that leader's victims freeze."""
    person = victim.person
    if person.dead:
        return Reaction(victim, Readiness.DEAD)
    if not is_alert(person):
        return Reaction(victim, Readiness.HELPLESS)
    noticing = check(dice, AmbushRoll.PERCEPTION, per_of(person) + victim.modifier, who=person.id)
    if noticing.success is None:
        return Reaction(victim, Readiness.UNKNOWN, noticing.rolled)
    if noticing.success:
        return Reaction(victim, Readiness.READY, noticing.rolled)
    if surprise is Surprise.INITIATIVE:
        return Reaction(victim, Readiness.LOSES_ROUND, noticing.rolled)

    stunned = Reaction(victim, Readiness.RECOVERING, noticing.rolled)
    if surprise is Surprise.PARTIAL or person.combat_reflexes or victim.wary:
        return _recover(stunned, Surprise.PARTIAL, dice, frozen=0)
    freeze = dice.roll(Call(AmbushRoll.FREEZE, 1, who=ambusher))
    stunned = stunned._replace(freeze=freeze)
    if freeze.total is None:
        return stunned
    return _recover(stunned, Surprise.TOTAL, dice, frozen=freeze.total)


def _recover(stunned: Reaction, surprise: Surprise, dice: Dice, *, frozen: int) -> Reaction:
    """Turn by turn after the `frozen` seconds, as far as the rolls go."""
    person = stunned.victim.person
    for attempt in range(1, MOST_TRIES + 1):
        turn = frozen + attempt
        shock = person.counted(Counter.SHOCK) if turn == 1 else 0
        if not can_succeed(recovery_target(person, attempt, surprise, shock=shock)):
            continue
        recovery = try_to_recover(person, attempt, surprise, dice, shock=shock, ahead=True)
        stunned = stunned._replace(tries=(*stunned.tries, Try(turn, recovery.rolled)))
        if recovery.success is None:
            return stunned
        if recovery.success:
            return stunned._replace(readiness=Readiness.RECOVERS, turn=turn)
    return stunned._replace(readiness=Readiness.STILL_STUNNED, turn=frozen + MOST_TRIES)
