"""A fire mission: reloading, ammunition, what happens on each turn, and the landings."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from hulldown.carwars import effects
from hulldown.carwars.guns import Weapon
from hulldown.carwars.harms import Damage, roll_damage
from hulldown.carwars.illegal import Fault, Illegal
from hulldown.carwars.landings import Landing, RunningDice, UnderFire, aimed_at, resolve_landing
from hulldown.carwars.path_sizes import seen_from
from hulldown.carwars.rulings import Rulings
from hulldown.carwars.shells import FLAMING_OIL, HE, SMOKE, Homing, Payload, Round
from hulldown.carwars.shots import Attack, does_damage, roll_attack
from hulldown.carwars.targeting import Fire, Shot, ToHit, to_hit
from hulldown.dice import Dice

LOCK_TURNS = 3


class Flight(NamedTuple):
    """A shot that is `fired` on one turn and flies for some `turns`, always indirectly.

    It has its own gun and gunner, and may have the `rulings` that it was fired under, so that
    nothing which changes afterwards changes it. `by` names the gun, if that is not the mission's.

    A `counted` shot has been taken from its gun's load already, and whatever it did up to the turn
    `settled` has been applied.
    """

    shot: Shot
    fired: int
    turns: int
    rulings: Rulings | None = None
    by: str = ""
    counted: bool = False
    settled: int = 0

    @property
    def ready(self) -> int:
        """The first turn on which its gun can fire again."""
        return self.fired + self.shot.weapon.turns

    @property
    def lands(self) -> int:
        return self.fired + self.turns

    @property
    def strikes(self) -> int:
        """The turn on which it does its damage."""
        if self.shot.round.shell.payload is Payload.FAE:
            return self.lands + effects.FAE_FUSE
        return self.lands

    @property
    def lingers(self) -> range:
        """The turns for which its cloud or slick lasts."""
        return range(self.lands, self.lands + self.shot.round.shell.lasts)

    @property
    def smoulders(self) -> range:
        """The turns of the smoke that flaming oil leaves."""
        turns = SMOKE.lasts if self.shot.round.shell == FLAMING_OIL else 0
        return range(self.lingers.stop, self.lingers.stop + turns)


class Mission(NamedTuple):
    """`load` is the shells that the weapon has for its uncounted shots, or None for no limit.

    With no turn for `now`, the whole mission is resolved at once. The weapon cannot fire before
    the turn `loaded_on`. The `targets` meet one shell after another, and `wear` is how many of the
    first one's damage dice wear metal, if only their total is known.
    """

    weapon: Weapon
    flights: Sequence[Flight] = ()
    load: Mapping[Round, int] | None = None
    now: int | None = None
    loaded_on: int = 0
    targets: Sequence[UnderFire] = ()
    wear: int | None = None

    def fires(self, flight: Flight) -> bool:
        """Whether a shot is from the mission's own gun."""
        return not flight.by and flight.shot.weapon.gun.id == self.weapon.gun.id

    def owes(self, flight: Flight, turn: int) -> bool:
        """Whether the rolls for what a shell does on a turn are wanted now.

        Those of a counted shot stay owed when their turn has passed.
        """
        if flight.settled >= turn:
            return False
        if self.now is None or self.now == turn:
            return True
        is_striking = bool(self.targets) and self.now == flight.strikes
        return turn < self.now and (flight.counted or is_striking)


class Happening(Enum):
    FIRES = auto()
    RELOADS = auto()
    HOLDS_LOCK = auto()
    LANDS = auto()
    EXPLODES = auto()
    LINGERS = auto()
    SMOULDERS = auto()


class Progress(NamedTuple):
    """One flight as it stands. It has an `attack` once it has landed."""

    flight: Flight
    rulings: Rulings
    to_hit: ToHit
    attack: Attack | None = None
    damage: Damage | None = None
    damage_not_given: bool = False


class Event(NamedTuple):
    what: Happening
    turns: range
    progress: Progress

    @property
    def lingers(self) -> bool:
        return self.what in (Happening.LINGERS, Happening.SMOULDERS)


