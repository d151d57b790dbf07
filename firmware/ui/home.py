"""Home: continue a game, start one, see the records, or change a setting."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from firmware.catalogue import Entry
from firmware.store.rows import SavedGame
from firmware.store.saves import PLAYING
from firmware.ui.box import Box
from firmware.ui.new_game import NewGameScreens
from firmware.ui.play import PlayScreens
from firmware.ui.power import power_items
from firmware.ui.screen import Item, Opener, Screen, menu, tell
from firmware.ui.settings import settings_menu
from games.kit import Game

PROBLEMS_SHOWN = 5


class HomeScreens:
    def __init__(self, box: Box) -> None:
        self._box = box

    def open(self) -> Screen:
        self._box.leave_game()
        waiting = self._box.store.games(PLAYING)
        items = []
        if len(waiting) == 1:
            items.append(Item("Continue", partial(self.resume, waiting[0]), waiting[0].title))
        elif waiting:
            games = [Item(saved.title, partial(self.resume, saved)) for saved in waiting]
            choose = partial(menu, "Continue", games, self.open)
            items.append(Item("Continue", choose, f"{len(waiting)} games are waiting"))
        items += [
            Item("New game", lambda: self._titles(screen.itself)),
            Item("Records", lambda: self._records(screen.itself)),
            Item("Settings", lambda: settings_menu(self._box, screen.itself)),
            *power_items(self._box, self.open),
        ]
        screen = menu("Automa Box", items, None, "home")
        return screen

    def start(
        self, game: Game[Any, Any], options: Mapping[str, str], seed: int | None = None
    ) -> Screen:
        play = self._box.start_game(game, options, seed)
        screen = PlayScreens(self._box, play, self.open).arrived()
        if broken := [each for each in self._box.catalogue.overrides(game) if each.problems]:
            lines = [f"{each.file.name}: {each.problems[0].in_file}" for each in broken]
            return tell("Own cards unused", [*lines, "The built-in data plays."], screen.itself)
        return screen

    def rematch(self, saved: SavedGame) -> Screen:
        return PlayScreens(self._box, self._box.start_rematch(saved), self.open).arrived()

    def resume(self, saved: SavedGame) -> Screen:
        return PlayScreens(self._box, self._box.resume_game(saved), self.open).current()

    def _titles(self, back: Opener) -> Screen:
        def set_up(name: str) -> Screen:
            game = self._box.catalogue.game(name)
            return NewGameScreens(
                self._box, game, start=self.start, resume=self.resume, back=screen.itself
            ).open()

        entries = self._box.catalogue.entries()
        items = [Item(each.title, partial(set_up, each.name)) for each in entries if each.title]
        items += [_broken(each, lambda: screen) for each in entries if each.problems]
        screen = menu("New game", items, back)
        return screen

    def _records(self, back: Opener) -> Screen:
        from firmware.ui.records import RecordScreens

        return RecordScreens(self._box, rematch=self.rematch, resume=self.resume, back=back).open()


def _broken(entry: Entry, back: Opener) -> Item:
    lines = [*entry.problems[:PROBLEMS_SHOWN]]
    if more := len(entry.problems[PROBLEMS_SHOWN:]):
        lines.append(f"And {more} more.")
    return Item(f"Broken: {entry.name[:40]}", partial(tell, entry.name, lines, back))
