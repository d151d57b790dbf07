"""The doctor, on a scratch Pi with virtual chips. Each case breaks one thing."""

import os
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from firmware import paths
from firmware.cli import main
from firmware.store import Store
from firmware.tools.doctor import examine
from firmware.tools.doctor.machine import Machine
from hal.pi import Fitted, SetupError
from hal.printer import ThermalPrinter
from hal.protocols import Key, NoEngineError, SpeechError
from simulator.box import VirtualBox
from simulator.printer import VirtualPrinter
from tests.support.speaker import FakeSpeaker

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the scratch Pi has POSIX paths")

CONFIG, BOOT, MOUNTS = "/etc/automabox/config.toml", "/boot/firmware/config.txt", "/proc/mounts"
BONNET, EPAPER = 'board = "adafruit-oled-bonnet"', 'board = "waveshare-epaper-2in7"'
ROOT_MOUNT = "/dev/mmcblk0p2 / ext4 rw 0 0\n"
FILES = {
    CONFIG: "[printer]\ncheck_paper = true",
    BOOT: "dtparam=i2c_baudrate=400000\n#dtoverlay=w1-gpio",
    MOUNTS: ROOT_MOUNT + "/dev/mmcblk0p1 /boot/firmware vfat rw 0 0",
    "/proc/cmdline": "console=tty1",
    **dict.fromkeys(["/dev/spidev0.0", "/dev/i2c-1", "/dev/serial0", "/var/lib/automabox/x"], ""),
}


class ScratchPi:
    def __init__(self, root):
        self.root, self.now, self.files = root, 0.0, dict(FILES)
        self.answers = {
            "LoadState automabox": "loaded",
            "UnitFileState automabox": "enabled",
            "UnitFileState automabox-power-off.path": "enabled",
            "-nG automabox": "gpio i2c spi dialout lp",
            "vcgencmd get_throttled": "throttled=0x0",
            "-u automabox": str(root.stat().st_uid),
        }
        self.printer = VirtualPrinter(384)
        self.meddle = lambda box: None
        self.buzzer = None
        self.speaker = FakeSpeaker(SpeechError("no USB speaker is plugged in"))

    def sleep(self, seconds):
        self.now += seconds

    @contextmanager
    def open_hardware(self, board):
        self.box = VirtualBox(board, sleep=self.sleep)
        self.meddle(self.box)
        yield Fitted(self.box.hardware, self.buzzer)

    def machine(self):
        for name, text in self.files.items():
            if text is not None:
                (self.root / name[1:]).parent.mkdir(parents=True, exist_ok=True)
                (self.root / name[1:]).write_text(text)
        return Machine(
            "Raspberry Pi Zero 2 W",
            self.root,
            lambda command: self.answers.get(" ".join(command[-2:]), ""),
            self.open_hardware,
            lambda settings: ThermalPrinter(settings, self.printer.open, self.sleep),
            lambda settings: self.speaker,
            lambda: self.now,
            self.sleep,
        )

    def said(self, verdict):
        findings = examine(self.machine(), self.root / CONFIG[1:], paths.DATA_DIR)
        return [f"{f.topic}: {f.detail} -> {f.fix}" for f in findings if f.verdict == verdict]


@pytest.fixture
def pi(tmp_path):
    return ScratchPi(tmp_path)


@pytest.mark.parametrize("board", [BONNET, EPAPER])
def test_a_sound_box_passes_every_check(pi, board):
    pi.files[CONFIG] = f"{board}\n{FILES[CONFIG]}"
    topics = " ".join(line.split(":")[0] for line in pi.said("ok"))
    assert topics == (
        "computer config storage saves bus groups serial power service panel keys "
        "pad speaker printer"
    )
    assert pi.said("FAIL") == pi.said("note") == []


