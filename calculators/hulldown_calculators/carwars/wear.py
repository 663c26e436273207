"""The question that a typed total leaves open: how many of its dice wear metal."""

from collections.abc import Sequence

from hulldown.carwars import rules
from hulldown.carwars.harms import Harm
from hulldown_calculators.carwars import firing
from hulldown_calculators.framework.fields import AnyField, Whole
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import joined


def count_field(
    name: str = "wear", label: str = "Dice that wear metal", *, follows: Sequence[AnyField] = ()
) -> Whole[int | None]:
    return Whole(name, label, 0, 50, blank=None).having(inline=True, fleeting=True, follows=follows)


def to_count(harms: Sequence[Harm]) -> list[Harm]:
    """One harm for each roll that meets metal: every burst, and the shell's own dice once."""
    on_metal = [harm for harm in harms if harm.possible_wear]
    bursts = [harm for harm in on_metal if harm.is_burst]
    return bursts + [harm for harm in on_metal if not harm.is_burst][:1]


def ask(sheet: Sheet, inputs: Inputs, field: Whole[int | None], harm: Harm) -> None:
    """Refuses a count that the total does not allow."""
    damage, possible = harm.damage, harm.possible_wear
    if not damage.blow.wears or damage.roll.faces:
        return
    if len(possible) > 1 or inputs.given(field):
        count = f"Count the dice that show {firing.wearing_faces(damage.blow)}."
        sheet.note(joined(harm.target.name if inputs.row else "", count, between=": "), rules.WEAR)
        sheet.ask(inputs, field)
    if inputs.given(field) and inputs[field] not in possible:
        counts = f"{possible[0]} to {possible[-1]}"
        sheet.refuse(inputs, field, f"A total of {damage.roll.total} allows {counts} such dice.")
