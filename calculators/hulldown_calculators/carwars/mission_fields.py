"""A fire mission's fields, the mission that they describe, and the figures that firing fixes."""

from copy import copy

from hulldown.carwars.guns import Family, Weapon
from hulldown.carwars.illegal import Fault, Illegal
from hulldown.carwars.loads import GunState
from hulldown.carwars.missions import Flight, Mission, lobs
from hulldown.carwars.modifiers import Condition
from hulldown.carwars.prices import PriceList
from hulldown.carwars.rulings import Rulings
from hulldown.carwars.shells import Figures, Round, Shell
from hulldown.carwars.targeting import Shot, Situation
from hulldown_calculators.carwars import (
    fields,
    firing_fields,
    gun_condition,
    mission_targets,
    records,
    table_fields,
)
from hulldown_calculators.carwars.gun_condition import AWAITED, CLOUDS, LOADED_ON, MOST_TURNS
from hulldown_calculators.carwars.loads import TURN
from hulldown_calculators.framework.errors import IllegalOption, InputError
from hulldown_calculators.framework.fields import Choice, Member, Name, Option, Switch, Tick, Whole
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Group, Rows, Shown

GUN = fields.gun_choice().having(required=True, placeholder="tank-105")
"""Unlike the other calculators' gun, this one leaves the rolls alone when it changes."""
FLIGHT = Whole("flight", "Flight, turns", 0, 600, blank=None).starting(1)
FLIGHT.having(help="The referee's call, for shots that are yet to be fired.")

FIRED = Whole("turn", "Fired on turn", 1, MOST_TURNS, blank=1)
MODIFIER = Whole("modifier", "Other modifiers", -30, 30, blank=0).having(
    help="Visibility and the like. They do not count for teleguided or seeking shells."
)
LOST = firing_fields.lost_tick(fleeting=False)


def _own_ruling(switch: Switch[Member]) -> Choice[Member | None]:
    options: list[Option[Member | None]] = [Option("", "As for the mission", None)]
    options += [Option(code, label, value) for code, label, value in switch.options.values()]
    field = Choice(switch.name, switch.label, options)
    return field.having(when=lambda row: row.given(field))


OWN_FLIGHT = Whole("flight", "Its flight, turns", 0, 600, blank=None)
OWN_GUNNER = Whole("gunner", "Its gunner's skill", -3, 10, blank=None)
OWN_GUN = fields.gun_choice("The mission's")
OWN_AUTOLOADER = Tick("autoloader", "Autoloader").having(
    when=lambda row: (gun := row[OWN_GUN]) is not None and gun.family is not Family.TANK
)
OWN_PER_DIE = Whole("per-die", "Its damage per die", 0, table_fields.MOST_PER_DIE, blank=None)
OWN_PER_DIE.having(when=lambda row: row.given(OWN_PER_DIE), follows=[fields.LISTED_SHELL])
OWN_THIRDS = _own_ruling(table_fields.THIRDS)
OWN_BURST = _own_ruling(table_fields.BURST)
OWN_SIZE = firing_fields.size_choice("Its target", "As at the aim point")
OWN_SLOPED = copy(firing_fields.CONDITIONS[Condition.SLOPED])
OWN_SLOPED.having(when=lambda row: row.given(OWN_SLOPED))
BY = Name("by", "Fired by")
COUNTED = Tick("counted", "Taken from the gun's load")
COUNTED.having(when=lambda row: row.given(COUNTED))
SETTLED = Whole("settled", "Applied up to turn", 0, 2 * MOST_TURNS, blank=0)
SETTLED.having(when=lambda row: row.given(SETTLED))


def _weapon_of(row: Inputs) -> Weapon | None:
    """A shot's own gun, or else the mission's. A long barrel makes no difference to its fire."""
    if gun := row[OWN_GUN]:
        return Weapon(gun, autoloader=row[OWN_AUTOLOADER])
    gun = row.top[GUN]
    autoloader = row[OWN_AUTOLOADER] or row.top[fields.AUTOLOADER]
    return Weapon(gun, autoloader=autoloader) if gun else None


def _may_fire(row: Inputs, shell: Shell) -> bool:
    """Whether the gun can lob a shell and, if its load is listed, carries any."""
    weapon = _weapon_of(row)
    load = [each[fields.SHELL] for each in row.rows(fields.LOAD)]
    return (weapon is None or lobs(weapon, Round(shell))) and (not load or shell in load)


SHELL = Choice(fields.SHELL.name, fields.SHELL.label, list(fields.SHELL.options.values()))
SHELL.offers = _may_fire


def _next_shot(inputs: Inputs, model: Inputs | None) -> dict[str, str]:
    ready = [inputs[TURN] or 1, inputs[LOADED_ON]]
    for row in inputs.rows(SHOTS):
        weapon = _weapon_of(row)
        ready.append(row[FIRED] + (weapon.turns if weapon else 1))
    texts = {field.name: "" for field in _FIXED} if model else {}
    if model is None and (load := inputs.rows(fields.LOAD)):
        lobbed = [row for row in load if _may_fire(inputs, row[fields.SHELL])]
        texts = fields.round_texts(fields.named_round((lobbed or load)[0]))
    return texts | {FIRED.name: str(min(MOST_TURNS, max(ready)))}


_FIXED = (
    *(OWN_FLIGHT, OWN_GUNNER, OWN_GUN, OWN_AUTOLOADER, OWN_PER_DIE, OWN_THIRDS, OWN_BURST),
    *(OWN_SIZE, OWN_SLOPED, BY, COUNTED, SETTLED),
)

