"""The working up to the moment that the shot lands: the roll to hit, the Dodge and the scatter."""

from hulldown.gurps import attack_rules as rules
from hulldown.gurps.attack import AttackOutcome
from hulldown.gurps.attack_scatter import Scatter
from hulldown.gurps.attack_shot import Shot, Target
from hulldown.gurps.attack_skill import Factor, Fired, ShotResult, SkillFrom, can_aim
from hulldown.gurps.defence import Dodge, DodgeFactor, NoDefence
from hulldown.gurps.locations import VehicleLocation
from hulldown.sources import Rule
from hulldown_calculators.framework.numbers import plural, pretty, signed
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import capitalised, joined
from hulldown_calculators.gurps import outline, victims
from hulldown_calculators.gurps.attack import form

_RULES = {
    Factor.ACC: rules.AIM,
    Factor.LONGER_AIM: rules.AIM,
    Factor.BRACED: rules.AIM,
    Factor.SCOPE: rules.SCOPE,
    Factor.AIM_CAP: rules.AIM_CAP,
    Factor.DETERMINED: rules.MANOEUVRE,
    Factor.MOVING: rules.MANOEUVRE,
    Factor.RANGE: rules.RANGE,
    Factor.GROUND: rules.GROUND,
    Factor.LOCATION: rules.LOCATION,
    Factor.POSTURE: rules.POSTURE,
    Factor.COVER: rules.COVER,
    Factor.IN_THE_WAY: rules.IN_THE_WAY,
    Factor.RAPID_FIRE: rules.RAPID_FIRE,
    Factor.SHOCK: rules.SHOCK,
    Factor.AMBUSHING: rules.AMBUSH,
    Factor.AMBUSHED: rules.AMBUSH,
    Factor.OTHER: rules.OWN_MODIFIER,
}
_UNVERIFIED = {DodgeFactor.LOW, DodgeFactor.UNSEEN}


def show_skill(sheet: Sheet, shot: Shot, target: Target, outcome: AttackOutcome) -> None:
    sheet.part("to-hit", "To hit")
    needed = outcome.to_hit
    rule = rules.GRENADE if needed.source is SkillFrom.DX else rules.SKILL
    sheet.step("Skill", needed.base, rule, working=needed.source.value)
    for factor, amount in needed.modifiers.items():
        label, how = capitalised(factor.value), _detail(factor, shot, target)
        sheet.step(label, amount, _rule(factor, shot), working=how, shown=signed(amount))
    if shot.aim and not can_aim(shot):
        sheet.note("Move and Attack gets nothing for aiming.", rules.MANOEUVRE)
    sheet.step("Effective skill", needed.skill, rules.SKILL, name="effective-skill")
    sheet.chance("The roll succeeds", needed.chance, rules.SKILL, name="chance")


def _rule(factor: Factor, shot: Shot) -> Rule:
    if factor is Factor.SCOPE and shot.weapon.fixed_scope:
        return rules.FIXED_SCOPE
    if factor is Factor.LOCATION and isinstance(shot.location, VehicleLocation):
        return rules.VEHICLE_LOCATION
    return _RULES.get(factor, rules.MODIFIERS)


def _detail(factor: Factor, shot: Shot, target: Target) -> str:
    if factor is Factor.RANGE:
        speed = f"speed {pretty(target.speed)}" if target.speed and not target.at_ground else ""
        return joined(plural(shot.yards, "yard"), speed, between=" + ")
    if factor is Factor.LONGER_AIM:
        return plural(shot.aim, "second")
    if factor is Factor.SCOPE:
        return f"the least of its {shot.weapon.scope}, the seconds and Acc"
    if factor is Factor.LOCATION and shot.location:
        return outline.called(shot.location)
    return plural(shot.shots, "shot") if factor is Factor.RAPID_FIRE else ""


