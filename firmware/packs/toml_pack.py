"""A pack from a TOML file: its keys, their types and their short forms."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeAlias

from firmware.packs import tidy
from firmware.packs.checks import MOST_FACES, TOO_MANY_CARDS
from firmware.packs.problems import Keys, Reading, not_among, quoted
from firmware.packs.toml_text import parse_toml
from games.packs.model import MAIN_DECK, MOST_CARDS

FORMAT = 1
_KEPT_AS = {"if": "condition", "level": "levels"}

Convert: TypeAlias = Callable[[Any, Keys], Any]


class _WrongTypeError(Exception):
    pass


def _text(value: Any, keys: Keys) -> str:
    if type(value) not in (str, int):
        raise _WrongTypeError('text in "quotes"')
    return tidy.paragraphs(str(value))


def _line(value: Any, keys: Keys) -> str:
    return tidy.one_line(_text(value, keys))


def _name(value: Any, keys: Keys) -> str:
    return _line(value, keys).lower()


def _number(value: Any, keys: Keys) -> int:
    if type(value) in (str, float) and re.fullmatch(r"[-+]?[0-9]{1,9}(\.0)?", str(value).strip()):
        return int(float(value))
    if type(value) is not int:
        raise _WrongTypeError("a whole number")
    return value


def _formula(value: Any, keys: Keys) -> str:
    if type(value) not in (str, int) or not _line(value, keys):
        raise _WrongTypeError('a whole number, or a formula in "quotes"')
    return _line(value, keys)


def _flag(value: Any, keys: Keys) -> bool:
    if type(value) is not bool:
        raise _WrongTypeError("true or false, without quotes")
    return value


def _levels(value: Any, keys: Keys) -> list[str]:
    parts = value if isinstance(value, list) else [value]
    return tidy.levels(",".join(_line(each, keys) for each in parts))


def read_toml_pack(reading: Reading) -> None:
    text = reading.text()
    if len(re.findall(r"^[ \t]*\[\[cards\]\]", text, re.MULTILINE)) > MOST_CARDS:
        raise reading.give_up(TOO_MANY_CARDS)
    values, places = parse_toml(reading, text)
    reading.places = places
    if type(values.get("format")) is int and values["format"] > FORMAT:
        cause = f"it is in format {values['format']}, which needs a newer release of Automa Box"
        raise reading.give_up(cause, reading.place_of(("format",)))
    reading.contents = _Converter(reading).pack(values)


class _Converter:
    """A value of the wrong type is reported and left out, so that the rest is still checked."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        part: dict[str, Convert] = {
            "text": _text,
            "level": _levels,
            "roll": self._rolls,
            "add": partial(self._named, _formula),
            "set": partial(self._named, _formula),
            "draw": _name,
            "reshuffle": _flag,
        }
        branch = partial(self._table, part | {"if": _formula, "ask": _text, "reply": _line})
        self._card = part | {"title": _line, "deck": _name, "count": _number}
        self._card["branches"] = partial(self._list, branch)

    def pack(self, values: Any) -> dict[str, Any]:
        known: dict[str, Convert] = {
            "format": _number,
            "title": _line,
            "about": _text,
            "setup": partial(self._list, _text),
            "levels": _levels,
            "turn": partial(self._list, _name),
            "you_win_if": _formula,
            "you_lose_if": _formula,
            "counters": partial(self._named, self._counter),
            "dice": partial(self._named, self._die),
            "cards": partial(self._list, partial(self._table, self._card)),
        }
        outline = self._table(known, values, ())
        outline.pop("format", None)
        cards = [{"title": ""} | card for card in outline.pop("cards", [])]
        decks = list(dict.fromkeys(card.get("deck", MAIN_DECK) for card in cards))
        defaults = {"title": "", "turn": decks[:1], "levels": _levels_named(outline, cards)}
        return {"pack_format": 1, "outline": defaults | outline | {"decks": decks}, "cards": cards}

    def _converted(self, convert: Convert, value: Any, keys: Keys) -> Any:
        try:
            return convert(value, keys)
        except _WrongTypeError as wanted:
            name = next(key for key in reversed(keys) if isinstance(key, str))
            subject = quoted(name) if name == keys[-1] else f"each of {quoted(name)}"
            self._reading.fault(keys, f"{subject} must be {wanted}, not {quoted(value)}")
            return None

    def _table(self, known: Mapping[str, Convert], value: Any, keys: Keys) -> dict[str, Any]:
        def convert(each: Any, at: Keys) -> Any:
            if (key := str(at[-1])) in known:
                return known[key](each, at)
            misplaced = keys and key in ("title", "about", "setup", "levels", "turn")
            misplaced = misplaced or (keys and key.startswith("you_"))
            hint = " (a key of the whole pack goes above the first [table])" * bool(misplaced)
            self._reading.fault(at, not_among("key", key, known) + hint)
            return None

        found = self._named(convert, value, keys)
        return {_KEPT_AS.get(key, key): each for key, each in found.items()}

    def _named(self, convert: Convert, value: Any, keys: Keys) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise _WrongTypeError("a table, such as { name = 1 }")
        found: dict[str, Any] = {}
        for written, each in value.items():
            if (name := tidy.name(written)) in found:
                self._reading.fault((*keys, name), f"{quoted(name)} appears twice")
            found[name] = self._converted(convert, each, (*keys, name))
        return {name: each for name, each in found.items() if each is not None}

    def _list(self, convert: Convert, value: Any, keys: Keys) -> list[Any]:
        """One value alone stands for a list of one."""
        items = value if isinstance(value, list) else [value]
        if len(items) > MOST_CARDS:
            cause = TOO_MANY_CARDS if keys == ("cards",) else f"{quoted(keys[-1])} is too long"
            raise self._reading.give_up(cause, self._reading.place_of(keys))
        found = [self._converted(convert, each, (*keys, n)) for n, each in enumerate(items)]
        return [each for each in found if each is not None]

    def _rolls(self, value: Any, keys: Keys) -> dict[str, int]:
        if isinstance(value, dict):
            return self._named(_number, value, keys)
        names = self._list(_name, value, keys)
        return {name: names.count(name) for name in names}

    def _counter(self, value: Any, keys: Keys) -> dict[str, Any]:
        def start(each: Any, at: Keys) -> Any:
            return self._named(_number, each, at) if isinstance(each, dict) else _number(each, at)

        known: dict[str, Convert] = {"label": _line, "start": start, "min": _number, "max": _number}
        counter = self._table(known, value if isinstance(value, dict) else {"start": value}, keys)
        if isinstance(counter.get("start"), dict):
            counter["start_by_level"] = counter.pop("start")
        label = str(keys[-1]).replace("_", " ").capitalize()
        return {"label": label, "start": max(0, counter.get("min", 0))} | counter

    def _die(self, value: Any, keys: Keys) -> dict[str, Any]:
        def faces(each: Any, at: Keys) -> Any:
            if isinstance(each, list):
                return self._list(_line, each, at)
            try:
                sides = min(_number(each, at), MOST_FACES + 1)
            except _WrongTypeError:
                raise _WrongTypeError("a number of sides, or a list of faces") from None
            return [str(face) for face in range(1, sides + 1)]

        known: dict[str, Convert] = {"faces": faces, "again": partial(self._list, _line)}
        table = value if isinstance(value, dict) else {"faces": value}
        die = self._table(known, table, keys)
        return {"faces": ["0"] * ("faces" in table)} | die  # wrong faces have been reported


def _levels_named(outline: Mapping[str, Any], cards: list[dict[str, Any]]) -> list[str]:
    parts = [part for card in cards for part in (card, *card.get("branches", []))]
    starts = [list(each.get("start_by_level", [])) for each in outline.get("counters", {}).values()]
    return tidy.levels_named([*(part.get("levels", []) for part in parts), *filter(None, starts)])
