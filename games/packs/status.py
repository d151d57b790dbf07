"""What the player can check, correct, look at and call for."""

import re
from collections import Counter
from functools import partial

from games.kit import Choice, Event, Flow, Gauge, Look, Mat, Stat, TableLine
from games.packs import rounds, texts, wording
from games.packs.model import NO_TOP
from games.packs.ranges import words_held_by
from games.packs.scope import Scope
from games.packs.state import CARDS_LEFT, ROUND, ROUND_TURN, TURN, State, Table
from games.packs.values import Value

MOST_TURNS = 9999


def status(table: Table) -> list[Stat]:
    state, outline = table.state, table.data.outline
    playing = rounds.bots_in_play(table)
    stats = [_of_counter(table, name, playing) for name in outline.counters]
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
                correct=partial(_leave_in_pile, state, name),
                brief=name not in idle,
                icon="" if several else "cards",
            )
        )
    return stats


def _of_counter(table: Table, name: str, playing: list[str]) -> Stat:
    outline, values = table.data.outline, table.state.counters
    counter, value = outline.counters[name], values[name]
    label = texts.translated(outline, counter.label)
    if counter.hidden:
        return Stat(name, label, value, scripts_only=True)
    choices: range | list[Choice[Value]] = range(counter.min, counter.max + 1)
    if isinstance(value, str) or counter.start_word is not None:
        held = dict.fromkeys([*words_held_by(table.data, name), value])
        choices = [Choice(wording.word(outline, each), each) for each in held]
    return Stat(
        name,
        label,
        value,
        choices=choices,
        correct=partial(values.__setitem__, name),
        brief="." not in name or name.partition(".")[0] in playing,
        icon=counter.icon,
    )


def _leave_in_pile(state: State, name: str, count: int) -> None:
    """As if fewer cards had been drawn, or more. A real deck's top card must be named again."""
    deck = state.decks[name]
    state.known_tops = [each for each in state.known_tops if each != name]
    while len(deck.pile) < count and deck.discards:
        deck.pile.insert(0, deck.discards.pop())
    while len(deck.pile) > count:
        deck.discard(deck.pile.pop(0))


def table_view(table: Table) -> list[TableLine]:
    scope = Scope(table, only_looking=True)
    outline = table.data.outline
    if outline.table_view:
        return [*filter(str.strip, (texts.in_columns(line, scope) for line in outline.table_view))]
    mats: dict[str, list[Gauge]] = {}
    for stat in status(table):
        if stat.brief:
            counter = outline.counters.get(stat.key)
            is_a_track = (
                counter and counter.icon and counter.max != NO_TOP and isinstance(stat.value, int)
            )
            owner = (
                stat.key.partition(".")[0] if counter and counter.icon and "." in stat.key else ""
            )
            out_of = counter.max if counter and is_a_track else None
            mats.setdefault(owner, []).append(Gauge(stat.label, stat.shown, stat.icon, out_of))
    names = {key: texts.translated(outline, bot.name) for key, bot in outline.bots.items()}
    return [Mat(owner and names[owner], gauges) for owner, gauges in mats.items()]


def looks(table: Table) -> list[Look]:
    def show_the_glossary(table: Table) -> Flow[object]:
        term = yield from wording.terms(table.data.outline)
        yield from wording.meaning(table.data.outline, term)
        return term

    return [Look(wording.GLOSSARY, show_the_glossary)] if table.data.outline.glossary else []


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
        copies = Counter(wording.name_in_words(table.data, card, fields=1) for card in deck.pile)
        rows = [(name, copies[name]) for name in sorted(copies, key=_as_people_sort)]
        lines += wording.cards_left(table, deck_name, rows)
    return lines or [wording.NO_CARDS]


def _as_people_sort(title: str) -> tuple[str, str]:
    """`Card 2` comes before `Card 10`, and `Éclair` among the Es."""
    from unicodedata import normalize

    padded = re.sub(r"[0-9]+", lambda number: number[0].zfill(12), title.casefold())
    return re.sub("[\u0300-\u036f]", "", normalize("NFKD", padded)), title
