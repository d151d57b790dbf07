"""The answers so far to a question that several seats answer at once."""

from dataclasses import replace
from typing import Any

from games.engine.identity import Given
from games.engine.time_limit import in_time
from games.kit import AtOnce, Secret


class Gathering:
    def __init__(self, asked: AtOnce[Any], first_answer: int) -> None:
        self._asked = asked
        self.seats = asked.seats
        self.first_answer = first_answer
        """How many answers the move had before it, which tells it from another of that move."""
        self.given: dict[int, Given] = {}
        """Each seat's latest."""
        self._values: dict[int, object] = {}

    @property
    def waiting_for(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.given]

    @property
    def values(self) -> list[object]:
        return [self._values[seat] for seat in self.seats]

    def secret_for(self, seat: int) -> Secret[Any]:
        secret = in_time(self._asked.ask, seat)
        return secret if secret.seat == seat else replace(secret, seat=seat)

    def take(self, given: Given, value: object) -> None:
        self.given[given.seat], self._values[given.seat] = given, value
