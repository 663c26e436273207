"""Answers a page's examples: `calculator` fences, the `step` fences that share one, and quotes."""

import re
from collections.abc import Callable
from html import escape
from typing import NamedTuple

from hulldown_calculators.render.quotes import QUOTE
from hulldown_site.markdown.element import answered
from hulldown_site.markdown.fences import (
    FENCE,
    Example,
    FenceError,
    check,
    check_quote,
    read_example,
)

_HEADING = re.compile(r"^## ", re.M)
_CODE = re.compile(r"`[^`\n]+`")


class _Box(NamedTuple):
    fence: re.Match[str]
    example: Example


class _Shared(NamedTuple):
    """An example's own box and then its steps', and the quotes that follow it."""

    boxes: list[_Box]
    quotes: list[re.Match[str]]


def _examples(text: str, page: str) -> list[_Shared]:
    found: list[_Shared] = []
    for fence in FENCE.finditer(text):
        if fence["kind"].strip() == "calculator":
            found.append(_Shared([_Box(fence, read_example(fence["body"], page))], []))
        elif fence["kind"].strip() == "step":
            if not found or found[-1].boxes[0].example.page:
                raise FenceError(f"{page}: a step needs an example before it.")
            step = read_example(fence["body"], page, found[-1].boxes[0].example)
            found[-1].boxes.append(_Box(fence, step))
    return found


def _quotes(text: str) -> list[re.Match[str]]:
    code = [each.span() for each in [*FENCE.finditer(text), *_CODE.finditer(text)]]
    found = QUOTE.finditer(text)
    return [each for each in found if not any(start <= each.start() < end for start, end in code)]


def _followed(quote: re.Match[str], examples: list[_Shared], page: str) -> _Shared:
    """The next example in the quote's own section, or else the last one before it, or the first."""
    heading = _HEADING.search(quote.string, quote.end())
    end = heading.start() if heading else len(quote.string)
    in_text = [each for each in examples if not each.boxes[0].example.page]
    places = [(box.fence.start(), each) for each in in_text for box in each.boxes]
    later = [each for place, each in places if quote.start() < place < end]
    earlier = [each for place, each in places if place < quote.start()]
    if not in_text:
        raise FenceError(f"{page}: there is no example for {quote[0]} to follow.")
    return [*later, *reversed(earlier), *in_text][0]


def with_examples(text: str, page: str, root: str, stash: Callable[[str], str]) -> str:
    """`stash` gives the text that stands for some HTML until the page is written."""
    examples = _examples(text, page)
    for quote in _quotes(text):
        _followed(quote, examples, page).quotes.append(quote)
    changes: list[tuple[re.Match[str], str]] = []
    for number, (boxes, quotes) in enumerate(examples, 1):
        id, (example, *steps) = f"hd{number}", [box.example for box in boxes]
        reports = [check(box.example, page) for box in boxes]
        for quote in quotes:
            check_quote(quote[1], example, reports[0], page)
        shown = answered(example, id, root, steps, [quote[1] for quote in quotes])
        # Markdown unwraps a stashed block only if it starts with a tag that it knows.
        blocks = [f"<div>{html}</div>" for html in [shown.element, *shown.steps]]
        if example.page:
            blocks[0] = f'<div class="hd-whole">{shown.element}</div>'
        if steps:
            blocks[0] = f'<div class="hd-shared">{blocks[0]}'
            blocks[-1] += "</div>"
        for box, html in zip(boxes, blocks, strict=True):
            changes.append((box.fence, f"{box.fence['indent']}{stash(html)}\n"))
        for index, (quote, words) in enumerate(zip(quotes, shown.quotes, strict=True)):
            span = f'<span data-quote-of="{id}" data-quote="{index}">{escape(words)}</span>'
            changes.append((quote, stash(span)))
    for found, new in sorted(changes, key=lambda change: -change[0].start()):
        text = text[: found.start()] + new + text[found.end() :]
    return text
