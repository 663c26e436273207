"""The error for a choice that the rules forbid."""

from enum import Enum, auto


class Fault(Enum):
    """What would have to change."""

    LONG_BARREL = auto()
    AUTOLOADER = auto()
    SHELL = auto()
    GUIDANCE = auto()
    ROCKET = auto()
    TRACER = auto()
    ANTI_RADAR = auto()
    FUSES = auto()
    WAY_OF_FIRING = auto()
    SPOT = auto()
    STILL_RELOADING = auto()
    NONE_LEFT = auto()


class Illegal(ValueError):
    """The message gives the reason. In a mission, `who` is the id of the shot at fault."""

    def __init__(self, fault: Fault, reason: str, who: str = "") -> None:
        super().__init__(reason)
        self.fault = fault
        self.who = who
