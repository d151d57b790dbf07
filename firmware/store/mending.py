"""What to go on with when the two copies differ, and what to tell the player of it."""

import json
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import NamedTuple

from firmware.errors import UserError
from firmware.store import migration
from firmware.store.database import FORMAT, DamageError, Database, Summary, totals_of
from firmware.store.folder import OLD_JOURNALS, Folder
from firmware.store.rows import (
    CARD_DATA,
    GAMES,
    NEWS,
    RECORD,
    RESULTS,
    SETTINGS,
    TABLES,
    Changes,
    GameRow,
    Rows,
    changed,
)
from games.engine import cards
from games.engine.codec import encode
from games.kit import joined, say, say_n

DAMAGED = "damaged"


class _Copy(NamedTuple):
    format: int
    summary: Summary | None
    rows: Rows

    @property
    def writes(self) -> int:
        return self.summary.writes if self.summary else -1

    @property
    def is_sound(self) -> bool:
        return bool(self.summary and self.summary.totals == totals_of(self.rows))


def what_is_left(folder: Folder, unsaved: Changes, *, box_may_be_running: bool) -> tuple[Rows, str]:
    """The rows to go on with, and the name under which to keep the old files, if at all."""
    # The second is read first, so that a running box cannot put it ahead of the first.
    second, first = map(_read, reversed(folder.databases()))
    newest = min({first.format, second.format} - {0}, default=0)
    if newest > FORMAT and not folder.holds(*OLD_JOURNALS):
        cause = f"{folder.path} was saved by a newer release, in format {newest}"
        raise UserError(f"{cause}. It is untouched: upgrade to open it")
    if not (first.summary or second.rows) and (first.format in (1, 2) or not first.rows):
        found, is_sound = migration.from_folder(folder)
        if is_sound and _playable(found)[0] == found:
            return found, "old-format"
        return _with_news(found, is_whole=False), DAMAGED
    if first.summary and second.summary and first.summary.origin != second.summary.origin:
        first = second._replace(summary=None)  # it has been copied in from another folder
    ahead = first.writes - second.writes
    cut_between_copies = ahead == 1 or (box_may_be_running and ahead > 1)
    if (cut_between_copies or first == second) and first.is_sound and second.is_sound:
        return changed(first.rows, unsaved), ""
    older, newer = sorted([first, second], key=lambda copy: (copy.writes, copy.is_sound))
    if not newer.is_sound:
        newer = newer._replace(rows=older.rows | newer.rows)
    return _with_news(changed(newer.rows, unsaved), is_whole=newer.is_sound), DAMAGED


def _read(database: Database) -> _Copy:
    with closing(database):
        summary = None
        with suppress(DamageError):
            summary = database.summary()
        rows = {at: body for table in TABLES for at, body in database.readable_rows(table).items()}
        return _Copy(database.format(), summary, rows)


def _with_news(found: Rows, *, is_whole: bool) -> Rows:
    rows, news = _playable(found)
    if not is_whole:
        news.insert(0, say("Some steps, games, results or settings may be missing."))
    told = cards.to_plain([say("The saves were damaged, and have been mended."), *news])
    unread = json.loads(rows.get((SETTINGS, NEWS), "null")) or []
    return rows | {(SETTINGS, NEWS): encode([*told, *(old for old in unread if old not in told)])}


def _playable(found: Rows) -> tuple[Rows, list[str]]:
    """Also returns the step that each game is on, and what it has lost, in words."""
    rows = {at: body for at, body in found.items() if at[0] in (SETTINGS, CARD_DATA)}
    listed = [
        GameRow.from_json(body) for at, body in sorted(found.items()) if at[0] in (GAMES, RESULTS)
    ]
    games = {row.game.id: row for row in listed}.values()  # a record is later than its game
    news = [line for row in games for line in _keep(row, found, rows)]
    results = sum(bool(row.game.outcome) for row in games)
    return rows, [
        *news,
        say_n("{count} result is kept.", "{count} results are kept.", count=results),
    ]


def _keep(row: GameRow, found: Rows, kept: Rows) -> Iterator[str]:
    """Adds what is left of one game to `kept`, and yields what there is to say of it."""
    game = row.game
    name, data = joined(" ", [f"#{game.id}", game.title]), (CARD_DATA, game.card_data)
    places = row.step_places if data in found else []
    steps = [found[place] for place in places if place in found]
    step = sum(place in found for place in places[: row.step + 1]) - 1
    if game.outcome and not (places and places[row.step] in found):
        kept |= {data: found.get(data, "{}"), **row.as_record().to_rows()}
        if row.standing != RECORD:
            yield say("{game} has lost its steps, but its result is kept.", game=name)
    elif step < 0:
        yield say("{game} is lost.", game=name)
    else:
        kept |= row._replace(step=step, last_step=len(steps) - 1).to_rows(steps)
        if lost := len(places) - len(steps):
            loss = say_n("{game} has lost {count} step.", "{game} has lost {count} steps.")
            yield loss.fill(game=name, count=lost)
        if not game.outcome:
            yield say("{game} is on step {step}.", game=name, step=step)
