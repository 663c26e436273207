"""Which gun and shell gets through a face soonest.

They all open fire on turn 1, each at its own rate and with its own to-hit number. Each is ranked
by the first turn on which it has an even chance of being through, and then by that chance.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from hulldown.carwars.breach import CERTAIN, Battering, through_by_shots
from hulldown.carwars.builds import Build
from hulldown.carwars.effects import Armour, Blow, blow_of
from hulldown.carwars.guns import Amount, Weapon
from hulldown.carwars.rulings import Rulings
from hulldown.carwars.shells import Round, Shell, fires
from hulldown.carwars.targeting import Shot, Situation, chance_to_hit, to_hit
from hulldown.dice.packed import Budget, TooMuchWork

EVEN = Fraction(1, 2)
MOST_TURNS = 20
_WAYS = 36
WORK_FOR_A_WINNER, WORK_FOR_THE_REST = 400_000_000, 90_000_000
"""Only plastic under metal, or very thick metal, comes to so much."""


@cache
def _chance(needs: int | None) -> Fraction:
    return Fraction(1) if needs is None else chance_to_hit(needs)


@cache
def _hitting(needs: int | None) -> int:
    return int(_chance(needs) * _WAYS)


class Entry(NamedTuple):
    """A gun with one shell. `needs` is None if every shot is taken as a hit.

    `price` is the weapon's, and `cps` a shell's, if that is given.
    """

    weapon: Weapon
    shell: Shell
    blow: Blow
    needs: int | None
    price: Amount
    cps: Amount | None

    @property
    def to_hit(self) -> Fraction:
        return _chance(self.needs)

    @property
    def shot(self) -> Shot:
        return Shot(self.weapon, Round(self.shell))

    def shots_by(self, turn: int) -> int:
        return 1 + (turn - 1) // self.weapon.turns


def turn_of(weapon: Weapon, shot: int) -> int:
    return 1 + (shot - 1) * weapon.turns


def entry_of(
    weapon: Weapon, shell: Shell, situation: Situation | None, rulings: Rulings
) -> Entry | None:
    """With no `situation`, every shot hits. None if the shell has no damage, or it is not given."""
    blow, round = blow_of(weapon.gun, shell, rulings), Round(shell)
    if blow is None:
        return None
    needs = None if situation is None else to_hit(Shot(weapon, round, situation), rulings).needs
    return Entry(weapon, shell, blow, needs, _price(weapon), rulings.prices.cps(weapon.gun, round))


@lru_cache
def _price(weapon: Weapon) -> Amount:
    return Build(weapon, []).total().cost or 0


def entries_of(
    weapons: Iterable[Weapon],
    shells: Sequence[Shell],
    situation: Situation | None,
    rulings: Rulings,
) -> tuple[Entry, ...]:
    """Each weapon with each of the shells that it can fire and whose damage is given."""
    pairs = [(weapon, shell) for weapon in weapons for shell in shells if fires(weapon.gun, shell)]
    found = [entry_of(weapon, shell, situation, rulings) for weapon, shell in pairs]
    return tuple(entry for entry in found if entry)


class Placing(NamedTuple):
    """The first `turn` with an even chance of being through, and the exact `chance` by then."""

    entry: Entry
    turn: int
    chance: Fraction

    @property
    def cost(self) -> Amount | None:
        """The weapon, and the shells fired by then."""
        entry = self.entry
        return None if entry.cps is None else entry.price + entry.cps * entry.shots_by(self.turn)


class Ranking(NamedTuple):
    """Those `placed` within so many `turns`, soonest first. The `slower` ones need longer."""

    placed: tuple[Placing, ...]
    slower: tuple[Entry, ...]
    turns: int

    @property
    def winner(self) -> Placing | None:
        return self.placed[0] if self.placed else None

    def cheapest(self, by_turn: int) -> Placing | None:
        priced = [each for each in self.placed if each.turn <= by_turn and each.cost is not None]
        return min(priced, key=lambda each: each.cost or 0, default=None)


class _Volley(NamedTuple):
    """All that the odds depend on. A shot hits in so many of the `_WAYS` that two dice can fall."""

    blow: Blow
    hitting: int
    shots: int

    @classmethod
    def of(cls, entry: Entry, turn: int) -> "_Volley":
        return cls(entry.blow, _hitting(entry.needs), entry.shots_by(turn))

    def outguns(self, other: "_Volley") -> bool:
        """Whether it does at least as well, however the dice fall."""
        ours, theirs = self.blow, other.blow
        return (
            self.shots >= other.shots
            and ours.dice >= theirs.dice
            and ours.adds >= theirs.adds
            and ours.divisor <= theirs.divisor
            and (ours.divisor == 1 or ours.up or not theirs.up)
            and ours.wearing_faces >= theirs.wearing_faces
            and (theirs.darts or not ours.darts)
            and self.hitting >= other.hitting
        )


class _Judge:
    """Says which volleys have an even chance, and works out no more than it takes to tell."""

    def __init__(self, armour: Armour, on_armour: Fraction, budget: Budget) -> None:
        self._armour, self._on_armour, self._budget = armour, on_armour, budget
        self._batterings: dict[Blow, Battering] = {}
        self._known: dict[Blow, int] = {}
        self._even: dict[_Volley, Fraction] = {}
        self._failed: list[_Volley] = []

    def chance_if_even(self, volley: _Volley) -> Fraction | None:
        if volley in self._even:
            return self._even[volley]
        if any(failed.outguns(volley) for failed in self._failed):
            return None
        chance = self._exact_or_under_even(volley)
        if chance < EVEN:
            self._failed = [volley, *[each for each in self._failed if not volley.outguns(each)]]
            return None
        self._even[volley] = chance
        return chance

    def _exact_or_under_even(self, volley: _Volley) -> Fraction:
        """Hits not yet worked out are taken as sure breaches, until that is not enough."""
        blow, shots = volley.blow, volley.shots
        if blow not in self._batterings:
            self._batterings[blow] = Battering(blow, self._armour, self._budget)
        known = min(self._known.get(blow, 0), shots)
        each_shot = Fraction(volley.hitting, _WAYS) * self._on_armour
        while True:
            by_hits = [self._batterings[blow].through(hits) for hits in range(known + 1)]
            by_hits += [Fraction(1)] * (shots - known)
            at_best = through_by_shots(by_hits, each_shot, shots)
            if at_best < EVEN or known == shots:
                return at_best
            known += 1
            self._known[blow] = known


def _strongest_first(entry: Entry) -> tuple[int, ...]:
    return -entry.blow.most, -entry.blow.wearing_faces, entry.needs or 0


@lru_cache(maxsize=4)
def rank(
    entries: tuple[Entry, ...],
    armour: Armour,
    turns: int = MOST_TURNS,
    *,
    on_armour: Fraction = CERTAIN,
) -> Ranking:
    """It stops short of `turns` if exact odds for one more turn would take too long.

    `on_armour` is the chance that a hit meets the armour at all.
    """
    budget = Budget(WORK_FOR_A_WINNER)
    judge, placed, done = _Judge(armour, on_armour, budget), list[Placing](), 0
    waiting = sorted(entries, key=_strongest_first)
    for turn in range(1, turns + 1):
        volleys = [_Volley.of(each, turn) for each in waiting]
        try:
            found = list(zip(waiting, map(judge.chance_if_even, volleys), strict=True))
        except TooMuchWork:
            break
        placed += [Placing(entry, turn, chance) for entry, chance in found if chance]
        waiting, done = [entry for entry, chance in found if not chance], turn
        if placed:
            budget.most = WORK_FOR_THE_REST
    placed.sort(key=lambda each: (each.turn, -each.chance, each.cost is None, each.cost or 0))
    return Ranking(tuple(placed), tuple(waiting), done)
