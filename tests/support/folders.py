"""A well-used data folder, and all that a box holds as values that can be compared."""

import os
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import pytest

from firmware.store import FINISHED, PLAYING, RECORD, REPLACED, DamageError, Store
from firmware.tools.autoplay import play_on
from games import BUILT_IN
from tests.support.games import box_on

DATABASE, LOG, COPY = "automabox.db", "automabox.db-wal", "automabox-copy.db"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs file limits and modes")


def files(folder):
    """As a power cut leaves them, if the box is running."""
    found = [file for file in folder.iterdir() if file.is_file() and "shm" not in file.name]
    return {file.name: file.read_bytes() for file in found}


def lay_down(folder, contents):
    folder.mkdir(exist_ok=True)
    for name, data in contents.items():
        (folder / name).write_bytes(data)
    return folder


def held(store):
    """Each game's standing, details, steps and next undone step, by its id."""
    games = {}
    for standing in PLAYING, REPLACED, FINISHED, RECORD:
        for saved in store.games(standing):
            steps = store.steps(saved)
            undone = store.step(saved, len(steps)) if steps else None
            games[saved.id] = standing, saved, store.card_data(saved), steps, undone
    return games


def held_in(folder):
    with closing(Store.open(folder)) as store:
        try:
            store.tidy()
            games = held(store)
        except DamageError:  # it can wait until a game is opened, or the box is first idle
            store.mend()
            games = held(store)
        return games, " ".join(store.news)


def live_in(folder, finished=BUILT_IN):
    """A set-aside game and one in progress of each title, results, undone steps and a deletion."""
    with box_on(folder) as screens:
        for name in finished:
            play_on(screens.start(name, seed=1).navigator, 1)
    with box_on(folder) as screens:
        for name in BUILT_IN:
            screens.start(name, seed=2).advance(5)
            screens.start(name, seed=3).advance(4)
            screens.do(lambda: screens.session.undo(screens.session.view_id))
        screens.start("rajas", seed=4).advance(2)
        screens.store.delete(screens.store.games(REPLACED)[0])
        screens.store.set_setting("colour", "green")
        screens.press("back back").restart().advance(9)
        return files(folder), held(screens.store)


@contextmanager
def full_disk(room=0):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def cut_after_renames(count):
    """The process ends where it stands, at the next rename after those."""
    left, rename = [count], Path.replace

    def cut_off(source, target):
        left[0] -= 1
        if left[0] < 0:
            raise KeyboardInterrupt
        return rename(source, target)

    with (
        patch.object(Path, "replace", cut_off),
        patch("firmware.store.folder.lock_folder", lambda _: os.open(os.devnull, os.O_RDONLY)),
        suppress(KeyboardInterrupt),
    ):
        yield
