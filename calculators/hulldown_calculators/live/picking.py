"""Picking: putting a saved record, or one of the starter kit, in a place on the page."""

from hulldown_calculators.framework.fields import Roll
from hulldown_calculators.framework.keys import Row
from hulldown_calculators.framework.layout import Crew, Slot
from hulldown_calculators.framework.records import Kind, Starter, Texts
from hulldown_calculators.framework.text import isolated
from hulldown_calculators.live.aboard import offer_their_vehicle
from hulldown_calculators.live.editing import change, followers
from hulldown_calculators.live.session import Session
from hulldown_calculators.live.showing import add_row, drop_row, unpick
from hulldown_calculators.render.form import picker_key
from hulldown_calculators.storage import roster
from hulldown_calculators.storage.journal import Entry
from hulldown_calculators.storage.places import (
    Place,
    keys_in,
    place_at,
    row_place,
    rows_in,
    slot_place,
)

NOTHING = ""
"""In place of a record's id, this empties the place."""


def adopt_starter(session: Session, kind: Kind, id: str) -> str:
    """In the reader's own game a starter becomes a record at once, so none of its sheet is lost."""
    for starter in kind.starters if session.own else ():
        if starter.id == id:
            return roster.from_starter(session.store, session.stamp, kind, starter).id
    return id


def _chosen(
    session: Session, kind: Kind, crew: Crew | None, id: str
) -> tuple[Starter, list[str]] | None:
    """The fields of what `id` names and of its crew, and the crew's own ids if they have any."""
    if id == NOTHING:
        return Starter({}), []
    for starter in kind.starters:
        if starter.id == id:
            return starter, []
    record = roster.find(session.store, id) if id.startswith(f"{kind.name}/") else None
    if record is None:
        return None
    if not (crew and crew.rows.kind):
        return Starter(record.fields(kind)), []
    members = roster.crew_of(session.store, record)
    seated = [member.fields(crew.rows.kind) | record.crew[member.id] for member in members]
    return Starter(record.fields(kind), seated), [member.id for member in members]


def put(session: Session, place: Place, id: str) -> str | None:
    """Returns the name of what is now in the place, or None if there is no such thing."""
    crew = place.slot.crew if place.slot else None
    id = adopt_starter(session, place.kind, id)
    chosen = _chosen(session, place.kind, crew, id)
    if chosen is None:
        return None
    thing, crew_ids = chosen
    is_record = session.own and id.startswith(f"{place.kind.name}/")
    if place.slot:
        if _replaces_another(session, place, id if is_record else "", thing.fields):
            _forget_the_last(session, place.slot)
        _make_way(session, place.slot)
    _fill(session, place, thing.fields, id if is_record else "")
    if place.slot:
        session.fields.update(place.slot.sets)
    if crew:
        for row in rows_in(session.fields, crew.rows.name):
            drop_row(session, row)
        for index, member in enumerate(thing.crew):
            _seat(session, crew, member, crew_ids[index] if is_record else "")
        session.draft.crew = crew_ids if is_record else []
    return thing.fields.get("name", "")


def _replaces_another(session: Session, place: Place, id: str, fields: Texts) -> bool:
    name = session.fields.get(place.keys["name"], "").strip()
    former = name, session.draft.picks.get(place.id, "")
    return bool(name) and former != (fields.get("name", ""), id)


def _forget_the_last(session: Session, slot: Slot) -> None:
    """The range to the last target, and who stood near it, say nothing of the next."""
    fields = session.fields
    for key, put_by in slot.recalls.items():
        if fields.get(key):
            fields[put_by] = fields[key]
    for field in slot.forgets:
        fields[field.name] = ""
    for row in rows_in(fields, slot.near.name) if slot.near else ():
        _forget_where(session, row)
    for weapon in session.calculator.slots:
        if weapon.carried in slot_place(session.calculator, slot).keys.values():
            put(session, slot_place(session.calculator, weapon), NOTHING)


def _forget_where(session: Session, row: Row) -> None:
    """Someone who can be picked again leaves the list. Anyone else keeps their own figures."""
    place = row_place(session.calculator, row)
    if place is None:
        return
    is_saved = place.id in session.draft.picks and not place.holds_any(session.draft.edited)
    if is_saved and session.fields.get(place.keys["name"]):
        drop_row(session, row)
        return
    for key in set(keys_in(session.fields, row)) - set(place.keys.values()):
        session.fields[key] = ""
    session.fields[str(row)] = "yes"


def _make_way(session: Session, slot: Slot) -> None:
    """Empties the other slots of the same button, since they share its fields."""
    for other in session.calculator.slots:
        if slot.button and other.button == slot.button and other is not slot:
            _fill(session, slot_place(session.calculator, other), {}, "")
            for row in rows_in(session.fields, other.crew.rows.name) if other.crew else ():
                drop_row(session, row)


def _seat(session: Session, crew: Crew, member: Texts, id: str) -> None:
    row = add_row(session, crew.rows.name)
    if row and (place := row_place(session.calculator, row)):
        _fill(session, place, member, id)
        session.fields.update(
            {row.key(each.name): member.get(each.name, "") for each in crew.berth}
        )


