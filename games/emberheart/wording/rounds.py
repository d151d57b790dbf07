"""The cards that close a round."""

from collections.abc import Sequence

from games.emberheart.components import ROUNDS
from games.emberheart.state import Table
from games.emberheart.wording import names
from games.kit import Assumption, Card, Order, say, with_short

FACE_THE_RAID = Order(
    with_short(say("Face the Raid\nas usual. Draco skips it."), say("Face the Raid alone.")),
    names.RAID,
    undo=say("Take back what the Raid did,\nas you will face it again."),
)
RESET_THE_BOARD = Order(
    say("Reset for 2 players,\nDraco's Crests and Aides included."),
    names.ROUND,
    undo=say("Put the board back\nas it was before the Reset."),
)
CLEAR_THE_GARRISON = Order(
    say("Clear the Garrison.\nBy our ruling, discard the cards left in its slots."), "delete"
)
FILL_THE_GARRISON = Order(
    with_short(
        say("Fill the Garrison slots\nwith the top card of each deck, shuffled."),
        say("Fill the Garrison with\neach deck's top, shuffled."),
    ),
    "shuffle",
)
SKIPS_THE_RAID = say("Draco has no pick left, and takes no part in a Raid.")
ABOUT_THE_RESET = [
    say("Draco's Crests, Wardens and Aides come off the board. It keeps its cards."),
    say("Our ruling: discard the Garrison cards left over. An empty deck leaves a gap."),
]
WHO_STARTS = {
    "draco": say("Draco took the Leader, so it is First Player."),
    "gone": say("The Leader was gone when Draco wanted it, so the box takes it to be yours."),
    None: say("Draco did not take the Leader. If nobody did, the First Player stays."),
}


def first_player(table: Table) -> Order:
    if table.state.draco_first:
        words = say("Let Draco go first.\nIt is First Player.")
        return Order(with_short(words, say("Let Draco go first.")), names.FIRST_PLAYER)
    return Order(say("Take your turn now.\nYou are First Player."), names.FIRST_PLAYER)


def last_raid() -> Card:
    return Card(
        topic="raid",
        headline=names.in_round(say("The last Raid"), ROUNDS),
        icon=names.RAID,
        lines=[Order(say("Face the Raid\nas usual. Draco skips it."), names.RAID)],
        why=[SKIPS_THE_RAID],
    )


def reset(
    table: Table, leader: str | None, assumed: Sequence[Assumption], *, with_the_raid: bool
) -> Card:
    raid = [FACE_THE_RAID] if with_the_raid else []
    return Card(
        topic="reset",
        headline=say("End of round {number}", number=table.state.round - 1),
        icon=names.ROUND,
        lines=[
            *raid,
            RESET_THE_BOARD,
            CLEAR_THE_GARRISON,
            FILL_THE_GARRISON,
            first_player(table),
            *assumed,
        ],
        why=[WHO_STARTS[leader], *ABOUT_THE_RESET],
    )


def first_player_changed(table: Table) -> Card:
    """The player can say who starts before the Reset or after it, so it is not ordered twice."""
    return Card(
        topic="reset",
        headline=say("Round {number}", number=table.state.round),
        icon=names.ROUND,
        lines=[
            Order(say("Finish the Reset\nif you have not yet."), names.ROUND),
            first_player(table),
        ],
        why=[say("You said who starts."), *ABOUT_THE_RESET],
    )
