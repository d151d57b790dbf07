"""Reading and writing games. Order comes from counters, never the clock: most Pis have none."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from firmware.errors import UserError
from firmware.store import database
from firmware.store.disk import REPLACED_FILES, Disk
from firmware.store.folder import Folder
from firmware.store.journal import as_lines, rows_in
from firmware.store.rows import (
    CARD_DATA,
    FINISHED,
    GAMES,
    HEADS,
    INDEX,
    NEWS,
    ON_SHOW,
    PLAYING,
    RECORD,
    REPLACED,
    SETTINGS,
    STEPS,
    DamageError,
    GameRow,
    Head,
    Index,
    Row,
    SavedGame,
    Step,
    card_data_row,
    in_use,
    is_lost,
    previous_of,
    step_key,
)
from games.engine.codec import encode
from games.kit import say, say_n
from games.kit.words import from_plain, to_plain

KEPT_WHOLE = 20
"""How many finished games keep their steps."""


class Store:
    """Any read may raise DamageError. After `repair`, every game must be opened afresh."""

    FORMAT = database.FORMAT

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        try:
            self._load()
        except DamageError:
            self.repair()

    @classmethod
    def open(cls, folder: Path | None, *, must_save: bool = False) -> "Store":
        """The saves in `folder`, for this process alone. With no folder, they live in memory.

        A write that the disk refuses is kept for later or, with `must_save`, is an error.
        """
        if not folder:
            return cls(Disk())
        return cls._after(lambda disk: disk.open(Folder(folder), must_save=must_save))

    @classmethod
    def snapshot(cls, folder: Path) -> "Store":
        """A copy in memory, which can be taken while the box is running."""
        return cls._after(lambda disk: disk.copy(Folder(folder)))

    @classmethod
    def _after(cls, read: Callable[[Disk], None]) -> "Store":
        disk = Disk()
        try:
            read(disk)
            return cls(disk)
        except BaseException:
            disk.close()
            raise

    def dump(self) -> bytes:
        """All the games and settings, for `from_dump`."""
        return as_lines(self._disk.everything())

    @classmethod
    def from_dump(cls, dump: bytes, clean: Callable[[str], str]) -> "Store":
        """In memory. The JSON of each row goes through `clean`."""
        from firmware.store.repair import relinked

        rows = rows_in(dump)
        with suppress(DamageError, TypeError, ValueError, LookupError):
            if len({row.owner for row in rows}) == 1:
                cleaned = [row._replace(body=clean(row.body)) for row in in_use(rows)]
                return cls(Disk(relinked(cleaned)))
        raise UserError("the saves in it are damaged")

    def install(self, folder: Path, others: Mapping[str, bytes]) -> Path | None:
        """Put these saves in place of a folder's, whole or not at all, with `others` beside them.

        Those are files by their paths, or folders if they end in a slash. Returns where the files
        that they replace are kept.
        """
        with closing(Folder(folder)) as target:
            return target.install(self._disk.everything(), REPLACED_FILES, others)

    @property
    def folder(self) -> Path | None:
        return self._disk.folder.path if self._disk.folder else None

    @property
    def saving(self) -> bool:
        return self._disk.saving

    @property
    def writes(self) -> int:
        """Goes up by one with each write."""
        return self._disk.stamp.written

    @property
    def has_had_games(self) -> bool:
        return bool(self._index.last_game)

    def repair(self) -> None:
        self._disk.repair()
        self._load()

    def tidy(self) -> None:
        """For an idle moment: it syncs the journals, and retries a disk that has failed."""
        self._disk.tidy()

    def close(self) -> None:
        with suppress(DamageError):  # the spare copy then stays as it was, for the repair
            self._disk.tidy()
        self._disk.close()

    @property
    def news(self) -> list[str]:
        """What a repair has to tell the player. It is kept until `forget_news`."""
        return [from_plain(line) for line in self._settings.get(NEWS) or ()]

    @property
    def was_repaired(self) -> bool:
        """Since it was opened, and for damage: not just to bring it into this format."""
        return self._disk.was_repaired

    def forget_news(self) -> None:
        self.set_setting(NEWS, None)

    def setting(self, key: str, default: Any = None) -> Any:
        value = self._settings.get(key)
        return default if value is None else value

    def set_setting(self, key: str, value: object) -> None:
        if value != self._settings.get(key):
            self._write(settings={key: value})

    def add_game(self, game: SavedGame, card_data: object, steps: Sequence[Step]) -> SavedGame:
        """Store a game under a new id, on show, and set aside any that its title had going."""
        data = card_data_row(encode(card_data))
        game = game._replace(id=self._index.last_game + 1, card_data=data.key)
        rows: list[Row] = []
        for number, step in enumerate(steps):
            rows.append(step.to_row(game.id, number, rows[-1].checksum if rows else 0))
        head = Head(len(rows) - 1, rows[-1].checksum, len(rows) - 1)
        old = [each._replace(standing=RECORD) for each in self._entries(FINISHED)[KEPT_WHOLE:]]
        changed = [*old, *self._in_front(game)]
        self._write([data, *rows, head.to_row(game.id)], changed, {ON_SHOW: game.id})
        return game

    def take_up(self, game: SavedGame) -> None:
        """Put `game` on show. It is then its title's game in progress, and first under Continue."""
        if not game.outcome and self.games(PLAYING)[:1] != [game]:
            self._write([], self._in_front(game), {ON_SHOW: game.id})
        self.set_setting(ON_SHOW, game.id)

    def delete(self, game: SavedGame) -> None:
        shown = {ON_SHOW: None} if self.setting(ON_SHOW) == game.id else {}
        self._write([], [GameRow.deleted(game.id)], shown)

    def game(self, game_id: int) -> SavedGame | None:
        if not 0 < game_id <= self._index.last_game:
            return None
        game = GameRow.from_row(self._disk.row(GAMES, game_id)).game
        return game if game.name else None

    def games(self, *standings: str) -> list[SavedGame]:
        """The most recently played first."""
        return [each.game for each in self._entries(*standings)]

    def card_data(self, game: SavedGame) -> Any:
        return self._disk.row(CARD_DATA, game.card_data).value

    def last_step(self, game: SavedGame) -> tuple[int, Step]:
        number, row = next(self._line_back(game))
        return number, Step.from_row(row)

    def steps(self, game: SavedGame) -> list[Step]:
        """Up to the last, without any that a repair could not find, or that have been undone."""
        if not GameRow.from_row(self._disk.row(GAMES, game.id)).has_steps:
            return []
        rows = [row for _, row in self._line_back(game)]
        return [Step.from_row(row) for row in reversed(rows) if not is_lost(row)]

    def undone_step(self, game: SavedGame) -> Step | None:
        row = self._undone_row(game)
        return row and Step.from_row(row)

    def add_step(self, game: SavedGame, step: Step, *, game_changed: bool) -> None:
        head = self._head(game)
        number = head.number + 1
        row = step.to_row(game.id, number, head.checksum)
        self._move_head(game, Head(number, row.checksum, number), [row], game_changed)

    def step_forward(self, game: SavedGame, *, game_changed: bool) -> None:
        if row := self._undone_row(game):
            head = self._head(game)
            self._move_head(game, Head(head.number + 1, row.checksum, head.end), [], game_changed)

    def step_back(self, game: SavedGame, *, game_changed: bool) -> None:
        """Go back to the nearest step that a repair has left, and say so if it is not the next."""
        head = self._head(game)
        for number, row in self._line_back(game):
            if number < head.number and not is_lost(row):
                break
        else:
            self._tell(say("Undo stops here: the earlier steps were lost."))
            return
        if (back := head.number - number) > 1:
            news = say_n(
                "Some steps were lost, so undo went {count} step back. Check Status.",
                "Some steps were lost, so undo went {count} steps back. Check Status.",
            )
            self._tell(news.fill(count=back))
        self._move_head(game, Head(number, row.checksum, head.end), [], game_changed)

    def _load(self) -> None:
        self._heads: dict[int, Head] = {}
        self._all_games: dict[int, GameRow] | None = None
        self._settings = {row.key: row.value for row in self._disk.rows(SETTINGS)}
        index = self._settings.pop(INDEX, None)
        self._index = Index(*index or ())
        if not index or self._index.settings != len(self._settings):
            raise DamageError("a setting is missing")

    def _write(
        self,
        rows: Sequence[Row] = (),
        games: Sequence[GameRow] = (),
        settings: Mapping[str, object] | None = None,
    ) -> None:
        """All in one commit."""
        merged = {**self._settings, **(settings or {})}
        index = self._index.after(games)._replace(settings=len(merged))
        changed = [Row.of(SETTINGS, key, value) for key, value in (settings or {}).items()]
        self._disk.write([*rows, *(each.to_row() for each in games), *changed, index.to_row()])
        self._settings, self._index = merged, index
        if self._all_games is not None:
            self._all_games |= {each.game.id: each for each in games}

    def _move_head(self, game: SavedGame, head: Head, rows: list[Row], game_changed: bool) -> None:
        rows = [*rows, head.to_row(game.id)]
        if game_changed:
            self._write(rows, self._in_front(game))
        else:
            self._disk.write(rows)
        self._heads[game.id] = head

    def _in_front(self, game: SavedGame) -> list[GameRow]:
        """The rows that make `game` the latest."""
        touched = self._index.touched + 1
        if game.outcome:
            return [GameRow(FINISHED, touched, game)]
        rivals = [
            each._replace(standing=REPLACED)
            for each in self._entries(PLAYING)
            if each.game.name == game.name and each.game.id != game.id
        ]
        return [*rivals, GameRow(PLAYING, touched, game)]

    def _entries(self, *standings: str) -> list[GameRow]:
        if standings == (PLAYING,):  # so a start reads no more, however many games there are
            found = [GameRow.from_row(self._disk.row(GAMES, each)) for each in self._index.playing]
        else:
            found = [each for each in self._every_game().values() if each.standing in standings]
        return sorted(found, key=lambda each: -each.touched)

    def _every_game(self) -> dict[int, GameRow]:
        if self._all_games is None:
            games = {row.key: GameRow.from_row(row) for row in self._disk.rows(GAMES)}
            if len(games) != self._index.last_game:
                raise DamageError("a game is missing")
            self._all_games = games
        return self._all_games

    def _head(self, game: SavedGame) -> Head:
        if game.id not in self._heads:
            self._heads[game.id] = Head(*self._disk.row(HEADS, game.id).value)
        return self._heads[game.id]

    def _line_back(self, game: SavedGame) -> Iterator[tuple[int, Row]]:
        """From the step on show to the first, each checked against the one after."""
        last, checksum, _ = self._head(game)
        for number in range(last, -1, -1):
            row = self._disk.row(STEPS, step_key(game.id, number))
            if row.checksum != checksum:
                raise DamageError("a step is not the one that was saved")
            yield number, row
            checksum = previous_of(row)

    def _undone_row(self, game: SavedGame) -> Row | None:
        head = self._head(game)
        if head.number == head.end:
            return None
        row = self._disk.row(STEPS, step_key(game.id, head.number + 1))
        if previous_of(row) != head.checksum:
            raise DamageError("an undone step is not the one that was saved")
        return None if is_lost(row) else row

    def _tell(self, news: str) -> None:
        self.set_setting(NEWS, [to_plain(news)])
