"""What is asked: some rounds against one target, and the limits on how much work that may be."""

from fractions import Fraction
from typing import NamedTuple

from hulldown.gurps import heat_odds as odds
from hulldown.gurps.blows import Cause, on_target
from hulldown.gurps.heat import Edition, Impact, Warhead
from hulldown.gurps.records import Face, Form
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.gurps import fields
from hulldown_calculators.gurps.heat_odds import form
from hulldown_calculators.gurps.records import PERSON, ROUND, VEHICLE

MOST_WORK = 2_000_000
"""For the whole answer, closed sections included, by the engine's estimates."""
_TOO_MANY_DICE = f"take at most {fields.MOST_ODDS_DICE} dice in a roll"


class Rival(NamedTuple):
    name: str
    warhead: Warhead


class Question:
    """Raises InputError at once if the answer would be slow."""

    def __init__(self, inputs: Inputs) -> None:
        self.inputs, self.rulings = inputs, fields.read_rulings(inputs)
        self.face, self.hits = inputs[form.FACE], inputs[form.HITS]
        self.warhead = self._warhead(inputs)
        target = VEHICLE.read(inputs, form.TARGET.id)
        if target is None:
            raise inputs.refuse(VEHICLE.form, "These odds are for a target that is struck.")
        self.target = target
        self.editions = [self.warhead._replace(edition=edition) for edition in reversed(Edition)]
        self.rivals = self._rivals()
        self._own_blows = on_target(self.warhead, target, self.face)
        self._attrition = odds.Attrition(target.hp_now or 0, self.hits)
        self.crewman = self._crewman()
        self._check_work()

    def _warhead(self, inputs: Inputs) -> Warhead:
        shot = fields.wounding_round(inputs)
        impact = Impact(shot, past_half_damage=inputs.top[fields.PAST_HALF])
        warhead = Warhead.under(impact, self.rulings)
        for part in (shot.line.main, *shot.line.links[:1], warhead.follow_up or shot.line.main):
            if (
                max(part.count, part.fragments.count if part.fragments else 0)
                > fields.MOST_ODDS_DICE
            ):
                raise inputs.refuse(ROUND.damage, f"Odds {_TOO_MANY_DICE}.")
        return warhead

    def _rivals(self) -> list[Rival]:
        """A row with no damage line yet is left out."""
        rows = self.inputs.rows(form.RIVALS)
        if len(rows) > form.MOST_RIVALS:
            message = f"Compare at most {form.MOST_RIVALS + 1} rounds. Remove this one."
            raise rows[form.MOST_RIVALS].refuse(ROUND.damage, message)
        return [
            Rival(row[PERSON.name] or str(line.main), self._warhead(row))
            for row in rows
            if (line := row[ROUND.damage])
        ]

    def _crewman(self) -> odds.Crewman | None:
        person = form.CREW.read(self.inputs, form.CREWMAN.id, "Crewman")
        if person.hp is None or self.target.form is not Form.VEHICLE:
            return None
        return odds.Crewman(
            person,
            yards=self.inputs[form.CREW_YARDS],
            aboard=self.target.aboard or 1,
            size=self.target.size or 0,
            rulings=self.rulings,
        )

    def _check_work(self) -> None:
        wrecking = dropping = 0
        if self.target.hp is not None:
            warheads = [*self.editions, *[rival.warhead for rival in self.rivals]]
            wrecking = self._attrition.work(self._parts(warhead) for warhead in warheads)
        if self.crewman:
            answerable = [each for each in self.editions if not self.crewman_lacks(each)]
            dropping = self.crewman.work(self._ways(each) for each in answerable)
        if (work := wrecking + dropping) <= MOST_WORK:
            return
        limit = f"These odds take about {work:,} steps, and the limit is {MOST_WORK:,}."
        if dropping > wrecking:
            advice = "Use fewer dice, or leave the crewman's HP blank."
            raise self.inputs.refuse(form.CREW.hp, f"{limit} {advice}")
        raise self.inputs.refuse(form.HITS, f"{limit} Use fewer hits, dice or HP.")

    def blows(self, warhead: Warhead, face: Face | None = None) -> odds.Blows:
        if face is None and warhead is self.warhead:
            return self._own_blows
        return on_target(warhead, self.target, face or self.face)

    def penetrates(self, warhead: Warhead, face: Face | None = None) -> Fraction:
        return odds.chance_to_penetrate(self.blows(warhead, face)[Cause.MAIN])

    def zero_hp(self, warhead: Warhead) -> Fraction | None:
        return None if self.target.hp is None else self._attrition.chance(self._parts(warhead))

    def _parts(self, warhead: Warhead) -> odds.RoundParts:
        return odds.parts_of(warhead, self.blows(warhead), self.target, self.face, self.rulings)

    def _ways(self, warhead: Warhead) -> list[odds.Way]:
        return self.crewman.ways(warhead, self.blows(warhead)) if self.crewman else []

    def crewman_lacks(self, warhead: Warhead) -> str:
        """Why his chance cannot be given, if it cannot."""
        if self.crewman is None:
            return "needs his HP, and a vehicle"
        if warhead.follow_up:
            return "not worked out for a round with a follow-up"
        ways = self._ways(warhead)
        if any(self.crewman.most_dice(way) > fields.MOST_ODDS_DICE for way in ways):
            return f"odds {_TOO_MANY_DICE}"
        counted = self.target.aboard is not None and self.target.size is not None
        if not counted and not all(way.explodes for way in ways):
            return "needs the vehicle's SM and the number aboard"
        return ""

    def crewman_down(self, warhead: Warhead) -> Fraction | None:
        if self.crewman is None or self.crewman_lacks(warhead):
            return None
        return self.crewman.chance(self._ways(warhead))
