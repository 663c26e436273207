"""The end of a turn in a few words: for each record, and for all of them."""

import collections
from enum import Enum

from hulldown.gurps.conditions import Affliction, Counter
from hulldown.gurps.records import Person, Vehicle, is_gone
from hulldown.gurps.turn import TurnEnd, TurnOutcome
from hulldown_calculators.framework.blocks import Standing, Tone
from hulldown_calculators.framework.numbers import plural
from hulldown_calculators.framework.text import joined
from hulldown_calculators.gurps.aftermath import affliction_words


class News(Enum):
    """The worst that a turn's end brings someone, from the worst down."""

    DEAD = "dead"
    DESTROYED = "destroyed"
    BLOWN_UP = "blows up"
    DYING = "dying"
    OUT = "out"
    STOPPED = "stopped"
    BURNING = "burning"
    NEEDS_HT = "with no HT given"
    STUNNED = "stunned"
    SURPRISED = "surprised"
    RECOVERED = "recovered"
    HOLDS = "still going"


_NEW = {
    Affliction.MORTALLY_WOUNDED: News.DYING,
    Affliction.UNCONSCIOUS: News.OUT,
    Affliction.STOPPED: News.STOPPED,
}
_LASTING = {Affliction.STUNNED: News.STUNNED, Affliction.SURPRISED: News.SURPRISED}
_GOOD = (News.RECOVERED, News.HOLDS)


def has_recovered(end: TurnEnd) -> bool:
    return any(affliction in end.recoveries for affliction in _LASTING)


def news_of(end: TurnEnd) -> News | None:
    """None if they have no roll to make, and nothing else to tell."""
    if is_gone(end.record):
        return None
    if end.fate.aftermath and end.fate.aftermath.explosion:
        return News.BLOWN_UP
    if end.dies:
        return News.DESTROYED if end.fate.machine else News.DEAD
    afflictions = end.afflictions
    for affliction, news in _NEW.items():
        if affliction in afflictions and affliction not in end.record.afflictions:
            return News.STOPPED if end.fate.equipment else news
    if Affliction.BURNING in afflictions:
        return News.BURNING
    if end.lacks_ht:
        return News.NEEDS_HT
    if not afflictions.isdisjoint(_NEW):
        return None
    for affliction, news in _LASTING.items():
        if affliction in afflictions:
            return news
    if has_recovered(end):
        return News.RECOVERED
    return News.HOLDS if end.trials else None


def tally(outcome: TurnOutcome) -> collections.Counter[News]:
    """Of the people alone, since vehicles are told by name."""
    people = [end for end in outcome.ends if isinstance(end.record, Person)]
    return collections.Counter(news for end in people if (news := news_of(end)))


def verdict(outcome: TurnOutcome) -> str:
    if outcome.owed:
        return f"{plural(len(outcome.owed), 'roll')} owed"
    counts = tally(outcome)
    people = joined(*[f"{counts[news]} {news.value}" for news in News if counts[news]])
    vehicles = [
        f"{end.record.name} {news.value}"
        for end in outcome.ends
        if isinstance(end.record, Vehicle) and (news := news_of(end))
    ]
    return joined(people, joined(*vehicles), between="; ") or "nothing to roll"


def tone(outcome: TurnOutcome) -> Tone:
    if outcome.owed:
        return Tone.OWED
    told = [news for end in outcome.ends if (news := news_of(end))]
    if not told:
        return Tone.PLAIN
    return Tone.SAFE if all(news in _GOOD for news in told) else Tone.HIT


def _state(end: TurnEnd, news: News | None) -> str:
    record = end.record
    if is_gone(record):
        return "destroyed" if end.fate.machine else "dead"
    if news and end.dies:
        return news.value
    words, afflictions = [news.value] if news in _GOOD else [], end.afflictions
    words.append(affliction_words(afflictions, equipment=end.fate.equipment))
    frozen = record.counted(Counter.FROZEN) - 1 if isinstance(record, Person) else 0
    if frozen > 0 and Affliction.SURPRISED in afflictions:
        words.append(f"frozen for {frozen} more")
    if end.shock and afflictions.isdisjoint(_NEW):
        words.append(f"shock −{end.shock}")
    if end.lacks_ht:
        words.append("give HT, for its roll")
    return joined(*words) or "ready"


def standing(end: TurnEnd) -> Standing:
    record, after, news = end.record, end.fate.after, news_of(end)
    if any(rolled.owed for rolled in end.rolls):
        state, colour = f"(owed: {joined(*[each.value for each in end.due.rolls])})", Tone.OWED
    elif news is None:
        state, colour = _state(end, news), Tone.PLAIN
    else:
        state, colour = _state(end, news), Tone.SAFE if news in _GOOD else Tone.HIT
    return Standing(
        name=record.name,
        state=state,
        left=after.hp if after else record.hp_now,
        before=record.hp_now,
        full=record.hp,
        tone=colour,
    )
