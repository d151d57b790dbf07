"""What can still be learnt from a saved game that is not on show."""

from firmware.library.library import Library
from firmware.library.plugins import coded_game
from firmware.play.box_replies import LookBack, looks_back_on
from firmware.play.names import names_in
from firmware.play.playthrough import Playthrough, setup_of
from firmware.store import PLAYING, REPLACED, SavedGame, Store
from games import BUILT_IN
from games.kit.game import AnyGame


def is_replayed(store: Store, saved: SavedGame) -> bool:
    """A game that is not finished has the same shuffle."""
    unfinished = store.games(PLAYING, REPLACED)
    return any((each.name, each.seed) == (saved.name, saved.seed) for each in unfinished)


class PastGames:
    def __init__(self, store: Store, library: Library) -> None:
        self._store = store
        self._library = library
        self._have_secrets: dict[tuple[object, ...], bool] = {}

    def game_of(self, saved: SavedGame) -> AnyGame:
        if saved.name in BUILT_IN:  # spares reading the card data twice
            return self._library.game(saved.name)
        return self._library.game_of_save(saved.name, self._store.card_data(saved))

    def names(self, saved: SavedGame) -> dict[int, str]:
        """By seat, for as long as the box keeps its steps."""
        return names_in(self._opened(saved).status()) if self._store.game(saved.id) else {}

    def has_secrets(self, saved: SavedGame) -> bool:
        """It follows from the set-up, so a long list of results costs little."""
        set_up = saved.name, saved.card_data, *saved.options.items()
        if set_up not in self._have_secrets:
            self._have_secrets[set_up] = self._opens_with_seats(saved)
        return self._have_secrets[set_up]

    def looks_back(self, saved: SavedGame) -> list[LookBack]:
        """Those of a finished game, for as long as the box keeps its steps.

        There are none while its shuffle is being played again, since they would give that away.
        """
        if is_replayed(self._store, saved) or not self._store.game(saved.id):
            return []
        try:
            run = self._opened(saved).run
            return looks_back_on(run) if run.result else []
        except Exception:  # its result must stay readable even if its game is gone or broken
            return []

    def _opened(self, saved: SavedGame) -> Playthrough:
        return Playthrough(self._store, self.game_of(saved), saved, check_state=False)

    def _opens_with_seats(self, saved: SavedGame) -> bool:
        card_data = self._store.card_data(saved)
        try:
            if not (game := coded_game(saved.name)):
                return False
            setup = setup_of(game, saved, card_data)
            return bool(game.seats(setup.restore(setup.opening().start)))
        except Exception:  # as for its looks
            return False
