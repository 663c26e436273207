"""The Breach calculator's fields, and the question that they put."""

from fractions import Fraction
from typing import NamedTuple

from hulldown.carwars import ranking
from hulldown.carwars.effects import Armour
from hulldown.carwars.guns import GUNS, Family, Weapon
from hulldown.carwars.path_routes import chance_on_armour
from hulldown.carwars.path_sizes import seen_from
from hulldown.carwars.paths import faces_struck
from hulldown.carwars.rulings import Rulings
from hulldown.carwars.shells import SHELLS, Shell
from hulldown.carwars.targeting import Shot, Situation
from hulldown.carwars.vehicles import Car, Side
from hulldown_calculators.carwars import fields, path_fields, records, table_fields
from hulldown_calculators.carwars.armour_field import read_armour
from hulldown_calculators.carwars.car_fields import called
from hulldown_calculators.carwars.shot_targets import CAR, NAME, read_car
from hulldown_calculators.framework.fields import Tick, Whole
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.remembering import remembering_last
from hulldown_calculators.framework.text import joined

SHOTS = Whole("shots", "Shots", 1, 20, blank=1)
FACE = path_fields.face_choice("Face", "As usual").having(
    help="The front, or for a mortar the top.", when=CAR.given
)
NEEDS = (
    Whole("needs", "This gun needs", -30, 30, blank=None).starting(7).having(placeholder="its own")
)
OTHER = Whole("other", "Modifier for every gun", -30, 30, blank=0).having(
    help="Such as range and speed. Beehive ignores it."
)
SURE = Tick("always-hits", "Take every shot as a hit")
TURNS = Whole("turns", "Rank up to turn", 1, ranking.MOST_TURNS, blank=ranking.MOST_TURNS)
AUTOLOADERS = Tick("autoloaders", "Rank slow guns with autoloaders")


class Question(NamedTuple):
    """`armour` is what is left on the `side` of the `car`, or else as typed.

    `situation` is None if every shot is taken as a hit.
    """

    weapon: Weapon
    shell: Shell
    name: str
    armour: Armour
    car: Car | None
    side: Side
    situation: Situation | None
    rulings: Rulings

    @property
    def on_armour(self) -> Fraction:
        return chance_on_armour(self.car, self.side) if self.car else Fraction(1)

    @property
    def shells(self) -> list[Shell]:
        """Those that do damage and, on a sheet, can reach this face."""
        car, harmful = self.car, [shell for shell in SHELLS.values() if shell.harms]
        if car is None:
            return harmful
        return [shell for shell in harmful if self.side in faces_struck(car, shell, self.side)]


def read_question(inputs: Inputs) -> Question:
    weapon = fields.read_weapon(inputs)
    round = fields.read_round(inputs, weapon.gun)
    shell = round.shell
    if not shell.harms:
        raise inputs.refuse(fields.SHELL, f"A shell of {shell.name.lower()} does no damage.")
    car, situation = read_car(inputs), Situation(other=inputs[OTHER])
    name, armour, side = inputs[NAME], read_armour(inputs), Side.FRONT
    if car:
        side = _face_struck(car, shell, inputs[FACE] or Shot(weapon, round).usual_face)
        name, armour = called(car), car.armour_left(side)
        situation = seen_from(situation, car, side)
    return Question(
        weapon=weapon,
        shell=shell,
        name=name,
        armour=armour,
        car=car,
        side=side,
        situation=None if inputs[SURE] else situation,
        rulings=table_fields.read_rulings(inputs),
    )


def _face_struck(car: Car, shell: Shell, chosen: Side) -> Side:
    """The one chosen, unless the shell cannot reach it, as ICM reaches only the top."""
    face, struck = car.faces(chosen)[0], faces_struck(car, shell, chosen)
    return face if face in struck else struck[0]


_entries_of = remembering_last(ranking.entries_of)


def read_entries(inputs: Inputs, question: Question) -> tuple[ranking.Entry, ...]:
    """Every gun with every shell. The chosen gun runs as it is fitted."""
    weapons = []
    for gun in GUNS.values():
        if gun.id == question.weapon.gun.id and question.weapon.autoloader:
            weapons.append(Weapon(gun, autoloader=True))
        else:
            is_slow = gun.family is not Family.TANK and gun.turns > 1
            weapons.append(Weapon(gun, autoloader=is_slow and inputs[AUTOLOADERS]))
    return _entries_of(weapons, question.shells, question.situation, question.rulings)


def about(inputs: Inputs, question: Question) -> str:
    firer = inputs[records.BUILD_NAME] or f"{question.weapon.gun.calibre}mm"
    target = question.name
    if question.car:
        target = f"{target}, {question.side.words}"
    elif not target and question.armour.total:
        target = records.armour_words(question.armour)
    return joined(f"{firer} {question.shell.name}", target, between=" vs ")
