"""The one error that bad input raises."""

from collections.abc import Iterable


class InputError(ValueError):
    """`field` is the name of the field at fault, and `message` says what to do about it."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(field, message)
        self.field = field
        self.message = message

    def __str__(self) -> str:
        return self.message


def nearest(word: str, known: Iterable[str], prefix: str = "") -> str:
    """“ Did you mean …?”, or nothing if no known word is close."""
    from difflib import get_close_matches  # Slow to import, and only mistakes need it.

    close = get_close_matches(word[:60], list(known), n=1)
    return f" Did you mean {prefix}{close[0]}?" if close else ""
