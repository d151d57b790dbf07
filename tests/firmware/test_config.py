import pytest

from firmware.cli.common import default_data_dir, user_data_dir
from firmware.config import Config, load_config
from firmware.errors import UserError
from hal.boards import ADAFRUIT_OLED_BONNET, WAVESHARE_OLED_HAT
from hal.printer import PrinterSettings
from hal.protocols import Key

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


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_every_key(file, encoding, newline):
    file.write_text(FULL, encoding=encoding, newline=newline)
    printer = PrinterSettings("/dev/ttyUSB0", 19200, 80, True)
    assert load_config(file) == Config(ADAFRUIT_OLED_BONNET, file.parent / "saves", printer)


def test_a_profile_sets_whatever_the_file_does_not(file):
    file.write_text('[printer]\nbaud = 9600\nprofile = "Adafruit"')
    printer = load_config(file).printer
    assert (printer.baud, printer.line_ms, printer.picture_command) == (9600, 733, "dc2")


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
        (b"#" * 70_000, "too large; the limit is 64 KB"),
        (b"x = " + b"[" * 5000, "not valid TOML"),
        (b'board = "ssd1309"\nBOARD = "ssd1322"', "board is set twice"),
        (b'[printer]\nstyle = "picture"', "printer.style must be one of text, plain, raster"),
        (b'[printer]\nprofile = "epson"', "printer.profile must be one of generic-58, "),
        (b"[printer]\ndots = 500", "printer.dots must be a multiple of 8"),
        (b"[display]\nrotate = 180", "did you mean 'rotation'?"),
        (b"[display]\nrotation = 90", "rotation must be 0 or 180 on the waveshare-oled-hat"),
        (b"[display]\nbusy_pin = 4", "busy_pin does not apply to the waveshare-oled-hat"),
        (b"[display]\nspi_hz = 8", "display.spi_hz must be from 100000 to 32000000, not 8"),
        (b"[keys]\nup = 29", "keys.up must be a GPIO (BCM) number from 2 to 27, not 29"),
        (b"[keys]\ndraw = []", "keys.draw needs a pin"),
        (b'[keys]\nup = ["6"]', "keys.up must be a whole number"),
        (b"[keys]\nup = 19", "GPIO 19 is used for both keys.up and keys.down"),
        (b"[keys]\nup = 24", "GPIO 24 is used for both display.dc_pin and keys.up"),
        (b"[display]\ndc_pin = 10", "GPIO 10 is used for both SPI MOSI and display.dc_pin"),
        (b"[keys]\nup = 14\n[printer]", "both keys.up and the printer's serial line"),
        (b"[buzzer]\npin = 6", "GPIO 6 is used for both keys.up and buzzer.pin"),
        (b"[buzzer]\npin = 15\n[printer]", "both buzzer.pin and the printer's serial line"),
        (b"[knob]\na_pin = 22", "knob.b_pin is missing"),
        (b"[knob]\na_pin = 22\nb_pin = 22", "GPIO 22 is used for both knob.a_pin and knob.b_pin"),
        (b"[knob]\na_pin = 4\nb_pin = 17\npush_pin = 21", "both keys.draw and knob.push_pin"),
        (b"[knob]\na_pin = 4\nb_pin = 12\n[buzzer]\npin = 12", "both knob.b_pin and buzzer.pin"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_mistake_names_the_file_and_the_cause(file, content, message):
    file.write_bytes(content)
    with pytest.raises(UserError) as caught:
        load_config(file)
    assert str(caught.value).startswith(f"{file}: ")
    assert message in str(caught.value)


def test_a_missing_file(file):
    with pytest.raises(UserError, match=r"config\.toml: cannot read it: No such file"):
        load_config(file)


def test_a_file_typed_in_a_word_processor_reads_the_same(file):
    file.write_text(FULL)
    clean = load_config(file)
    typed = "Board\xa0= “Adafruit-OLED-Bonnet”\nDATA-DIR = ‘saves’\n[Printer]\n"
    typed += 'Port = "/dev/ttyUSB0"\nbaud = 19200\npaper-mm = 80\nCheck_Paper = True # wired\n'
    file.write_text(typed, encoding="utf-8")
    assert load_config(file) == clean


def test_curly_quotes_inside_a_valid_path_stay(file):
    file.write_text('data_dir = "Zoë’s"', encoding="utf-8")
    assert load_config(file).data_dir.name == "Zoë’s"


def test_pins_rotation_and_speed_can_be_overridden(file):
    file.write_text(
        'board = "waveshare-epaper-2in7"\n[keys]\nmenu = [20, 21]\nup = 6\ndown = 5\n'
        "[display]\nrotation = 90\nspi_hz = 2_000_000\nreset_pin = 27\npartial_refreshes = 9"
    )
    board = load_config(file).board
    assert (board.size, board.rotation, board.partial_refreshes) == ((176, 264), 0, 9)
    assert (board.bus.hertz, board.bus.reset_pin, board.bus.dc_pin) == (2_000_000, 27, 25)
    assert [board.key_pins.get(key) for key in Key] == [(19,), (6,), (5,), (13,), (20, 21), None]


def test_a_knob_and_a_buzzer_are_fitted_by_naming_their_pins(file):
    file.write_text("[knob]\n[buzzer]")
    assert load_config(file).board == WAVESHARE_OLED_HAT
    file.write_text("[knob]\na_pin = 22\nb_pin = 23\npush_pin = 4\n[buzzer]\npin = 12")
    board = load_config(file).board
    assert (board.knob, board.buzzer_pin) == ((22, 23, 4), 12)


def test_commands_find_the_saves_of_an_installed_box(file, monkeypatch):
    installed = file.parent / "installed"
    monkeypatch.setattr("firmware.config.DEFAULT_FILE", file)
    monkeypatch.setattr("firmware.paths.DATA_DIR", installed)
    assert default_data_dir() == user_data_dir()
    installed.mkdir()
    assert default_data_dir() == installed
    file.write_text('data_dir = "elsewhere"')
    assert default_data_dir() == file.parent / "elsewhere"
