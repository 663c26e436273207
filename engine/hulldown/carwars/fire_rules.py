"""The rules and rulings for fire."""

from hulldown.sources import Rule, Source, ruling

_PAGE = "calculators/fire"

CATCHING = Rule("catching", Source.BASE, _PAGE, "CW pp. 30-31")
BURNING = Rule("burning", Source.BASE, _PAGE, "CW pp. 30-31")
BODY_ARMOUR = Rule("burning", Source.BASE, _PAGE, "CW p. 46")

ORDER = ruling(
    "fire-order",
    "Fire at the end of a turn",
    "Damage to the plant or to flame weapons calls for one roll, however many were hit, and the "
    "fire modifiers are rolled for after it. A portable extinguisher needs someone who is "
    "conscious. Fire takes component armour first, a point for each thing that it shields. "
    "Fireproof things, and faces with metal on them, lose nothing.",
)
EXPLOSION = ruling(
    "fire-explosion",
    "What explodes in a fire",
    "Besides the base game's flame weapons, rockets, missiles and anti-tank guns, a tank gun, "
    "artillery, a blast cannon or a gas tank can explode. So can a weapon that is destroyed.",
)
