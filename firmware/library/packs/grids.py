"""The rows of a CSV file or a workbook, as text, from its header on."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from firmware.library.packs import columns
from firmware.library.reports import FileReport
from games.engine.schema import not_among, quoted

if TYPE_CHECKING:
    from firmware.library.packs.workbook import Tab

DELIMITERS = ",;\t|"
HEADER_WITHIN = 50
"""Rows. Whatever stands above the header is passed over."""
WIDEST_HEADER = 300
_NOT_CARDS = re.compile(
    r"(?i)notes?|read ?me|info|about|instructions|help|icons|legend|settings|credits"
)

Rows: TypeAlias = Iterator[tuple[int, list[str]]]
"""Numbered as the spreadsheet shows them: a cell's line breaks start no new row."""


class Grid(NamedTuple):
    header_row: int
    header: list[str]
    rows: Rows


class _Header(NamedTuple):
    likeness: tuple[bool, int, int]
    row: int
    cells: list[str]


def from_text(report: FileReport, *, alone: bool) -> Grid:
    """The delimiter is the one that gives the likeliest header."""
    text = report.text()
    tops = {each: _top_rows(text, each) for each in DELIMITERS}
    headers = {each: found for each in tops if (found := _header_in(tops[each], alone=alone))}
    if not headers:
        delimiter = max(tops, key=lambda each: sum(len(row) > 1 for row in tops[each]))
        raise _no_header(report, tops[delimiter], delimiter)
    delimiter = max(headers, key=lambda each: headers[each].likeness)
    _, row, header = headers[delimiter]
    if len(header) == 1:  # a plain list, whose commas are only commas
        delimiter = "\x1f"
    return Grid(row, header, _rows(report, text, delimiter, row, len(header)))


def from_workbook(report: FileReport, tab: str, *, alone: bool) -> Grid:
    from firmware.library.packs.workbook import tabs_of  # openpyxl is slow to load

    tabs = tabs_of(report)
    if tab and not (tabs := {k: v for k, v in tabs.items() if k.lower() == tab.lower()}):
        raise report.give_up(not_among("tab", tab, map(str.lower, tabs_of(report))))
    tops = {name: list(each.rows.values())[:HEADER_WITHIN] for name, each in tabs.items()}
    found = {name: _header_in(rows, alone=alone) for name, rows in tops.items()}
    if not (headers := {name: header for name, header in found.items() if header}):
        raise _no_header(report, next(filter(None, tops.values()), []), " | ")

    def likeness(name: str) -> tuple[bool, bool, bool]:
        (_, known, _), row, cells = headers[name]
        is_a_table = bool(known or _filled(cells)[1:])
        return len(tops[name]) > row, not _NOT_CARDS.fullmatch(name.strip()), is_a_table

    name = max(headers, key=likeness)  # the first of those that are alike
    for other in tabs:
        if other != name and tabs[other].rows:
            report.warn(0, f"the tab {quoted(name)} is read, and not {quoted(other)}")
    return from_tab(report, tabs[name], list(tabs[name].rows)[headers[name].row - 1], alone=alone)


def from_tab(report: FileReport, tab: "Tab", header_row: int, *, alone: bool) -> Grid:
    """Rules may read a hidden column, but a list by itself leaves it out."""
    layout, header = tab.layout, list(tab.rows[header_row])
    for number in sorted(layout.hidden_rows & layout.filled_rows)[:10]:
        report.warn(number, "this row is hidden, so it is left out")
    hidden = [n - 1 for n in sorted(layout.hidden_columns) if 0 < n <= len(header)] if alone else []
    for index in hidden:
        if header[index].strip():
            report.warn(
                header_row, f"the column {quoted(header[index])} is hidden, and is left out"
            )
    rows = {number: list(cells) for number, cells in tab.rows.items() if number > header_row}
    own = columns.roles_in(header, alone=alone).values()
    for left, top, right, bottom in layout.merged:
        across = range(left, min(right, len(header)))
        for number in (
            [n for n in range(top, min(bottom, top + 4000) + 1) if n in rows] if across else ()
        ):
            report.keep_to_time()
            cells = rows[number]
            if len(_filled(cells)) == 1 and right - left + 1 >= len(_filled(header)):
                report.warn(number, "taken for a heading across the table, not a card")
                del rows[number]
                continue
            for index in (each for each in across if each not in own and left - 1 not in own):
                cells[index] = cells[left - 1]
        for index in across if top == header_row and left - 1 not in own else ():
            header[index] = header[left - 1]
    for cells in header, *rows.values():
        for index in hidden:
            cells[index] = ""
    return Grid(header_row, header, iter(rows.items()))


