"""A link back to fields, as forums and chat programs pass it on."""

import re
import zlib
from typing import NamedTuple

from hulldown_calculators.catalogue import load
from hulldown_calculators.framework.errors import InputError
from hulldown_calculators.links.writing import (
    CHARACTERS,
    CLAIM,
    DRAFT,
    FROZEN_RULINGS,
    LONGEST_LINK,
    PICK,
    checksum,
)

_LONGEST_UNPACKED = 200_000
_TRACKING = r"utm_\w+|\w*clid|igshid|mc_[ce]id|ref(_\w+)?|si|share_id|_ga|_gl|[qh]"
_CUT = "This link was cut short or altered, so its answer cannot be shown. Ask for it again."


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    if code in CHARACTERS:
        return CHARACTERS[code]
    return code[1].upper() if code[0] == "u" else chr(min(int(code[1:], 16), 0x10FFFF))


def _decode(value: str) -> str:
    return re.sub(r"\.([-lrbecptsdm]|u[a-z]|w[0-9a-f]{4}|y[0-9a-f]{6})", _unescape, value)


def _unpack(packed: str) -> list[tuple[str, str]]:
    from base64 import b32decode  # Slow to import, and most links are short.

    inflater = zlib.decompressobj()
    try:
        padding = "=" * (-len(packed) % 8)  # Base 32 comes in eights, and a link leaves this off.
        data = b32decode(packed + padding, casefold=True)
        query = inflater.decompress(data, _LONGEST_UNPACKED).decode("ascii")
    except (ValueError, zlib.error):
        raise InputError("link", _CUT) from None
    if not inflater.eof:
        raise InputError("link", _CUT)
    return [(key, value) for key, _, value in (p.partition("=") for p in query.split("&"))]


def _pairs(query: str) -> list[tuple[str, str]]:
    from urllib.parse import parse_qsl  # Slow to import, and most commands read no link.

    query = re.sub(r"&(?:amp(?:;|%3[bB]))+", "&", query).rstrip(".,;:!? ")
    # A plus reads as a space, except where a damage line cannot mean one: 2d+2, pi++.
    query = re.sub(
        r"(?i)(?<=damage=)[^&]*",
        lambda line: re.sub(
            r"(?i)(?<=\dd)\+(?=\d)|(?<=\dd6)\+(?=\d)|(?<=pi)\++(?=$|,|%2c|%20)",
            lambda plus: "%2B" * len(plus[0]),
            line[0],
        ),
        query,
    )
    pairs = parse_qsl(query, keep_blank_values=True)
    return [(key, value) for key, value in pairs if not re.fullmatch(_TRACKING, key)]


class Query(NamedTuple):
    """A query, taken apart: the link's `claim`, a `draft` token, `picks`, and the rest."""

    claim: str
    draft: str
    pairs: list[tuple[str, str]]
    picks: tuple[tuple[str, str], ...] = ()


def split_query(query: str) -> Query:
    if len(query) > LONGEST_LINK:
        raise InputError("link", f"A link can have at most {LONGEST_LINK:,} characters.")
    pairs = _pairs(query.removeprefix("?"))
    beside = {key: value.rstrip(".)]>") for key, value in pairs if key in (CLAIM, DRAFT, PICK)}
    rest = [(key, value) for key, value in pairs if key not in beside]
    picks = tuple(re.findall(r"([a-z-]+):([a-z]+/\w+|\d{0,7})", beside.get(PICK, "")))
    return Query(_decode(beside.get(CLAIM, "")), beside.get(DRAFT, ""), rest, picks)


def read_fields(name: str, query: Query) -> dict[str, str] | None:
    """The fields in a link, or None if it has none. A plain query is read as typed."""
    stamps = [value.rstrip(".)]>") for key, value in query.pairs if key == "v"]
    if not stamps:
        return _once_each(query.pairs) or None
    pairs = [(key, value.rstrip(".)]>")) for key, value in query.pairs if key != "v"]
    version, _, check = stamps[0].partition("-")
    if version.isdigit() and version not in FROZEN_RULINGS:
        raise InputError("link", _newer(version))
    whole = check == checksum(name, "&".join(f"{key}={value}" for key, value in pairs))
    if not whole or version not in FROZEN_RULINGS:
        raise InputError("link", _CUT)
    if pairs and pairs[0][0] == "z":
        pairs = _unpack(pairs[0][1])
    frozen = {key: way for key, way in FROZEN_RULINGS[version].items() if key in load(name).fields}
    return frozen | _once_each([(key, _decode(value)) for key, value in pairs])


def _once_each(pairs: list[tuple[str, str]]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) != value:
            raise InputError("link", f"This link gives “{key[:40]}” twice.")
    return fields


def _newer(version: str) -> str:
    return f"This link is version {version[:9]}, which this copy of the site cannot read."


def read_link(url: str) -> tuple[str, dict[str, str]]:
    """The calculator's name and the fields in a whole or relative link."""
    found = re.search(r"calculators/([a-z-]+)/?(?:index\.html)?(?:\?([^#]*)|#|$)", url.strip(" <>"))
    if not found:
        raise InputError("link", "That is not a link to a calculator.")
    fields = read_fields(found[1], split_query(found[2] or ""))
    if fields is None:
        raise InputError("link", "That link has no fields in it.")
    return found[1], fields
