"""Uvicorn, set up for a small box on a home network."""

import socket

import uvicorn

from firmware.phone.site import Site
from firmware.phone.web.bridge import Bridge
from firmware.phone.web.connections import Connection
from firmware.phone.web.making import Making
from firmware.phone.web.routes import build_app
from firmware.phone.web.streams import Streams

LONGEST_HEADERS = 16 * 1024


class Server(uvicorn.Server):
    def __init__(self, site: Site) -> None:
        self._bridge = Bridge(site.device.post)
        self._streams = Streams(site)
        self._making = Making(site)
        config = uvicorn.Config(
            build_app(site, self._bridge, self._streams, self._making),
            loop="asyncio",
            http=Connection,
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="critical",  # a stranger's bad requests must not fill the card
            access_log=False,
            proxy_headers=False,
            server_header=False,
            h11_max_incomplete_event_size=LONGEST_HEADERS,
            timeout_keep_alive=60,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """The box's thread is waiting for this one, so nothing here may wait for it."""
        self._bridge.close()
        self._streams.close()
        self._making.close()
        await super().shutdown(sockets)
