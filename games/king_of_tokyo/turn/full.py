"""Whose turn it is, and the turns of a game in which the box keeps every dial."""

from collections.abc import Sequence

from games.king_of_tokyo.rules import resolving, rolling
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.state import Monster, Table, box_deals, has_cards, is_light
from games.king_of_tokyo.turn import light, setup, shopping
from games.king_of_tokyo.turn.behaviours import context_for
from games.king_of_tokyo.turn.onward import can_buy, claws_replies, onward, plainly_onward
from games.king_of_tokyo.turn.real_dice import report_dice
from games.king_of_tokyo.wording import cards, dice, report
from games.king_of_tokyo.wording.table import own_turn_lines
from games.kit import Card, Flow, Move


def next_move(table: Table) -> Move:
    state, move = table.state, context_for(table)
    if state.phase == "setup":
        return (yield from _set_up(move))
    if state.phase == "buy":
        return (yield from (go_shopping if state.is_buying and can_buy(move) else end_turn)(table))
    if is_light(table) and not state.ais:
        light.pass_over_people(move)
        move = context_for(table)
    if (winners := state.winners()) is not None:
        return result(table, winners)
    if not state.active.alive:
        resolving.pass_the_dice(move)
    if not state.active.is_person:
        return (yield from _ai_turn(move))
    return light.own_turn(move) if is_light(table) else (yield from _person_turn(move, None))


def claws_rolled(claws: int, table: Table) -> Move:
    """A person's turn, begun from the card before. A correction may have overtaken that card."""
    move = context_for(table)
    if not claws_replies(move):
        return (yield from next_move(table))
    if not table.state.active.alive:
        resolving.pass_the_dice(move)
    if not is_light(table):
        fits = claws <= move.dice_of(table.state.active)
        return (yield from (_person_turn(move, claws) if fits else next_move(table)))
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
    yield from setup.deal(move)
    throws = setup.choose_first_player(move)
    move.state.phase = "start"
    return cards.set_up(move.table, throws, plainly_onward(move))


def play_ai(move: MoveContext) -> Flow[None]:
    """A whole turn, with the cards that the box knows."""
    me = move.state.active
    move.table.begin("turn")
    yield from resolving.start_turn(move, me)
    rolled = yield from rolling.roll(move, me)
    yield from resolving.resolve(move, me, (yield from rolling.let_rivals_meddle(move, me, rolled)))
    if has_cards(move.table):
        yield from move.controller(me).shops()
    yield from _end(move)


def _ai_turn(move: MoveContext) -> Move:
    """After a yield question, its card has only what that did not show, and may not be needed."""
    me, table = move.state.active, move.table
    if is_light(table):
        topic, leads_to = "light turn", (yield from light.play_ai(move))
    else:
        yield from play_ai(move)
        topic, leads_to = "turn", onward(move)
    summary, headline = move.summary(), ""
    if move.attack_was_shown:
        headline = report.turn_ends(me)
        if not report.has_news(summary, me):
            if not leads_to.table_lines:
                return (yield from next_move(table))
            headline = report.turn_of(move.state.next_to_move)
            leads_to = leads_to._replace(table_lines=own_turn_lines(table))
    return report.report(summary, me, topic, leads_to, headline)


def _person_turn(move: MoveContext, claws: int | None) -> Move:
    me, table, state = move.state.active, move.table, move.state
    table.begin("person_turn")
    yield from resolving.start_turn(move, me)
    if table.options["dice"] == "box":
        if len(state.living) > 2:
            yield from dice.before_the_box_rolls(table, me)
        rolled = yield from rolling.roll(move, me)
    else:
        rolled = yield from report_dice(move, me, claws)
    yield from resolving.resolve(move, me, (yield from rolling.let_rivals_meddle(move, me, rolled)))
    yield from _buy_or_end(move)
    if state.is_buying and can_buy(move) and report.only_dials_moved(move.summary()):
        return (yield from _straight_to_market(move))
    if not state.is_buying and state.winners() == [me]:
        return result(table, [me], move.why, report.put_back(move.summary()))
    return report.report(move.summary(), me, "your dice", onward(move))


def _straight_to_market(move: MoveContext) -> Move:
    """The dice did only what the person entered, so one card will do for them and a purchase."""
    me = move.state.active
    if purchase := (yield from _shop(move)):
        return purchase
    said = len(move.why)
    yield from _end(move)
    if len(move.why) == said and len(move.state.monsters) == 2:  # the next card has both dials
        return (yield from next_move(move.table))
    return report.report(move.summary(), me, "your dice", onward(move))


def _end(move: MoveContext) -> Flow[None]:
    yield from resolving.end_turn(move, move.state.active)
    resolving.pass_the_dice(move)


def _buy_or_end(move: MoveContext) -> Flow[None]:
    """The turn ends at once if there is nothing left to decide."""
    state, me = move.state, move.state.active
    state.phase = "buy"
    may_shop = has_cards(move.table) and state.is_buying
    if not (may_shop and (can_buy(move) or Market(move, me).can_sweep())):
        yield from _end(move)


def go_shopping(table: Table) -> Move:
    if not table.state.is_buying:
        return (yield from next_move(table))
    return (yield from _shop(context_for(table))) or (yield from end_turn(table))


def _shop(move: MoveContext) -> Flow[Card | None]:
    """None if the person ends their turn instead."""
    me = move.state.active
    if not (yield from shopping.shop_once(Market(move, me))):
        return None
    yield from _buy_or_end(move)
    leads_to = onward(move)
    keeps = any(card in me.cards for _, card in move.bought)
    if keeps and box_deals(move.table) and not leads_to.table_lines:
        leads_to = leads_to._replace(replies=[*leads_to.replies, cards.PRINT_CARD])
    return report.report(move.summary(), me, "your purchase", leads_to, report.AT_THE_MARKET)


def end_turn(table: Table) -> Move:
    """A person's. It gets a card of its own only if something happens."""
    if table.state.phase == "buy":
        move, me = context_for(table), table.state.active
        yield from _end(move)
        if move.why:
            headline = report.turn_ends(me)
            return report.report(move.summary(), me, "your turn's end", onward(move), headline)
    return (yield from next_move(table))
