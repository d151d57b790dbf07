"""Every card and branch of a pack as the player would see it, played by the real interpreter."""

from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any, NamedTuple

from games import kit
from games.engine.schema import KeyPath
from games.kit import Deck, Flow, Move, Numbers, Objection, Prompt, Result, Rng
from games.kit.parts import Change, TableLine, text_of
from games.kit.table import Pace
from games.packs import asking, effects, status, wording
from games.packs.dealing import new_state
from games.packs.interpreter import Interpreter
from games.packs.model import Outcome, Pack, Step
from games.packs.scope import Scope
from games.packs.screen import Screen
from games.packs.state import NO_CARD, Table, Task

LONGEST_TURN = 100
"""Screens. A turn of more is taken to be endless."""
MOST_WORK = 3_000_000
MOST_CARDS_TRIED = 100
"""To find one that suits a step's conditions."""


class Sample(NamedTuple):
    keys: KeyPath
    """Of the card or step that it shows."""
    prompt: Prompt[Any]
    table: list[TableLine]
    endless: bool = False


class _Steered(Interpreter):
    """Takes the steps of `way`, whatever their conditions, and none of their `rivals`."""

    way: Collection[int] = ()
    rivals: Collection[int] = ()

    def holds(self, task: Task) -> bool:
        return task.step in self.way or (task.step not in self.rivals and super().holds(task))

    def applies(self, task: Task) -> Flow[bool]:
        if self.step_of(task).ask and self.holds(task):
            yield from asking.yes_or_no(self.step_of(task), self.screen, self.scope)
        return self.holds(task)

    def is_objected_to(self, objection: Objection, task: Task) -> bool:
        return task.step in self.way and bool(self.step_of(task).reply)


