"""Turns of phrase that all the games share."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def moved(marker: str, before: int, after: int) -> str:
    """`Fame +4 → 13`: a marker's move with the position reached, so the board cannot drift."""
    return f"{marker} {after - before:+}\xa0→\xa0{after}"
