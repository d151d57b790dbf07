"""The real screens with no pixels, so that a test reads as a script of presses."""

from collections.abc import Callable
from typing import Any, Self

from firmware.library.library import Library
from firmware.library.options import parse_options
from firmware.menus.build import build_navigator
from firmware.menus.report import report
from firmware.panel import icons
from firmware.panel.layout.marks import Bitmap, Frame, Icon, Text
from firmware.panel.layout.panels import panel_for
from firmware.panel.layout.text import Fragment
from firmware.paper.printout import Printout
from firmware.play.playthrough import Playthrough
from firmware.play.session import Session
from firmware.store import Store
from firmware.tools.key_presser import KeyPresser
from games.kit import Game
from hal.protocols import Key

PANEL_SIZES = [(128, 64), (256, 64), (128, 128), (250, 122), (264, 176)]


def assert_readable(frame: Frame, size: tuple[int, int]) -> None:
    """Nothing is left out, cut, off the panel, drawn over other text, or missing from the font."""
    assert frame.fits, frame.text
    boxes: list[tuple[int, int, int, int]] = []
    for mark in frame.marks:
        if isinstance(mark, Text):
            assert all(map(mark.font.has, mark.text)), mark.text
            assert not isinstance(mark.text, Fragment), f"a word is broken: {frame.text}"
            width, height = mark.font.width(mark.text) - 1, mark.font.height
            box = mark.x, mark.y, mark.x + width, mark.y + height
            for left, top, right, bottom in boxes:
                apart = box[2] <= left or right <= box[0] or box[3] <= top or bottom <= box[1]
                assert apart or not mark.text, (mark.text, frame.text)
            boxes.append(box)
        elif isinstance(mark, Icon):
            assert icons.exists(mark.name), f"there is no icon called {mark.name!r}"
            width = height = mark.size
        elif isinstance(mark, Bitmap):
            width, height = len(mark.columns), max(mark.columns).bit_length()
        else:
            width, height = mark.width, mark.height
        assert 0 <= mark.x <= size[0] - width, (mark, frame.text)
        assert 0 <= mark.y <= size[1] - height, (mark, frame.text)


class Screens:
    """With no `game`, it opens as a box does. `parts` are those of `build_navigator`."""

    def __init__(
        self,
        game: Game[Any, Any] | str | None = None,
        *options: str,
        seed: int | None = 1,
        size: tuple[int, int] = (128, 64),
        store: Store | None = None,
        library: Library | None = None,
        language: str = "",
        **parts: Any,
    ) -> None:
        self.store = store or Store.open(None)
        self.library = library or Library(games=[game] if isinstance(game, Game) else [])
        self.printed: list[Printout] = []
        self.size = size
        self._language = language
        self._parts: dict[str, Any] = {"printer": self.printed.append} | parts
        self._switch_on()
        if game is None:
            self.do(self.session.resume_last)
        else:
            self.start(game, *options, seed=seed)

    @property
    def report(self) -> dict[str, Any]:
        return report(self.navigator)

    @property
    def name(self) -> str:
        return self.navigator.screen.name

    @property
    def text(self) -> str:
        return " ".join(self.navigator.frame.text)

    @property
    def replies(self) -> list[str]:
        return self.navigator.screen.dialog.replies

    @property
    def play(self) -> Playthrough:
        return self.session.playing

    def start(self, game: Game[Any, Any] | str, *options: str, seed: int | None = 1) -> Self:
        found = self.library.game(game) if isinstance(game, str) else game
        self.session.start(found, parse_options(found, options), seed)
        return self.do()

    def do(self, action: Callable[[], None] = lambda: None) -> Self:
        """Act as another client of the session would, and let the screens follow."""
        self.navigator.do(action)
        return self

    def press(self, keys: str) -> Self:
        for key in keys.split():
            self.navigator.press(Key(key))
        return self

    def choose(self, *labels: str) -> Self:
        for label in labels:
            self.presser.read_to_the_end()
            self.presser.choose(label)
        return self

    def advance(self, steps: int = 1) -> Self:
        """Give the usual reply, however many pages that takes."""
        target = self.play.step + steps
        while self.play.step < target:
            self.press("draw")
        return self

    def read(self) -> str:
        """The text of all the pages, leaving the last one on show."""
        pages = [self.text]
        while not self.navigator.screen.dialog.on_last_page:
            pages.append(self.press("draw").text)
        return " ".join(pages)

    def restart(self) -> Self:
        """As after a power cut: only the store is left."""
        self._switch_on()
        return self.do(self.session.resume_last)

    def _switch_on(self) -> None:
        self.session = Session(self.store, self.library, check_states=True, language=self._language)
        panel = panel_for(*self.size)
        self.navigator = build_navigator(self.store, self.session, panel, **self._parts)
        self.presser = KeyPresser(self.navigator, lambda key: self.navigator.press(key))
