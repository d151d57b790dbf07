"""What decks, cards and counters are called."""

from games.kit import (
    say,
)
from games.packs.model import Outline, Pack
from games.packs.state import Table
from games.packs.steps import OUT, Face, Place
from games.packs.texts import translated
from games.packs.values import Value

LONGEST_NAME_OF_A_CARD = 40


def as_label(name: str) -> str:
    """A name as its author would write it at the start of a line."""
    return name[:1].upper() + name[1:].replace("_", " ")


def choice_label(outline: Outline, value: str) -> str:
    if value in outline.translations:
        return translated(outline, value)
    return {"yes": say("Yes"), "no": say("No")}.get(value) or as_label(value)


def word(outline: Outline, value: Value) -> str:
    return translated(outline, str(value)) or say("none")


def name_in_words(pack: Pack, card: int, fields: int = 3) -> str:
    return translated(pack.outline, name_of(pack.cards[card], fields))


def detail_of(pack: Pack, card: int) -> str:
    """What tells a card from others of its name."""
    face, name = pack.cards[card], name_of(pack.cards[card], 3)
    if sum(name_of(each, 3) == name for each in pack.cards[max(0, card - 50) : card + 50]) < 2:
        return ""
    fields = (f"{key} {value}" for key, value in face.fields.items() if value != "")
    return ", ".join(filter(None, [face.text.partition("\n")[0], *fields]))[:120]


def cards_called(pack: Pack, name: Value) -> list[int]:
    """By the name that the box shows, or else by its place among the pack's cards, from 1."""
    wanted = str(name).strip().lower()
    found = [
        card
        for card, face in enumerate(pack.cards)
        if wanted in (name_of(face).lower(), name_of(face, 3).lower())
        or face.title.lower() in (f"#{wanted}", f"card {wanted}")
    ]
    return found or [card for card in range(len(pack.cards)) if str(card + 1) == wanted]


def name_of(face: Face, fields: int = 1) -> str:
    """A card that has no words goes by its first `fields`: `dig`, or `speed 12`."""
    first = [(key, value) for key, value in face.fields.items() if value != ""][:fields]
    by_fields = (f"{key} {value}" if isinstance(value, int) else value for key, value in first)
    name = (face.title or face.text or ", ".join(by_fields)).partition("\n")[0] or "?"
    too_long = not face.title and len(name) > LONGEST_NAME_OF_A_CARD
    return f"{name[: LONGEST_NAME_OF_A_CARD - 1]}…" if too_long else name


def has_several_decks(table: Table) -> bool:
    return len(table.data.outline.decks) > 1


def pile_name(table: Table, place: Place) -> str:
    """A label, so that no sentence has to bend it."""
    if place.deck == OUT and OUT not in table.data.outline.decks:
        return say("Out of the game")
    if place.part == "discards":
        return say("{deck} discards", deck=as_label(place.deck))
    return say("{deck} deck", deck=as_label(place.deck))
