"""The set-up choices, and each ruling that has a second fair reading."""

from games.fully_automated.components import FEWEST_PLAYERS, MODERATED_FROM, MOST_PLAYERS
from games.kit import Choice, Option, say


def _more(key: str, label: str, *choices: Choice[str]) -> Option:
    return Option(key, label, choices[0].value, choices, asked=False)


def _players(count: int) -> Choice[str]:
    moderated = count >= MODERATED_FROM
    part = say("The box is the moderator.") if moderated else say("The box is the boss.")
    return Choice(str(count), str(count), part)


OPTIONS = [
    Option(
        "players", say("Players"), "4", [*map(_players, range(FEWEST_PLAYERS, MOST_PLAYERS + 1))]
    ),
    Option(
        "vote",
        say("Strike votes"),
        "hands",
        [
            Choice(say("By hand"), "hands", say("Show hands together, then tell the box.")),
            Choice(say("Secret"), "secret", say("On phones, or pass the box round.")),
        ],
        with_phones=Choice(
            say("Vote on phones"),
            "secret",
            say("Strike votes will be secret. Those with no phone vote on the box."),
        ),
    ),
    _more(
        "cards",
        say("Cards"),
        Choice(
            say("Stand-in"),
            "stand-in",
            say("For 2 to 4 players: the box draws events and contracts of its own."),
        ),
        Choice(
            say("Our own"), "own", say("For 2 to 4 players: draw the real cards and tell the box.")
        ),
    ),
    _more(
        "boss-wins",
        say("Boss wins"),
        Choice(
            say("After rent"),
            "after-rent",
            say("For 2 to 4 players: a strike can answer its last robot."),
        ),
        Choice(
            say("At once"),
            "at-once",
            say("For 2 to 4 players, harder: as soon as it has enough robots."),
        ),
    ),
    _more(
        "majority",
        say("Majority of"),
        Choice(say("Able"), "able", say("For 2 to 4 players: of those who can strike.")),
        Choice(say("Living"), "living", say("For 2 to 4 players, harder: of all living workers.")),
    ),
    _more(
        "thumbs",
        say("Thumbs build"),
        Choice(say("Now"), "now", say("For 2 to 4 players: right after the vote.")),
        Choice(
            say("Later"), "next-round", say("For 2 to 4 players: at the start of the next round.")
        ),
    ),
    _more(
        "gifts",
        say("Gifts"),
        Choice(say("Off"), "off", say("For 2 to 4 players: all keep their own coins.")),
        Choice(say("On"), "on", say("For 2 to 4 players: you may give each other coins.")),
    ),
    _more(
        "timer",
        say("Phase timer"),
        Choice(say("Off"), "off", say("For 5 to 10 players: talk for as long as you like.")),
        *(
            Choice(
                say("{seconds} seconds", seconds=seconds),
                str(seconds),
                say("For 5 to 10 players: then the box moves on."),
            )
            for seconds in (30, 60, 120, 180)
        ),
    ),
    _more(
        "wrecking",
        say("Wrecking"),
        Choice(say("Off"), "off", say("For 5 to 10 players: red robots are safe.")),
        Choice(
            say("On"),
            "on",
            say("For 5 to 10 players, advanced: bosses may pay to wreck red robots."),
        ),
    ),
    _more(
        "guards",
        say("Active guards"),
        Choice(
            say("All"), "all", say("For 5 to 10 players: a stressed guard still cancels a fist.")
        ),
        Choice(
            say("Unstressed"),
            "unstressed",
            say("For 5 to 10 players: a stressed guard cancels nothing."),
        ),
    ),
]
