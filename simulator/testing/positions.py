"""A game's rules with no screens, from a set position and with stacked dice."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Self, TypeAlias

from firmware.library.library import Library
from firmware.library.options import parse_options
from games.engine.codec import decode
from games.engine.position import Setup
from games.engine.runner import Run
from games.kit import Game, Prompt, Rng, Table
from games.kit.parts import text_of

Stacked: TypeAlias = dict[tuple[str, int], int]
"""By stream, and the number of the call."""

_data_files = cache(Library().card_data)


class _StackedRng(Rng):
    def __init__(self, rng: Rng, stacked: Stacked) -> None:
        super().__init__(rng.seed, rng.used)
        self._stacked = stacked

    def below(self, stream: str, limit: int) -> int:
        natural = super().below(stream, limit)
        number = self._stacked.get((stream, self.used[stream]), natural)
        assert number < limit
        return number


class _StackedSetup(Setup):
    stacked: Stacked

    def restore(self, snapshot: str) -> Table[Any, Any]:
        table = super().restore(snapshot)
        table.rng = _StackedRng(table.rng, self.stacked)
        return table


class SetPosition:
    """Edit `state` while a move's last card is on show, and the next move starts from that."""

    def __init__(
        self, game: Game[Any, Any], options: Sequence[str] = (), seed: int = 1, data: Any = None
    ) -> None:
        self.game = game
        self.data = decode(game.data_type, _data_files(game)) if data is None else data
        self.setup = _StackedSetup(game, self.data, parse_options(game, options), seed)
        self.setup.stacked = {}
        self.run = Run(self.setup, self.setup.opening())

    @property
    def table(self) -> Table[Any, Any]:
        return self.run.table

    @property
    def state(self) -> Any:
        return self.run.table.state

    @property
    def prompt(self) -> Prompt[Any]:
        return self.run.prompt

    @property
    def text(self) -> str:
        prompt = self.prompt
        return _plain(
            [
                prompt.headline,
                *(each.condition for each in prompt.assumes),
                *map(text_of, prompt.lines),
                *prompt.notes,
                prompt.cue,
            ]
        )

    @property
    def why(self) -> str:
        return _plain(self.prompt.why)

    @property
    def record(self) -> dict[str, object]:
        return self.table.records[-1]

    @property
    def status(self) -> dict[str, object]:
        return {stat.key: stat.value for stat in self.game.status(self.table)}

    @property
    def table_view(self) -> str:
        return _plain(
            map(text_of, self.game.table_view(self.table) if self.game.table_view else ())
        )

    def set(self, **values: object) -> Self:
        for name, value in values.items():
            assert hasattr(self.state, name), name
            setattr(self.state, name, value)
        return self

    def stack(self, stream: str, *numbers: int) -> Self:
        """Fix what the next calls of `Rng.below` give on `stream`."""
        used = self.table.rng.used.get(stream, 0)
        self.setup.stacked.update({(stream, used + n): v for n, v in enumerate(numbers, 1)})
        return self

    def stand_by(self) -> Self:
        """Show the game's standby card, whose cue and replies suit the state as it has been set."""
        card = self.game.standby(self.table)
        self.run = Run(self.setup, self.run.position, self.table, ended_with=card)
        return self

    def draw(self) -> Self:
        """Give the usual reply."""
        self.run = self.run.give(0)
        return self

    def reply(self, *wanted: object) -> Self:
        """Each by its value or its label."""
        for each in wanted:
            self.run = self.run.give(self.prompt.answer_for(each))
        return self

    def event(self, label: str) -> Self:
        events = self.game.events(self.run.table_between_moves())
        self.run = self.run.interrupt({event.label: event.key for event in events}[label])
        return self

    def correct(self, key: str, value: object) -> Self:
        self.run = self.run.correct(key, value)
        return self


def _plain(lines: Iterable[str]) -> str:
    return " ".join(lines).replace("\xa0", " ").replace("\t", " ").replace("\n", " ")
