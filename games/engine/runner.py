"""Runs a game one input at a time."""

from collections.abc import Callable, Generator
from dataclasses import replace
from itertools import takewhile
from typing import Any

from games.engine.corrections import (
    KEEP_THE_CARD,
    Corrected,
    from_where_it_stood,
    stat_named,
    with_new_standby,
)
from games.engine.gathering import Gathering
from games.engine.identity import Given, reads_alike
from games.engine.position import NEXT_MOVE, Position, Setup
from games.engine.time_limit import in_time
from games.kit import AtOnce, Card, Event, Move, Objection, Prompt, Result, Table
from games.kit.parts import has_orders
from games.kit.prompts import Answer


class Run:
    """One move, under way or finished. After an input, use only the Run that it returns."""

    def __init__(
        self,
        setup: Setup,
        position: Position,
        table: Table[Any, Any] | None = None,
        *,
        ended_with: Card | None = None,
    ) -> None:
        """Plays up to `position`. Its answers stop at the first prompt that has changed.

        Given the card that the move `ended_with` and the table that it left, no rules are run.
        """
        self.setup = setup
        self.table = table or setup.restore(position.start)
        self.table.objections = position.objections
        self.table.records = []
        self.position = position
        self.earlier: list[Prompt[Any]] = []
        """The prompts of this move that have been answered."""
        self._corrected: dict[int, Card] = {}
        self.replaced: Prompt[Any] | None = None
        """The card that was on show, if the last correction had it worked out again."""
        self.finished = ended_with is not None
        self.gathering: Gathering | None = None
        """While seats answer at once. The card on show is then for the first who has not."""
        self.prompt: Prompt[Any]
        """The card on show. For a saved question, that may be in other words than the rules'."""
        self.asking: Prompt[Any]
        """The question as the rules put it."""
        if ended_with:
            self.prompt = ended_with
        else:
            self._play_up_to(position)

    @classmethod
    def replayed(cls, setup: Setup, saved: Position) -> "Run | None":
        """None if the rules no longer take all of its answers."""
        run = unless_the_rules_fail(cls, setup, saved)
        return run if run and len(run.position.answers) == len(saved.answers) else None

    @classmethod
    def restarted(cls, setup: Setup, saved: Position) -> "Run":
        """The move from its start, with only its corrections. An event that is gone is dropped."""
        waiting = tuple(move for move in saved.interrupted if move in setup.game.moves)
        position = saved._replace(objections=(), answers=(), interrupted=waiting)
        if saved.move in (NEXT_MOVE, *setup.game.moves):
            return cls(setup, position)
        table = setup.before_the_move(saved)
        return cls(setup, position, table, ended_with=setup.game.standby(table))

    @property
    def result(self) -> Result | None:
        return self.prompt.result if self.finished and isinstance(self.prompt, Card) else None

    @property
    def put_back_so_far(self) -> list[str]:
        """What an unfinished move has had the player do, the latest first."""
        asked = [] if self.finished else [self.prompt, *reversed(self.earlier)]
        return [line for prompt in asked for line in prompt.put_back]

    @property
    def last_correction(self) -> Card:
        """What it means on the board."""
        return self._corrected[max(self._corrected)]

    def prompt_for(self, seat: int) -> Prompt[Any]:
        """That seat's own, among those that are answered at once. Otherwise the card on show."""
        if self.gathering and seat not in (0, self.prompt.seat):
            return self.gathering.secret_for(seat)
        return self.prompt

    def give(self, answer: Answer, seat: int = 0) -> "Run":
        prompt = self.prompt_for(seat)
        value = prompt.value_of(answer)
        if isinstance(value, Objection) and value.fact == KEEP_THE_CARD.fact:
            return self._with_the_earlier_card()
        if isinstance(value, Objection):
            return self._with_objection(value.fact)
        if isinstance(value, Event):
            return self.interrupt(value.key)
        if not self.finished:
            self._feed(Given.to(prompt, answer, seat))
            return self
        waiting = [move for move in self.position.interrupted if move in self.setup.game.moves]
        *still_waiting, move = waiting or [NEXT_MOVE]
        return self._follow_with(move, tuple(still_waiting))

    def interrupt(self, move: str) -> "Run":
        """Start an event. It never runs inside another move: an unfinished one is taken back."""
        unfinished, waiting = self.position.move, self.position.interrupted
        if self.finished:
            return self._follow_with(move, waiting)
        if unfinished not in (NEXT_MOVE, move):
            waiting = (*waiting, unfinished)
        start = self.setup.snapshot(self.table_between_moves())
        return Run(self.setup, Position(start, move, interrupted=waiting))

    def correct(self, key: str, value: object) -> "Run":
        """The stat then has that value. A card that depended on it is worked out again."""
        if (stat := stat_named(key, self.setup.game, self.table)) is None:
            raise LookupError(f"the status has no {key!r}")
        answers = len(self.position.answers)
        made = [
            c.after_prompts if c.in_the_move else answers + 1 for c in self.position.corrections
        ]
        for after_prompts in sorted({0, answers, answers + (not self.finished)}):
            if after_prompts < max(made, default=0):
                continue  # corrections are applied in the order in which they were made
            corrected = Corrected.of(stat, value, after_prompts)
            if run := self._worked_out_again(corrected, is_a_name=bool(stat.name_of)):
                return run
        corrected = Corrected.of(stat, value, None if self.finished else answers + 1)
        self.position, self.replaced = self._with(corrected), None
        self._apply(len(self.position.corrections) - 1)
        return self

    def copy_of_table(self) -> Table[Any, Any]:
        """As it stands now, even in mid-move."""
        return self.setup.restore(self.setup.snapshot(self.table))

    def table_between_moves(self) -> Table[Any, Any]:
        """A copy of the table as an event would find it."""
        return self.copy_of_table() if self.finished else self.setup.before_the_move(self.position)

    def _with(self, corrected: Corrected) -> Position:
        return self.position._replace(corrections=(*self.position.corrections, corrected))

    def _worked_out_again(self, corrected: Corrected, *, is_a_name: bool) -> "Run | None":
        """None unless the value comes out right, and only the card on show is any different."""
        game, as_it_was = self.setup.game, Run.replayed(self.setup, self.position)
        run = Run.replayed(self.setup, self._with(corrected))
        if not (as_it_was and run and corrected.holds_in(game, run.table)):
            return None
        if [each.text for each in as_it_was.earlier] != [each.text for each in run.earlier]:
            return None
        has_changed = corrected.changes(as_it_was.prompt, run.prompt)
        both = self.prompt, run.prompt
        only_shows_the_table = all(card.shows_table and not card.put_back for card in both)
        is_news = has_changed and not (is_a_name or only_shows_the_table)
        run.replaced = self.prompt if is_news else None
        if not self.finished:
            amended = None if has_changed else corrected.shown_on(self.prompt, game, run.table)
            run.prompt = amended or run.prompt
            return run
        # A game that says what a correction means on the board has dealt with it already.
        if (
            not has_changed
            or run.last_correction.lines
            or as_it_was.prompt.text != self.prompt.text
        ):
            return None
        reads_otherwise = run.prompt.text[1:] != self.prompt.text[1:]
        if stat := stat_named(corrected.key, game, run.table):
            run.prompt = from_where_it_stood(self.prompt, run.prompt, stat.label)
        if run.replaced and isinstance(run.prompt, Card) and reads_otherwise:
            run.prompt = replace(run.prompt, replies=[*run.prompt.replies, KEEP_THE_CARD])
        return run

    def _with_the_earlier_card(self) -> "Run":
        """The correction that changed the card follows the move after all."""
        corrections = list(self.position.corrections)
        last = max(index for index, each in enumerate(corrections) if each.in_the_move)
        corrections[last] = corrections[last]._replace(in_the_move=False)
        return Run(self.setup, self.position._replace(corrections=tuple(corrections)))

    def _with_objection(self, fact: str) -> "Run":
        """This move afresh. An answer stands for as long as the questions read the same."""
        position = self.position._replace(objections=(*self.position.objections, fact))
        run = Run(self.setup, position)
        asked = Run(self.setup, self.position).earlier if run.earlier else []
        alike = len(list(takewhile(bool, map(reads_alike, asked, run.earlier))))
        if alike == len(run.earlier):
            return run
        return Run(self.setup, position._replace(answers=position.answers[:alike]))

    def _follow_with(self, move: str, waiting: tuple[str, ...]) -> "Run":
        start = self.setup.snapshot(self.table)
        return Run(self.setup, Position(start, move, interrupted=waiting), self.table)

    def _play_up_to(self, position: Position) -> None:
        self.position = position._replace(answers=())
        self.table.take_corrections = lambda: self._apply_those_due(len(self.earlier) + 1)
        self._apply_those_due(0)
        self._move = self._play(position.move)
        self._advance(None)
        for given in position.answers:
            if self.finished or not self._feed(given):
                break
        if not self.finished:  # it may have stopped short of where a correction was made
            prompts, made = len(self.earlier) + 1, self.position.corrections
            now = [each._replace(after_prompts=min(each.after_prompts, prompts)) for each in made]
            self.position = self.position._replace(corrections=tuple(now))
            self._apply_those_due(prompts)

    def _play(self, move: str) -> Move:
        game = self.setup.game
        if move in self.position.interrupted[-1:]:  # chosen again, so it need not restart
            self.position = self.position._replace(interrupted=self.position.interrupted[:-1])
        played = (game.moves[move] if move else game.next_move)(self.table)
        return (yield from played) if isinstance(played, Generator) else played

    def _feed(self, given: Given) -> bool:
        """Returns whether the question that the rules are asking takes this answer."""
        asking, gathering = self.asking, self.gathering
        if gathering:
            given = given._replace(seat=given.seat or asking.seat)
            if given.seat not in gathering.seats:
                return False
            asking = gathering.secret_for(given.seat)
        if (answer := given.answer_to(asking)) is None:
            return False
        self.position = self.position._replace(answers=(*self.position.answers, given))
        self.earlier.append(asking)
        if not gathering:
            self._advance(asking.value_of(answer))
            return True
        gathering.take(given, asking.value_of(answer))
        if gathering.waiting_for:
            self._put_the_next_secret()
            self._apply_those_due(len(self.earlier) + 1)
        else:
            self._advance(gathering.values)
        return True

    def _advance(self, value: object) -> None:
        self.gathering = None
        try:
            self.prompt = self.asking = in_time(self._move.send, value)
        except StopIteration as end:
            self.prompt, self.finished = end.value, True
        if isinstance(self.prompt, AtOnce):
            self.gathering = Gathering(self.prompt, len(self.earlier))
            self._put_the_next_secret()
        self._apply_those_due(len(self.earlier) + 1)

    def _put_the_next_secret(self) -> None:
        if self.gathering:
            self.prompt = self.asking = self.gathering.secret_for(self.gathering.waiting_for[0])

    def _apply_those_due(self, prompts: int) -> None:
        for index, each in enumerate(self.position.corrections):
            is_due = self.finished or (each.in_the_move and each.after_prompts <= prompts)
            if is_due and index not in self._corrected:
                self._apply(index)

    def _apply(self, index: int) -> None:
        game = self.setup.game
        before = game.standby(self.table) if self.finished else None
        corrected = self.position.corrections[index]
        told = self._corrected[index] = corrected.apply(game, self.table)
        self._put_the_next_secret()
        if before and isinstance(self.prompt, Card):
            card = corrected.shown_on(self.prompt, game, self.table) or self.prompt
            if not has_orders(card.lines):  # otherwise a notice comes first, and tells it
                card = replace(card, notes=[*card.notes, *told.notes])
            self.prompt = with_new_standby(card, before, game.standby(self.table))


def unless_the_rules_fail(
    replay: Callable[[Setup, Position], Run | None], setup: Setup, saved: Position
) -> Run | None:
    """Rules that have changed can fail in any way on a move that was saved under the old ones."""
    try:
        return replay(setup, saved)
    except Exception:
        return None
