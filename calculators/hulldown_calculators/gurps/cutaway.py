"""A hit on a vehicle, cut open: the blast outside, the jet in the armour and the burst inside.

The ground and the cabin each have a scale in yards. The jet's length and the armour's thickness
share a third, in points of damage, so the jet comes through exactly when it penetrates.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hulldown.gurps.fates import Fate, Harm
from hulldown.gurps.hit import HitOutcome
from hulldown.gurps.records import Form, Vehicle
from hulldown.gurps.situations import Present
from hulldown_calculators.framework.blocks import Figure, Handle, Shape, Stop
from hulldown_calculators.framework.labels import WIDTH, Labels
from hulldown_calculators.framework.numbers import pretty
from hulldown_calculators.framework.plots import box, circle, line, text
from hulldown_calculators.framework.text import capitalised
from hulldown_calculators.gurps import drawing
from hulldown_calculators.gurps.cabin_picture import Interior
from hulldown_calculators.gurps.drawing import Frame
from hulldown_calculators.gurps.ground_picture import Ground
from hulldown_calculators.gurps.working import main_called, span

_SHORT, _TALL = 76, 112
_ROOF, _REAR, _TRACK = 15, WIDTH - 3, 9
_LONGEST_JET = 66
_THICKEST = _LONGEST_JET + 6


class DRChoice(NamedTuple):
    """A DR that the armour can be dragged to, and what it comes to against this round."""

    dr: int
    to_beat: int
    changes: dict[str, str]


class Grips(NamedTuple):
    """What can be dragged. `yards` has each bystander's field by their id; `hole` is a field."""

    drs: Sequence[DRChoice] = ()
    yards: Mapping[str, str] = {}
    hole: str = ""


def _length(points: int, harm: Harm) -> float:
    """The scale goes by the most that the round can do, so no roll or DR changes it."""
    return min(_THICKEST, _LONGEST_JET * points / max(1, harm.exposure.worst.damage))


def _is_crowded(outcome: HitOutcome, crew: Sequence[Present]) -> bool:
    needs_room = any(where.seat is None or where.seat[1] > 1 for _, where in crew)
    return needs_room or bool(outcome.bystanders)


def cutaway(outcome: HitOutcome, target: Fate, crew: Sequence[Present], grips: Grips) -> Figure:
    harm = target.harms[0]
    has_cabin = isinstance(target.victim, Vehicle) and target.victim.form is Form.VEHICLE
    height = _TALL if _is_crowded(outcome, crew) else _SHORT
    wall, level = 150 if outcome.bystanders else 116, height - 16
    thickness = max(1, _length(harm.exposure.dr, harm)) if harm.settled else 6
    room = Frame(wall + thickness, _ROOF, _REAR, level - _TRACK if has_cabin else level)

    labels = Labels(level)
    labels.keep_clear(wall - 22, room.middle, 6)
    labels.keep_clear(wall - 8, room.middle, 6)
    ground = Ground(outcome.warhead, Frame(2, _ROOF, wall, level), labels, leftward=True)
    ground.no_standing = Frame(wall - 36, room.middle - 12, wall, room.middle + 12)
    inside = Interior(outcome.cabin, room, labels)
    headings, caption = _headings(outcome, harm, wall, labels)
    if has_cabin:
        inside.draw(crew, grips.hole)
    for y in range(_ROOF + 7, level, 12):
        labels.keep_clear(wall + 7, y, 6)
    ground.draw_blast()
    blast_shapes = len(ground.shapes)
    ground.draw_people(outcome.bystanders, grips.yards)
    ground.name_reaches()

    shapes = ground.shapes[:blast_shapes]
    shapes += _hull(wall, room, level, inside.per_yard) if has_cabin else _block(room)
    shapes += [*inside.burst, box(wall, room.top, thickness, room.bottom - room.top, "armour")]
    shapes.append(drawing.missile(wall - 1, room.middle, is_rocket=outcome.warhead.has_jet))
    shapes += _jet(harm, wall, room.middle)
    shapes += [*inside.crew, *ground.shapes[blast_shapes:], *headings]
    handles = [*_armour_handle(harm, grips.drs, wall, room), *ground.handles, *inside.handles]
    return Figure(" ".join([caption, *inside.caption, *ground.caption]), height, shapes, handles)


def _headings(
    outcome: HitOutcome, harm: Harm, wall: float, labels: Labels
) -> tuple[list[Shape], str]:
    """The figures along the top, and the same for the caption."""
    if not harm.settled:
        return [], "Where it hits is not rolled yet."
    called = capitalised(main_called(outcome.warhead))
    damage = f"{called} {span(hit.damage for hit in harm.wounds)}"
    armour = f"DR {pretty(harm.exposure.dr)}"
    shapes = labels.beside(wall, 7, armour, gap=0, style="plate")
    shapes += labels.beside(wall - 2, 7, damage, gap=4, style="jet")
    if blast := outcome.cabin.explosion:
        shapes += labels.beside(_REAR, 7, f"burst {blast.amount}", gap=0, style="jet")
    return shapes, f"{damage} against {armour}."


def _hull(wall: float, room: Frame, level: float, per_yard: float) -> list[Shape]:
    """On its tracks, with a scale bar for the inside beneath it."""
    track = box(wall + 4, room.bottom - 5, room.right - wall - 8, _TRACK + 4, "track")
    shapes = [line(wall, level, WIDTH, level), track]
    for wheel in range(9):
        x = wall + 12 + wheel * (room.right - wall - 24) / 8
        shapes.append(circle(x, level - 6, 4, "roadwheel"))
    shapes.append(box(wall, room.top, room.right - wall, room.bottom - room.top, "cabin"))
    yards = drawing.round_step(12 / per_yard)
    start = room.right - yards * per_yard
    return [
        *shapes,
        Shape("path", "bar", {"d": f"M{start:.1f} {level + 6}v4H{room.right}v-4"}),
        text(start - 4, level + 13, f"inside: {pretty(yards)} yd", "end faint"),
    ]


def _block(room: Frame) -> list[Shape]:
    return [box(room.left, room.top, room.right - room.left, room.bottom - room.top, "solid")]


def _jet(harm: Harm, wall: float, y: float) -> list[Shape]:
    """Until it is rolled, the least that it can do is solid, and the most is an outline."""
    if not harm.settled:
        return []

    def spike(points: int, style: str) -> Shape:
        tip = wall + _length(points, harm)
        corners = [(wall, y - 4), (max(wall, tip - 4), y - 2), (tip, y)]
        return drawing.polygon([*corners, (max(wall, tip - 4), y + 2), (wall, y + 4)], style)

    least, most = harm.wounds[0].damage, harm.wounds[-1].damage
    sure = spike(least, "jet")
    return [sure] if least == most else [spike(most, "jet unrolled"), sure]


def _armour_handle(harm: Harm, drs: Sequence[DRChoice], wall: float, room: Frame) -> list[Handle]:
    if not drs:
        return []
    y = room.top + 9
    stops = [
        Stop(wall + _length(each.to_beat, harm), y, each.changes, f"DR {pretty(each.dr)}")
        for each in drs
    ]
    return [Handle("The armour's DR", wall + _length(harm.exposure.dr, harm), y, stops)]
