"""Converts a legend into the values of an ordinary pack, noting the cell that each came from."""

import re
from difflib import get_close_matches
from typing import Any

from firmware.library.packs import columns, languages
from firmware.library.packs.card_list import cards_in, title_from
from firmware.library.packs.grids import Grid
from firmware.library.packs.legend import CARDS, LEGEND, SETTINGS, Legend, row_of
from firmware.library.packs.legend_settings import Settings
from firmware.library.packs.legend_symbols import PLACES, Step, Symbols, Use, symbol_name
from firmware.library.packs.legend_workbook import in_tab
from firmware.library.packs.toml_pack import read_values
from firmware.library.reports import Cell, FileReport
from games.engine.schema import KeyPath, quoted
from games.kit import say
from games.packs import formulas
from games.packs.scope import BUILT_IN
from games.packs.steps import MAIN_DECK
from games.packs.values import Value, is_true

_TICKS = "x", "✓", "✔", "yes", "true"


def read_legend(report: FileReport, legend: Legend) -> None:
    translations: languages.Translations = {}
    symbols = Symbols(report, legend, translations)
    cards = _Cards(report, legend, symbols, translations)
    settings = Settings(report, symbols, translations)
    settings.read(legend)
    values = settings.values
    values.setdefault("title", title_from(report.file.stem))
    own_names = {
        name for key in ("counters", "formulas", "options") for name in values.get(key, ())
    }
    symbols.fields -= own_names
    values["cards"] = cards.with_their_steps()
    decks = list(dict.fromkeys(card.get("deck", MAIN_DECK) for card in values["cards"]))
    settings.every_deck += decks
    drawn = settings.decks or [each for each in decks if each not in symbols.decks_drawn] or decks
    if "turn" in values["on"]:
        values["on"]["turn"][:0] = [{"draw": deck} for deck in drawn]
    else:
        values["turn"] = drawn
    values["dice"] = {die: int(die[1:]) for die in sorted(symbols.dice)}
    _declare_counters(report, symbols, values)
    values["glossary"] = {}
    for name, symbol, row in symbols:
        if name not in symbols.used:
            report.warn(
                Cell(LEGEND, row, "Symbol"), say("no card has the symbol {name}", name=quoted(name))
            )
        if symbol.meaning and not formulas.in_braces(symbol.meaning):
            values["glossary"][name] = symbol.meaning
            for language, own in symbol.translations.items():
                versions = [own.get("name", ""), own.get("meaning", "")]
                languages.note(translations, [name, symbol.meaning], language, versions)
    report.lines, report.unit = {}, "row"
    report.cells |= {("turn",): Cell(SETTINGS), ("on",): Cell(SETTINGS)}
    _note_places(report, values, ())
    read_values(report, values, translations)


def _declare_counters(report: FileReport, symbols: Symbols, values: dict[str, Any]) -> None:
    """A counter needs no row in Settings, so one that is almost another's name gets a warning."""
    counters = values.setdefault("counters", {})
    for name, where in symbols.counters.items():
        if name not in counters:
            for meant in get_close_matches(name, counters, 1, 0.75):
                report.warn(
                    where,
                    say(
                        "{name} is a new counter: did you mean {meant}?",
                        name=quoted(name),
                        meant=quoted(meant),
                    ),
                )
            counters[name], report.cells["counters", name] = 0, where


def _note_places(report: FileReport, values: Any, keys: KeyPath) -> None:
    if isinstance(values, dict):
        for key, cell in values.pop(PLACES, {}).items():
            report.cells[(*keys, key) if key else keys] = cell
    if isinstance(values, dict | list):
        for key, each in values.items() if isinstance(values, dict) else enumerate(values):
            _note_places(report, each, (*keys, key))


