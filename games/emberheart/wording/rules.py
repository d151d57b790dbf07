"""The set-up options and the Rules menu."""

from games.kit import Card, Choice, Option

DIFFICULTY = Option(
    "difficulty",
    "Difficulty",
    "base",
    [
        Choice("Base", "base", "Its Decision cards pick its rewards."),
        Choice("Most Glory", "glory", "Harder: it claims the card with the most Glory."),
        Choice("Attributes", "attributes", "Hardest: most Glory, and it scores Attribute tracks."),
    ],
)

OPTIONS = [
    DIFFICULTY,
    Option(
        "aides",
        "Its Aides",
        "several",
        [
            Choice("Several", "several", "The solo rules set no limit for a round."),
            Choice("One", "one", "Draco takes at most one Aide a round."),
        ],
        asked=False,
    ),
]

HERO_TARGETS = [
    "To have the most, you need at least:",
    "Dragons of a type\t6",
    "Hirelings of a type\t8",
    "Gear\t8",
    "Garrisons, Preserves or Heroes: 6 of that kind",
    "Attribute: next to last",
]

RULES = [
    Card(
        headline="Action phase",
        lines=[
            "You play every phase as usual, by the 2-player rules.",
            "After each of your turns, press DRAW for Draco. Once you have passed, keep pressing.",
            "If a Crest is on its space, reply Space taken.",
            "Draco never uses Special Locations, and its Flame never moves.",
        ],
    ),
    Card(
        headline="Reward phase",
        lines=[
            "Resolve the Locations as usual. The box shows only Draco's picks.",
            "When its Crest is next, read the row for the number of cards still there.",
            "It takes a lone card. If none is left, it gets nothing.",
            "It keeps Heroes, Dragons and Garrison cards, and never attaches a Dragon.",
        ],
    ),
    Card(
        headline="The Mountain",
        lines=[
            "Each Draco Crest climbs with its own Wardens.",
            "Bottom: a Dragon may cost a Warden.",
            "Middle: one Warden, and those on the Dragon.",
            "Top: it must meet the requirement of the Dragon that it picks.",
        ],
    ),
    Card(headline="Your Heroes", lines=HERO_TARGETS),
    Card(
        headline="Your copy",
        lines=[
            "Under New game, Emberheart, you can enter your eight Decision cards.",
            "Check the order of the Locations and the Aides there too: both are inferred.",
        ],
    ),
    Card(
        headline="Credits",
        lines=[
            "Game by Adam Porter and Rob Fisher. Draco by John Albertson.",
            "This box is unofficial, and needs the real game.",
        ],
    ),
]
