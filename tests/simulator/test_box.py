"""The real drivers, through the virtual chips and back to pixels and text."""

import random

import pytest
from PIL import Image

from firmware.errors import UserError
from hal.protocols import DisplayError, Key, PaperOutError, PrinterError, TextLine
from simulator.oled_chips import Ssd1306Chip
from simulator.paper import draw_roll

FEED = [""] * 4


def noise(size=(128, 64), seed=1):
    return Image.frombytes("1", size, random.Random(seed).randbytes(size[0] * size[1] // 8))


def is_dark(box):
    return box.panel.look().picture.getbbox() is None


def test_the_glass_follows_any_run_of_partial_changes(box):
    rng = random.Random(2)
    frame = noise()
    for seed in range(100):
        box.hardware.display.show(frame)
        assert box.glass.picture.tobytes() == frame.tobytes()
        patch = noise((8 * rng.randint(1, 16), rng.randint(1, 64)), seed)
        frame.paste(patch, (rng.randint(-20, 127), rng.randint(-20, 63)))


def test_dim_sleep_and_wake(box):
    display = box.hardware.display
    display.show(noise())
    display.dim()
    assert box.glass == (noise(), True)
    display.sleep()
    assert is_dark(box)
    display.show(noise())
    assert box.glass == (noise(), False)


def test_a_display_error_happens_once_and_loses_the_picture(box):
    display = box.hardware.display
    display.show(noise())
    box.inject("display-error")
    with pytest.raises(DisplayError):
        display.show(noise(seed=2))
    assert is_dark(box)
    display.restart()
    display.show(noise())
    assert box.glass.picture == noise()


def test_a_chip_that_is_not_set_up_shows_nothing_and_then_noise():
    chip = Ssd1306Chip()
    chip.command(b"\xaf")
    assert chip.picture().getbbox() is None
    chip.command(b"\x8d")
    chip.command(b"\x14")
    assert chip.picture().getbbox() is not None


def test_every_key_reaches_the_firmware_through_its_pin(box):
    edges = []
    box.hardware.keys.listen(lambda key, down: edges.append((key, down)))
    for key in Key:
        box.press(key)
        box.release(key)
    assert edges == [(key, down) for key in Key for down in (True, False)]


def test_a_slip_comes_out_as_it_went_in(box):
    lines = [TextLine("QUARRY", bold=True, large=True, centred=True), TextLine("x" * 32)]
    box.hardware.printer.print([*lines, noise((384, 50))])
    roll = box.printer.roll
    assert list(roll[:2]) == lines
    assert draw_roll(roll[2:-4], 384) == noise((384, 50))


def test_narrow_pictures_are_centred_and_long_lines_wrap(box):
    box.hardware.printer.print([Image.new("1", (64, 8), 1), TextLine("y" * 17, large=True)])
    assert box.printer.roll[0].getbbox() == (160, 0, 224, 8)
    assert box.printer.text() == ["y" * 16, "y", *FEED]


def test_type_is_placed_and_sized_by_its_style():
    def ink(**style):
        return draw_roll([TextLine("HH", **style)], 384).getbbox()

    left, top, right, bottom = ink()
    assert ink(centred=True) == (left + 180, top, right + 180, bottom)
    assert ink(large=True) == (2 * left, 2 * top, 2 * right, 2 * bottom)
    assert ink(bold=True) == (left, top, right + 1, bottom)


def test_commands_may_arrive_a_byte_at_a_time_and_unknown_ones_show(box):
    for byte in b"\x1b!\x08ok\n\x1b7x\n":
        box.printer.send(bytes([byte]))
    assert box.printer.roll == (TextLine("ok", bold=True), TextLine("\ufffd7x", bold=True))


@pytest.mark.parametrize(
    ("fault", "error"), [("printer-unplugged", PrinterError), ("paper-out", PaperOutError)]
)
def test_printing_works_again_once_a_fault_is_cleared(box, fault, error):
    box.inject(fault)
    with pytest.raises(error):
        box.hardware.printer.print([TextLine("lost")])
    box.inject("clear")
    box.hardware.printer.print([TextLine("again")])
    assert box.printer.text() == ["again", *FEED]


def test_an_unknown_fault(box):
    with pytest.raises(UserError, match="did you mean 'paper-out'"):
        box.inject("paperout")
