"""The event loop, from mock pins to virtual glass."""

import json
import subprocess
import sys
import threading
from math import inf
from queue import Empty
from types import SimpleNamespace

import pytest

from firmware.device.build import NewGame, build_device
from firmware.device.device import DOUBLE_TAP
from firmware.device.idle import (
    DIM_AFTER,
    EPAPER_REFRESH_AFTER,
    EPAPER_SLEEP_AFTER,
    SLEEP_AFTER,
)
from firmware.menus.report import report
from firmware.panel.canvas import paint
from firmware.paper.printing import AUTO_PRINT, EVERY_CARD
from firmware.play.stopwatch import LONG_PAUSE
from firmware.tools.key_presser import KeyPresser
from hal.boards import BOARDS, DEFAULT_BOARD
from hal.protocols import Key
from simulator.box import VirtualBox, with_buzzer_and_knob
from tests.support import toy


class Bench:
    def __init__(self, folder, board=DEFAULT_BOARD):
        self.now = 0.0
        self.box = VirtualBox(board, sleep=lambda seconds: None)
        start = NewGame("rajas", seed=1)
        self.device = build_device(
            self.box.hardware,
            folder,
            start=start,
            clock=lambda: self.now,
            usb_keys=self.box.usb_keys,
        )
        self.device.settle()
        while not self.step:
            self.press(Key.DRAW)

    @property
    def step(self):
        return report(self.device.navigator)["step"]

    def wait(self, seconds):
        self.now += seconds
        self.device.loop.pump()
        self.device.settle()

    def press(self, key, held=0.05, then=DOUBLE_TAP):
        self.box.press(key)
        self.wait(held)
        self.box.release(key)
        self.wait(then)


@pytest.fixture
def bench(tmp_path):
    bench = Bench(tmp_path)
    yield bench
    bench.device.close()


@pytest.fixture
def epaper(tmp_path):
    bench = Bench(tmp_path, BOARDS["waveshare-epaper-2in7"])
    bench.chip = bench.box.panel.chip
    yield bench
    bench.device.close()


def uncover_a_secret(bench):
    navigator = bench.device.navigator
    bench.device.do(lambda: navigator.session.start(toy.GAME, {}, 1))
    bench.device.tap(Key.MENU)
    KeyPresser(navigator, bench.device.tap).choose("vote")
    while navigator.screen.name != "secret":
        bench.device.tap(Key.DRAW)
    bench.device.settle()


def on_glass(bench):
    wanted = paint(bench.device.navigator.frame.marks, *bench.box.board.size)
    return bench.box.glass.picture.tobytes() == wanted.tobytes()


def test_a_press_travels_from_the_pin_to_the_glass(bench):
    bench.press(Key.DRAW)
    assert bench.step == 2
    assert on_glass(bench)


def test_holding_back_opens_the_menu_and_undoes_nothing(bench):
    bench.press(Key.BACK, held=0.7)
    assert (report(bench.device.navigator)["screen"], bench.step) == ("menu", 1)


def test_draw_never_skips_a_card_that_has_not_been_visible(bench):
    for _ in range(2):
        bench.box.press(Key.DRAW)
        bench.now += 0.05
        bench.box.release(Key.DRAW)
        bench.now += 0.05
    bench.wait(0)
    assert bench.step == 2


def test_a_double_tap_draws_one_card(bench):
    for _ in range(2):
        bench.press(Key.DRAW, held=0.03, then=0.03)
    assert bench.step == 2
    bench.wait(0.1)
    bench.press(Key.DRAW)
    assert bench.step == 3


def test_paging_and_scripts_are_not_slowed(bench):
    bench.device.tap(Key.BACK)
    while bench.device.navigator.screen.name == "undone":
        bench.device.tap(Key.DRAW)
    bench.wait(DOUBLE_TAP)
    for _ in range(2):
        bench.press(Key.DRAW, held=0.03, then=0.03)
    assert bench.device.navigator.screen.dialog.page == 2
    while not bench.step:
        bench.device.tap(Key.DRAW)
    bench.device.tap(Key.DRAW)
    assert bench.step == 2