class _Cards:
    """A column is a symbol's values, or holds symbols, or is read by a sentence, or is shown."""

    def __init__(
        self,
        report: FileReport,
        legend: Legend,
        symbols: Symbols,
        translations: languages.Translations,
    ) -> None:
        self._report, self._symbols, self._header = report, symbols, legend.columns
        width = len(legend.columns)
        self._rows = {
            row_of(c, n): [*c.cells, *[""] * width][:width] for n, c in enumerate(legend.cards)
        }
        self._read_by_rules = _names_read(legend)
        own = columns.roles_in(legend.columns, alone=False)
        kept = {
            n for role, n in own.items() if role != "text" or columns.own_name(legend.columns[n])
        }
        kept |= {
            n
            for role, n in columns.roles_in(legend.columns, alone=True).items()
            if role in ("id", "title")
        }
        self._of_values = {n for n, each in enumerate(self._header) if each in symbols} - {
            *own.values()
        }
        self._of_symbols = {
            n for n in range(width) if n not in kept | self._of_values and self._holds_symbols(n)
        }
        named = {
            n
            for n, each in enumerate(self._header)
            if columns.field_name(each) in self._read_by_rules
        }
        for_rules = self._of_values | self._of_symbols | (named - kept)
        self._cards: list[dict[str, Any]] = []
        self._fields: dict[str, int] = {}
        if legend.cards:
            grid = Grid(legend.header_row, legend.columns, iter(self._rows.items()))
            with in_tab(report, CARDS):
                self._cards, sheet = cards_in(
                    report, grid, translations, alone=True, for_rules=for_rules
                )
            self._fields, self._roles = sheet.fields, sheet.roles
        self._row_of = [report.lines["cards", index] for index in range(len(self._cards))]
        symbols.fields = {*self._fields} - {*BUILT_IN}

    def _holds_symbols(self, index: int) -> bool:
        cells = {cells[index] for cells in self._rows.values() if is_true(cells[index].strip())}
        known = sum(not isinstance(self._symbols.read(each), str) for each in cells)
        known = known or len(cells) * self._is_almost_symbols(cells)
        is_read = columns.field_name(self._header[index]) in self._read_by_rules
        return known > (len(cells) - 1 if is_read else 0) and bool(cells)

    def _is_almost_symbols(self, cells: set[str]) -> bool:
        names = [name for name, _, _ in self._symbols]
        alike = (get_close_matches(symbol_name(cell), names, 1, 0.75) for cell in cells)
        return len(cells) < 4 and all(alike)

    def with_their_steps(self) -> list[dict[str, Any]]:
        for card, row in zip(self._cards, self._row_of, strict=True):
            self._report.keep_to_time()
            steps = []
            for name, index in self._fields.items():
                where = Cell(CARDS, row, self._header[index])
                found = self._steps(name, index, card["fields"][name], where)
                steps += [{PLACES: {"": where}} | each for each in found]
            places = {role: Cell(CARDS, row, self._header[n]) for role, n in self._roles.items()}
            card |= {"steps": steps, PLACES: {"": Cell(CARDS, row)} | places}
            card["text"] = self._symbols.with_fields(card["text"])
            if "levels" in card:
                card["level"] = card.pop("levels")
        return self._cards

    def _steps(self, name: str, index: int, value: Value, where: Cell) -> list[Step]:
        symbols, heading = self._symbols, self._header[index]
        if index in self._of_values | self._of_symbols and not is_true(value):
            return symbols.steps([[Use(symbol_name(str(value)))]]) if str(value) in symbols else []
        if index in self._of_values:
            use = Use(symbol_name(heading), None if str(value).lower() in _TICKS else value)
            if symbols.loses_its_word(use):
                cause = say(
                    "{value} is not shown: put {{value}} into the symbol's sentence",
                    value=quoted(value),
                )
                self._report.warn(where, cause)
            return symbols.steps([[use]])
        if index in self._of_symbols:
            if isinstance(entries := symbols.read(self._rows[where.row][index]), str):
                self._report.fault(where, symbols.stranger(entries))
                return []
            return symbols.steps(entries)
        is_shown = value != "" and name not in self._read_by_rules
        return [{"note": f"{heading.strip()}: {value}"}] if is_shown else []


def _names_read(legend: Legend) -> set[str]:
    """Every name in a formula of the legend or the settings."""
    texts = [
        f"{s.text} {s.ask} {s.assumes} {s.cannot} {s.picture} {s.icon}" for s in legend.symbols
    ]
    written = [each for text in texts for each in formulas.in_braces(text)]
    written += [each for setting in legend.settings for each in formulas.in_braces(setting.value)]
    written += [each for card in legend.cards for each in formulas.in_braces(" ".join(card.cells))]
    written += [s.only_if for s in legend.symbols]
    written += [each for s in legend.symbols for each in re.findall(r"[-+=:]([^,;]*)", s.adds)]
    return {*re.findall(formulas.NAME, " ".join(written).lower())} - {"value", *BUILT_IN}
