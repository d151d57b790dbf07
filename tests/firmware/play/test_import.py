"""Exports and imports. One that has been edited is refused."""

import json
import random
import subprocess
import sys
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import pytest

from firmware.cli import main
from firmware.errors import UserError
from firmware.library.library import Library
from firmware.play import game_file
from firmware.play.old_results import result_on_card
from firmware.store import RECORD, Store
from firmware.store.saves import KEPT_WHOLE
from firmware.tools.autoplay import play_on
from games import BUILT_IN
from games.engine import time_limit
from games.kit import Card, Message
from simulator.testing import Screens
from tests.support import toy
from tests.support.folders import posix_only
from tests.support.games import box_on
from tests.support.packs import SMUGGLER, write

ROOT = Path(__file__).parents[3]
RELEASE = ROOT / "tests/fixtures/format-1"
RELEASED_RESULTS = json.loads((RELEASE / "lived-in/expected.json").read_text("utf-8"))["games"]


def exported(screens):
    return json.loads(screens.session.records.game_file(screens.play.saved))


def released(name):
    return json.loads((RELEASE / name).read_text("utf-8"))


@pytest.fixture
def read(tmp_path):
    return lambda plain: game_file.read_game(write(tmp_path / "g", json.dumps(plain)), Library())


def places(plain, path=()):
    if isinstance(plain, dict | list):
        for key, each in plain.items() if isinstance(plain, dict) else enumerate(plain):
            yield (*path, key)
            yield from places(each, (*path, key))


def edited(plain, path, dice):
    """With one value changed, emptied or taken out."""
    holder = whole = deepcopy(plain)
    for key in path[:-1]:
        holder = holder[key]
    value = holder[path[-1]]
    if dice.random() < 0.2 or (isinstance(value, list | dict) and not value):
        del holder[path[-1]]
    elif isinstance(value, list | dict):
        value.clear()
    elif isinstance(value, str):
        holder[path[-1]] = value + "x"
    else:
        holder[path[-1]] = not value if type(value) is bool else (value or 0) + dice.choice([1, 99])
    return whole


@pytest.mark.parametrize("name", [*BUILT_IN, str(SMUGGLER)], ids=lambda name: Path(name).stem)
def test_every_edit_of_one_value_is_refused(name, read, long_run):
    plain, dice = exported(Screens(name).advance(3)), random.Random(1)
    assert len(read(plain).steps) == 4
    every = [*places(plain)]
    for path in every if long_run else dice.sample(every, 8):
        with pytest.raises(UserError):
            read(edited(plain, path, dice))
    print(name, len(every) if long_run else 8, "refused")


@pytest.mark.parametrize("number", RELEASED_RESULTS)
def test_a_released_result_is_read_from_the_last_card(number):
    plain, expected = released(f"lived-in/game-{number}.json"), RELEASED_RESULTS[number]
    *earlier, last = (
        result_on_card(plain["game"], s["text"], s["start"][1]) for s in plain["steps"]
    )
    assert not any(earlier)
    assert (last or ("", ""))[:2] == (expected["outcome"], expected["summary"])


def test_a_finished_game_keeps_its_result_where_replay_no_longer_reaches_it(read):
    plain = released("lived-in/game-4.json")
    plain["steps"] = [plain["steps"][0], plain["steps"][1] | {"text": plain["steps"][-1]["text"]}]
    game_file.add_game(store := Store.open(None), read(plain))
    screens = Screens(store=store)
    assert screens.session.view().result[:2] == ("tied", "91 to 91")
    assert [(s.your_score, s.automa_score) for s in screens.session.records.results()] == [(91, 91)]


def test_control_codes_do_not_come_in(read):
    plain = released("moments/pack-question/exported.json")
    plain["steps"][1] |= {"reply": "a\x1b[2Jb", "text": ["c\x9b\x07d"]}
    step = read(plain).steps[1]
    assert (step.reply, step.prompt.text) == ("a[2Jb", ["cd"])


def test_messages_come_back_as_messages(read):
    screens = Screens("rajas").advance(3)
    said = screens.play.run.prompt.headline
    for steps in screens.store.steps(screens.play.saved), read(exported(screens)).steps:
        assert isinstance(steps[-1].prompt.headline, Message)
        assert (steps[-1].prompt.headline, steps[-1].prompt.headline.template) == (
            said,
            said.template,
        )


def test_an_old_result_does_not_count_twice_but_a_rematch_counts(read):
    def ended(turns):
        screens.start(str(SMUGGLER)).advance(turns).press("menu").choose("End the game", "I won")
        return read(exported(screens))

    screens = Screens()
    first = ended(1)
    for _ in range(KEPT_WHOLE + 1):
        screens.start(str(SMUGGLER), seed=2).press("menu").choose("End the game", "I won")
    store, screens = screens.store, Screens()
    assert game_file.add_game(store, first) == (store.games(RECORD)[-1], False)
    assert game_file.add_game(store, ended(2))[1]


def test_export_never_writes_what_import_would_refuse_for_its_size(monkeypatch):
    monkeypatch.setattr(game_file, "LARGEST_FILE", 2000)
    with pytest.raises(UserError, match="too long for a file"):
        exported(Screens("rajas").advance(3))


def test_a_move_that_does_not_end_is_an_error_card(monkeypatch):
    def next_move(table):
        while table.pace.part == "turn":
            pass
        table.begin("turn")
        return Card(headline="Ready")

    monkeypatch.setattr(time_limit, "LONGEST_MOVE", 0.01)
    monkeypatch.setattr(time_limit, "LOOK_EVERY", 0.02)
    screens = Screens(replace(toy.GAME, next_move=next_move), report_bug=lambda error: None)
    assert "The move does not end" in screens.press("draw").text
    assert "Ready" in screens.choose("Back to the game").text


def test_a_dash_is_standard_output_and_a_tilde_may_be_a_name(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with box_on(tmp_path / "~saves", "emberheart") as screens:
        play_on(screens.navigator, 1)
    assert main(["export", "-", "--data-dir", "~saves"]) == 0
    assert capsys.readouterr().out.startswith("id,game,")
    assert [each.name for each in tmp_path.iterdir()] == ["~saves"]


@posix_only
@pytest.mark.parametrize("closing", ["<&-", ">&- </dev/null", "<&- >&- 2>&-"])
def test_closed_streams_give_no_traceback(closing, tmp_path):
    box = [sys.executable, "-m", "firmware", "sim", "--headless", "--data-dir", tmp_path]
    done = subprocess.run(
        ["sh", "-c", f'"$@" {closing}', "sh", *box], capture_output=True, check=False, cwd=ROOT
    )
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_export_straight_after_asking_the_coach_is_coached(read):
    screens = Screens("king-of-tokyo", "dice=box")
    while screens.play.run.prompt.topic != "keep":
        screens.advance()
    assert not read(exported(screens)).saved.coached
    screens.press("menu").choose("Ask the coach")
    assert read(exported(screens)).saved.coached
