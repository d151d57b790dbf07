"""Between two moves: who acts next, and what the player can report."""

from dataclasses import replace

from games.emberheart.components import ROUNDS
from games.emberheart.state import Table, waiting_crests
from games.emberheart.wording import replies
from games.kit import Card, Event, Objection, Reply


def events(table: Table) -> list[Event]:
    """Only the menu has it. On a card, it would be taken for the player's own pass."""
    state = table.state
    return [replies.END_PHASE] if state.phase == "action" and not state.passed else []


def standby(table: Table) -> Card:
    cue, usual = _what_comes_next(table)
    return Card(headline="", cue=cue, replies=[usual], topic="standby")


def with_standby(table: Table, card: Card, *offered: Objection) -> Card:
    """Its replies are the usual one, those of its assumptions, and then the `offered` ones."""
    cue, usual = _what_comes_next(table)
    return replace(card, cue=card.cue or cue, replies=[usual, *offered])


def _what_comes_next(table: Table) -> tuple[str, Reply[None]]:
    state = table.state
    if state.phase == "raid":
        return replies.NEXT_TO_ACT["reset" if state.round < ROUNDS else "scoring"]
    if state.phase != "reward" and not state.passed:
        opener = "draco" if state.draco_first else "you first"
        return replies.NEXT_TO_ACT["you" if state.crests or state.aides else opener]
    if waiting := waiting_crests(table):
        return replies.next_pick(waiting[0])
    return replies.NEXT_TO_ACT["raid"]