def show_roll(sheet: Sheet, shot: Shot, outcome: AttackOutcome) -> None:
    sheet.part("hits", "The roll")
    sheet.roll(outcome.rolled)
    fired = outcome.fired
    if fired is None:
        return
    if outcome.rolled is None or outcome.rolled.total is None:
        how = "a skill below 3 gets no roll"
    else:
        how = f"{outcome.rolled.total} against {pretty(outcome.to_hit.skill)}"
        how = joined(how, _how_many(shot, fired), between="; ")
    rule = rules.NEAR_MISS if fired.result is ShotResult.NEAR_MISS else rules.RAPID_FIRE
    sheet.step("Hits", fired.hits, rule, working=how, name="hits")
    if fired.hits and shot.past_half_range:
        reach = pretty(shot.weapon.half_range or 0)
        sheet.note(f"From its 1/2D of {reach} yards on, a solid shot is halved.", rules.HALVING)


def _how_many(shot: Shot, fired: Fired) -> str:
    if fired.result is ShotResult.NEAR_MISS:
        return "a miss by 1 strikes the torso"
    if not fired.hits:
        return f"a {fired.result.value}, by {fired.margin}"
    if shot.shots == 1:
        return f"a {fired.result.value}"
    return f"1 + margin {fired.margin} ÷ Rcl {shot.weapon.rcl}, of {pretty(shot.shots)} shots"


def note_critical(sheet: Sheet, fired: Fired | None) -> None:
    if fired and fired.result is ShotResult.CRITICAL_HIT:
        sheet.front("critical")
        sheet.note("A critical hit: no defence. Its table is on B556.", rules.LEFT_TO_THE_GM)
    elif fired and fired.result is ShotResult.CRITICAL_MISS:
        sheet.front("critical")
        words = "A critical miss. Its table is on B556, and malfunctions are on B407."
        sheet.note(words, rules.CRITICAL_MISS)


def show_dodge(sheet: Sheet, outcome: AttackOutcome) -> None:
    if outcome.fired and not outcome.fired.hits:
        sheet.value("hits-landed", 0)
        return
    sheet.part("dodge", "The defence")
    dodge = outcome.dodge
    if isinstance(dodge, NoDefence):
        sheet.note(f"No Dodge: {dodge.value}.", rules.NO_DEFENCE)
    else:
        _show_dodge_level(sheet, dodge)
    rolled = outcome.dodge_roll
    sheet.roll(rolled)
    if outcome.landed is None or outcome.fired is None:
        return
    how = ""
    if rolled:
        dodged = outcome.fired.hits - outcome.landed
        how = f"{rolled.total} against {pretty(rolled.call.against or 0)}: {dodged} dodged"
    sheet.step("Hits that land", outcome.landed, rules.DODGE, working=how, name="hits-landed")


def _show_dodge_level(sheet: Sheet, dodge: Dodge) -> None:
    changes = victims.dodge_modifiers(dodge)
    how = joined(str(dodge.base), *changes) if changes else ""
    rule = rules.DODGE if _UNVERIFIED.isdisjoint(dodge.modifiers) else rules.DODGE_DETAIL
    sheet.step("Dodge", dodge.level, rule, working=how, name="effective-dodge")


def scatter_words(scatter: Scatter) -> str:
    way = form.BEARINGS[scatter.way].lower() if scatter.way else "off"
    return f"{pretty(scatter.yards)} yd {way}"


def show_scatter(sheet: Sheet, shot: Shot, target: Target, scatter: Scatter | None) -> None:
    if scatter is None:
        return
    sheet.part("scatter", "Where it lands")
    how, rule = f"margin {scatter.margin}; at least 1, and at most half the range", rules.SCATTER
    if scatter.wide:
        how, rule = f"margin {scatter.margin}, squared", rules.WIDE_SCATTER
    sheet.step("Scatters", scatter.yards, rule, working=how, unit="{} yd", name="scatter")
    sheet.roll(scatter.rolled)
    if scatter.way:
        how = f"{60 * (scatter.way.value - 1)}° clockwise from the line of fire"
        sheet.step("Direction", form.BEARINGS[scatter.way].lower(), rules.LANDING, working=how)
    if scatter.way and target.cover_against_a_blast:
        side = "the attacker's" if scatter.falls_short else "the target's"
        sheet.note(f"That is on {side} side of the cover.", rules.SHORT_OF_COVER)
    if shot.shots > 1:
        sheet.note("The other rounds of the burst are left to the GM.", rules.LANDING)
