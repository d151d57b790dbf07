"""Keeps the card of a whole turn to one page, by leaving routine bookkeeping to Why."""

from collections.abc import Container, Sequence

from games.kit import Line, Message, joined, say
from games.western_legends.board import SHERIFF
from games.western_legends.wording import deeds, phrases

ROOM, LARGE_ROW, SMALL_ROW = 41, 10, 8
"""On the smallest panel. Sentences are counted, not letters, so every language is told the same.
One that runs long only costs a second page."""

YOU_WON = deeds.LOSES_DUEL.note, deeds.ROBBERY_FAILS.note, deeds.ARREST_FAILS.note
_VERDICTS = phrases.BEATS, phrases.LOSES_TO, phrases.CANNOT_FIGHT
_FIGHTS = {*YOU_WON, *(phrase.note for by_foe in _VERDICTS for phrase in by_foe.values())}
_TIES = {phrases.TIE_LOST.note}
"""This shares the two rows of its fight, and goes when that does."""
_ALWAYS_TOLD = {phrases.EMPTY_HAND.note, *(by_foe[SHERIFF].note for by_foe in _VERDICTS)}
"""These explain an order, or a fight that the player expected."""
_LONG = (
    phrases.ARRESTED, phrases.YOU_ARE_JAILED, phrases.YOU_ROB, *phrases.MOVES_DISC,
    phrases.SHERIFF_AWAY, phrases.SHERIFF_TOWARD_YOU, phrases.YOU_MOVE_SHERIFF,
)  # fmt: skip
_TWO_ROWS = {*(phrase.order for phrase in _LONG), *_ALWAYS_TOLD, *_FIGHTS, deeds.BUYS.note}


def small_rows_left(lines: Sequence[Line], assumptions: int) -> int:
    return (ROOM - _rows(lines) * LARGE_ROW) // SMALL_ROW - assumptions


def rows_for(notes: Sequence[str]) -> int:
    """With the automa's name before it, even one may need two."""
    return max(2, _rows(notes)) if notes else 0


def on_one_page(
    name: str, wordings: Sequence[list[str]], notes: Sequence[str], assumptions: int
) -> tuple[list[str], list[str]]:
    """The first of the `wordings` that fits, or else the last, with fewer of the `notes`.

    Fights are the last to go.
    """
    kept = list(notes)
    routine = [note for note in notes if not _is_among(note, _ALWAYS_TOLD | _TIES)]
    routine.sort(key=lambda note: _is_among(note, _FIGHTS))
    while True:
        for lines in wordings:
            if rows_for(kept) <= small_rows_left(lines, assumptions):
                return lines, _told(name, kept, whole=len(kept) == len(notes))
        if not routine:
            return wordings[-2], _told(name, notes, whole=True)
        at = kept.index(routine.pop(0))
        del kept[at]
        if kept[at:] and _is_among(kept[at], _TIES):
            del kept[at]


def _rows(sentences: Sequence[Line]) -> int:
    return sum(1 + _is_among(each, _TWO_ROWS) for each in sentences if not _is_among(each, _TIES))


def _is_among(words: Line, templates: Container[str]) -> bool:
    return isinstance(words, Message) and words.template in templates


def _told(name: str, notes: Sequence[str], *, whole: bool) -> list[str]:
    sentence = say("{name}: {deeds}") if whole else say("{name}: … {deeds}")
    return [sentence.fill(name=name, deeds=joined(" ", notes))] if notes else []
