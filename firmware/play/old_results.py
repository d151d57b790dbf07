"""An export of release 1.0 has no result. Importing it reads that from its last card."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from games.kit import Result

_OUTCOMES: dict[str, Any] = {
    "You win!": "won",
    "You win": "won",
    "The automa wins": "lost",
    "Draco wins": "lost",
    "Man in Black wins": "lost",
    "A tie": "tied",
    "A shared win": "tied",
}
_TOKYO_ENDINGS = "Last monster standing.", "20★ reached.", "All are out."


def result_on_card(name: str, text: Sequence[str], state: Any) -> Result | None:
    """None unless `text` is a result card. A name that is no built-in game's is a pack's."""
    with suppress(LookupError, ValueError, TypeError):
        if name == "king-of-tokyo":
            return _king_of_tokyo(text, state)
        if name == "fully-automated":
            return _fully_automated(text)
        return Result(_OUTCOMES[text[0]], _summary(name, text[1:]))
    return None


def _summary(name: str, lines: Sequence[str]) -> str:
    cells = dict(line.split("\t", 1) for line in lines if "\t" in line)
    if name == "emberheart":
        return "{Your Glory} to {Draco's Glory}".format_map(cells)
    if name == "western-legends":
        return "You {You}, automa {Automa}, Man in Black {Man in Black}".format_map(cells)
    if name == "rajas":
        return _found(r"(Round \d+), \w+", lines[-1])
    return _found(r"After (\d+ turns?)\.", lines[0])


def _found(pattern: str, line: str) -> str:
    if not (match := re.fullmatch(pattern, line)):
        raise ValueError(line)
    return match[1]


def _king_of_tokyo(text: Sequence[str], state: Any) -> Result | None:
    headline, how, *rows = text
    if how not in _TOKYO_ENDINGS:
        return None
    is_person = {monster["name"]: monster["kind"] == "human" for monster in state["monsters"]}
    ranked = [row.split("\t") for row in rows]
    winners = [name for name, score in ranked if re.fullmatch(r"([2-9]\d)★ \d+♥", score)]
    if headline != "A shared win":
        winners = [] if headline == "Nobody wins" else [ranked[0][0]]
    sides = {is_person[name] for name in winners}
    outcome: Any = "tied" if len(sides) != 1 else "won" if True in sides else "lost"
    if all(is_person.values()):
        outcome = "played"
    return Result(outcome, f"{headline}: {how.rstrip('.').lower()}")


def _fully_automated(text: Sequence[str]) -> Result:
    headline, _, tally, last = text
    _found(r".* (wins?)", headline)
    _found(r"Red \d+, blue \d+, (\d+) alive\.", tally)
    rounds = _found(r"(\d+ (?:round|month)s?)\.(?: Roles: see MENU\.)?", last)
    if "month" in rounds:
        return Result("played", f"{headline}, {rounds}")
    return Result("won" if headline == "The workers win" else "lost", f"{headline}, {rounds}")
