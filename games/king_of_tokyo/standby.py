"""Between two moves: who acts next, and what the players can report."""

from dataclasses import replace

from games.king_of_tokyo.behaviours import context_for
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.rules.power import Power
from games.king_of_tokyo.state import Table, has_cards, is_light
from games.king_of_tokyo.wording import replies
from games.kit import Card, Event


def events(table: Table) -> list[Event]:
    state, events = table.state, []
    if state.phase == "setup":
        return []
    if is_light(table):
        events += [replies.ATTACK, replies.I_WON, replies.I_AM_OUT] if state.people else []
        events += [replies.ADJUST] if state.ais else []
    elif has_cards(table):
        events.append(replies.FIX_CARDS)
        if ready_powers(context_for(table)):
            events.append(replies.USE_POWER)
    if not state.people and state.winners() is None:
        events.append(replies.FINISH)
    return events


def standby(table: Table) -> Card:
    cue, offered = _what_comes_next(table)
    if table.state.winners() is None and ready_powers(context_for(table)):
        offered.insert(0, replies.USE_POWER)
    return Card(topic="standby", headline="", cue=cue, replies=[replies.DONE, *offered])


def with_standby(table: Table, card: Card) -> Card:
    after = standby(table)
    return replace(card, cue=after.cue, replies=after.replies)


def _what_comes_next(table: Table) -> tuple[str, list[Event]]:
    state = table.state
    if state.phase == "setup":
        return replies.THEN_SET_UP, []
    if state.is_buying:
        if can_shop(context_for(table)):
            return replies.THEN_THE_MARKET, []
        ends = state.winners() is not None
        return replies.THEN_THE_RESULT if ends else replies.then(state.after_this_turn), []
    if state.winners() is not None:
        return replies.THEN_THE_RESULT, []
    return replies.then(state.next_to_move), [] if state.people else [replies.FINISH]


def can_shop(move: MoveContext) -> bool:
    market = Market(move, move.state.active)
    may_peek = market.may_peek() and market.me.energy > 0
    return bool(market.affordable()) or market.can_sweep() or may_peek


def ready_powers(move: MoveContext) -> dict[int, Power]:
    """By seat, those that people can use at any time."""
    people = move.state.people
    return {me.seat: power for me in people for power in move.powers(me) if power.can_act()}
