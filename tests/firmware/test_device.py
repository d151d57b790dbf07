"""The event loop, from mock pins to virtual glass."""

import json
import subprocess
import sys
import threading

import pytest

from firmware.build import NewGame, build_device
from firmware.device import DIM_AFTER, SLEEP_AFTER
from firmware.render.canvas import paint
from hal.boards import DEFAULT_BOARD
from hal.protocols import Key
from simulator.box import VirtualBox


class Bench:
    def __init__(self, folder):
        self.now = 0.0
        self.box = VirtualBox(DEFAULT_BOARD, sleep=lambda seconds: None)
        start = NewGame("rajas", seed=1)
        self.device = build_device(self.box.hardware, folder, start=start, clock=lambda: self.now)
        self.device.settle()
        while not self.step:
            self.press(Key.DRAW)

    @property
    def step(self):
        return self.device.report()["step"]

    def wait(self, seconds):
        self.now += seconds
        self.device.pump()
        self.device.settle()

    def press(self, key, held=0.05):
        self.box.press(key)
        self.wait(held)
        self.box.release(key)
        self.wait(0.05)


@pytest.fixture
def bench(tmp_path):
    bench = Bench(tmp_path)
    yield bench
    bench.device.close()


def on_glass(bench):
    wanted = paint(bench.device.navigator.frame.marks, 128, 64)
    return bench.box.glass.picture.tobytes() == wanted.tobytes()


def test_a_press_travels_from_the_pin_to_the_glass(bench):
    bench.press(Key.DRAW)
    assert bench.step == 2
    assert on_glass(bench)


def test_holding_back_opens_the_menu_and_undoes_nothing(bench):
    bench.press(Key.BACK, held=0.7)
    assert (bench.device.report()["screen"], bench.step) == ("menu", 1)


def test_draw_never_skips_a_card_that_has_not_been_visible(bench):
    for _ in range(2):
        bench.box.press(Key.DRAW)
        bench.now += 0.05
        bench.box.release(Key.DRAW)
        bench.now += 0.05
    bench.wait(0)
    assert bench.step == 2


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
    assert notice in bench.device.report()["text"]
    bench.press(Key.DRAW)
    assert notice not in bench.device.report()["text"]


def test_a_killed_process_resumes_on_the_same_card(tmp_path):
    command = [sys.executable, "-m", "firmware", "sim", "--headless", "--data-dir", tmp_path]
    start, last = ["--game", "rajas", "--seed", "3"], None
    for keys in ["draw"] * 4, ["down", "draw"], ["draw"] * 3, []:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([*command, *start], text=True, **pipes) as box:
            shown = json.loads(box.stdout.readline())
            assert shown == (last or shown)
            for key in keys:
                print(key, file=box.stdin, flush=True)
                shown = json.loads(box.stdout.readline())
            box.kill()
        start, last = [], shown
    assert last["step"] == 5
