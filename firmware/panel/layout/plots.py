"""A plot as marks. With one colour, each track has a stroke of its own, which its key repeats."""

from collections.abc import Sequence
from itertools import pairwise

from firmware.panel.layout.marks import Bitmap, Mark, Piece, Text, right_aligned, stacked
from firmware.panel.layout.panels import Style, pitch
from firmware.panel.layout.text import wrap
from games.kit import Plot, Track

STROKES = ("1", 1), ("100", 0), ("1", 0), ("111100", 0)
"""Thick, dotted, thin and dashed: which stretches have ink, and how much thicker the pen is."""
LEAST_ROWS_ABOVE_A_KEY = 3
"""Of text. With less room for the drawing, the key stands beside it."""


def charts(plot: Plot, style: Style, width: int, room: int) -> list[Piece]:
    """Tracks that one chart cannot tell apart go on to another, with the same scale."""
    pieces, waiting = [], list(plot.tracks)
    while waiting:
        count = min(len(waiting), len(STROKES))
        while (chart := _chart(plot, waiting[:count], style, width, room)).height > room:
            if count == 1:
                break
            count -= 1
        pieces.append(chart)
        del waiting[:count]
    return pieces


def as_characters(plot: Plot, tracks: Sequence[Track]) -> list[str]:
    rows = [" ".join([f"{track.label}:", *map(str, track.values)]) for track in tracks]
    return [f"{plot.label} {plot.first}-{plot.last}", *rows]


def _chart(plot: Plot, tracks: Sequence[Track], style: Style, width: int, room: int) -> Piece:
    font, words = style.small, as_characters(plot, tracks)
    names = [f"{track.label} {track.values[-1]}{plot.unit}" for track in tracks]
    sample = style.icon + style.icon // 2 + 1
    widest = max(map(font.width, names))
    under = stacked(_key(names, tracks, style, sample, min(widest, width - sample)))
    if room - under.height >= (LEAST_ROWS_ABOVE_A_KEY + 1) * pitch(font):
        drawing = _drawing(plot, tracks, style, width, min(room - under.height - 1, width * 3 // 5))
        return stacked([drawing, under], gap=1)._replace(text=words)
    longest_word = max(font.width(word) for name in names for word in name.split())
    across = min(widest, max(width // 2 - sample // 2, longest_word), width * 2 // 3 - sample)
    beside = stacked(_key(names, tracks, style, sample, across))
    height = max(min(room, width // 2), 2 * pitch(font) + 4)
    drawing = _drawing(plot, tracks, style, width - across - sample - 3, height)
    marks = [*drawing.marks, *beside.moved(width - across - sample).marks]
    return Piece(marks, words, max(height, beside.height))


def _key(
    names: Sequence[str], tracks: Sequence[Track], style: Style, sample: int, width: int
) -> list[Piece]:
    """In the order in which the tracks end, from the top."""
    font, entries = style.small, []
    for number, name in sorted(enumerate(names), key=lambda each: -tracks[each[0]].values[-1]):
        stroke, middle = [0] * (sample - 2), font.baseline - font.capitals // 2 - 1
        _stroke(stroke, [(0, middle), (sample - 3, middle)], number, _pen(style))
        lines = wrap(name, font, width)
        rows = stacked(Piece([Text(sample, 0, line, font)], [], pitch(font)) for line in lines)
        entries.append(rows._replace(marks=[Bitmap(0, 0, tuple(stroke)), *rows.marks]))
    return entries


def _drawing(plot: Plot, tracks: Sequence[Track], style: Style, width: int, height: int) -> Piece:
    """The tracks between two axes, with the ends of each axis written beside it."""
    font, pen = style.small, _pen(style)
    low, high = plot.span
    left = max(font.width(f"{low}"), font.width(f"{high}")) + pen
    floor = height - pitch(font) - pen - 1
    columns = [(1 << floor + 1) - 1, *[1 << floor] * (width - left - 1)]
    for number, track in enumerate(tracks):
        step = (len(columns) - 2 - pen) / max(len(track.values) - 1, 1)
        rise = (floor - pen) / (high - low)
        points = [
            (1 + round(index * step), floor - pen - round((value - low) * rise))
            for index, value in enumerate(track.values)
        ]
        _stroke(columns, points, number, pen)
    marks: list[Mark] = [
        Bitmap(left, 0, tuple(columns)),
        right_aligned(left - pen + 1, 0, f"{high}", font),
    ]
    if (y := floor - font.baseline + 1) >= font.height:
        marks.append(right_aligned(left - pen + 1, y, f"{low}", font))
    y, end = height - font.height, f"{plot.label} {plot.last}"
    marks.append(right_aligned(width, y, end if font.width(end) <= width else f"{plot.last}", font))
    if plot.first and left + font.width(f"{plot.first}  {end}") <= width:
        marks.append(Text(left, y, f"{plot.first}", font))
    return Piece(marks, [], height)


def _pen(style: Style) -> int:
    return 1 + style.icon // 20


def _stroke(columns: list[int], points: Sequence[tuple[int, int]], number: int, pen: int) -> None:
    """Into one bitmap, since marks that crossed would cancel each other out."""
    inked, extra = STROKES[number]
    thickness, drawn = pen * (1 + extra), 0
    for (x0, y0), (x1, y1) in pairwise(points):
        length = max(abs(x1 - x0), abs(y1 - y0), 1)
        for along in range(length + ((x1, y1) == points[-1])):
            x, y = round(x0 + (x1 - x0) * along / length), round(y0 + (y1 - y0) * along / length)
            if inked[drawn // (2 * pen - 1) % len(inked)] == "1":
                for column in range(x, min(x + thickness, len(columns))):
                    columns[column] |= (1 << thickness) - 1 << y
            drawn += 1
