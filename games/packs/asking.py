"""A pack's questions. What the screen already holds is shown with them, or just before."""

from collections.abc import Sequence
from typing import TypeVar

from games.kit import Choice, Field, Flow
from games.kit.parts import text_of
from games.packs import effects, texts, wording
from games.packs.limits import LONGEST_TITLE
from games.packs.scope import Scope
from games.packs.screen import Screen
from games.packs.steps import Question, Step
from games.packs.values import as_value, number

T = TypeVar("T")

BY_TENS_FROM = 40
"""Possible answers."""
ROOM_ABOVE_A_LIST = 45
"""Characters, on the smallest panel."""


def yes_or_no(step: Step, screen: Screen, scope: Scope) -> Flow[bool]:
    text, title = texts.one_line(step.ask, scope), texts.one_line(step.title, scope, 100)
    yes = yield from wording.question(scope.table, screen, title, texts.lines(step.ask, scope))
    screen.orders_were_shown()
    screen.explain(wording.answered_yes_or_no(text, yes))
    return yes


def one_of(text: str, choices: Sequence[Choice[T]], screen: Screen, scope: Scope) -> Flow[T]:
    yield from _make_room(text, screen, scope)
    value = yield from wording.choice(screen, text, choices)
    screen.orders_were_shown()
    screen.explain(wording.answered(text, next(c.label for c in choices if c.value == value)))
    return value


def ask(question: Question, screen: Screen, scope: Scope) -> Flow[None]:
    """An answer that is named after a counter sets that counter."""
    state, text = scope.table.state, texts.one_line(question.ask, scope, 200)
    name = scope.counter_named(question.name)
    counter = scope.table.data.outline.counters.get(name)
    if question.choices:
        choices = [
            Choice(texts.one_line(each, scope, LONGEST_TITLE), texts.filled(each, scope))
            for each in question.choices
        ]
        word = as_value((yield from one_of(text, choices, screen, scope)))
        if counter:
            effects.keep(name, effects.as_held(counter, word), screen, scope)
        else:
            state.answers[question.name] = word
        return
    limits = counter or question
    allowed = range(limits.min, limits.max + 1)
    start = scope.number(question.start) if question.start else number(state.counters.get(name, 0))
    field = Field(
        texts.translated(scope.table.data.outline, counter.label)
        if counter
        else wording.as_label(name),
        max(limits.min, min(limits.max, start)),
        allowed,
        by_tens=len(allowed) >= BY_TENS_FROM,
        key=name,
    )
    yield from _make_room(text, screen, scope)
    [answer] = yield from wording.number(screen, text, field)
    screen.orders_were_shown()
    screen.explain(wording.answered(text, str(answer)))
    if counter:
        state.counters[name] = answer
    else:
        state.answers[name] = answer


def _make_room(text: str, screen: Screen, scope: Scope) -> Flow[None]:
    """A list has no pages, so longer orders get a card of their own."""
    if screen.orders and sum(map(len, (text, *map(text_of, screen.orders)))) > ROOM_ABOVE_A_LIST:
        yield from wording.before_a_question(scope.table, screen)
        screen.undo = []  # that card has them
        screen.orders_were_shown()
