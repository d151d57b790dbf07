"""Makes the bundled fonts: python deploy/convert_fonts.py FOLDER

FOLDER holds, anywhere within it, the unpacked packages that firmware/panel/fonts/LICENSE names.
In a result, the first line is the height and the baseline. Each other line is a code point and
its columns, left to right, in hexadecimal. The lowest bit of a column is its top pixel.
"""

import sys
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from firmware.panel import fonts, icons

LATIN_GREEK_CYRILLIC = [*range(0x20, 0x7F), *range(0xA1, 0x180), *range(0x386, 0x460)]
KEPT = [*map(chr, LATIN_GREEK_CYRILLIC), *"ȘșȚț–—‘’‚“”„•…€™←↑→↓↔↕−∞≤≥■□▲▼▶○●\ufffd"]
SYMBOLS = {
    "★": "star",
    "♥": "heart",
    "⚡": "lightning-bolt",
    "♠": "cards-spade",
    "♦": "cards-diamond",
    "♣": "cards-club",
}
NARROW_ZERO = [".#.", "#.#", "#.#", "#.#", "#.#", "#.#", ".#."]
"""Galmuri7's own looks like its O."""


class Recipe(NamedTuple):
    ascent: int
    descent: int
    sources: list[tuple[str, int]]
    """Files and their sizes. A letter that one lacks comes from the next."""
    is_bold: bool = False


_G7, _G9, _G11, _G14 = [(f"Galmuri{n}.ttf", s) for n, s in ((7, 8), (9, 10), (11, 12), (14, 15))]
_FIXED = "6x10.pcf.gz", 10
RECIPES = {
    "small": Recipe(8, 1, [_G7, _FIXED]),
    "small-bold": Recipe(9, 2, [("helvB10.pcf.gz", 10), _G7, _FIXED], is_bold=True),
    "medium": Recipe(11, 3, [("helvR12.pcf.gz", 12), _G9, _FIXED]),
    "medium-bold": Recipe(11, 3, [("helvB12.pcf.gz", 12), _G9, _FIXED], is_bold=True),
    "large": Recipe(13, 3, [("helvR14.pcf.gz", 14), _G11, _FIXED]),
    "large-bold": Recipe(13, 3, [("helvB14.pcf.gz", 14), _G11, _FIXED], is_bold=True),
    "huge-bold": Recipe(16, 5, [("helvB18.pcf.gz", 18), _G11, _FIXED], is_bold=True),
    "paper-small": Recipe(20, 6, [("Inter-Medium.otf", 21), _G14, _FIXED]),
    "paper": Recipe(24, 7, [("Inter-Medium.otf", 25), _G14, _FIXED]),
    "paper-bold": Recipe(25, 7, [("Inter-Bold.otf", 26), _G14, _FIXED]),
    "paper-title": Recipe(40, 11, [("RobotoSlab-Bold.otf", 42), ("Inter-Bold.otf", 42), _FIXED]),
}
MARGIN = 60
Rows = list[str]
"""A glyph, with its baseline MARGIN rows down and `#` for ink."""


def drawn(font: ImageFont.FreeTypeFont, character: str) -> Rows:
    left, _, right, _ = font.getbbox(character, anchor="ls")
    image = Image.new(
        "L", (round(max(right, font.getlength(character)) - min(left, 0)), 2 * MARGIN)
    )
    ImageDraw.Draw(image).text((-min(left, 0), MARGIN), character, 255, font, anchor="ls")
    pixels = "".join(".#"[value >= 120] for value in image.tobytes())
    return [pixels[y * image.width : (y + 1) * image.width] for y in range(image.height)]


def emboldened(rows: Rows) -> Rows:
    return ["".join(".#"["#" in pair] for pair in zip(f"{r}.", f".{r}", strict=True)) for r in rows]


def squeezed(rows: Rows, room: int) -> Rows:
    """Rows, from the baseline outwards. A tall accent is made to fit by shortening its letter."""
    rows = list(rows)
    while "#" in "".join(rows[room:]):
        repeats = [y for y in range(1, room) if rows[y] == rows[y - 1] and "#" in rows[y]]
        del rows[repeats[len(repeats) // 2] if repeats else room - 1]
    return rows[:room]


def columns_of(rows: Rows, recipe: Recipe) -> list[int]:
    above, below = (
        squeezed(rows[:MARGIN][::-1], recipe.ascent),
        squeezed(rows[MARGIN:], recipe.descent),
    )
    cell = [*above[::-1], *below]
    return [sum((row[x] == "#") << y for y, row in enumerate(cell)) for x in range(len(cell[0]))]


def glyphs_of(recipe: Recipe, folder: Path) -> dict[str, list[int]]:
    glyphs: dict[str, list[int]] = {}
    for number, (name, size) in enumerate(recipe.sources):
        font = ImageFont.truetype(
            next(folder.rglob(name)), size, layout_engine=ImageFont.Layout.BASIC
        )
        missing = drawn(font, "\U000f0000")
        for character in KEPT:
            rows = drawn(font, character)
            if character not in glyphs and rows[0] and (rows != missing or character == " "):
                bold = recipe.is_bold and number > 0
                glyphs[character] = columns_of(emboldened(rows) if bold else rows, recipe)
    top = min((column & -column).bit_length() for column in glyphs["H"] if column) - 1
    for character, name in SYMBOLS.items():
        columns = icons.symbol(name, recipe.ascent - top)
        lift = recipe.ascent - max(columns).bit_length()
        glyphs[character] = [*(column << max(lift, 0) for column in columns), 0]
    if glyphs["r"][-1] and glyphs["n"][0]:  # or "turn" would read "tum"
        glyphs["r"].append(0)
    if recipe.sources[0] == _G7:
        glyphs[" "], blank = [0] * 3, ["...."] * MARGIN
        glyphs["0"] = columns_of([*blank[7:], *(f"{r}." for r in NARROW_ZERO), *blank], recipe)
    return glyphs


def convert(recipe: Recipe, folder: Path) -> str:
    glyphs = sorted(glyphs_of(recipe, folder).items())
    lines = (f"{ord(each):04X}:" + " ".join(f"{c:X}" for c in columns) for each, columns in glyphs)
    return "\n".join([f"{recipe.ascent + recipe.descent} {recipe.ascent}", *lines, ""])


if __name__ == "__main__":
    for name, recipe in RECIPES.items():
        (fonts.FOLDER / f"{name}.hex").write_text(convert(recipe, Path(sys.argv[1])), "ascii")
