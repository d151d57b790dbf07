"""Which phone has which seat. Claims are saved with the game that they belong to."""

from collections.abc import Sequence

from firmware.phone.refusals import CONFLICT, RefusedError
from firmware.play.preferences import Setting
from firmware.play.session import Change, Session
from firmware.store import SavedGame
from games.kit import Option, Seat, Secret, say

CLAIMS = Setting("phone/seats", {})
"""For each game, the seat of each phone."""
SECRETS_OUT = Setting("phone/secrets out", ())
"""The games in which a secret has come up. Undo does not take one off this list."""
PASSED_ROUND = 0
"""In place of a seat's number, for the one phone that stands in for the box."""


def _key(saved: SavedGame) -> str:
    return f"{saved.id}/{saved.seed}"


class Seats:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._on_show = session.current.saved.id if session.current else 0
        self.requests: dict[str, int] = {}
        """The claims that wait for a press on the box, the oldest first."""

    def follow(self, change: Change) -> None:
        play, before = self._session.current, self._on_show
        self._on_show = play.saved.id if play else 0
        if self._on_show != before:
            self.requests = {}
        if change.follows and change.follows.id == before:  # those phones are still at the table
            self._keep(self._claims_in(change.follows))

    def at_the_table(self) -> Sequence[Seat]:
        play = self._session.current
        return play.seats() if play else ()

    def claims(self) -> dict[str, int]:
        """In the game on show."""
        play = self._session.current
        return self._claims_in(play.saved) if play else {}

    def on_phones(self) -> set[int]:
        return {*self.claims().values()} - {PASSED_ROUND}

    def claimed(self) -> list[Seat]:
        numbers = self.on_phones()
        return [seat for seat in self.at_the_table() if seat.number in numbers] if numbers else []

    def name_of(self, number: int | None) -> str:
        return next((seat.name for seat in self.at_the_table() if seat.number == number), "")

    def may_see(self, phone: str, seat: int) -> bool:
        own = self.claims().get(phone)
        return seat not in self.on_phones() if own == PASSED_ROUND else seat == own

    def note_any_secret(self) -> None:
        """For after each input. From then on, a seat is not to be had for the asking."""
        session, play = self._session, self._session.playing
        if self._shows_a_secret() and _key(play.saved) not in session.preferences[SECRETS_OUT]:
            out = {*session.preferences[SECRETS_OUT], _key(play.saved)}
            session.preferences[SECRETS_OUT] = sorted(out & {*map(_key, self._unfinished())})

    def are_guarded(self) -> bool:
        is_out = _key(self._session.playing.saved) in self._session.preferences[SECRETS_OUT]
        return is_out or self._shows_a_secret() or any(s.secret for s in self.at_the_table())

    def options_on_offer(self) -> list[Option]:
        """Those that suit phones, once one has a seat and until set-up is over."""
        play = self._session.playing
        if not self.claims() or play.run.table.pace.part != "setup" or self.are_guarded():
            return []
        chosen = play.run.setup.options
        suited = [(each, each.with_phones) for each in play.game.options]
        return [option for option, best in suited if best and best.value != chosen[option.key]]

    def check_claim(self, phone: str, number: int) -> None:
        claims, numbers = self.claims(), [seat.number for seat in self.at_the_table()]
        if not numbers or number not in (PASSED_ROUND, *numbers):
            raise RefusedError(say("This game has no such seat."))
        if claims.get(phone, number) != number:
            raise RefusedError(say("This phone has a seat. Free it on the box first."), CONFLICT)
        if phone not in claims and number in claims.values():
            raise RefusedError(say("Another phone has that seat."), CONFLICT)

    def claim(self, phone: str, number: int) -> None:
        self.requests = {p: n for p, n in self.requests.items() if p != phone and n != number}
        self._keep(self.claims() | {phone: number})

    def free(self, number: int) -> None:
        self._keep({phone: seat for phone, seat in self.claims().items() if seat != number})

    def free_all(self) -> None:
        self.requests = {}
        self._session.preferences[CLAIMS] = {}

    def has_secrets(self, saved: SavedGame) -> bool:
        """Whoever has the save of such a game can work out every role."""
        in_use = saved.id == self._on_show or self._claims_in(saved)
        return bool(in_use) and not saved.outcome and self._session.past.has_secrets(saved)

    def _shows_a_secret(self) -> bool:
        prompt = self._session.playing.run.prompt
        return isinstance(prompt, Secret) or any(slip.seat for slip in prompt.slips)

    def _unfinished(self) -> list[SavedGame]:
        return [*self._session.records.waiting(), *self._session.records.set_aside()]

    def _claims_in(self, saved: SavedGame) -> dict[str, int]:
        return dict(self._session.preferences[CLAIMS].get(_key(saved), {}))

    def _keep(self, claims: dict[str, int]) -> None:
        session = self._session
        kept = {_key(saved): self._claims_in(saved) for saved in self._unfinished()}
        kept[_key(session.playing.saved)] = claims
        session.preferences[CLAIMS] = {game: each for game, each in kept.items() if each}
