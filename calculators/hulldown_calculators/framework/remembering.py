"""Caches for work on things that hold dicts, and so cannot be keys for `lru_cache`."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar

from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.keys import Row
from hulldown_calculators.framework.layout import MOST_ROWS

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def remembering_last(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Gives the last result again for equal arguments, which must not be changed afterwards."""
    last: tuple[object, Result] | None = None

    def remembered(*positions: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        nonlocal last
        known, asked = last, (positions, keywords)
        if known is None or known[0] != asked:
            known = last = asked, work(*positions, **keywords)
        return known[1]

    return remembered


def remembering_rows(read: Callable[[Inputs], Result]) -> Callable[[Inputs], Result]:
    """An edit leaves most rows as they were. `read` is shown one row, and no other field."""

    @lru_cache(maxsize=2 * MOST_ROWS)
    def read_alone(row: Row, own: tuple[tuple[str, Any], ...]) -> Result:
        return read(Inputs({row.key(name): value for name, value in own}, [row]).at(row))

    def remembered(inputs: Inputs) -> Result:
        return read_alone(inputs.row, tuple(inputs.own.items())) if inputs.row else read(inputs)

    return remembered
