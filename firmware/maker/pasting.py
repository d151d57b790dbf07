"""Cells that were copied from a spreadsheet, as further cards of a grid."""

import csv
import io
from dataclasses import replace

from firmware.library.packs import columns
from firmware.library.packs.legend import Symbol
from firmware.maker.draft import Grid, roles_of
from firmware.phone.refusals import RefusedError
from firmware.typed_text import as_name
from games.kit import say
from games.packs.limits import MOST_CELLS, MOST_FIELDS, TOO_MANY_CARDS
from games.packs.model import MOST_CARDS


def pasted_into(grid: Grid, text: str, symbols: list[Symbol]) -> Grid:
    """Under their own headings if the first row has those, and otherwise from the left."""
    header, rows = _table_in(text, grid)
    width = max(map(len, [header, *rows]))
    if len(rows) > MOST_CARDS:
        raise RefusedError(TOO_MANY_CARDS)
    if width > MOST_FIELDS or width * len(rows) > MOST_CELLS:
        raise RefusedError(say("too many columns; the limit is {most}", most=MOST_FIELDS))
    header = [*(header or grid.columns), *[""] * width][:width]
    header = [each.strip() or f"Column {n}" for n, each in enumerate(header, 1)]
    rows = [[*map(str.strip, cells), *[""] * width][:width] for cells in rows]
    headings, roles = [*grid.columns], [*grid.roles]
    places: list[int] = []
    for heading, role in zip(header, roles_of(header, rows, symbols), strict=True):
        free = [n for n in range(len(headings)) if n not in places]
        alike = [n for n in free if as_name(headings[n]) == as_name(heading)]
        alike += [n for n in free if role and roles[n] == role]
        places.append(alike[0] if alike else len(headings))
        if not alike:
            headings.append(heading)
            roles.append(role)
    wider = replace(grid, columns=headings, roles=roles)
    new = [dict(zip(places, cells, strict=True)) for cells in rows]
    old = [cells for cells in wider.cells if any(cells)]
    return replace(wider, rows=old + [[r.get(n, "") for n in range(len(headings))] for r in new])


def _table_in(text: str, grid: Grid) -> tuple[list[str], list[list[str]]]:
    first = text.strip("\r\n").partition("\n")[0]
    named = (each for each in ",;" if len(columns.roles_in(first.split(each), alone=True)) > 1)
    delimiter = "\t" if "\t" in text else next(named, "\t")
    try:
        read = list(csv.reader(io.StringIO(text, newline=None), delimiter=delimiter))
    except csv.Error:
        raise RefusedError(say("The request has no usable “{key}”.", key="text")) from None
    rows = [cells for cells in read if "".join(cells).strip()]
    if rows and _is_a_header(rows[0], grid):
        return rows[0], rows[1:]
    return [], rows


def _is_a_header(cells: list[str], grid: Grid) -> bool:
    """In doubt it is a card: one too many is easily deleted, and a lost one goes unnoticed."""
    if {*map(as_name, cells)} & {*map(as_name, grid.columns)} - {""}:
        return True
    return len(columns.roles_in(cells, alone=True)) > 1