class Rehearsal:
    def __init__(self, pack: Pack, options: Mapping[str, str]) -> None:
        self._pack = pack
        rng = Rng(0)
        self._start: Table = kit.Table(new_state(options, pack, rng), pack, options, rng, Pace())
        self._taken: set[int] = set()
        self._work = 0

    def samples(self) -> Iterator[Sample]:
        """The set-up, each card with its branches, then the rest. No two read the same."""
        seen = set()
        for sample in self._all():
            prompt = sample.prompt
            words = (
                prompt.headline.partition("\t")[0],
                *(text_of(line) for line in prompt.lines if not isinstance(line, Change)),
                *prompt.labels,
                repr(prompt.picture),
            )
            if words not in seen or sample.endless:
                seen.add(words)
                yield sample
            if sample.endless or self._work > MOST_WORK:
                return

    def _all(self) -> Iterator[Sample]:
        pack, outline, state = self._pack, self._pack.outline, self._start.state
        yield from self._play(self._start, Task("setup"), ("on", "setup"))
        state.agenda = []
        state.rolls = {die: effects.roll(self._start, die, 1) for die in outline.dice}
        for card, face in enumerate(pack.cards):
            yield from self._card(card)
            for way, rivals in self._ways_into(face, [], []):
                table, draw = self._with_on_top(card), Task("draw", deck=face.deck)
                yield from self._steered(table, draw, way, rivals)
        if not pack.cards:
            yield from self._play(self._copy(), Task("turn"), ("on", "turn"))
        lists = [*outline.on.items(), *(("turn", steps) for steps in outline.routines.values())]
        for kind, steps in [*lists, *(("event", [event.step]) for event in outline.events)]:
            for way, rivals in self._ways_into(Step(steps=steps), [], []):
                yield from self._rule(kind, way, rivals)
        if outline.you_win_if:
            yield self._ending("you_win_if", "won")
        if outline.you_lose_if:
            yield self._ending("you_lose_if", "lost")

    def _ending(self, key: str, outcome: Outcome) -> Sample:
        table = self._copy()
        table.state.turn = 1
        result = Result(outcome, wording.length_of_game(table))
        card = wording.result(table, Screen(table), result)
        return Sample((key,), card, status.table_view(table))

    def _card(self, card: int) -> Iterator[Sample]:
        """In a whole turn, if the rules have something to say about it."""
        deck, shown = self._pack.cards[card].deck, False
        if self._pack.redraws or not self._pack.outline.by_hand:
            table = self._with_on_top(card)
            for sample in self._play(table, Task("turn"), ("cards", card)):
                is_in_use = table.state.drawn.get(deck, (NO_CARD,))[0] == card
                shown |= is_in_use
                if is_in_use or sample.endless:
                    yield sample
        face = self._pack.cards[card]
        if not shown and (face.title or face.text):
            table = self._with_on_top(card)
            table.state.turn = table.state.turn_in_round = 1
            yield from self._play(table, Task("draw", deck=deck), ("cards", card), screens=1)

    def _rule(self, kind: str, way: list[int], rivals: list[int]) -> Iterator[Sample]:
        pack, table = self._pack, self._copy()
        bot = next(iter(pack.outline.bots), "")
        if pack.cards:
            scope = Scope(table, only_looking=True)
            conditions = [pack.steps[number].condition for number in way]
            cards = range(min(len(pack.cards), MOST_CARDS_TRIED))
            card = max(cards, key=lambda each: sum(scope.fits(each, c) for c in conditions))
            self._work += scope.work
            table = self._with_on_top(card)
            table.state.last_deck = pack.cards[card].deck
            table.state.drawn[table.state.last_deck] = card, card
        labels = {event.step: event.label for event in pack.outline.events}
        in_a_routine = any(way[0] in steps for steps in pack.outline.routines.values())
        task = Task("test", way[0], bot=bot if in_a_routine else "")
        yield from self._steered(table, task, way, rivals, kind, labels.get(way[0], ""))

    def _ways_into(
        self, step: Step, way: list[int], rivals: list[int]
    ) -> Iterator[tuple[list[int], list[int]]]:
        """To each step that shows something and has not been seen, with the steps in its way."""
        for key, numbers in step.lists.items():
            for place, number in enumerate(numbers):
                inner = self._pack.steps[number]
                passed = [*rivals, *numbers[:place]] if key in ("branches", "try") else rivals
                shows = any(inner.texts()) or inner.picture or inner.result or key == "branches"
                if shows and number not in self._taken:
                    yield [*way, number], passed
                yield from self._ways_into(inner, [*way, number], passed)

    def _steered(
        self,
        table: Table,
        task: Task,
        way: list[int],
        rivals: list[int],
        kind: str = "turn",
        label: str = "",
    ) -> Iterator[Sample]:
        table.state.turn = table.state.turn_in_round = 1
        table.state.agenda, table.state.your_turn = [task], True
        for _ in range(LONGEST_TURN):
            interpreter = _Steered(table)
            interpreter.way, interpreter.rivals = way, rivals
            interpreter.screen.kind, interpreter.screen.label = kind, label
            prompts = list(_usual_answers(interpreter.play()))
            self._work += interpreter.scope.work
            if prompts[-1].topic == "stopped":  # steering can hold a loop open
                return
            if way[-1] in interpreter.screen.taken:
                self._taken.update(way)
                view = status.table_view(table)
                yield from (Sample(("steps", way[-1]), prompt, view) for prompt in prompts)
                return
            if not table.state.agenda:
                return

    def _play(
        self, table: Table, task: Task, keys: KeyPath, screens: int = LONGEST_TURN
    ) -> Iterator[Sample]:
        table.state.agenda = [task]
        table.state.your_turn = True
        for number in range(1, screens + 1):
            interpreter = Interpreter(table)
            if task.kind == "draw":
                interpreter.screen.kind = table.state.phase = "turn"
            for prompt in _usual_answers(interpreter.play()):
                endless = prompt.topic == "stopped" or number == LONGEST_TURN
                drawn = interpreter.screen.cards
                place = ("cards", drawn[-1][1]) if drawn and not endless else keys
                yield Sample(place, prompt, status.table_view(table), endless)
            self._taken.update(interpreter.screen.taken)
            self._work += interpreter.scope.work
            if not table.state.agenda:
                return

    def _copy(self) -> Table:
        start = self._start
        decks = {
            name: Deck(deck.name, [*deck.pile], [*deck.discards])
            for name, deck in start.state.decks.items()
        }
        state = replace(deepcopy(replace(start.state, decks={})), decks=decks)
        return kit.Table(state, self._pack, start.options, deepcopy(start.rng), Pace())

    def _with_on_top(self, card: int) -> Table:
        table, name = self._copy(), self._pack.cards[card].deck
        pile = table.state.decks.setdefault(name, Deck(name, [])).pile
        if card in pile:
            pile.remove(card)
        pile.insert(0, card)
        return table


def _usual_answers(move: Move) -> Iterator[Prompt[Any]]:
    """Every prompt of the move, each answered with its first reply."""
    value: object = None
    while True:
        try:
            prompt = move.send(value)
        except StopIteration as end:
            yield end.value
            return
        yield prompt
        if isinstance(prompt, Numbers):
            value = [each.value for each in prompt.fields]
        else:
            value = prompt.value_of(0)
