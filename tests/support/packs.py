"""Packs in a temporary folder, and the real commands and screens over a real data folder."""

from contextlib import contextmanager
from pathlib import Path

from firmware.cli import main
from firmware.library.library import PACKS, Library
from firmware.library.packs.reading import game_in
from games.engine.codec import decode
from games.kit.parts import text_of
from games.packs.model import Pack
from simulator.testing import SetPosition
from tests.support.games import box_on

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = DOCS / "examples"
SMUGGLER, BEEKEEPER = EXAMPLES / "smuggler.csv", EXAMPLES / "beekeeper.toml"


def write(file, contents):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return file


def sit_down(file, *options, seed=1):
    """At the set-up card."""
    game = game_in(file)
    return SetPosition(game, list(options), seed, decode(Pack, game.card_data))


def on_top(sitting, *titles):
    cards = [face.title for face in sitting.data.cards]
    for index in map(cards.index, reversed(titles)):
        pile = sitting.state.decks[sitting.data.cards[index].deck].pile
        pile.remove(index)
        pile.insert(0, index)
    return sitting


def title(prompt):
    return prompt.headline.partition("\t")[0]


def orders(prompt):
    return [text_of(line) for line in prompt.lines]


def titles(sitting, count):
    return [title(sitting.draw().prompt) for _ in range(count)]


def pile(sitting, deck, part="pile"):
    return [sitting.data.cards[card].title for card in getattr(sitting.state.decks[deck], part)]


class DataFolder:
    def __init__(self, path, capsys):
        self.path, self.packs, self.boot = path, path / PACKS, path.with_name("boot")
        self._capsys = capsys

    def run(self, *arguments):
        """The exit status, and all that was printed."""
        status = main([*map(str, arguments), "--data-dir", str(self.path)])
        return status, "".join(self._capsys.readouterr())

    @contextmanager
    def switched_on(self, game=None, *options, seed=1):
        library = Library([self.packs, self.boot])
        with box_on(self.path, game and str(game), *options, seed=seed, library=library) as screens:
            yield screens
