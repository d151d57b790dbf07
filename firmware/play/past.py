"""A finished game, read back from its saved steps."""

from collections.abc import Iterator
from typing import Any

from firmware.play.playthrough import setup_of
from firmware.store import SavedGame, Store
from games.engine.runner import Run
from games.engine.steps import Step
from games.kit import Answered, Result, Table
from games.kit.game import AnyGame


class SavedPast:
    """The kit's `Past`. A step is read only when it is needed."""

    def __init__(self, store: Store, saved: SavedGame, game: AnyGame) -> None:
        self._setup = setup_of(game, saved, store.card_data(saved))
        self.game = game
        self.length = store.step_on_show(saved) + 1
        self._store = store
        self._saved = saved
        self._end = self._step(self.length - 1)

    @property
    def result(self) -> Result:
        result = self._end.result
        assert result
        return result

    @property
    def last(self) -> Table[Any, Any]:
        return self.table_before(self.length)

    def table_before(self, number: int) -> Table[Any, Any]:
        """Before the move that this step is in. One past the last step, it is the end."""
        return self._setup.restore(self._snapshot(number))

    def tables(self) -> Iterator[Table[Any, Any]]:
        previous = ""
        for snapshot in map(self._snapshot, range(self.length + 1)):
            if snapshot != previous:
                yield self._setup.restore(previous := snapshot)

    def answers(self, *topics: str) -> Iterator[Answered]:
        for number in range(self.length - 1):
            if (step := self._step(number)).end or step.topic not in topics:
                continue
            asked, after = step.position, self._step(number + 1).position
            if after[:3] != asked[:3] or after.answers[:-1] != asked.answers or not after.answers:
                continue
            run = Run.replayed(self._setup, asked)
            if run and (answer := after.answers[-1].answer_to(run.prompt)) is not None:
                yield Answered(run.prompt, run.table, run.prompt.value_of(answer))

    def _snapshot(self, number: int) -> str:
        if number < self.length:
            return self._step(number).position.start
        return self._end.end or self._end.position.start

    def _step(self, number: int) -> Step:
        step = self._store.step(self._saved, number)
        assert step
        return step
