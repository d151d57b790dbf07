"""Takes one job a line, as JSON, and answers each with a line: a status, a space, and JSON."""

import json
import os
import sys
from pathlib import Path
from traceback import format_exc

from firmware.errors import UserError
from firmware.maker.actions import ACTIONS
from firmware.maker.job import Job
from firmware.phone.api.request import Request, found
from firmware.phone.refusals import BAD_REQUEST, BUG, RefusedError
from firmware.phone.wire import to_json
from firmware.play.translator import PACKS_DOMAIN, words_in

NICENESS = 10


def answer(line: bytes) -> bytes:
    sent = json.loads(line)
    words = words_in(sent["language"], PACKS_DOMAIN)
    places = Path(sent["data_dir"]), [*map(Path, sent["pack_folders"])]
    job = Job(Request("", sent["values"]), *places, tuple(sent["panel"]), words)
    try:
        status, outcome = 200, found(ACTIONS.get(sent["action"]))(job)
    except UserError as error:
        status = error.status if isinstance(error, RefusedError) else BAD_REQUEST
        outcome = {"error": error.args[0]}
    except Exception:
        status, outcome = BUG, {"error": format_exc()}
    return b"%d %s\n" % (status, to_json(outcome, words))


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(NICENESS)
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(answer(line))
        sys.stdout.buffer.flush()
