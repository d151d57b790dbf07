"""Turns the rows of a legend's Settings into the keys of a pack."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from firmware.library.packs import columns, languages
from firmware.library.packs.legend import SETTING, SETTINGS, VALUE, Legend, row_of
from firmware.library.packs.legend_symbols import PLACES, Symbols, items_in
from firmware.library.packs.levels import levels_in
from firmware.library.reports import Cell, FileReport
from firmware.typed_text import one_line
from games.engine.schema import not_among, quoted
from games.kit import say
from games.packs.texts import YOUR_SCORE
from games.packs.values import as_value, number_in

_TEXTS = "title", "about", "author", "version", "licence", "icon", "language", "levels"
_FORMULAS = "rounds", "turns_per_round", "you_start", "you_win_if", "you_lose_if"
_MOMENTS = {"set_up": "setup", "round_start": "round_start", "round_end": "round_end"}
_MOMENTS |= {"each_turn": "turn", "game_end": "end"}
_ALSO_CALLED = {"setup": "set_up", "license": "licence", "name": "title", "counters": "counter"}
_ALSO_CALLED |= {"level": "levels", "its_score": "score", "automa_score": "score"}
_OF_THE_SCORE = "score", "your_highest_score", "ties", "lowest_wins"
HIGHEST_SCORE = 200


def _label_of(counter: str) -> str:
    return counter[:1].upper() + counter[1:].replace("_", " ")


def _pairs(text: str) -> dict[str, Any]:
    pairs = (item.partition("=") for item in items_in(text))
    return {name.strip(): as_value(value.strip()) for name, _, value in pairs}


def names_of(legend: Legend) -> Iterator[str]:
    """Of each of its settings, in one spelling. An empty cell goes on from above."""
    name = ""
    for setting in legend.settings:
        name = columns.field_name(setting.name) or name
        yield _ALSO_CALLED.get(name, name)


class Settings:
    def __init__(
        self, report: FileReport, symbols: Symbols, translations: languages.Translations
    ) -> None:
        self._report, self._symbols, self._translations = report, symbols, translations
        self.values: dict[str, Any] = {"on": {}}
        self.decks: list[str] = []
        """Those that a turn draws from, if the settings say."""
        self.every_deck: list[str] = []
        """To be filled in once the cards have been read."""
        self._score: dict[str, tuple[str, Cell]] = {}
        self._where = Cell(SETTINGS)
        self._levels: list[str] = []
        self._readers: dict[str, Callable[[str], None]] = {
            "counter": self._counter,
            "by_level": self._by_level,
            "option": self._option,
            "event": self._event,
            "example": self._example,
            "draw_from": lambda value: self.decks.extend(items_in(value.lower())),
            "shuffle_each_round": self._shuffle,
        }

    def read(self, legend: Legend) -> None:
        named = enumerate(zip(names_of(legend), legend.settings, strict=True))
        rows = [(name, setting, row_of(setting, index)) for index, (name, setting) in named]
        self._levels = [
            x for name, each, _ in rows if name == "levels" for x in levels_in(each.value)
        ]
        for name, setting, row in rows:
            self._where = Cell(SETTINGS, row, VALUE)
            if value := setting.value.strip():
                self._read(name, value)
            for language, version in setting.translations.items():
                self._note_a_translation(name, value, language, version)
        self._finish_the_score()

    def _note_a_translation(self, name: str, value: str, language: str, version: str) -> None:
        own, other = [value], [version]
        if name == "levels":
            own, other = self._levels, items_in(version)
        elif name in ("event", "counter"):
            own, other = (
                [*map(str.strip, re.split("[:=,]", x, maxsplit=1))] for x in (value, version)
            )
            own[0] = _label_of(own[0]) if name == "counter" else own[0]
        fill = self._symbols.with_fields
        languages.note(self._translations, [*map(fill, own)], language, [*map(fill, other)])

    def _read(self, name: str, value: str) -> None:
        if name in self._readers:
            self._readers[name](value)
        elif name in _MOMENTS:
            steps = self._symbols.sentence_or_steps(value, self._where)
            self.values["on"].setdefault(_MOMENTS[name], []).extend(steps)
        elif name in self.values or name in self._score:
            self._report.fault(
                self._where, say("{name} is set twice", name=quoted(name.replace("_", " ")))
            )
        elif name in _OF_THE_SCORE:
            self._score[name] = value, self._where
        elif name in _TEXTS or name in _FORMULAS:
            number = number_in(value) if name in _FORMULAS and value.isalpha() else None
            self.values[name] = value if number is None else number
            self._report.cells[name,] = self._where
        else:
            known = [*_TEXTS, *_FORMULAS, *_MOMENTS, *_OF_THE_SCORE, *self._readers]
            cause = not_among(
                "setting", name.replace("_", " "), (k.replace("_", " ") for k in known)
            )
            self._report.fault(self._where._replace(column=SETTING), cause)

    def _add(self, table: str, name: str, value: Any) -> str:
        key = columns.field_name(name)
        if key in self.values.setdefault(table, {}):
            self._report.fault(self._where, say("{name} is set twice", name=quoted(name)))
        self.values[table][key], self._report.cells[table, key] = value, self._where
        return key

    def _for_each_level(self, text: str) -> dict[str, Any] | None:
        values = [as_value(each.strip()) for each in re.split("[/,;]", text)]
        if len(values) == len(self._levels):
            return dict(zip(self._levels, values, strict=True))
        cause = say(
            "it has {count} values, and Levels has {wanted}",
            count=len(values),
            wanted=len(self._levels),
        )
        self._report.fault(self._where, cause)
        return None

    def _counter(self, value: str) -> None:
        """`honey = 0/3, max 9, icon bee, quiet`. Several may follow one another."""
        counter: dict[str, Any] | None = None
        for item in items_in(value):
            key, _, rest = item.partition(" ")
            if counter is not None and key.lower() in ("min", "max", "icon", "quiet", "hidden"):
                counter[key.lower()] = rest.strip("=: ") or True
                continue
            name, _, start = map(str.strip, item.replace(":", "=").partition("="))
            if not start and (apart := re.fullmatch(r"(.+) (-?[\d/]+)", name)):
                name, start = apart.groups()
            counter = {"label": _label_of(name)}
            if start:
                counter["start"] = (self._for_each_level(start) or 0) if "/" in start else start
            self._add("counters", name, counter)

    def _by_level(self, value: str) -> None:
        """`tip = 0/2`"""
        name, _, values = value.replace(":", "=").partition("=")
        if table := self._for_each_level(values):
            key = self._add("tables", f"{name.strip()}_at", table)
            self._add("formulas", name, f"{key}(level)")

    def _option(self, value: str) -> None:
        """`map = Shallows, Deep Fen`, or a name alone for yes or no."""
        name, _, choices = value.replace(":", "=").partition("=")
        self._add("options", name, items_in(choices.replace("/", ",")) or False)

    def _event(self, value: str) -> None:
        """`I rob its cart: lose 2`"""
        label, _, does = map(str.strip, value.partition(":"))
        if not does:
            self._report.fault(
                self._where, say("write it as its name in the menu, a colon, and what happens")
            )
            return
        steps = self._symbols.sentence_or_steps(does, self._where)
        event = {"label": label, "steps": steps, PLACES: {"": self._where}}
        self.values.setdefault("events", []).append(event)

    def _example(self, value: str) -> None:
        """`Market with honey = 5 reply Yes gives points = 5`"""
        card, *parts = re.split(r"(?i)(?:^|,? )(with|reply|gives|shows) ", one_line(value))
        said = dict(zip(map(str.lower, parts[::2]), parts[1::2], strict=True))
        if not said.keys() & {"gives", "shows"}:
            self._report.fault(
                self._where, say("write it as: Market with honey = 5 gives points = 5")
            )
            return
        example = {
            "cards": items_in(card),
            "given": _pairs(said.get("with", "")),
            "replies": items_in(said.get("reply", "")),
            "expect": _pairs(said.get("gives", "")),
            "shows": said.get("shows", []),
        }
        self.values.setdefault("examples", []).append(example | {PLACES: {"": self._where}})

    def _is_yes(self, value: str, where: Cell) -> bool:
        if number_in(value) is None:
            self._report.fault(where, say("it must be yes or no, not {value}", value=quoted(value)))
        return bool(number_in(value))

    def _shuffle(self, value: str) -> None:
        if self._is_yes(value, self._where):
            step = {"shuffle": self.every_deck, PLACES: {"": self._where}}
            self.values["on"].setdefault("round_end", []).append(step)

    def _finish_the_score(self) -> None:
        if "score" not in self._score:
            for name, (_, where) in self._score.items():
                self._report.fault(
                    where, say("{name} needs a row Score", name=quoted(name.replace("_", " ")))
                )
            return
        (score, where), given = self._score["score"], {k: v for k, (v, _) in self._score.items()}
        ties = given.get("ties", "tie").lower().removeprefix("the ").split()[0]
        result: dict[str, object] = {"you": "your_score", "automa": score, "ties": ties}
        if "lowest_wins" in given:
            result["lowest_wins"] = self._is_yes(*self._score["lowest_wins"])
        highest = given.get("your_highest_score", HIGHEST_SCORE)
        places: dict[Any, Cell] = {"": where}
        places["number"] = self._score.get("your_highest_score", (0, where))[1]
        question = {"name": "your_score", "ask": str(YOUR_SCORE), "max": highest}
        step = {"number": question, "result": result, PLACES: places}
        self.values["on"].setdefault("end", []).append(step)
        self._report.cells["on", "end", len(self.values["on"]["end"]) - 1, "result", "ties"] = (
            self._score.get("ties", (0, where))[1]
        )
