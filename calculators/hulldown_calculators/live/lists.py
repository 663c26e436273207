"""Adding rows to a list, copying them, removing them, and filling the page from the scene."""

from collections.abc import Sequence

from hulldown_calculators.framework.attempts import read
from hulldown_calculators.framework.fields import Whole
from hulldown_calculators.framework.keys import Row, read_key
from hulldown_calculators.framework.layout import MOST_ROWS, Rows
from hulldown_calculators.framework.text import isolated
from hulldown_calculators.live import picking
from hulldown_calculators.live.aboard import offer_their_vehicle
from hulldown_calculators.live.editing import change
from hulldown_calculators.live.session import STAGE, Session
from hulldown_calculators.live.showing import add_row, drop_row
from hulldown_calculators.render.form import picker_key
from hulldown_calculators.storage import roster, scenes
from hulldown_calculators.storage.drafts import Draft
from hulldown_calculators.storage.journal import Entry
from hulldown_calculators.storage.places import keys_in, place_at, row_place, rows_in

_FULL = f"A list can have at most {MOST_ROWS} rows."
_HOW_MANY = Whole("several", "How many", 1, MOST_ROWS - 1, blank=1)


def _new_row(session: Session, rows: Rows, model: Row | None = None) -> Row | None:
    """A row that starts as the list says, or like `model` but for what belongs to one event."""
    inputs, _ = read(session.calculator, session.fields)
    others, row = rows_in(session.fields, rows.name), add_row(session, rows.name)
    if row is None:
        return None
    fields = {}
    if model:
        lasting = [field.name for field in rows.fields if not field.fleeting]
        fields = {name: session.fields.get(model.key(name), "") for name in lasting}
    if fields.get("name"):
        fields["name"] = picking.numbered(session, fields["name"], others)
    if rows.start:
        fields |= rows.start(inputs, next((e for e in inputs.rows(rows) if e.row == model), None))
    change(
        session, {str(row): "yes"} | {row.key(name): text for name, text in fields.items() if text}
    )
    return row


def add(session: Session, name: str, id: str = "") -> None:
    """A blank row, or one for a saved record or a starter."""
    before, rows = session.draft.document(), session.calculator.lists[name]
    if rows.vehicles and _add_crew(session, rows, id):
        return
    if slot := picking.slot_showing(session, id):
        session.say(f"They are here already, as the {slot.label.lower()}.")
        return
    row = _new_row(session, rows)
    if row is None:
        session.say(_FULL)
    elif not id:
        session.opened -= {str(each) for each in rows_in(session.fields, name)}
        session.opened |= {name, str(row)}
        session.opened.discard(picker_key(name))
        session.scroll = str(row)
    elif (picked := picking.pick_into_row(session, row, id)) is None:
        drop_row(session, row)
        session.say("That is no longer saved.")
    else:
        session.record(Entry(f"Added {isolated(picked)}"), before)


def _add_crew(session: Session, rows: Rows, id: str) -> bool:
    """Adds everyone aboard a vehicle, which joins the scene. False if `id` is no vehicle's."""
    from hulldown_calculators.gurps.records import VEHICLES  # No other game's have a crew.

    before, id = session.draft.document(), picking.adopt_starter(session, VEHICLES, id)
    if not (session.own and id.startswith(f"{VEHICLES.name}/")):
        return False
    store, vehicle = session.store, roster.find(session.store, id)
    if vehicle is None:
        return False
    store.need_ids(vehicle.crew)
    for member in vehicle.crew:
        others = rows_in(session.fields, rows.name)
        taken = {session.fields.get(row.key("name"), "") for row in others}
        if row := _new_row(session, rows):
            called = picking.pick_into_row(session, row, member)
            if vehicle.fresh and called and called in taken:
                change(session, {row.key("name"): roster.crew_name(vehicle.name, called, taken)})
    name, edits = scenes.bringing(store, VEHICLES, vehicle, rows.side)
    session.record(Entry(f"Added the crew of {isolated(name)}", edits=edits), before)
    return True


def bring_in(session: Session, picks: Sequence[tuple[str, str]], *, onto_example: bool) -> None:
    """Puts records that another page has sent into their slots, and remakes each list named."""
    calculator, before = session.calculator, session.draft.document()
    session.store.need_ids(id for _, id in picks if id)
    if onto_example:
        start_afresh(session)
    for clock in scenes.own_clocks(calculator):  # Whoever comes from the scene brings its turn.
        session.draft.edited.pop(clock, None)
    for name in {where for where, _ in picks} & calculator.lists.keys():
        for old in rows_in(session.fields, name):
            drop_row(session, old)
    for where, id in picks:
        if where in calculator.lists:
            row = _new_row(session, calculator.lists[where]) if id else None
            if row and picking.pick_into_row(session, row, id) is None:
                drop_row(session, row)
        elif place := place_at(calculator, where):
            picking.put_afresh(session, place, id)
        elif isinstance(calculator.fields.get(where), Whole):
            change(session, {where: id})
    session.unseen = True
    session.record(Entry("Brought in from the scene"), before)
    session.say("")
    for place, _ in session.picked():
        offer_their_vehicle(session, place)


def start_afresh(session: Session) -> None:
    """Keeps only what the calculator cannot do without."""
    draft, declared = session.draft, session.calculator.fields
    kept = [name for name, field in declared.items() if field.required or field.table]
    draft.fields = {name: draft.fields.get(name, "") for name in kept}
    if session.first_stage:
        draft.fields[STAGE] = session.first_stage
    draft.picks, draft.edited, draft.crew, draft.event = {}, {}, [], ""


def copy(session: Session, row_id: str) -> None:
    model = read_key(row_id).row
    if model is None or not keys_in(session.fields, model):
        return
    count = _HOW_MANY.understood(session.typed.get(f"several-{row_id}", ""))
    if count is None:
        session.say(f"Say how many to add, from {_HOW_MANY.takes}.")
        return
    before, was_right = session.draft.document(), not session.attempt().errors
    rows = [_new_row(session, session.calculator.lists[model.list], model) for _ in range(count)]
    errors = list(session.attempt().errors.values()) if was_right else []
    if None in rows or errors:
        session.draft = Draft(session.draft.id, before)
        session.say(errors[0] if errors else _FULL)
        return
    session.opened.discard(row_id)
    session.typed.pop(f"several-{row_id}", "")
    session.scroll = row_id
    session.record(Entry(f"Added {count}"), before)


def remove(session: Session, row_id: str) -> None:
    row = read_key(row_id).row
    if row is None or not (
        keys := [key for key in keys_in(session.fields, row) if session.fields[key]]
    ):
        return
    before = session.draft.document()
    if row_place(session.calculator, row) is None:  # It may be part of a record, as shells are.
        change(session, dict.fromkeys(keys, ""))
    drop_row(session, row)
    session.scroll = row.list
    session.record(Entry("Removed a row"), before)
