"""The rolls of an ambush or a nest, the levels they are made against, and the marks they leave."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from hulldown.changes import Afflicted, Change, Counted
from hulldown.dice import Call, Dice, Rolled
from hulldown.gurps.conditions import Affliction, Counter
from hulldown.gurps.records import Person, Role
from hulldown.gurps.success import success_roll

AVERAGE_IQ = 10
EVERY_TOTAL = range(3, 19)


class AmbushRoll(Enum):
    SITE = "site"
    SETUP = "set-up"
    PERCEPTION = "perception"
    FREEZE = "freeze"
    RECOVERY = "recovery"
    SEARCH = "search"
    INITIATIVE = "initiative"


def is_alert(person: Person) -> bool:
    """Whether they can notice or do anything at all."""
    return not (person.helpless or person.role is Role.THING)


def takes_part(person: Person) -> Change:
    """A change of nothing, which still says that they were there."""
    return Counted(person.id, Counter.HIT_BONUS, 0)


def afflict(person: Person, affliction: Affliction) -> list[Change]:
    return [] if affliction in person.afflictions else [Afflicted(person.id, affliction)]


def recount(person: Person, numbers: Mapping[Counter, int]) -> list[Change]:
    """The changes that bring some of their counters to these `numbers`."""
    return [
        Counted(person.id, counter, number - person.counted(counter))
        for counter, number in numbers.items()
        if number != person.counted(counter)
    ]


def first_round(person: Person, bought: Mapping[Counter, int], carried: int) -> list[Change]:
    """An ambusher's bonuses: those `bought`, and the modifier `carried` over from the site."""
    numbers = dict(bought)
    if carried > 0:
        for counter in (Counter.HIT_BONUS, Counter.DEFENCE_BONUS):
            numbers[counter] = numbers.get(counter, 0) + carried
    elif carried < 0:
        for counter in (Counter.HIT_PENALTY, Counter.DEFENCE_PENALTY):
            numbers[counter] = -carried
    return recount(person, numbers) if is_alert(person) else []


def iq_of(person: Person) -> int:
    return AVERAGE_IQ if person.iq is None else person.iq


def per_of(person: Person) -> int:
    return iq_of(person) if person.per is None else person.per


def vision_of(person: Person) -> int:
    return per_of(person) if person.vision is None else person.vision


def can_succeed(target: int) -> bool:
    return success_roll(target, min(EVERY_TOTAL)).success


def possible_totals(rolled: Rolled) -> list[int]:
    return list(EVERY_TOTAL) if rolled.total is None else [rolled.total]


class Attempt(NamedTuple):
    """A success roll. `success` is None until it is made."""

    rolled: Rolled
    success: bool | None


def check(
    dice: Dice, purpose: Enum, target: int, *, who: str, number: int = 0, optional: bool = False
) -> Attempt:
    """A target that cannot be met fails without a roll. An `optional` roll is never owed."""
    possible = can_succeed(target)
    needed = possible and not optional
    rolled = dice.roll(Call(purpose, 3, who=who, number=number, needed=needed, against=target))
    if rolled.total is None:
        return Attempt(rolled, None if possible else False)
    return Attempt(rolled, success_roll(target, rolled.total).success)
