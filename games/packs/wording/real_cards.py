"""What the box asks of, and tells, a player who draws the automa's real cards."""

from collections.abc import Sequence

from games.kit import joined, listed, say, say_n
from games.packs.state import Table
from games.packs.steps import Place, Take
from games.packs.wording.names import has_several_decks, name_in_words, pile_name

NOT_EXPECTED = say("Not expected")
MOST_NAMED = 12


def _of_deck(table: Table, deck: str, question: str) -> str:
    pile = pile_name(table, Place(deck=deck))
    return joined(": ", [pile, question]) if has_several_decks(table) else question


def which_came_up(table: Table, deck: str, take: Take) -> str:
    if take.source.part == "bottom":
        return _of_deck(table, deck, say("Draw the bottom card. Which is it?"))
    if take.where or take.title:
        return _of_deck(table, deck, say("Take the first of these. Which is it?"))
    return _of_deck(table, deck, say("Draw a card. Which is it?"))


def which_is_on_top(table: Table, deck: str) -> str:
    return _of_deck(table, deck, say("Which card is now on top?"))


def shuffle_by_hand(table: Table, deck: str) -> str:
    return say("{pile}: shuffle it with its discards.", pile=pile_name(table, Place(deck=deck)))


def move_by_hand(
    table: Table, take: Take, cards: Sequence[int], source: Place, to: Place
) -> list[str]:
    sentence = {
        "top": say_n(
            "Put {count} card on top: {source} → {to}.",
            "Put {count} cards on top: {source} → {to}.",
        ),
        "bottom": say_n(
            "Put {count} card underneath: {source} → {to}.",
            "Put {count} cards underneath: {source} → {to}.",
        ),
    }.get(
        to.part,
        say_n("Move {count} card: {source} → {to}.", "Move {count} cards: {source} → {to}."),
    )
    piles = {"source": pile_name(table, source), "to": pile_name(table, to)}
    told: list[str] = [sentence.fill(count=len(cards), **piles)]
    are_known = take.where or take.title or take.ask or (source.part == "discards" and take.random)
    if are_known and len(cards) <= MOST_NAMED:
        told.append(
            say("Cards: {cards}.", cards=listed(name_in_words(table.data, c) for c in cards))
        )
    if take.shuffled:
        told.append(say("Shuffle those cards first."))
    elif not to.part and to.deck in table.data.outline.decks:
        told.append(say("Shuffle them in."))
    return told
