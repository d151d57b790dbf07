"""One saved game. An input is applied in memory, committed, and only then shown."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from firmware.errors import UserError
from firmware.play import gauges, leaps, notices, secret_choices
from firmware.play.clock import now, today
from firmware.play.notices import AT_A_GLANCE, Notice, Reading
from firmware.play.progress import Progress
from firmware.play.stopwatch import Stopwatch
from firmware.store import SavedGame, Store
from games.engine.codec import decode, encode
from games.engine.corrections import change_of, stat_named
from games.engine.position import NewerSaveError, Setup
from games.engine.runner import Run
from games.engine.schema import DataError
from games.engine.steps import Step
from games.kit import Card, Cards, Event, Objection, Prompt, Seat, Stat, TableLine, joined, say
from games.kit.game import AnyGame
from games.kit.parts import has_orders
from games.kit.prompts import Answer


class UnsavableStateError(Exception):
    """A bug in a game, caught before it could spoil the save."""


class HistoryEntry(NamedTuple):
    number: int
    card: Prompt[Any]
    reply: str
    """What the player answered to it."""
    was_replaced: bool
    """By the next card, after an objection or a correction."""


def _without_single_looks(card: Prompt[Any]) -> Prompt[Any]:
    def is_kept(part: object) -> bool:
        return not (isinstance(part, Cards) and part.shown_once)

    picture = card.picture if is_kept(card.picture) else None
    return replace(card, lines=[*filter(is_kept, card.lines)], picture=picture)


def _as_it_was(stat: Stat) -> str:
    return say("{what}: back to {before}.", what=stat.label, before=stat.shown)


def decoded_data(game: AnyGame, card_data: object) -> object:
    try:
        return decode(game.data_type, card_data)
    except DataError as error:
        raise UserError(f"the data of {game.title} is wrong: {error}") from None


def setup_of(game: AnyGame, saved: SavedGame, card_data: object) -> Setup:
    """An option that the game has gained since it was saved is at its default."""
    options = game.default_options | saved.options
    return Setup(game, decoded_data(game, card_data), options, saved.seed)


def step_of(run: Run, reply: str = "", *, check_state: bool) -> Step:
    game = run.setup.game
    if check_state and run.finished:
        try:
            decode(game.state_type, json.loads(encode(run.table.state)))
        except DataError as error:
            raise UnsavableStateError(f"{game.title} cannot save its state: {error}") from None
    return Step.of(run, reply)._replace(
        date=today(), stage=gauges.stage(game, run.table), seconds=0
    )


class Playthrough:
    """Clients read it. Only the Session gives it inputs, each of which may return a notice."""

    def __init__(
        self,
        store: Store,
        game: AnyGame,
        saved: SavedGame,
        *,
        check_state: bool,
        run: Run | None = None,
    ) -> None:
        """With `check_state`, a move fails at once if what it leaves could not be read back.

        A game that has just been started comes with its first `run`.
        """
        self._store = store
        self._check_state = check_state
        self.game = game
        self.saved = saved
        self._setup = setup_of(game, saved, store.card_data(saved))
        self._run = run
        self._must_restart = False
        self.stopwatch = Stopwatch()
        self._seconds: int | None = 0
        """The time played, which no undo takes back."""
        self._leap = 0, 0
        """The step that History last went back to, and the one that it left."""

    @property
    def step(self) -> int:
        return self._store.step_on_show(self.saved)

    @property
    def run(self) -> Run:
        """Opened on first use, so that a step which cannot be read can still be undone."""
        self._run = self._run or self._reopened()
        return self._run

    @property
    def must_restart(self) -> bool:
        """The move in progress no longer goes as it did. The card on show says so."""
        return bool(self.run) and self._must_restart

    @property
    def can_redo(self) -> bool:
        return self._store.step(self.saved, self.step + 1) is not None

    @property
    def was_carried_out(self) -> bool:
        """The card on show has orders, and play went on from it before an undo came back."""
        following, now = self._store.step(self.saved, self.step + 1), self.run.position
        if not (following and has_orders(self.run.prompt.lines)):
            return False
        is_taken_back = following.position.move != now.move  # by an event
        if not self.run.finished and (is_taken_back or not self.run.prompt.put_back):
            return False
        return following.position.goes_on_from(now)

    @property
    def progress(self) -> Progress:
        return Progress.of(self._store, self.saved)

    def status(self) -> Sequence[Stat]:
        return self.game.status(self.run.table)

    def status_lines(self) -> list[str]:
        """As the player reads them: a label, a tab and a value."""
        shown = (stat for stat in self.status() if not stat.scripts_only)
        return [joined("\t", [stat.label, stat.shown]) for stat in shown]

    def seats(self) -> Sequence[Seat]:
        return self.game.seats(self.run.table)

    def chosen_in(self, number: int) -> list[int]:
        """The seats whose secret choices would be touched by undoing or redoing that step."""
        earlier, later = (self._store.step(self.saved, each) for each in (number - 1, number))
        return secret_choices.seats_between(earlier, later.position) if earlier and later else []

    def table_view(self) -> tuple[TableLine, ...]:
        return gauges.table_view(self.game, self.run.table)

    def undone_answer(self) -> Answer | None:
        """What was given to the question on show, before it was undone."""
        step, now = self._store.step(self.saved, self.step + 1), self.run.position
        if step and step.position[:3] == now[:3] and len(step.position.answers) > len(now.answers):
            return step.position.answers[-1].answer_to(self.run.prompt)
        return None

    def history(self) -> list[HistoryEntry]:
        """The latest first."""
        steps = self._store.steps(self.saved)
        replies = [*(step.reply for step in steps[1:]), ""]
        cards = [_without_single_looks(step.prompt) for step in steps]
        replaced = [not b.position.goes_on_from(a.position) for a, b in pairwise(steps)]
        return [*map(HistoryEntry, range(len(steps)), cards, replies, [*replaced, False])][::-1]

    def last_cards(self, count: int) -> list[Prompt[Any]]:
        """The one on show comes last. Bare questions and replaced cards are left out."""
        cards, number, later = [self.run.prompt], self.step, self.run.position
        while len(cards) < count and (step := self._store.step(self.saved, number := number - 1)):
            if later.goes_on_from(step.position):
                card, later = step.prompt, step.position
                if has_orders(card.lines) or (isinstance(card, Card) and not card.shows_table):
                    cards.insert(0, card)
        return cards

    def note_coaching(self) -> None:
        if not self.saved.coached:
            self.saved = self.saved._replace(coached=True)
            self._store.show_step(self.saved, self.step)

    def give(self, answer: Answer, seat: int = 0, reading: Reading = AT_A_GLANCE) -> Notice | None:
        must_restart, was_done, run = self.must_restart, self.was_carried_out, self._take_run()
        prompt = run.prompt_for(seat)
        reply = prompt.describe(answer)
        if must_restart:
            return self._add_step(Run.restarted(self._setup, run.position), reply, None)
        value = prompt.value_of(answer)
        put_back = run.put_back_so_far if isinstance(value, Event) else []
        notice, run = notices.taken_back(put_back) if put_back else None, run.give(answer, seat)
        if was_done and isinstance(value, Objection):  # a fact reported late
            notice = notices.worked_out_again(prompt, run.prompt, ())
            if notice.lines and not self.game.seats(run.table):
                notice = notice._replace(lines=[*notice.lines, notices.YOUR_TURN_STANDS])
            return self._add_step(run, reply, notice, notices.put_back_only_for(run.prompt, prompt))
        if isinstance(value, Objection):
            notice = notices.objected(prompt, run.prompt, reading)
        return self._add_step(run, reply, notice)

    def interrupt(self, event: Event) -> Notice | None:
        run = self._take_run()
        if run.finished:
            return self._add_step(run.interrupt(event.key), event.label, None)
        step, people = self._whole_step(self.step), self.game.seats(run.table)
        put_back, run = run.put_back_so_far, run.interrupt(event.key)
        dropped = secret_choices.dropped(secret_choices.seats_between(step, run.position), people)
        return self._add_step(run, event.label, notices.taken_back([*dropped, *put_back]))

    def rename(self, names: Mapping[str, str]) -> Notice | None:
        """By their stats' keys, and all in one step."""
        put_back = [_as_it_was(each) for each in self.status() if each.key in names]
        run = self._take_run()
        for key, name in names.items():
            run = run.correct(key, name)
        return self._add_step(run, say("Players' names"), Notice(notices.CORRECTED), put_back)

    def correct(self, key: str, value: object) -> Notice | None:
        stat = next(each for each in self.status() if each.key == key)
        run = self._take_run().correct(key, value)
        to_do, put_back = run.last_correction.lines, run.last_correction.put_back
        now = stat_named(key, self.game, run.table) or stat
        notice = notices.corrected(change_of(stat, now), to_do, run.prompt)
        if run.replaced:
            notice = notices.worked_out_again(run.replaced, run.prompt, to_do)
            if not (run.finished or run.replaced.put_back):
                notice = notices.asked_again(change_of(stat, now), to_do)
            put_back = [*notices.put_back_only_for(run.prompt, run.replaced), *put_back]
        return self._add_step(run, change_of(stat, now), notice, [*put_back, _as_it_was(stat)])

    def undo(self) -> Notice:
        try:
            put_back, seats = self._whole_step(self.step).put_back, self.chosen_in(self.step)
        except (DataError, NewerSaveError):  # it has had its error card
            put_back, seats = (), []
        return self._undo_to(self.step - 1, put_back, seats)

    def go_back(self, number: int) -> Notice:
        undone = range(number + 1, self.step + 1)
        put_back = leaps.put_back([*map(self._whole_step, undone)])
        seats = self._chosen_in_all(undone)
        self._leap = number, self.step
        return self._undo_to(number, put_back, seats)

    def redo(self) -> Notice:
        landed, left = self._leap
        if self.step == landed < left - 1:
            to_do = leaps.do_again([*map(self._whole_step, range(landed + 1, left + 1))])
            seats = self._chosen_in_all(range(landed + 1, left + 1))
            self._show_step(left)
            self._leap = 0, 0
            choices = secret_choices.redone(seats, self.seats()) if seats else []
            return Notice(notices.REDONE, [*choices, *to_do])
        seats, step = self.chosen_in(self.step + 1), self._show_step(self.step + 1)
        is_a_choice = seats and not step.to_do  # an event's own notice says whose it drops
        choices = secret_choices.redone(seats, self.seats()) if is_a_choice else []
        return Notice(notices.REDONE, [*choices, *step.to_do])

    def _undo_to(self, number: int, put_back: Sequence[str], seats: list[int]) -> Notice:
        """The `seats` are those whose secret choices go with it."""
        card = self._show_step(number).prompt
        choices = secret_choices.undone(seats, self.seats(), self.run) if seats else []
        return notices.undone_to(card, put_back, choices)

    def _chosen_in_all(self, steps: range) -> list[int]:
        return sorted({seat for each in steps for seat in self.chosen_in(each)})

    def _show_step(self, number: int) -> Step:
        step = self._whole_step(number)
        self.stopwatch.note_input()
        self.saved, self._run = self.saved.at(step), None
        self._store.show_step(self.saved, number)
        return step

    def _whole_step(self, number: int) -> Step:
        step = self._store.step(self.saved, number)
        assert step is not None
        if not step.is_text_only:
            return step
        from games.engine.old_steps import completed

        before = self._store.step(self.saved, number - 1)
        return completed(self._setup, step, before and before.position)

    def _reopened(self) -> Run:
        step = self._whole_step(self.step)
        if not self._seconds and self.can_redo and (last := self._store.last_step(self.saved)):
            self._seconds = last.seconds
        self._seconds = None if step.seconds is None else max(self._seconds or 0, step.seconds)
        run = None if step.is_text_only else step.reopened(self._setup)
        self._must_restart = run is None
        if run:
            return run
        count = len(step.position.answers)
        earlier = [self._store.step(self.saved, self.step - back) for back in range(count + 1)]
        same_move = [each for each in earlier if each and each.position[:3] == step.position[:3]]
        card = notices.starting_again(step.prompt, [p for s in same_move for p in s.put_back])
        table = self._setup.before_the_move(step.position)
        return Run(self._setup, step.position, table, ended_with=card)

    def _add_step(
        self, run: Run, reply: str, notice: Notice | None, put_back: Sequence[str] | None = None
    ) -> Notice | None:
        step = self._timed(step_of(run, reply, check_state=self._check_state))
        step = step._replace(to_do=list(notice.lines) if notice else (), coached=self.saved.coached)
        step = step if put_back is None else step._replace(put_back=list(put_back))
        self.saved = self.saved.at(step)
        self._store.add_step(self.saved, step)
        self._run, self._must_restart, self._leap = run, False, (0, 0)
        return notice

    def _timed(self, step: Step) -> Step:
        self.stopwatch.note_input()
        if self._seconds is not None:
            self._seconds += self.stopwatch.take_seconds()
        is_known = self.stopwatch.is_running and step.result
        return step._replace(seconds=self._seconds, ended_at=now() if is_known else 0)

    def _take_run(self) -> Run:
        """An input uses the run up. If the game then raises, the saved step is opened again."""
        run, self._run = self.run, None
        return run
