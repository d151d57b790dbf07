"""The exact bytes on the wire, in the order of the maker's own drivers."""

import pytest
from PIL import Image

from hal.assembly import assemble
from hal.boards import BOARDS
from hal.protocols import DisplayError

WINDOW = "01 F9 00 00 | 11 03 | 44 00 0F | 45 00 00 F9 00 | 4E 00 | 4F 00 00"
INIT = {
    "waveshare-epaper-2in7": "RST | 12 | 45 00 00 07 01 | 4F 00 00 | 11 03",
    "waveshare-epaper-2in13": f"RST | 12 | {WINDOW} | 3C 05 | 21 00 80 | 18 80",
}
BEFORE_PARTIAL = {
    "waveshare-epaper-2in7": "RST | 3C 80 | 44 00 15 | 45 00 00 07 01 | 4E 00 | 4F 00 00",
    "waveshare-epaper-2in13": f"RST | 3C 80 | {WINDOW}",
}
FRAME_BYTES = {"waveshare-epaper-2in7": 5808, "waveshare-epaper-2in13": 4000}
FULL = "24 frame | 26 frame | 22 F7 | 20"
PARTIAL = "26 frame | 24 frame | 22 FF | 20"


class Wire:
    def __init__(self, board, pins):
        self.name, self.size = board.name, board.size
        self.dc, self.reset, self.busy, self.power = map(pins.pin, (25, 17, 24, 18))
        self.log, self.frames, self.waits, self.pulses = [], [], [], []
        self.display = assemble(board, pins, self, None, self.sleep).display

    def write(self, data):
        assert self.power.state
        if not self.dc.state:
            self.log.append(data.hex().upper())
        elif len(data) == FRAME_BYTES[self.name]:
            self.log[-1] += " frame"
            self.frames.append(data)
        else:
            self.log[-1] += " " + data.hex(" ").upper()

    def sleep(self, seconds):
        self.waits.append(seconds)
        if not self.reset.state:
            self.log.append("RST")
            self.pulses.append(seconds)

    def close(self):
        pass

    def show(self, *inked, clean=False):
        image = Image.new("1", self.size)
        for point in inked:
            image.putpixel(point, 1)
        self.log, self.frames = [], []
        self.display.show(image, clean=clean)
        return " | ".join(self.log)


@pytest.fixture(params=INIT)
def wire(request, pins):
    return Wire(BOARDS[request.param], pins)


def test_the_first_frame_is_a_full_refresh_after_a_brief_reset(wire):
    assert wire.show() == f"{INIT[wire.name]} | {FULL}"
    assert wire.pulses == [0.002]


def test_a_set_bit_is_white_and_the_picture_is_turned_as_the_maker_turns_it(wire):
    wire.show((wire.size[0] - 1, 0), (0, 9))
    row_bytes = FRAME_BYTES[wire.name] // wire.size[0]
    frame = wire.frames[0]
    assert (frame[:2], frame[-row_bytes:][:2]) == (b"\x7f\xff", b"\xff\xbf")


def test_a_partial_refresh_is_given_the_frame_before_it(wire):
    wire.show((1, 1))
    before = wire.frames[0]
    assert wire.show((2, 2)) == f"{BEFORE_PARTIAL[wire.name]} | {PARTIAL}"
    assert wire.frames[0] == before != wire.frames[1]


def test_no_more_than_thirty_partial_refreshes_come_in_a_row(wire):
    assert [n for n in range(64) if FULL in wire.show((n, 0))] == [0, 31, 62]


def test_an_unchanged_frame_sends_nothing_unless_it_is_to_be_clean(wire):
    wire.show()
    assert wire.show() == ""
    assert wire.show(clean=True).endswith(FULL)


def test_it_sleeps_once_with_no_wait_and_is_set_up_again_on_waking(wire):
    wire.show()
    wire.log, wire.waits = [], []
    wire.busy.drive_high()
    wire.display.sleep()
    wire.display.sleep()
    assert (wire.log, wire.waits) == (["10 01"], [])
    wire.busy.drive_low()
    assert wire.show((1, 1)) == f"{INIT[wire.name]} | {BEFORE_PARTIAL[wire.name]} | {PARTIAL}"


def test_busy_times_out_with_the_likely_causes_and_the_next_frame_starts_afresh(wire):
    wire.show()
    wire.busy.drive_high()
    wire.waits = []
    with pytest.raises(DisplayError, match=r"BUSY stayed high for 15 s.*loose ribbon"):
        wire.show((1, 1))
    assert sum(wire.waits) == pytest.approx(15, abs=0.1)
    wire.busy.drive_low()
    assert wire.show((1, 1)) == f"{INIT[wire.name]} | {FULL}"


def test_closing_puts_it_to_sleep_before_the_power_goes(wire):
    wire.show()
    for _ in range(2):
        wire.display.close()
    assert (wire.log[-2:], wire.waits[-1]) == (["20", "10 01"], 2)
    assert (wire.power.state, wire.power.function) == (False, "input")
