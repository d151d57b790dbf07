"""Emberheart (Adam Porter and Rob Fisher), with John Albertson's solo opponent Draco."""

from pathlib import Path

from games.emberheart import action, reward, rounds, scoring
from games.emberheart.components import ROUNDS, Components
from games.emberheart.editors import EDITORS
from games.emberheart.state import State, Table, new_state
from games.emberheart.status import status
from games.emberheart.wording.action import END_PHASE, events, standby
from games.emberheart.wording.rules import OPTIONS, RULES
from games.kit import Card, Game, Move, player_in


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
    return reward.claim(table) if reward.waiting_crests(table) else rounds.raid(table)


GAME = Game(
    name="emberheart",
    title="Emberheart",
    rules=RULES,
    options=OPTIONS,
    data_type=Components,
    data_dir=Path(__file__).parent / "data",
    state_type=State,
    new_state=new_state,
    next_move=next_move,
    moves={END_PHASE.key: action.end_phase},
    events=events,
    standby=standby,
    status=status,
    editors=EDITORS,
    level=lambda options: options["difficulty"],
    player=player_in("games.emberheart.player"),
)
