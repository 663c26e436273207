"""Pictures of the Car Wars shells: how they beat armour, and the ground that they cover."""

from hulldown.carwars import effects
from hulldown.carwars.areas import CAR_LENGTH
from hulldown.carwars.guns import GUNS
from hulldown.carwars.prices import counters
from hulldown.carwars.shells import HE, MINES, SHELLS, SMOKE, Shell
from hulldown_calculators.carwars import drawing
from hulldown_calculators.carwars.drawing import placed
from hulldown_calculators.framework.blocks import Figure, Shape
from hulldown_calculators.framework.numbers import pretty
from hulldown_calculators.framework.plots import circle, text

_GUN = GUNS["artillery-120"]

_Layers = list[tuple[str, str]]
"""Outlines and their styles, about the middle of one frame."""

_PLATE = ("M8 -22h18v44H8z", "slab")
_HOLED = ("M8 -22h18v19.5H8zM8 2.5h18V22H8z", "slab")
_DART = "M26 0l-8-2h-36l-7-5v14l7-5h36z"
_SABOT: dict[str, _Layers] = {
    "a sleeved dart": [
        ("M-14 -2l6-8h14l6-3v11zM-14 2l6 8h14l6 3V2z", "casing"),
        (_DART, "shot"),
    ],
    "the sleeve drops": [
        ("M-30 -10l2-9 13-4 4-1 3 7zM-30 10l2 9 13 4 4 1 3-7z", "casing"),
        (_DART, "shot"),
        ("M-44 0h13", "beam"),
    ],
    "it punches through": [
        _HOLED,
        ("M46 0l-8-2H2l-7-5v14l7-5h36z", "shot"),
        ("M-36 0h24M30 -6l9-7M30 6l9 7", "beam"),
    ],
}
_SHAPED_CHARGE: dict[str, _Layers] = {
    "a hollow charge": [
        ("M-28 -11H4L28 -2v4L4 11h-32z", "casing"),
        ("M-25 -8H4L-13 0 4 8h-29z", "filler"),
        ("M4 -8L-13 0 4 8", "beam"),
    ],
    "it forms a jet": [
        _PLATE,
        ("M-8 0l-6-5 3-11-9 6-6-10-3 11-11-3 6 9-8 4 9 4-5 9 10-4 4 10 5-10 9 5-3-10z", "filler"),
        ("M-24 -4L14 0-24 4z", "shot"),
    ],
    "the jet bores in": [
        _HOLED,
        ("M-18 -2.5L48 0-18 2.5z", "shot"),
        ("M31 -4l14-8M31 4l14 8", "beam"),
    ],
}
_SQUASH_HEAD: dict[str, _Layers] = {
    "a soft charge": [
        ("M-26 -11H10q16 1 16 11T10 11h-36z", "casing"),
        ("M-21 -9.5H10q14.5 1 14.5 9.5T10 9.5h-31z", "filler"),
    ],
    "it flattens": [
        _PLATE,
        ("M8 -19q-7 2-9 9h-9v20h9q2 7 9 9z", "filler"),
        ("M-17 -11h7v22h-7z", "casing"),
    ],
    "the inside flakes": [
        ("M8 -22h18v8q-16 14 0 28v8H8z", "slab"),
        ("M8 -20l-8 7-11-6 2 11-13 1 10 7-10 7 13 1-2 11 11-6 8 7z", "filler"),
        ("M30 -8l6-3 1 6zM31 3l7 1-4 6zM42 -3l6 1-4 4zM41 -16l6-2-1 6zM41 12l6 2-5 4z", "shot"),
    ],
}
_WAYS_IN = {
    "Sabot (APDS, APFSDS)": _SABOT,
    "Shaped charge (HEAT, HEDP)": _SHAPED_CHARGE,
    "Squash head (HESH)": _SQUASH_HEAD,
}


def beating_armour() -> Figure:
    """A strip of three frames for each kind of round."""
    shapes = []
    for row, (name, frames) in enumerate(_WAYS_IN.items()):
        top = 82 * row
        shapes.append(text(0, top + 11, name, "start plate"))
        for column, (words, layers) in enumerate(frames.items()):
            x = 48 + 108 * column
            shapes += [placed(outline, style, x, top + 39) for outline, style in layers]
            shapes.append(text(x, top + 73, words, "middle faint"))
    caption = (
        "A sabot round sheds its sleeve, and its core goes through by speed alone. A shaped charge "
        "explodes into a narrow jet that bores through. A squash head spreads on the plate, and "
        "its blast knocks pieces off the far side."
    )
    return Figure(caption, 242, shapes)


def _size(shell: Shell) -> str:
    if radius := effects.radius(_GUN, shell):
        return f'{pretty(radius)}" radius'
    return f'{pretty(effects.square_side(_GUN, shell) or 0)}" square'


def _over_a_car(shell: Shell, x: float, y: float, inch: float, style: str) -> list[Shape]:
    under = drawing.counter(x, y, float(CAR_LENGTH) * inch)
    return [drawing.area(_GUN, shell, x, y, inch, style), *under]


def footprints() -> Figure:
    inch, shapes = 12, []
    places = {
        "icm": (74, 88),
        "he": (192, 38),
        "wp": (278, 38),
        "apx": (192, 134),
        "fae": (278, 134),
    }
    for id, (x, y) in places.items():
        shell = SHELLS[id]
        below = y + drawing.reach(_GUN, shell) * inch
        shapes += _over_a_car(shell, x, y, inch, "ring")
        shapes += [
            text(x, below + 12, shell.name, "middle plate"),
            text(x, below + 24, _size(shell)),
        ]
    shapes += drawing.scale_bar(196, 4 * inch, '4"')
    listed = "; ".join(f"{SHELLS[id].name}, a {_size(SHELLS[id])}" for id in places)
    return Figure(f"The shells of a {_GUN} over a car, all to one scale: {listed}.", 200, shapes)


def scatterpacks() -> Figure:
    inch, y, oil = 22, 68, SHELLS["oil"]
    shapes = [
        drawing.area(_GUN, HE, 68, y, inch, "outline"),
        text(68, 24, "HE burst", "middle faint"),
        *_over_a_car(SMOKE, 68, y, inch, "cloud"),
        *_over_a_car(oil, 180, y, inch, "slick"),
        *_over_a_car(MINES, 272, y, inch, "outline"),
    ]
    for mine in range(counters(_GUN)):
        row, column = (each - (_GUN.radius - 1) / 2 for each in divmod(mine, _GUN.radius))
        shapes.append(circle(272 + inch * column, y + inch * row, 3, "shot"))
    for x, name, shell in ((68, "Smoke", SMOKE), (180, "Oil", oil), (272, "Mines", MINES)):
        shapes += [text(x, 113, name, "middle plate"), text(x, 125, _size(shell))]
    shapes += drawing.scale_bar(14, inch, '1"')
    caption = (
        f"The scatterpacks of a {_GUN} over a car, to scale. Its HE bursts over a {_size(HE)}, so "
        f"smoke covers a {_size(SMOKE)} and oil a {_size(oil)}. It carries {counters(_GUN)} mines, "
        "which are drawn evenly here, though each one's place is rolled."
    )
    return Figure(caption, 138, shapes)
