"""The end of a Car Wars turn: the fire rolls of every vehicle at once."""

from enum import Enum

from hulldown.carwars import fire_rules as rules
from hulldown.carwars import fires
from hulldown.carwars.fires import Blaze, FireRoll, Trial
from hulldown.carwars.vehicles import Car, Lasting
from hulldown.dice import Call
from hulldown_calculators.carwars import car_words
from hulldown_calculators.carwars.car_fields import CARS, CarFields, called
from hulldown_calculators.carwars.fields import GAME
from hulldown_calculators.carwars.gun_condition import MOST_TURNS
from hulldown_calculators.framework.blocks import Heading, Standing, Standings, Tone
from hulldown_calculators.framework.calculator import Calculator
from hulldown_calculators.framework.dice import RollField
from hulldown_calculators.framework.fields import Roll, Tick, Whole
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import ENEMY, Group, Rows, Shown
from hulldown_calculators.framework.numbers import plural
from hulldown_calculators.framework.report import TO_THE_SCENE, Answer
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import joined, shortened

CAR = CarFields()
TURN = Whole("turn", "Turn", 1, MOST_TURNS, blank=1).having(clock=True)
IGNITERS = {
    each: Tick(each.name.lower().replace(" ", "-"), f"Hit by {each.name}").having(fleeting=True)
    for each in fires.IGNITERS
}
IGNITERS[fires.WP_SMOKE].having(
    help="Against fireproof or metal armour, tick only what damaged something inside."
)
SCORCHED = Tick("scorched", "Laser or flame damaged the plant or a flame weapon").having(
    fleeting=True
)
ROLLS: dict[Enum, Roll] = {
    FireRoll.DAMAGE: Roll("ignite-roll", "Catches fire", dice=1),
    FireRoll.MODIFIERS: Roll("modifier-roll", "Fire modifiers", dice=2),
    FireRoll.EXTINGUISHER: Roll("extinguisher-roll", "Extinguisher", dice=1),
    FireRoll.BODY_ARMOUR: Roll("armour-roll", "Body armour", numbered=True, dice=1),
    FireRoll.EXPLOSION: Roll("explosion-roll", "Explodes", dice=1),
}
_RESULTS = {
    FireRoll.DAMAGE: ("it ignites", "no fire", rules.CATCHING),
    FireRoll.MODIFIERS: ("it ignites", "no fire", rules.CATCHING),
    FireRoll.EXTINGUISHER: ("the fire is out", "it burns on", rules.BURNING),
    FireRoll.BODY_ARMOUR: ("it saves", "it fails", rules.BODY_ARMOUR),
    FireRoll.EXPLOSION: ("it explodes", "it holds", rules.EXPLOSION),
}
"""What is said if it happens and if it does not, and on whose authority."""

VEHICLES = Rows(
    name="cars",
    title="Vehicles",
    noun="a vehicle",
    fields=[CAR.name, *IGNITERS.values(), SCORCHED, *CAR.fields, *ROLLS.values()],
    summary=CAR.summary,
    kind=CARS,
    shown=Shown.OPEN,
    side=ENEMY,
)


class News(Enum):
    """Worst first."""

    EXPLODES = "explodes"
    KILLED = "is put out of the fight by fire"
    CATCHES = "catches fire"
    BURNS = "burns on"
    PUT_OUT = "puts its fire out"
    OWED = "rolls for fire"
    SAFE = "does not catch fire"
    NOTHING = "has nothing to roll"


_TONES = {News.PUT_OUT: Tone.SAFE, News.SAFE: Tone.SAFE, News.NOTHING: Tone.PLAIN}


def _news(blaze: Blaze) -> News:
    if blaze.happened(FireRoll.EXPLOSION):
        return News.EXPLODES
    if blaze.after.out and not blaze.before.out:
        return News.KILLED
    if blaze.happened(FireRoll.EXTINGUISHER):
        return News.PUT_OUT
    if blaze.burning:
        return News.CATCHES if blaze.catches else News.BURNS
    if blaze.owed:
        return News.OWED
    return News.SAFE if blaze.trials else News.NOTHING


def _tone(news: News) -> Tone:
    return Tone.OWED if news is News.OWED else _TONES.get(news, Tone.HIT)


