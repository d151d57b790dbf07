import pytest

from firmware.device.keypad import Keypad
from hal.protocols import Key


def presses(key, edges_ms, stuck=()):
    """Edges alternate, down first. The keypad is woken only when it asks to be."""
    keypad, seen = Keypad(stuck), []

    def wait_until(moment):
        while (deadline := keypad.next_deadline) <= moment:
            seen.extend(keypad.due(deadline))

    for number, ms in enumerate(edges_ms):
        wait_until(ms / 1000)
        seen.extend(keypad.edge(key, number % 2 == 0, ms / 1000))
    wait_until(edges_ms[-1] / 1000 + 1)
    return seen


@pytest.mark.parametrize("key", list(Key))
def test_a_bouncing_contact_is_one_press(key):
    assert presses(key, [0, 1, 3, 6, 14, 20, 30, 150, 152, 155, 163, 170]) == [key]


def test_two_quick_presses_are_two():
    assert presses(Key.DRAW, [0, 40, 80, 120]) == [Key.DRAW] * 2


def test_draw_acts_on_the_press_and_never_repeats():
    assert list(Keypad().edge(Key.DRAW, True, 0)) == [Key.DRAW]
    assert presses(Key.DRAW, [0, 5000]) == [Key.DRAW]


def test_back_acts_on_release_and_held_is_the_menu():
    assert list(Keypad().edge(Key.BACK, True, 0)) == []
    assert presses(Key.BACK, [0, 590]) == [Key.BACK]
    assert presses(Key.BACK, [0, 3000]) == [Key.MENU]


def test_up_repeats_while_held_and_speeds_up():
    first_second, two_seconds = (len(presses(Key.UP, [0, ms])) for ms in (1010, 2010))
    assert first_second == 6
    assert two_seconds > 2 * first_second


def test_a_key_stuck_at_boot_is_ignored_until_it_has_been_released():
    assert presses(Key.BACK, [0, 100], stuck=[Key.BACK]) == []
    assert presses(Key.DRAW, [0, 9000, 9100, 9200], stuck=[Key.DRAW]) == [Key.DRAW]
