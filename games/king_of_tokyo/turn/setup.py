"""Dealing the market, and finding the first player."""

from games.king_of_tokyo.dice import CLAW, DICE
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.rules.market import refill
from games.king_of_tokyo.state import SLOTS, follows_cards
from games.king_of_tokyo.wording import cards
from games.kit import Flow


def deal(move: MoveContext) -> Flow[None]:
    table = move.table
    if not follows_cards(table):
        return
    if table.options["market"] == "real":
        yield from cards.deal_the_market()
    for slot in range(SLOTS):
        yield from refill(move, slot)


def choose_first_player(move: MoveContext) -> list[str]:
    """Returns the throws, for Why."""
    throws = []
    tied = move.state.monsters if move.table.options["first"] == "dice" else [move.state.active]
    while len(tied) > 1:
        claws = [(me, move.throw(DICE, "first player").count(CLAW)) for me in tied]
        throws.append(cards.first_throws(claws))
        most = max(count for _, count in claws)
        tied = [me for me, count in claws if count == most]
    move.state.turn = tied[0].seat
    return throws
