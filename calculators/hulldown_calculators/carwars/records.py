"""Builds and targets as fields: the one place where each record is mapped to them."""

from hulldown.carwars.effects import Armour
from hulldown.carwars.guns import Weapon
from hulldown.carwars.harms import Target
from hulldown.carwars.shells import Homing
from hulldown.changes import Change, Worn
from hulldown_calculators.carwars import gun_condition, starters
from hulldown_calculators.carwars.armour_field import METAL, PLASTIC, read_armour, split_layers
from hulldown_calculators.carwars.car_fields import CARS
from hulldown_calculators.carwars.fields import AUTOLOADER, COUNT, GUIDANCE, GUN, LOAD, LONG_BARREL
from hulldown_calculators.framework.errors import InputError
from hulldown_calculators.framework.fields import AnyField, Measure, Name, Tick, Whole
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.keys import read_key
from hulldown_calculators.framework.layout import PARTY, Slot
from hulldown_calculators.framework.numbers import plural
from hulldown_calculators.framework.records import Gauge, Kind, Texts
from hulldown_calculators.framework.text import joined

NAME = Name("name", "Name")
BUILD_NAME = Name("build", "Build's name")
TARGET_NAME = Name("target", "Target's name")

BUDGET = Measure("budget", "Money, $", 0, 10**9, blank=None, step=1000)
MAX_WEIGHT = Measure("max-weight", "Weight, lb", 0, 10**7, blank=None, step=100)
MAX_SPACES = Measure("max-spaces", "Spaces", 0, 10**5, blank=None)
LIMITS: list[AnyField] = [BUDGET, MAX_WEIGHT, MAX_SPACES]

LASER = Tick("targeting-laser", "Its own targeting laser")
SWITCH = Tick("magazine-switch", "Magazine switch")
HAS_UNIT = Tick("has-control-unit", "Control unit bought already").having(
    when=lambda inputs: any(row[GUIDANCE].homing is Homing.TELE for row in inputs.rows(LOAD))
)
GEAR: list[AnyField] = [LASER, SWITCH, HAS_UNIT]

GUN_COST = Whole("gun-cost", "Bare gun, $", 0, 10**9, blank=None, step=500).having(follows=[GUN])
GUN_WEIGHT = Whole("gun-weight", "Bare gun, lb", 0, 10**7, blank=None, step=50).having(
    follows=[GUN]
)


def _build_brief(fields: Texts) -> str:
    gun = GUN.understood(fields.get(GUN.name, ""))
    rows = {row for key in fields if (row := read_key(key).row)}
    shells = sum(COUNT.understood(fields.get(row.key(COUNT.name), "")) or 0 for row in rows)
    long_barrel = bool(LONG_BARREL.understood(fields.get(LONG_BARREL.name, "")))
    kind = Weapon(gun, long_barrel=long_barrel).name if gun else ""
    return joined(kind, plural(shells, "shell") if shells else "")


def armour_words(armour: Armour) -> str:
    metal = f"{armour.metal:,} metal" if armour.metal else ""
    plastic = f"{armour.plastic:,} plastic" if armour.plastic else ""
    return joined(metal, plastic) or "no armour"


def _armour_brief(fields: Texts) -> str:
    layers = split_layers(fields)
    metal, plastic = (each.understood(layers.get(each.name, "")) for each in (METAL, PLASTIC))
    if isinstance(metal, int) and isinstance(plastic, int):
        return armour_words(Armour(metal, plastic))
    return ""


def _metal(change: Change) -> int:
    return -change.metal if isinstance(change, Worn) else 0


def _plastic(change: Change) -> int:
    return -change.plastic if isinstance(change, Worn) else 0


BUILDS = Kind(
    name="build",
    title="Car Wars builds",
    sheet=[NAME, GUN, LONG_BARREL, AUTOLOADER, *LIMITS, *GEAR, GUN_COST, GUN_WEIGHT],
    brief=_build_brief,
    condition=gun_condition.GAUGES,
    lists=[LOAD.name],
    starters=starters.BUILDS,
)
ARMOUR = Kind(
    name="armour",
    title="Car Wars targets",
    sheet=[NAME],
    brief=_armour_brief,
    condition=[Gauge("metal", METAL, _metal), Gauge("plastic", PLASTIC, _plastic)],
    starters=starters.TARGETS,
    tidy=split_layers,
)
KINDS = [BUILDS, CARS, ARMOUR]


def gun_called(inputs: Inputs) -> str:
    gun = inputs[GUN]
    unnamed = Weapon(gun, long_barrel=inputs[LONG_BARREL]).name if gun else GUN.describe(gun)
    return inputs[BUILD_NAME] or unnamed


def _target_summary(inputs: Inputs) -> str:
    try:
        return inputs[TARGET_NAME] or armour_words(read_armour(inputs)).capitalize()
    except InputError:
        return "Target"


BUILD_SLOT = Slot(
    id="gun", kind=BUILDS, label="Gun", named=BUILD_NAME, summary=gun_called, side=PARTY
)
"""For a calculator that shows the whole build, where changing the gun edits it."""
GUN_SLOT = BUILD_SLOT._replace(identity=[GUN])
"""For one that shows only the gun, where another gun is no longer that build."""
TARGET_SLOT = Slot(
    id="target", kind=ARMOUR, label="Target", named=TARGET_NAME, summary=_target_summary
)


def read_target(inputs: Inputs) -> Target:
    return Target(TARGET_SLOT.id, inputs[TARGET_NAME], read_armour(inputs))


def versus(firer: str, target: Target) -> str:
    """What an answer is about: "Gun truck vs AFV"."""
    called = target.name or (armour_words(target.armour) if target.armour.total else "")
    return joined(firer, called, between=" vs ")
