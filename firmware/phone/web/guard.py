"""What every request must pass, and what every response carries."""

import socket

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from firmware.errors import UserError
from firmware.phone.address import LOOPBACK
from firmware.phone.pairing import phone_of
from firmware.phone.refusals import BAD_REQUEST, BUG, FORBIDDEN, TOO_OFTEN, UNPAIRED, RefusedError
from firmware.phone.site import Site
from firmware.phone.web.limits import Allowance
from games.kit import say

COOKIE = "automabox"
OPEN_TO_ALL = "/api/words", "/api/pair"
POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    b"font-src 'self'; media-src 'self'; connect-src 'self'; base-uri 'none'; "
    b"form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = [
    (b"content-security-policy", POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


def json_response(body: bytes, status: int = 200) -> Response:
    return Response(body, status, media_type="application/json")


class Guard:
    """Puts the paired phone, or None, into the scope as `phone`."""

    def __init__(self, app: ASGIApp, site: Site, requests: Allowance) -> None:
        self._app = app
        self._site = site
        self._requests = requests
        name = socket.gethostname().lower()
        self._own_names = {name, f"{name}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        keeping = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *HEADERS, (b"cache-control", keeping)]
            await send(message)

        try:
            self._admit(HTTPConnection(scope))
            await self._app(scope, receive, send_with_headers)
        except UserError as error:
            await self._refusal(error)(scope, receive, send_with_headers)
        except Exception as error:
            self._site.device.report_bug(error)
            bug = RefusedError(say("The box hit a bug. Your game is saved."), BUG)
            await self._refusal(bug)(scope, receive, send_with_headers)

    def _refusal(self, error: UserError) -> Response:
        status = error.status if isinstance(error, RefusedError) else BAD_REQUEST
        response = json_response(self._site.json({"error": error.args[0]}), status)
        if status == TOO_OFTEN:
            response.headers["retry-after"] = "10"
        return response

    def _admit(self, request: HTTPConnection) -> None:
        scope, host = request.scope, request.headers.get("host", "").lower()
        phone = phone_of(request.cookies.get(COOKIE, ""))
        scope["phone"] = phone if phone in self._site.pairing.phones else None
        self._requests.spend(scope["phone"] or scope["client"][0])
        if not self._is_own(host.rsplit(":", 1)[0], scope["server"][0]):
            raise RefusedError(say("Use the address that the box shows."), FORBIDDEN)
        if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            raise RefusedError(say("Only the box's own page may ask that."), FORBIDDEN)
        private = scope["path"].startswith("/api/") and scope["path"] not in OPEN_TO_ALL
        if private and not scope["phone"]:
            raise RefusedError(say("This phone is not paired with the box."), UNPAIRED)

    def _is_own(self, name: str, address: str) -> bool:
        """Any other name may be a web site's, pointed at the box to get round the browser."""
        return name in (address, *self._own_names) or (name, address) == ("localhost", LOOPBACK)
