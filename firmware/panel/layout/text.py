"""Fitting words to a width. Nothing here ever leaves a letter out."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from firmware.panel.fonts import Font

NO_BREAK_SPACE = "\xa0"
_AFTER_A_HYPHEN = re.compile(r"(?<=\w[-/])(?=\w)")


class Fragment(str):
    """A line that ends inside a word, because that word alone is wider than the line."""


def untabbed(text: str) -> str:
    """A label and its value as running text, where they cannot share a row."""
    label, tab, value = text.partition("\t")
    colon = ":" if tab and label and not label.endswith((",", ":", ".")) else ""
    return f"{label}{colon}{tab}{value}".replace("\t", " ")


def break_lines(text: str, measure: Callable[[str], int], limit: int) -> list[str]:
    """At spaces and newlines. What is too wide even so breaks at a hyphen, or else anywhere."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in filter(None, paragraph.split(" ")):
            for joint, part in _parts(word, measure, limit):
                longer = f"{line}{joint}{part}" if line else part
                if line and measure(longer) > limit:
                    is_inside_a_word = not joint and line[-1] not in "-/"
                    lines.append(Fragment(line) if is_inside_a_word else line)
                    longer = part
                line = longer
        lines.append(line)
    return lines


def _parts(word: str, measure: Callable[[str], int], limit: int) -> list[tuple[str, str]]:
    """Each with what joins it to the part before."""
    if measure(whole := word.replace(NO_BREAK_SPACE, " ")) <= limit:
        return [(" ", whole)]
    if NO_BREAK_SPACE in word:
        return [part for each in whole.split() for part in _parts(each, measure, limit)]
    pieces = _AFTER_A_HYPHEN.split(word)
    first, *rest = [each for p in pieces for each in ([p] if measure(p) <= limit else list(p))]
    return [(" ", first), *(("", each) for each in rest)]


def is_broken(lines: Sequence[str]) -> bool:
    return any(isinstance(line, Fragment) for line in lines)


@lru_cache(maxsize=2048)
def wrap(text: str, font: Font, width: int) -> Sequence[str]:
    if "\n" not in text and font.width(plain := text.replace(NO_BREAK_SPACE, " ")) <= width:
        return (plain,)
    return tuple(break_lines(text, font.width, width))


def one_row(text: str) -> str:
    return " ".join(text.split())
