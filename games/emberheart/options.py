"""The set-up choices."""

from games.emberheart.wording.names import DIFFICULTIES
from games.kit import Choice, Option, say

_MEANINGS = {
    "base": say("Its Decision cards pick its rewards."),
    "glory": say("Harder: it claims the card with the most Glory."),
    "attributes": say("Hardest: most Glory, and it scores Attribute tracks."),
}

OPTIONS = [
    Option(
        "difficulty",
        say("Difficulty"),
        "base",
        [Choice(label, level, _MEANINGS[level]) for level, label in DIFFICULTIES.items()],
    ),
    Option(
        "aides",
        say("Its Aides"),
        "several",
        [
            Choice(say("Several"), "several", say("The solo rules set no limit for a round.")),
            Choice(say("One"), "one", say("Draco takes at most one Aide a round.")),
        ],
        asked=False,
    ),
]
