"""A process that works for the maker. A thread would share the interpreter's lock with the keys."""

import asyncio
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Timer

from firmware.phone.forms import Json
from firmware.phone.refusals import BUSY, RefusedError
from games.kit import say

ROOT = Path(__file__).parents[3]
MOST_WAITING = 8
LONGEST_JOB, LONGEST_REST = 90, 120
"""Seconds by the clock until the process is ended. The pack limits stop any job well before."""


class Worker:
    """It starts on first use and ends when left alone, which gives all its memory back."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "maker")
        self._process: subprocess.Popen[bytes] | None = None
        self._rest: asyncio.TimerHandle | None = None
        self._waiting = 0
        self._closed = False

    async def do(self, job: Json) -> tuple[int, bytes]:
        """The status and the body of its answer. Jobs are done one at a time, in order."""
        if self._closed or self._waiting >= MOST_WAITING:
            raise RefusedError(say("The box is busy. Try again."), BUSY)
        loop = asyncio.get_running_loop()
        self._waiting += 1
        try:
            return await loop.run_in_executor(self._thread, self._exchange, job)
        finally:
            self._waiting -= 1
            if self._rest:
                self._rest.cancel()
            if not self._closed:
                self._rest = loop.call_later(LONGEST_REST, self._thread.submit, self._end)

    def close(self) -> None:
        self._closed = True
        if self._rest:
            self._rest.cancel()
        if process := self._process:
            process.kill()
        self._thread.submit(self._end)
        self._thread.shutdown(wait=False)

    def _exchange(self, job: Json) -> tuple[int, bytes]:
        if self._closed:
            raise RefusedError(say("The box is busy. Try again."), BUSY)
        if not self._process or self._process.poll() is not None:
            self._end()
            self._process = subprocess.Popen(
                [sys.executable, "-m", "firmware.maker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=ROOT,
                start_new_session=True,  # so that Ctrl-C reaches only the box
            )
        process, line = self._process, b""
        assert process.stdin
        assert process.stdout
        (deadline := Timer(LONGEST_JOB, process.kill)).start()
        with suppress(OSError):
            process.stdin.write(json.dumps(job).encode() + b"\n")
            process.stdin.flush()
            line = process.stdout.readline()
        deadline.cancel()
        if not line.endswith(b"\n"):
            self._end()
            raise RefusedError(say("That took too long."), BUSY)
        status, _, body = line.partition(b" ")
        return int(status), body

    def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()
