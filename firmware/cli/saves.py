"""What the commands that read or change the saves have in common."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from firmware.cli.common import tell
from firmware.errors import UserError
from firmware.store import Store


@contextmanager
def reading_saves(data_dir: Path) -> Iterator[Store]:
    """A copy, so the box may be running."""
    if not data_dir.is_dir():
        raise UserError(f"nothing has been saved in {data_dir}; see --data-dir")
    with closing(Store.snapshot(data_dir)) as store:
        tell_of_mending(store)
        yield store


def tell_of_mending(store: Store) -> None:
    if store.was_mended:
        tell(f"automabox: {' '.join(store.news)}", sys.stderr)


def status_after(store: Store) -> int:
    """A script must not take what came from damaged saves for the whole."""
    return int(store.was_mended)
