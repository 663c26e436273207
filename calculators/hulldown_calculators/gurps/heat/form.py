"""The fields that only `heat` has: its rolls, and the people inside and outside."""

import re

from hulldown.gurps.locations import Location, VehicleLocation
from hulldown.gurps.occupants import Seat
from hulldown.gurps.records import Role
from hulldown.gurps.situations import Present
from hulldown.spelling import plain
from hulldown_calculators.framework.fields import AnyField, Field, Roll, Tick, Whole
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.layout import Rows
from hulldown_calculators.framework.numbers import pretty
from hulldown_calculators.framework.remembering import remembering_rows
from hulldown_calculators.framework.text import joined
from hulldown_calculators.gurps import aftermath, fields, outline, records
from hulldown_calculators.gurps.records import PERSON

SEAT_ROWS, SEAT_COLUMNS = 60, 6


class Place(Field[Seat | None]):
    """A seat: yards from the front, then yards from the left."""

    blank = None

    def read(self, text: str) -> Seat:
        found = re.fullmatch(r"\(?(\d{1,3}) ?[,.;x/ -] ?(\d{1,3})\)?", plain(text))
        if not found:
            raise ValueError("Give yards from the front, then from the left, as in 2,0.")
        seat = int(found[1]), int(found[2])
        if seat[0] >= SEAT_ROWS or seat[1] >= SEAT_COLUMNS:
            raise ValueError(f"The plan runs from 0,0 to {SEAT_ROWS - 1},{SEAT_COLUMNS - 1}.")
        return seat

    def write(self, value: Seat | None) -> str:
        return f"{value[0]},{value[1]}" if value else ""


JET_ROLL = Roll("jet-roll", "Jet roll")
BLAST_ROLL = Roll("blast-roll", "Blast roll")
INSIDE_ROLL = Roll("inside-roll", "Roll for everyone inside")
HOLE_ROLL = Roll("hole-roll", "Where the hole is")
OCCUPANT_ROLL = Roll("occupant-roll", "Occupant hit", numbered=True)
OCCUPANT_PICK = Roll("occupant-pick", "Who is hit", numbered=True)
OCCUPANT_DAMAGE = Roll("occupant-damage", "Cutting damage", numbered=True)
WRECK_ROLL = Roll("wreck-roll", "It blows up")
ROLLS: list[AnyField] = [fields.LOCATION_ROLL, JET_ROLL, BLAST_ROLL, fields.FOLLOW_UP_ROLL]
ROLLS += [fields.FRAGMENT_ROLL, fields.FRAGMENT_LOCATION_ROLL, HOLE_ROLL, INSIDE_ROLL]
ROLLS += [OCCUPANT_ROLL, OCCUPANT_PICK, OCCUPANT_DAMAGE, *aftermath.ROLLS, WRECK_ROLL]

LOCATION = outline.location_field([*VehicleLocation, *Location]).having(fleeting=True)
FACE = fields.face_field().having(
    when=lambda inputs: fields.faces_given(inputs) or any(row[SEAT] for row in inputs.rows(PEOPLE))
)
SHARED = Tick("shared-roll", "One roll for everyone")
HOLE = Place("hole", "Hole at seat").having(placeholder="rolled", fleeting=True, follows=[FACE])
MOVING = Whole("moving", "Seating", 1, 9999, blank=None).having(inline=True, fleeting=True)

YARDS = fields.yards_field()
SEAT: Place = Place("seat", "Or a seat").having(placeholder="2,0")
APART = Tick("separate", "In a separate compartment")
IN_DRAW = Tick("in-draw", "Alive when the occupant hit was rolled").having(
    inline=True, fleeting=True
)


def called(row: Inputs) -> str:
    if row[PERSON.name]:
        return row[PERSON.name]
    if row[PERSON.role] is Role.THING:
        return f"Equipment {row.number}"
    outside = row.row is not None and row.row.list == BYSTANDERS.name
    return f"{'Bystander' if outside else 'Occupant'} {row.number}"


@remembering_rows
def read_present(row: Inputs) -> Present:
    if row[fields.SMOTHERS]:
        row.need(PERSON.hp, "Give their HP, which shield everyone else from the charge.")
    situation = fields.read_situation(row, row[YARDS])
    situation = situation._replace(seat=row[SEAT], separate=row[APART], in_draw=row[IN_DRAW])
    return Present(PERSON.read(row, row.id, called(row)), situation)


def _summary(row: Inputs) -> str:
    hp, now = row[PERSON.hp], row[PERSON.hp_now]
    place = health = ""
    if row[SEAT]:
        place = f"seat {SEAT.write(row[SEAT])}"
    elif row[YARDS] is not None:
        place = f"{row[YARDS]} yd"
    if row[PERSON.dead]:
        health = "dead"
    elif hp is not None:
        health = f"{hp} HP" if now is None else f"{pretty(now)}/{hp} HP"
    dr = f"DR {PERSON.dr.write(row[PERSON.dr])}"
    return joined(called(row), place, dr, health, between=" · ")


def free_seat(taken: set[Seat | None]) -> Seat:
    """The first empty seat, as many abreast as there are already, and two at least."""
    abreast = max(2, *[seat[1] + 1 if seat else 0 for seat in (None, *taken)])
    seats = (divmod(index, abreast) for index in range(SEAT_ROWS * abreast))
    return next((seat for seat in seats if seat not in taken), (0, 0))


def _new_occupant(inputs: Inputs, model: Inputs | None) -> dict[str, str]:
    taken = {row[SEAT] for row in inputs.rows(PEOPLE)}
    if model[SEAT] if model else any(taken):
        return {SEAT.name: SEAT.write(free_seat(taken))}
    return {} if model else {YARDS.name: "1"}


_SHEET: list[AnyField] = [PERSON.dr, *fields.build_of(PERSON), *fields.hardiness_of(PERSON)]
_SHEET += PERSON.located_dr.values()
_CONDITION: list[AnyField] = [PERSON.dead, *PERSON.states.fields, fields.DIES, *aftermath.ROLLS]

PEOPLE: Rows = Rows(
    name="people",
    title="Inside",
    noun="an occupant",
    fields=[PERSON.name, YARDS, SEAT, *_SHEET, APART, *_CONDITION, IN_DRAW, fields.ROLL],
    summary=_summary,
    start=_new_occupant,
    kind=records.PEOPLE,
)
BYSTANDERS: Rows = Rows(
    name="bystanders",
    title="Outside",
    noun="a bystander",
    fields=[PERSON.name, YARDS, *_SHEET, *fields.IN_THE_OPEN, *_CONDITION, *fields.OWN_ROLLS],
    summary=_summary,
    start=lambda inputs, model: {} if model else {YARDS.name: "3"},
    kind=records.PEOPLE,
)
