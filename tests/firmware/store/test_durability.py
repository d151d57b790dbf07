"""A game is never lost: kills, power cuts, bad disks and other releases."""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest

from firmware.device.build import NewGame, build_device
from firmware.errors import UserError
from firmware.library.library import Library
from firmware.menus.report import report
from firmware.menus.trouble import NOT_SAVING
from firmware.store import RECORD, Store
from firmware.store.saves import KEPT_WHOLE
from firmware.tools.key_presser import KeyPresser
from games import BUILT_IN
from hal.boards import DEFAULT_BOARD
from hal.protocols import Key
from simulator.box import VirtualBox
from simulator.testing import Screens
from tests.support import toy
from tests.support.folders import COPY, DATABASE, files, full_disk, held, lay_down, posix_only
from tests.support.games import box_on


def place(screens):
    return screens.play.step, screens.play.run.position


@pytest.fixture(scope="module")
def cut(tmp_path_factory):
    """The files as a power cut leaves them, and every position of the game, undone ones apart."""
    folder = tmp_path_factory.mktemp("played")
    with box_on(folder, "rajas") as screens:
        line = [place(screens)]
        for number in range(70):
            if number in (20, 50):
                screens.play.correct("fame", 99)
                screens.restart().advance(2).press("back back back").restart()
            line.append(place(screens.advance()))
            if number == 30:
                screens.store.tidy()
        return files(folder), line


@pytest.mark.parametrize("wreck", [lambda data: b"", lambda data: bytes(len(data)), None])
def test_a_wrecked_database_is_set_aside_and_the_last_card_comes_back(cut, tmp_path, wreck):
    contents, line = cut
    left = {name: data for name, data in contents.items() if not name.startswith(DATABASE)}
    if wreck:
        left[DATABASE] = wreck(contents[DATABASE])
    with box_on(lay_down(tmp_path / "box", left)) as screens:
        assert "Save repaired" in screens.text
        assert place(screens) == line[-1]
    if wreck:
        assert (tmp_path / "box" / "damaged-1" / DATABASE).read_bytes() == left[DATABASE]
    with box_on(tmp_path / "box") as screens:
        assert screens.name == "repaired"  # it had not been read
        assert place(screens.choose("OK").press("back")) == line[-2]


def test_a_truncated_database_gives_up_what_is_left(tmp_path):
    with box_on(tmp_path, "rajas") as screens:
        screens.advance(60)
    (tmp_path / COPY).unlink()
    os.truncate(tmp_path / DATABASE, (tmp_path / DATABASE).stat().st_size - 4096)
    with box_on(tmp_path) as screens:
        assert "has lost" in screens.read()
        assert 40 < screens.play.step < 60


@posix_only
def test_on_a_full_disk_play_goes_on_and_the_backlog_is_saved_later(tmp_path):
    with box_on(tmp_path, "rajas") as screens:
        screens.advance(3)
        with full_disk():
            texts = [screens.advance(5).text, screens.press("back draw").advance().text]
            texts.append(screens.press("menu").text)
        assert all(NOT_SAVING in text for text in texts)
        assert NOT_SAVING not in screens.press("back").advance().text
        reached, history, contents = place(screens), held(screens.store), files(tmp_path)
    with box_on(lay_down(tmp_path / "after", contents)) as screens:
        assert (screens.name, place(screens), held(screens.store)) == ("card", reached, history)


@posix_only
def test_a_box_starts_on_a_full_disk(cut, tmp_path):
    contents, line = cut
    folder = lay_down(tmp_path / "box", contents)
    with full_disk(), box_on(folder) as screens:
        reached, text = place(screens), screens.advance().text
    assert reached == line[-1]
    assert NOT_SAVING in text


@posix_only
def test_a_read_only_folder_is_played_from_and_not_taken_for_damaged(cut):
    contents, line = cut
    user = os.geteuid()
    with tempfile.TemporaryDirectory() as parent:
        folder = lay_down(Path(parent, "box"), contents)
        for path in Path(parent), folder, *folder.iterdir():
            path.chmod(0o555)
        os.seteuid(user or 65534)  # modes mean nothing to root
        try:
            with box_on(folder) as screens:
                reached, text = place(screens), screens.advance().text
        finally:
            os.seteuid(user)
        assert (reached, files(folder)) == (line[-1], contents)
        assert NOT_SAVING in text


def test_a_newer_save_is_refused_and_left_untouched(tmp_path):
    with box_on(tmp_path, "rajas"):
        pass
    for name in COPY, DATABASE:
        with closing(sqlite3.connect(tmp_path / name)) as newer:
            newer.execute("PRAGMA user_version = 4")
            in_the_log = lay_down(tmp_path / "cut", files(tmp_path))
    for folder in tmp_path, in_the_log:
        before = files(folder)
        with pytest.raises(UserError, match="newer release"):
            Store.open(folder)
        assert files(folder) == before


