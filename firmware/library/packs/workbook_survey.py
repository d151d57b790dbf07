"""A first pass through a workbook's XML, which holds none of it in memory.

It refuses what openpyxl would need too much memory for, and notes what its quick reader leaves
out: merged cells, hidden rows and columns, and formulas that were saved with no result.
"""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from xml.parsers import expat
from zipfile import ZipFile

from openpyxl.utils import column_index_from_string, range_boundaries

from firmware.library.reports import FileReport

LARGEST_UNPACKED = 10 << 20
MOST_COLUMNS, WIDEST_ROW = 300, 16_384
MOST_CELLS = 250_000
_MOST = {"c": MOST_CELLS, "si": MOST_CELLS, "row": 70_000, "": 30_000}
"""Elements of each kind, where all others count as one."""
_IN_A_CELL = {"v", "is", "t", "f"}
_ENDLESS_TAG = re.compile(rb"<[^<]{200000}")


@dataclass
class Layout:
    """Of one tab. Rows and columns count from 1."""

    filled_rows: set[int] = field(default_factory=set)
    last_column: int = 0
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)
    """Left, top, right and bottom."""
    formulas: dict[tuple[int, int], str] = field(default_factory=dict)


def survey(report: FileReport, archive: ZipFile) -> dict[str, Layout]:
    """By the path of each part."""
    if sum(each.file_size for each in archive.infolist()) > LARGEST_UNPACKED:
        raise report.give_up(f"too large; the limit is {LARGEST_UNPACKED >> 20} MB unpacked")
    counts: Counter[str] = Counter()
    layouts = {}
    for member in archive.infolist():
        with archive.open(member) as part:
            data = part.read(member.file_size)
        if data.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"<"):
            if _ENDLESS_TAG.search(data):
                raise report.give_up("a cell is far too long")
            layouts[member.filename] = _Surveyor(report, counts).read(data)
    return layouts


class _Surveyor:
    def __init__(self, report: FileReport, counts: Counter[str]) -> None:
        self._report, self._counts = report, counts
        self._layout = Layout()
        self._row = self._column = self._in_this_row = 0
        self._tag = self._cell_type = ""

    def read(self, data: bytes) -> Layout:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._text
        parser.EntityDeclHandler = self._refuse_entities
        with suppress(expat.ExpatError):  # openpyxl will say so, if it needs this part
            parser.Parse(data, True)
        return self._layout

    def _refuse_entities(self, *declared: object) -> None:
        raise self._report.give_up("not a workbook that a spreadsheet saved; save it again")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._tag = tag = name.rpartition(":")[2]
        self._count(tag)
        layout, is_hidden = self._layout, attributes.get("hidden") in ("1", "true")
        if tag == "c":
            letters = attributes.get("r", "").rstrip("0123456789")
            self._column = column_index_from_string(letters) if letters else self._column + 1
            self._cell_type = attributes.get("t", "n")
        elif tag == "row":
            self._report.keep_to_time()
            number = attributes.get("r", "")
            self._row, self._column = int(number) if number.isdecimal() else self._row + 1, 0
            if is_hidden:
                layout.hidden_rows.add(self._row)
        elif tag == "col" and is_hidden and "min" in attributes:
            last = min(int(attributes["max"]), MOST_COLUMNS)
            layout.hidden_columns.update(range(max(int(attributes["min"]), 0), last + 1))
        elif tag == "mergeCell":
            left, top, right, bottom = (each or 1 for each in range_boundaries(attributes["ref"]))
            layout.merged.append((left, top, right, bottom))

    def _count(self, tag: str) -> None:
        self._in_this_row = 0 if tag in ("row", "si") else self._in_this_row + 1
        if self._row and self._in_this_row > 2 * WIDEST_ROW:
            raise self._report.give_up("this row is far too long; delete it", self._row)
        if tag not in _IN_A_CELL or self._in_this_row > 2 * WIDEST_ROW:
            kind = tag if tag in _MOST else ""
            self._counts[kind] += 1
            if self._counts[kind] > _MOST[kind]:
                cause = f"too large; the limit is {MOST_CELLS:,} cells, formatted ones included"
                raise self._report.give_up(f"{cause}. Copy the cards into a new workbook")

    def _text(self, text: str) -> None:
        if self._tag in ("v", "t", "f") and self._row and text.strip():
            layout, place = self._layout, (self._row, self._column)
            if self._column <= MOST_COLUMNS:
                layout.filled_rows.add(self._row)
                layout.last_column = max(layout.last_column, self._column)
            if self._tag != "f":
                layout.formulas.pop(place, None)
            elif self._cell_type == "n":
                layout.formulas[place] = layout.formulas.get(place, "=") + text
