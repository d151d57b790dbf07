"""Every address of the page, and what answers it."""

import asyncio
import mimetypes
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.requests import Request as HttpRequest
from starlette.responses import Response
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from firmware.library.library import PACKS
from firmware.panel import icons
from firmware.phone.api import keeping, looking, looking_back, packs, playing, starting
from firmware.phone.api.request import Request
from firmware.phone.forms import Json
from firmware.phone.refusals import CONFLICT, RefusedError
from firmware.phone.site import Site
from firmware.phone.web.bridge import Bridge
from firmware.phone.web.door import STATIC, Door
from firmware.phone.web.guard import Guard, json_response
from firmware.phone.web.limits import LONGEST_JSON, Allowance, body_of, json_of
from firmware.phone.web.making import Making
from firmware.phone.web.streams import Stream, Streams
from games.kit import say

Input: TypeAlias = Callable[[Site, Request], None]
Question: TypeAlias = Callable[[Site, Request], Json]
PackWork: TypeAlias = Callable[[Path, Request], Json]

REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 200, 20
FILES_AT_ONCE, SECONDS_A_FILE = 12, 3
LARGEST_SAVES = 32 << 20
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Windows takes them from its registry, and a browser runs no module that comes as plain text."""
REQUESTS_AN_INPUT_EARNS = 5
"""So that play itself, however quick, never runs into the limit."""

INPUTS: dict[str, Input] = {
    "answer": playing.answer,
    "undo": playing.undo,
    "redo": playing.redo,
    "go-back": looking_back.go_back,
    "go-on": looking_back.go_on,
    "event": playing.event,
    "correct": playing.correct,
    "leave": playing.leave,
    "claim": playing.claim,
    "withdraw": playing.withdraw,
    "names": playing.names,
    "take-offer": playing.take_offer,
    "conduct": playing.conduct,
    "stop-conducting": playing.stop_conducting,
    "language": playing.language,
    "play-again": starting.play_again,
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
    "check": looking_back.check_the_table,
    "games": starting.games,
    "records": keeping.records,
}
QUESTIONS: dict[str, Question] = {
    "look": looking.look,
    "coach": looking_back.coach,
    "recap": looking_back.recap,
    "print-recap": looking_back.print_recap,
    "set-up": starting.set_up,
    "option": starting.ask_option,
    "edit": starting.edit,
    "forget-entries": starting.forget_entries,
}
DOWNLOADS = {"backup": keeping.backup, "results": keeping.results, "game": keeping.game}


def build_app(site: Site, bridge: Bridge, streams: Streams, making: Making) -> ASGIApp:
    for ending, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    too_often = say("Too many requests. Wait a moment.")
    requests = Allowance(REQUESTS_AT_ONCE, 1 / REQUESTS_A_SECOND, too_often)
    game, door = _Game(site, bridge, streams, requests), Door(site, bridge)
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
        Route("/api/maker/words", making.words),
        Route("/api/maker/{action}", partial(files.make, making), methods=["POST"]),
        Route("/api/saves/check", partial(files.saves, use=False), methods=["POST"]),
        Route("/api/saves/use", partial(files.saves, use=True), methods=["POST"]),
        Route("/api/view", game.view),
        Route("/api/views", game.watch),
        Route("/api/words", door.words),
        Route("/api/pair", door.pair_by_code, methods=["POST"]),
        Route("/P/{code}", door.pair_by_address),
        Route("/", door.page),
        Route("/make", door.page),
        Mount("/static/icons", StaticFiles(directory=icons.font_file().parent)),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    return Guard(ExceptionMiddleware(Router(routes)), site, requests)


def _give_way_to_the_conductor(site: Site, phone: str) -> None:
    if site.conductor not in (None, phone):
        raise RefusedError(site.who_conducts(), CONFLICT)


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
            if handler is not playing.stop_conducting:
                _give_way_to_the_conductor(site, request.phone)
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
        if handler in (packs.add, packs.remove):
            self._site.device.post(self._site.note_changed_packs)
        return json_response(self._site.json(outcome))

    async def make(self, making: Making, http: HttpRequest) -> Response:
        return await making.act(self._transfers, self._one_at_a_time, http)

    async def saves(self, http: HttpRequest, *, use: bool) -> Response:
        """The body is a backup or a game's file. It is sent once to ask, and again to be used."""
        from firmware.phone.api import loading

        def load() -> Json:
            _give_way_to_the_conductor(self._site, http["phone"])
            return loading.use(self._site, file)

        self._transfers.spend("anyone")
        async with self._one_at_a_time:
            file = await asyncio.to_thread(loading.read, await body_of(http, LARGEST_SAVES))
            outcome = await self._bridge.run(load) if use else loading.question(file)
        return json_response(self._site.json(outcome))
