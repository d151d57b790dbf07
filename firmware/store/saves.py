"""Reading and writing games, their steps, and settings."""

import json
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any
from zlib import adler32, crc32

from firmware.store.copies import Copies
from firmware.store.database import DamageError
from firmware.store.folder import Folder
from firmware.store.rows import (
    CARD_DATA,
    FINISHED,
    GAMES,
    LAST_ID,
    NEWS,
    ON_SHOW,
    PLAYING,
    RECORD,
    REPLACED,
    RESULTS,
    SETTINGS,
    Changes,
    GameRow,
    Rows,
    SavedGame,
    step_place,
)
from games.engine import cards
from games.engine.codec import encode
from games.engine.steps import Step

KEPT_WHOLE = 20
"""How many finished games keep their steps."""


class Store(Copies):
    """Any method may raise DamageError. After `mend`, every game must be opened afresh."""

    def __init__(self, rows: Rows) -> None:
        """In memory."""
        super().__init__(rows)
        self._load()

    @classmethod
    def open(cls, folder: Path | None) -> "Store":
        """The saves in `folder`, for this process alone. With no folder, they live in memory."""
        store = cls({})
        try:
            if folder:
                store.connect(Folder(folder))
                store._load()
        except DamageError:
            store.mend()
        return store

    @classmethod
    def snapshot(cls, folder: Path) -> "Store":
        """A copy in memory, which can be taken while the box is running."""
        store = cls({})
        if Folder(folder).holds():
            store.mend(Folder(folder))
        return store

    def install(self, folder: Path, others: Mapping[str, bytes]) -> Path | None:
        """Put these saves in place of a folder's, as `Folder.replace` does."""
        with closing(Folder(folder)) as target:
            return target.replace(self.rows(), "replaced", others)

    @property
    def has_had_games(self) -> bool:
        return bool(self._games or self.setting(LAST_ID))

    @property
    def news(self) -> list[str]:
        """What the player is to be told of any mending. It is kept until `forget_news`."""
        return list(cards.from_plain(self.setting(NEWS, [])))

    def forget_news(self) -> None:
        self.set_setting(NEWS, None)

    def mend(self, source: Folder | None = None) -> None:
        super().mend(source)
        self._load()

    def replace_all(self, rows: Rows, others: Mapping[str, bytes]) -> None:
        writes = self.writes
        super().replace_all(rows, others)
        self.writes = writes + 1  # whoever watches it must see a change
        self._load()

    def setting(self, key: str, default: Any = None) -> Any:
        value = self._settings.get(key)
        return default if value is None else value

    def set_setting(self, key: str, value: object) -> None:
        if value != self._settings.get(key):
            self._save({}, [], {key: value})

    def add_game(self, game: SavedGame, card_data: object, steps: Sequence[Step]) -> SavedGame:
        """Store a game under a new id, on show, and set aside any that its title had going."""
        data = encode(card_data)
        key = crc32(data.encode()) << 31 ^ adler32(data.encode())  # equal cards share one row
        last_id = max([self.setting(LAST_ID, 0), *self._games])
        game = game._replace(id=last_id + 1, card_data=key)
        row = GameRow(game, PLAYING, 0, len(steps) - 1, len(steps) - 1)
        changes: Changes = {(CARD_DATA, game.card_data): data}
        changes |= row.to_rows(encode(step.to_plain()) for step in steps)
        old = self._rows_by_rank(FINISHED)[KEPT_WHOLE:]
        changes |= {place: None for each in old for place in (each.place, *each.step_places)}
        changed = [*(each.as_record() for each in old), *self._in_front(row)]
        self._save(changes, changed, {ON_SHOW: game.id, LAST_ID: game.id})
        return game

    def take_up(self, game: SavedGame) -> None:
        """Put `game` on show. It is then its title's game in progress, and first under Continue."""
        if not game.outcome and self.games(PLAYING)[:1] != [game]:
            self._save({}, self._in_front(self._games[game.id]), {ON_SHOW: game.id})
        self.set_setting(ON_SHOW, game.id)

    def make_oldest(self, game: SavedGame) -> None:
        rank = self._rows_by_rank(FINISHED, RECORD)[-1].rank - 1
        self._save({}, [self._games[game.id]._replace(rank=rank)], {})

    def delete(self, game: SavedGame) -> None:
        row = self._games.pop(game.id, None) or self._read_games(RESULTS)[game.id]
        shown: dict[str, object] = {ON_SHOW: None} if self.setting(ON_SHOW) == game.id else {}
        places = [row.place, *row.step_places]
        others = [*self._games.values(), *self._read_games(RESULTS).values()]
        if not any(
            each.game.card_data == game.card_data for each in others if each.game.id != game.id
        ):
            places.append((CARD_DATA, game.card_data))
        self._save(dict.fromkeys(places), [], shown)

    def game(self, game_id: int) -> SavedGame | None:
        return self._games[game_id].game if game_id in self._games else None

    def games(self, *standings: str) -> list[SavedGame]:
        """The most recently played first."""
        return [row.game for row in self._rows_by_rank(*standings)]

    def card_data(self, game: SavedGame) -> Any:
        return json.loads(self.row((CARD_DATA, game.card_data)))

    def step_on_show(self, game: SavedGame) -> int:
        return self._games[game.id].step

    def step(self, game: SavedGame, number: int) -> Step | None:
        """Those beyond the one on show have been undone."""
        if not 0 <= number <= self._games[game.id].last_step:
            return None
        return Step.from_plain(json.loads(self.row(step_place(game.id, number))))

    def last_step(self, game: SavedGame) -> Step | None:
        """The furthest that Redo can reach."""
        return self.step(game, self._games[game.id].last_step)

    def steps(self, game: SavedGame) -> list[Step]:
        """Up to the one on show. A record has none."""
        count = self.step_on_show(game) + 1 if game.id in self._games else 0
        return [step for number in range(count) if (step := self.step(game, number))]

    def add_step(self, game: SavedGame, step: Step) -> None:
        """It follows the step on show, in place of any that were undone."""
        row = self._games[game.id]
        number = row.step + 1
        undone = range(number, row.last_step + 1)
        changes: Changes = {step_place(game.id, each): None for each in undone}
        changes[step_place(game.id, number)] = encode(step.to_plain())
        self._move_to(row._replace(game=game, step=number, last_step=number), changes)

    def show_step(self, game: SavedGame, number: int) -> None:
        self._move_to(self._games[game.id]._replace(game=game, step=number), {})

    def _load(self) -> None:
        settings = self.rows(SETTINGS)
        self._settings = {key: json.loads(body) for (_, key), body in settings.items()}
        self._games = self._read_games(GAMES)  # a start reads no records, however many there are

    def _read_games(self, table: str) -> dict[int, GameRow]:
        return {key: GameRow.from_json(body) for (_, key), body in self.rows(table).items()}

    def _rows_by_rank(self, *standings: str) -> list[GameRow]:
        rows = (self._games | (self._read_games(RESULTS) if RECORD in standings else {})).values()
        return sorted((row for row in rows if row.standing in standings), key=lambda row: -row.rank)

    def _move_to(self, row: GameRow, changes: Changes) -> None:
        has_ended_or_reopened = row.game != self._games[row.game.id].game
        self._save(changes, self._in_front(row) if has_ended_or_reopened else [row], {})

    def _in_front(self, row: GameRow) -> list[GameRow]:
        """The rows that make this game the latest."""
        ended = self._rows_by_rank(FINISHED) or self._rows_by_rank(RECORD)
        game, rank = row.game, 1 + max([0, *(r.rank for r in (*self._games.values(), *ended))])
        if game.outcome:
            return [row._replace(standing=FINISHED, rank=rank)]
        rivals = [
            each._replace(standing=REPLACED)
            for each in self._rows_by_rank(PLAYING)
            if each.game.name == game.name and each.game.id != game.id
        ]
        return [*rivals, row._replace(standing=PLAYING, rank=rank)]

    def _save(self, changes: Changes, games: list[GameRow], settings: dict[str, object]) -> None:
        """All in one commit."""
        self._settings |= settings
        for row in games:
            changes |= row.to_rows()
            self._games[row.game.id] = row
            if row.standing == RECORD:
                del self._games[row.game.id]
        changes |= {(SETTINGS, key): encode(value) for key, value in settings.items()}
        self.write(changes)
