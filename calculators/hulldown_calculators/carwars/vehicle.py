"""A vehicle's record sheet, from a pasted design or from nothing."""

from hulldown.carwars.designs import Design, rules
from hulldown.carwars.path_results import handling_class
from hulldown.carwars.vehicles import Body, Car, Component, Item, Side
from hulldown_calculators.carwars import fields, vehicle_mount
from hulldown_calculators.carwars.car_fields import CARS, MOUNTED, CarFields, called
from hulldown_calculators.carwars.car_picture import car_picture
from hulldown_calculators.carwars.car_words import armour_figure, part_state, troubles
from hulldown_calculators.framework.blocks import Button, Buttons, Table, Tone
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Group, Shown, Slot
from hulldown_calculators.framework.numbers import plural, pretty
from hulldown_calculators.framework.report import Answer
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import inert, isolated, joined, shortened

CAR = CarFields(editor=True)
SLOT = Slot(
    id="car",
    kind=CARS,
    label="Vehicle",
    named=CAR.name,
    summary=CAR.summary,
    identity=[CAR.design, CAR.unit],
)
_BLANKS = {
    Body.CAR: "medium power plant, standard tires, driver",
    Body.CYCLE: "medium power plant, standard tires, cyclist",
    Body.TRIKE: "large power plant, standard tires, cyclist",
}
_MOST_QUOTED = 20
_LONGEST_QUOTE = 60


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    car = CAR.read(inputs, SLOT.id)
    if car is None:
        return _no_sheet(sheet)
    design = CAR.read_design(inputs)
    sheet.front("picture")
    sheet.add(car_picture(car, caption=_caption(car)))
    _show_doubts(sheet, design, CAR.stray_damage(inputs, car))
    _offer_units(sheet, design, inputs[CAR.unit])
    misfit = vehicle_mount.show(sheet, inputs, car, CAR)
    _show_parts(sheet, car)
    _set_values(sheet, car, design)
    return _answer(car, design, misfit)


def _no_sheet(sheet: Sheet) -> Answer:
    sheet.front("blanks")
    buttons = []
    for body, parts in _BLANKS.items():
        changes = {CAR.body.name: CAR.body.write(body), CAR.edits.name: parts}
        buttons.append(Button(f"Start a {body.value}", changes))
    sheet.add(Buttons(buttons))
    words = "Paste a design, or start a sheet with none"
    return Answer(verdict=words, headline=words, tone=Tone.OWED)


def _handling(car: Car) -> str:
    now = handling_class(car)
    if now is None:
        return ""
    return f"HC {now}" if now == car.hc else f"HC {pretty(now)} ({car.hc} with every wheel)"


def _caption(car: Car) -> str:
    facts = joined(
        _handling(car),
        "ramplate" if car.ramplate else "",
        "sloped armour" if car.sloped else "",
        "fireproof armour" if car.fireproof else "",
        car.extinguisher.value if car.extinguisher else "",
        "" if car.weight is None else f"{car.weight:,} lb",
        "" if car.cost is None else f"${car.cost:,}",
    )
    key = "Points left, with any body or component armour after a +. Working lists every part."
    return joined(facts[:1].upper() + facts[1:], key, between=". ")


def _quoted(phrases: list[str]) -> str:
    shown = [shortened(each, _LONGEST_QUOTE) for each in phrases[:_MOST_QUOTED]]
    more = f"{len(phrases) - len(shown)} more" if len(phrases) > len(shown) else ""
    return joined(*[f"“{inert(isolated(each))}”" for each in shown], more)


def _show_doubts(sheet: Sheet, design: Design, stray_damage: list[str]) -> None:
    sheet.front("doubts")
    if design.not_understood:
        sheet.note(
            f"Not understood, and so with no DP: {_quoted(list(design.not_understood))}. If one "
            "is a part, add it below with its DP.",
            rules.READING,
        )
    for warning in design.warnings[:_MOST_QUOTED]:
        sheet.note(inert(warning))
    if stray_damage:
        sheet.note(f"This damage is to no part of the sheet: {_quoted(stray_damage)}.")


