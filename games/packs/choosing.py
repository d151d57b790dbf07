"""Chooses among a step's branches, or down its priority list, as the player's replies allow."""

from collections import Counter

from games.kit import Flow, Objection
from games.packs import asking, texts, wording
from games.packs.scope import Scope
from games.packs.screen import Screen
from games.packs.state import Table, Task, level_of
from games.packs.steps import Step


def step_of(table: Table, task: Task) -> Step:
    return table.data.cards[task.card or 0] if task.step is None else table.data.steps[task.step]


class Chooser:
    def __init__(self, screen: Screen, scope: Scope) -> None:
        self._screen, self._scope, self._table = screen, scope, scope.table
        self._times_offered: Counter[str] = Counter()

    def holds(self, task: Task) -> bool:
        """Whether the step's level and `if` allow it."""
        step = step_of(self._table, task)
        return step.is_in(level_of(self._table)) and self._scope.holds(step.condition)

    def applies(self, task: Task) -> Flow[bool]:
        step, holds = step_of(self._table, task), self.holds(task)
        if step.condition and step.is_in(level_of(self._table)):
            self._screen.explain(*wording.tested(step.condition, self._scope, holds))
        if holds and step.ask:
            return (yield from asking.yes_or_no(step, self._screen, self._scope))
        return holds

    def first_branch(self, branches: list[Task]) -> Flow[Task | None]:
        """The first that applies, unless the player has chosen one by its reply."""
        by_reply: dict[str, list[Task]] = {}
        for each in branches:
            if (label := step_of(self._table, each).reply) and self.holds(each):
                by_reply.setdefault(label, []).append(each)
        offers: list[tuple[Objection, Task]] = []
        for label, waiting in by_reply.items():
            chosen, offer = None, []
            for each in waiting:  # replies that read the same come one after another
                objection = self._objection(label, label)
                if objection.fact not in self._table.objections:
                    offer = [(objection, each)]
                    break
                chosen = each
            offers = offer if chosen else offers + offer
            if chosen:
                self._after_an_objection(objection.label, chosen)
                break
        else:
            chosen = None
            for each in branches:
                if not step_of(self._table, each).reply and (yield from self.applies(each)):
                    chosen = each
                    break
        for objection, each in offers:
            self._offer(objection, step_of(self._table, each))
        return chosen

    def first_priority(self, priorities: list[Task]) -> Flow[Task | None]:
        """The first that applies and that the player has not turned down."""
        turned_down = ""
        for place, each in enumerate(priorities, 1):
            if not (yield from self.applies(each)):
                continue
            step = step_of(self._table, each)
            following = next(filter(self.holds, priorities[place:]), None)
            objection = self._objection(step.cannot or wording.CANNOT, step.cannot or "cannot")
            if objection.fact in self._table.objections:
                turned_down = objection.label
                self._screen.taken.append(each.step or 0)
                order = texts.one_line(step.text, self._scope)
                self._screen.explain(wording.turned_down(order, place))
                continue
            if turned_down:
                self._after_an_objection(turned_down, each)
            if following or step.cannot or step.assume:
                self._offer(objection, step)
            return each
        return None

    def _offer(self, objection: Objection, step: Step) -> None:
        self._screen.object_with(objection, texts.one_line(step.assume, self._scope, 200))

    def _objection(self, label: str, key: str) -> Objection:
        """Its fact tells it from the same reply elsewhere in this move."""
        cards = max(len(self._screen.cards), 1)
        self._times_offered[f"{key} {cards}"] += 1
        times = self._times_offered[f"{key} {cards}"]
        fact = key if cards == times == 1 else f"{key} #{cards}.{times}"
        return Objection(texts.translated(self._table.data.outline, label), fact)

    def _after_an_objection(self, label: str, task: Task) -> None:
        self._screen.explain(wording.objected(label))
        if (step := step_of(self._table, task)).draw and not step.text:
            self._screen.pass_over_the_card()
