"""What a shell does where it lands: its damage, its area, and the armour that meets it."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil
from typing import NamedTuple, NoReturn

from hulldown.carwars.guns import Amount, Family, Gun
from hulldown.carwars.rulings import BeehiveMetal, Burst, Rulings, Thirds
from hulldown.carwars.shells import Payload, Shell

FAE_FUSE = 2
"""Turns from the burst to the explosion."""
BURST_WEARS = 5
"""A burst weapon's die wears metal on this or more, and any other only on a 6."""


class Blow(NamedTuple):
    """Damage is (the dice + `adds`) ÷ `divisor`, rounded `up` or down.

    Each die that shows `wears` or more takes a point off metal. `darts` are stopped by any metal.
    """

    dice: int
    adds: int = 0
    divisor: int = 1
    up: bool = False
    wears: int | None = None
    darts: bool = False

    def damage(self, roll: int) -> int:
        if self.up:
            return -(-(roll + self.adds) // self.divisor)
        return (roll + self.adds) // self.divisor

    def wear(self, faces: Iterable[int]) -> int:
        return sum(face >= self.wears for face in faces) if self.wears else 0

    @property
    def wearing_faces(self) -> int:
        """How many of a die's six faces wear metal."""
        return len(range(self.wears, 7)) if self.wears else 0

    @property
    def mean_wear(self) -> Fraction:
        return Fraction(self.dice * self.wearing_faces, 6)

    @property
    def most(self) -> int:
        return self.damage(6 * self.dice)

    def __str__(self) -> str:
        if not self.dice:
            return str(self.adds)
        text = f"{self.dice}d+{self.adds}" if self.adds else f"{self.dice}d"
        return f"{text} ÷ {self.divisor}" if self.divisor > 1 else text


def blow_of(gun: Gun, shell: Shell, rulings: Rulings) -> Blow | None:
    """None if the shell does no damage, or its damage is not given."""
    per_die = rulings.prices.figures(shell).per_die
    if per_die is None or not shell.harms:
        return None
    wears = BURST_WEARS if shell.radius or shell.payload is Payload.FAE else 6
    match shell.payload:
        case Payload.FLAT:
            return Blow(0, adds=gun.dice * per_die)
        case Payload.DARTS:
            dice = -(-gun.dice // 2)
            stopped = rulings.beehive_metal is BeehiveMetal.STOPS
            return Blow(dice, adds=dice * per_die, darts=stopped)
        case Payload.WP:
            return Blow(gun.burst_dice, wears=wears)
        case Payload.FAE | Payload.ICM:
            third = Blow(gun.dice, divisor=3, up=shell.payload is Payload.FAE, wears=wears)
            if rulings.thirds is Thirds.DICE:
                return Blow(third.damage(gun.dice), wears=wears)
            return third
    return Blow(gun.dice, adds=gun.dice * per_die, wears=wears)


def burst_harms(gun: Gun, rulings: Rulings) -> Burst:
    return Burst.PEDESTRIANS if gun.family is Family.TANK else rulings.burst


def burst_of(gun: Gun) -> Blow:
    return Blow(gun.burst_dice, wears=BURST_WEARS)


def partly_inside(icm_damage: int) -> int:
    return icm_damage // 2


def radius(gun: Gun, shell: Shell) -> Amount | None:
    return shell.radius and gun.radius * shell.radius


def square_side(gun: Gun, shell: Shell) -> Amount | None:
    return shell.square_side and gun.radius * shell.square_side


def cone_length(gun: Gun) -> int:
    return 200 if gun.family is not Family.TANK and gun.calibre >= 150 else 100


def cone_width(gun: Gun, inches: Amount) -> int | None:
    """An inch for each 10" of range or part of it; None past the cone's end."""
    return ceil(Fraction(inches) / 10) if inches <= cone_length(gun) else None


def in_cone(gun: Gun, inches: Amount, off_centre: Amount) -> bool:
    width = cone_width(gun, inches)
    return width is not None and -width <= 2 * off_centre <= width


class Armour(NamedTuple):
    """Metal lies over plastic."""

    metal: int = 0
    plastic: int = 0

    def __add__(self, other: object) -> NoReturn:
        raise TypeError("Armour does not add up.")

    @property
    def total(self) -> int:
        return self.metal + self.plastic

    def past_metal(self, blow: Blow, damage: int) -> int:
        return 0 if blow.darts and self.metal else max(0, damage - self.metal)

    def inside(self, blow: Blow, damage: int) -> int:
        return max(0, self.past_metal(blow, damage) - self.plastic)

    def worn(self, wear: int) -> int:
        return self.metal - wear if wear < self.metal else 0

    def after(self, blow: Blow, damage: int, wear: int) -> "Armour":
        """Metal wears after it has absorbed the hit; plastic loses a point for a point."""
        return Armour(self.worn(wear), max(0, self.plastic - self.past_metal(blow, damage)))


def possible_wear(blow: Blow, roll: int) -> list[int]:
    """How many of the dice could be showing a face that wears metal, given their total."""
    high, dice = blow.wears, blow.dice
    if high is None:
        return [0]
    return [
        n for n in range(dice + 1) if n * high + dice - n <= roll <= 6 * n + (dice - n) * (high - 1)
    ]
