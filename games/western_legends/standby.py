"""Between two moves: who acts next, and what the player can report."""

from games.kit import Card, Event
from games.western_legends.board import BANDIT, GUARD, MAN_IN_BLACK, SHERIFF
from games.western_legends.state import Seat, State, Table
from games.western_legends.wording import names, replies, turns

ON_YOUR_TURN = [
    *replies.MY_DISC,
    replies.I_FIGHT[BANDIT],
    replies.I_PLAY_POKER,
    replies.I_FIGHT[GUARD],
    replies.I_ATTACK,
    replies.I_FIGHT[SHERIFF],
    replies.I_FIGHT[MAN_IN_BLACK],
    replies.SHERIFF_MOVED,
    replies.WANTED_CHANGED,
    replies.WEAPON_CHANGED,
    replies.EFFECT,
    replies.HIS_CARD,
    replies.END_TRIGGERED,
    replies.LATE_DISC,
]
ON_HIS_TURN = [
    *replies.HIS_DEEDS.values(),
    replies.I_FIGHT[MAN_IN_BLACK],
    replies.I_PLAY_POKER,
    replies.I_FIGHT[SHERIFF],
    replies.END_TRIGGERED,
    replies.LATE_DISC,
    replies.SHERIFF_MOVED,
]
"""Both lists are always whole, so that every reply keeps its place."""


def next_seat(state: State) -> Seat:
    """The Man in Black closes each round."""
    order: list[Seat] = ["automa", "you", "him"] if state.automa_first else ["you", "automa", "him"]
    return order[(order.index(state.seat) + 1) % len(order)]


def next_to_act(state: State) -> str:
    if state.full_story is not None:
        return "story"
    if state.actions_left:
        return "automa again"
    if state.turn_goes_on:
        return f"{state.seat} again"
    if state.turns_are_over and (state.seat == "him" or next_seat(state) == "automa"):
        return "scores"
    return next_seat(state)


def events(table: Table) -> list[Event]:
    """The menu takes most news at any time. A disc placed before this turn is a late one."""
    state = table.state
    if state.phase != "play":
        return []
    if state.full_story is not None:
        return [replies.LATE_DISC] if state.its_disc_can_change else []
    not_now = [] if state.seat == "you" else [*replies.MY_DISC]
    if state.actions_left:
        not_now += [replies.I_ATTACK, replies.HIS_CARD]
    return named(table, [event for event in ON_YOUR_TURN if event not in not_now])


def named(table: Table, listed: list[Event]) -> list[Event]:
    name, toll = names.automa(table.state), table.data.man_in_black.toll
    length = table.options["length"]
    return [replies.filled(event, name=name, toll=toll, length=length) for event in listed]


def standby(table: Table) -> Card:
    """On your turn and on his, the usual reply says all that a cue would."""
    state, cue = table.state, ""
    if state.phase != "play":
        return Card(headline="", topic="standby")
    if state.full_story is not None or state.seat == "automa":
        usual, cue = replies.DONE, turns.cue(state, next_to_act(state))
        offered = [event for event in events(table) if event.key == replies.LATE_DISC.key]
    elif state.seat == "you":
        usual, offered = replies.END_MY_TURN, named(table, ON_YOUR_TURN)
    elif state.turn:
        usual, offered = replies.HE_IS_DONE, named(table, ON_HIS_TURN)
    else:  # nobody has played yet
        usual, offered = replies.START, []
    usual = replies.DONE if state.turn_goes_on else usual
    return Card(topic="standby", headline="", cue=cue, replies=[usual, *offered])
