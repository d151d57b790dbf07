"""What each column of a card list holds, and the card that each row makes."""

import re
from collections.abc import Callable, Collection
from difflib import get_close_matches
from typing import Any

from firmware.library.packs import columns, languages, pictures
from firmware.library.packs.levels import levels_in
from firmware.library.packs.symbols import icon_name, is_an_icon, without_emoji
from firmware.library.reports import FileReport
from firmware.typed_text import as_name, one_line, paragraphs
from games.engine.schema import quoted
from games.kit import say
from games.packs.limits import (
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST,
    MOST_PICTURES,
)
from games.packs.model import MOST_CARDS
from games.packs.values import WORDS_FOR_NO, Value

WORDS_FOR_YES = {"yes", "y", "true", "x", "1", "1.0", "✓", "✔", "reshuffle", "shuffle"}
WORDS_FOR_YES |= {"ja", "oui", "si", "sí", "sì", "wahr", "vrai", "vero", "verdadero"}
_NO = {*WORDS_FOR_NO, "0", "0.0"}
_COUNT = re.compile(r"[x×+]? ?(\d{1,9})(?:[.,]0{1,2})?(?:e\+?0+)? ?[x×]?")
_NUMBER = re.compile(r"'?([-+]?\d{1,9})(?:[.,]0{1,2})?(?:[eE]\+?0+)?")
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|VALUE!|REF!|ERROR!|N/A|DIV/0!)|Err:5\d\d")
_TOTALS = "", "total", "totals", "sum", "summe", "gesamt"


def _count(cell: str) -> int | None:
    match = _COUNT.fullmatch(as_name(cell).lstrip("'") or "1")
    return int(match[1]) if match else None


def field_value(cell: str) -> Value:
    text = one_line(cell)
    number = _NUMBER.fullmatch(text.replace("−", "-"))
    if number and number[1].startswith("+"):  # it shows its sign, and still counts as a number
        return number[1]
    return int(number[1]) if number else text[:LONGEST_TEXT]


def _are_names(names: set[str]) -> bool:
    return len(names) <= MOST and all(len(name) <= LONGEST_NAME for name in names)


_SUITS: dict[str, Callable[[list[str]], bool]] = {
    "level": lambda cells: _are_names({level for cell in cells for level in levels_in(cell)}),
    "deck": lambda cells: _are_names({as_name(cell) for cell in cells}),
    "reshuffle": lambda cells: all(as_name(cell) in WORDS_FOR_YES | _NO for cell in cells),
    "once": lambda cells: all(as_name(cell) in WORDS_FOR_YES | _NO for cell in cells),
}
"""Whether a column's cells bear out what its name suggests."""


def _translated_columns(names: list[str]) -> dict[int, tuple[int, str]]:
    """For a column such as `text_de`: that of `text`, and the language."""
    pairs = ((index, *languages.split(name)) for index, name in enumerate(names))
    return {n: (names.index(base), code) for n, base, code in pairs if code and base in names}


