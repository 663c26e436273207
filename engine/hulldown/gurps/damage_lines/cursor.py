"""A place in a line of text, and refusals that point at it."""

import re


class UnreadableLine(ValueError):
    """The line is not a damage line. The message points at the place."""


class Cursor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    @property
    def done(self) -> bool:
        return self.at == len(self.text)

    def peek(self, pattern: str) -> re.Match[str] | None:
        """What comes next, after any space, if it fits the pattern."""
        return re.compile(f" ?(?:{pattern})").match(self.text, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.at = found.end()
        return found

    def close(self, bracket: str) -> None:
        if not self.take(re.escape(bracket)):
            raise self.refuse(f"expected “{bracket}”")

    def refuse(self, reason: str, at: int | None = None) -> UnreadableLine:
        if at is None:
            at = self.at
        before, rest = self.text[:at].strip(), self.text[at:].strip()
        place = f"“{rest[:24]}”" if rest else "the end"
        if before:
            place += f", after “{before[-24:]}”"
        return UnreadableLine(f"Stuck at {place}: {reason}.")
