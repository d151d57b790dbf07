import pytest

from firmware.config import Config, load_config
from firmware.errors import UserError
from hal.boards import ADAFRUIT_OLED_BONNET, WAVESHARE_OLED_HAT
from hal.printer import PrinterSettings

FULL = """\
board = "adafruit-oled-bonnet"
data_dir = "saves"

[printer]
port = "/dev/ttyUSB0"
baud = 19200
paper_mm = 80
check_paper = true
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "config.toml"


def test_an_empty_file_is_the_hat_with_no_printer(file):
    file.touch()
    assert load_config(file) == Config(WAVESHARE_OLED_HAT, None, None)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_every_key(file, encoding, newline):
    file.write_text(FULL, encoding=encoding, newline=newline)
    printer = PrinterSettings("/dev/ttyUSB0", 19200, 80, True)
    assert load_config(file) == Config(ADAFRUIT_OLED_BONNET, file.parent / "saves", printer)


def test_a_bare_printer_table_is_the_usual_serial_printer(file):
    file.write_text("[printer]")
    assert load_config(file).printer == PrinterSettings("/dev/serial0", 9600, 58, False)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'board = "waveshare-oled"', "did you mean 'waveshare-oled-hat'?"),
        (b'bord = "x"', "unknown key 'bord': did you mean 'board'?"),
        (b"[printers]", "did you mean 'printer'?"),
        (b"[printer]\nbaudrate = 9600", "unknown printer key 'baudrate': did you mean 'baud'?"),
        (b'[printer]\nbaud = "9600"', "printer.baud must be a whole number, not '9600'"),
        (b"[printer]\nbaud = true", "printer.baud must be a whole number"),
        (b"[printer]\nbaud = 0", "printer.baud must be one of 1200, "),
        (b"[printer]\npaper_mm = 57", "printer.paper_mm must be one of 58, 80, not 57"),
        (b'[printer]\nport = ""', "printer.port must be a name or path"),
        (b'[printer]\nboard = "x"', "board belongs above the [printer] line"),
        (b"baud = 9600", "baud belongs below a [printer] line"),
        (b"printer = true", "printer must be a [table]"),
        (b'data_dir = "a\\u0000"', "data_dir must be a name or path"),
        (b"\nboard = hat", "not valid TOML: Invalid value (at line 2"),
        (FULL.encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(file, content, message):
    file.write_bytes(content)
    with pytest.raises(UserError) as caught:
        load_config(file)
    assert str(caught.value).startswith(f"{file}: ")
    assert message in str(caught.value)


def test_a_missing_file(file):
    with pytest.raises(UserError, match=r"cannot read .*config\.toml: No such file"):
        load_config(file)
