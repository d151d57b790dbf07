"""Lets every seat answer at once, though the game asks them one by one.

A round is a row of Secret prompts with one topic, within one move, each for another seat. None
depends on the answers before it, so a copy of the run can be wound on to find them all.
"""

from typing import Any

from games.engine.identity import reads_alike
from games.engine.runner import Run
from games.kit import Event, Objection, Secret
from games.kit.prompts import Answer, Ask, Pick


class SecretRound:
    def __init__(self, run: Run, view_id: int) -> None:
        self.first_view = view_id
        self.to_come = _look_ahead(run)
        """By seat, from the one that the game is asking now."""
        self.held: dict[int, Answer] = {}
        """Answers that wait for their turn. They are not saved until it comes."""
        self._position = run.position

    @property
    def waiting_for(self) -> list[int]:
        return [seat for seat in self.to_come if seat not in self.held]

    def follow(self, run: Run) -> bool:
        """After an answer. False unless the game has gone on to the next seat as foreseen."""
        before, now = self._position, run.position
        _, *rest = self.to_come.values()
        if not rest or now._replace(answers=now.answers[:-1]) != before:
            return False
        if not reads_alike(run.prompt, rest[0]):
            return False
        self.to_come, self._position = {secret.seat: secret for secret in rest}, now
        return True

    def take_answer_due(self) -> Answer | None:
        return self.held.pop(next(iter(self.to_come)), None)


def _look_ahead(run: Run) -> dict[int, Secret[Any]]:
    found: dict[int, Secret[Any]] = {}
    copy = Run(run.setup, run.position)
    copy.prompt = run.prompt
    while isinstance(secret := copy.prompt, Secret):
        if secret.topic != run.prompt.topic or secret.seat in found:
            break
        found[secret.seat] = secret
        has_replies = isinstance(secret.hidden, Ask | Pick)
        if not (secret.seat and has_replies) or isinstance(secret.value_of(0), Objection | Event):
            break
        copy = copy.give(0)
    return found
