"""Home: continue a game, start one, or change a setting."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from firmware.store.rows import SavedGame
from firmware.store.saves import PLAYING
from firmware.ui.box import Box
from firmware.ui.new_game import NewGameScreens
from firmware.ui.play import PlayScreens
from firmware.ui.power import power_items
from firmware.ui.screen import Item, Opener, Screen, menu
from firmware.ui.settings import settings_menu
from games.kit import Game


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
            Item("Settings", lambda: settings_menu(self._box, screen.itself)),
            *power_items(self._box, self.open),
        ]
        screen = menu("Automa Box", items, None, "home")
        return screen

    def start(
        self, game: Game[Any, Any], options: Mapping[str, str], seed: int | None = None
    ) -> Screen:
        play = self._box.start_game(game, options, seed)
        return PlayScreens(self._box, play, self.open).arrived()

    def resume(self, saved: SavedGame) -> Screen:
        return PlayScreens(self._box, self._box.resume_game(saved), self.open).current()

    def _titles(self, back: Opener) -> Screen:
        def set_up(name: str) -> Screen:
            game = self._box.catalogue.game(name)
            return NewGameScreens(
                self._box, game, start=self.start, resume=self.resume, back=screen.itself
            ).open()

        titles = self._box.catalogue.titles()
        screen = menu("New game", [Item(titles[n], partial(set_up, n)) for n in titles], back)
        return screen
