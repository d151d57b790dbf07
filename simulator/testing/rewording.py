"""A game as a later release might word it: the same rules, with every word changed."""

from collections.abc import Callable, Generator
from dataclasses import replace
from typing import Any, TypeVar

from games.kit import (
    Ask,
    AtOnce,
    Card,
    Game,
    Move,
    Pick,
    Prompt,
    Secret,
    Table,
    rewording,
)

P = TypeVar("P", bound=Prompt[Any])
Play = Callable[[Table[Any, Any]], Card | Move]


def _word(text: str) -> str:
    return "".join(chr(ord(each) + 1) if each.isalpha() else each for each in text)


def reworded_prompt(prompt: P, *, reordered: bool = False) -> P:
    if isinstance(prompt, AtOnce):
        ask = prompt.ask
        return replace(prompt, ask=lambda seat: reworded_prompt(ask(seat), reordered=reordered))
    prompt = rewording.reworded(prompt, _word)
    return _reversed(prompt) if reordered else prompt


def _reversed(prompt: Any) -> Any:
    if isinstance(prompt, Secret):
        return replace(prompt, hidden=_reversed(prompt.hidden))
    if isinstance(prompt, Ask):
        return replace(prompt, replies=prompt.replies[::-1])
    return replace(prompt, choices=prompt.choices[::-1]) if isinstance(prompt, Pick) else prompt


def reworded(game: Game[Any, Any]) -> Game[Any, Any]:
    """The replies to its questions come in the opposite order, too."""

    def in_other_words(play: Play) -> Play:
        def reworded_move(table: Table[Any, Any]) -> Move:
            played, value = play(table), None
            while isinstance(played, Generator):
                try:
                    prompt = played.send(value)
                except StopIteration as end:
                    played = end.value
                else:
                    value = yield reworded_prompt(prompt, reordered=True)
            return reworded_prompt(played)

        return reworded_move

    moves = {key: in_other_words(play) for key, play in game.moves.items()}
    return replace(game, next_move=in_other_words(game.next_move), moves=moves)
