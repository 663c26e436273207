"""A hit's outcome in one line, and at a glance."""

from collections import Counter
from collections.abc import Sequence

from hulldown.gurps.blows import Cause
from hulldown.gurps.fates import Fate, Missing, State
from hulldown.gurps.heat import Inside, Warhead
from hulldown.gurps.hit import HitOutcome
from hulldown_calculators.framework.blocks import Tone
from hulldown_calculators.framework.numbers import plural, pretty
from hulldown_calculators.framework.text import capitalised, joined
from hulldown_calculators.gurps import aftermath, victims, working
from hulldown_calculators.gurps.heat.people import SHORTCUT_TAKERS

_PEOPLE = {
    State.DEAD: "dead",
    State.DYING: "dying",
    State.MAY_DIE: "may die",
    State.OUT: "out",
    State.STUNNED: "stunned",
    State.BADLY_HURT: "badly hurt",
    State.HURT: "hurt",
}


def lacks(outcome: HitOutcome) -> str:
    """What has to be given, and cannot be rolled."""
    if any(hit.missing is Missing.SIZE for hit in outcome.cabin.occupant_hits):
        return "the occupant hit needs the target's SM"
    for fate in outcome.people:
        if fate.missing is Missing.BLAST:
            return "those outside need the round's linked blast"
        if fate.missing is Missing.DISTANCE:
            return f"{fate.victim.name} needs a distance"
    if outcome.target and outcome.target.missing is Missing.BLAST:
        return "the round needs its linked blast"
    return ""


def tone(outcome: HitOutcome, owed: int) -> Tone:
    """A vehicle that a round only lands near may have no harms at all."""
    main = outcome.target.harms[0] if outcome.target and outcome.target.harms else None
    if (main and main.penetration) or any(fate.injury for fate in outcome.fates):
        return Tone.HIT
    if owed or lacks(outcome):
        return Tone.OWED
    return Tone.SAFE if outcome.fates else Tone.PLAIN


def verdict(outcome: HitOutcome, way: Inside, owed: int) -> str:
    target, cabin = outcome.target, outcome.cabin
    words = [_on_target(outcome, target) if target else _reach(outcome.warhead)]
    if blast := cabin.explosion:
        if who := SHORTCUT_TAKERS.get(way):
            words.append(f"{cabin.penetration} to {who} inside")
        else:
            words.append(f"{blast.amount} inside within {cabin.radius} yards")
    for hit in cabin.occupant_hits:
        if hit.cause is Cause.MAIN and not cabin.aboard and not hit.blow:
            words.append(f"{hit.damage.amount} cutting if an occupant is hit")
    words.append(_people_in_full(outcome.people))
    if not _awaits_first_roll(outcome):
        words.append(_waiting(outcome, owed))
    return joined(*words, between="; ")


def headline(outcome: HitOutcome, owed: int) -> str:
    target, people = outcome.target, casualties(outcome.people)
    if target and _awaits_first_roll(outcome):
        return joined(f"roll the {_first_roll(outcome, target)}", people, between=". ")
    if not _waiting(outcome, owed) and (ending := _ending(outcome)):
        return ending
    opening = _in_brief(target) if target else _reach(outcome.warhead).lower()
    rest = joined(people, _waiting(outcome, owed), between="; ")
    if not rest and outcome.people:
        rest = "nobody hurt"
    elif not rest and (blast := outcome.cabin.explosion):
        rest = f"{blast.amount} explodes inside"
    return joined(opening, capitalised(rest), between=". ")


def _ending(outcome: HitOutcome) -> str:
    """Who is left standing, once the aftermath has had its say."""
    target, people = outcome.target, casualties(outcome.people)
    changed = target is not None and target.aftermath is not None and target.aftermath.afflictions
    if not (changed or any(aftermath.was_rolled(fate) for fate in outcome.fates)):
        return ""
    if not people and outcome.people:
        people = "nobody hurt"
    if target is None:
        return people
    state = f"takes {pretty(target.injury or 0)}" if target.injury else "unharmed"
    if target.state is State.MAY_DIE:
        state = f"owes {victims.death_rolls(target)}"
    else:
        state = victims.lasting_words(target) or state
    return joined(people, f"{target.victim.name or 'target'} {state}", between="; ")


