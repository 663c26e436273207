"""When each thing happens to a shell that is fired."""

from typing import NamedTuple

from hulldown.carwars.effects import FAE_FUSE
from hulldown.carwars.shells import SHELLS, Payload, Round

LOCK_TURNS = 3


class Flight(NamedTuple):
    round: Round
    fired: int
    turns: int

    @property
    def lands(self) -> int:
        return self.fired + self.turns

    @property
    def strikes(self) -> int:
        """The turn on which it does its damage."""
        return self.lands + FAE_FUSE * (self.round.shell.payload is Payload.FAE)

    @property
    def lock(self) -> range:
        """The turns on which a laser must stay on the target."""
        held = min(LOCK_TURNS, max(1, self.turns)) * (self.round.guidance.id == "laser")
        return range(self.lands + 1 - held, self.lands + 1)

    @property
    def smoulders(self) -> range:
        """The turns of smoke that flaming oil leaves."""
        lasts = SHELLS["smoke"].lasts * (self.round.shell.id == "flaming-oil")
        return range(self.lingers.stop, self.lingers.stop + lasts)

    @property
    def lingers(self) -> range:
        """The turns for which its cloud or fire is on the map."""
        return range(self.lands, self.lands + self.round.shell.lasts)
