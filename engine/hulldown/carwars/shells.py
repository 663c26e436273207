"""The shells and guidance systems: their figures, where those come from, and who fires what."""

from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from hulldown.carwars.guns import HALF, Amount, Family, Gun
from hulldown.carwars.illegal import Fault, Illegal
from hulldown.enums import KeyEnum
from hulldown.sources import Source


class Payload(KeyEnum):
    """How a shell does its work."""

    DICE = "the gun's dice"
    FLAT = "flat damage"
    DARTS = "a cone of darts"
    FAE = "a vapour cloud"
    ICM = "bomblets"
    WP = "burning phosphorus"
    COUNTERS = "counters"
    COVER = "a cloud or slick"


class Figures(NamedTuple):
    """Price and weight as multiples of HE's, and damage added for each die. None is not given."""

    cps: Amount | None = None
    wps: Amount | None = None
    per_die: int | None = None


class Shell(NamedTuple):
    """`radius` and `square_side` are multiples of HE's burst radius. A cloud `lasts` some turns."""

    id: str
    name: str
    payload: Payload
    given: Figures
    source: Source = Source.ARTICLE
    suggested: Figures = Figures()
    radius: Amount | None = None
    square_side: Amount | None = None
    lasts: int = 0

    @property
    def strikes(self) -> bool:
        """Whether it can score a direct hit."""
        return self.payload in (Payload.DICE, Payload.FLAT, Payload.DARTS)

    @property
    def bursts(self) -> bool:
        """Whether it strikes one target, and harms those around it as well."""
        return self.strikes and self.radius is not None

    @property
    def does_a_third(self) -> bool:
        return self.payload in (Payload.FAE, Payload.ICM)

    @property
    def harms(self) -> bool:
        return self.payload not in (Payload.COUNTERS, Payload.COVER)


def _scatterpack(id: str, name: str, cps: Amount, square_side: Amount, lasts: int = 0) -> Shell:
    return Shell(id, name, Payload.COVER, Figures(cps, 1, 0), square_side=square_side, lasts=lasts)


def _unpriced(
    id: str, name: str, payload: Payload, per_die: int | None, suggested: Figures
) -> Shell:
    return Shell(id, name, payload, Figures(per_die=per_die), Source.NOT_GIVEN, suggested)


_SECOND_HAND, _ONE_AND_HALF, _AIRBURST = Source.UNVERIFIED, Fraction(3, 2), Figures(3, 1)

SHELLS = {
    shell.id: shell
    for shell in (
        Shell("he", "HE", Payload.DICE, Figures(1, 1, 0), radius=1),
        _unpriced("apx", "APX", Payload.DICE, None, Figures(_ONE_AND_HALF, 1, 1))._replace(
            radius=HALF
        ),
        _unpriced("apds", "APDS", Payload.DICE, None, Figures(_ONE_AND_HALF, 1, 1)),
        _unpriced("apdu", "APDU", Payload.DICE, None, Figures(5, 2, 2)),
        Shell("apfsds", "APFSDS", Payload.DICE, Figures(2, _ONE_AND_HALF, 2), _SECOND_HAND),
        Shell("apfsdsdu", "APFSDSDU", Payload.FLAT, Figures(10, 3, 6), _SECOND_HAND),
        Shell("heat", "HEAT", Payload.DICE, Figures(_ONE_AND_HALF, 1, 1), _SECOND_HAND),
        _unpriced("hedp", "HEDP", Payload.DICE, 1, Figures(2, 1))._replace(radius=HALF),
        Shell("hesh", "HESH", Payload.DICE, Figures(_ONE_AND_HALF, 1, 0), _SECOND_HAND),
        Shell("beehive", "Beehive", Payload.DARTS, Figures(2, _ONE_AND_HALF, 0), _SECOND_HAND),
        _unpriced("fae", "FAE", Payload.FAE, 0, _AIRBURST)._replace(square_side=1),
        _unpriced("icm", "ICM", Payload.ICM, 0, _AIRBURST)._replace(radius=2),
        _unpriced("wp", "WP", Payload.WP, 0, _AIRBURST)._replace(radius=1, lasts=60),
        Shell("mines", "Mines", Payload.COUNTERS, Figures(1, 1, 0), square_side=1),
        _scatterpack("oil", "Oil", 1, HALF),
        _scatterpack("flaming-oil", "Flaming oil", Fraction(7, 2), HALF, lasts=5),
        _scatterpack("paint", "Paint", HALF, 1, lasts=2),
        _scatterpack("smoke", "Smoke", HALF, 1, lasts=60),
        _scatterpack("hot-smoke", "Hot smoke", Fraction(3, 4), 1, lasts=60),
        _scatterpack("tear-gas", "Tear gas", 2, 1, lasts=60),
        Shell("sensors", "Sensors", Payload.COUNTERS, Figures(1, 1, 0), square_side=1),
    )
}
HE, HEAT, HEDP, HESH = SHELLS["he"], SHELLS["heat"], SHELLS["hedp"], SHELLS["hesh"]
BEEHIVE, MINES, SENSORS = SHELLS["beehive"], SHELLS["mines"], SHELLS["sensors"]
SMOKE, HOT_SMOKE, FLAMING_OIL = SHELLS["smoke"], SHELLS["hot-smoke"], SHELLS["flaming-oil"]
SABOTS = (SHELLS["apds"], SHELLS["apdu"])
FINNED_DARTS = (SHELLS["apfsds"], SHELLS["apfsdsdu"])


