"""What helps the attacker choose: the chance to hit, more aim, a full burst, and each location."""

from hulldown.dice import sum_of
from hulldown.gurps import attack_rules as rules
from hulldown.gurps.attack_odds import Takedown
from hulldown.gurps.attack_shot import Shot
from hulldown.gurps.attack_skill import ToHit, can_aim, to_hit
from hulldown.gurps.locations import AnyLocation
from hulldown.gurps.records import Person
from hulldown.gurps.resistance import SplitUnknown
from hulldown.gurps.success import success_roll
from hulldown_calculators.framework.blocks import Button, Buttons, Figure, Table
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.numbers import percent, pretty
from hulldown_calculators.framework.plots import box, text
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.gurps import outline
from hulldown_calculators.gurps.attack import form
from hulldown_calculators.gurps.attack.reading import Attack

MOST_WORK = 1_000_000


def show_picture(sheet: Sheet, needed: ToHit, total: int | None) -> None:
    """The totals of three dice, bright where they hit. The one that was rolled is ringed."""
    shapes = []
    for each, ways in sum_of(3).items():
        left = 8 + 19 * (each - 3)
        style = "hot" if success_roll(needed.skill, each).success else "cool"
        if each == total:
            shapes.append(box(left - 1, 1, 19, 44, "ring"))
        shapes += [box(left + 1, 31 - ways, 15, ways, style), text(left + 8.5, 42, each)]
    sheet.front("picture")
    caption = (
        f"Effective skill {pretty(needed.skill)} succeeds {percent(needed.chance)} of the time."
    )
    sheet.add(Figure(caption, 46, shapes))


def _with(inputs: Inputs, attack: Attack, shot: Shot) -> ToHit:
    return to_hit(shot, attack.target, inputs[form.AIM_CAP])


def _with_more_aim(inputs: Inputs, attack: Attack) -> ToHit:
    return _with(inputs, attack, attack.shot._replace(aim=attack.shot.aim + 1))


def offer_more(inputs: Inputs, sheet: Sheet, attack: Attack, needed: ToHit) -> None:
    """Each button says what the chance would become."""
    shot, buttons = attack.shot, []
    longer = _with_more_aim(inputs, attack)
    if longer.skill > needed.skill:
        label = f"Aim +1 s: {percent(longer.chance)}"
        buttons.append(Button(label, {form.AIM.name: str(shot.aim + 1)}))
    if shot.weapon.rof and shot.shots < shot.weapon.rof:
        burst = _with(inputs, attack, shot._replace(shots=shot.weapon.rof))
        label = f"Fire {shot.weapon.rof}: {percent(burst.chance)}"
        buttons.append(Button(label, {form.SHOTS.name: str(shot.weapon.rof)}))
    if attack.target.victim and (attack.target.ground or (attack.explosive and shot.shots == 1)):
        other = attack.target._replace(ground=not attack.target.ground)
        chance = percent(to_hit(shot, other, inputs[form.AIM_CAP]).chance)
        label = f"Ground: {chance}" if other.ground else f"Target: {chance}"
        changes = {form.GROUND.name: "yes" if other.ground else ""}
        buttons.append(Button(label, changes, hint=f"Aim at the {label.lower()}"))
    if buttons:
        sheet.front("more")
        sheet.add(Buttons(buttons))


def show_more_aim(inputs: Inputs, sheet: Sheet, attack: Attack, needed: ToHit) -> None:
    if not can_aim(attack.shot):
        return
    longer = _with_more_aim(inputs, attack)
    how = f"skill {pretty(longer.skill)}" if longer.skill > needed.skill else "it adds nothing"
    label = "With another second of aim"
    sheet.chance(label, longer.chance, rules.AIM, working=how, name="chance-with-more-aim")


def show_by_location(inputs: Inputs, sheet: Sheet, attack: Attack) -> None:
    shot, target, victim = attack.shot, attack.target, attack.target.victim
    if victim is None or target.at_ground or not sheet.fold("by-location", "Where to aim"):
        return
    if outline.places_on(victim) and not shot.blind:

        def label(place: AnyLocation | None) -> str:
            skill = _with(inputs, attack, shot._replace(location=place)).skill
            return f"{outline.called(place)} {pretty(skill)}"

        sheet.add(outline.outline(victim, form.LOCATION.name, shot.location, label))
    if isinstance(victim, Person) and victim.helpless:
        sheet.note("They are down already.", rules.DOWN)
    elif attack.impact is None or not victim.hp or (isinstance(victim, Person) and not victim.ht):
        sheet.note("The chance to put them down needs a damage line, HP and HT.", rules.DOWN)
    else:
        cap, rulings = inputs[form.AIM_CAP], attack.rulings
        odds = Takedown(shot, target, victim, attack.impact, aim_cap=cap, rulings=rulings)
        _show_odds(sheet, odds)


def _show_odds(sheet: Sheet, odds: Takedown) -> None:
    if odds.work() > MOST_WORK:
        sheet.note("That is too many dice, hits and HP to work out exactly.", rules.DOWN)
        return
    try:
        chances = {place: odds.chance(place) for place in odds.places()}
    except SplitUnknown as error:
        sheet.note(str(error), rules.DOWN)
        return
    rows: list[tuple[str, ...]] = []
    for place in sorted(chances, key=lambda place: -chances[place]):
        name = outline.called(place).capitalize()
        rows.append((name, pretty(odds.skill(place)), percent(chances[place])))
        sheet.value(f"down.{place.value if place else outline.ROLLED}", chances[place])
    if rows:
        sheet.add(Table(("Aim at", "Skill", "Puts them down"), rows))
    sheet.note("Down is 0 HP, a failed knockdown roll, or a crippled leg or track.", rules.DOWN)
