"""A report's parts, as HTML."""

import json
from functools import lru_cache
from html import escape

from hulldown.sources import Rule
from hulldown_calculators.framework.blocks import (
    Ask,
    Block,
    Buttons,
    Figure,
    Heading,
    Note,
    Standings,
    Step,
    Table,
    Throw,
)
from hulldown_calculators.framework.report import Depth, Part, Report
from hulldown_calculators.render import figures
from hulldown_calculators.render.form import Form
from hulldown_calculators.render.markup import button, buttons, fold, title
from hulldown_calculators.render.taps import Tap

WORKING = "working"
_MOST_FACES = 20


class Working:
    """Inline fields and rolls are drawn by the `form`, which sees that each is drawn once."""

    def __init__(self, form: Form, report: Report) -> None:
        self.form, self.view, self.report = form, form.view, report
        self._uses: dict[str, int] = {}
        self._figures = 0

    def _parts(self, depth: Depth, stage: str) -> list[Part]:
        parts = [part for part in self.report.parts if part.depth is depth]
        if self.view.page:
            return [part for part in parts if part.stage in ("", stage)]
        if self.view.parts:
            return [part for part in parts if part.key in self.view.parts]
        return [] if depth is Depth.FOLDED else parts

    def front(self, stage: str) -> str:
        return "".join(map(self.part, self._parts(Depth.FRONT, stage)))

    def rolls(self, stage: str) -> str:
        """The rolls of one stage, together. Those of a closed section stay in it."""
        parts = self._parts(Depth.FRONT, stage) + self._parts(Depth.WORKING, stage)
        in_order = [part for part in self.report.parts if any(part is each for each in parts)]
        blocks = [block for part in in_order for block in part.blocks]
        return self.form.rolls([block for block in blocks if isinstance(block, Throw)])

    def rest(self, stage: str) -> str:
        """An example shows its working outright. A page has it closed, with every stage so far."""
        folded = self._parts(Depth.FOLDED, stage)
        if not self.view.page:
            return "".join(map(self.part, self._parts(Depth.WORKING, stage) + folded))
        html = self._working([part for part in self.report.parts if part.depth is Depth.WORKING])
        for part in folded:
            body = "".join(map(self.block, part.blocks)) if self.view.fills(part.key) else ""
            if body:
                body += self.form.rolls([each for each in part.blocks if isinstance(each, Throw)])
            html += fold(self.view, part.key, part.title, body)
        return html

    def _working(self, parts: list[Part]) -> str:
        """While it is closed, it holds only its named values, for scripts to read."""
        blocks = [block for part in parts for block in part.blocks]
        if self.view.fills(WORKING):
            body = "".join(map(self.part, parts))
        else:
            named = [_value(each) for each in blocks if isinstance(each, Step) and each.name]
            body = f"<p hidden>{' '.join(named)}</p>"
        return fold(self.view, WORKING, "Working", body) if blocks else ""

    def part(self, part: Part) -> str:
        body = "".join(map(self.block, part.blocks))
        if not body:
            return ""
        id = f"{self.view.id}-{part.depth.name.lower()}-{part.key}"
        self._uses[id] = self._uses.get(id, 0) + 1
        if self._uses[id] > 1:  # Each hit of a burst can have a part of the same key.
            id += f"-again-{self._uses[id]}"
        heading = part.title
        if part.depth is Depth.WORKING and self.view.page:
            heading = heading or self.report.stages.get(part.key, "")
        return f'<div class="hd-part" id="{id}">{title(heading)}{body}</div>'

    def roll(self, roll: Throw) -> str:
        """A roll that can make no difference is offered only here."""
        if self.view.page and not self.form.wants(roll):
            return buttons(self.form.roll(roll), style="hd-dice")
        if roll.total is None and not roll.needed:
            return ""
        faces = f": {' '.join(map(str, roll.faces))}" if 1 < len(roll.faces) <= _MOST_FACES else ""
        return f'<p class="hd-note">{escape(roll.label)}: {roll.outcome}{faces}.</p>'

    def block(self, block: Block) -> str:
        match block:
            case Step():
                return _step(block, self.view.root)
            case Note(text, rule):
                return f'<p class="hd-note">{escape(text)}{_source(rule, self.view.root)}</p>'
            case Heading(text, detail):
                return f'<p class="hd-who"><b>{escape(text)}</b> <span>{escape(detail)}</span></p>'
            case Throw():
                return self.roll(block)
            case Ask(key) if self.view.page or key in self.view.show:
                return self.form.control(key)
            case Table():
                return figures.table(block)
            case Standings():
                return figures.standings(block)
            case Figure():
                self._figures += 1
                return figures.figure(block, f"{self.view.id}-figure-{self._figures}")
            case Buttons() if self.view.page:
                return _buttons(block)
        return ""


def _source(rule: Rule | None, root: str) -> str:
    if rule is None:
        return ""
    style = rule.source.name.lower()
    return f' <a class="hd-source hd-{style}" href="{root}{rule.address}">{rule.citation}</a>'


def _value(step: Step) -> str:
    name = f' data-value="{step.name}"' if step.name else ""
    return f"<b{name}>{escape(step.result)}</b>"


@lru_cache(maxsize=2048)
def _step(step: Step, root: str) -> str:
    result = escape(step.unit).format(_value(step))
    style = "hd-step" if step.working else "hd-step hd-brief"
    return (
        f'<p class="{style}"><span class="hd-label">{escape(step.label)}</span> '
        f'<span class="hd-result">{result}</span> '
        f'<span class="hd-working">{escape(step.working)}{_source(step.rule, root)}</span></p>'
    )


def _buttons(block: Buttons) -> str:
    html = ""
    for each in block.buttons:
        pressed = None if each.pressed is None else json.dumps(each.pressed)
        tap = Tap.APPLY if each.applies else Tap.SET
        html += button(
            each.label, tap, each.changes, name=each.hint, states={"aria-pressed": pressed}
        )
    if not block.columns:
        return buttons(html)
    return (
        f'<div class="hd-grid" role="group" aria-label="{escape(block.label)}" '
        f'style="--columns:{block.columns}">{html}</div>'
    )
