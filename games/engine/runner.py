"""Runs a game one input at a time, and rebuilds any position by replaying a single move."""

import json
from collections.abc import Generator, Mapping, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from games.engine.codec import decode, encode
from games.engine.corrections import (
    CORRECTION_MOVE,
    Corrected,
    card_after,
    correction_move,
    stat_named,
)
from games.engine.identity import Given, worded_fingerprint
from games.engine.time_limit import in_time
from games.kit.chance import Rng
from games.kit.game import Game
from games.kit.prompts import Answer, Card, Event, Move, Objection, Prompt, Result
from games.kit.table import Pace, Table
from games.kit.words import say

NEXT_MOVE = ""


class Position(NamedTuple):
    """All that is needed to bring one prompt back."""

    start: str
    """The table before the move, as JSON."""
    move: str = NEXT_MOVE
    objections: tuple[str, ...] = ()
    answers: tuple[Given, ...] = ()
    interrupted: tuple[str, ...] = ()
    """Moves that were taken back to make room for this one, and restart after it."""
    corrections: tuple[Corrected, ...] = ()


class Setup(NamedTuple):
    """What stays the same for a whole game."""

    game: Game[Any, Any]
    data: object
    options: Mapping[str, str]
    seed: int

    def opening(self) -> Position:
        rng = Rng(self.seed)
        state = in_time(self.game.new_state, self.options, self.data, rng)
        return Position(self.snapshot(Table(state, self.data, self.options, rng, Pace())))

    def snapshot(self, table: Table[Any, Any]) -> str:
        rest = encode([table.rng.used, table.pace])
        return f"[{len(self.game.migrations)},{encode(table.state)},{rest[1:]}"

    def restore(self, snapshot: str) -> Table[Any, Any]:
        version, state, used, pace = json.loads(snapshot)
        if version > len(self.game.migrations):
            newer = say("This {title} game was saved by a newer release.")
            raise NewerSaveError(newer.fill(title=self.game.title))
        for migrate in self.game.migrations[version:]:
            migrate(state)
        state = decode(self.game.state_type, state)
        return Table(state, self.data, self.options, Rng(self.seed, used), Pace(**pace))


