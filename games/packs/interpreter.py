"""Plays any pack. One move works through the agenda until it has one screen to show.

The agenda is part of the saved state, so a turn can take several screens, with events between
them. An objection plays the move again from its start, and takes another way at one list.
"""

from collections.abc import Iterable
from dataclasses import replace

from games.kit import Flow, Move, Result, say
from games.packs import asking, effects, rounds, wording
from games.packs.choosing import Chooser, step_of
from games.packs.dealing import Dealer
from games.packs.scope import Scope, die_values
from games.packs.screen import Screen, ScreenFullError
from games.packs.state import NO_CARD, OF_A_STEP, TURN, Do, Table, Task
from games.packs.steps import Place, Step, Take

MOST_WORK = 30_000
"""In one press. Handling one card is 1."""
WORK_OF_A_TASK = 5
LONGEST_AGENDA = 1000
MOST_DRAWS = 20
"""Of one `draw` or `repeat`, and of all that the cards of one turn call for."""


class Interpreter:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.state = table.state
        self.pack = table.data
        self.screen = Screen(table)
        self.scope = Scope(table)
        self._dealer = Dealer(self.screen, self.scope)
        self._chooser = Chooser(self.screen, self.scope)

    def play(self, *, may_start_a_turn: bool = False) -> Move:
        state, screen = self.state, self.screen
        while not screen.result:
            if not state.agenda:
                if not may_start_a_turn or state.your_turn or screen.shows_something:
                    break
                state.agenda.append(Task(Do.TURN))  # a round has ended with nothing to show
            if self.scope.work > MOST_WORK or len(state.agenda) > LONGEST_AGENDA:
                state.agenda = [Task(Do.VERDICT)] if state.phase == "end" else []
                state.at_last_draw, state.your_turn = {}, True
                return wording.stopped(self.table, screen)
            task = state.agenda.pop(0)
            if task.kind is Do.EVENT_OVER:
                state.last_deck = task.deck
                break
            if task.kind is Do.YOUR_SEAT:
                state.at_your_seat = True
                break
            try:
                yield from self._carry_out(task)
            except ScreenFullError:
                state.agenda.insert(0, task)
                break
        if not state.agenda:
            state.at_last_draw = {}
        self._trace()
        if screen.result:
            return wording.result(self.table, screen, screen.result)
        screen.explain(*(wording.ran_out(self.table, deck) for deck in self.scope.refilled))
        return wording.card(self.table, screen, rounds.outlook(self.table))

    def _next(self, tasks: Iterable[Task]) -> None:
        self.state.agenda[:0] = tasks

    def _carry_out(self, task: Task) -> Flow[None]:
        scope = self.scope
        scope.work += WORK_OF_A_TASK
        scope.bot = task.bot
        if task.kind in OF_A_STEP and not task.deck:
            scope.keys = ("cards", task.card or 0) if task.step is None else ("steps", task.step)
        match task.kind:
            case Do.TEST:
                yield from self._test(task)
            case Do.START | Do.REPEAT:
                yield from self._start(task)
            case Do.TURN_UP | Do.TURN_UP_ONE:
                yield from self._turn_up(task)
            case Do.DRAW:
                yield from self._draw(task)
            case Do.ACT:
                yield from self._act(task)
            case Do.FINISH:
                self._finish(task)
            case Do.VERDICT:
                yield from self._verdict(task)
            case _:
                self._next(rounds.begin(task, self.screen, scope))
                if task.kind not in (Do.BOT, Do.TURN_OVER):
                    self.mark_for_a_redraw()
                    self.screen.begin_attempt(has_the_heading=not self.screen.headline)

    def _test(self, task: Task) -> Flow[None]:
        step = step_of(self.table, task)
        yield from self._dealer.learn_the_tops([Step(condition=step.condition, ask=step.ask)])
        if self._chooser.holds(task):
            self.screen.need_room_for_a_step(step)
            self._claim_the_screen(task)
        if (yield from self._chooser.applies(task)):
            self._next([replace(task, kind=Do.START)])

    def _claim_the_screen(self, task: Task) -> None:
        step = step_of(self.table, task)
        branches = [self.pack.steps[number] for number in step.branches]
        asks = step.ask or step.number or step.choose or any(t.ask for _, t in step.takes())
        offers = step.priorities or any(each.reply or each.ask for each in branches)
        if step.title or step.text or step.picture or asks or offers:
            self.screen.admit(task.bot)

    def _start(self, task: Task) -> Flow[None]:
        step = step_of(self.table, task)
        if task.kind is Do.REPEAT and (step.priorities or step.branches):
            self.screen.need_room_for_an_objection()
        self._claim_the_screen(task)
        if task.step is not None:
            self.screen.taken.append(task.step)
        if step.repeat and task.kind is Do.START:
            self._next([replace(task, kind=Do.REPEAT)] * self._times(step.repeat))
            return
        effects.roll_dice(step, self.screen, self.scope)
        for _, question in step.questions():
            yield from asking.ask(question, self.screen, self.scope)
        turned = step.reveal or step.look
        if not turned:
            self._go_on_to_the_draw(task)
        elif (count := self._times(turned.count)) > 1 and self.pack.acts_on_each_card(step):
            self._next([replace(task, kind=Do.TURN_UP_ONE)] * count)
        elif count or step.draw:
            self._next([replace(task, kind=Do.TURN_UP)])

    def _times(self, formula: str) -> int:
        if (times := self.scope.number(formula)) > MOST_DRAWS:
            self.scope.slip(
                "", say("a step repeats or draws {most} times at most", most=MOST_DRAWS)
            )
        return max(0, min(times, MOST_DRAWS))

    def _turn_up(self, task: Task) -> Flow[None]:
        step = step_of(self.table, task)
        if task.kind is Do.TURN_UP_ONE and step.priorities:
            self.screen.need_room_for_an_objection()
        if task.step in self.pack.searches or self.state.phase != "turn":
            self.mark_for_a_redraw(task, of_step=task.step)
            self.screen.begin_attempt(has_the_heading=not self.screen.headline)
        for take, turn_up in (step.look, self._dealer.look), (step.reveal, self._dealer.draw):
            if take:
                for _ in range(1 if task.kind is Do.TURN_UP_ONE else self._times(take.count)):
                    yield from turn_up(take)
        self._go_on_to_the_draw(task)

    def _go_on_to_the_draw(self, task: Task) -> None:
        step, act = step_of(self.table, task), replace(task, kind=Do.ACT)
        if step.draw and task.card is None:
            self._next([replace(task, kind=Do.DRAW), act] * self._times(step.draw.count))
        else:
            self._next([act])

    def _act(self, task: Task) -> Flow[None]:
        step, screen, scope = step_of(self.table, task), self.screen, self.scope
        choices = [self.pack.steps[number] for number in (*step.branches, *step.priorities)]
        yield from self._dealer.learn_the_tops([step, *choices])
        asks_first = any(take.ask for take in step.move)  # its words are then about that card
        picked, its_deck = None, ""
        for take in step.move if asks_first else ():
            if (moved := (yield from self._dealer.move(take))) and take.ask:
                picked, its_deck = moved[0], scope.deck_named(take.source.deck)
        scope.candidate, scope.candidates_deck = picked, its_deck
        effects.show(task, step, screen, scope)
        effects.change_counters(step, screen, scope)
        scope.candidate = None
        for take in () if asks_first else step.move:
            yield from self._dealer.move(take)
        for deck in step.shuffle:
            self._dealer.shuffle(deck)
        if step.reshuffle and not screen.attempt.has_reshuffled:
            screen.attempt.has_reshuffled = True
            screen.notes.append(wording.DECK_RESHUFFLED)
            self._dealer.shuffle(self.state.last_deck)
        if step.draw and task.card is not None:
            self._draw_after_the_card(task, step.draw)
        yield from self._go_within(task, step)

    def _go_within(self, task: Task, step: Step) -> Flow[None]:
        def tests(numbers: list[int]) -> list[Task]:
            return [replace(task, kind=Do.TEST, step=number) for number in numbers]

        within = tests(step.steps)
        if step.each_bot:
            within += rounds.round_the_table(task, tests(step.each_bot), self.screen, self.scope)
        within += tests(self.pack.outline.routines[step.do]) if step.do else []
        if step.redraw or step.then or step.result:
            within.append(replace(task, kind=Do.FINISH))
        self._next(within)
        chosen = [
            (yield from self._chooser.first_branch(tests(step.branches))),
            (yield from self._chooser.first_priority(tests(step.priorities))),
        ]
        self._next(replace(each, kind=Do.START) for each in chosen if each)

    def _draw_after_the_card(self, task: Task, take: Take) -> None:
        state = self.state
        if self.scope.deck_named(take.source.deck) not in state.decks:
            return
        rest_of_card = 0
        for each in state.agenda:
            if each.card is None or each.kind is Do.DRAW:
                break
            rest_of_card += 1
        for _ in range(self._times(take.count)):
            if state.extra_draws >= MOST_DRAWS:
                self.screen.notes.append(wording.no_further_draw(MOST_DRAWS))
                return
            state.extra_draws += 1
            state.agenda.insert(rest_of_card, replace(task, kind=Do.DRAW))

    def _draw(self, task: Task) -> Flow[None]:
        take = None if task.deck else step_of(self.table, task).draw
        take = take or Take(source=Place(deck=task.deck))
        if (deck := self.scope.deck_named(take.source.deck)) not in self.state.decks:
            return
        self.screen.need_room_for_a_card()
        self.screen.admit(task.bot)
        self.mark_for_a_redraw(task)
        if (card := (yield from self._dealer.draw(take))) != NO_CARD:
            self.screen.begin_card(deck, card)
            self._next([Task(Do.START, card=card, bot=task.bot)])

    def mark_for_a_redraw(self, *first: Task, of_step: int | None = None) -> None:
        if self.pack.redraws:
            self.state.at_last_draw[self._occasion(of_step)] = [*first, *self.state.agenda]

    def _occasion(self, step: int | None) -> str:
        occasion = "event" if self.state.in_an_event else "turn"
        return f"routine in {occasion}" if step in self.pack.searches else occasion

    def _finish(self, task: Task) -> None:
        step, state, screen = step_of(self.table, task), self.state, self.screen
        marks = state.at_last_draw
        if step.result:
            state.agenda = [replace(task, kind=Do.VERDICT)]
        elif step.then == "stop":
            while state.agenda and state.agenda[0].kind in OF_A_STEP:
                if state.agenda[0].bot != task.bot:
                    break
                state.agenda.pop(0)
        elif step.then:
            state.agenda, state.at_your_seat = [Task(Do(step.then))], False
        elif again := marks.get(self._occasion(task.step)) or marks.get(self._occasion(None)):
            state.agenda = list(again)
            screen.explain(wording.DRAWS_AGAIN)
            if not step.text:
                screen.pass_over_the_card()

    def _verdict(self, task: Task) -> Flow[None]:
        screen, is_step = self.screen, (task.step, task.card) != (None, None)
        screen.need_room_for_the_result()
        if self.table.pace.part != "scoring":
            self.table.begin("scoring")
        if is_step and (ending := step_of(self.table, task).result):
            screen.result = effects.decide(ending, screen, self.scope)
        elif decided := rounds.sudden_ending(self.table):
            screen.explain(*wording.tested(decided.formula, self.scope, holds=True))
            screen.result = Result(decided.outcome, wording.length_of_game(self.table))
        else:
            who_won = wording.WHO_WON, wording.OUTCOMES
            outcome = yield from asking.one_of(*who_won, screen, self.scope)
            screen.result = Result(outcome, wording.length_of_game(self.table))

    def _trace(self) -> None:
        state, dice = self.state, self.pack.outline.dice
        values = state.counters | {TURN: state.turn}
        for name, rolled in self.screen.rolls:
            values |= die_values(name, dice[name], rolled)
        for deck, card in self.screen.cards:
            self.table.trace("card", deck=deck, title=self.pack.cards[card].title, values=values)
        if self.screen.taken:
            self.table.trace("steps", taken=self.screen.taken)
        if self.screen.result:
            self.table.trace("result", outcome=self.screen.result.outcome, counters=state.counters)