def _awaits_first_roll(outcome: HitOutcome) -> bool:
    return outcome.target is not None and outcome.target.harms[0].penetration is None


def _first_roll(outcome: HitOutcome, target: Fate) -> str:
    return working.main_called(outcome.warhead) if target.harms[0].rolled.owed else "location"


def _waiting(outcome: HitOutcome, owed: int) -> str:
    return lacks(outcome) or (f"{plural(owed, 'roll')} owed" if owed else "")


def _reach(warhead: Warhead) -> str:
    if warhead.blast_radius is not None:
        return f"The blast reaches {pretty(warhead.blast_radius)} yards"
    return "The blast is not given" if warhead.blast_unknown else "No blast"


def _in_brief(target: Fate) -> str:
    if target.injury and target.state is State.DEAD:
        return "destroys it" if target.machine else "kills it"
    through = target.harms[0].penetration
    if target.injury is None:
        return "penetrates" if through else "stopped so far"
    if not target.injury:
        return "penetrates" if through else "stopped"
    opening = f"{'penetrates for' if through else 'does'} {pretty(target.injury)}"
    if target.state is State.MAY_DIE:
        return f"{opening} and may {'destroy' if target.machine else 'kill'} it"
    return opening


def _on_target(outcome: HitOutcome, target: Fate) -> str:
    cause, through = working.main_called(outcome.warhead), target.harms[0].penetration
    if through is None:
        return f"Roll the {_first_roll(outcome, target)}"
    if target.injury is None:
        return f"Penetrates by {pretty(through)}" if through else "Stopped so far"
    if not target.injury:
        if through:
            return "Penetrates without wounding"
        all_well = all(fate.injury == 0 for fate in outcome.people)
        return "Stopped: no injury" if all_well else "Stopped by the armour"
    start = "Penetrates" if through else f"The {cause} is stopped"
    name, left = target.victim.name or "target", ""
    if target.state is State.DEAD:
        left = f"{name} {victims.dead_word(target)}"
    elif target.after:
        left = f"{name} at {pretty(target.after.hp)} HP"
    if target.state is State.MAY_DIE:
        left += f" and owes {victims.death_rolls(target)}"
    elif target.state is not State.DEAD:
        left = joined(left, victims.lasting_words(target))
    return joined(f"{start}: {pretty(target.injury)} injury", left)


def casualties(fates: Sequence[Fate]) -> str:
    """Worst first. Equipment is counted apart from people."""
    people = Counter(fate.state for fate in fates if not fate.equipment)
    told = [state for state in State if state in _PEOPLE and people[state]]
    words = [f"{people[state]} {_PEOPLE[state]}" for state in told]
    if damaged := [fate for fate in fates if fate.equipment and fate.injury]:
        words.append(f"{plural(len(damaged), 'thing')} damaged")
    return ", ".join(words)


def _people_in_full(fates: Sequence[Fate]) -> str:
    if len(fates) == 1:
        return _one_person(fates[0])
    unhurt = [fate for fate in fates if fate.state is State.UNHURT and not fate.equipment]
    return joined(casualties(fates), f"{len(unhurt)} unhurt" if unhurt else "")


def _one_person(fate: Fate) -> str:
    if fate.injury is None:
        return ""
    words = f"{fate.victim.name} takes {pretty(fate.injury)}"
    if fate.state is State.DEAD:
        return f"{words} and is {victims.dead_word(fate)}"
    if fate.state is State.MAY_DIE:
        return f"{words} and owes {victims.death_rolls(fate)}"
    if fate.injury and (lasting := victims.lasting_words(fate)):
        return f"{words} ({lasting})"
    return words if fate.injury else f"{fate.victim.name} unhurt"
