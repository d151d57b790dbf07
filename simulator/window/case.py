"""Draws the box itself: its case, panel and keys."""

import pygame

from hal.boards import Board
from hal.protocols import Key
from simulator import bindings
from simulator.panel import Glass
from simulator.window import paint

PANEL_ROOM = (792, 384)
LARGEST_SCALE = 5
NARROWEST = 728
BEZEL = 44
ABOVE_PANEL, BELOW_PANEL = 72, 208
KEYS_SIZE = (664, 140)
KEY_TRAVEL = 5
_KEY_PLACES = {
    Key.UP: (0, 0, 112, 62),
    Key.DOWN: (0, 78, 112, 62),
    Key.BACK: (132, 78, 284, 62),
    Key.MENU: (132, 0, 132, 62),
    Key.PRINT: (284, 0, 132, 62),
    Key.DRAW: (436, 0, 228, 140),
}
_BACK_ON_ITS_OWN = (132, 0, 284, 140)


class Case:
    def __init__(self, board: Board, corner: tuple[int, int]) -> None:
        width, height = board.size
        self._scale = min(PANEL_ROOM[0] // width, PANEL_ROOM[1] // height, LARGEST_SCALE)
        self.panel = pygame.Rect(0, 0, self._scale * width, self._scale * height)
        across = max(NARROWEST, self.panel.width + 2 * BEZEL)
        self.outline = pygame.Rect(corner, (across, ABOVE_PANEL + self.panel.height + BELOW_PANEL))
        self.panel.midtop = self.outline.centerx, self.outline.top + ABOVE_PANEL
        keys_at = self.outline.centerx - KEYS_SIZE[0] // 2, self.outline.bottom - KEYS_SIZE[1] - 32
        places = dict(_KEY_PLACES)
        if not board.key_pins.keys() & {Key.MENU, Key.PRINT}:
            places[Key.BACK] = _BACK_ON_ITS_OWN
        self.keys = {key: pygame.Rect(places[key]).move(keys_at) for key in board.key_pins}
        self._board = board

    def key_at(self, point: tuple[int, int]) -> Key | None:
        return next((key for key, cap in self.keys.items() if cap.collidepoint(point)), None)

    def draw(self, screen: pygame.Surface, glass: Glass, down: frozenset[Key]) -> None:
        paint.housing(screen, self.outline, radius=28)
        name = paint.label("AUTOMA BOX", "huge-bold", paint.LETTERING)
        screen.blit(name, (self.outline.left + 36, self.outline.top + 22))
        board = paint.label(self._board.name, "medium", paint.FAINT)
        screen.blit(board, (self.outline.right - 36 - board.width, self.outline.top + 27))
        self._draw_panel(screen, glass)
        for key, cap in self.keys.items():
            self._draw_key(screen, key, cap, is_down=key in down)

    def _draw_panel(self, screen: pygame.Surface, glass: Glass) -> None:
        panel = self.panel
        pygame.draw.rect(screen, paint.RECESS, panel.inflate(32, 32), border_radius=12)
        if self._board.is_epaper:
            pygame.draw.rect(screen, paint.EPAPER, panel.inflate(24, 24), border_radius=8)
            ink = paint.inked(glass.picture, paint.INK)
            screen.blit(pygame.transform.scale(ink, panel.size), panel)
            return
        pygame.draw.rect(screen, paint.GLASS, panel.inflate(24, 24), border_radius=8)
        pixels = paint.inked(glass.picture, paint.DIMMED if glass.dimmed else paint.LIT)
        screen.blit(pygame.transform.scale(pixels, panel.size), panel)
        gaps = pygame.Surface(panel.size, pygame.SRCALPHA)
        for x in range(0, panel.width, self._scale):
            gaps.fill((*paint.GLASS, 70), (x, 0, 1, panel.height))
        for y in range(0, panel.height, self._scale):
            gaps.fill((*paint.GLASS, 70), (0, y, panel.width, 1))
        screen.blit(gaps, panel)

    def _draw_key(self, screen: pygame.Surface, key: Key, cap: pygame.Rect, is_down: bool) -> None:
        colour = pygame.Color(paint.DRAW_CAP if key is Key.DRAW else paint.KEY_CAP)
        side = cap.move(0, KEY_TRAVEL)
        pygame.draw.rect(screen, paint.RECESS, side.inflate(6, 6), border_radius=15)
        pygame.draw.rect(screen, colour.lerp(paint.RECESS, 0.5), side, border_radius=12)
        top = side if is_down else cap
        pygame.draw.rect(screen, colour.lerp(paint.RECESS, 0.2 * is_down), top, border_radius=12)
        name = paint.label(key.upper(), "huge-bold", paint.LETTERING, 2 if key is Key.DRAW else 1)
        paint.centre(screen, name, (top.centerx, top.centery - 9))
        faded = colour.lerp(paint.LETTERING, 0.7)
        is_menu_too = key is Key.BACK and Key.MENU not in self.keys
        typed = bindings.HINTS[key] + "; hold for menu" * is_menu_too
        hint = paint.label(typed, "large-bold", (faded.r, faded.g, faded.b))
        paint.centre(screen, hint, (top.centerx, top.centery + name.height // 2 + 3))
