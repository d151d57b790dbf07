"""Packs, one's own cards, records and downloads."""

import csv
import io
import json
from base64 import b64encode

from firmware.cli import main
from firmware.phone.web import routes
from firmware.play.preferences import entered_data
from tests.firmware.phone.rig import Phone

SOUND, FAULTY = b"title,text\nRaid,Take a coin.\n", b"title,text,count\nRaid,x,many\n"


def upload(phone, action, name, contents):
    return phone.post(f"packs/{action}", files={name: b64encode(contents).decode()})


def games(phone):
    return [each["name"] for each in phone.get("/api/games").json["games"]]


def test_a_check_says_what_the_command_says(phone, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deck.csv").write_bytes(FAULTY)
    main(["pack", "check", "deck.csv", "--data-dir", "data"])
    lines = capsys.readouterr().out.splitlines()
    assert upload(phone, "check", "deck.csv", FAULTY).json == {"ok": False, "lines": lines}
    assert not upload(phone, "add", "deck.csv", FAULTY).json["ok"]
    assert phone.get("/api/packs").json["packs"] == []


def test_a_pack_is_added_played_and_removed(box, phone):
    assert upload(phone, "add", "deck.csv", SOUND).json["ok"]
    assert phone.give("start", game="deck", options={}).json["game"] == "deck"
    [pack] = phone.get("/api/packs").json["packs"]
    assert phone.post("packs/remove", name=pack["name"]).status == 200
    assert "deck" not in games(phone)
    assert phone.give("answer", answer=0).status == 200


def test_a_bad_upload_is_refused_and_leaves_nothing(box, phone):
    for name in "../deck.csv", "", ".csv", "a" * 300:
        assert not upload(phone, "add", name, SOUND).json["ok"]
    for files in {}, {"deck.csv": 3}, {"deck.csv": "not base64"}, []:
        assert phone.post("packs/add", files=files).status == 400
    for name in "..", "", "rajas", "../box":
        assert phone.post("packs/remove", name=name).status == 400
    assert not list(box.folder.parent.rglob("*.csv"))


def test_uploads_have_a_rate_limit(phone):
    tries = range(routes.FILES_AT_ONCE + 5)
    assert 429 in [phone.post("packs/check", files={}).status for _ in tries]


def test_own_cards_are_entered_and_forgotten(box, phone):
    which, answers = {"game": "emberheart", "editor": 0}, []
    while ask := phone.post("edit", **which, answers=answers).json.get("ask"):
        assert not box.session.preferences[entered_data("emberheart")]
        answers.append([field["value"] for field in ask["fields"]] if "fields" in ask else 0)
    assert phone.post("set-up", game="emberheart").json["editors"][0]["entered"]
    assert phone.give("start", game="emberheart", options={}).status == 200
    assert not box.run.table.data.decisions.stand_in
    assert phone.post("edit", **which, answers=[99]).status == 400
    phone.post("forget-entries", **which)
    assert not box.session.preferences[entered_data("emberheart")]


def test_a_first_game_offers_the_real_cards_and_the_answer_counts_on_the_box(box, phone):
    assert phone.post("set-up", game="emberheart").json["offer"] == "My Decision cards"
    assert "ask" in phone.post("edit", game="emberheart", offer=True, answers=[]).json
    assert "done" in phone.post("edit", game="emberheart", offer=True, answers=[1]).json
    assert phone.post("set-up", game="emberheart").json["offer"] is None
    assert box.session.set_up(box.session.library.game("emberheart")).editor_on_offer() is None


def test_records_and_downloads(box, phone):
    box.start("rajas")
    box.play_until(lambda run: run.result)
    [title] = phone.get("/api/records").json["titles"]
    [game] = title["games"]
    assert game["outcome"] == box.run.result.outcome
    [row] = csv.DictReader(io.StringIO(phone.post("download/results").body.decode("utf-8-sig")))
    assert (row["game"], row["outcome"]) == ("rajas", game["outcome"])
    assert json.loads(phone.post("download/game", saved=game["saved"]).body)["game"] == "rajas"
    assert phone.post("download/game", saved=99).status == 404
    assert phone.give("rematch", saved=game["saved"]).json["outcome"] is None


def test_a_backup_is_no_zip_to_a_browser_and_restores_by_command_or_page(boxes, tmp_path):
    old, new = boxes("old"), boxes("new")
    old.start("rajas")
    step, giver, taker = old.press("draw", "draw", "draw")["step"], Phone(old), Phone(new)
    upload(giver, "add", "deck.csv", SOUND)
    backup = giver.post("download/backup")
    assert backup.headers["content-disposition"].endswith('.json"')
    (file := tmp_path / "backup.json").write_bytes(backup.body)
    assert main(["restore", str(file), "--data-dir", str(tmp_path / "third")]) == 0
    new.start("emberheart")
    assert taker.send("POST", "/api/saves/check", backup.body).json["reply"] == "Restore it"
    for junk in b"", b"PK", b"{}", backup.body[:-40]:
        assert "cannot be used" in taker.send("POST", "/api/saves/use", junk).json["error"]
    assert taker.view["game"] == "emberheart"
    assert taker.send("POST", "/api/saves/use", backup.body).status == 200
    assert (taker.view["game"], new.panel["step"], "deck" in games(taker)) == ("rajas", step, True)
    assert taker.give("answer", answer=0).status == 200
    new.close()
    taker.port = (again := boxes("new")).port
    assert (taker.view["game"], again.panel["step"]) == ("rajas", step + 1)
    assert (new.folder / "replaced-1/automabox.db").exists()


def test_a_game_is_imported(boxes):
    old, new = boxes("old"), boxes("new")
    old.start("rajas")
    file, taker = Phone(old).post("download/game", saved=1).body, Phone(new)
    assert taker.send("POST", "/api/saves/check", file).json["reply"] == "Import it"
    assert taker.view["game"] is None
    taker.send("POST", "/api/saves/use", file)
    assert taker.view["game"] == "rajas"


def test_a_full_box_replaces_a_pack_but_takes_no_new_one(box, phone, monkeypatch):
    monkeypatch.setattr("firmware.phone.api.packs.MOST_PACKS", 1)
    newer = SOUND.replace(b"a coin", b"two coins")
    assert upload(phone, "add", "deck.csv", SOUND).json["ok"]
    assert upload(phone, "add", "deck.csv", newer).json["ok"]
    assert b"Remove one first" in upload(phone, "add", "other.csv", SOUND).body
    kept = {file.name: file.read_bytes() for file in (box.folder / "packs").iterdir()}
    assert kept == {"deck.csv": newer}
