"""Runs a game one input at a time."""

import json
from collections.abc import Callable, Generator, Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from games.engine.codec import decode, encode
from games.engine.corrections import Corrected, card_after, stat_named
from games.engine.identity import Given, reads_alike
from games.engine.time_limit import in_time
from games.kit import Card, Event, Game, Move, Objection, Prompt, Result, Rng, Table, say
from games.kit.prompts import Answer
from games.kit.table import Pace

NEXT_MOVE = ""


class Position(NamedTuple):
    """All that is needed to replay a move up to one of its prompts."""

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

    def before_the_move(self, position: Position) -> Table[Any, Any]:
        table = self.restore(position.start)
        for each in position.corrections:
            if each.before_the_move:
                each.apply(self.game, table)
        return table


class NewerSaveError(Exception):
    pass


class Run:
    """One move, under way or finished. After an input, use only the Run that it returns."""

    def __init__(
        self,
        setup: Setup,
        position: Position,
        table: Table[Any, Any] | None = None,
        *,
        ended_with: Card | None = None,
    ) -> None:
        """Plays up to `position`. Its answers stop at the first prompt that has changed.

        Given the card that the move `ended_with` and the table that it left, no rules are run.
        """
        self.setup = setup
        self.table = table or setup.restore(position.start)
        self.table.objections = position.objections
        self.table.records = []
        self.position = position
        self.earlier: list[Prompt[Any]] = []
        """The prompts of this move that have been answered."""
        self.corrected: list[Card] = []
        """A card for each correction, with what it means on the board."""
        self.finished = ended_with is not None
        self.prompt: Prompt[Any]
        """The card on show. For a saved question, that may be in other words than the rules'."""
        self._asking: Prompt[Any]
        if ended_with:
            self.prompt = ended_with
        else:
            self._play_up_to(position)

    @classmethod
    def replayed(cls, setup: Setup, saved: Position) -> "Run | None":
        """None if the rules no longer take all of its answers."""
        run = unless_the_rules_fail(cls, setup, saved)
        return run if run and len(run.position.answers) == len(saved.answers) else None

    @classmethod
    def restarted(cls, setup: Setup, saved: Position) -> "Run":
        """The move from its start, with only its corrections. An event that is gone is dropped."""
        waiting = tuple(move for move in saved.interrupted if move in setup.game.moves)
        position = saved._replace(objections=(), answers=(), interrupted=waiting)
        if saved.move in (NEXT_MOVE, *setup.game.moves):
            return cls(setup, position)
        table = setup.before_the_move(saved)
        return cls(setup, position, table, ended_with=setup.game.standby(table))

    @property
    def result(self) -> Result | None:
        return self.prompt.result if self.finished and isinstance(self.prompt, Card) else None

    @property
    def put_back_so_far(self) -> list[str]:
        """What an unfinished move has had the player do, the latest first."""
        asked = [] if self.finished else [self.prompt, *reversed(self.earlier)]
        return [line for prompt in asked for line in prompt.undo]

    def give(self, answer: Answer) -> "Run":
        value = self.prompt.value_of(answer)
        if isinstance(value, Objection):
            return self._with_objection(value.fact)
        if isinstance(value, Event):
            return self.interrupt(value.key)
        if not self.finished:
            self._feed(Given.to(self.prompt, answer))
            return self
        waiting = [move for move in self.position.interrupted if move in self.setup.game.moves]
        *still_waiting, move = waiting or [NEXT_MOVE]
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
        if self.finished or other.finished or len(self.earlier) != len(other.earlier):
            return False
        return all(map(reads_alike, [*self.earlier, self._asking], [*other.earlier, other._asking]))

    def table_between_moves(self) -> Table[Any, Any]:
        """A copy of the table as an event or a correction would find it."""
        if self.finished:
            return self.setup.restore(self.setup.snapshot(self.table))
        return self.setup.before_the_move(self.position)

    def _with_objection(self, fact: str) -> "Run":
        """This move afresh. An answer stands for as long as the questions read the same."""
        position = self.position._replace(objections=(*self.position.objections, fact))
        run = Run(self.setup, position)
        asked = Run(self.setup, self.position).earlier if run.earlier else []
        alike = len(list(takewhile(bool, map(reads_alike, asked, run.earlier))))
        if alike == len(run.earlier):
            return run
        return Run(self.setup, position._replace(answers=position.answers[:alike]))

    def _follow_with(self, move: str, waiting: tuple[str, ...]) -> "Run":
        start = self.setup.snapshot(self.table)
        return Run(self.setup, Position(start, move, interrupted=waiting), self.table)

    def _play_up_to(self, position: Position) -> None:
        self.position = position._replace(answers=())
        for each in position.corrections:
            if each.before_the_move:
                self.corrected.append(each.apply(self.setup.game, self.table))
        self._move = self._play(position.move)
        self._advance(None)
        for given in position.answers:
            if self.finished or not self._feed(given):
                break

    def _play(self, move: str) -> Move:
        game = self.setup.game
        if move in self.position.interrupted[-1:]:  # chosen again, so it need not restart
            self.position = self.position._replace(interrupted=self.position.interrupted[:-1])
        played = (game.moves[move] if move else game.next_move)(self.table)
        return (yield from played) if isinstance(played, Generator) else played

    def _feed(self, given: Given) -> bool:
        """Returns whether the question that the rules are asking takes this answer."""
        if (answer := given.answer_to(self._asking)) is None:
            return False
        self.position = self.position._replace(answers=(*self.position.answers, given))
        self.earlier.append(self._asking)
        self._advance(self._asking.value_of(answer))
        return True

    def _advance(self, value: object) -> None:
        try:
            self.prompt = self._asking = in_time(self._move.send, value)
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


def unless_the_rules_fail(
    replay: Callable[[Setup, Position], Run | None], setup: Setup, saved: Position
) -> Run | None:
    """Rules that have changed can fail in any way on a move that was saved under the old ones."""
    try:
        return replay(setup, saved)
    except Exception:
        return None
