"""What someone's condition and posture do to a Dodge, against a shot or a blast (B374-377)."""

from enum import Enum
from typing import NamedTuple

from hulldown.gurps.conditions import Affliction, Counter
from hulldown.gurps.injury import condition
from hulldown.gurps.records import Person, Vehicle
from hulldown.gurps.situations import Posture, Situation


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


def is_stunned(who: Person | Vehicle) -> bool:
    return Affliction.STUNNED in who.afflictions or Affliction.SURPRISED in who.afflictions


def posture_of(who: Person | Vehicle, said: Posture) -> Posture:
    """Whatever is `said`, the prone and the helpless are lying down."""
    return Posture.LYING if who.helpless or Affliction.PRONE in who.afflictions else said


def no_defence(who: Person | Vehicle, situation: Situation) -> NoDefence | None:
    """Why they can neither dodge nor dive, if they cannot."""
    if not situation.defends:
        return NoDefence.FORGONE
    if who.helpless:
        return NoDefence.HELPLESS
    return NoDefence.UNAWARE if Affliction.UNAWARE in who.afflictions else None


def dodge_now(
    who: Person | Vehicle, base: int, situation: Situation, *, drops: bool = False
) -> Dodge:
    modifiers, posture = {}, posture_of(who, situation.posture)
    if who.hp and condition(who.hp, who.hp - who.wounds, []).reeling:
        modifiers[DodgeFactor.REELING] = -(base // 2)  # Half of it, rounded up, is left.
    if posture is Posture.LYING:
        modifiers[DodgeFactor.LYING] = -3
    elif drops:
        modifiers[DodgeFactor.DROPPING] = +3
    if posture is Posture.LOW:
        modifiers[DodgeFactor.LOW] = -2
    if is_stunned(who):
        modifiers[DodgeFactor.STUNNED] = -4
    if situation.unseen:
        modifiers[DodgeFactor.UNSEEN] = -4
    modifiers[DodgeFactor.AMBUSHING] = who.counted(Counter.DEFENCE_BONUS)
    modifiers[DodgeFactor.AMBUSHED] = -who.counted(Counter.DEFENCE_PENALTY)
    return Dodge(base, {factor: each for factor, each in modifiers.items() if each})
