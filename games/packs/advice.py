"""Warnings about a pack that plays, but perhaps not as its author meant."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches

from games.engine.schema import KeyPath, quoted
from games.kit import say
from games.packs import formulas
from games.packs.checks import formulas_of
from games.packs.conditions import Conditions
from games.packs.limits import Faults
from games.packs.model import Pack
from games.packs.names import Names, every_step
from games.packs.ranges import columns_of, field_read_by, values_of, words_held_by
from games.packs.rehearsal import Rehearsal
from games.packs.values import is_true, number_in

MOST_PER_TEXT = 10
_NOT_CONDITIONS = "rounds", "turns_per_round", "face", "first_seat"


def warnings_about(pack: Pack) -> Faults:
    outline, names = pack.outline, Names(pack)
    written = list(formulas_of(outline))
    conditions = [each for each in written if each[0][0] not in _NOT_CONDITIONS]
    written += [(("formulas", name), each.text) for name, each in outline.formulas.items()]
    for keys, step, rolled in every_step(pack):
        written += [((*keys, *path), formula) for path, formula in step.formulas()]
        conditions.append(((*keys, "if"), step.condition))
        conditions += [
            ((*keys, k), each) for k, take in step.takes() for each in (take.where, take.until)
        ]
        for key, text in () if outline.plain_text else step.texts():
            dice = rolled if key == "ask" else {*rolled, *step.roll}
            for version in text, *outline.translations.get(text, {}).values():
                yield from (((*keys, key), cause) for cause in _braces(names, version, dice))
            braced = formulas.in_braces(text)[:MOST_PER_TEXT]
            written += [((*keys, key), each) for each in braced if formulas.parsed_or_none(each)]
        turned = step.reveal or step.look
        if turned and turned.count != "1" and step.add and not pack.acts_on_each_card(step):
            yield (
                keys,
                say("it adds once, however many cards it turns up; for once a card, use 'repeat'"),
            )
    for line in outline.table_view:
        yield from ((("table_view",), cause) for cause in _braces(names, line, outline.dice))
    first_use = {formula: keys for keys, formula in reversed(written)}
    misspelt = {formula: [*_misspelt_words(pack, formula)] for formula in first_use}
    yield from ((first_use[text], cause) for text, causes in misspelt.items() for cause in causes)
    doubts = Conditions(pack)
    for text, keys in {text: keys for keys, text in reversed(conditions) if text}.items():
        picks_cards = keys[-1] in ("where", "draw", "reveal", "look", "move")
        if not misspelt[text] and (cause := doubts.doubt_about(text, may_always_hold=picks_cards)):
            yield keys, cause
    yield from _unmatched_values(pack, first_use)
    for name in sorted(outline.routines.keys() - {step.do for step in pack.all_steps}):
        yield (
            ("routines", name),
            say('no step has do = "{name}", so this routine never runs', name=name),
        )
    if pack.cards and not any(any(step.takes()) for step in pack.steps):
        yield (
            ("on", "turn"),
            say('no step draws a card: add draw = "{deck}"', deck=pack.cards[0].deck),
        )
    if "rounds" in outline.counters and not outline.rounds and not outline.by_hand:
        cause = say("'rounds' is a counter here; the game's length goes above the first [table]")
        yield ("counters", "rounds"), cause
    yield from _misspelt_levels(pack)


def _braces(names: Names, text: str, rolled: Collection[str]) -> Iterator[str]:
    """`{2}{W}` is taken to be the author's own notation."""
    for inside in formulas.in_braces(text)[:MOST_PER_TEXT]:
        words = re.findall(formulas.NAME, inside.lower())
        if any(len(word) > 2 or names.knows(word) for word in words):
            for cause in names.faults_in(inside, rolled, shown=True):
                yield say("{{{formula}}} shows as typed: {cause}", formula=inside[:40], cause=cause)
                break


def _misspelt_words(pack: Pack, formula: str) -> Iterator[str]:
    for name, word in formulas.parse(formula).words:
        counter = pack.outline.counters.get(name)
        held = words_held_by(pack, name) if counter and counter.start_word is not None else []
        as_written = {str(v).lower(): str(v) for v in held or values_of(pack, name) if v != ""}
        if word.lower() in as_written or number_in(word) is not None:
            continue
        known = [as_written[each] for each in sorted(as_written)]
        if known:
            nearest = [as_written[each] for each in get_close_matches(word.lower(), as_written, 1)]
            if nearest:
                yield say(
                    "{name} is never {word}: did you mean {meant}?",
                    name=name,
                    word=quoted(word),
                    meant=quoted(nearest[0]),
                )
            else:
                yield say(
                    "{name} is never {word}: it can be {names}",
                    name=name,
                    word=quoted(word),
                    names=", ".join(known[:10]),
                )


