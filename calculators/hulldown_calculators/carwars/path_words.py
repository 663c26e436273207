"""The words for an attack on a vehicle: the news, the path, and what is owed afterwards."""

from collections import Counter
from enum import Enum

from hulldown.carwars import path_rules, rules
from hulldown.carwars.path_results import Cause, Struck, cannot_roll_on, handling_class
from hulldown.carwars.path_walk import Path, PathRoll, Pick, Stop
from hulldown.carwars.vehicles import OUT_AT, Body, Car, Component, Item
from hulldown_calculators.carwars.car_words import part_state
from hulldown_calculators.carwars.path_fields import PATH_ROLL
from hulldown_calculators.framework.blocks import Button, Buttons, Heading, Standing, Tone
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.numbers import pretty
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import joined

_MOST_NAMED = 4
_TABLES: dict[Enum, str] = {
    PathRoll.GUARD: "The guard is in the way on 1–4, or a cycle's on 1–5.",
    PathRoll.HUB: "The hub is in the way on 1–4.",
    PathRoll.WHEEL: "On 11 or 12 it strikes only the wheel.",
    PathRoll.CYCLE: "2–5 a rider, 6–7 the plant, 8–10 a weapon, 11–12 a tire.",
    PathRoll.CYCLE_AGAIN: "Roll the 2d again, or draw: 1–10 a rider, 11–21 plant, 22–24 a tire.",
}


def _capitalised(words: str) -> str:
    """Unlike `str.capitalize`, this leaves MG alone."""
    return words[:1].upper() + words[1:]


def _fate(car: Car, part: Component) -> str:
    left = car.left(part)
    if part.kind is Item.CREW:
        return f"{part.name} {part_state(car, part)}"
    name = part.name if part.kind in (Item.WEAPON, Item.ACCESSORY) else part.kind.value
    if part.kind is Item.TIRE and part.corner:
        name = f"{part.corner.value} tire"
    return f"{name} destroyed" if left == 0 else f"{name} at {left} of {part.dp}"


def casualties(struck: Struck) -> list[str]:
    """What has been harmed, the worst first."""
    car = struck.after

    def badness(part: Component) -> tuple[bool, bool, bool]:
        is_person = part.kind is Item.CREW
        is_out = car.left(part) <= (OUT_AT if is_person else 0)
        return is_out and part in (car.driver, car.plant), is_out, is_person

    fates = Counter(_fate(car, part) for part in sorted(struck.harmed, key=badness, reverse=True))
    return [fate if count == 1 else f"{fate} ×{count}" for fate, count in fates.items()]


def news(struck: Struck) -> str:
    """Whether it is a kill, and what went: "a kill: driver dead, MG destroyed"."""
    if struck.owed:
        return f"{struck.paths[-1].waiting:,} goes on; roll for what it meets"
    fates = casualties(struck)
    if len(fates) > _MOST_NAMED:
        fates[_MOST_NAMED - 1 :] = [f"{len(fates) - _MOST_NAMED + 1} more harmed"]
    if not fates:
        held = not struck.inside and not any(path.wasted for path in struck.paths)
        fates = ["the armour holds" if held else "no part is harmed"]
    if struck.before.out:
        return f"already out: {joined(*fates)}"
    return f"{'a kill' if struck.kills else 'no kill'}: {joined(*fates)}"


def standing(name: str, car: Car, struck: Struck | None, otherwise: str = "") -> Standing:
    """One line for a vehicle among others. Its bar is all of its points together."""
    full, before = sum(car.points.values()), car.points_left
    if struck is None:
        state = joined("out" if car.out else "", otherwise)
        return Standing(name, state, left=before, before=before, full=full)
    tone, left = Tone.OWED if struck.owed else Tone.HIT, struck.after.points_left
    return Standing(name, news(struck), left=left, before=before, full=full, tone=tone)


def keys_met(struck: Struck) -> list[str]:
    return [stop.key for path in struck.paths for stop in path.stops]


def dues(struck: Struck) -> str:
    """The hazards, fire rolls and litter, in a sentence or two."""
    if struck.owed:
        return ""
    hazards = " and ".join(f"D{each.difficulty}" for each in struck.hazards)
    status = "" if struck.status is None else f"handling status {pretty(struck.status)}"
    sentences = []
    if hazards:
        sentences.append(f"Control check for {joined(hazards, status, between=': ')}.")
    if cannot_roll_on(struck.after) and struck.loses_a_corner:
        sentences.append("It goes to Crash Table 1.")
    if struck.fire_risks or struck.fire_modifier:
        sentences.append("Roll for fire at the turn's end.")
    if litter := _litter(struck):
        sentences.append(f"It drops {litter}.")
    return " ".join(sentences)