class NewerSaveError(Exception):
    pass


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
        self.corrected = [
            each.apply(setup.game, self.table)
            for each in position.corrections
            if each.before_the_move
        ]
        """A card for each correction, with what it means on the board."""
        self.finished = False
        self.prompt: Prompt[Any]
        self._move = self._play(position.move)
        self._advance(None)
        for given in position.answers:
            if self.finished or (answer := given.answer_to(self.prompt)) is None:
                break
            self._feed(answer)

    @classmethod
    def resumed(cls, setup: Setup, saved: Position) -> "Run":
        """Replay what another release may have saved, without the objections that it ignores."""
        standing: tuple[str, ...] = ()
        for fact in saved.objections:
            without = cls(setup, saved._replace(objections=standing))
            if without._might_heed(fact):
                standing += (fact,)
        return cls(setup, saved._replace(objections=standing))

    @property
    def result(self) -> Result | None:
        return self.prompt.result if self.finished and isinstance(self.prompt, Card) else None

    def has_all_inputs_of(self, saved: Position) -> bool:
        _, _, objections, answers, *_ = self.position
        return objections == saved.objections and len(answers) == len(saved.answers)

    def give(self, answer: Answer) -> "Run":
        value = self.prompt.value_of(answer)
        if isinstance(value, Objection):
            objections = (*self.position.objections, value.fact)
            return self._again(self.position._replace(objections=objections))
        if isinstance(value, Event):
            return self.interrupt(value.key)
        if not self.finished:
            self._feed(answer)
            return self
        *still_waiting, move = self.position.interrupted or [NEXT_MOVE]
        return self._follow_with(move, tuple(still_waiting))

    def interrupt(self, move: str) -> "Run":
        """Start an event. It never runs inside another move: an unfinished one is taken back."""
        unfinished, waiting = self.position.move, self.position.interrupted
        if self.finished:
            return self._follow_with(move, waiting)
        if unfinished not in (NEXT_MOVE, move):
            waiting = (*waiting, unfinished)
        start = self.setup.snapshot(self.table_between_moves())
        return Run(self.setup, Position(start, move, interrupted=waiting))

    def correct(self, key: str, value: object) -> "Run":
        """The card stays on show. A question does too, unless the move now goes another way."""
        if (stat := stat_named(key, self.setup.game, self.table_between_moves())) is None:
            raise LookupError(f"the status has no {key!r}")
        corrected = Corrected.of(stat, value, before_the_move=not self.finished)
        position = self.position._replace(corrections=(*self.position.corrections, corrected))
        if self.finished:
            self.position = position
            self._correct_the_card(corrected)
            return self
        run = Run(self.setup, position)
        if run.asks_the_same_as(self):
            return run
        return Run(self.setup, position._replace(objections=(), answers=()))

    def asks_the_same_as(self, other: "Run") -> bool:
        return _read_alike([*self.earlier, self.prompt], [*other.earlier, other.prompt])

    def end_with(self, card: Card) -> None:
        self.prompt, self.finished = card, True

    def table_between_moves(self) -> Table[Any, Any]:
        """A copy of the table as an event or a correction would find it."""
        if self.finished:
            return self.setup.restore(self.setup.snapshot(self.table))
        table = self.setup.restore(self.position.start)
        for each in self.position.corrections:
            if each.before_the_move:
                each.apply(self.setup.game, table)
        return table

    def _again(self, position: Position) -> "Run":
        """This move afresh. An answer stands for as long as the questions read the same."""
        run = Run(self.setup, position)
        pairs = zip(self.earlier, run.earlier, strict=False)
        alike = len(list(takewhile(lambda pair: _read_alike(pair[:1], pair[1:]), pairs)))
        if alike == len(run.earlier):
            return run
        return Run(self.setup, position._replace(answers=position.answers[:alike]))

    def _might_heed(self, fact: str) -> bool:
        """False only if the whole move neither offers the objection nor minds it."""
        offered = (each.offers(Objection("", fact)) for each in (*self.earlier, self.prompt))
        if not self.finished or any(offered):
            return True
        objections = (*self.position.objections, fact)
        other = Run(self.setup, self.position._replace(objections=objections))
        same_table = self.setup.snapshot(other.table) == self.setup.snapshot(self.table)
        return not (same_table and self.asks_the_same_as(other))

    def _follow_with(self, move: str, waiting: tuple[str, ...]) -> "Run":
        start = self.setup.snapshot(self.table)
        return Run(self.setup, Position(start, move, interrupted=waiting), self.table)

    def _play(self, move: str) -> Move:
        game = self.setup.game
        if move.startswith(CORRECTION_MOVE):
            return correction_move(game, self.table, *json.loads(move[1:]))
        if move in self.position.interrupted[-1:]:  # chosen again, so it need not restart
            self.position = self.position._replace(interrupted=self.position.interrupted[:-1])
        played = (game.moves[move] if move else game.next_move)(self.table)
        return (yield from played) if isinstance(played, Generator) else played

    def _feed(self, answer: Answer) -> None:
        answers = (*self.position.answers, Given.to(self.prompt, answer))
        self.position = self.position._replace(answers=answers)
        self.earlier.append(self.prompt)
        self._advance(self.prompt.value_of(answer))

    def _advance(self, value: object) -> None:
        try:
            self.prompt = in_time(self._move.send, value)
        except StopIteration as end:
            self.prompt, self.finished = end.value, True
            for each in self.position.corrections:
                if not each.before_the_move:
                    self._correct_the_card(each)

    def _correct_the_card(self, corrected: Corrected) -> None:
        game = self.setup.game
        assert isinstance(self.prompt, Card)
        before = game.standby(self.table)
        self.corrected.append(corrected.apply(game, self.table))
        self.prompt = card_after(self.prompt, self.corrected[-1], before, game.standby(self.table))


def _read_alike(some: Sequence[Prompt[Any]], others: Sequence[Prompt[Any]]) -> bool:
    return list(map(worded_fingerprint, some)) == list(map(worded_fingerprint, others))
