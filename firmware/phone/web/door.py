"""All that a phone can reach before it is paired."""

from functools import partial
from html import escape
from pathlib import Path

from starlette.requests import Request as HttpRequest
from starlette.responses import HTMLResponse, RedirectResponse, Response

from firmware.phone.api.request import Request
from firmware.phone.site import Site
from firmware.phone.web.bridge import Bridge
from firmware.phone.web.guard import COOKIE, json_response
from firmware.phone.web.limits import Allowance, json_of
from firmware.phone.words import WORDS
from firmware.play.translator import languages
from firmware.sound import CUES
from games.kit import say

STATIC = Path(__file__).parent.parent / "static"
COOKIE_LASTS = 400 * 24 * 60 * 60  # the most that browsers allow
WRONG_CODES_AT_ONCE, SECONDS_A_WRONG_CODE = 8, 10


class Door:
    def __init__(self, site: Site, bridge: Bridge) -> None:
        self._site = site
        self._bridge = bridge
        self._html = (STATIC / "index.html").read_text("utf-8")
        too_many = say("Too many wrong codes. Wait a minute, then try again.")
        self._guesses = Allowance(WRONG_CODES_AT_ONCE, SECONDS_A_WRONG_CODE, too_many)

    async def page(self, http: HttpRequest) -> Response:
        """Its first words are in it, since the requests that follow may fail."""
        words = self._site.session.translator.words_of("")
        first = {"reaching": say("Trying to reach the box…"), "again": say("Try again")}
        return HTMLResponse(self._html.format_map({k: escape(words(first[k])) for k in first}))

    async def words(self, http: HttpRequest) -> Response:
        known = {"language": self._site.session.translator.language, "languages": languages()}
        return json_response(self._site.json(known | {"words": WORDS, "cues": CUES}))

    async def pair_by_code(self, http: HttpRequest) -> Response:
        code = Request("", await json_of(http)).get("code", str)
        return await self._pair(code, http, json_response(b"{}"))

    async def pair_by_address(self, http: HttpRequest) -> Response:
        """A browser that follows another site's link leaves its cookie behind, and would lose its
        seat to a new one. So it gets the page, which sends the code together with the cookie."""
        if "text/html" in http.headers.get("accept", ""):
            return await self.page(http)
        return await self._pair(http.path_params["code"], http, RedirectResponse("/", 303))

    async def _pair(self, code: str, http: HttpRequest, response: Response) -> Response:
        self._guesses.spend("anyone")  # addresses are easy to change, so all share one allowance
        token = await self._bridge.run(partial(self._site.pair, code, http["phone"]))
        self._guesses.refund("anyone")
        token = token or http.cookies[COOKIE]
        response.set_cookie(COOKIE, token, COOKIE_LASTS, httponly=True, samesite="strict")
        return response
