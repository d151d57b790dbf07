"""The set-up choices, and each ruling that has a second fair reading."""

from games.kit import Choice, Option
from games.western_legends.board import CHARACTERS


def _ruling(key: str, label: str, ours: Choice[str], other: Choice[str]) -> Option:
    return Option(key, label, ours.value, [ours, other], asked=False)


OPTIONS = [
    Option(
        "length",
        "Game length",
        "20",
        [
            Choice("15 LP", "15"),
            Choice("20 LP", "20", "The length that the automa's author suggests."),
            Choice("25 LP", "25"),
        ],
    ),
    Option(
        "character",
        "You play",
        "other",
        [*(Choice(name, key) for key, name in CHARACTERS.items()), Choice("Someone else", "other")],
    ),
    _ruling(
        "wanted-lp",
        "Wanted LP",
        Choice("On", "on", "It scores its Wanted row at the end of each turn."),
        Choice("Off", "off", "It never scores its Wanted row."),
    ),
    _ruling(
        "neutral",
        "Neutral roll",
        Choice("Acts", "acts", "After rolling for a side, it carries out the card."),
        Choice("Stops", "stops", "Rolling for a side is the whole action."),
    ),
    _ruling(
        "plain-weapons",
        "Plain weapons",
        Choice("On", "on", "With none upgraded, it equips a plain weapon."),
        Choice("Off", "off", "With none upgraded, it shows 1 card in a fight."),
    ),
    _ruling(
        "item-effects",
        "Item effects",
        Choice("On", "on", "Provisions, Whiskey, Shotgun and Map work for it."),
        Choice("Off", "off", "The text on its items does nothing."),
    ),
    _ruling(
        "shopping",
        "With $20 left",
        Choice("Dearest", "dearest", "It buys the dearest item, even if only one."),
        Choice("Two", "two", "It buys two cheaper items rather than one."),
    ),
    _ruling(
        "hideout",
        "At a hideout",
        Choice("Fights", "fights", "It fights the bandit that it rides to."),
        Choice("Waits", "waits", "It only moves there."),
    ),
    _ruling(
        "penalty",
        "Your card",
        Choice("-2", "stacks", "Its upgraded weapon adds to its usual -1."),
        Choice("-1", "single", "Your card is only ever -1."),
    ),
    _ruling(
        "discard",
        "Fight discard",
        Choice("One", "used", "It discards only the card that it used."),
        Choice("All", "shown", "It discards every card that it showed."),
    ),
    _ruling(
        "arrest",
        "Arrest",
        Choice("Full", "full", "It also loses cattle, and half its money and nuggets."),
        Choice("Light", "light", "It loses only the fight and its Wanted points."),
    ),
    _ruling(
        "loot",
        "Robbery",
        Choice("Any", "any", "If you lack what it wants, it takes the other."),
        Choice("Strict", "strict", "If you lack what it wants, it takes nothing."),
    ),
    _ruling(
        "matches",
        "Poker match",
        Choice("Card", "card", "Each card that goes under another is a match."),
        Choice("Rank", "rank", "Each rank that is matched counts once."),
    ),
    _ruling(
        "tokens",
        "Its 3 tokens",
        Choice("Best", "best", "It scores its 3 highest legendary tokens."),
        Choice("Random", "random", "It scores 3 of them at random."),
    ),
]
