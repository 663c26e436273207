"""The Shot calculator's fields, and the shot that they describe."""

from copy import copy

from hulldown.carwars.harms import Target
from hulldown.carwars.illegal import Fault, Illegal
from hulldown.carwars.loads import GunState
from hulldown.carwars.modifiers import Arc, Condition, Driving
from hulldown.carwars.path_sizes import seen_from
from hulldown.carwars.shells import Homing
from hulldown.carwars.targeting import Fire, Shot
from hulldown_calculators.carwars import (
    fields,
    firing_fields,
    loads,
    path_fields,
    shot_targets,
    table_fields,
    wear,
)
from hulldown_calculators.carwars.gun_condition import as_listed
from hulldown_calculators.carwars.records import BUILD_NAME, GUN_SLOT, TARGET_NAME
from hulldown_calculators.carwars.shot_targets import CAR, SPOT
from hulldown_calculators.framework.errors import IllegalOption
from hulldown_calculators.framework.fields import (
    AnyField,
    Choice,
    Measure,
    Option,
    Whole,
    enum_options,
)
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Group, Rows, Shown

_WAYS = {Fire.USUAL: "As usual", Fire.DIRECT: "Direct", Fire.INDIRECT: "Indirect"}
_TARGETS_ARCS: list[Option[Arc | None]] = [
    Option("", "As usual", None),
    Option(Arc.SIDE.value, "Side", Arc.SIDE),
    Option(Arc.FRONT.value, "Front", Arc.FRONT),
    Option(Arc.BACK.value, "Back", Arc.BACK),
]
_FIRERS_ARCS = {
    Arc.FRONT: "Front",
    Arc.BACK: "Back",
    Arc.SIDE: "Side",
    Arc.CLOSING: "Side, closing",
}

FIRE = Choice("fire", "Fire", enum_options(_WAYS))
STREAK = Whole("streak", "Turn of fire", 1, 999, blank=1).having(
    help="In a row, with this gun at this target.",
    follows=[fields.GUN, BUILD_NAME, TARGET_NAME, CAR.design],
)
COMPUTER = Whole("computer", "Computer", 0, 3, blank=0)
LASER_RANGE = Measure(
    "laser-range", "Laser's range", 0, firing_fields.MOST_INCHES, blank=None
).having(when=lambda inputs: inputs[fields.GUIDANCE].homing is Homing.LASER)
LOST = firing_fields.lost_tick(fleeting=True)
FIRER_SPEED = Measure("firer-speed", "Firer, mph", 0, 2000, blank=None, step=5)
FIRER_IN = Choice("firer-arc", "Firer is in the target's", _TARGETS_ARCS, buttons=True).having(
    help="As usual, the end of a vehicle that is fired at, or else the side."
)
TARGET_IN = Choice(
    "target-arc", "Target is in the firer's", enum_options(_FIRERS_ARCS), buttons=True
)
DRIVING = firing_fields.modifier_choice("driving", "Driving", Driving)
OTHER = Whole("other", "Other modifiers", -30, 30, blank=0).having(
    help="Such as minus a maneuver's D."
)
WEAR = wear.count_field(follows=[fields.GUN, fields.SHELL, firing_fields.DAMAGE_ROLL])

_FROM_THE_LOAD = [
    copy(option).having(inline=True) for option in (fields.ROCKET, fields.ANTI_RADAR, fields.FUSES)
]
"""These only tell apart the shells of a load, so nothing but its buttons sets them."""

