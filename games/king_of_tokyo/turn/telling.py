"""When a move's story is shown: before any question that follows from it, and at its end."""

from dataclasses import replace
from typing import TypeVar

from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.standby import with_standby
from games.king_of_tokyo.state import Monster, reprints_the_market
from games.king_of_tokyo.wording import power_cards, report
from games.kit import Card, Flow

T = TypeVar("T")


def results_first(move: MoveContext, me: Monster, flow: Flow[T]) -> Flow[T]:
    """Each question of `flow` comes after a card with what has happened since the last."""
    try:
        question = next(flow)
        while True:
            if move.story.happenings:
                headline = _headline(move, me)
                yield report.card(move.table, move.take_story(), "so far", headline)
            question = flow.send((yield question))
    except StopIteration as end:
        value: T = end.value
        return value


def last_card(move: MoveContext, me: Monster, topic: str, headline: str = "") -> Card:
    table = move.table
    if not move.story.happenings:
        move.tell(report.does_no_more(me))
    card = report.card(table, move.story, topic, headline or _headline(move, me))
    if reprints_the_market(table) and table.state.market != move.market_before:
        card = replace(card, slips=[power_cards.market(table)])
    return with_standby(table, card)


def _headline(move: MoveContext, me: Monster) -> str:
    return report.turn_goes_on(me) if move.has_been_shown else report.turn_in_round(me, move.round)
