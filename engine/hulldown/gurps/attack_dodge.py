"""The target's Dodge: one roll against the whole attack (B374-377)."""

from enum import Enum
from typing import NamedTuple

from hulldown.gurps.attack_shot import Defence, Posture, Target, is_stunned
from hulldown.gurps.conditions import Affliction, Counter
from hulldown.gurps.injury import condition
from hulldown.gurps.records import Person, Vehicle
from hulldown.gurps.success import success_roll

_CANNOT_MOVE = {Affliction.DESTROYED, Affliction.STOPPED, Affliction.IMMOBILE}


class NoDefence(Enum):
    """Why there is no roll."""

    CRITICAL = "a critical hit cannot be dodged"
    GROUND = "a spot of ground does not dodge"
    UNAWARE = "they are unaware of the attack"
    HELPLESS = "they cannot move"
    FORGONE = "they have no defence this turn"
    NOT_GIVEN = "no Dodge is given"


class DodgeFactor(Enum):
    REELING = "reeling"
    DROPPING = "dropping"
    LOW = "kneeling or sitting"
    LYING = "lying down"
    STUNNED = "stunned"
    UNSEEN = "attacker unseen"
    AMBUSHING = "the ambush's bonus"
    AMBUSHED = "the ambush's penalty"


class Dodge(NamedTuple):
    """`modifiers` has those that are not 0."""

    base: int
    modifiers: dict[DodgeFactor, int]

    @property
    def level(self) -> int:
        return self.base + sum(self.modifiers.values())

    @property
    def drops(self) -> bool:
        return DodgeFactor.DROPPING in self.modifiers


def dodge_of(target: Target) -> Dodge | NoDefence:
    victim = target.victim
    if victim is None or target.ground:
        return NoDefence.GROUND
    if target.defence is Defence.NONE:
        return NoDefence.FORGONE
    if isinstance(victim, Vehicle):
        if not _CANNOT_MOVE.isdisjoint(victim.afflictions):
            return NoDefence.HELPLESS
        return NoDefence.NOT_GIVEN if target.dodge is None else Dodge(target.dodge, {})
    if victim.helpless:
        return NoDefence.HELPLESS
    if Affliction.UNAWARE in victim.afflictions:
        return NoDefence.UNAWARE
    if victim.dodge is None:
        return NoDefence.NOT_GIVEN
    modifiers = _modifiers(victim, victim.dodge, target)
    return Dodge(victim.dodge, {factor: each for factor, each in modifiers.items() if each})


def _modifiers(person: Person, dodge: int, target: Target) -> dict[DodgeFactor, int]:
    modifiers = {}
    if person.hp and condition(person.hp, person.hp - person.wounds, []).reeling:
        modifiers[DodgeFactor.REELING] = -(dodge // 2)  # Half of it, rounded up, is left.
    if target.stance is Posture.LYING:
        modifiers[DodgeFactor.LYING] = -3
    elif target.defence is Defence.DROP:
        modifiers[DodgeFactor.DROPPING] = +3
    if target.stance is Posture.LOW:
        modifiers[DodgeFactor.LOW] = -2
    if is_stunned(person):
        modifiers[DodgeFactor.STUNNED] = -4
    if target.unseen:
        modifiers[DodgeFactor.UNSEEN] = -4
    modifiers[DodgeFactor.AMBUSHING] = person.counted(Counter.DEFENCE_BONUS)
    modifiers[DodgeFactor.AMBUSHED] = -person.counted(Counter.DEFENCE_PENALTY)
    return modifiers


def hits_dodged(hits: int, level: int, total: int) -> int:
    result = success_roll(level, total, defence=True)
    if not result.success:
        return 0
    return hits if result.critical else min(hits, 1 + result.margin)
