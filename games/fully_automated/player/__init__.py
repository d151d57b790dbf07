"""Scripted people for both modes."""

from typing import Any

from games.fully_automated.player.party import Party
from games.fully_automated.player.workers import Workers
from games.fully_automated.state import Table
from games.kit import Prompt, Rng


class ScriptedPlayer:
    def __init__(self, rng: Rng) -> None:
        self._party, self._workers = Party(rng), Workers(rng)

    def answer(self, prompt: Prompt[Any], table: Table) -> object:
        return (self._party if table.state.moderated else self._workers).answer(prompt, table)
