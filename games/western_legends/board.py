"""Places, story triggers and characters: the names that never change."""

from enum import StrEnum


class Place(StrEnum):
    DARKROCK_STORE = "Darkrock General Store"
    DARKROCK_SALOON = "Darkrock Saloon"
    BANK = "Darkrock Bank"
    OFFICE = "Sheriff's Office"
    RED_FALLS_STORE = "Red Falls General Store"
    RED_FALLS_SALOON = "Red Falls Saloon"
    CABARET = "Red Falls Cabaret"
    DOCTOR = "Doctor's Office"
    STATION = "Train Station"
    MESITO_RANCH = "Mesito's Point Ranch"
    SUNNY_RANCH = "Sunny Hills Ranch"
    CLIFF_MINE = "Cliff Junction Mine"
    SPIKE_MINE = "Spike's View Mine"
    SUNNY_MINE = "Sunny Hills Mine"
    MESITO_A = "Mesito's Point hideout A"
    SUNNY_B = "Sunny Hills hideout B"
    SPIKE_C = "Spike's View hideout C"
    DIXON_B = "Dixon Creek hideout B"
    SUNNY_A = "Sunny Hills hideout A"
    CLIFF_C = "Cliff Junction hideout C"
    YOU = "Your space"


HIDEOUTS = [place for place in Place if "hideout" in place]
"""From the north-west."""

IN_TOWN = {
    Place.DARKROCK_STORE, Place.DARKROCK_SALOON, Place.BANK, Place.OFFICE,
    Place.RED_FALLS_STORE, Place.RED_FALLS_SALOON, Place.CABARET, Place.DOCTOR,
}  # fmt: skip
RANCHES = Place.MESITO_RANCH, Place.SUNNY_RANCH


class Trigger(StrEnum):
    POINT = "point"
    LEGEND = "legend"
    SPEND = "spend"
    OUTSIDE = "outside"


CHARACTERS = {
    "annie": "Annie Oakley",
    "bass": "Bass Reeves",
    "billy": "Billy the Kid",
    "bloody-knife": "Bloody Knife",
    "jane": "Calamity Jane",
    "doc": "Doc Holliday",
    "jesse": "Jesse James",
    "kit": "Kit Carson",
    "mary": "Stagecoach Mary",
    "bill": "Wild Bill Hickok",
    "wyatt": "Wyatt Earp",
    "rowdy": "Y.B. Rowdy",
}

BANDIT, GUARD, SHERIFF, MAN_IN_BLACK = "bandit", "guard", "sheriff", "man in black"

MOST_MONEY = 120
MONEY_PER_LP = 60
MOST_NUGGETS = 4
MOST_WOUNDS = 3
MOST_MISC_ITEMS = 3
HAND_LIMIT = 5
TRACK_END = 9


def track_row(space: int) -> int:
    """Each row of three spaces is worth 1 LP more."""
    return (space + 2) // 3
