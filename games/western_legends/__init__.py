"""Western Legends (Hervé Lemaître), with its fan-made automa."""

from pathlib import Path

from games.kit import Card, Game, Move, player_in
from games.western_legends import encounters, npcs, scoring, stories, turn
from games.western_legends.components import Components
from games.western_legends.options import OPTIONS
from games.western_legends.state import State, Table, new_state
from games.western_legends.status import status
from games.western_legends.wording import cards
from games.western_legends.wording.rules import RULES


def next_move(table: Table) -> Card | Move:
    state = table.state
    if state.phase == "setup":
        return turn.set_up(table)
    if state.phase == "stories":
        return stories.ask_first_triggers(table)
    if state.full_story is not None:
        return stories.complete_story(table, state.full_story)
    return scoring.score_game(table) if state.turns_are_over else turn.take_action(table)


GAME = Game(
    name="western-legends",
    title="Western Legends",
    rules=RULES,
    options=OPTIONS,
    data_type=Components,
    data_dir=Path(__file__).parent / "data",
    state_type=State,
    new_state=new_state,
    next_move=next_move,
    moves={
        cards.STORY_DONE.key: stories.complete_story,
        cards.ITS_DISC_FILLS.key: stories.complete_its_story,
        cards.I_ATTACK.key: encounters.be_attacked,
        cards.MAN_IN_BLACK.key: encounters.man_in_black,
        cards.I_FIGHT_AN_NPC.key: npcs.fight_you,
        cards.I_PLAY_POKER.key: npcs.deal_poker,
        cards.SHERIFF_MOVED.key: encounters.sheriff_moved,
        cards.EFFECT.key: encounters.suffer_effect,
        cards.END_TRIGGERED.key: encounters.end_triggered,
    },
    events=cards.events,
    standby=encounters.standby,
    status=status,
    level=lambda options: f"{options['length']} LP",
    player=player_in("games.western_legends.player"),
)
