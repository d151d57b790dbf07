"""What `pack check` finds, each with the path in the draft of the field that it concerns."""

import re

from firmware.library.packs.legend import CARDS, LEGEND, SETTINGS, SYMBOL_COLUMNS
from firmware.library.reports import FileReport, Problem
from firmware.maker.draft import Draft
from firmware.maker.packing import FIRST_ROW
from firmware.phone.forms import Json
from games.engine.schema import KeyPath

_FIELDS = {heading: key for key, heading in SYMBOL_COLUMNS.items()}


def findings(report: FileReport, draft: Draft) -> list[Json]:
    """Symbols are named before the cards are entered, so until then none counts as unused."""
    found = [(each, True) for each in report.problems] + [(w, False) for w in report.warnings]
    return [
        {"place": place_of(each, draft), "cause": each.cause, "is_problem": is_problem}
        for each, is_problem in found
        if is_problem or each.column != SYMBOL_COLUMNS["name"] or not _awaits_cards(draft)
    ]


def _awaits_cards(draft: Draft) -> bool:
    rows = [row for grid in draft.grids for row in grid.rows]
    return bool(rows) and not any(map(any, rows))


def place_of(problem: Problem, draft: Draft) -> KeyPath:
    if draft.rules is not None:
        if in_a_sheet := re.match(r"(.+?, row \d+): ", problem.cause):
            return row_in_sheet(draft, in_a_sheet[1]) or ("rules",)
        return ("rules", problem.line) if problem.line else ("rules",)
    row = (problem.line - FIRST_ROW,) if problem.line >= FIRST_ROW else ()
    if problem.tab == LEGEND:
        return "symbols", *row, *([_FIELDS[problem.column]] if problem.column in _FIELDS else [])
    if problem.tab == SETTINGS:
        return "settings", *row
    if problem.tab == CARDS:
        headings = draft.grids[0].columns
        is_a_cell = row and problem.column in headings
        return "grids", 0, *row, *([headings.index(problem.column)] if is_a_cell else [])
    return ("grids",) if _awaits_cards(draft) else ()


def row_in_sheet(draft: Draft, place: str) -> KeyPath:
    """`cards.csv, row 3` as a grid and one of its rows."""
    file, _, row = place.rpartition(", row ")
    for number, grid in enumerate(draft.grids):
        if grid.file == file:
            return "grids", number, int(row) - FIRST_ROW
    return ()
