"""The fields for what lasts on a gun: shells fired, reloading, and landings still to come."""

import re
from functools import partial
from types import MappingProxyType

from hulldown.carwars.loads import Due
from hulldown.carwars.modifiers import EARLIER_TURNS_COUNTED
from hulldown.carwars.shells import SHELLS
from hulldown.changes import Awaited, Change, FiredAt, Reloading, Spent
from hulldown.spelling import plain
from hulldown_calculators.framework.errors import nearest
from hulldown_calculators.framework.fields import AnyField, Field, Whole
from hulldown_calculators.framework.records import Ledger, Numbers, Texts

MOST_TURNS = 99_999
_SHELL_NAMES = {shell.name.lower(): shell.name for shell in SHELLS.values()}


def _entries(text: str) -> list[str]:
    """Split at each comma or semicolon that is outside brackets."""
    return [each.strip() for each in re.split(r"[,;](?![^()]*\))", text) if each.strip()]


class ShellCounts(Field[Numbers]):
    """`2 HE, 1 HE (laser)`."""

    blank: Numbers = MappingProxyType({})
    takes = "counts, as in 2 HE, 1 HEAT"

    def read(self, text: str) -> Numbers:
        counts: dict[str, int] = {}
        for entry in _entries(plain(text)):
            found = re.fullmatch(r"(\d{1,5}) ?x? ?([a-z][a-z ]*?) ?(?:\((.+)\))?", entry)
            if found is None:
                raise ValueError("Give a count and then a shell, as in 2 HE, 1 HE (laser).")
            if found[2] not in _SHELL_NAMES:
                hint = nearest(found[2], _SHELL_NAMES)
                raise ValueError(f"“{found[2][:20]}” is not a shell.{hint}")
            name = _SHELL_NAMES[found[2]]
            if found[3]:
                name += f" ({', '.join(each.strip() for each in found[3].split(','))})"
            counts[name] = counts.get(name, 0) + int(found[1])
        return {name: count for name, count in counts.items() if count}

    def write(self, value: Numbers) -> str:
        return ", ".join(f"{count} {name}" for name, count in value.items())


def read_due(entry: str) -> Due:
    found = re.fullmatch(r"(?i)(.{1,60}) on turn (\d{1,6})", " ".join(entry.split()))
    if found is None:
        raise ValueError("Say what happens and when, as in HE lands on turn 5.")
    return Due(int(found[2]), found[1])


class Diary(Field[Numbers]):
    """`HE lands on turn 5, smoke ends on turn 64`. What happens twice is listed twice."""

    blank: Numbers = MappingProxyType({})
    takes = "events, as in HE lands on turn 5"

    def read(self, text: str) -> Numbers:
        entries = [str(read_due(entry)) for entry in _entries(text)]
        return {entry: entries.count(entry) for entry in entries}

    def write(self, value: Numbers) -> str:
        return ", ".join(entry for entry, times in value.items() for _ in range(min(times, 99)))


SPENT = ShellCounts("spent", "Shells fired").having(placeholder="none", help="As in 2 HE, 1 HEAT.")
LOADED_ON = Whole("loaded-on", "Loaded on turn", 0, 2 * MOST_TURNS, blank=0)
AWAITED = Diary("awaited", "Still to land").having(
    placeholder="nothing", help="As in HE lands on turn 5."
)
CLOUDS = Diary("clouds", "Clouds").having(placeholder="none", help="As in smoke ends on turn 65.")
FIRED_AT = Diary("fired-at", "Last shot at").having(
    placeholder="nobody", help="For sustained fire, as in Courier on turn 2."
)
FIELDS: list[AnyField] = [SPENT, LOADED_ON]


def as_listed(name: str) -> str:
    """A target's name, without whatever would split an entry of a diary."""
    return " ".join(re.sub("[,;()]", " ", name).split())


class _LatestTurn(Ledger):
    """Keeps every shot's turn and shows the latest, so that undoing an old shot loads no gun."""

    def show(self, condition: Numbers, sheet: Texts) -> str:
        standing = [name for name, times in self.own(condition).items() if times > 0]
        turns = [name.removeprefix(self._prefix) for name in standing]
        return max(filter(str.isdecimal, turns), key=int, default="")

    def read(self, fields: Texts) -> dict[str, int]:
        turn = self.field.understood(fields.get(self.field.name, ""))
        return {f"{self._prefix}{turn}": 1} if turn else {}


class _RecentShots(Ledger):
    def show(self, condition: Numbers, sheet: Texts) -> str:
        standing = [name for name, times in self.own(condition).items() if times > 0]
        by_turn = sorted(standing, key=lambda name: name.rpartition(" ")[2].zfill(9))
        return super().show(dict.fromkeys(by_turn[-EARLIER_TURNS_COUNTED:], 1), sheet)


def _spent(change: Change) -> Numbers:
    return {change.shell: change.shells} if isinstance(change, Spent) else {}


def _reloading(change: Change) -> Numbers:
    return {str(change.turn): 1} if isinstance(change, Reloading) else {}


def _fired_at(change: Change) -> Numbers:
    return {str(Due(change.turn, change.target)): 1} if isinstance(change, FiredAt) else {}


def _awaited(change: Change, *, cloud: bool) -> Numbers:
    if not isinstance(change, Awaited) or change.cloud != cloud:
        return {}
    return {str(Due(change.turn, change.what)): change.times}


GAUGES = [
    Ledger("spent", SPENT, _spent),
    _LatestTurn("loaded-on", LOADED_ON, _reloading),
    _RecentShots("fired-at", FIRED_AT, _fired_at),
    Ledger("awaited", AWAITED, partial(_awaited, cloud=False)),
    Ledger("clouds", CLOUDS, partial(_awaited, cloud=True)),
]
