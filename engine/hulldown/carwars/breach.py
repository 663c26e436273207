"""The odds of putting at least one point through armour."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import comb, lcm
from typing import NamedTuple

from hulldown.carwars.effects import Armour, Blow
from hulldown.dice import sum_of
from hulldown.dice.packed import Budget, Reserve, TooMuchWork, slot_size

MOST_WORK = 700_000_000
"""Usually a quarter of a second in CPython, and at worst about one."""
WORK_TO_TRY = 80_000_000
"""Past `MOST_WORK`, exact odds are still tried for this long, as a `Budget` counts."""
THICKEST = Armour(metal=100, plastic=300)
"""Up to this, plastic under metal is taken for any number of shots."""
NEGLIGIBLE = Fraction(1, 10**9)
CERTAIN = Fraction(1)


def _wears(blow: Blow, armour: Armour) -> bool:
    return bool(armour.metal and blow.wears and blow.dice)


def _most_past_metal(blow: Blow, armour: Armour, hits: int) -> int:
    """The most that the last of some hits could get past the metal."""
    most_wear = blow.dice * (hits - 1) if blow.wears else 0
    return Armour(armour.worn(most_wear)).past_metal(blow, blow.most)


def work(blow: Blow, armour: Armour, hits: int) -> int:
    """A rough count of machine multiplications. Only plastic under wearing metal is costly."""
    most = _most_past_metal(blow, armour, hits)
    if not _wears(blow, armour) or not 0 < armour.plastic < hits * most:
        return 0
    rolls = min(blow.divisor * min(armour.plastic, most), 2 * blow.dice)
    least = armour.past_metal(blow, blow.damage(blow.dice))
    total = 0
    for done in range(2, hits + 1):
        if done * least > armour.plastic:
            break
        states = min(armour.metal, (done - 1) * blow.dice) + 1
        terms = rolls * (blow.dice + 1 if done < hits else 2)
        total += states * terms * (armour.plastic * slot_size(blow.dice * done) // 4 + 30)
    return total * (2 + blow.dice // 12)


class Battering:
    """Hit after hit of one kind on one face. Each is worked out once, when it is asked about."""

    def __init__(
        self, blow: Blow, armour: Armour, budget: Budget, *, rounded: bool = False
    ) -> None:
        self.blow, self.armour, self._budget, self._rounded = blow, armour, budget, rounded
        self._reserve: Reserve | None = None
        self.through = cache(self._through)

    def _through(self, hits: int) -> Fraction:
        """The chance of a breach within so many hits: exact, unless it is `rounded`."""
        blow, armour, enough = self.blow, self.armour, self.armour.plastic + 1
        if sum(_most_past_metal(blow, armour, nth) for nth in range(1, hits + 1)) < enough:
            return Fraction(0)
        if hits * armour.past_metal(blow, blow.damage(blow.dice)) >= enough:
            return Fraction(1)
        if _wears(blow, armour) and self._rounded:  # Rounding must not make it look certain.
            return min(self._plastic().overdrawn(hits), 1 - NEGLIGIBLE / 2)
        if _wears(blow, armour):
            return self._plastic().overdrawn(hits)
        if blow.divisor == 1 and not armour.metal:  # Several hits are just more dice.
            return sum_of(hits * blow.dice).at_least(enough - hits * blow.adds)
        one = sum_of(blow.dice).map(lambda roll: armour.past_metal(blow, blow.damage(roll)))
        return one.repeat(hits, enough).at_least(enough)

    def _plastic(self) -> Reserve:
        blow, armour = self.blow, self.armour
        if self._reserve is None:
            worn = cache(lambda wear: Armour(armour.worn(wear)))
            self._reserve = Reserve(
                armour.plastic,
                dice=blow.dice,
                high_from=blow.wears or 6,
                most_highs=armour.metal,
                loss=lambda wear, roll: worn(wear).past_metal(blow, blow.damage(roll)),
                budget=self._budget,
                rounded=self._rounded,
            )
        return self._reserve


def through_by_shots(by_hits: Sequence[Fraction], to_hit: Fraction, shots: int) -> Fraction:
    """`by_hits` starts at no hits. The sum is kept in whole numbers, which is far quicker."""
    hitting, missing = to_hit.numerator, to_hit.denominator - to_hit.numerator
    chances = by_hits[: shots + 1]
    common = lcm(*[chance.denominator for chance in chances])
    ways = 0
    for hits, chance in enumerate(chances):
        ways_to_hit = comb(shots, hits) * hitting**hits * missing ** (shots - hits)
        ways += ways_to_hit * chance.numerator * (common // chance.denominator)
    return Fraction(ways, common * to_hit.denominator**shots)


def most_shots(blow: Blow, armour: Armour, shots: int) -> int:
    """All of the shots, unless the armour is past `THICKEST` and they would take too long."""
    if armour.metal <= THICKEST.metal and armour.plastic <= THICKEST.plastic:
        return shots
    return next(count for count in range(shots, 0, -1) if work(blow, armour, count) <= MOST_WORK)


class Odds(NamedTuple):
    """`by_shots` starts at one shot. Unless `exact`, they are right to within `NEGLIGIBLE`."""

    first_hit: Fraction
    by_shots: list[Fraction]
    exact: bool


def _by_hits(battering: Battering, hits: int) -> list[Fraction]:
    return [battering.through(count) for count in range(hits + 1)]


def odds(
    blow: Blow, armour: Armour, to_hit: Fraction, shots: int, *, on_armour: Fraction = CERTAIN
) -> Odds:
    """Exact, unless the fractions would be too long to work out in good time.

    `on_armour` is the chance that a hit meets the armour at all.
    """
    sure_to_be_quick = work(blow, armour, shots) <= MOST_WORK
    exactly = Battering(blow, armour, Budget(None if sure_to_be_quick else WORK_TO_TRY))
    try:
        by_hits, exact = _by_hits(exactly, shots), True
    except TooMuchWork:
        by_hits, exact = _by_hits(Battering(blow, armour, Budget(), rounded=True), shots), False
        by_hits[1] = exactly.through(1)
    each_shot = to_hit * on_armour
    by_shots = [through_by_shots(by_hits, each_shot, count) for count in range(1, shots + 1)]
    return Odds(first_hit=on_armour * by_hits[1], by_shots=by_shots, exact=exact)
