"""The exact chance that one hit puts a vehicle's driver or plant out.

Nothing here knows the way through a vehicle. It has `paths.strike` follow every way that the
rolls on the way can fall.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from hulldown.carwars.effects import Blow
from hulldown.carwars.path_routes import turret_takes_direct_fire, weapons_on
from hulldown.carwars.paths import Hit, faces_struck, hit_of, strike
from hulldown.carwars.ranking import Entry
from hulldown.carwars.shells import Payload, Shell
from hulldown.carwars.vehicles import ENDS, Car, Side
from hulldown.dice import Call, Rolled, sum_of


class _Script:
    """Dice that give some totals in order, and owe the rest."""

    def __init__(self, totals: Sequence[int]) -> None:
        self._totals = totals

    def roll(self, call: Call) -> Rolled:
        known = call.number <= len(self._totals)
        return Rolled(call, self._totals[call.number - 1] if known else None)


def _endings(
    car: Car, side: Side, hit: Hit, totals: Sequence[int] = ()
) -> Iterator[tuple[Car, Fraction]]:
    """Each way that a hit can leave the vehicle, with its chance. A kill is followed no further."""
    struck = strike(car, side, hit, _Script(totals))
    if struck.after.out or not struck.owed:
        yield struck.after, Fraction(1)
        return
    call = struck.picks[-1].roll.call
    spread = sum_of(call.dice, call.sides)
    for total, ways in spread.items():
        for after, chance in _endings(car, side, hit, [*totals, total]):
            yield after, chance * Fraction(ways, spread.total)


def _keys_that_matter(car: Car, sides: Sequence[Side]) -> set[str]:
    """The driver, the plant, and whatever could stand before them on these faces."""
    parts = [part for part in (car.driver, car.plant) if part]
    keys = set()
    for side in sides:
        keys |= {side.metal_key, side.plastic_key}
        parts += weapons_on(car, side)
        if side in ENDS or side.opposite in sides:  # What goes right through wears the far side.
            parts += [part for part in car.components if part.room]
    for part in parts:
        keys |= {part.key, part.ca_key, part.body_armour_key}
    return keys


def chance_out(car: Car, sides: Sequence[Side], hit: Hit) -> Fraction:
    """After the same hit on each face in turn. Endings that differ in no useful way are merged."""
    standing = {frozenset(car.lost.items()): Fraction(1)}
    for done, side in enumerate(sides, 1):
        keys = _keys_that_matter(car, sides[done:])
        following: dict[frozenset[tuple[str, int]], Fraction] = {}
        for lost, so_far in standing.items():
            for after, chance in _endings(car._replace(lost=dict(lost)), side, hit):
                if not after.out:
                    kept = frozenset(loss for loss in after.lost.items() if loss[0] in keys)
                    following[kept] = following.get(kept, 0) + so_far * chance
        standing = following
    return 1 - sum(standing.values(), Fraction(0))


class Killer(NamedTuple):
    """A gun and shell, with its chance to kill if it hits, and with one shot that may miss."""

    entry: Entry
    by_one_hit: Fraction
    by_one_shot: Fraction


class Kills:
    """One vehicle with one face toward the gun, to be tried with any shell."""

    def __init__(self, car: Car, toward: Side) -> None:
        self.car, self.toward = car, toward
        self._minds_direct_fire = turret_takes_direct_fire(car, car.faces(toward)[0])
        self._chance_out = cache(lambda sides, hit: chance_out(car, sides, hit))
        self.by_one_hit = cache(self._by_one_hit)

    def by_entry(self, entry: Entry) -> Fraction:
        """Where it makes no difference, a mortar shares the work done for the other guns."""
        if self._minds_direct_fire and entry.shot.indirect:
            return self.by_one_hit(entry.shell, entry.blow, direct=False)
        return self.by_one_hit(entry.shell, entry.blow)

    def ranked(self, entries: Sequence[Entry]) -> list[Killer]:
        """Those that can kill with one shot: the likeliest first, and of equals the cheapest.

        FAE is left out, since five faces take too long to follow for every calibre.
        """
        killers = [
            Killer(entry, chance, chance * entry.to_hit)
            for entry in entries
            if entry.shell.payload is not Payload.FAE
            and (chance := self.by_entry(entry))
            and entry.to_hit
        ]
        return sorted(killers, key=lambda each: (-each.by_one_shot, each.entry.price))

    def _by_one_hit(self, shell: Shell, blow: Blow, *, direct: bool = True) -> Fraction:
        """HESH does no spall. Wear comes after the hit, and so makes no difference."""
        sides = tuple(faces_struck(self.car, shell, self.toward))
        hit = hit_of(shell, blow, 0, direct=direct)
        spread = sum_of(blow.dice).map(blow.damage)
        weights = dict(spread.items())

        def ways_to_kill(low: int, high: int) -> Fraction:
            """More damage never helps the target, so a stretch whose ends agree is all alike."""
            first: Fraction = self._chance_out(sides, hit._replace(points=low))
            if high - low == 1 or first == self._chance_out(sides, hit._replace(points=high)):
                return first * sum(weights.get(points, 0) for points in range(low, high))
            middle = (low + high) // 2
            stretches = [(low, middle), (middle, high)]
            return sum(
                (ways_to_kill(a, b) for a, b in stretches if a <= spread.most and b > spread.least),
                Fraction(0),
            )

        # From 0 to a power of two, so that every shell asks about the same amounts.
        return ways_to_kill(0, 1 << spread.most.bit_length()) / spread.total
