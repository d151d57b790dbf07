"""The cross-references of a pack. One that passes can neither fail nor hang in play."""

import re
from collections.abc import Iterator

from games.engine.codec import decode
from games.engine.schema import DataError, Fault, KeyPath, not_among, quoted
from games.kit import say
from games.packs import format_1, formulas
from games.packs.limits import (
    LARGEST_NUMBER,
    LARGEST_PICTURE,
    LONGEST_GAME_TITLE,
    LONGEST_LINE,
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST,
    Faults,
    is_value,
    length,
    oversized,
)
from games.packs.model import MOMENTS, Counter, Die, Outline, Pack
from games.packs.name_checks import faults_in_names, tangled_formulas
from games.packs.names import Names, every_step
from games.packs.scope import ticked
from games.packs.step_checks import faults_in_step
from games.packs.steps import YOU, Face

_FORMULAS = (
    "rounds",
    "turns_per_round",
    "you_start",
    "you_win_if",
    "you_lose_if",
    "face",
    "first_seat",
)


def check_card_data(card_data: object) -> None:
    """Raises DataError unless this is a sound pack, in any format that a save may hold."""
    for _, cause in faults_in(decode(format_1.pack_type(card_data), card_data)):
        raise DataError(Fault(f"its pack is broken: {cause}"))


def faults_in(pack: Pack) -> Faults:
    outline = pack.outline
    if outline.by_hand and not pack.cards:
        yield (), say("there are no cards")
        return
    if too_large := list(oversized(pack)):
        yield from too_large
        return
    yield from _outline(outline)
    yield from faults_in_names(pack)
    for name, counter in outline.counters.items():
        yield from _counter(outline, name, counter)
    if dice := [each for name, die in outline.dice.items() for each in _die(name, die)]:
        yield from dice
        return
    for index, face in enumerate(pack.cards):
        yield from _card(outline, face, ("cards", index))
    yield from _seats(pack)
    yield from _pictures(pack)
    if tangled := list(tangled_formulas(outline)):
        yield from tangled
        return
    names = Names(pack)
    rolled = {die for step in pack.all_steps for die in step.roll}
    for name, named in outline.formulas.items():
        causes = names.faults_in(named.text, rolled, shown=True, own=named.parameters)
        yield from ((("formulas", name), cause) for cause in causes)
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


def _seats(pack: Pack) -> Faults:
    outline = pack.outline
    if outline.seats and sorted(outline.seats) != sorted([YOU, *outline.bots]):
        yield (
            ("seats",),
            say("list each of these once: {names}", names=", ".join([YOU, *outline.bots])),
        )
    elif outline.seats and pack.seated_step is None:
        yield ("seats",), say("seats need an 'each_bot' among the steps of [[on.turn]]")
    elif outline.seats and outline.you_start:
        yield ("you_start",), say("with 'seats', say who starts in 'first_seat'")
    if outline.first_seat and not outline.seats:
        yield ("first_seat",), say("'first_seat' needs a list of 'seats'")
    if bool(outline.face) != bool(outline.faces):
        yield (
            ("faces" if outline.faces else "face",),
            say("give both 'faces' and the formula 'face'"),
        )
    columns = {part for face in pack.cards for name in face.fields for part in [f"_{name}_"]}
    for face in outline.faces:
        if not any(c.startswith(f"_{face}_") or c.endswith(f"_{face}_") for c in columns):
            yield (
                ("faces",),
                say(
                    "no column is for the face {face}: call one '{bare} text'",
                    face=quoted(face),
                    bare=face,
                ),
            )


def _pictures(pack: Pack) -> Faults:
    for name, each in pack.pictures.items():
        fits = 0 < each.width <= LARGEST_PICTURE and 0 < len(each.rows) <= LARGEST_PICTURE
        if not (fits and all(re.fullmatch("[0-9a-f]{1,24}", row) for row in each.rows)):
            yield (), f"the picture {quoted(name)} is damaged"


def _something_to_draw(pack: Pack) -> Faults:
    outline = pack.outline
    draws = [pack.steps[number].draw for number in outline.on.get("turn", [])]
    decks = {take.source.deck for take in draws if take}
    if outline.by_hand and decks <= {*outline.decks}:
        drawn = [face for face in pack.cards if face.count and face.deck in decks]
        for level in outline.levels or [""]:
            if not any(face.is_in(level) for face in drawn):
                at_level = say(
                    "the automa has no card to draw at level {level}", level=quoted(level)
                )
                yield ("turn",), at_level if level else say("the automa has no card to draw")


