"""What a round does to someone at a distance: the dive, the blast and the fragments."""

from collections.abc import Sequence

from hulldown.dice import Call, Dice
from hulldown.gurps import explosions
from hulldown.gurps.blows import Cause, at_distance, fragment_on, in_blast
from hulldown.gurps.damage import Damage, DamageType
from hulldown.gurps.defence import dodge_now, no_defence, posture_of
from hulldown.gurps.exposure import Exposure
from hulldown.gurps.fates import Check, Dived, Fate, Harm, Missing, Spared, Volley, deal
from hulldown.gurps.heat import BlastDR, HitRulings, Impact, Warhead
from hulldown.gurps.locations import ON_THE_TABLE, Cover, Location
from hulldown.gurps.placing import Landing
from hulldown.gurps.records import Face, Person
from hulldown.gurps.situations import Dive, Posture, Present, Situation
from hulldown.gurps.strike import fragment_hit, rolls_fragments


class NoDodge(ValueError):
    """`who` rolls to dive, and has no Dodge."""

    def __init__(self, who: str) -> None:
        super().__init__("Give their Dodge, to roll the dive.")
        self.who = who


def shelter_from(people: Sequence[Present]) -> int:
    """The DR that everyone else gains from someone who smothers a charge (B415)."""
    lying_on_it = [person for person, situation in people if situation.smothers]
    shields = [each.torso_dr(DamageType.CRUSHING) + (each.hp or 0) for each in lying_on_it]
    return max(shields, default=0)


def caught_outside(
    warhead: Warhead,
    impact: Impact,
    present: Present,
    rulings: HitRulings,
    dice: Dice,
    shelter: int = 0,
) -> Fate:
    person, situation = present
    yards = 0 if situation.smothers else situation.yards
    fate = Fate(person, yards=yards, fails_death_roll=situation.dies)
    if warhead.blast_unknown:
        fate = fate._replace(missing=Missing.BLAST)
    reach = reach_of(warhead)
    if reach is None:
        return fate if fate.missing else fate._replace(spared=Spared.NO_BLAST)
    if yards is None:
        return fate._replace(missing=Missing.DISTANCE)
    if yards > reach:
        return fate if fate.missing else fate._replace(spared=Spared.OUT_OF_REACH)
    if situation.smothers:
        return fate._replace(harms=_smothered(warhead, impact, person, rulings, dice))

    if (wall := situation.behind) and wall.through:
        if wall.dr is None:
            return fate if fate.missing else fate._replace(spared=Spared.COVER)
        shelter += wall.dr

    dive = _dive(person, situation, dice)
    fate, posture = fate._replace(dive=dive), posture_of(person, situation.posture)
    if dive and dive.clear is None:
        return fate._replace(missing=fate.missing or Missing.ROLL)
    if dive and dive.clear:
        if situation.cover:
            return fate if fate.missing else fate._replace(spared=Spared.COVER)
        yards, posture = yards + explosions.DIVE_YARDS, Posture.LYING

    who = "" if impact.shared_roll else person.id
    blasts = at_distance(warhead, person, yards, impact.medium, rulings, _exposed(situation))
    harms = [
        deal(cause, blast._replace(dr=blast.dr + shelter), person, dice, who=who)
        for cause, blast in blasts.items()
    ]
    if warhead.outside_blasts and not blasts:
        fate = fate._replace(spared=Spared.OUT_OF_REACH)
    if warhead.fragments and yards <= explosions.fragment_radius(warhead.fragments):
        if impact.airburst:
            posture = Posture.STANDING
        now = Present(person, situation._replace(posture=posture))
        cover = _cover(situation, shelter)
        volley, cuts = _fragments(warhead.fragments, now, yards, cover, rulings, dice)
        harms += cuts
        fate = fate._replace(volley=volley)
        if volley.hits is None:
            fate = fate._replace(missing=fate.missing or Missing.ROLL)
    return fate._replace(harms=tuple(harms))


