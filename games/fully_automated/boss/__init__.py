"""2 to 4 players: the box is the boss."""

from games.fully_automated import seats
from games.fully_automated.boss import contracts, events, strike, upkeep, victory
from games.fully_automated.components import ROLES
from games.fully_automated.state import Table
from games.fully_automated.wording import boss as wording
from games.fully_automated.wording import replies
from games.kit import Card, Move

MOVES = {replies.GIVE.key: upkeep.give_coins}


def set_up(table: Table) -> Card:
    table.state.phase = "setup"
    table.trace("deal", roles=dict.fromkeys(ROLES, 0) | {"worker": len(table.state.seats)})
    return wording.set_up(table)


def hire(table: Table) -> Move:
    yield from contracts.take_picks(table)
    table.take_corrections()  # the vote depends on the job that has just been picked
    following = next_move(table)
    return following if isinstance(following, Card) else (yield from following)


def next_move(table: Table) -> Card | Move:
    if ending := victory.ending(table):
        return victory.call(table, ending)
    if late := seats.late_holder(table):
        return seats.pass_robot_on(table, late)
    match table.state.phase:
        case "new":
            return set_up(table)
        case "event":
            return hire(table)
        case "contracts":
            return strike.hold_vote(table)
        case "strike":
            return upkeep.settle_round(table)
    return events.start_round(table)
