"""What the panel shows because of a phone: a seat that it has or asks for, or its conducting."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from firmware.menus.screen import Action, Destination, Go, Instead, Screen, offer
from firmware.panel.dialogs.cards import CardDialog
from games.kit import Ask, Reply, Seat, Secret, say

if TYPE_CHECKING:
    from firmware.phone.site import Site


def in_place_of(screen: Screen, site: "Site | None") -> Destination:
    """Whatever leads to the secret of a seat that a phone holds, the panel does not show it."""
    if isinstance(screen, _Interruption):
        return None if site and screen.still_holds() else Go.BACK
    if isinstance(screen, _OnAPhone):
        if not (site and screen.seat.number in site.seats.on_phones()):
            return Instead(screen.cover)
    elif site and isinstance(prompt := screen.dialog.prompt, Secret):
        for seat in site.seats.claimed():
            if seat.number == prompt.seat:
                return Instead(_OnAPhone(screen, seat, partial(ask_to_free, site, seat)))
    if site and (site.conductor or site.seats.requests):
        screen.dialog.conceal()
        return _conducting(site) if site.conductor else _request(site)
    return None


class _Interruption(Screen):
    """It lies over whatever is on show for as long as its cause holds. DRAW alone is harmless."""

    def __init__(self, question: Ask[Action], still_holds: Callable[[], bool], name: str) -> None:
        usual = question.value_of(0)
        assert callable(usual)
        inner = offer(question)
        super().__init__(inner.dialog, inner.answered, name, back=usual)
        self.still_holds = still_holds


def _conducting(site: "Site") -> Screen:
    question: Ask[Action] = Ask(
        headline=say("Listen"),
        icon="volume-high",
        lines=[site.who_conducts()],
        replies=[
            Reply(say("Wait"), lambda: None),
            Reply(say("Stop it"), _then_back(partial(site.conduct, None))),
        ],
    )
    return _Interruption(question, lambda: bool(site.conductor), "conducted by a phone")


def _request(site: "Site") -> Screen:
    phone, number = next(iter(site.seats.requests.items()))
    headline, line = say("Pass a phone?"), say("It would show all secrets that the box shows.")
    if name := site.seats.name_of(number):
        headline = say("{name}, is it you?", name=name)
        line = say("A phone asks for your seat and your secrets.")
    question: Ask[Action] = Ask(
        headline=headline,
        icon="cellphone",
        lines=[line],
        replies=[
            Reply(say("Refuse"), _then_back(partial(site.drop_request, phone))),
            Reply(say("Allow it"), _then_back(partial(site.give_seat, phone, number))),
        ],
    )
    return _Interruption(question, lambda: site.seats.requests.get(phone) == number, "seat request")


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


def ask_to_free(site: "Site", seat: Seat) -> Screen:
    return confirm(
        say("Free the seat?"),
        say("Show everyone: {name}'s secrets go back to the box.", name=seat.name),
        say("Free it"),
        partial(site.free, seat.number),
    )


def confirm(headline: str, line: str, label: str, act: Callable[[], None]) -> Screen:
    replies: list[Reply[Action]] = [
        Reply(say("Cancel"), lambda: Go.BACK),
        Reply(label, _then_back(act)),
    ]
    return offer(Ask(headline=headline, lines=[line], replies=replies))


def _then_back(act: Callable[[], None]) -> Action:
    def action() -> Go:
        act()
        return Go.BACK

    return action
