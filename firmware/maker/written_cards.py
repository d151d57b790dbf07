"""The `[[cards]]` of a TOML pack as a grid. An edit leaves the author's comments where they are."""

from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from firmware.phone.api.request import found
from firmware.phone.refusals import RefusedError
from firmware.typed_text import as_name, parse_toml
from games.kit import say

COLUMNS = "title", "text", "count", "level", "deck"


def _key(table: Any, name: str) -> str:
    return next((str(key) for key in table if as_name(key) == name), name)


def _shown(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def rows_in(rules: list[str]) -> list[list[str]]:
    """None at all while the text is not TOML."""
    try:
        values = parse_toml("\n".join(rules))[0]
    except (ValueError, RecursionError):
        return []
    cards = values.get(_key(values, "cards"))
    if not isinstance(cards, list) or not all(isinstance(each, dict) for each in cards):
        return []
    return [[_shown(card.get(_key(card, name), "")) for name in COLUMNS] for card in cards]


def with_row(rules: list[str], index: int, cells: list[str], copy_of: int | None) -> list[str]:
    """An `index` past the last adds a card, which takes all other keys from the one `copy_of`."""
    rows = rows_in(rules)
    found(True if 0 <= index <= len(rows) > (copy_of or 0) >= 0 else None)
    try:
        document = tomlkit.parse(parse_toml("\n".join(rules))[1])
    except TOMLKitError:
        raise RefusedError(say("The request has no usable “{key}”.", key="rules")) from None
    cards: Any = document[_key(document, "cards")]
    if index == len(rows):
        cards.append({} if copy_of is None else cards[copy_of].unwrap())
        rows.append([""] * len(COLUMNS) if copy_of is None else rows[copy_of])
    card = cards[index]
    for name, before, cell in zip(COLUMNS, rows[index], cells, strict=False):
        if cell != before:
            _set(card, name, cell)
    return tomlkit.dumps(document).split("\n")


def _set(card: Any, name: str, cell: str) -> None:
    """A key that is emptied goes, unless its line has a comment."""
    key, number = _key(card, name), cell.strip() or "1"
    if not cell and not card[key].trivia.comment:
        del card[key]
    elif name == "count" and number.isascii() and number.isdecimal() and len(number) < 10:
        card[key] = int(number)
    else:
        card[key] = cell
