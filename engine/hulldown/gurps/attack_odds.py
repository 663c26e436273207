"""The exact chance that one attack puts its target down, for each place that it could aim at."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import gcd, isqrt

from hulldown.dice import Call, Distribution, TypedDice, mixture, sum_of
from hulldown.dice.polynomials import sums_of_powers
from hulldown.gurps.aftermath import with_aftermath
from hulldown.gurps.attack_dodge import dodge_of, hits_dodged
from hulldown.gurps.attack_rules import AimCap
from hulldown.gurps.attack_shot import Shot, Target
from hulldown.gurps.attack_skill import ShotResult, fire, to_hit
from hulldown.gurps.blows import Cause, follow_up_on, fragment_on, main_landing, on_target
from hulldown.gurps.conditions import Affliction
from hulldown.gurps.defence import Dodge
from hulldown.gurps.exposure import Exposure
from hulldown.gurps.fates import Fate, deal
from hulldown.gurps.heat import HitRulings, Impact, Warhead
from hulldown.gurps.heat_odds import together
from hulldown.gurps.locations import AnyLocation, Hit, Location, VehicleLocation, can_aim_at
from hulldown.gurps.placing import Finding, Landing, place
from hulldown.gurps.records import Form, Person, Vehicle
from hulldown.gurps.spots import IN_THE_OPEN, WINDOWS, is_creature, middle_of
from hulldown.gurps.strike import rolls_fragments
from hulldown.gurps.success import success_roll
from hulldown.gurps.trials import Resist

_FELLED = {Affliction.CRIPPLED_LEG, Affliction.CRIPPLED_FOOT, Affliction.IMMOBILE}
_THREE_DICE = sum_of(3)
_WHERE = Call(Finding.LOCATION, 3)
_ONE_WOUND = 30
"""About how many steps of arithmetic it costs to work out one wound."""


class Takedown:
    """Every distribution here is of injury, in which `enough` also stands for down by any means.

    The `victim` is the target's, and must have HP.
    """

    def __init__(
        self,
        shot: Shot,
        target: Target,
        victim: Person | Vehicle,
        impact: Impact,
        *,
        aim_cap: AimCap,
        rulings: HitRulings,
    ) -> None:
        self.shot, self.target, self.aim_cap, self.rulings = shot, target, aim_cap, rulings
        self.victim = victim._replace(afflictions=victim.afflictions - _FELLED)
        self.face, self.enough = impact.face, max(1, victim.hp_now or 0)
        self.warhead = Warhead.under(shot.arriving(impact), rulings)
        self._blows: dict[Exposure, Distribution] = {}
        self._dodged: dict[int, Distribution] = {}

    def places(self) -> list[AnyLocation | None]:
        """None is a random location. Shots that pass on to a vehicle's occupants are left out."""
        victim, main = self.victim, self.warhead.line.main
        if self.shot.blind:
            return [None] if is_creature(victim) else []
        if not self.warhead.takes_a_location:
            return [middle_of(victim)]
        if is_creature(victim):
            behind = self.target.from_behind
            return [*[at for at in Location if can_aim_at(at, main, from_behind=behind)], None]
        places: list[AnyLocation | None] = [middle_of(victim)]
        if isinstance(victim, Vehicle) and victim.form is Form.VEHICLE:
            places += [part for part, _ in victim.parts if part not in (*WINDOWS, *IN_THE_OPEN)]
            if victim.powered:
                places.append(VehicleLocation.VITAL_AREA)
        return places

    def work(self) -> int:
        """Roughly the steps that `chance` takes for all the places."""
        parts = list(self.warhead.line.parts)
        if self.warhead.fragments:
            parts.append(self.warhead.fragments)
        totals = sum(5 * part.count + 1 for part in parts)
        most = min(self.enough, 4 * sum(part.maximum for part in parts))
        work = _ONE_WOUND * totals + (len(parts) - 1) * most * min(most, totals)
        landing = self._landing(self.shot._replace(location=middle_of(self.victim)))
        hits = max([hits for _, hits in landing], default=0)
        if hits > 1:  # Each hit is one multiplication, of numbers about this many words long.
            length = min(self.enough, hits * most) * hits * (totals + 30 * len(parts)) // 60
            work += hits * length * isqrt(length) // 20
        return work * len(self.places())

    def skill(self, location: AnyLocation | None) -> int:
        return to_hit(self.shot._replace(location=location), self.target, self.aim_cap).skill

    def chance(self, location: AnyLocation | None) -> Fraction:
        shot = self.shot._replace(location=location)
        landing = self._landing(shot)
        down = Fraction(0)
        for at in {at for at, _ in landing}:
            chances = {hits: chance for (aim, hits), chance in landing.items() if aim is at}
            one_hit = self._one_hit(self.target.hit(at))
            within = _chances_of_reaching(self.enough, one_hit, max(chances))
            down += sum(chance * within[hits] for hits, chance in chances.items())
        return down

    def _landing(self, shot: Shot) -> dict[tuple[AnyLocation | None, int], Fraction]:
        """The chance of each number of hits getting past the Dodge, with where they are bound."""
        skill, dodge = self.skill(shot.location), dodge_of(self.target)
        ways: Counter[tuple[AnyLocation | None, int]] = Counter()
        for total, attack_ways in _THREE_DICE.items():
            fired = fire(shot, self.target, skill, total)
            left = Distribution.of({fired.hits: 216})
            if isinstance(dodge, Dodge) and fired.result is not ShotResult.CRITICAL_HIT:
                left = self._past_the_dodge(fired.hits, dodge)
            for hits, dodge_ways in left.items():
                if hits:
                    ways[fired.location, hits] += attack_ways * dodge_ways
        return {hits: Fraction(count, 216 * 216) for hits, count in ways.items()}

    def _past_the_dodge(self, hits: int, dodge: Dodge) -> Distribution:
        if hits not in self._dodged:
            left = _THREE_DICE.map(lambda total: hits - hits_dodged(hits, dodge.level, total))
            self._dodged[hits] = left
        return self._dodged[hits]

    def _landings(self, hit: Hit) -> Iterable[tuple[int, Landing]]:
        """Over every roll for its location, and for the cover."""
        ways: Counter[Landing] = Counter()
        for total, count in _THREE_DICE.items() if hit.location is None else [(3, 1)]:
            for die in range(1, 7) if hit.cover else [1]:
                dice = TypedDice({Finding.LOCATION: total, Finding.COVER: die})
                ways[place(hit, self.victim, lambda _: True, dice, _WHERE).landings[0]] += count
        return [(count, landing) for landing, count in ways.items()]

    def _one_hit(self, hit: Hit) -> Distribution:
        return _reduced(mixture((ways, self._round(at)) for ways, at in self._landings(hit)))

    def _round(self, landing: Landing) -> Distribution:
        warhead, victim = self.warhead, self.victim
        blows = on_target(warhead, victim, self.face, landing)
        parts = [self._carrier(blows[Cause.MAIN], main_landing(warhead, victim, landing))]
        if Cause.LINKED in blows:
            parts.append(self._any_roll(blows[Cause.LINKED]))
        if warhead.fragments and rolls_fragments(victim, self.rulings) and not landing.cover:
            cuts = [
                (ways, self._any_roll(fragment_on(warhead.fragments, victim, self.face, at)))
                for ways, at in self._landings(Hit(None))
            ]
            parts.append(mixture(cuts))
        elif warhead.fragments:
            parts.append(self._any_roll(blows[Cause.FRAGMENT]))
        return together(parts, self.enough)

    def _carrier(self, main: Exposure, landing: Landing) -> Distribution:
        """The first part, with any follow-up, which depends on whether it got in."""
        follow_up = self.warhead.follow_up
        if follow_up is None:
            return self._any_roll(main)
        totals, both = sum_of(main.damage.count), []
        for is_in in (False, True):
            rolls = {
                total: ways
                for total, ways in totals.items()
                if (main.resolve(total).penetration > 0) == is_in
            }
            if rolls:
                second = follow_up_on(
                    self.warhead, follow_up, self.victim, self.face, landing, carried_in=is_in
                )
                parts = [self._injury(main, Distribution.of(rolls)), self._any_roll(second)]
                both.append((sum(rolls.values()), together(parts, self.enough)))
        return mixture(both)

    def _any_roll(self, blow: Exposure) -> Distribution:
        if blow not in self._blows:
            self._blows[blow] = self._injury(blow, sum_of(blow.damage.count))
        return self._blows[blow]

    def _injury(self, blow: Exposure, totals: Distribution) -> Distribution:
        """A worse wound is never easier to stand, so the aftermath is asked only where it turns."""
        injuries = {
            total: min(self.enough, blow.resolve(total).injury) for total in totals.outcomes
        }
        a_total_for = {injury: total for total, injury in injuries.items()}
        spread = totals.map(lambda total: injuries[total])
        felling = spread.map_rising(lambda injury: self._felling(blow, injury, a_total_for[injury]))
        ways: Counter[int] = Counter()
        for injury, count, falls in _paired(spread, felling):
            ways[injury] += count * (216 - falls)
            ways[self.enough] += count * falls
        return _reduced(Distribution.of(ways))

    def _felling(self, blow: Exposure, injury: int, total: int) -> int:
        """In how many of the 216 ways that three dice can fall this wound puts them down."""
        if injury in (0, self.enough):
            return 216 if injury else 0
        dice = TypedDice({Cause.MAIN: total})
        harm = deal(Cause.MAIN, blow, self.victim, dice)
        fate = with_aftermath(Fate(self.victim, (harm,)), dice)
        if not _FELLED.isdisjoint(fate.afflictions):
            return 216
        for trial in fate.aftermath.trials if fate.aftermath else ():
            if trial.purpose is Resist.KNOCKDOWN and trial.target is not None:
                return _failures(trial.target)
        return 0


