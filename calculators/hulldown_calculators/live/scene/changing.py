"""What the scene's buttons do. Each is one entry in the journal, so each can be undone."""

from hulldown_calculators.framework.fields import Name, Whole
from hulldown_calculators.framework.parts import Extra
from hulldown_calculators.framework.text import isolated, joined
from hulldown_calculators.live.log import note_down
from hulldown_calculators.live.scene import turns
from hulldown_calculators.live.scene.cast import PARTS, READY_MADE, Cast, Member
from hulldown_calculators.live.visit import Visit
from hulldown_calculators.storage import roster, scenes
from hulldown_calculators.storage.journal import Tally, edit_to
from hulldown_calculators.storage.roster import Record

POINTS = Whole("points", "Points", 1, 10**12, blank=None)
SCENE_NAME = Name("scene-name", "Scene's name")
OPEN_MEMBER, ADDING_TO = "member", "adding-to"
"""The keys, among what is typed, of the one member and the one side whose panel is open."""


def member_or_say(visit: Visit, id: str) -> Member | None:
    member = Cast(visit).find(id)
    if member is None:
        visit.say("They are no longer in this scene.")
    return member


def show(visit: Visit, key: str, value: str) -> None:
    """Opens one panel and closes any other. The same tap again closes it."""
    was = visit.typed.get(key)
    for each in (OPEN_MEMBER, ADDING_TO, POINTS.name, "search"):
        visit.typed.pop(each, "")
    if was != value:
        visit.typed[key] = value


def _from_kit(visit: Visit, extra: Extra, present: list[str]) -> Record:
    """Its crew are named apart from those who are `present`."""
    starter = next(each for each in extra.kind.starters if each.fields["name"] == extra.starter)
    crew = [
        {**each, "name": roster.crew_name(extra.starter, each["name"], present)}
        for each in starter.crew
    ]
    starter = starter._replace(fields={**starter.fields, **extra.fields}, crew=crew)
    return roster.from_starter(visit.store, visit.stamp, extra.kind, starter)


def bring(visit: Visit, kind_name: str, id: str) -> None:
    kind, side = PARTS[kind_name].kind, visit.typed.get(ADDING_TO, "")
    kit = [Extra(kind, each.fields["name"], side) for each in kind.starters if each.id == id]
    present = [member.name for member in Cast(visit).members]
    record = _from_kit(visit, kit[0], present) if kit else roster.find(visit.store, id)
    if record is None:
        visit.say("That is no longer saved.")
        return
    name, edits = scenes.bringing(visit.store, kind, record, side)
    note_down(visit, f"{isolated(name)} joined {isolated(side)}", edits)


def place(visit: Visit, id: str, side: str | None) -> None:
    """With None for a side, the member leaves the scene and is still saved."""
    if member := member_or_say(visit, id):
        done = "left the scene" if side is None else f"moved to {isolated(side)}"
        scene = scenes.current(visit.store)
        edits = [scene.placing(id, side)]
        if side is None:
            edits.append(scene.forgetting(member.record))
        note_down(visit, f"{isolated(member.name)} {done}", edits)


def get_out(visit: Visit, id: str) -> None:
    """One of a crew leaves the vehicle, and stays on its side."""
    member = member_or_say(visit, id)
    if member is None or member.aboard is None:
        return
    vehicle, scene = member.aboard, scenes.current(visit.store)
    others = {each: berth for each, berth in vehicle.crew.items() if each != id}
    name, edits = roster.naming(visit.store, member.part.kind, member.record)
    edits.append(edit_to(vehicle.id, "crew", vehicle.crew, others))
    edits.append(scene.placing(id, scene.sides[vehicle.id]))
    note_down(visit, f"{isolated(name)} got out of {isolated(vehicle.name)}", edits)


def heal(visit: Visit, id: str) -> None:
    """Restores the points that are typed, and no more than have been lost."""
    if (member := member_or_say(visit, id)) is None:
        return
    points = POINTS.understood(visit.typed.get(POINTS.name, ""))
    lost = member.record.condition.get(member.part.healed, 0)
    if points is None:
        visit.say(f"Say how many {member.standing.unit} to restore, as a whole number.")
    elif lost > 0:
        points = min(points, lost)
        text = f"{isolated(member.name)} regained {points:,} {member.standing.unit}"
        note_down(visit, text, tallies=[Tally(id, member.part.healed, -points)])
        visit.typed.pop(POINTS.name)


def heal_fully(visit: Visit, id: str) -> None:
    if (member := member_or_say(visit, id)) and member.record.condition:
        tallies = roster.tallies_to(id, member.record.condition, {})
        note_down(visit, f"{isolated(member.name)} is as new", tallies=tallies)


def next_turn(visit: Visit) -> None:
    """For a scene in which no roll recurs."""
    cast = Cast(visit)
    turn = cast.scene.turn + 1
    text = joined(f"Turn {turn} began", turns.news(cast, turn), between=". ")
    note_down(visit, text, [cast.scene.changing(turn=turn)])


def reset(visit: Visit) -> None:
    """Everyone goes back to the condition in which they joined the scene."""
    cast, tallies = Cast(visit), []
    for member in cast.members:
        opening = cast.scene.opening.get(member.id, member.record.start)
        tallies += roster.tallies_to(member.id, member.record.condition, opening)
    note_down(visit, "Reset the scene", [cast.scene.changing(turn=1)], tallies)


def name_scene(visit: Visit) -> None:
    name = SCENE_NAME.understood(visit.typed.get(SCENE_NAME.name, ""))
    if not name:
        visit.say(f"Type a name of up to {SCENE_NAME.LONGEST} characters first.")
        return
    visit.typed.pop(SCENE_NAME.name)
    edit = scenes.current(visit.store).changing(name=SCENE_NAME.write(name))
    note_down(visit, f"Named the scene “{name}”", [edit])


def play(visit: Visit, id: str) -> None:
    """Puts the scene away, and brings out another or, with no id, a new and empty one."""
    if id:
        text = f"Brought out “{isolated(scenes.find(visit.store, id).title)}”"
    elif (scene := scenes.current(visit.store)).sides:
        id, text = scenes.new_id(visit.stamp), f"Put away “{isolated(scene.title)}”"
    else:
        return
    note_down(visit, text, [scenes.switching(visit.store, id)])


def discard(visit: Visit, id: str) -> None:
    """Whoever was in it is still saved."""
    scene = scenes.find(visit.store, id)
    note_down(visit, f"Deleted “{isolated(scene.title)}”", [scene.changing(deleted=True)])


def open_ready_made(visit: Visit, name: str) -> None:
    """The scene in play is put away, so nothing of it is lost."""
    store, edits, arrivals = visit.store, [], []
    crews: list[Record] = []
    for extra in READY_MADE[name].extras:
        record = _from_kit(visit, extra, [each.name for each in crews])
        edits += roster.naming(store, extra.kind, record)[1]
        arrivals.append((record, extra.side))
        crews += roster.crew_of(store, record)
    scene = scenes.as_scene(scenes.new_id(visit.stamp), {"about": {"name": name}})
    store.put(scene.id, {"about": scene.about})
    edits += [*scene.joining(arrivals, crews), scenes.switching(store, scene.id)]
    note_down(visit, f"Opened “{name}”, whose figures are all made up", edits)
