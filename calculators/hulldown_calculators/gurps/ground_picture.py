"""The ground outside a hit, to scale: the blast, the fragments and the people standing there."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hulldown.gurps.explosions import fragment_radius
from hulldown.gurps.fates import Fate, State
from hulldown.gurps.heat import Warhead
from hulldown_calculators.framework.blocks import Handle, Shape, Stop
from hulldown_calculators.framework.labels import WIDTH, Labels, fitted
from hulldown_calculators.framework.numbers import plural, pretty
from hulldown_calculators.framework.plots import line, text
from hulldown_calculators.framework.text import capitalised, shortened
from hulldown_calculators.gurps import drawing
from hulldown_calculators.gurps.drawing import PERSON_HEIGHT, Frame
from hulldown_calculators.gurps.fields import MOST_YARDS

_SPARE_YARDS = 10
"""The ground goes this far past the reach, so that a larger blast is always drawn larger."""
_MOST_STOPS = 55
_MOST_HANDLES = 4
_MOST_IN_CAPTION = 8
_SHOULDERS = 12
_ROOM_FOR_A_NAME = 60
_LONGEST_LABEL = 24
_NAME_WIDTHS = (100, 68, 48, 28)


def reaches(warhead: Warhead) -> dict[str, int]:
    """In yards."""
    found = {}
    if warhead.blast_radius is not None:
        found["blast"] = warhead.blast_radius
    if warhead.fragments:
        found["fragments"] = fragment_radius(warhead.fragments)
    return found


def _in_words(fate: Fate) -> str:
    words = f"{shortened(fate.victim.name, 16)} at {pretty(fate.yards or 0)} yd"
    if fate.state is State.UNKNOWN:
        return words
    return f"{words} takes {pretty(fate.injury)}" if fate.injury else f"{words} is unhurt"


class Spotted(NamedTuple):
    """Someone, and where in the picture they are drawn."""

    fate: Fate
    x: float
    y: float


def _side_by_side(placed: Sequence[Spotted]) -> list[list[Spotted]]:
    """In groups with no room for a name between them."""
    groups: list[list[Spotted]] = []
    for each in sorted(placed, key=lambda each: (-each.y, each.x)):
        last = groups[-1][-1] if groups else None
        if last and last.y == each.y and each.x - last.x < _ROOM_FOR_A_NAME:
            groups[-1].append(each)
        else:
            groups.append([each])
    return groups


class Ground:
    """Seen from the side. The blast is at the frame's bottom left, or right if it is `leftward`."""

    def __init__(self, warhead: Warhead, frame: Frame, labels: Labels, *, leftward: bool) -> None:
        self.frame, self.labels, self.reaches = frame, labels, reaches(warhead)
        self.yards = max(self.reaches.values(), default=0) + _SPARE_YARDS
        self.origin, self.away = (frame.right, -1) if leftward else (frame.left, 1)
        self.per_yard = (frame.right - frame.left - _SHOULDERS) / self.yards
        self.no_standing = Frame(0, 0, 0, 0)
        self.shapes: list[Shape] = []
        self.handles: list[Handle] = []
        self.caption: list[str] = []

    def across(self, yards: float) -> float:
        """Anyone further off than the ground goes is put at its end."""
        return self.origin + self.away * self.per_yard * min(yards, self.yards)

    def draw_blast(self) -> None:
        frame = self.frame
        self.shapes.append(line(frame.left, frame.bottom, frame.right, frame.bottom))
        for name, yards in self.reaches.items():
            radius = yards * self.per_yard
            self.shapes.append(drawing.dome(self.origin, radius, frame, f"ring {name}"))
            self.caption.append(f"{capitalised(name)} to {pretty(yards)} yards.")
        if self.reaches:
            self._draw_ruler()

    def _draw_ruler(self) -> None:
        level = self.frame.bottom
        step = drawing.round_step((22 + 6 * len(str(self.yards))) / self.per_yard)
        for yards in range(0, self.yards + 1, step):
            x = self.across(yards)
            self.shapes.append(line(x, level, x, level + 3))
            words = f"{pretty(yards)} yd" if yards == step else pretty(yards)
            if 3.5 * len(words) <= x <= WIDTH - 3.5 * len(words):
                self.shapes.append(text(x, level + 13, words, "middle faint"))

    def name_reaches(self) -> None:
        """Beside each ring's edge, as high up as there is room."""
        frame = self.frame
        for name, yards in self.reaches.items():
            top = max(frame.top, frame.bottom - yards * self.per_yard)
            words = f"{name} {pretty(yards)} yd"
            for y in (top + 7, top - 7, frame.top - 7, top + 21, frame.bottom - 8):
                x = self.across(0.8 * yards)
                if label := self.labels.beside(x, y, words, gap=2, style=f"name {name}"):
                    self.shapes += label
                    break

    def draw_people(self, fates: Sequence[Fate], keys: Mapping[str, str]) -> None:
        """`keys` names the field that holds the yards of each person who can be dragged."""
        present = [fate for fate in fates if fate.yards is not None]
        placed: list[Spotted] = []
        for fate in present:
            spot = self.across(fate.yards or 0)
            place = self._free_place(spot, [(x, y) for _, x, y in placed])
            if place is None:
                break
            x, y = place
            placed.append(Spotted(fate, x, y))
            self.labels.keep_clear(x, y, 6)
            if y + PERSON_HEIGHT < self.frame.bottom or x != spot:
                self.shapes.append(line(x, y + PERSON_HEIGHT / 2, spot, self.frame.bottom, "stem"))
        self.shapes += [drawing.victim(x, y, fate) for fate, x, y in placed]
        for group in sorted(_side_by_side(placed), key=len, reverse=True):
            self.shapes += self._names(group)
        for fate, _, y in placed[:_MOST_HANDLES]:
            if key := keys.get(fate.victim.id):
                self.handles.append(self._handle(fate, key, y))
        self.caption += [f"{_in_words(fate)}." for fate in present[:_MOST_IN_CAPTION]]
        if rest := present[_MOST_IN_CAPTION:]:
            self.caption.append(f"And {len(rest)} more.")

    def _free_place(
        self, spot: float, taken: Sequence[tuple[float, float]]
    ) -> tuple[float, float] | None:
        """A crowd is stacked above its spot, and then beside it, each on a stem to the ground."""
        frame = self.frame
        rows = max(1, int((frame.bottom - frame.top) // (PERSON_HEIGHT + 1)))
        levels = [frame.bottom - (row + 0.5) * (PERSON_HEIGHT + 1) for row in range(rows)]
        tries = [(spot, _ROOM_FOR_A_NAME), (spot, _SHOULDERS)]
        for steps in (1, -1, 2, -2, 3, -3):
            tries.append((spot + steps * self.away * (_SHOULDERS + 1), _SHOULDERS))
        for x, room in tries:
            for y in levels:
                crowded = any(y == level and abs(x - other) < room for other, level in taken)
                barred = self.no_standing.holding(x, y) == (x, y)
                if frame.left <= x <= frame.right and not (crowded or barred):
                    return x, y
        return None

    def _names(self, group: Sequence[Spotted]) -> list[Shape]:
        """Those who stand side by side share a label, which names them from left to right."""
        ends = [group[0], group[-1]] if self.away < 0 else [group[-1], group[0]]
        for width in _NAME_WIDTHS:
            words = ", ".join(self._name(each.fate, width) for each in group)
            if len(words) > _LONGEST_LABEL:
                continue
            for end in ends:
                if label := self.labels.beside(end.x, end.y, words, gap=11, style="name"):
                    return label
        return []

    def _name(self, fate: Fate, width: int) -> str:
        name, yards = fitted(shortened(fate.victim.name, 16), width), fate.yards or 0
        return f"{name} ({pretty(yards)} yd)" if yards > self.yards else name

    def _handle(self, fate: Fate, key: str, y: float) -> Handle:
        now, furthest = fate.yards or 0, min(self.yards, MOST_YARDS)
        distances = set(range(0, furthest + 1, drawing.round_step(furthest / _MOST_STOPS)))
        if now > furthest:
            distances.discard(furthest)
        places = tuple([(self.across(yards), yards) for yards in distances | {now}])
        return Handle(f"{fate.victim.name}'s distance", self.across(now), y, _stops(places, y, key))


@lru_cache(maxsize=16)
def _stops(places: tuple[tuple[float, int], ...], y: float, key: str) -> list[Stop]:
    """`places` has each distance's place across the picture, and its yards."""
    return [Stop(x, y, {key: str(yards)}, plural(yards, "yard")) for x, yards in sorted(places)]
