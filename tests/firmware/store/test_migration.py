"""Formats 1 and 2 are migrated once. tests/promises has what each game must then do."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from firmware.menus.trouble import NOT_SAVING
from firmware.store import Store
from tests.support.folders import (
    DATABASE,
    LOG,
    cut_after_renames,
    files,
    full_disk,
    held_in,
    lay_down,
    posix_only,
)
from tests.support.games import box_on

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture(params=["format-1", "format-2"])
def old(request):
    found = files(FIXTURES / request.param / "lived-in")
    return {name: data for name, data in found.items() if not name.endswith((".json", ".csv"))}


def test_the_old_files_are_kept_as_they_were(old, tmp_path):
    games, news = held_in(lay_down(tmp_path, old))
    assert (len(games) in (9, 10), news) == (True, "")
    assert files(tmp_path / "old-format-1") == old
    assert held_in(tmp_path) == (games, "")
    assert not (tmp_path / "old-format-2").exists()


@posix_only
def test_on_a_full_disk_they_are_played_from_and_left_alone(old, tmp_path):
    lay_down(tmp_path, old)
    with full_disk(), box_on(tmp_path) as screens:
        text = screens.advance().text
    assert NOT_SAVING in text
    assert files(tmp_path) == old


@pytest.mark.parametrize("renames", range(0, 9, 2))
def test_a_cut_in_the_migration_loses_nothing(old, tmp_path, renames):
    before = held_in(lay_down(tmp_path / "whole", old))
    with cut_after_renames(renames):
        Store.open(lay_down(tmp_path / "cut", old)).close()
    assert held_in(tmp_path / "cut") == before


@pytest.mark.parametrize("old", ["format-2"], indirect=True)
@pytest.mark.parametrize("harm", [{DATABASE: b"", LOG: b""}, {LOG: b""}])
def test_format_2s_journal_makes_good_its_database(old, tmp_path, harm):
    before, _ = held_in(lay_down(tmp_path / "sound", old))
    after, news = held_in(lay_down(tmp_path / "box", old | harm))
    assert after == before
    assert "#9 Rajas of the Ganges is on step 5." in news


@pytest.mark.parametrize("old", ["format-1"], indirect=True)
def test_damaged_format_1_accounts_for_each_game(old, tmp_path):
    before, _ = held_in(lay_down(tmp_path / "sound", old))
    after, news = held_in(lay_down(tmp_path / "box", old | {DATABASE: b""}))
    changed = [number for number in before if before[number] != after.get(number)]
    assert changed
    assert all(f"#{number} " in news for number in changed)


@pytest.mark.parametrize("old", ["format-1"], indirect=True)
def test_format_1_with_nothing_in_it_is_not_taken_for_damaged(old, tmp_path):
    lay_down(tmp_path, {DATABASE: old[DATABASE]})
    with closing(sqlite3.connect(tmp_path / DATABASE, isolation_level=None)) as unused:
        for table in "settings", "card_data", "games", "heads", "steps":
            unused.execute(f"DELETE FROM {table}")
    assert held_in(tmp_path) == ({}, "")
