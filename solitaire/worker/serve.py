"""The worker process. It reads requests from its input and writes replies to its output.

Each request supersedes the one before, and None only cancels. The process ends when its input
closes, which the operating system sees to even when the game is killed.
"""

import os
import pickle
import sys
import threading
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import BinaryIO, NoReturn

from solitaire.common.error_log import details_of
from solitaire.worker.messages import Reply, ReplyKind, Request


def serve() -> NoReturn:
    if sys.platform != "win32":
        os.nice(19)
    # Whatever a job or its imports print must not end up among the replies.
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr
    requests: SimpleQueue[Request | None] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    while True:
        if request := requests.get():
            reply = partial(_reply, pipe, request.serial)
            extras = (
                {"progress": partial(reply, ReplyKind.PROGRESS)} if request.wants_progress else {}
            )
            try:
                reply(ReplyKind.DONE, request.job(cancelled=lambda: not requests.empty(), **extras))
            except Exception as error:
                reply(ReplyKind.FAILED, details_of(error))


def _listen(requests: SimpleQueue[Request | None]) -> None:
    try:
        with suppress(EOFError):
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _reply(pipe: BinaryIO, serial: int, outcome: ReplyKind, value: object) -> None:
    pipe.write(pickle.dumps(Reply(serial, outcome, value)))
    pipe.flush()
