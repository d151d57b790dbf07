"""The results of finished games: as tallies, and as a table for a spreadsheet."""

from collections import Counter
from collections.abc import Iterable

from firmware.store.rows import SavedGame
from firmware.store.saves import FINISHED, RECORD, Store

OUTCOMES = "won", "lost", "tied", "played"
COLUMNS = "id", "game", "title", "level", "outcome", "summary", "seed", "options"
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def results(store: Store) -> list[SavedGame]:
    """The latest first."""
    return store.games(FINISHED, RECORD)


def grouped(games: Iterable[SavedGame], by: str) -> dict[str, list[SavedGame]]:
    groups: dict[str, list[SavedGame]] = {}
    for game in games:
        groups.setdefault(getattr(game, by), []).append(game)
    return groups


def tally(games: Iterable[SavedGame]) -> str:
    """`3 won, 0 lost`, with ties and games that have no winner only if there are any."""
    counts = Counter(game.outcome for game in games)
    always = OUTCOMES[:2] if counts.keys() - {"played"} else ()
    return ", ".join(
        f"{counts[each]} {each}" for each in OUTCOMES if counts[each] or each in always
    )


def as_csv(games: Iterable[SavedGame]) -> str:
    import csv
    import io

    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(COLUMNS)
    for game in games:
        options = " ".join(f"{key}={value}" for key, value in game.options.items())
        words = game.name, game.title, game.level, game.outcome, game.summary
        table.writerow([game.id, *map(_inert, words), game.seed, _inert(options)])
    return text.getvalue()


def _inert(cell: str) -> str:
    """Text that no spreadsheet runs, even one that splits the row at semicolons or tabs."""
    parts = " ".join(cell.split()).split(";")
    risky = (part.lstrip(' "').startswith(_STARTS_A_FORMULA) for part in parts)
    return ";".join("'" * guard + part for guard, part in zip(risky, parts, strict=True))
