"""A lobbed shell comes down among vehicles: whom it strikes, and who is in its area."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from hulldown.carwars import harms
from hulldown.carwars.areas import Footprint
from hulldown.carwars.harms import Damage, Harm, Target
from hulldown.carwars.rulings import Rulings
from hulldown.carwars.shots import Attack, catch
from hulldown.carwars.targeting import Shot
from hulldown.changes import Change
from hulldown.dice import Call, Dice, Rolled


class UnderFire(NamedTuple):
    """A vehicle, with its middle so many inches `right` of the point aimed at and `beyond` it.

    Its target's `side` is the face toward the gun.
    """

    target: Target
    right: Fraction = Fraction(0)
    beyond: Fraction = Fraction(0)

    @property
    def footprint(self) -> Footprint:
        return Footprint.of(self.target.car, self.target.side)

    @property
    def covers_the_aim(self) -> bool:
        across, along = self.footprint.half_sizes
        return abs(self.right) <= across and abs(self.beyond) <= along

    def after(self, landing: "Landing") -> "UnderFire":
        """As the next shell finds it."""
        target = self.target._replace(burst_wear=None)
        for harm in landing.harms:
            if harm.struck and harm.target.id == target.id:
                target = target._replace(car=harm.struck.after)
        return self._replace(target=target)


class Landing(NamedTuple):
    """What the shell `id` did. It is `waiting` until its place and its damage are rolled."""

    id: str
    harms: list[Harm]
    waiting: bool = False

    @property
    def complete(self) -> bool:
        return not self.waiting and not any(each.owed or each.wear_owed for each in self.harms)

    @property
    def changes(self) -> list[Change]:
        return [change for each in self.harms for change in each.changes] if self.complete else []


class RunningDice:
    """Gives each later shell rolls of its own, by numbering a vehicle's on from its last."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._highest: dict[str, int] = {}
        self._renumbered: dict[Call, Call] | None = None

    def next_shell(self) -> None:
        self._renumbered = {}

    def roll(self, call: Call) -> Rolled:
        highest = self._highest.get(call.who, 0)
        if self._renumbered is not None:
            call = self._renumbered.setdefault(call, call._replace(number=highest + 1))
        self._highest[call.who] = max(highest, call.number)
        return self._dice.roll(call)


def aimed_at(placed: Sequence[UnderFire]) -> UnderFire | None:
    """The first vehicle whose counter covers the point that is aimed at."""
    return next((each for each in placed if each.covers_the_aim), None)


def resolve_landing(
    shot: Shot,
    attack: Attack,
    damage: Damage | None,
    placed: Sequence[UnderFire],
    rulings: Rulings,
    dice: Dice,
    *,
    wear: int | None = None,
) -> Landing:
    """`damage` is the shell's own, which one that needs a direct hit lacks if it has missed."""
    gun, shell = shot.weapon.gun, shot.round.shell
    needs_damage = attack.hit or not shell.strikes
    if not attack.landed or (needs_damage and (damage is None or damage.points is None)):
        return Landing(shot.id, [], waiting=True)
    place = attack.scatter.offset if attack.scatter else (0, 0)
    struck = aimed_at(placed) if attack.hit else None
    found = []
    for each in placed:
        right, beyond = place[0] - each.right, place[1] - each.beyond
        reach = each.target.reach or each.footprint.reach(gun, shell, right, beyond)
        side = shot.usual_face if each is struck else each.footprint.face_toward(right, beyond)
        target = each.target._replace(side=side, reach=reach)
        if damage and shell.strikes and each is struck:
            found.append(harms.hit_directly(target, shot, damage, dice, wear=wear))
        elif harm := catch(shot, target, damage, rulings, dice, wear=wear):
            found.append(harm)
    return Landing(shot.id, found)
