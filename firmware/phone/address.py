"""Where the page is served, and the address by which a phone finds it."""

from typing import NamedTuple

from firmware.play.preferences import Setting

PAGE_IS_ON = Setting("phone/on", False)
LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"
BOX_PORT = 8080


class Serving(NamedTuple):
    host: str
    port: int
    """0 picks a free one."""
    at_once: bool = False
    """On from the start, whatever the setting says."""


ON_THE_BOX = Serving(EVERY_INTERFACE, BOX_PORT)


def network_address() -> str | None:
    """The box's IPv4 address, on Wi-Fi for choice, which is where the phones are."""
    import ifaddr

    adapters = sorted(ifaddr.get_adapters(), key=lambda each: not each.name.startswith("wl"))
    addresses = [each.ip for adapter in adapters for each in adapter.ips]
    usable = (a for a in addresses if isinstance(a, str) and not a.startswith(("127.", "169.254.")))
    return next(usable, None)
