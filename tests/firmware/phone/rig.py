"""A whole box on a thread of its own with its page on loopback, and phones that speak HTTP."""

import json
from concurrent.futures import Future
from http.client import HTTPConnection
from math import inf
from threading import Thread
from typing import NamedTuple
from urllib.parse import urlsplit

from firmware.device.build import build_device
from firmware.menus.report import report
from firmware.phone.address import LOOPBACK, Serving
from firmware.tools.bench.rig import NoKeys, NullBus
from firmware.tools.key_presser import KeyPresser
from games.kit import Rng
from hal.links import I2cLink
from hal.oled import Ssd1306
from hal.protocols import Hardware, Key

PATIENCE = 20


class RunningBox:
    def __init__(self, folder, *, port=0, on=True, hardware=None):
        self.folder, self.now = folder, 0.0
        hardware = hardware or Hardware(NoKeys(), Ssd1306(I2cLink(NullBus()), (128, 64)), None)
        built = Future()

        def live():
            serving = Serving(LOOPBACK, port, at_once=on)
            try:
                device = build_device(hardware, folder, clock=lambda: self.now, phone=serving)
            except Exception as error:
                built.set_exception(error)
                return
            built.set_result(device)
            while device.loop.running:
                device.loop.pump(inf)
            device.close()

        self._thread = Thread(target=live, daemon=True)
        self._thread.start()
        self.device = built.result(PATIENCE)
        self.session, self.page = self.device.navigator.session, self.device.page

    def close(self):
        self.device.loop.stop()
        self._thread.join(PATIENCE)

    def call(self, work):
        """On the box's thread, after all that was posted before."""
        outcome = Future()

        def attempt():
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

        self.device.loop.post(attempt)
        return outcome.result(PATIENCE)

    def do(self, action):
        self.call(lambda: self.device.do(action))

    def start(self, game, seed=1, **options):
        game = self.session.library.game(game) if isinstance(game, str) else game
        self.do(lambda: self.session.start(game, game.default_options | options, seed))
        self.player = game.player and game.player(Rng(~seed))

    def happen(self, event):
        self.do(lambda: self.session.raise_event(self.session.view_id, event))

    def press(self, *keys):
        for key in keys:
            self.call(lambda key=key: self.device.tap(Key(key)))
        return self.panel

    def choose(self, *labels):
        for label in labels:
            self.call(lambda label=label: self.keys.choose(label))
        return self.panel

    def wanted(self):
        """What the game's scripted player does now."""
        return self.call(lambda: self.player.answer(self.run.prompt, self.run.table))

    def play_until(self, reached):
        """On the box's own keys."""

        def play():
            while not reached(self.run):
                self.keys.give(self.player.answer(self.run.prompt, self.run.table))

        self.call(play)

    @property
    def keys(self):
        return KeyPresser(self.device.navigator, self.device.tap)

    @property
    def run(self):
        return self.session.playing.run

    @property
    def panel(self):
        return self.call(lambda: report(self.device.navigator))

    @property
    def address(self):
        return self.call(self.page.pairing_address)

    @property
    def port(self):
        return urlsplit(self.address).port


class Answered(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Phone:
    def __init__(self, box, *, paired=True):
        self.port, self.cookie, self.received = box.port, "", []
        if paired:
            assert self.get(urlsplit(box.address).path).status == 303

    def connect(self, method, path, body=None, **headers):
        connection = HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE)
        connection.request(method, path, body, {"Cookie": self.cookie, **headers})
        return connection

    def send(self, method, path, body=None, **headers):
        connection = self.connect(method, path, body, **headers)
        response = connection.getresponse()
        answered = Answered(response.status, response.headers, response.read())
        connection.close()
        self.cookie = response.headers.get("set-cookie", self.cookie).partition(";")[0]
        self.received.append((answered.status, answered.body))
        return answered

    def get(self, path, **headers):
        return self.send("GET", path, **headers)

    def post(self, path, **values):
        return self.send("POST", f"/api/{path}", json.dumps(values))

    def give(self, path, **values):
        return self.post(path, **{"id": self.view["id"], **values})

    @property
    def view(self):
        return self.get("/api/view").json

    def watch(self):
        return Watcher(self.connect("GET", "/api/views"))


class Watcher:
    def __init__(self, connection):
        self._response = connection.getresponse()
        self.close = connection.close
        self.latest = None

    def next_view(self):
        """None once the box has ended the stream."""
        beats = 0
        while line := self._response.readline():
            beats += line.startswith(b"event: beat")
            assert beats < 2, "no view came"
            if line.startswith(b"data: "):
                self.latest = json.loads(line[6:])
                return self.latest
        return None


def seated(box, *numbers):
    """A phone for each seat, allowed on the box where that is needed."""
    phones = {number: Phone(box) for number in numbers}
    for number, phone in phones.items():
        if "asked_for" in phone.post("claim", seat=number).json:
            box.choose("Allow it")
        assert phone.view["seat"] == number
    return phones
