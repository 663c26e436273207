"""Filling in the rolls that are owed."""

from collections.abc import Iterator, Mapping

from hulldown_calculators.core.calculator import attempt, load, tidy_keys
from hulldown_calculators.core.report import Report, Throw


def seeds(seed: int | None) -> Iterator[str]:
    """A token for each roll, so that no roll depends on another's field."""
    from random import Random  # Slow to import, and typed rolls never need it.

    draw = Random(seed).random
    while True:
        yield f"r-{int(draw() * 16**7):x}"


def owed(report: Report, stage: str = "") -> list[Throw]:
    parts = [part for part in report.parts if not stage or part.stage == stage]
    return [b for part in parts for b in part.blocks if isinstance(b, Throw) and b.owed]


def roll_the_rest(
    name: str, fields: Mapping[str, str], seed: int | None = None, stage: str = ""
) -> dict[str, str]:
    """Rolls what is owed, then whatever those rolls call for. Typed totals are left alone."""
    calculator, fields, tokens = load(name), tidy_keys(fields), seeds(seed)
    while True:
        _, errors, report = attempt(calculator, fields, lambda key: False)
        if errors or report is None or not (rolls := owed(report, stage)):
            return fields
        fields.update(zip((roll.key for roll in rolls), tokens, strict=False))