LAYOUT: list[Group | Rows] = [
    Group([firing_fields.RANGE, LASER_RANGE, firing_fields.SPEED], shown=Shown.FIRST),
    Group(
        [
            fields.GUN,
            fields.SHELL,
            shot_targets.SPALL,
            shot_targets.SIZE,
            shot_targets.PARTLY,
            shot_targets.METAL,
            shot_targets.PLASTIC,
            *CAR.sheet,
            *firing_fields.ROLLS.values(),
            shot_targets.PATH_ROLL,
            path_fields.SIDECAR_ROLL,
            path_fields.BURST_ROLL,
            shot_targets.UNDER,
            WEAR,
            shot_targets.BURST_WEAR,
        ],
        shown=Shown.OPEN,
    ),
    shot_targets.OTHERS,
    Group([shot_targets.TARGET_FACE, SPOT, shot_targets.TIRE, CAR.damage], "Target"),
    *loads.LAYOUT,
    Group(
        [
            fields.LONG_BARREL,
            fields.AUTOLOADER,
            fields.TRACER,
            *_FROM_THE_LOAD,
            fields.GUIDANCE,
            LOST,
            FIRE,
            firing_fields.GUNNER,
            COMPUTER,
            STREAK,
        ],
        "Gunnery",
    ),
    Group([FIRER_SPEED, FIRER_IN, TARGET_IN], "Speed"),
    Group(
        [
            firing_fields.WEATHER,
            firing_fields.SMOKE,
            DRIVING,
            *firing_fields.CONDITIONS.values(),
            OTHER,
        ],
        "Conditions",
    ),
    Group(
        [
            *table_fields.DAMAGE_FIELDS,
            table_fields.TRACER_BONUS,
            table_fields.SHORT_RANGE,
            table_fields.THIRDS,
            table_fields.BURST,
            table_fields.BEEHIVE_METAL,
        ],
        "More",
    ),
]


_TICKS = firing_fields.CONDITIONS
_BETWEEN_THEM: list[AnyField] = [
    *(firing_fields.RANGE, LASER_RANGE, FIRER_IN, TARGET_IN, firing_fields.SMOKE),
    *(shot_targets.TARGET_FACE, SPOT, shot_targets.TIRE, _TICKS[Condition.OFF_ARC]),
]
_THE_FIRERS: list[AnyField] = [
    *(FIRER_SPEED, FIRE, firing_fields.GUNNER, COMPUTER, DRIVING, OTHER),
    *(_TICKS[Condition.WOUNDED], _TICKS[Condition.PAINTED], _TICKS[Condition.BLINDED]),
]
_THE_TARGETS: list[AnyField] = [
    firing_fields.SPEED,
    _TICKS[Condition.RUBBLE],
    _TICKS[Condition.SLOPED],
]
SLOTS = [
    GUN_SLOT._replace(forgets=[*_BETWEEN_THEM, *_THE_FIRERS]),
    *[
        slot._replace(forgets=[*_BETWEEN_THEM, *_THE_TARGETS], near=shot_targets.OTHERS)
        for slot in shot_targets.SLOTS
    ],
]


def tracked_target(inputs: Inputs) -> str:
    """The target's name, if it is a build that keeps the count of its own sustained fire."""
    keeps_count = inputs[BUILD_NAME] and inputs[loads.TURN] and not inputs.given(STREAK)
    return as_listed(inputs[TARGET_NAME]) if keeps_count else ""


def facing(shot: Shot, target: Target) -> Shot:
    """The same shot, with what a vehicle's sheet says about hitting it."""
    if target.car is None:
        return shot
    return shot._replace(situation=seen_from(shot.situation, target.car, target.side))


def read_shot(inputs: Inputs, gun: GunState) -> Shot:
    situation = firing_fields.read_sight(inputs)._replace(
        laser_inches=inputs[LASER_RANGE],
        speed=inputs[firing_fields.SPEED],
        firer_speed=inputs[FIRER_SPEED],
        firer_in=inputs[FIRER_IN],
        target_in=inputs[TARGET_IN],
        spot=inputs[SPOT],
        driving=inputs[DRIVING],
        gunner=inputs[firing_fields.GUNNER],
        computer=inputs[COMPUTER],
        streak=gun.streak(inputs[loads.TURN], target=tracked_target(inputs), told=inputs[STREAK]),
        other=inputs[OTHER],
        lost=inputs[LOST],
    )
    shot = Shot(gun.weapon, loads.chosen_round(inputs, gun), situation, fire=inputs[FIRE])
    try:
        shot.check()
    except Illegal as illegal:  # The gun and the round have passed, which leaves how it is fired.
        field = SPOT if illegal.fault is Fault.SPOT else FIRE
        raise IllegalOption(field.name, str(illegal)) from None
    return shot
