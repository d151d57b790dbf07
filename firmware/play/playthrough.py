"""One saved game. An input is applied in memory, committed, and only then shown."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any
from zlib import crc32

from firmware.errors import UserError
from firmware.play.clock import today
from firmware.store import SavedGame, Step, Store
from games.engine.codec import decode, encode
from games.engine.identity import fingerprint
from games.engine.runner import Position, Run, Setup
from games.engine.schema import DataError
from games.kit import Card, Event, Result, Stat, joined, say
from games.kit.game import AnyGame
from games.kit.prompts import Answer

BRIEF_STATS = 8


class UnsavableStateError(Exception):
    """A bug in a game, caught before it could spoil the save."""


def decoded_data(game: AnyGame, card_data: object) -> object:
    try:
        return decode(game.data_type, card_data)
    except DataError as error:
        raise UserError(f"the data of {game.title} is wrong: {error}") from None


def _step(run: Run, reply: str, *, check_state: bool) -> Step:
    prompt, game = run.prompt, run.setup.game
    if check_state and run.finished:
        try:
            decode(game.state_type, json.loads(encode(run.table.state)))
        except DataError as error:
            raise UnsavableStateError(f"{game.title} cannot save its state: {error}") from None
    text = [prompt.headline, *prompt.lines, *prompt.notes]
    return Step(run.position, fingerprint(prompt), reply, text)


def adds_a_correction(position: Position, before: Position) -> bool:
    return len(position.corrections) > len(before.corrections)


def with_result(saved: SavedGame, result: Result, last: Position) -> SavedGame:
    yours, its, margin = result.your_score, result.automa_score, result.margin
    if margin is None and yours is not None and its is not None:
        margin = yours - its
    ending = crc32(encode([last.start, [each.answer for each in last.answers]]).encode())
    return saved._replace(
        outcome=result.outcome,
        summary=result.summary,
        your_score=yours,
        automa_score=its,
        margin=margin,
        ending=ending,
    )


def without_result(saved: SavedGame) -> SavedGame:
    game_id, name, title, options, seed, card_data, level, *_ = saved
    return SavedGame(game_id, name, title, options, seed, card_data, level)


def first_step(setup: Setup, *, check_state: bool) -> Step:
    return _step(Run(setup, setup.opening()), "", check_state=check_state)


class Playthrough:
    """Clients read it. Only the Session gives it inputs."""

    def __init__(self, store: Store, game: AnyGame, saved: SavedGame, *, check_state: bool) -> None:
        """With `check_state`, a move fails at once if what it leaves could not be read back."""
        self._store = store
        self._check_state = check_state
        self.game = game
        self.saved = saved
        options = game.default_options | saved.options
        self._setup = Setup(game, decoded_data(game, store.card_data(saved)), options, saved.seed)
        self.step, self._saved_step = store.last_step(saved)
        self._run: Run | None = None

    @property
    def run(self) -> Run:
        """Replayed on first use, so that a step which no longer plays can still be undone."""
        if self._run is None:
            self._run = Run.resumed(self._setup, self._saved_step.position)
            if self.saved.outcome and not self._run.result:
                self._run.end_with(self._result_as_saved())
        return self._run

    @property
    def lost_an_input(self) -> bool:
        """This release no longer takes an answer or objection that was saved for this move."""
        return not (self.saved.outcome or self.run.has_all_inputs_of(self._saved_step.position))

    @property
    def can_redo(self) -> bool:
        return self._store.undone_step(self.saved) is not None

    def status(self) -> Sequence[Stat]:
        return self.game.status(self.run.table)

    def table_view(self) -> tuple[str, ...]:
        if self.game.table_view:
            return tuple(self.game.table_view(self.run.table))
        cells = [joined(" ", [s.label, s.shown]) for s in self.status() if s.brief][:BRIEF_STATS]
        return tuple(joined("\t", cells[first : first + 2]) for first in range(0, len(cells), 2))

    def undone_answer(self) -> Answer | None:
        """What was given to the question on show, before it was undone."""
        step, now = self._store.undone_step(self.saved), self.run.position
        if step and step.position[:3] == now[:3] and len(step.position.answers) > len(now.answers):
            return step.position.answers[-1].answer_to(self.run.prompt)
        return None

    def history(self) -> list[Step]:
        return self._store.steps(self.saved)

    def give(self, answer: Answer) -> None:
        self._apply(lambda run: run.give(answer), self.run.prompt.describe(answer))

    def interrupt(self, event: Event) -> None:
        self._apply(lambda run: run.interrupt(event.key), event.label)

    def correct(self, key: str, value: object) -> None:
        self._apply(lambda run: run.correct(key, value), say("Correct a value"))

    def undo(self) -> Sequence[str]:
        """Take back one input. Returns what to put back on the board."""
        run, reopened, undone = None, without_result(self.saved), self.step
        with suppress(Exception):  # a step that no longer plays has had its error card
            run = self.run
        self._store.step_back(reopened, game_changed=reopened != self.saved)
        self.saved, self._run = reopened, None
        self.step, self._saved_step = self._store.last_step(reopened)
        if not run or self.step == undone:
            return ()
        if not adds_a_correction(run.position, self._saved_step.position):
            return run.prompt.undo
        same_card = run.finished or fingerprint(run.prompt) == self._saved_step.shown
        return [*(() if same_card else run.prompt.undo), *run.corrected[-1].undo]

    def redo(self) -> None:
        if step := self._store.undone_step(self.saved):
            run = Run.resumed(self._setup, step.position)
            saved = self._with_result(run)
            self._store.step_forward(saved, game_changed=saved != self.saved)
            self.saved, self.step, self._saved_step, self._run = saved, self.step + 1, step, run

    def _apply(self, change: Callable[[Run], Run], reply: str) -> None:
        run, self._run = self.run, None  # if the game raises, the saved step is replayed
        run = change(run)
        saved, step = self._with_result(run), _step(run, reply, check_state=self._check_state)
        self._store.add_step(saved, step, game_changed=saved != self.saved)
        self.saved, self.step, self._saved_step, self._run = saved, self.step + 1, step, run

    def _with_result(self, run: Run) -> SavedGame:
        if result := run.result:
            return with_result(self.saved, result, run.position)._replace(date=today())
        return without_result(self.saved) if self.saved.outcome else self.saved

    def _result_as_saved(self) -> Card:
        """A finished game stays finished, even if its scoring is now asked in another way."""
        headline, *lines = self._saved_step.text
        outcome: Any = self.saved.outcome
        scores = self.saved.your_score, self.saved.automa_score, self.saved.margin
        result = Result(outcome, self.saved.summary, (), *scores)
        return Card(headline=headline, lines=lines, result=result)
