"""Inputs to the game in play. Each names the view that it was given to."""

from typing import Any

from firmware.phone.api.request import Request, found
from firmware.phone.refusals import RefusedError
from firmware.phone.site import Site
from firmware.typed_text import one_line
from games.kit import say


def answer(site: Site, request: Request) -> None:
    given: Any = request.values.get("answer")
    site.answer(request.phone, request.view_id, given)


def undo(site: Site, request: Request) -> None:
    site.session.undo(request.view_id)


def redo(site: Site, request: Request) -> None:
    site.session.redo(request.view_id)


def event(site: Site, request: Request) -> None:
    site.session.raise_event(request.view_id, request.get("key", str))


def correct(site: Site, request: Request) -> None:
    """To the index of a `choice`, a `number`, or a typed `text`."""
    site.check_current(request.view_id)
    key = request.get("key", str)
    stat = found(next((each for each in site.session.correctable() if each.key == key), None))
    value: object
    if isinstance(stat.choices, range):
        value = request.get("number", int)
    elif stat.longest_typed and "text" in request.values:
        value = one_line(request.get("text", str))
        if not stat.can_be(value):
            reason = say("Type from 1 to {most} letters.", most=stat.longest_typed)
            raise RefusedError(reason)
    else:
        value = request.one_of("choice", stat.choices).value
    if value != stat.value:
        site.session.correct(request.view_id, key, value)


def leave(site: Site, request: Request) -> None:
    site.check_current(request.view_id)
    site.session.leave()


def claim(site: Site, request: Request) -> None:
    site.claim(request.phone, request.get("seat", int))
