"""The games that the box holds, and their results: as tallies, bests and files to take away."""

from collections import Counter
from collections.abc import Iterable

from firmware.library.plugins import coded_game
from firmware.play.progress import Progress
from firmware.play.stopwatch import minutes_of
from firmware.store import FINISHED, PLAYING, RECORD, REPLACED, SavedGame, Store
from games import BUILT_IN
from games.kit import joined, say, say_n

OUTCOMES = {"won": say("Won"), "lost": say("Lost"), "tied": say("Tied"), "played": say("Played")}
COLUMNS = (
    *("id", "game", "title", "level", "outcome", "summary", "seed", "options"),
    *("your_score", "automa_score", "margin", "personal_best", "date", "minutes"),
)
_COUNTS = {
    "won": say_n("{count} won", "{count} won"),
    "lost": say_n("{count} lost", "{count} lost"),
    "tied": say_n("{count} tied", "{count} tied"),
    "played": say_n("{count} played", "{count} played"),
}
_STARTS_A_FORMULA = ("=", "+", "-", "@")


class Records:
    """Each list has the latest first."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def version(self) -> int:
        """It changes whenever anything is saved."""
        return self._store.writes

    def results(self) -> list[SavedGame]:
        return _by_date([*map(_as_seen_today, self._store.games(FINISHED, RECORD))])

    def waiting(self, name: str = "") -> list[SavedGame]:
        return [saved for saved in self._store.games(PLAYING) if name in ("", saved.name)]

    def set_aside(self, name: str = "") -> list[SavedGame]:
        return [saved for saved in self._store.games(REPLACED) if name in ("", saved.name)]

    def with_steps(self) -> list[SavedGame]:
        """Those that `game_file` can write."""
        return self._store.games(PLAYING, REPLACED, FINISHED)

    def progress(self, unfinished: SavedGame) -> Progress:
        return Progress.of(self._store, unfinished)

    def would_set_aside(self, saved: SavedGame) -> str:
        """What to say before it is opened, if that sets another game aside."""
        others = [each for each in self.waiting(saved.name) if each.id != saved.id]
        return self.progress(others[0]).is_set_aside if others else ""

    def delete(self, saved: SavedGame) -> None:
        self._store.delete(saved)

    def results_file(self) -> bytes:
        """CSV. Without the byte order mark, Excel would read it as Windows-1252."""
        return as_csv(self.results()[::-1]).encode("utf-8-sig")

    def game_file(self, saved: SavedGame) -> bytes:
        """JSON, for `automabox import`."""
        from firmware.play.game_file import as_json

        return as_json(self._store, saved).encode()

    def backup_file(self) -> bytes:
        """A zip file, for `automabox restore`."""
        from firmware.play.backup import Backup

        folder = self._store.folder
        return Backup.of(self._store, folder.path if folder else None).as_zip()


def _as_seen_today(saved: SavedGame) -> SavedGame:
    """Its level follows from its options, so that new words never split a level's results."""
    if not (game := coded_game(saved.name) if saved.name in BUILT_IN else None):
        return saved
    options = game.default_options | saved.options
    outcome = "played" if game.is_only_watched(options) else saved.outcome
    return saved._replace(level=game.level(options), outcome=outcome)


def _by_date(games: list[SavedGame]) -> list[SavedGame]:
    """They come in the order stored. One with no day or no hour follows the one before it."""
    latest, when = ("", 0), {}
    for saved in reversed(games):
        is_vague = not saved.date or (saved.date == latest[0] and not saved.ended_at)
        when[saved.id] = latest if is_vague else (saved.date, saved.ended_at)
        latest = max(latest, when[saved.id])
    return sorted(games, key=lambda saved: when[saved.id], reverse=True)


def grouped(games: Iterable[SavedGame], by: str) -> dict[str, list[SavedGame]]:
    groups: dict[str, list[SavedGame]] = {}
    for game in games:
        groups.setdefault(getattr(game, by), []).append(game)
    return groups


def tally(games: Iterable[SavedGame]) -> str:
    """`3 won, 0 lost`, with ties and games that have no winner only if there are any."""
    counts = Counter(game.outcome for game in games)
    always = ("won", "lost") if counts.keys() - {"played"} else ()
    shown = [each for each in OUTCOMES if counts[each] or each in always]
    return joined(", ", [_COUNTS[each].fill(count=counts[each]) for each in shown])


def personal_bests(games: Iterable[SavedGame]) -> list[SavedGame]:
    """For each game and level, the first with your best score, or else with your best margin."""
    groups: dict[tuple[str, str], list[SavedGame]] = {}
    for game in sorted(games, key=lambda game: game.id):
        if game.your_score is not None or game.margin is not None:
            groups.setdefault((game.name, game.level), []).append(game)
    return list(map(_best_of, groups.values()))


def _best_of(games: list[SavedGame]) -> SavedGame:
    sign = -1 if lowest_wins(games) else 1
    return max(
        games, key=lambda g: (g.your_score is not None, sign * (g.your_score or 0), g.margin or 0)
    )


def lowest_wins(games: list[SavedGame]) -> bool:
    """By the latest game that tells. A stored result may tell only by the sign of its margin."""
    for game in reversed(games):
        if game.lowest_wins:
            return True
        if game.margin and game.your_score is not None and game.automa_score is not None:
            return game.margin == game.automa_score - game.your_score
    return False


def as_csv(games: Iterable[SavedGame]) -> str:
    import csv
    import io

    games = [*games]
    bests = {game.id for game in personal_bests(games)}
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(COLUMNS)
    for game in games:
        options = " ".join(f"{key}={value}" for key, value in game.options.items())
        words = map(_inert, (game.name, game.title, game.level, game.outcome, game.summary))
        scores = game.your_score, game.automa_score, game.margin, "yes" if game.id in bests else ""
        times = _inert(game.date), minutes_of(game.seconds) if game.seconds else None
        table.writerow([game.id, *words, game.seed, _inert(options), *scores, *times])
    return text.getvalue()


def _inert(cell: str) -> str:
    """Text that no spreadsheet runs, even one that splits the row at semicolons or tabs."""
    from firmware.play.clean_text import cleaned

    parts = " ".join(cleaned(cell).split()).split(";")
    risky = (part.lstrip(' "').startswith(_STARTS_A_FORMULA) for part in parts)
    return ";".join("'" * guard + part for guard, part in zip(risky, parts, strict=True))
