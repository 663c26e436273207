"""Every rule, ruling and correction that the HEAT calculators cite."""

from hulldown.sources import Rule, Source, correction, not_given, ruling

_ARTICLE, _BASE = Source.ARTICLE, Source.BASE

DAMAGE_LINE = Rule("damage-line", _BASE, "heat/damage", "B269")
DIVISOR = Rule("divisor", _BASE, "heat/damage", "B378")
HARDENED = Rule("hardened", _BASE, "heat/damage", "B379")
SPLIT_DR = Rule("split-dr", Source.UNVERIFIED, "heat/damage", "B282")
INJURY = Rule("injury", _BASE, "heat/damage", "B379")
KNOCKBACK = Rule("knockback", _BASE, "heat/damage", "B378")
THRESHOLDS = Rule("thresholds", _BASE, "heat/damage", "B419")
JET = Rule("jet", _ARTICLE, "heat/walk-through")
LINKED_BLAST = Rule("linked-blast", _ARTICLE, "heat/walk-through")
BASIC_SET = Rule("basic-set", _ARTICLE, "heat/editions", "B281")
INSIDE_EXPLOSION = Rule("inside-explosion", _ARTICLE, "heat/inside", "HT170")
SHORTCUT = Rule("shortcut", _ARTICLE, "heat/inside")
OCCUPANT_HIT = Rule("occupant-hit", _BASE, "heat/inside", "B555")
RADIUS = Rule("radius", _BASE, "heat/explosions", "B414")
FALLOFF = Rule("falloff", _BASE, "heat/explosions", "B414")
DIVING = Rule("diving", _BASE, "heat/explosions", "B377")
FRAGMENTS = Rule("fragments", _BASE, "heat/explosions", "B414")
LAMINATE = Rule("laminate", _BASE, "heat/special-rounds", "HT229")
OWN_MULTIPLIER = Rule("laminate", Source.OWN, "heat/special-rounds")
SPACED = Rule("spaced", Source.UNVERIFIED, "heat/special-rounds", "HT229")

EDITION = Rule(
    "rules",
    _ARTICLE,
    "heat/editions",
    title="Edition",
    choices=(("high-tech", "High-Tech"), ("ultra-tech", "Ultra-Tech"), ("basic", "Basic Set")),
)
INSIDE = ruling(
    "inside",
    "How the inside explosion spreads",
    "The article makes what penetrates an explosive attack, and does not say that it fades. "
    "By default it fades like any blast, by 3 × yards from the hole. The article's shortcut "
    "gives everyone the whole penetration unrolled, which is far deadlier.",
    {
        "explosion": "An explosion, fading from the hole",
        "no-falloff": "The dice, with no falloff",
        "shortcut": "Shortcut: everyone takes it all",
        "shortcut-npcs": "Shortcut for NPCs, explosion for PCs",
    },
)
BLAST_DR = ruling(
    "blast-dr",
    "DR against a blast",
    "Anyone caught at a distance, 0 yards included, averages torso DR with the lowest exposed "
    "DR, as the article does. B414 can also be read as torso DR alone. The target that is "
    "struck uses its plain DR either way.",
    {"large-area": "Large-area DR", "torso": "Torso DR alone"},
    _BASE,
    "B400",
)
POINTS_TO_DICE = ruling(
    "points-to-dice",
    "Turning points back into dice",
    "The article turns 9 into 2d+2 and gives no method. Take one die for each full 3.5 points, "
    "and at least one; the remainder, rounded down, is the adds. So 1 is 1d-3, 7 is 2d and "
    "48 is 13d+2.",
)
OCCUPANT_DR = ruling(
    "occupant-dr",
    "What protects the people inside",
    "Their own DR against a blast, with no divisor. The damage is not tripled as an internal "
    "explosion, and nobody has room to dive. Someone in a separate compartment is exempt, "
    "from the occupant hit too.",
)
SEATS = ruling(
    "seats",
    "Distances inside",
    "Give each person's yards from the hole, or seat them on a one-yard grid where a diagonal "
    "counts as one yard. The dead are not counted among the people aboard.",
)
SECOND_WOUND = ruling(
    "second-wound",
    "When the linked blast penetrates too",
    "It is a second wound, and it calls for an occupant-hit roll of its own in every edition. "
    "So does a fragment that gets 5 points through.",
)
HOLE = ruling(
    "hole",
    "Where the hole is",
    "If people have seats and nobody says where the jet came in, roll for one of the seats next "
    "to the face that was struck. For the top or the underside, that is any seat.",
)
NO_JET = ruling(
    "no-jet",
    "What is a shaped charge",
    "A first part is a jet if it is crushing with a divisor of 10, or if it is crushing or "
    "incendiary, has any divisor above 1 and has a linked explosion. The Shaped charge field "
    "overrides this. Anything else is an ordinary explosion if it says ex, and a solid shot if "
    "not. Both are the same in every edition, and only the occupant hit reaches inside.",
)
NO_BLAST = ruling(
    "no-blast",
    "A jet with no linked blast",
    "Either the line is the Basic Set's, or its blast was left off. Under High-Tech and "
    "Ultra-Tech, what happens to anyone outside is then not known, though any fragments still "
    "fly. Add the linked part from the weapon's table, or use the Basic Set's reading.",
)
HALF_DAMAGE = ruling(
    "half-damage",
    "Past 1/2D",
    "The Basic Set takes a jet's divisor away. The later books are taken to keep it, which the "
    "article implies but does not state. A solid shot's damage is halved (B378). A jet's or an "
    "explosion's is not; no second source confirms that.",
    source=Source.UNVERIFIED,
)
REPEATED_HITS = ruling(
    "repeated-hits", "Repeated hits", "Lost HP add up from hit to hit. DR does not wear."
)
FRAGMENT_HITS = ruling(
    "fragment-hits",
    "What each fragment does",
    "Each hit rolls its own damage, with no falloff. Someone who dived clear is no longer "
    "standing, and cover that stops the blast stops the fragments too.",
)
DIVER = ruling(
    "diver",
    "Who can dive, and how well",
    "A dive is a Dodge, so whatever changes a Dodge changes it: reeling, stun, posture and an "
    "ambush. Someone who is only said to be not standing is taken to be kneeling. Whoever cannot "
    "dodge cannot dive, even if they are said to have made it. A dive that is made ends prone, "
    "and one that fails leaves them as they were.",
)
UNTYPED = ruling("untyped", "A line with no damage type", "It is crushing. Fragments are cutting.")
BELOW_THREE = ruling(
    "below-three",
    "A target below 3",
    "No roll is allowed, defences aside. It counts as a plain failure, never a critical one.",
)
REACTIVE = not_given(
    "reactive",
    "Reactive armour",
    "No figures are given. Enter the extra DR from your own book. It counts against the jet "
    "only, after any laminate or spaced multiplier and before the divisor.",
)
UNRESOLVED = not_given(
    "unresolved",
    "Parts of a line that are read but not resolved",
    "A second follow-up, a third linked part, and tags such as inc, sur or rad are named in the "
    "report and left to the GM.",
)
TORSO_NOT_MOST = correction(
    "torso-not-most",
    "Large-area DR starts from the torso",
    "The article averages the best and worst protected parts. B400 averages the torso and the "
    "worst protected part. Its example comes out the same.",
)
SLIPS = correction(
    "heat-slips",
    "Two slips of the pen",
    "The article's “HEPD” is HEDP. Its three changes are three versions, so two changes.",
)
