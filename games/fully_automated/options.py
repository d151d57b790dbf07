"""The set-up choices, and each ruling that has a second fair reading."""

from games.fully_automated.components import FEWEST_PLAYERS, MODERATED_FROM, MOST_PLAYERS
from games.kit import Choice, Option


def _more(key: str, label: str, *choices: Choice[str]) -> Option:
    return Option(key, label, choices[0].value, choices, asked=False)


def _players(count: int) -> Choice[str]:
    part = "is the boss" if count < MODERATED_FROM else "is the moderator"
    return Choice(str(count), str(count), f"The box {part}.")


OPTIONS = [
    Option("players", "Players", "4", [*map(_players, range(FEWEST_PLAYERS, MOST_PLAYERS + 1))]),
    Option(
        "vote",
        "Strike votes",
        "hands",
        [
            Choice("By hand", "hands", "Show hands together, then tell the box."),
            Choice("Secret", "secret", "Pass the box round."),
        ],
    ),
    _more(
        "cards",
        "Cards",
        Choice("Stand-in", "stand-in", "2 to 4: the box draws events and contracts of its own."),
        Choice("Our own", "own", "2 to 4: draw the real cards and tell the box."),
    ),
    _more(
        "boss-wins",
        "Boss wins",
        Choice("After rent", "after-rent", "2 to 4: a strike can answer its last robot."),
        Choice("At once", "at-once", "2 to 4, harder: as soon as it has enough robots."),
    ),
    _more(
        "majority",
        "Majority of",
        Choice("Able", "able", "2 to 4: of those who can strike."),
        Choice("Living", "living", "2 to 4, harder: of all living workers."),
    ),
    _more(
        "thumbs",
        "Thumbs build",
        Choice("Now", "now", "2 to 4: right after the vote."),
        Choice("Later", "next-round", "2 to 4: at the start of the next round."),
    ),
    _more(
        "gifts",
        "Gifts",
        Choice("Off", "off", "2 to 4: all keep their own coins."),
        Choice("On", "on", "2 to 4: you may give each other coins."),
    ),
    _more(
        "timer",
        "Phase timer",
        Choice("Off", "off", "5 to 10: talk for as long as you like."),
        *(
            Choice(f"{seconds} s", str(seconds), "5 to 10: then the box moves on.")
            for seconds in (30, 60, 120, 180)
        ),
    ),
    _more(
        "wrecking",
        "Wrecking",
        Choice("Off", "off", "5 to 10: red robots are safe."),
        Choice("On", "on", "5 to 10, advanced: bosses may pay to wreck red robots."),
    ),
]
