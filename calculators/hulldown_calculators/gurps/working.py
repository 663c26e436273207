"""The words for damage, DR and injury. The arithmetic itself is the engine's."""

from collections.abc import Iterable

from hulldown.gurps import heat_rules as rules
from hulldown.gurps import wound_rules
from hulldown.gurps.blows import Cause, armour_of, main_landing
from hulldown.gurps.damage import Damage, divisor_text
from hulldown.gurps.explosions import falloff
from hulldown.gurps.exposure import Exposure
from hulldown.gurps.fates import Harm
from hulldown.gurps.heat import Warhead
from hulldown.gurps.injury import Body, Wound, wounding_factor
from hulldown.gurps.locations import Location, VehicleLocation, can_aim_at, side_of
from hulldown.gurps.placing import Landing
from hulldown.gurps.records import Face, Form, Person, Plating, Vehicle
from hulldown.gurps.spots import WINDOWS, middle_of, skull_dr
from hulldown.sources import Rule
from hulldown_calculators.framework.numbers import pretty
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import capitalised, joined
from hulldown_calculators.gurps import outline
from hulldown_calculators.gurps.records import PERSON


def span(results: Iterable[int]) -> str:
    low, high = min(results := list(results)), max(results)
    return pretty(low) if low == high else f"{pretty(low)} to {pretty(high)}"


def main_called(warhead: Warhead) -> str:
    if warhead.has_jet:
        return "jet"
    return "explosion" if warhead.line.main.explosive else "shot"


def linked_called(warhead: Warhead) -> str:
    return "blast" if warhead.linked_blast else "linked part"


def cause_called(cause: Cause, warhead: Warhead) -> str:
    if cause is Cause.MAIN:
        return main_called(warhead)
    if cause is Cause.FOLLOW_UP:
        return "follow-up"
    return linked_called(warhead) if cause is Cause.LINKED else "fragment"


def _bracketed(sum_: str) -> str:
    return f"({sum_})" if " " in sum_ else sum_


