"""A frame as an OLED controller stores it: pages 8 pixels tall, a byte a column, bit 0 on top."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

PAGE_HEIGHT = 8


class Change(NamedTuple):
    page: int
    columns: range
    data: bytes


def pack(image: Image.Image, *, upside_down: bool = False) -> list[bytes]:
    # A quarter turn makes each column a row, bottom pixel first, which Pillow packs in C.
    turn = Image.Transpose.ROTATE_90 if upside_down else Image.Transpose.ROTATE_270
    columns = image.transpose(turn).tobytes()
    count = image.height // PAGE_HEIGHT
    return [columns[offset::count] for offset in reversed(range(count))]


def changes(before: Sequence[bytes], after: Sequence[bytes]) -> Iterator[Change]:
    """For each page that differs, the span from its first changed column to its last."""
    for page, (old, new) in enumerate(zip(before, after, strict=True)):
        if old != new:
            flipped = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(new))
            start = len(new) - len(flipped.lstrip(b"\0"))
            stop = len(flipped.rstrip(b"\0"))
            yield Change(page, range(start, stop), new[start:stop])