def caught_by_wreck(
    blast: Damage, fate: Fate, where: Situation, impact: Impact, rulings: HitRulings, dice: Dice
) -> Fate:
    """Adds the explosion of a vehicle. Their cover holds, as does any that they dived into."""
    person, yards = fate.victim, 0 if where.smothers else where.yards
    if not isinstance(person, Person) or fate.spared is Spared.COVER:
        return fate
    if yards is None:
        return fate._replace(missing=Missing.DISTANCE)
    if fate.dived:
        yards += explosions.DIVE_YARDS
    if yards > explosions.blast_radius(blast):
        return fate
    exposure = in_blast(blast, person, rulings, _exposed(where))
    exposure = exposure._replace(yards=yards, medium=impact.medium)
    return fate._replace(
        harms=(*fate.harms, deal(Cause.WRECK, exposure, person, dice)), spared=None
    )


def _smothered(
    warhead: Warhead, impact: Impact, person: Person, rulings: HitRulings, dice: Dice
) -> tuple[Harm, ...]:
    """Each blast does its most, against the torso's DR, and one fragment hits there too."""
    on_the_torso = rulings._replace(blast_dr=BlastDR.TORSO)
    blasts = at_distance(warhead, person, 0, impact.medium, on_the_torso)
    harms = [deal(cause, _at_its_most(blast), person, dice) for cause, blast in blasts.items()]
    if warhead.fragments:
        exposure = fragment_on(warhead.fragments, person)
        harms.append(deal(Cause.FRAGMENT, exposure, person, dice, who=person.id, number=1))
    return tuple(harms)


def _at_its_most(blast: Exposure) -> Exposure:
    damage = blast.damage
    return blast._replace(
        damage=damage._replace(count=0, adds=damage.maximum, multiplier=1, per_die=0)
    )


def _exposed(situation: Situation) -> frozenset[Location] | None:
    """None is all of them."""
    if (cover := situation.behind) and cover.hidden and not cover.through:
        return frozenset([each for each in ON_THE_TABLE if each not in cover.hidden])
    return situation.exposed


def _cover(situation: Situation, shelter: int) -> Cover | None:
    """What is between someone and the fragments. Cover with no DR stops all that strike it."""
    if shelter:
        return Cover(shelter, through=True)
    if situation.behind:
        return situation.behind
    return Cover(hidden=frozenset(Location) - situation.exposed) if situation.exposed else None


def reach_of(warhead: Warhead) -> int | None:
    """How far the blast or the fragments go; None if the line gives neither."""
    radii = [explosions.blast_radius(blast) for blast in warhead.outside_blasts]
    if warhead.fragments:
        radii.append(explosions.fragment_radius(warhead.fragments))
    return max(radii, default=None)


def _dive(person: Person, situation: Situation, dice: Dice) -> Dived | None:
    if situation.dive is Dive.NO:
        return None
    if reason := no_defence(person, situation):
        return Dived(clear=False, dodge=reason)
    if situation.dive is not Dive.ROLL:
        return Dived(clear=situation.dive is Dive.MADE)
    if person.dodge is None:
        raise NoDodge(person.id)
    dodge = dodge_now(person, person.dodge, situation)
    against = dodge.level + explosions.DIVE_BONUS
    rolled = dice.roll(Call(Check.DIVE, 3, who=person.id, against=against))
    if rolled.total is None:
        return Dived(None, rolled, dodge)
    return Dived(explosions.dives_clear(dodge.level, rolled.total), rolled, dodge)


def _fragments(
    fragments: Damage,
    present: Present,
    yards: int,
    cover: Cover | None,
    rulings: HitRulings,
    dice: Dice,
) -> tuple[Volley, list[Harm]]:
    person, standing = present.person, present.situation.standing
    locations = ON_THE_TABLE if rolls_fragments(person, rulings) else {Location.TORSO}
    shelter = cover if cover and cover.through else None
    blows = (
        fragment_on(fragments, person, Face.FRONT, Landing(each, shelter)) for each in locations
    )
    skill = explosions.fragment_skill(yards, standing, person.size)
    harmful = any(blow.worst.injury for blow in blows)
    volley = Volley(yards, standing, skill, harmful)
    if not harmful or not explosions.fragment_hits(skill, 3):
        return volley, []
    rolled = dice.roll(Call(Check.FRAGMENTS, 3, who=person.id, against=skill))
    if rolled.total is None:
        return volley._replace(rolled=rolled, hits=None), []
    hits = explosions.fragment_hits(skill, rolled.total)
    cuts = [
        fragment_hit(fragments, person, rulings, dice, cover=cover, who=person.id, number=number)
        for number in range(1, hits + 1)
    ]
    return volley._replace(rolled=rolled, hits=hits), cuts
