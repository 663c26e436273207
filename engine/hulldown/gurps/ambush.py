"""Ambush points and sniper nests: picking the site, setting up, and what the margin buys."""

from fractions import Fraction
from typing import NamedTuple

from hulldown.dice import Distribution, mixture, sum_of
from hulldown.gurps.success import Result, range_penalty, success_roll

ENEMY_PENALTY = -1
COSTS = {"move": 1, "attack": 2, "defense": 3}
FAILED = -1
"""In a distribution of margins, a set-up that failed or was never rolled."""


class Leader(NamedTuple):
    """Skill levels as on the character sheet. None is a skill that they lack."""

    iq: int
    per: int
    tactics: int | None = None
    strategy: int | None = None
    soldier: int | None = None
    survival: int | None = None
    area_knowledge: int | None = None
    geography: int | None = None
    camouflage: int | None = None


class Option(NamedTuple):
    """A roll on offer: a `level`, moved by `shift` to another attribute, with a `penalty`."""

    name: str
    level: int
    shift: int = 0
    penalty: int = 0

    @property
    def target(self) -> int:
        return self.level + self.shift + self.penalty


def _offered(*options: tuple[str, int | None, int, int]) -> list[Option]:
    return [Option(name, level, *rest) for name, level, *rest in options if level is not None]


def _command(leader: Leader, large: bool) -> tuple[str, int | None]:
    return ("Strategy", leader.strategy) if large else ("Tactics", leader.tactics)


def site_options(leader: Leader, large: bool) -> list[Option]:
    to_per = leader.per - leader.iq
    return _offered(
        ("Per", leader.per, 0, -5),
        ("Survival", leader.survival, 0, -3),
        ("Area Knowledge", leader.area_knowledge, to_per, 0),
        ("Soldier", leader.soldier, to_per, 0),
        (*_command(leader, large), to_per, 0),
    )


def setup_options(leader: Leader, large: bool) -> list[Option]:
    """A leader has Camouflage only when building a nest."""
    return _offered(
        ("IQ", leader.iq, 0, -6),
        ("Survival", leader.survival, leader.iq - leader.per, -4),
        ("Geography", leader.geography, 0, -4),
        (*_command(leader, large), 0, 0),
        ("Camouflage", leader.camouflage, 0, 0),
    )


def best(options: list[Option]) -> Option:
    """On a tie the later one, which is the more fitting skill."""
    return max(reversed(options), key=lambda option: option.target)


def is_disaster(site: Result) -> bool:
    return site.critical and not site.success


class Plan(NamedTuple):
    """The two targets, before the site has modified the second."""

    site: int
    setup: int
    nest: bool

    def setup_target(self, site: Result) -> int | None:
        """None if there is no step 2: an ambush that has turned round."""
        if is_disaster(site):
            return self.setup if self.nest else None
        return self.setup + (2 if site.critical else 0 if site.success else -1)

    def margin(self, site: Result, setup_roll: int) -> int:
        target = self.setup_target(site)
        setup = None if target is None else success_roll(target, setup_roll)
        return setup.margin if setup and setup.success else FAILED

    def margins(self) -> Distribution:
        """Over both rolls."""
        sites: dict[Result, int] = {}
        for roll, ways in sum_of(3).items():
            site = success_roll(self.site, roll)._replace(margin=0)
            sites[site] = sites.get(site, 0) + ways
        return mixture((ways, self._margins_at(site)) for site, ways in sites.items())

    def _margins_at(self, site: Result) -> Distribution:
        return sum_of(3).map(lambda roll: self.margin(site, roll))

    def chance_of_disaster(self) -> Fraction:
        return sum_of(3).chance(lambda roll: is_disaster(success_roll(self.site, roll)))


def spot_bonus(site: Result, margin: int, as_printed: bool = False) -> int:
    """What others get to spot a sniper who botched the site."""
    if not is_disaster(site):
        return 0
    third = max(0, margin) // 3
    return 10 + third if as_printed else 10 - third


def search_target(skill: int, yards: int, modifiers: int) -> int:
    return skill + range_penalty(yards) + modifiers


def spots(target: int, roll: int, margin: int) -> bool:
    """The searcher must succeed, and beat the nest's margin."""
    result = success_roll(target, roll)
    return result.success and result.margin > margin


def chance_to_spot(target: int, margin: int) -> Fraction:
    return sum_of(3).chance(lambda roll: spots(target, roll, margin))


def recovery_target(iq: int, attempt: int, total: bool, combat_reflexes: bool) -> int:
    """The IQ roll to get over surprise (B393). The first `attempt` is 1."""
    return iq + 6 * combat_reflexes + (0 if total else attempt - 1)
