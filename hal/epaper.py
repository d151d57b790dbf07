"""Waveshare's black and white e-paper panels, which have an SSD1680 controller."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from PIL import Image

from hal.links import EpaperLink, no_answer
from hal.pages import check_frame, turned
from hal.protocols import DisplayError

RESET_HOLD_SECONDS = 0.002  # Waveshare's reset circuit misbehaves after a long pulse
RESET_RECOVERY_SECONDS = 0.02

SOFT_RESET, DEEP_SLEEP = "12", "10 01"
NEW_IMAGE, OLD_IMAGE = 0x24, 0x26
FULL_UPDATE, PARTIAL_UPDATE, RUN_UPDATE = "22 F7", "22 FF", "20"


class Model(NamedTuple):
    """Commands in hex, each with its arguments.

    01 counts the gates, 11 orders the scan, 44 and 45 bound the RAM window, 4E and 4F place the
    cursor in it, 3C drives the border, 21 picks the source lines and 18 the thermometer.
    """

    set_up: Sequence[str]
    before_partial: Sequence[str]


_WINDOW_2IN13 = ("01 F9 00 00", "11 03", "44 00 0F", "45 00 00 F9 00", "4E 00", "4F 00 00")
MODELS = {
    "epaper-2in7-v2": Model(
        set_up=("45 00 00 07 01", "4F 00 00", "11 03"),
        before_partial=("3C 80", "44 00 15", "45 00 00 07 01", "4E 00", "4F 00 00"),
    ),
    "epaper-2in13-v4": Model(
        set_up=(*_WINDOW_2IN13, "3C 05", "21 00 80", "18 80"),
        before_partial=("3C 80", *_WINDOW_2IN13),
    ),
}


class Epaper:
    """A partial refresh is quick but leaves a ghost, which a full one flashes away."""

    is_epaper = True

    def __init__(
        self,
        link: EpaperLink,
        model: Model,
        size: tuple[int, int],
        *,
        rotation: int,
        partial_refreshes: int,
    ) -> None:
        self.size = size
        self._link = link
        self._model = model
        self._rotation = rotation
        self._partials_allowed = partial_refreshes
        self._partials = 0
        self._on_glass: bytes | None = None  # None when that is not known
        self._asleep = True

    def show(self, image: Image.Image, *, clean: bool = False) -> None:
        check_frame(image, self.size)
        frame = turned(image, self._rotation).tobytes("raw", "1;I")  # a set bit is white
        if frame == self._on_glass and not clean:
            return
        with self._talking():
            if clean or self._on_glass is None or self._partials >= self._partials_allowed:
                self._refresh_fully(frame)
            else:
                self._refresh_partly(self._on_glass, frame)
        self._on_glass = frame

    def dim(self) -> None:
        """E-paper gives no light."""

    def sleep(self) -> None:
        if not self._asleep:
            with self._talking():
                self._send(DEEP_SLEEP)  # BUSY now stays high, so there is nothing to wait for
            self._asleep = True

    def restart(self) -> None:
        self._on_glass = None

    def close(self) -> None:
        with suppress(DisplayError):
            if not self._asleep:
                self.sleep()
                self._link.let_discharge()
        self._asleep = True
        self._link.cleanup()

    def _refresh_fully(self, frame: bytes) -> None:
        self._initialise()
        self._load(NEW_IMAGE, frame)
        self._load(OLD_IMAGE, frame)
        self._update(FULL_UPDATE)
        self._partials = 0

    def _refresh_partly(self, before: bytes, frame: bytes) -> None:
        if self._asleep:
            self._initialise()
        self._reset()
        self._send(*self._model.before_partial)
        # The chip drives the pixels that differ from its old image, which it may have lost.
        self._load(OLD_IMAGE, before)
        self._load(NEW_IMAGE, frame)
        self._update(PARTIAL_UPDATE)
        self._partials += 1

    def _initialise(self) -> None:
        self._reset()
        self._send(SOFT_RESET)
        self._link.wait_until_idle()
        self._send(*self._model.set_up)
        self._link.wait_until_idle()

    def _reset(self) -> None:
        self._asleep = False
        self._link.reset(RESET_HOLD_SECONDS, RESET_RECOVERY_SECONDS)
        self._link.wait_until_idle()

    def _load(self, ram: int, frame: bytes) -> None:
        self._link.command(ram)
        self._link.data(frame)

    def _update(self, kind: str) -> None:
        self._send(kind, RUN_UPDATE)
        self._link.wait_until_idle()

    def _send(self, *commands: str) -> None:
        for command in commands:
            code, *arguments = bytes.fromhex(command)
            self._link.command(code)
            if arguments:
                self._link.data(arguments)

    @contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._on_glass = None
            raise no_answer(error) from error
