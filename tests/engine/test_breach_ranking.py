"""The ranking and the odds of a kill, against plain counting."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from hulldown.carwars import breach
from hulldown.carwars.designs import Edits, read_design
from hulldown.carwars.effects import Armour, Blow
from hulldown.carwars.guns import GUNS, Weapon
from hulldown.carwars.kills import Kills
from hulldown.carwars.paths import Hit, faces_struck, strike_all
from hulldown.carwars.ranking import entries_of, rank
from hulldown.carwars.rulings import Rulings
from hulldown.carwars.shells import SHELLS
from hulldown.carwars.targeting import Situation
from hulldown.carwars.vehicles import Body, Side
from hulldown.dice import Rolled
from hulldown.dice.packed import Budget

HITS_IN_36 = {2: 35, 7: 21, 9: 10}


@cache
def throws(dice, wears):
    """Ways by total and by dice that wear metal, one die at a time."""
    if not dice:
        return {(0, 0): 1}
    found = Counter()
    for (total, wear), ways in throws(dice - 1, wears).items():
        for face in range(1, 7):
            found[total + face, wear + (face >= (wears or 7))] += ways
    return found


def counted_placing(entry, armour, turns):
    """Follows every state of the armour, shot by shot, until the odds are even."""
    blow, hit = entry.blow, HITS_IN_36[entry.needs]
    states, out_of = {armour: 1}, 1
    for turn in range(1, turns + 1, entry.weapon.turns):
        following = Counter()
        for now, ways in states.items():
            following[now] += ways * (36 - hit) * 6**blow.dice
            for (total, wear), count in throws(blow.dice, blow.wears).items():
                if not now.inside(blow, blow.damage(total)):
                    following[now.after(blow, blow.damage(total), wear)] += ways * hit * count
        states, out_of = following, out_of * 36 * 6**blow.dice
        if 2 * sum(states.values()) <= out_of:
            return turn, 1 - Fraction(sum(states.values()), out_of)
    return None


@pytest.mark.parametrize("seed", range(4))
def test_every_placing_matches_counting(seed):
    random = Random(seed)
    armour = Armour([0, 3, 7, 12][seed], random.randint(4, 16))
    guns = ["tank-75", "tank-90", "artillery-50", "artillery-75", "mortar-120"]
    weapons = [Weapon(GUNS[id]) for id in guns]
    entries = entries_of(weapons, list(SHELLS.values()), Situation(), Rulings())
    ranking = rank(entries, armour, 7)
    found = {each.entry: (each.turn, each.chance) for each in ranking.placed}
    assert ranking.turns == 7
    assert set(found) | set(ranking.slower) == set(entries)
    for entry in entries:
        assert found.get(entry) == counted_placing(entry, armour, 7), entry
    order = [(turn, -chance) for turn, chance in found.values()]
    assert order == sorted(order)


@pytest.mark.parametrize("seed", range(6))
def test_rounded_odds_are_within_their_promise(seed):
    random = Random(seed)
    blow = Blow(random.randint(8, 14), divisor=random.choice([1, 3]), wears=random.choice([5, 6]))
    armour = Armour(random.randint(10, 25), random.randint(10, 40))
    exact = breach.Battering(blow, armour, Budget())
    rounded = breach.Battering(blow, armour, Budget(), rounded=True)
    for hits in range(9):
        assert abs(exact.through(hits) - rounded.through(hits)) < breach.NEGLIGIBLE
        assert (exact.through(hits) == 1) == (rounded.through(hits) == 1)


class Picks:
    def __init__(self, totals):
        self.totals = totals

    def roll(self, call):
        return Rolled(call, dict(enumerate(self.totals, 1)).get(call.number))


def counted_kill(car, sides, hit, totals=()):
    """Every face of every roll on the way, to the very end, with nothing merged or skipped."""
    struck = strike_all(car, sides, hit, Picks(totals))
    if not struck.owed:
        return Fraction(struck.after.out)
    call = struck.picks[-1].roll.call
    rolls = Counter(map(sum, product(range(1, call.sides + 1), repeat=call.dice)))
    kills = [ways * counted_kill(car, sides, hit, (*totals, roll)) for roll, ways in rolls.items()]
    return sum(kills) / rolls.total()


DESIGNS = [
    "Compact, small power plant, driver, gunner, MG front, RL front, MG left, SS back, medikit. "
    "Armor: F2/1, L3, R1/2, B1, T2, U1.",
    "Light cycle, small cycle power plant, cyclist w/BA, MG front, 2 HD tires. Armor: F2, B1.",
    "Light trike, small cycle power plant, cyclist, MG in turret. Armor: F3, L1, R1, B2, T1, U1.",
    "30' bus, small power plant, driver, gunner, passenger, RL in turret. "
    "Armor: F3, LF2, LB1, RF4, RB1, B1, TF1, TB1, UF1, UB1.",
]


def car_of(design):
    return read_design(design, Edits()).car


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize(
    ("shell", "blow", "manner"),
    [
        ("he", Blow(1, adds=3, wears=5), {}),
        ("hesh", Blow(1, adds=1, wears=6), {"spall": 0}),
        ("beehive", Blow(1, adds=5, darts=True), {"darts": True, "direct": False}),
        ("apfsdsdu", Blow(0, adds=16), {}),
    ],
)
def test_a_kill_matches_every_die_and_pick(design, shell, blow, manner):
    car = car_of(design).after({"plant": 1})
    for side in [Side.FRONT, Side.LEFT] if car.body is Body.CYCLE else car.armour:
        counted = sum(
            ways * counted_kill(car, [side], Hit(blow.damage(total), wear=wear, **manner))
            for (total, wear), ways in throws(blow.dice, blow.wears).items()
        )
        assert Kills(car, side).by_one_hit(SHELLS[shell], blow) == counted / 6**blow.dice, side


def test_a_kill_with_several_dice_matches_every_throw():
    car, blow = car_of(DESIGNS[0]), Blow(3, wears=5)
    counted = sum(
        ways * counted_kill(car, [Side.FRONT], Hit(total, wear=wear))
        for (total, wear), ways in throws(3, 5).items()
    )
    assert 0 < Kills(car, Side.FRONT).by_one_hit(SHELLS["he"], blow) == counted / 216 < 1


@pytest.mark.parametrize("points", [2, 4, 6])
def test_a_kill_by_five_faces_matches_every_pick(points):
    car = car_of(
        "Compact, small power plant, driver w/BA, gunner, MG front, RL left. "
        "Armor: F1, L1/1, R2, B3, T2, U1."
    )
    sides = faces_struck(car, SHELLS["fae"], Side.FRONT)
    counted = counted_kill(car, sides, Hit(points, wear=1, direct=False))
    assert Kills(car, Side.FRONT).by_one_hit(SHELLS["fae"], Blow(0, adds=points)) == counted
