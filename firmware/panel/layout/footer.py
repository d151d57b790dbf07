"""The foot of a card: who acts next, how many other replies it has, and the one DRAW will give."""

from functools import lru_cache
from typing import NamedTuple

from firmware.panel.layout import text
from firmware.panel.layout.marks import Fill, Frame, Text
from firmware.panel.layout.panels import Scale

PADDING = 2


class Chip(NamedTuple):
    reply: str
    mark: str = ""
    """Says that there are other replies. However full the foot is, it stays."""

    def width(self, scale: Scale) -> int:
        return scale.body.width(self.reply) + 2 * PADDING + self.mark_width(scale)

    def mark_width(self, scale: Scale) -> int:
        return scale.small.width(self.mark) + PADDING if self.mark else 0


@lru_cache(maxsize=64)
def cue_fits(cue: str, chip: Chip, scale: Scale, width: int) -> bool:
    return text.fits(cue, scale.small, width - chip.width(scale))


@lru_cache(maxsize=64)
def footer(cue: str, chip: Chip, scale: Scale, width: int, y: int, *, urgent: bool) -> Frame:
    """The cue shows if there is room. An urgent one makes room."""
    font, small = scale.body, scale.small
    baseline = y + font.height - small.height
    room = width - 2 * PADDING - chip.mark_width(scale)
    if urgent and not cue_fits(cue, chip, scale, width):
        room -= small.width(cue) + 2
    if not text.fits(chip.reply, font, room):
        font = small
    label = text.shortened(chip.reply, font, room) if room > 3 * font.height else ""
    frame = Frame([], [], fits=urgent or text.fits(chip.reply, font, room))
    left = width
    if label:
        left -= font.width(label) + 2 * PADDING - 1
        frame.marks.append(Fill(left, y, width - left, scale.body.height))
        top = y + (scale.body.height - font.height + 1) // 2
        frame.marks.append(Text(left + PADDING, top, label, font))
    if chip.mark:
        left -= chip.mark_width(scale) - 1
        frame.marks.append(Text(left, baseline, chip.mark, small))
    shown = ""
    if cue and (urgent or text.fits(cue, small, left - 2)):
        shown = text.shortened(cue, small, left - 1)
        frame.marks.append(Text(0, baseline, shown, small))
    frame.text.extend(filter(None, [shown, chip.mark, label]))
    return frame