def test_a_second_process_is_turned_away_but_may_read(tmp_path):
    with box_on(tmp_path, "rajas") as screens:
        command = [sys.executable, "-m", "firmware", "sim", "--headless", "--data-dir", tmp_path]
        second = subprocess.run(command, input="", capture_output=True, text=True, check=False)
        assert (second.returncode, second.stdout) == (2, "")
        assert "already using" in second.stderr
        with closing(Store.snapshot(tmp_path)) as copy:
            assert copy.step_on_show(screens.play.saved) == 0
        assert screens.advance().play.step == 1


def test_repeated_failed_starts_open_home(tmp_path, monkeypatch):
    def boot(start=None):
        with closing(
            build_device(
                VirtualBox(DEFAULT_BOARD, sleep=lambda seconds: None).hardware,
                tmp_path,
                start=start,
            )
        ) as device:
            return report(device.navigator)

    boot(NewGame("rajas"))
    with monkeypatch.context() as patch:
        patch.setattr(Library, "game", lambda *_: sys.exit("as the watchdog would"))
        for _ in range(3):
            with pytest.raises(SystemExit):
                boot()
        assert "Opening Home" in boot()["text"]
    assert boot()["replies"][0] == "Continue"


def test_a_game_that_cannot_start_is_an_error_card_and_a_logged_trace(tmp_path, monkeypatch):
    monkeypatch.setattr("games.rajas.rounds.set_up", toy.crash)
    hardware = VirtualBox(DEFAULT_BOARD, sleep=lambda seconds: None).hardware
    with closing(build_device(hardware, tmp_path, start=NewGame("rajas"))) as device:
        assert report(device.navigator)["screen"] == "error"
        presser = KeyPresser(device.navigator, device.tap)
        for label in "Home", "New game", "Emberheart", "Play with stand-ins", "Set up and play":
            presser.choose(label)
        device.tap(Key.DRAW)
        assert report(device.navigator)["game"] == "emberheart"
    assert "in crash" in (tmp_path / "errors.log").read_text()


def test_old_finished_games_keep_their_result_but_not_their_steps():
    screens = Screens()
    for _ in range(KEPT_WHOLE + 3):
        screens.start(toy.GAME).press("draw menu").choose("win")
    records = screens.store.games(RECORD)
    assert [(game.id, game.outcome) for game in records] == [(2, "won"), (1, "won")]
    assert screens.store.steps(records[0]) == []


KILLED = """
import json, os, random, signal, sys
from pathlib import Path
from firmware.device.build import NewGame, build_device
from hal.boards import DEFAULT_BOARD
from hal.protocols import Key
from simulator.box import VirtualBox
from tests.support.games import setups

folder, name, kills = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])

def tell(kind, play):
    os.write(1, json.dumps([kind, play.saved.id, play.step, play.run.position]).encode() + b"\\n")

def sitting(dice, first):
    box = VirtualBox(DEFAULT_BOARD, sleep=lambda seconds: None)
    new = NewGame(name, dice.choice(setups(name)), dice.randrange(999))
    device = build_device(box.hardware, folder, start=new if first else None)
    navigator = device.navigator
    assert navigator.screen.name not in ("repaired", "error", "home"), navigator.frame.text
    tell("resumed", navigator.session.current)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)  # which ends the process where it stands
    signal.setitimer(signal.ITIMER_REAL, dice.uniform(0.0001, 0.04))
    while True:
        play = navigator.session.current
        key = dice.choices([Key.DRAW, Key.DOWN, Key.BACK], [12, 3, 1])[0]
        tell(key, play)
        if play.saved.outcome:
            game = navigator.session.library.game(name)
            device.do(lambda: navigator.session.start(game, play.saved.options))
        else:
            device.tap(key)
        tell("shown", navigator.session.current)

__import__("games." + name.replace("-", "_"))
for number in range(kills + 1):
    if not (child := os.fork()):
        sitting(random.Random(number), not number)
    assert os.WTERMSIG(os.waitpid(child, 0)[1]) == signal.SIGALRM
"""


@posix_only
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_kill_at_any_moment_resumes_on_the_last_card_or_the_next(name, tmp_path, long_run):
    kills = 200 if long_run else 8
    command = [sys.executable, "-c", KILLED, tmp_path, name, str(kills)]
    root = Path(__file__).parents[3]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, cwd=root).stdout
    told = [json.loads(line) for line in output.splitlines()]
    resumes = [pair for pair in pairwise(told) if pair[1][0] == "resumed"]
    assert len(resumes) == kills
    for (last, game, step, position), (_, now_game, now_step, now_position) in resumes:
        in_flight = {"back": -1, "draw": 1, "down": 1}.get(last)  # DOWN can cast a ballot
        if now_game != game:  # ids can skip: an earlier kill may have left a game never shown
            assert (now_game > game, now_step) == (True, 0)
        elif now_step == step:
            assert now_position == position
        else:
            assert now_step - step == in_flight
