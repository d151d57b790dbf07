import pytest

from firmware import paths
from firmware.config import load_config
from hal.boards import BOARDS
from hal.printer_profiles import PROFILES

CONFIG = "etc/automabox/config.toml"
CARD = "boot/firmware/automabox/config.toml"
SAVE = "var/lib/automabox/automabox.db"


def config_of(pi):
    return load_config(pi.root / CONFIG)


def release(pi):
    return (pi.root / "opt/automabox/current").readlink().name


def test_a_blank_pi_becomes_a_box(pi):
    done = pi.install("--board", "adafruit-oled-bonnet", "--printer", "serial")
    assert (done.returncode, done.stderr) == (0, "")
    assert "sudo reboot" in done.stdout
    config = config_of(pi)
    assert (config.board.name, config.printer.port) == ("adafruit-oled-bonnet", "/dev/serial0")
    assert pi.read("boot/firmware/config.txt").split()[2:] == [
        "dtparam=spi=on",
        "dtparam=i2c_arm=on",
        "[all]",
        "dtparam=i2c_baudrate=400000",
        "enable_uart=1",
    ]
    assert pi.read("boot/firmware/cmdline.txt") == "rootwait\n"
    for folder in paths.DATA_DIR, paths.PACK_FOLDERS[0]:
        assert (pi.root / folder.relative_to("/")).is_dir()
    assert "systemctl enable --quiet automabox.service automabox-power-off.path" in pi.calls
    assert "usermod --append --groups i2c automabox" in pi.calls
    assert "usermod --append --groups video automabox" in pi.calls  # or vcgencmd is refused


def test_a_reboot_stays_due_until_it_has_happened(pi):
    pi.install("--board", "ssd1309")
    assert "sudo reboot" in pi.install().stdout
    assert (pi.root / paths.REBOOT_DUE.relative_to("/")).exists()


def test_an_upgrade_serves_the_cards_config_and_refuses_a_flag_that_it_would_overrule(installed):
    installed.write(CARD, mine := 'board = "adafruit-oled-bonnet"')
    assert installed.install().returncode == 0
    assert "raspi-config nonint do_i2c 0" in installed.calls
    assert installed.read(CARD) == mine
    assert "sets board to adafruit-oled-bonnet" in installed.install("--board=ssd1309").stderr
    installed.write(CARD, "bord = 1")
    assert installed.install("--board=ssd1309").returncode == 0


def test_compiled_parts_come_from_apt_and_the_venv_sees_them(installed):
    [apt] = [call for call in installed.calls if call.startswith("apt-get install")]
    assert {"python3-pil", "python3-lgpio", "python3-spidev", "python3-evdev", "espeak-ng"} <= set(
        apt.split()
    )
    assert "python3 -m venv --system-site-packages /opt/automabox/a" in installed.calls
    assert any("--only-binary :all: --compile" in call for call in installed.calls)


def test_it_waits_for_the_systems_own_updates_but_for_no_other_failure(pi):
    assert pi.install("--board=ssd1309", fail="dpkg --configure").returncode == 1
    assert "sleep 5" not in pi.calls
    done = pi.install("--board=ssd1309", locked_for=2)
    assert (done.returncode, done.stderr, pi.calls.count("sleep 5")) == (0, "", 4)


def test_a_lock_that_is_never_freed_is_named(pi):
    done = pi.install("--board=ssd1309", locked_for=1000)
    assert (done.returncode, "locked by another process" in done.stderr) == (1, True)


def test_wifi_stops_dozing_now_and_at_each_boot_without_a_restart_of_the_network(installed):
    settings = installed.read("etc/NetworkManager/conf.d/automabox.conf")
    assert settings == "[connection]\nwifi.powersave=2\n"
    assert "iw dev wlan0 set power_save off" in installed.calls
    assert not [call for call in installed.calls if call.startswith("systemctl") and "Net" in call]
    assert installed.install(fail="iw").returncode == 0  # a Pi with no Wi-Fi


def test_a_usb_printer_leaves_the_serial_console_alone(pi):
    pi.install("--board=SSD1322", "--printer=usb")
    assert config_of(pi).printer.port == "/dev/usb/lp0"
    assert not [call for call in pi.calls if "do_serial" in call]


def test_an_upgrade_keeps_the_saves_and_the_config_and_needs_no_reboot(installed):
    edited = b'\xef\xbb\xbfBoard = "waveshare-oled-hat"\r\n[keys]\r\nup = 19\r\ndown = 6\r\n'
    (installed.root / CONFIG).write_bytes(edited)
    installed.write(SAVE, "a game")
    for flags, slot in ([], "b"), (["--board", "waveshare-oled-hat"], "a"):
        assert "the box is running" in installed.install(*flags).stdout
        assert (release(installed), installed.read(SAVE)) == (slot, "a game")
        assert (installed.root / CONFIG).read_bytes() == edited
        assert not [call for call in installed.calls if call.startswith(("apt-get", "useradd"))]


