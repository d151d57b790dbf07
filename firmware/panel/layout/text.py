"""Fitting words to a width."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from firmware.panel import fonts
from firmware.panel.fonts import Font

NO_BREAK_SPACE = "\xa0"


def untabbed(text: str) -> str:
    """A label and its value as running text, where they cannot share a row."""
    label, tab, value = text.partition("\t")
    colon = ":" if tab and not label.endswith((",", ":")) else ""
    return f"{label}{colon}{tab}{value}".replace("\t", " ")


def break_lines(text: str, measure: Callable[[str], int], limit: int) -> list[str]:
    """Break at spaces and newlines. Only a word too long for a line is split."""
    lines = []
    space = measure(" ")
    for paragraph in text.split("\n"):
        line, used = "", -space
        for joined in filter(None, paragraph.split(" ")):
            word = joined.replace(NO_BREAK_SPACE, " ")
            width = measure(word)
            if used + space + width <= limit:
                line, used = f"{line} {word}" if line else word, used + space + width
                continue
            lines += [line] * bool(line)
            while width > limit and len(word) > 1:
                head = _longest_start(word, measure, limit)
                lines.append(head)
                word, width = word[len(head) :], width - measure(head)
            line, used = word, width
        lines.append(line)
    return lines


def _longest_start(text: str, measure: Callable[[str], int], limit: int) -> str:
    length = 1
    while length < len(text) and measure(text[: length + 1]) <= limit:
        length += 1
    return text[:length]


@lru_cache(maxsize=1024)
def fits(text: str, font: Font, width: int) -> bool:
    return font.width(text) <= width + 1  # the last glyph's gap may hang over the edge


@lru_cache(maxsize=1024)
def wrap(text: str, font: Font, width: int) -> Sequence[str]:
    if "\n" not in text and fits(plain := text.replace(NO_BREAK_SPACE, " "), font, width):
        return (plain,)
    return break_lines(text, font.width, width + 1)


@lru_cache(maxsize=256)
def shortened(text: str, font: Font, width: int) -> str:
    text = " ".join(text.split())
    if fits(text, font, width):
        return text
    return _longest_start(text, font.width, width + 1 - font.width("…")).rstrip() + "…"


@lru_cache(maxsize=256)
def headline(text: str, names: tuple[str, ...], width: int) -> tuple[Font, Sequence[str]]:
    """The largest font that keeps `text` to one line, else the smallest, and the lines."""
    for name in names:
        font = fonts.load(name)
        if fits(text, font, width):
            break
    return font, wrap(text, font, width)
