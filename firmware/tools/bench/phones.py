"""What ten phones cost a key, how long a tap takes to reach them all, and the page's memory."""

import json
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from http.client import HTTPResponse
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.parse import urlsplit

from firmware.device.build import NewGame, build_device
from firmware.device.device import Device
from firmware.phone.address import LOOPBACK, Serving
from firmware.tools.bench.figure import Figure
from firmware.tools.bench.rig import NoKeys, NullBus, peak_megabytes
from hal.links import I2cLink
from hal.oled import Ssd1306
from hal.protocols import Hardware, Key

GAME, PHONES = "rajas", 10
MOVES_A_GAME = 20
PRESSES_FOR_MEMORY = 200
PATIENCE = 30


class Phone:
    """Bare sockets, so that little of the time measured is the client's."""

    def __init__(self, pairing_address: str) -> None:
        self._address = urlsplit(pairing_address)
        self._cookie, self.body = "", b""
        self._asking, self._watching = self._connect(), self._connect()
        self._events = self._watching.makefile("rb")
        self.send(f"GET {self._address.path}")

    def response(self) -> HTTPResponse:
        response = HTTPResponse(self._asking)
        response.begin()
        self.body = response.read()
        if response.status >= 400:
            raise OSError(f"the phone page answered {response.status}")
        return response

    def watch(self) -> None:
        self._cookie = self.response().headers["set-cookie"].partition(";")[0]
        self.send("GET /static/main.js")
        self.response()
        self._watching.sendall(self._request("GET /api/views", ""))

    def send(self, line: str, body: str = "") -> None:
        self._asking.sendall(self._request(line, body))

    def wait_for(self, view_id: int) -> None:
        start = b'data: {"id": %d,' % view_id
        if not any(line.startswith(start) for line in self._events):
            raise OSError("the phone page closed its stream")

    def close(self) -> None:
        for each in self._events, self._watching, self._asking:
            each.close()

    def _connect(self) -> socket.socket:
        return socket.create_connection((LOOPBACK, self._address.port or 80), PATIENCE)

    def _request(self, line: str, body: str) -> bytes:
        headers = f"Host: {LOOPBACK}\r\nCookie: {self._cookie}\r\nContent-Length: {len(body)}"
        return f"{line} HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode()


def figures(folder: Path, moves: int) -> Iterator[Figure]:
    yield from _keys_and_taps(folder, moves)
    watched, alone = _peak_memory(folder / "on", PHONES), _peak_memory(folder / "off", 0)
    if watched and alone:
        yield Figure("phones.added_memory", "MB", watched - alone, None, 20)


def _keys_and_taps(folder: Path, moves: int) -> Iterator[Figure]:
    """Wall time. Three boxes make each move in turn, so that all see the same machine."""
    alone: list[float] = []
    watched: list[float] = []
    tapped: list[float] = []
    with ExitStack() as stack:
        plain, _ = box_with_phones(stack, folder / "plain", 0)
        keyed, watchers = box_with_phones(stack, folder / "keyed", PHONES)
        remote, phones = box_with_phones(stack, folder / "remote", PHONES)
        by_key = [(alone, plain, []), (watched, keyed, watchers)]
        for _ in range(moves):
            by_key.reverse()  # whichever goes second finds the processor's caches warm
            for times, device, watching in by_key:
                times.append(move_by_key(device, watching))
            tapped.append(_move_by_tap(remote, phones))
            for device in plain, keyed, remote:
                keep_clear_of_the_end(device)
    key = median(alone) * 1000
    yield Figure("phones.key_with_ten", "ms", median(watched) * 1000, key, 1.3)
    yield Figure("phones.tap_to_all_ten", "ms", median(tapped) * 1000, key, 5)


def box_with_phones(stack: ExitStack, folder: Path, count: int) -> tuple[Device, list[Phone]]:
    hardware = Hardware(NoKeys(), Ssd1306(I2cLink(NullBus()), (128, 64)), None)
    serving = Serving(LOOPBACK, 0, at_once=count > 0)
    device = build_device(hardware, folder, start=NewGame(GAME, seed=0), phone=serving)
    stack.callback(device.close)
    phones: list[Phone] = []
    while len(phones) < count and device.page and device.page.site:
        phone = stack.enter_context(closing(Phone(device.page.pairing_address() or "")))
        phones.append(phone)
        while len(device.page.site.pairing.phones) < len(phones):
            device.loop.pump(PATIENCE)
        phone.watch()
        device.loop.pump(PATIENCE)
        phone.wait_for(device.navigator.session.view_id)
    return device, phones


def keep_clear_of_the_end(device: Device) -> None:
    session = device.navigator.session
    if session.playing.step >= MOVES_A_GAME:
        device.do(lambda: session.rematch(session.playing.saved))
        device.settle()


def move_by_key(device: Device, phones: list[Phone]) -> float:
    """From the press that makes a move to the last byte of its frame."""
    session = device.navigator.session
    before = session.view_id
    while session.view_id == before:  # the others only turn a page
        start = perf_counter()
        device.tap(Key.DRAW)
        seconds = perf_counter() - start
    device.settle()
    for phone in phones:
        phone.wait_for(session.view_id)
    return seconds


def _move_by_tap(device: Device, phones: list[Phone]) -> float:
    """From sending the request until the panel and every phone have the next card."""
    session = device.navigator.session
    before, start = session.view_id, perf_counter()
    phones[0].send("POST /api/answer", json.dumps({"id": before, "answer": 0}))
    while session.view_id == before and perf_counter() < start + PATIENCE:
        device.loop.pump(PATIENCE)
    for phone in phones:
        phone.wait_for(before + 1)
    seconds = perf_counter() - start
    phones[0].response()
    return seconds


def _peak_memory(folder: Path, count: int) -> float | None:
    """Of the headless simulator, after some play with so many phones watching."""
    command = [sys.executable, "-m", "firmware", "sim", "--headless", "--data-dir", str(folder)]
    command += ["--game", GAME, "--seed", "0", *(["--phone", "0"] if count else [])]
    with ExitStack() as stack:
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        stack.enter_context(process)
        assert process.stdin is not None
        assert process.stdout is not None
        address = json.loads(process.stdout.readline()).get("phone")
        for _ in range(count):
            stack.enter_context(closing(Phone(address))).watch()
        for _ in range(PRESSES_FOR_MEMORY):
            process.stdin.write(b"draw\n")
            process.stdin.flush()
            process.stdout.readline()
        peak = peak_megabytes(process.pid)
        process.communicate()
    return peak
