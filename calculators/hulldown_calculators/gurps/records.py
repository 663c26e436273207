"""People, vehicles and rounds as fields: the one place where each record is mapped to them."""

from fractions import Fraction

from hulldown.changes import Change, Injured, Killed
from hulldown.gurps.conditions import OF_FLESH, OF_PEOPLE, OF_VEHICLES, Counter
from hulldown.gurps.damage import DamageLine
from hulldown.gurps.damage_lines import read_line
from hulldown.gurps.injury import Body
from hulldown.gurps.locations import Location, VehicleLocation
from hulldown.gurps.occupants import MOST_ABOARD
from hulldown.gurps.records import Face, Form, Person, Plating, Role, Round, Skills, Vehicle
from hulldown.gurps.resistance import DR, Split
from hulldown_calculators.framework.fields import (
    AnyField,
    Choice,
    Field,
    Measure,
    Name,
    Option,
    Tick,
    Whole,
    enum_options,
)
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.records import Kind, Loss, Mark, Texts
from hulldown_calculators.framework.text import joined
from hulldown_calculators.gurps import starters
from hulldown_calculators.gurps.condition_fields import ConditionFields
from hulldown_calculators.gurps.dr_field import MOST_DR, Resistance
from hulldown_calculators.gurps.handling_fields import HandlingFields
from hulldown_calculators.gurps.trait_fields import FragileCodes, LocationCodes, TraitFields

GAME = "GURPS 4e"
MOST_HP = 100_000
_SPLITS: list[Option[Split | None]] = [
    Option("", "Not said", None),
    Option("modern", "Modern armour", Split.MODERN),
    Option("mail", "Mail", Split.MAIL),
]


def _level(name: str, label: str) -> Whole[int | None]:
    return Whole(name, label, 0, 50, blank=None).starting(10)


def _dr_of(
    prefix: str, part: Face | Location | VehicleLocation, blank: str
) -> Resistance[DR | None]:
    label = f"{part.value.capitalize()} DR"
    field: Resistance[DR | None] = Resistance(f"{prefix}dr-{part.value}", label, blank=None)
    return field.having(placeholder=blank)


