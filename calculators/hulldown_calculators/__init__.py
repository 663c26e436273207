"""Hull Down's calculators: `run("heat", {"damage": "5d×4(10) cr ex", "dr": "550"})`."""

from hulldown_calculators.core.calculator import names, run
from hulldown_calculators.core.errors import InputError
from hulldown_calculators.core.report import Report, Step, Value

__all__ = ["InputError", "Report", "Step", "Value", "names", "run"]