def test_no_detent_of_a_fast_turn_is_lost(tmp_path):
    bench = Bench(tmp_path, with_buzzer_and_knob(DEFAULT_BOARD))
    bench.device.tap(Key.MENU)
    bench.box.turn(37)
    bench.box.turn(-2)
    bench.wait(0)
    shown = report(bench.device.navigator)
    assert shown["selected"] == 35 % len(shown["replies"])
    bench.device.close()


def test_a_dimmed_panel_takes_the_press_but_a_sleeping_one_only_wakes(bench):
    bright = bench.box.glass
    bench.wait(DIM_AFTER)
    assert bench.box.glass != bright
    bench.press(Key.DRAW)
    assert bench.step == 2
    awake = bench.box.glass
    bench.wait(SLEEP_AFTER)
    assert bench.box.glass != awake
    bench.press(Key.DRAW)
    assert (bench.step, bench.box.glass) == (2, awake)


def test_a_bus_error_is_followed_by_a_whole_redraw(bench):
    bench.box.inject("display-error")
    bench.press(Key.DRAW)
    assert on_glass(bench)


def test_play_does_not_wait_for_the_printer(bench):
    released = threading.Event()
    bench.box.hardware.printer.print = lambda slip: released.wait()
    bench.device.tap(Key.PRINT)
    bench.device.tap(Key.DRAW)
    assert bench.step == 2
    released.set()


@pytest.mark.parametrize(
    ("fault", "notice"), [("paper-out", "Out of paper"), ("printer-unplugged", "Check printer")]
)
def test_a_printer_fault_is_a_notice_until_the_next_press(bench, fault, notice):
    bench.box.inject(fault)
    bench.device.tap(Key.PRINT)
    bench.device.settle()
    assert notice in report(bench.device.navigator)["text"]
    assert report(bench.device.navigator)["sounds"] == ["trouble"]
    bench.press(Key.DRAW)
    assert notice not in report(bench.device.navigator)["text"]


def test_a_panel_that_stays_away_is_tried_ever_less_often_and_comes_back_by_itself(bench):
    tries, write = [], bench.box.panel.write
    bench.box.panel.write = lambda data: (tries.append(int(bench.now - start)), write(data))
    bench.box.panel.connected, start = False, bench.now
    bench.press(Key.DRAW)
    for _ in range(20):
        bench.wait(1)
    assert sorted(set(tries)) == pytest.approx([0, 2, 7, 16], abs=2)
    bench.box.panel.connected = True
    bench.wait(20)
    assert (bench.step, on_glass(bench)) == (2, True)


def test_no_press_changes_the_game_while_the_panel_is_away(bench):
    bench.box.panel.connected = False
    for key in Key.DRAW, Key.DRAW, Key.BACK, Key.DRAW:
        bench.press(key)
    bench.box.panel.connected = True
    bench.press(Key.DRAW)
    assert (bench.step, on_glass(bench)) == (2, True)


def test_an_idle_box_wakes_only_to_rest_and_then_never(bench):
    waits, queue = [], bench.device.loop._queue

    def get(timeout):
        waits.append(timeout)
        bench.now += timeout or 0
        raise Empty

    bench.device.loop._queue = SimpleNamespace(get=get, put=queue.put, empty=queue.empty)
    for _ in range(5):
        bench.device.loop.pump(inf)
    assert (sum(waits[:4]), waits[4]) == (pytest.approx(LONG_PAUSE, abs=1), None)


def test_a_key_whose_release_was_lost_does_not_repeat(bench):
    bench.device.tap(Key.MENU)
    bench.device._keys._post_edge(Key.DOWN, True)
    for _ in range(5):
        bench.wait(0.3)
    assert report(bench.device.navigator)["selected"] == 1


def test_a_key_stuck_at_boot_does_nothing_and_the_others_work(tmp_path):
    box, now = VirtualBox(DEFAULT_BOARD, sleep=lambda seconds: None), [0]
    box.press(Key.UP)
    device = build_device(box.hardware, tmp_path, clock=lambda: now[0])
    now[0] = 5
    box.press(Key.DOWN)
    device.settle()
    assert report(device.navigator)["selected"] == 1
    device.close()


def test_a_bug_in_handling_a_key_cannot_reach_the_thread_of_the_pins(bench, monkeypatch):
    monkeypatch.setattr(bench.device.navigator, "press", lambda key: 1 / 0)
    bench.box.press(Key.DRAW)
    with pytest.raises(ZeroDivisionError):
        bench.device.loop.pump()


