"""Apply: one result goes into the journal, and the page is made ready for the next."""

from hulldown.changes import Injured, Reloading, Spent
from hulldown_calculators.framework.records import Texts
from hulldown_calculators.framework.report import Report
from hulldown_calculators.framework.text import isolated, joined
from hulldown_calculators.links.writing import picking_query, with_link
from hulldown_calculators.live.editing import change, settle
from hulldown_calculators.live.saving import Saving
from hulldown_calculators.live.session import Session
from hulldown_calculators.live.timekeeping import add_latecomers, hold_the_clock, is_another_scenes
from hulldown_calculators.render.markup import link_button
from hulldown_calculators.storage import journal, roster, scenes
from hulldown_calculators.storage.journal import Edit, Entry, Tally
from hulldown_calculators.storage.places import Place, place_at, slot_place
from hulldown_calculators.storage.store import Document


def can_apply(report: Report) -> bool:
    answer = report.answer
    if answer.going_on:
        return not answer.lacks
    return (
        bool(report.rolls or answer.changes or answer.then)
        and not report.owed()
        and not answer.lacks
    )


def apply(session: Session, first: Texts | None = None) -> None:
    """The fields `first` are set beforehand, and Undo takes them back with the rest."""
    replaced = _set_first(session, first) if first else {}
    report = session.answered()
    if report is None or not can_apply(report) or not session.own:
        return
    if is_another_scenes(session, report.answer.then) or add_latecomers(
        session, report.answer.then
    ):
        return
    answer, held = report.answer, hold_the_clock(session, report.answer.then)
    if answer.only_steps and first is None:  # The tap was on Apply, and must not end the turn.
        session.say("There is nothing left to apply.")
        return
    if held and answer.going_on:
        session.say(*held)
        return
    if refusal := _cannot_fire(session, report) or _deleted(session, report):
        change(session, replaced)
        session.say(refusal)
        return
    _keep_records(session, report)
    before, event = session.draft.document(), session.draft.event
    before["fields"] = {key: text for key, text in (before["fields"] | replaced).items() if text}
    entry = Entry(
        text=report.headline,
        title=report.title,
        link="" if report.answer.private else with_link(report).link,
        dice=[
            _die(roll.whose, roll.label, roll.outcome)
            for roll in report.rolls
            if roll.total is not None and (roll.needed or not answer.going_on)
        ],
        tallies=_tallies(session, report),
        event=event,
    )
    if answer.going_on and not (answer.changes or (entry.dice and event)):  # A quiet turn.
        entry = entry._replace(title="", link="", dice=())
    has_clock = scenes.own_clocks(session.calculator)
    scene = scenes.current(session.store) if has_clock else None
    next_event(session, keep_time=held is not None)
    if scene:  # `next_event` has set the turn already. This edit lets Undo set it back.
        entry = entry._replace(edits=[scene.changing(turn=scenes.current(session.store).turn)])
    if answer.going_on and answer.changes and session.draft.id and not first:
        entry = entry._replace(edits=[*entry.edits, _bookkeeping(session, before, answer.then)])
    session.record(entry, before, _what_was_done(session, report))
    if held:
        session.add_to_notice(held[0])
    session.add_offer(held[1] if held else _onward(session, report))
    session.scroll = "top"


def _cannot_fire(session: Session, report: Report) -> str:
    fired = {each.who for each in report.answer.changes if isinstance(each, Spent | Reloading)}
    places = [place for who in fired if (place := place_at(session.calculator, who))]
    if not places:
        return ""
    from hulldown_calculators.live.mounted import silenced  # Only Car Wars guns are mounted.

    names = [session.fields.get(place.keys["name"], "") for place in places]
    reasons = silenced(session.store, names)
    return " ".join(f"{name} cannot fire: {why}." for name, why in reasons.items())


def _deleted(session: Session, report: Report) -> str:
    """One who is deleted keeps their place in the scene, unlisted, so that Undo can restore it."""
    picks, scene = session.draft.picks, scenes.current(session.store)
    for id in dict.fromkeys(picks.get(each.who, "") for each in report.answer.changes):
        if id in scene.sides and (record := roster.find(session.store, id)) and not record.listed:
            name = isolated(record.name)
            return (
                f"Not applied. {name} has been deleted. Undo that in the log, or save {name} again."
            )
    return ""


