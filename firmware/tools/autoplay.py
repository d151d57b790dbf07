"""Whole games against the scripted player, on the real screens but with no pixels or disk."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from itertools import dropwhile
from typing import Any, NamedTuple

from firmware.errors import UserError
from firmware.library.library import Library
from firmware.menus.build import build_navigator
from firmware.menus.navigator import Navigator
from firmware.panel.layout.panels import panel_for
from firmware.play.preferences import entered_data
from firmware.play.session import Session
from firmware.store import Store
from firmware.tools.key_presser import KeyPresser
from firmware.tools.transcript import Transcript
from games.kit import Event, Result, Rng
from games.kit.game import AnyGame
from hal.protocols import Press

MOST_INPUTS = 20_000
"""A game that takes more has not finished."""


class Played(NamedTuple):
    result: Result | None
    presses: Counter[str]
    """By part of play."""
    parts: Mapping[str, int]
    exceptions: int
    records: list[dict[str, object]]
    keys: list[Press]
    keys_in_rounds: int
    """Every key between set-up and scoring, whoever's turn it is."""
    rounds: float


def navigator_on(store: Store, *, check_states: bool = False, language: str = "") -> Navigator:
    """The screens of the smallest panel, with no hardware. A bug is raised, not shown."""
    session = Session(store, Library(), check_states=check_states, language=language)
    return build_navigator(store, session, panel_for(128, 64))


def play_on(
    navigator: Navigator,
    seed: int,
    press: Callable[[Press], None] | None = None,
    transcript: Transcript | None = None,
) -> Played:
    """Play the game on show to its end. `press` stands in for the navigator's own."""
    play = navigator.session.playing
    if play.game.player is None:
        raise UserError(f"{play.game.title} has no scripted player")
    player = play.game.player(Rng(~seed))
    presses: Counter[str] = Counter()
    records: list[dict[str, object]] = []
    keys: list[Press] = []
    parts: list[str] = []
    exceptions = 0

    def counted_press(key: Press) -> None:
        keys.append(key)
        parts.append(play.run.table.pace.part)
        presses[parts[-1]] += 1
        (press or navigator.press)(key)

    presser = KeyPresser(navigator, counted_press)
    for _ in range(MOST_INPUTS):
        run = play.run
        if transcript:
            transcript.note_the_card(navigator.session)
        if run.result:
            presser.read_to_the_end()
            records += run.table.records
            break
        decided = list(run.table.records) if run.finished else []
        wanted = player.answer(run.prompt, run.table)
        if transcript:
            transcript.note_the_reply(navigator.session, run.prompt, wanted)
        part = run.table.pace.part
        if isinstance(wanted, Event):
            presser.read_to_the_end()
        before = presses[part]
        exceptions += presser.give(wanted)
        if isinstance(wanted, Event):  # fetching an event belongs to the part that it starts
            fetching, presses[part] = presses[part] - before, before
            presses[play.run.table.pace.part] += fetching
        if not play.run.position.objections:
            records += decided
    after_set_up = list(dropwhile("setup".__eq__, parts))
    in_rounds = len(list(dropwhile("scoring".__eq__, reversed(after_set_up))))
    table = play.run.table
    counts, rounds = table.pace.counts, play.game.rounds(table)
    return Played(play.run.result, presses, counts, exceptions, records, keys, in_rounds, rounds)


def play_game(
    game: AnyGame,
    options: Mapping[str, str],
    seed: int,
    card_data: Mapping[str, Any] | None = None,
    language: str = "",
    *,
    with_pad: bool = False,
    transcript: Transcript | None = None,
) -> Played:
    """`card_data` takes the place of the game's own."""
    with closing(Store.open(None)) as store:
        navigator = navigator_on(store, check_states=True, language=language)
        if with_pad:
            navigator.pad.plugged(frozenset({"scripted"}))
        session = navigator.session
        session.preferences[entered_data(game.name)] = card_data
        session.start(game, options, seed)
        navigator.do()
        return play_on(navigator, seed, transcript=transcript)


def summarise(games: Iterable[Played]) -> dict[str, Any]:
    totals: Counter[str] = Counter()
    presses: Counter[str] = Counter()
    parts: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    rounds = 0.0
    for played in games:
        rounds += played.rounds
        totals.update(keys=len(played.keys), in_rounds=played.keys_in_rounds)
        totals.update(games=1, exceptions=played.exceptions)
        presses.update(played.presses)
        parts.update(played.parts)
        if played.result:
            totals.update(finished=1, automa_wins=int(played.result.outcome == "lost"))
            wins.update(played.result.winners)
    turns = max(parts["turn"], 1)
    return {
        **{key: totals[key] for key in ("games", "finished", "automa_wins")},
        **({"wins": dict(sorted(wins.items()))} if wins else {}),
        "turns_per_game": round(parts["turn"] / totals["games"], 1),
        "exceptions_per_turn": round(totals["exceptions"] / turns, 3),
        "presses_per_turn": round(presses["turn"] / turns, 3),
        **{f"presses_per_{part}": round(presses[part] / parts[part], 3) for part in sorted(parts)},
        "presses_per_round": round(totals["in_rounds"] / max(rounds, 1), 3),
        "presses_per_game": round(totals["keys"] / totals["games"], 3),
        "rounds_per_game": round(rounds / totals["games"], 1),
        "exceptions_per_round": round(totals["exceptions"] / max(rounds, 1), 3),
    }
