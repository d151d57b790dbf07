"""Warnings about a pack that plays, but perhaps not as its author meant."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from itertools import product

from games.engine.schema import quoted
from games.packs import formulas
from games.packs.checks import formulas_of
from games.packs.limits import Faults
from games.packs.model import Pack
from games.packs.names import Names, every_step
from games.packs.scope import CARD_NAMES, field_of

MOST_PER_TEXT = 10
MOST_COUNTERS_TRIED = 4


def warnings_about(pack: Pack) -> Faults:
    outline, names = pack.outline, Names(pack)
    written = list(formulas_of(outline))
    for keys, step, rolled in every_step(pack):
        written += [((*keys, *path), formula) for path, formula in step.formulas()]
        for key, text in () if outline.plain_text else step.texts():
            dice = rolled if key == "ask" else {*rolled, *step.roll}
            yield from (((*keys, key), cause) for cause in _braces(names, text, dice))
    for line in outline.table_view:
        yield from ((("table_view",), cause) for cause in _braces(names, line, outline.dice))
    first_use = {formula: keys for keys, formula in reversed(written)}
    for formula, keys in first_use.items():
        yield from ((keys, cause) for cause in _misspelt_words(pack, formula))
    yield from _words_among_numbers(pack, first_use)
    for key in "you_win_if", "you_lose_if":
        if cause := _out_of_reach(pack, getattr(outline, key)):
            yield (key,), cause
    for name in sorted(outline.routines.keys() - {s.do for s in (*pack.cards, *pack.steps)}):
        yield ("routines", name), f'no step has do = "{name}", so this routine never runs'
    if pack.cards and not any(step.draw or step.reveal or step.move for step in pack.steps):
        yield ("on", "turn"), f'no step draws a card: add draw = "{pack.cards[0].deck}"'
    if "rounds" in outline.counters and not outline.rounds and not outline.by_hand:
        cause = "'rounds' is a counter here; the game's length goes above the first [table]"
        yield ("counters", "rounds"), cause
    yield from _misspelt_levels(pack)


def _braces(names: Names, text: str, rolled: Collection[str]) -> Iterator[str]:
    """`{2}{W}` is taken to be the author's own notation."""
    for inside in formulas.in_braces(text)[:MOST_PER_TEXT]:
        words = re.findall(formulas.NAME, inside.lower())
        if any(len(word) > 2 or names.knows(word) for word in words):
            for cause in names.faults_in(inside, rolled, shown=True):
                yield f"{{{inside[:40]}}} shows as typed: {cause}"
                break


def _misspelt_words(pack: Pack, formula: str) -> Iterator[str]:
    for name, word in formulas.parse(formula).words:
        as_written = {each.lower(): each for each in _words_of(pack, name) if each}
        known = [as_written[each] for each in sorted(as_written)]
        if known and word and word.lower() not in as_written:
            nearest = [as_written[each] for each in get_close_matches(word.lower(), as_written, 1)]
            hint = f"did you mean {quoted(nearest[0])}?" if nearest else ", ".join(known[:10])
            yield f"{name} is never {quoted(word)}: {hint if nearest else f'it can be {hint}'}"


def _words_of(pack: Pack, name: str) -> list[str]:
    """All that the name can stand for, where the pack lists that."""
    outline, (*owners, field) = pack.outline, name.split(".")
    if owners and owners[-1] in CARD_NAMES:
        return [str(field_of(face, field)) for face in pack.cards]
    if name in outline.options:
        return outline.options[name].choices
    if name in outline.dice:
        return outline.dice[name].faces
    asked = [
        q for step in (*pack.cards, *pack.steps) for _, q in step.questions() if q.name == name
    ]
    answers = [choice for question in asked for choice in question.choices]
    if any(map(formulas.in_braces, answers)):
        return []
    return outline.levels if name == "level" else answers


def _words_among_numbers(pack: Pack, written: Iterable[str]) -> Faults:
    """`$2` or `1.5` in a column that a formula reckons with."""
    texts = () if pack.outline.plain_text else (*pack.cards, *pack.steps)
    braced = [each for s in texts for _, text in s.texts() for each in formulas.in_braces(text)]
    sums = " ".join([*written, *(each for each in braced if re.search("[-+*/%<>]", each))]).lower()
    for name in sorted(pack.fields & set(re.findall(r"\.(\w++)(?!\s*!?=+\s*['\"])", sums))):
        cells = {n: value for n, face in enumerate(pack.cards) if (value := face.fields.get(name))}
        words = {n: value for n, value in cells.items() if isinstance(value, str)}
        if len(words) < len(cells) or all(re.fullmatch(r"\W*\d[\d\W]*", w) for w in words.values()):
            for index, word in list(words.items())[:MOST_PER_TEXT]:
                cause = f"its {name} is {quoted(word)}, which counts as 0: it is not a whole number"
                yield ("cards", index), cause


def _out_of_reach(pack: Pack, text: str) -> str:
    """Tries every value of one counter, or the ends of the ranges of several."""
    formula, counters = formulas.parse(text or "0"), pack.outline.counters
    names = formula.names
    if formula.tables or not 0 < len(names) <= MOST_COUNTERS_TRIED or {*names} - counters.keys():
        return ""
    if names[1:] and re.search("(?<![<>])=|%", text):
        return ""
    ranges = [range(counters[name].min, counters[name].max + 1) for name in names]
    near = [int(each) + step for each in re.findall("[0-9]+", text)[:3] for step in (-1, 0, 1)]
    tried = [r if len(names) == 1 else {r[0], r[-1], *filter(r.__contains__, near)} for r in ranges]
    for values in product(*tried):
        if formulas.is_true(formula.value(dict(zip(names, values, strict=True)))):
            return ""
    limits = (f"{quoted(n)} stops at {counters[n].max} and at {counters[n].min}" for n in names)
    return f"{quoted(text)} can never hold: {'; '.join(limits)}. Set a counter's 'max' or 'min'"


def _misspelt_levels(pack: Pack) -> Faults:
    """A slip of the finger in a level's name makes a new level of one card."""
    levels = pack.outline.levels
    users = {name: [n for n, f in enumerate(pack.cards) if name in f.levels] for name in levels}
    for level, indexes in users.items():
        others = [e for e in levels if len(users[e]) > 1 and abs(len(e) - len(level)) < 2]
        if len(indexes) == 1 and level.isalpha():
            for meant in get_close_matches(level, others, 1, 0.7):
                cause = f"only this card is at level {quoted(level)}: did you mean {quoted(meant)}?"
                yield ("cards", indexes[0], "level"), cause
