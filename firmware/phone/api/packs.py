"""The owner's packs. These touch only files, and can be slow, so they run on a spare thread."""

from base64 import b64decode
from pathlib import Path

from firmware.library import installing, managing
from firmware.library.folders import LARGEST_FILE
from firmware.library.library import Library
from firmware.panel.pack_fit import add_warnings
from firmware.phone.api.request import Request
from firmware.phone.forms import Json
from firmware.phone.refusals import RefusedError
from games.kit import say

MOST_FILES, MOST_PACKS = 40, 100
LARGEST_UPLOAD = 2 * LARGEST_FILE
"""Of the whole request, in which files are a third longer than on the disk."""


def listing(folder: Path, request: Request) -> Json:
    entries = [each for each in Library([folder]).entries() if each.file]
    packs = [
        {
            "name": each.name,
            "title": each.title or each.name,
            "problems": list(each.problems),
            "has_earlier": bool(each.title and installing.earlier_versions(each.name, folder)),
        }
        for each in entries
    ]
    return {"packs": packs, "largest": LARGEST_FILE}


def check(folder: Path, request: Request) -> Json:
    return managing.check_upload(_files(request), add_warnings, folder)._asdict()


def add(folder: Path, request: Request) -> Json:
    """The files that were sent, or with `earlier`, the version of that pack that was replaced."""
    if "earlier" in request.values:
        managing.bring_back(request.get("earlier", str), folder)
        return managing.Verdict(True, [])._asdict()
    files, has_room = _files(request), len(managing.added(folder)) < MOST_PACKS
    try:
        return managing.add_upload(files, folder, add_warnings, has_room=has_room)._asdict()
    except managing.NoRoomError:
        raise _full() from None


def check_for_room(folder: Path) -> None:
    if len(managing.added(folder)) >= MOST_PACKS:
        raise _full()


def _full() -> RefusedError:
    return RefusedError(say("The box has {most} packs. Remove one first.", most=MOST_PACKS))


def remove(folder: Path, request: Request) -> Json:
    managing.remove(request.get("name", str), folder)
    return {}


def _files(request: Request) -> dict[str, bytes]:
    files = request.get("files", dict)
    if not 0 < len(files) <= MOST_FILES:
        raise RefusedError(say("Choose from 1 to {most} files.", most=MOST_FILES))
    try:
        return {name: b64decode(data, validate=True) for name, data in files.items()}
    except (TypeError, ValueError):
        raise RefusedError(say("The request has no usable “{key}”.", key="files")) from None
