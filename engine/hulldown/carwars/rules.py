"""Every rule, ruling, correction and gap that the Car Wars calculators cite."""

from hulldown.sources import Rule, Source, correction, not_given, ruling

_ARTICLE, _BASE = Source.ARTICLE, Source.BASE

TANK_GUNS = Rule("guns", _ARTICLE, "car-wars/tank-guns")
TRACER = Rule("tracer", _ARTICLE, "car-wars/tank-guns")
EXTRA_MAGAZINE = Rule("extra-magazines", _BASE, "car-wars/tank-guns", "CW p. 57")
ARTILLERY = Rule("guns", _ARTICLE, "car-wars/artillery")
STORAGE = Rule("storage", _ARTICLE, "car-wars/artillery")
MORTARS = Rule("mortars", _ARTICLE, "car-wars/artillery")
SHELLS = Rule("direct-hits", _ARTICLE, "car-wars/shells")
FAE = Rule("fae", _ARTICLE, "car-wars/shells")
ICM = Rule("icm", _ARTICLE, "car-wars/shells")
WP = Rule("wp", _ARTICLE, "car-wars/shells")
BEEHIVE = Rule("cone", _ARTICLE, "car-wars/beehive")
BEEHIVE_TO_HIT = Rule("to-hit", _ARTICLE, "car-wars/beehive")
SCATTERPACKS = Rule("scatterpacks", _ARTICLE, "car-wars/scatterpacks")
COUNTERS = Rule("mines", _ARTICLE, "car-wars/scatterpacks")
CLOUDS = Rule("clouds", _BASE, "car-wars/scatterpacks", "CW pp. 32-36")
GUIDANCE = Rule("systems", _ARTICLE, "car-wars/guidance")
LASER = Rule("laser", _ARTICLE, "car-wars/guidance")
TELEGUIDANCE = Rule("teleguidance", _ARTICLE, "car-wars/guidance")
ROCKET = Rule("rocket", _ARTICLE, "car-wars/guidance")
AUTOLOADER = Rule("autoloader", _ARTICLE, "car-wars/accessories")
LONG_BARREL = Rule("long-barrel", _ARTICLE, "car-wars/accessories")
TO_HIT = Rule("to-hit", _BASE, "car-wars/firing", "CW pp. 26-28")
PLASTIC = Rule("armour", _BASE, "car-wars/firing", "CW p. 28")
METAL = Rule("armour", _BASE, "car-wars/firing", "CW p. 49")
SCATTER = Rule("scatter", _BASE, "car-wars/firing", "CW p. 34")
OWN_FIGURES = Rule("own-figures", Source.OWN, "car-wars/shells")

