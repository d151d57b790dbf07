"""The cards of the automa's turn."""

from games.kit import Account, Card, Grid, Order, Phrase, joined, listed, say, say_n, with_short
from games.rajas.components import COLUMNS, ROWS
from games.rajas.decisions import Placement
from games.rajas.state import (
    HARBOUR,
    MOGUL_CHAMBER,
    QUARRY,
    Table,
    can_gain_the_bridge_worker,
    worker_limit,
)
from games.rajas.wording import names, replies

_ON_THE_CHEAPEST = say("Place its worker\nin the cheapest slot.")
_IN_A_CHAMBER = say("Place its worker\nin palace chamber {number}.")
PLACE_ITS_WORKER = {
    QUARRY: with_short(
        say("Place its worker\non the cheapest free quarry space."), _ON_THE_CHEAPEST
    ),
    HARBOUR: with_short(
        say("Place its worker\non the cheapest free harbour space."), _ON_THE_CHEAPEST
    ),
    "assorted market": say("Place its worker\non the market for different goods."),
    "silk market": say("Place its worker\non the silk market."),
    "tea market": say("Place its worker\non the tea market."),
    "spices market": say("Place its worker\non the spice market."),
    **{f"chamber {number}": _IN_A_CHAMBER.fill(number=number) for number in range(1, 7)},
    "blue terrace": say("Place its worker\non the terrace that gives a blue die."),
    "green terrace": say("Place its worker\non the terrace that gives a green die."),
    "orange terrace": say("Place its worker\non the terrace that gives an orange die."),
    "purple terrace": say("Place its worker\non the terrace that gives a purple die."),
    "blue balcony": say("Place its worker\non the balcony that turns 1 blue die into 2 orange."),
    "green balcony": say("Place its worker\non the balcony that turns 1 green die into 2 blue."),
    "orange balcony": say(
        "Place its worker\non the balcony that turns 1 orange die into 2 purple."
    ),
    "purple balcony": say("Place its worker\non the balcony that turns 1 purple die into 2 green."),
}
TAKE_ITS_WORKER_BACK = say("Take its worker back\nfrom the space: {space}.")
TAKE_THIS_ONE_BACK = say(
    "If you made this move,\ntake its worker back: {space}. Any earlier one stays."
)
PAYS_NOTHING = say("Our ruling: it takes the cheapest free space, and pays nothing.")
DISCARDS = Phrase(
    order=with_short(
        say("Discard the top tile\nof the pile in row {row}, column {column}."),
        say("Discard this tile."),
    ),
    why=say("The tile leaves the game. If that pile is empty, nothing is discarded."),
    undo=say("Put the tile back\non the pile in row {row}, column {column}."),
    icon="view-grid",
)
SAILS = Phrase(
    order=say_n(
        "Move its boat\n{count} empty space onward.", "Move its boat\n{count} empty spaces onward."
    ),
    why=say("Its boat skips occupied spaces, stops at the end and takes no bonus."),
    undo=say_n(
        "Move its boat back\nby {count} empty space.",
        "Move its boat back\nby {count} empty spaces.",
    ),
    icon=names.BOAT,
)
SAILS_AS_A_REWARD = SAILS._replace(
    order=say_n(
        "Move its boat\n{count} empty space onward, as a track's reward.",
        "Move its boat\n{count} empty spaces onward, as a track's reward.",
    )
)
WILL_START = Phrase(
    note=say("It starts the next round."),
    why=say("Our ruling: the Great Mogul makes it first player, without the fame."),
)
GAINS_BRIDGE_WORKER = Phrase(
    order=say("Give it the worker\nfrom the bridge."),
    why=say("Our ruling: a worker gained by an action is placed at once. One from income waits."),
    undo=say("Put its new worker\nback on the bridge."),
    icon=names.WORKER,
)
GAINS_BRIDGE_WORKER_LATE = GAINS_BRIDGE_WORKER._replace(
    order=say("Give it the worker\nfrom the bridge, if it is still there.")
)
CANNOT_TAKE_BRIDGE_WORKER = Phrase(
    order=say("Leave the worker\non the bridge. It has all {limit} already."),
    why=say("It can have no more than {limit} workers."),
    icon=names.WORKER,
)


def sail(table: Table, account: Account, spaces: int, phrase: Phrase = SAILS) -> None:
    account.tell(phrase, count=spaces)
    if can_gain_the_bridge_worker(table):
        account.orders.append(replies.SHORT_OF_THE_BRIDGE)


