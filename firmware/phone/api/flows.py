"""A flow's questions, one a request. The phone keeps the answers, and sends them all each time."""

from collections.abc import Callable
from typing import Any, TypeVar

from firmware.phone.api.request import Request
from firmware.phone.forms import Json, form
from firmware.phone.refusals import RefusedError
from firmware.phone.seat_views import under_cover
from games.kit import Flow, Prompt, Secret, say

T = TypeVar("T")


def next_question(
    flow: Flow[T],
    request: Request,
    finish: Callable[[T], Json],
    reader_of: Callable[[Secret[Any]], str | None] = lambda secret: None,
    comes_up: Callable[[Prompt[Any]], None] = lambda prompt: None,
) -> Json:
    """`{"ask": form}`, or `{"done": …}`. `reader_of` names who is asking, if they may see it."""
    try:
        prompt = next(flow)
        for answer in request.get("answers", list):
            withheld = isinstance(prompt, Secret) and reader_of(prompt) is None
            if withheld or not prompt.accepts(answer):
                raise RefusedError(say("That is not an answer to this card."))
            prompt = flow.send(prompt.value_of(answer))
    except StopIteration as end:
        return {"done": finish(end.value)}
    if not isinstance(prompt, Secret):
        entries = request.values.get("entries")
        if entries is None:  # otherwise the phone has stepped back to it
            comes_up(prompt)
        return {"ask": form(prompt, entries if prompt.accepts(entries) else None)}
    if (reader := reader_of(prompt)) is not None:
        return {"ask": under_cover(prompt, reader)}
    line = say("It shows only on its owner's phone, or else on the box.")
    return {"ask": form(prompt) | {"headline": say("A secret"), "lines": [line], "cue": ""}}
