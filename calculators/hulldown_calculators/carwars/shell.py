"""The price, weight and effect of any shell from any gun."""

from hulldown.carwars import effects, rules
from hulldown.carwars.builds import Bill
from hulldown.carwars.guns import Gun, Weapon
from hulldown.carwars.harms import Damage, roll_damage
from hulldown.carwars.prices import PriceList, counters
from hulldown.carwars.rulings import Rulings
from hulldown.carwars.shells import Payload, Round, Shell
from hulldown.dice import sum_of
from hulldown_calculators.carwars import (
    citing,
    fields,
    pictures,
    records,
    shell_pictures,
    shell_words,
    table_fields,
)
from hulldown_calculators.framework.blocks import Figure
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.dice import RollField
from hulldown_calculators.framework.fields import Roll
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Group, Shown
from hulldown_calculators.framework.numbers import pretty, tenths
from hulldown_calculators.framework.plots import histogram
from hulldown_calculators.framework.report import Answer
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import joined

ROLL = Roll("roll", "Damage")


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    weapon, rulings = fields.read_weapon(inputs), table_fields.read_rulings(inputs)
    gun, prices = weapon.gun, rulings.prices
    round = fields.read_round(inputs, gun)
    shell, bill = round.shell, table_fields.bill_of(inputs, gun, round, prices)
    blow = effects.blow_of(gun, shell, rulings)
    damage = roll_damage(blow, sheet.dice(lambda call: RollField(inputs, ROLL))) if blow else None

    sheet.front("picture")
    sheet.add(_picture(gun, shell, damage, rulings))
    sheet.front("suggested")
    unpriced = [] if bill.complete else [shell]
    shell_words.offer_figures(sheet, prices, to_price=unpriced, to_fire=[shell])

    sheet.part("price")
    _show_price(sheet, inputs, weapon, round, prices)
    sheet.part("effect", "Effect")
    if damage:
        shell_words.show_damage(sheet, shell, damage, rulings, named=True)
    elif shell.harms:
        sheet.step("Damage", None, rules.UNPRICED, name="damage", shown="not given")
    _show_area(sheet, gun, shell)
    shell_words.show_side_effects(sheet, gun, shell, rulings)

    about, facts = f"{gun.calibre}mm {round}", _facts(gun, shell, bill, damage)
    return Answer(
        verdict=f"{about}: {facts}",
        headline=facts,
        about=about,
        basis=[*citing.price_basis(gun, [round]), *citing.damage_basis(gun, shell)],
    )


def _facts(gun: Gun, shell: Shell, bill: Bill, damage: Damage | None) -> str:
    price = "price not given" if bill.cost is None else f"${shell_words.dollars(bill.cost)}"
    weight = f"{pretty(bill.weight)} lb" if bill.weight else ""
    harm = "damage not given" if shell.harms else ""
    if damage:
        harm = str(damage.blow) if damage.points is None else f"{damage.points} damage"
    return joined(price, weight, harm, shell_words.area(gun, shell))


def _picture(gun: Gun, shell: Shell, damage: Damage | None, rulings: Rulings) -> Figure:
    """Its area if it has one, and otherwise the spread of its damage."""
    if shell.radius or shell.square_side:
        return pictures.area_picture(gun, shell)
    if damage is None:
        return shell_pictures.he_for_scale(gun, shell, rulings)
    if not damage.blow.dice:
        return shell_pictures.flat_against_he(gun, shell, damage.blow.adds, rulings)
    spread = sum_of(damage.blow.dice).map(damage.blow.damage)
    return histogram(spread, "damage", f"{damage.blow} averages {tenths(spread.mean)}.")


def _show_price(
    sheet: Sheet, inputs: Inputs, weapon: Weapon, round: Round, prices: PriceList
) -> None:
    gun = weapon.gun
    bill = table_fields.bill_of(inputs, gun, round, prices)
    sheet.step(
        "Price",
        bill.cost,
        citing.price_rule(inputs, gun, round, prices),
        working=shell_words.price_working(inputs, gun, round, prices),
        unit="${}",
        name="cps",
        shown="not given" if bill.cost is None else shell_words.dollars(bill.cost),
    )
    sheet.step(
        "Weight",
        bill.weight,
        citing.weight_rule(inputs, gun, round, prices),
        unit="{} lb",
        name="wps",
        shown="not given" if bill.weight is None else "",
    )
    if gun.shell_space:
        sheet.step("Stored", gun.per_space, rules.STORAGE, unit="{} to a space", name="per-space")
    if round.guidance.to_hit and round.shell.payload is not Payload.DARTS:
        sheet.step("To hit", round.guidance.to_hit, rules.GUIDANCE)
    if round.rocket:
        reach = weapon.range_percent(rocket=True)
        sheet.step("Range", reach, rules.ROCKET, unit="{}%", name="range")
    shell_words.note_oddities(sheet, gun, [round.shell])


def _show_area(sheet: Sheet, gun: Gun, shell: Shell) -> None:
    rule, share = citing.shell_rule(shell), shell.radius or shell.square_side or 1
    working = "" if share == 1 else f'{pretty(share)} × the HE radius of {gun.radius}"'
    if radius := effects.radius(gun, shell):
        sheet.step("Radius", radius, rule, working=working, unit='{}"', name="radius")
    elif side := effects.square_side(gun, shell):
        sheet.step("A square of side", side, rule, working=working, unit='{}"', name="side")
    elif shell.payload is Payload.DARTS:
        sheet.step("Cone", effects.cone_length(gun), rule, unit='{}" long')
    else:
        sheet.note("It has no burst.", rules.NO_BURST)
    if shell.payload is Payload.COUNTERS:
        sheet.step("Counters", counters(gun), rule, working="one to a square inch", name="counters")


CALCULATOR = Calculator(
    name="shell",
    title="Shell",
    game=fields.GAME,
    summary="The price, weight, area and damage of any Car Wars shell from any gun.",
    layout=[
        Group([fields.SHELL], shown=Shown.FIRST),
        Group([fields.GUN, *fields.OPTIONS, ROLL], shown=Shown.OPEN),
        Group(
            [
                fields.OWN_CPS,
                fields.OWN_WPS,
                *table_fields.PRICE_FIELDS,
                *table_fields.DAMAGE_FIELDS,
            ],
            "Own figures",
        ),
        Group(
            [
                fields.LONG_BARREL,
                table_fields.PRICING,
                table_fields.THIRDS,
                table_fields.BURST,
                fields.TANK_120,
            ],
            "More",
        ),
    ],
    solve=solve,
    values=[
        "cps",
        "wps",
        "radius",
        "side",
        "damage",
        "partial-damage",
        "counters",
        "per-space",
        "range",
    ],
    example={"gun": "artillery-120", "shell": "icm", "roll": "56"},
    slots=[records.GUN_SLOT],
)
