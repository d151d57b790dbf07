import re

import pytest

from firmware.card_config import Chosen, choose_config
from firmware.config import load_config, read_settings
from hal.boards import BOARDS
from hal.printer_profiles import PROFILES
from tests.deploy.conftest import DEPLOY

OWN = """\
board = "ssd1309"
[display]
spi_hz = 1000000
[printer]
port = "/dev/ttyUSB0"
baud = 9600
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "own.toml").write_text(OWN)
    return tmp_path / "own.toml"


@pytest.fixture
def with_card(own):
    def choose(text, encoding="utf-8"):
        card = own.with_name("config.toml")
        card.write_text(text, encoding, newline="\r\n")
        return choose_config(read_settings(own), own, card)

    return choose


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_card_changes_only_what_it_names(own, with_card, encoding):
    config, card, trouble = with_card("[Printer]\nbaud = 19200\nstyle = “plain”", encoding)
    assert config.board == load_config(own).board
    assert config.printer == load_config(own).printer._replace(baud=19200, style="plain")
    assert (card.name, trouble) == ("config.toml", "")


def test_what_suited_one_board_or_printer_is_not_kept_for_another(with_card):
    config = with_card('board = "adafruit-oled-bonnet"\n[printer]\nprofile = "adafruit"').config
    assert config.board == BOARDS["adafruit-oled-bonnet"]
    assert config.printer == PROFILES["adafruit"]._replace(port="/dev/ttyUSB0")


def test_the_card_can_take_the_printer_away(with_card):
    assert with_card("printer = false").config.printer is None


def test_the_file_that_the_installer_leaves_changes_nothing_until_it_is_edited(own, with_card):
    text = (DEPLOY / "card-config.toml").read_text()
    assert with_card(text) == Chosen(load_config(own))
    edited = re.sub(r"(?m)^# (?=\[|\w+ = )", "", text)
    assert with_card(edited).config.board == BOARDS["waveshare-oled-hat"].turned(180)
    assert all(name in text for name in [*BOARDS, *PROFILES])


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("board = ssd1322", "not valid TOML"),
        ('board = "ssd1323"', "did you mean 'ssd132"),
        ("[buzzer]\npin = 5", "GPIO 5 is used for both keys.draw and buzzer.pin"),
        ('data_dir = "/tmp"', "data_dir cannot be set from the card"),
        ("\0\0\0\0", "not valid TOML"),
        ("#" * 70_000, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_file_is_left_out_with_its_reason(own, with_card, text, trouble):
    chosen = with_card(text)
    assert (chosen.config, chosen.card) == (load_config(own), None)
    assert trouble in chosen.card_trouble
