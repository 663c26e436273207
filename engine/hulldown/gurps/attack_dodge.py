"""The target's Dodge: one roll against the whole attack (B374-377)."""

from hulldown.gurps.attack_shot import Defence, Target
from hulldown.gurps.conditions import Affliction
from hulldown.gurps.defence import Dodge, NoDefence, dodge_now, no_defence
from hulldown.gurps.records import Vehicle
from hulldown.gurps.success import success_roll

_CANNOT_MOVE = {Affliction.DESTROYED, Affliction.STOPPED, Affliction.IMMOBILE}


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
    if reason := no_defence(victim, target.situation):
        return reason
    if victim.dodge is None:
        return NoDefence.NOT_GIVEN
    return dodge_now(victim, victim.dodge, target.situation, drops=target.defence is Defence.DROP)


def hits_dodged(hits: int, level: int, total: int) -> int:
    result = success_roll(level, total, defence=True)
    if not result.success:
        return 0
    return hits if result.critical else min(hits, 1 + result.margin)
