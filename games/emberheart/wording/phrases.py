"""What the cards of several phases share."""

from games.emberheart.components import ROUNDS
from games.emberheart.state import Table

GO_ON = "Go on with rewards"


def after_the_raid(table: Table) -> str:
    return "Then the Reset" if table.state.round < ROUNDS else "Then the scoring"


def card_name(table: Table, card: int) -> str:
    return f"{'stand-in' if table.data.decisions.stand_in else 'Decision'} card {card}"


def footnote(table: Table, note: str) -> str:
    """The small print of whatever shows a Decision card."""
    return f"{note}\tStand-in" if table.data.decisions.stand_in else note
