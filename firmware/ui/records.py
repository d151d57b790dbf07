"""Records: wins and losses by game and level, rematches, and games that were set aside."""

from collections.abc import Callable, Sequence
from functools import partial

from firmware.records import grouped, results, tally
from firmware.store.rows import SavedGame
from firmware.store.saves import REPLACED
from firmware.ui.box import Box
from firmware.ui.new_game import unless_in_progress
from firmware.ui.screen import Item, Opener, Screen, ask, menu, tell
from games.kit import Ask, Reply, counted


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _unbroken(tallied: str) -> str:
    """If it needs a second line, wins and losses go there together."""
    return tallied.replace(" ", "\xa0", 3)


def _verdict(saved: SavedGame) -> str:
    return f"#{saved.id} {_capital(saved.outcome)}"


class RecordScreens:
    def __init__(
        self,
        box: Box,
        *,
        rematch: Callable[[SavedGame], Screen],
        resume: Callable[[SavedGame], Screen],
        back: Opener,
    ) -> None:
        self._box = box
        self._start_rematch = rematch
        self._resume = resume
        self._back = back

    def open(self) -> Screen:
        def show(games: Sequence[SavedGame]) -> Screen:
            return self._game(games, screen.itself)

        items = [
            Item(games[0].title, partial(show, games), tally(games))
            for games in grouped(results(self._box.store), "name").values()
        ]
        if aside := self._box.store.games(REPLACED):
            detail = counted(len(aside), "unfinished game")
            items.append(Item("Set aside", lambda: self._set_aside(aside, screen.itself), detail))
        if not items:
            return tell("Records", ["No game has been finished yet."], self._back, "records")
        screen = menu("Records", items, self._back, "records")
        return screen

    def _game(self, games: Sequence[SavedGame], back: Opener) -> Screen:
        by_level = sorted(grouped(games, "level").items())
        card = Ask(
            headline=games[0].title,
            lines=[
                f"{_capital(level) or 'All'}\t{_unbroken(tally(at_level))}"
                for level, at_level in by_level
            ],
            replies=[Reply("Past games", None)],
        )
        screen = ask(card, lambda _: self._results(games, screen.itself), back, "records")
        return screen

    def _results(self, games: Sequence[SavedGame], back: Opener) -> Screen:
        def show(saved: SavedGame) -> Screen:
            return self._result(saved, screen.itself)

        items = [Item(f"{_verdict(saved)}\t{saved.level}", partial(show, saved)) for saved in games]
        screen = menu("Latest first", items, back, "records")
        return screen

    def _result(self, saved: SavedGame, back: Opener) -> Screen:
        def rematch(_: None) -> Screen:
            start = partial(self._start_rematch, saved)
            return unless_in_progress(
                self._box, saved.name, start=start, resume=self._resume, back=screen.itself
            )

        card = Ask(
            headline=_verdict(saved),
            lines=[_capital(line) for line in (saved.summary, saved.level) if line],
            notes=["Rematch: the same shuffle"],
            replies=[Reply("Rematch", None)],
        )
        screen = ask(card, rematch, back, "records")
        return screen

    def _set_aside(self, games: Sequence[SavedGame], back: Opener) -> Screen:
        items = [
            Item(f"#{saved.id} {saved.title}", partial(self._resume, saved), _capital(saved.level))
            for saved in games
        ]
        return menu("Bring back", items, back, "records")