@pytest.mark.parametrize("table", ["", "[printer]", '[printer]\nport = "/dev/x"\nbaud = 9600'])
def test_flags_change_only_what_they_name(installed, table):
    installed.write(CONFIG, f"# mine\n[display]\nrotation = 180\n{table}")
    installed.install("--board", "ssd1309", "--printer", "/dev/ttyUSB0")
    config = config_of(installed)
    assert (config.board, config.printer.port) == (BOARDS["ssd1309"].turned(180), "/dev/ttyUSB0")
    assert "# mine" in installed.read(CONFIG)


def test_a_power_cut_in_an_upgrade_leaves_a_whole_box_and_can_be_run_again(installed, long_run):
    installed.write(SAVE, "a game")
    installed.install()
    calls, before = installed.calls, installed.read(CONFIG)
    risky = ("python -I", "ln ", "mv ")
    moments = [n for n, call in enumerate(calls, 1) if long_run or call.startswith(risky)]
    assert len(moments) >= 8
    for moment in moments:
        assert installed.install(cut=moment).returncode == -9
        assert installed.automabox("--help").returncode == 0
        assert installed.calls == ["automabox --help"]
        assert (installed.read(CONFIG), installed.read(SAVE)) == (before, "a game")
    assert installed.install().returncode == 0


def test_the_new_release_is_on_the_disk_before_it_is_swapped_in(installed):
    swap = installed.calls.index("mv -fT /opt/automabox/next /opt/automabox/current")
    assert installed.calls[swap - 2] == "sync "


@pytest.mark.parametrize("step", ["python -I -m pip", "python -I -c"])
def test_a_failed_build_leaves_the_old_release_running(installed, step):
    done = installed.install(fail=step)
    assert (done.returncode, release(installed)) == (1, "a")
    assert "run this again" in done.stderr
    assert not [call for call in installed.calls if call.startswith("systemctl")]


def test_a_box_that_does_not_start_is_not_called_running(installed):
    done = installed.install(fail="systemctl restart")
    assert (done.returncode, "sudo automabox doctor" in done.stderr) == (1, True)


@pytest.mark.parametrize("flags", [["--board", "adafruit-oled-bonnet"], ["--uninstall"]])
def test_a_dry_run_changes_nothing_and_needs_no_root(installed, flags):
    before = installed.files()
    done = installed.install(*flags, "--dry-run", user_id=1000)
    assert (done.returncode, installed.files()) == (0, before)
    assert "would run: systemctl daemon-reload" in done.stdout
    assert {call.split()[0] for call in installed.calls} <= {"python3", "dpkg-query", "id"}


def test_uninstalling_leaves_only_the_saves_and_the_config(installed):
    installed.write(SAVE, "a game")
    for _ in range(2):
        assert installed.install("--uninstall").returncode == 0
    left = {path.name for path, content in installed.files().items() if content}
    assert left == {"automabox.db", "config.toml", "config.txt", "cmdline.txt"}


@pytest.mark.parametrize(
    ("flags", "settings", "message"),
    [
        ([], {}, "with --board: waveshare-oled-hat, "),
        (["--board"], {}, "--board needs a value"),
        (["--board", "waveshare-oled"], {}, "did you mean 'waveshare-oled-hat'?"),
        (["--board", "ssd1309", "--printer", "seriel"], {}, "did you mean 'serial'?"),
        (["--board", "ssd1309", "--printer-profile", "adafruit"], {}, "with --printer serial"),
        (["--bord", "ssd1309"], {}, "unknown argument '--bord'"),
        (["--board", "ssd1309"], {"user_id": 1000}, "needs root"),
        (["--board", "ssd1309"], {"fail": "python3 -c"}, "Python 3.11 or later"),
    ],
)
def test_a_mistake_is_refused_before_anything_changes(pi, flags, settings, message):
    before = pi.files()
    done = pi.install(*flags, **settings)
    assert (done.returncode, pi.files()) == (1, before)
    assert message in done.stderr


def test_an_overlay_root_and_another_computer_are_refused(pi):
    pi.write("proc/mounts", "overlayroot / overlay rw 0 0\n")
    assert "overlay file system" in pi.install("--board", "ssd1309").stderr
    (pi.root / "boot/firmware/config.txt").unlink()
    assert "not Raspberry Pi OS" in pi.install("--board", "ssd1309").stderr


def test_the_help_names_every_board_and_printer(pi):
    assert {*BOARDS, *PROFILES} <= set(pi.install("--help").stdout.replace(",", " ").split())
