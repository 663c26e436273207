"""What kind of round a damage line is, under the Basic Set, Ultra-Tech and High-Tech."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from hulldown.gurps.armour import Armour, effective_dr, harden
from hulldown.gurps.damage import INFINITE, Damage, DamageLine, DamageType, Divisor
from hulldown.gurps.explosions import Medium, blast_radius
from hulldown.gurps.occupants import Seat
from hulldown.gurps.records import Face, Round


class Edition(Enum):
    HIGH_TECH = "high-tech"
    ULTRA_TECH = "ultra-tech"
    BASIC = "basic"


class Inside(Enum):
    """How what penetrates reaches the people inside, under High-Tech."""

    EXPLOSION = "explosion"
    NO_FALLOFF = "no-falloff"
    SHORTCUT = "shortcut"
    SHORTCUT_FOR_NPCS = "shortcut-npcs"


class BlastDR(Enum):
    LARGE_AREA = "large-area"
    TORSO = "torso"


class Eyes(Enum):
    """Whether they can be the least protected part in a blast."""

    LEFT_OUT = "left-out"
    COUNTED = "counted"


class Fragments(Enum):
    """Where they land."""

    ROLLED = "rolled"
    TORSO = "torso"


class FollowUps(Enum):
    """`NAMED` leaves them to the GM. Version 1 links use it, and so keep their answers."""

    RESOLVED = "resolved"
    NAMED = "named"


class HitRulings(NamedTuple):
    edition: Edition = Edition.HIGH_TECH
    inside: Inside = Inside.EXPLOSION
    blast_dr: BlastDR = BlastDR.LARGE_AREA
    eyes: Eyes = Eyes.LEFT_OUT
    fragments: Fragments = Fragments.ROLLED
    follow_ups: FollowUps = FollowUps.RESOLVED


class Impact(NamedTuple):
    """A round, and how it arrives. With `shared_roll`, one roll of a blast serves everyone."""

    round: Round
    face: Face = Face.FRONT
    hole: Seat | None = None
    past_half_damage: bool = False
    medium: Medium = Medium.AIR
    shared_roll: bool = False
    airburst: bool = False


def reads_as_jet(line: DamageLine) -> bool:
    """Whether the first part of a line is a shaped charge's jet, if nothing else says."""
    main, linked = line.main, line.linked
    crushing = main.type is DamageType.CRUSHING
    if crushing and main.divisor == 10:
        return True
    pierces = main.divisor == INFINITE or main.divisor > 1
    has_blast = linked is not None and _explodes(linked, beside_a_charge=main.explosive)
    return pierces and has_blast and (crushing or "inc" in main.extras)


def _explodes(linked: Damage, *, beside_a_charge: bool) -> bool:
    """Beside a charge, a linked “4d cr” can only be its blast. A linked burn needs its “ex”."""
    return linked.explosive or (beside_a_charge and linked.type is DamageType.CRUSHING)


class Warhead(NamedTuple):
    """A round, as one edition reads it.

    A follow-up goes off outside, where it can reach others, unless its carrier takes it in.
    """

    line: DamageLine
    has_jet: bool
    edition: Edition = Edition.HIGH_TECH
    past_half_damage: bool = False
    follow_up: Damage | None = None
    follow_up_outside: bool = False

    @classmethod
    def of(cls, impact: Impact, edition: Edition) -> "Warhead":
        line, jet = impact.round.line, impact.round.jet
        has_jet = reads_as_jet(line) if jet is None else jet
        wounding = [part for part in line.follow_ups if part.type is not DamageType.FATIGUE]
        follow_up = wounding[0] if wounding else None
        return cls(line, has_jet, edition, impact.past_half_damage, follow_up)

    @classmethod
    def under(cls, impact: Impact, rulings: HitRulings) -> "Warhead":
        warhead = cls.of(impact, rulings.edition)
        return (
            warhead._replace(follow_up=None) if rulings.follow_ups is FollowUps.NAMED else warhead
        )

    @property
    def takes_a_location(self) -> bool:
        return self.has_jet or not self.line.main.explosive

    @property
    def follow_up_is_jet(self) -> bool:
        """As the second charge of a tandem round is."""
        return self.follow_up is not None and reads_as_jet(DamageLine(self.follow_up))

    @property
    def follow_up_blast(self) -> Damage | None:
        """The follow-up, if it reaches people outside."""
        follow_up = self.follow_up if self.follow_up_outside else None
        return (
            follow_up if follow_up and follow_up.explosive and not self.follow_up_is_jet else None
        )

    @property
    def linked(self) -> Damage | None:
        """The Basic Set's HEAT has no second part."""
        return None if self.has_jet and self.edition is Edition.BASIC else self.line.linked

    @property
    def main_blast(self) -> Damage | None:
        """The first part, if it reaches people outside."""
        explodes = self.edition is Edition.BASIC if self.has_jet else self.line.main.explosive
        return self.line.main if explodes else None

    @property
    def linked_blast(self) -> Damage | None:
        """The linked part, if it reaches people outside."""
        linked, charge = self.linked, self.has_jet or self.line.main.explosive
        return linked if linked and _explodes(linked, beside_a_charge=charge) else None

    @property
    def outside_blasts(self) -> list[Damage]:
        blasts = (self.main_blast, self.linked_blast, self.follow_up_blast)
        return [blast for blast in blasts if blast]

    @property
    def blast_radius(self) -> int | None:
        return max(map(blast_radius, self.outside_blasts), default=None)

    @property
    def blast_unknown(self) -> bool:
        """Every shaped charge has a blast, and this line does not give it."""
        return self.has_jet and not (self.main_blast or self.linked_blast)

    @property
    def explodes_inside(self) -> bool:
        return self.has_jet and self.edition is Edition.HIGH_TECH

    @property
    def loses_divisor(self) -> bool:
        return self.has_jet and self.past_half_damage and self.edition is Edition.BASIC

    @property
    def main_is_halved(self) -> bool:
        """Past 1/2D a solid shot is. A jet or an explosion owes nothing to its speed."""
        return self.past_half_damage and not (self.has_jet or self.line.main.explosive)

    @property
    def linked_is_halved(self) -> bool:
        return self.past_half_damage and not self.linked_blast

    @property
    def fragments(self) -> Damage | None:
        parts = (self.line.main, self.linked, self.follow_up_blast)
        return next((part.fragments for part in parts if part and part.fragments), None)

    def divisor(self, armour: Armour) -> Divisor:
        return 1 if self.loses_divisor else harden(self.line.main.divisor, armour.hardened)

    def dr_to_beat(self, armour: Armour) -> int:
        """What the first part meets, after the divisor."""
        return effective_dr(armour.against_jet if self.has_jet else armour.dr, self.divisor(armour))

    def stopping_drs(self, armour: Armour, damages: Iterable[int]) -> list[int | None]:
        """For each damage of the first part, the least DR of this kind that stops it, if any."""
        divisor, with_no_dr = self.divisor(armour), self.dr_to_beat(armour._replace(dr=0))
        multiplier, reactive = (armour.multiplier, armour.reactive) if self.has_jet else (1, 0)

        def stopping(damage: int) -> int | None:
            if damage <= with_no_dr:
                return 0
            if divisor == INFINITE:
                return None
            needed = _divided_up(damage * divisor.numerator, divisor.denominator) - reactive
            return _divided_up(needed * multiplier.denominator, multiplier.numerator)

        return [stopping(damage) for damage in damages]


def _divided_up(number: int, by: int) -> int:
    return -(-number // by)
