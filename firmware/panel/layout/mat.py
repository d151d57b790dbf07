"""The table view: as icons and numbers beside every card, or in full with its labels."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from firmware.panel import icons
from firmware.panel.layout import text
from firmware.panel.layout.marks import Mark, Piece, Text, icon_beside, shifted
from firmware.panel.layout.panels import Style, pitch
from firmware.panel.layout.rows import Part, rows_of
from games.kit import Belief, Deed, Gauge, Mat, Order, TableLine


class _Cell(NamedTuple):
    piece: Piece
    width: int


def in_brief(table: Sequence[TableLine], style: Style, width: int, *, named: bool) -> list[Piece]:
    """Icons stand for labels. A mat has its owner's name if it is `named`, or one of several."""
    style = style._replace(body=style.small)
    named = named or sum(isinstance(line, Mat) for line in table) > 1
    rows: list[Piece] = []
    loose: list[_Cell] = []
    for line in table:
        if isinstance(line, Mat):
            cells = [_gauge(gauge, style, labelled=False) for gauge in line.gauges]
            owner = [_words(line.owner, style)] if named and line.owner else []
            rows += [*_flowed(loose, style, width), *_flowed([*owner, *cells], style, width)]
            rows += rows_of(", ".join(line.holds), style, width) if line.holds else []
            loose = []
        elif isinstance(line, Belief):
            loose.append(_words(line.words, style, line.icon))
        else:
            rows += [*_flowed(loose, style, width), *rows_of(line, style, width)]
            loose = []
    return [*rows, *_flowed(loose, style, width)]


def in_full(table: Sequence[TableLine], style: Style, width: int) -> list[Piece]:
    rows: list[Piece] = []
    for line in table:
        if not isinstance(line, Mat):
            rows += rows_of(line, style, width)
            continue
        if line.owner:
            rows += rows_of(line.owner, style._replace(body=style.bold), width)
        rows += _flowed(
            [_gauge(gauge, style, labelled=True) for gauge in line.gauges], style, width
        )
        if line.holds:
            rows += rows_of(", ".join(line.holds), style, width)
    return rows


def as_a_list(table: Sequence[TableLine], style: Style, width: int, *, named: bool) -> list[Piece]:
    """Each gauge on a row, with its number at the right."""
    named = named or sum(isinstance(line, Mat) for line in table) > 1
    lines: list[Part] = []
    for line in table:
        if not isinstance(line, Mat):
            lines.append(line)
            continue
        lines += [Order(line.owner)] if named and line.owner else []
        lines += [Deed(gauge.label, gauge.icon, gauge.reading) for gauge in line.gauges]
        lines += [", ".join(line.holds)] if line.holds else []
    return [row for line in lines for row in rows_of(line, style._replace(body=style.small), width)]


def _gauge(gauge: Gauge, style: Style, *, labelled: bool) -> _Cell:
    has_icon = icons.has_small(gauge.icon) or style.icon >= icons.SMALLEST_FROM_THE_FONT
    icon, colon = gauge.icon if has_icon else "", ":" * isinstance(gauge.value, str)
    said = f"{gauge.label}{colon} {gauge.reading}"
    cell = _words(said if labelled or not icon else gauge.reading, style, icon)
    return cell._replace(piece=cell.piece._replace(text=[said]))


def _words(words: str, style: Style, icon: str = "") -> _Cell:
    font, words = style.body, text.one_row(words)
    indent = style.icon + 1 + style.icon // 6 if icon else 0
    marks: list[Mark] = [Text(indent, 0, words, font)]
    if icon:
        marks.append(icon_beside(0, icon, style.icon, font))
    return _Cell(
        Piece(marks, [words], max(pitch(font), style.icon + 1)), indent + font.width(words)
    )


def _flowed(cells: Sequence[_Cell], style: Style, width: int) -> Iterator[Piece]:
    """As many to a row as fit, spread across it. One that is too wide for a row is wrapped."""
    least_gap = style.margin + 2
    row: list[_Cell] = []
    for cell in cells:
        if row and sum(each.width + least_gap for each in row) + cell.width > width:
            yield _spread(row, style, width)
            row = []
        if cell.width > width:
            yield from rows_of(cell.piece.text[0], style, width)
        else:
            row.append(cell)
    if row:
        yield _spread(row, style, width)


def _spread(cells: Sequence[_Cell], style: Style, width: int) -> Piece:
    spare = width - sum(cell.width for cell in cells)
    gap, x, marks = min(spare // max(len(cells) - 1, 1), 3 * style.icon), 0, []
    for cell in cells:
        marks += shifted(cell.piece.marks, x, 0)
        x += cell.width + gap
    return Piece(marks, [" ".join(c.piece.text[0] for c in cells)], cells[0].piece.height)
