"""Whole shots, cones and missions, called as a library user would. Figures are worked by hand."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from hulldown.carwars.builds import Bill
from hulldown.carwars.cones import Placed, resolve_cone
from hulldown.carwars.effects import Armour
from hulldown.carwars.guns import GUNS, Weapon
from hulldown.carwars.harms import Target
from hulldown.carwars.illegal import Fault, Illegal
from hulldown.carwars.missions import Flight, Happening, Mission, resolve_mission
from hulldown.carwars.modifiers import Size
from hulldown.carwars.rolls import ShotRoll
from hulldown.carwars.rulings import Rulings, Thirds
from hulldown.carwars.scatter import Way
from hulldown.carwars.shells import GUIDANCE, HE, SHELLS, Round, fires
from hulldown.carwars.shots import resolve_shot
from hulldown.carwars.targeting import Shot, Situation
from hulldown.changes import Worn
from hulldown.dice import SeededDice, TypedDice
from hulldown.dice.packed import Budget, Reserve

TANK, MORTAR = Weapon(GUNS["tank-105"]), Weapon(GUNS["mortar-120"])
CAR = Target("car", armour=Armour(metal=30, plastic=15))
NO_DICE = TypedDice({})


def test_a_hit_goes_through_metal_and_plastic_and_then_wears_the_metal():
    dice = TypedDice({ShotRoll.HIT: 9, ShotRoll.DAMAGE: 52})
    shot = Shot(TANK, Round(HE), Situation(inches=8, gunner=1))
    outcome = resolve_shot(shot, CAR, Rulings(), dice, wear=5)
    assert outcome.attack.to_hit.needs == 8
    assert (outcome.impact.inside, outcome.impact.after) == (7, Armour(25, 0))
    assert outcome.changes == [Worn("car", metal=5, plastic=15)]
    assert outcome.next_streak == 2


def test_nothing_changes_until_the_worn_dice_are_counted():
    dice = TypedDice({ShotRoll.HIT: 9, ShotRoll.DAMAGE: 52})
    for wear in (None, 14):
        outcome = resolve_shot(Shot(TANK, Round(HE)), CAR, Rulings(), dice, wear=wear)
        assert (outcome.impact.inside, outcome.impact.wear, outcome.changes) == (7, None, [])


def test_a_missed_area_shell_scatters_and_still_rolls_its_damage():
    totals = {ShotRoll.HIT: 6, ShotRoll.DIRECTION: 2, ShotRoll.DISTANCE: 9, ShotRoll.DAMAGE: 56}
    outcome = resolve_shot(Shot(MORTAR, Round(SHELLS["icm"])), CAR, Rulings(), TypedDice(totals))
    assert outcome.attack.scatter.place == {Way.LEFT: Fraction(7, 4)}
    assert (outcome.damage.points, outcome.changes, outcome.next_streak) == (18, [], 1)


def test_an_illegal_shot_says_what_must_change():
    with pytest.raises(Illegal) as refusal:
        resolve_shot(Shot(TANK._replace(autoloader=True), Round(HE)), CAR, Rulings(), NO_DICE)
    assert refusal.value.fault is Fault.AUTOLOADER


def test_every_point_of_a_hit_is_stopped_spent_or_inside():
    random, struck = Random(1), 0
    for seed in range(400):
        gun = random.choice(list(GUNS.values()))
        shell = random.choice([each for each in SHELLS.values() if fires(gun, each)])
        armour = Armour(random.choice([0, 4, 30]), random.choice([0, 9, 60]))
        shot = Shot(Weapon(gun), Round(shell), Situation(gunner=4))
        outcome = resolve_shot(shot, Target(armour=armour), Rulings(), SeededDice(seed))
        if outcome.impact and shell.id != "beehive":
            struck += 1
            points = outcome.impact.points
            spent = sum(change.plastic for change in outcome.changes)
            assert min(points, armour.metal) + spent + outcome.impact.inside == points
            assert sum(change.metal for change in outcome.changes) <= armour.metal
    assert struck > 100


def test_a_cone_attacks_those_inside_it_and_spares_metal():
    targets = [
        Placed(Target("walker"), Situation(inches=12, size=Size.PEDESTRIAN), off_centre=1),
        Placed(Target("cycle"), Situation(inches=35), off_centre=3),
        Placed(Target("afv", armour=Armour(metal=1)), Situation(inches=48)),
        Placed(Target("car", armour=Armour(plastic=30)), Situation(inches=90, speed=80)),
    ]
    dice = TypedDice({ShotRoll.HIT: 4, (ShotRoll.DAMAGE, "car"): 20})
    cone = resolve_cone(TANK.gun, targets, Rulings(), dice)
    assert [each.attack.to_hit.needs for each in cone.inside] == [5, 2, 2]
    assert [each.hit for each in cone.targets] == [False, False, True, True]
    assert cone.targets[2].proof
    assert cone.changes == [Worn("car", metal=0, plastic=20)]


def flight(shell, fired, turns=4, guidance="none", **more):
    shot = Shot(MORTAR, Round(SHELLS[shell], GUIDANCE[guidance]), id=f"{shell} {fired}")
    return Flight(shot, fired=fired, turns=turns, **more)


def test_a_mission_turn_by_turn():
    flights = [flight("fae", 1), flight("he", 3, guidance="laser")]

    def on(turn):
        outcome = resolve_mission(Mission(MORTAR, flights, now=turn), Rulings(), NO_DICE)
        return [event.what for event in outcome.happening]

    assert [on(turn) for turn in range(1, 9)] == [
        [Happening.FIRES],
        [Happening.RELOADS],
        [Happening.FIRES],
        [Happening.RELOADS],
        [Happening.LANDS, Happening.HOLDS_LOCK],
        [Happening.HOLDS_LOCK],
        [Happening.EXPLODES, Happening.HOLDS_LOCK, Happening.LANDS],
        [],
    ]


def test_a_mission_counts_its_shells_and_offers_those_that_are_left():
    smoke = Round(SHELLS["smoke"])
    mission = Mission(MORTAR, [flight("he", 1)], load={Round(HE): 1, smoke: 2})
    offered = [
        resolve_mission(mission._replace(now=turn), Rulings(), NO_DICE).can_fire
        for turn in (1, 2, 3)
    ]
    assert offered == [[], [], [smoke]]
    assert resolve_mission(mission, Rulings(), NO_DICE).left.total() == 2


@pytest.mark.parametrize(("turn", "fault"), [(2, Fault.STILL_RELOADING), (3, Fault.NONE_LEFT)])
def test_a_mission_names_the_shot_that_cannot_be_fired(turn, fault):
    mission = Mission(MORTAR, [flight("he", turn), flight("he", 1)], load={Round(HE): 1})
    with pytest.raises(Illegal) as refusal:
        resolve_mission(mission, Rulings(), NO_DICE)
    assert (refusal.value.fault, refusal.value.who) == (fault, f"he {turn}")


def test_a_flight_keeps_the_rulings_that_it_was_fired_under():
    mission = Mission(MORTAR, [flight("fae", 1, rulings=Rulings()), flight("fae", 3)])
    dice = TypedDice({ShotRoll.HIT: 12, ShotRoll.DAMAGE: 30})
    outcome = resolve_mission(mission, Rulings(thirds=Thirds.DICE), dice)
    assert [each.damage.points for each in outcome.flights] == [10, 30]


def test_bills_add_up_and_armour_does_not():
    shell = Bill(cost=250, weight=None, spaces=Fraction(1, 5))
    assert Bill(cost=50, weight=15) + shell * 10 == Bill(cost=2550, weight=None, spaces=2)
    with pytest.raises(TypeError):
        Armour(1, 2) + Armour(3, 4)


@pytest.mark.parametrize("reserve", [0, 5, 11])
def test_overdrawing_a_reserve_matches_counting(reserve):
    def loss(highs, total):
        return max(0, total - 7 + min(highs, 3))

    def overdrawn(faces):
        rolls = [(faces[:at], faces[at : at + 2]) for at in range(0, len(faces), 2)]
        taken = [loss(sum(face >= 5 for face in before), sum(roll)) for before, roll in rolls]
        return sum(taken) > reserve

    counted = [
        Fraction(sum(map(overdrawn, product(range(1, 7), repeat=2 * rolls))), 36**rolls)
        for rolls in range(4)
    ]
    found = Reserve(reserve, dice=2, high_from=5, most_highs=3, loss=loss, budget=Budget())
    assert [found.overdrawn(rolls) for rolls in range(4)] == counted