@pytest.mark.parametrize(
    ("files", "fix"),
    [
        ({CONFIG: "bord = 1"}, "did you mean 'board'"),
        ({"/dev/spidev0.0": None}, "do_spi 0"),
        ({"/dev/spidev0.0": None, BOOT: "dtoverlay=spi0-0cs"}, "remove dtoverlay=spi0-0cs"),
        ({"/dev/i2c-1": None, CONFIG: BONNET}, "do_i2c 0"),
        ({BOOT: "dtoverlay=w1-gpio", CONFIG: BONNET}, "GPIO 4 is used for both keys.draw and"),
        ({BOOT: "dtoverlay=gpio-shutdown,gpio_pin=21"}, "remove dtoverlay=gpio-shutdown"),
        ({"/dev/serial0": None}, "do_serial_hw 0"),
        ({"/proc/cmdline": "console=serial0,115200 quiet"}, "do_serial_cons 1"),
        ({MOUNTS: ROOT_MOUNT + "overlayroot / overlay rw 0 0"}, "loses every save"),
        ({MOUNTS: "/dev/root / ext4 ro,noatime 0 0"}, "read-only"),
        ({MOUNTS: "tmpfs /var tmpfs rw 0 0\n" + ROOT_MOUNT}, "in memory"),
        ({MOUNTS: ROOT_MOUNT + "/dev/sda1 /var/lib vfat rw 0 0"}, "ext4"),
        ({CONFIG: 'data_dir = "/srv/saves"'}, "ReadWritePaths=/srv/saves"),
    ],
)
def test_a_fault_in_the_set_up_is_named_with_its_fix(pi, files, fix):
    pi.files |= files
    [failure] = pi.said("FAIL")
    assert fix in failure


@pytest.mark.parametrize(
    ("question", "answer", "verdict", "fix"),
    [
        ("-nG automabox", "gpio", "FAIL", "usermod -aG spi,dialout automabox"),
        ("-u automabox", "54321", "FAIL", "chown -R automabox: /var/lib/automabox"),
        ("UnitFileState automabox", "disabled", "FAIL", "systemctl enable --now automabox"),
        ("Result automabox", "watchdog", "note", "journalctl"),
        ("LoadState automabox", "not-found", "note", "install.sh"),
        ("vcgencmd get_throttled", "throttled=0x50000", "note", "stronger supply"),
        ("vcgencmd get_throttled", "", "note", "could not be checked -> it needs vcgencmd, and"),
        ("-nG automabox", "", "note", "could not be checked"),
        ("LoadState automabox", "", "note", "service: it could not be checked"),
    ],
)
def test_what_the_system_says_is_named_with_its_fix(pi, question, answer, verdict, fix):
    pi.answers[question] = answer
    assert [line for line in pi.said(verdict) if fix in line]


@pytest.mark.parametrize(
    ("files", "note"),
    [
        ({BOOT: None}, "overlays could not be checked"),
        ({"/proc/cmdline": None}, "console could not be checked"),
        ({CONFIG: "bord = 1"}, "nothing else could be checked"),
        ({CONFIG: "[buzzer]\npin = 3"}, "both buzzer.pin and I2C -> if it does not work"),
    ],
)
def test_a_doubt_is_said(pi, files, note):
    pi.files |= files
    assert [line for line in pi.said("note") if note in line]


def test_the_cards_config_is_the_one_checked_unless_it_is_broken(pi, monkeypatch):
    def findings(card):
        pi.files["/boot/firmware/automabox/config.toml"] = card
        return {f.topic: f for f in examine(pi.machine(), None, paths.DATA_DIR)}

    monkeypatch.setattr("firmware.config.DEFAULT_FILE", pi.root / CONFIG[1:])
    found = findings(BONNET)
    assert (found["bus"].detail, found["card"].verdict) == ("/dev/i2c-1", "note")
    found = findings("bord = 1")
    assert (found["bus"].detail, found["card"].verdict) == ("/dev/spidev0.0", "FAIL")
    assert "did you mean 'board'" in found["card"].detail


def test_a_buzzer_is_sounded(pi):
    played = []
    pi.buzzer = SimpleNamespace(play=played.extend)
    assert "two rising notes" in pi.said("note")[-1]
    assert played[0][0] < played[1][0]


def test_a_slow_i2c_bus_and_a_full_card(pi, monkeypatch):
    pi.files |= {BOOT: "", CONFIG: BONNET}
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=3 << 20))
    assert "i2c_baudrate=400000" in pi.said("note")[0]
    assert "only 3 MB is free" in pi.said("FAIL")[0]


