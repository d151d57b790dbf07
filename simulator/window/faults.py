"""The row of switches that break things."""

import pygame

from simulator import bindings
from simulator.window import paint

HEIGHT = 28
GAP = 8


class FaultSwitches:
    def __init__(self, left: int, top: int) -> None:
        self._title_at = left, top + 7
        left += self._title().width + GAP
        self.switches = {}
        for typed, fault in bindings.FAULTS.items():
            width = self._label(typed, fault).width + 2 * GAP
            self.switches[fault] = pygame.Rect(left, top, width, HEIGHT)
            left += width + GAP

    def fault_at(self, point: tuple[int, int]) -> str | None:
        return next(
            (name for name, area in self.switches.items() if area.collidepoint(point)), None
        )

    def draw(self, screen: pygame.Surface, standing: frozenset[str]) -> None:
        screen.blit(self._title(), self._title_at)
        for typed, fault in bindings.FAULTS.items():
            area = self.switches[fault]
            colour = paint.ALARM if fault in standing else paint.SHADOW
            pygame.draw.rect(screen, colour, area, border_radius=8)
            paint.centre(screen, self._label(typed, fault), area.center)

    def _title(self) -> pygame.Surface:
        return paint.label("Faults", "medium", paint.FAINT)

    def _label(self, typed: str, fault: str) -> pygame.Surface:
        return paint.label(f"{typed.upper()} {fault.replace('-', ' ')}", "medium", paint.LETTERING)