def test_nothing_prints_on_resume(tmp_path):
    bench = Bench(tmp_path)
    bench.device.navigator.session.preferences[AUTO_PRINT] = EVERY_CARD
    before = bench.box.printer.roll
    while bench.box.printer.roll == before:
        bench.press(Key.DRAW)
    bench.device.close()
    box = VirtualBox(DEFAULT_BOARD, sleep=lambda seconds: None)
    build_device(box.hardware, tmp_path).close()
    assert box.printer.roll == ()


def test_e_paper_starts_clean_sleeps_when_idle_and_swallows_no_press(epaper):
    assert (epaper.chip.refreshes[0], epaper.chip.asleep) == ("full", False)
    epaper.wait(EPAPER_SLEEP_AFTER)
    assert epaper.chip.asleep
    epaper.wait(SLEEP_AFTER)
    epaper.press(Key.DRAW)
    assert (epaper.step, on_glass(epaper), epaper.chip.refreshes[-1]) == (2, True, "partial")


def test_a_press_gets_the_fast_refresh_and_the_full_one_waits_for_a_pause(epaper):
    epaper.chip.refreshes.clear()
    for _ in range(12):
        epaper.press(Key.DRAW)
    assert epaper.chip.refreshes == ["partial"] * 12
    for _ in range(2):
        epaper.wait(EPAPER_SLEEP_AFTER)
    assert (epaper.chip.refreshes[12:], on_glass(epaper), epaper.chip.asleep) == (
        ["full"],
        True,
        True,
    )


def test_a_long_pause_offers_to_check_the_table_and_leaves_the_panel_asleep(bench):
    bench.wait(SLEEP_AFTER)
    dark = bench.box.glass
    bench.wait(LONG_PAUSE)
    assert (bench.device.navigator.screen.name, bench.box.glass) == ("welcome back", dark)
    for _ in range(2):  # the first only wakes it
        bench.press(Key.DRAW)
    assert (bench.device.navigator.screen.name, bench.step) == ("card", 1)


def test_e_paper_left_on_is_refreshed_each_day_and_sleeps_again(epaper):
    for delay in LONG_PAUSE, EPAPER_SLEEP_AFTER, EPAPER_SLEEP_AFTER:
        epaper.wait(delay)
    assert (epaper.device.navigator.screen.name, epaper.chip.asleep) == ("welcome back", True)
    epaper.chip.refreshes.clear()
    for _ in range(2):
        epaper.wait(EPAPER_REFRESH_AFTER)
        epaper.wait(EPAPER_SLEEP_AFTER)
    assert (epaper.chip.refreshes, epaper.chip.asleep) == (["full", "full"], True)


@pytest.mark.parametrize(
    "leave",
    [
        lambda bench: bench.press(Key.UP),
        lambda bench: bench.wait(20),
        lambda bench: bench.device.close(),
    ],
    ids=["answered", "left on show", "switched off"],
)
def test_a_secret_leaves_no_ghost_on_e_paper(tmp_path, leave):
    bench = Bench(tmp_path, BOARDS["waveshare-epaper-2in7"]._replace(partial_refreshes=99))
    uncover_a_secret(bench)
    assert bench.box.panel.chip.ghost.getbbox()
    leave(bench)
    assert bench.device.navigator.screen.name != "secret"
    assert (on_glass(bench), bench.box.panel.chip.ghost.getbbox()) == (True, None)


def test_a_killed_process_resumes_on_the_same_card(tmp_path):
    command = [sys.executable, "-m", "firmware", "sim", "--headless", "--data-dir", tmp_path]
    start, last = ["--game", "rajas", "--seed", "3"], None
    for keys in ["draw"] * 8, ["down", *["draw"] * 3], ["draw"] * 3, []:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([*command, *start], text=True, **pipes) as box:
            shown = json.loads(box.stdout.readline())
            assert shown == (last or shown)
            for key in keys:
                print(key, file=box.stdin, flush=True)
                shown = json.loads(box.stdout.readline())
            box.kill()
        start, last = [], shown
    assert last["step"] >= 3
