"""The keys of a step in a TOML pack, and their short forms."""

from functools import cache
from typing import Any

from firmware.library.packs.toml_values import (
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
from games.engine.schema import Rule
from games.kit import say
from games.packs.limits import DEEPEST
from games.packs.steps import ALL

_PARTS = {"top": "top", "bottom": "bottom", "random": "random"}
_PARTS |= {"discards": "discards", "discard": "discards"}


def _rolls(value: Any) -> Any:
    if isinstance(value, dict):
        return named(number)(value)
    return schema.then(several(name), lambda names: {n: names.count(n) for n in names})(value)


def flattened(value: Any) -> Any:
    """TOML reads `bot.health = 1` as a table within a table."""
    if isinstance(value, dict):
        inner = {k: v for k, v in value.items() if v and isinstance(v, dict)}
        dotted = {f"{owner}.{k}": v for owner, each in inner.items() for k, v in each.items()}
        value = {k: v for k, v in value.items() if k not in inner} | dotted
    return value


def _changes(value: Any) -> Any:
    return named(formula)(flattened(value))


def _place(value: Any) -> dict[str, str]:
    deck, _, part = name(value).rpartition(".")
    return (
        {"deck": deck, "part": _PARTS[part]} if deck and part in _PARTS else {"deck": name(value)}
    )


def _renamed(rule: Rule, old: str, new: str) -> Rule:
    return schema.then(rule, lambda found: {new if k == old else k: v for k, v in found.items()})


_WHICH = {
    "from": _place,
    "count": lambda value: ALL if formula(value).lower() == ALL else formula(value),
    "title": line,
    "where": formula,
    "at": formula,
    "random": flag,
    "ask": line,
}
_IN_A_MOVE = "inside move = { ... }"
_MOVE = _renamed(table(_WHICH | {"to": _place, "shuffled": flag}, _IN_A_MOVE), "from", "source")
_DRAW = _renamed(table(_WHICH | {"until": formula}), "from", "source")
_SCORES = table(
    {"you": formula, "automa": formula, "ties": word("you", "automa", "tie"), "lowest_wins": flag},
    "inside result = { ... }",
)
_PICTURE = table(
    {
        "image": line,
        "grid": several(number),
        "slots": number,
        "dice": name,
        "cards": several(line),
        "mark": several(formula),
        "label": line,
    }
)


def _draw(value: Any) -> Any:
    if value == "":
        return None
    return _DRAW(value) if isinstance(value, dict) else {"source": _place(value)}


def _result(value: Any) -> Any:
    if isinstance(value, dict):
        return _SCORES(value)
    return {"outcome": word("won", "lost", "tied")(value)}


_DOES: dict[str, Rule] = {
    "title": line,
    "text": text,
    "note": text,
    "why": text,
    "undo": text,
    "cue": line,
    "sound": name,
    "icon": icon,
    "picture": lambda value: _PICTURE({"image": value} if isinstance(value, str) else value),
    "repeat": formula,
    "look": _draw,
    "level": levels,
    "roll": _rolls,
    "number": table({"name": name, "ask": line, "min": number, "max": number, "start": formula}),
    "choose": _renamed(
        table({"name": name, "ask": line, "from": several(line)}), "from", "choices"
    ),
    "reveal": _draw,
    "draw": _draw,
    "add": _changes,
    "set": _changes,
    "move": several(_MOVE),
    "shuffle": several(name),
    "reshuffle": flag,
    "order": formula,
    "do": name,
    "redraw": flag,
    "then": word("stop", "round_end", "end"),
    "result": _result,
}
_IF: dict[str, Rule] = {"if": formula, "ask": text}
_ONLY_IN: dict[str, dict[str, Rule]] = {
    "branches": {"reply": line, "assume": line},
    "try": {"cannot": line, "assume": line},
}
_LISTS = "branches", "try", "steps", "each_bot"
belong([*_DOES, *_IF, *_LISTS], say("in a step, such as under [[on.turn]]"))
belong(_ONLY_IN["branches"], say("in an entry of 'branches'"))
belong(_ONLY_IN["try"], say("in an entry of 'try'"))


def what_a_step_does(depth: int = 0) -> dict[str, Rule]:
    return _DOES | {key: steps(key, depth + 1) for key in _LISTS}


@cache
def steps(key: str = "steps", depth: int = 0) -> Rule:
    """A step that is only text can be written as that text."""
    if depth > DEEPEST:
        return schema.refused(say("steps may lie {most} deep at most", most=DEEPEST))
    step = table(what_a_step_does(depth) | _IF | _ONLY_IN.get(key, {}))
    return several(lambda value: step({"text": value} if type(value) in (str, int) else value))
