"""A whole attack: the roll to hit, the Dodge, and then the hits or the scatter."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from hulldown.changes import Afflicted, Change
from hulldown.dice import Call, Dice, Rolled
from hulldown.gurps.attack_blast import Burst, Nearby, explodes, resolve_beside, within_reach
from hulldown.gurps.attack_dodge import dodge_of, hits_dodged
from hulldown.gurps.attack_rules import AimCap
from hulldown.gurps.attack_scatter import Bearing, Scatter, scatter_yards
from hulldown.gurps.attack_shot import Shot, Target, can_attack, check_shot
from hulldown.gurps.attack_skill import LEAST_SKILL, Fired, ShotResult, ToHit, fire, to_hit
from hulldown.gurps.conditions import Affliction
from hulldown.gurps.defence import Dodge, NoDefence
from hulldown.gurps.heat import HitRulings, Impact
from hulldown.gurps.hit import ROLLS_IN_A_HIT, USUAL_RULINGS, HitOutcome, resolve_hits
from hulldown.gurps.records import Person, Vehicle
from hulldown.gurps.situations import Posture, Present

MOST_HITS = ROLLS_IN_A_HIT - 1


class AttackRoll(Enum):
    TO_HIT = "to hit"
    DODGE = "dodge"
    DIRECTION = "which way a miss goes"


class TooManyHits(ValueError):
    def __init__(self, hits: int) -> None:
        super().__init__(f"{hits:,} hits land, and damage is worked out for at most {MOST_HITS}.")


class AttackOutcome(NamedTuple):
    """None is not known yet, or does not apply. An attacker who is not `able` rolls nothing.

    `landed` is the hits that are left after the Dodge, and `wounds` what they or a stray round do.
    """

    to_hit: ToHit
    dodge: Dodge | NoDefence
    able: bool = True
    rolled: Rolled | None = None
    fired: Fired | None = None
    dodge_roll: Rolled | None = None
    landed: int | None = None
    scatter: Scatter | None = None
    wounds: HitOutcome | None = None

    @property
    def dropped(self) -> bool:
        """Whether the target threw themselves down as they dodged."""
        return isinstance(self.dodge, Dodge) and self.dodge.drops and self.dodge_roll is not None

    @property
    def changes(self) -> list[Change]:
        changes = self.wounds.changes if self.wounds else []
        if self.dropped and self.dodge_roll:
            prone = Afflicted(self.dodge_roll.call.who, Affliction.PRONE)
            return changes if prone in changes else [*changes, prone]
        return changes


def resolve_attack(
    shot: Shot,
    target: Target,
    impact: Impact | None = None,
    *,
    crew: Sequence[Present] = (),
    bystanders: Sequence[Nearby] = (),
    aim_cap: AimCap = AimCap.SCOPE,
    rulings: HitRulings = USUAL_RULINGS,
    dice: Dice,
) -> AttackOutcome:
    """`impact` is the round and the face that it meets. Without it, the attack ends at the hits.

    Raises NoSkill, Forbidden or TooManyHits, and whatever `resolve_hits` does.
    """
    check_shot(shot, target, impact.round if impact else None)
    outcome = AttackOutcome(to_hit(shot, target, aim_cap), dodge_of(target))
    if not can_attack(shot.attacker):
        return outcome._replace(able=False)
    explosive = impact is not None and explodes(impact, rulings)
    outcome = _defend(_shoot(outcome, shot, target, explosive, dice), target, dice)
    if impact is None or outcome.fired is None or outcome.landed is None:
        return outcome
    if outcome.landed > MOST_HITS:
        raise TooManyHits(outcome.landed)

    impact, struck = shot.arriving(impact), _struck(target, outcome)
    if outcome.landed and not target.at_ground:
        hits = [target.hit(outcome.fired.location)] * outcome.landed
        around = within_reach(impact, rulings, bystanders) if explosive else []
        wounds = resolve_hits(
            impact, struck, hits, crew=crew, bystanders=around, rulings=rulings, dice=dice
        )
        return outcome._replace(wounds=wounds)
    if not explosive:
        return outcome
    if outcome.landed:
        around = within_reach(impact, rulings, bystanders)
        burst = Burst(yards=0, rounds=outcome.landed)
        return outcome._replace(
            wounds=resolve_beside(impact, struck, burst, crew, around, rulings, dice)
        )
    scatter = _scatter(outcome, outcome.fired, shot, target, dice)
    outcome = outcome._replace(scatter=scatter)
    if scatter.way is None:
        return outcome
    around = within_reach(impact, rulings, bystanders, scatter)
    cover = target.cover_against_a_blast if scatter.falls_short else None
    burst = Burst(scatter.yards, cover=cover)
    wounds = resolve_beside(impact, struck, burst, crew, around, rulings, dice)
    return outcome._replace(wounds=wounds)


def _shoot(
    outcome: AttackOutcome, shot: Shot, target: Target, explosive: bool, dice: Dice
) -> AttackOutcome:
    """An explosive that cannot hit is still rolled for, to see how far off it lands."""
    skill = outcome.to_hit.skill
    needed = skill >= LEAST_SKILL or explosive
    rolled = dice.roll(Call(AttackRoll.TO_HIT, 3, needed=needed, against=skill))
    if rolled.total is not None:
        return outcome._replace(rolled=rolled, fired=fire(shot, target, skill, rolled.total))
    return outcome._replace(
        rolled=rolled, fired=None if needed else Fired(ShotResult.MISS, margin=1)
    )


def _defend(outcome: AttackOutcome, target: Target, dice: Dice) -> AttackOutcome:
    fired, dodge = outcome.fired, outcome.dodge
    if fired is None:
        return outcome
    if fired.result is ShotResult.CRITICAL_HIT:
        return outcome._replace(dodge=NoDefence.CRITICAL, landed=fired.hits)
    if not fired.hits or isinstance(dodge, NoDefence) or target.victim is None:
        return outcome._replace(landed=fired.hits)
    rolled = dice.roll(Call(AttackRoll.DODGE, 3, who=target.victim.id, against=dodge.level))
    if rolled.total is None:
        return outcome._replace(dodge_roll=rolled)
    landed = fired.hits - hits_dodged(fired.hits, dodge.level, rolled.total)
    return outcome._replace(dodge_roll=rolled, landed=landed)


def _struck(target: Target, outcome: AttackOutcome) -> Present | Vehicle | None:
    if not isinstance(target.victim, Person):
        return target.victim
    if outcome.dropped:
        return Present(target.victim, target.situation._replace(posture=Posture.LYING))
    return Present(target.victim, target.situation)


def _scatter(
    outcome: AttackOutcome, fired: Fired, shot: Shot, target: Target, dice: Dice
) -> Scatter:
    margin, wide, dodged = fired.margin, target.wide, outcome.dodge_roll
    if dodged and dodged.total is not None and isinstance(outcome.dodge, Dodge):
        margin, wide = max(0, outcome.dodge.level - dodged.total), False
    rolled = dice.roll(Call(AttackRoll.DIRECTION, 1))
    return Scatter(
        margin=margin,
        wide=wide,
        yards=scatter_yards(margin, shot.yards, squared=wide),
        rolled=rolled,
        way=None if rolled.total is None else Bearing(rolled.total),
    )
