"""A member of the scene as one button: a name, a bar of what is left, and conditions."""

import json
from html import escape

from hulldown_calculators.framework.numbers import pretty
from hulldown_calculators.framework.parts import SceneStanding
from hulldown_calculators.render.markup import attributes


def _bar(standing: SceneStanding) -> str:
    left, full = standing.left, standing.full
    if left is None or not full:
        return f"<small>{standing.unit} not given</small>"
    share = round(100 * min(max(left, 0), full) / full)
    return (
        f"<small>{pretty(left)} of {pretty(full)} {standing.unit}</small>"
        f'<span class="hd-gauge" style="--share:{share}%"></span>'
    )


def standing_button(
    name: str, standing: SceneStanding, action: list[str], *, id: str, is_open: bool, aboard: bool
) -> str:
    styles = ["hd-member", "hd-aboard" if aboard else "", "hd-down" if standing.down else ""]
    named = {
        "id": id,
        "class": " ".join(filter(None, styles)),
        "data-action": json.dumps(action),
        "aria-expanded": json.dumps(is_open),
    }
    words = f" <em>{escape(', '.join(standing.words))}</em>" if standing.words else ""
    inner = f"<b>{escape(name)}</b> {_bar(standing)}{words}"
    return f'<button type="button"{attributes(named)}>{inner}</button>'
