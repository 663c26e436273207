"""The guns, and what a long barrel and an autoloader do to them."""

from fractions import Fraction
from typing import NamedTuple

from hulldown.carwars.illegal import Fault, Illegal
from hulldown.enums import KeyEnum

HALF = Fraction(1, 2)
Amount = int | Fraction


class Family(KeyEnum):
    TANK = "tank gun"
    ARTILLERY = "artillery"
    MORTAR = "mortar"


class Gun(NamedTuple):
    """`cps`, `wps`, `dice` and `radius` are the HE shell's. It fires once in `turns` turns."""

    family: Family
    calibre: int
    to_hit: int
    cost: int
    weight: int
    spaces: Amount
    dp: int
    dice: int
    cps: int
    wps: Amount
    radius: int
    burst_dice: int = 1
    shots: int = 0
    crew: int = 1
    turns: int = 1
    shell_space: Amount = 0

    @property
    def id(self) -> str:
        return f"{self.family.name.lower()}-{self.calibre}"

    @property
    def per_space(self) -> int:
        """Shells stored in one space. A tank gun keeps its own in magazines."""
        return 1 // self.shell_space if self.shell_space else 0

    def __str__(self) -> str:
        kind = "howitzer" if self.family is Family.ARTILLERY else self.family.value
        return f"{self.calibre}mm {kind}"


# fmt: off
TANK_GUNS = [
    Gun(Family.TANK, mm, 7, cost, lb, spaces, dp, dice, cps, wps, radius, shots=shots)
    for mm,     cost,    lb, spaces, dp, dice, shots,  cps, wps, radius in [
        (75,   10_000,  1200,    10, 10,   10,    10,  100,  20, 2),
        (90,   25_000,  1500,    12, 15,   12,    10,  150,  35, 2),
        (105,  50_000,  2000,    14, 20,   14,     5,  500,  70, 2),
        (120, 150_000,  3000,    16, 30,   16,     1, 1000, 125, 3),
        (140, 200_000,  5000,    20, 50,   20,     1, 1500, 125, 3),
    ]
]
ARTILLERY = [
    Gun(Family.ARTILLERY, mm, 9, cost, lb, spaces, dp, dice, cps, wps, radius, burst,
        crew=crew, turns=turns, shell_space=Fraction(1, stowed))
    for mm,     cost,     lb, spaces, dp, dice, crew, turns,  cps, wps, burst, radius, stowed in [
        (50,    1_000,   400,     3,  5,    3,    2,     1,   40,  10,     1,      1, 10),
        (75,    6_500,   800,    10, 10,   10,    4,     1,  100,  40,     2,      2, 10),
        (105,  35_000,  1500,    14, 20,   14,    8,     1,  250,  70,     3,      2, 5),
        (120, 100_000,  2000,    16, 30,   16,   10,     2,  500, 100,     4,      3, 1),
        (150, 200_000,  3000,    20, 35,   20,   10,     4,  750, 150,     5,      4, 1),
        (175, 500_000,  6000,    30, 40,   30,   15,     6, 1000, 200,     6,      6, 1),
        (200, 750_000, 11000,    50, 50,   50,   20,     8, 2500, 250,     8,     10, 1),
    ]
]
# fmt: on
PRINTED_LOADED_WEIGHT = {"tank-120": 3100}
"""Where the article's loaded weight disagrees with its own WPS."""


def mortar(gun: Gun) -> Gun:
    return gun._replace(
        family=Family.MORTAR,
        cost=gun.cost // 2,
        weight=gun.weight // 2,
        spaces=gun.spaces * HALF,
        wps=gun.wps * HALF,
        shell_space=gun.shell_space * HALF,
    )


MORTARS = [mortar(gun) for gun in ARTILLERY]
GUNS = {gun.id: gun for gun in TANK_GUNS + ARTILLERY + MORTARS}


def as_printed_loaded(gun: Gun) -> Gun:
    """The gun with whichever WPS makes its printed loaded weight right."""
    if gun.id not in PRINTED_LOADED_WEIGHT:
        return gun
    return gun._replace(wps=(PRINTED_LOADED_WEIGHT[gun.id] - gun.weight) // gun.shots)


ACCESSORY_SHARE = HALF
"""Each accessory costs and weighs this much of the bare gun."""


class Weapon(NamedTuple):
    gun: Gun
    long_barrel: bool = False
    autoloader: bool = False

    def check(self) -> None:
        if self.long_barrel and self.gun.family is Family.MORTAR:
            raise Illegal(Fault.LONG_BARREL, "A mortar cannot take a long barrel.")
        if self.autoloader and self.gun.family is Family.TANK:
            raise Illegal(Fault.AUTOLOADER, "The autoloader is for artillery and mortars only.")

    @property
    def name(self) -> str:
        """Artillery is a howitzer or, with a long barrel, a field gun."""
        if self.gun.family is Family.ARTILLERY and self.long_barrel:
            return f"{self.gun.calibre}mm field gun"
        return str(self.gun)

    @property
    def turns(self) -> int:
        """Turns from one shot to the next."""
        return max(1, self.gun.turns // 2) if self.autoloader else self.gun.turns

    @property
    def crew(self) -> int:
        if self.autoloader:
            return 1 if self.gun.calibre <= 105 else 2
        return self.gun.crew

    def range_percent(self, *, rocket: bool = False) -> int:
        """The two bonuses add. A tank gun's long barrel helps its aim, not its reach."""
        percent = 100
        if self.long_barrel and self.gun.family is not Family.TANK:
            percent += 50
        if rocket:
            percent += 50
        return percent
