"""The command line. Only the commands that open the window load pygame."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from solitaire import lazy
from solitaire.common.error_log import complain
from solitaire.worker.messages import WORKER_FLAG

# Windows reports a closed pipe as an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments:
        return lazy.launch.launch()
    if arguments[0] == WORKER_FLAG:
        lazy.serve.serve()

    # A stream that was closed before the start is None.
    sys.stdout = sys.stdout or _nowhere()
    try:
        try:
            return lazy.parser.run(arguments)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.errno not in _CLOSED_PIPE:
            with suppress(OSError):
                what = f"use {error.filename}" if error.filename else "write the output"
                complain(f"cannot {what}: {error.strerror}")
        # Python would try the streams again at exit, and complain.
        sys.stdout = sys.stderr = _nowhere()
        return 141 if error.errno in _CLOSED_PIPE else 1


def _nowhere() -> TextIO:
    return open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123
