"""Whether the steps of an imported game can be played, and belong together.

The rules may have changed since the file was written. So a move that now goes another way proves
nothing, and a file with no checksums is refused only for what no release could have written.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import pairwise
from typing import Any

from firmware.errors import UserError
from firmware.store import Step
from games.engine.runner import NewerSaveError, Position, Run, Setup
from games.engine.schema import KeyPath
from games.engine.time_limit import in_time
from games.kit import Numbers, Pick, PickMany, Prompt, Secret
from games.kit.prompts import Answer

TRIAL_INPUTS = 200
OTHER_SEEDS = 3


def replay_each(setup: Setup, steps: Sequence[Step]) -> Run:
    """Returns the last one's run."""
    for number, step in enumerate(steps):
        with _refusing(f"step {number} cannot be played"):
            if not step.text:
                raise ValueError("it has no text")
            run = Run.resumed(setup, step.position)
            in_time(_look_at, run)
    return run


def check_unsealed(setup: Setup, steps: Sequence[Step]) -> None:
    """For a file of release 1.0, whose steps have been replayed."""
    if steps[0].position != Position(steps[0].position.start):
        raise UserError("its first step is not the opening")
    for number, (before, step) in enumerate(pairwise(steps), 1):
        with _refusing(f"step {number} cannot be played"):
            follows = _may_follow(before, step) and not _skips_a_turn(setup, before, step)
        if not follows:
            raise UserError(f"step {number} does not follow from the one before")
    with _refusing("its opening cannot be played"):
        other_seed = _has_another_deal(setup, steps)
    if other_seed:
        raise UserError(f"its cards were not dealt with the seed {setup.seed}")
    with _refusing("the game cannot go on from its last step"):
        run = Run.resumed(setup, steps[-1].position)
        for _ in range(TRIAL_INPUTS):
            if run.result:
                break
            run = run.give(_usual_answer(run.prompt))
            in_time(_look_at, run)


@contextmanager
def _refusing(what: str) -> Iterator[None]:
    try:
        yield
    except NewerSaveError:
        raise
    except Exception as error:  # a game's rules can fail in any way on a state that was edited
        raise UserError(f"{what}: {type(error).__name__}: {error}") from None


def _look_at(run: Run) -> None:
    game = run.setup.game
    for view in game.status, game.events, game.table_view:
        if view:
            view(run.table)


def _usual_answer(prompt: Prompt[Any]) -> Answer:
    if isinstance(prompt, Secret):
        return _usual_answer(prompt.hidden)
    if isinstance(prompt, Numbers):
        return [each.value for each in prompt.fields]
    if isinstance(prompt, PickMany):
        return sorted(prompt.ticked)
    return prompt.selected if isinstance(prompt, Pick) else 0


def _may_follow(before: Step, step: Step) -> bool:
    """A step starts a move, or adds one answer or one objection to the move under way."""
    was, now = before.position, step.position
    if not (now.answers or now.objections):
        counts = _counts(now)
        return all(counts.get(key, 0) >= count for key, count in _counts(was).items())
    if now[:2] != was[:2]:
        return False
    if now.objections != was.objections:
        kept = now.answers == was.answers[: len(now.answers)]
        return kept and now.objections[:-1] == was.objections
    *earlier, latest = now.answers or [None]
    return latest is not None and latest.prompt == before.shown and (*earlier,) == was.answers


def _counts(position: Position) -> dict[KeyPath, Any]:
    """Of random numbers drawn and of parts begun, which only ever go up."""
    _, _, drawn, pace = json.loads(position.start)
    return dict(_leaves([drawn, pace["counts"]]))


def _skips_a_turn(setup: Setup, before: Step, step: Step) -> bool:
    """Two turns begin between them, and two moves of a turn each end where `step` starts."""
    wanted = setup.restore(step.position.start)
    turns = wanted.pace.counts.get("turn", 0)
    if turns != setup.restore(before.position.start).pace.counts.get("turn", 0) + 2:
        return False
    run = Run.resumed(setup, before.position)
    if not run.finished or run.result or run.table.pace.counts.get("turn") != turns - 1:
        return False
    return setup.snapshot(run.give(0).table) == setup.snapshot(wanted)


def _has_another_deal(setup: Setup, steps: Sequence[Step]) -> bool:
    """Compares what the seed decides in the first shuffle, if it still takes as many draws."""
    drawn = [json.loads(step.position.start)[2] for step in steps]
    first = next((number for number, each in enumerate(drawn) if each), None)
    if first is None:
        return False

    def dealt(seed: int) -> dict[KeyPath, Any]:
        trial = setup._replace(seed=seed)
        if not first:
            table = trial.restore(trial.opening().start)
        else:
            table = Run.resumed(trial, steps[first - 1].position).table
        if table.rng.used != drawn[first]:
            raise LookupError
        return dict(_leaves(json.loads(trial.snapshot(table))[1]))

    with suppress(LookupError):
        ours, *others = [dealt(setup.seed + more) for more in range(OTHER_SEEDS + 1)]
        found = dict(_leaves(json.loads(steps[first].position.start)[1]))
        by_seed = [path for path in ours if any(ours[path] != each.get(path) for each in others)]
        return any(found.get(path, ours[path]) != ours[path] for path in by_seed)
    return False


def _leaves(plain: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    if isinstance(plain, dict | list):
        for key, each in plain.items() if isinstance(plain, dict) else enumerate(plain):
            yield from _leaves(each, (*path, key))
    else:
        yield path, plain