SHOTS: Rows = Rows(
    name="shots",
    title="Shots",
    noun="a shot",
    fields=[
        FIRED,
        SHELL,
        *fields.OPTIONS,
        firing_fields.SPEED,
        MODIFIER,
        LOST,
        *_FIXED,
        *firing_fields.ROLLS.values(),
    ],
    summary=lambda row: f"Turn {row[FIRED]}: {fields.named_round(row)}",
    start=_next_shot,
)

LAYOUT: list[Group | Rows] = [
    Group([TURN], shown=Shown.FIRST),
    Group([FLIGHT, GUN, mission_targets.WEAR], shown=Shown.OPEN),
    mission_targets.VEHICLES,
    Group([fields.AUTOLOADER, fields.LONG_BARREL, firing_fields.GUNNER], "Gunnery"),
    fields.LOAD._replace(title="Load"),
    Group([*gun_condition.FIELDS, AWAITED, CLOUDS], "The gun's state"),
    SHOTS,
    Group([*table_fields.DAMAGE_FIELDS, table_fields.THIRDS, table_fields.BURST], "More"),
]


def read_mission(inputs: Inputs, gun: GunState, rulings: Rulings) -> Mission:
    return Mission(
        weapon=gun.weapon,
        flights=[_read_flight(row, gun.weapon, rulings) for row in inputs.rows(SHOTS)],
        load=gun.left,
        now=inputs[TURN],
        loaded_on=gun.loaded_on,
        targets=mission_targets.read_targets(inputs),
        wear=inputs[mission_targets.WEAR],
    )


def _firer(inputs: Inputs, weapon: Weapon) -> str:
    return inputs[records.BUILD_NAME] or str(weapon.gun)


def _read_flight(row: Inputs, weapon: Weapon, rulings: Rulings) -> Flight:
    turns, gunner, round = row[OWN_FLIGHT], row[OWN_GUNNER], fields.named_round(row)
    if turns is None:
        turns = row.top.need(FLIGHT, "The article gives no flight time, so the referee must.")
    situation = Situation(
        speed=row[firing_fields.SPEED],
        gunner=row.top[firing_fields.GUNNER] if gunner is None else gunner,
        size=row[OWN_SIZE],
        conditions=[Condition.SLOPED] if row[OWN_SLOPED] else [],
        other=row[MODIFIER],
        lost=row[LOST],
    )
    own = rulings._replace(
        thirds=row[OWN_THIRDS] or rulings.thirds,
        burst=row[OWN_BURST] or rulings.burst,
        prices=_prices_as_fired(round.shell, row[OWN_PER_DIE], rulings.prices),
    )
    shot = Shot(_weapon_of(row) or weapon, round, situation, id=row.id)
    return Flight(
        shot,
        fired=row[FIRED],
        turns=turns,
        rulings=own,
        by="" if row[BY] == _firer(row.top, weapon) else row[BY],
        counted=row[COUNTED],
        settled=row[SETTLED],
    )


def _prices_as_fired(shell: Shell, per_die: int | None, prices: PriceList) -> PriceList:
    if not shell.strikes or per_die in (None, prices.figures(shell).per_die):
        return prices
    if per_die == shell.given.per_die:
        return PriceList()
    return PriceList(own={shell.id: Figures(per_die=per_die)})


def refusal(row: Inputs, illegal: Illegal) -> InputError:
    """The engine's objection to a shot, at the field in its row that must change."""
    if illegal.fault is Fault.STILL_RELOADING:
        return row.refuse(FIRED, str(illegal))
    if illegal.fault is Fault.NONE_LEFT:
        return row.refuse(fields.LISTED_SHELL, str(illegal))
    return IllegalOption(row.key(fields.AT_FAULT[illegal.fault]), str(illegal))


def fixed_figures(inputs: Inputs, flight: Flight, rulings: Rulings) -> dict[str, str]:
    """The fields of a shot's row that keep it as it was fired, whatever else is changed."""
    weapon, shell = flight.shot.weapon, flight.shot.round.shell
    is_the_missions = (gun := inputs[GUN]) is not None and gun.id == weapon.gun.id
    texts = {
        BY.name: BY.write(_firer(inputs, weapon) if is_the_missions else str(weapon.gun)),
        OWN_GUN.name: weapon.gun.id,
        OWN_FLIGHT.name: str(flight.turns),
        OWN_GUNNER.name: str(flight.shot.situation.gunner),
    }
    if weapon.autoloader:
        texts[OWN_AUTOLOADER.name] = OWN_AUTOLOADER.write(True)
    per_die = rulings.prices.figures(shell).per_die
    if shell.strikes and per_die is not None:
        texts[OWN_PER_DIE.name] = str(per_die)
    if shell.does_a_third:
        texts[OWN_THIRDS.name] = OWN_THIRDS.write(rulings.thirds)
    if shell.bursts:
        texts[OWN_BURST.name] = OWN_BURST.write(rulings.burst)
    return texts


def settled_figures(flight: Flight, turn: int) -> dict[str, str]:
    """The fields of a row whose landing is applied, so that no vehicle's move changes its roll."""
    situation, texts = flight.shot.situation, {SETTLED.name: str(turn)}
    if situation.size:
        texts[OWN_SIZE.name] = OWN_SIZE.write(situation.size)
    if Condition.SLOPED in situation.conditions:
        texts[OWN_SLOPED.name] = OWN_SLOPED.write(True)
    return texts
