from threading import Event

import pytest
from PIL import Image

from hal.boards import DEFAULT_BOARD
from hal.protocols import Key, TextLine
from hal.speaker import tones
from simulator.box import VirtualBox, with_buzzer_and_knob
from tests.firmware.device.test_device import Bench

pygame = pytest.importorskip("pygame")

from simulator.window import Window, can_open, paint  # noqa: E402
from simulator.window.speaker import Loudspeaker, Speaker  # noqa: E402


@pytest.fixture(autouse=True)
def no_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    yield
    pygame.quit()


@pytest.fixture
def taps():
    return []


@pytest.fixture
def window(box, taps):
    return Window(box, tap=lambda key, between: taps.append(key))


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, details))


def held_after_tick(window, box):
    window.tick()
    return box.hardware.keys.held()


def in_window(window, point):
    area = window.screen.get_rect().fit(pygame.display.get_surface().get_rect())
    return [
        at + along * area.width // window.screen.width
        for at, along in zip(area.topleft, point, strict=True)
    ]


def colour_at(window, point):
    return tuple(window.screen.get_at(point))[:3]


def test_a_driver_with_no_screen_counts_only_when_asked_for(monkeypatch):
    assert can_open()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    assert not can_open()


def test_the_briefest_click_holds_its_key_for_a_tick(window, box, taps):
    for key, cap in window.case.keys.items():
        post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=in_window(window, cap.center))
        post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=(0, 0))
        assert held_after_tick(window, box) == {key} - {Key.DRAW}
        assert held_after_tick(window, box) == set()
    assert taps == [Key.DRAW]


def test_the_digits_are_the_pad_on_any_layout(window, taps):
    post(pygame.KEYDOWN, key=pygame.K_KP_7)
    post(pygame.KEYDOWN, key=ord("é"), scancode=pygame.KSCAN_2)
    window.tick()
    window.tick()
    assert taps == ["7", "2"]


@pytest.mark.parametrize(("looks", "cards"), [([0.5], 1), ([0.1, 0.6], 1), ([0.25, 0.27], 2)])
def test_a_tap_is_judged_by_when_it_happened_however_late_it_is_seen(tmp_path, looks, cards):
    """The second tap comes just before the last of the window's `looks` at the keyboard."""
    bench = Bench(tmp_path)
    window, start = Window(bench.box, bench.device.tap, lambda: bench.now), bench.now
    for seconds in 0, *looks:
        bench.now = start + seconds
        if seconds in (0, looks[-1]):
            post(pygame.KEYDOWN, key=pygame.K_SPACE)
            post(pygame.KEYUP, key=pygame.K_SPACE)
        window.tick()
    for _ in range(3):
        bench.wait(1)
        window.tick()
    assert bench.step == 1 + cards
    bench.device.close()


def test_a_typed_key_stays_down_until_the_window_loses_focus(window, box):
    post(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
    assert held_after_tick(window, box) == held_after_tick(window, box) == {Key.BACK}
    post(pygame.WINDOWFOCUSLOST)
    assert held_after_tick(window, box) == set()


def test_the_panel_is_the_frame_scaled_up(window, box):
    frame = Image.new("1", (128, 64))
    frame.putpixel((0, 0), 1)
    box.hardware.display.show(frame)
    window.tick()
    left, top = window.case.panel.topleft
    assert colour_at(window, (left + 4, top + 4)) == paint.LIT
    assert colour_at(window, (left + 6, top + 4)) == paint.GLASS
    box.hardware.display.dim()
    window.tick()
    assert colour_at(window, (left + 4, top + 4)) == paint.DIMMED


def test_the_wheel_brings_back_an_early_slip(window, box):
    box.hardware.printer.print([Image.new("1", (384, 48), 1), *[TextLine()] * 40])
    near_the_top = (window.roll.view.centerx, 60)
    window.tick()
    assert colour_at(window, near_the_top) == paint.PAPER
    post(pygame.MOUSEWHEEL, y=100)
    window.tick()
    assert colour_at(window, near_the_top) == paint.INK


def test_faults_can_be_typed_and_clicked(window, box):
    post(pygame.KEYDOWN, key=pygame.K_F6)
    post(pygame.KEYDOWN, key=pygame.K_F8)
    switch = window.faults.switches["paper-out"]
    post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=in_window(window, switch.center))
    window.tick()
    assert box.faults == {"printer-unplugged", "paper-out", "display-error"}
    assert colour_at(window, (switch.left + 3, switch.centery)) == paint.ALARM
    post(pygame.KEYDOWN, key=pygame.K_F9)
    window.tick()
    assert box.faults == set()


def test_every_board_fits_a_laptop_and_takes_the_keys_that_it_lacks(any_box, monkeypatch):
    taps = []
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1366, 768)])
    window = Window(any_box, lambda key, between: taps.append(key))
    post(pygame.KEYDOWN, key=pygame.K_m)
    assert [*held_after_tick(window, any_box), *taps] == [Key.MENU]
    width, height = pygame.display.get_window_size()
    assert (width <= 1366 - 32, height <= 768 - 112) == (True, True)


@pytest.mark.parametrize("letter", "ьμ")
def test_m_works_under_a_russian_or_greek_layout(window, box, letter):
    post(pygame.KEYDOWN, key=ord(letter), scancode=pygame.KSCAN_M)
    assert held_after_tick(window, box) == {Key.MENU}


def test_the_wheel_over_the_case_turns_the_knob(monkeypatch):
    box, detents = VirtualBox(with_buzzer_and_knob(DEFAULT_BOARD), sleep=lambda seconds: None), []
    box.hardware.keys.listen_to_knob(detents.append)
    window = Window(box, tap=lambda key, between: None)
    monkeypatch.setattr(
        pygame.mouse, "get_pos", lambda: in_window(window, window.case.panel.center)
    )
    post(pygame.MOUSEWHEEL, y=-2)
    post(pygame.MOUSEWHEEL, y=1)
    window.tick()
    assert detents == [Key.DOWN, Key.DOWN, Key.UP]


def test_the_speaker_follows_the_buzzer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker = Speaker()
    for hertz in 440, 0:
        speaker.follow(hertz)
        assert pygame.mixer.get_busy() == bool(hertz)


def test_the_window_speaks_until_it_is_cut_short(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    cut, was_playing = Event(), []

    def clips():
        yield tones([(440, 5)])
        was_playing.append(pygame.mixer.get_busy())
        cut.set()

    Loudspeaker().play(clips(), cut)
    assert (was_playing, pygame.mixer.get_busy()) == ([True], False)


def test_q_closes_it(window):
    post(pygame.KEYDOWN, key=pygame.K_q)
    window.tick()
    assert not window.is_open
