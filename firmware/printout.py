"""A request for paper."""

from typing import Any, NamedTuple

from games.kit import Prompt


class Printout(NamedTuple):
    title: str
    prompt: Prompt[Any]
    footer: str = ""
