"""A card on sale, at its price for one buyer."""

from typing import NamedTuple

from games.king_of_tokyo.state import SLOTS

TOP_OF_DECK = SLOTS


class Offer(NamedTuple):
    card: str
    price: int
    slot: int | None = None
    seller: int | None = None
