"""Plays single moves of a pack outside any game, for its examples and for a rehearsal."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from games import kit
from games.kit import Deck, Move, Numbers, Objection, Prompt, Rng
from games.kit.table import Pace
from games.packs.dealing import new_state
from games.packs.interpreter import Interpreter
from games.packs.model import Pack
from games.packs.state import Table

LONGEST_TURN = 100
"""Screens. A turn of more is taken to be endless."""

Start: TypeAlias = Callable[[Interpreter], Move]
Answerer: TypeAlias = Callable[[Prompt[Any], Interpreter], object]


class Trial(NamedTuple):
    interpreter: Interpreter
    prompts: list[Prompt[Any]]
    """Its questions, and then its card."""

    @property
    def objections(self) -> list[Objection]:
        offered = (each for prompt in self.prompts for each in prompt.exceptions)
        return [each for each in dict.fromkeys(offered) if isinstance(each, Objection)]


def new_table(pack: Pack, options: Mapping[str, str], rng: Rng) -> Table:
    return kit.Table(new_state(options, pack, rng), pack, options, rng, Pace())


def tried(table: Table, start: Start, answer: Answerer, objections: tuple[str, ...] = ()) -> Trial:
    """On a copy of the table, which the trial's interpreter then has."""
    interpreter, prompts = Interpreter(_copy_of(table)), []
    interpreter.table.objections = objections
    move, value = start(interpreter), None
    while True:
        try:
            prompts.append(move.send(value))
        except StopIteration as end:
            return Trial(interpreter, [*prompts, end.value])
        value = answer(prompts[-1], interpreter)


def usual_answer(prompt: Prompt[Any], interpreter: Interpreter) -> object:
    if isinstance(prompt, Numbers):
        return [each.value for each in prompt.fields]
    return prompt.value_of(0)


def _copy_of(table: Table) -> Table:
    """What lies deeper in the state is replaced in play, and never changed."""
    state = replace(table.state, **{key: copy(each) for key, each in vars(table.state).items()})
    state.decks = {n: Deck(d.name, [*d.pile], [*d.discards]) for n, d in state.decks.items()}
    rng = copy(table.rng)
    rng.used = dict(rng.used)
    return kit.Table(state, table.data, table.options, rng, Pace())
