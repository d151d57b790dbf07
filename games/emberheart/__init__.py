"""Emberheart (Adam Porter and Rob Fisher), with John Albertson's solo opponent Draco."""

from pathlib import Path

from games.emberheart import action, looking_back, reward, rounds, scoring
from games.emberheart.components import ROUNDS, Components
from games.emberheart.editors import EDITORS
from games.emberheart.mat import cards_left, table_view
from games.emberheart.migrations import MIGRATIONS
from games.emberheart.options import OPTIONS
from games.emberheart.standby import events, standby
from games.emberheart.state import State, Table, new_state
from games.emberheart.status import status
from games.emberheart.wording.names import IN_THE_RECORDS
from games.emberheart.wording.replies import END_PHASE
from games.emberheart.wording.rules import RULES
from games.kit import Card, Game, Gauge, Move, player_in, say


def next_move(table: Table) -> Card | Move:
    state = table.state
    if state.phase == "setup":
        return rounds.set_up(table)
    if state.phase == "raid":
        return rounds.reset(table) if state.round < ROUNDS else scoring.score_game(table)
    if state.phase == "action":
        if not state.passed:
            return action.take_turn(table)
        reward.begin(table)
    return reward.go_on(table)


GAME = Game(
    name="emberheart",
    title="Emberheart",
    icon="fire",
    rules=RULES,
    options=OPTIONS,
    data_type=Components,
    data_dir=Path(__file__).parent / "data",
    state_type=State,
    new_state=new_state,
    migrations=MIGRATIONS,
    next_move=next_move,
    moves={END_PHASE.key: action.end_phase},
    events=events,
    standby=standby,
    status=status,
    table_view=table_view,
    cards_left=cards_left,
    rounds=lambda table: table.state.round,
    editors=EDITORS,
    level=lambda options: IN_THE_RECORDS[options["difficulty"]],
    clock=lambda table: Gauge(say("Round"), table.state.round),
    scores=looking_back.scores,
    recap=looking_back.recap,
    contestants=looking_back.contestants,
    levels=looking_back.levels,
    player=player_in("games.emberheart.player"),
)
