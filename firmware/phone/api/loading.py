"""Restoring a backup, or importing a game, from a file that a phone has sent."""

from pathlib import Path
from tempfile import TemporaryDirectory

from firmware.errors import FileError
from firmware.library.library import Library
from firmware.phone.address import PAGE_IS_ON
from firmware.phone.forms import Json
from firmware.phone.pairing import PHONES
from firmware.phone.refusals import RefusedError
from firmware.phone.site import Site
from firmware.play.backup import Backup, is_a_backup
from firmware.play.game_file import WholeGame, add_game, read_game
from firmware.play.records import Records
from games.kit import say, say_n


def read(contents: bytes) -> Backup | WholeGame:
    """It checks the whole file and touches no state, so it runs on a spare thread."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "upload")).write_bytes(contents)
        try:
            return Backup.read(path) if is_a_backup(contents[:100]) else read_game(path, Library())
        except FileError as error:
            reason = say("That file cannot be used: {cause}.", cause=error.cause)
            raise RefusedError(reason) from None


def question(file: Backup | WholeGame) -> Json:
    if isinstance(file, WholeGame):
        lines = [
            say("The file holds a game of {title}.", title=file.saved.title),
            say("If you have that game in progress, it will be set aside, not deleted."),
        ]
        return {"headline": say("Import this game?"), "lines": lines, "reply": say("Import it")}
    kept = Records(file.store)
    games = say_n("It has {count} unfinished game.", "It has {count} unfinished games.")
    lines = [
        say("It replaces every game, record, setting and pack on the box."),
        games.fill(count=len(kept.waiting()) + len(kept.set_aside())),
        say_n("It has {count} result.", "It has {count} results.", count=len(kept.results())),
        say("What it replaces is kept in the box's data folder. Phones stay paired."),
    ]
    return {"headline": say("Restore this backup?"), "lines": lines, "reply": say("Restore it")}


def use(site: Site, file: Backup | WholeGame) -> Json:
    session = site.session
    if isinstance(file, WholeGame):
        session.replace_saves(lambda store: add_game(store, file))
        return {"message": say("The game is on the box.")}
    for setting in PHONES, PAGE_IS_ON:
        file.store.set_setting(setting.key, session.preferences[setting])
    session.replace_saves(file.restore_into)
    return {"message": say("The backup is restored.")}
