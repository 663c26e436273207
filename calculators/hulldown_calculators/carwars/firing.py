"""The words for firing: the modifiers, the roll, the scatter and the armour."""

from hulldown.carwars import rules
from hulldown.carwars.effects import Blow
from hulldown.carwars.harms import Impact, Target
from hulldown.carwars.modifiers import Modifier
from hulldown.carwars.scatter import Scatter
from hulldown.carwars.shots import Attack
from hulldown.carwars.targeting import ToHit
from hulldown_calculators.framework.blocks import Standing, Tone
from hulldown_calculators.framework.numbers import pretty, signed
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import joined


def modifier_label(modifier: Modifier) -> str:
    return modifier.label.format(pretty(modifier.amount))


def modifiers_in_a_line(to_hit: ToHit) -> str:
    return "; ".join(f"{modifier_label(each)} {signed(each.value)}" for each in to_hit.counted)


def ignored_words(to_hit: ToHit) -> str:
    listed = "; ".join(modifier_label(each).lower() for each in to_hit.ignored)
    return f"Does not count for this shot: {listed}."


def place_words(scatter: Scatter) -> str:
    """Where a miss lands, or nothing while a roll is owed."""
    return " and ".join(f'{pretty(inches)}" {way.value}' for way, inches in scatter.place.items())


def wearing_faces(blow: Blow) -> str:
    return "5 or 6" if blow.wears == 5 else "6"


def show_attack(sheet: Sheet, attack: Attack) -> None:
    sheet.roll(attack.roll)
    if attack.hit is None:
        return
    roll, needs = attack.roll.total, attack.to_hit.needs
    working = f"{roll} against {pretty(needs)}"
    if roll == 2 and needs <= 2:
        working += "; a 2 always misses"
    sheet.step("The shot", "hits" if attack.hit else "misses", rules.TO_HIT, working=working)
    if attack.scatter:
        _show_scatter(sheet, attack.scatter)


def _show_scatter(sheet: Sheet, scatter: Scatter) -> None:
    sheet.note("A miss scatters as a grenade does.", rules.INDIRECT)
    for roll in scatter.way_rolls:
        sheet.roll(roll)
    for leg in scatter.legs:
        sheet.roll(leg.roll)
    if place := place_words(scatter):
        drift = scatter.drift
        dice = f"{drift.dice}d{drift.adds:+}" if drift.adds else f"{drift.dice}d"
        working = f"missed by {scatter.missed_by}: {dice} quarter inches"
        sheet.step("It lands", place, rules.SCATTER, working=working)


def show_impact(sheet: Sheet, blow: Blow, impact: Impact, *, named: bool = False) -> None:
    """What gets inside, and the armour that is left. If `named`, these are the report's values."""
    before, after = impact.before, impact.after
    working, rule = str(impact.points), rules.PLASTIC
    if before.metal:
        working, rule = f"{working} − {before.metal} metal", rules.METAL
    if before.plastic:
        working += f" − {before.plastic} plastic"
    if before.metal and blow.dice and not blow.wears:
        rule = rules.BEEHIVE_METAL
    if before.metal and blow.darts:
        working = "metal stops the darts"
    sheet.step("Gets inside", impact.inside, rule, working=working, name="inside" if named else "")
    if before.metal and blow.wears:
        metal, working = None, f"count the dice that show {wearing_faces(blow)}"
        if impact.wear is not None:
            metal, working = after.metal, f"{impact.wear} showed {wearing_faces(blow)}"
        name = "metal-left" if named else ""
        sheet.step("Metal left", metal, rules.WEAR, working=working, name=name)
    if before.plastic:
        name = "plastic-left" if named else ""
        sheet.step("Plastic left", after.plastic, rules.PLASTIC, name=name)


def armour_standings(target: Target, impact: Impact | None = None) -> list[Standing]:
    """A bar for each layer that the target has."""
    before = target.armour
    after = impact.after if impact else before
    layers = [("metal", before.metal, after.metal), ("plastic", before.plastic, after.plastic)]
    standings = [
        Standing(
            name=joined(target.name, layer) if target.name else layer.capitalize(),
            state="" if left else "gone",
            left=left,
            before=points,
            full=points,
            tone=Tone.HIT if left < points else Tone.PLAIN,
        )
        for layer, points, left in layers
        if points
    ]
    if target.name and not standings:
        return [Standing(target.name, state="no armour")]
    return standings
