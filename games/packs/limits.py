"""The stated limits of a pack. They also bound the work of checking one."""

from collections.abc import Iterator, Sized
from typing import Any, TypeAlias

from games.engine.schema import KeyPath
from games.kit import say
from games.packs.functions import LARGEST_VALUE
from games.packs.model import MOST_CARDS, Pack

LONGEST_GAME_TITLE = 36
LONGEST_TITLE = 80
LONGEST_TEXT = 2000
LONGEST_CARD = 6000
"""Of the finished text of one screen."""
LONGEST_NAME = 20
LONGEST_LINE = 60
"""Of an assumption, a cue, and a question that heads a list."""
MOST = 20
"""Of levels, options, decks, dice, tables, bots, events, routines, and of one step's branches."""
MOST_COUNTERS = 100
MOST_IN_A_LIST = 100
MOST_STEPS = 10_000
MOST_CELLS = 100_000
"""In all of a pack's lists of cards."""
DEEPEST = 8
MOST_FIELDS = 200
MOST_FACES = 100
MOST_TABLE_CELLS = 2000
DEEPEST_TABLE = 3
VIEW_LINES = 6
LARGEST_NUMBER = 9999
LARGEST_PICTURE, MOST_PICTURES = 96, 100
"""Pixels along either side, once it has been reduced."""
MOST_LANGUAGES = 8
TALLEST_FORMULA, LARGEST_FORMULA = 400, 2000
"""Parts of a named formula with all that it uses: along one chain, and in all."""
TOO_MANY_CARDS = say("too many cards; the limit is {most:,}, copies included", most=MOST_CARDS)

Faults: TypeAlias = Iterator[tuple[KeyPath, str]]
"""Each with the keys that lead to it: those of a TOML pack, or `steps` and an index."""


def at_most(most: int, items: Sized, what: str, keys: KeyPath) -> Faults:
    if len(items) > most:
        yield (
            keys,
            say(
                "too many {what}: {count:,}, and the limit is {most:,}",
                what=what,
                count=len(items),
                most=most,
            ),
        )


def length(longest: int, text: str, what: str, keys: KeyPath, *, needed: bool = False) -> Faults:
    if needed and not text:
        yield keys, say("{what} is missing", what=what)
    if len(text) > longest:
        yield from at_most(longest, text, say("characters in {what}", what=what), keys)


def is_value(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= LONGEST_TEXT
    return type(value) is int and abs(value) <= LARGEST_VALUE


def depth_of(table: Any) -> int:
    rows = table.values() if isinstance(table, dict) else table
    return 1 + max(map(depth_of, rows), default=0) if isinstance(table, dict | list) else 0


def oversized(pack: Pack) -> Faults:
    outline, total = pack.outline, 0
    for index, face in enumerate(pack.cards):
        total += max(face.count, 1)
        if total > MOST_CARDS:
            yield ("cards", index, "count"), TOO_MANY_CARDS
            break
    yield from at_most(MOST_STEPS, pack.steps, say("steps"), ())
    yield from at_most(MOST_FIELDS + 2, pack.fields, say("fields"), ())
    for key in "levels", "options", "decks", "dice", "tables", "bots", "events", "routines":
        yield from at_most(MOST, getattr(outline, key), key, (key,))
    yield from at_most(MOST_COUNTERS, outline.counters, say("counters"), ("counters",))
    for key in "formulas", "glossary":
        yield from at_most(
            MOST_IN_A_LIST, getattr(outline, key), say("entries in {key}", key=key), (key,)
        )
    yield from at_most(MOST_IN_A_LIST, pack.examples, say("examples"), ("examples",))
    yield from at_most(MOST_PICTURES, pack.pictures, say("pictures"), ())
    yield from at_most(MOST_LANGUAGES, outline.languages, say("languages"), ())
    yield from at_most(MOST, outline.faces, say("faces"), ("faces",))
    yield from at_most(VIEW_LINES, outline.table_view, say("lines in the view"), ("table_view",))
    for key in "on", "routines":
        for name, steps in getattr(outline, key).items():
            yield from at_most(MOST_IN_A_LIST, steps, say("steps in a list"), (key, name))
    for name, die in outline.dice.items():
        if len(die.faces) > MOST_FACES:
            yield ("dice", name), say("a die has {most} faces at most", most=MOST_FACES)
        elif max(map(len, die.faces), default=0) > LONGEST_NAME:
            yield (
                ("dice", name),
                say("a die's face has {most} characters at most", most=LONGEST_NAME),
            )
    for name, table in outline.tables.items():
        yield from _table(table, ("tables", name))
    yield from _nesting(pack)


def _table(table: Any, keys: KeyPath) -> Faults:
    rows, cells = [table], 0
    for _ in range(DEEPEST_TABLE):
        inner = [row for row in rows if not is_value(row)]
        if not all(row and isinstance(row, list | dict) for row in inner):
            yield keys, say("a table holds whole numbers and words, and has no empty list")
            return
        rows = [c for row in inner for c in (row.values() if isinstance(row, dict) else row)]
        cells += len(rows)
    if cells > MOST_TABLE_CELLS or not all(map(is_value, rows)):
        yield (
            keys,
            say(
                "a table has at most {most:,} cells and {keys} keys",
                most=MOST_TABLE_CELLS,
                keys=DEEPEST_TABLE,
            ),
        )


def _nesting(pack: Pack) -> Faults:
    """Each step has one place, and lies within no step that it holds."""
    outline = pack.outline
    lists = [*outline.on.values(), *outline.routines.values(), [e.step for e in outline.events]]
    lists += [each for face in pack.cards for each in face.lists.values()]
    waiting, seen = [number for each in lists for number in each], set()
    for _ in range(DEEPEST + 1):
        for number in waiting:
            if number in seen or not 0 <= number < len(pack.steps):
                yield (), "its steps are out of order"
                return
            seen.add(number)
        waiting = [n for step in waiting for each in pack.steps[step].lists.values() for n in each]
    if waiting:
        yield ("steps", waiting[0]), say("steps may lie {most} deep at most", most=DEEPEST)
    elif len(seen) < len(pack.steps):
        yield (), "its steps are out of order"