def _fill(session: Session, place: Place, fields: Texts, id: str) -> None:
    for other, other_id in session.picked():
        if other_id == id and other.id != place.id:
            _give_up(session, other, to=place)
    unpick(session, place)
    changes = place.to_page(fields, session.fields)
    for key, text in changes.items():
        field = session.calculator.field(key)
        if field and (text or not field.required):
            session.fields[key] = text
    if id:
        session.draft.picks[place.id] = id


def _give_up(session: Session, place: Place, *, to: Place) -> None:
    """Nobody stands in two places at once. A crew member may still shoot from their seat."""
    if (to.slot and _is_seat(session, place)) or (place.slot and _is_seat(session, to)):
        return
    if any(each.slot and each.slot.stage for each in (place, to)):  # A leader is in the ranks too.
        return
    if place.row:
        drop_row(session, place.row)
    else:
        put(session, place, NOTHING)


def _is_seat(session: Session, place: Place) -> bool:
    crews = [slot.crew.rows.name for slot in session.calculator.slots if slot.crew]
    return place.row is not None and place.row.list in crews


def slot_showing(session: Session, id: str) -> Slot | None:
    slots = [place.slot for place, each in session.picked() if each == id]
    return next((slot for slot in slots if slot and not slot.stage), None)


def pick(session: Session, place_id: str, id: str) -> None:
    place, before = place_at(session.calculator, place_id), session.draft.document()
    name = put_afresh(session, place, id) if place else None
    if place is None or name is None:
        session.say("That is no longer saved.")
        return
    _move_on(session, place)
    session.record(Entry(f"Picked “{isolated(name)}”" if name else "Emptied"), before)
    offer_their_vehicle(session, place)


def put_afresh(session: Session, place: Place, id: str) -> str | None:
    """Another round or target is another event, so the rolls on the page are cleared."""
    before = dict(session.fields)
    name = put(session, place, id)
    if name is None:
        return None
    own = set(place.page_keys(session.fields))
    causes = {key for key in own if session.fields.get(key, "") != before.get(key, "")}
    for key in (set(followers(session, causes)) - own) | _spent_rolls(session, place):
        session.fields[key] = ""
    session.draft.event, session.claim = "", ""
    _arm(session, place, name)
    if id == NOTHING and place.slot:
        session.opened.add(picker_key(place.slot.button or place.slot.id))
    return name


def _arm(session: Session, place: Place, name: str) -> None:
    """A weapon that is picked becomes its carrier's, and a carrier brings the weapon."""
    if place.slot and place.slot.carried:
        tick = place.slot.in_passing
        if not (tick and session.fields.get(tick.name)):
            change(session, {place.slot.carried: name})
    for slot in session.calculator.slots:
        weapon = session.fields.get(slot.carried) if slot.carried in place.keys.values() else ""
        if weapon and (id := _called(session, slot.kind, weapon)):
            put(session, slot_place(session.calculator, slot), id)


def _called(session: Session, kind: Kind, name: str) -> str:
    """The id of the reader's own record of that name, or else of the starter."""
    own = roster.listed(session.store, kind) if session.has_game else []
    ids = [record.id for record in own if record.name == name]
    ids += [starter.id for starter in kind.starters if starter.fields["name"] == name]
    return ids[0] if ids else ""


def _spent_rolls(session: Session, place: Place) -> set[str]:
    """A flow's rolls and a mission's are history, and stay."""
    report = session.attempt().report
    if session.first_stage or (report and report.answer.going_on) or place.slot is None:
        return set()
    return {key for key in session.fields if isinstance(session.calculator.field(key), Roll)}


def _move_on(session: Session, place: Place) -> None:
    """Closes the picker. If the next place still has nothing named in it, opens that one's."""
    session.opened -= {key for key in session.opened if key.startswith(picker_key(""))}
    session.typed.pop("search", "")
    session.scroll = "top"
    slots = [slot for slot in session.calculator.slots if not slot.stage]
    later = slots[slots.index(place.slot) + 1 :] if place.slot in slots else []
    button = place.slot.button if place.slot else ""
    unnamed = [slot for slot in later if not session.fields.get(slot.named.name)]
    if unnamed and not (button and unnamed[0].button == button):
        session.opened.add(picker_key(unnamed[0].button or unnamed[0].id))


def pick_into_row(session: Session, row: Row, id: str) -> str | None:
    """A starter that is added twice gets a number, as two soldiers are two people."""
    place = row_place(session.calculator, row)
    name = put(session, place, id) if place else None
    if place and name and not id.startswith(f"{place.kind.name}/"):
        others = [each for each in rows_in(session.fields, row.list) if each != row]
        name = numbered(session, name, others)
        change(session, {place.keys["name"]: name})
    return name


def numbered(session: Session, name: str, others: list[Row]) -> str:
    """`name`, or the next in its series that no slot and none of some other rows has: P1, P2."""
    places = [each for row in others if (each := row_place(session.calculator, row))]
    taken = {session.fields.get(each.keys["name"], "") for each in places}
    taken |= {session.fields.get(slot.named.name, "") for slot in session.calculator.slots}
    if name not in taken:
        return name
    stem = name.rstrip("0123456789")[:35]
    if stem == name[:35]:
        stem += " "
    return next(f"{stem}{n}" for n in range(2, len(taken) + 3) if f"{stem}{n}" not in taken)