def solve(inputs: Inputs, sheet: Sheet) -> Answer:
    rows = {row.id: row for row in inputs.rows(VEHICLES)}
    cars = {id: car for id, row in rows.items() if (car := CAR.read(row, id))}

    def source(call: Call) -> RollField:
        return RollField(rows[call.who], ROLLS[call.purpose], whose=called(cars[call.who]))

    dice = sheet.dice(source)
    blazes = [
        fires.resolve_fire(
            car,
            dice,
            igniters=[each for each, tick in IGNITERS.items() if rows[id][tick]],
            scorched=rows[id][SCORCHED],
        )
        for id, car in cars.items()
    ]
    sheet.front("everyone")
    if blazes:
        sheet.add(Standings([_standing(blaze) for blaze in blazes]))
    else:
        sheet.note("No vehicle is listed, so Apply only moves the clock on.")
    if any(blaze.happened(FireRoll.EXPLOSION) for blaze in blazes):
        blast = f'Everything within {fires.BLAST_INCHES}" takes {fires.BLAST_DICE}d'
        sheet.note(f"{blast}, and {fires.BLAST_DEBRIS} debris counters fall.", rules.BURNING)
    sheet.part("rolls")
    for blaze in blazes:
        _show(sheet, blaze)
    next_turn = min(inputs[TURN] + 1, MOST_TURNS)
    sheet.step("Next turn", next_turn, rules.ORDER, name="next-turn")
    if not any(blaze.owed for blaze in blazes):
        sheet.value("burning", sum(blaze.burning for blaze in blazes))
        sheet.value("exploded", sum(blaze.happened(FireRoll.EXPLOSION) for blaze in blazes))

    told = [(blaze.before, news) for news in News for blaze in blazes if _news(blaze) is news]
    told = [(car, news) for car, news in told if news is not News.NOTHING]
    return Answer(
        verdict=_in_a_line(told, most=4),
        headline=_in_a_line(told, most=1),
        tone=_tone(told[0][1]) if told else Tone.PLAIN,
        about=f"End of turn {inputs[TURN]}",
        changes=[change for blaze in blazes for change in blaze.changes],
        then={TURN.name: str(next_turn)},
        onward=TO_THE_SCENE,
    )


def _in_a_line(told: list[tuple[Car, News]], *, most: int) -> str:
    words = [f"{shortened(called(car), 20)} {news.value}" for car, news in told[:most]]
    more = f"and {len(told) - most} more" if len(told) > most else ""
    return joined(*words, more, between="; ") or "No fire to roll for"


def _standing(blaze: Blaze) -> Standing:
    news, after = _news(blaze), blaze.after
    return Standing(
        name=called(after),
        state=joined(news.value, *car_words.kills(after)),
        left=after.points_left,
        before=blaze.before.points_left,
        full=sum(after.points.values()),
        tone=_tone(news),
    )


def _show(sheet: Sheet, blaze: Blaze) -> None:
    if not (blaze.trials or blaze.losses):
        return
    sheet.add(Heading(called(blaze.before)))
    for trial in blaze.trials:
        _show_trial(sheet, trial)
    if blaze.losses:
        lost = ", ".join(f"{key} −{points}" for key, points in blaze.losses.items())
        total = plural(sum(blaze.losses.values()), "point")
        sheet.step("The fire takes", total, rules.ORDER, working=lost)
    if not blaze.owed and (modifier := blaze.after.lasting(Lasting.FIRE_NOW)):
        sheet.step("Fire modifier next turn", modifier, rules.CATCHING)


def _show_trial(sheet: Sheet, trial: Trial) -> None:
    sheet.roll(trial.rolled)
    roll = FireRoll(trial.rolled.call.purpose)
    happens, does_not, rule = _RESULTS[roll]
    if trial.happens is not None:
        working = f"{trial.rolled.total}, and it takes {trial.most} or less"
        label = joined(ROLLS[roll].label, trial.whose)
        sheet.step(label, happens if trial.happens else does_not, rule, working=working)


CALCULATOR = Calculator(
    name="fire",
    title="Vehicle fires",
    game=GAME,
    summary="The end of a Car Wars turn: who catches fire, puts it out, burns or explodes.",
    layout=[VEHICLES, Group([TURN])],
    solve=solve,
    values=["next-turn", "burning", "exploded"],
    example={"cars.1.armour-front": "20", "cars.1.flamethrower": "yes"},
)