def _offer_units(sheet: Sheet, design: Design, unit: int) -> None:
    """Each sheet is a vehicle of its own, so it starts with no name, edits or damage."""
    if design.units == 1:
        return
    afresh = {field.name: "" for field in [CAR.name, *CAR.amendments, CAR.damage, MOUNTED]}
    sheet.note(f"This design holds {design.units} sheets. Save each one that you need.")
    buttons = []
    for number in range(1, min(design.units, CAR.unit.high) + 1):
        changes = {} if number == unit else afresh | {CAR.unit.name: str(number)}
        buttons.append(Button(f"Sheet {number}", changes, pressed=number == unit))
    sheet.add(Buttons(buttons))


def _of(left: int, full: int) -> str:
    return str(full) if left == full else f"{left} of {full}"


def _part_row(car: Car, part: Component) -> tuple[str, ...]:
    cover = joined(
        f"{part.ca_key}: {_of(car.ca_left(part), part.ca)}" if part.ca else "",
        f"BA: {_of(car.body_armour_left(part), part.body_armour)}" if part.body_armour else "",
    )
    label = part.key
    if part.kind in (Item.PLANT, Item.TANK, Item.TIRE) and part.name not in part.key:
        label += f" ({part.name})"
    return label, joined(_of(car.left(part), part.dp), part_state(car, part)), cover


def _show_parts(sheet: Sheet, car: Car) -> None:
    sheet.part("armour", "Armour")
    rows: list[tuple[str, ...]] = []
    for side, built in car.armour.items():
        left = car.armour_left(side)
        rows.append((side.words, _of(left.metal, built.metal), _of(left.plastic, built.plastic)))
    sheet.add(Table(("Face", "Metal", "Plastic"), rows))
    sheet.part("parts", "Parts")
    sheet.add(Table(("Part", "DP", "Its armour"), [_part_row(car, it) for it in car.components]))
    if car.rooms:
        sheet.note(f"Inside, from front to back: {', '.join(room.value for room in car.rooms)}.")
    sheet.note("Some DP are known only second-hand. You can give any part your own.", rules.DP)


def _set_values(sheet: Sheet, car: Car, design: Design) -> None:
    sheet.value("body", car.body.value)
    for side in car.armour:
        sheet.value(side.value, car.armour_left(side).total)
    sheet.value("weapons", len(car.all_of(Item.WEAPON)))
    sheet.value("people", len(car.all_of(Item.CREW)))
    sheet.value("tires", len(car.all_of(Item.TIRE)))
    sheet.value("plant", car.left(car.plant) if car.plant else None)
    sheet.value("hc", handling_class(car))
    sheet.value("not-understood", len(design.not_understood))


def _answer(car: Car, design: Design, misfit: str) -> Answer:
    doubts = len(design.not_understood)
    news = joined(
        *troubles(car)[:2],
        misfit,
        f"{plural(doubts, 'phrase')} not understood" if doubts else "",
    )
    holds = joined(
        f"front {armour_figure(car, Side.FRONT)}",
        plural(len(car.all_of(Item.WEAPON)), "weapon"),
        f"{len(car.all_of(Item.CREW))} aboard",
    )
    tone = Tone.PLAIN
    if car.out or misfit:
        tone = Tone.HIT
    elif doubts:
        tone = Tone.OWED
    headline = joined(news, holds, between="; ")
    return Answer(f"{called(car)}: {headline}", headline, tone, about=called(car))


CALCULATOR = Calculator(
    name="vehicle",
    title="Vehicle record sheet",
    game=fields.GAME,
    summary="A Car Wars design as its record sheet, to edit, mount a gun on and shoot at.",
    layout=[
        Group([CAR.design], shown=Shown.FIRST),
        Group(
            [CAR.edits, MOUNTED, *CAR.faces.values(), CAR.body, CAR.damage],
            "Edit",
            shown=Shown.OPEN,
        ),
        *vehicle_mount.DETAILS,
        Group([CAR.unit], "Sheet"),
    ],
    solve=solve,
    values=[
        "body",
        *[side.value for side in Side],
        "weapons",
        "people",
        "tires",
        "plant",
        "hc",
        "not-understood",
        "clause",
        "gun-spaces",
        "spaces-allowed",
    ],
    example={
        "design": "Compact, medium PP, 4 HD tires, driver, MG front, Armor: F20 L15 R15 B15 T5 U5"
    },
    slots=[vehicle_mount.SLOT, SLOT],
)
