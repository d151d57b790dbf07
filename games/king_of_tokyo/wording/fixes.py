"""Correcting the cards."""

from typing import TYPE_CHECKING

from games.king_of_tokyo.state import Monster
from games.king_of_tokyo.wording import log
from games.king_of_tokyo.wording.questions import Naming
from games.kit import Choice, Pick

if TYPE_CHECKING:
    from games.king_of_tokyo.scene import Scene

WHO, CORRECTED, GAIN = "Who?", "Corrected", "gain"
THE_RIGHT_CARD = Naming("Name the card", "The right card")
BY_HAND = "You set the cards by hand. Nothing was paid, and no card acted."


def where(scene: "Scene") -> Pick[Monster | int]:
    choices: list[Choice[Monster | int]] = [
        Choice(f"Market card {slot + 1}", slot, scene.name_of(card) if card else "Empty")
        for slot, card in enumerate(scene.state.market)
    ]
    choices += [Choice(f"{log.whose(me)} cards", me) for me in scene.state.living]
    return Pick(topic="fix where", headline="What is wrong?", choices=choices)


def what_changes(scene: "Scene", me: Monster) -> Pick[str]:
    choices = [Choice("Add a card", ""), *(Choice(f"Drop {scene.name_of(c)}", c) for c in me.cards)]
    return Pick(topic="fix what", headline=f"{log.whose(me)} cards", choices=choices)


def now_in(slot: int, card: str) -> str:
    return f"Market card {slot + 1}: {card}"
