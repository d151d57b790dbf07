"""For a player who draws the automa's real cards: the box asks which one came up."""

from collections.abc import Sequence

from games.kit import Choice, Flow
from games.packs import asking, wording
from games.packs.scope import Scope
from games.packs.screen import Screen
from games.packs.state import NO_CARD, Table, draws_real_cards
from games.packs.steps import Place, Take


def is_drawn_unseen(table: Table, deck: str, take: Take) -> bool:
    """The box can follow an ordered deck, and the discards, without asking."""
    is_known = take.ask or take.source.part == "discards" or deck not in table.state.decks
    return draws_real_cards(table) and table.data.outline.decks[deck].shuffled and not is_known


def draw(name: str, take: Take, places: Sequence[int], screen: Screen, scope: Scope) -> Flow[int]:
    """Takes the card that came up off the pile. `places` are those of the cards that suit."""
    state = scope.table.state
    pile, is_narrowed = state.decks[name].pile, take.where or take.title
    if not places:
        return NO_CARD
    is_the_top = take.source.part in ("", "top") and not (is_narrowed or take.at or take.random)
    if is_the_top and name in state.known_tops:
        card = pile[0]
    else:
        question = wording.which_came_up(scope.table, name, take)
        expected = [pile[place] for place in places] if is_narrowed else pile
        card = yield from _named(name, question, expected, screen, scope)
    _forget(scope.table, name)
    pile.remove(card)
    return card


def learn_the_top(name: str, screen: Screen, scope: Scope) -> Flow[None]:
    table = scope.table
    pile = table.state.decks[name].pile
    if pile and table.data.outline.decks[name].shuffled and name not in table.state.known_tops:
        card = yield from _named(name, wording.which_is_on_top(table, name), pile, screen, scope)
        pile.remove(card)
        pile.insert(0, card)
        table.state.known_tops.append(name)


def _named(
    name: str, question: str, expected: Sequence[int], screen: Screen, scope: Scope
) -> Flow[int]:
    """A card that the box took to be elsewhere changes places with one of the pile."""
    table = scope.table
    pile, others = table.state.decks[name].pile, _elsewhere(table, name)
    likely = sorted({*expected})
    unlikely = sorted({card for each in others for card in each} - {*likely})
    choices = [
        Choice(
            wording.name_in_words(table.data, card),
            card,
            wording.detail_of(table.data, card),
            group=group,
        )
        for cards, group in ((likely, ""), (unlikely, wording.NOT_EXPECTED))
        for card in cards
    ]
    card = likely[0]
    if choices[1:]:
        card = yield from asking.one_of(question, choices, screen, scope)
    if card not in pile:
        holder = next(each for each in others if card in each)
        holder[holder.index(card)], pile[-1] = pile[-1], card
    return card


def _elsewhere(table: Table, name: str) -> list[list[int]]:
    """Its discards, and wherever the rules move cards, since the box did not see which moved."""
    state = table.state
    moves = [take for step in table.data.all_steps for take in step.move]
    linked = {place.deck for take in moves for place in (take.source, take.to)}
    if name not in linked:
        return [state.decks[name].discards]
    piles = [deck.pile for each, deck in state.decks.items() if each in linked - {name}]
    return [state.decks[name].discards, *piles, state.out]


def _forget(table: Table, *decks: str) -> None:
    table.state.known_tops = [each for each in table.state.known_tops if each not in decks]


def tell_of_a_shuffle(name: str, screen: Screen, table: Table) -> None:
    if draws_real_cards(table):
        _forget(table, name)
        screen.notes.append(wording.shuffle_by_hand(table, name))


def tell_of_a_move(
    take: Take, cards: Sequence[int], source: Place, to: Place, screen: Screen, table: Table
) -> None:
    if draws_real_cards(table) and cards:
        _forget(table, source.deck, to.deck)
        screen.notes += wording.move_by_hand(table, take, cards, source, to)
