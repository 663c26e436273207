"""The attack, from the roll needed to the scatter, and its odds against brute force."""

import math
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hulldown.changes import Afflicted
from hulldown.dice import Rolled, SeededDice, TypedDice
from hulldown.gurps.attack import AttackRoll, resolve_attack
from hulldown.gurps.attack_blast import Nearby
from hulldown.gurps.attack_cover import Shelter
from hulldown.gurps.attack_dodge import dodge_of
from hulldown.gurps.attack_odds import Takedown
from hulldown.gurps.attack_rules import AimCap
from hulldown.gurps.attack_scatter import Bearing, scatter_yards, yards_from_landing
from hulldown.gurps.attack_shot import Defence, Forbidden, Manoeuvre, Shot, Target
from hulldown.gurps.attack_skill import ShotResult, rapid_fire_bonus, to_hit
from hulldown.gurps.blows import Cause
from hulldown.gurps.conditions import Affliction, Counter
from hulldown.gurps.damage_lines import read_line
from hulldown.gurps.defence import NoDefence
from hulldown.gurps.heat import HitRulings, Impact
from hulldown.gurps.locations import Location, VehicleLocation
from hulldown.gurps.placing import Finding
from hulldown.gurps.records import Handling, Person, Round, Vehicle
from hulldown.gurps.resistance import DR
from hulldown.gurps.situations import Posture, Present, Situation
from hulldown.gurps.trials import Resist

ANA, BO = Person("ana", "Ana"), Person("bo", "Bo")
SENTRY = BO._replace(hp=10, ht=10, dodge=8)


def shot(skill, weapon=None, **more):
    return Shot(ANA, Handling(**weapon or {}), skill, **more)


def impact(line):
    return Impact(Round(read_line(line)))


def rolled(taken, target, total, line=None, more=None, **others):
    dice = TypedDice({AttackRoll.TO_HIT: total} | (more or {}))
    return resolve_attack(taken, target, line and impact(line), dice=dice, **others)


def test_the_worked_cases_of_skill():
    sniper = shot(22, {"acc": 6, "scope": 3}, aim=3, braced=True, yards=500)
    assert to_hit(sniper, Target(BO)).skill == 20
    pistol = shot(12, {"acc": 2, "scope": 4}, aim=4, braced=True, yards=20)
    assert to_hit(pistol, Target(BO)).skill == 13
    assert to_hit(pistol, Target(BO), AimCap.TOTAL).skill == 10
    assert to_hit(shot(14, yards=40), Target(Vehicle("car", size=3), speed=30)).skill == 8
    running = shot(13, {"bulk": -4}, manoeuvre=Manoeuvre.MOVE_AND_ATTACK, shots=9, yards=7)
    assert to_hit(running, Target(BO)).skill == 8


def test_the_worked_cases_of_hits():
    burst = shot(15, {"rcl": 2}, shots=12)
    target = Target(SENTRY, defence=Defence.DROP)
    outcome = rolled(burst, target, 7, more={AttackRoll.DODGE: 9})
    assert (outcome.fired.margin, outcome.fired.hits, outcome.landed) == (10, 6, 3)
    assert outcome.changes == [Afflicted("bo", Affliction.PRONE)]
    fired = rolled(shot(17, location=Location.SKULL), Target(BO), 11).fired
    assert (fired.result, fired.hits, fired.location) == (ShotResult.NEAR_MISS, 1, Location.TORSO)
    assert [scatter_yards(3, 20), scatter_yards(30, 9), scatter_yards(0, 9)] == [3, 5, 1]
    assert scatter_yards(4, 9, squared=True) == 16


@pytest.mark.parametrize(
    ("taken", "target", "change"),
    [
        (shot(12, {"acc": 4, "scope": 2}, braced=True), {}, 0),
        (shot(12, {"acc": 4, "scope": 3}, aim=2), {}, 4 + 1 + 2),
        (shot(12, {"acc": 4, "scope": 3, "fixed_scope": True}, aim=2), {}, 4 + 1),
        (shot(12, {"acc": 4}, aim=9, stability=3), {}, 3),
        (shot(12, {"acc": 4}, aim=2, manoeuvre=Manoeuvre.MOVE_AND_ATTACK), {}, -2),
        (shot(12, manoeuvre=Manoeuvre.DETERMINED, in_the_way=2), {}, 1 - 8),
        (shot(12, darkness=-14), {}, -10),
        (shot(25, blind=True, location=Location.EYE), {}, 9 - 25),
        (shot(12, location=None), {"posture": Posture.LOW}, -2),
        (shot(12, location=Location.ARM), {"posture": Posture.LYING}, -2),
        (shot(12), {"shelter": Shelter.WAIST}, -2),
        (shot(12, location=None), {"shelter": Shelter.WAIST}, 0),
        (shot(12, location=Location.FACE), {"shelter": Shelter.SHOULDERS}, -5),
        (shot(12, location=Location.EYE), {"ground": True, "posture": Posture.LYING}, 4),
    ],
)
def test_modifiers(taken, target, change):
    assert to_hit(taken, Target(BO, **target)).skill == taken.skill + change


