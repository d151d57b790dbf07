"""The values of a pack, which are whole numbers and words, and how they compare."""

import re
from functools import lru_cache
from typing import Any, TypeAlias

Value: TypeAlias = int | str

WORDS_FOR_NO = {"", "no", "n", "false", "-", "nein", "non", "falsch", "faux", "falso"}
WORDS_FOR_YES = {"yes", "true", "ja", "oui", "si", "sí", "sì", "wahr", "vrai", "vero", "verdadero"}
OTHER = "other"
"""The row of a table for any word that it does not list."""

_WITH_A_UNIT = re.compile(
    r"([-+−]?)[$€£¥]? ?([0-9]{1,9})(?:[.,]0{1,2})?(?: ?[%$€£¥×x]| [^\W\d_]+)?"
)


class BotName(str):
    """It shows as the bot's name, and also equals the key of its table."""

    key = ""


@lru_cache(maxsize=4096)
def as_value(text: str) -> Value:
    return int(text) if re.fullmatch("-?(0|[1-9][0-9]{0,8})", text) else text


def number_in(value: Value) -> int | None:
    """`$3`, `+2` and `25%` show as typed, and count as their numbers. Yes is 1, and no is 0."""
    if isinstance(value, int):
        return value
    if (word := value.lower()) in WORDS_FOR_NO or word in WORDS_FOR_YES:
        return int(word in WORDS_FOR_YES)
    match = _WITH_A_UNIT.fullmatch(word)
    return int(match[1].replace("−", "-") + match[2]) if match else None


def number(value: Value) -> int:
    """Any other word counts as 0."""
    return number_in(value) or 0


def is_true(value: Value) -> bool:
    return number_in(value) != 0


def _spellings(value: Value) -> list[str]:
    return [str(value).lower(), *([value.key] if isinstance(value, BotName) else [])]


def same(left: Value, right: Value) -> bool:
    """Capitals do not matter, and an empty cell equals 0."""
    if isinstance(left, int) or isinstance(right, int):
        return number_in(left) == number_in(right)
    return not set(_spellings(left)).isdisjoint(_spellings(right))


def nth(items: Any, place: int) -> Any:
    """Counting from 1. Past either end, the end."""
    return items[max(1, min(place, len(items))) - 1]


def row_of(table: dict[str, Any], key: Value) -> Any:
    """A numbered row holds from its number up to the next. None if a word finds no row."""
    for word in _spellings(key):
        if word in table:
            return table[word]
    numbered = [row for row in map(as_value, table) if isinstance(row, int)]
    if numbered and key != "" and (amount := number_in(key)) is not None:
        below = [row for row in numbered if row <= amount]
        return table[str(max(below))] if below else table.get(OTHER, "")
    return table.get(OTHER, None if is_true(key) else "")
