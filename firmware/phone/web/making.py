"""The maker's requests, which this passes on to its two processes."""

import asyncio
import json
from contextlib import AbstractAsyncContextManager, nullcontext

from starlette.requests import Request as HttpRequest
from starlette.responses import Response

from firmware.library.folders import LARGEST_FILE
from firmware.phone.refusals import BUG
from firmware.phone.site import Site
from firmware.phone.web.guard import json_response
from firmware.phone.web.limits import LONGEST_JSON, Allowance, json_of
from firmware.phone.web.worker import Worker

SLOW = "check", "games", "save", "download"
"""They have a process to themselves, so that the preview never waits. None changes a draft."""
TRANSFERS = "start", "games", "save", "download"


class Making:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._quick, self._slow = Worker(), Worker()

    async def words(self, http: HttpRequest) -> Response:
        from firmware.phone.maker_words import MAKER_WORDS

        return json_response(self._site.json(MAKER_WORDS))

    async def act(self, transfers: Allowance, packs: asyncio.Lock, http: HttpRequest) -> Response:
        """A request over the usual size, such as a pasted deck, counts as an upload."""
        site, action = self._site, http.path_params["action"]
        is_large = int(http.headers.get("content-length", 0)) > LONGEST_JSON
        if is_large or action in TRANSFERS:
            transfers.spend("anyone")
        job = {
            "action": action,
            "values": await json_of(http, LARGEST_FILE if is_large else LONGEST_JSON),
            "language": site.session.translator.language,
            "data_dir": str(site.device.data_dir.absolute()),
            "pack_folders": [str(each.absolute()) for each in site.session.library.pack_folders],
            "panel": site.device.panel_size,
        }
        turn: AbstractAsyncContextManager[None] = packs if action == "save" else nullcontext()
        async with turn:
            status, body = await (self._slow if action in SLOW else self._quick).do(job)
        if status == BUG:
            raise RuntimeError(json.loads(body)["error"])
        if action == "save":
            site.device.post(site.note_changed_packs)
        return json_response(body, status)

    def close(self) -> None:
        self._quick.close()
        self._slow.close()
