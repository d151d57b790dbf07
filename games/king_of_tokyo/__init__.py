"""King of Tokyo (Richard Garfield), with Command Alt Gamer's AI monsters and an expert."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from games.king_of_tokyo import looking_back
from games.king_of_tokyo.components import Components
from games.king_of_tokyo.dice import DICE
from games.king_of_tokyo.looks import looks
from games.king_of_tokyo.mat import cards_left, table_view
from games.king_of_tokyo.migrations import MIGRATIONS
from games.king_of_tokyo.options import OPTIONS, describe_monsters
from games.king_of_tokyo.standby import events, standby
from games.king_of_tokyo.state import State, Table, new_state
from games.king_of_tokyo.status import status
from games.king_of_tokyo.turn import any_time, ending, full, light
from games.king_of_tokyo.wording import replies
from games.king_of_tokyo.wording.rules import RULES
from games.kit import Card, Event, Game, Move, player_in

_MOVES: dict[Event, Callable[[Table], Move | Card]] = {
    replies.READ_THE_MARKET: any_time.read_the_market,
    replies.USE_POWER: any_time.use_power,
    replies.FIX_CARDS: any_time.fix_cards,
    replies.FINISH: ending.finish,
    **{replies.claws_event(n): partial(full.claws_hit, n) for n in range(DICE + 1)},
    replies.ATTACK: light.attack,
    replies.ADJUST: light.adjust,
    replies.I_WON: ending.person_won,
    replies.I_AM_OUT: light.person_is_out,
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
    events=events,
    standby=standby,
    table_view=table_view,
    cards_left=cards_left,
    rounds=lambda table: table.state.rounds,
    status=status,
    looks=looks,
    level=lambda options: describe_monsters(options["monsters"]),
    clock=looking_back.clock,
    scores=looking_back.scores,
    recap=looking_back.recap,
    contestants=looking_back.contestants,
    levels=looking_back.levels,
    is_only_watched=looking_back.is_only_watched,
    coach=looking_back.coach,
    bgg_id=70323,
    player=player_in("games.king_of_tokyo.player"),
)
