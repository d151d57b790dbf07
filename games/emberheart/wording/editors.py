"""The questions that let an owner enter their own cards and board."""

from collections.abc import Sequence

from games.emberheart.components import DECISION_CARDS, SIDES, SLOTS, Aide, Face, Location
from games.emberheart.wording import names
from games.kit import Ask, Card, Choice, Field, Numbers, Order, Pick, Reply, say, with_short

DECISIONS = say("My Decision cards")
LOCATION_ORDER = say("Order of Locations")
AIDE_ORDER = say("Order of Aides")

THE_REAL_CARDS = with_short(
    say("Draco's eight Decision cards come with the game. Enter them once, and it plays by them."),
    say("Draco's 8 real cards come with the game."),
)

LAY_OUT_THE_CARDS = Card(
    topic="lay out",
    headline=say("Decision cards"),
    icon="cards",
    lines=[
        Order(
            say("Lay out all 8 cards\nwith the Locations first."),
            "cards",
        ),
        say("For each, enter its Location or Aide, and the card that each of its two rows marks."),
        say("Count Aide spots from the left, and give the way that the card points."),
    ],
)


def decision_card(number: int, offered: Face, actions: Sequence[str]) -> Numbers:
    def field(key: str, label: str, value: str, values: Sequence[str]) -> Field:
        return Field(label, values.index(value), range(len(values)), values, key=key)

    return Numbers(
        topic="decision card",
        headline=say("Card {number} of {cards}", number=number, cards=DECISION_CARDS),
        fields=[
            field("action", say("Shows"), names.action_shown(offered), actions),
            field(
                "of_three",
                say("Top row"),
                names.SLOTS[offered.of_three],
                [names.SLOTS[each] for each in SLOTS],
            ),
            field(
                "of_two",
                say("Bottom row"),
                names.SLOTS[offered.of_two],
                [names.SLOTS[each] for each in SIDES],
            ),
        ],
    )


def summary(faces: Sequence[Face]) -> Ask[int | None]:
    """The answer is the number of a card to enter again, if one is wrong."""
    shows = with_short(
        say("Card {number}: {action}.\nTop row: {top}. Bottom row: {bottom}."),
        say("{number}: {action}\nTop: {top}. Bottom: {bottom}."),
    )
    lines = [
        Order(
            shows.fill(
                number=number,
                action=names.action_shown(face),
                top=names.SLOTS[face.of_three],
                bottom=names.SLOTS[face.of_two],
            )
        )
        for number, face in enumerate(faces, 1)
    ]
    changes: list[Reply[int | None]] = [
        Reply(say("Change card {number}", number=number), number, "pencil")
        for number in range(1, len(faces) + 1)
    ]
    return Ask(
        topic="summary",
        headline=say("Check your cards"),
        icon="cards",
        lines=lines,
        replies=[Reply(say("All correct"), None, "check"), *changes],
    )


def next_location(order: Sequence[Location], rest: Sequence[Location]) -> Pick[Location]:
    return Pick(
        topic="next location",
        headline=say("Next clockwise"),
        lines=[say("What follows the {place}?", place=names.LOCATIONS[order[-1]])],
        choices=[Choice(names.LOCATIONS[location], location) for location in rest],
    )


def next_aide(order: Sequence[Aide], rest: Sequence[Aide]) -> Pick[Aide]:
    return Pick(
        topic="next aide",
        headline=say("Right of the {aide}", aide=names.AIDES[order[-1]])
        if order
        else say("Leftmost Aide"),
        choices=[Choice(names.AIDES[aide], aide) for aide in rest],
    )
