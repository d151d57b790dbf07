"""What the page needs of the device around it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from games.kit import Card

if TYPE_CHECKING:
    from firmware.play.recap import Recap

Work: TypeAlias = Callable[[], None]


class DeviceHooks(NamedTuple):
    post: Callable[[Work], None]
    """The one way in from another thread. The panel follows whatever the work changes."""
    later: Callable[[Work], None]
    """For work that only reads. It runs once the panel has had its frame."""
    notify: Callable[[str], None]
    """A few words at the foot of the panel."""
    print_slips: Callable[[Sequence[Card]], None]
    saving: Callable[[], bool]
    clock: Callable[[], float]
    report_bug: Callable[[Exception], None]
    data_dir: Path
    ink_is_light: bool
    """As on an OLED, where a QR code needs a lit square behind it."""
    print_recap: Callable[["Recap"], bool]
    """Returns whether the box has a printer."""
    panel_size: tuple[int, int] = (128, 64)
