"""All that the firmware knows of its hardware."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeAlias, runtime_checkable

if TYPE_CHECKING:
    from PIL.Image import Image


class Key(StrEnum):
    DRAW = "draw"
    UP = "up"
    DOWN = "down"
    BACK = "back"
    MENU = "menu"
    PRINT = "print"


class Digit(StrEnum):
    """A key of a number pad."""

    ZERO, ONE, TWO, THREE, FOUR = "0", "1", "2", "3", "4"
    FIVE, SIX, SEVEN, EIGHT, NINE = "5", "6", "7", "8", "9"


Press: TypeAlias = Key | Digit


class Keys(Protocol):
    def listen(self, when_changed: Callable[[Key, bool], None]) -> None:
        """Report each edge, True for down, from any thread. Edges may bounce or be unpaired."""

    def held(self) -> frozenset[Key]:
        """The keys that are down now."""

    def close(self) -> None: ...


@runtime_checkable
class Knob(Protocol):
    """What `Keys` may offer besides."""

    def listen_to_knob(self, when_turned: Callable[[Key], None]) -> None:
        """Report each detent as UP or DOWN, from any thread. Detents never bounce."""


class UsbKey(NamedTuple):
    device: str
    """Its maker's and product's numbers, which are the same in any socket."""
    code: str
    """As Linux names it, such as `KEY_KP1`."""


class UsbKeys(Protocol):
    """Number pads, pedals and presenters, which come and go."""

    def listen(
        self,
        when_changed: Callable[[UsbKey, bool], None],
        when_plugged: Callable[[frozenset[str]], None],
    ) -> None:
        """From any thread, report each edge, and after each plug the devices that have digits.

        Every key that goes down comes up again, even if its device is pulled out.
        """

    def close(self) -> None: ...


Note: TypeAlias = tuple[float, float]
"""Hertz and seconds. Zero hertz is a rest."""


class Buzzer(Protocol):
    def play(self, notes: Iterable[Note]) -> None:
        """Start these notes in place of any that are playing, and return at once."""

    def stop(self) -> None:
        """Fall silent now."""

    def close(self) -> None: ...


class SpeechError(Exception):
    """Nothing was heard. The next thing to be said tries afresh."""


class NoEngineError(SpeechError):
    pass


class VoiceSettings(NamedTuple):
    engine: str = "espeak-ng"
    program: str = ""
    """The engine's own, if it is not on the PATH under its usual name."""
    models: str = "/opt/piper/voices"
    speaker: str = ""
    """An ALSA device, in place of whichever USB speaker is plugged in."""


class Speaker(Protocol):
    """Only `settle` and `close` ever wait."""

    def listen(self, when_done: Callable[[SpeechError | None], None]) -> None:
        """Report, from any thread, how each `say` and `play` went."""

    def check(self) -> None:
        """Raise SpeechError if it is plain already that nothing would be heard."""

    def say(self, sentences: Sequence[str], language: str) -> None:
        """After whatever is waiting. They are only ever read as words."""

    def play(self, notes: Iterable[Note]) -> None:
        """After whatever is waiting."""

    def stop(self) -> None:
        """Fall silent now, and drop whatever is waiting."""

    def settle(self) -> None: ...

    def close(self) -> None: ...


class DisplayError(Exception):
    """The panel did not take a command. `Display.restart` may bring it back."""


class Display(Protocol):
    @property
    def size(self) -> tuple[int, int]:
        """Width and height in pixels, as the player sees them."""

    @property
    def is_epaper(self) -> bool:
        """E-paper is slow to draw, and stays readable while it sleeps."""

    def show(self, image: "Image", *, clean: bool = False) -> None:
        """Wake and show a mode-1 image, 1 being ink. `clean` leaves no ghost of the last one."""

    def dim(self) -> None:
        """Lower the brightness until the next `show`."""

    def sleep(self) -> None:
        """Rest the panel until the next `show`."""

    def restart(self) -> None:
        """Initialise the panel again after a `DisplayError`."""

    def close(self) -> None: ...


class TextLine(NamedTuple):
    """One printed line, already wrapped. A large one is twice as wide and twice as tall."""

    text: str = ""
    bold: bool = False
    large: bool = False
    centred: bool = False


Slip: TypeAlias = Sequence["TextLine | Image"]
"""What one print job holds, top to bottom. Images are mode 1, 1 being ink."""


Paper: TypeAlias = Literal["ok", "out", "unknown"]


class PrinterError(Exception):
    """The slip was not printed, or not all of it. The next one tries afresh."""


class PaperOutError(PrinterError):
    pass


class Printer(Protocol):
    @property
    def columns(self) -> int:
        """Characters in a line of normal text."""

    @property
    def dots(self) -> int:
        """Width of the widest image."""

    @property
    def style(self) -> str:
        """`text` (with small images), `plain` (characters only) or `raster` (images only)."""

    def spell(self, text: str) -> str:
        """The characters that will stand for `text` on paper, so that lines can be measured."""

    def paper(self) -> Paper:
        """Most printers are wired with no way to answer. Raises PrinterError if it is absent."""

    def print(self, slip: Slip) -> None:
        """Print, feed the slip clear of the tear bar, and return when it has all been sent."""

    def close(self) -> None: ...


class Hardware(NamedTuple):
    keys: Keys
    display: Display
    printer: Printer | None
