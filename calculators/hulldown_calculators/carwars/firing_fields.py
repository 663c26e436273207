"""The fields for a shot's situation and its rolls."""

from enum import Enum
from fractions import Fraction
from typing import TypeVar

from hulldown.carwars.modifiers import Condition, Listed, Size, Weather
from hulldown.carwars.rolls import ShotRoll
from hulldown.carwars.targeting import Situation
from hulldown.dice import Call
from hulldown_calculators.carwars.fields import GUIDANCE
from hulldown_calculators.framework.dice import RollField
from hulldown_calculators.framework.fields import Choice, Measure, Option, Roll, Tick, Whole
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.numbers import signed

MOST_INCHES = 100_000
Entry = TypeVar("Entry", bound=Listed)


def _code(entry: Listed) -> str:
    return entry.name.lower().replace("_", "-")


def _option(entry: Entry) -> Option[Entry]:
    words, value = entry.modifier.label, entry.modifier.value
    return Option(_code(entry), f"{words} ({signed(value)})" if value else words, entry)


def modifier_choice(name: str, label: str, table: type[Entry]) -> Choice[Entry]:
    return Choice(name, label, [_option(entry) for entry in table])


def size_choice(label: str, unsaid: str) -> Choice[Size | None]:
    options: list[Option[Size | None]] = [Option("", unsaid, None)]
    options += [Option(*_option(size)) for size in Size]
    return Choice("size", label, options)


def lost_tick(*, fleeting: bool) -> Tick:
    return Tick("lost", "Lock broken or signal jammed").having(
        when=lambda inputs: inputs[GUIDANCE].can_be_lost, fleeting=fleeting
    )


RANGE = Measure("range", "Range, inches", 0, MOST_INCHES, blank=None)
SPEED = Measure("speed", "Target, mph", 0, 2000, blank=None, step=5)
GUNNER = Whole("gunner", "Gunner skill", -3, 10, blank=0).having(help="Unskilled is −3.")
SIZE = size_choice("Target", "As usual")
WEATHER = modifier_choice("weather", "Visibility", Weather)
SMOKE = Measure("smoke", "Smoke or paint, inches", 0, 100, blank=Fraction(0), step=Fraction(1, 2))
CONDITIONS = {each: Tick(_code(each), each.modifier.label) for each in Condition}

HIT_ROLL = Roll("hit-roll", "To hit", dice=2)
DAMAGE_ROLL = Roll("damage-roll", "Damage")
ROLLS: dict[Enum, Roll] = {
    ShotRoll.HIT: HIT_ROLL,
    ShotRoll.DIRECTION: Roll("direction-roll", "Scatter direction", dice=1),
    ShotRoll.DEPTH: Roll("depth-roll", "Short (1–3) or long", dice=1),
    ShotRoll.DISTANCE: Roll("distance-roll", "How far", numbered=True),
    ShotRoll.DAMAGE: DAMAGE_ROLL,
}


def roll_field(inputs: Inputs, call: Call, whose: str = "") -> RollField:
    label = "How far short or long" if call.number == 2 else ""
    return RollField(inputs, ROLLS[call.purpose], label, whose)


def read_sight(target: Inputs) -> Situation:
    """A target's range and size, the visibility, and whichever conditions are ticked."""
    top = target.top
    return Situation(
        inches=target[RANGE],
        size=target[SIZE],
        weather=top[WEATHER],
        smoke=target[SMOKE],
        conditions=[each for each, tick in CONDITIONS.items() if target[tick] or top[tick]],
    )
