"""The phone page's screens on the box: its switch, its QR code and its settings."""

from functools import partial
from typing import TYPE_CHECKING

from firmware.errors import UserError
from firmware.menus.phone_seats import ask_to_free, confirm, in_place_of
from firmware.menus.screen import (
    Destination,
    Go,
    Item,
    Menu,
    Screen,
    message,
    tell,
)
from firmware.panel.dialogs.base import Dialog
from firmware.panel.layout.marks import Frame
from firmware.panel.layout.panels import FrameContext
from firmware.paper.printing import Printing
from firmware.paper.printout import Printout
from firmware.phone.page import PhonePage
from firmware.phone.seats import PASSED_ROUND
from games.kit import Card, say, say_n

if TYPE_CHECKING:
    from firmware.phone.site import Site

PHONE = say("Phone")
NO_NETWORK = [say("The box is on no network, so no phone can find it. It plays as usual.")]


class PhoneScreens:
    def __init__(self, page: PhonePage, printing: Printing) -> None:
        self._page = page
        self._printing = printing

    def open(self) -> Screen:
        return Menu(PHONE, self._items)

    def keep_secrets(self, screen: Screen) -> Destination:
        """For after everything that the box does, so the page catches up with it here too."""
        if site := self._page.site:
            site.catch_up()
        if destination := in_place_of(screen, site):
            self._page.device.post(lambda: None)  # what is then on top must be judged too
        return destination

    def _items(self) -> list[Item]:
        if not (site := self._page.site):
            return [Item(say("Switch on"), self._switch_on, say("Play from a phone on your Wi-Fi"))]
        paired = say_n("{count} is paired", "{count} are paired", count=len(site.pairing.phones))
        is_passed = PASSED_ROUND in site.seats.claims().values()
        stop_passing = partial(_ask_to_stop_passing, site)
        return [
            Item(say("Pair a phone"), self._pairing_code),
            Item(say("Print the code"), self._print_code),
            *(
                Item(say("Free {name}'s seat", name=seat.name), partial(ask_to_free, site, seat))
                for seat in site.seats.claimed()
            ),
            *([Item(say("Stop passing a phone"), stop_passing)] if is_passed else []),
            Item(say("Forget phones"), partial(_ask_to_forget, site), paired),
            Item(say("Switch off"), self._switch_off),
        ]

    def _switch_on(self) -> Screen:
        try:
            self._page.switch_on()
        except UserError as error:
            return tell(say("Still off"), [error.args[0]])
        return self._pairing_code()

    def _switch_off(self) -> Screen:
        self._page.switch_off()
        return tell(say("Switched off"), [say("No phone can reach the box now.")])

    def _pairing_code(self) -> Screen:
        if not (printout := self._printout()):
            return tell(say("No network"), NO_NETWORK)
        dialog = _CodeDialog(printout, ink_is_light=self._page.device.ink_is_light)
        return Screen(dialog, lambda _: Go.BACK, "pairing", print_=self._print_on_request)

    def _print_on_request(self) -> None:
        if printout := self._printout():
            self._printing.print(printout)

    def _print_code(self) -> Destination:
        self._print_on_request()
        return None if self._page.host() else tell(say("No network"), NO_NETWORK)

    def _printout(self) -> Printout | None:
        if not (address := self._page.pairing_address()):
            return None
        _, _, host, _, code = address.split("/")
        card = Card(
            headline=say("Pair a phone"),
            lines=[say("Scan this on the box's Wi-Fi, or open {address}", address=host)],
            notes=[say("Code: {code}", code=code), say("It works for this evening.")],
            facts={"host": host, "code": code},
        )
        # Capitals make a coarser code, but some cameras will not open HTTP://.
        return Printout("Automa Box", card, qr=address.upper().replace("HTTP", "http", 1))


class _CodeDialog(Dialog):
    def __init__(self, printout: Printout, *, ink_is_light: bool) -> None:
        super().__init__(message(printout.prompt.headline, printout.prompt.lines))
        self._printout = printout
        self._ink_is_light = ink_is_light

    def frame(self, context: FrameContext) -> Frame:
        from firmware.panel.layout.qr import qr_beside

        facts = self._printout.prompt.facts
        lines = [
            context.notice or context.words(say("Scan, or open")),
            facts["host"],
            context.words(say("and type")),
        ]
        return qr_beside(
            self._printout.qr, lines, facts["code"], context.panel, ink_is_light=self._ink_is_light
        )


def _ask_to_forget(site: "Site") -> Screen:
    line = say("Each must pair again, with a new code. All seats are freed.")
    return confirm(say("Forget phones?"), line, say("Forget them"), site.forget_phones)


def _ask_to_stop_passing(site: "Site") -> Screen:
    line = say("The phone that is passed round will show no more secrets.")
    return confirm(say("Stop passing it?"), line, say("Stop it"), partial(site.free, PASSED_ROUND))
