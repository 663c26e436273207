"""The words for one victim's fate: their rolls, their wounds and where those leave them."""

from hulldown.dice import Call
from hulldown.gurps import heat_rules as rules
from hulldown.gurps import wound_rules
from hulldown.gurps.armour import large_area_dr
from hulldown.gurps.blows import Cause
from hulldown.gurps.conditions import Affliction
from hulldown.gurps.defence import Dodge, NoDefence
from hulldown.gurps.explosions import DIVE_BONUS
from hulldown.gurps.fates import Check, Fate, Harm, Missing, Spared, State
from hulldown.gurps.heat import Edition, Warhead
from hulldown.gurps.placing import Finding
from hulldown.gurps.records import Person, Role, is_gone
from hulldown.gurps.success import range_penalty
from hulldown.gurps.turn_due import can_give_out
from hulldown.sources import Rule
from hulldown_calculators.framework.blocks import Button, Buttons, Standing, Tone
from hulldown_calculators.framework.dice import RollField
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.numbers import plural, pretty, signed
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import joined
from hulldown_calculators.gurps import aftermath, fields, working
from hulldown_calculators.gurps.records import PERSON, ROUND

_SPARED = {
    Spared.OUT_OF_REACH: ("Too far from the blast to need a roll.", rules.RADIUS),
    Spared.NO_BLAST: ("This has no “ex”, so it harms only what it strikes.", rules.NO_JET),
    Spared.SEPARATE: ("In a separate compartment: no roll.", rules.OCCUPANT_DR),
    Spared.COVER: ("Cover stops the blast and the fragments.", rules.FRAGMENT_HITS),
}
_WAITING = {
    Missing.DISTANCE: "needs a distance",
    Missing.BLAST: "blast not given",
    Missing.SIZE: "needs the SM",
}
_TONES = {State.UNKNOWN: Tone.OWED, State.UNHURT: Tone.SAFE}


def own_roll(call: Call, inputs: Inputs, warhead: Warhead, whose: str) -> RollField:
    """The field for a roll of one person's. `roll` holds the first blast that can reach them."""
    creature = inputs[PERSON.role] is not Role.THING
    if field := aftermath.roll_field(call, inputs, whose, creature=creature):
        return field
    if call.purpose is Finding.FRAGMENT_LOCATION:
        return RollField(inputs, fields.HIT_LOCATION_ROLL, f"Where {call.number}", whose)
    if call.purpose is Cause.FOLLOW_UP:
        return RollField(inputs, fields.FOLLOW_UP_ROLL, "Follow-up", whose)
    if call.purpose is Check.DIVE:
        return RollField(inputs, fields.DIVE_ROLL, "Dive", whose)
    if call.purpose is Check.FRAGMENTS:
        return RollField(inputs, fields.ATTACK_ROLL, "Fragments", whose)
    if call.purpose is Cause.FRAGMENT:
        return RollField(inputs, fields.HIT_ROLL, f"Fragment {call.number}", whose)
    if call.purpose is Cause.LINKED and warhead.main_blast:
        return RollField(inputs, fields.LINKED_ROLL, "Linked blast", whose)
    label = "Explosion" if call.purpose is Cause.INSIDE else "Blast"
    return RollField(inputs, fields.ROLL, label, whose)


def show_dive(sheet: Sheet, fate: Fate) -> None:
    if fate.dive is None:
        return
    clear, rolled, dodge = fate.dive
    if isinstance(dodge, NoDefence):
        sheet.note(f"No dive: {dodge.value}.", rules.DIVER)
        return
    sheet.roll(rolled)
    if clear is None:
        return
    how = ""
    if rolled and dodge:
        against = f"{rolled.total} against {pretty(rolled.call.against or 0)}"
        how = joined(against, f"Dodge + {DIVE_BONUS}", *dodge_modifiers(dodge))
    sheet.step("Dive", "made" if clear else "fails", rules.DIVING, working=how)


def dodge_modifiers(dodge: Dodge) -> list[str]:
    return [f"{factor.value} {signed(amount)}" for factor, amount in dodge.modifiers.items()]


def note_spared(sheet: Sheet, fate: Fate) -> None:
    if fate.spared:
        sheet.note(*_SPARED[fate.spared])


def blast_dr_working(harm: Harm) -> str:
    """How their DR against a blast was found, if it is not simply their torso's."""
    exposure = harm.exposure
    if exposure.averaged is None:
        return (
            f"only the {exposure.spot.location.value} is exposed"
            if exposure.yards is not None
            else ""
        )
    torso, least = exposure.averaged
    own = large_area_dr(torso, least)
    return joined(
        "" if own == torso else f"({torso} + {least}) ÷ 2, rounded up",
        "" if own == exposure.dr else f"+ {exposure.dr - own} for what is in the way",
    )


def show_harm(sheet: Sheet, label: str, harm: Harm, rule: Rule) -> None:
    if harm.cause is Cause.FRAGMENT:
        working.show_location(sheet, harm, f"{label} hits")
    sheet.roll(harm.rolled)
    how = working.wound_working(harm)
    if harm.injury == 0:
        sheet.step(label, 0, rule, working=how, shown="no injury")
    else:
        sheet.step(label, harm.injury, rule, working=how, unit="{} injury")
    working.show_crippling(sheet, harm)
    if harm.knockback:
        sheet.step("Knockback", harm.knockback, rules.KNOCKBACK, unit="{} yd")


