"""The order of play: set-up, rounds, turns, each bot's part of a turn, and the end."""

from dataclasses import replace
from typing import NamedTuple

from games.packs import wording
from games.packs.choosing import step_of
from games.packs.dealing import start_from_the_chosen_card
from games.packs.scope import Scope
from games.packs.screen import Screen
from games.packs.state import Do, Phase, Table, Task
from games.packs.steps import YOU, Outcome


class SuddenEnding(NamedTuple):
    outcome: Outcome
    formula: str


def sudden_ending(table: Table) -> SuddenEnding | None:
    outline, scope = table.data.outline, Scope(table, only_looking=True)
    endings = SuddenEnding("lost", outline.you_lose_if), SuddenEnding("won", outline.you_win_if)
    return next((each for each in endings if each.formula and scope.holds(each.formula)), None)


def following(table: Table) -> Task:
    """What DRAW starts when the agenda is empty."""
    if not table.state.set_up:
        return Task(Do.SETUP)
    if sudden_ending(table):
        return Task(Do.VERDICT)
    return Task(Do.ROUND_END if _turns_are_used_up(table) else Do.TURN)


def outlook(table: Table) -> wording.Outlook:
    state = table.state
    if not state.agenda:
        if sudden_ending(table):
            return "last turn" if state.phase == "turn" else "end"
        return "you" if state.your_turn or state.at_your_seat else "automa"
    if state.between_turns:
        return "you"
    if state.phase == "end" or state.agenda[0].kind is Do.VERDICT:
        return "end"
    return state.phase


def begin(task: Task, screen: Screen, scope: Scope) -> list[Task]:
    """Moves play on, and returns what is then to be done."""
    table = scope.table
    state, outline = table.state, table.data.outline
    if task.kind is Do.BOT:
        state.last_deck = outline.bots[task.bot].deck or state.last_deck
        if screen.shows_something and (screen.bot or screen.headline):
            screen.close()
        return []
    if task.kind is Do.TURN_OVER:
        you_have_played = state.you_start or not state.your_turn
        return [Task(Do.ROUND_END)] if you_have_played and _turns_are_used_up(table) else []
    if task.kind is Do.SETUP:
        state.set_up = True
        state.your_turn = do_you_start(scope)
        return _steps(table, "setup") + ([Task(Do.ROUND_START)] if outline.has_rounds else [])
    if task.kind is Do.ROUND_START:
        return _begin_round(screen, scope)
    if task.kind is Do.TURN:
        table.begin("turn")
        if not state.turn:
            start_from_the_chosen_card(table)
        state.turn += 1
        state.turn_in_round += 1
        state.extra_draws, state.your_turn, screen.kind = 0, not _sit_between(table), "turn"
        return _steps(table, "turn") + ([Task(Do.TURN_OVER)] if outline.turns_per_round else [])
    if task.kind is Do.ROUND_END:
        _move_on(table, screen, "round_end")
        return [*_steps(table, "round_end"), Task(Do.ROUND_START)]
    return _begin_scoring(table, screen)


def _begin_round(screen: Screen, scope: Scope) -> list[Task]:
    table = scope.table
    state, outline = table.state, table.data.outline
    if state.round and outline.rounds and state.round >= scope.number(outline.rounds):
        return _begin_scoring(table, screen)
    state.round += 1
    state.turn_in_round = 0
    state.you_start = do_you_start(scope)
    state.your_turn = state.you_start
    if screen.kind == "round_end" and not screen.shows_something:
        screen.kind = "round_start"
    return _steps(table, "round_start")


def do_you_start(scope: Scope) -> bool:
    """It also turns the seats to this round's order."""
    table = scope.table
    outline = table.data.outline
    if not (seats := outline.seats):
        return bool(outline.you_start) and scope.holds(outline.you_start)
    wanted = scope.value(outline.first_seat or "1")
    if isinstance(wanted, str) and wanted.lower() in seats:
        first = seats.index(wanted.lower())
    else:
        first = (scope.number(outline.first_seat or "1") - 1) % len(seats)
    table.state.seats = seats[first:] + seats[:first]
    return _seats_taken(table)[0] == YOU


def _seats_taken(table: Table) -> list[str]:
    playing = bots_in_play(table)
    return [each for each in table.state.seats if each == YOU or each in playing]


def _sit_between(table: Table) -> bool:
    return bool(table.state.seats) and YOU in _seats_taken(table)[1:-1]


def round_the_table(task: Task, tests: list[Task], screen: Screen, scope: Scope) -> list[Task]:
    """The tasks of an `each_bot`, with a stop for a player who sits between two bots."""
    table = scope.table
    parts = [
        [replace(each, bot=bot) for each in (Task(Do.BOT), *tests)]
        for bot in _bots_in_order(step_of(table, task).order, screen, scope)
    ]
    if task.step is not None and task.step == table.data.seated_step and _sit_between(table):
        parts.insert(_seats_taken(table).index(YOU), [Task(Do.YOUR_SEAT)])
    return [each for part in parts for each in part]


def _begin_scoring(table: Table, screen: Screen) -> list[Task]:
    _move_on(table, screen, "end")
    table.begin("scoring")
    return [*_steps(table, "end"), Task(Do.VERDICT)]


def _move_on(table: Table, screen: Screen, phase: Phase) -> None:
    """Quiet bookkeeping can still join the screen that is under way."""
    changed = screen.kind == "turn" and wording.changes(table, screen)
    if screen.shows_something or changed:
        screen.close()
    else:
        screen.kind, screen.bot = phase, ""


def _steps(table: Table, phase: Phase) -> list[Task]:
    table.state.phase = phase
    return [Task(Do.TEST, number) for number in table.data.outline.on.get(phase, [])]


def _turns_are_used_up(table: Table) -> bool:
    length, turns = table.data.outline.turns_per_round, table.state.turn_in_round
    return bool(length) and turns >= max(1, Scope(table, only_looking=True).number(length))


def bots_in_play(table: Table) -> list[str]:
    scope, playing = Scope(table, only_looking=True), []
    for scope.bot, bot in table.data.outline.bots.items():
        if scope.holds(bot.condition):
            playing.append(scope.bot)
    return playing


def _bots_in_order(order: str, screen: Screen, scope: Scope) -> list[str]:
    """Lowest first. Equals keep the order of the seats, or else that of the pack."""
    table, acting = scope.table, scope.bot
    playing, last_deck = bots_in_play(table), table.state.last_deck
    playing = [each for each in table.state.seats if each in playing] or playing
    if not order:
        return playing
    ranks: dict[str, int] = {}
    for scope.bot in playing:
        table.state.last_deck = table.data.outline.bots[scope.bot].deck or last_deck
        ranks[scope.bot] = scope.number(order)
    scope.bot, table.state.last_deck = acting, last_deck
    in_order = dict(sorted(ranks.items(), key=lambda pair: pair[1]))
    screen.explain(wording.order_of_bots(table, order, in_order))
    return list(in_order)
