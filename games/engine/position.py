"""Where a game stands: what stays the same throughout it, and how far one move has come."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from games.engine.codec import decode, encode
from games.engine.corrections import Corrected
from games.engine.identity import Given
from games.engine.time_limit import in_time
from games.kit import Game, Rng, Table, say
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

    def goes_on_from(self, earlier: "Position") -> bool:
        """False if it only has that card again, after an objection or a correction."""
        is_the_same_move = (self.start, self.move) == (earlier.start, earlier.move)
        return not is_the_same_move or len(self.answers) > len(earlier.answers)


class Setup(NamedTuple):
    """What stays the same for a whole game."""

    game: Game[Any, Any]
    data: object
    options: Mapping[str, str]
    seed: int

    def opening(self, names: Mapping[int, str] | None = None) -> Position:
        """`names` are the players' own, by seat."""
        rng = Rng(self.seed)
        state = in_time(self.game.new_state, self.options, self.data, rng)
        table = Table(state, self.data, self.options, rng, Pace())
        if names:
            for stat in self.game.status(table):
                if stat.name_of in names and stat.correct:
                    stat.correct(names[stat.name_of])
        return Position(self.snapshot(table))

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
            if each.in_the_move:
                each.apply(self.game, table)
        return table


class NewerSaveError(Exception):
    pass
