"""Turns the symbols in a cell into the steps that their legend says."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from firmware.library.packs import languages
from firmware.library.packs.legend import LEGEND, SYMBOL_COLUMNS, Legend, Symbol, row_of
from firmware.library.packs.symbols import without_emoji
from firmware.library.reports import Cell, FileReport
from firmware.typed_text import as_name, one_line
from games.engine.schema import not_among, quoted
from games.kit import say
from games.packs import formulas
from games.packs.limits import MOST_IN_A_LIST, MOST_STEPS
from games.packs.values import Value, as_value, is_true, number_in

PLACES = "@places"
"""A step's key for the cell that each of its other keys came from, and under "" its own."""
_AMOUNT = r"[-+$€£]?\d+%?"
_SETS_PLAY_GOING: Mapping[str, dict[str, Any]] = {
    "draw again": {"redraw": True},
    "redraw": {"redraw": True},
    "shuffle": {"reshuffle": True},
    "reshuffle": {"reshuffle": True},
    "stop": {"then": "stop"},
    "end the round": {"then": "round_end"},
    "end the game": {"then": "end"},
    "nothing": {"text": "It does nothing."},
}
_KEYS = {"text": "text", "only_if": "if", "ask": "ask", "assumes": "assume", "reply": "cannot"}

Step = dict[str, Any]


class Use(NamedTuple):
    name: str
    amount: Value | None = None


def symbol_name(text: str) -> str:
    return as_name(without_emoji(text))


