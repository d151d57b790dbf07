"""The front end that looks like the box."""

import os
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from simulator import bindings
from simulator.box import VirtualBox
from simulator.usb_keys import PEDAL
from simulator.window import paint
from simulator.window.case import Case
from simulator.window.controls import Contacts, Tap
from simulator.window.faults import FaultSwitches
from simulator.window.roll import Roll
from simulator.window.speaker import Speaker

if TYPE_CHECKING:
    from firmware.device.device import Device

BORDER = 24
TICK_MILLISECONDS = 20  # longer than the firmware's debounce
WHEEL_PIXELS = 60
PAGE_PIXELS = 360
DESKTOP_MARGINS = 32, 112
"""Left for the window's frame and a task bar."""
MOUSE = "mouse"
SCREENLESS_DRIVERS = {"dummy", "offscreen", "evdev", "kmsdrm"}
LETTERS_BY_PLACE = {pygame.KSCAN_M: "m", pygame.KSCAN_P: "p", pygame.KSCAN_Q: "q"}
DIGITS_BY_PLACE = {getattr(pygame, f"KSCAN_{digit}"): str(digit) for digit in range(10)}


def can_open() -> bool:
    """SDL falls back to drivers that show nothing, which count only if asked for by name."""
    try:
        pygame.display.init()
    except pygame.error:
        return False
    driver = pygame.display.get_driver().lower()
    if driver in SCREENLESS_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        return False
    return True


def play(device: "Device", box: VirtualBox) -> None:
    try:
        box.usb_keys.plug_in_the_pad()
        window = Window(box, device.tap, device.loop.clock)
        while window.is_open and device.loop.running:
            window.tick()
            device.loop.pump()
            pygame.time.wait(TICK_MILLISECONDS)
    finally:
        device.navigator.voice.close()  # its thread uses the mixer
        pygame.quit()


class Window:
    def __init__(
        self, box: VirtualBox, tap: Tap, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.is_open = True
        self._clock = clock
        self._between = clock(), clock()
        """The last two looks at the keyboard. Whatever the second found happened between them."""
        self.case = Case(box.board, (BORDER, BORDER))
        outline = self.case.outline
        self.roll = Roll(box.printer.dots, left=outline.right + BORDER, bottom=outline.bottom)
        self._box = box
        self._contacts = Contacts(box, tap)
        self._drawn: object = None
        pygame.display.init()
        pygame.display.set_caption("Automa Box")
        pygame.display.set_icon(_icon())
        self.faults = FaultSwitches(outline.left + 12, outline.bottom + 20)
        size = (self.roll.body.right + BORDER, outline.bottom + 60)
        self.screen = pygame.Surface(size)
        """Drawn at full size, and then scaled to the window."""
        self._speaker = Speaker()
        desktop = pygame.display.get_desktop_sizes()[0]
        room = pygame.Rect((0, 0), desktop).inflate(*(-margin for margin in DESKTOP_MARGINS))
        whole = self.screen.get_rect()
        pygame.display.set_mode(
            size if room.contains(whole.move(room.topleft)) else whole.fit(room).size,
            pygame.RESIZABLE,
        )

    def tick(self) -> None:
        events = pygame.event.get()
        self._between = self._between[1], self._clock()
        for event in events:
            self._handle(event)
        self._contacts.tick()
        self._speaker.follow(self._box.pitch)
        glass, roll = self._box.glass, self._box.printer.roll
        self.roll.take_in(roll)
        shown = (glass, len(roll), self.roll.scrolled, self._contacts.down, self._box.faults)
        if shown != self._drawn:
            self._drawn = shown
            self.screen.fill(paint.TABLE)
            self.case.draw(self.screen, glass, self._contacts.down)
            self.roll.draw(self.screen)
            self.faults.draw(self.screen, self._box.faults)
            self._present()

    def _present(self) -> None:
        window, area = _surface(), self._area()
        window.fill(paint.TABLE)
        window.blit(pygame.transform.smoothscale(self.screen, area.size), area)
        pygame.display.flip()

    def _area(self) -> pygame.Rect:
        return self.screen.get_rect().fit(_surface().get_rect())

    def _unscaled(self, point: tuple[int, int]) -> tuple[int, int]:
        area = self._area()
        zoom = self.screen.width / max(area.width, 1)
        return int((point[0] - area.left) * zoom), int((point[1] - area.top) * zoom)

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.is_open = False
            case pygame.KEYDOWN:
                self._typed(_name_of(event))
            case pygame.KEYUP:
                self._contacts.lift(_name_of(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                if key := self.case.key_at(self._unscaled(event.pos)):
                    self._contacts.press(MOUSE, key, self._between)
                elif fault := self.faults.fault_at(self._unscaled(event.pos)):
                    self._box.inject(fault)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._contacts.lift(MOUSE)
            case pygame.MOUSEWHEEL if self.case.outline.collidepoint(
                self._unscaled(pygame.mouse.get_pos())
            ):
                self._box.turn(-event.y)
            case pygame.MOUSEWHEEL:
                self.roll.scroll(event.y * WHEEL_PIXELS)
            case pygame.WINDOWFOCUSLOST:
                self._contacts.lift_all()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._drawn = None

    def _typed(self, name: str) -> None:
        if key := bindings.KEYS.get(name) or bindings.DIGITS.get(name):
            self._contacts.press(name, key, self._between)
        elif code := bindings.PAD_KEYS.get(name.strip("[]")):
            self._box.usb_keys.tap(code)
        elif name in bindings.FAULTS:
            self._box.inject(bindings.FAULTS[name])
        elif name in bindings.PAPER_SCROLL:
            self.roll.scroll(bindings.PAPER_SCROLL[name] * PAGE_PIXELS)
        elif name == bindings.QUIT:
            self.is_open = False
        elif name.isalnum() and name != "numlock":
            self._box.usb_keys.tap(f"KEY_{name.upper()}", PEDAL)


def _surface() -> pygame.Surface:
    surface = pygame.display.get_surface()
    assert surface is not None
    return surface


def _name_of(event: pygame.Event) -> str:
    """The digits, and M, P and Q in a layout that lacks them, go by their English places."""
    name, place = pygame.key.name(event.key), getattr(event, "scancode", 0)
    if place in DIGITS_BY_PLACE:
        return DIGITS_BY_PLACE[place]
    if name and name.isascii():
        return name
    return LETTERS_BY_PLACE.get(place, name)


def _icon() -> pygame.Surface:
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.rect(icon, paint.DRAW_CAP, icon.get_rect(), border_radius=14)
    paint.centre(icon, paint.label("A", "huge-bold", paint.LETTERING, 3), (34, 34))
    return icon
