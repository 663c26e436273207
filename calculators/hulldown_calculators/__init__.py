"""Hull Down's calculators: `run("heat", {"damage": "5d×4(10) cr ex", "dr": "550"})`."""

from hulldown_calculators.core.calculator import names, run
from hulldown_calculators.core.errors import InputError
from hulldown_calculators.core.report import Report, Step, Value
from hulldown_calculators.core.rolling import roll_the_rest
from hulldown_calculators.links.reading import read_link
from hulldown_calculators.render.posts import post

__all__ = [
    "InputError",
    "Report",
    "Step",
    "Value",
    "names",
    "post",
    "read_link",
    "roll_the_rest",
    "run",
]
