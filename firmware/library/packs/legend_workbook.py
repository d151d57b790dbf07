"""A legend from a workbook, and a workbook from a legend."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from firmware.library.packs import columns, grids, languages
from firmware.library.packs.legend import (
    CARDS,
    LEGEND,
    SETTING,
    SETTINGS,
    SYMBOL_COLUMNS,
    VALUE,
    CardRow,
    Legend,
    Setting,
    Symbol,
)
from firmware.library.reports import Cell, FileReport
from firmware.typed_text import as_name
from games.engine.schema import not_among

if TYPE_CHECKING:
    from firmware.library.packs.workbook import Tab

_FIELDS = {columns.field_name(heading): key for key, heading in SYMBOL_COLUMNS.items()}
_FIELDS |= dict.fromkeys(("name", "key", "code"), "name")
_FIELDS |= dict.fromkeys(("text", "says", "effect", "description", "action"), "text")
_FIELDS |= dict.fromkeys(("cannot", "if_cannot", "if_it_can_t", "otherwise", "else"), "cannot")
_FIELDS |= {"add": "adds", "if": "only_if", "assume": "assumes", "glossary": "meaning"}
_REMARKS = "note", "notes", "comment", "comments"


def legend_in(report: FileReport) -> Legend | None:
    """None for a workbook that is only a list of cards."""
    from firmware.library.packs.workbook import tabs_of  # openpyxl is slow to load

    tabs = {as_name(name): tab for name, tab in tabs_of(report).items()}
    symbols, settings = tabs.pop(LEGEND.lower(), None), tabs.pop(SETTINGS.lower(), None)
    header = _header_of_symbols(symbols) if symbols else 0
    if not header and not (settings and symbols) and not (settings and _has_a_heading(settings)):
        return None
    legend = Legend()
    if symbols and symbols.rows:
        if not header:
            raise report.give_up(
                "its first row needs the headings Symbol and Sentence", Cell(LEGEND)
            )
        legend.symbols = list(_symbols(report, symbols, header))
    legend.settings = list(_settings(report, settings)) if settings else []
    name = CARDS.lower() if CARDS.lower() in tabs else next(iter(tabs), "")
    for other in (each for each in tabs if each != name and tabs[each].rows):
        report.warn(0, f"the tab {other!r} is not read")
    if name and tabs[name].rows:
        top = list(tabs[name].rows.items())[: grids.HEADER_WITHIN]
        widths = {number: sum(map(bool, map(str.strip, cells))) for number, cells in top}
        first = next((number for number, width in widths.items() if width > 1), top[0][0])
        with in_tab(report, CARDS):
            legend.header_row, legend.columns, rows = grids.from_tab(
                report, tabs[name], first, alone=False
            )
        legend.cards = [CardRow(cells, number) for number, cells in rows]
    return legend


@contextmanager
def in_tab(report: FileReport, tab: str) -> Iterator[None]:
    """Meanwhile, a finding that has only a row is in this tab."""
    report.tab, report.unit = tab, "row"
    try:
        yield
    finally:
        report.tab = ""


def _header_of_symbols(tab: "Tab") -> int:
    for number, cells in list(tab.rows.items())[: grids.HEADER_WITHIN]:
        keys = {_FIELDS.get(columns.field_name(cell)) for cell in cells}
        if "name" in keys and keys & {"text", "adds", "meaning"}:
            return number
    return 0


def _has_a_heading(settings: "Tab") -> bool:
    firsts = [as_name("".join(cells[:1])) for cells in settings.rows.values()]
    return SETTING.lower() in firsts or "title" in firsts


def _symbols(report: FileReport, tab: "Tab", header_row: int) -> Iterator[Symbol]:
    with in_tab(report, LEGEND):
        _, header, rows = grids.from_tab(report, tab, header_row, alone=False)
    known: dict[tuple[str, str], int] = {}
    for index, heading in enumerate(header):
        name, language = languages.split(columns.field_name(heading))
        where = Cell(LEGEND, header_row, heading)
        if name in _FIELDS and known.setdefault((_FIELDS[name], language), index) != index:
            report.fault(where, f"there is already a column for {SYMBOL_COLUMNS[_FIELDS[name]]}")
        elif name and name not in _FIELDS and name not in _REMARKS:
            report.warn(
                where, not_among("column", heading, map(str.lower, SYMBOL_COLUMNS.values()))
            )
    if ("text", "") not in known and ("meaning", "") in known:  # as a rulebook would head it
        known = {("text" if key == "meaning" else key, lang): n for (key, lang), n in known.items()}
    for number, cells in rows:
        symbol = Symbol("", row=number)
        for (key, language), index in known.items():
            if not language:
                setattr(symbol, key, cells[index].strip())
            elif cells[index].strip():
                symbol.translations.setdefault(language, {})[key] = cells[index].strip()
        if symbol != Symbol("", row=number) and cells != header:
            yield symbol


def _settings(report: FileReport, tab: "Tab") -> Iterator[Setting]:
    codes: list[str] = []
    for number in sorted(tab.layout.hidden_rows & tab.layout.filled_rows)[:10]:
        report.warn(Cell(SETTINGS, number), "this row is hidden, so it is left out")
    left = min(
        (n for cells in tab.rows.values() for n, c in enumerate(cells) if c.strip()), default=0
    )
    for number, cells in tab.rows.items():
        name, value, *others = [*map(str.strip, cells[left:]), "", ""]
        if as_name(name) in ("setting", "settings", "key") and as_name(value) in ("", "value"):
            codes = [languages.split(columns.field_name(each))[1] for each in others]
        elif name or value:
            versions = {
                code: text for code, text in zip(codes, others, strict=False) if code and text
            }
            yield Setting(name, value, versions, number)


def as_workbook(legend: Legend) -> bytes:
    cards = [legend.columns, *(card.cells for card in legend.cards)]
    return workbook_of(
        {CARDS: cards, LEGEND: _symbol_rows(legend), SETTINGS: _setting_rows(legend)}
    )


def workbook_of(tabs: Mapping[str, Iterable[Sequence[str]]]) -> bytes:
    """Every cell is saved as text, so that none becomes a formula or a date."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        tab.freeze_panes = "A2"
        widths: dict[int, int] = {}
        for number, row in enumerate(rows, 1):
            for column, text in enumerate(row, 1):
                cell = tab.cell(number, column, re.sub("[\0-\x08\x0b-\x1f]", "", text) or None)
                cell.data_type, cell.number_format = "s", "@"
                cell.font = Font(bold=number == 1)
                cell.alignment = Alignment(wrap_text=True, vertical="top")
                widths[column] = max(widths.get(column, 10), min(len(text) + 2, 50))
        for column, width in widths.items():
            tab.column_dimensions[get_column_letter(column)].width = width
    book.save(data := io.BytesIO())
    return data.getvalue()


def _symbol_rows(legend: Legend) -> Iterable[Sequence[str]]:
    translated = sorted(
        {
            (code, key)
            for each in legend.symbols
            for code, texts in each.translations.items()
            for key in texts
        }
    )
    yield [*SYMBOL_COLUMNS.values(), *(f"{SYMBOL_COLUMNS[key]} {code}" for code, key in translated)]
    for symbol in legend.symbols:
        versions = (symbol.translations.get(code, {}).get(key, "") for code, key in translated)
        yield [*(getattr(symbol, key) for key in SYMBOL_COLUMNS), *versions]


def _setting_rows(legend: Legend) -> Iterable[Sequence[str]]:
    codes = sorted({code for each in legend.settings for code in each.translations})
    yield [SETTING, VALUE, *(f"{VALUE} {code}" for code in codes)]
    for each in legend.settings:
        yield [each.name, each.value, *(each.translations.get(code, "") for code in codes)]
