"""Colours, type and pictures as pygame surfaces."""

from functools import cache
from typing import TypeAlias

import pygame
from PIL import Image

from firmware.panel import fonts
from firmware.panel.canvas import paint
from firmware.panel.layout.marks import Text

Colour: TypeAlias = tuple[int, int, int]

TABLE = (33, 58, 52)
SHADOW = (21, 39, 35)
CASE = (52, 55, 62)
CASE_EDGE = (76, 80, 90)
RECESS = (20, 21, 25)
GLASS = (5, 7, 12)
LIT = (178, 228, 255)
DIMMED = (78, 104, 120)
EPAPER = (214, 216, 208)
ALARM = (190, 52, 48)
KEY_CAP = (98, 104, 117)
DRAW_CAP = (214, 96, 44)
LETTERING = (244, 241, 234)
FAINT = (160, 168, 176)
PAPER = (250, 248, 241)
INK = (34, 34, 42)


def inked(image: Image.Image, ink: Colour) -> pygame.Surface:
    """A mode-1 image in `ink`, and clear elsewhere."""
    coloured = Image.new("RGBA", image.size, ink)
    coloured.putalpha(image.convert("L"))
    return pygame.image.frombytes(coloured.tobytes(), image.size, "RGBA")


@cache
def label(text: str, font_name: str, ink: Colour, scale: int = 1) -> pygame.Surface:
    font = fonts.load(font_name)
    image = paint([Text(0, 0, text, font)], font.width(text), font.height)
    return pygame.transform.scale_by(inked(image, ink), scale)


def centre(screen: pygame.Surface, picture: pygame.Surface, at: tuple[int, int]) -> None:
    screen.blit(picture, picture.get_rect(center=at))


def housing(screen: pygame.Surface, outline: pygame.Rect, radius: int) -> None:
    pygame.draw.rect(screen, SHADOW, outline.move(0, 8), border_radius=radius)
    pygame.draw.rect(screen, CASE, outline, border_radius=radius)
    pygame.draw.rect(screen, CASE_EDGE, outline, width=2, border_radius=radius)
