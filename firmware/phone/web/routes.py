"""Every address of the page, and what answers it."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.requests import Request as HttpRequest
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from firmware.library.library import PACKS
from firmware.panel import icons
from firmware.phone.api import keeping, looking, packs, playing, starting
from firmware.phone.api.request import Request
from firmware.phone.forms import Json
from firmware.phone.refusals import RefusedError
from firmware.phone.site import Site
from firmware.phone.web.bridge import Bridge
from firmware.phone.web.guard import COOKIE, Guard, json_response
from firmware.phone.web.limits import LONGEST_JSON, Allowance, json_of
from firmware.phone.web.streams import Stream, Streams
from firmware.phone.words import WORDS
from firmware.sound import CUES
from games.kit import say

Input: TypeAlias = Callable[[Site, Request], None]
Question: TypeAlias = Callable[[Site, Request], Json]
PackWork: TypeAlias = Callable[[Path, Request], Json]

STATIC = Path(__file__).parent.parent / "static"
COOKIE_LASTS = 400 * 24 * 60 * 60  # the most that browsers allow
REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 200, 20
WRONG_CODES_AT_ONCE, SECONDS_A_WRONG_CODE = 8, 10
FILES_AT_ONCE, SECONDS_A_FILE = 12, 3
REQUESTS_AN_INPUT_EARNS = 5
"""So that play itself, however quick, never runs into the limit."""

INPUTS: dict[str, Input] = {
    "answer": playing.answer,
    "undo": playing.undo,
    "redo": playing.redo,
    "event": playing.event,
    "correct": playing.correct,
    "leave": playing.leave,
    "claim": playing.claim,
    "start": starting.start,
    "resume": starting.resume,
    "rematch": starting.rematch,
}
"""Posted, and answered with the view that follows."""
READINGS: dict[str, Question] = {
    "menu": looking.menu,
    "status": looking.status,
    "history": looking.history,
    "rules": looking.rules,
    "games": starting.games,
    "records": keeping.records,
}
QUESTIONS: dict[str, Question] = {
    "look": looking.look,
    "set-up": starting.set_up,
    "option": starting.ask_option,
    "edit": starting.edit,
    "forget-entries": starting.forget_entries,
}
DOWNLOADS = {"backup": keeping.backup, "results": keeping.results, "game": keeping.game}


def build_app(site: Site, bridge: Bridge, streams: Streams) -> ASGIApp:
    too_often = say("Too many requests. Wait a moment.")
    requests = Allowance(REQUESTS_AT_ONCE, 1 / REQUESTS_A_SECOND, too_often)
    game, door = _Game(site, bridge, streams, requests), _Door(site, bridge)
    files = _Files(site, bridge)
    routes = [
        *(Route(f"/api/{n}", partial(game.give, f), methods=["POST"]) for n, f in INPUTS.items()),
        *(Route(f"/api/{n}", partial(game.ask, f), methods=["POST"]) for n, f in QUESTIONS.items()),
        *(Route(f"/api/{n}", partial(game.ask, f)) for n, f in READINGS.items()),
        *(
            Route(f"/api/download/{n}", partial(files.download, f), methods=["POST"])
            for n, f in DOWNLOADS.items()
        ),
        Route("/api/packs", partial(files.packs, packs.listing)),
        Route("/api/packs/remove", partial(files.packs, packs.remove), methods=["POST"]),
        Route("/api/packs/check", partial(files.upload, packs.check), methods=["POST"]),
        Route("/api/packs/add", partial(files.upload, packs.add), methods=["POST"]),
        Route("/api/view", game.view),
        Route("/api/views", game.watch),
        Route("/api/words", door.words),
        Route("/api/pair", door.pair_by_code, methods=["POST"]),
        Route("/P/{code}", door.pair_by_address),
        Route("/", door.page),
        Mount("/static/icons", StaticFiles(directory=icons.font_file().parent)),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    return Guard(ExceptionMiddleware(Router(routes)), site, requests)


class _Game:
    def __init__(self, site: Site, bridge: Bridge, streams: Streams, requests: Allowance) -> None:
        self._site = site
        self._bridge = bridge
        self._streams = streams
        self._requests = requests

    async def view(self, http: HttpRequest) -> Response:
        view = partial(self._site.view_of, http["phone"], afresh=True)
        return json_response(await self._bridge.run(view))

    async def watch(self, http: HttpRequest) -> Response:
        return Stream(self._streams, http["phone"])

    async def give(self, handler: Input, http: HttpRequest) -> Response:
        site, request = self._site, Request(http["phone"], await json_of(http))

        def give() -> tuple[bytes, bool]:
            before = site.session.view_id
            handler(site, request)
            return site.view_of(request.phone), site.session.view_id != before

        view, moved_on = await self._bridge.run(give)
        if moved_on:
            self._requests.refund(request.phone, REQUESTS_AN_INPUT_EARNS)
        return json_response(view)

    async def ask(self, handler: Question, http: HttpRequest) -> Response:
        site, request = self._site, Request(http["phone"], await json_of(http))

        def ask() -> bytes:
            about = request.get("game", str) if "game" in request.values else None
            return site.json(handler(site, request), about)

        return json_response(await self._bridge.run(ask))


class _Files:
    """Work that is slow, and so is done one piece at a time and has an allowance of its own."""

    def __init__(self, site: Site, bridge: Bridge) -> None:
        self._site = site
        self._bridge = bridge
        self._one_at_a_time = asyncio.Lock()
        too_often = say("Too many files at once. Wait a moment.")
        self._transfers = Allowance(FILES_AT_ONCE, SECONDS_A_FILE, too_often)

    async def download(
        self, handler: Callable[[Site, Request], keeping.Download], http: HttpRequest
    ) -> Response:
        self._transfers.spend("anyone")
        request = Request(http["phone"], await json_of(http))
        async with self._one_at_a_time:
            file = await self._bridge.run(partial(handler, self._site, request))
        headers = {"content-disposition": f'attachment; filename="{file.name}"'}
        return Response(file.contents, headers=headers, media_type=file.media_type)

    async def upload(self, handler: PackWork, http: HttpRequest) -> Response:
        self._transfers.spend("anyone")
        return await self.packs(handler, http, packs.LARGEST_UPLOAD)

    async def packs(
        self, handler: PackWork, http: HttpRequest, limit: int = LONGEST_JSON
    ) -> Response:
        request = Request(http["phone"], await json_of(http, limit))
        async with self._one_at_a_time:
            outcome = await asyncio.to_thread(handler, self._site.device.data_dir / PACKS, request)
        return json_response(self._site.json(outcome))


class _Door:
    """All that a phone can reach before it is paired."""

    def __init__(self, site: Site, bridge: Bridge) -> None:
        self._site = site
        self._bridge = bridge
        self._html = (STATIC / "index.html").read_bytes()
        too_many = say("Too many wrong codes. Wait a minute, then try again.")
        self._guesses = Allowance(WRONG_CODES_AT_ONCE, SECONDS_A_WRONG_CODE, too_many)

    async def page(self, http: HttpRequest) -> Response:
        return HTMLResponse(self._html)

    async def words(self, http: HttpRequest) -> Response:
        language = self._site.session.translator.language
        return json_response(self._site.json({"language": language, "words": WORDS, "cues": CUES}))

    async def pair_by_code(self, http: HttpRequest) -> Response:
        code = Request("", await json_of(http)).get("code", str)
        return await self._pair(code, http, json_response(b"{}"))

    async def pair_by_address(self, http: HttpRequest) -> Response:
        try:
            return await self._pair(http.path_params["code"], http, RedirectResponse("/", 303))
        except RefusedError as error:
            return HTMLResponse(self._html, error.status)

    async def _pair(self, code: str, http: HttpRequest, response: Response) -> Response:
        self._guesses.spend("anyone")  # addresses are easy to change, so all share one allowance
        token = await self._bridge.run(partial(self._site.pair, code, http["phone"]))
        self._guesses.refund("anyone")
        token = token or http.cookies[COOKIE]
        response.set_cookie(COOKIE, token, COOKIE_LASTS, httponly=True, samesite="strict")
        return response
