"""Who is let in, and how much they may ask."""

import json
import mimetypes
import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from firmware.phone import address, pairing
from firmware.phone.refusals import RefusedError
from firmware.phone.web import connections, routes
from firmware.phone.web.limits import Allowance
from firmware.phone.words import WORDS
from tests.firmware.phone.rig import Phone


def is_open(port):
    with socket.socket() as client:
        return client.connect_ex((address.LOOPBACK, port)) == 0


def test_an_unpaired_phone_gets_nothing_of_the_game(box, phone):
    stranger = Phone(box, paired=False)
    stranger.cookie = "automabox=made-up"
    for name in "view", "views", "packs", "records", *routes.READINGS:
        assert stranger.get(f"/api/{name}").status == 401
    for name in *routes.INPUTS, *routes.QUESTIONS, "packs/add", "download/backup", "saves/use":
        assert stranger.post(name, id=phone.view["id"], answer=0).status == 401
    assert box.panel["step"] == 0


def test_the_code_can_be_typed_loosely_and_the_cookie_is_out_of_scripts_reach(box):
    phone, code = Phone(box, paired=False), box.address[-6:].lower()
    cookie = phone.post("pair", code=f" {code[:3]}-{code[3:]} ").headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=strict" in cookie
    assert phone.get("/api/view").status == 200


def test_pairing_again_keeps_the_phone_the_same(box, phone):
    cookie = phone.cookie
    phone.get(urlsplit(box.address).path)
    assert phone.cookie == cookie


def test_a_code_lasts_one_evening(box, phone):
    old, late = urlsplit(box.address).path, Phone(box, paired=False)
    box.now = pairing.CODE_LASTS
    assert late.get(old).status == 403
    assert urlsplit(box.address).path != old
    assert phone.get("/api/view").status == 200


def test_wrong_codes_soon_shut_the_door_even_to_the_right_one(box, phone):
    stranger = Phone(box, paired=False)
    statuses = [stranger.post("pair", code="000000").status for _ in range(9)]
    assert statuses == [403] * 8 + [429]
    assert stranger.get(urlsplit(box.address).path).status == 429
    assert phone.get("/api/view").status == 200


def test_phones_stay_paired_across_a_restart_until_they_are_forgotten(boxes):
    phone = Phone(first := boxes())
    first.close()
    token = phone.cookie.partition("=")[2].encode()
    assert not any(token in file.read_bytes() for file in first.folder.glob("*.*"))
    box = boxes()
    phone.port, code = box.port, urlsplit(box.address).path
    watcher = phone.watch()
    assert watcher.next_view()
    box.choose("Settings", "Phone", "Forget phones", "Forget them")
    assert watcher.next_view() is None
    assert (phone.get("/api/view").status, phone.get(code).status) == (401, 403)


def test_it_is_off_until_switched_on_and_then_stays_as_it_was_left(boxes):
    box = boxes(on=False)
    assert box.address is None
    assert box.choose("Settings", "Phone", "Switch on")["screen"] == "pairing"
    assert box.address[-6:] in box.panel["text"]
    box.close()
    box = boxes(on=False)
    port, watcher = box.port, Phone(box).watch()
    box.choose("Settings", "Phone", "Switch off")
    assert not is_open(port)
    watcher.close()
    box.close()
    assert boxes(on=False).address is None


def test_a_port_that_is_taken_is_named(boxes):
    with socket.create_server((address.LOOPBACK, 0)) as other:
        box = boxes(on=False, port=other.getsockname()[1])
        assert box.choose("Settings", "Phone", "Switch on")["text"][0] == "Still off"


