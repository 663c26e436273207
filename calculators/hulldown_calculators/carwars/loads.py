"""A picked build's own load: which shells it has left, and whether it can fire one now."""

from collections import Counter

from hulldown.carwars.loads import GunState
from hulldown.carwars.shells import Round
from hulldown.changes import Change
from hulldown.dice import Call, Dice, Rolled
from hulldown_calculators.carwars import fields, gun_condition
from hulldown_calculators.carwars.gun_condition import (
    AWAITED,
    CLOUDS,
    FIRED_AT,
    LOADED_ON,
    MOST_TURNS,
    SPENT,
    read_due,
)
from hulldown_calculators.carwars.records import BUILD_NAME, BUILD_SLOT
from hulldown_calculators.framework.blocks import Button, Buttons, Tone
from hulldown_calculators.framework.fields import Whole
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Group, Rows
from hulldown_calculators.framework.report import Answer
from hulldown_calculators.framework.sheet import Sheet

TURN = Whole("turn", "Turn now", 1, MOST_TURNS, blank=None).starting(1).having(clock=True)

LAYOUT: list[Group | Rows] = [
    fields.LOAD._replace(title="Load"),
    Group([TURN, *gun_condition.FIELDS, FIRED_AT], "Turn and shells fired"),
]


def read_gun(inputs: Inputs) -> GunState:
    weapon = fields.read_weapon(inputs)
    load: Counter[Round] = Counter()
    for row in inputs.rows(fields.LOAD):
        load[fields.read_round(row, weapon.gun)] += row[fields.COUNT]
    return GunState(
        id=BUILD_SLOT.id,
        weapon=weapon,
        load=load or None,
        spent=inputs[SPENT],
        loaded_on=inputs[LOADED_ON],
        awaited={read_due(entry): times for entry, times in inputs[AWAITED].items()},
        clouds={read_due(entry): times for entry, times in inputs[CLOUDS].items()},
        fired_at=dict(map(read_due, inputs[FIRED_AT])),
    )


def chosen_round(inputs: Inputs, gun: GunState) -> Round:
    """The round that the fields name, with the guidance and tracer that it has in the load.

    With no shell named, it is the first that is left.
    """
    named, left = fields.named_round(inputs), gun.left
    if left is None:
        return fields.read_round(inputs, gun.weapon.gun)
    is_named = inputs.given(fields.SHELL)
    if left[named] or (is_named and named in left):
        return named
    alike = [each for each in left if each.shell == named.shell]
    choices = [each for each in alike if left[each]]
    if not is_named:
        choices += [each for each in left if left[each]] or list(left)
    return next(iter(choices + alike), None) or fields.read_round(inputs, gun.weapon.gun)


def choosing(round: Round) -> dict[str, str]:
    """The fields that choose a round, and clear whichever options it lacks."""
    return {field.name: "" for field in fields.OPTIONS} | fields.round_texts(round)


def hindrance(inputs: Inputs, gun: GunState, round: Round) -> str:
    """Why the gun cannot fire this round now, or nothing."""
    turn = inputs[TURN]
    if not gun.holds(round):
        return f"no {round} is left" if gun.left and gun.left.total() else "no shells are left"
    if turn is not None and not gun.is_loaded(turn):
        return f"loaded again on turn {gun.loaded_on}"
    return ""


def firing(inputs: Inputs, gun: GunState, round: Round) -> list[Change]:
    """A gun with neither a name nor a load is nobody's, and nothing is kept of it."""
    if not inputs[BUILD_NAME] and gun.load is None:
        return []
    return gun.firing([(round, inputs[TURN])])


def hindered(inputs: Inputs, gun: GunState, round: Round, answer: Answer) -> Answer:
    """The answer, unless the gun cannot fire. If it is reloading, Apply moves the clock on."""
    why = hindrance(inputs, gun, round)
    if not why:
        return answer
    refusal = Answer(f"Cannot fire: {why}", f"cannot fire: {why}", Tone.OWED, pins=answer.pins)
    if not gun.holds(round):
        return refusal._replace(lacks=why)
    is_next = gun.loaded_on == (inputs[TURN] or 0) + 1
    return refusal._replace(
        going_on="Next turn" if is_next else f"To turn {gun.loaded_on}",
        then={TURN.name: str(min(MOST_TURNS, gun.loaded_on))},
    )


class Idle:
    """The dice of a gun that cannot fire, for which no roll is owed."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def roll(self, call: Call) -> Rolled:
        return self._dice.roll(call._replace(needed=False))


def show(sheet: Sheet, gun: GunState, round: Round) -> None:
    """A button for each round that is left."""
    buttons = [
        Button(f"{each} × {count}", choosing(each), pressed=each == round)
        for each, count in (gun.left or {}).items()
        if count
    ]
    if buttons:
        sheet.add(Buttons(buttons, label="Shells left"))
