"""Whether the names in a formula mean anything where it stands."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from games import kit
from games.engine.schema import KeyPath, not_among, quoted
from games.kit import Rng, say, say_n
from games.kit.table import Pace
from games.packs import formulas
from games.packs.functions import FUNCTIONS, YIELDING
from games.packs.limits import depth_of
from games.packs.model import Pack
from games.packs.scope import CARD_NAMES, SEEN, Scope, names_of
from games.packs.state import State
from games.packs.steps import Step


class PlacedStep(NamedTuple):
    keys: KeyPath
    step: Step
    rolled: Collection[str]
    """The dice that may have been rolled before it."""


def every_step(pack: Pack) -> Iterator[PlacedStep]:
    """Set-up can count on its own dice, a card on the rules' too, and the rules on any."""

    def placed(numbers: list[int]) -> list[tuple[KeyPath, Step]]:
        return [(("steps", number), pack.steps[number]) for number in pack.within(numbers)]

    def dice(steps: Iterable[tuple[KeyPath, Step]]) -> Counter[str]:
        return Counter(die for _, step in steps for die in step.roll)

    outline = pack.outline
    cards = [
        [(("cards", index), face), *placed([n for each in face.lists.values() for n in each])]
        for index, face in enumerate(pack.cards)
    ]
    set_up = placed(outline.on.get("setup", []))
    routines = placed([number for each in outline.routines.values() for number in each])
    rules = placed([n for moment, each in outline.on.items() if moment != "setup" for n in each])
    rules += [*routines, *placed([event.step for event in outline.events])]
    by_rules = dice([*set_up, *rules])
    groups = [(set_up, dice([*set_up, *routines]))]
    groups += [(card, by_rules + dice(card)) for card in cards]
    groups.append((rules, by_rules + dice(each for card in cards for each in card)))
    for group, rolls in groups:
        for keys, step in group:
            yield PlacedStep(keys, step, {die for die in rolls if rolls[die] > (die in step.roll)})


class Names:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        state = State({}, dict.fromkeys(pack.outline.counters, 0))
        self._scope = Scope(kit.Table(state, pack, {}, Rng(0), Pace()), only_looking=True)

    def knows(self, name: str) -> bool:
        if named := self._pack.outline.formulas.get(name):
            return not named.parameters
        try:
            self._scope[name]
        except KeyError:
            return False
        return True

    def faults_in(
        self, text: str, rolled: Collection[str], *, shown: bool = False, own: Collection[str] = ()
    ) -> Iterator[str]:
        """A formula that is only `shown` may list the words that a die rolled.

        `own` are the names of its parameters.
        """
        try:
            formula = formulas.parse(text)
        except formulas.FormulaError as error:
            yield say("cannot work out {text}: {cause}", text=quoted(text), cause=error.args[0])
            return
        dice, tables = self._pack.outline.dice, self._pack.outline.tables
        named = self._pack.outline.formulas
        for name in (each for each in formula.names if each not in own):
            head = name.partition(".")[0]
            as_a_word = (
                shown or formula.tables or name in dict(formula.words) or formula.tokens == (name,)
            )
            if head in dice and head not in rolled:
                yield say("the die {head} has not been rolled at this point", head=quoted(head))
            elif name in dice and not dice[name].numbered and not as_a_word:
                example = f"{name}.{dice[name].faces[0].lower()}"
                yield say(
                    "{name} has no total; count one face, as in {example}",
                    name=quoted(name),
                    example=example,
                )
            elif not self.knows(name):
                yield self._stranger(name)
        for name, keys in formula.tables:
            if name in named:
                if keys != len(named[name].parameters):
                    yield self._how_to_write(name)
            elif name not in tables and name not in YIELDING:
                yield not_among("table or function", name, [*tables, *named, *FUNCTIONS, *YIELDING])
            elif name not in tables:
                if keys not in YIELDING[name]:
                    example = f"{name}(a)" if name == "counter" else f"{name}(a, b)"
                    yield say("write it as {example}", example=example)
            elif keys != (depth := depth_of(tables[name])):
                yield say_n(
                    "the table {name} takes {count} key, not {keys}",
                    "the table {name} takes {count} keys, not {keys}",
                    name=quoted(name),
                    count=depth,
                    keys=keys,
                )

    def _how_to_write(self, name: str) -> str:
        parameters = self._pack.outline.formulas[name].parameters
        example = f"{name}({', '.join(parameters)})" if parameters else name
        return say("write it as {example}", example=example)

    def _stranger(self, name: str) -> str:
        pack, (head, _, field) = self._pack, name.partition(".")
        if name in pack.outline.formulas:
            return self._how_to_write(name)
        if name in pack.outline.tables:
            return say(
                "{name} is a table: give it a key, as in {bare}(1)", name=quoted(name), bare=name
            )
        if head in (*CARD_NAMES, SEEN) and field:
            return not_among("field", field, sorted(pack.fields))
        if name in pack.fields:
            return say("{name} is a card's field: write card.{bare}", name=quoted(name), bare=name)
        alike = {each for each in names_of(pack) if each.count(".") == name.count(".")}
        cause = not_among("name", name, sorted(alike))
        return (
            cause
            if "did you mean" in cause or field
            else say("{cause} (a word needs 'quotes')", cause=cause)
        )
