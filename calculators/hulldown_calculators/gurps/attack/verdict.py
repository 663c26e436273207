"""An attack's outcome in one line, and at a glance."""

from hulldown.gurps.attack import AttackOutcome
from hulldown.gurps.attack_skill import Fired, ShotResult, ToHit
from hulldown.gurps.fates import Fate
from hulldown.gurps.hit import HitOutcome
from hulldown.gurps.records import Person, Vehicle
from hulldown_calculators.framework.blocks import Tone
from hulldown_calculators.framework.numbers import percent, plural, pretty
from hulldown_calculators.framework.text import capitalised, joined
from hulldown_calculators.gurps import victims
from hulldown_calculators.gurps.attack.aiming import scatter_words
from hulldown_calculators.gurps.attack.reading import Attack
from hulldown_calculators.gurps.attack.wounds import is_direct
from hulldown_calculators.gurps.heat import verdict as heat_verdict


def lacks(attack: Attack, outcome: AttackOutcome) -> str:
    if not outcome.able:
        attacker = attack.shot.attacker
        return f"{attacker.name} cannot attack: {victims.untouched(attacker).state}"
    return heat_verdict.lacks(outcome.wounds) if outcome.wounds else ""


def tone(outcome: AttackOutcome, owed: int) -> Tone:
    if outcome.wounds and (outcome.wounds.fates or owed):
        return heat_verdict.tone(outcome.wounds, owed)
    if owed or not outcome.able:
        return Tone.OWED
    return Tone.HIT if outcome.landed else Tone.SAFE


def headline(attack: Attack, outcome: AttackOutcome, owed: int) -> str:
    if not outcome.able:
        return lacks(attack, outcome)
    if outcome.fired is None or (outcome.rolled and outcome.rolled.total is None):
        return _needed(outcome.to_hit)
    effect = _effect(attack, outcome, outcome.wounds, owed) if outcome.wounds else ""
    return joined(_the_shot(attack, outcome, outcome.fired), capitalised(effect), between=". ")


def _needed(needed: ToHit) -> str:
    if not needed.chance:
        return f"no chance to hit at skill {pretty(needed.skill)}"
    if needed.skill > needed.highest:
        return f"skill {needed.skill}: {percent(needed.chance)} to hit, on {needed.highest} or less"
    return f"roll {needed.highest} or less: {percent(needed.chance)} to hit"


def _the_shot(attack: Attack, outcome: AttackOutcome, fired: Fired) -> str:
    landing = f"lands {scatter_words(outcome.scatter)}" if outcome.scatter else ""
    if fired.result is ShotResult.CRITICAL_MISS:
        return joined("critical miss", landing)
    if not fired.hits:
        return f"misses and {landing}" if landing else f"misses by {fired.margin}"
    hits = "hits" if attack.shot.shots == 1 else plural(fired.hits, "hit")
    if fired.result is ShotResult.CRITICAL_HIT:
        hits = "critical hit" if fired.hits == 1 else f"critical: {hits}"
    elif fired.result is ShotResult.NEAR_MISS:
        hits = "misses by 1 and hits the torso"
    elif attack.target.at_ground:
        hits = "on the spot" if fired.hits == 1 else f"{fired.hits} on the spot"
    if outcome.landed is None and outcome.dodge_roll:
        return f"{hits}, unless they dodge at {pretty(outcome.dodge_roll.call.against or 0)}"
    if not outcome.landed:
        return joined("dodged" if fired.hits == 1 else f"{fired.hits} hits, all dodged", landing)
    dodged = fired.hits - outcome.landed
    return f"{hits}, {dodged} dodged" if dodged else hits


def _effect(attack: Attack, outcome: AttackOutcome, wounds: HitOutcome, owed: int) -> str:
    victim = attack.target.victim
    if isinstance(victim, Vehicle) and is_direct(attack, outcome):
        return heat_verdict.headline(wounds, owed)
    own = next((fate for fate in wounds.fates if fate.victim is victim), None)
    others = heat_verdict.casualties([fate for fate in wounds.people if fate is not own])
    waiting = heat_verdict.lacks(wounds) or (f"{plural(owed, 'roll')} owed" if owed else "")
    if own and others and isinstance(victim, Person):
        return joined(heat_verdict.casualties(wounds.fates), waiting, between="; ")
    words = joined(others, _on_the_target(own) if own else "", waiting, between="; ")
    if words or not wounds.fates:
        return words
    return "no injury" if is_direct(attack, outcome) else "nobody hurt"


def _on_the_target(fate: Fate) -> str:
    if not fate.injury:
        return ""
    state = victims.state_words(fate) if fate.after else ""
    return joined(
        f"{fate.victim.name or 'target'} takes {pretty(fate.injury)}", state, between=": "
    )


def verdict(attack: Attack, outcome: AttackOutcome, owed: int) -> str:
    """The headline, with the roll that decided it."""
    words, rolled = capitalised(headline(attack, outcome, owed)), outcome.rolled
    if rolled is None or rolled.total is None:
        return words
    return f"{rolled.total} against {pretty(outcome.to_hit.skill)}. {words}"
