"""The Golden Rule, as a closed list. Wins and losses are found by rehearsing the real rules."""

from collections import deque
from collections.abc import Iterator

from games.king_of_tokyo.dice import CLAW
from games.king_of_tokyo.offer import Offer
from games.king_of_tokyo.rules import resolving
from games.king_of_tokyo.rules.context import MoveContext, rehearse
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.state import (
    WINNING_POINTS,
    Monster,
    follows_cards,
    is_tracked,
    tokyo_pays_energy,
)
from games.king_of_tokyo.wording import opponents as words
from games.kit import Flow

MOST_REHEARSALS = 64
"""Four cards can be bought in 64 ways. Only a rich buyer of rivals' cards has more."""


def fire(move: MoveContext, me: Monster, rule: str) -> None:
    if not move.is_rehearsal:
        if (me.seat, rule) not in move.used and (deed := words.golden_deed(me, rule)):
            move.used.add((me.seat, rule))
            move.tell(deed)
            move.story.golden_rules.append(rule)
        move.table.trace("golden", seat=me.seat + 1, golden=rule)


def at_turn_end(move: MoveContext, me: Monster) -> tuple[MoveContext, Monster]:
    """How things stand if nothing more is bought."""
    end, twin = move.rehearsal(me)
    rehearse(resolving.end_turn(end, end.state.active))
    return end, twin


def is_winning(move: MoveContext, me: Monster) -> bool:
    end, twin = at_turn_end(move, me)
    return twin in (end.state.winners() or ())


def after_buying(market: Market, offer: Offer) -> Market:
    trial = Market(*market.move.rehearsal(market.me))
    rehearse(trial.buy(offer))
    return trial


def baskets(market: Market) -> Iterator[tuple[Offer, Market]]:
    """Every order of purchases, shortest first, each with the offer that it starts with."""
    waiting = deque((offer, market, offer) for offer in market.affordable())
    for _ in range(MOST_REHEARSALS):
        if not waiting:
            return
        first, before, offer = waiting.popleft()
        after = after_buying(before, offer)
        yield first, after
        waiting += [(first, after, each) for each in after.affordable()]


def winning_purchase(market: Market) -> Offer | None:
    """G1."""
    if not follows_cards(market.move.table):
        return None
    wins = (first for first, after in baskets(market) if is_winning(after.move, after.me))
    return next(wins, None)


def buy_to_win(market: Market) -> Flow[bool]:
    """G1 and G7. Returns whether the game is won, so that the buying is over."""
    move, me, buying = market.move, market.me, False
    while market.affordable():
        if is_winning(move, me):
            if not buying:
                fire(move, me, "G7")
            return True
        if not (offer := winning_purchase(market)):
            break
        fire(move, me, "G1")
        buying = True
        yield from market.buy(offer)
    return False


def is_bad_buy(market: Market, offer: Offer) -> bool:
    """G2: it kills the buyer, hands a rival the win, or does nothing."""
    move, me = market.move, market.me
    if move.power(me, offer.card).is_pointless():
        return True
    after = after_buying(market, offer)
    if after.me in after.move.fallen:
        return True
    return _is_losing(after.move, after.me) and not _is_losing(move, me)


def _is_losing(move: MoveContext, me: Monster) -> bool:
    end, twin = at_turn_end(move, me)
    winners = end.state.winners()
    return twin in end.fallen or (winners is not None and twin not in winners)


def dice_win(move: MoveContext, me: Monster, dice: str) -> bool:
    """G3."""
    trial, twin = move.rehearsal(me)
    rehearse(resolving.resolve(trial, twin, dice))
    return is_winning(trial, twin) or bool(winning_purchase(Market(trial, twin)))


def last_rival_in_reach(move: MoveContext, me: Monster, dice: str) -> bool:
    """G4."""
    rival, *others = move.state.rivals(me)
    exposed = not others and rival.in_tokyo and is_tracked(move.table, rival)
    return exposed and dice.count(CLAW) >= max(1, rival.health - 1)


def reason_to_stay(move: MoveContext, me: Monster, attacker: Monster, health: int) -> str:
    """The rule that keeps it in Tokyo on `health`, if there is one."""
    if health <= 0:
        return ""
    if _staying_wins(move, me, attacker, health):
        return "G6"
    return "G5" if _yielding_loses(move, attacker) else ""


def _yielding_loses(move: MoveContext, attacker: Monster) -> bool:
    """G5."""
    if tokyo_pays_energy(move.table) or not is_tracked(move.table, attacker):
        return False
    kept_out = not attacker.in_tokyo and not move.state.vacancy()
    return kept_out and attacker.points + resolving.POINTS_FOR_ENTERING == WINNING_POINTS


def _staying_wins(move: MoveContext, me: Monster, attacker: Monster, health: int) -> bool:
    """G6."""
    moves_next = not attacker.extra_turns and move.state.rivals(attacker)[0] is me
    if tokyo_pays_energy(move.table) or not moves_next or health <= me.poison:
        return False
    trial, twin = move.rehearsal(me)
    rehearse(resolving.start_turn(trial, twin))
    return twin.points >= WINNING_POINTS
