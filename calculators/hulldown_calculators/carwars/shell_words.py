"""The words for a shell: its price, its area and its damage."""

from collections.abc import Iterable

from hulldown.carwars import effects, rules
from hulldown.carwars.guns import PRINTED_LOADED_WEIGHT, Amount, Family, Gun
from hulldown.carwars.harms import Damage
from hulldown.carwars.prices import PriceList, counters
from hulldown.carwars.rulings import Burst, Rulings
from hulldown.carwars.shells import FLAMING_OIL, HESH, SABOTS, SENSORS, Payload, Round, Shell
from hulldown_calculators.carwars import citing
from hulldown_calculators.carwars.fields import OWN_CPS
from hulldown_calculators.carwars.table_fields import DAMAGE_OF, PRICE_OF, WEIGHT_OF
from hulldown_calculators.framework.blocks import Button, Buttons
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.numbers import exact, plural, pretty
from hulldown_calculators.framework.sheet import Sheet

_WHERE = {
    Payload.FAE: "{} on each of five faces",
    Payload.ICM: "{} on top",
    Payload.WP: "{} to each target inside",
}


def dollars(amount: Amount) -> str:
    """187.5 is written 187.50."""
    text = exact(amount)
    return f"{text}0" if text[-2:-1] == "." else text


def price_working(row: Inputs, gun: Gun, round: Round, prices: PriceList) -> str:
    factor, flat = prices.factor(round), prices.flat(gun, round)
    if row.given(OWN_CPS) or factor is None or flat is None:
        return ""
    working = f"${gun.cps:,}"
    if factor != 1:
        working += f" × {pretty(factor)}"
    if flat:
        working += f" + ${dollars(flat)}"
    return working


def offer_figures(
    sheet: Sheet,
    prices: PriceList,
    *,
    to_price: Iterable[Shell] = (),
    to_fire: Iterable[Shell] = (),
) -> None:
    """One tap fills in every price, weight or damage that is wanted and not given."""
    changes: dict[str, str] = {}
    words: dict[Shell, list[str]] = {}
    for shell in dict.fromkeys(to_price):
        known, suggested = prices.figures(shell), shell.suggested
        if known.cps is None and suggested.cps is not None:
            changes[PRICE_OF[shell.id].name] = exact(suggested.cps)
            words.setdefault(shell, []).append(f"price ×{pretty(suggested.cps)}")
        if known.wps is None and suggested.wps is not None:
            changes[WEIGHT_OF[shell.id].name] = exact(suggested.wps)
            words.setdefault(shell, []).append(f"weight ×{pretty(suggested.wps)}")
        if shell == SENSORS and prices.extras.sensor is None:
            sheet.note("A sensor has no price. Type one under Own figures.", rules.UNPRICED)
    for shell in dict.fromkeys(to_fire):
        if prices.figures(shell).per_die is None and shell.suggested.per_die is not None:
            changes[DAMAGE_OF[shell.id].name] = exact(shell.suggested.per_die)
            words.setdefault(shell, []).append(f"+{shell.suggested.per_die} a die")
    if changes:
        listed = "; ".join(f"{shell.name} {', '.join(parts)}" for shell, parts in words.items())
        sheet.note(f"Suggested, and not a rule: {listed}.", rules.UNPRICED)
        sheet.add(Buttons([Button("Use the suggested figures", changes)]))


def note_oddities(sheet: Sheet, gun: Gun, shells: Iterable[Shell]) -> None:
    if gun.id in PRINTED_LOADED_WEIGHT:
        printed = PRINTED_LOADED_WEIGHT[gun.id]
        text = f"Printed as {printed:,} lb loaded, with a 125 lb shell; {gun.wps} lb is used here."
        sheet.note(text, rules.TANK_120)
    if gun.family is Family.MORTAR and any(shell in SABOTS for shell in shells):
        sheet.note("A sabot round from a mortar is odd, but not banned.", rules.GUN_KINDS)


def area(gun: Gun, shell: Shell) -> str:
    if radius := effects.radius(gun, shell):
        return f'{pretty(radius)}" radius'
    if side := effects.square_side(gun, shell):
        return f'{pretty(side)}" square'
    return f'{effects.cone_length(gun)}" cone' if shell.payload is Payload.DARTS else ""


def _damage_working(damage: Damage) -> str:
    blow, roll = damage.blow, damage.roll.total
    if roll and blow.adds:
        return f"{roll} + {blow.adds}"
    if roll and blow.divisor > 1:
        return f"{roll} ÷ {blow.divisor}, rounded {'up' if blow.up else 'down'}"
    return str(blow)


def show_damage(
    sheet: Sheet, shell: Shell, damage: Damage, rulings: Rulings, *, named: bool = False
) -> None:
    """The damage, and how this shell applies it. If `named`, these are the report's values."""
    sheet.roll(damage.roll)
    sheet.step(
        "Damage",
        damage.points,
        citing.damage_rule(shell, rulings.prices),
        working=_damage_working(damage),
        unit=_WHERE.get(shell.payload, "{}"),
        name="damage" if named else "",
    )
    if shell.payload is Payload.ICM and damage.points is not None:
        sheet.step(
            "If partly inside",
            effects.partly_inside(damage.points),
            rules.ICM,
            working=f"{damage.points} ÷ 2, rounded down",
            name="partial-damage" if named else "",
        )


def show_side_effects(sheet: Sheet, gun: Gun, shell: Shell, rulings: Rulings) -> None:
    """Whatever the shell does besides its damage to the target."""
    if shell.bursts:
        everything = effects.burst_harms(gun, rulings) is Burst.EVERYTHING
        who = "every other target" if everything else "pedestrians"
        rule = rules.TANK_GAPS if gun.family is Family.TANK else rules.BURST
        working = f"to {who} in the {area(gun, shell)}"
        sheet.step("Burst", f"{gun.burst_dice}d", rule, working=working)
    if shell == HESH:
        sheet.note("It also spalls inside, by an amount that the referee sets.", rules.EFFECT_GAPS)
        sheet.note("A hit on a turret cannot harm what is in the hull.", rules.SHELLS)
    if shell == FLAMING_OIL:
        sheet.note("It leaves smoke when it has burnt out.", rules.CLOUDS)
    if shell.payload is Payload.FAE:
        text = f"It explodes {effects.FAE_FUSE} turns after the burst, sparing the underside."
        sheet.note(text, rules.FAE)
    if shell.payload is Payload.WP:
        sheet.note(f"Hot smoke fills the area for {shell.lasts} turns.", rules.WP)
        sheet.note("A vehicle that drives in later may catch fire.", rules.EFFECT_GAPS)
    elif shell.lasts:
        text = f"It lasts {plural(shell.lasts, 'turn')}, counting the one it lands on."
        sheet.note(text, rules.CLOUDS)
    if shell.payload is Payload.COUNTERS:
        sheet.note(f"Roll the place of each of the {counters(gun)} counters.", rules.EFFECT_GAPS)
