"""King of Tokyo (Richard Garfield), with Command Alt Gamer's AI monsters and an expert."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from games.king_of_tokyo.components import Components
from games.king_of_tokyo.migrations import MIGRATIONS
from games.king_of_tokyo.options import OPTIONS, describe_monsters
from games.king_of_tokyo.state import State, Table, new_state
from games.king_of_tokyo.status import status
from games.king_of_tokyo.turn import ending, events, full, light, onward
from games.king_of_tokyo.wording import cards
from games.king_of_tokyo.wording import light as light_wording
from games.king_of_tokyo.wording.dice import claws_event
from games.king_of_tokyo.wording.rules import RULES
from games.king_of_tokyo.wording.table import cards_left, table_view
from games.kit import Event, Game, Move, player_in

_MOVES: dict[Event, Callable[[Table], Move]] = {
    **{claws_event(n): partial(full.claws_rolled, n) for n in range(light_wording.MOST_CLAWS + 1)},
    cards.SEE_MARKET: full.go_shopping,
    cards.STOP_BUYING: full.end_turn,
    cards.USE_POWER: events.use_power,
    cards.FIX_CARDS: events.fix_cards,
    cards.PRINT_CARD: events.print_card,
    cards.FINISH: ending.finish,
    light_wording.ATTACK: light.attack,
    light_wording.ADJUST: light.adjust,
    light_wording.I_WON: ending.person_won,
    light_wording.I_AM_OUT: light.person_is_out,
}

GAME = Game(
    name="king-of-tokyo",
    title="King of Tokyo",
    icon="city",
    rules=RULES,
    options=OPTIONS,
    data_type=Components,
    data_dir=Path(__file__).parent / "data",
    state_type=State,
    new_state=new_state,
    migrations=MIGRATIONS,
    next_move=full.next_move,
    moves={event.key: move for event, move in _MOVES.items()},
    events=events.events,
    standby=onward.standby,
    table_view=table_view,
    cards_left=cards_left,
    rounds=lambda table: table.state.rounds,
    status=status,
    looks=events.looks,
    level=lambda options: describe_monsters(options["monsters"]),
    player=player_in("games.king_of_tokyo.player"),
)
