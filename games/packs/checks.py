"""The cross-references of a pack. One that passes can neither fail nor hang in play."""

import re
from collections.abc import Iterator

from games.engine.codec import decode
from games.engine.schema import DataError, Fault, KeyPath, not_among, quoted
from games.packs import format_1, formulas
from games.packs.limits import (
    LARGEST_NUMBER,
    LONGEST_GAME_TITLE,
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST,
    Faults,
    is_value,
    length,
    oversized,
)
from games.packs.model import BOT, MOMENTS, Counter, Die, Face, Outline, Pack
from games.packs.names import Names, every_step
from games.packs.scope import BUILT_IN
from games.packs.state import CARDS_LEFT, TURN
from games.packs.step_checks import faults_in_step

_FORMULAS = "rounds", "turns_per_round", "you_start", "you_win_if", "you_lose_if"


def check_card_data(card_data: object) -> None:
    """Raises DataError unless this is a sound pack, in any format that a save may hold."""
    for _, cause in faults_in(decode(format_1.pack_type(card_data), card_data)):
        raise DataError(Fault(f"its pack is broken: {cause}"))


def faults_in(pack: Pack) -> Faults:
    outline = pack.outline
    if outline.by_hand and not pack.cards:
        yield (), "there are no cards"
        return
    if too_large := list(oversized(pack)):
        yield from too_large
        return
    yield from _outline(outline)
    yield from _names(pack)
    for name, counter in outline.counters.items():
        yield from _counter(outline, name, counter)
    if dice := [each for name, die in outline.dice.items() for each in _die(name, die)]:
        yield from dice
        return
    for index, face in enumerate(pack.cards):
        yield from _card(outline, face, ("cards", index))
    names = Names(pack)
    rolled = {die for step in (*pack.cards, *pack.steps) for die in step.roll}
    for keys, formula in formulas_of(outline):
        yield from ((keys, cause) for cause in names.faults_in(formula, rolled))
    for placed in every_step(pack):
        yield from faults_in_step(pack, names, placed)
    yield from _something_to_draw(pack)


def formulas_of(outline: Outline) -> Iterator[tuple[KeyPath, str]]:
    found: list[tuple[KeyPath, str]] = [((key,), getattr(outline, key)) for key in _FORMULAS]
    found += [(("decks", name, "where"), deck.where) for name, deck in outline.decks.items()]
    found += [(("bots", name, "if"), bot.condition) for name, bot in outline.bots.items()]
    found += [(("events", n, "if"), event.condition) for n, event in enumerate(outline.events)]
    return (each for each in found if each[1])


def _something_to_draw(pack: Pack) -> Faults:
    outline = pack.outline
    draws = [pack.steps[number].draw for number in outline.on.get("turn", [])]
    decks = {take.source.deck for take in draws if take}
    if outline.by_hand and decks <= {*outline.decks}:
        drawn = [face for face in pack.cards if face.count and face.deck in decks]
        for level in outline.levels or [""]:
            if not any(face.is_in(level) for face in drawn):
                at_level = f" at level {quoted(level)}" if level else ""
                yield ("turn",), f"the automa has no card to draw{at_level}"


def _outline(outline: Outline) -> Faults:
    yield from length(
        LONGEST_GAME_TITLE, outline.title, "the pack's title", ("title",), needed=True
    )
    yield from length(LONGEST_TEXT, outline.about, "about", ("about",))
    for line in outline.table_view:
        yield from length(formulas.LONGEST, line, "a line of the view", ("table_view",))
    for moment in outline.on.keys() - MOMENTS:
        yield ("on", moment), not_among("moment", moment, MOMENTS)
    for name in outline.decks:
        yield from length(LONGEST_NAME, name, "the deck's name", ("decks", name), needed=True)
    for name, option in outline.options.items():
        keys = "options", name
        yield from length(LONGEST_NAME, option.label, "the label", keys, needed=True)
        if not 2 <= len({*map(str.lower, option.choices)}) == len(option.choices) <= MOST:
            yield keys, f"an option has from 2 to {MOST} choices, all different"
        elif option.default not in option.choices:
            yield keys, not_among("choice", option.default, option.choices)
        for choice in option.choices[:MOST]:
            yield from length(LONGEST_NAME, choice, "a choice", keys, needed=True)
    for name, bot in outline.bots.items():
        yield from length(LONGEST_NAME, bot.name, "the bot's name", ("bots", name), needed=True)
        if bot.deck and bot.deck not in outline.decks:
            yield ("bots", name, "deck"), not_among("deck", bot.deck, outline.decks)
    labels = [event.label for event in outline.events]
    for number, label in enumerate(labels):
        yield from length(LONGEST_NAME, label, "the label", ("events", number), needed=True)
        if label and label in labels[:number]:
            yield ("events", number), f"there is already an event {quoted(label)}"


