"""What a mission has yet to write down: shots to charge to the gun, and landings to settle."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from hulldown.carwars.effects import FAE_FUSE
from hulldown.carwars.loads import Due, GunState
from hulldown.carwars.missions import Flight, Mission, MissionOutcome, Progress
from hulldown.carwars.shells import SHELLS, SMOKE, Payload, Round
from hulldown.carwars.targeting import Shot
from hulldown.changes import Awaited, Change


class Books(NamedTuple):
    """The ids of the shots that are now `counted`, and the turn that each is now `settled` to."""

    counted: list[str]
    settled: dict[str, int]
    changes: list[Change]

    @property
    def open(self) -> bool:
        """Whether there is anything to write down."""
        return bool(self.counted or self.settled or self.changes)


def books_of(outcome: MissionOutcome, gun: GunState | None) -> Books:
    """`gun` is None if it is nobody's. Then, unless vehicles are listed, no books are kept."""
    mission = outcome.mission
    if gun is None and not mission.targets:
        return Books([], {}, [])
    settled = {
        each.flight.shot.id: turn
        for each in outcome.flights
        if (turn := _settled_to(each, outcome)) > each.flight.settled
    }
    changes = [change for landing in outcome.landings for change in landing.changes]
    if gun is None or mission.now is None:
        return Books([], settled, changes)
    own = [each.flight for each in outcome.fired if mission.fires(each.flight)]
    new = [flight for flight in own if not flight.counted]
    changes += gun.firing([(flight.shot.round, flight.fired) for flight in new])
    changes += _landings_awaited(gun, own, settled)
    if changes:
        changes += _clouds_awaited(gun, new, mission.now)
    return Books([flight.shot.id for flight in new], settled, changes)


def _settled_to(progress: Progress, outcome: MissionOutcome) -> int:
    flight, attack, now = progress.flight, progress.attack, outcome.mission.now
    if attack is None or not attack.landed:
        return 0
    if now is not None and now < flight.strikes:
        return flight.lands
    if outcome.mission.targets and flight.shot.round.shell.harms:
        is_done = any(each.id == flight.shot.id and each.complete for each in outcome.landings)
    else:
        is_done = progress.damage is None or progress.damage.points is not None
    return flight.strikes if is_done and not progress.damage_not_given else 0


def _to_roll_for(flight: Flight) -> Iterator[Due]:
    name = flight.shot.round.shell.name
    if flight.settled < flight.lands:
        yield Due(flight.lands, f"{name} lands")
    if flight.lands < flight.strikes and flight.settled < flight.strikes:
        yield Due(flight.strikes, f"{name} explodes")


def _landings_awaited(gun: GunState, own: list[Flight], settled: dict[str, int]) -> list[Change]:
    """Only what these shots add and take away, since the gun may have other missions."""
    amounts: Counter[Due] = Counter()
    for flight in own:
        if flight.counted:
            amounts.subtract(_to_roll_for(flight))
        turn = settled.get(flight.shot.id, flight.settled)
        amounts.update(_to_roll_for(flight._replace(settled=turn)))
    return [Awaited(gun.id, due.what, due.turn, times) for due, times in amounts.items() if times]


class Checked(NamedTuple):
    """A `mission` without the shots that are `set_aside`, and what its gun awaits `elsewhere`."""

    mission: Mission
    set_aside: list[Flight]
    elsewhere: list[Due]


def checked_against(mission: Mission, gun: GunState) -> Checked:
    """A counted shell is in flight only while its gun awaits it, so that it can land only once.

    One that has been taken back, has landed already or is another gun's is set aside.
    """
    awaited, set_aside = Counter(gun.awaited), []
    for flight in reversed(mission.flights):  # Of two that are alike, the later is the real one.
        dues = list(_to_roll_for(flight))
        if not (flight.counted and dues):
            continue
        if mission.fires(flight) and awaited[dues[-1]] > 0:
            awaited.subtract(dues)
        else:
            set_aside.append(flight)
    flights = [flight for flight in mission.flights if flight not in set_aside]
    return Checked(mission._replace(flights=flights), set_aside, sorted(+awaited))


def flight_for(due: Due, gun: GunState) -> Flight | None:
    """A shot that would bring what a gun awaits, in place of one that is no longer listed."""
    for round in gun.load or [Round(shell) for shell in SHELLS.values()]:
        shot = Shot(gun.weapon, round)
        landing = Flight(shot, fired=due.turn, turns=0, counted=True)
        formed = due.turn - FAE_FUSE
        for flight in (landing, landing._replace(fired=formed, settled=formed)):
            if flight.fired > 0 and due in _to_roll_for(flight):
                return flight
    return None


def clouds_of(flight: Flight) -> Iterator[Due]:
    """Each on the first turn that is free of it."""
    shell = flight.shot.round.shell
    name = "WP smoke" if shell.payload is Payload.WP else shell.name
    if flight.lingers:
        yield Due(flight.lingers.stop, f"{name} ends")
    if flight.smoulders:
        yield Due(flight.smoulders.stop, f"{SMOKE.name} ends")


def _clouds_awaited(gun: GunState, new: list[Flight], now: int) -> list[Change]:
    amounts = Counter(due for flight in new for due in clouds_of(flight))
    amounts.subtract({due: times for due, times in gun.clouds.items() if due.turn < now})
    return [
        Awaited(gun.id, due.what, due.turn, times, cloud=True)
        for due, times in amounts.items()
        if times
    ]
