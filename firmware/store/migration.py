"""Saves and backups in formats 1 and 2, rewritten once as today's rows."""

import json
from collections.abc import Iterable
from contextlib import closing, suppress
from statistics import mode
from typing import Any, NamedTuple

from firmware.store.database import DamageError, checksum
from firmware.store.folder import OLD_JOURNALS, Folder
from firmware.store.rows import (
    CARD_DATA,
    GAMES,
    LAST_ID,
    NEWS,
    SETTINGS,
    STEPS,
    GameRow,
    Place,
    Rows,
    SavedGame,
)
from games.engine import cards, old_steps
from games.engine.codec import encode
from games.engine.position import Position
from games.engine.steps import position_in
from games.kit import Result
from games.kit.words import from_plain

HEADS = "heads"
"""The table that named each game's step on show."""


class OldRow(NamedTuple):
    table: str
    key: Any
    body: str
    checksum: int
    """In format 2, it is XORed with `written` and with a random number of the database's."""
    written: int = 0

    @property
    def origin(self) -> int:
        """The same for all the sound rows of one database."""
        is_garbled = {type(self.checksum), type(self.written)} != {int}
        return -1 if is_garbled else self.checksum ^ self.written ^ checksum(self[:2], self.body)

    @property
    def age(self) -> int:
        """Format 1 counted writes inside the body, where it did at all."""
        if self.written or self.table not in (HEADS, GAMES):
            return self.written
        return int(json.loads(self.body)[self.table == GAMES])

    @classmethod
    def from_line(cls, line: bytes) -> "OldRow":
        table, crc, key, body, *written = line.decode().removesuffix("\n").split("\t", 4)
        place = table, key if table == SETTINGS else int(key)
        return cls(*place, body, int(crc), *map(int, written))


def from_folder(folder: Folder) -> tuple[Rows, bool]:
    """Also returns whether all was well. The journals have what a damaged database has lost."""
    stored: list[OldRow] = []
    logged: list[OldRow] = []
    is_sound = False
    with closing(folder.databases()[0]) as database, suppress(DamageError):
        columns = "key, body, seal, written" if database.format() == 2 else "key, body, checksum"
        for table in SETTINGS, CARD_DATA, GAMES, HEADS, STEPS:
            stored += (OldRow(table, *r) for r in database.query(f"SELECT {columns} FROM {table}"))
        is_sound = True
    for name in filter(folder.holds, OLD_JOURNALS):
        for line in (folder.path / name).read_bytes().splitlines():
            with suppress(ValueError):
                logged.append(OldRow.from_line(line))
    origin = mode([0, *(row.origin for row in [*logged, *stored])])
    own = [row for row in [*logged, *stored] if row.origin == origin]
    newest = {row[:2]: row for row in sorted(own, key=lambda row: row.age)}
    return _converted(newest), is_sound and all(newest.get(row[:2]) == row for row in stored)


def from_backup(lines: Iterable[bytes]) -> Rows:
    """It raises ValueError at the first line that is not sound."""
    read: list[OldRow] = []
    for row in map(OldRow.from_line, lines):
        read.append(row)
        if row.origin != read[0].origin:
            raise ValueError("a row fails its checksum")
    if read[-1].table != HEADS:
        raise ValueError("its end is missing")
    return _converted({row[:2]: row for row in read})


def _converted(found: dict[Place, OldRow]) -> Rows:
    rows = {at: row.body for at, row in found.items() if at[0] in (SETTINGS, CARD_DATA)}
    rows[SETTINGS, LAST_ID] = encode(json.loads(rows.pop((SETTINGS, "index"), "[0]"))[0])
    if news := json.loads(rows.get((SETTINGS, NEWS), "null")):
        rows[SETTINGS, NEWS] = encode(cards.to_plain([from_plain(line) for line in news]))
    for row in (row for row in found.values() if row.table == GAMES):
        standing, rank, *plain = json.loads(row.body)
        details: list[Any] = [from_plain(each) if type(each) is list else each for each in plain]
        if standing != "deleted":
            rows |= _game(GameRow(SavedGame(row.key, *details), standing, rank), found)
    return rows


def _game(row: GameRow, found: dict[Place, OldRow]) -> Rows:
    """A step that is missing leaves a gap, which the mending then closes and reports."""
    game, head = row.game, found.get((HEADS, row.game.id))
    outcome: Any = game.outcome
    result = Result(outcome, game.summary, (), game.your_score, game.automa_score, game.margin)
    *_, yours, its, margin, _ = result = old_steps.with_scores(game.name, result)
    row = row._replace(game=game._replace(your_score=yours, automa_score=its, margin=margin))
    if not head or row.standing == "record":
        return row.to_rows()
    first, second, third = json.loads(head.body)
    shown, last = (first, third) if head.written else (second, second)  # format 1 had no redo
    row = row._replace(step=shown, last_step=last)
    bodies = {at: json.loads(found[at].body)[1:] for at in row.step_places if at in found}
    old = {at: _old_step(*body) for at, body in bodies.items() if body != [None]}
    steps = old_steps.migrated([*old.values()], result if outcome else None, game.date)
    if outcome and steps:
        row = row._replace(game=row.game.at(steps[-1]))
    return row.to_rows() | {
        at: encode(step.to_plain()) for at, step in zip(old, steps, strict=True)
    }


def _old_step(*body: Any) -> old_steps.OldStep:
    start, move, objections, answers, interrupted, _, reply, text, *corrections = body
    answers = [(*each, None)[:3] for each in answers]
    parts = start, move, objections, answers, interrupted, corrections
    position = position_in(dict(zip(Position._fields, parts, strict=True)))
    return old_steps.OldStep(position, from_plain(reply), [from_plain(line) for line in text])