def _litter(struck: Struck) -> str:
    debris, obstacle = "debris" if struck.debris else "", "an obstacle" if struck.obstacle else ""
    return joined(debris, obstacle, between=" and ")


def offer_pick(sheet: Sheet, inputs: Inputs, struck: Struck, whose: str = "") -> None:
    """For a table that rolls its own dice: what each number of the owed roll stands for."""
    if not struck.owed:
        return
    pick = struck.picks[-1]
    if not pick.options:
        sheet.note(joined(whose, _TABLES[pick.roll.call.purpose], between=": "))
        return
    key = f"{inputs.key(PATH_ROLL)}-{pick.roll.call.number}"
    buttons = [
        Button(f"{number}: {option}", {key: str(number)})
        for number, option in enumerate(pick.options, 1)
    ]
    sheet.add(Buttons(buttons, label=joined(whose, "what it meets at random")))


def show_struck(sheet: Sheet, struck: Struck) -> None:
    """The working, in the part that is open."""
    for path in struck.paths:
        if len(struck.paths) > 1:
            sheet.add(Heading(path.side.words.capitalize(), f"{path.points:,} damage"))
        _show_path(sheet, path)
    if not struck.owed:
        _show_results(sheet, struck)
        _show_dues(sheet, struck)


def _show_path(sheet: Sheet, path: Path) -> None:
    if path.spall:
        sheet.step("Spall", path.spall, path_rules.AREAS, working="added behind the armour")
    for step in path.steps:
        if isinstance(step, Stop):
            _show_stop(sheet, step)
        else:
            _show_pick(sheet, step)
    if path.wasted:
        working = f"out through the {path.exit.words}" if path.exit else "with nothing more to hit"
        sheet.step("Lost", path.wasted, path_rules.PATH, working=working)


def _show_stop(sheet: Sheet, stop: Stop) -> None:
    label = _capitalised(stop.key)
    if stop.lost != stop.absorbed:
        working = f"stops {stop.absorbed:,}, and wears by {stop.lost}"
        sheet.step(label, stop.left, rules.METAL, working=working, unit="{} left")
    else:
        working = f"takes {stop.absorbed:,}"
        sheet.step(label, stop.left, path_rules.PATH, working=working, unit="{} left")


def _show_pick(sheet: Sheet, pick: Pick) -> None:
    sheet.roll(pick.roll)
    if not pick.options:
        sheet.note(_TABLES[pick.roll.call.purpose], path_rules.SMALL_VEHICLES)
        return
    listed = ", ".join(f"{number}: {option}" for number, option in enumerate(pick.options, 1))
    picked = pick.options[pick.roll.total - 1] if pick.roll.total else None
    sheet.step("It meets", picked, path_rules.PICKS, working=listed)


def _show_results(sheet: Sheet, struck: Struck) -> None:
    before, after = struck.before, struck.after
    if after.driver_out and not before.driver_out:
        text = "The driver is out: it goes straight on, and slows by 5 mph a turn."
        if after.body is Body.CYCLE:
            text = "The driver is out: a cycle with no sidecar rolls on Crash Table 1 at +4."
        sheet.note(text, path_rules.DRIVER_OUT)
    if after.plant_out and not before.plant_out:
        text = (
            "The plant is out: it slows by 5 mph a turn, and has no lasers, targeting computer or "
            "fire extinguisher."
        )
        sheet.note(text, path_rules.PLANT_OUT)
    if struck.loses_ramplate:
        sheet.note("The ramplate goes with the front armour.", path_rules.PATH)
    if struck.loses_a_corner:
        working = "from next turn, for a lost wheel"
        sheet.step("HC", handling_class(after), path_rules.WHEELS, working=working)
        if cannot_roll_on(after):
            sheet.note("It goes to Crash Table 1, and slows by 30 mph a turn.", path_rules.WHEELS)


def _show_dues(sheet: Sheet, struck: Struck) -> None:
    for hazard in struck.hazards:
        cause = f"{struck.dealt:,} damage" if hazard.cause is Cause.DAMAGE else hazard.cause.value
        sheet.step("Hazard", f"D{hazard.difficulty}", path_rules.HAZARD, working=f"for {cause}")
    if struck.hazards and struck.status is not None:
        working = "check the Control Table for each hazard"
        sheet.step("Handling status", struck.status, path_rules.HAZARD, working=working)
    if litter := _litter(struck):
        sheet.step("It drops", litter, path_rules.LITTER)
    if struck.fire_risks:
        damaged = " and ".join(each.key for each in struck.fire_risks)
        working = f"at the turn's end, for damage to the {damaged}"
        sheet.step("Catches fire on", "1–2 on 1d", path_rules.FIRE_ROLL, working=working)
    if struck.fire_modifier:
        working = "this turn and the next"
        sheet.step("Fire modifier", struck.fire_modifier, path_rules.AREAS, working=working)
