"""What every game is made of. These names keep working in every later release."""

from games.kit.chance import Deck, Rng
from games.kit.game import Correction, Editor, Game, Look, Option, Player, Stat
from games.kit.pictures import Cards, Dice, Grid, Slots
from games.kit.prompts import (
    Ask,
    Ballot,
    Card,
    Choice,
    Event,
    Field,
    Flow,
    Move,
    Numbers,
    Objection,
    Pick,
    PickMany,
    Prompt,
    Reply,
    Result,
    Secret,
)
from games.kit.table import Table
from games.kit.words import counted, listed, moved

__all__ = [
    "Ask",
    "Ballot",
    "Card",
    "Cards",
    "Choice",
    "Correction",
    "Deck",
    "Dice",
    "Editor",
    "Event",
    "Field",
    "Flow",
    "Game",
    "Grid",
    "Look",
    "Move",
    "Numbers",
    "Objection",
    "Option",
    "Pick",
    "PickMany",
    "Player",
    "Prompt",
    "Reply",
    "Result",
    "Rng",
    "Secret",
    "Slots",
    "Stat",
    "Table",
    "counted",
    "listed",
    "moved",
]
