"""Any deck of instruction cards, played from data alone. docs/packs.md describes the files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from games.kit import Card, Choice, Game, Move, Option
from games.kit.codec import decode
from games.packs import moves, status, wording
from games.packs.model import Outline, Pack
from games.packs.player import ScriptedPlayer
from games.packs.state import LEVEL, State, Table, new_state

USUAL_LEVELS = "normal", "medium", "standard"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class PackGame(Game[State, Pack]):
    card_data: Mapping[str, Any]
    """The plain form of its Pack, which stands in for a `data_dir`."""


def game_from(name: str, card_data: Mapping[str, Any]) -> PackGame:
    outline = decode(Outline, card_data.get("outline"))
    return PackGame(
        name=name,
        title=outline.title,
        rules=wording.rules(outline),
        options=[_level_option(outline.levels)] if outline.levels else [],
        data_type=Pack,
        card_data=card_data,
        state_type=State,
        new_state=new_state,
        next_move=moves.next_move,
        moves=_moves(outline),
        events=status.events,
        standby=wording.standby,
        status=status.status,
        looks=status.looks,
        level=lambda options: options.get(LEVEL, ""),
        player=ScriptedPlayer,
    )


def _level_option(levels: list[str]) -> Option:
    default = next((level for level in levels if level in USUAL_LEVELS), levels[0])
    return Option(LEVEL, "Level", default, [Choice(wording.capital(each), each) for each in levels])


def _moves(outline: Outline) -> dict[str, Callable[[Table], Card | Move]]:
    found: dict[str, Callable[[Table], Card | Move]] = {wording.END_GAME.key: moves.end_game}
    for deck in outline.decks:
        found[wording.draw_event(deck).key] = partial(moves.draw_on_request, deck)
        found[wording.reshuffle_event(outline, deck).key] = partial(moves.reshuffle, deck)
    return found | {wording.roll_event(die).key: partial(moves.roll, die) for die in outline.dice}
