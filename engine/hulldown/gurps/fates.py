"""The wounds that an event deals, and where they leave each victim. None is not known yet."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from hulldown.changes import Afflicted, Change, Counted, Injured, Killed
from hulldown.dice import Call, Dice, Rolled, certain
from hulldown.enums import KeyEnum
from hulldown.gurps.blows import Cause
from hulldown.gurps.conditions import Affliction, Counter
from hulldown.gurps.defence import Dodge, NoDefence
from hulldown.gurps.exposure import Exposure
from hulldown.gurps.injury import Condition, Wound, condition, knockback
from hulldown.gurps.placing import Placed
from hulldown.gurps.records import Person, Role, Vehicle, is_gone
from hulldown.gurps.spots import is_creature
from hulldown.gurps.trials import Aftermath, Resist


class Check(Enum):
    """The purpose of a roll that is not for damage."""

    DIVE = "dive"
    FRAGMENTS = "fragments' attack"
    HOLE = "where the hole is"
    OCCUPANT_HIT = "whether an occupant is hit"
    OCCUPANT_PICK = "which occupant is hit"


class Harm(NamedTuple):
    """One damage roll on one victim. `wounds` has the one dealt, or else the bounds of it.

    It is not `settled` while another roll, such as its location, is yet to decide its exposure.
    """

    cause: Cause
    exposure: Exposure
    rolled: Rolled
    wounds: list[Wound]
    penetration: int | None
    injury: int | None
    knockback: int | None
    placed: Placed | None = None
    settled: bool = True

    @property
    def cripples(self) -> bool:
        enough = self.exposure.spot.cripples_at
        return enough is not None and (self.injury or 0) >= enough

    @property
    def destroys_part(self) -> bool:
        enough, wound = self.exposure.spot.cripples_at, self.wounds[0]
        return self.cripples and wound.injury + wound.excess >= 2 * (enough or 0)

    def is_major(self, full_hp: int) -> bool:
        return self.cripples or 2 * (self.injury or 0) > full_hp


def deal(
    cause: Cause,
    exposure: Exposure,
    victim: Person | Vehicle,
    dice: Dice,
    *,
    who: str = "",
    number: int = 0,
    elsewhere: Sequence[Exposure] = (),
) -> Harm:
    """Calls for a damage roll, which is owed only if it could change something.

    A roll with no `who` is the round's own: the target takes it, and others may share it.
    `elsewhere` is what the exposure could turn out to be instead.
    """
    damage, st = exposure.damage, victim.st if isinstance(victim, Person) else None
    exposures = (exposure, *elsewhere)
    wounds = [hit for each in exposures for hit in each.possible()]
    effects = {(hit.penetration, hit.injury, knockback(hit, damage, st) or 0) for hit in wounds}
    rolled = dice.roll(Call(cause, damage.count, who=who, number=number, needed=len(effects) > 1))
    if rolled.total is not None:
        wounds = [each.resolve(rolled.total) for each in exposures]
    if elsewhere:
        injury = None if any(hit.injury for hit in wounds) else 0
        penetration = certain(hit.penetration for hit in wounds)
        return Harm(
            cause, exposure, rolled, sorted(wounds), penetration, injury, None, settled=False
        )
    return Harm(
        cause=cause,
        exposure=exposure,
        rolled=rolled,
        wounds=wounds,
        penetration=certain(hit.penetration for hit in wounds),
        injury=certain(hit.injury for hit in wounds),
        knockback=certain(knockback(hit, damage, st) for hit in wounds),
    )


class Missing(Enum):
    """Why more may yet happen to someone."""

    ROLL = "an earlier roll"
    DISTANCE = "their distance"
    BLAST = "the round's linked blast"
    SIZE = "the vehicle's SM"


class Spared(Enum):
    """Why a blast calls for no roll."""

    OUT_OF_REACH = "too far off"
    NO_BLAST = "the round has no blast"
    SEPARATE = "in a separate compartment"
    COVER = "behind cover"


class Dived(NamedTuple):
    """`dodge` is what a roll for it starts from, or why they could not try."""

    clear: bool | None
    rolled: Rolled | None = None
    dodge: Dodge | NoDefence | None = None


class Volley(NamedTuple):
    """The fragments' attack on one person. There is no roll if they cannot hit or cannot harm."""

    yards: int
    standing: bool
    skill: int
    harmful: bool
    rolled: Rolled | None = None
    hits: int | None = 0


class State(KeyEnum):
    """The worst of what an event did to someone, from the worst down."""

    DEAD = "dead"
    DYING = "mortally wounded"
    MAY_DIE = "owes a death roll"
    OUT = "unconscious"
    STUNNED = "stunned"
    BADLY_HURT = "has a major wound, is reeling or is at 0 HP or less"
    HURT = "hurt"
    UNKNOWN = "not known yet"
    UNHURT = "unhurt"


