"""Cards from a spreadsheet: a pack by itself, or the sheet that a TOML pack names."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from itertools import islice
from typing import Any

from firmware.library import folders
from firmware.library.packs import columns, grids
from firmware.library.packs.levels import levels_in, settle_levels
from firmware.library.reports import FileReport
from firmware.typed_text import as_name, one_line, paragraphs
from games.engine.schema import quoted
from games.packs.formulas import WORDS_FOR_NO, Value
from games.packs.limits import (
    LONGEST_GAME_TITLE,
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST,
    MOST_FIELDS,
    TOO_MANY_CARDS,
)
from games.packs.model import FORMAT, MAIN_DECK, MOST_CARDS

_YES = {"yes", "y", "true", "x", "1", "1.0", "✓", "✔", "reshuffle", "shuffle"}
_YES |= {"ja", "oui", "si", "sí", "sì", "wahr", "vrai", "vero", "verdadero"}
_NO = {*WORDS_FOR_NO, "0", "0.0"}
_COUNT = re.compile(r"[x×+]? ?(\d{1,9})(?:[.,]0{1,2})?(?:e\+?0+)? ?[x×]?")
_NUMBER = re.compile(r"'?([-+]?\d{1,9})(?:[.,]0{1,2})?(?:[eE]\+?0+)?")
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|VALUE!|REF!|ERROR!|N/A|DIV/0!)|Err:5\d\d")
_TOTALS = "", "total", "totals", "sum", "summe", "gesamt"


def read_deck(report: FileReport) -> None:
    """A pack that is a card list and nothing else. A turn draws from each of its decks."""
    cards = read_cards(report, alone=True)
    decks = list(dict.fromkeys(card.get("deck", MAIN_DECK) for card in cards))
    if decks[1:]:
        report.notes.append("a turn draws one card from each deck")
    outline = {
        "title": _title(report.file.stem),
        "levels": settle_levels(cards),
        "decks": {deck: {} for deck in decks},
        "on": {"turn": list(range(len(decks)))},
        "plain_text": True,
        "by_hand": True,
    }
    steps = [{"draw": {"source": {"deck": deck}}} for deck in decks]
    report.contents = {"pack_format": FORMAT, "outline": outline, "cards": cards, "steps": steps}


def read_cards(report: FileReport, *, alone: bool, tab: str = "") -> list[dict[str, Any]]:
    """`report.lines` gets the row of each card."""
    report.unit = "row"
    if report.file.suffix.lower() == folders.XLSX:
        header_row, header, below = grids.from_workbook(report, tab, alone=alone)
    else:
        header_row, header, below = grids.from_text(report, alone=alone)
    if len(list(filter(str.strip, header))) > MOST_FIELDS or len(header) > grids.WIDEST_HEADER:
        raise report.give_up(f"too many columns; the limit is {MOST_FIELDS}", header_row)
    again = list(map(as_name, header))
    wanted = (
        (number, cells + [""] * (len(header) - len(cells)))
        for number, cells in below
        if "".join(cells).strip() not in ("", "```") and list(map(as_name, cells)) != again
    )
    rows = dict(islice(wanted, MOST_CARDS * 2))
    sheet = _Sheet(report, header_row, header, list(rows.values()), alone=alone)
    cards: list[dict[str, Any]] = []
    for number, cells in rows.items():
        if sheet.is_total(cells, cards):
            report.warn(number, "taken for a total, not a card")
        elif sheet.is_a_card(cells):
            if len(cards) == MOST_CARDS:
                raise report.give_up(TOO_MANY_CARDS, number)
            report.lines["cards", len(cards)] = number
            cards.append(sheet.card(number, cells))
    if next(wanted, None):
        raise report.give_up(f"too many rows; the limit is {MOST_CARDS * 2:,}")
    return cards


def _title(stem: str) -> str:
    words = one_line(re.sub("[-_]", " ", stem))
    title = " ".join(word.capitalize() for word in words.split()) if words.islower() else words
    return title[:LONGEST_GAME_TITLE].strip()


def _count(cell: str) -> int | None:
    match = _COUNT.fullmatch(as_name(cell).lstrip("'") or "1")
    return int(match[1]) if match else None


def field_value(cell: str) -> Value:
    text = one_line(cell)
    number = _NUMBER.fullmatch(text.replace("−", "-"))
    return int(number[1]) if number else text[:LONGEST_TEXT]


def _are_names(names: set[str]) -> bool:
    return len(names) <= MOST and all(len(name) <= LONGEST_NAME for name in names)


_SUITS: dict[str, Callable[[list[str]], bool]] = {
    "level": lambda cells: _are_names({level for cell in cells for level in levels_in(cell)}),
    "deck": lambda cells: _are_names({as_name(cell) for cell in cells}),
    "reshuffle": lambda cells: all(as_name(cell) in _YES | _NO for cell in cells),
    "once": lambda cells: all(as_name(cell) in _YES | _NO for cell in cells),
}
"""Whether a column's cells bear out what its name suggests."""


