"""Games of a draft, by hand and by the scripted player. None of them is ever saved."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from statistics import median_low
from time import thread_time
from typing import Any

from firmware.library.reports import LONGEST_READING, FileReport
from firmware.maker.job import Job
from firmware.phone.forms import Json, form, parts
from firmware.phone.refusals import RefusedError
from games.engine.position import Setup
from games.engine.runner import Run
from games.kit import Event, Rng, say
from games.packs import PackGame, game_from, status, wording
from games.packs.player import ScriptedPlayer
from games.packs.state import LEVEL

GAMES = 100
LONGEST_TRIAL = LONGEST_READING
"""Seconds of work, reading included."""


def _start(report: FileReport, game: PackGame, options: Mapping[str, str], seed: int) -> Run:
    setup = Setup(game, report.pack, game.default_options | dict(options), seed)
    return Run(setup, setup.opening())


def _clock(report: FileReport) -> Callable[[], bool]:
    return lambda: thread_time() - report.started > LONGEST_TRIAL


def try_out(job: Job) -> Json:
    """The page keeps the `inputs`, which are answers and events' keys, and sends them all."""
    report, request = job.sound_pack(), job.request
    game, chosen = game_from("draft", report.contents), request.get("options", dict)
    offered = [each for each in game.options if each.asked and each.choices]
    options = {
        each.key: next(
            (c.value for c in each.choices if c.value == chosen.get(each.key)), each.default
        )
        for each in offered
    }
    run, is_late = _start(report, game, options, request.get("seed", int)), _clock(report)
    for given in request.get("inputs", list):
        if is_late():
            raise RefusedError(say("That took too long."))
        if isinstance(given, str) and given in [each.key for each in _events(run)]:
            run = run.interrupt(given)
        elif not run.result and run.prompt.accepts(given):
            run = run.give(given)
        else:
            raise RefusedError(say("That is not an answer to this card."))
    return {
        "card": form(run.prompt) | {"outcome": run.result and run.result.outcome},
        "table": parts(status.table_view(run.table)),
        "events": [{"key": each.key, "label": each.label} for each in _events(run)],
        "options": [
            {"key": o.key, "label": o.label, "value": options[o.key]}
            | {"choices": [[each.value, each.label] for each in o.choices]}
            for o in offered
        ],
    }


def _events(run: Run) -> list[Event]:
    return [] if run.result else list(run.setup.game.events(run.table_between_moves()))


class _Tally:
    def __init__(self, report: FileReport) -> None:
        self._pack = report.pack
        self.games = self.cut_short = 0
        self.cards: set[int] = set()
        self.titles: set[object] = set()
        self.levels: dict[str, dict[str, list[int]]] = {}

    def note_a_move(self, run: Run) -> None:
        state = run.table.state
        self.cards.update([state.seen], *state.drawn.values())
        self.titles.update(each.get("title") for each in run.table.records)

    def note_a_game(self, run: Run, level: str, *, is_cut_short: bool) -> None:
        state, figures = run.table.state, self.levels.setdefault(level, defaultdict(list))
        self.games += 1
        self.cut_short += is_cut_short
        figures[say("Turns")].append(state.turn)
        if self._pack.outline.has_rounds:
            figures[say("Rounds")].append(state.round)
        if run.result and run.result.automa_score is not None:
            figures[say("Its score")].append(run.result.automa_score)
        for name, counter in self._pack.outline.counters.items():
            if isinstance(state.counters[name], int) and not counter.hidden:
                figures[counter.label].append(state.counters[name])

    @property
    def never_came_up(self) -> list[str]:
        """The state has only the last two cards of a move, and the trace only their titles."""
        cards = self._pack.cards
        alike = Counter(face.title for face in cards)
        return [
            wording.name_in_words(self._pack, card)
            for card, face in enumerate(cards)
            if card not in self.cards and not (alike[face.title] == 1 and face.title in self.titles)
        ]


def many_games(job: Job) -> Json:
    """They take the levels in turn. If time runs out, the figures are of those that ended."""
    report = job.sound_pack()
    game, outline = game_from("draft", report.contents), report.pack.outline
    tally, is_late, levels = _Tally(report), _clock(report), outline.levels or [""]
    for seed in range(GAMES):
        level = levels[seed % len(levels)]
        run = _start(report, game, {LEVEL: level} if level else {}, seed)
        player, is_cut_short = ScriptedPlayer(Rng(~seed)), False
        while not (run.result or is_late()):
            tally.note_a_move(run)
            wanted = player.answer(run.prompt, run.table)
            is_cut_short |= wanted == wording.END_GAME
            run = _give(run, wanted)
        if not run.result:
            break
        tally.note_a_move(run)
        tally.note_a_game(run, level, is_cut_short=is_cut_short)
    return {
        "games": tally.games,
        "cut_short": tally.cut_short,
        "never": tally.never_came_up,
        "levels": [
            {
                "label": wording.choice_label(outline, level),
                "figures": [[k, min(v), median_low(v), max(v)] for k, v in figures.items()],
            }
            for level, figures in tally.levels.items()
        ],
    }


def _give(run: Run, wanted: Any) -> Run:
    if isinstance(wanted, Event) and not run.prompt.offers(wanted):
        return run.interrupt(wanted.key)
    return run.give(run.prompt.answer_for(wanted))
