"""Reading and writing games. Order comes from counters, never the clock: most Pis have none."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from firmware.store.database import Database, Statement
from firmware.store.rows import SavedGame, Step, sealed, unsealed
from games.kit.codec import encode

STEPS_PER_GAME = 1 << 24
"""A step's row id is its game's id times this, plus its number."""

PLAYING, REPLACED, FINISHED = "playing", "replaced", "finished"
RECORD = "record"
"""The standing of a finished game whose steps have been cleared away."""
KEPT_WHOLE = 20
"""How many finished games keep their steps."""


def _span(game: int) -> tuple[int, int]:
    return game * STEPS_PER_GAME, (game + 1) * STEPS_PER_GAME - 1


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._settings = {
            key: unsealed(key, value, checksum)
            for key, value, checksum in database.read("SELECT * FROM settings")
        }

    @classmethod
    def open(cls, folder: Path | None) -> "Store":
        """The saves in `folder`, for this process alone. With no folder, they live in memory."""
        return cls(Database(folder))

    @classmethod
    def snapshot(cls, folder: Path) -> "Store":
        """A copy in memory, which can be taken while the box is running."""
        return cls(Database.copy_of(folder))

    def close(self) -> None:
        self.database.close()

    def setting(self, key: str, default: Any = None) -> Any:
        return self._settings.get(key, default)

    def set_setting(self, key: str, value: object) -> None:
        if value != self._settings.get(key):
            self.database.write(self._setting_row(key, value))

    def add_game(self, game: SavedGame, card_data: object, steps: Sequence[Step]) -> SavedGame:
        """Store a game under a new id, and set aside any that its title had in progress."""
        [(last,)] = self.database.read("SELECT coalesce(max(id), 0) FROM games")
        data_id, new_data = self._card_data_row(card_data)
        game = game._replace(id=last + 1, card_data=data_id)
        self.database.write(
            *new_data,
            *self._game_rows(game),
            *(self._step_row(game.id, number, step) for number, step in enumerate(steps)),
            *self._clear_old_steps(),
        )
        return game

    def take_up(self, game: SavedGame) -> None:
        """Make `game` the one in progress for its title, and the first under Continue."""
        if self.games(PLAYING)[:1] != [game] and not game.outcome:
            self.database.write(*self._game_rows(game))

    def game(self, game_id: int) -> SavedGame | None:
        return next(iter(self._games("id = ?", game_id)), None)

    def games(self, *standings: str) -> list[SavedGame]:
        """The most recently played first."""
        return self._games(f"standing IN ({','.join('?' * len(standings))})", *standings)

    def card_data(self, game: SavedGame) -> Any:
        [row] = self.database.read("SELECT * FROM card_data WHERE id = ?", game.card_data)
        return unsealed(*row)

    def last_step(self, game: SavedGame) -> tuple[int, Step]:
        query = "SELECT * FROM steps WHERE id BETWEEN ? AND ? ORDER BY id DESC LIMIT 1"
        [row] = self.database.read(query, *_span(game.id))
        return row[0] % STEPS_PER_GAME, Step.from_plain(unsealed(*row))

    def steps(self, game: SavedGame) -> list[Step]:
        query = "SELECT * FROM steps WHERE id BETWEEN ? AND ? ORDER BY id"
        return [Step.from_plain(unsealed(*r)) for r in self.database.read(query, *_span(game.id))]

    def put_step(self, game: SavedGame, number: int, step: Step, *, game_changed: bool) -> None:
        changes = self._game_rows(game) if game_changed else []
        self.database.write(self._step_row(game.id, number, step), *changes)

    def remove_step(self, game: SavedGame, number: int, *, game_changed: bool) -> None:
        changes = self._game_rows(game) if game_changed else []
        removal = "DELETE FROM steps WHERE id = ?", [game.id * STEPS_PER_GAME + number]
        self.database.write(removal, *changes)

    def _games(self, condition: str, *values: object) -> list[SavedGame]:
        query = f"SELECT id, body, checksum FROM games WHERE {condition} ORDER BY touched DESC"
        return [SavedGame(row[0], *unsealed(*row)) for row in self.database.read(query, *values)]

    def _setting_row(self, key: str, value: object) -> Statement:
        self._settings[key] = value
        return "REPLACE INTO settings VALUES (?, ?, ?)", [key, *sealed(key, value)]

    def _step_row(self, game_id: int, number: int, step: Step) -> Statement:
        key = game_id * STEPS_PER_GAME + number
        return "REPLACE INTO steps VALUES (?, ?, ?)", [key, *sealed(key, step.to_plain())]

    def _game_rows(self, game: SavedGame) -> list[Statement]:
        save = (
            "REPLACE INTO games VALUES "
            "(?, ?, ?, (SELECT coalesce(max(touched), 0) + 1 FROM games), ?, ?)"
        )
        standing = FINISHED if game.outcome else PLAYING
        saved: Statement = save, [game.id, game.name, standing, *sealed(game.id, game[1:])]
        set_aside = "UPDATE games SET standing = ? WHERE standing = ? AND name = ?"
        return [saved] if game.outcome else [(set_aside, [REPLACED, PLAYING, game.name]), saved]

    def _card_data_row(self, card_data: object) -> tuple[int, list[Statement]]:
        """Games with the same cards share one row."""
        for (known,) in self.database.read(
            "SELECT id FROM card_data WHERE body = ?", encode(card_data)
        ):
            return known, []
        [(key,)] = self.database.read("SELECT coalesce(max(id), 0) + 1 FROM card_data")
        return key, [("INSERT INTO card_data VALUES (?, ?, ?)", [key, *sealed(key, card_data)])]

    def _clear_old_steps(self) -> list[Statement]:
        query = "SELECT id FROM games WHERE standing = ? ORDER BY touched DESC LIMIT -1 OFFSET ?"
        statements: list[Statement] = []
        for (old,) in self.database.read(query, FINISHED, KEPT_WHOLE):
            statements.append(("DELETE FROM steps WHERE id BETWEEN ? AND ?", _span(old)))
            statements.append(("UPDATE games SET standing = ? WHERE id = ?", [RECORD, old]))
        return statements
