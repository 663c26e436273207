"""What the Shot calculator shows without a tap: the picture, and whatever must be chosen."""

from hulldown.carwars import paths
from hulldown.carwars.areas import Footprint
from hulldown.carwars.harms import Target
from hulldown.carwars.modifiers import Spot
from hulldown.carwars.path_results import Struck
from hulldown.carwars.shots import Attack, ShotOutcome
from hulldown.carwars.vehicles import Car, Side
from hulldown_calculators.carwars import firing, path_words, pictures, shot_targets, wear
from hulldown_calculators.carwars.car_picture import car_picture
from hulldown_calculators.carwars.path_fields import FACE
from hulldown_calculators.carwars.records import armour_words
from hulldown_calculators.carwars.scatter_picture import scatter_picture
from hulldown_calculators.carwars.shot_fields import WEAR
from hulldown_calculators.carwars.shot_targets import BURST_WEAR, SPOT, TIRE, UNDER
from hulldown_calculators.framework.blocks import Button, Buttons, Figure, Standings
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import joined, shortened


def picture(outcome: ShotOutcome, attack: Attack) -> Figure:
    shot, target, harm = outcome.shot, outcome.target, outcome.harm
    impact, struck = outcome.impact, harm.struck if harm else None
    if impact and impact.points and impact.before.total:
        return pictures.impact_picture(impact)
    if attack.scatter and attack.scatter.place and not struck:
        counter = Footprint.of(target.car, target.side)
        return scatter_picture(shot.weapon.gun, shot.round.shell, attack.scatter, counter)
    if target.car is None:
        return pictures.chance_picture(attack)
    return car_picture(
        struck.after if struck else target.car,
        path_words.keys_met(struck) if struck else (),
        tap=_facing,
        chosen=target.side,
        trail=struck is not None and len(struck.paths) == 1,
        caption=_caption(target, struck),
    )


def _caption(target: Target, struck: Struck | None) -> str:
    met = list(dict.fromkeys(path_words.keys_met(struck))) if struck else []
    if met:
        return f"The hit meets: {joined(*met)}."
    left = armour_words(target.facing)
    return f"Firing at the {target.side.words}: {left}. Tap a face to change."


def _facing(side: Side) -> dict[str, str]:
    return {FACE.name: FACE.write(side), SPOT.name: "", TIRE.name: ""}


def offer_spots(sheet: Sheet, target: Target, car: Car) -> None:
    """A tap on the one that is chosen goes back to the face."""
    buttons = []
    for spot in paths.spots(car):
        chosen = spot is target.spot
        changes = {SPOT.name: "" if chosen else SPOT.write(spot), TIRE.name: ""}
        buttons.append(Button(SPOT.describe(spot), changes, pressed=chosen))
    if target.spot is Spot.TIRE:
        aimed_at = target.tire or paths.nearest_corner(car, target.side)
        buttons += [
            Button(TIRE.describe(corner), {TIRE.name: TIRE.write(corner)}, corner is aimed_at)
            for corner in car.corners
        ]
    if buttons:
        sheet.add(Buttons(buttons, label="Aim at"))


def note_unread(sheet: Sheet, inputs: Inputs) -> None:
    """A weapon that the design's reader did not know is missing from the path."""
    if unread := shot_targets.CAR.read_design(inputs).not_understood:
        sheet.note(f"Not understood, and so with no DP: “{shortened(joined(*unread), 80)}”.")


def show_everyone(sheet: Sheet, outcome: ShotOutcome, others: list[Target]) -> None:
    """A vehicle that is the target is in the picture, and needs no line of its own."""
    target = outcome.target
    standings = [] if target.car else firing.armour_standings(target, outcome.impact)
    struck = {harm.target.id: harm.struck for harm in outcome.harms}
    for each in others:
        if each.car:
            standings.append(path_words.standing(each.name, each.car, struck.get(each.id)))
    if standings:
        sheet.add(Standings(standings))


def ask_what_is_owed(sheet: Sheet, inputs: Inputs, outcome: ShotOutcome) -> None:
    for harm in outcome.harms:
        own = shot_targets.fields_of(inputs, harm.target.id)
        whose = harm.target.name if own.row else ""
        if harm.struck:
            path_words.offer_pick(sheet, own, harm.struck, whose)
            if dues := path_words.dues(harm.struck):
                sheet.note(joined(whose, dues, between=": "))
    for harm in wear.to_count(outcome.harms):
        if harm.is_burst:
            wear.ask(sheet, shot_targets.fields_of(inputs, harm.target.id), BURST_WEAR, harm)
        else:
            wear.ask(sheet, inputs, WEAR, harm)
    has_area = outcome.shot.round.shell.bursts or not outcome.shot.round.shell.strikes
    if outcome.reach and has_area and outcome.has_target:
        sheet.ask(inputs, UNDER)
