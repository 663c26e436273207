"""The fields for a hit on a vehicle's sheet, and for the rolls on its way through."""

from hulldown.carwars.areas import Reach
from hulldown.carwars.path_walk import PathRoll
from hulldown.carwars.vehicles import Side
from hulldown.dice import Call
from hulldown_calculators.framework.dice import RollField
from hulldown_calculators.framework.fields import Choice, Option, Roll
from hulldown_calculators.framework.inputs import Inputs

_LABELS = {
    PathRoll.WEAPON: "Weapon",
    PathRoll.ROOM: "Location",
    PathRoll.ITEM: "Who or what",
    PathRoll.TIRE: "Which tire",
    PathRoll.GUARD: "Wheelguard",
    PathRoll.HUB: "Wheel hub",
    PathRoll.WHEEL: "Lone wheel",
    PathRoll.CYCLE: "What is hit",
    PathRoll.CYCLE_AGAIN: "Reroll",
}
REACHES = {Reach.INSIDE: "Wholly", Reach.PARTLY: "Partly", Reach.CLEAR: "Not at all"}


def reach_choice(name: str, label: str, unsaid: str) -> Choice[Reach | None]:
    options: list[Option[Reach | None]] = [Option("", unsaid, None)]
    options += [Option(reach.value, words, reach) for reach, words in REACHES.items()]
    return Choice(name, label, options)


def face_choice(label: str, unsaid: str) -> Choice[Side | None]:
    options: list[Option[Side | None]] = [Option("", unsaid, None)]
    options += [Option(side.value, side.words.capitalize(), side) for side in Side]
    return Choice("face", label, options)


FACE = face_choice("Face", "As usual").having(help="Direct fire: the front. Indirect: the top.")
PATH_ROLL = Roll("path-roll", "On the way", numbered=True).having(follows=[FACE])
SIDECAR_ROLL = Roll("sidecar-roll", "Sidecar", dice=1)
BURST_ROLL = Roll("burst-roll", "Burst")


def roll_field(inputs: Inputs, call: Call, whose: str = "") -> RollField:
    """Where one vehicle's `PathRoll` or burst is, among the fields at the top or in its row."""
    if call.purpose is PathRoll.SIDECAR:
        return RollField(inputs, SIDECAR_ROLL, whose=whose)
    if isinstance(call.purpose, PathRoll):
        return RollField(inputs, PATH_ROLL, _LABELS[call.purpose], whose)
    if call.number:  # A later shell's burst is numbered among the vehicle's other rolls.
        return RollField(inputs, PATH_ROLL, BURST_ROLL.label, whose)
    return RollField(inputs, BURST_ROLL, whose=whose)
