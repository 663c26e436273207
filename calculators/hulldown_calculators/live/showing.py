"""Keeping a page's fields in step with the records and rulings that they show.

A picked record's fields always show it as it now stands, except those typed over and not yet saved.
"""

from hulldown_calculators.framework.keys import Row, read_key
from hulldown_calculators.framework.layout import MOST_ROWS, Crew
from hulldown_calculators.framework.records import Gauge
from hulldown_calculators.live.session import Session
from hulldown_calculators.storage import roster, scenes, settings
from hulldown_calculators.storage.places import Place, keys_in, row_place, rows_in
from hulldown_calculators.storage.roster import Record

_HIGHEST_ROW = 9999


def catch_up(session: Session) -> None:
    if not session.own:
        return
    store = session.store
    store.need_ids([settings.ID, *session.draft.picks.values()])
    _show_rulings(session)
    for place, id in session.picked():
        if place.slot and place.slot.crew and (record := roster.find(store, id)):
            _show_crew(session, place.slot.crew, record)
    store.need_ids(session.draft.picks.values())
    for place, id in session.picked():
        if record := roster.find(store, id):
            _show_record(session, place, record)
        else:
            unpick(session, place)


def _show_rulings(session: Session) -> None:
    """Text that is not yet a valid price stays on the page, and out of the settings."""
    rulings = settings.rulings(session.store)
    for name, field in session.calculator.fields.items():
        if field.table and name not in session.draft.edited:
            session.fields[name] = rulings.get(name, "")
        if field.clock and name not in session.draft.edited:
            session.fields[name] = str(scenes.current(session.store).turn)


def gauges_by_key(place: Place) -> dict[str, Gauge]:
    gauges = [gauge for gauge in place.kind.condition if gauge.field.name in place.keys]
    return {place.keys[gauge.field.name]: gauge for gauge in gauges}


def _show_record(session: Session, place: Place, record: Record) -> None:
    fields, edited, gauges = session.fields, session.draft.edited, gauges_by_key(place)
    for key, text in place.to_page(record.sheet, fields).items():
        if text == fields.get(key, "") or key in gauges or key in edited:
            continue
        if session.calculator.field(key):
            fields[key] = text
    sheet = record.sheet | place.from_page(fields)
    for key, gauge in gauges.items():
        now = gauge.own(record.condition)
        if key not in edited:
            text = gauge.show(now, sheet) if now else ""
            if text != fields.get(key, ""):
                fields[key] = text
        elif edited[key] != now:
            fields[key], edited[key] = gauge.retyped(sheet, edited[key], now), now


def _show_crew(session: Session, crew: Crew, vehicle: Record) -> None:
    """Follows who has joined or left since this page last looked, and keeps its own changes."""
    draft = session.draft
    places = {id: place for place, id in session.picked()}
    aboard = {
        id: place.row
        for id, place in places.items()
        if place.row and place.row.list == crew.rows.name
    }
    for id in draft.crew:
        if id not in vehicle.crew and id in aboard:
            drop_row(session, aboard.pop(id))
    for id in vehicle.crew:
        if id not in draft.crew and id not in places and (row := add_row(session, crew.rows.name)):
            draft.picks[str(row)], aboard[id] = id, row
    draft.crew = list(vehicle.crew)
    for id in aboard.keys() & vehicle.crew.keys():
        for field in crew.berth:
            if (key := aboard[id].key(field.name)) not in draft.edited:
                draft.fields[key] = vehicle.crew[id].get(field.name, "")


def add_row(session: Session, name: str) -> Row | None:
    """A new, empty row; None if the list is full."""
    used = [row.number for row in rows_in(session.fields, name)]
    if len(used) >= MOST_ROWS:
        return None
    number = max(used, default=0) + 1
    if number > _HIGHEST_ROW:
        number = min(set(range(1, MOST_ROWS + 1)) - set(used))
    row = Row(name, number)
    session.fields[str(row)] = "yes"
    return row


def drop_row(session: Session, row: Row) -> None:
    for key in keys_in(session.fields, row):
        del session.fields[key]
    if place := row_place(session.calculator, row):
        unpick(session, place)
    session.opened.discard(str(row))


def unpick(session: Session, place: Place) -> None:
    """The place keeps its fields, and no longer shows a record."""
    draft = session.draft
    draft.picks.pop(place.id, None)
    own = set(place.page_keys(draft.edited))
    for key in list(draft.edited):
        if key in own or (place.row and read_key(key).row == place.row):
            del draft.edited[key]
    if place.slot and place.slot.crew:
        draft.crew = []