class Homing(Enum):
    """How a guidance system finds its target."""

    NONE = "it does not"
    LASER = "on a laser's spot"
    TELE = "steered by radio"
    SEEKER = "by itself"


class Guidance(NamedTuple):
    """`cps` is a multiple of HE's price. A broken lock or a jammer stops one that `can_be_lost`."""

    id: str
    name: str
    homing: Homing
    to_hit: int | None
    cps: int
    can_be_lost: bool = False


GUIDANCE = {
    guidance.id: guidance
    for guidance in (
        Guidance("none", "Unguided", Homing.NONE, to_hit=None, cps=1),
        Guidance("laser", "Laser", Homing.LASER, to_hit=6, cps=1, can_be_lost=True),
        Guidance("tele", "Teleguided", Homing.TELE, to_hit=8, cps=5, can_be_lost=True),
        Guidance("tele-directional", "Tele, directional", Homing.TELE, to_hit=8, cps=8),
        Guidance("seeker", "Seeking", Homing.SEEKER, to_hit=7, cps=10),
        Guidance("seeker-dual", "Seeking, dual", Homing.SEEKER, to_hit=7, cps=12),
    )
}
UNGUIDED = GUIDANCE["none"]


class Round(NamedTuple):
    """A shell with its options."""

    shell: Shell
    guidance: Guidance = UNGUIDED
    rocket: bool = False
    tracer: bool = False
    anti_radar: bool = False
    fuses: bool = False

    def __str__(self) -> str:
        options = {
            self.guidance.name.lower(): self.guidance is not UNGUIDED,
            "anti-radar": self.anti_radar,
            "rocket": self.rocket,
            "tracer": self.tracer,
            "proximity fuses": self.fuses,
        }
        named = ", ".join(name for name, chosen in options.items() if chosen)
        return f"{self.shell.name} ({named})" if named else self.shell.name

    def check(self, gun: Gun) -> None:
        shell, tank = self.shell, gun.family is Family.TANK
        if tank and not shell.strikes:
            raise Illegal(Fault.SHELL, f"{shell.name} is for artillery and mortars only.")
        if not tank and shell in FINNED_DARTS:
            raise Illegal(Fault.SHELL, f"Only a tank gun is fast enough to fire {shell.name}.")
        if gun.family is Family.MORTAR and shell.payload is Payload.DARTS:
            raise Illegal(Fault.SHELL, "A mortar cannot fire Beehive.")
        if tank and self.guidance is not UNGUIDED:
            raise Illegal(Fault.GUIDANCE, "Guidance is for artillery and mortar shells only.")
        if tank and self.rocket:
            raise Illegal(Fault.ROCKET, "Rocket assist is for artillery and mortar shells only.")
        if self.tracer and not tank:
            raise Illegal(Fault.TRACER, "Tracer is for tank guns only.")
        if self.tracer and shell.payload is Payload.DARTS:
            raise Illegal(Fault.TRACER, "Beehive cannot be a tracer.")
        if self.anti_radar and self.guidance.homing is not Homing.SEEKER:
            raise Illegal(Fault.ANTI_RADAR, "Anti-radar homing is for seeking shells only.")
        if self.fuses and shell != MINES:
            raise Illegal(Fault.FUSES, "Proximity fuses are for mines only.")


def fires(gun: Gun, shell: Shell) -> bool:
    try:
        Round(shell).check(gun)
    except Illegal:
        return False
    return True
