"""The worker process. It reads pickled requests from its input and writes replies to its output.

Each request supersedes the one before. The process ends when its input closes, which the
operating system sees to even when the game is killed.
"""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any

from solitaire.solver.grading import daily_deal, find_deal
from solitaire.solver.review import review
from solitaire.solver.solve import solve

_SEARCHES: dict[str, Callable[..., object]] = {
    search.__name__: search for search in (solve, review, find_deal, daily_deal)
}


def _listen(requests: SimpleQueue[Any]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    os._exit(0)


def _reply(serial: int, is_final: bool, value: object) -> None:
    pickle.dump((serial, is_final, value), sys.stdout.buffer)
    sys.stdout.buffer.flush()


def main() -> None:
    if sys.platform != "win32":
        os.nice(19)
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    while True:
        if request := requests.get():
            serial, search, arguments, wants_progress = request
            if wants_progress:
                arguments["progress"] = partial(_reply, serial, False)
            answer = _SEARCHES[search](**arguments, cancelled=lambda: not requests.empty())
            _reply(serial, True, answer)


if __name__ == "__main__":
    main()