def test_rapid_fire_at_each_edge():
    edges = {4: 0, 5: 1, 8: 1, 9: 2, 13: 3, 16: 3, 17: 4, 24: 4, 25: 5, 49: 5, 50: 6, 99: 6}
    edges |= {100: 7, 199: 7, 200: 8, 400: 9}
    assert {shots: rapid_fire_bonus(shots) for shots in edges} == edges


def test_the_condition_counts_on_both_sides():
    counters = ((Counter.SHOCK, 4), (Counter.HIT_BONUS, 3), (Counter.DEFENCE_PENALTY, 1))
    shaken = SENTRY._replace(counters=counters, dodge=9)
    assert to_hit(Shot(shaken, skill=12), Target(BO)).skill == 11
    assert dodge_of(Target(shaken)).level == 8
    down = shaken._replace(wounds=7, afflictions=frozenset({Affliction.STUNNED, Affliction.PRONE}))
    assert dodge_of(Target(down, defence=Defence.DROP)).level == 5 - 4 - 3 - 1
    assert not rolled(Shot(down, skill=12), Target(BO), 10).able
    unaware = shaken._replace(afflictions=frozenset({Affliction.UNAWARE, Affliction.SURPRISED}))
    assert dodge_of(Target(unaware)) is NoDefence.UNAWARE


@pytest.mark.parametrize(
    ("skill", "total", "result"),
    [
        (5, 16, ShotResult.MISS),
        (15, 17, ShotResult.CRITICAL_MISS),
        (16, 17, ShotResult.MISS),
        (20, 18, ShotResult.CRITICAL_MISS),
        (2, 3, ShotResult.MISS),
        (3, 4, ShotResult.CRITICAL_HIT),
        (15, 16, ShotResult.NEAR_MISS),
    ],
)
def test_the_ends_of_the_dice(skill, total, result):
    outcome = rolled(shot(skill + 3, location=Location.VITALS), Target(SENTRY), total)
    assert outcome.fired.result is result
    assert (outcome.dodge_roll is not None) == (result is ShotResult.NEAR_MISS)


def test_ranges():
    weapon = {"half_range": 10, "max_range": 20, "min_range": 2}
    for yards, injury in (9, 7), (10, 3), (20, 3):
        taken = shot(20, weapon, yards=yards)
        assert rolled(taken, Target(BO), 9, "2d pi", {Cause.MAIN: 7}).wounds.target.injury == injury
    grenade = Shot(ANA._replace(st=11), Handling(thrown=True), 12, yards=39)
    for taken in shot(20, weapon, yards=1), shot(20, weapon, yards=21), grenade:
        with pytest.raises(Forbidden):
            rolled(taken, Target(BO), 9)
    assert rolled(grenade._replace(yards=38), Target(BO), 4).fired.hits == 1


def test_a_near_miss_can_strike_the_cover():
    target, face = Target(BO, shelter=Shelter.SHOULDERS), shot(15, location=Location.FACE)
    injuries = [
        rolled(face, target._replace(cover_dr=dr), total, "2d pi", {Cause.MAIN: 7}).wounds.target
        for total, dr in ((10, 5), (11, 5), (11, None))
    ]
    assert [fate.injury for fate in injuries] == [7, 2, 0]


@given(st.integers(0, 300), st.sampled_from(Bearing), st.integers(1, 300), st.sampled_from(Bearing))
def test_distances_agree_with_geometry(yards, bearing, off, way):
    def point(length, direction):
        angle = math.radians(60 * (direction.value - 1))
        return length * math.sin(angle), length * math.cos(angle)

    apart = math.dist(point(yards, bearing), point(off, way))
    assert yards_from_landing(yards, bearing, off, way) == math.floor(apart + 0.5)


def test_a_missed_grenade_goes_off_where_it_lands():
    near = Nearby(Present(Person("cy"), Situation(4)), Bearing.SHORT)
    thrower = Nearby(Present(ANA, Situation(10)), Bearing.SHORT, attacker=True)
    dice = {AttackRoll.DIRECTION: 4, Cause.MAIN: 21}
    throw, people = shot(12, yards=10), [near, thrower]
    wounds = rolled(throw, Target(BO), 11, "4d cr ex", dice, bystanders=people).wounds
    assert [(fate.yards, fate.injury) for fate in wounds.fates] == [(3, 2), (1, 7), (7, 1)]
    dice |= {AttackRoll.DIRECTION: 1, AttackRoll.DODGE: 6}
    dodged = rolled(throw, Target(SENTRY), 8, "4d cr ex", dice, bystanders=people).wounds
    assert [fate.yards for fate in dodged.fates] == [2, 6]


