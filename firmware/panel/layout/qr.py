"""A QR code as marks, alone for paper or beside a few lines on a panel."""

import re
from collections.abc import Sequence
from typing import Any

from firmware.panel.fonts import Font
from firmware.panel.layout import text
from firmware.panel.layout.marks import Bitmap, Fill, Frame, Mark, Text, shifted
from firmware.panel.layout.panels import Panel, style_named

QUIET_MODULES = 3
"""The least light margin, which phones' cameras need to find the code."""
TEXT_WIDTH = 62


def qr_marks(content: str, side: int, *, ink_is_light: bool = False) -> list[Mark]:
    """As large as whole pixels allow, in the middle of a square. Its modules are always dark."""
    import segno

    scheme, colon, rest = content.partition(":")  # capitals after it make a coarser code
    segments: Any = [scheme, colon + rest] if rest.isupper() else content
    rows = segno.make_qr(segments).matrix
    zoom = max(1, side // (len(rows) + 2 * QUIET_MODULES))
    margin, module = (side - zoom * len(rows)) // 2, (1 << zoom) - 1
    columns = [
        sum(module << y * zoom for y, row in enumerate(rows) if row[x // zoom])
        for x in range(len(rows) * zoom)
    ]
    code = Bitmap(margin, margin, tuple(columns))
    return [Fill(0, 0, side, side), code] if ink_is_light else [code]


def qr_beside(
    content: str, lines: Sequence[str], large: str, panel: Panel, *, ink_is_light: bool
) -> Frame:
    """Small `lines`, and then one `large` one. A tall panel has them under the code."""
    tall = panel.width - panel.height < TEXT_WIDTH
    small = style_named("small").small
    side = panel.height - 4 * small.height - 16 if tall else panel.height
    left, top = (0, side + 1) if tall else (side + 2, 0)
    width = panel.width - left
    rows = [(small, row) for line in lines for row in _wrapped(line, small, width)]
    bold = panel.style.title if panel.style.title.width(large) <= width else small
    rows.append((bold, large))
    spare = panel.height - top - sum(font.height for font, _ in rows)
    marks, y = qr_marks(content, side, ink_is_light=ink_is_light), top + max(spare, 0) // 2
    if tall:
        marks = shifted(marks, (panel.width - side) // 2, 0)
    for font, row in rows:
        marks.append(Text(left + (width - font.width(row)) // 2, y, row, font))
        y += font.height
    return Frame(marks, [row for _, row in rows], fits=spare >= 0)


def _wrapped(line: str, font: Font, width: int) -> Sequence[str]:
    """An address breaks between its numbers, never within one."""
    if " " in line:
        return text.wrap(line, font, width)
    rows = [""]
    for part in re.split(r"(?<=\.)|(?=:)", line):
        if font.width(rows[-1] + part) > width:
            rows.append("")
        rows[-1] += part
    return rows