class MissionOutcome(NamedTuple):
    """`left` is the load once every listed shot is fired, and `can_fire` what may be fired now.

    `landings` is what the unsettled shells do to the mission's targets, as far as that is known.
    """

    mission: Mission
    flights: list[Progress]
    events: list[Event]
    left: Counter[Round] | None
    can_fire: list[Round]
    landings: Sequence[Landing] = ()

    @property
    def landing(self) -> Landing | None:
        """All of the landings together, under the id of the last."""
        if not self.landings:
            return None
        harms = [harm for each in self.landings for harm in each.harms]
        return self.landings[-1]._replace(harms=harms)

    def is_past(self, progress: Progress) -> bool:
        """Whether a shell has struck, and nothing more is to be done about it."""
        flight, now = progress.flight, self.mission.now
        if now is None or flight.strikes > now:
            return False
        return not self.mission.owes(flight, flight.strikes)

    @property
    def over(self) -> bool:
        return bool(self.flights) and all(map(self.is_past, self.flights))

    @property
    def next_turn(self) -> int | None:
        """The next on which something happens: a shot, a lock, a landing, or the end of a wait."""
        turns = [self.mission.loaded_on]
        for event in self.events:
            waits = event.lingers or event.what is Happening.RELOADS
            turns.append(event.turns.stop if waits else event.turns.start)
        return min((turn for turn in turns if turn > (self.mission.now or 0)), default=None)

    @property
    def happening(self) -> list[Event]:
        now = self.mission.now
        return [event for event in self.events if now is not None and now in event.turns]

    @property
    def fired(self) -> list[Progress]:
        """The shots that are history. With no turn for now, those that have been rolled for."""
        now = self.mission.now
        if now is None:
            return [each for each in self.flights if each.attack and each.attack.hit is not None]
        return [each for each in self.flights if each.flight.fired <= now]


def resolve_mission(mission: Mission, rulings: Rulings, dice: Dice) -> MissionOutcome:
    """Each shot's rolls are called for under its id, and are needed only on their own turn.

    Raises Illegal, with the id of the shot at fault.
    """
    mission.weapon.check()
    flights = sorted(map(_checked, mission.flights), key=lambda flight: flight.fired)
    _check_reloading([flight for flight in flights if not flight.counted])
    own = [flight for flight in flights if mission.fires(flight) and not flight.counted]
    if own and own[0].fired < mission.loaded_on:
        reason = f"The gun is not loaded again until turn {mission.loaded_on}."
        raise Illegal(Fault.STILL_RELOADING, reason, who=own[0].shot.id)
    left = None if mission.load is None else _ammunition(mission.load, own)
    flights = [_sighted(flight, mission) for flight in flights]
    progress = [_follow(flight, mission, flight.rulings or rulings, dice) for flight in flights]
    return MissionOutcome(
        mission=mission,
        flights=progress,
        events=[event for each in progress for event in _events(each)],
        left=left,
        can_fire=_can_fire(mission, own, left),
        landings=_landings(mission, progress, dice),
    )


def _landings(mission: Mission, flights: Sequence[Progress], dice: Dice) -> list[Landing]:
    """Each shell meets the targets as the last left them, so it waits until that is complete."""
    targets, wear, running = mission.targets, mission.wear, RunningDice(dice)
    landings: list[Landing] = []
    for each in sorted(flights, key=lambda each: each.flight.strikes):
        shot, is_due = each.flight.shot, mission.owes(each.flight, each.flight.strikes)
        if not (targets and each.attack and shot.round.shell.harms and is_due):
            continue
        landing = resolve_landing(
            shot, each.attack, each.damage, targets, each.rulings, running, wear=wear
        )
        if landing.complete or not landings or any(harm.owed for harm in landing.harms):
            landings.append(landing)
        if not landing.complete:
            break
        targets, wear = [target.after(landing) for target in targets], None
        running.next_shell()
    return landings


def _checked(flight: Flight) -> Flight:
    shot = flight.shot._replace(fire=Fire.INDIRECT)
    try:
        shot.check()
    except Illegal as illegal:
        # A mission is always indirect, so it is the shell that must change.
        fault = Fault.SHELL if illegal.fault is Fault.WAY_OF_FIRING else illegal.fault
        raise Illegal(fault, str(illegal), who=shot.id) from None
    return flight._replace(shot=shot)


