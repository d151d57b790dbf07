"""A number pad and a pedal, from their edges to the game."""

import pytest

from firmware.device.device import DOUBLE_TAP
from firmware.menus.screen import ask
from firmware.tools.key_presser import KeyPresser
from games.kit import Field, Numbers
from hal.protocols import Key
from simulator.usb_keys import PAD, PEDAL
from tests.firmware.device.test_device import Bench


class PadBench(Bench):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.navigator, self.usb = self.device.navigator, self.box.usb_keys
        self.usb.plug_in(PAD)
        self.wait(1)

    def type(self, codes, device=PAD, then=DOUBLE_TAP + 0.01):
        for code in codes.split():
            self.usb.tap(f"KEY_{code}", device)
            self.wait(0)
            self.wait(then)

    def choose(self, *labels):
        for label in labels:
            KeyPresser(self.navigator, self.device.tap).choose(label)

    @property
    def text(self):
        return " ".join(self.navigator.frame.text)


@pytest.fixture
def bench(tmp_path):
    bench = PadBench(tmp_path)
    yield bench
    bench.device.close()


def test_enter_is_draw_and_backspace_is_back_or_if_held_the_menu(bench):
    bench.type("NUMLOCK KPENTER NUMLOCK")
    assert bench.step == 2
    bench.type("BACKSPACE")
    assert bench.step == 1
    bench.usb.move("KEY_BACKSPACE", down=True)
    bench.wait(0)
    bench.wait(1)
    assert bench.navigator.screen.name == "menu"


def test_the_digits_show_only_while_a_pad_is_plugged_in(bench):
    assert "[1]" in bench.text
    bench.usb.plug_in()
    bench.wait(0)
    assert "[1]" not in bench.text


@pytest.mark.parametrize("keys", ["KP1 KP1", "KP1 KPENTER", "0 0"])
def test_a_double_tap_or_an_enter_from_habit_skips_no_card(bench, keys):
    bench.type(keys, then=0.05)
    assert bench.step == 2


def test_plus_goes_on_in_a_list_and_up_in_a_number(bench):
    bench.type("KPPLUS")
    assert bench.navigator.screen.dialog.selected == 1
    form = Numbers(headline="", fields=[Field("Score", 5, range(100))])
    bench.device.do(lambda: ask(form, lambda _: None))
    bench.type("KPPLUS KPPLUS KPMINUS")
    assert bench.navigator.screen.dialog.values == [6]


def test_typing_need_not_wait_for_a_slow_panel(bench):
    entered = []
    form = Numbers(headline="", fields=[Field("Score", 0, range(100))] * 2)
    bench.device.do(lambda: ask(form, entered.append))
    for code in "1", "2", "ENTER", "7", "KPENTER":  # all struck before any frame follows
        bench.usb.tap(f"KEY_{code}")
        bench.now += 0.1
    bench.wait(0)
    assert entered == [[12, 7]]


def test_a_taught_pedal_is_draw_without_changing_the_pad_or_passing_for_one(bench):
    bench.device.tap(Key.MENU)
    bench.choose("Settings", "Pedal or button", "Teach DRAW")
    assert "Press the key for DRAW" in bench.text
    bench.type("LEFTSHIFT 1", PEDAL)
    assert "1 is now DRAW" in bench.text
    bench.device.tap(Key.MENU)
    bench.type("1", PEDAL)
    assert bench.step == 2
    bench.type("KPSLASH 1")
    assert bench.navigator.screen.name == "status"
    bench.usb.plug_in(PEDAL)
    bench.wait(0)
    assert not bench.navigator.pad.is_fitted


def test_the_pad_in_hand_can_cancel_a_lesson(bench):
    bench.device.tap(Key.MENU)
    bench.choose("Settings", "Pedal or button")
    bench.type("KP0 BACKSPACE")
    assert "Forget them all" not in bench.navigator.screen.dialog.replies
    assert "Teach DRAW" in bench.text


def test_the_pad_test_shows_each_key(bench):
    bench.device.tap(Key.MENU)
    bench.choose("Settings", "Test the box", "Pad test")
    bench.type("KP7 KPASTERISK")
    assert "A pad is plugged in. 7, PRINT" in bench.text
