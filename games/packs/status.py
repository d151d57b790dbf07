"""What the player can check, correct, look at and call for."""

import re
from collections import Counter
from functools import partial

from games.kit import Deck, Event, Gauge, Mat, Stat, TableLine
from games.packs import rounds, wording
from games.packs.scope import Scope
from games.packs.state import CARDS_LEFT, ROUND, ROUND_TURN, TURN, Table

MOST_TURNS = 9999


def status(table: Table) -> list[Stat]:
    state, outline = table.state, table.data.outline
    playing = rounds.bots_in_play(table)
    stats = [
        Stat(name, counter.label, state.counters[name], scripts_only=True)
        if counter.hidden
        else Stat(
            name,
            counter.label,
            state.counters[name],
            choices=range(counter.min, counter.max + 1),
            correct=partial(state.counters.__setitem__, name),
            brief="." not in name or name.partition(".")[0] in playing,
        )
        for name, counter in outline.counters.items()
    ]
    for key in (ROUND, ROUND_TURN, TURN) if outline.has_rounds else (TURN,):
        allowed = range(int(key == ROUND), max(MOST_TURNS, getattr(state, key)) + 1)
        brief = key != TURN or not outline.has_rounds
        if key not in outline.counters:
            stats.append(Stat.of(state, key, wording.clock(table, key), allowed, brief=brief))
    idle = {bot.deck for bot in outline.bots.values()} - {outline.bots[b].deck for b in playing}
    for name, deck in state.decks.items():
        several = len(outline.decks) > 1
        stats.append(
            Stat(
                f"{CARDS_LEFT}.{name}" if several else CARDS_LEFT,
                wording.deck_label(table, name),
                len(deck.pile),
                choices=range(len(deck.pile) + len(deck.discards) + 1),
                correct=partial(_leave_in_pile, deck),
                brief=name not in idle,
                icon="" if several else "cards",
            )
        )
    return stats


def _leave_in_pile(deck: Deck[int], count: int) -> None:
    """As if fewer cards had been drawn, or more."""
    while len(deck.pile) < count and deck.discards:
        deck.pile.insert(0, deck.discards.pop())
    while len(deck.pile) > count:
        deck.discard(deck.pile.pop(0))


def table_view(table: Table) -> list[TableLine]:
    scope = Scope(table, only_looking=True)
    if written := table.data.outline.table_view:
        lines = (re.sub(r" *\| *", "\t", scope.fill(line), count=1) for line in written)
        return [line.replace("\n", " ") for line in lines if line.strip()]
    return [Mat("", [Gauge(s.label, s.shown, s.icon) for s in status(table) if s.brief])]


def events(table: Table) -> list[Event]:
    outline, decks = table.data.outline, table.state.decks
    found = [*wording.own_events(table), wording.END_GAME]
    if outline.by_hand:
        found += [wording.draw_event(name) for name in decks if len(outline.decks) > 1]
        found += [wording.reshuffle_event(outline, name) for name in decks if decks[name].discards]
        found += map(wording.roll_event, outline.dice)
    return found


def cards_left(table: Table) -> list[str]:
    """Sorted by name, so that the list gives nothing of the order away."""
    lines = []
    for deck_name, deck in table.state.decks.items():
        copies = Counter(wording.name_of(table.data.cards[card]) for card in deck.pile)
        rows = [(name, copies[name]) for name in sorted(copies, key=_as_people_sort)]
        lines += wording.cards_left(table, deck_name, rows)
    return lines or [wording.NO_CARDS]


def _as_people_sort(title: str) -> tuple[str, str]:
    """`Card 2` comes before `Card 10`, and `Éclair` among the Es."""
    from unicodedata import normalize

    padded = re.sub(r"[0-9]+", lambda number: number[0].zfill(12), title.casefold())
    return re.sub("[\u0300-\u036f]", "", normalize("NFKD", padded)), title
