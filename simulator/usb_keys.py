"""A number pad and a pedal, for the virtual box."""

from collections.abc import Callable

from hal.protocols import UsbKey

PAD, PEDAL = "pad", "pedal"


class VirtualUsbKeys:
    def __init__(self) -> None:
        self._when_changed: Callable[[UsbKey, bool], None] = lambda key, down: None
        self._when_plugged: Callable[[frozenset[str]], None] = lambda devices: None

    def listen(
        self,
        when_changed: Callable[[UsbKey, bool], None],
        when_plugged: Callable[[frozenset[str]], None],
    ) -> None:
        self._when_changed, self._when_plugged = when_changed, when_plugged

    def close(self) -> None:
        pass

    def plug_in_the_pad(self) -> None:
        self.plug_in(PAD)

    def plug_in(self, *devices: str) -> None:
        """Exactly these, all of which say that they have digits."""
        self._when_plugged(frozenset(devices))

    def move(self, code: str, device: str = PAD, *, down: bool) -> None:
        self._when_changed(UsbKey(device, code), down)

    def tap(self, code: str, device: str = PAD) -> None:
        self.move(code, device, down=True)
        self.move(code, device, down=False)
