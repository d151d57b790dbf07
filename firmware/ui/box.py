"""What the screens work with."""

from collections.abc import Callable, Mapping
from typing import Any

from firmware.catalogue import Catalogue
from firmware.layout.panels import Panel
from firmware.playthrough import Playthrough
from firmware.printout import Printout
from firmware.store.rows import SavedGame
from firmware.store.saves import Store
from firmware.store.vault import ON_SHOW
from games import BUILT_IN
from games.kit import Game

PRINTING = "printing"
PRINTING_NOW = "Printing"
KEY_CARDS, EVERY_CARD, ON_REQUEST = "key cards", "every card", "on request"


class Box:
    def __init__(
        self,
        store: Store,
        catalogue: Catalogue,
        panel: Panel,
        printer: Callable[[Printout], None] | None = None,
    ) -> None:
        self.store = store
        self.catalogue = catalogue
        self.panel = panel
        self.printer = printer
        self.power_off: Callable[[], None] | None = None
        self.play: Playthrough | None = None
        self.notice = ""

    def start_game(
        self, game: Game[Any, Any], options: Mapping[str, str], seed: int | None = None
    ) -> Playthrough:
        card_data = self.catalogue.card_data(game)
        play = Playthrough.start(self.store, game, card_data, options, seed)
        self.store.set_setting(f"options/{game.name}", dict(options))
        return self._show(play)

    def start_rematch(self, saved: SavedGame, game: Game[Any, Any] | None = None) -> Playthrough:
        """A new game with the cards, options and shuffle of `saved`."""
        game = game or self._game_of(saved)
        options = game.default_options | saved.options
        card_data = self.store.card_data(saved)
        return self._show(Playthrough.start(self.store, game, card_data, options, saved.seed))

    def resume_game(self, saved: SavedGame) -> Playthrough:
        play = Playthrough(self.store, self._game_of(saved), saved)
        self.store.take_up(saved)
        return self._show(play)

    def leave_game(self) -> None:
        self.play = None
        self.store.set_setting(ON_SHOW, None)

    def print(self, *printouts: Printout) -> None:
        """Print at the player's request."""
        self.notice = PRINTING_NOW if self.printer else "No printer"
        if self.printer:
            for printout in printouts:
                self.printer(printout)

    def saved_games(self, name: str, *standings: str) -> list[SavedGame]:
        return [saved for saved in self.store.games(*standings) if saved.name == name]

    def _game_of(self, saved: SavedGame) -> Game[Any, Any]:
        if saved.name in BUILT_IN:  # spares reading the card data twice
            return self.catalogue.game(saved.name)
        return self.catalogue.game_of_save(saved.name, self.store.card_data(saved))

    def _show(self, play: Playthrough) -> Playthrough:
        self.play = play
        self.store.set_setting(ON_SHOW, play.saved.id)
        return play
