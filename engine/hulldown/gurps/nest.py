"""A whole sniper's nest: the two steps, the bonus for a botched site, and the search for it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from hulldown.changes import Change
from hulldown.dice import Call, Dice, Rolled, certain, sum_of
from hulldown.gurps.ambush_checks import (
    AmbushRoll,
    afflict,
    first_round,
    is_alert,
    possible_totals,
    takes_part,
    vision_of,
)
from hulldown.gurps.ambush_rules import DEFAULT_RULINGS, AmbushRulings, BotchedNest
from hulldown.gurps.ambush_steps import Leader, Odds, Preparation, Scale, Site, prepare
from hulldown.gurps.conditions import Affliction
from hulldown.gurps.records import Person
from hulldown.gurps.success import range_penalty, success_roll


class Searcher(NamedTuple):
    """`optics` is a modifier on this search. `yards` is wanted only once there is a search."""

    person: Person
    yards: int | None
    optics: int = 0


class Concealment(NamedTuple):
    """The sizes of the GM's penalties to spot the sniper. Either sign hides him better."""

    shadows: int = 0
    gear: int = 0


NO_CONCEALMENT = Concealment()


class Hide(NamedTuple):
    """The sniper's place, as searchers meet it. `shadows` and `gear` are 0 or less."""

    margin: int
    spot_bonus: int
    shadows: int
    gear: int

    def target(self, level: int, yards: int) -> int:
        return level + range_penalty(yards) + self.spot_bonus + self.shadows + self.gear

    def is_spotted(self, target: int, total: int) -> bool:
        """The searcher must succeed, and beat the nest's margin."""
        result = success_roll(target, total)
        return result.success and result.margin > self.margin

    def chance(self, target: int) -> Fraction:
        return _chance_of_spotting(self, target)


@lru_cache(maxsize=256)
def _chance_of_spotting(hide: Hide, target: int) -> Fraction:
    return sum_of(3).chance(lambda total: hide.is_spotted(target, total))


class Search(NamedTuple):
    """`level` is the searcher's own. `found` is None while the roll is owed."""

    searcher: Searcher
    yards: int
    level: int
    range_penalty: int
    target: int
    chance: Fraction
    rolled: Rolled
    found: bool | None


class NestOutcome(NamedTuple):
    """`spot_bonuses` is by each reading of the rule, and `hide` is None until both steps are made.

    `unplaced` are the searchers whose distance is not given. `carried` is what the site adds to the
    sniper's rolls in the first round.
    """

    odds: Odds
    sniper: Preparation
    reading: BotchedNest
    spot_bonuses: dict[BotchedNest, int | None]
    hide: Hide | None = None
    searches: Sequence[Search] = ()
    unplaced: Sequence[Searcher] = ()
    carried: int = 0

    @property
    def spot_bonus(self) -> int | None:
        return self.spot_bonuses[self.reading]

    @property
    def owed(self) -> list[Rolled]:
        return self.sniper.owed + [each.rolled for each in self.searches if each.rolled.owed]

    @property
    def spotted_by(self) -> int | None:
        """None if nobody searches, or not every search is made."""
        if not self.searches or self.unplaced or self.owed:
            return None
        return sum(1 for each in self.searches if each.found)

    @property
    def changes(self) -> list[Change]:
        """Whoever does not find the sniper is unaware of his first shots."""
        if self.hide is None or self.unplaced or self.owed:
            return []
        sniper = self.sniper.leader.person
        changes = [takes_part(sniper), *first_round(sniper, {}, self.carried)]
        for search in self.searches:
            changes.append(takes_part(search.searcher.person))
            if not search.found:
                changes += afflict(search.searcher.person, Affliction.UNAWARE)
        return changes


def spot_bonus(site: Site, margin: int, reading: BotchedNest) -> int:
    """What others get to spot a sniper who botched the site."""
    if site is not Site.DISASTER:
        return 0
    third = max(0, margin) // 3
    return 10 + third if reading is BotchedNest.PRINTED else 10 - third


def resolve_nest(
    sniper: Leader,
    searchers: Sequence[Searcher] = (),
    *,
    concealment: Concealment = NO_CONCEALMENT,
    scale: Scale = Scale.SMALL,
    rulings: AmbushRulings = DEFAULT_RULINGS,
    dice: Dice,
) -> NestOutcome:
    """The dead and the helpless do not search."""
    work = prepare(sniper, scale, dice, nest=True)
    bonuses = {
        reading: certain(spot_bonus(site, margin, reading) for site, margin in work.possible)
        for reading in BotchedNest
    }
    outcome = NestOutcome(work.plan.odds(), work, rulings.botched_nest, bonuses)
    if work.owed or work.margin is None or outcome.spot_bonus is None:
        return outcome
    hide = Hide(
        margin=work.margin,
        spot_bonus=outcome.spot_bonus,
        shadows=-abs(concealment.shadows),
        gear=-abs(concealment.gear),
    )
    living = [each for each in searchers if is_alert(each.person)]
    return outcome._replace(
        hide=hide,
        carried=work.carried(rulings.further_rolls),
        searches=[
            _search(each, each.yards, hide, dice) for each in living if each.yards is not None
        ],
        unplaced=[each for each in living if each.yards is None],
    )


def _search(searcher: Searcher, yards: int, hide: Hide, dice: Dice) -> Search:
    level = vision_of(searcher.person)
    target = hide.target(level + searcher.optics, yards)
    chance = hide.chance(target)
    rolled = dice.roll(Call(AmbushRoll.SEARCH, 3, who=searcher.person.id, needed=chance > 0))
    return Search(
        searcher=searcher,
        yards=yards,
        level=level,
        range_penalty=range_penalty(yards),
        target=target,
        chance=chance,
        rolled=rolled,
        found=certain(hide.is_spotted(target, total) for total in possible_totals(rolled)),
    )