def _top_rows(text: str, delimiter: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text[:100_000]), delimiter=delimiter, skipinitialspace=True)
    return list(islice(rows, HEADER_WITHIN))


def _filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def _header_in(rows: Sequence[list[str]], *, alone: bool) -> _Header | None:
    """A card can be called "Action", so one known name counts only in the first row so wide."""
    found, widest = [], 0
    for number, cells in enumerate(rows, 1):
        width, top = len(_filled(cells)), cells[:WIDEST_HEADER]
        known = len(columns.roles_in(top, alone=alone))
        if known > 1 or (width > widest and (known or not alone or _heads(top, rows[number:]))):
            plain = {"title", "text"} <= set(map(columns.own_name, top))
            rank = (plain, 2, 0) if plain else (plain, known, width)
            found.append(_Header(rank, number, cells))
        widest = max(widest, width)
    best = max(found, key=lambda each: each.likeness, default=None)
    if best and best.likeness[1] < 2 and len(best.cells) < widest > 1 and len(best.cells) > 1:
        return max(found, key=lambda each: len(each.cells))
    return best


def _heads(cells: Sequence[str], below: Sequence[list[str]]) -> bool:
    """Whether a row of names that the box does not know is unlike the rows under it."""
    names = [cell.strip().lower() for cell in cells]
    if any(re.fullmatch(r"[\W\d]*\d[\W\d]*|.{40,}", name) for name in names):
        return False
    is_unlike = any(map(columns.is_a_usual_field, names))
    for index, name in enumerate(names):
        under = [row[index].strip().lower() for row in below if _filled(row[index : index + 1])]
        if name and under and name not in under:
            are_numbers = all(re.fullmatch(r"\W*\d+\W*|[-x]", each) for each in under)
            is_unlike |= are_numbers or len({*under}) < len(under) - len(under) // 4
    return is_unlike and any(map(_filled, below))


def _no_header(report: FileReport, rows: Sequence[list[str]], delimiter: str) -> Exception:
    if not any(map(_filled, rows)):
        return report.give_up("the file is empty")
    number, cells = max(enumerate(rows, 1), key=lambda row: len(_filled(row[1])))
    example = delimiter.replace("\t", "<tab>").join(["title", "text", "count"][: len(cells)])
    found = ", ".join(map(quoted, _filled(cells)[:8]))
    return report.give_up(
        f"it needs a header row that names the columns, such as {example} (found {found})", number
    )


def _rows(report: FileReport, text: str, delimiter: str, after: int, width: int) -> Rows:
    lines = io.StringIO(text)
    lenient = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number = len(list(islice(lenient, after)))
    while True:
        number, start = number + 1, lines.tell()
        try:
            cells = next(lenient, None)
        except csv.Error:
            cause = 'a cell is far too long; is a closing " missing?'
            raise report.give_up(cause, number) from None
        if cells is None:
            return
        as_written = text[start : lines.tell()]
        cells = _rejoin_curly_quotes(cells, width, delimiter)
        if '"' in as_written and not _quotes_are_sound(as_written, delimiter):
            cause = 'a cell that starts with " must end with one, and any " inside it be doubled'
            report.fault(number, cause)
        elif _filled(cells[width:]):
            cause = f'more cells than the header has; put "quotes" round text with {delimiter!r}'
            report.fault(number, cause)
        else:
            yield number, cells[:width]


def _quotes_are_sound(row: str, delimiter: str) -> bool:
    """The csv module would drop stray quotes, or let an open one swallow the rows below."""
    between = re.escape(delimiter)
    cell = rf' *+(?:"(?:[^"]++|"")*+" *+|(?!")[^{between}]*+)'
    return re.fullmatch(rf"{cell}(?:{between}{cell})*+\n?", row) is not None


def _rejoin_curly_quotes(cells: list[str], width: int, delimiter: str) -> list[str]:
    """A word processor curls the quotes that were typed to keep a cell together."""
    joined: list[str] = []
    opened = None
    for cell in cells:
        joined.append(cell)
        if cell.startswith("“") and "”" not in cell:
            opened = len(joined) - 1
        elif opened is not None and cell.rstrip().endswith("”") and len(cells) > width:
            joined[opened:] = [f"{delimiter} ".join(joined[opened:]).rstrip()[1:-1]]
            opened = None
    return joined
