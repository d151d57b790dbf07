"""The Fully Automated Boardgame (No Board Games): the boss for 2 to 4, the moderator for more."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from games.fully_automated import boss, looking_back, moderator, seats
from games.fully_automated.components import Components
from games.fully_automated.mat import cards_left, table_view
from games.fully_automated.migrations import MIGRATIONS
from games.fully_automated.moderator import roles
from games.fully_automated.options import OPTIONS
from games.fully_automated.standby import events, standby, with_standby
from games.fully_automated.state import State, Table, new_state
from games.fully_automated.status import status
from games.fully_automated.wording import common, replies
from games.fully_automated.wording.rules import RULES
from games.kit import Card, Game, Move, player_in

MOVES = {replies.RENAME.key: seats.rename, **boss.MOVES, **moderator.MOVES}


def next_move(table: Table) -> Card | Move:
    return moderator.next_move(table) if table.state.moderated else boss.next_move(table)


def play(move: Callable[[Table], Card | Move], table: Table) -> Move:
    """An event restarts after a correction, even one that has put the last worker out."""
    played = (move if table.state.living else next_move)(table)
    card = played if isinstance(played, Card) else (yield from played)
    return with_standby(table, card)


GAME = Game(
    name="fully-automated",
    title="The Fully Automated Boardgame",
    icon="robot",
    rules=RULES,
    options=OPTIONS,
    data_type=Components,
    data_dir=Path(__file__).parent / "data",
    state_type=State,
    new_state=new_state,
    migrations=MIGRATIONS,
    next_move=partial(play, next_move),
    moves={key: partial(play, move) for key, move in MOVES.items()},
    events=events,
    standby=standby,
    status=status,
    table_view=table_view,
    cards_left=cards_left,
    seats=seats.people,
    rename_event=replies.RENAME.key,
    looks=roles.looks,
    level=lambda options: common.level(options["players"]),
    clock=looking_back.clock,
    scores=looking_back.scores,
    recap=looking_back.recap,
    contestants=looking_back.contestants,
    player=player_in("games.fully_automated.player"),
)
