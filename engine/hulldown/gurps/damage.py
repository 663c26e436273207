"""What a damage line says (B269, B378)."""

from fractions import Fraction
from typing import Final, Literal, NamedTuple

from hulldown.dice import Distribution, sum_of
from hulldown.enums import KeyEnum

INFINITE: Final = "∞"
Divisor = int | Fraction | Literal["∞"]
_RESOLVED_TAGS = ("dkb", "nkb", "nw", "tbb")


class DamageType(KeyEnum):
    CRUSHING = "cr"
    CUTTING = "cut"
    IMPALING = "imp"
    SMALL_PIERCING = "pi-"
    PIERCING = "pi"
    LARGE_PIERCING = "pi+"
    HUGE_PIERCING = "pi++"
    BURNING = "burn"
    TOXIC = "tox"
    CORROSION = "cor"
    FATIGUE = "fat"


class Damage(NamedTuple):
    """One part of a damage line. Flat damage has no dice, and its points in `adds`.

    `adds` is all that is added to the dice: `6d+2 (+1 per die)` has `adds` 8 and `per_die` 1.
    """

    count: int  # type: ignore[assignment]
    adds: int = 0
    multiplier: int = 1
    divisor: Divisor = 1
    type: DamageType = DamageType.CRUSHING
    explosive: bool = False
    fragments: "Damage | None" = None
    extras: tuple[str, ...] = ()
    per_die: int = 0

    def with_per_die(self, points: int) -> "Damage":
        """The same damage, with `points` more for each die rolled, before the multiplier."""
        return self._replace(adds=self.adds + points * self.count, per_die=self.per_die + points)

    @property
    def double_knockback(self) -> bool:
        return "dkb" in self.extras

    @property
    def no_knockback(self) -> bool:
        return "nkb" in self.extras

    @property
    def no_wounding(self) -> bool:
        return "nw" in self.extras

    @property
    def unresolved_tags(self) -> tuple[str, ...]:
        """The tags that are read, but whose effects are left to the GM."""
        return tuple(tag for tag in self.extras if tag not in _RESOLVED_TAGS)

    @property
    def dice(self) -> int:
        """The dice that set a radius: 5d×4 counts as 20, though only five are rolled."""
        return self.count * self.multiplier

    def points(self, roll: int) -> int:
        """Basic damage for a total on the dice. Adds and the minimum come before the multiplier."""
        least = 0 if self.type is DamageType.CRUSHING else 1
        return max(least, roll + self.adds) * self.multiplier

    @property
    def minimum(self) -> int:
        return self.points(self.count)

    @property
    def maximum(self) -> int:
        return self.points(6 * self.count)

    def distribution(self) -> Distribution:
        totals = sum_of(self.count)
        least, most, step = self.minimum, self.maximum, self.multiplier
        if most - least == 5 * self.count * step:  # The minimum never bites: only labels change.
            return Distribution(range(least, most + 1, step), totals.weights, totals.total)
        return totals.map(self.points)

    @property
    def amount(self) -> str:
        """The dice alone, as `3d+1×2`."""
        text = f"{self.count}d" if self.count else str(self.adds)
        if self.count and self.adds:
            text += f"{self.adds:+}"
        if self.multiplier != 1:
            text += f"×{self.multiplier}"
        return text

    def __str__(self) -> str:
        text = self.with_per_die(-self.per_die).amount
        if self.divisor != 1:
            text += f"({divisor_text(self.divisor)})"
        if self.fragments:
            text += f" [{str(self.fragments).removesuffix(' cut')}]"
        words = [text, self.type.value]
        if self.explosive:
            words.append("ex")
        if self.per_die:
            words.append(f"({self.per_die:+} per die)")
        return " ".join([*words, *self.extras])


class DamageLine(NamedTuple):
    main: Damage
    links: tuple[Damage, ...] = ()
    follow_ups: tuple[Damage, ...] = ()

    @property
    def linked(self) -> Damage | None:
        return self.links[0] if self.links else None

    @property
    def parts(self) -> tuple[Damage, ...]:
        return (self.main, *self.links, *self.follow_ups)

    def __str__(self) -> str:
        links = [f"linked {part}" for part in self.links]
        return ", ".join([str(self.main), *links, *[f"follow-up {p}" for p in self.follow_ups]])


def divisor_text(divisor: Divisor) -> str:
    if isinstance(divisor, Fraction) and 1000 % divisor.denominator == 0:
        whole, thousandths = divmod(int(divisor * 1000), 1000)
        return f"{whole}.{thousandths:03}".rstrip("0").rstrip(".")
    return str(divisor)


def points_to_dice(points: int) -> Damage:
    """The crushing explosion that averages about `points`, at 3.5 a die: 9 is 2d+2."""
    count = max(1, 2 * points // 7)
    return Damage(count, (2 * points - 7 * count) // 2, explosive=True)
