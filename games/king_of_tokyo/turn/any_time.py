"""What is offered between turns: Rapid Healing, and reading or correcting the cards."""

from games.king_of_tokyo.behaviours import context_for
from games.king_of_tokyo.powers import POWERS
from games.king_of_tokyo.rules import by_hand
from games.king_of_tokyo.rules.context import MIMIC, MoveContext
from games.king_of_tokyo.rules.picker import pick_card
from games.king_of_tokyo.standby import ready_powers, with_standby
from games.king_of_tokyo.state import Monster, Table
from games.king_of_tokyo.turn.telling import last_card
from games.king_of_tokyo.wording import fixes, log, power_cards
from games.kit import Card, Flow, Move


def use_power(table: Table) -> Move:
    move = context_for(table)
    me = move.state.active
    if powers := ready_powers(move):
        owners = [power.me for power in powers.values()]
        me = yield from move.which_monster(fixes.WHO, owners)
        powers[me.seat].act()
    return last_card(move, me, "event", fixes.HEALING)


def read_the_market(table: Table) -> Card:
    return with_standby(table, power_cards.market(table))


def fix_cards(table: Table) -> Move:
    """Nothing is paid, and no card acts."""
    move = context_for(table)
    where, index = yield from fixes.where(table)
    if where == "hand":
        yield from _fix_hand(move, move.state.monsters[index])
    elif card := (yield from _loose_card(table, keep_only=False)):
        by_hand.put_in_market(move, index, card)
        move.tell(fixes.now_in(index, move.name_of(card)))
    move.explain(fixes.BY_HAND)
    return last_card(move, move.state.active, "event", fixes.CORRECTED)


def _fix_hand(move: MoveContext, me: Monster) -> Flow[None]:
    if card := (yield from fixes.what_changes(move.table, me)):
        move.discard(me, card)
    elif card := (yield from _loose_card(move.table, keep_only=True)):
        by_hand.put_in_hand(move, me, card)
        move.tell(log.gains_card(me, move.name_of(card)))
        if card == MIMIC:
            yield from move.power(me, card).bought()


def _loose_card(table: Table, *, keep_only: bool) -> Flow[str]:
    among = [card for card in by_hand.loose_cards(table) if POWERS[card].is_kept or not keep_only]
    return (yield from pick_card(table, among, fixes.THE_RIGHT_CARD)) if among else ""