def test_a_missed_rocket_blasts_the_vehicle_without_its_jet():
    car = Vehicle("car", dr=DR(3), hp=50, size=3)
    dice = {AttackRoll.DIRECTION: 2, Cause.LINKED: 21}
    outcome = rolled(shot(12, yards=20), Target(car), 10, "6d(10) cr ex, linked 5d cr ex", dice)
    assert (outcome.scatter.yards, outcome.wounds.target.injury) == (1, 21 // 3 - 3)
    assert not outcome.wounds.cabin.penetration


@given(st.integers(0, 10**6), st.integers(3, 25), st.integers(1, 30), st.integers(1, 4))
def test_a_rolled_burst_is_whole(seed, skill, shots, rcl):
    taken = shot(skill, {"rcl": rcl}, shots=shots, location=None)
    outcome = resolve_attack(taken, Target(SENTRY), impact("2d pi"), dice=SeededDice(seed))
    assert 0 <= outcome.landed <= outcome.fired.hits <= shots
    assert len(outcome.wounds.target.harms if outcome.wounds else ()) == outcome.landed


class Stop(Exception):
    pass


class Script:
    """Gives the totals that it has, and stops at the first roll that it lacks and that matters."""

    def __init__(self, totals):
        self.totals = totals

    def roll(self, call):
        if call.dice == 0:
            return Rolled(call, 0)
        if call.purpose in (Resist.DEATH, Resist.CONSCIOUSNESS, Resist.MAJOR_WOUND):
            return Rolled(call, None)
        if call.purpose is AttackRoll.DIRECTION:
            return Rolled(call, None)
        if call not in self.totals:
            raise Stop(call)
        return Rolled(call, self.totals[call])


def kinds_of_total(call):
    """Each total and its ways. Those of a knockdown roll are gathered as made or failed."""
    totals = [sum(faces) for faces in product(range(1, 7), repeat=call.dice)]
    if call.purpose is Resist.KNOCKDOWN:
        totals = [3 if total <= min(16, max(4, call.against)) else 18 for total in totals]
    return {total: Fraction(totals.count(total), len(totals)) for total in set(totals)}


def brute_force(taken, target, line, totals):
    """Plays the whole attack out for every way that the dice can fall."""
    try:
        outcome = resolve_attack(taken, target, line, dice=Script(totals))
    except Stop as stop:
        [call] = stop.args
        return sum(
            chance * brute_force(taken, target, line, totals | {call: total})
            for total, chance in kinds_of_total(call).items()
        )
    if outcome.wounds is None:
        return 0
    fate = outcome.wounds.target
    down = {Affliction.STUNNED, Affliction.UNCONSCIOUS, Affliction.IMMOBILE}
    down |= {Affliction.CRIPPLED_LEG, Affliction.CRIPPLED_FOOT}
    return int(fate.after.hp <= 0 or bool(down & fate.afflictions))


FRAIL = BO._replace(hp=7, ht=11, dr=DR(2), lowest_dr=DR(0))
TRACTOR = Vehicle("v", dr=DR(1), hp=8, ht=10, parts=((VehicleLocation.TRACK, 2),))


@pytest.mark.parametrize(
    ("taken", "target", "line"),
    [
        (shot(12), Target(FRAIL._replace(dodge=8)), "1d+1 pi"),
        (shot(14, location=Location.SKULL), Target(FRAIL), "1d pi"),
        (shot(9, {"rcl": 2}, shots=2, location=Location.LEG), Target(FRAIL), "1d pi"),
        (shot(6, location=None), Target(FRAIL, shelter=Shelter.WAIST, cover_dr=2), "1d pi+"),
        (shot(14, {"half_range": 2}, yards=2), Target(FRAIL), "1d+2 pi, follow-up 1d burn"),
        (shot(4), Target(FRAIL), "1d [1d] cr ex"),
        (shot(9, shots=2, location=VehicleLocation.TRACK), Target(TRACTOR), "1d cut"),
    ],
)
def test_the_chance_to_put_down_equals_brute_force(taken, target, line):
    odds = Takedown(
        taken, target, target.victim, impact(line), aim_cap=AimCap.SCOPE, rulings=HitRulings()
    )
    expected = brute_force(taken, target, impact(line), {})
    assert 0 < expected < 1
    assert odds.chance(taken.location) == expected


def test_each_hit_of_a_burst_rolls_its_own_location():
    dice = {(Finding.LOCATION, "", 1): 10, (Finding.LOCATION, "", 2): 4, Cause.MAIN: 3}
    outcome = rolled(shot(10, shots=2, location=None), Target(BO), 9, "1d pi", dice)
    assert outcome.wounds.target.injuries == [3, 4]