def test_with_no_network_the_box_says_so(box, monkeypatch):
    monkeypatch.setattr(box.page, "host", lambda: None)
    assert box.choose("Settings", "Phone", "Pair a phone")["text"][0] == "No network"


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ({"lo": ["127.0.0.1"], "wlan0": [("fe80::1", 0, 3)], "eth0": ["169.254.3.4"]}, None),
        ({"eth0": ["10.0.0.2"], "wlan0": ["192.168.1.20"]}, "192.168.1.20"),
        ({"eth0": ["10.0.0.2"], "wlan0": []}, "10.0.0.2"),
    ],
)
def test_the_address_shown_is_one_that_a_phone_can_reach(monkeypatch, interfaces, expected):
    adapters = [
        SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in interfaces.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert address.network_address() == expected


def test_another_host_or_origin_is_refused(box, phone):
    body, own = json.dumps({"id": phone.view["id"], "answer": 0}), f"127.0.0.1:{box.port}"
    for host in "example.test", f"127.0.0.1.example.test:{box.port}", "":
        assert phone.get("/api/view", Host=host).status == 403
    for origin in "http://example.test", "null", "http://127.0.0.1:1", f"https://{own}":
        assert phone.send("POST", "/api/answer", body, Origin=origin).status == 403
    assert phone.get("/api/answer").status == 405
    assert phone.get("/api/view", Host=f"localhost:{box.port}").status == 200
    assert phone.send("POST", "/api/answer", body, Origin=f"http://{own}").status == 200


def test_every_response_carries_the_content_policy(phone):
    for path in "/", "/static/main.js", "/api/view", "/nowhere", "/static/../words.py":
        answered = phone.get(path)
        assert "default-src 'none'" in answered.headers["content-security-policy"]
    assert answered.status == 404


def test_too_large_a_request_is_refused_before_it_is_sent(phone):
    for path in "/api/answer", "/api/packs/add":
        assert phone.send("POST", path, **{"Content-Length": str(10**9)}).status == 413
    assert phone.send("POST", "/api/answer", iter([b" " * 20_000])).status == 413


def test_a_flood_is_refused_but_quick_play_and_other_phones_are_not(boxes, monkeypatch):
    monkeypatch.setattr(routes, "REQUESTS_AT_ONCE", 10)
    monkeypatch.setattr(routes, "REQUESTS_A_SECOND", 0.001)
    box = boxes()
    box.start("rajas")
    phone, other = Phone(box), Phone(box)
    for path in ["answer", "undo"] * 10:
        assert phone.give(path, answer=0).status == 200
    assert [phone.get("/api/view").status for _ in range(11)][-1] == 429
    assert other.get("/api/view").status == 200


def test_idle_connections_lock_no_phone_out(box, phone):
    watcher = phone.watch()
    watcher.next_view()
    with ExitStack() as idle:
        for _ in range(connections.MOST_CONNECTIONS + 20):
            idle.enter_context(socket.create_connection((address.LOOPBACK, box.port)))
        assert Phone(box).give("answer", answer=0).status == 200
        assert watcher.next_view()["headline"].startswith("Rolled")


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(boxes):
    mimetypes.add_type("text/plain", ".js")
    script = Phone(boxes()).get("/static/main.js")
    assert script.headers["content-type"].startswith("text/javascript")


def test_an_allowance_comes_back_with_time():
    now = 0
    allowance = Allowance(2, 10, "Wait.", lambda: now)
    allowance.spend("a")
    allowance.spend("a")
    with pytest.raises(RefusedError):
        allowance.spend("a")
    now = 10
    allowance.spend("a")
    with pytest.raises(RefusedError):
        allowance.spend("a")


def test_the_scripts_parse_no_html_and_use_only_and_all_of_the_box_s_words():
    scripts = "".join(file.read_text() for file in routes.STATIC.glob("*.js"))
    assert not re.search("innerHTML|outerHTML|insertAdjacentHTML|https?://(?!www.w3.org)", scripts)
    assert set(re.findall(r'say\("(\w+)"', scripts)) <= WORDS.keys()
    assert WORDS.keys() <= set(re.findall(r'"(\w+)"', scripts))


def sim(folder, *flags):
    command = ["-X", "importtime", "-m", "firmware", "sim", "--headless", "--data-dir", folder]
    with (folder / "imports").open("w") as imports:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": imports}
        return subprocess.Popen([sys.executable, *command, *flags], text=True, **pipes)


def test_the_simulator_serves_the_page_while_it_waits_for_a_line(tmp_path):
    with sim(tmp_path, "--game", "rajas", "--phone", "0") as process:
        url = json.loads(process.stdout.readline())["phone"]
        phone = Phone(SimpleNamespace(address=url, port=urlsplit(url).port))
        assert phone.give("answer", answer=0).status == 200
        assert json.loads(process.communicate("\n")[0])["step"] == 1
    assert (urlsplit(url).hostname, process.returncode) == (address.LOOPBACK, 0)


def test_while_it_is_off_no_server_is_loaded(tmp_path):
    with sim(tmp_path) as process:
        assert "phone" not in json.loads(process.communicate("")[0])
    assert not re.search("uvicorn|starlette|segno|asyncio", (tmp_path / "imports").read_text())
