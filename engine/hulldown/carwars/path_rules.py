"""The rules and rulings for damage that goes through a vehicle."""

from hulldown.sources import Rule, Source, ruling

_PAGE = "car-wars/damage"

PATH = Rule("path", Source.BASE, _PAGE, "CW p. 29")
SMALL_VEHICLES = Rule("cycles", Source.BASE, _PAGE, "CW p. 26")
HAZARD = Rule("hazards", Source.BASE, _PAGE, "CW p. 15")
LITTER = Rule("hazards", Source.BASE, _PAGE, "CW pp. 22-23")
DRIVER_OUT = Rule("kill", Source.BASE, _PAGE, "CW p. 30")
PLANT_OUT = Rule("kill", Source.BASE, _PAGE, "CW p. 49")
WHEELS = Rule("tires", Source.BASE, _PAGE, "CW pp. 9, 15")
FIRE_ROLL = Rule("hazards", Source.BASE, _PAGE, "CW pp. 30-31")

PICKS = ruling(
    "path-picks",
    "What a hit meets inside a vehicle",
    "Each choice is equally likely, and a wrecked thing can still be chosen. Metal lies outside "
    "plastic, and never wears on the way out. Component armour wears away as plastic does. Fixed "
    "top weapons join the turret's on a hit from above or below. With ten faces, the front half "
    "holds the plant and the crew, and the back half the cargo. A hazard counts all of the "
    "damage, stopped or not. A destroyed weapon does not detonate.",
)
AREAS = ruling(
    "areas-on-vehicles",
    "Shells with an area, against a vehicle",
    "FAE is five full hits, on the front, back, left, right and top, and ICM one on the top. A "
    "vehicle with ten faces takes both halves. Each face's metal wears by the whole roll, and "
    "there is one hazard, on the sum. A burst and WP strike the face toward the centre, and WP "
    "adds fire modifier 2 for that turn and the next. HESH's spall starts just behind the armour.",
)
UNDER_A_MISS = ruling(
    "under-a-miss",
    "Whether a miss still catches its target",
    'The shell was aimed at the middle of a counter 1" by ½" (a cycle\'s is half that each way), '
    "with the chosen face toward the gun. Whatever part of that counter is in the area is caught. "
    "Say otherwise for a longer vehicle, or for one that has moved. Unless you choose a face, "
    "direct fire strikes the front and indirect fire the top.",
)
LANDING = ruling(
    "mission-landing",
    "Who is under a fire mission's shell",
    "Each vehicle's place is measured from the point that was aimed at, when the shell strikes. A "
    "shell that lands on target strikes the top of the first vehicle whose counter covers that "
    "point, and WP burns that top too. A miss strikes nobody directly, but its area or its burst "
    "reaches every counter that it touches. The size of the vehicle on that point counts to hit.",
)
SIZE_FROM_ABOVE = ruling(
    "size-from-above",
    "A vehicle's size from above or below",
    "The base game gives a modifier for the top of a trike alone. Any other top or underbody takes "
    "the penalty for a small vehicle's side, but not the bonus for a truck's or a bus's.",
)
