"""A hit, drawn in bands: damage against DR, a body, and the ground outside."""

from collections.abc import Mapping, Sequence

from hulldown.gurps.fates import Fate, Harm
from hulldown.gurps.heat import Warhead
from hulldown.gurps.locations import Location
from hulldown_calculators.framework.blocks import Figure, Handle, Shape
from hulldown_calculators.framework.labels import WIDTH, Labels
from hulldown_calculators.framework.numbers import pretty
from hulldown_calculators.framework.plots import box, line, text
from hulldown_calculators.framework.text import capitalised
from hulldown_calculators.gurps.drawing import Frame, star
from hulldown_calculators.gurps.ground_picture import Ground, reaches
from hulldown_calculators.gurps.working import span

_MARGIN = 8
_ACROSS = WIDTH - 2 * _MARGIN

BODY = {
    Location.SKULL: [(-6, 0, 12, 6)],
    Location.FACE: [(-6, 7, 12, 7)],
    Location.NECK: [(-3, 15, 6, 3)],
    Location.TORSO: [(-10, 19, 20, 19)],
    Location.GROIN: [(-10, 39, 20, 5)],
    Location.ARM: [(-17, 19, 6, 20), (11, 19, 6, 20)],
    Location.HAND: [(-17, 40, 6, 5), (11, 40, 6, 5)],
    Location.LEG: [(-10, 45, 8, 20), (2, 45, 8, 20)],
    Location.FOOT: [(-13, 66, 11, 4), (2, 66, 11, 4)],
}
"""Each part's boxes: left from the middle, top, width and height."""
WITHIN = {Location.EYE: [(-5, 8, 4, 3), (1, 8, 4, 3)], Location.VITALS: [(-5, 22, 10, 9)]}


class HitPicture:
    """Each band is added under the last."""

    def __init__(self) -> None:
        self._height = 0
        self._shapes: list[Shape] = []
        self._handles: list[Handle] = []
        self._caption: list[str] = []

    @property
    def figure(self) -> Figure | None:
        if not self._shapes:
            return None
        return Figure(" ".join(self._caption), self._height, self._shapes, self._handles)

    def armour(self, called: str, harm: Harm) -> None:
        """The damage as a bar, bright past the DR that it has to beat."""
        top, dr, most = self._height, harm.exposure.dr, harm.wounds[-1].damage
        scale = _ACROSS / max(1, dr, most)
        wall, end = _MARGIN + dr * scale, _MARGIN + most * scale
        damage = f"{capitalised(called)} {span(hit.damage for hit in harm.wounds)}"
        labels = Labels(14)
        words = labels.beside(wall, 7, f"DR {pretty(dr)}", gap=2)
        for x in (end, 0, WIDTH):
            if label := labels.beside(x, 7, damage, gap=0):
                words += label
                break
        through = "hot" if harm.rolled.total is not None else "ring"
        self._shapes += [box(_MARGIN, top + 17, min(wall, end) - _MARGIN, 10, "cool")]
        if most > dr:
            self._shapes.append(box(wall, top + 17, end - wall, 10, through))
        self._shapes += [line(wall, top + 14, wall, top + 30, "mark"), *_lowered(words, top)]
        self._caption.append(f"{damage} against DR {pretty(dr)}.")
        self._height += 34

    def body(self, struck: Location) -> None:
        """A person from the front, bright where they are hit."""
        middle, top = WIDTH / 2, self._height + 2
        lit = (BODY | WITHIN)[struck]
        dim = [part for parts in BODY.values() for part in parts if part not in lit]
        for style, parts in ("cool", dim), ("hot", lit):
            self._shapes += [
                box(middle + x, top + y, wide, high, f"limb {style}") for x, y, wide, high in parts
            ]
        self._shapes.append(text(middle + 24, top + max(10, lit[0][1] + 4), struck.value, "start"))
        self._caption.append(f"It hits the {struck.value}.")
        self._height += 76

    def ground(
        self, warhead: Warhead, fates: Sequence[Fate], keys: Mapping[str, str] | None = None
    ) -> None:
        """`keys` names the field that holds the yards of each person who can be dragged."""
        if not reaches(warhead):
            return
        top = self._height
        level = top + (80 if len(fates) > 1 else 42)
        labels = Labels(level)
        labels.keep_clear(WIDTH / 2, top - WIDTH / 2, WIDTH / 2)
        ground = Ground(warhead, Frame(_MARGIN, top + 2, WIDTH, level), labels, leftward=False)
        ground.draw_blast()
        ground.shapes.append(star(_MARGIN, level - 4, 8))
        ground.draw_people(fates, keys or {})
        ground.name_reaches()
        self._shapes += ground.shapes
        self._handles += ground.handles
        self._caption += ground.caption
        self._height = level + 16


def _lowered(shapes: Sequence[Shape], by: int) -> list[Shape]:
    lowered = []
    for shape in shapes:
        attributes = dict(shape.attributes)
        for name in attributes.keys() & {"y", "y1", "y2", "cy"}:
            attributes[name] = float(attributes[name]) + by
        lowered.append(shape._replace(attributes=attributes))
    return lowered
