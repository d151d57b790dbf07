"""How soon the maker's preview follows a keystroke, and what a trial costs a key."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from firmware.tools.bench.figure import Figure
from firmware.tools.bench.phones import Phone, box_with_phones, keep_clear_of_the_end, move_by_key

SENTENCE = "Move its ship {value} ports along the coast, and load whatever lies there. "
SYMBOLS, CARDS = 20, 60


def figures(folder: Path, keystrokes: int) -> Iterator[Figure]:
    with ExitStack() as stack:
        device, [phone] = box_with_phones(stack, folder, 1)
        draft = _a_large_deck(phone)
        yield Figure(
            "maker.keystroke_to_preview", "ms", _typing(phone, draft, keystrokes), None, 200
        )

        def key() -> float:
            seconds = move_by_key(device, [phone])
            keep_clear_of_the_end(device)
            return seconds * 1000

        alone = median(key() for _ in range(keystrokes))
        with ThreadPoolExecutor(1) as thread:
            trial, during = thread.submit(_ask, phone, "games", draft=draft), [key()]
            while not trial.done():
                during.append(key())
            trial.result()
        yield Figure("maker.key_during_trial", "ms", median(during), alone, 1.3)


def _ask(phone: Phone, action: str, **values: object) -> Any:
    phone.send(f"POST /api/maker/{action}", json.dumps(values))
    phone.response()
    return json.loads(phone.body)


def _a_large_deck(phone: Phone) -> str:
    draft: str = _ask(phone, "start", source="shapes", name="symbols")["draft"]
    names = [f"sign {chr(ord('a') + n)}" for n in range(SYMBOLS)]
    symbols = [{"name": each, "text": SENTENCE, "adds": "points +value"} for each in names]
    rows = [[f"Move {n}", f"{names[n % SYMBOLS]} 2, {names[n % 7]}", ""] for n in range(CARDS)]
    changes = [[["symbols"], symbols], [["grids", 0, "rows"], rows]]
    _ask(phone, "keep", draft=draft, revision=0, changes=changes)
    return draft


def _typing(phone: Phone, draft: str, keystrokes: int) -> float:
    """From the request to the last byte of all three drawings. The page adds no wait to that."""
    times = []
    for typed in range(keystrokes):
        change = [["symbols", 0, "text"], (SENTENCE * 2)[: len(SENTENCE) + typed % 50]]
        start = perf_counter()
        drawn = _ask(phone, "preview", draft=draft, changes=[change], focus=["symbols", 0])
        times.append(perf_counter() - start)
        if not drawn["screens"]:
            raise OSError("the maker drew nothing")
    return median(times) * 1000
