"""A list of hits on one target."""

from hulldown.dice import SeededDice, TypedDice
from hulldown.gurps.blows import Cause
from hulldown.gurps.damage_lines import read_line
from hulldown.gurps.heat import Impact
from hulldown.gurps.hit import resolve_hits, which_hit
from hulldown.gurps.locations import Cover, Hit, Location
from hulldown.gurps.placing import Finding
from hulldown.gurps.records import Person, Round, Vehicle
from hulldown.gurps.resistance import DR
from hulldown.gurps.situations import Present, Situation
from hulldown.gurps.trials import Resist

GUARD = Present(Person("guard", dr=DR(2), hp=10, ht=10))


def fired(line, hits, totals, **how):
    impact = Impact(Round(read_line(line)), **how)
    return resolve_hits(impact, GUARD, hits, dice=TypedDice(totals)).target


def test_each_hit_has_its_own_roll_and_they_share_one_aftermath():
    totals = {(Cause.MAIN, "", 1): 10, (Cause.MAIN, "", 2): 7, (Cause.MAIN, "", 3): 12}
    fate = fired("3d pi", [Hit(), Hit(Location.ARM), Hit()], totals)
    assert fate.injuries == [8, 5, 10]
    purposes = [trial.purpose for trial in fate.aftermath.trials]
    assert purposes == [Resist.KNOCKDOWN, Resist.DEATH, Resist.KNOCKDOWN, Resist.CONSCIOUSNESS]


def test_half_damage_comes_before_dr_and_spares_follow_ups_and_explosions():
    assert fired("11 pi, follow-up 5 tox", [Hit()], {}, past_half_damage=True).injuries == [3, 5]
    assert fired("11 cr ex", [Hit()], {}, past_half_damage=True).injuries == [9]


def test_cover_meets_the_hits_that_are_rolled_behind_it():
    wall = Cover(4, hidden=frozenset({Location.LEG}), half_hidden=frozenset({Location.TORSO}))

    def injury(location, die=None, cover=wall):
        totals = {Finding.LOCATION: location} | ({Finding.COVER: die} if die else {})
        return fired("7 pi", [Hit(None, cover=cover)], totals).injury

    assert [injury(6), injury(8), injury(9), injury(9, 3), injury(9, 4)] == [1, 5, None, 5, 1]
    assert injury(6, cover=wall._replace(dr=None)) == 0
    assert injury(8, cover=wall._replace(through=True)) == 1


def test_an_explosion_waits_to_learn_whether_it_strikes_the_cover():
    hit = Hit(None, cover=Cover(4, hidden=frozenset({Location.LEG})))
    found = [fired("9 cr ex", [hit], totals).injury for totals in ({}, {Finding.LOCATION: 6})]
    assert found == [None, 3]


def test_the_rolls_of_two_hits_on_a_crewed_vehicle_are_told_apart():
    van = Vehicle("van", hp=200, size=1)
    crew = [Present(Person("driver"), Situation(yards=1))]
    impact = Impact(Round(read_line("5d+5 pi")))
    outcome = resolve_hits(impact, van, [Hit(), Hit()], crew=crew, dice=SeededDice(1))
    calls = [each.cabin.occupant_hits[0].rolled.call for each in outcome.each]
    assert [which_hit(call) for call in calls] == [(1, 1), (2, 1)]
    assert outcome.target.injury == sum(each.target.injury for each in outcome.each)
