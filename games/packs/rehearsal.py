"""Trial games of a pack, which find every screen that it can show and none that it cannot.

The real interpreter plays them. They use only what players can bring about: the order of a
shuffled deck, their answers and events, and the value of a counter that grows in play.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from games.engine.schema import KeyPath
from games.kit import Numbers, Objection, Prompt, Rng
from games.kit.parts import Change, TableLine, text_of
from games.packs import moves, rounds, status
from games.packs.interpreter import Interpreter
from games.packs.model import Pack
from games.packs.player import TURNS, TURNS_TO_REACH_AN_ENDING, turns_to_play
from games.packs.scope import Scope, Slip
from games.packs.state import LEVEL, Do, Table, drawn_from
from games.packs.trials import LONGEST_TURN, Start, Trial, new_table, tried

MOST_WORK = 1_500_000
WORK_OF_A_MOVE = 50
PATIENCE, PATIENCE_FOR_A_STEP = 60, 1000
"""Moves with nothing new before it stops: once every step has run, and until then."""
MOST_VERSIONS = 20
"""Of one move, with other replies and answers."""


class Sample(NamedTuple):
    keys: KeyPath
    """Of the card or step that it shows."""
    prompt: Prompt[Any]
    table: list[TableLine]
    endless: bool = False


def _shape(words: str) -> str:
    return re.sub("[0-9]+", "0", words)


def _words(prompt: Prompt[Any]) -> tuple[str, ...]:
    lines = (text_of(line) for line in prompt.lines if not isinstance(line, Change))
    title, notes = (
        prompt.headline.partition("\t")[0],
        () if prompt.topic == "setup" else prompt.notes,
    )
    return title, *lines, *map(_shape, notes), *prompt.labels, repr(prompt.picture)


class Rehearsal:
    def __init__(
        self, pack: Pack, options: Mapping[str, str], is_late: Callable[[], bool] = lambda: False
    ) -> None:
        """The games keep to `options`, and try every value of the others."""
        self._pack, self._pinned, self._is_late = pack, options, is_late
        self._rng = Rng(0)
        self._found: dict[tuple[str, ...], Sample] = {}
        self._seen: set[object] = set()
        self._tries: Counter[object] = Counter()
        self._plays: Counter[int] = Counter()
        self._work = self._stale = 0
        self._has_other_answers = self._is_endless = False
        self.taken: set[int] = set()
        """The steps that ran."""
        self.slips: set[Slip] = set()
        self.is_whole = True
        """False if it had to stop before it had seen everything."""

    def samples(self) -> list[Sample]:
        """The set-up, each card, then the rest. No two read the same."""
        outline, game = self._pack.outline, 0
        least = max([2, len(outline.levels), *(len(o.choices) for o in outline.options.values())])
        while game < least or self._stale < self._patience:
            if self._must_stop():
                self.is_whole = False
                break
            self._play_a_game(game)
            game += 1

        def rank(sample: Sample) -> tuple[int, object]:
            if sample.prompt.topic in ("setup", "result"):
                return (0 if sample.prompt.topic == "setup" else 3), 0
            return (1, sample.keys[1]) if sample.keys[0] == "cards" else (2, 0)

        return sorted(self._found.values(), key=rank)

    @property
    def _has_run_every_step(self) -> bool:
        return len(self.taken) == len(self._pack.steps)

    @property
    def _patience(self) -> int:
        if self._pack.outline.plain_text:
            return 1
        return PATIENCE if self._has_run_every_step else PATIENCE_FOR_A_STEP

    def _must_stop(self) -> bool:
        return self._is_endless or self._work > MOST_WORK or self._is_late()

    def _options(self, game: int) -> dict[str, str]:
        """The first games go through the choices in order, and later ones mix them."""
        outline, rng = self._pack.outline, self._rng
        offered = {LEVEL: outline.levels} if outline.levels else {}
        offered |= {name: option.choices for name, option in outline.options.items()}
        options = {
            name: choices[game] if game < len(choices) else rng.choice("options", choices)
            for name, choices in offered.items()
        }
        for name, option in outline.options.items():
            if option.ticks:
                share = game if game < 2 else 0.5
                options[name] = ",".join(c for c in option.choices if rng.chance("ticks", share))
        return options | dict(self._pinned)

    def _play_a_game(self, game: int) -> None:
        pack = self._pack
        table = new_table(pack, self._options(game), Rng(game))
        for name, deck in table.state.decks.items():
            if pack.outline.decks[name].shuffled:
                deck.pile.sort(key=lambda card: self._plays[card] > 0)
        self._work += len(pack.cards)
        is_searching = game > 3 and not self._has_run_every_step
        size = max((len(deck.pile) for deck in table.state.decks.values()), default=0)
        turns = TURNS_TO_REACH_AN_ENDING if is_searching else turns_to_play(pack)
        turns = size if pack.outline.plain_text else max(turns, size, TURNS)
        screens = 0
        for _ in range(4 * turns + LONGEST_TURN):
            if is_searching and game % 2 and not table.state.agenda:
                self._nudge_a_counter(table)
            if (
                game
                and self._has_run_every_step
                and table.state.turn > TURNS
                and self._stale > PATIENCE
            ):
                return
            if self._must_stop() or not (start := self._next_move(table, turns)):
                return
            screens = screens + 1 if table.state.agenda else 0
            trial = self._explore(table, start, is_endless=screens >= LONGEST_TURN)
            if trial.interpreter.screen.result:
                return
            table = trial.interpreter.table

    def _next_move(self, table: Table, turns: int) -> Start | None:
        state, outline, rng = table.state, self._pack.outline, self._rng
        if not (state.between_turns and state.set_up) or rounds.sudden_ending(table):
            return moves.go_on
        if state.turn >= turns:
            return partial(moves.skip_to, Do.END) if outline.on.get("end") else None
        scope = Scope(table, only_looking=True)
        for number, event in enumerate(outline.events):
            if scope.holds(event.condition) and rng.chance("events", 0.3 / len(outline.events)):
                trial = self._explore(table, start := partial(moves.raise_event, number))
                if not trial.interpreter.screen.result and trial.interpreter.state.phase != "end":
                    return start
                if rng.chance("events", 0.1):
                    return start
        for name, deck in state.decks.items() if outline.by_hand and state.turn > 1 else ():
            is_unseen = deck.pile and not self._plays[deck.pile[0]] and name != state.last_deck
            if is_unseen and not outline.plain_text and rng.chance("events", 0.5):
                return partial(moves.draw_aside, name)
        if self._pack.player_ends_rounds and state.turn_in_round and rng.chance("rounds", 0.2):
            return partial(moves.skip_to, Do.ROUND_END)
        return moves.go_on

    def _nudge_a_counter(self, table: Table) -> None:
        """Toward a number in the condition of a step that has yet to run."""
        pack, rng = self._pack, self._rng
        waiting = [
            s.condition for n, s in enumerate(pack.steps) if s.condition and n not in self.taken
        ]
        self._work += len(pack.steps) // 10
        if not waiting:
            return
        written = pack.outline.behind([rng.choice("nudges", waiting)])
        near = [int(n) + off for n in re.findall("[0-9]+", " ".join(written)) for off in (-1, 0, 1)]
        for name in sorted(pack.outline.names_in(written) & pack.growing_counters):
            counter = pack.outline.counters[name]
            value = rng.choice("nudges", [*near, counter.min, counter.max])
            table.state.counters[name] = max(counter.min, min(counter.max, value))

    def _explore(self, table: Table, start: Start, *, is_endless: bool = False) -> Trial:
        """Tries the move with each reply that is new for its cards. Returns one to go on from."""
        trials: list[Trial] = []
        waiting: list[tuple[str, ...]] = [()]
        self._stale += 1
        while waiting and len(trials) < MOST_VERSIONS:
            facts, self._has_other_answers = waiting.pop(0), False
            trials.append(trial := tried(table, start, self._answer, facts))
            self._note(trial, is_endless=is_endless)
            waiting += [facts] * self._has_other_answers
            screen = trial.interpreter.screen
            for each in trial.objections if len(facts) < 8 else ():
                key = len(facts), each.fact, (*screen.cards[-1:],), (*screen.taken[-1:],)
                if not self._tries[key] or self._rng.chance("objections", 0.15):
                    self._tries[key] += 1
                    waiting.append((*facts, each.fact))
        return self._rng.choice("ways", trials) if self._rng.chance("ways", 0.5) else trials[0]

    def _answer(self, prompt: Prompt[Any], interpreter: Interpreter) -> object:
        if isinstance(prompt, Numbers):
            [field] = prompt.fields
            ends = field.value, field.allowed[0], field.allowed[-1]
            return [
                self._rng.choice("numbers", [*ends, self._rng.choice("numbers", field.allowed)])
            ]
        values = [prompt.value_of(n) for n in range(min(len(prompt.labels), MOST_VERSIONS))]
        values = [each for each in values if not isinstance(each, Objection)]
        question = _shape(" ".join(prompt.text)), (*interpreter.screen.cards[-1:],)
        new = [each for each in values if not self._tries[question, each]]
        self._has_other_answers |= len(new) > 1
        value = new[0] if new else self._rng.choice("answers", values)
        self._tries[question, value] += 1
        return value

    def _note(self, trial: Trial, *, is_endless: bool) -> None:
        interpreter = trial.interpreter
        screen, table = interpreter.screen, interpreter.table
        self._work += interpreter.scope.work + WORK_OF_A_MOVE
        self.slips |= interpreter.scope.slips
        in_use = drawn_from(table, interpreter.scope.deck_in_use)[0]
        cards = {in_use, table.state.seen, *(card for _, card in screen.cards)}
        if not self.taken.issuperset(screen.taken) or not all(self._plays[c] for c in cards):
            self._stale = 0
        self.taken.update(screen.taken)
        self._plays.update(cards)
        for prompt in trial.prompts:
            endless = is_endless or prompt.topic == "stopped"
            self._is_endless |= endless
            marks = set(self._marks_of(prompt, trial))
            if endless or not self._seen.issuperset(marks):
                self._seen |= marks
                if (words := (*_words(prompt), "endless" * endless)) not in self._found:
                    keys, view = self._place_of(prompt, trial), status.table_view(table)
                    self._found[words], self._stale = Sample(keys, prompt, view, endless), 0

    def _marks_of(self, prompt: Prompt[Any], trial: Trial) -> Iterator[object]:
        """A screen is worth drawing if one of these is new. Other numbers alone are not new."""
        screen = trial.interpreter.screen
        yield prompt.topic, _shape(prompt.headline), *map(_shape, prompt.labels[:4])
        if prompt.topic != "card" or not screen.said:
            yield tuple(map(_shape, _words(prompt)))
        for task, card, words in screen.said if prompt is trial.prompts[-1] else ():
            step = self._pack.steps[task.step] if task.step is not None else None
            reads_the_card = step and "{" in step.title + step.text + step.note
            yield task.step, task.card, card if reads_the_card else None, _shape(words)

    def _place_of(self, prompt: Prompt[Any], trial: Trial) -> KeyPath:
        screen, table = trial.interpreter.screen, trial.interpreter.table
        if prompt.topic == "result" and (ending := rounds.sudden_ending(table)):
            return ("you_win_if" if ending.outcome == "won" else "you_lose_if",)
        if screen.cards:
            return "cards", screen.cards[-1][1]
        if screen.said and (task := screen.said[-1][0]).step is None:
            return "cards", task.card or 0
        steps = [task.step for task, _, _ in screen.said if task.step is not None] or screen.taken
        return ("steps", steps[-1]) if steps else ("on", screen.kind)
