"""Whatever happens to the files, the box holds what it held, or says where each game stands."""

import random
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from firmware.errors import UserError
from firmware.menus.trouble import NOT_SAVING
from firmware.store import Store
from tests.support.folders import (
    COPY,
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

SECTOR = 512
HARMS = "flip", "flips", "tear", "zero", "noise", "empty", "delete", "dropped writes"


def with_writes_dropped(data, earlier, dice):
    """Each sector that has been written since `earlier` may or may not have reached the disk."""
    sectors = range(0, len(data), SECTOR)
    earlier = earlier.ljust(len(data), b"\0")
    mixed = [(earlier if dice.random() < 0.3 else data)[at : at + SECTOR] for at in sectors]
    return b"".join(mixed)


def harm(data, earlier, dice):
    data, at = bytearray(data), dice.randrange(len(data))
    page = at // 4096 * 4096
    match dice.choice(HARMS):
        case "flip":
            data[at] ^= 1 << dice.randrange(8)
        case "flips":
            for _ in range(30):
                data[dice.randrange(len(data))] ^= 1 << dice.randrange(8)
        case "tear":
            del data[at:]
        case "zero":
            data[page : page + 4096] = bytes(len(data[page : page + 4096]))
        case "noise":
            data[at : at + 512] = dice.randbytes(len(data[at : at + 512]))
        case "empty":
            data.clear()
        case "delete":
            return None
        case "dropped writes":
            return with_writes_dropped(bytes(data), earlier, dice)
    return bytes(data)


def looked_through(folder):
    games, news = held_in(folder)
    with closing(Store.open(folder)) as store:
        return games, store.setting("colour"), news


def evening(folder, contents, dice):
    """More play, some of it on a full disk. Returns the files earlier on, and at the power cut."""
    with box_on(lay_down(folder, contents)) as screens:
        if dice.random() < 0.5:
            with full_disk():
                screens.advance(dice.randint(1, 4))
        screens.advance(2)
        earlier = files(folder)
        screens.advance(dice.randint(1, 6))
        return earlier, files(folder), held(screens.store)


@posix_only
def test_no_damage_to_two_files_changes_anything_unannounced(lived_in, tmp_path, long_run):
    seen = Counter()
    for seed in range(2000 if long_run else 40):
        dice = random.Random(seed)
        if seed % 10 == 0:
            earlier, contents, before = evening(tmp_path / str(seed), lived_in[0], dice)
        names = dice.sample([DATABASE, LOG, COPY], dice.randint(1, 2))
        harmed = contents | {name: harm(contents[name], earlier[name], dice) for name in names}
        folder = lay_down(tmp_path / "box", {n: d for n, d in harmed.items() if d is not None})
        after, colour, news = looked_through(folder)
        if (after, colour) != (before, "green"):
            assert COPY in names, seed
            assert len(names) == 2, seed
            assert news, seed
        for number, (_, saved, _, steps, *_) in after.items() if news else ():
            place = f"#{number} {saved.title} is on step {len(steps) - 1}."
            assert saved.outcome or place in news, seed
        seen["loss told" if after != before else "all kept, told" if news else "all kept"] += 1
        assert seed % 4 or looked_through(folder) == (after, colour, news), seed
        shutil.rmtree(folder)
    print(dict(seen))
    assert seen["loss told"]


def test_a_power_cut_in_the_first_write_leaves_the_last_card_or_the_next(tmp_path):
    with box_on(tmp_path / "box", "rajas") as screens:
        shown, earlier = held(screens.advance(3).store), files(tmp_path / "box")
        screens.store.copies_later = True
        unseen, cut = held(screens.advance().store), files(tmp_path / "box")
    assert held_in(lay_down(tmp_path / "whole", cut)) == (unseen, "")
    assert not list((tmp_path / "whole").glob("*-1"))
    for seed in range(10):
        log = with_writes_dropped(cut[LOG], earlier[LOG], random.Random(seed))
        assert held_in(lay_down(tmp_path / str(seed), cut | {LOG: log})) == (shown, "")


def test_a_torn_log_takes_back_no_step(tmp_path):
    with box_on(tmp_path / "box", "rajas") as screens:
        before, cut = held(screens.advance(9).store), files(tmp_path / "box")
    for length in range(0, len(cut[LOG]) - 1, 5003):
        after, news = held_in(lay_down(tmp_path / str(length), cut | {LOG: cut[LOG][:length]}))
        assert after == before
        assert "#1 Rajas of the Ganges is on step 9. 0 results are kept." in news


@pytest.mark.parametrize("name", [DATABASE, COPY])
@pytest.mark.parametrize("byte", [18, 19, 63])
@pytest.mark.parametrize("bit", [0, 2, 7])
def test_a_flipped_bit_in_a_header_is_mended_from_the_other_copy(tmp_path, name, byte, bit):
    steps, _ = played(tmp_path, 1, 3)
    data = bytearray(files(tmp_path)[name])
    data[byte] ^= 1 << bit
    with box_on(lay_down(tmp_path, {name: data})) as screens:
        assert NOT_SAVING not in screens.advance().text
    assert held_in(tmp_path)[0][1][3][:4] == steps


def test_damage_to_the_second_copy_is_found_while_the_box_is_idle(tmp_path):
    played(tmp_path, 1, 30)
    data = bytearray(files(tmp_path)[COPY])
    data[-5000:-4000] = bytes(1000)
    with box_on(lay_down(tmp_path, {COPY: data})) as screens:
        assert screens.name == "card"
        assert "is on step 30" in screens.do(screens.store.tidy).read()


def played(folder, seed, steps):
    with box_on(folder, seed and "rajas", seed=seed) as screens:
        return screens.advance(steps).store.steps(screens.play.saved), files(folder)


@pytest.mark.parametrize("killed", [False, True])
def test_another_boxs_database_takes_the_place_of_no_game(tmp_path, killed):
    played(tmp_path / "here", 1, 3)
    played(tmp_path / "there", 2, 19)
    ours, cut = played(tmp_path / "here", None, 3)
    theirs = {DATABASE: files(tmp_path / "there")[DATABASE]}
    after, news = held_in(lay_down(tmp_path / "here", (cut if killed else {}) | theirs))
    assert [game[3] for game in after.values()] == [ours]
    assert files(tmp_path / "here/damaged-1")[DATABASE] == theirs[DATABASE]
    assert "is on step 6" in news


def test_an_older_copy_of_the_database_changes_nothing(tmp_path):
    played(tmp_path, 1, 3)
    old = files(tmp_path)[DATABASE]
    ours, _ = played(tmp_path, None, 3)
    after, news = held_in(lay_down(tmp_path, {DATABASE: old}))
    assert [game[3] for game in after.values()] == [ours]
    assert "is on step 6" in news


@pytest.mark.parametrize("renames", range(9))
def test_a_cut_while_the_saves_are_mended_loses_nothing(tmp_path, renames):
    steps, cut = played(tmp_path / "box", 1, 3)
    folder = lay_down(tmp_path / "cut", cut | {DATABASE: b"junk"})
    with cut_after_renames(renames):
        Store.open(folder).close()
    after, news = held_in(folder)
    assert (after[1][3], "is on step 3" in news) == (steps, True)


def test_with_both_copies_damaged_it_names_what_is_lost(tmp_path):
    played(tmp_path, 1, 6)
    for name in DATABASE, COPY:
        with closing(sqlite3.connect(tmp_path / name, isolation_level=None)) as database:
            database.execute("DELETE FROM steps WHERE key = ?", [2**24 + 6])
    with box_on(tmp_path) as screens:
        text = screens.read()
    assert "may be missing" in text
    assert "has lost 1 step." in text
    assert "is on step 5." in text


@posix_only
@pytest.mark.parametrize("doomed", ["", DATABASE, COPY])
def test_files_deleted_in_play_are_written_afresh(tmp_path, doomed):
    folder = tmp_path / "box"
    with box_on(folder, "rajas") as screens:
        screens.advance(3)
        (Path.unlink if doomed else shutil.rmtree)(folder / doomed)
        assert NOT_SAVING not in screens.advance().text
        before, cut = held(screens.store), files(folder)
        with pytest.raises(UserError, match="already using"):
            Store.open(folder)
    assert held_in(lay_down(tmp_path / "cut", cut)) == (before, "")


@posix_only
def test_a_folder_that_cannot_be_written_afresh_is_not_saving(tmp_path):
    with box_on(tmp_path / "box", "rajas") as screens:
        shutil.rmtree(tmp_path / "box")
        (tmp_path / "box").touch()
        assert NOT_SAVING in screens.advance().text