def _opening(*, from_the_bridge: bool) -> Account:
    account = Account()
    if from_the_bridge:
        account.tell(GAINS_BRIDGE_WORKER_LATE)
        account.orders.append(say("It uses it later this round."))
        account.orders.append(
            say("The rest is the same move as before, and not a second one. Skip it if it is done.")
        )
    return account


def placed(table: Table, placement: Placement, *, from_the_bridge: bool) -> Card:
    account, space = _opening(from_the_bridge=from_the_bridge), placement.space
    account.why += _how_it_chose(placement)
    shares_it = space in (QUARRY, HARBOUR)
    undo = (TAKE_THIS_ONE_BACK if shares_it else TAKE_ITS_WORKER_BACK).fill(
        space=names.SPACES[space]
    )
    why = PAYS_NOTHING if shares_it else ""
    account.tell(Phrase(PLACE_ITS_WORKER[space], why=why, undo=undo, icon=names.WORKER))
    # With a tile it governs two orders, so it stands before both.
    account.orders.insert(len(account.orders) - bool(placement.tile), replies.is_free(space))
    if placement.tile:
        row, column = placement.tile
        account.orders.append(Grid(ROWS, COLUMNS, [(row, column)]))
        account.tell(DISCARDS, row=row, column=column)
    if placement.boat:
        sail(table, account, placement.boat)
    if space == MOGUL_CHAMBER and table.options["mogul"] == "first":
        account.tell(WILL_START)
    headline = joined("\t", [names.SPACES[space], _which_worker(table)])
    return account.card(headline, topic="place")


def _which_worker(table: Table) -> str:
    state = table.state
    which = with_short(say("Worker {number} of {workers}"), say("{number} of {workers}"))
    if {*table.objections} - {replies.EARLIER_BRIDGE.fact}:
        which = with_short(say("Worker {number}, instead"), say("{number}, instead"))
    elif table.objections:
        which = say("Same move")
    return which.fill(number=state.workers - state.unplaced, workers=state.workers)


def _how_it_chose(placement: Placement) -> list[str]:
    why: list[str] = [
        say("{action} had no room, so it drew again (our ruling).", action=names.ACTIONS[area])
        for area in placement.full_areas
    ]
    action = names.ACTIONS[placement.action]
    why.append(say("It drew card {card}: {action}.", card=placement.card, action=action))
    if blocked := [names.SPACES[space] for space in placement.blocked_spaces]:
        why.append(say("Occupied, so passed over: {spaces}.", spaces=listed(blocked)))
    shows = {
        "building": say("Card {card}, now on top, shows the tile."),
        "river": say("Card {card}, now on top, shows river {boat}."),
    }.get(placement.action, say("Card {card}, now on top, shows: {space}."))
    space = names.SPACES[placement.space]
    return [*why, shows.fill(card=placement.top_card, boat=placement.boat, space=space)]


def past_the_bridge(table: Table, *, gained: bool) -> Card:
    """The card before has been carried out, so this says only what is new."""
    account = Account()
    account.tell(
        GAINS_BRIDGE_WORKER if gained else CANNOT_TAKE_BRIDGE_WORKER, limit=worker_limit(table)
    )
    if gained and table.state.phase == "scored":
        account.notes.append(say("It waits for next round."))
        missed = say("If the boat crossed before this income, undo to that move, and say so there.")
        account.notes.append(missed)
    elif gained:
        account.notes.append(say("It uses it this round."))
    account.notes.append(say("Its last move stays as it is."))
    return account.card(say("Past the bridge"), topic="bridge")


def short_of_the_bridge() -> Card:
    order = Order(GAINS_BRIDGE_WORKER.undo, names.WORKER, undo=GAINS_BRIDGE_WORKER.order)
    return Card(headline="", lines=[order])


def no_room(table: Table, *, from_the_bridge: bool) -> Card:
    account = _opening(from_the_bridge=from_the_bridge)
    account.tell(
        Phrase(
            order=say("Set its worker aside\nfor this round."),
            why=say(
                "Every space that its cards can show is occupied. Our ruling: the worker is spent."
            ),
            undo=say("Give it the worker back."),
            icon=names.WORKER,
        )
    )
    headline = joined("\t", [say("No space is free"), _which_worker(table)])
    return account.card(headline, topic="no room")
