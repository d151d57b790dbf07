"""The page's switch. While it is off, no port is open and the server is not even loaded."""

from contextlib import suppress
from typing import TYPE_CHECKING

from firmware.errors import UserError
from firmware.phone.address import EVERY_INTERFACE, PAGE_IS_ON, Serving, network_address
from firmware.phone.device_hooks import DeviceHooks
from firmware.play.session import Change, Session

if TYPE_CHECKING:
    from firmware.phone.site import Site
    from firmware.phone.web.thread import ServerThread


class PhonePage:
    def __init__(self, session: Session, serving: Serving, device: DeviceHooks) -> None:
        self._session = session
        self._serving = serving
        self.device = device
        self._server: ServerThread | None = None
        self.site: Site | None = None
        """None while the page is off."""
        session.listen(self._follow)
        session.on_phones = lambda: self.site.seats.on_phones() if self.site else ()

    def start(self) -> None:
        """As the box starts. If the port is taken, the box plays on and Settings can say why."""
        if self._serving.at_once:
            self._serve()
        elif self._session.preferences[PAGE_IS_ON]:
            with suppress(UserError):
                self._serve()

    def switch_on(self) -> None:
        self._serve()
        self._session.preferences[PAGE_IS_ON] = True

    def switch_off(self) -> None:
        """Phones stay paired, but their seats go back to the box."""
        if self.site:
            self.site.free_every_seat()
        self.close()
        self._session.preferences[PAGE_IS_ON] = False

    def close(self) -> None:
        if self._server:
            self._server.stop()
        self.site = self._server = None

    def host(self) -> str | None:
        """`192.168.1.20:8080`, unless the page is off or there is no network."""
        host = self._serving.host
        address = network_address() if host == EVERY_INTERFACE else host
        return f"{address}:{self._server.port}" if address and self._server else None

    def pairing_address(self) -> str | None:
        if self.site and (host := self.host()):
            return f"http://{host}/P/{self.site.pairing.code()}"
        return None

    def _serve(self) -> None:
        from firmware.phone.site import Site
        from firmware.phone.web.thread import ServerThread

        site = Site(self._session, self.device)
        self._server, self.site = ServerThread(self._serving, site), site

    def _follow(self, change: Change) -> None:
        if self.site:
            self.site.follow(change)
