"""Draws cards, and moves them between decks, their discards and out of the game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import islice

from games.kit import Choice, Deck, Flow, Rng, say
from games.kit import Table as AnyTable
from games.kit.table import Pace
from games.packs import asking, real_cards, texts, wording
from games.packs.model import Pack
from games.packs.scope import Scope
from games.packs.screen import Screen
from games.packs.state import (
    FIRST_CARD,
    LEVEL,
    NO_CARD,
    State,
    Table,
    drawn_from,
    draws_real_cards,
    refill,
)
from games.packs.steps import ALL, OUT, Place, Step, Take


def new_state(options: Mapping[str, str], pack: Pack, rng: Rng) -> State:
    level = options.get(LEVEL, "")
    state = State({}, {})
    for name, counter in pack.outline.counters.items():
        start = counter.start_by_level.get(level, counter.start)
        state.counters[name] = start if counter.start_word is None else counter.start_word
    scope = Scope(AnyTable(state, pack, options, rng, Pace()), only_looking=True)
    for name, rules in pack.outline.decks.items():
        pile = [
            card
            for card, face in enumerate(pack.cards)
            if face.deck == name and face.is_in(level) and scope.fits(card, rules.where, name)
            for _ in range(face.count)
        ]
        if pile:
            stream = _stream(name)
            state.decks[name] = Deck(stream, rng.shuffled(stream, pile) if rules.shuffled else pile)
    return state


def put_on_top(state: State, pack: Pack, card: int) -> None:
    """Of the deck that holds it. One that is out of this game joins its own deck."""
    name = pack.cards[card].deck
    holders = [deck for deck in state.decks.values() if card in deck.pile or card in deck.discards]
    deck = holders[0] if holders else state.decks.setdefault(name, Deck(_stream(name), []))
    if holders:
        (deck.pile if card in deck.pile else deck.discards).remove(card)
    deck.pile.insert(0, card)


def start_from_the_chosen_card(table: Table) -> None:
    if FIRST_CARD not in table.data.outline.options and (wanted := table.options.get(FIRST_CARD)):
        for card in wording.cards_called(table.data, wanted)[:1]:
            put_on_top(table.state, table.data, card)


def _stream(deck: str) -> str:
    return f"deck {deck}"


class Dealer:
    def __init__(self, screen: Screen, scope: Scope) -> None:
        self._screen = screen
        self._scope = scope
        self._table = scope.table
        self._state = scope.table.state
        self._pack = scope.table.data

    def draw(self, take: Take) -> Flow[int]:
        """The card becomes its deck's card in use. Returns NO_CARD if there is none to draw."""
        if (name := self._scope.deck_named(take.source.deck)) not in self._pack.outline.decks:
            return NO_CARD
        card = yield from self._turn_up(name, take, is_a_look=False)
        self._state.last_deck = name
        self._state.drawn[name] = card, drawn_from(self._table, name)[0]
        return card

    def look(self, take: Take) -> Flow[int]:
        """The card is used up as by a draw, but every deck keeps its card in use."""
        if (name := self._scope.deck_named(take.source.deck)) in self._pack.outline.decks:
            self._state.seen = yield from self._turn_up(name, take, is_a_look=True)
        return self._state.seen

    def learn_the_tops(self, steps: Iterable[Step]) -> Flow[None]:
        """Asks a player who draws real cards for each `next` card that these steps read."""
        if draws_real_cards(self._table):
            for read in sorted(self._pack.cards_read_by(steps)):
                owner, _, which = read.rpartition(".")
                name = self._scope.deck_named(owner) or self._scope.deck_in_use
                if which == "next" and name in self._state.decks:
                    self._refill(name, leave_out_last=True)
                    yield from real_cards.learn_the_top(name, self._screen, self._scope)

    def _turn_up(self, name: str, take: Take, *, is_a_look: bool) -> Flow[int]:
        """With `until`, it goes through the deck and its discards once more at most."""
        deck = self._state.decks.get(name, Deck("", []))
        for _ in range(2 * len(deck.pile) + len(deck.discards) + 1):
            card = yield from self._turn_up_one(name, take, is_a_look=is_a_look)
            self._state.seen = card if is_a_look else self._state.seen
            if card == NO_CARD or self._scope.fits(card, take.until, name):
                return card
        self._scope.slip("", say("no card was found for which 'until' holds"))
        return NO_CARD

    def _turn_up_one(self, name: str, take: Take, *, is_a_look: bool) -> Flow[int]:
        table = self._table
        if take.source.part != "discards":
            self._refill(name, leave_out_last=is_a_look or self._pack.reads_previous)
        if real_cards.is_drawn_unseen(table, name, take):
            places = self._matching(take, self._state.decks[name].pile, None)
            card = yield from real_cards.draw(name, take, places, self._screen, self._scope)
        else:
            [card] = (yield from self._take(take, 1)) or [NO_CARD]
        if card == NO_CARD:
            self._screen.tell(wording.nothing_to_draw(table, name))
            return card
        self._screen.explain(wording.drawn(table, name, take, card))
        after = "out" if self._pack.cards[card].once else self._pack.outline.decks[name].after_draw
        if after == "out":
            self._state.out.append(card)
        elif after == "return":
            self._put([card], Place(deck=name))
        else:
            self._put([card], Place(deck=name, part="discards" if after == "discard" else after))
        return card

    def move(self, take: Take) -> Flow[list[int]]:
        source, target = (self._scope.deck_named(each.deck) for each in (take.source, take.to))
        if not (source and target):  # a bot with no deck
            return []
        count = None if take.count == ALL else max(0, self._scope.number(take.count))
        if count and take.source.part != "discards":
            self._refill(source, leave_out_last=True)
        cards = yield from self._take(take, count)
        if take.shuffled:
            cards = self._table.rng.shuffled(_stream(target), cards)
        to = Place(deck=target, part=take.to.part)
        self._put(cards, to)
        moved_from = Place(deck=source, part=take.source.part)
        self._screen.explain(wording.cards_moved(self._table, len(cards), moved_from, to))
        real_cards.tell_of_a_move(take, cards, moved_from, to, self._screen, self._table)
        return cards

    def shuffle(self, name: str) -> None:
        if deck := self._state.decks.get(name := self._scope.deck_named(name)):
            deck.reshuffle(self._table.rng)
            self._scope.work += len(deck.pile)
            self._screen.explain(wording.shuffled_together(self._table, name))
            real_cards.tell_of_a_shuffle(name, self._screen, self._table)

    def _refill(self, name: str, *, leave_out_last: bool) -> None:
        if name in self._state.decks and refill(self._table, name, leave_out_last=leave_out_last):
            self._scope.work += len(self._state.decks[name].pile)
            self._screen.explain(wording.ran_out(self._table, name))

    def _is_out(self, name: str) -> bool:
        return name == OUT and name not in self._pack.outline.decks

    def _take(self, take: Take, count: int | None) -> Flow[list[int]]:
        """Removes the cards, and returns them with the topmost first."""
        name, part = self._scope.deck_named(take.source.deck), take.source.part
        deck = self._state.decks.get(name, Deck("", []))
        pile = deck.discards if part == "discards" else deck.pile
        pile = self._state.out if self._is_out(name) else pile
        takes_the_first = not (take.ask or take.random or take.at or part == "random")
        places = self._matching(take, pile, count if takes_the_first else None)
        if take.ask:
            places = yield from self._chosen(take, pile, places, count)
        elif take.random or part == "random":
            wanted = len(places) if count is None else count
            places = self._table.rng.sample(_stream(name), places, wanted)
        places = places[:count]
        self._scope.work += len(places) + len(pile) // 50
        cards = [pile[place] for place in places]
        for place in sorted(places, reverse=True):
            del pile[place]
        return cards

    def _matching(self, take: Take, pile: list[int], most: int | None) -> list[int]:
        """Places in the pile, in the order of taking. No more cards are tested than are needed."""
        scope, faces = self._scope, self._pack.cards
        name, title = scope.deck_named(take.source.deck), texts.filled(take.title, scope).lower()

        @cache
        def fits(card: int) -> bool:
            is_named = not take.title or faces[card].title.lower() == title
            return is_named and scope.fits(card, take.where, name)

        from_the_end = take.source.part in ("bottom", "discards") or self._is_out(name)
        every = range(len(pile))[:: -1 if from_the_end else 1]  # the latest discard is last
        places = list(islice((place for place in every if fits(pile[place])), most))
        if take.at:
            places = places[max(1, min(scope.number(take.at), len(places))) - 1 :]
        return places

    def _chosen(
        self, take: Take, pile: list[int], places: list[int], count: int | None
    ) -> Flow[list[int]]:
        """The player picks a kind of card, from a list that gives nothing of the order away."""
        copies = Counter(pile[place] for place in places)
        if len(copies) < 2 or count == 0:
            return places
        choices = [Choice(wording.name_in_words(self._pack, card), card) for card in sorted(copies)]
        text = texts.one_line(take.ask, self._scope, 200)
        card = yield from asking.one_of(text, choices, self._screen, self._scope)
        return [place for place in places if pile[place] == card]

    def _put(self, cards: list[int], place: Place) -> None:
        if self._is_out(place.deck) or not cards:
            self._state.out += cards
            return
        deck = self._state.decks.setdefault(place.deck, Deck(_stream(place.deck), []))
        if place.part == "top":
            deck.pile[:0] = cards
        elif place.part == "bottom":
            deck.pile += cards
        elif place.part == "discards":
            deck.discard(*cards)
        else:
            for card in cards:
                deck.pile.insert(self._table.rng.below(deck.name, len(deck.pile) + 1), card)