class _Damageable:
    """The fields that people and vehicles have in common."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.name = Name(f"{prefix}name", "Name")
        self.dr = Resistance(f"{prefix}dr", "DR", blank=DR()).having(placeholder="0")
        self.split = Choice(f"{prefix}split", "Split DR is", _SPLITS).having(
            when=lambda inputs: inputs[self.dr].second is not None
        )
        self.hardened = Whole(f"{prefix}hardened", "Hardened", 0, 20, blank=0)
        self.hp = Whole(f"{prefix}hp", "HP", 1, MOST_HP, blank=None).starting(10)
        self.hp_now = Whole(f"{prefix}hp-now", "HP now", -(10**12), MOST_HP, blank=None).having(
            placeholder="full"
        )
        self.ht = Whole(f"{prefix}ht", "HT", 1, 99, blank=None).starting(10)
        self.size = Whole(f"{prefix}sm", "SM", -20, 30, blank=None)
        self.fragile = FragileCodes(f"{prefix}fragile", "Fragile").having(
            placeholder="c, f or x",
            help="Combustible, flammable or explosive: the letters after HT.",
        )

    def wounds(self, inputs: Inputs) -> int:
        now = inputs[self.hp_now]
        if now is None:
            return 0
        full = inputs.need(self.hp, "Give the full HP as well as the HP now.")
        if now > full:
            raise inputs.refuse(self.hp_now, f"That is above the full {full} HP.")
        return full - now


class PersonFields(_Damageable):
    """A person's fields. A calculator lays out those that it uses, and the rest read as blank."""

    def __init__(self, prefix: str = "") -> None:
        super().__init__(prefix)
        roles = {Role.NPC: "An NPC", Role.PC: "A PC", Role.THING: "Equipment"}
        bodies = {body: body.value.capitalize() for body in Body}
        self.role = Choice(f"{prefix}role", "Is", enum_options(roles))
        self.lowest_dr: Resistance[DR | None] = Resistance(
            f"{prefix}lowest-dr", "Lowest DR", blank=None
        )
        self.lowest_dr.having(
            placeholder="as DR", help="On the least protected part that faces the blast."
        )
        self.flexible = Tick(f"{prefix}flexible", "Flexible armour")
        self.body = Choice(f"{prefix}body", "Body", enum_options(bodies))
        self.st = Whole(f"{prefix}st", "ST", 0, MOST_HP, blank=None).starting(10)
        self.iq = _level(f"{prefix}iq", "IQ").having(placeholder="10")
        self.per = _level(f"{prefix}per", "Per").having(placeholder="as IQ")
        self.vision = _level(f"{prefix}vision", "Vision or Observation").having(
            placeholder="as Per"
        )
        self.dodge = Whole(f"{prefix}dodge", "Dodge", 0, 30, blank=None).starting(8)
        self.combat_reflexes = Tick(f"{prefix}combat-reflexes", "Combat Reflexes")
        self.tactics = _level(f"{prefix}tactics", "Tactics")
        self.strategy = _level(f"{prefix}strategy", "Strategy")
        self.soldier = _level(f"{prefix}soldier", "Soldier")
        self.survival = _level(f"{prefix}survival", "Survival")
        self.area_knowledge = _level(f"{prefix}area-knowledge", "Area Knowledge")
        self.geography = _level(f"{prefix}geography", "Geography (Physical)")
        self.camouflage = _level(f"{prefix}camouflage", "Camouflage")
        self.dx = _level(f"{prefix}dx", "DX")
        self.acrobatics = _level(f"{prefix}acrobatics", "Acrobatics")
        self.judo = _level(f"{prefix}judo", "Judo")
        self.skill = _level(f"{prefix}skill", "Skill")
        self.weapon = Name(f"{prefix}weapon", "Usual weapon")
        self.located_dr: dict[Location, Resistance[DR | None]] = {
            location: _dr_of(prefix, location, "as DR" if location is Location.VITALS else "lowest")
            for location in Location
            if location is not Location.TORSO
        }
        self.located_dr[Location.SKULL].help = "Leave out the skull's own 2, which is added."
        self.traits = TraitFields(prefix)
        self.dead = Tick(f"{prefix}dead", "Dead")
        self.states = ConditionFields(prefix, OF_PEOPLE, list(Counter))

    @property
    def condition(self) -> list[AnyField]:
        return [self.hp_now, self.dead, *self.states.fields]

    @property
    def sheet(self) -> list[AnyField]:
        fields = [each for each in vars(self).values() if isinstance(each, Field)]
        fields += [*self.located_dr.values(), *self.traits.fields]
        return [each for each in fields if each not in (self.hp_now, self.dead)]

    def read(self, inputs: Inputs, id: str, unnamed: str) -> Person:
        """`unnamed` is what to call them if no name is typed."""
        dr, lowest = inputs[self.dr], inputs[self.lowest_dr]
        if lowest is not None and lowest.first > dr.first:
            message = f"The lowest DR cannot be above the torso's {dr.first}."
            raise inputs.refuse(self.lowest_dr, message)
        return Person(
            id=id,
            name=inputs[self.name] or unnamed,
            role=inputs[self.role],
            dr=dr,
            lowest_dr=lowest,
            split=inputs[self.split],
            flexible=inputs[self.flexible] or dr.flexible,
            hardened=inputs[self.hardened],
            body=inputs[self.body],
            hp=inputs[self.hp],
            st=inputs[self.st],
            ht=inputs[self.ht],
            iq=inputs[self.iq],
            per=inputs[self.per],
            vision=inputs[self.vision],
            dodge=inputs[self.dodge],
            size=inputs[self.size] or 0,
            combat_reflexes=inputs[self.combat_reflexes],
            skills=Skills(
                tactics=inputs[self.tactics],
                strategy=inputs[self.strategy],
                soldier=inputs[self.soldier],
                survival=inputs[self.survival],
                area_knowledge=inputs[self.area_knowledge],
                geography=inputs[self.geography],
                camouflage=inputs[self.camouflage],
            ),
            wounds=self.wounds(inputs),
            dead=inputs[self.dead],
            dx=inputs[self.dx],
            acrobatics=inputs[self.acrobatics],
            judo=inputs[self.judo],
            skill=inputs[self.skill],
            weapon=inputs[self.weapon],
            located_dr=tuple(
                [(place, own) for place, field in self.located_dr.items() if (own := inputs[field])]
            ),
            traits=self.traits.read(inputs),
            fragile=inputs[self.fragile],
            afflictions=self.states.afflictions(inputs),
            counters=self.states.counters(inputs),
        )