def test_it_leaves_a_running_box_its_pins_and_reads_the_saves_beside_it(pi):
    pi.answers["ActiveState automabox"] = "active"
    store = Store.open(pi.root / "var/lib/automabox")
    assert (pi.said("FAIL"), hasattr(pi, "box")) == ([], False)
    assert "sudo automabox doctor" in pi.said("note")[0]
    store.close()


def test_damaged_saves_are_reported_and_left_alone(pi):
    pi.files["/var/lib/automabox/automabox.db"] = rubbish = "not a database" * 99
    assert "damaged" in pi.said("note")[0]
    assert (pi.root / "var/lib/automabox/automabox.db").read_text() == rubbish


def raising(error):
    def meddle(box):
        raise error

    return meddle


@pytest.mark.parametrize(
    ("board", "meddle", "fix"),
    [
        (BONNET, lambda box: setattr(box.panel, "connected", False), "check the wiring"),
        (EPAPER, lambda box: setattr(box.panel.chip, "elapse", lambda s: None), "stayed high"),
        (EPAPER, lambda box: setattr(box.panel.chip, "command", lambda c: None), "never went high"),
        (BONNET, lambda box: box.press(Key.UP), "held down: UP (GPIO 17)"),
        (BONNET, raising(SetupError("lgpio is missing", "use apt")), "is missing -> use apt"),
        (BONNET, raising(ImportError("libopenjp2.so.7")), "apt install python3-pil"),
    ],
)
def test_a_faulty_panel_or_key(pi, board, meddle, fix):
    pi.files[CONFIG], pi.meddle = board, meddle
    [failure] = pi.said("FAIL")
    assert fix in failure


def test_an_oled_on_spi_is_not_passed_unseen(pi):
    assert "noise or nothing" in pi.said("note")[0]


def test_a_faulty_printer(pi):
    pi.printer.has_paper = False
    assert "load a roll" in pi.said("FAIL")[0]
    pi.printer.ask = lambda question: b""
    assert "check_paper = false" in pi.said("note")[-1]
    pi.printer.plugged_in, pi.files["/dev/usb/lp1"] = False, ""
    assert 'set port = "/dev/usb/lp1"' in pi.said("FAIL")[0]


def test_the_command_prints_each_fix_and_exits_1_only_for_a_failure(pi, monkeypatch, capsys):
    monkeypatch.chdir(pi.root)
    monkeypatch.setattr("firmware.cli.doctor.this_machine", pi.machine)
    monkeypatch.setattr("firmware.cli.doctor.usual_data_dir", lambda: paths.DATA_DIR)
    command = ["doctor", "--config", str(pi.root / CONFIG[1:])]
    assert main(command) == 0
    os.chdir(pi.root)
    pi.printer.has_paper = False
    assert main(command) == 1
    assert capsys.readouterr().out.splitlines()[-4:] == [
        "FAIL  printer   it is out of paper",
        "                Fix: load a roll, and close the lid",
        "",
        "1 problem to fix.",
    ]


def test_a_pad_is_named_unless_it_cannot_be_used(pi, monkeypatch):
    pad = "/sys/class/input/event0/device"
    pi.files |= {f"{pad}/id/bustype": "0003", f"{pad}/name": "Number pad"}
    monkeypatch.setattr("firmware.tools.doctor.usb.find_spec", lambda name: None)
    assert pi.said("FAIL") == ["pad: evdev is missing -> run the installer again"]
    monkeypatch.setattr("firmware.tools.doctor.usb.find_spec", lambda name: True)
    assert "usermod -aG input automabox" in pi.said("FAIL")[0]
    pi.files["/dev/input/event0"] = ""
    assert any(line.startswith("pad: Number pad;") for line in pi.said("ok"))


def test_a_speaker_is_spoken_through_and_needs_an_engine(pi):
    pi.speaker = FakeSpeaker()
    assert "alsamixer" in pi.said("note")[-1]
    assert pi.speaker.heard == ["This is Automa Box."]
    pi.speaker = FakeSpeaker(NoEngineError("espeak-ng is not installed"))
    assert pi.said("FAIL") == ["speaker: espeak-ng is not installed -> run the installer again"]
