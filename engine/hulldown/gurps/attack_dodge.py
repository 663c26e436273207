"""The target's Dodge: one roll against the whole attack (B374-377)."""

from hulldown.gurps.attack_shot import Defence, Target
from hulldown.gurps.conditions import Affliction
from hulldown.gurps.defence import Dodge, NoDefence, dodge_now, no_defence
from hulldown.gurps.records import Vehicle
from hulldown.gurps.spots import is_creature
from hulldown.gurps.success import success_roll


def dodge_of(target: Target) -> Dodge | NoDefence:
    victim = target.victim
    if victim is None or target.ground:
        return NoDefence.GROUND
    if reason := no_defence(victim, target.situation):
        return reason
    if Affliction.IMMOBILE in victim.afflictions:
        return NoDefence.HELPLESS
    base = target.dodge if isinstance(victim, Vehicle) else victim.dodge
    if base is None:
        return NoDefence.NOT_GIVEN
    if isinstance(victim, Vehicle) and not is_creature(victim):
        return Dodge(base, {})
    return dodge_now(victim, base, target.situation, drops=target.defence is Defence.DROP)


def hits_dodged(hits: int, level: int, total: int) -> int:
    result = success_roll(level, total, even_below_3=True)
    if not result.success:
        return 0
    return hits if result.critical else min(hits, 1 + result.margin)
