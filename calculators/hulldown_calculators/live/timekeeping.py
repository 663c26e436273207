"""A calculator's buttons move the scene's clock on only once the turn's rolls have been made."""

from collections.abc import Mapping

from hulldown_calculators.framework.text import isolated, joined
from hulldown_calculators.live import lists
from hulldown_calculators.live.session import Session
from hulldown_calculators.render.markup import link_button
from hulldown_calculators.storage import scenes


def hold_the_clock(session: Session, changes: Mapping[str, str]) -> tuple[str, str] | None:
    """If `changes` would skip rolls that are due: what to say, and a link to them."""
    if not (session.own and _moves_the_scene_on(session, changes)):
        return None
    from hulldown_calculators.live.scene import turns  # It brings in the records of every game.

    ending = turns.in_the_way(session, session.calculator)
    if ending is None:
        return None
    said = f"Turn {scenes.current(session.store).turn} ends with {ending.words}."
    return said, link_button("End the turn", ending.link(session))


def is_another_scenes(session: Session, changes: Mapping[str, str]) -> bool:
    """Whether a turn's list was made for a scene that is no longer in play. If so, it says so."""
    if not (session.own and _moves_the_scene_on(session, changes)):
        return False
    from hulldown_calculators.live.scene import turns

    names = turns.names_elsewhere(session, session.calculator, session.draft.picks.values())
    if names:
        said = f"Not applied. {isolated(names[0])} is in a scene that has been put away."
        session.say(said, link_button("The scene", f"{session.view.root}table/"))
    return bool(names)


def add_latecomers(session: Session, changes: Mapping[str, str]) -> bool:
    """A turn's list may be older than a wound. True if someone with something due was added."""
    if not (session.own and _moves_the_scene_on(session, changes)):
        return False
    from hulldown_calculators.live.scene import turns

    late = turns.left_out(session, session.calculator, session.draft.picks.values())
    for member in late:
        lists.add(session, member.part.at_turn_end, member.id)
    added = [isolated(each.name) for each in late if each.id in session.draft.picks.values()]
    if added:
        session.say(f"Not applied yet. Also due this turn, and now listed: {joined(*added)}.")
    return bool(added)


def _moves_the_scene_on(session: Session, changes: Mapping[str, str]) -> bool:
    for key, text in changes.items():
        field = session.calculator.fields.get(key)
        if field and field.clock and session.draft.edited.get(key) != scenes.OWN_CLOCK:
            return (field.understood(text) or 0) > scenes.current(session.store).turn
    return False
