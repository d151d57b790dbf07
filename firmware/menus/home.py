"""Home: continue a game, start one, see the records, or change a setting."""

from collections.abc import Sequence
from functools import partial

from firmware.menus.new_game import SetUpScreens
from firmware.menus.power import Power
from firmware.menus.screen import Afresh, Destination, Item, Menu, Screen, menu, tell
from firmware.menus.settings import SettingsMenu
from firmware.paper.printing import Printing
from firmware.play.session import Session
from firmware.play.translator import ENGLISH, languages
from firmware.store import SavedGame
from games import icon_of
from games.kit import joined, say, say_n

PROBLEMS_SHOWN = 5


class Home:
    def __init__(
        self, session: Session, settings: SettingsMenu, power: Power, printing: Printing
    ) -> None:
        self._printing = printing
        self._session = session
        self._settings = settings
        self._power = power

    def open(self) -> Screen:
        return Menu("Automa Box", self._items, "home")

    def _items(self) -> list[Item]:
        session = self._session
        waiting, items = session.records.waiting(), []

        def game(saved: SavedGame) -> Item:
            progress = session.translator.words_of(saved.name)(
                session.records.progress(saved).words
            )
            return Item(saved.title, partial(session.resume, saved), progress, icon_of(saved.name))

        if len(waiting) == 1:
            title, resume, progress, icon, _ = game(waiting[0])
            items.append(Item(say("Continue"), resume, joined("\n", [title, progress]), icon))
        elif waiting:
            count = say_n(
                "{count} game is waiting", "{count} games are waiting", count=len(waiting)
            )
            listing = partial(Menu, say("Continue"), lambda: [*map(game, waiting)])
            items.append(Item(say("Continue"), listing, count, "play"))
        return [
            *items,
            Item(say("New game"), self._titles, icon="plus"),
            Item(say("Records"), self._records, icon="trophy"),
            Item(say("Settings"), self._settings.open, icon="cog"),
            *self._first_languages(),
            *self._power.items(),
        ]

    def _first_languages(self) -> list[Item]:
        """Offered until one is chosen or a game is started. English needs no press."""
        translator = self._session.translator
        if translator.is_chosen or not self._session.is_new:
            return []

        def choose(code: str) -> Afresh:
            translator.choose(code)
            return Afresh(self.open())

        return [
            Item(n, partial(choose, code), icon="translate")
            for code, n in languages().items()
            if code != ENGLISH
        ]

    def _titles(self) -> Screen:
        def set_up(name: str) -> Destination:
            return SetUpScreens(self._session, library.game(name)).open()

        library = self._session.library
        entries = library.entries()
        items = [
            Item(each.title, partial(set_up, each.name), icon=icon_of(each.name))
            for each in entries
            if each.title
        ]
        items += [_broken(each.name, each.problems) for each in entries if each.problems]
        return menu(say("New game"), items)

    def _records(self) -> Screen:
        from firmware.menus.records import RecordScreens

        return RecordScreens(self._session, self._printing).open()


def _broken(name: str, problems: Sequence[str]) -> Item:
    lines = [*problems[:PROBLEMS_SHOWN]]
    if more := len(problems[PROBLEMS_SHOWN:]):
        lines.append(say("And {count} more.", count=more))
    return Item(say("Broken: {name}", name=name[:40]), partial(tell, name, lines), icon="alert")