class VehicleFields(_Damageable):
    """The fields of a vehicle, or of anything else that is struck."""

    def __init__(self) -> None:
        super().__init__("")
        forms: list[Option[Form | None]] = [
            Option("vehicle", "A vehicle", Form.VEHICLE),
            Option("solid", "A solid thing", Form.SOLID),
            Option("living", "A creature", Form.LIVING),
            Option("none", "Not struck", None),
        ]
        platings = {plating: plating.value.capitalize() for plating in Plating}
        self.form = Choice("target", "Target is", forms)
        self.faces = {face: _dr_of("", face, "as DR") for face in Face if face is not Face.FRONT}
        self.plating = Choice("armour", "Armour", enum_options(platings))
        self.multiplier = Measure(
            "multiplier", "DR × against jets", 1, 100, blank=None, step=Fraction(1, 2)
        ).having(help="Your own multiplier, in place of the one for laminate or spaced armour.")
        self.reactive = Whole("reactive", "Reactive DR", 0, MOST_DR, blank=0, step=10)
        self.aboard = Whole("aboard", "People aboard", 1, MOST_ABOARD, blank=None).having(
            placeholder="listed"
        )
        self.parts = LocationCodes("locations", "Locations").having(
            placeholder="G4W", help="From its table: T turret, C track, W wheel, G window."
        )
        armoured = (VehicleLocation.TURRET, VehicleLocation.TRACK, VehicleLocation.WHEEL)
        self.located_dr = {part: _dr_of("", part, "as the face") for part in armoured}
        self.unpowered = Tick("unpowered", "Unpowered")
        self.states = ConditionFields("", [*OF_VEHICLES, *OF_FLESH], [Counter.INJURY_TAKEN])
        for affliction in OF_FLESH:
            self.states.ticks[affliction].when = self.is_living

    def is_living(self, inputs: Inputs) -> bool:
        return inputs[self.form] is Form.LIVING

    @property
    def condition(self) -> list[AnyField]:
        return [self.hp_now, *self.states.fields]

    @property
    def sheet(self) -> list[AnyField]:
        fields = [each for each in vars(self).values() if isinstance(each, Field)]
        fields += [*self.faces.values(), *self.located_dr.values()]
        return [each for each in fields if each is not self.hp_now]

    def read(self, inputs: Inputs, id: str) -> Vehicle | None:
        """None if nothing is struck."""
        form = inputs[self.form]
        if form is None:
            return None
        faces = []
        for face, field in self.faces.items():
            if (dr := inputs[field]) is None:
                continue
            if dr.second is not None:
                raise inputs.refuse(
                    field, "Give one figure for this face. Front/others goes in DR."
                )
            faces.append((face, dr))
        afflictions = self.states.afflictions(inputs)
        if form is not Form.LIVING:
            afflictions = afflictions.difference(OF_FLESH)
        return Vehicle(
            id=id,
            name=inputs[self.name],
            form=form,
            dr=inputs[self.dr],
            faces=tuple(faces),
            split=inputs[self.split],
            plating=inputs[self.plating],
            multiplier=inputs[self.multiplier],
            reactive=inputs[self.reactive],
            hardened=inputs[self.hardened],
            hp=inputs[self.hp],
            ht=inputs[self.ht],
            size=inputs[self.size],
            aboard=inputs[self.aboard],
            wounds=self.wounds(inputs),
            parts=inputs[self.parts],
            located_dr=tuple(
                [(part, own) for part, field in self.located_dr.items() if (own := inputs[field])]
            ),
            powered=not inputs[self.unpowered],
            fragile=inputs[self.fragile],
            afflictions=afflictions,
            counters=self.states.counters(inputs),
        )


class Line(Field[DamageLine | None]):
    blank = None
    keys = "d×()[]"

    def read(self, text: str) -> DamageLine:
        return read_line(text)


class RoundFields:
    def __init__(self) -> None:
        jets: list[Option[bool | None]] = [
            Option("", "Tell from the line", None),
            Option("yes", "Yes", True),
            Option("no", "No", False),
        ]
        self.name = Name("round", "Round's name")
        self.damage = Line("damage", "Damage").having(
            required=True, placeholder="5d×4(10) cr ex, linked 4d cr ex", starts_event=True
        )
        self.jet = Choice("jet", "Shaped charge", jets).having(follows=[self.damage])
        self.handling = HandlingFields()

    def read(self, inputs: Inputs) -> Round:
        return Round(inputs.need(self.damage), inputs[self.name], inputs[self.jet])


def _injury(change: Change) -> int:
    return change.points if isinstance(change, Injured) else 0


def _death(change: Change) -> int:
    return 1 if isinstance(change, Killed) else 0


def _health(fields: Texts) -> str:
    full, now = fields.get("hp"), fields.get("hp-now")
    hp = f"{now} of {full} HP" if now else f"{full} HP"
    return joined(
        f"DR {fields.get('dr', 0)}", hp if full else "", "dead" if fields.get("dead") else ""
    )


PERSON, VEHICLE, ROUND = PersonFields(), VehicleFields(), RoundFields()

PEOPLE = Kind(
    name="person",
    title="People",
    sheet=PERSON.sheet,
    brief=_health,
    condition=[
        Loss("wounds", PERSON.hp_now, _injury, full=PERSON.hp),
        Mark("dead", PERSON.dead, _death),
        *PERSON.states.gauges,
    ],
    starters=starters.PEOPLE,
)
VEHICLES = Kind(
    name="vehicle",
    title="Vehicles",
    sheet=VEHICLE.sheet,
    brief=_health,
    condition=[Loss("wounds", VEHICLE.hp_now, _injury, full=VEHICLE.hp), *VEHICLE.states.gauges],
    starters=starters.VEHICLES,
)
ROUNDS = Kind(
    name="round",
    title="Rounds",
    sheet=[Name("name", "Name"), ROUND.damage, ROUND.jet, *ROUND.handling.fields],
    brief=lambda fields: fields.get("damage", ""),
    starters=starters.ROUNDS,
    named_in=(PEOPLE, PERSON.weapon),
)
KINDS = [VEHICLES, PEOPLE, ROUNDS]
