"""The cells of an .xlsx file, as a person sees them."""

import io
import warnings
from contextlib import closing
from datetime import date
from typing import Any, NamedTuple
from unicodedata import normalize
from zipfile import ZipFile

from openpyxl import load_workbook

from firmware.library.packs.number_formats import as_shown
from firmware.library.packs.workbook_survey import MOST_CELLS, Layout, survey
from firmware.library.reports import FileReport, UnreadableError

MOST_CHARACTERS = 3_000_000
LAST_ROW = 1_048_576


class Tab(NamedTuple):
    rows: dict[int, list[str]]
    """Those in view that hold something, by number. A merged cell is in each of its rows."""
    layout: Layout


def tabs_of(report: FileReport) -> dict[str, Tab]:
    """Those that are not hidden."""
    if report.tabs is None:
        data = io.BytesIO(report.data())
        report.unit = "row"
        try:
            with ZipFile(data) as archive:
                layouts = survey(report, archive)
            with warnings.catch_warnings(action="ignore"):  # of parts that go unread
                report.tabs = _Reader(report).tabs(data, layouts)
        except UnreadableError:
            raise
        except Exception:  # openpyxl raises whatever a damaged part happens to cause
            cause = "not a workbook that can be read; save it again as .xlsx or CSV"
            raise report.give_up(f"{cause}, with no password") from None
    tabs: dict[str, Tab] = report.tabs
    return tabs


class _Reader:
    def __init__(self, report: FileReport) -> None:
        self._report = report
        self._cells = self._characters = 0

    def tabs(self, data: io.BytesIO, layouts: dict[str, Layout]) -> dict[str, Tab]:
        with closing(load_workbook(data, read_only=True, data_only=True, keep_links=False)) as book:
            visible: list[Any] = [each for each in book.worksheets if each.sheet_state == "visible"]
            return {each.title: self._tab(each, layouts[each._worksheet_path]) for each in visible}

    def _tab(self, sheet: Any, layout: Layout) -> Tab:
        rows: dict[int, list[str]] = {}
        if layout.filled_rows:
            last = min(max(layout.filled_rows), LAST_ROW)
            for number, cells in enumerate(sheet.iter_rows(1, last, 1, layout.last_column), 1):
                if number in layout.filled_rows:
                    rows[number] = [
                        _text(cell) or layout.formulas.get((number, column), "")
                        for column, cell in enumerate(cells, 1)
                    ]
                    self._count(len(cells), sum(map(len, rows[number])))
        for left, top, _, bottom in layout.merged:
            if top in rows and left <= layout.last_column:
                below = [n for n in range(top + 1, min(bottom, top + 4000) + 1) if n in rows]
                self._count(min(bottom - top, 4000), len(below) * len(rows[top][left - 1]))
                for number in below:
                    rows[number][left - 1] = rows[top][left - 1]
        return Tab({n: cells for n, cells in rows.items() if n not in layout.hidden_rows}, layout)

    def _count(self, cells: int, characters: int) -> None:
        self._cells += cells
        self._characters += characters
        self._report.keep_to_time()
        if self._cells > 4 * MOST_CELLS or self._characters > MOST_CHARACTERS:
            limit = f"{MOST_CELLS:,} cells and {MOST_CHARACTERS:,} characters"
            raise self._report.give_up(f"too large; the limit is {limit}")


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, date):  # what a spreadsheet makes of the levels `1-3`, or of `1/2`
        code = cell.number_format.lower()
        if code.startswith("d"):
            return f"{value.day}{'/' if '/' in code else '-'}{value.month}"
        return f"{value.month}{'/' if code == 'm/d' else '-'}{value.day}"
    if type(value) in (int, float):
        return as_shown(value, cell.number_format or "General")
    return normalize("NFC", str(value))
