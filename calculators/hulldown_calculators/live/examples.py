"""An example in a page's text: its own box, the steps that share it, and the prose's quotes."""

from html import escape

from hulldown_calculators.framework.attempts import attempt
from hulldown_calculators.framework.blocks import Throw
from hulldown_calculators.framework.fields import Switch
from hulldown_calculators.framework.report import Report
from hulldown_calculators.links.writing import with_link
from hulldown_calculators.live.protocol import Reply, Step
from hulldown_calculators.live.session import Session
from hulldown_calculators.render import quotes
from hulldown_calculators.render.form import Form
from hulldown_calculators.render.markup import button, buttons, headline, notice
from hulldown_calculators.render.taps import Tap
from hulldown_calculators.render.working import Working
from hulldown_calculators.storage import settings
from hulldown_calculators.storage.drafts import Draft

_EDITED = "edited"
"""Among what is typed, set while the example is not as the page gives it."""


def restore(session: Session) -> None:
    session.draft = Draft("", {"fields": dict(session.around["fields"])})
    session.changed = False
    session.typed.pop(_EDITED, "")


def _own_rulings(session: Session, report: Report) -> str:
    """Offers those of the reader's rulings that this example does not use, and that bear on it."""
    cited = {rule.id for rule in [*report.rulings, *report.answer.basis]}
    offered: dict[str, str] = {}
    words = []
    for name, text in settings.rulings(session.store).items() if session.has_game else ():
        field = session.calculator.fields.get(name)
        value = field.understood(text) if field else None
        if not field or value in (None, field.understood(session.fields.get(name, ""))):
            continue
        bears = isinstance(field, Switch) and name in cited
        if not bears:
            other = attempt(session.calculator, session.fields | {name: text}, lambda key: False)
            values = other.report.values if other.report else {}
            bears = any(report.values.get(each) != value for each, value in values.items())
        if bears:
            offered[name] = text
            words.append(f"{field.label} ({field.describe(value)})")
    if not offered:
        return ""
    said = f"Your table's rulings differ from this example's: {'; '.join(words)}."
    return notice(said, button("Use mine", Tap.SET, offered))


def _foot(session: Session, report: Report | None) -> str:
    back = button("Back to the page's figures", Tap.RESTORE) if _EDITED in session.typed else ""
    html = session.said()
    if report is None:
        return html + buttons(back)
    href = session.view.root + escape(report.link)
    link = f'<a class="hd-open" href="{href}">Open in full</a>'
    return f'{html}{_own_rulings(session, report)}<div class="hd-leave">{back}{link}</div>'


def _rolls(report: Report, step: Step) -> list[Throw]:
    blocks = [block for part in report.parts if part.key in step["parts"] for block in part.blocks]
    own = {block.key for block in blocks if isinstance(block, Throw)}
    return [roll for roll in report.rolls if roll.key in own or roll.key in step["show"]]


def _box(form: Form, report: Report | None, rolls: list[Throw]) -> dict[str, str]:
    """Without a report, the last answer is left on the page, marked as out of date."""
    html = {"open": form.example()}
    if report:
        working = Working(form, report)
        html["open"] += form.rolls(rolls)
        html |= {"front": working.front(""), "working": working.rest("")}
    return html


def draw(session: Session, refusal: str) -> Reply:
    """`refusal` is the headline if some field is wrong."""
    tried, around = session.attempt(), session.around
    errors = tried.errors | session.refused
    report = with_link(tried.report) if tried.report else None
    answered = None if tried.errors else report
    known = quotes.quotable(answered) if answered else {}
    if session.changed:
        session.typed[_EDITED] = "yes"

    def result(says: str) -> str:
        if answered is None:
            return refusal
        return headline(quotes.filled(says, known) or answered.verdict, answered.answer.tone.value)

    form = Form(session.calculator, session.view, session.fields, tried.inputs, errors)
    last = html = _box(form, report, report.rolls if report and not around["steps"] else [])
    html["headline"], steps, drawn = result(around["says"]), {}, set(form.drawn)
    for step in around["steps"]:
        view = session.view._replace(id=step["id"], show=step["show"], parts=step["parts"])
        form = Form(session.calculator, view, session.fields, tried.inputs, errors)
        last = steps[step["id"]] = _box(form, report, _rolls(report, step) if report else [])
        last["headline"] = result(step["says"])
        drawn |= form.drawn
    form.drawn = drawn
    if report:
        last["open"] += form.rolls([roll for roll in report.owed() if roll.key not in drawn])
    last["open"] += form.undrawn_errors()
    last["bar"] = _foot(session, answered)
    return Reply(
        state=session.state(),
        html=html,
        ok=answered is not None,
        stale=report is None,
        writes=[],
        wants=session.wants([settings.ID]),
        steps=steps,
        quotes=[quotes.quoted(each, known) for each in around["quotes"]] if answered else [],
    )
