"""The exact bytes on the wire."""

import random

import pytest
from luma.oled.device import ssd1306, ssd1322, ssd1327
from PIL import Image

from hal.boards import Spi
from hal.links import I2cLink, SpiLink
from hal.oled import DRIVERS, Sh1106, Ssd1306
from hal.pages import pack
from hal.protocols import DisplayError

SIZE = (128, 64)
WIRING = Spi(dc_pin=24, reset_pin=25, hertz=2_000_000)


class RecordingBus:
    def __init__(self, dc=None):
        self.dc = dc
        self.broken = self.closed = False
        self.transfers = []

    def write(self, data):
        if self.broken:
            raise OSError(121, "Remote I/O error")
        kind = "" if self.dc is None else "data " if self.dc.state else "command "
        self.transfers.append(kind + data.hex(" ").upper())

    def close(self):
        self.closed = True

    def take(self):
        taken, self.transfers = self.transfers, []
        return taken


def frame(*lit):
    image = Image.new("1", SIZE)
    for point in lit:
        image.putpixel(point, 1)
    return image


@pytest.fixture
def i2c():
    return RecordingBus()


@pytest.fixture
def spi(pins):
    return RecordingBus(pins.pin(WIRING.dc_pin))


@pytest.fixture
def bonnet(i2c):
    display = Ssd1306(I2cLink(i2c), SIZE)
    i2c.take()
    return display


@pytest.fixture
def hat(spi, pins):
    display = Sh1106(SpiLink(spi, WIRING, pins, lambda seconds: None), SIZE, rotation=180)
    spi.take()
    return display


def test_ssd1306_is_set_up_and_blanked_before_it_lights(i2c):
    Ssd1306(I2cLink(i2c), SIZE)
    assert i2c.take() == [
        "00 AE D5 80 A8 3F D3 00 40 8D 14 20 00 A1 C8 DA 12 D9 F1 DB 40 A4 A6",
        "00 81 CF",
        "00 21 00 7F 22 00 07",
        "40" + " 00" * 1024,
        "00 AF",
    ]


def test_sh1106_is_reset_with_both_delays_before_any_byte(spi, pins):
    waits = []

    def sleep(seconds):
        waits.append((seconds, pins.pin(WIRING.reset_pin).state, len(spi.transfers)))

    Sh1106(SpiLink(spi, WIRING, pins, sleep), SIZE)
    assert waits == [(0.01, False, 0), (0.1, True, 0)]
    assert spi.take()[:4] == [
        "command AE 20 10 B0 C8 00 10 40 A1 A6 A8 3F A4 D3 00 D5 F0 D9 22 DA 12 DB 20 8D 14",
        "command 81 7F",
        "command B0 02 10",
        "data" + " 00" * 128,
    ]


def test_ssd1306_sends_only_the_changed_columns_of_the_changed_pages(bonnet, i2c):
    bonnet.show(frame((5, 0), (7, 7), (127, 63)))
    assert i2c.take() == ["00 21 05 07 22 00 00", "40 01 00 80", "00 21 7F 7F 22 07 07", "40 80"]
    bonnet.show(frame((5, 0), (127, 63)))
    assert i2c.take() == ["00 21 07 07 22 00 00", "40 00"]


def test_ssd1306_sends_a_wholly_new_frame_as_one_window(bonnet, i2c):
    bonnet.show(Image.new("1", SIZE, 1))
    assert i2c.take() == ["00 21 00 7F 22 00 07", "40" + " FF" * 1024]


def test_sh1106_turns_the_frame_and_skips_its_two_hidden_columns(hat, spi):
    hat.show(frame((0, 0), (127, 63)))
    assert spi.take() == ["command B0 02 10", "data 01", "command B7 01 18", "data 80"]


def test_an_unchanged_frame_sends_nothing(hat, spi):
    hat.show(frame((9, 9)))
    spi.take()
    hat.show(frame((9, 9)), clean=True)
    assert spi.take() == []


@pytest.mark.parametrize("rotate", [0, 2])
def test_pages_are_packed_as_luma_packs_them(i2c, rotate):
    noise = Image.frombytes("1", SIZE, random.Random(1).randbytes(1024))
    ssd1306(I2cLink(i2c), rotate=rotate).display(noise)
    assert bytes.fromhex(i2c.take()[-1])[1:] == b"".join(pack(noise, 90 * rotate))


def test_showing_undoes_dim_and_sleep(bonnet, i2c):
    bonnet.dim()
    bonnet.sleep()
    bonnet.show(frame())
    bonnet.show(frame())
    assert i2c.take() == ["00 81 01", "00 AE", "00 81 CF", "00 AF"]


@pytest.mark.parametrize("restarted", [True, False])
def test_after_a_bus_error_the_chip_is_set_up_and_drawn_again(bonnet, i2c, restarted):
    bonnet.show(frame((0, 0)))
    i2c.take()
    i2c.broken = True
    for attempt in (lambda: bonnet.show(frame()), bonnet.dim, bonnet.sleep, bonnet.restart):
        with pytest.raises(DisplayError, match="Remote I/O error"):
            attempt()
    i2c.broken = False
    if restarted:
        bonnet.restart()
    bonnet.show(frame((0, 0)))
    sent = i2c.take()
    assert sent[0].startswith("00 AE D5")
    assert sent[4:] == ["00 AF", "00 21 00 00 22 00 00", "40 01"]


def test_closing_darkens_the_panel_and_frees_the_bus_and_pins(hat, spi, pins):
    hat.close()
    hat.close()
    assert (spi.take(), spi.closed) == (["command AE"], True)
    assert pins.pin(WIRING.dc_pin).function == "input"


def test_a_dead_panel_still_closes(bonnet, i2c):
    i2c.broken = True
    bonnet.close()
    assert i2c.closed


@pytest.mark.parametrize("image", [Image.new("L", SIZE), Image.new("1", (64, 128))])
def test_a_frame_of_the_wrong_kind_is_refused(bonnet, image):
    with pytest.raises(ValueError, match="mode-1"):
        bonnet.show(image)


@pytest.mark.parametrize("controller", ["ssd1309", "ssd1322", "ssd1327"])
def test_wired_modules_get_a_long_reset(spi, pins, controller):
    waits = []
    size = {"ssd1322": (256, 64), "ssd1327": (128, 128)}.get(controller, SIZE)
    DRIVERS[controller](SpiLink(spi, WIRING, pins, waits.append), size)
    assert (waits, spi.take()[-1]) == ([0.1, 0.15], "command AF")


@pytest.mark.parametrize(("luma_class", "size"), [(ssd1322, (256, 64)), (ssd1327, (128, 128))])
def test_a_grey_panel_gets_the_bytes_that_luma_sends_for_the_same_patch(
    spi, pins, luma_class, size
):
    link = SpiLink(spi, WIRING, pins, lambda seconds: None)
    image = Image.new("1", size)
    image.paste(Image.frombytes("1", (16, 8), random.Random(1).randbytes(16)), (20, 8))
    assert image.getbbox() == (20, 8, 36, 16)
    reference = luma_class(link, mode="1")
    reference.persist = True
    ours = DRIVERS[luma_class.__name__](link, size)
    spi.take()
    reference.display(image)
    wanted = spi.take()
    ours.show(image)
    assert spi.take() == wanted
