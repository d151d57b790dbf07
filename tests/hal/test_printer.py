import os
import sys
from contextlib import nullcontext
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from hal.escpos import encode
from hal.printer import PrinterSettings, ThermalPrinter
from hal.printer_profiles import PROFILES
from hal.protocols import PaperOutError, PrinterError, TextLine
from hal.serial_port import open_serial_port
from hal.spelling import spell
from hal.usb_port import open_usb_port

START = b"\x1b@"
END = b"\x1ba\x00\x1b!\x00\n\n\n\n"
HELLO = START + b"\x1ba\x00\x1b!\x00Hello\n" + END
needs_pty = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's pseudo-terminals")


class RecordingPort:
    has_flow_control = False

    def __init__(self, reply=b""):
        self.sent = b""
        self.reply = reply

    def send(self, data):
        self.sent += data

    def ask(self, question):
        self.send(question)
        return self.reply


def printer_on(port, sleep=lambda seconds: None, **settings):
    return ThermalPrinter(PrinterSettings(**settings), lambda: nullcontext(port), sleep)


def serial_printer(path, sleep=lambda seconds: None):
    return ThermalPrinter(PrinterSettings(), partial(open_serial_port, str(path), 9600), sleep)


def encoded(*slip):
    return b"".join(chunk.data for chunk in encode(slip, 384))


def test_each_line_states_its_own_style():
    assert encoded(TextLine("A", bold=True, large=True, centred=True), TextLine("b")) == (
        START + b"\x1ba\x01\x1b!\x38A\n" + b"\x1ba\x00\x1b!\x00b\n" + END
    )


def test_a_picture_goes_in_bands_of_whole_bytes_with_ink_as_one():
    image = Image.new("1", (384, 30))
    image.paste(1, (0, 0, 10, 25))
    first = b"\x1dv0\x00\x02\x00\x18\x00" + b"\xff\xc0" * 24
    second = b"\x1dv0\x00\x02\x00\x01\x00" + b"\xff\xc0"
    blank = b"\x1dv0\x00\x01\x00\x05\x00" + b"\x00" * 5
    assert encoded(image) == START + b"\x1ba\x00" + first + second + blank + END


def test_a_picture_is_cropped_to_the_paper():
    assert encoded(Image.new("1", (500, 1), 1)) == encoded(Image.new("1", (384, 1), 1))


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Fame +4 → 13", "Fame +4 -> 13"),
        ("Zoë’s “Łódź” – Straße…", 'Zoe\'s "Lodz" - Strasse...'),
        ("★+3 ⚡+2 ♥+1 10♠", "VP+3 E+2 H+1 10S"),
        ("□ ■ ½", ". # 1/2"),
        ("a\x1b@b\x1dV\x00\n\x7f\x9b", "a @b V    "),
        ("龍\u200d", "Long"),
        ("Привет, Ωμέγα", "Privet, Omega"),
        ("1½ × 2³ ≠ 12⅐ m²", "1 1/2 x 2^3 != 12 1/7 m2"),
    ],
)
def test_spelling(text, printed):
    assert spell(text) == printed


@given(st.text(st.characters()))
def test_no_text_becomes_a_command(text):
    body = encoded(TextLine(text)).removeprefix(START + b"\x1ba\x00\x1b!\x00")
    letters = body.removesuffix(b"\n" + END)
    assert all(0x20 <= byte <= 0x7E for byte in letters)
    assert letters.decode() == spell(text) == spell(spell(text))


@pytest.mark.parametrize(("paper_mm", "columns", "dots"), [(58, 32, 384), (80, 48, 576)])
def test_paper_widths(paper_mm, columns, dots):
    printer = printer_on(RecordingPort(), paper_mm=paper_mm)
    assert (printer.columns, printer.dots) == (columns, dots)


@pytest.mark.parametrize("reply", [b"\x12", b"\x1e", b"", b"\xff"], ids=repr)
def test_it_prints_unless_told_that_the_paper_is_out(reply):
    port = RecordingPort(reply)
    printer_on(port, check_paper=True).print([TextLine("Hello")])
    assert port.sent == b"\x10\x04\x04" + HELLO + b"\x10\x04\x04"


@pytest.mark.parametrize("reply", [b"\x72", b"\x7e"])
def test_nothing_is_sent_without_paper(reply):
    port = RecordingPort(reply)
    with pytest.raises(PaperOutError):
        printer_on(port, check_paper=True).print([TextLine("Hello")])
    assert port.sent == b"\x10\x04\x04"


@pytest.mark.parametrize(("baud", "waits"), [(9600, []), (115200, [0.379, 0.379])])
def test_a_fast_line_waits_for_the_mechanism(baud, waits):
    slept = []
    printer_on(RecordingPort(), slept.append, baud=baud).print([Image.new("1", (384, 48), 1)])
    assert slept == pytest.approx(waits, abs=0.001)


def test_closing_stops_a_slip_between_commands():
    port = RecordingPort()
    printer = printer_on(port, lambda seconds: printer.close())
    with pytest.raises(PrinterError):
        printer.print([TextLine("Hello"), TextLine("again")])
    assert port.sent + END == HELLO


