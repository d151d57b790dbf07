"""A pack from a TOML file: the keys of the whole pack, and how they become card data."""

import re
from contextlib import suppress
from typing import Any

from firmware.library import folders
from firmware.library.packs import languages
from firmware.library.packs.card_list import read_cards
from firmware.library.packs.levels import settle_levels
from firmware.library.packs.toml_keys import PACK
from firmware.library.reports import FileReport, UnreadableError
from firmware.library.toml_file import read_toml
from games.engine.schema import DataError, Fault, KeyPath, quoted
from games.kit import joined, say
from games.packs.limits import MOST, MOST_CELLS, TOO_MANY_CARDS
from games.packs.model import FORMAT, MOST_CARDS
from games.packs.steps import BOT, MAIN_DECK
from games.packs.wording import as_label

_LISTS = {"branches": "branches", "priorities": "try", "steps": "steps", "each_bot": "each_bot"}


def read_toml_pack(report: FileReport) -> None:
    """A value of the wrong type is reported and left out, so that the rest is still checked."""
    source = report.text()
    if len(re.findall(r"^[ \t]*\[\[cards\]\]", source, re.MULTILINE)) > MOST_CARDS:
        raise report.give_up(TOO_MANY_CARDS)
    values = read_toml(report, source)
    if type(values.get("format")) is int and values["format"] > FORMAT:
        cause = say(
            "it is in format {number}, which needs a newer release of Automa Box",
            number=values["format"],
        )
        raise report.give_up(cause, ("format",))
    read_values(report, values, {})


def read_values(
    report: FileReport, values: dict[str, Any], translations: languages.Translations
) -> None:
    """Those of a TOML file, or those that a legend stands for."""
    languages.take_out(values, translations)
    report.keep_to_time()
    try:
        outline = PACK(values)
    except DataError as error:
        outline = error.rest
        for fault in error.faults:
            report.fault(fault.path, _in_words(fault))
    outline.pop("format", None)
    examples = outline.pop("examples", [])
    cards = _gather_cards(report, outline, translations)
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
    report.contents["outline"] |= {"translations": translations} if translations else {}
    report.contents |= {"examples": examples} if examples else {}


def _in_words(fault: Fault) -> str:
    if not fault.needs_subject:
        return fault.problem
    key = next(key for key in reversed(fault.path) if isinstance(key, str))
    subject = quoted(key) if key == fault.path[-1] else say("each of {key}", key=quoted(key))
    return joined(" ", [subject, fault.problem])


def _gather_cards(
    report: FileReport, outline: dict[str, Any], translations: languages.Translations
) -> list[dict[str, Any]]:
    """Those in the file, then those of its sheets. Every deck that has one is then known."""
    cards: list[dict[str, Any]] = outline.pop("cards", [])
    decks = outline.get("decks", {})
    holders = [((), "", outline), *((("decks", each), each, decks[each]) for each in decks)]
    if len(decks) > MOST:
        raise report.give_up(say("too many decks; the limit is {most}", most=MOST), ("decks",))
    whole = True
    opened: dict[str, Any] = {}
    for keys, deck, holder in holders:
        tab = holder.pop("tab", "")
        if sheet := holder.pop("sheet", ""):
            found = _read_sheet(report, (*keys, "sheet"), sheet, tab, translations, opened)
            whole &= found is not None
            if len(cards) + len(found or ()) > MOST_CARDS:
                raise report.give_up(TOO_MANY_CARDS, (*keys, "sheet"))
            for row, card in found or ():
                report.written_at["cards", len(cards)] = (*keys, "sheet")
                report.in_sheet["cards", len(cards)] = f"{sheet}, row {row}"
                cards.append(card | {"deck": deck} if deck else card)
            if sum(len(card.get("fields", ())) for card in cards) > MOST_CELLS:
                cause = say("too large; its sheets may have {most:,} cells in all", most=MOST_CELLS)
                raise report.give_up(cause, (*keys, "sheet"))
    if not whole:  # every use of its fields would be reported too
        raise UnreadableError
    with_cards: dict[str, Any] = {card.get("deck", MAIN_DECK): {} for card in cards}
    outline["decks"] = with_cards | decks
    return cards


def _read_sheet(
    report: FileReport,
    keys: KeyPath,
    sheet: str,
    tab: str,
    translations: languages.Translations,
    opened: dict[str, Any],
) -> list[tuple[int, dict[str, Any]]] | None:
    """Its cards, each after its row. `opened` has the workbook that was read last."""
    if not (sheet.lower().endswith(folders.SHEETS) and (file := report.companion(sheet))):
        advice = (
            report.missing_advice
            if sheet.lower().endswith(folders.SHEETS)
            else say("it must be a .csv or .xlsx file")
        )
        report.fault(
            keys, say("cannot find the sheet {sheet}: {advice}", sheet=quoted(sheet), advice=advice)
        )
        return None
    inner = FileReport(file, find=report.companion, missing_advice=report.missing_advice)
    inner.started, inner.tabs, found = report.started, opened.pop(sheet, None), []
    opened.clear()
    with suppress(UnreadableError):
        found = read_cards(inner, translations, alone=False, tab=tab)
    opened[sheet] = inner.tabs
    for problem in inner.problems:
        report.fault(keys, joined(", ", [sheet, problem.in_file]))
    for warning in inner.warnings:
        report.warn(keys, joined(", ", [sheet, warning.in_file]))
    report.notes += [n for each in inner.notes if (n := f"{sheet}: {each}") not in report.notes]
    return None if inner.problems else [(inner.lines["cards", n], c) for n, c in enumerate(found)]


def _complete_names(report: FileReport, outline: dict[str, Any]) -> None:
    counters = outline.setdefault("counters", {})
    for key, counter in counters.items():
        counter.setdefault("label", key.replace("_", " ").capitalize())
    for key, option in outline.get("options", {}).items():
        choices = option.setdefault("choices", [])
        wanted = option.get("default", [] if option.get("ticks") else choices[:1])
        spelt = (next((c for c in choices if c.lower() == w.lower()), w) for w in wanted)
        option["default"] = ",".join(spelt)
        option.setdefault("label", as_label(key))
    for key, named in list(outline.get("formulas", {}).items()):
        if called := re.fullmatch(r"(\w+) ?\(([\w, ]+)\)", key):
            named["parameters"] = re.findall(r"\w+", called[2])
            outline["formulas"][called[1]] = outline["formulas"].pop(key)
            report.written_at["formulas", called[1]] = "formulas", key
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
        report.fault(("turn",), say("give the turn as 'turn' or as [[on.turn]], not both"))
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
