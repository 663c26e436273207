"""The fields of an ambush's two sides. When it turns round, they change places."""

from hulldown.dice import Call
from hulldown.gurps import ambush_rules as rules
from hulldown.gurps.ambush import COSTS, Ambushers, Edge
from hulldown.gurps.ambush_checks import AmbushRoll, iq_of, per_of
from hulldown.gurps.ambush_rules import Surprise
from hulldown.gurps.records import Person
from hulldown.gurps.surprise import Victim
from hulldown_calculators.framework import layout
from hulldown_calculators.framework.dice import RollField
from hulldown_calculators.framework.fields import AnyField, Roll, Switch, Tick, Whole
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Rows, Shown
from hulldown_calculators.framework.text import joined
from hulldown_calculators.gurps.ambushes.leaders import LeaderFields, state_of
from hulldown_calculators.gurps.records import PEOPLE, PERSON

SURPRISE = Switch(rules.SURPRISE, Surprise).having(inline=True)
MODIFIER = Whole("modifier", "Perception modifier", -30, 30, blank=0)
WARY = Tick("wary", "Wary").having(
    when=lambda row: row.top[SURPRISE] is Surprise.TOTAL, help="Is only partly surprised."
)
PERCEPTION_ROLL = Roll("roll", "Perception", dice=3)
RECOVERY_ROLL = Roll("recovery", "Recovery", numbered=True, dice=3)
LEADERS_PERCEPTION = Roll("leader-roll", "Perception", dice=3)
LEADERS_RECOVERY = Roll("leader-recovery", "Recovery", numbered=True, dice=3)

_PURCHASES = {
    Edge.STEP: ("move", "Steps"),
    Edge.ATTACK: ("attack", "Attack +1"),
    Edge.DEFENSE: ("defense", "Defense +1"),
    Edge.ATTACK_PENALTY: ("attack-penalty", "Their attack −1"),
    Edge.DEFENSE_PENALTY: ("defense-penalty", "Their defense −1"),
}
_UNNAMED = {"ambushers": "Ambusher", "victims": "Victim"}


def name_in(row: Inputs) -> str:
    assert row.row, "Only a list holds people."
    return row[PERSON.name] or f"{_UNNAMED[row.row.list]} {row.number}"


def person_in(row: Inputs) -> Person:
    return PERSON.read(row, row.id, unnamed=name_in(row))


def _as_ambusher(row: Inputs) -> str:
    return joined(name_in(row), row[PERSON.weapon], between=" · ")


def _as_victim(row: Inputs) -> str:
    person = Person(row.id, iq=row[PERSON.iq], per=row[PERSON.per])
    return f"{name_in(row)} · Per {per_of(person)} · IQ {iq_of(person)}"


_NOTICING: list[AnyField] = [PERSON.iq, PERSON.per, PERSON.combat_reflexes, MODIFIER, WARY]
_ROLLS = [PERCEPTION_ROLL, RECOVERY_ROLL]
AMBUSHERS = Rows(
    name="ambushers",
    title="With the leader",
    noun="an ambusher",
    fields=[PERSON.name, PERSON.weapon, PERSON.skill, *_NOTICING, *state_of(PERSON), *_ROLLS],
    summary=_as_ambusher,
    kind=PEOPLE,
    stage="leader",
    shown=Shown.OPEN,
    side=layout.PARTY,
    vehicles=True,
)
VICTIMS = Rows(
    name="victims",
    title="The other side",
    noun="an opponent",
    fields=[PERSON.name, *_NOTICING, *state_of(PERSON), *_ROLLS],
    summary=_as_victim,
    kind=PEOPLE,
    stage="victims",
    shown=Shown.OPEN,
    side=layout.ENEMY,
    vehicles=True,
)


class SideFields:
    """One side's leader, followers and purchases. Neither's count in the other's kill box."""

    def __init__(self, leader: LeaderFields, followers: Rows) -> None:
        self.leader, self.prefix, self.followers = leader, leader.prefix, followers
        self.purchases = {edge: self._purchase(edge) for edge in Edge}
        self.freeze_roll = Roll(f"{self.prefix}freeze-roll", "Seconds frozen", dice=1)
        self.initiative_roll = Roll(f"{self.prefix}initiative-roll", "Initiative", dice=1)

    def _purchase(self, edge: Edge) -> Whole[int]:
        name, label = _PURCHASES[edge]
        field = Whole(self.prefix + name, f"{label}, at {COSTS[edge]} each", 0, 99, blank=0)
        return field.having(inline=True, fleeting=True)

    def listed(self, inputs: Inputs) -> list[Victim]:
        """The followers, as the other side's kill box would find them."""
        rows = inputs.rows(self.followers)
        return [Victim(person_in(row), row[MODIFIER], wary=row[WARY]) for row in rows]

    def read(self, inputs: Inputs, *, own: list[Victim], victims: list[Victim]) -> Ambushers:
        return Ambushers(
            leader=self.leader.read(inputs),
            victims=victims,
            purchases={edge: inputs[field] for edge, field in self.purchases.items()},
            followers=[each.person for each in own],
        )


PARTY = SideFields(LeaderFields("leader", "Leader", side=layout.PARTY), AMBUSHERS)
ENEMY = SideFields(
    LeaderFields("enemy", "Enemy leader", side=layout.ENEMY, prefix="enemy-"), VICTIMS
)


def read_sides(inputs: Inputs) -> tuple[Ambushers, Ambushers | None]:
    """A leader with no name and no followers is only a set of skills, and is nobody's victim."""
    ours, theirs = PARTY.listed(inputs), ENEMY.listed(inputs)
    party = PARTY.read(inputs, own=ours, victims=theirs)
    if not ENEMY.leader.is_given(inputs):
        return party, None
    leader, caught = party.leader.person, ours
    if leader.name or ours:
        caught = [Victim(leader._replace(name=leader.name or PARTY.leader.label)), *ours]
    return party, ENEMY.read(inputs, own=theirs, victims=caught)


def roll_field(inputs: Inputs, rows: dict[str, Inputs], call: Call) -> RollField:
    """`rows` has both lists' rows, by id."""
    if row := rows.get(call.who):
        whose = name_in(row)
        if call.purpose is AmbushRoll.RECOVERY:
            return RollField(row, RECOVERY_ROLL, f"Recovery {call.number}", whose)
        return RollField(row, PERCEPTION_ROLL, whose=whose)
    side = PARTY if call.who == PARTY.leader.id else ENEMY
    whose = inputs[side.leader.person.name] or side.leader.label
    if call.purpose is AmbushRoll.FREEZE:
        return RollField(inputs, side.freeze_roll)
    if call.purpose is AmbushRoll.INITIATIVE:
        return RollField(inputs, side.initiative_roll, whose=whose)
    if call.purpose is AmbushRoll.PERCEPTION:
        return RollField(inputs, LEADERS_PERCEPTION, whose=whose)
    if call.purpose is AmbushRoll.RECOVERY:
        return RollField(inputs, LEADERS_RECOVERY, f"Recovery {call.number}", whose)
    return side.leader.roll_field(inputs, call)
