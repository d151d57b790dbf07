import io
import tracemalloc
import zipfile
from contextlib import closing, suppress

import pytest

from firmware.cli import main
from firmware.errors import UserError
from firmware.play.backup import Backup
from firmware.play.records import Records
from firmware.store import Store
from tests.support.folders import (
    DATABASE,
    LOG,
    cut_after_renames,
    files,
    full_disk,
    held,
    held_in,
    lay_down,
    posix_only,
)
from tests.support.games import box_on
from tests.support.packs import SMUGGLER, write


def run(*arguments):
    *words, folder = map(str, arguments)
    return main([*words, "--data-dir", folder])


@pytest.fixture
def backup(tmp_path):
    with box_on(tmp_path / "source", "rajas") as screens:
        write(tmp_path / "source/packs/smuggler.csv", SMUGGLER.read_bytes())
        return write(tmp_path / "backup.zip", screens.advance(2).session.records.backup_file())


def test_a_backup_beside_a_running_box_replaces_a_killed_one(lived_in, tmp_path):
    contents, killed = lived_in
    file, target = tmp_path / "all.zip", lay_down(tmp_path / "killed", contents)
    write(target / "packs/old.csv", "title\nA\n")
    with box_on(tmp_path / "box", "emberheart") as screens:
        write(tmp_path / "box/packs/rajas/deck.toml", "# mine")
        screens.advance(3).store.set_setting("colour", "red")
        assert run("backup", file, tmp_path / "box") == 0
        assert run("restore", file, tmp_path / "box") == 2
        before = held(screens.store)
    assert run("restore", file, target) == 0
    assert held_in(target) == (before, "")
    with closing(Store.open(target)) as store:
        assert store.setting("colour") == "red"
    assert [each.name for each in (target / "packs").rglob("*.*")] == ["deck.toml"]
    assert held_in(target / "replaced-1") == (killed, "")
    assert (target / "replaced-1/packs/old.csv").exists()


def rezipped(data, change):
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        members = {name: old.read(name) for name in old.namelist()}
    new = io.BytesIO()
    with zipfile.ZipFile(new, "w") as archive:
        for name, contents in (members | change(members)).items():
            archive.writestr(name, contents)
    return new.getvalue()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda _: {"packs/../escaped.csv": b""}, "cannot be called"),
        (lambda _: {"automabox-backup.json": b'{"format": 99}'}, "newer release"),
        (lambda _: {"automabox-backup.json": b"[]"}, "not a file that"),
        (lambda old: {"saves": old["saves"][:-300]}, "damaged"),
        (lambda old: {"saves": old["saves"].replace(b"Rajas", b"Rajaz")}, "damaged"),
        (lambda _: {"packs/" + "a/" * 1500 + "b.csv": b""}, "cannot be called"),
        (lambda _: {"saves": b"x\n" * 3_000_000}, "damaged"),
        (None, "not all of one"),
    ],
)
def test_a_bad_backup_changes_nothing(backup, tmp_path, capsys, change, cause):
    data = backup.read_bytes()
    write(backup, rezipped(data, change) if change else data[:-30])
    assert run("restore", backup, tmp_path / "new") == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "new").exists()


@posix_only
@pytest.mark.parametrize("command", ["restore", "import"])
@pytest.mark.parametrize("room", [0, 2000])
def test_on_a_full_disk_nothing_changes(backup, tmp_path, capsys, command, room):
    file = backup if command == "restore" else tmp_path / "game.json"
    run("export", tmp_path / "game.json", tmp_path / "source")
    with box_on(tmp_path / "box", "rajas", seed=9) as screens:
        before = held(screens.advance(2).store)
    with full_disk(room):
        status = run(command, file, tmp_path / "box")
    assert (status, held_in(tmp_path / "box")) == (2, (before, ""))
    assert "cannot write" in capsys.readouterr().err


def test_a_restore_cleans_the_text(tmp_path):
    with box_on(tmp_path / "box", "rajas") as screens:
        store, saved = screens.store, screens.play.saved
        step = store.step(saved, 0)._replace(reply="a\x1b[2Jb")
        store.add_game(saved._replace(title="c\x9bd"), store.card_data(saved), [step, step])
        write(tmp_path / "all.zip", screens.session.records.backup_file())
    assert run("restore", tmp_path / "all.zip", tmp_path / "new") == 0
    _, saved, _, steps, *_ = held_in(tmp_path / "new")[0][2]
    assert (saved.title, [step.reply for step in steps]) == ("cd", ["a[2Jb"] * 2)


@pytest.mark.parametrize("command", ["export", "backup"])
def test_reading_damaged_saves_says_so_and_leaves_them(lived_in, tmp_path, capsys, command):
    left = {name: data for name, data in lived_in[0].items() if name != LOG}
    assert run(command, tmp_path / "out.json", lay_down(tmp_path / "box", left)) == 1
    assert "The saves were damaged" in capsys.readouterr().err
    assert files(tmp_path / "box") == left


def test_junk_is_refused_before_it_takes_any_room(backup, tmp_path):
    write(backup, rezipped(backup.read_bytes(), lambda _: {"saves": b"x\n" * 3_000_000}))
    tracemalloc.start()
    status = run("restore", backup, tmp_path / "new")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (status, peak < 3_000_000) == (2, True)


def test_no_flipped_bit_in_the_directory_drops_a_pack(backup):
    data = backup.read_bytes()
    packs = Backup.read(backup).packs
    for at in range(data.index(b"PK\1\2"), len(data)):
        for bit in 0, 5:
            write(backup, data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :])
            with suppress(UserError):
                assert Backup.read(backup).packs == packs, at


@pytest.mark.parametrize("renames", range(11))
def test_a_kill_during_a_restore_leaves_one_box_or_the_other(backup, tmp_path, renames):
    def box_in(folder):
        return held_in(folder), sorted(each.name for each in (folder / "packs").iterdir())

    with box_on(tmp_path / "box", "emberheart"):
        write(tmp_path / "box/packs/old.csv", "title\nA\n")
    before = box_in(tmp_path / "box")
    with cut_after_renames(renames):
        run("restore", backup, tmp_path / "box")
    assert box_in(tmp_path / "box") == (before if renames < 2 else box_in(tmp_path / "source"))


@pytest.mark.parametrize("command", ["export", "backup"])
def test_nothing_is_written_over_the_saves(backup, tmp_path, command):
    before = files(tmp_path / "source")
    assert run(command, tmp_path / "source" / DATABASE, tmp_path / "source") == 2
    assert files(tmp_path / "source") == before


def test_no_backup_is_written_with_more_files_than_a_restore_takes(backup, monkeypatch):
    whole = Backup.read(backup)
    monkeypatch.setattr("firmware.play.backup.MOST_FILES", 3)
    assert Backup.read(write(backup, whole.as_zip())).packs == whole.packs
    monkeypatch.setattr("firmware.play.backup.MOST_FILES", 2)
    with pytest.raises(UserError, match="2 files at most"):
        whole.as_zip()


@pytest.mark.parametrize("on_disk", [True, False])
def test_each_restore_into_a_running_store_gives_the_records_a_new_version(
    backup, tmp_path, on_disk
):
    with closing(Store.open(tmp_path / "box" if on_disk else None)) as store:
        records = Records(store)
        versions = {records.version}
        for _ in range(2):
            Backup.read(backup).restore_into(store)
            versions.add(records.version)
        assert (len(versions), [saved.name for saved in records.waiting()]) == (3, ["rajas"])