def points_working(damage: Damage, roll: int) -> str:
    """`(16 + 2) × 4`."""
    text = str(roll if damage.count else damage.adds)
    if damage.count and damage.adds:
        text += f" {'+' if damage.adds > 0 else '−'} {abs(damage.adds)}"
    if (least := damage.points(roll) // damage.multiplier) != roll + damage.adds:
        text += f", at least {least}"
    if damage.multiplier != 1:
        text = f"{_bracketed(text)} × {damage.multiplier}"
    return text


def damage_working(exposure: Exposure, roll: int) -> str:
    """What arrives, before DR: `18 ÷ 9`."""
    text = points_working(exposure.damage, roll)
    if exposure.yards:
        text = f"{_bracketed(text)} ÷ {falloff(exposure.yards, exposure.medium)}"
    if exposure.halved:
        text = f"{_bracketed(text)} ÷ 2"
    return text


def factor_working(exposure: Exposure, hit: Wound) -> str:
    """Why the injury differs from the penetration, if it does."""
    if exposure.spot.spared:
        return "it does not harm the target"
    capped = f"capped at {hit.injury}" if hit.excess else ""
    return joined(_factor(exposure, hit), capped)


def _factor(exposure: Exposure, hit: Wound) -> str:
    kind, spot = exposure.damage.type, exposure.spot
    factor = spot.factor or wounding_factor(kind, exposure.body)
    if exposure.damage.no_wounding:
        return "no wounding"
    if not hit.penetration:
        return "blunt trauma" if hit.injury else ""
    if exposure.body is Body.DIFFUSE and hit.injury < int(hit.penetration * factor):
        return "capped, as it is diffuse"
    if factor == 1:
        return ""
    least = "at least 1" if hit.penetration * factor < 1 else ""
    if spot.internal:
        return f"× {factor} inside the body"
    where = f" to the {outline.called(spot.location)}" if spot.factor else ""
    return joined(f"× {factor} for {kind.value}{where}", least)


def wound_working(harm: Harm) -> str:
    """The whole way from the roll to the injury, on one line."""
    exposure, roll, hit = harm.exposure, harm.rolled.total, harm.wounds[-1]
    if not harm.settled:
        return f"{span(each.injury for each in harm.wounds)}, once its other rolls are made"
    if roll is None:
        if harm.injury == 0 and not hit.penetration:
            return f"at most {pretty(hit.damage)}, against DR {pretty(exposure.dr)}"
        return f"{span(each.injury for each in harm.wounds)}, once rolled"
    arrives = damage_working(exposure, roll)
    if " " in arrives:
        arrives += f" = {hit.damage}"
    against = "less" if hit.penetration else "against"
    return joined(arrives, f"{against} DR {pretty(exposure.dr)}", factor_working(exposure, hit))


def location_rule(location: Location | VehicleLocation) -> Rule:
    return wound_rules.LOCATION if isinstance(location, Location) else wound_rules.VEHICLE_LOCATION


def show_location(sheet: Sheet, harm: Harm, label: str = "Location") -> None:
    """Where it landed, if that was rolled or is anywhere but the middle."""
    if harm.placed is None:
        return
    landing, rolled = harm.placed.landing, harm.placed.rolled
    sheet.roll(rolled)
    sheet.roll(harm.placed.cover_roll)
    if landing is None:
        sheet.step(label, None, location_rule(harm.exposure.spot.location), shown="owed")
        return
    location, how = landing.location, "as picked"
    words = outline.called(location)
    if rolled and rolled.total:
        how = f"{rolled.total} on 3d"
        if isinstance(location, Location):
            words = joined(side_of(rolled.total), words, between=" ")
    elif location in (Location.TORSO, VehicleLocation.BODY):
        return
    if landing.cover:
        how += "; it strikes cover"
    rule = wound_rules.FRAGMENTS_LAND if harm.cause is Cause.FRAGMENT else location_rule(location)
    sheet.step(label, words, rule, working=how)
    if harm.exposure.spot.location is not location:
        sheet.note("An explosion wounds as a hit on the middle.", wound_rules.BLAST_LOCATION)
    elif not can_aim_at(location, harm.exposure.damage) and not harm.exposure.spot.internal:
        sheet.note("Only impaling, piercing and tight-beam attacks can be aimed there.", rule)


def show_crippling(sheet: Sheet, harm: Harm) -> None:
    if not harm.cripples:
        return
    spot, result = harm.exposure.spot, "destroyed" if harm.destroys_part else "crippled"
    how = f"{spot.cripples_at} or more in one wound; a major wound"
    if spot.location in (Location.ARM, Location.HAND):
        how += "; it drops what it holds"
    rule = (
        wound_rules.CRIPPLING if isinstance(spot.location, Location) else wound_rules.VEHICLE_PART
    )
    sheet.step(capitalised(outline.called(spot.location)), result, rule, working=how)


def show_struck_dr(
    sheet: Sheet, warhead: Warhead, target: Person | Vehicle, face: Face, harm: Harm
) -> None:
    """Where the first part landed, and what it has to beat there."""
    show_location(sheet, harm)
    landing = harm.placed.landing if harm.placed else None
    sheet.value("location", landing.location.value if landing else None)
    if harm.exposure.spot.internal:
        how = "it goes off inside"
        sheet.step(
            "To beat", 0, wound_rules.INTERNAL, working=how, unit="DR {}", name="effective-dr"
        )
    elif landing:
        show_main_dr(sheet, warhead, target, face, main_landing(warhead, target, landing))


def show_main_dr(
    sheet: Sheet,
    warhead: Warhead,
    target: Person | Vehicle,
    face: Face,
    landing: Landing | None = None,
) -> None:
    """The steps from the target's DR to what the first part has to beat."""
    printed = warhead.line.main.divisor
    armour = armour_of(target, face, warhead.line.main.type, landing)
    if landing is None or landing == Landing(middle_of(target)):
        _show_choice_of_dr(sheet, warhead.line.main, target, face, armour.dr)
    else:
        _show_dr_there(sheet, landing, armour.dr, skull_dr(target, warhead.line.main.type))
    if warhead.has_jet and isinstance(target, Vehicle):
        if armour.multiplier != 1:
            working = f"DR {armour.dr} × {pretty(armour.multiplier)}"
            sheet.step("Special armour", armour.multiplied, _plating_rule(target), working=working)
        if armour.reactive:
            working = f"DR {armour.multiplied} + {armour.reactive}"
            sheet.step("Reactive", armour.against_jet, rules.REACTIVE, working=working)
    if warhead.loses_divisor:
        sheet.note("Past 1/2D, the jet loses its divisor.", rules.BASIC_SET)
    elif warhead.has_jet and warhead.past_half_damage:
        sheet.note("Past 1/2D, the jet keeps its divisor.", rules.HALF_DAMAGE)
    elif warhead.main_is_halved:
        sheet.note("Past 1/2D, the damage is halved before DR.", rules.HALF_DAMAGE)

    divisor = warhead.divisor(armour)
    working = f"DR {pretty(armour.against_jet if warhead.has_jet else armour.dr)}"
    if divisor != 1:
        working += f" ÷ {divisor_text(divisor)}"
    if divisor != printed and not warhead.loses_divisor:
        working += f", as Hardened lowers ({divisor_text(printed)})"
    rule = rules.HARDENED if armour.hardened else rules.DIVISOR
    to_beat = warhead.dr_to_beat(armour)
    sheet.step("To beat", to_beat, rule, working=working, unit="DR {}", name="effective-dr")


def _show_dr_there(sheet: Sheet, landing: Landing, dr: int, skull: int) -> None:
    location, cover = landing
    how = joined(
        f"with the skull's own {skull}" if skull and location is Location.SKULL else "",
        "half, rounded up" if location in WINDOWS else "",
        f"with the cover's {cover.dr}" if cover and cover.dr else "",
    )
    label = f"On the {outline.called(location)}"
    sheet.step(label, dr, wound_rules.LOCATION_DR, working=how, unit="DR {}")
    if isinstance(location, VehicleLocation) and location is not VehicleLocation.BODY:
        sheet.note("The part that is hit decides what can reach the crew.", wound_rules.PARTS)


def _show_choice_of_dr(
    sheet: Sheet, damage: Damage, target: Person | Vehicle, face: Face, dr: int
) -> None:
    written, split = PERSON.dr.write(target.dr), target.dr.second is not None
    worn = isinstance(target, Person) or target.form is Form.LIVING
    label = f"{face.value.capitalize()} face"
    if isinstance(target, Vehicle) and face in dict(target.faces):
        sheet.step(label, dr, rules.DIVISOR, unit="DR {}")
    elif target.dr.by_type or (split and worn):
        working = f"DR {written} against {damage.type.value}"
        sheet.step("Split DR", dr, rules.SPLIT_DR, working=working, unit="DR {}")
    elif split:
        working = f"DR {written} is the front, then the other faces"
        sheet.step(label, dr, rules.SPLIT_DR, working=working, unit="DR {}")
    elif face is not Face.FRONT:
        working = f"no {face.value} DR is given, so the front's"
        sheet.step(label, dr, rules.DIVISOR, working=working, unit="DR {}")


def _plating_rule(target: Vehicle) -> Rule:
    if target.multiplier:
        return rules.OWN_MULTIPLIER
    return rules.SPACED if target.plating is Plating.SPACED else rules.LAMINATE


def note_unresolved(sheet: Sheet, warhead: Warhead) -> None:
    """Names whatever the line says that the rules here do not act on."""
    line, follow_up = warhead.line, warhead.follow_up
    named = list(line.main.unresolved_tags)
    if linked := line.linked:
        named += linked.unresolved_tags
        if linked.divisor != 1:
            named.append(f"the linked part's ({divisor_text(linked.divisor)})")
        if linked.fragments and line.main.fragments:
            named.append(f"more fragments, {linked.fragments}")
    if follow_up:
        named += follow_up.unresolved_tags
        if follow_up.fragments and follow_up.fragments is not warhead.fragments:
            named.append(f"the follow-up's fragments, {follow_up.fragments}")
    named = list(dict.fromkeys(named))
    named += [f"linked {part}" for part in line.links[1:]]
    named += [f"follow-up {part}" for part in line.follow_ups if part is not follow_up]
    if named:
        sheet.note(f"Read, but left to the GM: {'; '.join(named)}.", rules.UNRESOLVED)


def note_set_aside(sheet: Sheet, warhead: Warhead) -> None:
    if warhead.line.linked and not warhead.linked:
        sheet.note("The Basic Set has no linked blast, so it is set aside.", rules.BASIC_SET)


def basis(warhead: Warhead, *, inside: bool, in_blast: bool) -> list[Rule]:
    """The switches that matter, given whether anyone is inside or in any blast."""
    switches = [rules.EDITION] if warhead.has_jet else []
    if inside and warhead.explodes_inside:
        switches.append(rules.INSIDE)
    if in_blast:
        switches.append(rules.BLAST_DR)
    if warhead.line.follow_ups:
        switches.append(wound_rules.FOLLOW_UPS)
    return switches
