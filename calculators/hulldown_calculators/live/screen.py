"""A calculator's reply: each region of the screen, as HTML, from top to bottom."""

from functools import partial

from hulldown_calculators.framework.layout import Shown
from hulldown_calculators.framework.report import Report
from hulldown_calculators.framework.text import capitalised, joined, shortened
from hulldown_calculators.links.writing import DRAFT, with_link
from hulldown_calculators.live import examples, log, pickers
from hulldown_calculators.live.actions import SHARE
from hulldown_calculators.live.applying import can_apply
from hulldown_calculators.live.protocol import Reply
from hulldown_calculators.live.session import STAGE, Session
from hulldown_calculators.live.undoing import next_to_undo
from hulldown_calculators.render import form as forms
from hulldown_calculators.render.form import DETAILS, Form
from hulldown_calculators.render.markup import (
    button,
    buttons,
    fold,
    headline,
    note,
    notice,
    opener,
    title,
)
from hulldown_calculators.render.posts import basis
from hulldown_calculators.render.taps import Tap
from hulldown_calculators.render.working import Working
from hulldown_calculators.storage import drafts, journal, scenes, settings
from hulldown_calculators.storage.store import under

CHANGING = "change"
"""Open once the reader of a link has asked for its form."""


def draw(session: Session) -> Reply:
    session.store.listed.clear()
    if not session.view.page:
        return examples.draw(session, "" if session.answered() else _headline(session, None))
    tried, view, stage = session.attempt(), session.view, session.stage()
    errors = {} if session.refusal else tried.errors | session.refused
    report = with_link(tried.report) if tried.report and not session.refusal else None
    answered = report if not tried.errors else None
    _open_to_errors(session, errors)
    form = Form(session.calculator, view, session.fields, tried.inputs, errors)
    html = _page(session, form, report, stage)
    html["open"] += form.undrawn_errors()
    html["headline"] = _headline(session, answered)
    html["bar"] = _bar(session, answered, stage)
    draft = session.draft
    event = journal.event_id(draft.event) if draft.event else ""
    has_clock = session.own and scenes.own_clocks(session.calculator)
    scene = scenes.current(session.store).id if has_clock else ""
    reply = Reply(
        state=session.state(),
        html=html,
        ok=answered is not None,
        stale=report is None,
        card=_is_card(session),
        scroll=session.scroll,
        writes=session.store.writes(),
        wants=session.wants(
            [settings.ID, draft.id, draft.last, event, scene, *draft.picks.values()]
        ),
    )
    if (address := _address(session, answered)) is not None:
        reply["address"] = address
    return reply


def _is_card(session: Session) -> bool:
    return session.link and not session.view.is_open(CHANGING)


def _open_to_errors(session: Session, errors: dict[str, str]) -> None:
    """A link with a mistake in its fields shows them, and stays that way while they are mended."""
    for key in errors:
        if (field := session.calculator.field(key)) and not field.inline:
            session.opened.update(forms.folds_around(session.calculator, key))
    if session.link and session.attempt().errors and not session.refusal:
        session.opened.add(CHANGING)


def _address(session: Session, report: Report | None) -> str | None:
    """The answer's link, with the draft's token if it is the reader's own. None leaves it be."""
    shared = report.link.partition("?")[2] if report and not report.answer.private else ""
    if session.link:
        return f"?{shared}" if shared else "" if report else None
    if not session.draft.id:
        return ""
    return "?" + joined(shared, f"{DRAFT}={session.draft.token}", between="&")


def _page(session: Session, form: Form, report: Report | None, stage: str) -> dict[str, str]:
    view, extras = session.view, partial(pickers.under_list, session)
    html = {"top": "", "subject": "", "first": "", "open": "", "details": "", "tools": ""}
    if report:
        working = Working(form, report)
        html["rolls"] = working.rolls(stage)
        html["front"] = (
            _false_claim(session, report) + working.front(stage) + _basis(session, report)
        )
        html["working"] = working.rest(stage)
    elif session.move.get("opening"):
        html |= {"rolls": "", "front": "", "working": ""}
    if report and report.answer.private:
        return html
    html["subject"] = pickers.slots(session, form, stage, first=True)
    html["first"] = form.section(Shown.FIRST, stage, extras)
    html["top"] = forms.stages(report.stages, stage) if report else ""
    html["open"] = form.section(Shown.OPEN, stage, extras)
    details = pickers.slots(session, form, stage, first=False)
    details += form.section(Shown.DETAILS, stage, extras)
    html["details"] = fold(view, DETAILS, "Details", details) if details else ""
    html["tools"] = _tools(session)
    if report is None:
        del html["top"]
    return html


