"""Western Legends (Hervé Lemaître), with its fan-made automa."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from games.kit import Card, Game, Move, player_in, say
from games.western_legends import (
    encounters,
    looking_back,
    man_in_black,
    npcs,
    rounds,
    scoring,
    stories,
    turn,
)
from games.western_legends.automa import Automa
from games.western_legends.components import Components
from games.western_legends.mat import cards_left, table_view
from games.western_legends.migrations import MIGRATIONS
from games.western_legends.options import OPTIONS
from games.western_legends.standby import events, next_to_act, standby
from games.western_legends.state import State, Table, new_state
from games.western_legends.status import status
from games.western_legends.wording import replies
from games.western_legends.wording.rules import RULES


def next_move(table: Table) -> Card | Move:
    state = table.state
    if state.phase == "setup":
        return turn.set_up(table)
    if state.phase == "stories":
        return stories.ask_first_triggers(table)
    if (side := state.full_story) is not None:
        return stories.complete_story(table, side)
    if rounds.has_a_turn_card_next(table):
        return rounds.turn_card(Automa(table))
    if next_to_act(state) == "scores":
        return scoring.score_game(table)
    return turn.take_actions(table)


MOVES: dict[str, Callable[[Table], Card | Move]] = {
    **{
        event.key: partial(stories.place_your_disc, side)
        for side, event in enumerate(replies.MY_DISC)
    },
    **{event.key: partial(npcs.fight_you, foe) for foe, event in replies.I_FIGHT.items()},
    **{e.key: partial(man_in_black.play_his_card, deed) for deed, e in replies.HIS_DEEDS.items()},
    replies.HIS_CARD.key: man_in_black.ask_his_card,
    replies.I_ATTACK.key: encounters.be_attacked,
    replies.I_PLAY_POKER.key: npcs.deal_poker,
    replies.SHERIFF_MOVED.key: encounters.sheriff_moved,
    **{e.key: partial(encounters.sheriff_is_at, at) for at, e in replies.SHERIFF_IS_AT.items()},
    replies.EFFECT.key: encounters.suffer_effect,
    replies.END_TRIGGERED.key: encounters.end_triggered,
    replies.WANTED_CHANGED.key: encounters.note_wanted,
    replies.WEAPON_CHANGED.key: encounters.note_weapon,
    replies.LATE_DISC.key: stories.place_your_disc_late,
}

GAME = Game(
    name="western-legends",
    title="Western Legends",
    icon="hat-fedora",
    rules=RULES,
    options=OPTIONS,
    data_type=Components,
    data_dir=Path(__file__).parent / "data",
    state_type=State,
    new_state=new_state,
    migrations=MIGRATIONS,
    next_move=next_move,
    moves=MOVES,
    events=events,
    standby=standby,
    status=status,
    table_view=table_view,
    cards_left=cards_left,
    level=lambda options: say("{length} LP", length=options["length"]),
    clock=looking_back.clock,
    scores=looking_back.scores,
    contestants=looking_back.contestants,
    bgg_id=232405,
    player=player_in("games.western_legends.player"),
)
