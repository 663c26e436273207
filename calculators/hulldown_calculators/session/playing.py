"""The actions that reach the saved game: going on, undoing, saving and picking."""

from hulldown_calculators.core.fields import Name
from hulldown_calculators.core.rolling import owed
from hulldown_calculators.game import log
from hulldown_calculators.game.kits import saved_id, slot_at
from hulldown_calculators.game.store import Record
from hulldown_calculators.session.session import Session


def _snapshot(session: Session) -> Record:
    return {"fields": dict(session.fields), "picked": dict(session.picked), "records": {}}


def remember(session: Session, notice: str) -> None:
    """Makes what follows undoable, until the next edit or tap."""
    session.back, session.notice = _snapshot(session), notice


def log_if_complete(session: Session) -> None:
    _, errors, report = session.attempt()
    if session.own and report and not errors and not owed(report):
        log.record(session.game, report, session.request)


def _ties(session: Session) -> dict[str, tuple[str, Record]]:
    """The saved things that are on this page under their own names, and where."""
    ties = {}
    for id, (place, _) in session.picked.items():
        saved, slot = session.game.get(id), slot_at(session.calculator, id.split("/")[1], place)
        if saved and slot and slot.field("name"):
            name = " ".join(session.fields.get(f"{slot.kit.prefix}name", "").split())
            if name.casefold() == saved["name"].casefold():
                ties[id] = place, saved
    return ties


def again(session: Session) -> None:
    """Logs the result, carries what it leaves into the fields, and clears its rolls."""
    _, errors, report = session.attempt()
    if errors or report is None or owed(report) or report.unfinished:
        return
    game, ties = session.game, _ties(session) if session.own else {}
    for id, (place, saved) in ties.items():
        if game.revision(id) != session.picked[id][1]:
            pick(session, id, place)
            session.notice = (
                f"{saved['name']} was changed in another tab, and is now shown as saved. "
                "Check the result, then tap Again."
            )
            return
    before = _snapshot(session)
    field = session.calculator.field
    session.fields = {k: v for k, v in session.fields.items() if (f := field(k)) and not f.fleeting}
    session.fields |= report.carry
    for id, (place, saved) in ties.items():
        if report.carry and (slot := slot_at(session.calculator, id.split("/")[1], place)):
            game.put(id, saved | {"fields": slot.take(session.fields, saved["fields"])})
            session.picked[id] = [place, game.revision(id)]
    if session.own and not game.trouble:
        undo = before | {"records": game.changes("saved/"), "name": report.name}
        log.record(game, report, session.request, undo)
    else:
        session.back = before
    session.ui["open.share"] = ""
    session.scroll = True


def undoable(session: Session) -> str:
    """The id of the last entry that this page can undo, if any."""
    entries = session.game.log() if session.own else {}
    name = session.calculator.name
    return next((id for id, e in entries.items() if e["undo"] and e["undo"]["name"] == name), "")


def undo(session: Session) -> None:
    id = "" if session.back else undoable(session)
    back = session.back or (session.game.get(id) or {}).get("undo")
    if not back:
        return
    if not session.game.restore(back["records"]):
        session.notice = "That cannot be undone: what it saved has been changed again since."
        return
    if id:
        session.game.put(id, None)
    session.fields, session.picked = session.known(back["fields"]), dict(back["picked"])
    session.back, session.notice = None, "Undone."
    session.take_rulings(always=True)


def clear(session: Session) -> None:
    """Starts afresh, keeping only what the calculator cannot do without."""
    remember(session, "Cleared.")
    fields = session.calculator.fields
    session.picked = {}
    session.fields = {
        key: text
        for key, text in session.fields.items()
        if key in fields and (fields[key].required or fields[key].table)
    }


def save(session: Session, kind: str, place: str) -> None:
    game, slot = session.game, slot_at(session.calculator, kind, place)
    if slot is None or game.trouble:
        return
    name_key = f"{slot.kit.prefix}name" if slot.field("name") else ""
    typed = "" if "." in place else session.ui.get("name", "")
    try:
        name = Name("", "").read(typed or session.fields.get(name_key, ""))
    except ValueError as error:
        session.notice = str(error)
        return
    wrong = slot.take(dict.fromkeys(session.attempt().errors, "wrong"), {})
    if not name or wrong:
        session.notice = "Not saved: " + (
            "mend the marked field first." if name else "name it first."
        )
        return
    id = saved_id(kind, name)
    old = game.get(id)
    remember(session, f"{'Replaced' if old else 'Saved'} “{name}”.")
    if name_key:
        session.fields[name_key] = name
    game.put(id, {"name": name, "fields": slot.take(session.fields, old["fields"] if old else {})})
    _tie(session, id, place)
    session.back = (session.back or {}) | {"records": game.changes("saved/")}
    session.ui["name"] = ""


def _tie(session: Session, id: str, place: str) -> None:
    kind = id.split("/")[1]
    others = {i: t for i, t in session.picked.items() if (i.split("/")[1], t[0]) != (kind, place)}
    session.picked = others | {id: [place, session.game.revision(id)]}


def pick(session: Session, id: str, place: str) -> None:
    saved, slot = session.game.get(id), slot_at(session.calculator, id.split("/")[1], place)
    if saved is None or slot is None:
        session.notice = "That is no longer saved."
        return
    fields = dict(saved["fields"])
    if "." in place:  # A row keeps where it stands, which is no part of who it is.
        here = slot.take(session.fields, {})
        fields = {k: v for k, v in fields.items() if k not in ("yards", "seat")}
        fields |= {k: v for k, v in here.items() if k in ("yards", "seat")}
    else:
        remember(session, f"Picked “{saved['name']}”.")
    session.fields = slot.give(session.fields, fields)
    _tie(session, id, place)


def resume(session: Session, id: str) -> None:
    if session.game.get(id):
        session.resume(id)
        session.take_rulings()
        session.scroll = True


def adopt(session: Session) -> None:
    """Makes a link's fields a game of the reader's own, beside any that they have."""
    session.guest, session.draft = False, ["", ""]
    session.take_rulings(always=True)
    session.notice = "This is now your game, under your table's rulings."
