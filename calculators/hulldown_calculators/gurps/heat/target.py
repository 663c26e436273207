"""The working for the round itself: what it does to the target, and how far it reaches."""

from hulldown.gurps import heat_rules as rules
from hulldown.gurps import wound_rules
from hulldown.gurps.blows import Cause
from hulldown.gurps.explosions import blast_radius, fragment_radius
from hulldown.gurps.fates import Fate, Harm
from hulldown.gurps.heat import Warhead
from hulldown.gurps.locations import VehicleLocation
from hulldown.gurps.records import Face
from hulldown.gurps.spots import middle_of
from hulldown_calculators.framework.numbers import pretty
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.gurps import outline, victims, working


def part_hit(target: Fate) -> str:
    """As it follows the target's name, unless it is the middle or is not known."""
    harm = target.harms[0]
    location = harm.exposure.spot.location
    return (
        f", {outline.called(location)}"
        if harm.settled and location is not middle_of(target.victim)
        else ""
    )


def show_main(sheet: Sheet, warhead: Warhead, target: Fate, face: Face) -> None:
    sheet.part("jet", f"The {working.main_called(warhead)}")
    harm = target.harms[0]
    exposure, roll, hit = harm.exposure, harm.rolled.total, harm.wounds[0]
    sheet.roll(harm.rolled)
    if roll is not None:
        how = working.damage_working(exposure, roll)
        sheet.step("Damage", hit.damage, rules.DAMAGE_LINE, working=how, name="jet-damage")
    working.show_struck_dr(sheet, warhead, target.victim, face, harm)
    damage = working.span(each.damage for each in harm.wounds)
    how = f"{damage} {'−' if roll and harm.penetration else 'against'} {pretty(exposure.dr)}"
    if not harm.settled:
        how = "needs the location"
    rule = rules.JET if warhead.has_jet else rules.NO_JET
    sheet.step("Penetration", harm.penetration, rule, working=how, name="penetration")
    if harm.injury is not None and (factor := working.factor_working(exposure, hit)):
        sheet.step("Wounding", harm.injury, rules.INJURY, working=factor)
    working.show_crippling(sheet, harm)
    if exposure.spot.location is VehicleLocation.ANIMAL:
        sheet.note(
            "The animal takes the hit. Work it out as an injury.", wound_rules.LEFT_TO_THE_GM
        )


def show_blast(sheet: Sheet, warhead: Warhead, target: Fate | None) -> None:
    """The reach of the blast and fragments, and what they add on the target."""
    sheet.part("blast", "The blast")
    harms = {harm.cause: harm for harm in target.harms} if target else {}
    working.note_set_aside(sheet, warhead)
    if linked := harms.get(Cause.LINKED):
        _show_further(sheet, "On the target", linked)
    if follow_up := harms.get(Cause.FOLLOW_UP):
        victims.show_follow_up(sheet, follow_up)
    _show_radius(sheet, warhead)
    if fragments := warhead.fragments:
        sheet.step(
            "Fragments reach",
            fragment_radius(fragments),
            rules.FRAGMENTS,
            working=f"5 × {fragments.dice} dice",
            unit="{} yards",
            name="fragment-radius",
        )
    if fragment := harms.get(Cause.FRAGMENT):
        _show_further(sheet, "One fragment", fragment)
    working.note_unresolved(sheet, warhead)


def _show_radius(sheet: Sheet, warhead: Warhead) -> None:
    if warhead.blast_unknown:
        sheet.note("The line has no linked blast, so its reach is not known.", rules.NO_BLAST)
        return
    if not warhead.outside_blasts:
        sheet.note("This is a solid shot, with no blast.", rules.NO_JET)
        return
    widest = max(warhead.outside_blasts, key=blast_radius)
    how, rule = f"2 × {widest.dice} dice", rules.RADIUS
    if warhead.has_jet and warhead.main_blast:
        how, rule = f"{how}; the main damage explodes", rules.BASIC_SET
    reach = warhead.blast_radius
    sheet.step("Blast reaches", reach, rule, working=how, unit="{} yards", name="blast-radius")


def _show_further(sheet: Sheet, label: str, harm: Harm) -> None:
    usual = rules.LINKED_BLAST if harm.cause is Cause.LINKED else rules.FRAGMENTS
    victims.show_harm(sheet, label, harm, rules.SECOND_WOUND if harm.injury else usual)


def show_total(sheet: Sheet, warhead: Warhead, target: Fate) -> None:
    sheet.part("target", target.victim.name or "The target")
    how = " + ".join(
        f"{working.cause_called(harm.cause, warhead)} {'?' if harm.injury is None else harm.injury}"
        for harm in target.harms
    )
    sheet.step("Takes", target.injury, rules.INJURY, working=how, unit="{} injury", name="injury")
    victims.show_condition(sheet, target, "hp-left")
