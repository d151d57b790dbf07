"""The set-up list, and the cards that close a round."""

from games.emberheart.components import ROUNDS
from games.emberheart.state import Table, has_attributes
from games.emberheart.wording.phrases import after_the_raid
from games.kit import NEXT, Card, Objection

YOU_START = Objection("I start", "you start")
DRACO_STARTS = Objection("Draco starts", "draco starts")


def set_up(table: Table) -> Card:
    if has_attributes(table):
        board = [
            "It gets its player board. Every Attribute marker starts on space 1.",
            "It gets no Grunts or Gear.",
        ]
    else:
        board = ["It gets no player board, Attribute markers, Grunts or Gear."]
    stand_in = "The Decision deck is a stand-in. Enter your own under New game, Emberheart."
    return Card(
        topic="setup",
        headline="Set-up",
        lines=[
            "Set up for 2 players. The box stands for Draco's Decision and Assignment cards.",
            "Draco gets 5 Crests of one colour, 5 Wardens and a play area for its cards.",
            *board,
            "Put its Flame 4 spaces left of the start.",
            "Sort the Garrison cards into 3 face-up decks by colour, in rising Glory, 3 on top.",
            "Shuffle the top card of each into the Garrison slots.",
            "Block spaces with the spare Crests, by the 2-player cards.",
            "You are First Player.",
        ],
        notes=[stand_in] * table.data.decisions.stand_in,
        cue="Take your turn",
        why=["The box has shuffled the 8 Decision cards. All 5 Assignment cards are face up."],
        keepsake=True,
    )


def raid(table: Table) -> Card:
    return Card(
        topic="raid",
        headline="Raid phase",
        lines=["Finish your own rewards.", "Then face the Raid as usual. Draco skips it."],
        notes=[f"Round {table.state.round} of {ROUNDS}"],
        cue=after_the_raid(table),
        why=["Draco has no pick left, and takes no part in a Raid."],
    )


def reset(table: Table, leader: str | None) -> Card:
    state = table.state
    reason = {
        "draco": "Draco took the Leader, so it is First Player.",
        "gone": "The Leader was gone when Draco wanted it, so the box takes it to be yours.",
        None: "The box did not see who took the Leader. Our ruling: the First Player stays.",
    }[leader]
    other_starter = YOU_START if state.draco_first else DRACO_STARTS
    # The reply can come from the first page, before the rest has been read, or after all is done.
    told_before = bool(table.objections)
    return Card(
        topic="reset",
        headline=f"Reset for round {state.round}",
        lines=[
            "Draco is First Player." if state.draco_first else "You are First Player.",
            *["Do whatever is left of the Reset:"] * told_before,
            "Reset as usual, and clear Draco's Crests, Wardens and Aides.",
            "Garrison: discard its cards. Shuffle in each deck's top card.",
            "Play the 2-player cards.",
        ],
        cue="Draco starts" if state.draco_first else "Take your turn",
        replies=[NEXT, *[other_starter] * (leader != "draco")],
        why=[
            "You said who starts." if told_before else reason,
            "The box has shuffled the Decision deck and turned the Assignment cards face up.",
            "Our ruling: Garrison cards left over are discarded, and an empty deck leaves a gap.",
        ],
        undo=["Put the board back as it was before the Reset."] * (not told_before),
    )
