"""A pack from a TOML file: the keys of the whole pack, and how they become card data."""

import re
from contextlib import suppress
from typing import Any

from firmware.library import folders
from firmware.library.packs.card_list import field_value, read_cards
from firmware.library.packs.levels import settle_levels
from firmware.library.packs.toml_steps import steps, what_a_step_does
from firmware.library.packs.toml_values import (
    WHOLE_PACK,
    belong,
    flag,
    formula,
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
from firmware.library.reports import FileReport, UnreadableError
from firmware.library.toml_file import read_toml
from games.engine import schema
from games.engine.schema import DataError, Fault, KeyPath, must_be, quoted
from games.packs.limits import DEEPEST_TABLE, MOST, MOST_FACES, TOO_MANY_CARDS
from games.packs.model import BOT, FORMAT, MAIN_DECK, MOMENTS, MOST_CARDS
from games.packs.wording import as_label

_LISTS = {"branches": "branches", "priorities": "try", "steps": "steps", "each_bot": "each_bot"}


def read_toml_pack(report: FileReport) -> None:
    """A value of the wrong type is reported and left out, so that the rest is still checked."""
    source = report.text()
    if len(re.findall(r"^[ \t]*\[\[cards\]\]", source, re.MULTILINE)) > MOST_CARDS:
        raise report.give_up(TOO_MANY_CARDS)
    values = read_toml(report, source)
    if type(values.get("format")) is int and values["format"] > FORMAT:
        cause = f"it is in format {values['format']}, which needs a newer release of Automa Box"
        raise report.give_up(cause, ("format",))
    try:
        outline = _PACK(values)
    except DataError as error:
        outline = error.rest
        for fault in error.faults:
            report.fault(fault.path, _in_words(fault))
    outline.pop("format", None)
    cards = _gather_cards(report, outline)
    _complete_names(report, outline)
    _complete_moments(report, outline, cards)
    numbered = _number_steps(report, outline, cards)
    starts = [list(each.get("start_by_level", [])) for each in outline["counters"].values()]
    outline["levels"] = settle_levels(cards, numbered, starts, outline.get("levels"))
    report.contents = {
        "pack_format": FORMAT,
        "outline": {"title": ""} | outline,
        "cards": cards,
        "steps": numbered,
    }


def _in_words(fault: Fault) -> str:
    if not fault.needs_subject:
        return fault.problem
    key = next(key for key in reversed(fault.path) if isinstance(key, str))
    return f"{'' if key == fault.path[-1] else 'each of '}{quoted(key)} {fault.problem}"


def _gather_cards(report: FileReport, outline: dict[str, Any]) -> list[dict[str, Any]]:
    """Those in the file, then those of its sheets. Every deck that has one is then known."""
    cards: list[dict[str, Any]] = outline.pop("cards", [])
    decks = outline.get("decks", {})
    holders = [((), "", outline), *((("decks", each), each, decks[each]) for each in decks)]
    if len(decks) > MOST:
        raise report.give_up(f"too many decks; the limit is {MOST}", ("decks",))
    whole = True
    for keys, deck, holder in holders:
        tab = holder.pop("tab", "")
        if sheet := holder.pop("sheet", ""):
            whole &= _read_sheet(report, (*keys, "sheet"), sheet, tab, deck, cards)
    if not whole:  # every use of its fields would be reported too
        raise UnreadableError
    with_cards: dict[str, Any] = {card.get("deck", MAIN_DECK): {} for card in cards}
    outline["decks"] = with_cards | decks
    return cards


def _read_sheet(
    report: FileReport, keys: KeyPath, sheet: str, tab: str, deck: str, cards: list[Any]
) -> bool:
    if not (file := folders.sheet_beside(report.file, sheet)):
        kinds = "a .csv or .xlsx file in the same folder as this one"
        report.fault(keys, f"cannot find the sheet {quoted(sheet)}: it must be {kinds}")
        return False
    report.sheets[sheet] = file
    inner, found = FileReport(file), []
    with suppress(UnreadableError):
        found = read_cards(inner, alone=False, tab=tab)
    if len(cards) + len(found) > MOST_CARDS:
        raise report.give_up(TOO_MANY_CARDS, keys)
    for index, card in enumerate(found):
        report.written_at["cards", len(cards)] = keys
        report.in_sheet["cards", len(cards)] = f"{sheet}, row {inner.lines['cards', index]}"
        cards.append(card | {"deck": deck} if deck else card)
    for problem in inner.problems:
        report.fault(keys, f"{sheet}, {problem.in_file}")
    for warning in inner.warnings:
        report.warn(keys, f"{sheet}, {warning.in_file}")
    report.notes += [n for each in inner.notes if (n := f"{sheet}: {each}") not in report.notes]
    return not inner.problems


def _complete_names(report: FileReport, outline: dict[str, Any]) -> None:
    counters = outline.setdefault("counters", {})
    for key, counter in counters.items():
        counter.setdefault("label", key.replace("_", " ").capitalize())
    for key, option in outline.get("options", {}).items():
        choices = option.setdefault("choices", [])
        wanted = option.get("default", next(iter(choices), ""))
        option["default"] = next((c for c in choices if c.lower() == wanted.lower()), wanted)
        option.setdefault("label", as_label(key))
    for key, bot in outline.get("bots", {}).items():
        bot.setdefault("name", as_label(key))
        bot.setdefault("deck", key if key in outline["decks"] else "")
        for own, counter in bot.pop("counters", {}).items():
            label = counter.get("label", own.replace("_", " "))
            counters[f"{key}.{own}"] = counter | {"label": f"{bot['name']} {label}"}
            report.written_at["counters", f"{key}.{own}"] = "bots", key, "counters", own


def _complete_moments(report: FileReport, outline: dict[str, Any], cards: list[Any]) -> None:
    """`setup` and `turn` are short forms of `on.setup` and `on.turn`."""
    on = outline.setdefault("on", {})
    has_rules = "turn" in on or outline.get("bots")
    if "turn" in on and "turn" in outline:
        report.fault(("turn",), "give the turn as 'turn' or as [[on.turn]], not both")
    turn = outline.pop("turn", None)
    if outline.get("bots") and "turn" not in on and turn is None:
        on["turn"] = [{"each_bot": [{"draw": {"source": {"deck": BOT}}}]}]
    elif "turn" not in on:
        decks = [card.get("deck", MAIN_DECK) for card in cards[:1]] if turn is None else turn
        on["turn"] = [{"draw": {"source": {"deck": deck}}} for deck in decks]
        report.written_at["on", "turn"] = ("turn",)
    outline["by_hand"] = not has_rules


def _number_steps(report: FileReport, outline: dict[str, Any], cards: list[Any]) -> list[Any]:
    """Takes every step out into one list, and leaves its index in its place."""
    numbered: list[Any] = []

    def take_inner(step: dict[str, Any], keys: KeyPath) -> None:
        for kept_as, key in _LISTS.items():
            if kept_as in step:
                step[kept_as] = take_all(step[kept_as], (*keys, key))

    def take(step: dict[str, Any], keys: KeyPath) -> int:
        take_inner(step, keys)
        report.written_at["steps", len(numbered)] = keys
        numbered.append(step)
        return len(numbered) - 1

    def take_all(some: list[Any], keys: KeyPath) -> list[int]:
        return [take(step, (*keys, index)) for index, step in enumerate(some)]

    for index, card in enumerate(cards):
        take_inner(card, ("cards", index))
    for key in "on", "routines":
        for each, some in outline.get(key, {}).items():
            outline[key][each] = take_all(some, report.written_at.get((key, each), (key, each)))
    if first := take_all(outline.pop("setup", []), ("setup",)):
        outline["on"]["setup"] = first + outline["on"].get("setup", [])
    for index, step in enumerate(outline.get("events", [])):
        event = {key: step.pop(key) for key in ("label", "condition", "on_card") if key in step}
        outline["events"][index] = {"label": "", "step": take(step, ("events", index))} | event
    return numbered


def _start(value: Any) -> Any:
    return named(number)(value) if isinstance(value, dict) else number(value)


_COUNTER = table(
    {"label": line, "start": _start, "min": number, "max": number, "hidden": flag},
    "in a counter's { ... }",
)


def _counter(value: Any) -> Any:
    def completed(counter: dict[str, Any]) -> dict[str, Any]:
        if isinstance(counter.get("start"), dict):
            counter["start_by_level"] = counter.pop("start")
        return {"start": max(0, counter.get("min", 0))} | counter

    return schema.then(_COUNTER, completed)(value if isinstance(value, dict) else {"start": value})


def _faces(value: Any) -> Any:
    if isinstance(value, list):
        return several(line)(value)
    with suppress(DataError):
        return [str(face) for face in range(1, min(number(value), MOST_FACES + 1) + 1)]
    raise must_be("a number of sides, or a list of faces", value)


_DIE = table({"faces": _faces, "again": several(line)}, "in a die's { ... }")


def _die(value: Any) -> Any:
    written = value if isinstance(value, dict) else {"faces": value}
    stand_in = {"faces": ["0"] if "faces" in written else []}  # wrong faces have been reported
    return schema.then(_DIE, stand_in.__or__)(written)


_OPTION = table(
    {"label": line, "choices": several(line), "default": line}, "in an option's { ... }"
)


def _option(value: Any) -> Any:
    if not isinstance(value, dict | list):
        raise must_be('a list of choices, such as ["short", "long"]', value)
    return _OPTION(value if isinstance(value, dict) else {"choices": value})


def _field(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if type(value) not in (str, int):
        raise must_be('a whole number, or text in "quotes"', value)
    return field_value(value) if isinstance(value, str) else value


def _lookup(value: Any, depth: int = 0) -> Any:
    if not isinstance(value, dict | list):
        if depth:
            return _field(value)
        raise must_be("a list, or a table such as { easy = 1, hard = 2 }", value)
    if depth == DEEPEST_TABLE:
        raise DataError(Fault(f"a table has {DEEPEST_TABLE} keys at most"))
    rows = named if isinstance(value, dict) else several
    return rows(lambda row: _lookup(row, depth + 1))(value)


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
belong(_OF_A_CARD, "under [[cards]]")
belong(_OF_AN_EVENT, "under [[events]]")
belong(("round_start", "round_end", "end"), "after 'on.', as in [[on.end]]")
_PACK = table(
    _SHEET
    | {
        "format": number,
        "title": line,
        "about": text,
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
        "counters": named(_counter),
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
