"""The phone page's screens on the box: its switch, its QR code, and the seats that phones hold."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from firmware.errors import UserError
from firmware.menus.screen import (
    Action,
    Destination,
    Go,
    Instead,
    Item,
    Menu,
    Screen,
    ask,
    message,
    tell,
)
from firmware.panel.dialogs.base import Dialog
from firmware.panel.dialogs.cards import CardDialog
from firmware.panel.layout.marks import Frame
from firmware.panel.layout.panels import FrameContext
from firmware.paper.printing import Printing
from firmware.paper.printout import Printout
from firmware.phone.page import PhonePage
from games.kit import Ask, Card, Reply, Seat, Secret, say, say_n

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
        """Whatever leads to the secret of a seat that a phone holds, the panel does not show it."""
        site, prompt = self._page.site, screen.dialog.prompt
        if isinstance(screen, _OnAPhone):
            claimed = site and screen.seat.number in site.seats.claims().values()
            return None if claimed else Instead(screen.cover)
        if site and isinstance(prompt, Secret):
            for seat in site.seats.claimed():
                if seat.number == prompt.seat:
                    return Instead(_OnAPhone(screen, seat, partial(_ask_to_free, site, seat)))
        return None

    def _items(self) -> list[Item]:
        if not (site := self._page.site):
            return [Item(say("Switch on"), self._switch_on, say("Play from a phone on your Wi-Fi"))]
        paired = say_n("{count} is paired", "{count} are paired", count=len(site.pairing.phones))
        return [
            Item(say("Pair a phone"), self._pairing_code),
            Item(say("Print the code"), self._print_code),
            *(
                Item(say("Free {name}'s seat", name=seat.name), partial(_ask_to_free, site, seat))
                for seat in site.seats.claimed()
            ),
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
        return Printout("Automa Box", card, qr=address.upper())  # capitals make a coarser code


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


class _OnAPhone(Screen):
    """Stands in for the `cover` of a secret, and has no way to open it."""

    def __init__(self, cover: Screen, seat: Seat, free: Action) -> None:
        cover.dialog.conceal()
        self.cover = cover
        self.seat = seat
        in_play = cover.menu is not None
        card = Ask(
            headline=say("{name}'s phone", name=seat.name),
            lines=[say("Only {name} sees this, on their own phone.", name=seat.name)],
            replies=[Reply(say("Wait") if in_play else say("OK"), 0), Reply(say("Free seat"), 1)],
        )
        stay = None if in_play else Go.BACK
        super().__init__(
            CardDialog(card),
            lambda index: free() if index else stay,
            "phone",
            back=cover.back,
            menu=cover.menu,
            print_=cover.print,
            table=cover.table,
        )


def _ask_to_free(site: "Site", seat: Seat) -> Screen:
    return _confirm(
        say("Free the seat?"),
        say("Show everyone: {name}'s secrets go back to the box.", name=seat.name),
        say("Free it"),
        partial(site.free, seat.number),
    )


def _ask_to_forget(site: "Site") -> Screen:
    line = say("Each must pair again, with a new code. All seats are freed.")
    return _confirm(say("Forget phones?"), line, say("Forget them"), site.forget_phones)


def _confirm(headline: str, line: str, label: str, act: Callable[[], None]) -> Screen:
    def answered(agreed: bool) -> Go:
        if agreed:
            act()
        return Go.BACK

    replies = [Reply(say("Cancel"), False), Reply(label, True)]
    return ask(Ask(headline=headline, lines=[line], replies=replies), answered)
