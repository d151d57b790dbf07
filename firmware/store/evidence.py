"""Reads what is left of the three files, and sorts it by the database that it belongs to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from itertools import count
from typing import NamedTuple

from firmware.store.database import FAILURES, Database
from firmware.store.folder import Folder
from firmware.store.journal import rows_in
from firmware.store.rows import (
    GAMES,
    HEADS,
    STEPS,
    STEPS_PER_GAME,
    TABLES,
    DamageError,
    GameRow,
    Head,
    Row,
    Stamp,
    in_use,
    step_key,
)

FORMAT_1 = 0
"""The owner of every row of format 1."""
LONGEST_GAP = 100
"""How many unreadable steps in a row end the search for more."""


class Evidence(NamedTuple):
    rows: list[Row]
    """The folder's own, in any number of versions. Of two as old, the later is the one to take."""
    strangers: list[list[Row]]
    """Those of other databases."""
    sure: bool
    """Nothing can be missing that `rows` do not name."""
    only_old: bool = False
    """Nothing is wrong but that the files are in format 1."""


class _File(NamedTuple):
    rows: list[Row]
    whole: bool = False

    @property
    def stamp(self) -> Stamp | None:
        return max(Stamp.all_in(self.rows), default=None)

    def of(self, owner: int) -> "_File":
        own = [row for row in self.rows if row.owner == owner]
        return _File(own, self.whole and len(own) == len(self.rows))

    def checked(self) -> "_File":
        """For a file that should have every row."""
        with suppress(DamageError):
            return _File(self.rows, self.whole and bool(in_use(self.rows)))
        return _File(self.rows)


def gather(folder: Folder, database: Database | None, unsaved: Sequence[Row]) -> Evidence:
    logged, unlogged = _salvaged(database) if database else _File([]), _File([])
    with suppress(DamageError), closing(Database(folder.database, log=False)) as file:
        unlogged = _salvaged(file)
    texts = [journal.read() for journal in folder.journals]
    files = [*(_File(rows_in(text), bool(text)) for text in texts), logged, unlogged]
    ours, *others = _owners_of(files)
    strangers = [[*unlogged.of(owner).rows, *logged.of(owner).rows] for owner in others]
    spare, marker, *versions = (file.of(ours) for file in files)
    for number, version in enumerate(versions):
        if _went_its_own_way(version, spare, marker):
            strangers.append(version.rows)
            versions[number] = _File([])
    strangers, (logged, unlogged) = [_in_this_format(rows) for rows in strangers if rows], versions
    if ours == FORMAT_1:
        return _of_format_1(logged, spare, marker, texts[1], strangers)
    # A file that has lost its end can look whole, so it takes two to vouch for the latest write.
    witnesses = [spare := spare.checked(), logged.checked(), marker]
    latest = max([file.stamp for file in witnesses if file.stamp], default=None)
    agreed = [file for file in witnesses if latest and file.stamp == latest]
    sure = len(agreed) > 1 and any(file.whole for file in agreed)
    # The log may lie over a stranger's pages, so the spare copy is preferred.
    files = [spare] if spare.whole and spare in agreed else [unlogged, spare, logged, marker]
    return Evidence([*(row for file in files for row in file.rows), *unsaved], strangers, sure)


