"""An average person and a car to wound, and what a report says of them."""

from hulldown.changes import Afflicted
from hulldown_calculators import run

AVERAGE = {"hp": 10, "ht": 10}


CAR = {"name": "Car", "dr": 4, "hp": 42, "ht": 9, "sm": 3, "locations": "G4W"}


def hurt(damage, fields=None, **more):
    named = {key.replace("_", "-"): value for key, value in more.items()}
    return run("injury", {"damage": damage} | AVERAGE | (fields or {}) | named)


def targets(report):
    return {roll.key: roll.against for roll in report.owed()}


def afflictions(report):
    return {each.affliction for each in report.answer.changes if isinstance(each, Afflicted)}
