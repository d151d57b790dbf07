"""What lies around a card: the footer with its cue and reply, and the status on large panels."""

from functools import lru_cache

from firmware import fonts
from firmware.fonts import Font
from firmware.layout import text
from firmware.layout.marks import Fill, Frame, Mark, Text, right_aligned
from firmware.layout.panels import Panel, Scale

SEVERAL = " ↕"
PADDING = 2


def footer_height(scale: Scale) -> int:
    return scale.body.height


def cue_fits(cue: str, reply: str, scale: Scale, width: int) -> bool:
    return text.fits(cue, scale.small, width - scale.body.width(reply) - 2 * PADDING - 2)


def footer(cue: str, reply: str, scale: Scale, width: int, y: int, *, urgent: bool) -> Frame:
    """The selected reply in a chip, and the cue if there is room. An urgent one makes room."""
    font, small = scale.body, scale.small
    room = width - 2 * PADDING
    if urgent and not cue_fits(cue, reply, scale, width):
        room -= small.width(cue) + 2
    if not text.fits(reply, font, room):
        font = small
    label = text.shortened(reply, font, room) if room > 3 * font.height else ""
    frame = Frame([], [], fits=urgent or label == reply)
    left = width
    if label:
        left -= font.width(label) + 2 * PADDING - 1
        frame.marks.append(Fill(left, y, width - left, scale.body.height))
        top = y + (scale.body.height - font.height + 1) // 2
        frame.marks.append(Text(left + PADDING, top, label, font))
    if cue and (urgent or text.fits(cue, small, left - 2)):
        shown = text.shortened(cue, small, left - 1)
        frame.marks.append(Text(0, y + scale.body.height - small.height, shown, small))
        frame.text.append(shown)
    if label:
        frame.text.append(label.removesuffix(SEVERAL))
    return frame


@lru_cache(maxsize=4)
def status_area(status: tuple[tuple[str, str], ...], panel: Panel) -> Frame:
    width, height = panel.card_size(with_status=True)
    if panel.status_width:
        rule = Fill(width + 2, 0, 1, height)
        left, top, columns = width + 5, 0, 1
    else:
        rule = Fill(0, height + 1, width, 1)
        left, top, columns = 0, height + 3, 2
    across = (panel.width - left - 5 * (columns - 1)) // columns
    rows = -(-len(status) // columns)
    for font in map(fonts.load, ("7x13", "6x10", "5x8")):
        if rows * font.height <= panel.height - top and all(
            text.fits(f"{label} {value}", font, across) for label, value in status
        ):
            break
    pitch = max(font.height, min(font.height + 4, (panel.height - top) // rows))
    frame = Frame([rule], [])
    for index, (label, value) in enumerate(status[: (panel.height - top) // pitch * columns]):
        x, y = left + index % columns * (across + 5), top + index // columns * pitch
        frame.marks.extend(_stat(x, y, across, label, value, font))
        frame.text.append(f"{label} {value}")
    return frame


def _stat(x: int, y: int, width: int, label: str, value: str, font: Font) -> list[Mark]:
    value = text.shortened(value, font, width)
    room = width - font.width(value) - 1
    marks: list[Mark] = [right_aligned(x + width, y, value, font)]
    if room >= 2 * font.height:
        marks.append(Text(x, y, text.shortened(label, font, room), font))
    return marks
