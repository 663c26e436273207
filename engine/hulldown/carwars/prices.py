"""What a round costs and weighs."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from hulldown.carwars.guns import Amount, Gun
from hulldown.carwars.shells import SHELLS, Figures, Payload, Round, Shell

ROCKET = 2
TRACER = Fraction(11, 10)
ANTI_RADAR = 1000


class Extras(NamedTuple):
    """Dollars each. The first three are the base game's; a sensor's price is not given."""

    laser: Amount = 200
    mine: Amount = 200
    fuse: Amount = 100
    sensor: Amount | None = None


class PriceList(NamedTuple):
    """A table's `own` figures by shell, and whether options `multiply` in place of adding."""

    own: Mapping[str, Figures] = {}
    extras: Extras = Extras()
    multiply: bool = False

    def figures(self, shell: Shell) -> Figures:
        own, given = self.own.get(shell.id, Figures()), shell.given
        if shell.id == "hedp":  # It does whatever HEAT does.
            given = given._replace(per_die=self.figures(SHELLS["heat"]).per_die)
        return Figures(
            given.cps if own.cps is None else own.cps,
            given.wps if own.wps is None else own.wps,
            given.per_die if own.per_die is None else own.per_die,
        )

    def factor(self, round: Round) -> Amount | None:
        """The multiple of HE's price."""
        factor = self.figures(round.shell).cps
        if factor is None:
            return None
        for option in (round.guidance.cps, ROCKET if round.rocket else 1):
            factor = factor * option if self.multiply else factor + option - 1
        return factor * TRACER if round.tracer else factor

    def flat(self, gun: Gun, round: Round) -> Amount | None:
        """The dollars on top of that."""
        extras = self.extras
        total = extras.laser * (round.guidance.id == "laser") + ANTI_RADAR * round.anti_radar
        if round.shell.payload is not Payload.COUNTERS:
            return total
        each = (
            extras.mine + extras.fuse * round.fuses if round.shell.id == "mines" else extras.sensor
        )
        return None if each is None else total + counters(gun) * each

    def cps(self, gun: Gun, round: Round) -> Amount | None:
        factor, flat = self.factor(round), self.flat(gun, round)
        return None if factor is None or flat is None else gun.cps * factor + flat

    def wps(self, gun: Gun, round: Round) -> Amount | None:
        factor = self.figures(round.shell).wps
        return None if factor is None else gun.wps * factor * (ROCKET if round.rocket else 1)


def counters(gun: Gun) -> int:
    """Mines or sensors in one shell: one for each square inch."""
    return gun.radius**2
