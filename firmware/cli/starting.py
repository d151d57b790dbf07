"""A quicker start for every command."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def starting_up() -> Iterator[None]:
    """Start-up makes objects that live for good, so the garbage collector is kept off them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