def _chances_of_reaching(enough: int, one_hit: Distribution, most: int) -> list[Fraction]:
    """For each number of hits from 0 to `most`, the chance that they add up to `enough`."""
    if most == 1:
        return [Fraction(0), one_hit.at_least(enough)]
    falling_short = sums_of_powers(dict(one_hit.items()), most, below=enough)
    return [1 - Fraction(ways, one_hit.total**hits) for hits, ways in enumerate(falling_short)]


def _paired(spread: Distribution, rising: Distribution) -> Iterator[tuple[int, int, int]]:
    """Each outcome of `spread` and its ways, with what `spread.map_rising` turned it into.

    Both are in order and share out the same ways, so a running count finds the place in `rising`.
    """
    steps, counted = list(accumulate(rising.weights)), 0
    for outcome, ways in spread.items():
        counted += ways
        yield outcome, ways, rising.outcomes[bisect_left(steps, counted)]


@cache
def _failures(target: int) -> int:
    failed = [
        ways
        for total, ways in _THREE_DICE.items()
        if not success_roll(target, total, even_below_3=True).success
    ]
    return sum(failed)


def _reduced(spread: Distribution) -> Distribution:
    """The same chances in the smallest whole numbers."""
    common = gcd(*spread.weights)
    return Distribution.of({outcome: ways // common for outcome, ways in spread.items()})
