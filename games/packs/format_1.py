"""The packs and states in saves of the first release, as the one interpreter plays them."""

from dataclasses import dataclass, field
from typing import Any, Literal

from games.engine.codec import decode
from games.engine.schema import DataError, Fault
from games.packs.model import FORMAT, Pack


@dataclass(kw_only=True, eq=False, repr=False)
class _ConvertedPack(Pack):
    """Decodes from format 1, and is then a Pack like any other."""

    pack_format: Literal[1]  # type: ignore[assignment]
    outline: Any
    cards: Any
    steps: list[Any] = field(default_factory=list)

    def __post_init__(self) -> None:
        plain = {"pack_format": 1, "outline": self.outline, "cards": self.cards}
        vars(self).update(vars(decode(Pack, converted(plain))))


def pack_type(card_data: Any) -> type[Pack]:
    """What decodes this card data into a Pack."""
    return _ConvertedPack if _is_format_1(card_data) else Pack


def _is_format_1(card_data: Any) -> bool:
    return isinstance(card_data, dict) and card_data.get("pack_format") == 1


def converted(card_data: Any) -> Any:
    """Card data in the present format."""
    if not _is_format_1(card_data):
        return card_data
    steps: list[dict[str, Any]] = []

    def numbered(parts: list[Any]) -> list[int]:
        steps.extend(map(_step, parts))
        return list(range(len(steps) - len(parts), len(steps)))

    try:
        outline = {**card_data["outline"]}
        outline["on"] = {
            "setup": numbered([{"text": text} for text in outline.pop("setup", [])]),
            "turn": numbered([{"draw": deck} for deck in outline.pop("turn")]),
        }
        outline |= {"decks": {name: {} for name in outline["decks"]}, "by_hand": True}
        cards = [
            _step(card) | {"branches": numbered(card.get("branches", []))}
            for card in card_data["cards"]
        ]
    except (AttributeError, KeyError, TypeError):
        raise DataError(Fault("it is not a pack in format 1")) from None
    return {"pack_format": FORMAT, "outline": outline, "cards": cards, "steps": steps}


def _step(part: dict[str, Any]) -> dict[str, Any]:
    deck = part.get("draw")
    return {**part, "draw": {"source": {"deck": deck}} if deck else None}


def migrate_state(state: dict[str, Any]) -> None:
    state["agenda"] = [{"kind": "draw", "deck": deck} for deck in state.pop("due", [])]
    state["phase"] = "turn" if state.get("turn") else "setup"
    state["your_turn"] = bool(state.get("turn"))
