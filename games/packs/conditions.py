"""Finds the conditions that always hold, or never do, whatever happens in play."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, product
from math import prod
from typing import Any, TypeAlias

from games.engine.schema import quoted
from games.kit import joined, say
from games.packs import formulas
from games.packs.model import Pack
from games.packs.ranges import field_read_by, values_of, words_held_by
from games.packs.scope import CONSTANTS, field_of
from games.packs.state import ROUND, ROUND_TURN, TURN
from games.packs.steps import BOT
from games.packs.values import BotName, Value, is_true

MOST_FOR_ONE, MOST_IN_ALL = 20_000, 300_000
"""Positions tried. A condition that would need more is given the benefit of the doubt."""
LONGEST_GAME = 999
"""Turns or rounds, where the pack sets no end to them."""

_Cases: TypeAlias = Sequence[dict[str, Value]]
"""All that some names can stand for together."""


class _Position(dict[str, Any]):
    pack: Pack

    def __missing__(self, name: str) -> Any:
        outline, bare = self.pack.outline, name.removesuffix("()")
        if named := outline.formulas.get(bare):
            call = partial(formulas.named_value, named.text, named.parameters, self)
            return call if name != bare else call()
        return outline.tables[bare] if name != bare else CONSTANTS[name]


class Conditions:
    def __init__(self, pack: Pack) -> None:
        self._pack, self._tried = pack, 0
        rolls = [step.roll for step in pack.all_steps]
        self._most_rolled = {
            die: max((r.get(die, 0) for r in rolls), default=0) for die in pack.outline.dice
        }
        takes = [take for step in pack.all_steps for _, take in step.takes()]
        self._draws_can_fail = (
            any(
                d.when_empty == "stop" or d.after_draw == "out" for d in pack.outline.decks.values()
            )
            or any(t.where or t.title or t.until or t.to.deck or t.source.part for t in takes)
            or any(face.once for face in pack.cards)
        )

    def doubt_about(self, text: str, *, may_always_hold: bool = False) -> str:
        outline = self._pack.outline
        parsed = [formulas.parse(each) for each in outline.behind([text])]
        for word in (word for each in parsed for word in each.bare):
            return say(
                "{word} by itself always counts the same: write each comparison in full", word=word
            )
        own = {each for named in outline.formulas.values() for each in named.parameters}
        names = outline.names_in([text]) - outline.formulas.keys() - CONSTANTS.keys()
        tokens = [token for each in parsed for token in each.tokens]
        if len(tokens) == 1 and not names and not formulas.is_word(tokens[0]):
            return ""
        if names & own or "counter" in tokens or self._tried > MOST_IN_ALL:
            return ""
        near = {int(t) + off for t in tokens if t.isdecimal() and t.isascii() for off in (-1, 0, 1)}
        only_compares = not any(
            t in ("+", "-", "*", "/", "%") or each.tables for each in parsed for t in each.tokens
        )
        if (found := self._outcomes(text, sorted(names), near)) and not only_compares:
            found = self._outcomes(text, sorted(names), None)
        if found == {False}:
            return joined(
                "", [say("{text} can never hold", text=quoted(text)), self._limits(names)]
            )
        return (
            say("{text} always holds", text=quoted(text)) if found and not may_always_hold else ""
        )

    def _limits(self, names: set[str]) -> str:
        counters = self._pack.outline.counters
        stops = [
            say(
                "{name} stops at {max} and at {min}",
                name=quoted(name),
                max=counters[name].max,
                min=counters[name].min,
            )
            for name in sorted(names)
            if name in counters and counters[name].start_word is None
        ]
        return joined("", [": ", joined("; ", stops)]) if stops else ""

    def _outcomes(self, text: str, names: list[str], near: set[int] | None) -> set[bool]:
        """The one outcome that it has, or nothing. With `near`, of a range only a few are tried."""
        groups = list(self._groups(names, near))
        if not all(groups) or prod(map(len, groups)) > MOST_FOR_ONE:
            return set()
        found: set[bool] = set()
        for cases in islice(product(*groups), MOST_FOR_ONE):
            position = _Position({name: value for case in cases for name, value in case.items()})
            position.pack = self._pack
            self._tried += 1
            found.add(is_true(formulas.parse(text).value(position)))
            if len(found) > 1:
                return set()
        return found

    def _groups(self, names: list[str], near: set[int] | None) -> Iterator[_Cases]:
        pack, of_cards = self._pack, dict[str, list[str]]()
        for name in names:
            if field_read_by(name) and not pack.outline.faces and name not in pack.outline.counters:
                of_cards.setdefault(name.rpartition(".")[0] or name, []).append(name)
                continue
            values = self._range_of(name)
            if isinstance(values, range) and near is not None:
                few = {*values[:2], *values[-2:], *near, *(-each for each in near)}
                values = sorted(each for each in few if each in values)
            yield [{name: value} for value in values[: MOST_FOR_ONE + 1]]
        for card, read in of_cards.items():
            self._tried += len(pack.cards) // 5
            fields = list(map(field_read_by, read))
            rows = {tuple(field_of(face, each) for each in fields) for face in pack.cards}
            if self._draws_can_fail or card != "card":
                rows.add(("",) * len(read))
            yield [dict(zip(read, row, strict=True)) for row in rows]

    def _range_of(self, name: str) -> Sequence[Value]:
        """Nothing if it is not known."""
        pack, outline = self._pack, self._pack.outline
        if counter := outline.counters.get(name):
            holds_words = counter.start_word is not None or words_held_by(pack, name)[1:]
            return [] if holds_words else range(counter.min, counter.max + 1)
        if die := outline.dice.get(name):
            faces, count = die.faces, self._most_rolled[name]
            if count != 1 or die.again:
                return []
            return sorted({*map(int, faces)}) if die.numbered else faces
        if question := pack.questions.get(name):
            return (
                ["", *values]
                if (values := values_of(pack, name))
                else self._asked(name, question.choices)
            )
        if name in (TURN, ROUND, ROUND_TURN):
            top = {ROUND: outline.rounds, ROUND_TURN: outline.turns_per_round}.get(name, "")
            if name == ROUND and not outline.has_rounds:
                return [0]
            return range(int(top if re.fullmatch("[0-9]{1,4}", top) else LONGEST_GAME) + 1)
        if name == BOT:
            bots = [BotName(bot.name) for bot in outline.bots.values()]
            for bot, key in zip(bots, outline.bots, strict=True):
                bot.key = key
            return ["", *bots]
        return [*values_of(pack, name), *([""] if field_read_by(name) else [])]

    def _asked(self, name: str, choices: Sequence[str]) -> Sequence[Value]:
        asked = [q for step in self._pack.all_steps for _, q in step.questions() if q.name == name]
        return (
            [] if choices else range(min(0, *(q.min for q in asked)), max(q.max for q in asked) + 1)
        )
