"""Every rule and ruling that hit locations and the aftermath cite."""

from hulldown.sources import Rule, Source, not_given, ruling

_BASE, _UNVERIFIED = Source.BASE, Source.UNVERIFIED

LOCATION = Rule("location", _BASE, "combat/locations", "B398")
CRIPPLING = Rule("crippling", _BASE, "combat/locations", "B420")
VEHICLE_LOCATION = Rule("vehicle-location", _BASE, "combat/locations", "B554")
VEHICLE_PART = Rule("vehicle-location", _UNVERIFIED, "combat/locations", "B554")
FOLLOW_UP = Rule("follow-up", _BASE, "combat/locations", "B381")
INTERNAL = Rule("internal", _BASE, "combat/locations", "B415")
SMOTHERED = Rule("internal", _UNVERIFIED, "combat/locations", "B415")
DEATH = Rule("death", _BASE, "combat/aftermath", "B419")
KNOCKDOWN = Rule("knockdown", _BASE, "combat/aftermath", "B420")
FALLING = Rule("falling", _BASE, "combat/aftermath", "B378")
CONSCIOUSNESS = Rule("consciousness", _BASE, "combat/aftermath", "B419")
SHOCK = Rule("shock", _BASE, "combat/aftermath", "B419")
MACHINES = Rule("machines", _BASE, "combat/aftermath", "B483")
BREAKDOWN = Rule("machines", _UNVERIFIED, "combat/aftermath", "B554")
FRAGILE = Rule("fragile", _BASE, "combat/aftermath", "B136")

FRAGMENTS_LAND = ruling(
    "fragments-land",
    "Fragments hit",
    "Each fragment that hits a person or a creature rolls its own location. A table that wants "
    "fewer rolls can put them all on the torso. On a vehicle they strike the body, as the blast "
    "does.",
    {"rolled": "A rolled location", "torso": "The torso"},
    _BASE,
    "B414",
)
EYES = ruling(
    "blast-eyes",
    "Eyes in a blast",
    "The least protected part is looked for among the locations that a random hit can find, "
    "which leaves out the eyes. Some tables count them, so that Eye DR can be the lowest.",
    {"left-out": "Left out of the lowest DR", "counted": "Counted for the lowest DR"},
)
FOLLOW_UPS = ruling(
    "follow-ups",
    "Follow-ups",
    "A follow-up is a wound of its own. An explosive one that is not carried in goes off outside, "
    "and can reach bystanders. One that is carried into a vehicle calls for an occupant hit.",
    {"resolved": "Worked out", "named": "Named, and left to the GM"},
)
TANDEM = ruling(
    "tandem",
    "A follow-up with its own divisor",
    "It keeps its divisor when its carrier is stopped. If it is a jet, as in a tandem charge, "
    "laminate and spaced armour count against it but reactive DR does not, and what both jets get "
    "through explodes inside as one.",
)
LOCATION_DR = ruling(
    "location-dr",
    "A location with no DR of its own",
    "The vitals have the torso's DR, and any other location has the lowest DR. The skull's own 2 "
    "is added to what is entered, before any divisor, except against toxic damage or with No "
    "Brain; a helmet still counts then. A vehicle's part has the DR of the face that is struck.",
)
BLAST_LOCATION = ruling(
    "blast-location",
    "An explosion has no location",
    "It is a hit on the torso or the body, wherever it struck. A shaped charge's jet does take a "
    "location. Someone with just one location out of cover takes a plain hit there, which no "
    "second source confirms.",
)
ONE_WOUND_CRIPPLES = ruling(
    "one-wound-cripples",
    "Wounds do not add up to cripple",
    "Only one wound that is big enough cripples a part. An explosion inside a limb is capped as "
    "any other wound there is.",
)
PARTS = ruling(
    "vehicle-parts",
    "A vehicle's parts",
    "Where a rolled line names several parts, the first that the vehicle has is hit. With no "
    "Locations given, any part can be picked and there are four wheels. Only a hit on the body, "
    "the main turret or a superstructure reaches the crew by an occupant hit. A jet explodes "
    "inside from those too, and through a window if it hits nobody there. Someone who is hit at a "
    "window or in the open is hit on the torso.",
)
ORDER = ruling(
    "aftermath-order",
    "The order of the aftermath",
    "Each wound is taken in turn: fire, death rolls, knockdown, then falling. One roll for "
    "consciousness ends the event, and stands for the one that begins the victim's next turn. "
    "Another wound in the same turn brings it again only if its penalty has grown. "
    "These rolls are made even below "
    "3. A roll that can no longer matter is left out, and nobody falls who is not on their feet. "
    "Hard to Subdue helps against knockdown only toward the failure by 5. Doubled shock is at "
    "most −8.",
)
SHOCKED_ROLLS = ruling(
    "shocked-rolls",
    "Which rolls shock comes off",
    "Last turn's shock comes off the roll to hit, the roll not to fall from knockback, and the "
    "roll to recover from surprise that ends this turn. A wound's shock does not touch its own "
    "roll not to fall. Perception is spared, and so is setting up an ambush, which takes longer "
    "than shock lasts. Recovery rolls that were made ahead stand, whatever wounds come later.",
)
VEHICLE_AFTERMATH = ruling(
    "vehicle-aftermath",
    "The aftermath for vehicles and equipment",
    "They ignore shock and knockdown, and any failed death roll destroys them. A major wound "
    "costs one HT roll, which serves both its location and Fragile (Explosive).",
)
WRECK = ruling(
    "wreck",
    "When a target blows up",
    "Its explosion is at least 6d. It is rolled once, and reaches everyone aboard at 0 yards and "
    "the bystanders where they are, behind any cover that they have and with no second dive.",
)
LEFT_TO_THE_GM = not_given(
    "wounds-left",
    "What wounds leave to the GM",
    "How long a crippling lasts (B422), bleeding (B420), what a crippled wheel, wing or other part "
    "does to a vehicle (B554-555), a draft animal's wounds, and the blast of a person who blows up "
    "are named and not worked out.",
)
