"""What the Car Wars pictures are made of: cars, guns, shells and the table that they stand on."""

from hulldown.carwars import effects
from hulldown.carwars.guns import Gun
from hulldown.carwars.shells import Shell
from hulldown_calculators.framework.blocks import Shape
from hulldown_calculators.framework.labels import WIDTH
from hulldown_calculators.framework.plots import box, circle, text

_BODY = "M-50 -19q0-6 6-6h78q16 2 16 16v18q0 14-16 16h-78q-6 0-6-6z"
_WINDOWS = "M8 -16l14-4q8 20 0 40l-14-4zM-24 -15v30l-11 3q-4-18 0-36z"
_CAR = "M-13 -2v-5l4-1 3-4h9l4 4 6 1v5zM-10 -2a3 3 0 0 0 6 0zM4 -2a3 3 0 0 0 6 0z"
_TANK = "M-11 0l-4-4 3-4h4l1-5h10l2 2h16v2H5v1h7l3 4-4 4z"
_SHELL = "M0 0q-4-5-11-5h-13v10h13Q-4 5 0 0z"


def path(outline: str, style: str) -> Shape:
    return Shape("path", style, {"d": outline})


def placed(
    outline: str, style: str, x: float, y: float, *, turn: float = 0, size: float = 1
) -> Shape:
    """An outline that was drawn about the origin. It is turned clockwise, in degrees."""
    place = f"translate({x:.1f} {y:.1f}) rotate({turn:.0f}) scale({size:.3f})"
    return Shape("path", style, {"d": outline, "transform": place})


def counter(
    x: float, y: float, length: float, *, turn: float = 0, style: str = "car"
) -> list[Shape]:
    """A car from above, centred on the point and heading right. It is half as wide as long."""
    return [
        placed(_BODY, style, x, y, turn=turn, size=length / 100),
        placed(_WINDOWS, "glass", x, y, turn=turn, size=length / 100),
    ]


def car_from_the_side(x: float, ground: float) -> Shape:
    return placed(_CAR, "car", x, ground - 1)


def tank(x: float, ground: float) -> Shape:
    """From the side, aiming to the right."""
    return placed(_TANK, "steel", x, ground)


def shell(x: float, y: float, width: float, *, turn: float = 0, style: str = "shot") -> Shape:
    """Flying to the right, with its nose at the point."""
    return placed(_SHELL, style, x, y, turn=turn, size=width / 10)


def grid(x: float, y: float, step: float, height: float) -> Shape:
    """Squares over the whole picture, with a corner at the point. Anything outside is cut off."""
    columns = [x % step + n * step for n in range(int((WIDTH - x % step) / step) + 1)]
    rows = [y % step + n * step for n in range(int((height - y % step) / step) + 1)]
    lines = [f"M{each:.1f} 0V{height}" for each in columns]
    lines += [f"M0 {each:.1f}H{WIDTH}" for each in rows]
    return path("".join(lines), "tabletop")


def scale_bar(y: float, length: float, words: str) -> list[Shape]:
    """At the right-hand edge."""
    left = WIDTH - 4 - length
    return [
        path(f"M{left:.1f} {y - 7}v5h{length:.1f}v-5", "measure"),
        text(left - 4, y, words, "end name"),
    ]


def reach(gun: Gun, fired: Shell) -> float:
    """Inches from the middle of a shell's area to its edge."""
    return float(effects.radius(gun, fired) or (effects.square_side(gun, fired) or 0) / 2)


def area(gun: Gun, fired: Shell, x: float, y: float, inch: float, style: str = "ring") -> Shape:
    """The circle or the square that a shell covers, at `inch` units to the inch."""
    half = reach(gun, fired) * inch
    if fired.radius:
        return circle(x, y, half, style)
    return box(x - half, y - half, 2 * half, 2 * half, style)
