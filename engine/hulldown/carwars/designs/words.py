"""A clause as words, and a cursor that takes known phrases from them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from hulldown.spelling import plain

T = TypeVar("T")

_WORD = re.compile(r"(?i)\bw/|\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?|[^\W\d_]+|[$/&:()\[\]+×]")
_X_WORD = re.compile(r"(?i)[- ]?(?:ray|heavy|hvy)")
_LONGEST_NUMBER = 9
_LONGEST_PHRASE = 6
_SHORT_FOR = {
    "w/": "with",
    "&": "and",
    "+": "and",
    "[": "(",
    "]": ")",
    "hvy": "heavy",
    "lt": "light",
    "med": "medium",
    "lg": "large",
    "lrg": "large",
    "sm": "small",
    "std": "standard",
    "imp": "improved",
    "rev": "reversed",
    "armour": "armor",
    "tyre": "tire",
    "tyres": "tires",
    "rear": "back",
    "pt": "point",
    "pts": "point",
    "points": "point",
    "lbs": "lb",
    "pounds": "lb",
}
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split(), 1)}


class Word(NamedTuple):
    """`text` is its plain spelling, and `start` and `end` its place in what was typed."""

    text: str
    start: int
    end: int

    @property
    def number(self) -> int | None:
        if self.text.isascii() and self.text.isdigit() and len(self.text) <= _LONGEST_NUMBER:
            return int(self.text)
        return _NUMBERS.get(self.text)


def words_of(text: str) -> list[Word]:
    """Hyphens, full stops and the like only separate words."""
    words: list[Word] = []
    for found in _WORD.finditer(text):
        spelled = plain(found[0]).replace(",", "")
        if (
            spelled == "x"
            and words
            and words[-1].text.isdigit()
            and not _X_WORD.match(text, found.end())
        ):
            continue  # The times sign of a count.
        words.append(Word(_SHORT_FOR.get(spelled, spelled), found.start(), found.end()))
    return words


class Phrases(Generic[T]):
    """What some phrases mean. Spaces, hyphens and a plural's s make no difference to a phrase."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        """Each key holds one or more phrases in their plain spelling, with `|` between them."""
        self._meanings = {
            re.sub("[ ,-]", "", phrase).lower(): meaning
            for phrases, meaning in meanings.items()
            for phrase in phrases.split("|")
            if phrase
        }
        self._in_order = sorted(self._meanings)

    def may_go_on(self, joined: str) -> bool:
        """Whether any longer phrase starts this way."""
        after = bisect_right(self._in_order, joined)
        return after < len(self._in_order) and self._in_order[after].startswith(joined)

    def get(self, joined: str) -> T | None:
        meaning = self._meanings.get(joined)
        if meaning is None and joined.endswith("s"):
            return self._meanings.get(joined[:-1])
        return meaning


def any_of(*phrases: str) -> Phrases[bool]:
    return Phrases(dict.fromkeys(phrases, True))


class Cursor:
    """Reads words from left to right. A `take` that finds nothing does not move."""

    def __init__(self, typed: str, words: list[Word] | None = None) -> None:
        self.typed = typed
        self.words = words_of(typed) if words is None else words
        self.at = 0

    @property
    def done(self) -> bool:
        return self.at >= len(self.words)

    def peek(self, ahead: int = 0) -> str:
        at = self.at + ahead
        return self.words[at].text if 0 <= at < len(self.words) else ""

    def take(self, *texts: str) -> bool:
        if self.peek() in texts:
            self.at += 1
            return True
        return False

    def take_number(self) -> int | None:
        number = None if self.done else self.words[self.at].number
        if number is not None:
            self.at += 1
        return number

    def take_measure(self, *units: str) -> int | None:
        """A number that one of some units follows."""
        number = self.take_number() if self.peek(1) in units else None
        if number is not None:
            self.at += 1
        return number

    def take_phrase(self, phrases: Phrases[T]) -> T | None:
        """The longest phrase that starts here."""
        joined, found, end = "", None, self.at
        for at, word in enumerate(self.words[self.at : self.at + _LONGEST_PHRASE], self.at + 1):
            joined += word.text
            if (meaning := phrases.get(joined)) is not None:
                found, end = meaning, at
            elif not phrases.may_go_on(joined):
                break
        self.at = end
        return found

    def sees(self, phrases: Phrases[T]) -> T | None:
        at = self.at
        found = self.take_phrase(phrases)
        self.at = at
        return found

    def find(self, phrases: Phrases[T]) -> T | None:
        """The first of some phrases anywhere in the clause."""
        probe = Cursor(self.typed, self.words)
        while not probe.done:
            if (found := probe.take_phrase(phrases)) is not None:
                return found
            probe.at += 1
        return None

    def holds(self, phrases: Phrases[Any]) -> bool:
        return self.find(phrases) is not None

    def has(self, *texts: str) -> bool:
        return any(word.text in texts for word in self.words)

    def part(self, start: int, end: int | None = None) -> "Cursor":
        return Cursor(self.typed, self.words[start:end])

    def ahead(self) -> "Cursor":
        """Enough of what is to come for any one phrase."""
        return self.part(self.at, self.at + _LONGEST_PHRASE)

    def before(self, *texts: str) -> "Cursor":
        """The clause as far as the first of some words, or all of it."""
        ends = (at for at, word in enumerate(self.words) if word.text in texts)
        return self.part(0, next(ends, None))

    def quote(self) -> str:
        """These words as they were typed."""
        return self.typed[self.words[0].start : self.words[-1].end] if self.words else ""

    def quotes(self, places: Iterable[int]) -> list[str]:
        """The words at some places as they were typed, with neighbours kept together."""
        runs: list[list[int]] = []
        for at in sorted(places):
            if runs and runs[-1][-1] == at - 1:
                runs[-1].append(at)
            else:
                runs.append([at])
        return [self.part(run[0], run[-1] + 1).quote() for run in runs]
