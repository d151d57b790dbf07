"""The bundled bitmap fonts. They measure text without Pillow, and parse a glyph on first use."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

Value = TypeVar("Value")

FOLDER = Path(__file__).parent


class PerCharacter(dict[str, Value]):
    """A table that fills itself, so that a whole string can be looked up at once."""

    def __init__(self, make: Callable[[str], Value]) -> None:
        self._make = make

    def __missing__(self, character: str) -> Value:
        self[character] = value = self._make(character)
        return value


class Font:
    def __init__(self, source: str) -> None:
        self.height, self.baseline = map(int, source[: source.index("\n")].split())
        self._source = source
        self._widths = PerCharacter(lambda character: len(self.columns(character)))
        self._strips: dict[int, PerCharacter[bytes]] = {}
        self.capitals = max(self.columns("H")).bit_count()
        """How tall a capital letter is."""

    def has(self, character: str) -> bool:
        return self._find(character) is not None

    def width(self, text: str) -> int:
        """Pixels from the start of `text` to where the next character would start."""
        return sum(map(self._widths.__getitem__, text))

    def strip(self, text: str, stride: int) -> bytes:
        """The pixel columns of `text`, left to right, `stride` bytes each."""
        if stride not in self._strips:
            self._strips[stride] = PerCharacter(
                lambda each: b"".join(c.to_bytes(stride, "little") for c in self.columns(each))
            )
        return b"".join(map(self._strips[stride].__getitem__, text))

    def columns(self, character: str) -> list[int]:
        if found := self._find(character):
            return found
        from unicodedata import normalize

        unaccented = normalize("NFKD", character)[0]
        return self._find(unaccented) or self._find("\ufffd") or self.columns("?")

    def _find(self, character: str) -> list[int] | None:
        start = self._source.find(f"\n{ord(character):04X}:")
        if start < 0:
            return None
        line = self._source[start + 6 : self._source.index("\n", start + 1)]
        return [int(column, 16) for column in line.split()]


@cache
def load(name: str) -> Font:
    return Font((FOLDER / f"{name}.hex").read_text("ascii"))