class _Sheet:
    """Decides what each column holds, and says so."""

    def __init__(
        self, report: FileReport, row: int, header: list[str], rows: list[list[str]], *, alone: bool
    ) -> None:
        self._report, self._header, self._alone = report, header, alone
        self._roles = columns.roles_in(header, alone=alone)
        self._has_only_ids = False
        own = list(map(columns.own_name, header))
        for name in columns.OWN_NAMES:
            if own.count(name) > 1:
                report.fault(row, f"there are two '{name}' columns")
        for role, index in list(self._roles.items()):
            if role in _SUITS and not own[index] and not _SUITS[role]([r[index] for r in rows]):
                del self._roles[role]
        if alone and {"title", "text"} <= {*own}:
            self._doubt_the_count(row, own, rows)
        if alone:
            self._make_do(rows)
        self._fields = {
            name: index
            for index, name in reversed(list(enumerate(map(columns.field_name, header))))
            if name and not own[index] and not (alone and index in self._roles.values())
        }
        in_order = sorted(self._fields.items(), key=lambda f: (f[1] in self._roles.values(), f[1]))
        self._fields = dict(in_order)  # the first names a card that has no title
        self._describe(row, own)

    def _doubt_the_count(self, row: int, own: list[str], rows: list[list[str]]) -> None:
        """Format 1 passed over such a column, so the list must still load, whatever it holds."""
        if (index := self._roles.get("count")) is not None and not own[index]:
            counts = [_count(cells[index]) for cells in rows]
            if None in counts or sum(filter(None, counts)) > MOST_CARDS * 2:
                heading = quoted(self._header[self._roles.pop("count")])
                cause = f"{heading} is not all numbers of copies, so there is one of each card"
                self._report.warn(row, cause)

    def _make_do(self, rows: list[list[str]]) -> None:
        """Something must head each card, and a "number" may be an id or a count."""
        roles = self._roles
        if (index := roles.pop("id", None)) is not None:
            heading = self._header[index]
            cells = [each[index].strip() for each in rows if each[index].strip()]
            may_count = "count" not in roles and "id" not in as_name(heading)
            numbers = [int(each) for each in cells if re.fullmatch("[0-9]{1,9}", each)]
            if may_count and len(set(numbers)) < len(numbers) == len(cells):
                roles["count"] = index  # numbers that repeat cannot be telling cards apart
            elif "title" not in roles:
                roles["title"], self._has_only_ids = index, True
            elif may_count and numbers != list(range(1, len(numbers) + 1)):
                cause = f"if {quoted(heading)} is the number of copies, call it 'count'"
                self._report.warn(0, cause)
        if "title" not in roles and "text" not in roles:
            free = [n for n, cell in enumerate(self._header) if n not in roles.values() and cell]
            roles["title"] = next(iter(free), 0)

    def _describe(self, row: int, own: list[str]) -> None:
        taken = [f"{quoted(one_line(self._header[n]))} as {r}" for r, n in self._roles.items()]
        fields = [name for name, n in self._fields.items() if n not in self._roles.values()]
        if fields or not all(own[index] for index in self._roles.values()):
            parts = [f"took {', '.join(taken)}"] if taken else []
            parts += [f"fields {', '.join(fields)}"] if fields else []
            self._report.notes.append(f"columns: {'; '.join(parts)}")
        absent = [name for name in columns.OWN_NAMES if name not in self._roles]
        absent += ["quantity", "copies"] if "count" in absent else []
        if not self._alone:  # rules may well read a field called "shuffle"
            absent = [name for name in absent if name != "reshuffle"]
        for name in fields:
            for meant in get_close_matches(name, absent, 1, 0.79):
                cause = f"the column {quoted(name)} is only a field: did you mean '{meant}'?"
                self._report.warn(row, cause)

    def _cell(self, cells: list[str], role: str) -> str:
        return cells[self._roles[role]] if role in self._roles else ""

    def is_a_card(self, cells: list[str]) -> bool:
        """A note in the margin is not."""
        used = (
            self._roles.values() if self._alone else (*self._roles.values(), *self._fields.values())
        )
        return any(cells[index].strip() for index in used)

    def is_total(self, cells: list[str], cards: list[dict[str, Any]]) -> bool:
        label = as_name(self._cell(cells, "title") + self._cell(cells, "text")).rstrip(":")
        if not (label or self._alone):
            named = [as_name(cell).rstrip(":") for cell in cells if _count(cell) is None]
            label = "".join(named) if named or len(list(filter(None, cells))) == 1 else "a card"
        count = self._cell(cells, "count").strip()
        if label not in _TOTALS or not count or not cards:
            return False
        is_a_sum = count.upper().startswith("=SUM")
        return is_a_sum or _count(count) == sum(card.get("count", 1) for card in cards)

    def card(self, number: int, cells: list[str]) -> dict[str, Any]:
        report = self._report
        card: dict[str, Any] = {
            "title": one_line(self._cell(cells, "title")),
            "text": paragraphs(self._cell(cells, "text")),
        }
        if self._has_only_ids and card["title"].isdecimal():
            card["title"] = f"#{card['title']}"
        for role, value in card.items():
            if _SPREADSHEET_ERROR.fullmatch(value):
                cause = f"the {role} is {value}: type ' before text that starts with +, - or ="
                report.fault(number, cause)
        if (count := _count(cell := self._cell(cells, "count"))) is None:
            report.fault(number, f"count must be a whole number from 0, not {quoted(cell)}")
        elif count != 1:
            card["count"] = count
        if levels := levels_in(self._cell(cells, "level")):
            card["levels"] = levels
        if deck := as_name(self._cell(cells, "deck")):
            card["deck"] = deck
        for role in "reshuffle", "once":
            if as_name(cell := self._cell(cells, role)) in _YES:
                card[role] = True
            elif as_name(cell) not in _NO:
                report.fault(number, f"{role} must be yes, no or empty, not {quoted(cell)}")
        if self._alone and not (card["title"] or card["text"]):
            report.fault(number, "the title is missing")
            card["title"] = "?"
        if self._fields:
            card["fields"] = {name: field_value(cells[n]) for name, n in self._fields.items()}
        return card
