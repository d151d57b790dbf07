"""Runs the examples that an author has put into a pack."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from games.engine.schema import not_among, quoted
from games.kit import Numbers, Prompt, Rng, say
from games.packs import moves, rounds, wording
from games.packs.dealing import put_on_top
from games.packs.interpreter import Interpreter
from games.packs.limits import Faults
from games.packs.model import Example, Pack
from games.packs.names import Names
from games.packs.options import checked_ticks, options_of
from games.packs.scope import Scope, field_of
from games.packs.state import ROUND, ROUND_TURN, TURN, Do, Table
from games.packs.trials import LONGEST_TURN, Start, new_table, tried, usual_answer
from games.packs.values import Value, as_value, same

T = TypeVar("T")


class _FailedError(Exception):
    pass


class _LoadedDice(Rng):
    faces: dict[str, str]
    """By stream."""

    def choice(self, stream: str, items: Sequence[T]) -> T:
        loaded = (each for each in items if same(str(each), self.faces.get(stream, "")))
        return next(loaded, super().choice(stream, items))


def failures(pack: Pack, is_late: Callable[[], bool] = lambda: False) -> Faults:
    for index, example in enumerate(pack.examples):
        if is_late():
            yield ("examples", index), say("the check ran out of time before this example")
            return
        try:
            causes = list(_Run(pack, example).differences())
        except _FailedError as error:
            causes = [error.args[0]]
        yield from (
            (("examples", index), say("this example fails: {cause}", cause=cause))
            for cause in causes
        )


class _Run:
    def __init__(self, pack: Pack, example: Example) -> None:
        self._pack, self._example = pack, example
        self._replies = list(example.replies)
        self._shown: list[str] = []
        self._offered: list[str] = []

    def differences(self) -> Iterator[str]:
        example, table = self._example, self._set_out()
        table, result = self._play(table, self._start(table))
        if self._replies:
            raise _FailedError(not_among("reply", self._replies[0], dict.fromkeys(self._offered)))
        scope, names = Scope(table, only_looking=True), Names(self._pack)
        for name, wanted in example.expect.items():
            if name not in result:
                for cause in names.faults_in(name, self._pack.outline.dice, shown=True):
                    raise _FailedError(cause)
            found = result[name] if name in result else scope.value(name)
            if not same(found, wanted):
                yield say(
                    "{name} is {found}, not {wanted}",
                    name=name,
                    found=say("empty") if found == "" else found,
                    wanted=wanted,
                )
        shown = " ".join(" ".join(self._shown).split())
        for words in example.shows:
            if words.lower() not in shown.lower():
                yield say(
                    "it does not show {words}, but {shown}",
                    words=quoted(words),
                    shown=repr(shown[:300]),
                )

    def _set_out(self) -> Table:
        """After set-up, with the example's options, counters, dice and cards."""
        pack, outline, given = self._pack, self._pack.outline, dict(self._example.given)
        options = {each.key: each.default for each in options_of(outline, lambda: pack)}
        for name in [each for each in given if each in outline.options or each == "level"]:
            options[name] = self._option(name, str(given.pop(name)))
        rng = _LoadedDice(0)
        rng.faces = {}
        for name in [each for each in given if each in outline.dice]:
            rng.faces[f"die {name}"] = face = str(given.pop(name))
            if not any(same(each, face) for each in outline.dice[name].faces):
                raise _FailedError(not_among("face", face, outline.dice[name].faces))
        table = new_table(pack, options, rng)
        for _ in range(LONGEST_TURN):
            if table.state.agenda or not table.state.set_up:
                table = tried(table, moves.go_on, usual_answer).interpreter.table
        for name, value in given.items():
            if name in outline.counters:
                table.state.counters[name] = value
            elif name in (ROUND, TURN, ROUND_TURN) and isinstance(value, int):
                is_about_to_begin = name != ROUND and self._example.moment == "turn"
                setattr(table.state, name, value - (is_about_to_begin and not self._example.event))
            else:
                known = [*outline.counters, *options, *outline.dice, ROUND, TURN, ROUND_TURN]
                raise _FailedError(not_among("name", name, known))
        if ROUND in given:
            rounds.do_you_start(Scope(table))
        for wanted in reversed(self._example.cards):
            put_on_top(table.state, pack, self._card(wanted))
        return table

    def _option(self, name: str, value: str) -> str:
        setting = self._pack.outline.options.get(name)
        if setting and setting.ticks:
            try:
                return checked_ticks(setting, value)
            except ValueError as error:
                raise _FailedError(*error.args) from None
        choices = setting.choices if setting else self._pack.outline.levels
        for choice in choices:
            if same(choice, value):
                return choice
        raise _FailedError(not_among(name, value, choices))

    def _card(self, wanted: Any) -> int:
        cards = self._pack.cards
        if not isinstance(wanted, dict):
            for card in wording.cards_called(self._pack, wanted):
                return card
            raise _FailedError(not_among("card", str(wanted), map(wording.name_of, cards)))
        for card, face in enumerate(cards):
            if all(same(field_of(face, name), value) for name, value in wanted.items()):
                return card
        raise _FailedError(
            say("no card has {names}", names=", ".join((f"{k} {v}" for k, v in wanted.items())))
        )

    def _start(self, table: Table) -> Start:
        labels = [event.label.lower() for event in self._pack.outline.events]
        if not (label := self._example.event.lower()):
            if self._example.moment == "round_start":
                table.state.round -= 1
            return partial(moves.skip_to, Do(self._example.moment))
        if label not in labels:
            raise _FailedError(not_among("event", label, labels))
        return partial(moves.raise_event, labels.index(label))

    def _play(self, table: Table, start: Start) -> tuple[Table, dict[str, Value]]:
        """To the end of the turn. Also returns what an example can expect of a result."""
        for _ in range(LONGEST_TURN):
            facts: tuple[str, ...] = ()
            answers = list(self._replies)
            while True:
                self._replies = list(answers)
                trial = tried(table, start, self._answer, facts)
                self._offered += [each.label for each in trial.objections]
                wanted = self._replies[0].lower() if self._replies else ""
                if not (chosen := [o for o in trial.objections if o.label.lower() == wanted]):
                    break
                del answers[len(answers) - len(self._replies)]
                facts = (*facts, chosen[-1].fact)
            self._shown += [text for prompt in trial.prompts for text in (*prompt.text, prompt.cue)]
            table, start = trial.interpreter.table, moves.go_on
            if ended := trial.interpreter.screen.result:
                scores = {"you": ended.your_score or 0, "automa": ended.automa_score or 0}
                return table, {"result": ended.outcome, **scores}
            if not table.state.agenda:
                break
        return table, {}

    def _answer(self, prompt: Prompt[Any], interpreter: Interpreter) -> object:
        wanted = self._replies[0] if self._replies else ""
        if isinstance(prompt, Numbers):
            if as_value(wanted) in prompt.fields[0].allowed:
                return [int(self._replies.pop(0))]
            return usual_answer(prompt, interpreter)
        self._offered += prompt.labels
        for index, label in enumerate(prompt.labels):
            if label.lower() == wanted.lower() and prompt.value_of(index) not in prompt.exceptions:
                del self._replies[0]
                return prompt.value_of(index)
        return usual_answer(prompt, interpreter)