def _false_claim(session: Session, report: Report) -> str:
    if not session.link or session.claim in ("", report.headline):
        return ""
    claim = shortened(session.claim, 120)
    return notice(f"The link claimed “{claim}”. The true answer is above.", alert=True)


def _basis(session: Session, report: Report) -> str:
    return f'<div class="hd-part hd-basis">{note(basis(report))}</div>' if session.link else ""


def _headline(session: Session, report: Report | None) -> str:
    if session.refusal:
        return headline(f"No answer. {session.refusal}", "refused")
    if report is None:
        key, message = next(iter(session.attempt().errors.items()))
        field = session.calculator.field(key)
        return headline(
            f"No answer. {joined(field.label if field else '', message, between=': ')}", "refused"
        )
    answer = report.answer
    words = report.headline if _is_card(session) else answer.headline
    return headline(capitalised(words), answer.tone.value)


def _own_page(session: Session, words: str) -> str:
    href = f"{session.view.root}calculators/{session.calculator.name}/"
    return f'<a href="{href}" target="_self">{words}</a>'


def _tools(session: Session) -> str:
    afresh = button("Start afresh", Tap.CLEAR)
    if session.link:
        has_game = session.has_game and session.store.within(under(drafts.folder(), 1))
        apart = notice("This link is apart from your own game.", _own_page(session, "My game"))
        return apart if has_game else ""
    last = next_to_undo(session) if session.own else None
    undo = button("Undo", Tap.UNDO, "", states={"disabled": True})
    if last:
        undo = button("Undo", Tap.UNDO, last.id, style="hd-undo", detail=last.text)
    return log.section(session) + _others(session) + buttons(undo, afresh)


def _others(session: Session) -> str:
    body = ""
    if session.own and session.view.is_open("others"):
        body = session.saved_list(f"besides {session.draft.id}", partial(_other_drafts, session))
    return fold(session.view, "others", "Also in progress", body)


def _other_drafts(session: Session) -> str:
    choices = [
        button(draft.headline or "Unfinished", Tap.RESUME, draft.id)
        for draft in drafts.in_progress(session.store, session.calculator.name)
        if draft.id != session.draft.id
    ]
    if not choices:
        return note("Nothing else.")
    return title("Tap one to go on with it") + buttons(*choices)


def _bar(session: Session, report: Report | None, stage: str) -> str:
    view = session.view
    said = session.said()
    if session.refusal:
        return said + buttons(_own_page(session, "Open the calculator"), style="hd-actions")
    if report is None:
        return said
    main = (
        opener(view, "Change something", CHANGING, style="hd-main")
        if _is_card(session)
        else _next(session, report, stage)
    )
    html = said + buttons(main, opener(view, "Share", SHARE), style="hd-actions")
    if view.is_open(SHARE):
        from hulldown_calculators.render.share import share_panel  # Most answers are not shared.

        html += share_panel(report, view)
    return html


def _next(session: Session, report: Report, stage: str) -> str:
    """Roll and Apply each keep their own place, so that a second tap never lands on the other."""
    owed, order = bool(report.owed(stage)), list(report.stages)

    def big(label: str, tap: Tap, *arguments: object, enabled: bool, repeats: bool = False) -> str:
        is_next = enabled and (tap is Tap.ROLL_THE_REST or not owed)
        states = {"disabled": not enabled, "data-repeats": repeats}
        return button(label, tap, *arguments, style="hd-main" if is_next else "", states=states)

    has_dice = (
        report.rolls
        or report.answer.changes
        or report.answer.then
        or report.stages
        or report.answer.going_on
    )
    roll = big("Roll", Tap.ROLL_THE_REST, enabled=owed) if has_dice else ""
    if stage in order[:-1]:
        return roll + big("Next", Tap.SET, {STAGE: order[order.index(stage) + 1]}, enabled=True)
    if session.link:
        return roll + button("Keep as mine", Tap.ADOPT)
    label, enabled = report.answer.going_on or "Apply", can_apply(report)
    if report.answer.only_steps:  # With an action of its own, a double tap on Apply ends no turn.
        return roll + big(label, Tap.APPLY, {}, enabled=enabled, repeats=True)
    return roll + big(label, Tap.APPLY, enabled=enabled) if has_dice else ""
