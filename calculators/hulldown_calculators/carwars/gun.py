"""A gun, its accessories and a mixed load, against limits of money, weight and spaces."""

from fractions import Fraction
from typing import NamedTuple

from hulldown.carwars import builds, rules
from hulldown.carwars.builds import Bill, Build, Load
from hulldown.carwars.guns import Amount, Family
from hulldown.carwars.prices import PriceList
from hulldown.carwars.shells import HE, Round
from hulldown.sources import Rule
from hulldown_calculators.carwars import citing, fields, records, shell_words, table_fields
from hulldown_calculators.carwars.gun_items import Item, list_items, show_item
from hulldown_calculators.framework.blocks import Figure, Tone
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Group, Shown
from hulldown_calculators.framework.numbers import plural, pretty
from hulldown_calculators.framework.plots import box, line, text
from hulldown_calculators.framework.report import Answer
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import joined


class Total(NamedTuple):
    """The build's cost, weight or spaces: what it is `unloaded`, `used` in all, and has `left`."""

    name: str
    unit: str
    unloaded: Amount | None
    used: Amount | None
    left: Amount | None

    @property
    def words(self) -> str:
        if self.used is None:
            return f"{self.name} incomplete"
        return self.unit.format(pretty(self.used))

    @property
    def over(self) -> bool:
        return self.left is not None and self.left < 0

    @property
    def margin(self) -> str:
        if self.left is None:
            return ""
        amount = self.unit.format(pretty(max(self.left, -self.left)))
        return f"{amount} over" if self.over else f"{amount} left"


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    prices = table_fields.read_rulings(inputs).prices
    build = _read_build(inputs, prices)
    limit = Bill(
        cost=inputs[records.BUDGET],
        weight=inputs[records.MAX_WEIGHT],
        spaces=inputs[records.MAX_SPACES],
    )
    totals, items = _totals(build, limit), list_items(inputs, build, prices)
    limited = any(most is not None for most in limit.figures)

    sheet.front("picture")
    sheet.add(_picture(totals))
    sheet.front("totals")
    for total, rule in zip(totals, _total_rules(items), strict=True):
        sheet.step(
            total.name.capitalize(),
            total.used,
            rule,
            working=total.margin,
            unit=total.unit,
            name=total.name,
            shown="incomplete" if total.used is None else "",
        )
    unpriced = [load.round.shell for load in build.loads if load.shells and not load.each.complete]
    shell_words.offer_figures(sheet, prices, to_price=unpriced)
    if limited and not any(total.over for total in totals):
        he = table_fields.bill_of(inputs, build.weapon.gun, Round(HE), prices)
        _show_room(sheet, build, limit, he)

    sheet.part("items", "Itemised")
    for item in items:
        show_item(sheet, item)
    sheet.value("magazines", builds.magazines(build.weapon, build.shells))
    shell_words.note_oddities(sheet, build.weapon.gun, [load.round.shell for load in build.loads])
    _show_in_action(sheet, build)
    return _answer(inputs[records.BUILD_NAME], build, totals, limited=limited)


def _read_build(inputs: Inputs, prices: PriceList) -> Build:
    weapon = fields.read_weapon(inputs)
    cost, weight = inputs[records.GUN_COST], inputs[records.GUN_WEIGHT]
    gun = weapon.gun._replace(
        cost=weapon.gun.cost if cost is None else cost,
        weight=weapon.gun.weight if weight is None else weight,
    )
    loads = []
    for row in inputs.rows(fields.LOAD):
        round = fields.read_round(row, gun)
        loads.append(Load(round, row[fields.COUNT], table_fields.bill_of(row, gun, round, prices)))
    return Build(
        weapon._replace(gun=gun),
        loads,
        targeting_laser=inputs[records.LASER],
        magazine_switch=inputs[records.SWITCH],
        has_control_unit=inputs[records.HAS_UNIT],
    )


def _totals(build: Build, limit: Bill) -> list[Total]:
    unloaded, used = build.unloaded(), build.total()
    left = limit - used
    return [
        Total("cost", "${}", unloaded.cost, used.cost, left.cost),
        Total("weight", "{} lb", unloaded.weight, used.weight, left.weight),
        Total("spaces", "{} spaces", unloaded.spaces, used.spaces, left.spaces),
    ]


def _total_rules(items: list[Item]) -> list[Rule]:
    """Each total is as doubtful as its most doubtful part."""
    counted = [item for item in items if item.counts]
    return [
        citing.most_doubtful([item.rule for item in counted]),
        citing.most_doubtful([item.weight_rule for item in counted if item.weight_rule]),
        citing.most_doubtful([item.spaces_rule for item in counted if item.spaces_rule]),
    ]


