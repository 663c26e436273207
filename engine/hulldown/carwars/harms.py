"""What a shell's damage does to one target: a bare face of armour, or a whole vehicle."""

from typing import NamedTuple

from hulldown.carwars import effects, paths
from hulldown.carwars.areas import Reach
from hulldown.carwars.effects import Armour, Blow
from hulldown.carwars.guns import Gun
from hulldown.carwars.modifiers import Spot
from hulldown.carwars.path_pairs import strike_pair
from hulldown.carwars.paths import Hit, Struck
from hulldown.carwars.rolls import ShotRoll
from hulldown.carwars.shells import Payload, Shell
from hulldown.carwars.targeting import Shot
from hulldown.carwars.vehicles import Car, Corner, Side
from hulldown.changes import Change, Worn
from hulldown.dice import Call, Dice, Rolled


class Target(NamedTuple):
    """A vehicle's sheet if there is a `car`, and otherwise one face of `armour`.

    `side` is the car's face toward the gun, or toward the blast for a bystander. A shot may be
    aimed at a `spot`, and `tire` says which. `reach` says how much of it is in a shell's area, if
    the table knows. `spall` is what the referee gives HESH. `burst_wear` is how many of its burst
    dice wear metal. A bystander may be `joined` to the target, as its sidecar, cab or carrier.
    """

    id: str = "target"
    name: str = ""
    armour: Armour = Armour(0, 0)
    car: Car | None = None
    side: Side = Side.FRONT
    spot: Spot = Spot.NONE
    tire: Corner | None = None
    reach: Reach | None = None
    spall: int = 0
    burst_wear: int | None = None
    joined: bool = False

    @property
    def facing(self) -> Armour:
        """What is left of the armour on that side."""
        return self.car.armour_left(self.car.faces(self.side)[0]) if self.car else self.armour


class Damage(NamedTuple):
    """`points` is None while the roll is owed."""

    blow: Blow
    roll: Rolled
    points: int | None


class Impact(NamedTuple):
    """What some points of damage do to a face of armour.

    `wear` is how many dice wore the metal. A total alone may allow several counts, which are the
    `possible_wear`; then `wear` is None until one is given, and `after` has the metal unworn.
    """

    points: int
    before: Armour
    after: Armour
    inside: int
    wear: int | None
    possible_wear: list[int]

    def changes(self, who: str) -> list[Change]:
        if self.wear is None or self.after == self.before:
            return []
        metal = self.before.metal - self.after.metal
        return [Worn(who, metal=metal, plastic=self.before.plastic - self.after.plastic)]


class Harm(NamedTuple):
    """Once its `damage` is rolled, bare armour has an `impact` and a vehicle is `struck`.

    `possible_wear` is the counts of wearing dice that the roll allows, if any metal is met.
    """

    target: Target
    damage: Damage
    impact: Impact | None = None
    struck: Struck | None = None
    possible_wear: tuple[int, ...] = ()
    wear_owed: bool = False
    sidecar_roll: Rolled | None = None

    @property
    def is_burst(self) -> bool:
        return self.damage.roll.call.purpose is ShotRoll.BURST

    @property
    def sidecar_takes_it(self) -> bool:
        """Whether a hit on this cycle struck its sidecar instead. The burst may still reach it."""
        is_rolled = self.sidecar_roll is not None and not self.sidecar_roll.owed
        return is_rolled and (self.struck is None or self.is_burst)

    @property
    def owed(self) -> bool:
        """Whether any roll for it is still to be made."""
        if self.damage.points is None or (self.sidecar_roll and self.sidecar_roll.owed):
            return True
        return self.struck is not None and self.struck.owed

    @property
    def changes(self) -> list[Change]:
        if self.owed or self.wear_owed:
            return []
        if self.struck:
            return self.struck.changes
        return self.impact.changes(self.target.id) if self.impact else []


def roll_damage(blow: Blow, dice: Dice, *, who: str = "", needed: bool = True) -> Damage:
    roll = dice.roll(Call(ShotRoll.DAMAGE, blow.dice, who=who, needed=needed))
    return Damage(blow, roll, None if roll.total is None else blow.damage(roll.total))


def _possible_wear(damage: Damage) -> list[int]:
    if damage.roll.faces:
        return [damage.blow.wear(damage.roll.faces)]
    return effects.possible_wear(damage.blow, damage.roll.total or 0)


def _settled(possible: list[int], told: int | None) -> int | None:
    if len(possible) == 1:
        return possible[0]
    return told if told in possible else None


