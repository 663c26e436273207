"""What the end of a turn holds for one person or vehicle, before any dice are rolled."""

from enum import Enum
from typing import NamedTuple

from hulldown.gurps.conditions import Affliction, Counter
from hulldown.gurps.records import Form, Person, Vehicle, is_gone
from hulldown.gurps.spots import is_creature

SHOCK_COUNTERS = (Counter.INJURY_TAKEN, Counter.SHOCK_TAKEN, Counter.SHOCK)
FIRST_ROUND_COUNTERS = (
    Counter.HIT_BONUS,
    Counter.DEFENCE_BONUS,
    Counter.HIT_PENALTY,
    Counter.DEFENCE_PENALTY,
)


class Recurring(Enum):
    """A roll that comes round every turn. Each value is how it reads in a list."""

    FIRE = "fire"
    STUN = "stun"
    SURPRISE = "surprise"
    CONSCIOUSNESS = "consciousness"
    STOPPING = "stopping"


class Passing(Enum):
    """What changes without a roll."""

    SHOCK = "shock moves on"
    WOUNDS = "a thing's wounds of this turn become old ones"
    FIRST_ROUND = "the ambush's first round ends"
    UNAWARE = "the first volley is over"
    FREEZE = "a frozen second passes"


class Due(NamedTuple):
    rolls: list[Recurring]
    passing: list[Passing]

    @property
    def anything(self) -> bool:
        return bool(self.rolls or self.passing)


def is_spent(record: Person | Vehicle) -> bool:
    """At 0 HP or less."""
    return record.hp_now is not None and record.hp_now <= 0


def can_give_out(record: Person | Vehicle) -> bool:
    """Whether 0 HP or less brings a roll each turn. A solid thing has no works to stop."""
    return isinstance(record, Person) or record.form is not Form.SOLID


def has_held_on(record: Person | Vehicle) -> bool:
    """Whether a wound of this turn has already brought the roll for being at 0 HP or less."""
    return is_spent(record) and record.counted(Counter.INJURY_TAKEN) > 0


def due_at_turn_end(record: Person | Vehicle) -> Due:
    if is_gone(record):
        return Due([], [])
    rolls = [Recurring.FIRE] if Affliction.BURNING in record.afflictions else []
    if not record.helpless:
        rolls += _own_rolls(record) if is_creature(record) else _machines_rolls(record)
    if isinstance(record, Person) and is_creature(record):
        return Due(rolls, _passing(record))
    return Due(rolls, [Passing.WOUNDS] if record.counted(Counter.INJURY_TAKEN) else [])


def _must_hold_on(record: Person | Vehicle) -> bool:
    return can_give_out(record) and is_spent(record) and not has_held_on(record)


def _machines_rolls(machine: Person | Vehicle) -> list[Recurring]:
    return [Recurring.STOPPING] if _must_hold_on(machine) else []


def _own_rolls(creature: Person | Vehicle) -> list[Recurring]:
    rolls = []
    if Affliction.STUNNED in creature.afflictions:
        rolls.append(Recurring.STUN)
    if Affliction.SURPRISED in creature.afflictions and not creature.counted(Counter.FROZEN):
        rolls.append(Recurring.SURPRISE)
    if _must_hold_on(creature):
        rolls.append(Recurring.CONSCIOUSNESS)
    return rolls


def _passing(person: Person) -> list[Passing]:
    passing = []
    if any(person.counted(counter) for counter in SHOCK_COUNTERS):
        passing.append(Passing.SHOCK)
    if any(person.counted(counter) for counter in FIRST_ROUND_COUNTERS):
        passing.append(Passing.FIRST_ROUND)
    if Affliction.UNAWARE in person.afflictions:
        passing.append(Passing.UNAWARE)
    if person.counted(Counter.FROZEN):
        passing.append(Passing.FREEZE)
    return passing
