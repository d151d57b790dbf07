"""The page's side of the game in play. It lives on the box's own thread."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from math import ceil
from typing import NamedTuple

from firmware.phone import seat_views, views
from firmware.phone.device_hooks import DeviceHooks
from firmware.phone.forms import Json
from firmware.phone.pairing import Pairing
from firmware.phone.refusals import FORBIDDEN, RefusedError
from firmware.phone.seats import PASSED_ROUND, Seats
from firmware.phone.wire import to_json
from firmware.play.session import Change, Session, StaleViewError
from games.engine.position import NewerSaveError
from games.engine.schema import DataError
from games.kit import say


class Views(NamedTuple):
    """One moment of the game, ready to send."""

    public: bytes
    own: Mapping[str, bytes]

    def of(self, phone: str) -> bytes:
        return self.own.get(phone, self.public)


class Site:
    def __init__(self, session: Session, device: DeviceHooks) -> None:
        self.session = session
        self.device = device
        self.pairing = Pairing(session.preferences, device.clock)
        self.seats = Seats(session)
        self.conductor: str | None = None
        """The phone that is calling the card on show with sounds. No other may move the game on."""
        self._send: Callable[[Views], None] | None = None
        self._views: Views | None = None
        self._change: Change | None = None
        self._changed_at = device.clock()
        self._sending = False
        self._pack_changes = 0
        self._box_state = self._state_of_the_box()

    def follow(self, change: Change) -> None:
        """This runs within a key press, so it leaves the views until the panel has its frame."""
        self.seats.follow(change)
        if change.kind in ("started", "played", "undone", "redone"):
            with suppress(DataError, NewerSaveError):  # the panel has its error card to show
                self.seats.note_any_secret()
        if change.kind != "seated":
            self._change, self._changed_at = change, self.device.clock()
        self.conductor = None
        self._changed()

    def catch_up(self) -> None:
        """With whatever has changed on the box, other than the game."""
        if (state := self._state_of_the_box()) != self._box_state:
            self._box_state = state
            self._changed()

    def note_changed_packs(self) -> None:
        self._pack_changes += 1

    def send_views_to(self, send: Callable[[Views], None] | None) -> None:
        """Now, and after every change. None, while no phone is watching, spares the work."""
        self._send = send
        self._changed()

    def view_of(self, phone: str, *, afresh: bool = False) -> bytes:
        if afresh:  # a timer has run on since
            self._views = None
        return self._current_views().of(phone)

    def json(self, value: object, game: str | None = None) -> bytes:
        """In the player's language, with the words of `game`, or else of the game on show.

        It only looks up which those are, so the server's thread may call it too.
        """
        translator, play = self.session.translator, self.session.current
        return to_json(value, translator.words_of(game or (play.game if play else "")))

    def pair(self, code: str, phone: str | None) -> str | None:
        """Returns a new cookie, unless the phone has one and so perhaps a seat."""
        if not self.pairing.accepts(code):
            raise RefusedError(say("That code is wrong or out of date."), FORBIDDEN)
        self.device.notify(say("Phone paired"))
        return None if phone else self.pairing.add_phone(self.seats.claims())

    def forget_phones(self) -> None:
        self.pairing.forget_phones()
        self.free_every_seat()

    def ask_for_seat(self, phone: str, number: int) -> None:
        """Once a secret has come up, or for all the box's secrets, it takes a press on the box."""
        self.seats.check_claim(phone, number)
        if phone in self.seats.claims():
            return
        if number == PASSED_ROUND or self.seats.are_guarded():
            self.seats.requests[phone] = number
            self.device.notify("")  # a notice would hide the panel's other reply
            self._changed()
        else:
            self.give_seat(phone, number)

    def give_seat(self, phone: str, number: int) -> None:
        self.seats.claim(phone, number)
        self._reseated()
        if name := self.seats.name_of(number):
            self.device.notify(say("{name}: on a phone", name=name))

    def drop_request(self, phone: str) -> None:
        self.seats.requests.pop(phone, None)
        self._changed()

    def free(self, number: int) -> None:
        self.seats.free(number)
        self._reseated()

    def free_every_seat(self) -> None:
        self.seats.free_all()
        self._reseated()

    def conduct(self, phone: str | None) -> None:
        self.conductor = phone
        self.device.notify("")
        self._changed()

    def who_conducts(self) -> str:
        if name := self.seats.name_of(self.seats.claims().get(self.conductor or "")):
            return say("{name}'s phone is calling this with sounds.", name=name)
        return say("A phone is calling this with sounds.")

    def check_current(self, view_id: int) -> None:
        if view_id != self.session.view_id:
            raise StaleViewError

    def _state_of_the_box(self) -> Json:
        session = self.session
        lists = None if session.current else [session.records.version, self._pack_changes]
        language = session.translator.language
        return {"language": language, "saving": self.device.saving(), "lists": lists}

    def _reseated(self) -> None:
        self.session.reseat()
        self._changed()

    def _changed(self) -> None:
        self._views = None
        if self._send and not self._sending:
            self._sending = True
            self.device.later(self._send_views)

    def _send_views(self) -> None:
        self._sending = False
        if self._send:
            self._send(self._current_views())

    def _current_views(self) -> Views:
        if self._views is None:
            frame = {"id": self.session.view_id, **self._state_of_the_box()}
            try:
                self._views = self._views_within(frame)
            except Exception as error:
                self.device.report_bug(error)
                self._views = Views(self.json(frame | views.broken_view(self.session)), {})
        return self._views

    def _views_within(self, frame: Json) -> Views:
        session, seats = self.session, self.seats
        if not session.current:
            return Views(self.json(frame | views.NO_GAME), {})
        public = frame | views.game_view(session, self._change)
        public |= seat_views.for_everybody(session, seats)
        if timer := public.get("timer"):
            public["timer"] = max(1, ceil(self._changed_at + timer - self.device.clock()))
        own: dict[str, Json] = {phone: {"asked_for": n} for phone, n in seats.requests.items()}
        for phone, number in seats.claims().items():
            if number == PASSED_ROUND:
                own[phone] = seat_views.for_passing_round(session, seats)
            else:
                own[phone] = seat_views.for_a_seat(session, seats, number)
        if self.conductor:
            public["conducting"] = self.who_conducts()
            own[self.conductor] = own.get(self.conductor, {}) | {"conducts": True}
        return Views(self.json(public), {p: self.json(public | each) for p, each in own.items()})
