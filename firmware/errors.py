"""Errors that are the user's to fix."""

from collections.abc import Iterable
from pathlib import Path


class UserError(Exception):
    """Shown as one line, with no traceback."""


class FileError(UserError):
    """Trouble with a file, or with a plug-in by its name."""

    def __init__(self, source: Path | str, cause: str) -> None:
        super().__init__(f"{source}: {cause}")
        self.cause = cause


def unknown(kind: str, name: str, known: Iterable[str]) -> UserError:
    from games.engine.schema import not_among  # the kit loads faster within `starting_up`

    return UserError(not_among(kind, name, known))
