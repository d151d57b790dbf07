"""Any automa, played from data alone. docs/packs-reference.md describes the files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from games.engine.codec import decode
from games.kit import Card, Game, Move, player_in
from games.packs import format_1, moves, status, texts, wording
from games.packs.dealing import new_state
from games.packs.model import Outline, Pack
from games.packs.options import options_of
from games.packs.state import LEVEL, State, Table


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class PackGame(Game[State, Pack]):
    card_data: Mapping[str, Any]
    """The plain form of its Pack, in any format. It stands in for a `data_dir`."""


def game_from(name: str, card_data: Mapping[str, Any]) -> PackGame:
    outline = decode(Outline, format_1.converted(card_data).get("outline"))
    return PackGame(
        name=name,
        title=texts.translated(outline, outline.title),
        rules=wording.rules(outline),
        icon=outline.icon or "cards",
        options=options_of(outline, lambda: decode(format_1.pack_type(card_data), card_data)),
        data_type=format_1.pack_type(card_data),
        card_data=card_data,
        state_type=State,
        new_state=new_state,
        migrations=[format_1.migrate_state],
        next_move=moves.next_move,
        moves=_moves(outline),
        events=status.events,
        standby=moves.standby,
        status=status.status,
        table_view=status.table_view,
        cards_left=status.cards_left if outline.decks else None,
        looks=status.looks,
        level=lambda options: options.get(LEVEL, ""),
        player=player_in("games.packs.player"),
        rounds=lambda table: table.state.round or table.state.turn,
    )


def _moves(outline: Outline) -> dict[str, Callable[[Table], Card | Move]]:
    found: dict[str, Callable[[Table], Card | Move]] = {
        wording.END_GAME.key: moves.end_game,
        wording.END_ROUND.key: moves.end_round,
    }
    for number in range(len(outline.events)):
        found[wording.event_key(number)] = partial(moves.event, number)
    for deck in outline.decks:
        found[wording.draw_event(deck).key] = partial(moves.draw_on_request, deck)
        found[wording.reshuffle_event(outline, deck).key] = partial(moves.reshuffle, deck)
    return found | {wording.roll_event(die).key: partial(moves.roll, die) for die in outline.dice}
