"""Set positions. The stand-in deck's cards are named for what they show."""

from dataclasses import replace

from games.emberheart import GAME
from games.emberheart.state import Crest
from games.kit import Deck
from simulator.testing import SetPosition

GUILD, TAVERN, CAMP, MOUNTAIN, PRESERVE, GARRISON, LEFT_AIDE, RIGHT_AIDE = range(1, 9)
NO_AIDES = dict.fromkeys(["Leader", "Defender", "Survivalist", "Healer"], "gone")


def stacked(*top):
    return Deck("decisions", [*top, *(card for card in range(1, 9) if card not in top)])


def crests(location, *spaces):
    return [Crest.placed(location, space) for space in spaces]


def emberheart(*top, options=(), data=None, **state):
    """A game at the end of set-up, with `top` on top of the deck."""
    return SetPosition(GAME, list(options), data=data).set(deck=stacked(*top), **state)


def rewards(placed, *top, **state):
    """The first pick of a Reward phase whose shuffle left `top` on top."""
    return emberheart(*top, phase="reward", crests=placed, **state).draw()


def title(game):
    return game.prompt.headline.partition("\t")[0].replace("\xa0", " ").partition(", space")[0]


def put_back(game):
    return " ".join(game.prompt.put_back).replace("\n", " ")


def data_with(file, **values):
    data = SetPosition(GAME).data
    return replace(data, **{file: replace(getattr(data, file), **values)})
