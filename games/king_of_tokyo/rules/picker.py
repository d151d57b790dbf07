"""Naming one of the real cards, in at most seven presses.

Each list is alphabetical, opens at the top and wraps round. A row n away costs n + 1 presses, so
the groups near either end are the larger ones.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, count, pairwise

from games.king_of_tokyo.state import Table
from games.king_of_tokyo.wording.market import Naming, which_card, which_group
from games.kit import Flow

MOST_PRESSES = 7
WIDEST_REACH = 2
"""Rows on each side of the cursor in a list of groups."""


def _presses_to(row: int, rows: int) -> int:
    return 1 + min(row, rows - row)


def _rooms(presses: int, lists: int, reach: int) -> list[int]:
    """How many cards each row can lead to, through `lists` more lists."""
    rows = 2 * reach + 1
    left = [presses - _presses_to(row, rows) for row in range(rows)]
    if lists == 1:
        return [max(0, 2 * each - 1) for each in left]
    return [sum(_rooms(each, lists - 1, WIDEST_REACH)) for each in left]


def _groups(cards: Sequence[str], presses: int) -> list[Sequence[str]]:
    plans = (_rooms(presses, n, reach) for n in count(1) for reach in range(1, WIDEST_REACH + 1))
    rooms = next(plan for plan in plans if sum(plan) >= len(cards))
    ends = [len(cards) * room // sum(rooms) for room in accumulate(rooms, initial=0)]
    return [cards[start:end] for start, end in pairwise(ends)]


def pick_card(table: Table, among: Iterable[str], reason: Naming) -> Flow[str]:
    names = {card: table.data.cards[card].name for card in among}
    cards: Sequence[str] = sorted(names, key=lambda card: (names[card].lower(), card))
    presses = MOST_PRESSES
    while len(cards) > 2 * presses - 1:
        groups = _groups(cards, presses)
        index = yield from which_group([[names[c] for c in g] for g in groups], reason)
        cards, presses = groups[index], presses - _presses_to(index, len(groups))
    return (yield from which_card({card: names[card] for card in cards}, reason))
