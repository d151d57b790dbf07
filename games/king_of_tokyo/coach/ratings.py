"""How the expert rates a person's position, and each thing that they could do in it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from games.king_of_tokyo.behaviours import context_for
from games.king_of_tokyo.offer import Offer
from games.king_of_tokyo.opponents.expert.appraisal import appraise, chance
from games.king_of_tokyo.opponents.expert.chances import as_a_chance, rating_between_turns
from games.king_of_tokyo.opponents.expert.controller import Expert
from games.king_of_tokyo.rules import golden
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.state import Table
from games.king_of_tokyo.wording.market import END_TURN, SWEEP
from games.kit import Table as AnyTable


class Ratings(NamedTuple):
    """The chance of winning after each choice, by the value of its reply."""

    chances: Mapping[Any, float]
    best: Any


def chance_between_turns(table: Table, seat: int) -> float:
    me = table.state.monsters[seat]
    return as_a_chance(rating_between_turns(table, me), table.state.rivals(me))


def stand_in(table: Table, seat: int) -> Expert:
    """The expert in that seat at a copy of the table, knowing no more than the person does."""
    options = {**table.options, "mode": "full"}
    move = context_for(AnyTable(table.state.copy(), table.data, options, table.rng, table.pace))
    me = move.state.monsters[seat]
    me.kind = "expert"
    if not Market(move, me).may_peek():
        move.state.top = ""
    return Expert(move, me)


def keeping(expert: Expert, dice: str, rolls_left: int, *also: str) -> Ratings:
    """Of its own keep, of stopping, and of any others that are given."""
    search = expert.search
    best = search.best_keep(dice, rolls_left)
    return _told(
        expert, {kept: search.value(kept, rolls_left) for kept in (best, dice, *also)}, best
    )


def yielding(expert: Expert, facts: Mapping[str, Any]) -> Ratings:
    """`facts` are the question's."""
    expert.move.hearts_to_come, dodged = facts["hearts"], facts["dodged"]
    attacker = expert.move.state.monsters[facts["attacker"]]
    odds = {
        leaves: expert.after_the_attack(attacker, dodged, leaves=leaves) for leaves in (False, True)
    }
    chances = {leaves: chance(each) for leaves, each in odds.items()}
    return _told(expert, chances, odds[True] > odds[False] or dodged >= expert.me.health)


def shopping(expert: Expert) -> Ratings:
    """A card counts with the best that the rest of the energy can buy after it."""
    move, me = expert.move, expert.me
    market = Market(move, me)
    chances: dict[Any, float] = {END_TURN: chance(appraise(move, me))}
    for first, after in golden.baskets(market):
        if (rating := chance(appraise(after.move, after.me))) > chances.get(first, -1):
            chances.pop(first, None)
            chances[first] = rating
    if market.can_sweep() and (sweeping := expert.chance_after_a_sweep()) is not None:
        chances[SWEEP] = sweeping
    return _told(expert, chances, _best(market, chances))


def snapping_up(expert: Expert, offer: Offer) -> Ratings:
    move, me = expert.move, expert.me
    market = Market(move, me)
    after = golden.after_buying(market, offer)
    chances = {False: chance(appraise(move, me)), True: chance(appraise(after.move, after.me))}
    return _told(
        expert, chances, chances[True] > chances[False] and not golden.is_bad_buy(market, offer)
    )


def _best(market: Market, chances: Mapping[Any, float]) -> Any:
    """Of equals it is the first, which takes the fewest purchases."""
    sound = [c for c in chances if not (isinstance(c, Offer) and golden.is_bad_buy(market, c))]
    return max(sound, key=lambda choice: round(chances[choice], 6))


def _told(expert: Expert, ratings: Mapping[Any, float], best: Any) -> Ratings:
    rivals = expert.move.state.rivals(expert.me)
    return Ratings({each: as_a_chance(rating, rivals) for each, rating in ratings.items()}, best)
