"""Where a rule comes from, and where the site explains it."""

from typing import NamedTuple

from hulldown.enums import KeyEnum


class Source(KeyEnum):
    ARTICLE = "article"
    BASE = "base game"
    UNVERIFIED = "unverified"
    CORRECTION = "correction"
    RULING = "ruling"
    NOT_GIVEN = "not given"
    OWN = "your table"


class Rule(NamedTuple):
    """One citable rule. `id` is its anchor, and its field's name if it has `choices`."""

    id: str
    source: Source
    page: str = "rulings"
    reference: str = ""
    title: str = ""
    text: str = ""
    choices: tuple[tuple[str, str], ...] = ()

    @property
    def address(self) -> str:
        return f"{self.page}/#{self.id}"

    @property
    def citation(self) -> str:
        if self.source is Source.BASE and self.reference:
            return self.reference
        return f"{self.source.value} {self.reference}".strip()


def ruling(
    id: str,
    title: str,
    text: str,
    choices: dict[str, str] | None = None,
    source: Source = Source.RULING,
    reference: str = "",
) -> Rule:
    """An entry on the page of rulings. The first of its `choices` is the default."""
    return Rule(id, source, "rulings", reference, title, text, tuple((choices or {}).items()))


def correction(id: str, title: str, text: str, choices: dict[str, str] | None = None) -> Rule:
    return ruling(id, title, text, choices, Source.CORRECTION)


def not_given(id: str, title: str, text: str) -> Rule:
    return ruling(id, title, text, source=Source.NOT_GIVEN)