def strike(armour: Armour, damage: Damage, points: int, wear: int | None = None) -> Impact:
    """`points` is as much of the damage as reaches this target."""
    possible = _possible_wear(damage) if armour.metal else [0]
    wear = _settled(possible, wear)
    return Impact(
        points=points,
        before=armour,
        after=armour.after(damage.blow, points, wear or 0),
        inside=armour.inside(damage.blow, points),
        wear=wear,
        possible_wear=possible,
    )


def hit_directly(
    target: Target, shot: Shot, damage: Damage, dice: Dice, *, wear: int | None = None
) -> Harm:
    """`wear` is how many damage dice wear metal, if only their total is known."""
    car = target.car
    if car is None or damage.points is None:
        return _on_bare_armour(target, damage, damage.points, wear)
    hit = _direct_hit(target, shot, damage, wear)
    if target.spot is Spot.NONE:
        struck = paths.strike(car, target.side, hit, dice)
    elif target.spot is Spot.TIRE:
        corner = target.tire or paths.nearest_corner(car, target.side)
        struck = paths.strike_tire(car, corner, hit, dice)
    elif target.spot is Spot.TURRET:
        struck = paths.strike_turret(car, hit, dice, top=target.side)
    else:
        struck = paths.strike_exposed(car, target.side, target.spot, hit, dice)
    return _on_a_car(target, damage, struck, wear)


def hit_a_pair(
    target: Target, joined: Target, shot: Shot, damage: Damage, dice: Dice, *, wear: int | None
) -> list[Harm]:
    """A direct hit on a vehicle that has another joined to it."""
    aimed_at_a_spot = target.spot is not Spot.NONE
    if target.car is None or joined.car is None or damage.points is None or aimed_at_a_spot:
        return [hit_directly(target, shot, damage, dice, wear=wear)]
    hit = _direct_hit(target, shot, damage, wear)
    pair = strike_pair(target.car, joined.car, target.side, hit, dice)
    own = _on_a_car(target, damage, pair.target, wear) if pair.target else Harm(target, damage)
    harms = [own._replace(sidecar_roll=pair.sidecar_roll)]
    if pair.joined and pair.target:  # What has passed through the first wears no metal.
        harms.append(Harm(joined, damage, struck=pair.joined))
    elif pair.joined:
        harms.append(_on_a_car(joined, damage, pair.joined, wear))
    return harms


def catch_in_area(
    target: Target, shell: Shell, damage: Damage, dice: Dice, *, wear: int | None = None
) -> Harm:
    """FAE, ICM, WP or a burst, on a target that is at least partly in the area."""
    car, points = target.car, damage.points
    if points is not None and shell.payload is Payload.ICM and target.reach is Reach.PARTLY:
        points = effects.partly_inside(points)
    if car is None or points is None:
        return _on_bare_armour(target, damage, points, wear)
    worn = _settled(_possible_wear(damage), wear) or 0
    hit = paths.hit_of(shell, damage.blow, points, direct=False, wear=worn)
    struck = paths.strike_all(car, paths.faces_struck(car, shell, target.side), hit, dice)
    return _on_a_car(target, damage, struck, wear)


def catch_in_burst(target: Target, gun: Gun, shell: Shell, dice: Dice) -> Harm:
    """Each target has its own roll of the gun's burst dice."""
    blow = effects.burst_of(gun)
    roll = dice.roll(Call(ShotRoll.BURST, blow.dice, who=target.id))
    damage = Damage(blow, roll, roll.total)
    return catch_in_area(target, shell, damage, dice, wear=target.burst_wear)


def _direct_hit(target: Target, shot: Shot, damage: Damage, wear: int | None) -> Hit:
    return paths.hit_of(
        shot.round.shell,
        damage.blow,
        damage.points or 0,
        direct=not shot.indirect,
        wear=_settled(_possible_wear(damage), wear) or 0,
        spall=target.spall,
    )


def _on_bare_armour(target: Target, damage: Damage, points: int | None, wear: int | None) -> Harm:
    if points is None:
        return Harm(target, damage)
    impact = strike(target.armour, damage, points, wear)
    possible = tuple(impact.possible_wear) if target.armour.metal else ()
    return Harm(target, damage, impact, possible_wear=possible, wear_owed=impact.wear is None)


def _on_a_car(target: Target, damage: Damage, struck: Struck, wear: int | None) -> Harm:
    if not any(stop.key == path.side.metal_key for path in struck.paths for stop in path.stops):
        return Harm(target, damage, struck=struck)
    possible = _possible_wear(damage)
    owed = _settled(possible, wear) is None
    return Harm(target, damage, struck=struck, possible_wear=tuple(possible), wear_owed=owed)
