"""The end of a turn: the rolls that recur, and what passes without one. Nobody acts in it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from hulldown.changes import Change, Counted, Recovered
from hulldown.dice import Call, Dice, Rolled
from hulldown.gurps.aftermath import stay_conscious, with_aftermath
from hulldown.gurps.ambush_checks import Attempt, recount
from hulldown.gurps.ambush_rules import Surprise
from hulldown.gurps.blows import Cause
from hulldown.gurps.conditions import HELPLESS, Affliction, Counter
from hulldown.gurps.damage import Damage, DamageType
from hulldown.gurps.exposure import Exposure
from hulldown.gurps.fates import Fate, deal
from hulldown.gurps.records import Person, Vehicle, is_gone
from hulldown.gurps.spots import Spot, middle_of, traits_of
from hulldown.gurps.success import success_roll
from hulldown.gurps.surprise import SURPRISE_COUNTERS, try_to_recover
from hulldown.gurps.trials import FIT_BONUS, Effect, Trial
from hulldown.gurps.turn_due import (
    FIRST_ROUND_COUNTERS,
    Due,
    Recurring,
    due_at_turn_end,
)

FIRE = Damage(1, -1, type=DamageType.BURNING)


class TurnEnd(NamedTuple):
    """One record's end of turn. Its `fate` has the fire's wound and the roll to stay conscious.

    `stun` and `surprise` are the rolls to recover, if they are made.
    """

    due: Due
    fate: Fate
    stun: Attempt | None = None
    surprise: Attempt | None = None

    @property
    def record(self) -> Person | Vehicle:
        return self.fate.victim

    @property
    def trials(self) -> Sequence[Trial]:
        return self.fate.aftermath.trials if self.fate.aftermath else ()

    @property
    def rolls(self) -> list[Rolled]:
        rolls = [harm.rolled for harm in self.fate.harms]
        rolls += [trial.rolled for trial in self.trials if trial.rolled]
        return rolls + [each.rolled for each in (self.stun, self.surprise) if each]

    @property
    def lacks_ht(self) -> bool:
        """A roll against HT is due, and cannot be made."""
        return self.record.ht is None and bool(self.trials or Recurring.STUN in self.due.rolls)

    @property
    def dies(self) -> bool:
        return self.fate.aftermath is not None and self.fate.aftermath.dead

    @property
    def recoveries(self) -> list[Affliction]:
        record, ended = self.record, []
        if is_gone(record) or self.dies:
            return []
        if self.stun and self.stun.success:
            ended.append(Affliction.STUNNED)
        made_ahead = record.counted(Counter.RECOVERY_MADE) and record.counted(Counter.FROZEN) == 1
        if made_ahead or (self.surprise and self.surprise.success):
            ended.append(Affliction.SURPRISED)
        return [each for each in (*ended, Affliction.UNAWARE) if each in record.afflictions]

    @property
    def afflictions(self) -> frozenset[Affliction]:
        """Those that the next turn begins with."""
        return self.fate.afflictions.difference(self.recoveries)

    @property
    def shock(self) -> int:
        """Next turn's, for all of this turn's wounds, the fire's included."""
        if not isinstance(self.record, Person) or self.record.dead or self.dies:
            return 0
        from_fire = self.fate.aftermath.shock if self.fate.aftermath and self.fate.harms else 0
        return max(self.record.counted(Counter.SHOCK_TAKEN), from_fire)

    @property
    def changes(self) -> list[Change]:
        record = self.record
        changes: list[Change] = [c for c in self.fate.changes if not isinstance(c, Counted)]
        changes += [Recovered(record.id, each) for each in self.recoveries]
        if isinstance(record, Person) and not record.dead:
            changes += recount(record, self._counters(record))
        elif isinstance(record, Vehicle) and (taken := record.counted(Counter.INJURY_TAKEN)):
            changes.append(Counted(record.id, Counter.INJURY_TAKEN, -taken))
        return changes

    def _counters(self, person: Person) -> dict[Counter, int]:
        numbers = dict.fromkeys(FIRST_ROUND_COUNTERS, 0)
        numbers |= {Counter.INJURY_TAKEN: 0, Counter.SHOCK_TAKEN: 0, Counter.SHOCK: self.shock}
        if Affliction.SURPRISED not in self.afflictions:
            numbers |= dict.fromkeys(SURPRISE_COUNTERS, 0)
        elif frozen := person.counted(Counter.FROZEN):
            numbers[Counter.FROZEN] = frozen - 1
        elif self.surprise:
            numbers[Counter.RECOVERY_ATTEMPTS] = self.surprise.rolled.call.number
        return numbers


class TurnOutcome(NamedTuple):
    ends: list[TurnEnd]

    @property
    def owed(self) -> list[Rolled]:
        return [rolled for end in self.ends for rolled in end.rolls if rolled.owed]

    @property
    def changes(self) -> list[Change]:
        """Nothing, until every roll is made."""
        return [] if self.owed else [change for end in self.ends for change in end.changes]


def resolve_turn(
    people: Sequence[Person] = (),
    vehicles: Sequence[Vehicle] = (),
    *,
    idle: Collection[str] = (),
    dice: Dice,
) -> TurnOutcome:
    """`idle` has the ids of those who will neither act nor defend, and of vehicles not in use."""
    records: list[Person | Vehicle] = [*vehicles, *people]
    return TurnOutcome([_end_turn(each, dice, idle=each.id in idle) for each in records])


def _end_turn(record: Person | Vehicle, dice: Dice, *, idle: bool) -> TurnEnd:
    """A fire's wound brings its own roll to stay conscious, which serves for the turn."""
    due, fate = due_at_turn_end(record), Fate(record)
    if Recurring.FIRE in due.rolls:
        burn = Exposure(FIRE, dr=0, spot=Spot(middle_of(record)))
        harm = deal(Cause.MAIN, burn, record, dice, who=record.id)
        fate = with_aftermath(Fate(record, (harm,)), dice)
    elif not idle and (Recurring.CONSCIOUSNESS in due.rolls or Recurring.STOPPING in due.rolls):
        fate = stay_conscious(record, dice)
    end = TurnEnd(due, fate)
    if end.dies or HELPLESS & end.afflictions:
        return end
    stunned_anew = any(trial.effect is Effect.STUNNED for trial in end.trials)
    if Recurring.STUN in due.rolls and not stunned_anew:
        end = end._replace(stun=_shake_off_stun(record, dice))
    if Recurring.SURPRISE in due.rolls and isinstance(record, Person):
        kind = Surprise.TOTAL if record.counted(Counter.TOTAL_SURPRISE) else Surprise.PARTIAL
        attempt = record.counted(Counter.RECOVERY_ATTEMPTS) + 1
        shock = record.counted(Counter.SHOCK)
        end = end._replace(surprise=try_to_recover(record, attempt, kind, dice, shock=shock))
    return end


def _shake_off_stun(creature: Person | Vehicle, dice: Dice) -> Attempt | None:
    """None if their HT is not given. Like the aftermath's rolls, it is made even below 3."""
    if creature.ht is None:
        return None
    target = creature.ht + FIT_BONUS[traits_of(creature).fitness]
    rolled = dice.roll(Call(Recurring.STUN, 3, who=creature.id, against=target))
    if rolled.total is None:
        return Attempt(rolled, None)
    return Attempt(rolled, success_roll(target, rolled.total, even_below_3=True).success)
