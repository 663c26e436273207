"""The Shot calculator's answer, in one line and for a glance."""

from hulldown.carwars.harms import Harm
from hulldown.carwars.shots import Attack, ShotOutcome
from hulldown_calculators.carwars import firing, path_words
from hulldown_calculators.framework.numbers import percent, plural, pretty
from hulldown_calculators.framework.text import joined

COUNT_THE_WEAR = "count the dice that wear metal"


def lacks(outcome: ShotOutcome) -> str:
    if outcome.damage_not_given:
        return f"give the damage of {outcome.shot.round.shell.name}"
    return COUNT_THE_WEAR if any(harm.wear_owed for harm in outcome.harms) else ""


def harm_words(harm: Harm) -> str:
    if harm.sidecar_takes_it and harm.is_burst:
        return f"the sidecar takes it; the cycle: {_own_harm_words(harm)}"
    return _own_harm_words(harm)


def _own_harm_words(harm: Harm) -> str:
    if harm.damage.points is None:
        return f"roll {harm.damage.blow}{' for the burst' if harm.is_burst else ''}"
    if harm.sidecar_roll and harm.sidecar_roll.owed:
        return "roll for the sidecar"
    if harm.struck:
        return path_words.news(harm.struck)
    if harm.impact is None:
        return "the sidecar takes it"
    if not harm.impact.before.total:
        return f"{harm.impact.points:,} damage"
    return f"{harm.impact.inside:,} inside" if harm.impact.inside else "the armour holds"


def _others(outcome: ShotOutcome) -> list[Harm]:
    return [harm for harm in outcome.harms if harm is not outcome.harm]


def _others_killed(outcome: ShotOutcome) -> str:
    killed = [harm for harm in _others(outcome) if harm.struck and harm.struck.kills]
    if len(killed) == 1:
        return f"kills {killed[0].target.name}"
    return f"kills {len(killed)} others" if killed else ""


def verdict(outcome: ShotOutcome, attack: Attack) -> str:
    others = [f"{harm.target.name}: {harm_words(harm)}" for harm in _others(outcome)]
    wear = "" if outcome.damage_not_given else lacks(outcome)
    return joined(_own_verdict(outcome, attack), *others, wear, between="; ")


def _own_verdict(outcome: ShotOutcome, attack: Attack) -> str:
    needs, chance, harm = pretty(attack.to_hit.needs), attack.to_hit.chance, outcome.harm
    if attack.hit is None:
        odds = f"+ ({percent(chance)})" if chance else ": it cannot hit"
        return f"You need {needs}{odds}"
    if attack.scatter:
        place = firing.place_words(attack.scatter)
        miss = f"Miss: {f'it lands {place}' if place else 'roll the scatter'}, needing {needs}"
        return f"{miss}; the target is caught: {harm_words(harm)}" if harm else miss
    if not attack.hit:
        return f"Miss, needing {needs}"
    hit = f"Hit, needing {needs}"
    if outcome.damage_not_given:
        return f"{hit}; its damage is not given"
    if harm is None:
        return hit
    if harm.sidecar_takes_it and outcome.damage:
        return f"{hit}: {outcome.damage.points} damage, {harm_words(harm)}"
    if harm.damage.points is None:
        return f"{hit}; {harm_words(harm)}"
    if harm.impact is None:
        points = harm.struck.paths[0].points if harm.struck else harm.damage.points
        return f"{hit}: {points} damage, {harm_words(harm)}"
    impact = harm.impact
    hit += f": {impact.points} damage"
    if impact.before.total:
        hit += f", {impact.inside} inside" if impact.inside else ", and the armour holds"
    return hit


def headline(outcome: ShotOutcome, attack: Attack) -> str:
    """A kill comes first, whoever's it is."""
    own, killed = _own_headline(outcome, attack), _others_killed(outcome)
    if outcome.harm and outcome.harm.struck and outcome.harm.struck.kills:
        words = [own, killed]
    else:
        words = [killed, own]
    if _others(outcome) and not killed:
        words.append(f"{plural(len(_others(outcome)), 'other')} caught")
    return joined(*words, between="; ")


def _own_headline(outcome: ShotOutcome, attack: Attack) -> str:
    needs, chance, harm = pretty(attack.to_hit.needs), attack.to_hit.chance, outcome.harm
    if attack.hit is None:
        return f"needs {needs}+ ({percent(chance)})" if chance else f"needs {needs}, so cannot hit"
    if attack.scatter:
        place = firing.place_words(attack.scatter)
        if harm and harm.struck and harm.struck.kills:
            return f"{harm_words(harm)}, from a near miss"
        if harm:
            return f"misses, but catches it; {harm_words(harm)}"
        return f"misses, and lands {place}" if place else "misses; roll the scatter"
    if not attack.hit:
        return f"misses, needing {needs}"
    if outcome.damage_not_given:
        return "hits, but its damage is not given"
    if harm is None:
        return "lands on target"
    if harm.owed:
        return f"hits; {harm_words(harm)}"
    impact = harm.impact
    if impact is None:
        return harm_words(harm)
    if not impact.before.total:
        return f"hits for {impact.points:,}"
    if impact.inside:
        return f"{impact.inside:,} gets inside, from a hit for {impact.points:,}"
    return f"hits for {impact.points:,}, and the armour holds"
