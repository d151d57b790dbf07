"""What the screens work with."""

from collections.abc import Callable, Mapping
from typing import Any

from firmware.catalogue import Catalogue
from firmware.layout.panels import Panel
from firmware.playthrough import Playthrough
from firmware.printout import Printout
from firmware.store.rows import SavedGame
from firmware.store.saves import Store
from games.kit import Game

ON_SHOW = "game on show"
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

    def resume_game(self, saved: SavedGame) -> Playthrough:
        play = Playthrough(self.store, self.catalogue.game(saved.name), saved)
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

    def _show(self, play: Playthrough) -> Playthrough:
        self.play = play
        self.store.set_setting(ON_SHOW, play.saved.id)
        return play
