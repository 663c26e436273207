"""The Car Wars pages' tables, made from the same data as the calculators.

A wide table is turned on its side or split, so that it fits a phone.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from hulldown.carwars import effects
from hulldown.carwars.builds import Bill, Build, Load
from hulldown.carwars.guns import ARTILLERY, MORTARS, TANK_GUNS, Amount, Gun, Weapon
from hulldown.carwars.prices import counters
from hulldown.carwars.shells import GUIDANCE, SHELLS, Payload, Round, Shell, fires
from hulldown.sources import Source
from hulldown_calculators.framework.numbers import pretty

Columns = dict[str, Callable[[Gun], object]]


def _cell(value: object) -> str:
    return pretty(value) if isinstance(value, int | Fraction) else str(value)


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)


def _row(gun: Gun, columns: Columns) -> list[object]:
    return [gun.calibre, *[cell(gun) for cell in columns.values()]]


def _by_gun(guns: Sequence[Gun], *tables: Columns) -> str:
    return "\n\n".join(
        table(["mm", *columns], [_row(gun, columns) for gun in guns]) for columns in tables
    )


def _loaded(gun: Gun) -> Bill:
    return Build(
        Weapon(gun), [Load(Round(SHELLS["he"]), gun.shots, Bill(cost=gun.cps, weight=gun.wps))]
    ).total()


def _rate(gun: Gun, *, autoloader: bool = False) -> str:
    return str(Fraction(1, Weapon(gun, autoloader=autoloader).turns))


def _inches(length: Amount | None) -> str:
    return f'{pretty(length or 0)}"'


_MOUNT: Columns = {
    "$": lambda gun: gun.cost,
    "lb": lambda gun: gun.weight,
    "Spaces": lambda gun: gun.spaces,
}
_BODY: Columns = _MOUNT | {"DP": lambda gun: gun.dp}
_SHELL: Columns = {"CPS": lambda gun: gun.cps, "WPS": lambda gun: gun.wps}
_STORED: Columns = _SHELL | {"To a space": lambda gun: gun.per_space}
_FIRE: Columns = {"To hit": lambda gun: gun.to_hit, "HE": lambda gun: f"{gun.dice}d"}
_TANK_FIRE: Columns = _FIRE | {
    "Radius": lambda gun: _inches(gun.radius),
    "Shots": lambda gun: gun.shots,
}
_TANK_LOAD: Columns = _SHELL | {
    "Loaded $": lambda gun: _loaded(gun).cost,
    "Loaded lb": lambda gun: _loaded(gun).weight,
}
_ARTILLERY_FIRE: Columns = _FIRE | {
    "Burst": lambda gun: f"{gun.burst_dice}d, {_inches(gun.radius)}",
    "Crew": lambda gun: gun.crew,
    "RoF": _rate,
}
_AREAS: Columns = {
    "Oil": lambda gun: _inches(effects.square_side(gun, SHELLS["oil"])),
    "Others": lambda gun: _inches(effects.square_side(gun, SHELLS["smoke"])),
    "Counters": counters,
}
_AUTOLOADER: Columns = {
    "RoF": lambda gun: f"{_rate(gun)} → {_rate(gun, autoloader=True)}",
    "Crew": lambda gun: f"{gun.crew} → {Weapon(gun, autoloader=True).crew}",
}


def _given_or_suggested(
    given: Amount | None, suggested: Amount | None, words: Callable[[Amount], str]
) -> str:
    if given is not None:
        return words(given)
    return "not given" if suggested is None else f"*{words(suggested)}*&nbsp;‡"


def _damage(shell: Shell, per_die: Amount) -> str:
    return {
        Payload.FLAT: f"{per_die} a die, flat",
        Payload.DARTS: "half the dice",
        Payload.FAE: "a third",
        Payload.ICM: "a third",
        Payload.WP: "burst dice",
    }.get(shell.payload, f"+{per_die} a die" if per_die else "as HE")


def _multiple(factor: Amount) -> str:
    return f"×{pretty(factor)}"


def _shell_row(shell: Shell) -> list[str]:
    given, suggested = shell.given, shell.suggested
    return [
        f"{shell.name}&nbsp;†" if shell.source is Source.UNVERIFIED else shell.name,
        _given_or_suggested(given.cps, suggested.cps, _multiple),
        _given_or_suggested(given.wps, suggested.wps, _multiple),
        _given_or_suggested(given.per_die, suggested.per_die, lambda each: _damage(shell, each)),
    ]


def _shells() -> str:
    """The table brings its own key, so that no page shows a suggestion as a rule."""
    rows = [_shell_row(shell) for shell in SHELLS.values() if shell.harms]
    key = "‡ Not given. The figure is this site's suggestion, and not a rule."
    return f"{table(['Shell', 'CPS', 'WPS', 'Damage'], rows)}\n\n{key}"


def _who_fires() -> str:
    groups: dict[tuple[str, ...], list[str]] = {}
    for shell in SHELLS.values():
        can = tuple(
            "yes" if fires(guns[0], shell) else "no" for guns in (TANK_GUNS, ARTILLERY, MORTARS)
        )
        groups.setdefault(can, []).append(shell.name if shell.harms else "scatterpacks")
    rows = [[", ".join(dict.fromkeys(names)), *can] for can, names in groups.items()]
    return table(["Shell", "Tank gun", "Howitzer", "Mortar"], rows)


def _scatterpacks() -> str:
    rows = [[s.name, f"×{pretty(s.given.cps or 0)}"] for s in SHELLS.values() if not s.harms]
    return table(["Scatterpack", "CPS"], rows)


def _guidance() -> str:
    rows = [[g.name, g.to_hit, f"×{g.cps}"] for g in GUIDANCE.values() if g.to_hit]
    return table(["System", "To hit", "CPS"], rows)


TABLES: dict[str, Callable[[], str]] = {
    "tank-guns": lambda: _by_gun(TANK_GUNS, _BODY, _TANK_FIRE, _TANK_LOAD),
    "tank-gun-fire": lambda: _by_gun(TANK_GUNS, _TANK_FIRE),
    "artillery": lambda: _by_gun(ARTILLERY, _BODY, _ARTILLERY_FIRE),
    "artillery-fire": lambda: _by_gun(ARTILLERY, _ARTILLERY_FIRE),
    "artillery-shells": lambda: _by_gun(ARTILLERY, _STORED),
    "mortars": lambda: _by_gun(MORTARS, _MOUNT, _STORED),
    "areas": lambda: _by_gun(ARTILLERY, _AREAS),
    "autoloader": lambda: _by_gun(ARTILLERY, _AUTOLOADER),
    "shells": _shells,
    "who-fires": _who_fires,
    "scatterpacks": _scatterpacks,
    "guidance": _guidance,
}
