"""The vehicles under a fire mission: their fields, and what a landing does to them."""

from collections import Counter
from fractions import Fraction

from hulldown.carwars import path_rules, rules
from hulldown.carwars.harms import Harm, Target
from hulldown.carwars.landings import Landing, UnderFire
from hulldown.carwars.missions import MissionOutcome
from hulldown.carwars.vehicles import Side
from hulldown_calculators.carwars import path_fields, path_words, wear
from hulldown_calculators.carwars.car_fields import CARS, CarFields, called
from hulldown_calculators.carwars.car_picture import car_picture
from hulldown_calculators.carwars.fields import QUARTER
from hulldown_calculators.framework.blocks import Figure, Heading, Standings
from hulldown_calculators.framework.fields import Entered, Measure, Whole
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import ENEMY, Rows, Shown
from hulldown_calculators.framework.numbers import pretty
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import joined, shortened

_FURTHEST = 1000

CAR = CarFields()
RIGHT = Measure(
    "right", "Right of the aim, inches", -_FURTHEST, _FURTHEST, blank=Fraction(0), step=QUARTER
).having(help="To its middle, as the gun sees it. Left is minus.")
BEYOND = Measure(
    "beyond", "Beyond the aim, inches", -_FURTHEST, _FURTHEST, blank=Fraction(0), step=QUARTER
).having(help="Short is minus.")
FACE = path_fields.face_choice("Face toward the gun", "Front")
REACH = path_fields.reach_choice("reach", "In the area", "As measured").having(fleeting=True)
SPALL = Whole("spall", "Spall from HESH", 0, 1000, blank=0)
WEAR = wear.count_field()
"""For the shell's own dice at the top, and for a vehicle's burst dice in its row."""


def _summary(row: Inputs) -> str:
    right, beyond = row[RIGHT], row[BEYOND]
    across = f'{pretty(abs(right))}" {"right" if right > 0 else "left"}' if right else ""
    along = f'{pretty(abs(beyond))}" {"long" if beyond > 0 else "short"}' if beyond else ""
    return f"{CAR.summary(row)} · {joined(across, along) or 'at the aim point'}"


VEHICLES = Rows(
    name="cars",
    title="Vehicles under fire",
    noun="a vehicle",
    fields=[
        *(CAR.name, RIGHT, BEYOND, FACE, REACH, SPALL, WEAR),
        *CAR.fields,
        *(path_fields.PATH_ROLL, path_fields.BURST_ROLL),
    ],
    summary=_summary,
    kind=CARS,
    shown=Shown.OPEN,
    side=ENEMY,
)


def read_targets(inputs: Inputs) -> list[UnderFire]:
    placed = []
    for row in inputs.rows(VEHICLES):
        if car := CAR.read(row, row.id):
            target = Target(
                id=row.id,
                name=called(car),
                car=car,
                side=row[FACE] or Side.FRONT,
                reach=row[REACH],
                spall=row[SPALL],
                burst_wear=row[WEAR],
            )
            placed.append(UnderFire(target, row[RIGHT], row[BEYOND]))
    return placed


def cleared(inputs: Inputs) -> dict[str, str]:
    """Blanks whatever belonged to one landing, so that the next starts afresh."""
    keys = [WEAR.name]
    for row in inputs.rows(VEHICLES):
        keys += [row.key(REACH), row.key(WEAR)]
        rolls = [key for key, value in row.values.items() if isinstance(value, Entered)]
        keys += [key for key in rolls if key.startswith(row.prefix)]
    return {key: "" for key in keys if key in inputs.values}


def _worst(landing: Landing) -> Harm | None:
    def badness(harm: Harm) -> tuple[bool, bool, int]:
        struck = harm.struck
        return harm.owed, bool(struck and struck.kills), struck.inside if struck else 0

    return max(landing.harms, key=badness, default=None)


def news(landing: Landing) -> str:
    """The worst that it did, or nothing until it is known where it fell."""
    if landing.waiting:
        return ""
    harm = _worst(landing)
    if harm is None:
        return "nobody is under it"
    name = shortened(harm.target.name, 16)
    if harm.struck is None:
        return f"roll the burst for {name}"
    if not harm.owed and not landing.complete:
        return "count the dice that wear metal"
    return f"{name}, {path_words.news(harm.struck)}"


def picture(landing: Landing) -> Figure | None:
    harm = _worst(landing)
    if harm is None or harm.struck is None:
        return None
    path, is_one_hit = path_words.keys_met(harm.struck), len(harm.struck.paths) == 1
    return car_picture(harm.struck.after, path, trail=is_one_hit)


def show_state(sheet: Sheet, inputs: Inputs, outcome: MissionOutcome) -> None:
    """Everyone's line after the last shell, and whatever must still be tapped or counted."""
    placed, landing = outcome.mission.targets, outcome.landing
    harms = {harm.target.id: harm for harm in landing.harms} if landing else {}
    standings = []
    for target in (each.target for each in placed):
        harm = harms.get(target.id)
        otherwise = "clear of it" if landing and not (landing.waiting or harm) else ""
        if target.car:
            struck = harm.struck if harm else None
            standings.append(path_words.standing(target.name, target.car, struck, otherwise))
    if standings:
        sheet.add(Standings(standings))
    rows = {row.id: row for row in inputs.rows(VEHICLES)}
    for harm in landing.harms if landing else ():
        if harm.struck:
            path_words.offer_pick(sheet, rows[harm.target.id], harm.struck, harm.target.name)
            if dues := path_words.dues(harm.struck):
                sheet.note(f"{harm.target.name}: {dues}")
    for harm in wear.to_count(outcome.landings[0].harms) if landing else ():
        wear.ask(sheet, rows[harm.target.id] if harm.is_burst else inputs, WEAR, harm)


def show_working(sheet: Sheet, landing: Landing) -> None:
    for harm in landing.harms:
        sheet.add(Heading(harm.target.name))
        if harm.is_burst:
            sheet.roll(harm.damage.roll)
            working = f"{harm.damage.blow}, on the {harm.target.side.words}"
            sheet.step("The burst does", harm.damage.points, rules.BURST, working=working)
        if harm.struck:
            sheet.step("It takes", harm.struck.dealt, path_rules.LANDING)
            path_words.show_struck(sheet, harm.struck)


def set_values(sheet: Sheet, landing: Landing) -> None:
    """What each vehicle takes from all of the shells together."""
    totals: Counter[str] = Counter()
    for harm in landing.harms:
        if harm.struck:
            totals[harm.target.id] += harm.struck.dealt
    for id, points in totals.items():
        sheet.value(f"{id}.damage", points)