def show_follow_up(sheet: Sheet, harm: Harm) -> None:
    rule = wound_rules.INTERNAL if harm.exposure.spot.internal else wound_rules.FOLLOW_UP
    show_harm(
        sheet, "Follow-up", harm, wound_rules.TANDEM if harm.exposure.damage.divisor != 1 else rule
    )


def show_fragments(sheet: Sheet, person: Person, fate: Fate) -> None:
    volley = fate.volley
    cuts = [harm for harm in fate.harms if harm.cause is Cause.FRAGMENT]
    if volley is None:
        if cuts and fate.yards == 0:
            show_harm(sheet, "One fragment", cuts[0], wound_rules.SMOTHERED)
        return
    if volley.rolled is None:
        unable = f"at skill {pretty(volley.skill)} they cannot hit"
        reason = unable if volley.harmful else "they cannot penetrate"
        sheet.note(f"No roll for fragments: {reason}.", rules.FRAGMENTS)
        return
    sheet.roll(volley.rolled)
    if volley.hits is None:
        return
    for_range = signed(range_penalty(volley.yards))
    how = joined(
        f"{volley.rolled.total} against {volley.skill}: range {for_range}",
        "" if volley.standing else "not standing",
        f"SM {signed(person.size)}" if person.size else "",
    )
    sheet.step("Fragments", plural(volley.hits, "hit"), rules.FRAGMENTS, working=how)
    for number, harm in enumerate(cuts, start=1):
        show_harm(sheet, f"Fragment {number}", harm, rules.FRAGMENT_HITS)


def dead_word(fate: Fate) -> str:
    if fate.aftermath and fate.aftermath.explosion:
        return "blown up"
    return "destroyed" if fate.machine else "dead"


def death_rolls(fate: Fate) -> str:
    return plural(fate.death_rolls_left, "destruction roll" if fate.machine else "death roll")


def show_condition(sheet: Sheet, fate: Fate, name: str = "") -> None:
    """HP after the wounds, with the rolls that they call for."""
    after, before = fate.after, fate.victim.hp_now
    if after and before is not None and fate.harms:
        lost = before - after.hp
        effects = [f"{pretty(before)} − {pretty(lost)}" if lost else "as before"]
        if after.dead:
            effects.append(f"{dead_word(fate)} at −5 × HP")
        else:
            if after.major_wounds:
                effects.append(plural(after.major_wounds, "major wound").removeprefix("1 "))
            if after.reeling:
                effects.append("reeling")
        how = "; ".join(effects)
        sheet.step("Left with", after.hp, rules.THRESHOLDS, working=how, unit="{} HP", name=name)
    aftermath.show(sheet, fate)


def lasting_words(fate: Fate) -> str:
    """Their afflictions, old and new, or that they are past them."""
    if is_gone(fate.victim) or fate.state is State.DEAD:
        return joined(dead_word(fate), "burning" if Affliction.BURNING in fate.afflictions else "")
    return aftermath.affliction_words(fate.afflictions, equipment=fate.equipment)


def state_words(fate: Fate) -> str:
    """The worst of it, in a few words."""
    after, state, lasting = fate.after, fate.state, lasting_words(fate)
    if state is State.UNKNOWN:
        return _WAITING.get(fate.missing or Missing.ROLL, lasting)
    if state is State.MAY_DIE:
        return death_rolls(fate)
    if lasting:
        return lasting
    if after is None:
        return f"{pretty(fate.injury)} injury; HP not given" if fate.injury else "unhurt"
    if after.collapsing:
        return "rolls HT each turn" if can_give_out(fate.victim) else "at 0 HP or less"
    if after.major_wounds:
        return "major wound"
    return "reeling" if after.reeling else ""


def tone(fate: Fate) -> Tone:
    return _TONES.get(fate.state, Tone.HIT)


def standing(fate: Fate, name: str) -> Standing:
    victim, after = fate.victim, fate.after
    if isinstance(victim, Person) and victim.dead:
        return untouched(victim)
    return Standing(
        name=name,
        state=state_words(fate),
        left=after.hp if after else victim.hp_now,
        before=victim.hp_now,
        full=victim.hp,
        tone=tone(fate),
    )


def untouched(person: Person) -> Standing:
    """Someone whom the event leaves out."""
    state = "dead" if person.dead else aftermath.affliction_words(person.afflictions)
    return Standing(person.name, state, person.hp_now, person.hp_now, person.hp)


def death_button(inputs: Inputs, fate: Fate) -> Button | None:
    """For someone who owes a death roll and has no HT: the tap that says they failed it."""
    if not (fate.after and fate.after.death_rolls):
        return None
    if fate.victim.ht is not None and not fate.fails_death_roll:
        return None
    marked, name, word = fate.fails_death_roll, fate.victim.name, dead_word(fate)
    label = f"{name} is {word}" if marked else f"Mark {name} {word}"
    return Button(label, {inputs.key(fields.DIES): "" if marked else "yes"}, marked)


def ask_for_blast(sheet: Sheet) -> None:
    sheet.front("no-blast")
    sheet.note(
        "This shaped charge has no linked blast, so its effect outside is not known. Add the "
        "blast to the damage line, as in “, linked 4d cr ex”, or read the line another way.",
        rules.NO_BLAST,
    )
    basic = Button("Use the Basic Set's reading", {fields.RULES.name: Edition.BASIC.value})
    sheet.add(Buttons([basic, Button("It is no shaped charge", {ROUND.jet.name: "no"})]))
