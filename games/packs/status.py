"""What the player can check, correct, look at and call for."""

import re
from collections import Counter
from functools import partial

from games.kit import Event, Flow, Look, Stat
from games.packs import wording
from games.packs.state import CARDS_LEFT, TURN, Table

BRIEF_COUNTERS = 3


def status(table: Table) -> list[Stat]:
    state, outline = table.state, table.data.outline
    stats = [
        Stat(
            name,
            counter.label,
            state.counters[name],
            choices=range(counter.min, counter.max + 1),
            correct=partial(state.counters.__setitem__, name),
            brief=number < BRIEF_COUNTERS,
        )
        for number, (name, counter) in enumerate(outline.counters.items())
    ]
    stats.append(Stat(TURN, "Turn", state.turn, brief=True))
    for name, deck in state.decks.items():
        if outline.decks[1:]:
            label = f"{wording.capital(name)} deck"
            stats.append(Stat(f"{CARDS_LEFT}.{name}", label, len(deck.pile)))
        else:
            stats.append(Stat(CARDS_LEFT, "In deck", len(deck.pile), brief=True))
    return stats


def events(table: Table) -> list[Event]:
    outline, decks = table.data.outline, table.state.decks
    return [
        wording.END_GAME,
        *(wording.draw_event(name) for name in decks if outline.decks[1:]),
        *(wording.reshuffle_event(outline, name) for name in decks if decks[name].discards),
        *map(wording.roll_event, outline.dice),
    ]


def looks(table: Table) -> list[Look]:
    several = table.data.outline.decks[1:]
    return [
        Look(f"Cards left: {name}" if several else "Cards left", partial(_cards_left, name))
        for name in table.state.decks
    ]


def _cards_left(name: str, table: Table) -> Flow[None]:
    """Sorted by title, so that the list gives nothing of the order away."""
    copies = Counter(table.data.cards[index].title for index in table.state.decks[name].pile)
    rows = [(title, copies[title]) for title in sorted(copies, key=_as_people_sort)]
    yield from wording.cards_left(table, name, rows)


def _as_people_sort(title: str) -> tuple[str, str]:
    """`Card 2` comes before `Card 10`, and `Éclair` among the Es."""
    from unicodedata import normalize

    padded = re.sub(r"[0-9]+", lambda number: number[0].zfill(12), title.casefold())
    return re.sub("[\u0300-\u036f]", "", normalize("NFKD", padded)), title
