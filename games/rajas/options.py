"""The set-up choices."""

from games.kit import Choice, Option, say
from games.rajas.wording import names

OPTIONS = [
    Option(
        "level",
        say("Level"),
        "medium",
        [Choice(label, level) for level, label in names.LEVELS.items()],
    ),
    Option(
        "navaratnas",
        say("Navaratnas"),
        "off",
        [
            Choice(say("Off"), "off", say("The basic game: up to 5 workers.")),
            Choice(say("On"), "on", say("The advanced game: up to 6 workers.")),
        ],
    ),
    Option(
        "mogul",
        say("Its Great Mogul"),
        "first",
        [
            Choice(
                say("It starts next"),
                "first",
                say("After the Great Mogul, it starts the next round."),
            ),
            Choice(
                say("It only blocks"), "blocks", say("It only blocks the Great Mogul's chamber.")
            ),
        ],
        asked=False,
    ),
]
