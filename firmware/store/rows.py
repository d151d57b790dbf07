"""What is stored. Each row is JSON with a checksum: SQLite does not notice a flipped bit."""

import json
import os
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple
from zlib import adler32, crc32

from firmware.errors import UserError
from games.engine.codec import encode
from games.engine.corrections import Corrected
from games.engine.identity import Given
from games.engine.runner import Position
from games.kit.words import from_plain, to_plain

SETTINGS, CARD_DATA, GAMES, HEADS, STEPS = "settings", "card_data", "games", "heads", "steps"
TABLES = SETTINGS, CARD_DATA, GAMES, HEADS, STEPS

PLAYING, REPLACED, FINISHED = "playing", "replaced", "finished"
RECORD = "record"
"""The standing of a finished game whose steps have been cleared away."""
DELETED = "deleted"
"""Its row stays, so that an id with no row is always a game that was lost."""

ON_SHOW = "game on show"
NEWS = "news"
"""The setting that holds what a repair has to say, until the player has read it."""
INDEX = "index"

STEPS_PER_GAME = 1 << 24
"""A step's key is its game's id times this, plus its number."""
STAMP = 1 << 32
"""The stamp's key. It is kept among the heads, so that a press rewrites one page for both."""


class DamageError(UserError):
    def __init__(self, cause: object) -> None:
        super().__init__(
            f"the saves are damaged ({cause}): the box repairs them when it meets this"
        )


class Row(NamedTuple):
    table: str
    key: Any
    body: str
    checksum: int
    """Of the table and key too, so that no row can pass for another."""
    owner: int = 0
    """The database that it belongs to. Format 1 had none."""
    written: int = 0
    """Which of that database's writes stored it."""

    @classmethod
    def of(cls, table: str, key: int | str, value: object) -> "Row":
        return cls.with_body(table, key, encode(value))

    @classmethod
    def with_body(cls, table: str, key: int | str, body: str) -> "Row":
        return cls(table, key, body, crc32(f"{table}:{key}:{body}".encode(errors="replace")))

    @classmethod
    def unsealed(cls, table: str, key: Any, body: object, seal: int, written: int = 0) -> "Row":
        """A row as it was read. If it is damaged, its owner is no database's."""
        row = cls.with_body(table, key, str(body))
        return cls(*row[:4], seal ^ row.checksum ^ written, written)

    @property
    def seal(self) -> int:
        return self.checksum ^ self.owner ^ self.written

    @property
    def value(self) -> Any:
        return json.loads(self.body)

    @property
    def is_stamp(self) -> bool:
        return self.table == HEADS and self.key == STAMP


def random_id() -> int:
    return int.from_bytes(os.urandom(4)) >> 1 or 1


class Stamp(NamedTuple):
    """Ends every write, in all three files. It shows which has fallen behind, or is a stranger."""

    owner: int
    written: int
    sitting: int
    """New with each start of the box, which tells two copies of one folder apart."""
    last_sitting: int = 0
    last_written: int = 0
    """How far that sitting got."""

    def next(self, sitting: int) -> "Stamp":
        last = self[3:] if sitting == self.sitting else (self.sitting, self.written)
        return Stamp(self.owner, self.written + 1, sitting, *last)

    def follows(self, other: "Stamp") -> bool:
        reached = {self.last_sitting: self.last_written, self.sitting: self.written}
        return self.owner == other.owner and other.written <= reached.get(other.sitting, -1)

    def is_in_step_with(self, marked: "Stamp") -> bool:
        """A power cut can leave a journal behind, but not by a sitting."""
        near = marked.sitting == self.sitting or marked.written + 1 == self.written
        return near and self.follows(marked)

    def on(self, rows: Iterable[Row]) -> list[Row]:
        """The rows of one write, with the stamp's own at the end."""
        own = Row.with_body(HEADS, STAMP, "[%d,%d,%d,%d,%d]" % self)  # noqa: UP031
        return [Row(*row[:4], self.owner, self.written) for row in (*rows, own)]

    @classmethod
    def all_in(cls, rows: Iterable[Row]) -> "list[Stamp]":
        stamps = []
        for row in rows:
            if row.is_stamp and row.body.startswith(f"[{row.owner},{row.written},"):
                stamps.append(cls(*row.value))
        return stamps


class SavedGame(NamedTuple):
    id: int
    name: str
    title: str
    options: dict[str, str]
    seed: int
    card_data: int
    level: str = ""
    outcome: str = ""
    """Empty until the game is over, as are all that follow."""
    summary: str = ""
    your_score: int | None = None
    automa_score: int | None = None
    margin: int | None = None
    date: str = ""
    """The day it ended, as `2026-12-25`, if the clock could be trusted."""
    ending: int = 0
    """Tells it from a rematch with the same result, once the steps of both are gone."""


