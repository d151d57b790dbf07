"""What a player can rely on in every game: steady questions, true corrections and a short Why."""

import random
from itertools import combinations
from pathlib import Path

import pytest

from firmware.library.plugins import coded_game
from firmware.menus.screen import message
from firmware.panel.dialogs.choosing import dialog_for
from firmware.panel.layout.panels import FrameContext, panel_for
from games import BUILT_IN
from games.engine.identity import reply_names
from games.engine.runner import Run
from games.kit import Ask, Ballot, Card, Numbers, Pick, PickMany, Secret
from simulator.testing.checks import scripted_runs
from tests.support.games import setups, suite

each_game = pytest.mark.parametrize("name", BUILT_IN)


def runs_of(name, seeds=1):
    for number, options in enumerate(setups(name)):
        for seed in range(seeds):
            for run in scripted_runs(coded_game(name), options, 10 * number + seed):
                yield number, run


def opening_answers(prompt):
    """What idle presses of DRAW would give, by what is asked."""
    if isinstance(prompt, Numbers):
        return {field.key or str(field.label): field.value for field in prompt.fields}
    if isinstance(prompt, PickMany):
        return {"": tuple(prompt.ticked)}
    if isinstance(prompt, Pick):
        return {"": prompt.selected}
    return {} if isinstance(prompt, Card | Ballot) else {"": reply_names(prompt)[0]}


@each_game
def test_a_question_always_opens_on_the_same_answer(name, long_run):
    """A game lists the topics that open on what the box already holds, such as a score so far."""
    seen = {}
    for setup, run in runs_of(name, 30 if long_run else 3):
        prompt = run.prompt.hidden if isinstance(run.prompt, Secret) else run.prompt
        for asked, answer in opening_answers(prompt).items():
            seen.setdefault((setup, prompt.topic, asked), set()).add(answer)
    moving = {topic for (_, topic, _), answers in seen.items() if len(answers) > 1}
    assert moving - set(getattr(suite(name), "OPEN_ON_WHAT_THE_BOX_HOLDS", ())) == set()


@each_game
def test_the_replies_of_a_card_keep_their_order(name):
    """An assumption's own reply comes first."""
    pairs = set()
    for setup, run in runs_of(name, 2):
        if isinstance(prompt := run.prompt, Ask) and not isinstance(prompt, Ballot):
            others = reply_names(prompt)[1 + len(prompt.assumes) :]
            pairs |= {(setup, prompt.topic, a, b) for a, b in combinations(others, 2) if a != b}
    assert [(topic, a, b) for setup, topic, a, b in pairs if (setup, topic, b, a) in pairs] == []


@each_game
def test_every_correction_gives_its_value(name, long_run):
    game, dice = coded_game(name), random.Random(1)
    for _, live in runs_of(name):
        stats = [s for s in game.status(live.table) if s.choices and not s.scripts_only]
        if live.result or not stats or dice.random() > (1 if long_run else 0.3):
            continue
        stat = dice.choice(stats)
        values = (
            stat.choices if isinstance(stat.choices, range) else [c.value for c in stat.choices]
        )
        value = dice.choice(values)
        run = Run(live.setup, live.position).correct(stat.key, value)
        for each in run, Run(run.setup, run.position):
            now = {s.key: s.value for s in game.status(each.table)}
            assert now.get(stat.key, value) == value, (stat.key, stat.value, live.prompt)


def pages_for(lines):
    dialog = dialog_for(message("Why?", lines))
    dialog.frame(FrameContext(panel_for(128, 64)))
    return dialog.page_count


@each_game
def test_why_answers_within_two_pages_and_ends_within_six(name):
    for why in {tuple(run.prompt.why) for _, run in runs_of(name)}:
        assert pages_for(why[:1]) <= 2, why
        assert pages_for(why) <= 6, why


@each_game
def test_it_has_the_same_files_for_the_same_jobs(name):
    folder = Path(__file__).parents[2] / "games" / name.replace("-", "_")
    jobs = {"options", "state", "mat", "status", "standby", "migrations", "player", "wording"}
    assert jobs <= {each.stem for each in folder.iterdir()}
