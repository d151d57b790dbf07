"""Playing cards and poker hands. A card is four times its rank, plus its suit."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

LOWEST, ACE = 2, 14
RANKS = range(LOWEST, ACE + 1)
POKER_DECK = range(4 * LOWEST, 4 * (ACE + 1))


def rank_of(card: int) -> int:
    return card // 4


def rank_name(rank: int) -> str:
    return "JQKA"[rank - 11] if rank > 10 else str(rank)


def card_name(card: int) -> str:
    return rank_name(rank_of(card)) + "♠♥♦♣"[card % 4]


def reduced(rank: int, by: int) -> int:
    return max(LOWEST, rank - by)


def lowest_to_beat(rank: int, *, penalty: int, wins_ties: bool) -> int | None:
    return next((r for r in RANKS if reduced(r, penalty) + wins_ties > rank), None)


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9


class Hand(NamedTuple):
    """Compares as poker hands do."""

    category: Category
    ranks: list[int]


_BY_COUNTS = {
    (2, 1): Category.PAIR,
    (2, 2): Category.TWO_PAIR,
    (3, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
}


def hand_of(five: Sequence[int]) -> Hand:
    counts = Counter(map(rank_of, five))
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if len(ranks) < 5:
        return Hand(_BY_COUNTS[counts[ranks[0]], counts[ranks[1]]], ranks)
    if ranks == [ACE, 5, 4, 3, 2]:
        ranks = [5, 4, 3, 2, 1]
    flush, straight = len({card % 4 for card in five}) == 1, ranks[0] - ranks[4] == 4
    if flush and straight:
        return Hand(Category.ROYAL_FLUSH if ranks[0] == ACE else Category.STRAIGHT_FLUSH, ranks)
    plain = Category.STRAIGHT if straight else Category.HIGH_CARD
    return Hand(Category.FLUSH if flush else plain, ranks)


def best_pair(flop: Sequence[int], own: Iterable[int]) -> tuple[int, int]:
    return max(combinations(own, 2), key=lambda pair: hand_of([*flop, *pair]))
