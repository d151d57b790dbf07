"""Runs a game one input at a time, and rebuilds any position by replaying a single move."""

import json
from collections.abc import Generator, Mapping
from typing import Any, NamedTuple
from zlib import crc32

from games.kit.chance import Rng
from games.kit.codec import decode, encode
from games.kit.game import Game, Stat
from games.kit.prompts import Answer, Card, Event, Move, Objection, Prompt, Result, Secret
from games.kit.table import Pace, Table

NEXT_MOVE = ""
_CORRECTION = "="


class Position(NamedTuple):
    """All that is needed to bring one prompt back."""

    start: str
    """The table before the move, as JSON."""
    move: str = NEXT_MOVE
    objections: tuple[str, ...] = ()
    answers: tuple[tuple[int, Answer], ...] = ()
    """Each with the fingerprint of the prompt that it answered."""
    interrupted: tuple[str, ...] = ()
    """Moves that were taken back to make room for this one, and restart after it."""


class Setup(NamedTuple):
    """What stays the same for a whole game."""

    game: Game[Any, Any]
    data: object
    options: Mapping[str, str]
    seed: int

    def opening(self) -> Position:
        rng = Rng(self.seed)
        state = self.game.new_state(self.options, self.data, rng)
        return Position(self.snapshot(Table(state, self.data, self.options, rng, Pace())))

    def snapshot(self, table: Table[Any, Any]) -> str:
        return encode([len(self.game.migrations), table.state, table.rng.used, table.pace])

    def restore(self, snapshot: str) -> Table[Any, Any]:
        version, state, used, pace = json.loads(snapshot)
        if version > len(self.game.migrations):
            raise NewerSaveError(f"This {self.game.title} game was saved by a newer release.")
        for migrate in self.game.migrations[version:]:
            migrate(state)
        state = decode(self.game.state_type, state)
        return Table(state, self.data, self.options, Rng(self.seed, used), Pace(**pace))


class NewerSaveError(Exception):
    pass


def fingerprint(prompt: Prompt[Any]) -> int:
    """Stands for what an answer to `prompt` means. Rewording a card's body leaves it alone."""
    asked = prompt.hidden if isinstance(prompt, Secret) else prompt
    return crc32("\n".join([prompt.topic, prompt.headline, *asked.labels]).encode())


class Run:
    """One move, under way or finished. After an input, use only the Run that it returns."""

    def __init__(
        self, setup: Setup, position: Position, table: Table[Any, Any] | None = None
    ) -> None:
        """Replay `position`. Answers stop at the first prompt that is not the one they met."""
        self.setup = setup
        self.table = table or setup.restore(position.start)
        self.table.objections = position.objections
        self.table.records = []
        self.position = position._replace(answers=())
        self.earlier: list[Prompt[Any]] = []
        """The prompts of this move that have been answered."""
        self.finished = False
        self.prompt: Prompt[Any]
        self._move = self._play(position.move)
        self._advance(None)
        for mark, answer in position.answers:
            if self.finished or mark != fingerprint(self.prompt):
                break
            self._feed(answer)

    @property
    def result(self) -> Result | None:
        return self.prompt.result if self.finished and isinstance(self.prompt, Card) else None

    def give(self, answer: Answer) -> "Run":
        value = self.prompt.value_of(answer)
        if isinstance(value, Objection):
            objections = (*self.position.objections, value.fact)
            return Run(self.setup, self.position._replace(objections=objections))
        if isinstance(value, Event):
            return self.interrupt(value.key)
        if not self.finished:
            self._feed(answer)
            return self
        *still_waiting, move = self.position.interrupted or [NEXT_MOVE]
        return self._follow_with(move, tuple(still_waiting))

    def interrupt(self, move: str) -> "Run":
        """Start an event. It never runs inside another move: an unfinished one is taken back."""
        start, unfinished, _, _, waiting = self.position
        if self.finished:
            return self._follow_with(move, waiting)
        if unfinished not in (NEXT_MOVE, move):
            waiting = (*waiting, unfinished)
        return Run(self.setup, Position(start, move, interrupted=waiting))

    def correct(self, key: str, value: object) -> "Run":
        return self.interrupt(_CORRECTION + encode([key, value]))

    def table_between_moves(self) -> Table[Any, Any]:
        """A copy of the table as an event or a correction would find it."""
        start = self.setup.snapshot(self.table) if self.finished else self.position.start
        return self.setup.restore(start)

    def _follow_with(self, move: str, waiting: tuple[str, ...]) -> "Run":
        start = self.setup.snapshot(self.table)
        return Run(self.setup, Position(start, move, interrupted=waiting), self.table)

    def _play(self, move: str) -> Move:
        game = self.setup.game
        if move.startswith(_CORRECTION):
            return _correct(game, self.table, *json.loads(move[1:]))
        if move in self.position.interrupted[-1:]:  # chosen again, so it need not restart
            self.position = self.position._replace(interrupted=self.position.interrupted[:-1])
        played = (game.moves[move] if move else game.next_move)(self.table)
        return (yield from played) if isinstance(played, Generator) else played

    def _feed(self, answer: Answer) -> None:
        answers = (*self.position.answers, (fingerprint(self.prompt), answer))
        self.position = self.position._replace(answers=answers)
        self.earlier.append(self.prompt)
        self._advance(self.prompt.value_of(answer))

    def _advance(self, value: object) -> None:
        try:
            self.prompt = self._move.send(value)
        except StopIteration as end:
            self.prompt = end.value
            self.finished = True


def _correct(game: Game[Any, Any], table: Table[Any, Any], key: str, plain: object) -> Card:
    def stat() -> Stat:
        return next(each for each in game.status(table) if each.key == key)

    before = stat()
    assert before.correct is not None
    if not isinstance(before.choices, range):  # JSON has turned any enum into a string
        plain = next(choice.value for choice in before.choices if choice.value == plain)
    before.correct(plain)
    standby = game.standby(table)
    return Card(
        headline="Corrected",
        lines=[f"{before.label}: {before.shown} → {stat().shown}"],
        why=["You set this value by hand. Nothing else was paid out for it."],
        cue=standby.cue,
        replies=standby.replies,
        topic=standby.topic,
    )