def _salvaged(database: Database) -> _File:
    """All that can be read, in either format."""
    rows: list[Row] = []
    connection = database.connection

    def scan(table: str, clause: str) -> bool:
        """Adds to `rows` up to the first fault, and returns whether there was none."""
        with suppress(*FAILURES, TypeError):
            for found in connection.execute(f"SELECT * FROM {table} NOT INDEXED {clause}"):
                rows.append(Row.unsealed(table, *found[: 4 if len(found) == 4 else 3]))
            return True
        return False

    connection.text_factory = lambda raw: raw.decode(errors="replace")
    with suppress(*FAILURES):
        connection.execute("PRAGMA writable_schema = ON")  # lets a truncated file be read
    faulty = [table for table in TABLES if not scan(table, "ORDER BY rowid")]
    for table in faulty:  # from the other end, to reach what lies past a bad page
        scan(table, "ORDER BY rowid DESC")
    games = {row.key for row in rows if row.table == HEADS and isinstance(row.key, int)}
    for game_id in games if STEPS in faulty else ():  # and by key, for what lies between two
        misses, keys = 0, count(step_key(game_id, 0))
        while misses < LONGEST_GAP:
            before = len(rows)
            scan(STEPS, f"WHERE rowid = {next(keys)}")
            misses = 0 if len(rows) > before else misses + 1
    return _File(rows, not faulty)


def _owners_of(files: Sequence[_File]) -> list[int]:
    """The folder's own first. Damage makes up owners: a true one has a stamp, or most rows."""
    rows = [row for file in files for row in file.rows if row.owner >= 0]
    commonest = Counter(row.owner for row in set(rows)).most_common(1)
    true = {each.owner for each in Stamp.all_in(rows)} or {each for each, n in commonest if n > 1}
    by_file = [Counter(row.owner for row in file.rows).most_common() for file in files]
    found = [owner for counts in by_file for owner, _ in counts if owner in true | {FORMAT_1}]
    return list(dict.fromkeys([*found, FORMAT_1]))


def _went_its_own_way(version: _File, spare: _File, marker: _File) -> bool:
    """A database with this folder's owner, from a copy of the folder that was played on."""
    if (own := version.stamp) and (end := marker.stamp) and end == spare.stamp:
        stamps = Stamp.all_in([*spare.rows, *marker.rows])
        return not (own.follows(end) or any(each.follows(own) for each in stamps))
    deals = _deals([*spare.rows, *marker.rows])
    return any(deals.get(game_id, deal) != deal for game_id, deal in _deals(version.rows).items())


def _deals(rows: Iterable[Row]) -> dict[int, tuple[str, int]]:
    games = [GameRow.from_row(row).game for row in rows if row.table == GAMES]
    return {game.id: (game.name, game.seed) for game in games if game.name}


def _of_format_1(
    logged: _File, spare: _File, marker: _File, marker_text: bytes, strangers: list[list[Row]]
) -> Evidence:
    """Its marker has the latest head on its first line, and old bytes after its third."""
    if marker_text.startswith(b"\n"):  # blanked by a repair
        marker, marker_text = _File([]), b""
    torn = any(row.owner != FORMAT_1 for row in rows_in(marker_text)[:1])
    rows, copied = _in_this_format(logged.rows), _in_this_format([*spare.rows, *marker.rows])
    written = {row.key: row.written for row in rows if row.table == HEADS}
    cleared = {r.key for r in rows if r.table == GAMES and not GameRow.from_row(r).has_steps}
    heads = [row for row in copied if row.table == HEADS and row.key not in cleared]
    behind = any(row.written > written.get(row.key, 0) for row in heads)
    sound = logged.whole and not (behind or torn or strangers)
    sure = sound or (bool(marker.rows) and not torn and (spare.whole or logged.whole))
    every = _in_this_format([*spare.rows, *logged.rows, *marker.rows])
    return Evidence(every, strangers, sure, only_old=sound)


def _in_this_format(rows: Iterable[Row]) -> list[Row]:
    """Format 1 told a row's age in its body, if at all, and its heads named no end."""
    converted = []
    for row in rows:
        if row.owner == FORMAT_1 and row.table == HEADS:
            writes, number, checksum = row.value
            head = Head(number, checksum, STEPS_PER_GAME).to_row(row.key)
            converted.append(head._replace(written=writes))
        elif row.owner == FORMAT_1 and row.table == GAMES:
            converted.append(row._replace(written=GameRow.from_row(row).touched))
        else:
            converted.append(row)
    return converted
