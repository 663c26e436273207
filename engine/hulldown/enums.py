"""A base for the enums that are looked up most."""

from enum import Enum


class KeyEnum(Enum):
    """An Enum that is quick in sets and dicts. A plain one runs a line of Python for each hash."""

    __hash__ = object.__hash__
