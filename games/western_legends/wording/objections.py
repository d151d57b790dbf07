"""The ways that the player can put the box right."""

from typing import NamedTuple

from games.kit import Objection
from games.western_legends.ledger import Phrase
from games.western_legends.wording import phrases as say

AT_THE_OFFICE = Objection("I'm at the Office", "at the office")
I_AM_WANTED = Objection("I am Wanted", "wanted")
I_AM_NOT_WANTED = Objection("I'm not Wanted", "not wanted")
I_CARRY_CATTLE = Objection("I carry cattle", "cattle")
I_WAS_ARRESTED = Objection("I was arrested", "arrested")
OUTSIDE_TOWN = Objection("Location out of town", "outside")
LEFT_HAS_A_DISC = Objection("Left has my disc", "left")
RIGHT_HAS_MORE = Objection("Right has more discs", "right")
SHERIFF_STAYS = Objection("Sheriff stays", "stays")


class Afterthought(NamedTuple):
    """An objection to a card that the player may have carried out. Only what is new is told."""

    headline: str
    phrases: tuple[Phrase, ...]
    note: str = ""


_DISC = Afterthought("Its disc", (say.PLACES_DISC, say.MOVES_DISC), "In place of any other move.")
_SHERIFF = Afterthought(
    say.SHERIFF_HEADLINE,
    (
        say.SHERIFF_IDLE,
        say.SHERIFF_KEPT_OFF,
        say.SHERIFF_STAYED,
        say.SHERIFF_AWAY,
        say.SHERIFF_TOWARD_YOU,
        say.YOU_MOVE_SHERIFF,
    ),
)
AFTERTHOUGHTS = {
    I_CARRY_CATTLE.fact: Afterthought("It takes your cattle", (say.STEALS_CATTLE,)),
    I_WAS_ARRESTED.fact: Afterthought("You are arrested", (say.YOU_JAILED,)),
    **{each.fact: _DISC for each in (OUTSIDE_TOWN, LEFT_HAS_A_DISC, RIGHT_HAS_MORE)},
    **{each.fact: _SHERIFF for each in (I_AM_WANTED, I_AM_NOT_WANTED, SHERIFF_STAYS)},
}
