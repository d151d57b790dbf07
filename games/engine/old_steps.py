"""Steps from save formats 1 and 2, which kept a card's text and not the state that a move left."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple
from zlib import crc32

from games.engine import cards
from games.engine.corrections import Corrected
from games.engine.position import NEXT_MOVE, Position, Setup
from games.engine.runner import Run, unless_the_rules_fail
from games.engine.steps import Step
from games.kit import Card, Result

CORRECTION_MOVE = "="
"""Format 1 made each correction a move of its own, named with this and its JSON."""
_SCORES_IN_A_SUMMARY = {
    "emberheart": r"(-?\d+) to (-?\d+)",
    "western-legends": r"You (-?\d+), automa (-?\d+), Man in Black -?\d+",
}


class OldStep(NamedTuple):
    position: Position
    reply: str
    text: list[str]


def migrated(old: Sequence[OldStep], result: Result | None, date: str) -> list[Step]:
    """It runs no rules, so it needs no game to be installed."""
    steps: list[Step] = []
    replies: list[str] = []
    for (position, reply, text), following in zip_longest(old, old[1:]):
        replies = [*replies, reply][: len(position.answers)]
        card = Card(headline=text[0], lines=text[1:], result=None if following else result)
        end = following.position.start if following and _ends_a_move(position, following) else ""
        step = Step(position, cards.to_plain(card), end, _checksum(replies, text), reply)
        steps.append(step._replace(date=date if card.result else "", is_text_only=True))
    return steps


def with_scores(game: str, result: Result) -> Result:
    """Format 1 kept no scores, but two games wrote them into the summary."""
    pattern = _SCORES_IN_A_SUMMARY.get(game)
    if result.your_score is None and pattern and (found := re.fullmatch(pattern, result.summary)):
        yours, its = map(int, found.groups())
        return result._replace(your_score=yours, automa_score=its, margin=yours - its)
    return result


def completed(setup: Setup, step: Step, before: Position | None) -> Step:
    """With its whole card, if a replay gives the same words. Otherwise with what is known.

    `before` is the position of the step before it.
    """
    position, card = step.position, step.prompt
    run = unless_the_rules_fail(_replayed, setup, position)
    if run and _checksum(_replies_in(run), run.prompt.text) == step.asked:
        if step.result and isinstance(run.prompt, Card):  # the records keep it as it was
            run.prompt = replace(run.prompt, result=step.result)
        new = Step.of(run, step.reply)._replace(date=step.date)
        if not step.end or new.end == setup.snapshot(setup.restore(step.end)):
            if before and len(position.corrections) > len(before.corrections):
                correction = run.last_correction
                return new._replace(to_do=correction.lines, put_back=correction.put_back)
            return new
    if not (step.end or step.result or position.move.startswith(CORRECTION_MOVE)):
        return step
    table = setup.restore(step.end or position.start)
    if not step.end and not step.result:
        key, value = json.loads(position.move.removeprefix(CORRECTION_MOVE))
        Corrected(key, value, None, in_the_move=False).apply(setup.game, table)
    if not step.result:
        standby = setup.game.standby(table)
        card = replace(standby, headline=card.headline, lines=card.lines, notes=(), assumes=())
    return step._replace(card=cards.to_plain(card), end=setup.snapshot(table), is_text_only=False)


def _replayed(setup: Setup, position: Position) -> Run | None:
    """An old answer may be known only by its place. The checksum then shows if that was right."""
    run = Run(setup, position._replace(answers=()))
    for given in position.answers:
        answer = given.answer_to(run.prompt)
        answer = given.answer if answer is None else answer
        if run.finished or not run.prompt.accepts(answer):
            return None
        run = run.give(answer)
    return run


def _replies_in(run: Run) -> list[str]:
    pairs = zip(run.earlier, run.position.answers, strict=True)
    return [prompt.describe(given.answer) for prompt, given in pairs]


def _ends_a_move(position: Position, following: OldStep) -> bool:
    """An event can also follow a move that it took back, and then starts from the same state."""
    after = following.position
    if after.answers or after.objections or after.corrections:
        return False
    if after.move == NEXT_MOVE:
        return True
    (version, *start), (later_version, *end) = json.loads(position.start), json.loads(after.start)
    corrected_first = any(each.in_the_move for each in position.corrections)
    return version == later_version and start != end and not corrected_first


def _checksum(replies: Sequence[str], text: Sequence[str]) -> int:
    return crc32("\n".join([*replies, *text]).encode())
