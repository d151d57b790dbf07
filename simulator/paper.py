"""What the virtual printer's roll looks like. Images are mode 1, 1 being ink."""

from PIL import Image

from firmware.paper.typewriter import as_dots
from hal.protocols import Slip, TextLine


def draw_roll(roll: Slip, dots: int) -> Image.Image:
    strips = [draw_part(part, dots) for part in roll]
    paper = Image.new("1", (dots, sum(strip.height for strip in strips)))
    top = 0
    for strip in strips:
        paper.paste(strip, (0, top))
        top += strip.height
    return paper


def draw_part(part: TextLine | Image.Image, dots: int) -> Image.Image:
    return as_dots(part, dots) if isinstance(part, TextLine) else part
