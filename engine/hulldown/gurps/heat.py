"""Shaped charges under the Basic Set, Ultra-Tech and High-Tech."""

from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from hulldown.gurps.armour import effective_dr, harden
from hulldown.gurps.damage import INFINITE, Damage, DamageLine, DamageType, Divisor, points_to_dice
from hulldown.gurps.explosions import blast_radius
from hulldown.gurps.exposure import Exposure
from hulldown.gurps.injury import Body


class Edition(Enum):
    HIGH_TECH = "high-tech"
    ULTRA_TECH = "ultra-tech"
    BASIC = "basic"


class Inside(Enum):
    """How what penetrates reaches the people inside, under High-Tech."""

    EXPLOSION = "explosion"
    NO_FALLOFF = "no-falloff"
    SHORTCUT = "shortcut"


class Armour(NamedTuple):
    """The face that is struck. `multiplier` and `reactive` count against a jet only."""

    dr: int
    hardened: int = 0
    multiplier: int | Fraction = 1
    reactive: int = 0

    @property
    def against_jet(self) -> int:
        return self.dr * self.multiplier.numerator // self.multiplier.denominator + self.reactive


class Warhead(NamedTuple):
    """A damage line, as one edition reads it."""

    line: DamageLine
    edition: Edition = Edition.HIGH_TECH
    past_half_damage: bool = False

    @property
    def has_jet(self) -> bool:
        divisor = self.line.main.divisor
        return divisor == INFINITE or divisor > 1

    @property
    def linked(self) -> Damage | None:
        """The Basic Set's HEAT has no second part."""
        return None if self.has_jet and self.edition is Edition.BASIC else self.line.linked

    @property
    def main_explodes_outside(self) -> bool:
        return not self.has_jet or self.edition is Edition.BASIC

    @property
    def explodes_inside(self) -> bool:
        return self.has_jet and self.edition is Edition.HIGH_TECH

    @property
    def loses_divisor(self) -> bool:
        return self.has_jet and self.past_half_damage and self.edition is Edition.BASIC

    @property
    def outside_blasts(self) -> list[Damage]:
        blasts = [self.line.main] if self.main_explodes_outside else []
        linked = self.linked
        # A linked “4d” or “4d cr” can only be the blast; a linked burn needs its “ex” to spread.
        spreads = linked and (linked.explosive or linked.type is DamageType.CRUSHING)
        return [*blasts, linked] if linked and spreads else blasts

    @property
    def fragments(self) -> Damage | None:
        return self.line.main.fragments or (self.linked.fragments if self.linked else None)

    def divisor(self, armour: Armour) -> Divisor:
        return 1 if self.loses_divisor else harden(self.line.main.divisor, armour.hardened)

    def main_on(self, armour: Armour, body: Body) -> Exposure:
        dr = armour.against_jet if self.has_jet else armour.dr
        return Exposure(self.line.main, effective_dr(dr, self.divisor(armour)), body)

    def linked_on(self, armour: Armour, body: Body) -> Exposure | None:
        """The blast meets the face's whole DR: the divisor belongs to the jet."""
        return Exposure(self.linked, armour.dr, body) if self.linked else None


def fragment_on(fragments: Damage, dr: int, body: Body, flexible: bool = False) -> Exposure:
    """One fragment hit: on the torso, with no falloff."""
    return Exposure(fragments, effective_dr(dr, fragments.divisor), body, flexible)


def inside_exposure(
    penetration: int, way: Inside, yards: int, dr: int, body: Body, flexible: bool = False
) -> Exposure | None:
    """What a jet's `penetration` does to someone `yards` from the hole; None if out of reach."""
    if way is Inside.SHORTCUT:
        return Exposure(Damage(0, penetration, explosive=True), dr, body, flexible)
    blast = points_to_dice(penetration)
    if yards > blast_radius(blast):
        return None
    return Exposure(blast, dr, body, flexible, yards if way is Inside.EXPLOSION else None)
