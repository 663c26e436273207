"""Pictures, tables and HP bars, as HTML and SVG."""

import json
from functools import lru_cache
from html import escape
from math import dist

from hulldown_calculators.framework.blocks import (
    Figure,
    Handle,
    Shape,
    Spot,
    Standing,
    Standings,
    Table,
)
from hulldown_calculators.framework.labels import WIDTH
from hulldown_calculators.framework.numbers import pretty
from hulldown_calculators.render.markup import attributes, button
from hulldown_calculators.render.taps import Tap


def shape(shape: Shape) -> str:
    return _element(shape.tag, shape.style, tuple(shape.attributes.items()), shape.text)


@lru_cache(maxsize=1024)
def _element(tag: str, style: str, pairs: tuple[tuple[str, float | str], ...], text: str) -> str:
    named = " ".join(f'{key}="{_attribute(value)}"' for key, value in pairs)
    return f'<{tag} class="{style}" {named}>{escape(text)}</{tag}>'


def _attribute(value: float | str) -> str:
    return escape(value) if isinstance(value, str) else format(round(float(value), 1), "zg")


@lru_cache(maxsize=2048)
def _stop(x: float, y: float, changes: tuple[tuple[str, str], ...]) -> str:
    """For an attribute in single quotes, where JSON's own quotes need no escaping."""
    point = [round(x / WIDTH, 3), round(y / WIDTH, 3), dict(changes)]
    return escape(json.dumps(point, separators=(",", ":"))).replace("&quot;", '"')


def _handle(handle: Handle, id: str, height: int) -> str:
    """A slider over the picture. Its stops go to the page as shares of the picture's width."""
    stops, here = handle.stops, (handle.x, handle.y)
    at = min(range(len(stops)), key=lambda index: dist(stops[index][:2], here))
    points = [_stop(each.x, each.y, tuple(each.changes.items())) for each in stops]
    is_level = len({each.y for each in stops}) == 1
    named = {
        "id": id,
        "class": "hd-handle hd-level" if is_level else "hd-handle",
        "role": "slider",
        "tabindex": "0",
        "aria-label": handle.label,
        "aria-valuemin": "0",
        "aria-valuemax": str(len(stops) - 1),
        "aria-valuenow": str(at),
        "aria-valuetext": stops[at].words,
        "style": f"left:{handle.x / WIDTH:.1%};top:{handle.y / height:.1%}",
    }
    return f"<span{attributes(named)} data-stops='[{','.join(points)}]'></span>"


def _spot(spot: Spot, height: int) -> str:
    place = (
        f"left:{spot.x / WIDTH:.2%};top:{spot.y / height:.2%};"
        f"width:{spot.width / WIDTH:.2%};height:{spot.height / height:.2%}"
    )
    states = {"style": place, "aria-pressed": json.dumps(bool(spot.button.pressed))}
    return button(spot.button.label, Tap.SET, spot.button.changes, style="hd-spot", states=states)


def figure(figure: Figure, id: str = "") -> str:
    """The caption is the picture's text equivalent, so the drawing is hidden from screen readers.

    Without an `id` for them to go by, it has no handles and no spots to tap.
    """
    handles = [
        _handle(each, f"{id}-handle-{number}", figure.height)
        for number, each in enumerate(figure.handles if id else ())
    ]
    handles += [_spot(each, figure.height) for each in figure.spots if id]
    return (
        '<figure class="hd-figure"><div class="hd-canvas">'
        f'<svg viewBox="0 0 {WIDTH} {figure.height}" aria-hidden="true">'
        f"{''.join(map(shape, figure.shapes))}</svg>{''.join(handles)}</div>"
        f"<figcaption>{escape(figure.caption)}</figcaption></figure>"
    )


def _table(table: Table, columns: range, style: str) -> str:
    names = [table.head[0], *[table.head[column] for column in columns]]
    head = "".join(
        f'<th scope="col">{escape(name)}</th>' if name else "<td></td>" for name in names
    )
    rows = ""
    for row in table.rows:
        cells = "".join(f"<td>{escape(row[column])}</td>" for column in columns)
        rows += f'<tr><th scope="row">{escape(row[0])}</th>{cells}</tr>'
    return f'<table class="{style}"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'


def table(table: Table) -> str:
    """A wide table is written both whole and in pieces, and the screen's width picks one."""
    columns = range(1, len(table.head))
    if len(columns) <= table.across:
        return _table(table, columns, "hd-table")
    pieces = [columns[at : at + table.across] for at in range(0, len(columns), table.across)]
    narrow = "".join(_table(table, piece, "hd-table hd-when-narrow") for piece in pieces)
    return _table(table, columns, "hd-table hd-when-wide") + narrow


def shares(standing: Standing) -> tuple[int, int]:
    """What is left and what has just been lost, as percentages of the full figure."""
    if not standing.full:
        return 0, 0

    def share(points: int | None) -> int:
        return min(100, max(0, 100 * (points or 0) // (standing.full or 1)))

    before = standing.full if standing.before is None else standing.before
    left = before if standing.left is None else standing.left
    return share(left), max(0, share(before) - share(left))


def points_left(standing: Standing) -> str:
    """While a roll is owed, it is what they had before."""
    points = standing.before if standing.left is None else standing.left
    return "" if points is None else pretty(points)


@lru_cache(maxsize=256)
def _standing(standing: Standing) -> str:
    left, lost = shares(standing)
    bar = f'<i style="--left:{left}%;--lost:{left + lost}%"></i>' if standing.full else ""
    return (
        f'<li class="hd-{standing.tone.value}"><span dir="auto">{escape(standing.name)}</span> '
        f'<span class="hd-meter">{bar}</span> <b>{points_left(standing)}</b> '
        f"<span>{escape(standing.state)}</span></li>"
    )


def standings(block: Standings) -> str:
    if not block.everyone:
        return ""
    return f'<ul class="hd-standings">{"".join(map(_standing, block.everyone))}</ul>'
