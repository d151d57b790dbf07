"""One game as a JSON file, to carry to another box. docs/records.md describes the format."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple
from zlib import crc32

from firmware.errors import FileError, UserError
from firmware.files import read_text
from firmware.library.library import Library
from firmware.library.options import parse_options
from firmware.library.plugins import coded_game
from firmware.play.clean_text import cleaned, cleaned_json
from firmware.play.playthrough import decoded_data, with_result
from firmware.play.released_results import result_on_card
from firmware.play.step_checks import check_unsealed, replay_each
from firmware.store import FINISHED, PLAYING, RECORD, REPLACED, SavedGame, Step, Store
from games.engine.codec import decode, encode
from games.engine.corrections import Corrected
from games.engine.identity import Given
from games.engine.runner import NewerSaveError, Position, Setup
from games.engine.schema import DataError
from games.kit import Result, say
from games.kit.game import AnyGame
from games.kit.words import from_plain, to_plain

MARK = "automabox_game"
FORMAT = 1
LARGEST_FILE = 128 << 20
CHECK = "check"


@dataclass
class _Answer:
    prompt: int
    answer: Any
    meaning: tuple[int, ...] | None = None


@dataclass
class _Correction:
    key: str
    value: Any
    was: Any
    before_the_move: bool


@dataclass
class _Step:
    reply: str
    text: list[str]
    shown: int
    move: str
    objections: list[str]
    answers: list[_Answer]
    interrupted: list[str]
    start: str
    """A list in the file. In memory it is JSON, which takes a tenth of the room."""
    corrections: list[_Correction] = field(default_factory=list)
    words: list[Any] = field(default_factory=list)
    """The reply and the text again, as templates and values."""
    check: int | None = None

    @classmethod
    def of(cls, step: Step) -> "_Step":
        start, move, objections, answers, interrupted, corrections = step.position
        answered = [_Answer(*each) for each in answers]
        corrected = [_Correction(*each) for each in corrections]
        words = [to_plain(each) for each in (step.reply, *step.text)]
        said = step.reply, step.text, step.shown
        return cls(*said, move, [*objections], answered, [*interrupted], start, corrected, words)

    def as_step(self) -> Step:
        position = Position(
            cleaned_json(self.start),
            self.move,
            (*self.objections,),
            tuple(Given(**vars(each)) for each in self.answers),
            (*self.interrupted,),
            tuple(Corrected(**vars(each)) for each in self.corrections),
        )
        english = [self.reply, *self.text]
        reply, *text = map(_worded, english, [*self.words, *english])
        return Step(position, self.shown, reply, text)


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
        if not re.fullmatch(r"(\d{4}-\d\d-\d\d)?", self.date):
            raise ValueError("its date is not a date")


@dataclass
class _File:
    automabox_game: int
    game: str
    options: dict[str, str]
    seed: int
    card_data: dict[str, Any]
    steps: list[_Step]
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
    lines, check = [], 0
    for step in steps:
        fields = vars(_Step.of(step))
        check = fields[CHECK] = _check_of(fields, check)
        fields["start"] = json.loads(fields["start"])
        lines.append(json.dumps(fields, default=vars))
    del head["steps"]
    head[CHECK] = _check_of(head, check)
    top = [f'"{key}": {json.dumps(value, default=vars)},' for key, value in head.items()]
    text = "\n".join(["{", *top, '"steps": [', ",\n".join(lines), "]}", ""])
    if len(text) > LARGEST_FILE:
        raise UserError(say("Game {id} is too long for a file. A backup holds it.", id=saved.id))
    return text


def read_game(path: Path, library: Library) -> WholeGame:
    """Checks all of it, and replays every step."""
    try:
        plain = _parsed(read_text(path, LARGEST_FILE))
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
    return store.add_game(*game), True


def _positions(steps: Sequence[Step]) -> list[Position]:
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


def _parsed(text: str) -> dict[str, Any]:
    def compacted(table: dict[str, Any]) -> dict[str, Any]:
        if table.keys() >= {"start", "shown", "interrupted"}:
            table["start"] = encode(table["start"])
        return table

    try:
        plain = json.loads(text, object_hook=compacted)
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
    steps = [each.as_step() for each in file.steps]
    result = replay_each(setup, steps).result
    if CHECK in plain or any(CHECK in step for step in plain["steps"]):
        _compare_checks(plain)
        if ended := file.result:
            scores = ended.your_score, ended.automa_score, ended.margin
            result = Result(ended.outcome, _worded(ended.summary, ended.words), (), *scores)
    else:
        check_unsealed(setup, steps)
        state = json.loads(steps[-1].position.start)[1]
        shown = result_on_card(game.name, steps[-1].text, state)
        if shown and not (result and result.outcome == shown.outcome):
            result = shown
    saved = SavedGame(0, game.name, game.title, options, file.seed, 0, game.level(options))
    if result:
        saved = with_result(saved, result, steps[-1].position)
    date = file.result.date if file.result and result else ""
    return WholeGame(saved._replace(date=date), file.card_data, steps)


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
