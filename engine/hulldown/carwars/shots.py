"""A whole shot: the number needed, the roll, the scatter, the damage and whoever it reaches."""

from collections.abc import Sequence
from typing import NamedTuple

from hulldown.carwars import effects, harms
from hulldown.carwars.areas import Footprint, Reach
from hulldown.carwars.harms import Damage, Harm, Impact, Target, roll_damage
from hulldown.carwars.modifiers import Size
from hulldown.carwars.rolls import ShotRoll
from hulldown.carwars.rulings import Burst, Rulings
from hulldown.carwars.scatter import Scatter, roll_scatter
from hulldown.carwars.targeting import Shot, ToHit, hits, to_hit
from hulldown.changes import Change
from hulldown.dice import Call, Dice, Rolled

_ON_FOOT = (Size.PEDESTRIAN, Size.PRONE, Size.HEAD)


class Attack(NamedTuple):
    """The roll to hit. `hit` is None while it is owed."""

    to_hit: ToHit
    roll: Rolled
    hit: bool | None
    scatter: Scatter | None = None

    @property
    def landed(self) -> bool:
        """Whether it has come down somewhere that is known."""
        return bool(self.hit or (self.scatter and self.scatter.place))


class ShotOutcome(NamedTuple):
    """There is no `attack` on a target past the end of a Beehive's cone.

    `harms` has everyone whom the shell reaches, the target first. `reach` is how much of the target
    is in the area of a shell that has not struck it. `next_streak` is the turn of sustained fire
    that another shot at this target would be.
    """

    shot: Shot
    target: Target
    attack: Attack | None
    damage: Damage | None = None
    harms: Sequence[Harm] = ()
    reach: Reach | None = None
    damage_not_given: bool = False
    next_streak: int = 1

    @property
    def has_target(self) -> bool:
        """Whether the shot is at someone or something that a near miss could catch."""
        target = self.target
        is_described = bool(target.car or target.armour.total or target.name or target.reach)
        return is_described or self.shot.situation.size in _ON_FOOT

    @property
    def harm(self) -> Harm | None:
        """The target's own."""
        return next((each for each in self.harms if each.target.id == self.target.id), None)

    @property
    def impact(self) -> Impact | None:
        return self.harm.impact if self.harm else None

    @property
    def changes(self) -> list[Change]:
        return [change for harm in self.harms for change in harm.changes]


def resolve_shot(
    shot: Shot,
    target: Target,
    rulings: Rulings,
    dice: Dice,
    *,
    wear: int | None = None,
    others: Sequence[Target] = (),
) -> ShotOutcome:
    """`wear` is how many damage dice wear metal, if only their total is known.

    The `others` are wholly under the shell where it lands, unless their `reach` says otherwise.
    Raises Illegal.
    """
    shot.check()
    gun, shell, situation = shot.weapon.gun, shot.round.shell, shot.situation
    if shot.darts and (situation.inches or 0) > effects.cone_length(gun):
        return ShotOutcome(shot, target, attack=None)
    attack = roll_attack(shot, rulings, dice)
    next_streak = situation.streak + 1 if shot.sustains else 1
    outcome = ShotOutcome(shot, target, attack, next_streak=next_streak)
    if does_damage(shot, attack):
        blow = effects.blow_of(gun, shell, rulings)
        if blow is None:
            return outcome._replace(damage_not_given=True)
        outcome = outcome._replace(damage=roll_damage(blow, dice, who=shot.id))
    if not (attack.landed and shell.harms):
        return outcome
    if attack.hit and shell.strikes and outcome.damage:
        found = _strike(shot, target, others, outcome.damage, rulings, dice, wear)
        under = _not_struck(others, found)
    else:
        placed = _placed(shot, attack, target)
        outcome, found = outcome._replace(reach=placed.reach), []
        under = [each._replace(reach=placed.reach) if each.joined else each for each in others]
        if attack.hit or outcome.has_target:
            under.insert(0, placed)
    for each in under:
        if harm := catch(shot, each, outcome.damage, rulings, dice, wear=wear):
            found.append(harm)
    return outcome._replace(harms=found)


def catch(
    shot: Shot,
    target: Target,
    damage: Damage | None,
    rulings: Rulings,
    dice: Dice,
    *,
    wear: int | None,
) -> Harm | None:
    """What a shell's area or its burst does to a target that it has not struck, if anything."""
    shell = shot.round.shell
    if target.reach is Reach.CLEAR:
        return None
    if damage and not shell.strikes:
        return harms.catch_in_area(target, shell, damage, dice, wear=wear)
    if shell.bursts and _burst_harms(shot, rulings, target):
        return harms.catch_in_burst(target, shot.weapon.gun, shell, dice)
    return None


def _strike(
    shot: Shot,
    target: Target,
    others: Sequence[Target],
    damage: Damage,
    rulings: Rulings,
    dice: Dice,
    wear: int | None,
) -> list[Harm]:
    """The target's harm, and then that of a vehicle joined to it, if the hit reaches that."""
    joined = next((each for each in others if each.joined), None)
    if joined is None:
        return [harms.hit_directly(target, shot, damage, dice, wear=wear)]
    own, *rest = harms.hit_a_pair(target, joined, shot, damage, dice, wear=wear)
    if own.sidecar_takes_it and (burst := catch(shot, target, damage, rulings, dice, wear=wear)):
        own = burst._replace(sidecar_roll=own.sidecar_roll)
    return [own, *rest]


def _not_struck(others: Sequence[Target], found: list[Harm]) -> list[Target]:
    """A sidecar is left out until it is known whether the shell strikes it."""
    struck, roll = {harm.target.id for harm in found}, found[0].sidecar_roll
    if roll and roll.owed:
        struck |= {each.id for each in others if each.joined}
    return [each for each in others if each.id not in struck]


def _placed(shot: Shot, attack: Attack, target: Target) -> Target:
    """The target with its `reach`, and with the `side` that is toward where the shell lands."""
    reach, side = Reach.INSIDE, target.side
    if attack.scatter:
        counter = Footprint.of(target.car, side)
        reach = counter.reach(shot.weapon.gun, shot.round.shell, *attack.scatter.offset)
        toward = counter.face_toward(*attack.scatter.offset)
        if toward is not side.whole:
            side = toward
    return target._replace(reach=target.reach or reach, side=side)


def _burst_harms(shot: Shot, rulings: Rulings, target: Target) -> bool:
    if target.car is None and shot.situation.size in _ON_FOOT:
        return True
    return effects.burst_harms(shot.weapon.gun, rulings) is Burst.EVERYTHING


def roll_attack(shot: Shot, rulings: Rulings, dice: Dice, *, needed: bool = True) -> Attack:
    number = to_hit(shot, rulings)
    matters = needed and (shot.scatters or hits(number.needs, 12))
    roll = dice.roll(Call(ShotRoll.HIT, 2, who=shot.id, needed=matters))
    if roll.total is None:
        return Attack(number, roll, hit=None)
    hit = hits(number.needs, roll.total)
    if hit or not shot.scatters:
        return Attack(number, roll, hit)
    scatter = roll_scatter(number.needs - roll.total, dice, who=shot.id, needed=needed)
    return Attack(number, roll, hit, scatter)


def does_damage(shot: Shot, attack: Attack) -> bool:
    """An area shell harms whatever is under it, even when it misses."""
    shell = shot.round.shell
    if attack.hit is None or not shell.harms:
        return False
    return attack.hit or not shell.strikes
