"""Inputs that several tests share. The vehicles and people are made up."""

ARTICLE = {"damage": "5d×4(10) cr ex, linked 4d cr ex", "dr": "550"}

CREW = {
    "Driver": "0,0",
    "Commander": "1,1",
    "Gunner": "1,0",
    "P1": "2,0",
    "P2": "2,1",
    "P3": "3,0",
    "P4": "3,1",
    "P5": "4,0",
    "P6": "4,1",
}
INSIDE_ROLLS = (32, 46, 50, 46, 46, 41, 46, 57, 43)
INSIDE_INJURIES = (2, 13, 14, 45, 13, 11, 13, 6, 4)
TROOPER = {"hp": "11", "dr": "5", "lowest-dr": "0"}


def rows(name, entries):
    return {
        f"{name}.{number}.{key}": str(text)
        for number, entry in enumerate(entries, 1)
        for key, text in entry.items()
    }


APC = {
    "damage": "6d×3(10) cr ex, linked 7d×2 cr ex",
    "name": "APC",
    "hp": "110",
    "sm": "4",
    "dr": "50",
    "dr-side": "35",
    "dr-rear": "20",
    **rows("people", [{"name": name, "seat": seat, **TROOPER} for name, seat in CREW.items()]),
}
BYSTANDERS = [
    {"name": "A", "yards": 1, "dive": "made", "roll": 23, **TROOPER},
    {"name": "B", "yards": 3, "roll": 27, **TROOPER},
    {"name": "C", "yards": 8, "roll": 17, **TROOPER},
    {"name": "D", "yards": 30, **TROOPER},
]
SIDE_HIT = {
    **APC,
    "face": "side",
    "hole": "2,0",
    "jet-roll": "17",
    "blast-roll": "22",
    "occupant-roll-2": "18",
    **rows("people", [{"roll": roll} for roll in INSIDE_ROLLS]),
}
FULL_HIT = SIDE_HIT | rows("bystanders", BYSTANDERS)

MORTAR_LOAD = [
    {"shell": "he", "count": 7},
    {"shell": "icm", "count": 4},
    {"shell": "fae", "count": 3},
    {"shell": "wp", "count": 3},
    {"shell": "smoke", "count": 2},
    {"shell": "he", "count": 2, "guidance": "laser"},
    {"shell": "he", "count": 2, "guidance": "tele"},
    {"shell": "he", "count": 1, "guidance": "seeker"},
]
MORTAR = {"gun": "mortar-120", "autoloader": "yes", **rows("shells", MORTAR_LOAD)}
LEADER = {"iq": "11", "per": "13", "tactics": "13", "soldier": "12", "survival": "12"}
SNIPER = LEADER | {"tactics": "11", "survival": "13", "camouflage": "14"}
