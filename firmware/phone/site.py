"""The page's side of the game in play. It lives on the box's own thread."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import NamedTuple

from firmware.phone import views
from firmware.phone.device_hooks import DeviceHooks
from firmware.phone.forms import Json, form
from firmware.phone.pairing import Pairing
from firmware.phone.refusals import FORBIDDEN, RefusedError
from firmware.phone.seats import Seats
from firmware.phone.secret_round import SecretRound
from firmware.phone.wire import to_json
from firmware.play.session import Change, Session, StaleViewError
from games.kit import Secret, say
from games.kit.prompts import Answer


class Views(NamedTuple):
    """One moment of the game, ready to send."""

    public: bytes
    seated: Mapping[str, bytes]

    def of(self, phone: str) -> bytes:
        return self.seated.get(phone, self.public)


class Site:
    def __init__(self, session: Session, device: DeviceHooks) -> None:
        self.session = session
        self.device = device
        self.pairing = Pairing(session.preferences, device.clock)
        self.seats = Seats(session)
        self._send: Callable[[Views], None] | None = None
        self._views: Views | None = None
        self._round: SecretRound | None = None
        self._change: Change | None = None
        self._changed_at = device.clock()
        self._sending = False

    def follow(self, change: Change) -> None:
        """This runs within a key press, so it leaves the work until the panel has its frame."""
        self._change, self._changed_at = change, self.device.clock()
        round_ = self._round
        if not (round_ and change.kind == "played" and round_.follow(self.session.playing.run)):
            self._round = None
        elif round_.held:
            self.device.post(self._give_held_answers)
        self._changed()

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

    def claim(self, phone: str, number: int) -> None:
        seat = self.seats.claim(phone, number)
        self.device.notify(say("{name}: on a phone", name=seat.name))
        self._changed()

    def free(self, number: int) -> None:
        self.seats.free(number)
        if self._round:
            self._round.held.pop(number, None)
        self._changed()

    def free_every_seat(self) -> None:
        self.seats.free_all()
        self._round = None
        self._changed()

    def check_current(self, view_id: int) -> None:
        if view_id != self.session.view_id:
            raise StaleViewError

    def answer(self, phone: str, view_id: int, answer: Answer) -> None:
        """A secret answer may name any view of its round, since the others answer meanwhile."""
        round_, seat = self._secret_round(), self.seats.claims().get(phone)
        if not round_:
            self.check_current(view_id)
            self._check(self.session.view().prompt.accepts(answer))
            self.session.answer(view_id, answer)
            return
        if not round_.first_view <= view_id <= self.session.view_id or seat in round_.held:
            raise StaleViewError
        if seat is None or seat not in round_.to_come:
            self.check_current(view_id)
            raise RefusedError(say("That is for another seat to answer."), FORBIDDEN)
        self._check(round_.to_come[seat].accepts(answer))
        round_.held[seat] = answer
        self._give_held_answers()
        self._changed()

    @staticmethod
    def _check(accepted: bool) -> None:
        if not accepted:
            raise RefusedError(say("That is not an answer to this card."))

    def _give_held_answers(self) -> None:
        while self._round and (answer := self._round.take_answer_due()) is not None:
            self.session.answer(self.session.view_id, answer)

    def _secret_round(self) -> SecretRound | None:
        play = self.session.current
        if not (play and isinstance(play.run.prompt, Secret)):
            return None
        self._round = self._round or SecretRound(play.run, self.session.view_id)
        return self._round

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
            frame = {
                "id": self.session.view_id,
                "language": self.session.translator.language,
                "saving": self.device.saving(),
            }
            try:
                self._views = self._views_within(frame)
            except Exception as error:
                self.device.report_bug(error)
                self._views = Views(self.json(frame | views.broken_view(self.session)), {})
        return self._views

    def _views_within(self, frame: Json) -> Views:
        if not self.session.current:
            return Views(self.json(frame | views.NO_GAME), {})
        seats, claims, round_ = self.seats.at_the_table(), self.seats.claims(), self._secret_round()
        public = frame | views.game_view(self.session, self._change)
        public["seats"] = views.seating(seats, claims.values())
        if timer := public.get("timer"):
            public["timer"] = max(1, ceil(self._changed_at + timer - self.device.clock()))
        if round_:
            public |= views.while_waiting(round_, seats, claims.values())
        seated, phones = {}, {number: phone for phone, number in claims.items()}
        for seat in (each for each in seats if each.number in phones):
            own = {"seat": seat.number, "secret": form(seat.secret) if seat.secret else None}
            if round_ and seat.number in round_.waiting_for:
                own |= views.for_its_seat(round_.to_come[seat.number], seat.name)
                own["round"] = round_.first_view
            seated[phones[seat.number]] = self.json(public | own)
        return Views(self.json(public), seated)
