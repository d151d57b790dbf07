"""The set-up list, in short and in full."""

from games.emberheart.state import Table, has_attributes
from games.emberheart.wording import names
from games.emberheart.wording.rounds import FILL_THE_GARRISON, first_player
from games.kit import Card, Deed, Line, Order, say, with_short

TWO_PLAYERS = Order(say("Set up for 2 players."), "account-group")
ITS_BOARD = Order(
    say("Add its player board\nwith a marker on each track's first space."),
    names.GLORY,
)
ITS_FLAME = Order(say("Put Draco's Flame\n4 spaces left of the start."), names.FLAME)
GARRISON_DECKS = Order(
    with_short(
        say("Sort the Garrison cards\ninto 3 face-up decks by colour, lowest Glory on top."),
        say("Sort the Garrison\nin 3 face-up colour decks, lowest Glory on top."),
    ),
    names.ICONS["Garrison"],
)
PUT_AWAY = Order(say("Put away its Decision\nand Assignment cards."), "cards")
ITS_WARDENS = Deed(
    with_short(
        say("Give it no Wardens. They come from the supply, and always go back there."),
        say("Our ruling: give it no Wardens. It uses the supply's."),
    ),
    names.WARDEN,
)
STAND_IN = Deed(
    with_short(
        say('"Stand-in" means that the box plays made-up Decision cards, until you enter yours.'),
        say('"Stand-in" marks a made-up Decision card.'),
    ),
    "information",
)
AFTER_YOU_PASS = Deed(say("After you pass, go on until Draco passes too."), "flag")


def in_short(table: Table) -> Card:
    crests = Order(say("Give Draco 5 Crests."), names.CREST)
    return _listed(table, [crests, ITS_WARDENS, PUT_AWAY], [])


def in_full(table: Table) -> Card:
    does_without = say("Draco gets no player board, Attribute markers, Grunts or Gear.")
    if has_attributes(table):
        does_without = say("Draco gets no Grunts or Gear.")
    pieces: list[Line] = [
        PUT_AWAY,
        Order(say("Clear a play area\nfor the cards that Draco claims."), "view-grid"),
        Order(say("Give Draco\n5 Crests of one colour."), names.CREST),
        ITS_WARDENS,
        Order(say("Block spaces\nwith the spare Crests, as the 2-player cards say."), "cancel"),
        does_without,
    ]
    notes: list[str] = [
        say("After each of your turns, the box shows Draco's."),
        say("In the Reward phase, ask for each pick only when Draco's Crest is next to claim."),
    ]
    if table.data.decisions.stand_in:
        notes.append(say("Enter your own Decision cards under New game, Emberheart."))
    return _listed(table, pieces, notes)


def _listed(table: Table, pieces: list[Line], notes: list[str]) -> Card:
    board = [ITS_BOARD] if has_attributes(table) else []
    return Card(
        topic="setup",
        headline=say("Set-up"),
        lines=[
            TWO_PLAYERS,
            GARRISON_DECKS,
            FILL_THE_GARRISON,
            ITS_FLAME,
            *pieces,
            *board,
            *([STAND_IN] if table.data.decisions.stand_in else []),
            AFTER_YOU_PASS,
            first_player(table),
        ],
        notes=notes,
        why=[
            say("The box has shuffled the 8 Decision cards. All 5 Assignment cards are face up."),
            say(
                "Our ruling: Draco needs no pile of 5 Wardens, since it never spends or scores it."
            ),
        ],
        keepsake=True,
    )