def test_a_missing_port_fails_the_slip_and_not_the_start(tmp_path):
    printer = serial_printer(tmp_path / "ttyUSB0")
    with pytest.raises(PrinterError, match="ttyUSB0"):
        printer.print([TextLine("Hello")])


@needs_pty
def test_slips_arrive_unchanged_through_pyserial():
    far_end, near_end = os.openpty()
    every_byte = Image.frombytes("1", (256, 8), bytes(range(256)))
    expected = HELLO + encoded(every_byte)
    printer = serial_printer(os.ttyname(near_end))
    with os.fdopen(far_end, "rb") as cable, os.fdopen(near_end, "rb"):
        printer.print([TextLine("Hello")])
        printer.print([every_byte])
        assert cable.read(len(expected)) == expected


@needs_pty
def test_a_cable_pulled_in_mid_slip_is_a_printer_error():
    far_end, near_end = os.openpty()
    with os.fdopen(far_end, "rb") as cable, os.fdopen(near_end, "rb"):
        printer = serial_printer(os.ttyname(near_end), lambda seconds: cable.close())
        with pytest.raises(PrinterError):
            printer.print([TextLine("Hello"), TextLine("again")])


@pytest.mark.parametrize(
    ("reply", "status"), [(b"\x12", "ok"), (b"\x72", "out"), (b"", "unknown"), (b"\xff", "unknown")]
)
def test_paper_is_ok_out_or_unknown_and_asked_for_only_if_wanted(reply, status):
    port = RecordingPort(reply)
    assert (printer_on(port).paper(), port.sent) == ("unknown", b"")
    assert printer_on(port, check_paper=True).paper() == status


def test_paper_that_runs_out_in_mid_slip_is_reported():
    port = RecordingPort(b"\x12")
    printer = printer_on(port, lambda seconds: setattr(port, "reply", b"\x72"), check_paper=True)
    with pytest.raises(PaperOutError):
        printer.print([TextLine("Hello")])


def test_band_height_row_time_and_the_blade_are_settings():
    port, slept = RecordingPort(), []
    printer = printer_on(port, slept.append, baud=230400, band_rows=5, row_ms=30, cut=True)
    printer.print([Image.new("1", (384, 10), 1)])
    assert slept == pytest.approx([0.139, 0.139], abs=0.001)
    assert port.sent.endswith(b"\x00" + b"\n" * 6 + b"\x1dV\x01")


def with_profile(name, port, sleep=lambda seconds: None):
    settings = PROFILES[name]._replace(check_paper=True)
    return ThermalPrinter(settings, lambda: nullcontext(port), sleep)


def test_the_adafruit_printer_gets_its_own_commands_at_its_own_pace():
    port, slept = RecordingPort(b"\x00"), []
    with_profile("adafruit", port, slept.append).print(
        [TextLine("Hi"), Image.new("1", (384, 6), 1)]
    )
    ask, heat, text = b"\x1bv\x00", b"\x1b7\x0b\x78\x28", b"\x1ba\x00\x1b!\x00Hi\n"
    picture = b"\x1ba\x00" + b"\x12*\x05\x30" + b"\xff" * 240 + b"\x12*\x01\x30" + b"\xff" * 48
    assert port.sent == ask + START + heat + text + picture + END + ask
    assert slept == pytest.approx([0.733, 0.150, 0.030])


@pytest.mark.parametrize(("name", "query"), [("csn-a2", b"\x1bv\0"), ("csn-a2-old", b"\x1dr\0")])
@pytest.mark.parametrize(("reply", "status"), [(b"\0", "ok"), (b"\x24", "out"), (b"", "unknown")])
def test_a_csn_a2_is_asked_for_paper_in_its_own_way(name, query, reply, status):
    port = RecordingPort(reply)
    assert (with_profile(name, port).paper(), port.sent) == (status, query)


def test_epsons_narrow_head_has_42_columns():
    printer = with_profile("epson-512", RecordingPort())
    assert (printer.columns, printer.dots) == (42, 512)


def test_the_adafruit_printer_is_given_its_makers_time_for_blank_rows_too():
    slept = []
    with_profile("adafruit", RecordingPort(), slept.append).print([Image.new("1", (384, 100))])
    assert sum(slept) == pytest.approx(100 * 0.030)


def test_a_port_with_flow_control_is_not_paced():
    port, slept = RecordingPort(), []
    port.has_flow_control = True
    printer_on(port, slept.append).print([TextLine("Hello")])
    assert slept == []


@needs_pty
def test_a_usb_printer_that_stops_taking_data_is_an_error_and_no_hang(tmp_path, monkeypatch):
    monkeypatch.setattr("hal.usb_port.STALL_SECONDS", 0)
    os.mkfifo(tmp_path / "lp0")
    with open_usb_port(str(tmp_path / "lp0")) as port:
        port.send(b"stale")
        assert port.ask(b"\x12") == b"\x12"  # a pipe answers with the question
        with pytest.raises(OSError, match="stopped taking data"):
            port.send(bytes(1 << 21))
