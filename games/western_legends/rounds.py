"""The turns of the player and of the Man in Black, and the way back to them after an event."""

from games.kit import Card
from games.western_legends.automa import Automa
from games.western_legends.standby import next_seat, next_to_act, standby
from games.western_legends.state import Table
from games.western_legends.wording import turns

BESIDES = "rest_of_round"
"""Presses for the Man in Black, and for the box's duties on the player's own turn."""


def turn_card(automa: Automa, tag: str = "") -> Card:
    """The card of the turn that goes on, or else of the next. That is never the automa's."""
    table, state = automa.table, automa.state
    table.go_on_with(BESIDES)
    again, state.turn_goes_on = state.turn_goes_on, False
    if not again:
        state.seat = next_seat(state)
    if state.seat == "you":
        return turns.your_turn(table, automa.report, standby(table), tag)
    return turns.his_turn(state, automa.report, standby(table), again=again)


def has_a_turn_card_next(table: Table) -> bool:
    return next_to_act(table.state) in ("you", "you again", "him", "him again")


def after_an_event(table: Table) -> Card:
    """The standby for a result, whose usual reply goes back to the turn that it broke into."""
    state = table.state
    state.turn_goes_on = state.seat == "you" or (state.seat == "him" and state.turn > 0)
    return standby(table)


def result(automa: Automa, topic: str, headline: str = "") -> Card:
    return turns.outcome(automa.report, after_an_event(automa.table), topic, headline)


def noted(automa: Automa, topic: str, headline: str = turns.NOTED) -> Card:
    """News that leaves the board alone is shown on the card of the player's turn."""
    if automa.state.seat != "you" or automa.report.has_orders:
        return result(automa, topic, headline)
    automa.state.turn_goes_on = True
    return turn_card(automa)