class Symbols:
    def __init__(
        self, report: FileReport, legend: Legend, translations: languages.Translations
    ) -> None:
        self._report, self._translations = report, translations
        self._by_name: dict[str, tuple[Symbol, int]] = {}
        self.fields: set[str] = set()
        """The cards' fields, which a formula may name without `card.`."""
        self.used: set[str] = set()
        self.counters: dict[str, Cell] = {}
        """Those that symbols change, each with the first cell that does."""
        self.decks_drawn: set[str] = set()
        self.dice: set[str] = set()
        self._steps = 0
        if len(legend.symbols) > 2 * MOST_IN_A_LIST:
            raise report.give_up(
                say("too many symbols; the limit is {most}", most=2 * MOST_IN_A_LIST), Cell(LEGEND)
            )
        for index, symbol in enumerate(legend.symbols):
            name, where = symbol_name(symbol.name), Cell(LEGEND, row_of(symbol, index), "Symbol")
            if not name:
                report.fault(where, say("the symbol has no name"))
            elif self._by_name.setdefault(name, (symbol, where.row))[0] is not symbol:
                report.fault(where, say("there is already a symbol {name}", name=quoted(name)))
        for symbol, row in self._by_name.values():
            where = Cell(LEGEND, row, SYMBOL_COLUMNS["adds"])
            for _, counter, _ in self._changes(symbol.adds, where):
                self.counters.setdefault(counter, where)
        names = "|".join(map(re.escape, sorted(self._by_name, key=len, reverse=True))) or "(?!)"
        self._use = re.compile(
            rf"(?:({_AMOUNT}) ?[x×]? ?)?({names})(?:(?<!\w)|(?![^\W\d]))"
            rf"(?: ?[x×:]? ?({_AMOUNT})(?! ?[x×]? ?(?:{names})(?: ?[,;]|$)))?"
        )

    def __contains__(self, text: str) -> bool:
        return symbol_name(text) in self._by_name

    def __iter__(self) -> Iterator[tuple[str, Symbol, int]]:
        return ((name, *each) for name, each in self._by_name.items())

    def read(self, cell: str) -> list[list[Use]] | str:
        """Each entry is a symbol and those to try if it cannot. Otherwise, the words not known."""
        text = symbol_name(cell.replace("\n", ", "))
        found: list[list[Use]] = []
        at, is_a_choice = 0, False
        while at < len(text) and len(found) <= MOST_IN_A_LIST:
            if use := self._use.match(text, at):
                amount = use[1] or use[3]
                entry = Use(use[2], None if amount is None else as_value(amount))
                found[len(found) - is_a_choice :] = [[*(found[-1] if is_a_choice else ()), entry]]
                at, is_a_choice = use.end(), False
            elif between := re.compile(r"([/>]|or\b|else\b)|[ ,;+&.]|and\b|then\b").match(text, at):
                at, is_a_choice = between.end(), bool(found) and (is_a_choice or bool(between[1]))
            else:
                return re.split("[,;/>+&]", text[at:])[0].strip()
        return found

    def stranger(self, words: str) -> str:
        return not_among("symbol", re.sub(r"^[\W\d]+|[\W\d]+$", "", words) or words, self._by_name)

    def steps(self, entries: Sequence[Sequence[Use]]) -> list[Step]:
        steps = []
        for first, *others in entries:
            times = self._times(first)  # it may fail afresh each time, so the whole list repeats
            uses = [first if times == 1 else Use(first.name), *others]
            tries = [each for use in uses for each in self._tries(use, ())]
            is_a_list = tries[1:] or tries[0].keys() & {"assume", "cannot"}
            step: Step = {"try": tries} if is_a_list else tries[0]
            if is_a_list and (dice := {die for each in tries for die in each.pop("roll", ())}):
                step["roll"] = sorted(dice)  # one roll serves whichever of them is played
            steps.append(step if times == 1 else {"repeat": times, "steps": [step]})
        return steps

    def _times(self, use: Use) -> int:
        """A symbol that has no use for its amount is played so many times."""
        if use.amount is None or _uses_its_value(self._by_name[use.name][0]):
            return 1
        return 1 if (times := number_in(use.amount)) is None else times

    def sentence_or_steps(self, text: str, where: Cell) -> list[Step]:
        """For a cell that may hold either."""
        if special := self._special(text):
            return [special | {PLACES: {"": where}}]
        if isinstance(entries := self.read(text), str):
            self._doubt_a_sentence(text, where)
            return [{"text": self.with_fields(text), PLACES: {"": where}}]
        return self.steps(entries)

    def loses_its_word(self, use: Use) -> bool:
        is_a_word = use.amount is not None and number_in(use.amount) is None
        return is_a_word and not _uses_its_value(self._by_name[use.name][0])

    def _doubt_a_sentence(self, text: str, where: Cell) -> None:
        cause = self.stranger(str(self.read(text)))
        if len(text.split()) <= 2 and not text.endswith((".", "!")) and "did you mean" in cause:
            self._report.warn(where, say("it is shown as typed, being an {cause}", cause=cause))

    def _special(self, text: str) -> Step:
        words = as_name(text).rstrip(".")
        if deck := re.fullmatch(r"draw from (?:the )?(.+?)(?: deck)?", words):
            self.decks_drawn.add(deck[1])
            return {"draw": deck[1]}
        return dict(_SETS_PLAY_GOING.get(words, {}))

    def _tries(self, use: Use, above: tuple[str, ...]) -> list[Step]:
        """The symbol's own step, and then those for when it cannot."""
        symbol, row = self._by_name[use.name]
        self.used.add(use.name)
        self._steps += 2
        if self._steps > MOST_STEPS:
            raise self._report.give_up(
                say("too many symbols on the cards; the limit is {most:,}", most=MOST_STEPS // 2)
            )
        step = self._step(symbol, row, use)
        where = Cell(LEGEND, row, SYMBOL_COLUMNS["cannot"])
        if not symbol.cannot:
            return [step]
        if special := self._special(symbol.cannot):
            return [step, special | {PLACES: {"": where}}]
        if isinstance(entries := self.read(symbol.cannot), str):
            self._doubt_a_sentence(symbol.cannot, where)
            return [step, {"text": self._text(symbol, "cannot", use), PLACES: {"": where}}]
        above = (*above, use.name)
        tries = [
            [t for each in entry if each.name not in above for t in self._tries(each, above)]
            for entry in entries
        ]
        if len(tries) == 1:
            return [step, *tries[0]]
        together = [{"try": each} for each in tries if each]
        return [step, {"steps": together, PLACES: {"": where}}]

    def _step(self, symbol: Symbol, row: int, use: Use) -> Step:
        def cell(key: str) -> Cell:
            return Cell(LEGEND, row, SYMBOL_COLUMNS[key])

        places = {"": cell("text"), "add": cell("adds"), "set": cell("adds"), "draw": cell("then")}
        step: Step = {PLACES: places}
        for key, kept_as in (_KEYS | {"icon": "icon", "picture": "picture"}).items():
            if written := getattr(symbol, key):
                is_a_formula = key == "only_if"
                text = self._formula(written, use) if is_a_formula else self._text(symbol, key, use)
                step[kept_as], places[kept_as] = text, cell(key)
        if (times := self._times(use)) != 1:
            step["repeat"] = times
        if symbol.meaning:
            step["why"] = self._text(symbol, "meaning", use)
        for kind, counter, formula in self._changes(symbol.adds, cell("adds")):
            step.setdefault(kind, {})[counter] = self._formula(formula, use)
        for part in filter(str.strip, re.split(r"[,;]|\band\b", symbol.then)):
            if not (special := self._special(part)):
                known = [*_SETS_PLAY_GOING, "draw from DECK"]
                self._report.fault(cell("then"), not_among("ending", part.strip(), known))
            step |= special
            places |= dict.fromkeys(special, cell("then"))
        worked_out = " ".join([*formulas.in_braces(symbol.text), symbol.adds])
        if dice := sorted({*re.findall(r"\bd[1-9]\d?\b", worked_out.lower())} - self.fields):
            step["roll"] = dice
            self.dice.update(dice)
        return step

    def _changes(self, text: str, where: Cell) -> Iterator[tuple[str, str, str]]:
        """`points +2`, `2 points`, `coins -value`, `honey = 0`, or `points` for the value."""
        name = r"[^\W\d][\w ]*?"
        for part in items_in(text):
            part = part.replace("−", "-").replace("{", "(").replace("}", ")")
            if match := re.fullmatch(rf"({name}) ?(=|:|[-+]=?|(?= \d)|$) ?(.*)", part):
                counter, sign, formula = match.groups()
            elif match := re.fullmatch(rf"([-+]?) ?(\d+|\(.*\)|[\w.]+) ({name})", part):
                sign, formula, counter = match.groups()
            else:
                self._report.fault(
                    where, say("cannot read {part}: write it as points +2", part=quoted(part))
                )
                continue
            formula = formula or "value"
            if sign.startswith("-"):
                formula = f"-{formula}" if re.fullmatch(r"[\w.]+", formula) else f"-({formula})"
            yield "set" if sign == "=" else "add", "_".join(counter.lower().split()), formula

    def _formula(self, text: str, use: Use | None) -> str:
        def meant(match: re.Match[str]) -> str:
            name = match[0].lower()
            if name == "value" and use:
                return _amount_in_a_formula(use)
            return f"card.{name}" if name in self.fields else match[0]

        return re.sub(rf"'[^']*'|(?<![\w.]){formulas.NAME}(?![\w.(])", meant, one_line(text))

    def with_fields(self, text: str, use: Use | None = None) -> str:
        def filled(inside: str) -> str:
            if use and inside.strip().lower() == "value":
                return str(1 if use.amount is None else use.amount)
            formula = self._formula(inside, use)
            parsed = formulas.parsed_or_none(formula)
            if formula != inside and parsed and not (parsed.names or parsed.tables):
                return str(parsed.value({}))
            return f"{{{formula}}}"

        return formulas.fill(text, filled)

    def _text(self, symbol: Symbol, key: str, use: Use) -> str:
        def finished(text: str, name: str) -> str:
            text = self.with_fields(text, use)
            return f"{name.lower().capitalize()}: {text}" if key == "meaning" else text

        text = finished(getattr(symbol, key), symbol.name)
        for language, own in symbol.translations.items():
            if key in own:
                version = finished(own[key], own.get("name", symbol.name))
                languages.note(self._translations, text, language, version)
        return text


def items_in(text: str) -> list[str]:
    """Between commas, semicolons and new lines, unless those are in brackets."""
    return [*filter(None, map(one_line, re.split(r"[,;\n](?![^()]*\))", text)))]


def _uses_its_value(symbol: Symbol) -> bool:
    texts = symbol.text, symbol.ask, symbol.assumes, symbol.reply, symbol.cannot, symbol.picture
    braced = formulas.in_braces(" ".join(texts))
    is_bare = any(re.fullmatch(r"[^\W\d][^-+=:\d]*", each) for each in items_in(symbol.adds))
    return is_bare or bool(
        re.search(r"(?i)\bvalue\b", " ".join([*braced, symbol.adds, symbol.only_if]))
    )


def _amount_in_a_formula(use: Use) -> str:
    amount = 1 if use.amount is None else use.amount
    number = number_in(amount) if is_true(amount) else 0
    return f"'{amount}'" if number is None else str(number)