TANK_120 = correction(
    "tank-120-wps",
    "The 120mm tank gun's shell",
    "The gun weighs 3,000 lb and its one shell 125, yet the loaded weight is printed as 3,100. "
    "The site keeps the 125. The 120mm artillery shell weighs 100, which supports the other view.",
    {"125": "125 lb, so 3,125 loaded", "100": "100 lb, so 3,100 loaded"},
)
TRACER_BONUS = correction(
    "tracer-bonus",
    "Tracer's bonus",
    "The print is garbled: it means 10% dearer and +3 on the third turn. The 10% is of that "
    "round's own price. Artillery cannot have tracer.",
    {"third-turn": "0, +1, +3, +3", "fourth-turn": "0, +1, +2, +3"},
)
BURST_75 = correction(
    "burst-75", "The 75mm artillery burst", 'Its burst damage is printed as 2". It means 2d.'
)
BARREL_RANGE = correction(
    "barrel-range",
    "A long barrel's range",
    "Multiplying range by 50% would halve it. The barrel adds 50%, as the rocket example shows.",
)
SHORT_RANGE = ruling(
    "short-range",
    "A long barrel under 20 inches",
    'Count full 20" steps from 20" out, and the usual 4" steps below that. So 19.9" is −4 and '
    '20" is −1: the jump is as written.',
    {"as-written": "The usual modifier", "capped": "At worst −1"},
)
PRICING = ruling(
    "pricing",
    "Several options on one shell",
    "A shell takes one guidance system. Each option adds its surcharge on the HE price: a "
    "teleguided (×5) tear gas (×2) shell is ×6. Directional radio's ×8 replaces the ×5, and dual "
    "seeking's ×12 the ×10. Rocket assist goes with anything and takes no more space. Weight "
    "factors always multiply. Only a build's totals are rounded, halves up.",
    {"add": "Surcharges add", "multiply": "Multipliers multiply"},
)
THIRDS = ruling(
    "thirds",
    "A third of HE damage",
    "For FAE and ICM, roll the HE dice once and divide the total. FAE hits front, back, both "
    "sides and top, wherever the target is when it explodes, even partly inside. ICM and WP cover "
    "circles. Half of ICM's damage rounds down again, and pedestrians take ICM directly.",
    {"total": "A third of the total", "dice": "A third of the dice"},
)
BURST = ruling(
    "burst",
    "Who an artillery burst hits",
    "The burst dice hit every other target in the radius. In the base game a burst harms only "
    "pedestrians. What is struck takes the main dice alone.",
    {"everything": "Vehicles too", "pedestrians": "Pedestrians only"},
)
BEEHIVE_METAL = ruling(
    "beehive-metal",
    "Beehive against metal",
    "Metal armour loses nothing to the darts. By default it stops them altogether.",
    {"stops": "Metal stops the darts", "excess": "What exceeds the metal gets in"},
)
CONE = ruling(
    "cone",
    "Who is in the cone",
    "A target is inside if its nearest point is within half the width of the centre line. Roll to "
    "hit for each. Guidance, rockets and barrels change neither the cone nor the number needed.",
)
NO_BURST = ruling(
    "no-burst",
    "Which rounds burst",
    "APX and HEDP keep the burst dice at half the radius. APDS, APDU, APFSDS, APFSDSDU, HEAT and "
    "HESH have no burst. Artillery's HEAT, HEDP and HESH are headings without text, so they work "
    "as the tank gun's do.",
)
WEAR = ruling(
    "wear",
    "What wears metal",
    "HE, APX, HEDP, FAE, ICM and WP count as burst weapons, and wear metal on a 5 or 6. APFSDSDU "
    "rolls no dice and wears none, nor does Beehive.",
)
BREACH = ruling(
    "breach",
    "What counts as a breach",
    "At least one point gets past the armour. Every shot is at the same face, and needs the same "
    "number. Area shells count only when they land on target.",
)
SOONEST = ruling(
    "soonest",
    "What gets through soonest",
    "Every gun opens fire on turn 1, unguided, at its own rate and with its own to-hit number. It "
    "is placed by the first turn on which it has an even chance of a breach, and then by that "
    "chance. It has all the shells that it needs, and earns no bonus for sustained fire. Every "
    "gun is taken to strike the same face: a mortar too, though its shell usually falls on top.",
)
ONE_HIT_KILL = ruling(
    "one-hit-kill",
    "What counts as a kill with one hit",
    "The driver is unconscious or dead, or the power plant is destroyed. Fire, a crash and HESH's "
    "spall are not counted.",
)
GUN_KINDS = ruling(
    "gun-kinds",
    "Howitzers, field guns and mortars",
    "The artillery table is the howitzer; add a long barrel for a field gun. All seven calibres "
    "come as mortars, with the same to-hit, DP, damage, burst, crew and rate of fire. The rule for "
    "mortar shells is printed twice and applied once. Nothing bans APDS or APDU from a mortar.",
)
MAGAZINES = ruling(
    "magazines",
    "Autoloaders and magazines",
    "Only artillery and mortars take an autoloader, priced on the gun as halved for a mortar. Its "
    "magazines round up to whole spaces, and are the shells' storage. Hand-loaded shells need no "
    "magazine. Neither accessory takes space or has DP.",
)
GUIDED = ruling(
    "guided",
    "Guided shells",
    "A laser's modifiers are measured from the laser. Teleguidance uses the operator's skill and "
    "the target's speed, at normal weight, with one carried control unit to a build. A shell that "
    "loses its lock or its signal is unguided.",
)
INDIRECT = ruling(
    "indirect",
    "Indirect fire",
    "It gets no modifier for range, point blank or sustained fire, and the ground's +4 only if you "
    "pick it. A hit lands exactly, and a miss scatters as a grenade does; so does any missed area "
    "shell. For long or short, 1 to 3 on a die is short.",
)
SCATTERPACK_COUNTERS = ruling(
    "scatterpack-counters",
    "Scatterpacks",
    "They do no blast damage, and their counters behave as in the base game. Hot smoke is ×0.75 of "
    "the HE price. Sensors are a payload, though printed under guidance.",
)
SECOND_HAND = ruling(
    "second-hand",
    "Base-game figures known second-hand",
    "APFSDS, APFSDSDU, HEAT, HESH and Beehive use base-game figures as two vehicle designers give "
    "them, and Beehive's damage is known for one gun only. So do the prices of laser guidance "
    "($200), a mine ($200), a proximity fuse ($100) and a targeting laser ($1,000).",
    source=Source.UNVERIFIED,
)
UNPRICED = not_given(
    "unpriced",
    "Shells with no figures",
    "Nobody prices APX, APDS, APDU, HEDP, FAE, ICM, WP or a sensor, or gives the damage of the "
    "first three. A total that needs one is incomplete until you type a figure or take this site's "
    "suggestion, which then counts as your table's own.",
)
TANK_GAPS = ruling(
    "tank-gaps",
    "A tank gun's burst, crew and rate of fire",
    "The article gives none, so the base game fills in: 1d to pedestrians only, one gunner, one "
    "shot a turn, and an extra magazine for each further load.",
    source=_BASE,
    reference="CW pp. 25-28",
)
ARTILLERY_GAPS = not_given(
    "artillery-gaps",
    "Range, flight time and spotting",
    "There is no maximum or minimum range, flight time, spotting, set-up time or rule for a short "
    "crew, no figure for a mortar's shorter reach, and no procedure for a tank gun used as "
    "artillery. The referee sets the base range and the flight time.",
)
EFFECT_GAPS = not_given(
    "effect-gaps",
    "Effects with no number",
    "The referee decides how much HESH spalls inside, how low an aircraft must be for Beehive, "
    "where each mine or sensor lands, what a sensor does, and the chance to catch fire in WP "
    "smoke. The base game's WP grenade is fire modifier 2, burn duration 1.",
)
