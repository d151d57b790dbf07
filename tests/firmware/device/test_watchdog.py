import os
import socket
import sys
from math import inf

import pytest

from firmware.device.watchdog import Watchdog


def test_without_systemd_it_never_asks_to_be_woken():
    assert Watchdog({}, lambda: 0.0).feed() == inf


@pytest.mark.skipif(sys.platform != "linux", reason="systemd's socket is Linux's")
@pytest.mark.parametrize("abstract", [False, True])
def test_it_says_ready_and_then_pings_at_half_the_limit(tmp_path, monkeypatch, abstract):
    monkeypatch.chdir(tmp_path)
    name = f"@automabox-test-{os.getpid()}" if abstract else "notify"
    times = iter([0, 10, 30, 31])
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(name.replace("@", "\0"))
        systemd.setblocking(False)
        watchdog = Watchdog({"NOTIFY_SOCKET": name, "WATCHDOG_USEC": "60000000"}, times.__next__)
        watchdog.ready()
        assert [watchdog.feed() for _ in range(3)] == [20, 30, 29]
        assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1", b"WATCHDOG=1"]
        with pytest.raises(BlockingIOError):
            systemd.recv(99)
