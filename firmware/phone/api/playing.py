"""Inputs to the game in play. Most name the view that they were given to."""

from typing import Any

from firmware.phone.api.request import Request, found
from firmware.phone.refusals import FORBIDDEN, RefusedError
from firmware.phone.seats import PASSED_ROUND
from firmware.phone.site import Site
from firmware.play.session import StaleViewError
from firmware.play.translator import language_named
from firmware.typed_text import one_line
from games.kit import Secret, say


def answer(site: Site, request: Request) -> None:
    given: Any = request.values.get("answer")
    session = site.session
    if not isinstance(session.playing.run.prompt, Secret):
        session.answer(request.view_id, given)
        return
    view, seat = session.view(), site.seats.claims().get(request.phone)
    if seat == PASSED_ROUND:
        seat = request.get("seat", int)
    is_allowed = seat is not None and site.seats.may_see(request.phone, seat)
    if is_allowed and seat and view.since:
        session.answer_for(seat, request.view_id, given)
    elif is_allowed and seat == view.prompt.seat:
        session.answer(request.view_id, given)
    else:
        site.check_current(request.view_id)
        raise RefusedError(say("That is for another seat to answer."), FORBIDDEN)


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
    site.ask_for_seat(request.phone, request.get("seat", int))


def withdraw(site: Site, request: Request) -> None:
    site.drop_request(request.phone)


def names(site: Site, request: Request) -> None:
    """Any that were changed, by seat. It names the game, and not a view."""
    if request.get("saved", int) != site.session.playing.saved.id:
        raise StaleViewError
    typed = Request(request.phone, request.get("names", dict))
    seats = {str(stat.name_of): stat.name_of for stat in site.session.correctable()}
    site.session.rename({found(seats.get(key)): typed.get(key, str) for key in typed.values})


def take_offer(site: Site, request: Request) -> None:
    key = request.get("key", str)
    suited = {each.key: each.with_phones for each in site.seats.options_on_offer()}
    site.session.set_up_otherwise({key: found(suited.get(key)).value})


def conduct(site: Site, request: Request) -> None:
    site.check_current(request.view_id)
    found(getattr(site.session.view().prompt, "conducted", None) or None)
    site.conduct(request.phone)


def stop_conducting(site: Site, request: Request) -> None:
    site.conduct(None)


def language(site: Site, request: Request) -> None:
    site.session.translator.choose(language_named(request.get("language", str)))
    site.catch_up()
