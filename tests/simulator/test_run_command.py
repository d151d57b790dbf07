"""`automabox run`, with the virtual box standing in for the Pi."""

import signal
from contextlib import nullcontext

import pytest

from firmware.cli import main
from firmware.device import Device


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


@pytest.mark.usefixtures("restored_signals")
def test_sigterm_darkens_the_panel_and_exits_cleanly(box, config, monkeypatch):
    run = Device.run

    def run_until_terminated(device):
        device.settle()
        assert box.glass.picture.getbbox()
        signal.raise_signal(signal.SIGTERM)
        run(device)

    monkeypatch.setattr(Device, "run", run_until_terminated)
    monkeypatch.setattr("hal.pi.open_hardware", lambda *settings: nullcontext(box.hardware))
    assert main(["run", "--config", str(config)]) == 0
    assert box.panel.look().picture.getbbox() is None
    assert any((config.parent / "saves").iterdir())


def test_another_computer_gets_one_line(config, monkeypatch, capsys):
    monkeypatch.setattr("hal.pi.is_raspberry_pi", lambda: False)
    assert main(["run", "--config", str(config)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "not a Raspberry Pi" in line
