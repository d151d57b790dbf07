"""The keys of a whole TOML pack, and their short forms."""

import re
from contextlib import suppress
from typing import Any

from firmware.library.packs.languages import CODES
from firmware.library.packs.sheet import field_value
from firmware.library.packs.toml_steps import flattened, steps, what_a_step_does
from firmware.library.packs.toml_values import (
    WHOLE_PACK,
    belong,
    flag,
    formula,
    icon,
    levels,
    line,
    name,
    named,
    number,
    several,
    table,
    text,
    word,
)
from games.engine import schema
from games.engine.schema import DataError, Fault, must_be
from games.kit import say
from games.packs.limits import DEEPEST_TABLE, MOST_FACES
from games.packs.model import MOMENTS
from games.packs.scope import as_key


def _start(value: Any) -> Any:
    if isinstance(value, str) and not re.fullmatch(r"[\W\d]*\d[\W\d]*", value):
        return line(value).strip("'")
    return named(number)(value) if isinstance(value, dict) else number(value)


_COUNTER = table(
    {"label": line, "start": _start, "min": number, "max": number, "hidden": flag}
    | {"quiet": flag, "icon": icon},
    say("in a counter's { ... }"),
)


def _counter(value: Any) -> Any:
    def completed(counter: dict[str, Any]) -> dict[str, Any]:
        if isinstance(counter.get("start"), dict):
            counter["start_by_level"] = counter.pop("start")
        elif isinstance(counter.get("start"), str):
            counter["start_word"] = counter.pop("start")
        return {"start": max(0, counter.get("min", 0))} | counter

    return schema.then(_COUNTER, completed)(value if isinstance(value, dict) else {"start": value})


def _faces(value: Any) -> Any:
    if isinstance(value, list):
        return several(line)(value)
    with suppress(DataError):
        return [str(face) for face in range(1, min(number(value), MOST_FACES + 1) + 1)]
    raise must_be(say("a number of sides, or a list of faces"), value)


_DIE = table({"faces": _faces, "again": several(line)}, say("in a die's { ... }"))


def _die(value: Any) -> Any:
    written = value if isinstance(value, dict) else {"faces": value}
    stand_in = {"faces": ["0"] if "faces" in written else []}  # wrong faces have been reported
    return schema.then(_DIE, stand_in.__or__)(written)


def _default(value: Any) -> Any:
    return [_field(value)] if isinstance(value, bool) else several(line)(value)


_OPTION = table(
    {"label": line, "choices": several(line), "tick": several(line), "default": _default},
    say("in an option's { ... }"),
)


def _option(value: Any) -> Any:
    def completed(option: dict[str, Any]) -> dict[str, Any]:
        if "tick" in option:
            option |= {"choices": option.pop("tick"), "ticks": True}
        return {"choices": ["no", "yes"]} | option

    if not isinstance(value, dict | list | bool):
        raise must_be(say('true, false or a list of choices, such as ["short", "long"]'), value)
    short = {"default" if isinstance(value, bool) else "choices": value}
    return schema.then(_OPTION, completed)(value if isinstance(value, dict) else short)


def _field(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if type(value) not in (str, int):
        raise must_be(say('a whole number, or text in "quotes"'), value)
    return field_value(text(value)) if isinstance(value, str) else value


def _lookup(value: Any, depth: int = 0) -> Any:
    if not isinstance(value, dict | list):
        if depth:
            return _field(value)
        raise must_be(say("a list, or a table such as { easy = 1, hard = 2 }"), value)
    if depth == DEEPEST_TABLE:
        raise DataError(Fault(say("a table has {most} keys at most", most=DEEPEST_TABLE)))
    rows = named if isinstance(value, dict) else several
    return rows(lambda row: _lookup(row, depth + 1))(value)


def _example(value: Any) -> Any:
    kept_as = {"card": "cards", "on": "moment", "reply": "replies"}
    return schema.then(_EXAMPLE, lambda found: {kept_as.get(k, k): v for k, v in found.items()})(
        value
    )


_CARDS = several(lambda value: named(_field)(value) if isinstance(value, dict) else _field(value))
_EXAMPLE = table(
    {
        "card": _CARDS,
        "cards": _CARDS,
        "given": lambda value: named(_field)(flattened(value)),
        "on": word(*MOMENTS[1:]),
        "event": line,
        "reply": several(line),
        "replies": several(line),
        "expect": lambda value: named(_field)(flattened(value)),
        "shows": several(line),
    }
)
_SHEET = {"sheet": line, "tab": line}
_DECK = table(
    _SHEET
    | {
        "where": formula,
        "shuffled": flag,
        "when_empty": word("shuffle", "stop"),
        "after_draw": word("discard", "out", "return", "top", "bottom"),
    },
    "under [decks.NAME]",
)
_BOT = table({"name": line, "deck": name, "if": formula, "counters": named(_counter)})
_OF_A_CARD = {"deck": name, "count": number, "once": flag, "fields": named(_field)}
_OF_AN_EVENT = {"label": line, "on_card": flag}
belong(_OF_A_CARD, say("under {table}", table="[[cards]]"))
belong(_OF_AN_EVENT, say("under {table}", table="[[events]]"))
belong(("round_start", "round_end", "end"), say("after 'on.', as in [[on.end]]"))
PACK = table(
    _SHEET
    | {
        "format": number,
        "title": line,
        "about": text,
        "author": line,
        "version": lambda value: line(str(value) if isinstance(value, float) else value),
        "licence": line,
        "license": line,
        "language": word(*CODES),
        "icon": icon,
        "faces": several(lambda value: as_key(line(value))),
        "face": formula,
        "seats": several(name),
        "first_seat": formula,
        "formulas": named(lambda value: {"text": formula(value)}),
        "glossary": named(text),
        "examples": several(_example),
        "setup": steps(),
        "levels": levels,
        "turn": several(name),
        "rounds": formula,
        "turns_per_round": formula,
        "you_start": formula,
        "you_win_if": formula,
        "you_lose_if": formula,
        "table_view": several(line),
        "options": named(_option),
        "counters": named(_counter, words_are_misplaced=True),
        "dice": named(_die),
        "tables": named(_lookup),
        "decks": named(_DECK),
        "bots": named(_BOT),
        "on": table(dict.fromkeys(MOMENTS, steps())),
        "routines": named(steps()),
        "events": several(table(what_a_step_does() | _OF_AN_EVENT | {"if": formula})),
        "cards": several(table(what_a_step_does() | _OF_A_CARD)),
    },
    WHOLE_PACK,
)