def _outline(outline: Outline) -> Faults:
    yield from length(
        LONGEST_GAME_TITLE, outline.title, say("the pack's title"), ("title",), needed=True
    )
    yield from length(LONGEST_TEXT, outline.about, "about", ("about",))
    for key in "author", "version", "licence", "icon":
        yield from length(
            formulas.LONGEST, getattr(outline, key), say("the {key}", key=key), (key,)
        )
    for term, meaning in outline.glossary.items():
        yield from length(LONGEST_LINE, term, say("the term"), ("glossary", term), needed=True)
        yield from length(
            LONGEST_TEXT, meaning, say("its meaning"), ("glossary", term), needed=True
        )
    for versions in outline.translations.values():
        yield from length(
            LONGEST_TEXT, max(versions.values(), key=len, default=""), say("a translation"), ()
        )
    for line in outline.table_view:
        yield from length(formulas.LONGEST, line, say("a line of the view"), ("table_view",))
    for moment in outline.on.keys() - MOMENTS:
        yield ("on", moment), not_among("moment", moment, MOMENTS)
    for name in outline.decks:
        yield from length(LONGEST_NAME, name, say("the deck's name"), ("decks", name), needed=True)
    for name, option in outline.options.items():
        keys = "options", name
        yield from length(LONGEST_NAME, option.label, say("the label"), keys, needed=True)
        if (
            not 2 - option.ticks
            <= len({*map(str.lower, option.choices)})
            == len(option.choices)
            <= MOST
        ):
            yield keys, say("an option has from 2 to {most} choices, all different", most=MOST)
        elif option.ticks and any("," in choice for choice in option.choices):
            yield keys, say("a tick box has no comma in its name")
        else:
            for default in ticked(option.default) if option.ticks else [option.default]:
                if default not in option.choices:
                    yield keys, not_among("choice", default, option.choices)
        for choice in option.choices[:MOST]:
            yield from length(LONGEST_NAME, choice, say("a choice"), keys, needed=True)
    for name, bot in outline.bots.items():
        yield from length(
            LONGEST_NAME, bot.name, say("the bot's name"), ("bots", name), needed=True
        )
        if bot.deck and bot.deck not in outline.decks:
            yield ("bots", name, "deck"), not_among("deck", bot.deck, outline.decks)
    labels = [event.label for event in outline.events]
    for number, label in enumerate(labels):
        yield from length(LONGEST_NAME, label, say("the label"), ("events", number), needed=True)
        if label and label in labels[:number]:
            yield ("events", number), say("there is already an event {label}", label=quoted(label))


def _counter(outline: Outline, name: str, counter: Counter) -> Faults:
    keys = "counters", name
    longest = LONGEST_NAME * 2 + 1 if "." in name else LONGEST_NAME
    yield from length(longest, counter.label, say("the label"), keys, needed=True)
    yield from length(LONGEST_LINE, counter.start_word or "", say("the start"), keys)
    if not -LARGEST_NUMBER <= counter.min < counter.max <= LARGEST_NUMBER:
        yield keys, say("min must be below max, and both within ±{most:,}", most=LARGEST_NUMBER)
        return
    for level in counter.start_by_level:
        if level not in outline.levels:
            yield keys, not_among("level", level, outline.levels)
    for level in outline.levels if counter.start_by_level else ():
        if level not in counter.start_by_level:
            yield (
                keys,
                say(
                    "{name} has no start for level {level}", name=quoted(name), level=quoted(level)
                ),
            )
    for start in counter.start_by_level.values() or [counter.start]:
        if not counter.min <= start <= counter.max:
            yield (
                keys,
                say(
                    "start must be from {min} to {max}, not {start}",
                    min=counter.min,
                    max=counter.max,
                    start=quoted(start),
                ),
            )


def _die(name: str, die: Die) -> Faults:
    keys = "dice", name
    for face in die.again:
        if face not in die.faces:
            yield keys, not_among("face", face, dict.fromkeys(die.faces))
    if not set(die.faces) - set(die.again):
        yield (
            keys,
            say("a die needs a face that is not rolled again")
            if die.faces
            else say("a die needs a face"),
        )


def _card(outline: Outline, face: Face, keys: KeyPath) -> Faults:
    if not (face.title or face.text or face.fields):
        yield (*keys, "title"), say("the title is missing")
    if face.deck not in outline.decks:
        yield keys, not_among("deck", face.deck, outline.decks)
    if face.count < 0:
        yield (*keys, "count"), say("count must be a whole number from 0")
    for name, value in face.fields.items():
        if not is_value(value):
            wanted = say("a whole number, or text of up to {most:,} characters", most=LONGEST_TEXT)
            yield (
                (*keys, "fields"),
                say("the field {name} must be {wanted}", name=quoted(name), wanted=wanted),
            )
