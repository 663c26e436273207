"""What each button on a calculator does."""

from collections.abc import Callable, Mapping

from hulldown_calculators.live import applying, examples, lists, log, picking, saving, undoing
from hulldown_calculators.live.editing import change, drop_illegal_options, settle
from hulldown_calculators.live.session import Session
from hulldown_calculators.live.showing import catch_up
from hulldown_calculators.live.timekeeping import hold_the_clock
from hulldown_calculators.render.form import picker_key
from hulldown_calculators.render.taps import Tap
from hulldown_calculators.running import roll_the_rest, seeds
from hulldown_calculators.storage import drafts, scenes
from hulldown_calculators.storage.drafts import Draft
from hulldown_calculators.storage.journal import Entry

SHARE = "share"


def _set(session: Session, changes: Mapping[str, str]) -> None:
    if held := hold_the_clock(session, changes):
        session.say(*held)
    else:
        change(session, changes)


def _toggle(session: Session, key: str) -> None:
    """One picker is open at a time."""
    was_open = session.view.is_open(key)
    session.opened -= {each for each in session.opened if each.startswith(picker_key(""))}
    session.typed.pop("search", "")
    session.set_open(key, not was_open)


def _step(session: Session, key: str, direction: int) -> None:
    """A step that would spoil a good input is turned down, with the reason."""
    field, old = session.calculator.field(key), session.fields.get(key, "")
    if field is None or (field.understood(old) is None and old.strip()):
        return
    before = session.draft.document()
    new = field.write(field.stepped(field.understood(old), direction))
    session.fields[key] = new
    errors = session.attempt().errors
    session.draft = Draft(session.draft.id, before)
    if errors and not session.attempt().errors:
        session.refused[key] = next(iter(errors.values()))
    else:
        _set(session, {key: new})


def _negate(session: Session, key: str) -> None:
    text = session.fields.get(key, "").strip()
    negative = text.startswith(("-", "−"))
    change(session, {key: text[1:] if negative else "-" + (text.lstrip("+") or "1")})


def _roll(session: Session, key: str) -> None:
    change(session, {key: next(seeds(session.move["seed"]))})


def _roll_the_rest(session: Session) -> None:
    rolled = roll_the_rest(
        session.calculator.name, session.fields, session.move["seed"], session.stage()
    )
    change(session, {key: text for key, text in rolled.items() if session.fields.get(key) != text})


def _apply(session: Session, first: Mapping[str, str] | None = None) -> None:
    """A button that sets fields `first` adds a row, which an earlier tap may have added."""
    if first and any(session.fields.get(key) for key in first):
        session.say("That tap was not used, since the page had changed.")
    else:
        applying.apply(session, first)


def _clear(session: Session) -> None:
    before = session.draft.document()
    lists.start_afresh(session)
    session.scroll, session.claim = "top", ""
    session.record(Entry("Started afresh"), before)


def _resume(session: Session, id: str) -> None:
    for draft in drafts.in_progress(session.store, session.calculator.name):
        if draft.id == id:
            session.show(draft)
            session.changed, session.scroll = True, "top"


def _adopt(session: Session) -> None:
    """Makes a link's fields a game of the reader's own, beside any that they have."""
    if not session.link:
        return
    linked = session.answered()
    session.link, session.claim, session.changed = False, "", True
    session.draft.edited |= scenes.own_clocks(session.calculator)
    catch_up(session)
    own = session.answered()
    differs = linked and own and linked.values != own.values
    session.say(
        "Now your game. Your own rulings change the answer." if differs else "Now your game."
    )


_ACTIONS: dict[Tap, Callable[..., None]] = {
    Tap.SET: _set,
    Tap.TOGGLE: _toggle,
    Tap.STEP: _step,
    Tap.NEGATE: _negate,
    Tap.ROLL: _roll,
    Tap.ROLL_THE_REST: _roll_the_rest,
    Tap.ADD: lists.add,
    Tap.COPY: lists.copy,
    Tap.REMOVE: lists.remove,
    Tap.CLEAR: _clear,
    Tap.PICK: picking.pick,
    Tap.SAVE: saving.save,
    Tap.SAVE_AS_NEW: saving.save_as_new,
    Tap.APPLY: _apply,
    Tap.UNDO: undoing.undo,
    Tap.REDO: undoing.redo,
    Tap.TURN_LOG: log.turn,
    Tap.RESUME: _resume,
    Tap.ADOPT: _adopt,
    Tap.RESTORE: examples.restore,
}
_CAN_MAKE_ILLEGAL = (None, Tap.SET, Tap.PICK)


def perform(session: Session) -> None:
    """Makes the reader's move: first what they typed, then what they tapped."""
    edits = session.take_ui()
    if session.own and session.draft.move == session.move["seed"]:
        return  # It was saved just as the page was reloaded, and has been sent again.
    if session.tap and session.move.get("early") and session.unseen:
        session.tap = None
        session.say("Your game was still loading, so that tap was not used.")
    before = session.draft.document()
    if edits:
        change(session, edits)
        session.typed["last"] = list(edits)[-1]
        session.opened.discard(SHARE)
        if not session.move.get("opening"):
            session.refusal = ""
        catch_up(session)
    if session.tap:
        if session.tap is not Tap.TOGGLE:
            session.opened.discard(SHARE)
            session.typed["last"] = ""
        _ACTIONS[session.tap](session, *session.arguments)
        catch_up(session)
    if session.changed and session.tap in _CAN_MAKE_ILLEGAL:
        drop_illegal_options(session, before)
    settle(session)
