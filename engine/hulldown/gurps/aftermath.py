"""What wounds go on to do: fire, death, knockdown, falling, shock and consciousness.

The pages are B136-137, B378, B419-423 and B483-484. Rolls are called for even while an earlier
one is owed, and are dropped once an earlier one means that they cannot matter.
"""

from collections.abc import Callable

from hulldown.dice import Call, Dice
from hulldown.gurps.conditions import HELPLESS, Affliction, Counter
from hulldown.gurps.damage import Damage, DamageType
from hulldown.gurps.fates import Fate, Harm
from hulldown.gurps.injury import condition, shock_of
from hulldown.gurps.locations import AnyLocation, Location, VehicleLocation
from hulldown.gurps.records import Form, Person, Vehicle, is_gone
from hulldown.gurps.spots import is_creature, traits_of
from hulldown.gurps.success import Result
from hulldown.gurps.traits import Fragile, Pain
from hulldown.gurps.trials import (
    FIT_BONUS,
    Aftermath,
    Effect,
    Modifiers,
    Reason,
    Resist,
    Trial,
    consciousness_modifiers,
)
from hulldown.gurps.turn_due import can_give_out, has_held_on

_PAIN_BONUS = {Pain.USUAL: 0, Pain.HIGH_THRESHOLD: 3, Pain.LOW_THRESHOLD: -4}
_BALANCE_BONUS = 4
_ALWAYS_IGNITES = 10
_BLOWN_UP_AT = -10
_FATAL = (Effect.DEAD, Effect.DESTROYED, Effect.BLOWN_UP)
_LASTING = {
    Effect.COLLAPSED: {Affliction.UNCONSCIOUS, Affliction.PRONE},
    Effect.OUT: {Affliction.UNCONSCIOUS, Affliction.PRONE},
    Effect.MORTAL: {Affliction.MORTALLY_WOUNDED, Affliction.PRONE},
    Effect.STUNNED: {Affliction.STUNNED, Affliction.PRONE},
    Effect.FELL: {Affliction.PRONE},
    Effect.ALIGHT: {Affliction.BURNING},
    Effect.STOPPED: {Affliction.STOPPED},
    Effect.HALF_MOVE: {Affliction.HALF_MOVE},
    Effect.MAIN_GUN_OUT: {Affliction.MAIN_GUN_OUT},
    Effect.EQUIPMENT_OUT: {Affliction.EQUIPMENT_OUT},
}
_CRIPPLED: dict[AnyLocation, set[Affliction]] = {
    Location.EYE: {Affliction.CRIPPLED_EYE},
    Location.ARM: {Affliction.CRIPPLED_ARM},
    Location.HAND: {Affliction.CRIPPLED_HAND},
    Location.LEG: {Affliction.CRIPPLED_LEG, Affliction.PRONE},
    Location.FOOT: {Affliction.CRIPPLED_FOOT, Affliction.PRONE},
    VehicleLocation.TRACK: {Affliction.IMMOBILE},
    VehicleLocation.WHEEL: {Affliction.CRIPPLED_WHEEL},
}
_BREAKDOWNS: dict[AnyLocation, Effect] = {
    VehicleLocation.BODY: Effect.HALF_MOVE,
    VehicleLocation.TURRET: Effect.MAIN_GUN_OUT,
    VehicleLocation.SUPERSTRUCTURE: Effect.EQUIPMENT_OUT,
}


def with_aftermath(fate: Fate, dice: Dice, *, standing: bool = True) -> Fate:
    """Nothing is rolled until all of the injury is known. Only someone `standing` can fall."""
    if fate.injury is None or not fate.harms or is_gone(fate.victim):
        return fate
    return fate._replace(aftermath=_Ordeal(fate, dice, standing).follow())


def stay_conscious(victim: Person | Vehicle, dice: Dice) -> Fate:
    """The roll that each turn brings at 0 HP or less, with no new wound."""
    fate = Fate(victim)
    return fate._replace(aftermath=_Ordeal(fate, dice, standing=True).follow(each_turn=True))


