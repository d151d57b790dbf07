"""Rajas of the Ganges (Inka and Markus Brand), with Mauro Gibertoni's automa."""

from pathlib import Path

from games.kit import Card, Game, Gauge, player_in, say
from games.rajas import bridge, ending, looking_back, placing, rounds
from games.rajas.components import Components
from games.rajas.mat import cards_left, table_view
from games.rajas.migrations import MIGRATIONS
from games.rajas.options import OPTIONS
from games.rajas.standby import events, standby
from games.rajas.state import State, Table, new_state
from games.rajas.status import status
from games.rajas.wording import names, replies
from games.rajas.wording.rules import RULES


def next_move(table: Table) -> Card:
    if table.state.phase == "setup":
        return rounds.set_up(table)
    if table.state.phase == "scored":
        return rounds.start_round(table)
    return rounds.take_income(table) if table.state.income_due else placing.place_worker(table)


GAME = Game(
    name="rajas",
    title="Rajas of the Ganges",
    icon="elephant",
    rules=RULES,
    options=OPTIONS,
    data_type=Components,
    data_dir=Path(__file__).parent / "data",
    state_type=State,
    new_state=new_state,
    migrations=MIGRATIONS,
    next_move=next_move,
    moves={
        replies.BRIDGE.key: bridge.pass_the_bridge,
        replies.LATE_MOGUL.key: rounds.your_mogul_reported_late,
        replies.YOUR_MARKERS_MET.key: ending.your_markers_met,
        replies.ITS_MARKERS_MET.key: ending.its_markers_met,
    },
    events=events,
    standby=standby,
    status=status,
    table_view=table_view,
    cards_left=cards_left,
    rounds=lambda table: table.state.round,
    level=lambda options: names.IN_THE_RECORDS[options["level"]],
    clock=lambda table: Gauge(say("Round"), table.state.round),
    scores=looking_back.scores,
    contestants=looking_back.contestants,
    bgg_id=220877,
    player=player_in("games.rajas.player"),
)
