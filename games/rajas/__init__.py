"""Rajas of the Ganges (Inka and Markus Brand), with Mauro Gibertoni's automa."""

from pathlib import Path

from games.kit import Card, Choice, Game, Option, player_in
from games.rajas import ending, placing, rounds, wording
from games.rajas.components import Components
from games.rajas.state import State, Table, new_state
from games.rajas.status import status

OPTIONS = [
    Option(
        "level",
        "Level",
        "medium",
        [Choice("Easy", "easy"), Choice("Medium", "medium"), Choice("Hard", "hard")],
    ),
    Option(
        "navaratnas",
        "Navaratnas",
        "off",
        [
            Choice("Off", "off", "The basic game: up to 5 workers."),
            Choice("On", "on", "The advanced game: up to 6 workers."),
        ],
    ),
    Option(
        "mogul",
        "Its Mogul",
        "first",
        [
            Choice("Starts", "first", "After the Great Mogul, it starts the next round."),
            Choice("Blocks", "blocks", "It only blocks the Great Mogul's chamber."),
        ],
        asked=False,
    ),
]


def next_move(table: Table) -> Card:
    if table.state.phase == "setup":
        return rounds.set_up(table)
    if table.state.phase == "scored":
        return rounds.start_round(table)
    return rounds.take_income(table) if table.state.income_due else placing.place_worker(table)


GAME = Game(
    name="rajas",
    title="Rajas of the Ganges",
    rules=wording.RULES,
    options=OPTIONS,
    data_type=Components,
    data_dir=Path(__file__).parent / "data",
    state_type=State,
    new_state=new_state,
    next_move=next_move,
    moves={
        wording.YOUR_MARKERS_MET.key: ending.your_markers_met,
        wording.ITS_MARKERS_MET.key: ending.its_markers_met,
    },
    events=wording.events,
    standby=wording.standby,
    status=status,
    level=lambda options: options["level"],
    player=player_in("games.rajas.player"),
)