def _bookkeeping(session: Session, before: Document, then: Texts) -> Edit:
    """What a page notes as applied goes with the result, wherever that is undone from."""
    noted = {key: text for key, text in then.items() if text}
    former = {key: text for key, text in before["fields"].items() if key in noted}
    return journal.edit_to(session.draft.id, "fields", former, noted)


def _set_first(session: Session, changes: Texts) -> dict[str, str]:
    """Returns the former text of every field that has changed."""
    former = dict(session.fields)
    change(session, changes)
    settle(session)
    changed = [key for key, text in session.fields.items() if text != former.get(key, "")]
    return {key: former.get(key, "") for key in changed}


def _die(whose: str, label: str, outcome: str) -> str:
    return f"{joined(whose, label)}: {outcome}"


def next_event(session: Session, *, keep_time: bool = False) -> None:
    """Clears what belonged to the event. A calculator that steps through time keeps it all."""
    report, calculator = session.answered(), session.calculator
    changes = dict(report.answer.then) if report else {}
    if keep_time:
        changes = {
            key: text for key, text in changes.items() if key not in scenes.own_clocks(calculator)
        }
    if not (report and report.answer.going_on):
        fleeting = [
            key for key in session.fields if (field := calculator.field(key)) and field.fleeting
        ]
        changes = dict.fromkeys(fleeting, "") | changes
    change(session, changes)
    session.draft.event = ""


def _touched(session: Session, report: Report) -> list[Place]:
    """The places that the result changes, and the picked ones. A crew brings in its vehicle."""
    calculator = session.calculator
    places = [place for each in report.answer.changes if (place := place_at(calculator, each.who))]
    places += [place for place, _ in session.picked() if place.kind.condition]
    lists = {place.row.list for place in places if place.row}
    inputs = session.attempt().inputs
    for slot in calculator.slots:
        if slot.crew and slot.crew.rows.name in lists and (slot.when is None or slot.when(inputs)):
            places.append(slot_place(calculator, slot))
    return sorted(places, key=lambda place: place.row is not None)


def _keep_records(session: Session, report: Report) -> None:
    """Whatever is hit gets a record, and one with a name is listed, so it can be found again."""
    saving = Saving(session)
    for place in _touched(session, report):
        picked = session.draft.picks.get(place.id)
        record = roster.find(session.store, picked) if picked else None
        named = bool(session.fields.get(place.keys["name"], "").strip())
        saving.keep(place, listing=named and (record is None or record.fresh))
    saving.join_scene()
    if saving.has_changes:
        typed = [
            edit
            for edit in saving.edits
            if edit.section in ("sheet", "crew") and any(edit.before.values())
        ]
        title = report.title if saving.tallies or typed else ""
        entry = Entry("Saved what was typed", title, edits=saving.edits, tallies=saving.tallies)
        journal.add(session.store, session.stamp, entry)


def _tallies(session: Session, report: Report) -> list[Tally]:
    """A leader may be listed in the ranks too, and what befalls them in both counts once."""
    first_place: dict[tuple[object, ...], str] = {}
    before: dict[str, dict[str, int]] = {}
    after: dict[str, dict[str, int]] = {}
    for each in report.answer.changes:
        place = place_at(session.calculator, each.who)
        if place and (record := roster.find(session.store, session.draft.picks[place.id])):
            what = type(each), each._replace(who=record.id)
            if first_place.setdefault(what, place.id) != place.id:
                continue
            before[record.id] = record.condition
            condition = after.setdefault(record.id, dict(record.condition))
            for gauge in place.kind.condition:
                condition |= gauge.after(each, condition)
    return [tally for id in after for tally in roster.tallies_to(id, before[id], after[id])]


def _onward(session: Session, report: Report) -> str:
    if (onward := report.answer.onward) is None:
        return ""
    picks = session.draft.picks
    carried = [(there, picks[here]) for here, there in onward.picks.items() if here in picks]
    carried += [(name, str(figure)) for name, figure in onward.figures.items()]
    return link_button(onward.label, session.view.root + onward.address + picking_query(carried))


def _what_was_done(session: Session, report: Report) -> str:
    if report.answer.only_steps:
        return f"{report.answer.going_on}."
    if not report.answer.changes:
        return "Logged."
    injured = {each.who for each in report.answer.changes if isinstance(each, Injured)}
    places = [place for who in injured if (place := place_at(session.calculator, who))]
    if any(not session.fields.get(place.keys.get("hp", ""), "").strip() for place in places):
        return "Applied. Where no HP is given, the injury is kept, and shows once you give it."
    return "Applied."
