"""`automabox sim`, as a script would use it."""

import io
import json
import shutil
import subprocess
import sys
import wave

import pytest
from PIL import Image

from firmware.cli import main
from hal.boards import BOARDS
from simulator.printer import VirtualPrinter

RAJAS = ("--game", "rajas", "--seed", "1")


@pytest.fixture
def headless(tmp_path, monkeypatch, capsys):
    def play(lines, *flags):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines)))
        data_dir = tmp_path / "data"
        assert main(["sim", "--headless", "--data-dir", str(data_dir), *map(str, flags)]) == 0
        out, play.errors = capsys.readouterr()
        return [json.loads(line) for line in out.splitlines()]

    return play


def last_frame(folder):
    with Image.open(max(folder.iterdir())) as frame:
        return frame.copy()


def test_one_report_at_the_start_and_one_a_line_and_then_it_resumes(headless):
    reports = headless(b"draw\n" * 8, *RAJAS)
    assert len(reports) == 9
    assert reports[-1]["step"] > reports[0]["step"]
    (resumed,) = headless(b"")
    assert (resumed["game"], resumed["step"]) == ("rajas", reports[-1]["step"])


def test_a_digit_gives_its_reply_at_once(headless):
    to_a_card = b"draw\n" * [each["topic"] for each in headless(b"0\n" * 20, *RAJAS)].index("place")
    by_keys = headless(to_a_card + b"down\ndraw\n", *RAJAS)[-1]
    *_, card, by_digit = headless(to_a_card + b"1\n", *RAJAS)
    assert (by_digit["step"], by_digit["spoken"]) == (card["step"] + 1, by_keys["spoken"])


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_speech_is_saved_and_the_voice_stays_off_afterwards(headless, tmp_path):
    headless(b"menu\nmenu\ndraw\n", *RAJAS, "--speech", tmp_path / "said")
    files = sorted((tmp_path / "said").iterdir())
    assert [file.name for file in files] == ["000001.wav", "000002.wav"]
    with wave.open(str(files[0])) as said:
        assert said.getnframes() > said.getframerate()
    assert "Say again" not in headless(b"menu\n")[-1]["replies"]


def test_with_no_engine_the_box_says_so_once_and_plays_on(headless, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    reports = headless(b"draw\n" * 12, *RAJAS, "--speech", tmp_path / "said")
    assert ["No speech engine" in each["text"] for each in reports] == [True] + [False] * 12
    assert reports[-1]["step"]


def test_lines_as_windows_and_people_write_them(headless):
    assert headless(b"\xef\xbb\xbfDraw\r\n  MENU ", *RAJAS) == headless(b"draw\nmenu\n", *RAJAS)


def test_a_wrong_line_is_named_and_changes_nothing(headless):
    first, *rest = headless(b"drwa\nfault fire\n\n\xff\n", *RAJAS)
    assert rest == [first] * 4
    assert "unknown input 'drwa': did you mean 'draw'?" in headless.errors
    assert "unknown fault 'fire'" in headless.errors


def test_the_hat_and_the_bonnet_show_the_same_frames_even_after_a_display_error(headless, tmp_path):
    hat, bonnet = (tmp_path / name for name in list(BOARDS)[:2])
    headless(b"menu\n", *RAJAS, "--board", hat.name, "--frames", hat)
    headless(b"fault display-error\nmenu\n", *RAJAS, "--board", bonnet.name, "--frames", bonnet)
    assert last_frame(hat).getbbox()
    assert last_frame(hat) == last_frame(bonnet)


def test_e_paper_frames_are_black_on_white(headless, tmp_path):
    headless(b"", *RAJAS, "--board", "waveshare-epaper-2in13", "--frames", tmp_path / "frames")
    frame = last_frame(tmp_path / "frames")
    assert (frame.size, max(frame.getcolors())[1]) == ((250, 122), 255)


def test_a_config_file_gives_the_board_and_the_printer(headless, tmp_path):
    config, paper = tmp_path / "config.toml", tmp_path / "paper.bin"
    config.write_text('board = "ssd1322"\n[printer]\npaper_mm = 80')
    headless(b"print\n", *RAJAS, "--config", config, "--frames", tmp_path / "f", "--paper", paper)
    assert last_frame(tmp_path / "f").size == (256, 64)
    assert b"-" * 48 in paper.read_bytes()


@pytest.mark.parametrize(
    ("board", "unwanted"),
    [("waveshare-oled-hat", "hal.epaper"), ("waveshare-epaper-2in7", "luma")],
)
def test_start_up_imports_only_what_the_board_needs(tmp_path, board, unwanted):
    script = "import sys, firmware.cli as c; c.main(sys.argv[1:]); print(*sys.modules)"
    flags = ["sim", "--headless", "--board", board, "--data-dir", tmp_path]
    output = subprocess.check_output([sys.executable, "-c", script, *flags], input="", text=True)
    loaded = set(output.splitlines()[-1].split())
    assert "hal.keys" in loaded
    assert not loaded & {unwanted, "serial", "pygame", "firmware.paper.slips", "RPi"}


def test_a_second_run_adds_to_the_frames(headless, tmp_path):
    for _ in range(2):
        headless(b"", *RAJAS, "--frames", tmp_path / "frames")
    assert sorted(file.name for file in tmp_path.glob("frames/*")) == ["000001.png", "000002.png"]


@pytest.mark.parametrize("fault", [b"printer-unplugged", b"paper-out"])
def test_only_the_slip_after_a_cleared_fault_is_on_paper(headless, tmp_path, fault):
    def printed(lines):
        headless(lines, *RAJAS, "--paper", tmp_path / "paper.bin")
        printer = VirtualPrinter(384)
        printer.send((tmp_path / "paper.bin").read_bytes())
        return printer.roll

    one_slip = printed(b"print\n")
    assert len(one_slip) > 4
    assert printed(b"fault %s\nprint\nfault clear\nprint\n" % fault) == one_slip


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--headless", "--board", "waveshare"], "unknown board 'waveshare'"),
        (["--headless", "--game", "raja5"], "unknown game 'raja5'"),
        (["--headless", "--seed", "0"], "add --game"),
        (["--headless", "--frames", __file__], "is not a folder"),
        (["--headless", "--paper", "."], "cannot write to ."),
        (["--terminal"], "scripts use 'automabox sim --headless'"),
    ],
)
def test_a_wrong_flag_gets_one_line(tmp_path, capsys, flags, message):
    assert main(["sim", "--data-dir", str(tmp_path), *flags]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
