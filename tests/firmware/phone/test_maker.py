"""The maker behind the page's guards, and on the command line."""

import json
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

from firmware.tools.bench import making
from tests.firmware.phone.rig import Phone
from tests.support.packs import EXAMPLES


def test_a_draft_outlasts_a_restart_and_a_trial_leaves_the_game_alone(boxes):
    box = boxes()
    box.start("rajas")
    phone, panel = Phone(box), box.panel
    draft = phone.post("maker/start", source="shapes", name="die").json["draft"]
    title = [[["settings", 0, "value"], "Dicer"]]
    assert phone.post("maker/keep", draft=draft, revision=0, changes=title).status == 200
    assert phone.post("maker/try", draft=draft, seed=1, options={}, inputs=[0, 0]).status == 200
    assert (box.panel["step"], box.call(box.session.records.results)) == (panel["step"], [])
    assert Phone(box, paired=False).post("maker/shelf").status == 401
    too_large = {"Content-Length": str(2 << 20)}
    assert phone.send("POST", "/api/maker/keep", **too_large).status == 413
    box.close()
    undone = Phone(boxes()).post("maker/undo", draft=draft, revision=1).json
    assert undone["title"] == "My automa"


def test_make_prints_an_address_that_opens_its_file(tmp_path):
    command = [sys.executable, "-m", "firmware", "make", EXAMPLES / "ferryman.toml", "--no-browser"]
    with subprocess.Popen([*command, "--data-dir", tmp_path], stdout=subprocess.PIPE) as process:
        try:
            address = urlsplit(process.stdout.readline().split()[-1].decode())
            query = dict(parse_qsl(address.query))
            phone = Phone(SimpleNamespace(port=address.port), paired=False)
            assert phone.get(address.path).status == 200
            phone.send("POST", "/api/pair", json.dumps(query))
            opened = phone.post("maker/open", draft=query["draft"]).json
        finally:
            process.terminate()
    assert (address.hostname, opened["title"]) == ("127.0.0.1", "The Ferryman")
    assert process.returncode == 0


def test_each_figure_is_measured(tmp_path, monkeypatch):
    monkeypatch.setattr(making, "CARDS", 2)
    assert [each.limit for each in making.figures(tmp_path, 2) if each.value] == [200, 1.3]
