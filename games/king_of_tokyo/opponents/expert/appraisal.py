"""How good a position between turns is for one monster, as log-odds of winning."""

from collections.abc import Callable, Sequence
from math import exp
from typing import TypeAlias

from games.king_of_tokyo.opponents.expert.features import (
    Standing,
    own_roles,
    rival_roles,
    solved_odds,
)
from games.king_of_tokyo.opponents.expert.network import networks
from games.king_of_tokyo.rules import resolving
from games.king_of_tokyo.rules.context import MoveContext, rehearse
from games.king_of_tokyo.state import WINNING_POINTS, Monster, Table, has_cards

CERTAIN = 12.0

Outlook: TypeAlias = Callable[[Standing], float]
"""From a monster's own standing, among rivals that are fixed."""


def chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def outlook(rivals: Sequence[Standing], *, in_tokyo: bool, waits_for: int, cards: bool) -> Outlook:
    """`waits_for` rivals move before this monster does. They are listed in that order."""
    if not rivals:
        return lambda me: CERTAIN if me.health > 0 else -CERTAIN
    lost = any(rival.points >= WINNING_POINTS for rival in rivals)
    judge = _judge(rivals, in_tokyo, waits_for, cards)

    def odds(me: Standing) -> float:
        if me.health <= 0:
            return -CERTAIN
        if me.points >= WINNING_POINTS:
            return CERTAIN
        return -CERTAIN if lost else judge(me)

    return odds


def _judge(rivals: Sequence[Standing], in_tokyo: bool, waits_for: int, cards: bool) -> Outlook:
    is_duel = len(rivals) == 1
    if is_duel and not cards:
        return lambda me: solved_odds(me, rivals[0], waits_for)
    network, roles = networks()["duel" if is_duel else "crowd"], own_roles(waits_for)
    shares = [
        network.share(rival_roles(place, waits_for, opposed=rival.in_tokyo != in_tokyo), rival)
        for place, rival in enumerate(rivals)
    ]
    theirs = list(map(sum, zip(*shares, strict=True)))

    def odds(me: Standing) -> float:
        solved = network.solved * solved_odds(me, rivals[0], waits_for) if is_duel else 0
        return solved + network.odds(theirs, network.share(roles, me))

    return odds


def standing(table: Table, me: Monster) -> Standing:
    """Energy is nothing in a game without cards."""
    return Standing.of(me) if has_cards(table) else Standing.of(me)._replace(energy=0)


def appraise(move: MoveContext, me: Monster) -> float:
    """If the turn under way ends now."""
    return appraise_trial(*move.rehearsal(me))


def appraise_trial(trial: MoveContext, me: Monster) -> float:
    """The same, for a rehearsal that is no longer needed: its turn is ended."""
    state = trial.state
    rehearse(resolving.end_turn(trial, state.active))
    if not me.alive:
        return -CERTAIN
    resolving.pass_the_dice(trial)
    queue = [state.next_to_move, *state.rivals(state.next_to_move)]
    rivals = [standing(trial.table, each) for each in queue if each is not me]
    waits_for = 0 if me.extra_turns else queue.index(me)
    judge = outlook(rivals, in_tokyo=me.in_tokyo, waits_for=waits_for, cards=has_cards(trial.table))
    return judge(standing(trial.table, me))
