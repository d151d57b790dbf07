"""An add is all or nothing and keeps what it replaces, and a pack travels as one file."""

import errno
import io
import json
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from firmware.library import installing, managing
from firmware.library.packs.reading import read_pack
from firmware.phone.forms import form
from firmware.play.spoken import described
from games.kit import Artwork
from simulator.testing import PANEL_SIZES, Screens, assert_readable
from tests.support.packs import EXAMPLES, write

RULES = (
    b'title = "Baker"\nsheet = "baker.csv"\non.turn = [{ draw = "automa", text = "{card.n}" }]\n'
)
DRONE = EXAMPLES / "drone.toml"


def files_in(folder):
    return {str(f.relative_to(folder)): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


@pytest.fixture
def baker(box):
    assert managing.add_upload({"baker.toml": RULES, "baker.csv": b"n\n1\n"}, box.packs).ok
    return files_in(box.packs)


def test_a_sheet_by_itself_updates_its_pack_and_the_old_one_can_come_back(box, baker, tmp_path):
    status, output = box.run("pack", "add", write(tmp_path / "baker.csv", "n\n2\n"))
    assert (status, "It replaces baker.baker.csv" in output) == (0, True)
    assert files_in(box.packs) == baker | {"baker.baker.csv": b"n\n2\n"}
    assert box.run("pack", "add", box.path / "replaced-packs/baker/1")[0] == 0
    assert files_in(box.packs) == baker
    managing.bring_back("baker", box.packs)
    assert files_in(box.packs)["baker.baker.csv"] == b"n\n2\n"


def test_a_sheet_also_updates_a_pack_that_came_as_one_file(box, baker, tmp_path):
    box.run("pack", "export", "baker", tmp_path / "b.zip", "--author=Ann")
    box.run("pack", "add", tmp_path / "b.zip")
    assert managing.add_upload({"baker.csv": b"n\n7\n"}, box.packs).ok
    contents = read_pack(box.packs / "baker.zip").contents
    assert (contents["cards"][0]["fields"], contents["outline"]["author"]) == ({"n": 7}, "Ann")


def test_a_sheet_that_would_break_its_pack_changes_nothing(box, baker):
    verdict = managing.add_upload({"baker.csv": b"n,copies\n1,x\n"}, box.packs)
    assert (verdict.ok, files_in(box.packs)) == (False, baker)


def test_rules_by_themselves_keep_their_sheet(box, baker):
    rules = RULES.replace(b"Baker", b"Cook")
    assert (
        "replaces baker.toml"
        in managing.check_upload({"baker.toml": rules}, None, box.packs).lines[-1]
    )
    assert managing.add_upload({"baker.toml": rules}, box.packs).ok
    assert files_in(box.packs) == baker | {"baker.toml": rules}
    assert "choose it together with this file" in managing.check_upload({"a.toml": rules}).lines[0]


def test_a_workbook_replaces_one_whose_name_is_spelt_otherwise(box):
    for name in "Cave Troll.xlsx", "cave_troll.xlsx":
        book = Workbook()
        book.active.append(["title"])
        book.active.append([name])
        book.save(data := io.BytesIO())
        verdict = managing.add_upload({name: data.getvalue()}, box.packs)
    assert "It replaces Cave Troll.xlsx" in verdict.lines[-1]
    assert list(files_in(box.packs)) == ["cave_troll.xlsx"]


@pytest.mark.parametrize("failing", range(1, 7))
def test_a_full_disk_at_any_point_leaves_the_old_version_whole(failing, box, baker, monkeypatch):
    calls, replace = [], Path.replace

    def unreliable(source, target):
        calls.append(source)
        if len(calls) == failing:
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", unreliable)
    verdict = managing.add_upload({"baker.toml": RULES + b"#", "baker.csv": b"n\n2\n"}, box.packs)
    assert (verdict.ok, files_in(box.packs)) == (False, baker)
    assert "No space left" in verdict.lines[0]
    assert not installing.earlier_versions("baker", box.packs)


def test_a_phone_adds_and_removes_one_data_file(box, tmp_path):
    box.run("pack", "export", "rajas", tmp_path)
    files = files_in(tmp_path / "rajas")
    assert managing.add_upload(files, box.packs).ok
    managing.remove("rajas/deck.toml", box.packs)
    assert files_in(box.packs / "rajas").keys() == files.keys() - {"deck.toml"}


def test_one_file_holds_it_all_and_goes_by_the_name_inside(box, tmp_path):
    file = tmp_path / "download (1).zip"
    assert box.run("pack", "add", DRONE)[0] == 0
    assert (
        box.run("pack", "export", "drone", file, "--author=Ann", "--version=2", "--licence=CC0")[0]
        == 0
    )
    with zipfile.ZipFile(file) as archive:
        assert {*archive.namelist()} == {
            "pack.json",
            "drone.toml",
            "drone-cards.csv",
            "drone-corners.png",
        }
        assert json.loads(archive.read("pack.json"))["licence"] == "CC0"
    contents, plain = read_pack(file).contents, read_pack(DRONE).contents
    assert contents | {"outline": None} == plain | {"outline": None}
    assert "version 2, by Ann" in box.run("pack", "add", file)[1]
    assert list(files_in(box.packs)) == ["drone.zip"]
    assert '"finished": 1' in box.run("autoplay", "drone", "--games=1", "--json")[1]
    box.run("pack", "remove", "drone")
    write(box.boot / file.name, file.read_bytes())
    box.run("backup", box.boot / "backup.zip")
    with box.switched_on() as screens:
        assert [each.name for each in screens.library.entries() if each.file] == ["drone"]


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"../a.csv": "name\nA\n"}, "leads outside"),
        ({"/a.csv": "name\nA\n"}, "leads outside"),
        ({"a.toml": 'title = "T"\nsheet = "cards.csv"'}, "inside the zip file"),
        ({"a.csv": " " * (2 << 20)}, "the limit is 1 MB"),
        ({"a.csv": "name\nA\n", "b.csv": "name\nB\n"}, "holds one pack"),
        ({"a.csv": "name\nA\n", "pack.json": "7"}, "damaged"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_zip_file_keeps_to_the_limits_and_to_itself(members, cause, tmp_path):
    write(tmp_path / "cards.csv", "name\nA\n")
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    assert cause in read_pack(tmp_path / "a.zip").problems[0].cause


@pytest.mark.parametrize("size", PANEL_SIZES, ids=str)
def test_the_authors_picture_reaches_every_surface(size):
    screens = Screens(str(DRONE), size=size).advance().choose("Break a tie")
    prompt = screens.play.run.prompt
    assert isinstance(prompt.picture, Artwork)
    assert prompt.picture.rows[:2] == ["ffffffff", "80000001"]
    assert_readable(screens.navigator.frame, size)
    assert form(prompt)["picture"]["kind"] == "artwork"
    assert described(prompt.picture).startswith("Corners 1 to 4")
