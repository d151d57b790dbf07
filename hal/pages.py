"""A frame as an OLED controller stores it: pages 8 pixels tall, a byte a column, bit 0 on top."""

from collections.abc import Sequence
from typing import TypeAlias

from PIL import Image

PAGE_HEIGHT = 8
_CLOCKWISE = {
    90: Image.Transpose.ROTATE_270,
    180: Image.Transpose.ROTATE_180,
    270: Image.Transpose.ROTATE_90,
}

Change: TypeAlias = tuple[int, range, bytes]
"""A page, a span of its columns, and their new bytes."""


def check_frame(image: Image.Image, size: tuple[int, int]) -> None:
    if (image.mode, image.size) != ("1", size):
        raise ValueError(f"expected a mode-1 image of {size}, not {image!r}")


def turned(image: Image.Image, degrees_clockwise: int) -> Image.Image:
    degrees = degrees_clockwise % 360
    return image.transpose(_CLOCKWISE[degrees]) if degrees else image


def pack(image: Image.Image, rotation: int = 0) -> list[bytes]:
    # A quarter turn makes each column a row, bottom pixel first, which Pillow packs in C.
    on_its_side = turned(image, rotation + 90)
    columns, count = on_its_side.tobytes(), on_its_side.width // PAGE_HEIGHT
    return [columns[offset::count] for offset in reversed(range(count))]


def changes(before: Sequence[bytes], after: Sequence[bytes], step: int = 1) -> list[Change]:
    """For each page that differs, the span from its first changed column to its last.

    Both ends are moved out to a multiple of `step`.
    """
    changed = []
    for page, (old, new) in enumerate(zip(before, after, strict=True)):
        if old != new:
            flipped = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(new))
            start = len(new) - len(flipped.lstrip(b"\0"))
            stop = len(flipped.rstrip(b"\0"))
            start, stop = start - start % step, stop + -stop % step
            changed.append((page, range(start, stop), new[start:stop]))
    return changed
