"""What is declared before an attack is rolled: who shoots what, how, and at whom."""

from enum import Enum
from typing import NamedTuple

from hulldown.gurps.attack_cover import Shelter, cover_against
from hulldown.gurps.defence import is_stunned, posture_of
from hulldown.gurps.heat import Impact
from hulldown.gurps.locations import AnyLocation, Cover, Hit, Location, VehicleLocation, can_aim_at
from hulldown.gurps.records import Handling, Person, Round, Vehicle
from hulldown.gurps.situations import Dive, Posture, Situation
from hulldown.gurps.spots import is_creature, location_on, middle_of


class Manoeuvre(Enum):
    ATTACK = "attack"
    DETERMINED = "determined"
    MOVE_AND_ATTACK = "move"


class Defence(Enum):
    DODGE = "dodge"
    DROP = "drop"
    NONE = "none"


class Shot(NamedTuple):
    """The attacker's side. A `location` of None is random, and a `skill` replaces their own.

    `aim` is in seconds, and `darkness` the size of the penalty for it and for smoke. `stability`
    is the SR of a moving vehicle that they shoot from.
    """

    attacker: Person
    weapon: Handling = Handling()
    skill: int | None = None
    yards: int = 0
    aim: int = 0
    braced: bool = False
    shots: int = 1
    location: AnyLocation | None = Location.TORSO
    manoeuvre: Manoeuvre = Manoeuvre.ATTACK
    stability: int | None = None
    darkness: int = 0
    blind: bool = False
    in_the_way: int = 0
    modifier: int = 0
    weapon_name: str = ""

    @property
    def aimed_at(self) -> AnyLocation | None:
        return None if self.blind else self.location

    @property
    def past_half_range(self) -> bool:
        return self.weapon.half_range is not None and self.yards >= self.weapon.half_range

    def arriving(self, impact: Impact) -> Impact:
        """The round as it is at this range."""
        return impact._replace(past_half_damage=self.past_half_range)


class Target(NamedTuple):
    """The other side. The aim may be the `ground` at their feet, or with no `victim` any spot.

    `speed` is in yards a second, and `unseen` means that they know of the attacker but cannot see
    him. `dodge` is a vehicle's. A miss scatters `wide` against a flier, underwater or fired blind.
    `dive`, `cover_near` and `dies` are a person's, as in a `Situation`.
    """

    victim: Person | Vehicle | None
    ground: bool = False
    speed: int = 0
    posture: Posture = Posture.STANDING
    shelter: Shelter = Shelter.NONE
    cover_dr: int | None = None
    from_behind: bool = False
    defence: Defence = Defence.DODGE
    unseen: bool = False
    dodge: int | None = None
    wide: bool = False
    dive: Dive = Dive.NO
    cover_near: bool = False
    dies: bool = False

    @property
    def at_ground(self) -> bool:
        return self.ground or self.victim is None

    @property
    def stance(self) -> Posture:
        """The posture, once their condition is taken into account."""
        victim = self.victim
        if isinstance(victim, Person):
            return posture_of(victim, self.posture)
        if victim and is_creature(victim):
            return posture_of(victim, Posture.STANDING)
        return Posture.STANDING

    @property
    def situation(self) -> Situation:
        return Situation(
            dive=self.dive,
            cover=self.cover_near,
            posture=self.stance,
            dies=self.dies,
            defends=self.defence is not Defence.NONE,
            unseen=self.unseen,
        )

    def cover(self, aimed_at: AnyLocation | None) -> Cover | None:
        return cover_against(self.shelter, self.cover_dr, aimed_at)

    @property
    def cover_against_a_blast(self) -> Cover | None:
        """A blast gets round it to any part of a person that shows, but strikes a hull's middle."""
        if isinstance(self.victim, Vehicle):
            cover = self.cover(middle_of(self.victim))
            return cover if cover and cover.through else None
        return self.cover(None)

    def hit(self, location: AnyLocation | None) -> Hit:
        """One round that lands. A near miss can find a hidden `location`, and so the cover."""
        return Hit(location, self.cover(location), self.from_behind)


def can_attack(person: Person) -> bool:
    return not person.helpless and not is_stunned(person)


def max_range(shot: Shot) -> int | None:
    """A grenade with no Max of its own goes 3½ × the thrower's ST."""
    weapon, st = shot.weapon, shot.attacker.st
    if weapon.max_range is None and weapon.thrown and st is not None:
        return 7 * st // 2
    return weapon.max_range


class Fault(Enum):
    """What is wrong with an attack."""

    RANGE = "the range"
    SHOTS = "the number of shots"
    LOCATION = "the location"


class Forbidden(ValueError):
    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


def has_location(victim: Person | Vehicle, location: AnyLocation) -> bool:
    """The torso stands for the middle of anything."""
    return location is Location.TORSO or location_on(victim, location) is location


def check_shot(shot: Shot, target: Target, fired: Round | None) -> None:
    """Raises Forbidden if the rules allow no such attack."""
    weapon, furthest, location = shot.weapon, max_range(shot), shot.aimed_at
    if furthest is not None and shot.yards > furthest:
        raise Forbidden(Fault.RANGE, f"This weapon reaches only {furthest:,} yards.")
    if weapon.min_range is not None and shot.yards < weapon.min_range:
        raise Forbidden(Fault.RANGE, f"This weapon needs at least {weapon.min_range:,} yards.")
    if weapon.rof is not None and shot.shots > weapon.rof:
        raise Forbidden(Fault.SHOTS, f"This weapon's rate of fire is {weapon.rof:,}.")
    if target.ground and isinstance(target.victim, Vehicle) and shot.shots > 1:
        raise Forbidden(Fault.SHOTS, "Take shots at the ground under a vehicle one at a time.")
    if location is None or target.victim is None or target.ground:
        return
    if location is not VehicleLocation.BODY and not has_location(target.victim, location):
        part = location.value.replace("-", " ")
        raise Forbidden(Fault.LOCATION, f"This target has no {part}.")
    if location is Location.EYE and target.from_behind:
        raise Forbidden(Fault.LOCATION, "An eye cannot be hit from behind.")
    if fired and not can_aim_at(location, fired.line.main):
        message = "Only piercing, impaling and tight-beam attacks can aim at an eye or the vitals."
        raise Forbidden(Fault.LOCATION, message)
