"""The rolls that wounds call for, and how they came out."""

from enum import Enum
from typing import NamedTuple

from hulldown.dice import Rolled
from hulldown.enums import KeyEnum
from hulldown.gurps.conditions import Affliction
from hulldown.gurps.damage import Damage
from hulldown.gurps.injury import Condition
from hulldown.gurps.success import Result, success_roll
from hulldown.gurps.traits import Fitness, Traits

FIT_BONUS = {Fitness.USUAL: 0, Fitness.FIT: 1, Fitness.VERY_FIT: 2}


class Resist(KeyEnum):
    """The purpose of a roll of the aftermath."""

    FIRE = "not to catch fire"
    DEATH = "not to die or be destroyed"
    KNOCKDOWN = "not to be knocked down"
    MAJOR_WOUND = "a machine's major wound"
    FALL = "not to fall from knockback"
    CONSCIOUSNESS = "to stay conscious or keep working"


class Reason(Enum):
    """Why a roll is modified."""

    FITNESS = "fitness"
    HARD_TO_KILL = "Hard to Kill"
    HARD_TO_SUBDUE = "Hard to Subdue"
    PAIN = "Pain Threshold"
    LOCATION = "the location"
    HEAT = "a hot wound"
    BELOW_ZERO = "HP below zero"
    YARDS = "the distance"
    BALANCE = "Perfect Balance"
    SHOCK = "shock"


class Effect(Enum):
    """What came of one roll."""

    PASSED = "made"
    COLLAPSED = "collapses, seemingly dead"
    MORTAL = "mortally wounded"
    DEAD = "dead"
    DESTROYED = "destroyed"
    BLOWN_UP = "blows up"
    ALIGHT = "catches fire"
    STUNNED = "falls stunned"
    OUT = "unconscious"
    FELL = "falls"
    STOPPED = "stops"
    HALF_MOVE = "Move halved"
    MAIN_GUN_OUT = "main gun out"
    EQUIPMENT_OUT = "equipment out"


Modifiers = tuple[tuple[Reason, int], ...]


class Trial(NamedTuple):
    """With no `level`, the HT or DX is not given: the roll is named, and is not called for.

    `effect` is None until it is rolled.
    """

    purpose: Resist
    level: int | None
    modifiers: Modifiers = ()
    rolled: Rolled | None = None
    effect: Effect | None = None

    @property
    def modifier(self) -> int:
        return sum(points for _, points in self.modifiers)

    @property
    def target(self) -> int | None:
        return None if self.level is None else self.level + self.modifier

    def result(self, without: int = 0) -> Result | None:
        """It is rolled even below 3, and a failure's margin is at least 1."""
        if self.target is None or self.rolled is None or self.rolled.total is None:
            return None
        result = success_roll(self.target - without, self.rolled.total, even_below_3=True)
        return result if result.success else result._replace(margin=min(-1, result.margin))


class Aftermath(NamedTuple):
    """`afflictions` are the new ones, and `shock` is for all of this turn's wounds so far.

    `left` is where it all leaves them, if their HP are given.
    """

    trials: tuple[Trial, ...] = ()
    afflictions: frozenset[Affliction] = frozenset()
    dead: bool = False
    explosion: Damage | None = None
    shock: int = 0
    left: Condition | None = None

    def unrolled(self, purpose: Resist) -> int:
        return len([each for each in self.trials if each.purpose is purpose and not each.effect])


def consciousness_modifiers(traits: Traits, full_hp: int, hp: int) -> Modifiers:
    """For someone at `hp` of 0 or less (B419)."""
    return (
        (Reason.FITNESS, FIT_BONUS[traits.fitness]),
        (Reason.HARD_TO_SUBDUE, traits.hard_to_subdue),
        (Reason.BELOW_ZERO, -(-hp // full_hp)),
    )
