"""How monsters, dials and dice are named and pictured everywhere."""

from games.king_of_tokyo.dice import CLAW, ENERGY, HEART
from games.king_of_tokyo.state import Monster
from games.kit import Dice, Message, joined, say, say_n

CLAWS, DICE, TOKYO, MARKET, CARDS, MONSTER = "claws", "dice-5", "city", "cart", "cards", "paw"
SWEEP, LEAVING, OUT = "broom", "exit-run", "skull"
DIAL_ICONS = {
    "health": "heart",
    "points": "star",
    "energy": "lightning-bolt",
    "poison": "flask",
    "shrink": "arrow-collapse-all",
}
DIALS = {
    "health": say("Health"),
    "points": say("Points"),
    "energy": say("Energy"),
    "poison": say("Poison"),
    "shrink": say("Shrink"),
}
_SIGNS = {ENERGY: "⚡", HEART: "♥"}
_FACES = {ENERGY: "bolt", HEART: "heart", CLAW: "claw"}


def name(me: Monster) -> str:
    return say("You") if me.is_you else me.name


def about(me: Monster, yours: Message, theirs: Message, /, **values: object) -> Message:
    """The sentence for a person who plays alone, or the one that takes a `name`."""
    return (yours if me.is_you else theirs).fill(name=me.name, **values)


def labelled(label: str, text: str) -> str:
    return say("{label}: {text}", label=label, text=text)


def tagged(headline: str, tag: str) -> str:
    return joined("\t", [headline, tag])


def priced(card: str, cost: int) -> str:
    return tagged(card, f"{cost}⚡")


def turn_of(me: Monster) -> str:
    return about(me, say("Your turn"), say("{name}'s turn"))


def cards_of(me: Monster) -> str:
    return about(me, say("Your cards"), say("{name}'s cards"))


def claws(count: int) -> str:
    return say_n("{count} claw", "{count} claws", count=count)


def shown(dice: str) -> str:
    others, count = [_SIGNS.get(face, face) for face in dice if face != CLAW], dice.count(CLAW)
    parts = [joined(" ", others)] if others else []
    return joined(", ", [*parts, claws(count)] if count else parts)


def picture(dice: str) -> Dice:
    return Dice([_FACES.get(face, face) for face in dice])
