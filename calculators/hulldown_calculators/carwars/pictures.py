"""Pictures of one shot and one shell. Floats appear here only to place marks."""

from hulldown.carwars.areas import CAR_LENGTH
from hulldown.carwars.guns import Gun
from hulldown.carwars.harms import Impact
from hulldown.carwars.shells import Shell
from hulldown.carwars.shots import Attack
from hulldown.carwars.targeting import hits
from hulldown.dice import sum_of
from hulldown_calculators.carwars import drawing, shell_words
from hulldown_calculators.framework.blocks import Figure
from hulldown_calculators.framework.labels import Labels
from hulldown_calculators.framework.numbers import percent
from hulldown_calculators.framework.plots import box, text


def chance_picture(attack: Attack) -> Figure:
    """A bar for each total on 2d, with those that hit picked out."""
    shapes = []
    for total, ways in sum_of(2).items():
        x, height = 20 + 28 * (total - 2), 6 * ways
        style = "hot" if hits(attack.to_hit.needs, total) else "cool"
        shapes += [box(x - 11, 52 - height, 22, height, style), text(x, 65, total)]
        if total == attack.roll.total:
            shapes.append(text(x, 48 - height, "rolled"))
    return Figure(f"The totals on 2d that hit: {percent(attack.to_hit.chance)}.", 70, shapes)


def impact_picture(impact: Impact) -> Figure:
    """The damage as one bar, cut into what each layer took and what got inside."""
    plastic = impact.before.plastic - impact.after.plastic
    shares = [
        (impact.points - plastic - impact.inside, "stopped by metal", "cool"),
        (plastic, "into plastic", "ring"),
        (impact.inside, "inside", "hot"),
    ]
    shares = [share for share in shares if share[0]]
    shapes, labels, x = [], Labels(56), 5.0
    for across in range(0, 330, 10):
        labels.keep_clear(across, 28, 9)
    for points, where, style in shares:
        width = 310 * points / impact.points
        shapes.append(box(x, 19, width, 18, style))
        shapes += labels.beside(x + width / 2, 28, f"{points:,} {where}", gap=11)
        x += width
    listed = ", ".join(f"{points:,} {where}" for points, where, _ in shares)
    return Figure(f"Of {impact.points:,} damage: {listed}.", 56, shapes)


def area_picture(gun: Gun, shell: Shell) -> Figure:
    """The area on a grid, over a car's counter."""
    across = 2 * drawing.reach(gun, shell)
    inch, grid = 116 / max(3, across + 0.5), 1 if across <= 16 else 5
    shapes = [
        drawing.grid(160, 60, grid * inch, 120),
        drawing.area(gun, shell, 160, 60, inch),
        *drawing.counter(160, 60, float(CAR_LENGTH) * inch),
        *drawing.scale_bar(116, grid * inch, f'{grid}"'),
    ]
    caption = f'A {shell_words.area(gun, shell)}, on a {grid}" grid, over a car {CAR_LENGTH}" long.'
    return Figure(caption, 120, shapes)