def _unmatched_values(pack: Pack, written: Mapping[str, KeyPath]) -> Faults:
    """A word in a column that the rules go by, which none of their comparisons has."""
    matched: dict[str, set[str]] = {}
    has_other_uses: set[str] = set()
    for formula in map(formulas.parse, written):
        for name, word in formula.words:
            matched.setdefault(field_read_by(name), set()).add(word.lower())
        compared = Counter(name for name, _ in formula.words)
        is_exact = not {"!=", "not", "if"} & {*formula.tokens}
        has_other_uses.update(
            field_read_by(name)
            for name in formula.names
            if not is_exact or formula.tokens.count(name) > compared[name]
        )
    for numbers in (each for step in pack.all_steps for each in (step.branches, step.priorities)):
        tests = [pack.steps[number].condition for number in numbers]
        if not all(tests):  # one of them takes whatever is left
            has_other_uses.update(map(field_read_by, pack.outline.names_in(filter(None, tests))))
    matched.pop("", None)
    for field, words in matched.items():
        cells = [
            (index, str(value))
            for index, face in enumerate(pack.cards)
            for key in columns_of(pack, field)
            if is_true(value := face.fields.get(key, face.title if key == "title" else ""))
        ]
        times = Counter(value.lower() for _, value in cells)
        strays = [(n, value) for n, value in cells if value.lower() not in words]
        is_exhaustive = len(words) > 1 and field not in has_other_uses and field != "title"
        for index, value in strays[:200]:
            meant = _slip_for(value.lower(), words) if times[value.lower()] == 1 else ""
            if meant or (is_exhaustive and not pack.cards[index].text):
                hint = say(": did you mean {meant}?", meant=quoted(meant)) if meant else ""
                yield (
                    ("cards", index),
                    say(
                        "no rule matches its {field} {value}{hint}",
                        field=field,
                        value=quoted(value),
                        hint=hint,
                    ),
                )


def _slip_for(word: str, known: Collection[str]) -> str:
    """The one that it is a slip of the finger for, if any."""
    others = [each for each in sorted(known) if re.sub(r"\d", "", each) != re.sub(r"\d", "", word)]
    shuffled = [each for each in others if sorted(each) == sorted(word)]
    return next(iter(shuffled or get_close_matches(word, others, 1, 0.8)), "")


def warnings_from(rehearsal: Rehearsal, pack: Pack) -> Faults:
    """What its trial games passed over, and the conditions that they never met."""
    cards: dict[object, list[int]] = {}
    for index, face in enumerate(pack.cards if rehearsal.slips else ()):
        for value in {face.title, *face.fields.values()} - {""}:
            cards.setdefault(value, []).append(index)
    for keys, word, cause in sorted(rehearsal.slips, key=str):
        places: list[KeyPath] = [("cards", n) for n in cards.get(word, [])[:MOST_PER_TEXT]]
        yield from ((place, cause) for place in places or [keys])
    missed = set(range(len(pack.steps))) - rehearsal.taken if rehearsal.is_whole else set()
    inner = {n for number in missed for each in pack.steps[number].lists.values() for n in each}
    called = {step.do for n, step in enumerate(pack.steps) if n not in missed}
    for name in pack.outline.routines.keys() - called - {face.do for face in pack.cards}:
        inner.update(pack.outline.routines[name])
    for number in sorted(missed - inner):
        if condition := pack.steps[number].condition:
            cause = say(
                "no trial game reached this step with {condition} holding",
                condition=quoted(condition),
            )
            yield ("steps", number, "if"), cause


def _misspelt_levels(pack: Pack) -> Faults:
    """A slip of the finger in a level's name makes a new level of one card."""
    levels = pack.outline.levels
    users = {name: [n for n, f in enumerate(pack.cards) if name in f.levels] for name in levels}
    for level, indexes in users.items():
        others = [e for e in levels if len(users[e]) > 1 and abs(len(e) - len(level)) < 2]
        if len(indexes) == 1 and level.isalpha():
            for meant in get_close_matches(level, others, 1, 0.7):
                cause = say(
                    "only this card is at level {level}: did you mean {meant}?",
                    level=quoted(level),
                    meant=quoted(meant),
                )
                yield ("cards", indexes[0], "level"), cause
