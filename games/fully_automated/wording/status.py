"""The labels of the Status screen."""

from games.fully_automated.components import WAGES
from games.fully_automated.state import Seat
from games.fully_automated.wording import icons
from games.kit import Choice, say

LABELS = {
    "round": say("Round"),
    "month": say("Month"),
    "blue": say("Boss's blue robots"),
    "active": say("Picks first"),
    "ordered": say("Robots ordered"),
    "pigs": say("Boss's mood"),
    "rent": say("Rent"),
    "wages": say("Change in wages"),
    "lockout": say("Offers withdrawn"),
    "expansion": say("Robots due next round"),
    "fine": say("Fine for striking"),
    "ban": say("Strikes banned"),
    "delegate": say("Delegate"),
    "treasurer": say("Treasurer"),
    "stachanov": say("Stachanov"),
    "must_build": say("Must build"),
}
_OF_A_SEAT = {
    "name": say("Name of seat {number}"),
    "coins": say("{name}'s coins"),
    "contract": say("{name}'s job"),
    "health": say("{name}'s health"),
    "robots": say("{name}'s red robots"),
    "striking": say("{name} on strike"),
    "job": say("{name} works for"),
}

ICONS = {
    **dict.fromkeys(["blue", "robots", "ordered", "must"], icons.ROBOT),
    **dict.fromkeys(["wages", "lockout", "expansion", "fine", "ban"], icons.PIG),
    **dict.fromkeys(["name", "active", "stachanov"], icons.WORKER),
    **dict.fromkeys(["contract", "job"], icons.JOB),
    **dict.fromkeys(["delegate", "striking"], icons.STRIKE),
    "round": "flag",
    "rent": icons.RENT,
    "coins": icons.COINS,
    "health": icons.WELL,
    "treasurer": icons.FUND,
}
"""By the first word of a stat's key."""

NOBODY = Choice(say("Nobody"), 0)
UNREVEALED: Choice[list[int]] = Choice(say("Not revealed"), [])
HEALTH = [
    Choice(say("Well"), "well"),
    Choice(say("Stressed"), "stressed"),
    Choice(say("Out"), "out"),
]
CONTRACTS = [
    Choice(say("None"), "none"),
    *(Choice(say("Base wage {wage}", wage=wage), str(wage)) for wage in WAGES),
    *(Choice(say("Permanent, base wage {wage}", wage=wage), f"{wage} permanent") for wage in WAGES),
]


def seat_label(key: str, seat: Seat) -> str:
    if key == "robots" and seat.role == "boss":
        return say("{name}'s blue robots", name=seat.name)
    return _OF_A_SEAT[key].fill(name=seat.name, number=seat.number)
