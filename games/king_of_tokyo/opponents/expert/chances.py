"""Ratings as chances of winning that can be taken at their word.

A rating only has to put choices in order, and it takes little account of how well the rivals play.
So its log-odds are scaled, and shifted for each rival. That never changes which choice is best.
"""

from collections.abc import Sequence
from math import log
from operator import mul

from games.king_of_tokyo.opponents.expert.appraisal import chance, outlook, standing
from games.king_of_tokyo.state import Monster, Table, has_cards

KINDS = "classic", "veteran", "expert"
"""Another person counts as a veteran."""
WEIGHTS = {"duel": (0.86, 0.37, 1.49, 0.09, 0.0), "crowd": (0.85, 1.31, 0.93, -0.38, -0.11)}
"""For `terms`. `tuning/calibration.py --fit` prints them."""
SURE = 1e-4


def rating_between_turns(table: Table, me: Monster) -> float:
    state = table.state
    if (winners := state.winners()) is not None or not me.alive:
        return float(me in (winners or ()))
    queue = [state.next_to_move, *state.rivals(state.next_to_move)]
    rivals = [standing(table, each) for each in queue if each is not me]
    cards = has_cards(table)
    judge = outlook(rivals, in_tokyo=me.in_tokyo, waits_for=queue.index(me), cards=cards)
    return chance(judge(standing(table, me)))


def as_a_chance(rating: float, rivals: Sequence[Monster]) -> float:
    if not (rivals and SURE < rating < 1 - SURE):
        return rating
    return chance(sum(map(mul, WEIGHTS[company(rivals)], terms(rating, rivals))))


def company(rivals: Sequence[Monster]) -> str:
    return "crowd" if rivals[1:] else "duel"


def terms(rating: float, rivals: Sequence[Monster]) -> list[float]:
    """Its log-odds, the rivals' shares of each kind, and how many there are beyond two."""
    kinds: list[str] = ["veteran" if each.is_person else each.kind for each in rivals]
    shares = [kinds.count(kind) / len(kinds) for kind in KINDS]
    return [log(rating / (1 - rating)), *shares, max(0, len(rivals) - 2)]
