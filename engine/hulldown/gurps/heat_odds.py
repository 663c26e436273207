"""Exact odds for a round, by mapping the rules of a hit over every total of the dice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from hulldown.dice import Distribution, chance_of_sum, mixture, sum_of
from hulldown.gurps.armour import Armour
from hulldown.gurps.blows import (
    Cause,
    follow_up_on,
    fragment_on,
    inside_blast,
    occupant_cut,
    way_inside,
)
from hulldown.gurps.damage import Damage, points_to_dice
from hulldown.gurps.exposure import Exposure, halve
from hulldown.gurps.heat import HitRulings, Inside, Warhead
from hulldown.gurps.injury import penetration
from hulldown.gurps.occupants import occupant_damage, occupant_hit_target
from hulldown.gurps.placing import Landing, location_for
from hulldown.gurps.records import Face, Person, Role, Vehicle
from hulldown.gurps.spots import Spot, middle_of
from hulldown.gurps.strike import rolls_fragments

NOTHING = Distribution((0,), (1,), 1)
Blows = Mapping[Cause, Exposure]


def arriving(damage: Damage, *, halved: bool) -> Distribution:
    """What a direct hit brings, before DR."""
    return damage.distribution().map(halve) if halved else damage.distribution()


def penetrations(exposure: Exposure) -> Distribution:
    """Of a direct hit."""
    damage = arriving(exposure.damage, halved=exposure.halved)
    return damage.map(lambda points: penetration(points, exposure.dr))


def injuries(exposure: Exposure | None, cap: int) -> Distribution:
    """Injury from one roll, with everything from `cap` up counted as `cap`."""
    if exposure is None:
        return NOTHING
    if not exposure.flexible and not exposure.worst.injury:
        return NOTHING
    totals = sum_of(exposure.damage.count)
    spread = totals.map if exposure.flexible else totals.map_rising
    return spread(lambda roll: min(cap, exposure.resolve(roll).injury))


def together(spreads: Sequence[Distribution], cap: int) -> Distribution:
    """The sum of independent results, with everything from `cap` up counted as `cap`."""
    total = spreads[0] if spreads else NOTHING
    for spread in spreads[1:]:
        ways: dict[int, int] = {}
        for first, first_ways in total.items():
            for second, second_ways in spread.items():
                both = min(cap, first + second)
                ways[both] = ways.get(both, 0) + first_ways * second_ways
        total = Distribution.of(ways)
    return total


class Scattered(NamedTuple):
    """A blow whose location is rolled: how many of the 216 rolls lead to each exposure."""

    ways: tuple[tuple[int, Exposure], ...]


class Carried(NamedTuple):
    """A first part, and its follow-up as it is if that gets in and if that is stopped."""

    carrier: Exposure
    carried_in: Exposure
    stopped: Exposure


Part = Exposure | Scattered | Carried
RoundParts = Mapping[Cause, Part]


def parts_of(
    warhead: Warhead, blows: Blows, target: Vehicle, face: Face, rulings: HitRulings
) -> RoundParts:
    """A hit on the middle of a target, as parts whose injuries are independent."""
    parts: dict[Cause, Part] = dict(blows)
    if follow_up := warhead.follow_up:
        middle = Landing(middle_of(target))
        parts[Cause.MAIN] = Carried(
            carrier=blows[Cause.MAIN],
            carried_in=follow_up_on(warhead, follow_up, target, face, middle, carried_in=True),
            stopped=follow_up_on(warhead, follow_up, target, face, middle, carried_in=False),
        )
    if warhead.fragments and rolls_fragments(target, rulings):
        ways: Counter[Exposure] = Counter()
        for roll, count in sum_of(3).items():
            blow = fragment_on(warhead.fragments, target, face, Landing(location_for(roll, target)))
            # Locations that wound alike share their work.
            alike = Spot(factor=blow.spot.factor, cripples_at=blow.spot.cap)
            ways[blow._replace(spot=alike)] += count
        parts[Cause.FRAGMENT] = Scattered(tuple([(count, blow) for blow, count in ways.items()]))
    return parts


def _injuries_from(part: Part, cap: int) -> Distribution:
    if isinstance(part, Exposure):
        return injuries(part, cap)
    if isinstance(part, Scattered):
        return mixture((count, injuries(blow, cap)) for count, blow in part.ways)
    ways: dict[Exposure, Counter[int]] = defaultdict(Counter)
    for roll, count in sum_of(part.carrier.damage.count).items():
        wound = part.carrier.resolve(roll)
        ways[part.carried_in if wound.penetration else part.stopped][min(cap, wound.injury)] += (
            count
        )
    return mixture(
        (first.total(), together([Distribution.of(first), injuries(follow_up, cap)], cap))
        for follow_up, first in ways.items()
    )


def _damages(part: Part) -> list[Damage]:
    """Those that one hit rolls."""
    if isinstance(part, Carried):
        return [part.carrier.damage, part.stopped.damage]
    return [part.ways[0][1].damage if isinstance(part, Scattered) else part.damage]


def chance_to_penetrate(exposure: Exposure) -> Fraction:
    needed = exposure.roll_needed
    return Fraction(0) if needed is None else sum_of(exposure.damage.count).at_least(needed)


def chance_to_hurt(blows: Iterable[Exposure]) -> Fraction:
    ways_unhurt = all_ways = 1
    for exposure in blows:
        if exposure.best.injury and not exposure.flexible:
            return Fraction(1)
        spread = injuries(exposure, 1)
        ways_unhurt *= spread.weights[0] if spread.least == 0 else 0
        all_ways *= spread.total
    return Fraction(all_ways - ways_unhurt, all_ways)


def chance_against_dr(warhead: Warhead, armour: Armour) -> list[tuple[int, Fraction]]:
    """DR 0 and each DR at which the chance to penetrate drops, with the chance from there on."""
    damage = arriving(warhead.line.main, halved=warhead.main_is_halved)
    stopped = {0: 0}
    drs = warhead.stopping_drs(armour, damage.outcomes)
    for dr, ways in zip(drs, accumulate(damage.weights), strict=True):
        if dr is not None:
            stopped[dr] = ways
    return [(dr, Fraction(damage.total - ways, damage.total)) for dr, ways in stopped.items()]


class Attrition:
    """The chance of reaching 0 HP within some hits. Editions that share a part share its sum."""

    def __init__(self, hp: int, hits: int) -> None:
        self.hp = max(0, hp)
        self.hits = hits
        self._chances: dict[tuple[Part, ...], Fraction] = {}
        self._sums: dict[tuple[Part, ...], Distribution] = {(): NOTHING}

    def _sum(self, parts: tuple[Part, ...]) -> Distribution:
        if parts not in self._sums:
            one_hit = together([_injuries_from(part, self.hp) for part in parts], self.hp)
            plain = self._as_one_roll(parts[0], one_hit) if len(parts) == 1 else None
            self._sums[parts] = plain or one_hit.repeat(self.hits, self.hp)
        return self._sums[parts]

    def _as_one_roll(self, part: Part, one_hit: Distribution) -> Distribution | None:
        """If every pip adds the same injury, all the hits are one roll of all their dice."""
        if not isinstance(part, Exposure):
            return None
        pips, least = 5 * part.damage.count, one_hit.least
        if part.flexible or not pips or least * self.hits >= self.hp:
            return None
        step = max(1, (one_hit.most - least) // pips)
        if list(one_hit.outcomes) != list(range(least, least + step * pips + 1, step)):
            return None
        totals = sum_of(part.damage.count * self.hits)
        injury = range(least * self.hits, (least + step * pips) * self.hits + 1, step)
        return Distribution(injury, totals.weights, totals.total)

    def chance(self, blows: RoundParts) -> Fraction:
        parts = tuple(blows.values())
        if parts not in self._chances:
            main, others = self._sum(parts[:1]), self._sum(parts[1:])
            self._chances[parts] = chance_of_sum(others, main, self.hp)
        return self._chances[parts]

    def work(self, questions: Iterable[RoundParts]) -> int:
        """Roughly the steps that `chance` takes for them all: dice × hits × HP."""
        costs: dict[tuple[Part, ...], int] = {}
        for blows in questions:
            main, *others = blows.values()
            most = sum(damage.maximum for part in blows.values() for damage in _damages(part))
            reach = min(self.hp, 2 * self.hits * most) if self.hits > 1 else 0
            for parts in (main,), tuple(others):
                counts = [damage.count for part in parts for damage in _damages(part)]
                cost = sum(counts) * self.hits * reach
                if len(counts) == 2:
                    cost += _totals(counts[0]) * _totals(counts[1])
                costs[parts] = max(cost, costs.get(parts, 0))
        return sum(costs.values())


def _totals(dice: int) -> int:
    """How many different totals some dice can show."""
    return 5 * dice + 1


class Way(NamedTuple):
    """A blow on a vehicle, and whether what gets in `explodes` or calls for an occupant hit."""

    exposure: Exposure
    explodes: bool


class Crewman:
    """The chance that one hit leaves one occupant at 0 HP or less.

    `aboard` and `size` are the vehicle's, for the occupant hit.
    """

    def __init__(
        self, person: Person, *, yards: int, aboard: int, size: int, rulings: HitRulings
    ) -> None:
        self.person, self.yards, self.rulings = person, yards, rulings
        self.hp = max(0, person.hp_now or 0)
        someone_hit = 1 - sum_of(3).at_least(occupant_hit_target(aboard, size) + 1)
        self._picked = someone_hit / aboard
        self._harms: dict[Way, Distribution] = {}
        self._cuts: dict[int, Distribution] = {}

    def ways(self, warhead: Warhead, blows: Blows) -> list[Way]:
        """The parts of a round that can reach him."""
        ways = []
        for cause, exposure in blows.items():
            if exposure.damage.no_wounding:
                continue
            if cause is Cause.MAIN and warhead.explodes_inside:
                ways.append(Way(exposure, explodes=True))
            elif occupant_damage(exposure.worst.penetration) and self.person.role is not Role.THING:
                ways.append(Way(exposure, explodes=False))
        return ways

    def most_dice(self, way: Way) -> int:
        """The most dice that a part can have him roll."""
        through = way.exposure.worst.penetration
        if not way.explodes:
            cut = occupant_damage(through)
            return cut.count if cut else 0
        if way_inside(self.person, self.rulings) is Inside.SHORTCUT:
            return 0
        return points_to_dice(through).count

    def work(self, questions: Iterable[Sequence[Way]]) -> int:
        """Roughly the steps that `chance` takes for them all: each total of each roll's roll."""
        work, seen = 0, set()
        for ways in questions:
            sizes = [_totals(self.most_dice(way)) for way in ways]
            for way, size in zip(ways, sizes, strict=True):
                if way not in seen:
                    seen.add(way)
                    work += 4 * _totals(way.exposure.damage.count) * size
            if len(ways) == 3:
                work += 2 * min(self.hp, sizes[1]) * min(self.hp, sizes[2])
        return work

    def chance(self, ways: Sequence[Way]) -> Fraction:
        first, *others = [self._harm(way) for way in ways] or [NOTHING]
        return chance_of_sum(first, together(others, self.hp), self.hp)

    def _harm(self, way: Way) -> Distribution:
        if way not in self._harms:
            after = self._exploded if way.explodes else self._cut
            through = penetrations(way.exposure).items()
            self._harms[way] = mixture((count, after(points)) for points, count in through)
        return self._harms[way]

    def _exploded(self, points: int) -> Distribution:
        if not points:
            return NOTHING
        return injuries(inside_blast(points, self.person, self.yards, self.rulings), self.hp)

    def _cut(self, points: int) -> Distribution:
        damage = occupant_damage(points)
        if damage is None:
            return NOTHING
        if damage.count not in self._cuts:
            cut = injuries(occupant_cut(damage, self.person), self.hp)
            picked, out_of = self._picked.numerator, self._picked.denominator
            self._cuts[damage.count] = mixture([(picked, cut), (out_of - picked, NOTHING)])
        return self._cuts[damage.count]
