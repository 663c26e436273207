"""Writing what is on a page into the roster."""

from hulldown_calculators.framework.fields import Name
from hulldown_calculators.framework.layout import Crew
from hulldown_calculators.framework.text import isolated, visible
from hulldown_calculators.live.session import Session
from hulldown_calculators.live.showing import unpick
from hulldown_calculators.storage import roster, scenes
from hulldown_calculators.storage.journal import Edit, Entry, Tally, edit_to, tallied
from hulldown_calculators.storage.places import Place, place_at, row_place, rows_in
from hulldown_calculators.storage.roster import Record

_NAME = Name("name", "Name")


class Saving:
    """Gathers what it takes to make records of some places, for one entry of the journal.

    A place that shows no record gets a new one. For one that does, only what differs is written,
    so nothing that another tab or calculator has saved is touched.
    """

    def __init__(self, session: Session) -> None:
        self.session = session
        self.edits: list[Edit] = []
        self.tallies: list[Tally] = []
        self._done: dict[str, Record] = {}
        self._names: dict[str, dict[str, str]] = {}  # Those given so far, by kind and by id.
        self._arrivals: list[tuple[Record, str]] = []

    def join_scene(self) -> None:
        """Whoever has been kept under a name of their own is in the scene from now on."""
        if self._arrivals:
            scene = scenes.current(self.session.store)
            self.edits += scene.joining(self._arrivals, self._done.values())

    @property
    def has_changes(self) -> bool:
        return bool(self.tallies) or any(edit.after for edit in self.edits)

    def keep(self, place: Place, *, listing: bool) -> Record:
        """With `listing`, it is offered for picking from now on, under a name of its own."""
        if place.id in self._done:
            return self._done[place.id]
        session = self.session
        record = self._done[place.id] = self._record_at(place)
        fields = place.kind.tidy(place.from_page(session.fields))
        fields["name"] = _tidy_name(fields["name"])
        if (listing and not record.listed) or (record.listed and fields["name"] != record.name):
            fields["name"] = self._list(place, record, fields["name"])
        session.fields[place.keys["name"]] = fields["name"]
        removed = dict.fromkeys(place.list_keys(record.sheet), "")
        edit, tallies = roster.differences(record, place.kind, removed | fields)
        self.edits.append(edit)
        self.tallies += tallies
        record = self._done[place.id] = record._replace(
            condition=tallied(record.condition, tallies)
        )
        if place.kind.condition and (listing or record.listed):
            self._arrivals.append((record, place.side(session.calculator, session.fields)))
        if place.slot and place.slot.crew:
            self._keep_crew(place.slot.crew, record)
        crew = session.draft.crew
        unpick(session, place)
        session.draft.picks[place.id], session.draft.crew = record.id, crew
        return record

    def _list(self, place: Place, record: Record, wanted: str) -> str:
        """Returns the name that it gets, which may be numbered."""
        store, promised = self.session.store, self._names.setdefault(place.kind.name, {})
        others = [name for id, name in promised.items() if id != record.id]
        promised[record.id], edit = roster.listing(store, place.kind, record, wanted, others)
        self.edits.append(edit)
        if record.listed:
            self.edits += roster.following_a_name(
                store, place.kind, record.name, promised[record.id]
            )
        return promised[record.id]

    def _record_at(self, place: Place) -> Record:
        session = self.session
        picked = session.draft.picks.get(place.id)
        if picked and (record := roster.find(session.store, picked)):
            return record
        id = roster.new_id(place.kind, session.stamp)
        record = roster.new_record(id, place.kind, place.from_page(session.fields))
        session.store.put(id, record.document())
        return record

    def _keep_crew(self, crew: Crew, vehicle: Record) -> None:
        session, members = self.session, {}
        for row in rows_in(session.fields, crew.rows.name):
            if place := row_place(session.calculator, row):
                berth = {
                    each.name: session.fields.get(row.key(each.name), "") for each in crew.berth
                }
                member = self.keep(place, listing=False)
                members[member.id] = {name: text for name, text in berth.items() if text.strip()}
        self.edits.append(edit_to(vehicle.id, "crew", vehicle.crew, members))
        session.draft.crew = list(members)


def _tidy_name(text: str) -> str:
    return visible(_NAME.understood(text) or "")


def save(session: Session, place_id: str) -> None:
    place = place_at(session.calculator, place_id)
    if place is None or not session.own:
        return
    name = _tidy_name(place.kind.tidy(place.from_page(session.fields)).get("name", ""))
    if problem := _problem(session, place, name):
        session.say(f"Not saved: {problem}")
        return
    before, saving = session.draft.document(), Saving(session)
    saving.keep(place, listing=True)
    saving.join_scene()
    name = isolated(session.fields[place.keys["name"]])
    session.changed = True
    if not saving.has_changes:
        session.say(f"“{name}” is saved.")
        return
    entry = Entry(
        f"Saved “{name}”", session.calculator.title, edits=saving.edits, tallies=saving.tallies
    )
    session.record(entry, before)


def save_as_new(session: Session, place_id: str) -> None:
    """A copy, with a crew of its own. The record that was picked stays as it was last saved."""
    place = place_at(session.calculator, place_id)
    if place is None or _problem(session, place, session.fields.get(place.keys["name"], "")):
        save(session, place_id)
        return
    store, picks = session.store, session.draft.picks
    if record := roster.find(store, picks.get(place.id, "none")):
        members = roster.crew_of(store, record)
        copies = {each.id: roster.copy_of(session.stamp, each) for each in [record, *members]}
        copies[record.id].crew.update(
            {copies[each.id].id: record.crew[each.id] for each in members}
        )
        for copy in copies.values():
            store.put(copy.id, copy.document())
        picks.update({where: copies[id].id for where, id in picks.items() if id in copies})
        session.draft.crew = [copies[id].id for id in session.draft.crew if id in copies]
    save(session, place_id)


def _crew_places(session: Session, place: Place) -> list[Place]:
    if not (place.slot and place.slot.crew):
        return []
    rows = rows_in(session.fields, place.slot.crew.rows.name)
    return [each for row in rows if (each := row_place(session.calculator, row))]


def _problem(session: Session, place: Place, name: str) -> str:
    errors = session.attempt().errors
    places = [place, *_crew_places(session, place)]
    if any(each.holds_any(errors) for each in places):
        return "mend the marked field first."
    return "" if name.strip() else "give it a name first."
