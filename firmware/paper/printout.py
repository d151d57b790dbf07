"""A request for paper."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.kit import Card, Order, Prompt, TableLine


class Printout(NamedTuple):
    title: str
    prompt: Prompt[Any]
    table: Sequence[TableLine] = ()
    qr: str = ""
    """What a QR code under the headline holds, on a printer that takes pictures."""
    icon: str = ""
    """The game's, for a card that has none of its own."""
    sections: Sequence[Card] = ()
    """Further cards on the same slip, each under a heading. A QR code then comes last."""
    qr_caption: str = ""

    @property
    def design(self) -> str:
        prompt = self.prompt
        if self.sections or (isinstance(prompt, Card) and prompt.result):
            return prompt.design or "score"
        return prompt.design or ("set-up" if prompt.keepsake else "")

    @property
    def emblem(self) -> str:
        orders = [line.icon for line in self.prompt.lines if isinstance(line, Order) and line.icon]
        return self.prompt.icon or (orders[0] if orders and not self.design else self.icon)
