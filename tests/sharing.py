"""Costly results that are worked out once in a run, whichever of its processes asks first."""

import hashlib
import io
import os
import pickle
from functools import cache, partial, wraps
from pathlib import Path

FOLDER_VARIABLE = "SOLITAIRE_TEST_RESULTS"


def _path_for(call):
    pickler = pickle.Pickler(name := io.BytesIO())
    pickler.fast = True  # so that equal values pickle alike, whichever of them are one object
    pickler.dump(call)
    return Path(os.environ[FOLDER_VARIABLE], hashlib.sha256(name.getvalue()).hexdigest())


def recall(call):
    """What was kept for that call, or None."""
    path = _path_for(call)
    return pickle.loads(path.read_bytes()) if path.exists() else None


def keep(call, result):
    path = _path_for(call)
    (draft := path.with_suffix(f".{os.getpid()}")).write_bytes(pickle.dumps(result))
    try:
        draft.replace(path)
    except PermissionError:  # on Windows, while another process reads its own
        draft.unlink()


def once(function, *arguments, **keywords):
    """The call's result. It must depend on nothing that a test has patched."""
    call = function.__module__, function.__qualname__, arguments, keywords
    if (result := recall(call)) is None:
        keep(call, result := function(*arguments, **keywords))
    return result


def shared(function):
    """Like `cache`, but for all the processes of the run."""
    return cache(wraps(function)(partial(once, function)))