def explosion_of(full_hp: int) -> Damage:
    return Damage(6, multiplier=max(1, full_hp // 10), explosive=True)


class _Ordeal:
    """One victim, wound by wound."""

    def __init__(self, fate: Fate, dice: Dice, standing: bool) -> None:
        self.fate, self.dice, self.standing = fate, dice, standing
        self.victim, self.traits = fate.victim, traits_of(fate.victim)
        self.creature = is_creature(self.victim)
        self.vehicle = isinstance(self.victim, Vehicle) and self.victim.form is Form.VEHICLE
        self.fitness = Reason.FITNESS, FIT_BONUS[self.traits.fitness]
        self.afflictions = set(self.victim.afflictions)
        self.trials: list[Trial] = []
        self.dead = self.blown_up = False

    def follow(self, *, each_turn: bool = False) -> Aftermath:
        full, hp = self.victim.hp, self.victim.hp_now
        self.dead = self.fate.certain_to_die
        for harm in self.fate.harms:
            if harm.injury and full is not None and hp is not None:
                self._wound(harm, harm.injury, full, hp)
                hp -= harm.injury
            if harm.knockback:
                self._fall(harm.knockback)
        if full is not None and hp is not None and hp <= 0 and (each_turn or self.fate.injury):
            self._stay_conscious(full, hp)
        left = self.fate.after
        if left and full and self.blown_up:
            left = left._replace(hp=min(left.hp, _BLOWN_UP_AT * full))
        return Aftermath(
            trials=tuple(self.trials),
            afflictions=frozenset(self._new_afflictions()),
            dead=self.dead,
            explosion=explosion_of(full) if self.blown_up and full else None,
            shock=self._shock(full) if full else 0,
            left=left,
        )

    def _new_afflictions(self) -> set[Affliction]:
        new = self.afflictions - self.victim.afflictions
        if self.dead:
            return new & {Affliction.BURNING}
        return new - {Affliction.STUNNED} if self.helpless else new

    @property
    def helpless(self) -> bool:
        """By now, with the wounds so far."""
        return self.dead or not HELPLESS.isdisjoint(self.afflictions)

    def _roll(
        self,
        purpose: Resist,
        level: int | None,
        modifiers: Modifiers,
        effect_of: Callable[[Trial, Result], Effect],
    ) -> None:
        trial = Trial(purpose, level, tuple([each for each in modifiers if each[1]]))
        if level is not None:
            number = 1 + len([each for each in self.trials if each.purpose is purpose])
            call = Call(purpose, 3, who=self.victim.id, number=number, against=trial.target)
            trial = trial._replace(rolled=self.dice.roll(call))
        if result := trial.result():
            effect = effect_of(trial, result)
            trial = trial._replace(effect=effect)
            self.afflictions |= _LASTING.get(effect, set())
            self.dead = self.dead or effect in _FATAL
            self.blown_up = self.blown_up or effect is Effect.BLOWN_UP
        self.trials.append(trial)

    def _pass_or(
        self, failure: Effect, purpose: Resist, level: int | None, modifiers: Modifiers
    ) -> None:
        self._roll(
            purpose,
            level,
            modifiers,
            lambda _, result: Effect.PASSED if result.success else failure,
        )

    def _wound(self, harm: Harm, injury: int, full: int, hp: int) -> None:
        spot, major = harm.exposure.spot, harm.is_major(full)
        if harm.cripples:
            self.afflictions |= _CRIPPLED.get(spot.location, {Affliction.CRIPPLED_PART})
        self._catch_fire(harm, injury, major)
        modifiers = (self.fitness, (Reason.HARD_TO_KILL, self.traits.hard_to_kill))
        for _ in range(condition(full, hp, [injury]).death_rolls):
            if not self.dead:
                self._roll(Resist.DEATH, self.victim.ht, modifiers, self._death)
        if self.dead:
            return
        if self.creature and (major or (spot.tender and shock_of(injury, full))):
            self._knockdown(spot.knockdown if major else 0, major)
        elif major:
            self._breakdown(spot.location)

    def _catch_fire(self, harm: Harm, injury: int, major: bool) -> None:
        fragile, exposure = self.victim.fragile, harm.exposure
        if not fragile or self.blown_up or Affliction.BURNING in self.afflictions:
            return
        hot = exposure.explosion or exposure.damage.type is DamageType.BURNING
        kindled, flammable = hot and Fragile.COMBUSTIBLE in fragile, Fragile.FLAMMABLE in fragile
        if kindled and (injury >= _ALWAYS_IGNITES or (major and flammable)):
            self.afflictions.add(Affliction.BURNING)
        elif major and (kindled or flammable):
            modifiers = [self.fitness]
            if flammable and hot:
                modifiers.append((Reason.HEAT, -3))
            if flammable and exposure.spot.vital:
                modifiers.append((Reason.LOCATION, -3))
            self._pass_or(Effect.ALIGHT, Resist.FIRE, self.victim.ht, tuple(modifiers))

    def _death(self, trial: Trial, result: Result) -> Effect:
        if result.success:
            unaided = trial.result(without=self.traits.hard_to_kill)
            collapses = self.creature and unaided and not unaided.success
            return Effect.COLLAPSED if collapses else Effect.PASSED
        fragile, alight = self.victim.fragile, Affliction.BURNING in self.afflictions
        if Fragile.EXPLOSIVE in fragile and result.margin <= -3:
            return Effect.BLOWN_UP
        if Fragile.FLAMMABLE in fragile and alight and result.critical:
            return Effect.BLOWN_UP
        if not self.creature:
            return Effect.DESTROYED
        if result.margin >= -2 and Affliction.MORTALLY_WOUNDED not in self.afflictions:
            return Effect.MORTAL
        return Effect.DEAD

    def _knockdown(self, penalty: int, major: bool) -> None:
        explosive = major and Fragile.EXPLOSIVE in self.victim.fragile

        def effect_of(trial: Trial, result: Result) -> Effect:
            if result.success:
                return Effect.PASSED
            if explosive and result.critical:
                return Effect.BLOWN_UP
            badly = result.critical or result.margin + self.traits.hard_to_subdue <= -5
            return Effect.OUT if badly else Effect.STUNNED

        if explosive or not self.helpless:
            pain = Reason.PAIN, _PAIN_BONUS[self.traits.pain]
            modifiers = (self.fitness, pain, (Reason.LOCATION, penalty))
            self._roll(Resist.KNOCKDOWN, self.victim.ht, modifiers, effect_of)

    def _breakdown(self, location: AnyLocation) -> None:
        """A machine's major wound. The one roll serves its location and Fragile (Explosive)."""
        explosive = Fragile.EXPLOSIVE in self.victim.fragile
        failure = _BREAKDOWNS.get(location) if self.vehicle else None
        if failure and _LASTING[failure] <= self.afflictions:
            failure = None

        def effect_of(trial: Trial, result: Result) -> Effect:
            if result.success:
                return Effect.PASSED
            return Effect.BLOWN_UP if explosive and result.critical else failure or Effect.PASSED

        if failure or explosive:
            self._roll(Resist.MAJOR_WOUND, self.victim.ht, (self.fitness,), effect_of)

    def _fall(self, yards: int) -> None:
        person = self.victim
        if not (isinstance(person, Person) and self.creature and self.standing):
            return
        if self.helpless or Affliction.PRONE in self.afflictions:
            return
        levels = [each for each in (person.dx, person.acrobatics, person.judo) if each is not None]
        modifiers = [(Reason.YARDS, 1 - yards), (Reason.SHOCK, -person.counted(Counter.SHOCK))]
        if self.traits.perfect_balance:
            modifiers.append((Reason.BALANCE, _BALANCE_BONUS))
        self._pass_or(Effect.FELL, Resist.FALL, max(levels, default=None), tuple(modifiers))

    def _stay_conscious(self, full: int, hp: int) -> None:
        if self.helpless or not can_give_out(self.victim):
            return
        modifiers = consciousness_modifiers(self.traits, full, hp)
        before = consciousness_modifiers(self.traits, full, self.victim.hp_now or 0)
        if has_held_on(self.victim) and modifiers == before:
            return
        failure = Effect.STOPPED if self.vehicle else Effect.OUT
        self._pass_or(failure, Resist.CONSCIOUSNESS, self.victim.ht, modifiers)

    def _shock(self, full: int) -> int:
        if self.dead or not self.creature or self.traits.pain is Pain.HIGH_THRESHOLD:
            return 0
        injury, so_far = sum(self.fate.injuries), 0
        if isinstance(self.victim, Person):
            injury += self.victim.counted(Counter.INJURY_TAKEN)
            so_far = self.victim.counted(Counter.SHOCK_TAKEN)
        shock = shock_of(injury, full)
        groin = any(harm.injury and harm.exposure.spot.doubles_shock for harm in self.fate.harms)
        if groin or self.traits.pain is Pain.LOW_THRESHOLD:
            shock *= 2
        return max(shock, so_far)
