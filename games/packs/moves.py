"""The moves of a pack: whatever comes next, and what the player can call for."""

from games.kit import Card, Move
from games.packs import effects, rounds, texts, wording
from games.packs.interpreter import Interpreter
from games.packs.state import Do, Table, Task


def next_move(table: Table) -> Move:
    return go_on(Interpreter(table))


def go_on(interpreter: Interpreter) -> Move:
    table, state = interpreter.table, interpreter.state
    if not state.agenda:
        state.agenda.append(rounds.following(table))
    elif table.pace.part == "event" and state.phase == "turn":
        table.go_on_with("turn")
    state.at_your_seat &= state.in_an_event
    ends_a_round = state.agenda[0].kind is Do.ROUND_END or state.phase == "round_end"
    return interpreter.play(may_start_a_turn=ends_a_round and not state.in_an_event)


def _aside(interpreter: Interpreter, task: Task) -> Move:
    """It is no turn, and whatever was under way goes on after it."""
    state = interpreter.state
    state.agenda[:0] = [task, Task(Do.EVENT_OVER, deck=state.last_deck)]
    interpreter.mark_for_a_redraw()
    return interpreter.play()


def event(number: int, table: Table) -> Move:
    return raise_event(number, Interpreter(table))


def raise_event(number: int, interpreter: Interpreter) -> Move:
    interpreter.table.begin("event")
    outline, screen = interpreter.pack.outline, interpreter.screen
    screen.kind, screen.label = "event", texts.translated(outline, outline.events[number].label)
    return _aside(interpreter, Task(Do.TEST, outline.events[number].step))


def draw_on_request(deck: str, table: Table) -> Move:
    return draw_aside(deck, Interpreter(table))


def draw_aside(deck: str, interpreter: Interpreter) -> Move:
    interpreter.state.extra_draws = 0
    return _aside(interpreter, Task(Do.DRAW, deck=deck))


def reshuffle(deck: str, table: Table) -> Card:
    table.state.decks[deck].reshuffle(table.rng)
    table.state.known_tops = []
    return wording.reshuffled(table, deck, standby(table))


def roll(die: str, table: Table) -> Card:
    return wording.rolled(die, effects.roll(table, die, 1), standby(table))


def end_round(table: Table) -> Move:
    return skip_to(Do.ROUND_END, Interpreter(table))


def end_game(table: Table) -> Move:
    return skip_to(Do.END, Interpreter(table))


def skip_to(moment: Do, interpreter: Interpreter) -> Move:
    interpreter.state.agenda, interpreter.state.at_your_seat = [Task(moment)], False
    return interpreter.play()


def standby(table: Table) -> Card:
    return wording.standby(table, rounds.outlook(table))
