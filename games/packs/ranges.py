"""What each name in a pack's formulas can stand for."""

from collections.abc import Callable

from games.packs import formulas
from games.packs.model import Pack
from games.packs.scope import CARD_NAMES, SEEN, field_of
from games.packs.state import LEVEL
from games.packs.steps import BOT
from games.packs.values import Value, as_value, number_in

MOST_WORDS = 100


def kept_with_the_pack(
    find: Callable[[Pack, str], list[Value]],
) -> Callable[[Pack, str], list[Value]]:
    """A cache that lasts no longer than the pack does."""

    def cached(pack: Pack, name: str) -> list[Value]:
        if (find, name) not in pack.ranges:
            pack.ranges[find, name] = find(pack, name)
        return pack.ranges[find, name]

    return cached


def field_read_by(name: str) -> str:
    """`cost` for `card.cost` or `events.next.cost`. Nothing for any other name."""
    *owners, field = name.split(".")
    if field in CARD_NAMES and not (owners and owners[-1] in CARD_NAMES):
        return "title"
    return field if owners and owners[-1] in (*CARD_NAMES, SEEN) else ""


def columns_of(pack: Pack, field: str) -> list[str]:
    """The field itself, and what it is called on each face."""
    faces = pack.outline.faces
    return [field, *(key for up in faces for key in (f"{up}_{field}", f"{field}_{up}"))]


@kept_with_the_pack
def values_of(pack: Pack, name: str) -> list[Value]:
    """Where the pack lists them all. Otherwise nothing."""
    outline = pack.outline
    words: list[str] = []
    if name in outline.counters or name in outline.formulas:
        return []
    if name in outline.options:
        words = [] if outline.options[name].ticks else outline.options[name].choices
    elif name in outline.dice:
        words = [] if outline.dice[name].numbered else outline.dice[name].faces
    elif name in pack.questions:
        asked = [q for step in pack.all_steps for _, q in step.questions() if q.name == name]
        words = [each for question in asked for each in question.choices]
        words = [] if any(map(formulas.in_braces, words)) else words
    elif name == LEVEL:
        words = outline.levels
    elif name == BOT:
        words = [*outline.bots, *(bot.name for bot in outline.bots.values())]
    elif field := field_read_by(name):
        keys = columns_of(pack, field)
        return list(dict.fromkeys(field_of(face, key) for face in pack.cards for key in keys))
    return list(map(as_value, words))


@kept_with_the_pack
def words_held_by(pack: Pack, counter: str) -> list[Value]:
    """Those that the rules can put into it, for the player to correct it to."""
    outline = pack.outline
    names = counter, f"{BOT}.{counter.partition('.')[2]}"
    start = outline.counters[counter].start_word
    found: list[Value] = []
    written = [step.set[name] for step in pack.all_steps for name in names if name in step.set]
    for formula in map(formulas.parse, outline.behind(written)):
        compared = dict(formula.words)
        quoted = (token[1:-1] for token in formula.tokens if formulas.is_word(token))
        found += [word for word in quoted if word not in compared.values()]
        found += [
            v for name in formula.names if name not in compared for v in values_of(pack, name)
        ]
        for called, _ in formula.tables:
            if called in outline.tables:
                found += _cells(outline.tables[called])
            elif called in ("least", "most"):
                found += [name.rpartition(".")[2] for name in formula.names]
    for step in pack.all_steps:
        found += step.choose.choices if step.choose and step.choose.name in names else ()
    words = [
        each for each in found if each != "" and (start is not None or number_in(each) is None)
    ]
    return list(dict.fromkeys([0 if start is None else start, *words]))[:MOST_WORDS]


def _cells(table: object) -> list[Value]:
    if isinstance(table, int | str):
        return [table]
    assert isinstance(table, dict | list)
    return [
        c for row in (table.values() if isinstance(table, dict) else table) for c in _cells(row)
    ]
