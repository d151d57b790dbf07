"""The set-up choices."""

from games.king_of_tokyo.components import FEWEST_MONSTERS, MOST_MONSTERS
from games.king_of_tokyo.wording.opponents import KINDS, line_up
from games.kit import Choice, Field, Flow, Numbers, Option, Pick, listed, say, say_n


def _check_monsters(text: str) -> str:
    kinds = [kind.strip().lower() for kind in text.split(",")]
    for kind in kinds:
        if kind not in KINDS:
            raise ValueError(f"each seat is {listed(KINDS, 'or')}, not {kind!r}")
    if not FEWEST_MONSTERS <= len(kinds) <= MOST_MONSTERS:
        raise ValueError(
            f"it takes {FEWEST_MONSTERS} to {MOST_MONSTERS} seats, with commas between"
        )
    return ",".join(kinds)


def _ask_monsters(now: str) -> Flow[str]:
    seats, kinds = now.split(","), list(KINDS)
    counts = range(FEWEST_MONSTERS, MOST_MONSTERS + 1)
    choices = [Choice(say_n("{count} monster", "{count} monsters", count=n), n) for n in counts]
    count = yield from Pick(
        headline=say("How many?"), choices=choices, selected=counts.index(len(seats))
    )
    seats += ["classic"] * count
    labels = list(KINDS.values())
    fields = [
        Field(
            say("Seat {number}", number=n),
            kinds.index(kind),
            range(len(kinds)),
            labels,
            key=f"seat_{n}",
        )
        for n, kind in enumerate(seats[:count], 1)
    ]
    chosen = yield from Numbers(headline=say("Seats, clockwise"), fields=fields)
    return ",".join(kinds[index] for index in chosen)


def describe_monsters(text: str) -> str:
    return line_up(text.split(","))


OPTIONS = [
    Option(
        "monsters",
        say("Monsters"),
        "human,classic",
        check=_check_monsters,
        ask=_ask_monsters,
        describe=describe_monsters,
    ),
    Option(
        "mode",
        say("Dials"),
        "full",
        [
            Choice(say("The box's"), "full", say("It keeps every dial and card.")),
            Choice(say("Your own"), "light", say("Light mode: it only runs the AI.")),
        ],
    ),
    Option(
        "dice",
        say("Your dice"),
        "real",
        [
            Choice(say("Real"), "real", say("Roll them, and enter the totals.")),
            Choice(say("The box's"), "box", say("It rolls, and you choose what to keep.")),
        ],
        asked=False,
    ),
    Option(
        "cards",
        say("Power cards"),
        "on",
        [Choice(say("On"), "on"), Choice(say("Off"), "off", say("Energy then buys nothing."))],
        asked=False,
    ),
    Option(
        "market",
        say("Market"),
        "box",
        [
            Choice(say("The box's"), "box", say("It deals the cards, and shows what they do.")),
            Choice(say("Real"), "real", say("Deal your cards, and name each to the box.")),
        ],
        asked=False,
    ),
    Option(
        "market_slip",
        say("Market slip"),
        "off",
        [
            Choice(say("On request"), "off", say("Print it from the menu.")),
            Choice(say("Each change"), "on", say("It prints again whenever the market changes.")),
        ],
        asked=False,
    ),
    Option(
        "variant",
        say("2-player rule"),
        "off",
        [
            Choice(say("Off"), "off", say("Tokyo pays points.")),
            Choice(say("On"), "on", say("With two monsters, Tokyo pays 1⚡ in place of points.")),
        ],
        asked=False,
    ),
    Option(
        "first",
        say("First turn"),
        "dice",
        [
            Choice(say("By dice"), "dice", say("The box throws: most claws starts.")),
            Choice(say("Seat 1"), "seat"),
        ],
        asked=False,
    ),
]
