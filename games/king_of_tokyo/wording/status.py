"""The labels of the Status screen."""

from games.king_of_tokyo.state import Monster
from games.king_of_tokyo.wording.names import about
from games.kit import say

PLACES = {"city": say("In Tokyo City"), "bay": say("In Tokyo Bay")}
TURN, MARKET, DECK = say("Now or next to play"), say("Market"), say("Cards in deck")
DICE_LOST = say("Dice lost to Freeze Time")
NOBODY, NONE, IN, OUT = say("nobody"), say("none"), say("still in"), say("knocked out")
_OWNED = {
    "health": (say("Your health"), say("{name}'s health")),
    "points": (say("Your points"), say("{name}'s points")),
    "energy": (say("Your energy"), say("{name}'s energy")),
    "poison": (say("Your poison"), say("{name}'s poison")),
    "shrink": (say("Your shrink"), say("{name}'s shrink")),
    "extra_turns": (say("Your extra turns"), say("{name}'s extra turns")),
    "dice": (say("Your dice"), say("{name}'s dice")),
    "rolls": (say("Your rolls"), say("{name}'s rolls")),
    "top_health": (say("Your top health"), say("{name}'s top health")),
    "mimics": (say("You mimic"), say("{name} mimics")),
}


def owned(me: Monster, value: str) -> str:
    return about(me, *_OWNED[value])


def last_price(slot: int) -> str:
    return say("Last price of card {number}", number=slot + 1)


def charges(kind: str, card: str) -> str:
    """`kind` is what the card does, which for a Mimic is the card that it copies."""
    left = (
        say("Energy left on {card}") if kind == "battery-monster" else say("Rolls left on {card}")
    )
    return left.fill(card=card)
