"""Starts a worker and talks to it through pipes.

A fresh interpreter, as under multiprocessing's spawn method, but without the resource tracker
that multiprocessing would leave running for as long as the game does.
"""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import solitaire
from solitaire.common.paths import IS_FROZEN
from solitaire.worker.messages import WORKER_FLAG, Reply, Request

_STARTF_FORCEOFFFEEDBACK = 0x80


def _quietly() -> dict[str, Any]:
    """On Windows: no console, no busy pointer, and low priority."""
    if sys.platform != "win32":
        return {}
    return {
        "creationflags": subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS,
        "startupinfo": subprocess.STARTUPINFO(dwFlags=_STARTF_FORCEOFFFEEDBACK),
    }


class WorkerProcess:
    """`on_reply` is called on another thread with each reply, and with None at the end."""

    def __init__(self, on_reply: Callable[["WorkerProcess", Reply | None], None]) -> None:
        self._process = subprocess.Popen(
            [sys.executable, *([] if IS_FROZEN else ["-m", "solitaire"]), WORKER_FLAG],
            cwd=Path(solitaire.__file__).parent.parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            **_quietly(),
        )
        self.pid = self._process.pid
        self._unsent: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, args=(on_reply,), daemon=True).start()
        threading.Thread(target=self._write, daemon=True).start()

    def send(self, request: Request | None) -> None:
        self._unsent.put(pickle.dumps(request))

    def stop(self) -> None:
        self._unsent.put(b"")
        self._process.kill()

    def _write(self) -> None:
        """Write on a thread, as a pipe may hold only 4 KB and a new worker is slow to read it."""
        assert self._process.stdin
        # If the worker has died, the listener is about to say so.
        with suppress(OSError), self._process.stdin as pipe:
            while request := self._unsent.get():
                pipe.write(request)
                pipe.flush()

    def _listen(self, on_reply: Callable[["WorkerProcess", Reply | None], None]) -> None:
        assert self._process.stdout
        with self._process.stdout, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                on_reply(self, pickle.load(self._process.stdout))
        self._process.wait()
        on_reply(self, None)