def _sighted(flight: Flight, mission: Mission) -> Flight:
    """With the size of the vehicle at the aim point, unless its landing has been applied."""
    shot, placed = flight.shot, aimed_at(mission.targets)
    if placed is None or placed.target.car is None or flight.settled >= flight.lands:
        return flight
    situation = seen_from(shot.situation, placed.target.car, shot.usual_face)
    return flight._replace(shot=shot._replace(situation=situation))


def _check_reloading(flights: Sequence[Flight]) -> None:
    latest: dict[tuple[str, str], Flight] = {}
    for flight in flights:
        gun = flight.by, flight.shot.weapon.gun.id
        earlier = latest.get(gun)
        if earlier and flight.fired < earlier.ready:
            reason = (
                f"After firing on turn {earlier.fired}, the gun is ready on turn {earlier.ready}."
            )
            raise Illegal(Fault.STILL_RELOADING, reason, who=flight.shot.id)
        latest[gun] = flight


def _ammunition(load: Mapping[Round, int], flights: Sequence[Flight]) -> Counter[Round]:
    left = Counter(load)
    for flight in flights:
        round = flight.shot.round
        if not left[round]:
            reason = f"There is no {round} left in the load."
            raise Illegal(Fault.NONE_LEFT, reason, who=flight.shot.id)
        left[round] -= 1
    return left


def _can_fire(
    mission: Mission, flights: Sequence[Flight], left: Counter[Round] | None
) -> list[Round]:
    """The gun must have reloaded, and have time to reload before any shot that is planned."""
    weapon, now = mission.weapon, mission.now
    if now is None or now < mission.loaded_on:
        return []
    if any(each.fired - weapon.turns < now < each.ready for each in flights):
        return []
    rounds = [Round(HE)] if left is None else [round for round in left if left[round]]
    return [round for round in rounds if lobs(weapon, round)]


def lobs(weapon: Weapon, round: Round) -> bool:
    try:
        Shot(weapon, round, fire=Fire.INDIRECT).check()
    except Illegal:
        return False
    return True


def _follow(flight: Flight, mission: Mission, rulings: Rulings, dice: Dice) -> Progress:
    shot, now = flight.shot, mission.now
    if now is not None and now < flight.lands:
        return Progress(flight, rulings, to_hit(shot, rulings))
    attack = roll_attack(shot, rulings, dice, needed=mission.owes(flight, flight.lands))
    progress = Progress(flight, rulings, attack.to_hit, attack)
    if now is not None and now < flight.strikes:
        return progress
    explodes = now is not None and flight.lands < flight.strikes  # Wherever the cloud formed.
    if not (explodes or does_damage(shot, attack)):
        return progress
    blow = effects.blow_of(shot.weapon.gun, shot.round.shell, rulings)
    if blow is None:
        return progress._replace(damage_not_given=True)
    damage = roll_damage(blow, dice, who=shot.id, needed=mission.owes(flight, flight.strikes))
    return progress._replace(damage=damage)


def _events(progress: Progress) -> Iterator[Event]:
    flight = progress.flight
    shell, landed = flight.shot.round.shell, flight.lands + 1
    yield Event(Happening.FIRES, range(flight.fired, flight.fired + 1), progress)
    if reloading := range(flight.fired + 1, flight.ready):
        yield Event(Happening.RELOADS, reloading, progress)
    if flight.shot.guidance.homing is Homing.LASER:
        held = min(LOCK_TURNS, max(1, flight.turns))
        yield Event(Happening.HOLDS_LOCK, range(landed - held, landed), progress)
    yield Event(Happening.LANDS, range(flight.lands, landed), progress)
    if shell.payload is Payload.FAE:
        yield Event(Happening.EXPLODES, range(flight.strikes, flight.strikes + 1), progress)
    if flight.lingers:
        yield Event(Happening.LINGERS, flight.lingers, progress)
    if flight.smoulders:
        yield Event(Happening.SMOULDERS, flight.smoulders, progress)
