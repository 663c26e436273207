"""Users' words, made safe to print beside the site's own."""

import re
from functools import lru_cache
from unicodedata import bidirectional

BREAK = "\u200b"
_JOINERS = "\u200c\u200d"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_KEPT = BREAK + _JOINERS + _ISOLATE + _END_ISOLATE
_LIVE_TEXT = (
    r"(?i)@(?=[^\s\u200b])|:(?=//)|(?<=[^\W_])\.(?=[^\W\d_]{2})|(?<=\d)\.(?=\d+\.\d)|\b[ru](?=/\w)"
    r"|\bww(?=w\d*\.)"
)


def visible(text: str) -> str:
    """Without control characters. Joiners stay, since some scripts and emoji need them."""
    return "".join(each for each in text if each.isprintable() or each in _JOINERS)


@lru_cache(maxsize=1024)
def inert(text: str) -> str:
    """An invisible break keeps text from pinging anyone or becoming a link."""
    return re.sub(_LIVE_TEXT, rf"\g<0>{BREAK}", text)


def harmless(message: str) -> str:
    """A message whose quotations can neither drive a terminal nor ping or link in a chat."""
    printable = "".join(c if c.isprintable() or c in _KEPT else "\ufffd" for c in message)
    quoted = re.sub("“.*”", lambda quotation: inert(isolated(quotation[0])), printable)
    return re.sub(r"@(?=\w)", f"@{BREAK}", quoted)


def isolated(name: str) -> str:
    """A right-to-left name is fenced off, or it would draw the numbers beside it into its order."""
    if name.isascii() or _ISOLATE in name:
        return name
    if any(bidirectional(each) in ("R", "AL", "AN") for each in name):
        return f"{_ISOLATE}{name}{_END_ISOLATE}"
    return name


def shortened(text: str, most: int) -> str:
    """At most `most` characters, ending in an ellipsis if any were cut."""
    if len(text) <= most:
        return text
    start = text[: most - 1].rstrip(" ,;:")
    if start.count(_ISOLATE) > start.count(_END_ISOLATE):
        start = start[:-1].removesuffix(_ISOLATE) + _END_ISOLATE
    return f"{start}…"


def joined(*parts: str, between: str = ", ") -> str:
    """The parts that are not empty."""
    return between.join(part for part in parts if part)


def capitalised(words: str) -> str:
    """Only the first letter changes, since a name may follow."""
    return words[:1].upper() + words[1:]