class Sheet:
    """Decides what each column holds, and says so."""

    def __init__(
        self,
        report: FileReport,
        row: int,
        header: list[str],
        rows: list[list[str]],
        *,
        alone: bool,
        for_rules: Collection[int] | None = None,
    ) -> None:
        self._report, self._alone = report, alone
        self._header = [one_line(without_emoji(each)) for each in header]
        self._shows_fields = alone and for_rules is None
        names = list(map(columns.field_name, header))
        self._translated = _translated_columns(names)
        reserved = {*(for_rules or ()), *self._translated}
        header = ["" if index in reserved else each for index, each in enumerate(header)]
        self.roles = columns.roles_in(header, alone=alone)
        self._before_a_number = ""
        own = list(map(columns.own_name, header))
        for name in columns.OWN_NAMES:
            if own.count(name) > 1:
                report.fault(row, say("there are two '{name}' columns", name=name))
        for role, index in list(self.roles.items()):
            if role in _SUITS and not own[index] and not _SUITS[role]([r[index] for r in rows]):
                del self.roles[role]
        if alone and {"title", "text"} <= {*own}:
            self._doubt_the_count(row, own, rows)
        if alone:
            self._make_do(rows, header, own)
        self._find_the_art(row, names, rows, reserved)
        self.fields: dict[str, int] = {}
        """The column of each."""
        for index in sorted(range(len(names)), key=lambda n: n in self.roles.values()):
            name, is_taken = names[index], own[index] or (alone and index in self.roles.values())
            if not name and any(cells[index].strip() for cells in rows):
                name = f"column_{index + 1}" if self._header[index] else ""
                if not name:
                    report.warn(
                        row,
                        say("column {index} has no heading, so it is left out", index=index + 1),
                    )
            if name and not is_taken and not (alone and index in self._translated):
                free = (name, *(f"{name}_{n}" for n in range(2, len(names) + 2)))
                self.fields[next(each for each in free if each not in self.fields)] = index
        self._describe(row, own)

    def _doubt_the_count(self, row: int, own: list[str], rows: list[list[str]]) -> None:
        """Format 1 passed over such a column, so the list must still load, whatever it holds."""
        if (index := self.roles.get("count")) is not None and not own[index]:
            counts = [_count(cells[index]) for cells in rows]
            if None in counts or sum(filter(None, counts)) > MOST_CARDS * 2:
                heading = quoted(self._header[self.roles.pop("count")])
                cause = say(
                    "{heading} is not all numbers of copies, so there is one of each card",
                    heading=heading,
                )
                self._report.warn(row, cause)

    def _find_the_art(
        self, row: int, names: list[str], rows: list[list[str]], reserved: Collection[int]
    ) -> None:
        """Columns of icons and of pictures, if that is what they really hold."""
        for index, name in enumerate(names):
            cells = {one_line(each[index]) for each in rows} - {""}
            if not cells or index in reserved or index in self.roles.values():
                continue
            if name == "icon" and all(is_an_icon(icon_name(each)) for each in cells):
                self.roles["icon"] = index
            elif name in ("picture", "image") and all(map(pictures.is_a_picture, cells)):
                if all(map(self._report.companion, sorted(cells)[: MOST_PICTURES + 1])):
                    self.roles["picture"] = index
                else:
                    advice = self._report.missing_advice
                    self._report.warn(
                        row, say("a picture is missing, so none is shown: {advice}", advice=advice)
                    )

    def _make_do(self, rows: list[list[str]], header: list[str], own: list[str]) -> None:
        """Something must head each card, and a "number" may be an id or a count."""
        roles = self.roles
        if (index := roles.pop("id", None)) is not None:
            heading = self._header[index]
            cells = [each[index].strip() for each in rows if each[index].strip()]
            may_count = "count" not in roles and "id" not in as_name(heading)
            numbers = [int(each) for each in cells if re.fullmatch("[0-9]{1,9}", each)]
            if may_count and len(set(numbers)) < len(numbers) == len(cells):
                roles["count"] = index  # numbers that repeat cannot be telling cards apart
            elif "title" not in roles:
                roles["title"], self._before_a_number = index, "#"
            elif may_count and numbers != list(range(1, len(numbers) + 1)):
                cause = say(
                    "if {heading} is the number of copies, call it 'count'", heading=quoted(heading)
                )
                self._report.warn(0, cause)
        if "title" not in roles and "text" not in roles and self._shows_fields:
            first = next(
                (n for n, cell in enumerate(header) if n not in roles.values() and cell), 0
            )
            cells = [each[first].strip() for each in rows]
            is_the_only_one = len(list(filter(None, header))) == len(roles) + 1
            if is_the_only_one and all(isinstance(field_value(each), str) for each in cells):
                roles["title"] = first
        if "title" in roles and not (self._before_a_number or own[roles["title"]]):
            heading, cells = self._header[roles["title"]], [each[roles["title"]] for each in rows]
            if as_name(heading) != "name" or all(map(str.isdecimal, cells)):
                self._before_a_number = f"{heading[:1].upper()}{heading[1:]} "

    def _describe(self, row: int, own: list[str]) -> None:
        taken = [f"{quoted(one_line(self._header[n]))} as {r}" for r, n in self.roles.items()]
        fields = [name for name, n in self.fields.items() if n not in self.roles.values()]
        if fields or not all(own[index] for index in self.roles.values()):
            parts = [f"took {', '.join(taken)}"] if taken else []
            parts += [f"fields {', '.join(fields)}"] if fields else []
            self._report.notes.append(f"columns: {'; '.join(parts)}")
        absent = [name for name in columns.OWN_NAMES if name not in self.roles]
        absent += ["quantity", "copies"] if "count" in absent else []
        if not self._alone:  # rules may well read a field called "shuffle"
            absent = [name for name in absent if name != "reshuffle"]
        for name in fields:
            for meant in get_close_matches(name, absent, 1, 0.79):
                cause = say(
                    "the column {name} is only a field: did you mean '{meant}'?",
                    name=quoted(name),
                    meant=meant,
                )
                self._report.warn(row, cause)

    def _cell(self, cells: list[str], role: str) -> str:
        return cells[self.roles[role]] if role in self.roles else ""

    def is_a_card(self, cells: list[str]) -> bool:
        """A note in the margin is not."""
        used = [*self.roles.values()]
        if not (self._shows_fields and "title" in self.roles):
            used += self.fields.values()
        return any(cells[index].strip() for index in used)

    def is_total(self, cells: list[str], cards: list[dict[str, Any]]) -> bool:
        label = as_name(self._cell(cells, "title") + self._cell(cells, "text")).rstrip(":")
        if not label and not (self._alone and "title" in self.roles):
            named = [as_name(cell).rstrip(":") for cell in cells if _count(cell) is None]
            label = "".join(named) if named or len(list(filter(None, cells))) == 1 else "a card"
        count = self._cell(cells, "count").strip()
        if label not in _TOTALS or not count or not cards:
            return False
        is_a_sum = count.upper().startswith("=SUM")
        return is_a_sum or _count(count) == sum(card.get("count", 1) for card in cards)

    def card(self, number: int, cells: list[str], place: int) -> dict[str, Any]:
        report = self._report
        card: dict[str, Any] = {
            "title": one_line(self._cell(cells, "title")),
            "text": paragraphs(self._cell(cells, "text")),
        }
        if self._before_a_number and isinstance(own := field_value(card["title"]), int):
            card["title"] = f"{self._before_a_number}{own}"
        elif self._alone and not (card["title"] or card["text"]) and "title" not in self.roles:
            card["title"] = f"Card {place}"
        for role, value in card.items():
            if _SPREADSHEET_ERROR.fullmatch(value):
                cause = say(
                    "the {role} is {value}: type ' before text that starts with +, - or =",
                    role=role,
                    value=value,
                )
                report.fault(number, cause)
        if (count := _count(cell := self._cell(cells, "count"))) is None:
            report.fault(
                number, say("count must be a whole number from 0, not {cell}", cell=quoted(cell))
            )
        elif count != 1:
            card["count"] = count
        if levels := levels_in(self._cell(cells, "level")):
            card["levels"] = levels
        if deck := as_name(self._cell(cells, "deck")):
            card["deck"] = deck
        for role in "reshuffle", "once":
            if as_name(cell := self._cell(cells, role)) in WORDS_FOR_YES:
                card[role] = True
            elif as_name(cell) not in _NO:
                report.fault(
                    number,
                    say(
                        "{role} must be yes, no or empty, not {cell}", role=role, cell=quoted(cell)
                    ),
                )
        if self._alone and not (card["title"] or card["text"]):
            report.fault(number, say("the title is missing"))
            card["title"] = "?"
        if self.fields:
            card["fields"] = {name: field_value(cells[n]) for name, n in self.fields.items()}
        if self._shows_fields and (details := self._details(cells)):
            card["details"] = details
        if icon := self._cell(cells, "icon").strip():
            card["icon"] = icon_name(icon)
        if image := one_line(self._cell(cells, "picture")):
            card["picture"] = {"image": image}
        return card

    def _details(self, cells: list[str]) -> list[str]:
        """`Move 2`, or with more than one word, `Quote: It is long.`"""
        lines = []
        for index in self.fields.values():
            if value := str(field_value(cells[index])):
                label = self._header[index].strip(" :@").replace("_", " ")
                between = ": " if " " in value or value[-1] in ".!?" else " "
                lines.append(f"{label[:1].upper()}{label[1:]}{between}{value}"[:LONGEST_TEXT])
        return lines

    def note_translations(self, cells: list[str], found: languages.Translations) -> None:
        for index, (original, language) in self._translated.items():
            is_text = original == self.roles.get("text")
            text = cells[original] if is_text else one_line(cells[original])
            languages.note(found, text, language, cells[index])