class GameRow(NamedTuple):
    """A game and its place among the others."""

    standing: str
    touched: int
    game: SavedGame

    @classmethod
    def deleted(cls, game_id: int) -> "GameRow":
        return cls(DELETED, 0, SavedGame(game_id, "", "", {}, 0, 0))

    @property
    def has_steps(self) -> bool:
        return self.standing not in (RECORD, DELETED)

    def to_row(self) -> Row:
        game = [to_plain(each) if isinstance(each, str) else each for each in self.game[1:]]
        return Row.of(GAMES, self.game.id, [self.standing, self.touched, *game])

    @classmethod
    def from_row(cls, row: Row) -> "GameRow":
        standing, touched, *plain = row.value
        game: list[Any] = [from_plain(each) if type(each) is list else each for each in plain]
        return cls(standing, touched, SavedGame(row.key, *game))


class Index(NamedTuple):
    """What there should be. A damaged table can leave a row out without a word."""

    last_game: int = 0
    touched: int = 0
    playing: Sequence[int] = ()
    settings: int = 0

    def after(self, games: Iterable[GameRow]) -> "Index":
        last_game, last_touched, playing = self.last_game, self.touched, set(self.playing)
        for standing, touched, game in games:
            last_game, last_touched = max(last_game, game.id), max(last_touched, touched)
            playing = playing | {game.id} if standing == PLAYING else playing - {game.id}
        return Index(last_game, last_touched, sorted(playing), self.settings)

    def to_row(self) -> Row:
        return Row.of(SETTINGS, INDEX, self)


class Head(NamedTuple):
    """Names the step on show, so that losing that step cannot go unnoticed."""

    number: int
    checksum: int
    end: int
    """The number of the last step that Redo can reach."""

    def to_row(self, game_id: int) -> Row:
        return Row.with_body(HEADS, game_id, "[%d,%d,%d]" % self)  # noqa: UP031


class Step(NamedTuple):
    """A position and what it showed. No step needs another to be read."""

    position: Position
    shown: int
    """The fingerprint of the prompt."""
    reply: str
    """The input that led here, in words."""
    text: list[str]
    """The prompt's headline and lines, for the history."""

    @classmethod
    def from_row(cls, row: Row) -> "Step":
        _, start, move, objections, answers, interrupted, shown, reply, text, *corrected = row.value
        answered = tuple(Given.from_plain(*each) for each in answers)
        corrections = tuple(Corrected(*each) for each in corrected)
        position = Position(start, move, (*objections,), answered, (*interrupted,), corrections)
        return cls(position, shown, from_plain(reply), [from_plain(line) for line in text])

    def to_row(self, game_id: int, number: int, previous: int) -> Row:
        """`previous` is the checksum of the step before."""
        *position, corrections = self.position
        words = to_plain(self.reply), [to_plain(line) for line in self.text]
        body = [previous, *position, self.shown, *words, *corrections]
        return Row.of(STEPS, step_key(game_id, number), body)


LOST = "null]"
"""After the checksum of the step before, the whole body of a step that a repair could not find."""


def previous_of(step: Row) -> int:
    return int(step.body[1 : step.body.index(",")])


def is_lost(step: Row) -> bool:
    return step.body.partition(",")[2] == LOST


def step_key(game_id: int, number: int) -> int:
    return game_id * STEPS_PER_GAME + number


def card_data_row(body: str) -> Row:
    """Its key comes from its contents, so games with the same cards share one row."""
    data = body.encode()
    return Row.with_body(CARD_DATA, crc32(data) << 31 ^ adler32(data), body)


def in_use(rows: Iterable[Row]) -> list[Row]:
    """Those that the index and the heads name, with the stamp last. None may be missing."""
    found = {row[:2]: row for row in rows}
    used = [row for row in found.values() if row.table == SETTINGS]
    try:
        index = Index(*found[SETTINGS, INDEX].value)
        if len(used) != index.settings + 1:
            raise DamageError("a setting is missing")
        for game_id in range(1, index.last_game + 1):
            used.append(found[GAMES, game_id])
            entry = GameRow.from_row(used[-1])
            if entry.standing != DELETED:
                used.append(found[CARD_DATA, entry.game.card_data])
            if entry.has_steps:
                head = Head(*found[HEADS, game_id].value)
                steps = [found[STEPS, step_key(game_id, n)] for n in range(head.end + 1)]
                chained = [*map(previous_of, steps)] == [0, *(row.checksum for row in steps[:-1])]
                if not chained or steps[head.number].checksum != head.checksum:
                    raise DamageError("a step is not the one that was saved")
                used += [*steps, found[HEADS, game_id]]
        return [*dict.fromkeys(used), found[HEADS, STAMP]]
    except KeyError:
        raise DamageError("a row is missing") from None
