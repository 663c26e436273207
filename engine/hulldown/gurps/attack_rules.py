"""Every rule and ruling that an attack cites, up to the moment that it lands."""

from enum import Enum

from hulldown.sources import Rule, Source, not_given, ruling

_BASE, _PAGE = Source.BASE, "combat"

SKILL = Rule("skill", _BASE, _PAGE, "B372")
MANOEUVRE = Rule("skill", _BASE, _PAGE, "B365")
MODIFIERS = Rule("skill", _BASE, _PAGE, "B548")
SHOCK = Rule("skill", _BASE, _PAGE, "B419")
IN_THE_WAY = Rule("skill", _BASE, _PAGE, "B389")
AMBUSH = Rule("spending", Source.ARTICLE, "ambush/kill-box")
OWN_MODIFIER = Rule("skill", Source.OWN, _PAGE)
RANGE = Rule("range", _BASE, _PAGE, "B550")
AIM = Rule("aim", _BASE, _PAGE, "B364")
SCOPE = Rule("aim", _BASE, _PAGE, "B411")
FIXED_SCOPE = Rule("aim", Source.UNVERIFIED, _PAGE, "B411")
LOCATION = Rule("where", _BASE, _PAGE, "B398")
VEHICLE_LOCATION = Rule("where", _BASE, _PAGE, "B554")
COVER = Rule("where", _BASE, _PAGE, "B407")
RAPID_FIRE = Rule("hits", _BASE, _PAGE, "B373")
DODGE = Rule("dodge", _BASE, _PAGE, "B374")
DODGE_DETAIL = Rule("dodge", Source.UNVERIFIED, _PAGE, "B374")
SCATTER = Rule("scatter", _BASE, _PAGE, "B414")
WIDE_SCATTER = Rule("scatter", Source.UNVERIFIED, _PAGE, "B414")
GRENADE = Rule("scatter", Source.UNVERIFIED, _PAGE, "B410")

AIM_CAP = ruling(
    "aim-cap",
    "The cap on aiming",
    "A scope adds no more than the weapon's Acc, nor more than the seconds spent aiming. Dr. "
    "Kromm's answer of 2014 makes that the only cap. B372 can also be read as holding the whole "
    "bonus for aiming to twice Acc; no second source confirms that.",
    {"scope": "Only the scope is capped", "total": "All aiming is capped at twice Acc"},
)
POSTURE = ruling(
    "low-target",
    "A target who is not standing",
    "The −2 is for the torso, groin and legs. It is taken to cover the vitals, the feet and a "
    "shot at a random location too. Anyone who is prone, unconscious, mortally wounded or dead "
    "is lying down.",
)
NEAR_MISS = ruling(
    "near-miss",
    "Missing a small location by 1",
    "A shot at the eye, skull, face, neck, vitals or groin that fails by exactly 1 is one hit on "
    "the torso, which may be dodged. A roll of 17 or 18 always misses altogether.",
)
KINDS_OF_COVER = ruling(
    "kinds-of-cover",
    "What each kind of cover hides",
    "Waist-high cover hides the groin, legs and feet, and half hides the torso and vitals. With "
    "only the head and arms showing, it hides all five. Either hides a vehicle's wheels, tracks "
    "and runners; the first half hides its body and vital area, and the second hides them, which "
    "is hull down. A shot aimed at a hidden part goes through the cover. Cover with no DR given "
    "stops whatever strikes it.",
)
HALVING = ruling(
    "halving",
    "What is halved at 1/2D",
    "From 1/2D on, that distance included, the damage roll is halved before DR. Explosions, jets, "
    "fragments and follow-ups are not. An explosive weapon from a GCS file whose first range is a "
    "tenth of its Max or less is taken to list its minimum range there, as launchers do.",
)
NO_DEFENCE = ruling(
    "no-defence",
    "Who cannot dodge",
    "Nobody dodges any part of a burst that is a critical hit. The surprised are unaware of the "
    "first volley, and defend as stunned after it. A target with no Dodge given does not roll.",
)
CRITICAL_MISS = ruling(
    "critical-miss",
    "A critical miss with a ranged attack",
    "It comes on 18, or on 17 at a skill of 15 or less, but not from failing by 10.",
    source=Source.UNVERIFIED,
    reference="B382",
)
LANDING = ruling(
    "landing",
    "Where a missed explosive lands",
    "It lands at least a yard off, and new distances round to the nearest yard. Someone whose "
    "bearing from the target is not given is taken to be at right angles to the scatter. Of a "
    "burst, one round is followed if none hits; other stray rounds are the GM's. A throw at a "
    "skill below 3 cannot hit, and is still rolled to see how far off it lands. A vehicle that is "
    "missed takes the blast and fragments on the face that was shot at, and only the deepest "
    "fragment can hit an occupant. An attacker whose name or HP are given is in the blast too, if "
    "it reaches that far.",
)
SHORT_OF_COVER = ruling(
    "short-of-cover",
    "A missed explosive and the target's cover",
    "One that falls short, straight or to either side, has the cover between it and the target. "
    "Cover that hides all of a person, or a vehicle's body, adds its DR against the blast and the "
    "fragments. Lesser cover keeps the hidden parts out of the lowest DR, and meets the fragments "
    "that are rolled there. One that lands beyond the target, or at their feet, is past the cover.",
)
GROUND = ruling(
    "ground",
    "Aiming at a spot of ground",
    "It is at +4, with no SM, posture, cover or location. Diving is the only defence.",
)
DOWN = ruling(
    "down",
    "What counts as putting a target down",
    "A person is down at 0 HP or less, on a failed knockdown roll, or with a crippled leg or "
    "foot. A vehicle is down at 0 HP or less, or with a crippled track. Someone who is at 0 HP or "
    "less already counts if they are hurt again. The chance takes in the roll to hit, every hit "
    "of a burst, the Dodge and the cover. It leaves out knockback, fire, blowing up and stray "
    "rounds.",
)
LEFT_TO_THE_GM = not_given(
    "attack-gm",
    "What an attack leaves to the GM",
    "The critical hit and miss tables (B556), malfunctions (B407), guided weapons (B412) and "
    "overpenetration (B408) are not given here. Nor is a vehicle's Dodge: type it if it has one.",
)


class AimCap(Enum):
    SCOPE = "scope"
    TOTAL = "total"
