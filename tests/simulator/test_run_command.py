"""`automabox run`, with the virtual box standing in for the Pi."""

import signal
from contextlib import closing, nullcontext

import pytest

from firmware.cli import main
from firmware.device.device import Device
from firmware.device.loop import EventLoop
from firmware.panel.canvas import paint
from firmware.store import Store
from firmware.tools.key_presser import KeyPresser
from hal.pi import Fitted
from hal.protocols import Key


@pytest.fixture
def config(tmp_path):
    file = tmp_path / "config.toml"
    file.write_text('data_dir = "saves"')
    return file


@pytest.fixture
def restored_signals():
    handlers = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGINT)}
    yield
    for number, handler in handlers.items():
        signal.signal(number, handler)


@pytest.fixture
def run_box(any_box, config, monkeypatch, restored_signals):
    """Runs the box until the end of `script`, which is followed by systemd's SIGTERM."""

    def run(script, flags=("--config", str(config))):
        def run_script_then_terminate(loop, wait):
            [device] = started
            monkeypatch.setattr(EventLoop, "pump", pump)
            device.settle()
            script(device)
            signal.raise_signal(signal.SIGTERM)

        started, start = [], Device.start
        monkeypatch.setattr(Device, "start", lambda self: (started.append(self), start(self)))
        pump = EventLoop.pump
        monkeypatch.setattr(EventLoop, "pump", run_script_then_terminate)
        monkeypatch.setattr(
            "hal.pi.open_hardware", lambda *_: nullcontext(Fitted(any_box.hardware))
        )
        monkeypatch.setattr("hal.pi.usb_keys", lambda: any_box.usb_keys)
        assert main(["run", *flags]) == 0

    return run


def test_shutting_down_leaves_an_oled_dark_and_e_paper_asleep_on_a_clean_farewell(
    any_box, run_box, tmp_path, monkeypatch
):
    farewell = []

    def shut_down(device):
        presser = KeyPresser(device.navigator, device.tap)
        presser.choose("Shut down")
        assert not (tmp_path / "power-off").exists()
        presser.choose("Shut down")
        farewell.append(paint(device.navigator.frame.marks, *any_box.board.size))

    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    run_box(shut_down)
    assert (tmp_path / "power-off").exists()
    assert (tmp_path / "saves").is_dir()
    picture, chip = any_box.panel.look().picture, any_box.panel.chip
    if any_box.board.is_epaper:
        assert picture.tobytes() == farewell[0].tobytes()
        assert (chip.asleep, chip.ghost.getbbox()) == (True, None)
    else:
        assert picture.getbbox() is None


@pytest.mark.parametrize("any_box", ["waveshare-oled-hat"], indirect=True)
def test_packs_on_the_boot_partition_are_offered(run_box, tmp_path, monkeypatch):
    titles = []
    (tmp_path / "boot").mkdir()
    (tmp_path / "boot/from-boot.csv").write_text("title,text\nBuild,Build a road.\n")
    monkeypatch.setattr("firmware.paths.PACK_FOLDERS", [tmp_path / "absent", tmp_path / "boot"])
    run_box(
        lambda device: titles.extend(e.name for e in device.navigator.session.library.entries())
    )
    assert "from-boot" in titles


def test_a_broken_config_on_the_card_is_left_out_and_the_panel_says_why(
    run_box, config, tmp_path, monkeypatch
):
    def read_and_go_on(device):
        shown.append(" ".join(device.navigator.screen.dialog.prompt.lines))
        KeyPresser(device.navigator, device.tap).read_to_the_end()
        device.tap(Key.DRAW)
        shown.append(device.navigator.screen.name)

    shown = []
    (tmp_path / "boot").mkdir()
    (tmp_path / "boot/config.toml").write_text('board = "ssd1390"')
    monkeypatch.setattr("firmware.paths.PACK_FOLDERS", [tmp_path / "boot"])
    monkeypatch.setattr("firmware.config.DEFAULT_FILE", config)
    monkeypatch.setattr("firmware.cli.run.DEFAULT_FILE", config)
    run_box(read_and_go_on, flags=[])
    assert "did you mean 'ssd1309'" in shown[0]
    assert shown[1] == "home"


@pytest.mark.parametrize("any_box", ["waveshare-oled-hat"], indirect=True)
def test_the_panel_goes_dark_even_if_the_saves_and_the_keys_fail_to_close(
    any_box, run_box, monkeypatch
):
    def fail(part):
        dark.append(any_box.panel.look().picture.getbbox() is None)
        raise RuntimeError("GPIO busy")

    dark = []
    monkeypatch.setattr(Store, "close", fail)
    monkeypatch.setattr("hal.keys.GpioKeys.close", fail)
    with pytest.raises(RuntimeError):
        run_box(lambda device: None)
    assert dark == [True, True]


def test_another_computer_gets_one_line(config, monkeypatch, capsys):
    monkeypatch.setattr("hal.pi.model", lambda: "")
    assert main(["run", "--config", str(config)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "not a Raspberry Pi" in line


def test_the_service_says_on_the_panel_why_it_will_not_start(
    any_box, config, tmp_path, monkeypatch
):
    blank, shown = any_box.glass.picture, []
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    monkeypatch.setattr("hal.pi.open_hardware", lambda *_: nullcontext(Fitted(any_box.hardware)))
    monkeypatch.setattr("time.sleep", lambda seconds: shown.append(any_box.glass.picture))
    with closing(Store.open(tmp_path / "saves")):
        assert main(["run", "--config", str(config)]) == 2
    assert shown[0] != blank
