"""G8 and G9, the Golden Rules that stop a rival who is sure to win on its next turn."""

from games.king_of_tokyo.dice import CLAW, FACES
from games.king_of_tokyo.offer import Offer
from games.king_of_tokyo.rules import golden, resolving
from games.king_of_tokyo.rules.context import MoveContext, rehearse
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.state import (
    SLOTS,
    WINNING_POINTS,
    Monster,
    follows_cards,
    is_tracked,
)
from games.kit import Flow

MARGIN = 6
"""The most points or damage to expect without dice, besides a point for each energy."""


def threats(move: MoveContext, me: Monster) -> list[Monster]:
    """The rivals who will need no luck to win, if the turn ends as things stand."""
    rivals = [rival for rival in move.state.rivals(me) if is_tracked(move.table, rival)]
    return [rival for rival in rivals if _is_close(move, rival) and _is_sure_to_win(move, rival)]


def _is_close(move: MoveContext, rival: Monster) -> bool:
    """Spares most turns the rehearsal."""
    if rival.points + rival.energy + MARGIN >= WINNING_POINTS:
        return True
    return all(each.health - each.poison <= MARGIN for each in move.state.rivals(rival))


def _is_sure_to_win(move: MoveContext, rival: Monster) -> bool:
    trial, twin = golden.at_turn_end(move, rival)
    if (winners := trial.state.winners()) is not None or not twin.alive:
        return twin in (winners or ())
    resolving.pass_the_dice(trial)
    trial.state.turn, trial.state.top = twin.seat, ""
    rehearse(resolving.start_turn(trial, twin))
    return golden.is_winning(trial, twin) or bool(golden.winning_purchase(Market(trial, twin)))


def _stopping_purchase(market: Market, danger: int) -> Offer | None:
    """The start of the shortest basket that leaves the fewest threats, if fewer than `danger`."""
    choice = None
    for first, after in golden.baskets(market):
        if after.me.alive and (left := len(threats(after.move, after.me))) < danger:
            choice, danger = first, left
        if not danger:
            break
    return choice


def _sweep_stops(market: Market, danger: int) -> bool:
    """The rival's win hangs on a face-up card."""
    if not market.can_sweep():
        return False
    trial, twin = market.move.rehearsal(market.me)
    trial.state.market = [""] * SLOTS
    return len(threats(trial, twin)) < danger


def _reprieve(market: Market) -> Offer | None:
    """A card that gives it one more turn in which to try."""
    if market.me.extra_turns:
        return None
    offers = market.affordable()
    return next((each for each in offers if golden.after_buying(market, each).me.extra_turns), None)


def buy_what_it_must(market: Market) -> Flow[bool]:
    """G1, G7 and G8. Returns whether the game is won, so that the buying is over."""
    move, me = market.move, market.me
    while not (yield from golden.buy_to_win(market)):
        if not (
            follows_cards(move.table)
            and market.is_open
            and (market.can_sweep() or market.affordable())
        ):
            return False
        if not (danger := len(threats(move, me))):
            return False
        offer = _stopping_purchase(market, danger)
        if not offer and _sweep_stops(market, danger):
            golden.fire(move, me, "G8")
            yield from market.sweep()
        elif offer := offer or _reprieve(market):
            golden.fire(move, me, "G8")
            yield from market.buy(offer)
        else:
            return False
    return True


def must_snap_up(market: Market, offer: Offer) -> bool:
    """G1 and G8, for one card on another monster's turn."""
    move, me, after = market.move, market.me, golden.after_buying(market, offer)
    if golden.is_winning(after.move, after.me):
        golden.fire(move, me, "G1")
    elif after.me.alive and len(threats(after.move, after.me)) < len(threats(move, me)):
        golden.fire(move, me, "G8")
    else:
        return False
    return True


def is_cornered(move: MoveContext, me: Monster) -> bool:
    """A rival is sure to win, and the energy in hand cannot stop it."""
    danger = len(threats(move, me))
    return danger > 0 and not _dice_stop(move, me, "", danger)


def _dice_stop(move: MoveContext, me: Monster, dice: str, danger: int) -> bool:
    """With these dice and what they can buy, it wins first or there are fewer threats."""
    trial, twin = move.rehearsal(me)
    rehearse(resolving.resolve(trial, twin, dice))
    if golden.is_winning(trial, twin) or len(threats(trial, twin)) < danger:
        return True
    market = Market(trial, twin)
    return follows_cards(move.table) and bool(
        golden.winning_purchase(market)
        or _sweep_stops(market, danger)
        or _stopping_purchase(market, danger)
    )


def stopping_keep(move: MoveContext, me: Monster, dice: str) -> str | None:
    """G9: all the dice if they will do, or else the face of which it lacks the fewest.

    If no face can do it alone, claws may still leave the job to another monster.
    """
    sure = threats(move, me)
    if _dice_stop(move, me, dice, len(sure)):
        return dice
    for lacking in range(len(dice) + 1):
        for face in reversed(FACES):
            held = face * dice.count(face)
            hoped = held + face * lacking
            if len(hoped) <= len(dice) and _dice_stop(move, me, hoped, len(sure)):
                return held
    in_reach = any(rival in sure for rival in move.targets(me))
    return CLAW * dice.count(CLAW) if in_reach else None
