"""One game as a JSON file, to carry to another box. docs/records.md describes the format."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple
from zlib import crc32

from firmware.errors import FileError, UserError
from firmware.files import read_bytes
from firmware.library.library import Library
from firmware.library.options import parse_options
from firmware.library.plugins import coded_game
from firmware.play.clean_text import cleaned, cleaned_json
from firmware.play.old_results import result_on_card
from firmware.play.playthrough import decoded_data
from firmware.store import FINISHED, PLAYING, RECORD, REPLACED, SavedGame, Store
from games.engine.codec import decode, encode
from games.engine.old_steps import OldStep, migrated, with_scores
from games.engine.position import NewerSaveError, Setup
from games.engine.schema import DataError
from games.engine.steps import Step, position_in
from games.engine.time_limit import in_time
from games.kit import Result, say
from games.kit.game import AnyGame
from games.kit.words import from_plain, to_plain

MARK = "automabox_game"
FORMAT = 1
LARGEST_FILE = 128 << 20
CHECK = "check"
DATE = r"(\d{4}-\d\d-\d\d)?"
STATES = "start", "end"
"""Lists in the file. In memory they are JSON, which takes a tenth of the room."""


@dataclass
class _Result:
    outcome: Literal["won", "lost", "tied", "played"]
    summary: str
    your_score: int | None
    automa_score: int | None
    margin: int | None
    date: str
    words: Any

    def __post_init__(self) -> None:
        if not re.fullmatch(DATE, self.date):
            raise ValueError("its date is not a date")


@dataclass
class _File:
    automabox_game: int
    game: str
    options: dict[str, str]
    seed: int
    card_data: dict[str, Any]
    steps: list[dict[str, Any]]
    result: _Result | None = None
    check: int | None = None


class WholeGame(NamedTuple):
    saved: SavedGame
    card_data: dict[str, Any]
    steps: list[Step]


def as_json(store: Store, saved: SavedGame) -> str:
    """ASCII, with one step on each line."""
    if not (steps := store.steps(saved)):
        raise UserError(say("Of game {id}, only the result is kept.", id=saved.id))
    result = None
    if outcome := saved.outcome:
        scores = saved.your_score, saved.automa_score, saved.margin
        known: Any = outcome
        result = _Result(known, saved.summary, *scores, saved.date, to_plain(saved.summary))
    card_data = store.card_data(saved)
    head = vars(_File(FORMAT, saved.name, saved.options, saved.seed, card_data, [], result))
    steps[-1] = steps[-1]._replace(coached=saved.coached)  # asking the coach adds no step
    lines, check = [], 0
    for step in steps:
        texts = [step.reply, *step.prompt.text]
        fields: dict[str, Any] = step.to_plain() | {"reply": texts[0], "text": texts[1:]}
        fields["words"] = [to_plain(each) for each in texts]
        check = fields[CHECK] = _check_of(fields, check)
        lines.append(json.dumps(fields | {k: json.loads(fields[k]) for k in STATES if k in fields}))
    del head["steps"]
    head[CHECK] = _check_of(head, check)
    top = [f'"{key}": {json.dumps(value, default=vars)},' for key, value in head.items()]
    text = "\n".join(["{", *top, '"steps": [', ",\n".join(lines), "]}", ""])
    if len(text) > LARGEST_FILE:
        raise UserError(say("Game {id} is too long for a file. A backup holds it.", id=saved.id))
    return text


def read_game(path: Path, library: Library) -> WholeGame:
    """Checks all of it."""
    try:
        plain = _parsed(read_bytes(path, LARGEST_FILE))
        return _checked(plain, library)
    except FileError:
        raise
    except (UserError, NewerSaveError, DataError) as error:
        raise FileError(path, str(error)) from None
    except RecursionError:
        raise FileError(path, "its lists are nested too deeply") from None


def add_game(store: Store, game: WholeGame) -> tuple[SavedGame, bool]:
    """Returns the game as stored, and whether it is new: a result must not count twice."""
    new = game.saved
    results_only = {each.id for each in store.games(RECORD)}
    for known in store.games(PLAYING, REPLACED, FINISHED, RECORD):
        if (known.name, known.seed) != (new.name, new.seed):
            continue
        if new.options | known.options != new.options or store.card_data(known) != game.card_data:
            continue
        if known.id in results_only:
            if known.outcome == new.outcome and known.ending in (0, new.ending):
                return known, False
        elif _positions(store.steps(known)) == _positions(game.steps):
            store.take_up(known)
            return known, False
    added = store.add_game(*game)
    if added.outcome and not added.date:  # nothing says that it is the latest
        store.make_oldest(added)
    return added, True


def _positions(steps: Sequence[Step]) -> list[object]:
    return [step.position for step in steps]


def _check_of(fields: Mapping[str, Any], previous: int) -> int:
    """Covers every other field, whichever release added it, and all the steps before."""
    covered = sorted((key, value) for key, value in fields.items() if key not in (CHECK, "steps"))
    return crc32(encode(covered).encode(), previous)


def _worded(english: str, plain: Any) -> str:
    with suppress(LookupError, ValueError, TypeError, AttributeError, OverflowError):
        if (message := from_plain(plain)) == english:
            return message
    return english


def _parsed(data: bytes) -> dict[str, Any]:
    def compacted(table: dict[str, Any]) -> dict[str, Any]:
        if table.keys() >= {"start", "reply", "text"}:
            table |= {key: encode(table[key]) for key in STATES if key in table}
        return table

    try:
        plain = json.loads(data, object_hook=compacted)
        encode(plain).encode()  # half a surrogate pair is valid JSON, but cannot be saved
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno}: {error.msg}"
        raise UserError(f"not an exported game, or not all of one ({cause})") from None
    except (RecursionError, ValueError):
        plain = None
    if not isinstance(plain, dict) or MARK not in plain:
        raise UserError("not a game that 'automabox export --game' wrote")
    if type(plain[MARK]) is int and plain[MARK] > FORMAT:
        raise UserError(f"it is in format {plain[MARK]}, which needs a newer release of Automa Box")
    return plain


def _checked(plain: dict[str, Any], library: Library) -> WholeGame:
    file = decode(_File, cleaned(plain))
    game = _game(file, library)
    options = parse_options(game, [f"{key}={value}" for key, value in file.options.items()])
    setup = Setup(game, decoded_data(game, file.card_data), options, file.seed)
    if not file.steps:
        raise UserError("it has no steps")
    if CHECK in plain or any(CHECK in step for step in plain["steps"]):
        _compare_checks(plain)
    try:
        steps = _steps(file)
        for step in steps:
            setup.restore(step.end or step.position.start)
        in_time(game.status, setup.restore(steps[-1].end or steps[-1].position.start))
    except NewerSaveError:
        raise
    except Exception as error:  # a file with no checks can have been edited in any way
        raise UserError(f"its steps cannot be read: {type(error).__name__}: {error}") from None
    saved = SavedGame(0, game.name, game.title, options, file.seed, 0, game.level(options))
    return WholeGame(saved.at(steps[-1]), file.card_data, steps)


def _steps(file: _File) -> list[Step]:
    """Releases 1.0 and 1.1 wrote steps with no `card`."""
    steps, old = [], []
    for fields in file.steps:
        fields |= {key: cleaned_json(fields[key]) for key in STATES if key in fields}
        english = decode(list[str], [fields["reply"], *fields["text"]])
        reply, *text = map(_worded, english, [*fields.get("words", ()), *english])
        if "card" in fields:
            steps.append(Step.from_plain(fields)._replace(reply=reply))
            _check_times(steps[-1])
            if steps[-1].prompt.text != text:
                raise ValueError("a card does not have its step's text")
            continue
        answers = [(a["prompt"], a["answer"], a.get("meaning")) for a in fields["answers"]]
        corrections = [each.values() for each in fields.get("corrections", ())]
        position = position_in(fields | {"answers": answers, "corrections": corrections})
        old.append(OldStep(position, reply, text))
    if not old:
        return steps
    if ended := file.result:
        scores = ended.your_score, ended.automa_score, ended.margin
        summary = _worded(ended.summary, ended.words)
        return migrated(old, Result(ended.outcome, summary, (), *scores), ended.date)
    state = json.loads(old[-1].position.start)[1]
    result = None if file.check is not None else result_on_card(file.game, old[-1].text, state)
    return migrated(old, result and with_scores(file.game, result), "")


def _check_times(step: Step) -> None:
    stage, date, _ = decode(tuple[str, str, bool], [str(step.stage), step.date, step.coached])
    numbers = decode(list[int], [step.seconds or 0, step.ended_at])
    if (
        stage != step.stage
        or not re.fullmatch(DATE, date)
        or min(numbers) < 0
        or max(numbers) >> 36
    ):
        raise ValueError("a step's round, date or time is not one")


def _compare_checks(plain: Mapping[str, Any]) -> None:
    check = 0
    for number, step in enumerate(plain["steps"]):
        if step.get(CHECK) != (check := _check_of(step, check)):
            raise UserError(f"step {number} has been changed, or the one before it is missing")
    if plain.get(CHECK) != _check_of(plain, check):
        raise UserError("its set-up, cards or result were changed, or its last step is missing")


def _game(file: _File, library: Library) -> AnyGame:
    coded = coded_game(file.game)
    if "pack_format" not in file.card_data:
        if not coded:
            raise UserError(f"the game {file.game!r} is not installed here")
        return coded
    from firmware.library.folders import pack_name
    from games.packs.checks import check_card_data

    if coded or not file.game or pack_name(Path(file.game)) != file.game:
        raise UserError(f"a pack cannot be called {file.game!r}")
    check_card_data(file.card_data)
    return library.game_of_save(file.game, file.card_data)
