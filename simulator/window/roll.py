"""Draws the printer, and the paper that rises from it."""

import pygame

from hal.protocols import Slip
from simulator.paper import draw_part
from simulator.window import paint

MARGIN = 16
LEADER = 28
TOOTH = 8
BODY_HEIGHT = 84
BODY_OVERHANG = 18


class Roll:
    def __init__(self, dots: int, left: int, bottom: int) -> None:
        width = dots + 2 * (MARGIN + BODY_OVERHANG)
        self.body = pygame.Rect(left, bottom - BODY_HEIGHT, width, BODY_HEIGHT)
        self.view = pygame.Rect(left + BODY_OVERHANG, 0, dots + 2 * MARGIN, self.body.top + 24)
        self.scrolled = 0
        self._dots = dots
        self._roll: Slip = ()
        self._bottoms: list[int] = []  # of each part, from the paper's torn end

    def take_in(self, roll: Slip) -> None:
        for part in roll[len(self._roll) :]:
            self._bottoms.append(self._length + draw_part(part, self._dots).height)
            self.scrolled = 0
        self._roll = roll

    def scroll(self, pixels: int) -> None:
        """Positive goes back to earlier slips."""
        hidden = self._length + 2 * TOOTH - self.view.height
        self.scrolled = max(0, min(self.scrolled + pixels, hidden))

    def draw(self, screen: pygame.Surface) -> None:
        paint.housing(screen, self.body, radius=18)
        slot = pygame.Rect(self.view.left - 6, self.view.bottom - 8, self.view.width + 12, 14)
        pygame.draw.rect(screen, paint.RECESS, slot, border_radius=6)
        screen.set_clip(self.view)
        self._draw_paper(screen, top=self.view.bottom - self._length + self.scrolled)
        screen.set_clip(None)
        hint = "Wheel, PgUp and PgDn scroll the paper" if self._roll else "PRINT prints the card"
        at = (self.body.centerx, self.body.bottom - 28)
        paint.centre(screen, paint.label(hint, "large", paint.FAINT), at)

    @property
    def _length(self) -> int:
        return self._bottoms[-1] if self._bottoms else LEADER

    def _draw_paper(self, screen: pygame.Surface, top: int) -> None:
        view, edge = self.view, max(top, -TOOTH)
        across = range(view.left, view.right + 1, TOOTH)
        teeth = [(x, edge - TOOTH // 2 * (tooth % 2)) for tooth, x in enumerate(across)]
        pygame.draw.polygon(screen, paint.PAPER, [*teeth, view.bottomright, view.bottomleft])
        start = top + LEADER
        for part, bottom in zip(self._roll, self._bottoms, strict=True):
            if top + bottom > view.top and start < view.bottom:
                strip = paint.inked(draw_part(part, self._dots), paint.INK)
                screen.blit(strip, (view.left + MARGIN, start))
            start = top + bottom
