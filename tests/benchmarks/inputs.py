"""A usual and a large input for each calculator, with a field to edit.

A case is named after its calculator, with any variant after a comma.
"""

from typing import NamedTuple

from hulldown_calculators import roll_the_rest
from hulldown_calculators.carwars.records import CARS
from tests.support.samples import APC, FULL_HIT, LEADER, MORTAR, SNIPER, TROOPER, rows

PRICES = {f"{shell}-{figure}": "2" for shell in ("fae", "icm", "wp") for figure in ("cps", "wps")}
CROWD = rows("people", [{"name": f"Trooper {n}", "yards": n % 6, **TROOPER} for n in range(100)])
VEHICLE = {key: text for key, text in APC.items() if "." not in key}
KILL_BOX = LEADER | {"site-roll": "13", "setup-roll": "7", "step": "victims", "surprise": "partial"}
NEST = SNIPER | {"site-roll": "18", "setup-roll": "11", "step": "search"}
SHELLS = ("he", "fae", "icm", "wp", "smoke")


def targets(count):
    return rows(
        "targets",
        [
            {"range": n + 1, "offset": n % 3, "size": "pedestrian", "plastic": 3}
            for n in range(count)
        ],
    )


def shots(count):
    fired = rows("shots", [{"turn": n + 1, "shell": SHELLS[n % 5]} for n in range(count)])
    return {"gun": "mortar-105", "flight": "4", "turn": str(count)} | fired


def searchers(count):
    return rows("searchers", [{"vision": 13, "yards": 10 + 7 * n} for n in range(count)])


def casualties(count):
    hurt = {"hp": 11, "hp-now": -2, "ht": 11, "stunned": "yes", "burning": "yes"}
    return rows("people", [hurt] * count)


def load(count):
    return rows("shells", [{"shell": SHELLS[n % 5], "own-cps": 500 + n} for n in range(count)])


def cars(name, count, situation):
    """Rows of the starter kit's vehicles. `situation` gives each one's other fields."""
    return rows(name, [{"design": DESIGNS[n % 6]} | situation(n) for n in range(count)])


def on_fire(count):
    return cars("cars", count, lambda n: {"flamethrower": "yes", "ignite-roll": 2})


def in_the_cloud(count):
    return FAE | cars("others", count - 1, lambda n: {"under": "inside"})


def in_the_way(count):
    return {"gun": "tank-105"} | cars("cars", count, lambda n: {"range": n + 3, "offset": n % 3})


def under_fire(count):
    return cars("cars", count, lambda n: {"right": n % 3, "beyond": n % 2})


DESIGNS = [starter.fields["design"] for starter in CARS.starters]
DUELLIST, AFV, COACH = ({"design": DESIGNS[n]} for n in (1, 4, 5))
FAE = DUELLIST | {"gun": "artillery-200", "shell": "fae", "fire": "indirect", "hit-roll": "12"}
BURST = {"skill": "14", "acc": "5", "aim": "1", "yards": "20", "damage": "7d pi", "rcl": "2"}
BURST |= {"location": "random", "attack-roll": "7", "dr": "6", "hp": "60", "ht": "11"}
ROCKET = {"at": "vehicle", "face": "side", "skill": "14", "yards": "20", "attack-roll": "7"}

_CASES = {
    "attack": ("dr", BURST | {"shots": "30"}, BURST | {"shots": "300", "skill": "30"}),
    "attack, a crew": (
        "dr-side",
        ROCKET | APC | rows("bystanders", [TROOPER | {"yards": 2 + n} for n in range(4)]),
        ROCKET | VEHICLE | CROWD,
    ),
    "damage": ("at-least", {"damage": "6dx3(10) cr ex, 7dx2 cr ex"}, {"damage": "200d+7x3, 2000d"}),
    "injury": (
        "dr",
        {"damage": "9d cr ex", "yards": "2", "hp": "12"},
        {"damage": "2000d cut ex", "yards": "2", "flexible": "yes"},
    ),
    "heat": ("dr-side", FULL_HIT, VEHICLE | CROWD | {"face": "side"}),
    "heat-odds": (
        "dr",
        {"damage": "6dx3(10) cr ex, 7dx2 cr ex", "hp": "176", "hits": "4"},
        {"damage": "6dx11(10) cr ex, 14dx2 cr ex", "hp": "4000", "hits": "16"},
    ),
    "gun": (
        "max-spaces",
        MORTAR | PRICES,
        {"gun": "mortar-50", "budget": "900000"} | PRICES | load(80),
    ),
    "shell": (
        "own-cps",
        {"gun": "artillery-120", "shell": "icm"},
        {"gun": "artillery-200", "shell": "icm", "guidance": "seeker"},
    ),
    "shot": (
        "range",
        {"gun": "tank-105", "metal": "20", "hit-roll": "12"},
        {"gun": "artillery-200", "fire": "indirect", "metal": "99", "hit-roll": "12"},
    ),
    "shot, a sheet": (
        "range",
        DUELLIST | {"gun": "tank-105", "hit-roll": "12"},
        COACH | {"gun": "tank-140", "shell": "apfsds", "hit-roll": "12"},
    ),
    "shot, FAE on sheets": ("range", in_the_cloud(4), in_the_cloud(40)),
    "beehive": ("range", {"gun": "tank-105"} | targets(4), {"gun": "tank-105"} | targets(40)),
    "beehive, sheets": ("range", in_the_way(3), in_the_way(30)),
    "breach": (
        "needs",
        {"gun": "tank-105", "metal": "55", "shots": "3"},
        {"gun": "artillery-200", "metal": "290", "shots": "10"},
    ),
    "breach, new armour": (
        "metal",
        {"gun": "tank-105", "metal": "55", "shots": "3"},
        {"gun": "tank-105", "metal": "40", "plastic": "100", "shots": "10"},
    ),
    "breach, a sheet": (
        "needs",
        DUELLIST | {"gun": "tank-105", "shots": "3"},
        AFV | {"gun": "artillery-200", "shots": "10"},
    ),
    "fire-mission": ("flight", shots(6), shots(60)),
    "fire-mission, sheets": ("flight", shots(6) | under_fire(3), shots(60) | under_fire(30)),
    "fire": (
        "cars.1.armour-front",
        on_fire(3) | {"cars.1.armour-front": "30"},
        on_fire(30) | {"cars.1.armour-front": "30"},
    ),
    "vehicle": ("armour-front", DUELLIST, COACH | MORTAR | load(80)),
    "ambush": (
        "victims.1.per",
        KILL_BOX | rows("victims", [{"per": 9}] * 4),
        KILL_BOX | rows("victims", [{"per": 9}] * 40),
    ),
    "sniper": ("shadows", NEST | searchers(3), NEST | searchers(30)),
    "turn": ("people.1.ht", casualties(13), casualties(100)),
}


class Case(NamedTuple):
    """`sizes` has the usual and the large input with every roll made, and `unrolled` without."""

    calculator: str
    edited: str
    sizes: list[dict[str, str]]
    unrolled: list[dict[str, str]]


def _case(name, edited, *unrolled):
    calculator = name.partition(",")[0]
    sizes = [roll_the_rest(calculator, fields, 1) for fields in unrolled]
    return Case(calculator, edited, sizes, list(unrolled))


CASES = {name: _case(name, *case) for name, case in _CASES.items()}
INPUTS = {name: case.sizes for name, case in CASES.items() if name == case.calculator}
"""One usual and one large input for each calculator."""
