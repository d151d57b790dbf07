"""Whose turn it is, and the turns of a game in which the box keeps every dial."""

from collections.abc import Sequence
from dataclasses import replace

from games.king_of_tokyo.behaviours import context_for
from games.king_of_tokyo.rules import resolving, rolling
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.standby import can_shop, with_standby
from games.king_of_tokyo.state import Monster, Table, has_cards, is_light, reprints_the_market
from games.king_of_tokyo.turn import light, setup, shopping
from games.king_of_tokyo.turn.real_dice import report_dice
from games.king_of_tokyo.turn.telling import last_card, results_first
from games.king_of_tokyo.wording import cards, dice, power_cards, replies, report
from games.kit import Card, Flow, Move


def next_move(table: Table) -> Move:
    state, move = table.state, context_for(table)
    if state.phase == "setup":
        return (yield from _set_up(move))
    if state.phase == "buy":
        return (yield from (go_shopping if state.is_buying and can_shop(move) else end_turn)(table))
    if is_light(table) and not state.ais:
        light.pass_over_people(move)
    if (winners := state.winners()) is not None:
        return result(table, winners)
    if not state.active.alive:
        resolving.pass_the_dice(move)
    if is_light(table):
        return light.own_turn(table) if state.active.is_person else (yield from light.ai_turn(move))
    return (yield from (_person_turn if state.active.is_person else _ai_turn)(move))


def claws_hit(claws: int, table: Table) -> Move:
    """A person's turn in light mode. A correction may have overtaken the card that asked."""
    if light.awaits_a_person(table):
        move = context_for(table)
        if not table.state.active.alive:
            resolving.pass_the_dice(move)
        if claws:
            return (yield from light.attack(table, claws))
        light.pass_over_people(move)
    return (yield from next_move(table))


def result(
    table: Table, winners: Sequence[Monster], why: Sequence[str] = (), undo: Sequence[str] = ()
) -> Card:
    table.begin("scoring")
    return cards.result(table, winners, table.state.outcome(winners), why, undo)


def _set_up(move: MoveContext) -> Move:
    table = move.table
    yield from setup.deal(move)
    throws = setup.choose_first_player(move)
    move.state.phase = "start"
    card = cards.set_up(table, throws)
    if reprints_the_market(table):
        card = replace(card, slips=[card, power_cards.market(table)])
    return with_standby(table, card)


def play_ai(move: MoveContext) -> Flow[None]:
    """A whole turn, with the cards that the box knows."""
    me = move.state.active
    move.table.begin("turn")
    yield from resolving.start_turn(move, me)
    rolled = yield from rolling.let_rivals_meddle(move, me, (yield from rolling.roll(move, me)))
    move.show_dice(rolled)
    yield from resolving.resolve(move, me, rolled)
    if has_cards(move.table):
        yield from move.controller(me).shops()
    yield from _end(move)


def _ai_turn(move: MoveContext) -> Move:
    me = move.state.active
    yield from results_first(move, me, play_ai(move))
    market = move.state.market
    if not move.story.happenings and any(market) and market == move.market_before:
        move.tell(*power_cards.left_on_sale(move.table, me))
    return last_card(move, me, "turn")


def _person_turn(move: MoveContext) -> Move:
    me, table = move.state.active, move.table
    table.begin("person_turn")
    box_rolls = table.options["dice"] == "box"
    rolled = yield from (_roll_for(move, me) if box_rolls else report_dice(move, me))
    final = yield from rolling.let_rivals_meddle(move, me, rolled)
    if box_rolls or final != rolled:
        move.show_dice(final)
    yield from results_first(move, me, resolving.resolve(move, me, final))
    yield from results_first(move, me, _buy_or_end(move))
    return _with_the_market(table, last_card(move, me, "your dice"))


def _with_the_market(table: Table, card: Card) -> Card:
    """A person whose turn has ended for want of energy can still read what is on sale."""
    state = table.state
    if state.is_buying or state.winners() is not None or not (state.people and any(state.market)):
        return card
    return replace(card, replies=[*card.replies, replies.READ_THE_MARKET])


def _roll_for(move: MoveContext, me: Monster) -> Flow[str]:
    yield from resolving.start_turn(move, me)
    if move.story.happenings:
        headline = report.turn_in_round(me, move.round)
        card = report.card(move.table, move.take_story(), "before rolling", headline)
        yield card.with_replies([dice.ROLL])
    return (yield from rolling.roll(move, me))


def _end(move: MoveContext) -> Flow[None]:
    yield from resolving.end_turn(move, move.state.active)
    resolving.pass_the_dice(move)


def _buy_or_end(move: MoveContext) -> Flow[None]:
    """The turn ends at once if there is nothing left to decide."""
    state = move.state
    state.phase = "buy"
    may_shop = has_cards(move.table) and state.is_buying
    if not (may_shop and can_shop(move)):
        yield from _end(move)


def go_shopping(table: Table) -> Move:
    move, me = context_for(table), table.state.active
    wanted = yield from shopping.choose(Market(move, me))
    if wanted is None:
        return (yield from end_turn(table))
    yield from results_first(move, me, shopping.carry_out(Market(move, me), wanted))
    yield from results_first(move, me, _buy_or_end(move))
    headline = report.turn_goes_on(me)
    return _with_the_market(table, last_card(move, me, "your purchase", headline))


def end_turn(table: Table) -> Move:
    """A person's. It gets a card of its own only if something happens."""
    move, me = context_for(table), table.state.active
    yield from results_first(move, me, _end(move))
    if move.story.happenings:
        return last_card(move, me, "your turn's end", report.turn_ends(me))
    return (yield from next_move(table))