_STATES = {
    Affliction.MORTALLY_WOUNDED: State.DYING,
    Affliction.UNCONSCIOUS: State.OUT,
    Affliction.STUNNED: State.STUNNED,
}


class Fate(NamedTuple):
    """All that one event does to one victim. `yards` is where they were when it began."""

    victim: Person | Vehicle
    harms: tuple[Harm, ...] = ()
    missing: Missing | None = None
    spared: Spared | None = None
    yards: int | None = None
    dive: Dived | None = None
    volley: Volley | None = None
    fails_death_roll: bool = False
    aftermath: Aftermath | None = None

    @property
    def injuries(self) -> list[int]:
        """Those that are known."""
        return [harm.injury for harm in self.harms if harm.injury is not None]

    @property
    def injury(self) -> int | None:
        known = self.injuries
        return None if self.missing or len(known) < len(self.harms) else sum(known)

    @property
    def equipment(self) -> bool:
        return isinstance(self.victim, Person) and self.victim.role is Role.THING

    @property
    def machine(self) -> bool:
        """A person is none, whatever their body is made of."""
        return not is_creature(self.victim)

    @property
    def dived(self) -> bool:
        return self.dive is not None and self.dive.clear is True

    @property
    def after(self) -> Condition | None:
        """None while the injury is not known, or if their HP are not given."""
        if self.aftermath:
            return self.aftermath.left
        full, before = self.victim.hp, self.victim.hp_now
        if full is None or before is None or self.injury is None:
            return None
        after = condition(full, before, self.injuries)
        if any(harm.cripples for harm in self.harms):
            after = after._replace(major_wounds=sum(harm.is_major(full) for harm in self.harms))
        return after

    @property
    def certain_to_die(self) -> bool:
        """With no roll: at −5 × HP, or said to have failed a death roll."""
        after = self.after
        return after is not None and (
            after.dead or (after.death_rolls > 0 and self.fails_death_roll)
        )

    @property
    def afflictions(self) -> frozenset[Affliction]:
        """Old and new."""
        old = self.victim.afflictions
        return old | self.aftermath.afflictions if self.aftermath else old

    @property
    def death_rolls_left(self) -> int:
        if self.aftermath:
            return self.aftermath.unrolled(Resist.DEATH)
        after = self.after
        return after.death_rolls if after else 0

    @property
    def state(self) -> State:
        injury, afflictions = self.injury, self.afflictions
        if injury is None:
            return State.UNKNOWN
        if self.aftermath.dead if self.aftermath else self.certain_to_die:
            return State.DEAD
        if not injury:
            return State.UNHURT
        if is_gone(self.victim):
            return State.DEAD
        if self.death_rolls_left:
            return State.MAY_DIE
        for affliction, state in _STATES.items():
            if affliction in afflictions:
                return state
        after = self.after
        return State.BADLY_HURT if after and (after.major_wounds or after.reeling) else State.HURT

    @property
    def changes(self) -> list[Change]:
        victim, after, injury = self.victim, self.after, self.injury
        changes: list[Change] = []
        if injury:
            before = victim.hp_now
            lost = before - after.hp if after and before is not None else injury
            changes.append(Injured(victim.id, lost))
        if self.state is State.DEAD and not is_gone(self.victim):
            person = isinstance(victim, Person)
            changes.append(
                Killed(victim.id) if person else Afflicted(victim.id, Affliction.DESTROYED)
            )
        new = self.aftermath.afflictions if self.aftermath else frozenset()
        if self._ends_prone_from_a_dive:
            new |= {Affliction.PRONE}
        changes += [Afflicted(victim.id, each) for each in Affliction if each in new]
        if self.aftermath:
            changes += self._turns_counters(self.aftermath)
        return changes

    @property
    def _ends_prone_from_a_dive(self) -> bool:
        was_up = is_creature(self.victim) and Affliction.PRONE not in self.victim.afflictions
        return self.dived and was_up and self.state is not State.DEAD

    def _turns_counters(self, aftermath: Aftermath) -> list[Change]:
        """What it adds to this turn's injury, and to the shock that follows from that."""
        victim, injury = self.victim, self.injury
        if not (victim.hp and injury) or aftermath.dead:
            return []
        changes: list[Change] = [Counted(victim.id, Counter.INJURY_TAKEN, injury)]
        if self.equipment or not isinstance(victim, Person):  # It counts only for `has_held_on`.
            return changes if aftermath.left and aftermath.left.hp <= 0 else []
        if (more := aftermath.shock - victim.counted(Counter.SHOCK_TAKEN)) > 0:
            changes.append(Counted(victim.id, Counter.SHOCK_TAKEN, more))
        return changes
