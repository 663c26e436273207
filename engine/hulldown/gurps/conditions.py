"""What lasts from one event to the next, besides lost HP and death."""

from hulldown.enums import KeyEnum


class Affliction(KeyEnum):
    """Each value is how it reads in a sentence."""

    UNAWARE = "unaware"
    SURPRISED = "surprised"
    STUNNED = "stunned"
    PRONE = "prone"
    UNCONSCIOUS = "unconscious"
    MORTALLY_WOUNDED = "mortally wounded"
    BURNING = "burning"
    CRIPPLED_EYE = "crippled eye"
    CRIPPLED_ARM = "crippled arm"
    CRIPPLED_HAND = "crippled hand"
    CRIPPLED_LEG = "crippled leg"
    CRIPPLED_FOOT = "crippled foot"

    DESTROYED = "destroyed"
    STOPPED = "stopped"
    IMMOBILE = "immobile"
    HALF_MOVE = "half Move"
    MAIN_GUN_OUT = "main gun out"
    EQUIPMENT_OUT = "equipment out"
    CRIPPLED_WHEEL = "crippled wheel"
    CRIPPLED_PART = "crippled part"


HELPLESS = frozenset({Affliction.UNCONSCIOUS, Affliction.MORTALLY_WOUNDED, Affliction.STOPPED})
"""With any of these, a person or a machine can do nothing at all."""

OF_PEOPLE = (
    Affliction.UNAWARE,
    Affliction.SURPRISED,
    Affliction.STUNNED,
    Affliction.PRONE,
    Affliction.UNCONSCIOUS,
    Affliction.MORTALLY_WOUNDED,
    Affliction.BURNING,
    Affliction.CRIPPLED_EYE,
    Affliction.CRIPPLED_ARM,
    Affliction.CRIPPLED_HAND,
    Affliction.CRIPPLED_LEG,
    Affliction.CRIPPLED_FOOT,
)
OF_VEHICLES = (
    Affliction.DESTROYED,
    Affliction.BURNING,
    Affliction.STOPPED,
    Affliction.IMMOBILE,
    Affliction.HALF_MOVE,
    Affliction.MAIN_GUN_OUT,
    Affliction.EQUIPMENT_OUT,
    Affliction.CRIPPLED_WHEEL,
    Affliction.CRIPPLED_PART,
)
OF_FLESH = (
    Affliction.STUNNED,
    Affliction.PRONE,
    Affliction.UNCONSCIOUS,
    Affliction.MORTALLY_WOUNDED,
    Affliction.CRIPPLED_EYE,
    Affliction.CRIPPLED_ARM,
    Affliction.CRIPPLED_HAND,
    Affliction.CRIPPLED_LEG,
    Affliction.CRIPPLED_FOOT,
)
"""What wounds leave on a creature, so a living target has these as well as a vehicle's."""


class Counter(KeyEnum):
    """A number of a person's condition. None is ever negative: a shock of 2 is −2.

    Wounds add to INJURY_TAKEN and SHOCK_TAKEN. When the turn ends, SHOCK_TAKEN becomes SHOCK,
    and both start again from 0. The bonuses and penalties are an ambush's, for its first round.
    """

    INJURY_TAKEN = "injury-taken"
    SHOCK_TAKEN = "shock-taken"
    SHOCK = "shock"
    HIT_BONUS = "hit-bonus"
    DEFENCE_BONUS = "defence-bonus"
    HIT_PENALTY = "hit-penalty"
    DEFENCE_PENALTY = "defence-penalty"
    FROZEN = "frozen"
    RECOVERY_ATTEMPTS = "recovery-attempts"
    RECOVERY_MADE = "recovery-made"
    TOTAL_SURPRISE = "total-surprise"


Counters = tuple[tuple[Counter, int], ...]


def count_in(counters: Counters, counter: Counter) -> int:
    """One that is not listed is 0."""
    return dict(counters).get(counter, 0)
