"""The part of the `vehicle` calculator that mounts a gun build on the sheet."""

from hulldown.carwars.builds import Bill, Build, Load
from hulldown.carwars.designs import rules
from hulldown.carwars.designs.draft import Place
from hulldown.carwars.designs.mounting import Fit, clause_for, fit
from hulldown.carwars.vehicles import SIX_FACES, Car, Item, Side
from hulldown_calculators.carwars import fields, records
from hulldown_calculators.carwars.car_fields import MOUNTED, CarFields
from hulldown_calculators.framework.blocks import Button, Buttons
from hulldown_calculators.framework.fields import Choice, Option, Whole
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Group, Rows, Shown
from hulldown_calculators.framework.numbers import plural
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import joined

GUN = fields.gun_choice("None")
_PLACES = [Option(side.value, side.words.capitalize(), Place(side)) for side in Side]
_PLACES.insert(len(SIX_FACES), Option("turret", "Turret", Place(Side.TOP, turret=True)))
_PLACES.append(Option("turret-back", "Back turret", Place(Side.TOP_BACK, turret=True)))
PLACE = Choice("mount", "Mounted", _PLACES).having(inline=True)
SPACES = Whole("body-spaces", "Body's spaces, without cargo", 1, 1000, blank=None).having(
    inline=True
)

SLOT = records.GUN_SLOT._replace(
    label="Gun to mount",
    shown=Shown.DETAILS,
    summary=lambda inputs: (
        records.gun_called(inputs) if inputs.given(GUN) else "Pick a build to mount"
    ),
)
DETAILS: list[Group | Rows] = [
    Group([PLACE, SPACES]),
    Group(
        [GUN, fields.LONG_BARREL, fields.AUTOLOADER, records.LASER, records.SWITCH], "Gun to mount"
    ),
    fields.LOAD._replace(title="Its shells"),
]


def _read_build(inputs: Inputs) -> Build:
    """Prices play no part in mounting it."""
    weapon = fields.read_weapon(inputs)
    loads = [
        Load(fields.read_round(row, weapon.gun), row[fields.COUNT], Bill())
        for row in inputs.rows(fields.LOAD)
    ]
    return Build(
        weapon, loads, targeting_laser=inputs[records.LASER], magazine_switch=inputs[records.SWITCH]
    )


def _fit_words(found: Fit, place: Place) -> str:
    needs = f"It takes {plural(found.needs, 'space')}"
    if found.fits is None:
        return f"{needs}, and one side holds a third of the body's. Give those to check it."
    if found.allowed is None:
        limit = "no rulebook car holds that on one side"
    else:
        limit = f"{'a turret' if place.turret else 'one side'} holds {found.allowed}"
    if found.fits:
        return f"{needs}, and {limit}, which any other weapons there must share."
    return f"It does not fit. {needs}, and {limit}. You can mount it all the same."


def _buttons(inputs: Inputs, car: Car, car_fields: CarFields, clause: str) -> list[Button]:
    """A build with a name is tied to its weapon: a new one, or one that the design has already."""
    edits, name, tied = car_fields.edits, inputs[records.BUILD_NAME], inputs[MOUNTED]
    amended = joined(inputs[edits], clause, between="\n")
    label = "Mount another" if clause in inputs[edits].splitlines() else "Mount it"
    had = {weapon.key for weapon in car.all_of(Item.WEAPON)}
    if not name or tied.get(name) in had:
        return [Button(label, {edits.name: amended})]
    armed = car_fields.read_design(Inputs({**inputs.values, edits.name: amended}, [])).car
    new = next((weapon for weapon in armed.all_of(Item.WEAPON) if weapon.key not in had), None)
    if new is None:
        return [Button(label, {edits.name: amended})]

    def tying(key: str) -> dict[str, str]:
        return {MOUNTED.name: MOUNTED.write({**tied, name: key})}

    alike = [weapon.key for weapon in car.all_of(Item.WEAPON) if weapon.name == new.name]
    buttons = [Button(f"It is the {key}", tying(key)) for key in alike if key not in tied.values()]
    return [Button(label, {edits.name: amended} | tying(new.key)), *buttons]


def show(sheet: Sheet, inputs: Inputs, car: Car, car_fields: CarFields) -> str:
    """Offers to mount the gun, if there is one. Returns a warning if it does not fit."""
    if not inputs.given(GUN):
        return ""
    build, place = _read_build(inputs), inputs[PLACE]
    clause, found = clause_for(build, place), fit(build, place, car.body, inputs[SPACES])
    sheet.front("mount", "Mounting the gun")
    sheet.ask(inputs, PLACE)
    sheet.ask(inputs, SPACES)
    sheet.value("clause", clause)
    sheet.value("gun-spaces", found.needs)
    sheet.value("spaces-allowed", found.allowed)
    sheet.note(f"As a design's clause: {clause}")
    by_ruling = found.fits is False and found.allowed is None
    sheet.note(_fit_words(found, place), rules.NO_CAR_FITS if by_ruling else rules.MOUNTING)
    sheet.add(Buttons(_buttons(inputs, car, car_fields, clause)))
    return f"the {build.weapon.gun} does not fit" if found.fits is False else ""