def _names(pack: Pack) -> Faults:
    """Counters and dice may take any name that they could in format 1."""
    outline = pack.outline
    kinds = {"counters": "a counter", "dice": "a die", "options": "an option"}
    kinds |= {"tables": "a table", "bots": "a bot"}
    named: list[tuple[KeyPath, str, str]] = [
        ((key, name), name, kind) for key, kind in kinds.items() for name in getattr(outline, key)
    ]
    answers = {
        question.name: ((*placed.keys, key), question.name, "an answer")
        for placed in every_step(pack)
        for key, question in placed.step.questions()
        if question.choices or not _is_a_counter(outline, question.name)
    }
    taken: dict[str, str] = {}
    for keys, name, kind in [*named, *answers.values()]:
        reserved = {*formulas.KEYWORDS, TURN, CARDS_LEFT}
        if keys[0] not in ("counters", "dice"):
            reserved |= {*BUILT_IN, *formulas.FUNCTIONS}
        owner, _, own_name = name.rpartition(".")
        bare = own_name if kind == "a counter" and owner in outline.bots else name
        if name in reserved:
            hint = "; list the levels as levels = [...]" if keys == ("options", "level") else ""
            yield keys, f"{quoted(name)} has a meaning of its own{hint or '; choose another name'}"
        elif not re.fullmatch(formulas.NAME, bare) or len(bare) > LONGEST_NAME:
            rule = f"up to {LONGEST_NAME} letters, digits and _, starting with a letter"
            yield keys, f"{quoted(bare)} cannot be a name: use {rule}"
        elif taken.setdefault(name, kind) != kind:
            yield keys, f"{quoted(name)} is already {taken[name]}"


def _is_a_counter(outline: Outline, name: str) -> bool:
    owned = [f"{bot}{name.removeprefix(BOT)}" for bot in outline.bots if name.startswith("bot.")]
    return any(each in outline.counters for each in (name, *owned))


def _counter(outline: Outline, name: str, counter: Counter) -> Faults:
    keys = "counters", name
    longest = LONGEST_NAME * 2 + 1 if "." in name else LONGEST_NAME
    yield from length(longest, counter.label, "the label", keys, needed=True)
    if not -LARGEST_NUMBER <= counter.min < counter.max <= LARGEST_NUMBER:
        yield keys, f"min must be below max, and both within ±{LARGEST_NUMBER:,}"
        return
    for level in counter.start_by_level:
        if level not in outline.levels:
            yield keys, not_among("level", level, outline.levels)
    for level in outline.levels if counter.start_by_level else ():
        if level not in counter.start_by_level:
            yield keys, f"{quoted(name)} has no start for level {quoted(level)}"
    for start in counter.start_by_level.values() or [counter.start]:
        if not counter.min <= start <= counter.max:
            yield keys, f"start must be from {counter.min} to {counter.max}, not {quoted(start)}"


def _die(name: str, die: Die) -> Faults:
    keys = "dice", name
    for face in die.again:
        if face not in die.faces:
            yield keys, not_among("face", face, dict.fromkeys(die.faces))
    if not set(die.faces) - set(die.again):
        yield keys, "a die needs a face" + (" that is not rolled again" if die.faces else "")


def _card(outline: Outline, face: Face, keys: KeyPath) -> Faults:
    if not (face.title or face.text or face.fields):
        yield (*keys, "title"), "the title is missing"
    if face.deck not in outline.decks:
        yield keys, not_among("deck", face.deck, outline.decks)
    if face.count < 0:
        yield (*keys, "count"), "count must be a whole number from 0"
    for name, value in face.fields.items():
        if not is_value(value):
            wanted = f"a whole number, or text of up to {LONGEST_TEXT:,} characters"
            yield (*keys, "fields"), f"the field {quoted(name)} must be {wanted}"
