"""Make a bundled font from a BDF one: python -m firmware.fonts.convert 6x10.bdf > 6x10.hex

The first line is the height. Each other line is a code point and its columns, left to right,
in hexadecimal. The lowest bit of a column is its top pixel.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

LATIN_GREEK_CYRILLIC = [*range(0x20, 0x7F), *range(0xA1, 0x180), *range(0x386, 0x460)]
KEPT = {*LATIN_GREEK_CYRILLIC, *map(ord, "ȘșȚț–—‘’‚“”„•…€™←↑→↓↔↕−∞≤≥■□▲▶▼◀○●★♠♣♥♦✓\ufffd")}


def convert(bdf: str) -> Iterator[str]:
    header, *glyphs = bdf.split("STARTCHAR")
    width, height = map(int, header.split("FONTBOUNDINGBOX")[1].split()[:2])
    yield str(height)
    for glyph in glyphs:
        code = int(glyph.split("ENCODING")[1].split()[0])
        rows = glyph.split("BITMAP")[1].split("ENDCHAR")[0].split()
        if code in KEPT:
            bits = [f"{int(row, 16):0{len(row) * 4}b}" for row in rows]
            columns = (sum(int(row[x]) << y for y, row in enumerate(bits)) for x in range(width))
            yield f"{code:04X}:" + " ".join(f"{column:X}" for column in columns)


if __name__ == "__main__":
    sys.stdout.reconfigure(newline="\n")  # type: ignore[union-attr]
    print(*convert(Path(sys.argv[1]).read_text("latin-1")), sep="\n")
