"""The players' own names: tidied, told apart, and carried into the next game."""

from collections.abc import Mapping, Sequence
from unicodedata import normalize

from firmware.errors import UserError
from firmware.typed_text import one_line
from games.kit import Stat, say


def names_in(status: Sequence[Stat]) -> dict[int, str]:
    """By seat."""
    return {stat.name_of: str(stat.value) for stat in status if stat.name_of}


def new_names(status: Sequence[Stat], typed: Mapping[int, str]) -> dict[str, str]:
    """Those that differ, by their stats' keys. All are judged together, so two can swap."""
    stats = {stat.name_of: stat for stat in status if stat.name_of}
    if typed.keys() - stats.keys():
        raise UserError(say("This game has no such seat."))
    tidied = {seat: normalize("NFC", one_line(text)) for seat, text in typed.items()}
    everyone = [*map(_spelling, (names_in(status) | tidied).values())]
    for seat, name in tidied.items():
        if not stats[seat].can_be(name):
            raise UserError(say("Type from 1 to {most} letters.", most=stats[seat].longest_typed))
        if everyone.count(_spelling(name)) > 1:
            taken = say("Another seat is called {name}. Choose a different name.")
            raise UserError(taken.fill(name=name))
    return {stats[seat].key: name for seat, name in tidied.items() if name != stats[seat].value}


def _spelling(name: str) -> str:
    return normalize("NFKD", normalize("NFKD", name).casefold())
