import json

import pytest

from firmware.maker.__main__ import answer


class Maker:
    """The maker's process, without the process."""

    def __init__(self, folder):
        self.folder, self.packs, self.language = folder, folder / "packs", "en"
        self.panel = 128, 64

    def send(self, action, **values):
        job = {"action": action, "values": values, "language": self.language, "panel": self.panel}
        job |= {"data_dir": str(self.folder), "pack_folders": [str(self.packs)]}
        status, _, body = answer(json.dumps(job).encode()).partition(b" ")
        assert int(status) != 500, json.loads(body)["error"]
        return int(status), json.loads(body)

    def ask(self, action, **values):
        status, body = self.send(action, **{"draft": getattr(self, "draft", "")} | values)
        assert status == 200, body
        return body

    def start(self, source, name):
        self.draft = self.ask("start", source=source, name=name)["draft"]
        return self

    @property
    def values(self):
        return self.ask("open")["values"]

    def keep(self, *changes):
        return self.ask("keep", revision=self.ask("open")["revision"], changes=changes)

    def legend(self, symbols, rows, **settings):
        named = [{"name": key.title(), "value": value} for key, value in settings.items()]
        self.start("shapes", "symbols")
        self.keep([["symbols"], symbols], [["grids", 0, "rows"], rows], [["settings"], 1, 0, named])
        return self


@pytest.fixture
def maker(tmp_path):
    return Maker(tmp_path)