def _show_room(sheet: Sheet, build: Build, limit: Bill, he: Bill) -> None:
    kinds = {load.round: load.each for load in build.loads} or {Round(HE): he}
    rooms = build.room_for(kinds, limit)
    sheet.part("room", "What else fits")
    sheet.value("room", rooms[0])
    for round, room in zip(kinds, rooms, strict=True):
        sheet.step(
            f"Room for {round}",
            room,
            rules.STORAGE,
            unit="{} or more" if room == builds.MOST_SHELLS else "{} more",
            shown="unknown" if room is None else "",
        )


def _show_in_action(sheet: Sheet, build: Build) -> None:
    sheet.part("action", "In action")
    weapon, gun = build.weapon, build.weapon.gun
    table = rules.GUN_KINDS if gun.family is Family.MORTAR else citing.gun_rule(gun)
    rule = rules.TANK_GAPS if gun.family is Family.TANK else table
    if weapon.autoloader:
        rule = rules.AUTOLOADER
    sheet.step("Crew", weapon.crew, rule, name="crew")
    rate = Fraction(1, weapon.turns)
    every = f"a shot every {weapon.turns} turns" if weapon.turns > 1 else ""
    sheet.step("Rate of fire", rate, rule, working=every, name="rate-of-fire", shown=str(rate))
    sheet.step("To hit", gun.to_hit, table)
    sheet.step("HE damage", f"{gun.dice}d", table, working=shell_words.area(gun, HE))
    if extra := build.magazine_dp:
        working = f"{gun.dp} + {extra} for magazines"
        sheet.step("DP", gun.dp + extra, rules.EXTRA_MAGAZINE, working=working)
    else:
        sheet.step("DP", gun.dp, table)
    reach, working = weapon.range_percent(), "of a base range that the referee sets"
    if gun.family is Family.MORTAR:
        working += ", below a howitzer's"
    rule = rules.BARREL_RANGE if reach > 100 else citing.gun_rule(gun)
    sheet.step("Range", reach, rule, working=working, unit="{}%", name="range")
    if any(load.round.rocket for load in build.loads):
        reach = weapon.range_percent(rocket=True)
        sheet.step("With rocket assist", reach, rules.ROCKET, unit="{}%", name="rocket-range")


def _picture(totals: list[Total]) -> Figure:
    """A bar for each total: the gun, then its load, with a mark at the limit."""
    shapes = []
    for index, total in enumerate(totals):
        y, gun = 3 + 16 * index, float(total.unloaded or 0)
        used = gun if total.used is None else float(total.used)
        limit = None if total.left is None else used + float(total.left)
        scale = 255 / (max(gun, used, limit or 0) or 1)
        shapes += [
            text(52, y + 10, total.name.capitalize(), "end"),
            box(58, y, used * scale, 11, "hot" if total.over else "ring"),
            box(58, y, gun * scale, 11, "cool"),
        ]
        if limit is not None:
            shapes.append(line(58 + limit * scale, y - 2, 58 + limit * scale, y + 13, "mark"))
    caption = "The gun's share of each total, then the load's."
    if any(total.left is not None for total in totals):
        caption += " A dashed line is your limit."
    return Figure(caption, 50, shapes)


def _answer(name: str, build: Build, totals: list[Total], *, limited: bool) -> Answer:
    gun = build.weapon.gun
    about = f"{build.weapon.name}, {plural(build.shells, 'shell')}"
    figures = ", ".join(total.words for total in totals)
    over = ", ".join(total.margin for total in totals if total.over)
    fit, tone = "", Tone.PLAIN
    if over:
        fit, tone = over, Tone.HIT
    elif limited and all(total.used is not None for total in totals):
        fit, tone = "it fits", Tone.SAFE
    return Answer(
        verdict=joined(f"{about}: {figures}", fit, between="; "),
        headline=f"does not fit; {over}" if over else joined(figures, fit, between="; "),
        tone=tone,
        about=name or about,
        basis=citing.price_basis(gun, [load.round for load in build.loads if load.shells]),
    )


CALCULATOR = Calculator(
    name="gun",
    title="Gun builder",
    game=fields.GAME,
    summary=(
        "A Car Wars gun with its accessories and load: cost, weight, spaces and what still fits."
    ),
    layout=[
        Group([fields.GUN, fields.LONG_BARREL, fields.AUTOLOADER], shown=Shown.OPEN),
        fields.LOAD._replace(shown=Shown.OPEN),
        Group(records.LIMITS, "Limits"),
        Group([records.GUN_COST, records.GUN_WEIGHT, *table_fields.PRICE_FIELDS], "Own figures"),
        Group([*records.GEAR, table_fields.PRICING, fields.TANK_120], "More"),
    ],
    solve=solve,
    values=[
        "cost",
        "weight",
        "spaces",
        "crew",
        "rate-of-fire",
        "magazines",
        "range",
        "rocket-range",
        "room",
    ],
    example={
        "gun": "artillery-105",
        "autoloader": "yes",
        "shells.1.shell": "he",
        "shells.1.count": "12",
    },
    slots=[records.BUILD_SLOT],
)
