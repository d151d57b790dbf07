"""Pieces the saves together from what is left, and accounts for every game and result."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from firmware.store.database import Database
from firmware.store.evidence import gather
from firmware.store.folder import Folder
from firmware.store.rows import (
    CARD_DATA,
    DELETED,
    GAMES,
    HEADS,
    INDEX,
    LOST,
    NEWS,
    PLAYING,
    RECORD,
    REPLACED,
    SETTINGS,
    STEPS,
    STEPS_PER_GAME,
    TABLES,
    GameRow,
    Head,
    Index,
    Row,
    card_data_row,
    is_lost,
    previous_of,
    step_key,
)
from games.kit import say, say_n
from games.kit.words import Message, to_plain

DAMAGED, OLD_FORMAT = "damaged", "old-format"
NO_CARD_DATA = "{}"


@dataclass
class _Game:
    entry: GameRow
    card_data: str
    steps: list[str] = field(default_factory=list)
    """Each body from after its link to the step before. The undone ones are included."""
    number: int = 0
    """Of the step on show."""
    loss: str = ""
    has_only_gaps: bool = False


def repaired(
    folder: Folder, database: Database | None, unsaved: Sequence[Row]
) -> tuple[list[Row], str]:
    """A complete set of rows, and the name under which to keep the old files."""
    evidence = gather(folder, database, unsaved)
    settings, games, last_game = _sorted_out(evidence.rows)
    news = [game.loss for game in games if game.loss]
    if evidence.only_old and all(game.has_only_gaps for game in games if game.loss):
        return _as_rows(settings, games, last_game), OLD_FORMAT
    known = {game.entry.game.id for game in games}
    if unknown := len(set(range(1, last_game + 1)) - known):
        lost = say_n("{count} game or result is lost.", "{count} games or results are lost.")
        news.append(lost.fill(count=unknown))
    if not evidence.sure:
        news.append(say("The latest steps, games or results may be missing. Check Status."))
        news.append(say("Your settings may have changed."))
    elif news:
        news.append(say("Every other game and result is kept."))
    elif any(game.entry.standing != DELETED for game in games):
        news.append(say("Each game is on its last card, and every result is kept."))
    cause = say("The saves were damaged.")
    for rows in evidence.strangers:
        cause = say("The saves of another box were mixed with these.")
        for game in _sorted_out(rows)[1]:
            if game.entry.standing != DELETED and not any(_holds(own, game) for own in games):
                last_game += 1
                games.append(_adopted(game, last_game))
                news.append(_found(game))
                if game.loss:
                    news.append(say("Some of its steps are missing. Check Status."))
    unread = (settings[NEWS].value if NEWS in settings else None) or []
    told = [to_plain(line) for line in (cause, *news)]
    settings[NEWS] = Row.of(SETTINGS, NEWS, [*told, *(line for line in unread if line not in told)])
    return _as_rows(settings, games, last_game), DAMAGED


def relinked(rows: Iterable[Row]) -> list[Row]:
    """A complete set of rows, with new checksums for bodies that have been changed."""
    return _as_rows(*_sorted_out(rows))


def _found(game: _Game) -> str:
    saved = game.entry.game
    if saved.outcome:
        line = say("Its {title} result is now #{id} in Records.")
    else:
        line = say("Its {title} game is now #{id}, under Records, Set aside.")
    return line.fill(title=saved.title, id=saved.id)


def _adopted(game: _Game, game_id: int) -> _Game:
    standing, touched, saved = game.entry
    standing = REPLACED if standing == PLAYING else standing
    game.entry = GameRow(standing, touched, saved._replace(id=game_id))
    return game


def _holds(own: _Game, other: _Game) -> bool:
    """The other is the same game, and no further on."""
    ours, theirs = own.entry.game, other.entry.game
    if (ours.name, ours.seed, ours.options) != (theirs.name, theirs.seed, theirs.options):
        return False
    if own.steps and other.steps:
        return own.steps[: other.number + 1] == other.steps[: other.number + 1]
    return (ours.outcome, ours.summary) == (theirs.outcome, theirs.summary)


def _sorted_out(rows: Iterable[Row]) -> tuple[dict[str, Row], list[_Game], int]:
    """The settings, the games, and the highest id that there has been."""
    newest: dict[str, dict[Any, Row]] = {table: {} for table in TABLES}
    steps: dict[int, dict[int, list[Row]]] = {}
    for row in sorted(rows, key=lambda row: row.written):
        if row.table == STEPS:
            game_id, number = divmod(row.key, STEPS_PER_GAME)
            steps.setdefault(game_id, {}).setdefault(number, []).append(row)
        elif not row.is_stamp:
            newest[row.table][row.key] = row
    games = []
    for game_id, row in sorted(newest[GAMES].items()):
        entry, head = GameRow.from_row(row), newest[HEADS].get(game_id)
        data = newest[CARD_DATA].get(entry.game.card_data)
        games.append(game := _Game(entry, data.body if data else NO_CARD_DATA))
        if entry.has_steps:
            found = steps.get(game_id, {}) if data else {}
            _find_steps(game, found, Head(*head.value) if head else None)
        elif entry.standing == RECORD and not data:
            game.loss = _about(game, say("#{id} {title}: the result is kept, but not its cards."))
    index = newest[SETTINGS].pop(INDEX, None)
    ids = [Index(*index.value).last_game if index else 0, *newest[GAMES], *newest[HEADS], *steps]
    return newest[SETTINGS], games, max(ids)


def _find_steps(game: _Game, versions: Mapping[int, Sequence[Row]], head: Head | None) -> None:
    line = _line_up_to(head, versions)
    back = head.number + 1 - len(line) if head else None
    if game.entry.game.outcome and (back != 0 or not line):
        game.entry = game.entry._replace(standing=RECORD)
        game.loss = _about(game, say("#{id} {title}: the result is kept, but not its steps."))
        return
    if not line:
        game.loss = _about(game, say("#{id} {title} is lost."))
        game.entry = GameRow.deleted(game.entry.game.id)
        return
    game.number = len(line) - 1
    if head is None:
        loss = say("#{id} {title} is at step {step}. Later steps may be lost: check Status.")
        game.loss = _about(game, loss, step=game.number)
    elif back:
        loss = say_n(
            "#{id} {title} is {count} step back, at step {step}. Check Status.",
            "#{id} {title} is {count} steps back, at step {step}. Check Status.",
        )
        game.loss = _about(game, loss, count=back, step=game.number)
    else:
        line += _undone_steps(head, versions)
        undone_lost = head.end + 1 - len(line) if head.end < STEPS_PER_GAME else 0
        if gaps := line.count(None) + undone_lost:
            loss = say_n(
                "#{id} {title} is on its last card, but {count} other step is lost.",
                "#{id} {title} is on its last card, but {count} other steps are lost.",
            )
            game.loss, game.has_only_gaps = _about(game, loss, count=gaps), True
    game.steps = [row.body.partition(",")[2] if row else LOST for row in line]


def _about(game: _Game, line: Message, **values: object) -> str:
    return line.fill(id=game.entry.game.id, title=game.entry.game.title, **values)


def _line_up_to(head: Head | None, versions: Mapping[int, Sequence[Row]]) -> list[Row | None]:
    """Follows the chain of checksums back from the head, so that undone steps stay undone."""
    line: list[Row | None] = []
    wanted = head.checksum if head else None
    for number in range(head.number if head else max(versions, default=-1), -1, -1):
        fitting = [row for row in versions.get(number, ()) if wanted in (None, row.checksum)]
        wanted = previous_of(fitting[-1]) if fitting else None
        if line or (fitting and not is_lost(fitting[-1])):
            line.append(fitting[-1] if fitting else None)
    return line[::-1]


def _undone_steps(head: Head, versions: Mapping[int, Sequence[Row]]) -> Iterator[Row]:
    checksum = head.checksum
    for number in range(head.number + 1, head.end + 1):
        fitting = [row for row in versions.get(number, ()) if previous_of(row) == checksum]
        if not fitting:
            return
        checksum = fitting[-1].checksum
        yield fitting[-1]


def _as_rows(settings: Mapping[str, Row], games: Sequence[_Game], last_game: int) -> list[Row]:
    entries = {game_id: GameRow.deleted(game_id) for game_id in range(1, last_game + 1)}
    rows = [Row.with_body(SETTINGS, key, row.body) for key, row in settings.items()]
    data = {body: card_data_row(body) for body in {game.card_data for game in games}}
    in_play: set[str] = set()
    for game in sorted(games, key=lambda game: -game.entry.touched):
        standing, touched, saved = game.entry
        if standing == PLAYING:
            standing = REPLACED if saved.name in in_play else PLAYING
            in_play.add(saved.name)
        if standing != DELETED:
            saved = saved._replace(card_data=data[game.card_data].key)
            entries[saved.id] = GameRow(standing, touched, saved)
            rows += _step_rows(saved.id, game)
    index = Index(settings=len(settings)).after(entries.values())
    return [*rows, *data.values(), *(each.to_row() for each in entries.values()), index.to_row()]


def _step_rows(game_id: int, game: _Game) -> list[Row]:
    rows: list[Row] = []
    for number, rest in enumerate(game.steps):
        body = f"[{rows[-1].checksum if rows else 0},{rest}"
        rows.append(Row.with_body(STEPS, step_key(game_id, number), body))
    if rows:
        rows.append(Head(game.number, rows[game.number].checksum, len(rows) - 1).to_row(game_id))
    return rows
