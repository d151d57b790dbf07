"""There is always room for one more connection, so that idle ones can lock nobody out."""

import asyncio
from collections import Counter
from itertools import count
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_CONNECTIONS = 200
_numbers = count()


class Connection(H11Protocol):
    def connection_made(self, transport: Any) -> None:
        self.number = next(_numbers)
        super().connection_made(transport)
        others = [each for each in self.connections if isinstance(each, Connection)]
        others = [each for each in others if not (each is self or each.transport.is_closing())]
        if len(others) >= MOST_CONNECTIONS:
            _least_wanted(others).abort()

    @property
    def is_paired(self) -> bool:
        """The guard has said so of its latest request."""
        return bool(self.scope and self.scope.get("phone"))

    @property
    def address(self) -> str:
        return self.client[0] if self.client else ""


def _least_wanted(connections: list[Connection]) -> asyncio.Transport:
    """Unpaired for choice, from the address that has the most, and the oldest."""
    held = Counter(each.address for each in connections)
    return min(connections, key=lambda c: (c.is_paired, -held[c.address], c.number)).transport
