"""Costly results that are worked out once in a run, whichever of its processes asks first."""

import hashlib
import os
import pickle
from functools import cache, partial, wraps
from pathlib import Path

FOLDER_VARIABLE = "SOLITAIRE_TEST_RESULTS"


def _path_for(call):
    name = repr((call.func.__module__, call.func.__qualname__, call.args, call.keywords))
    assert " at 0x" not in name, "only values can be told apart by how they are written"
    return Path(os.environ[FOLDER_VARIABLE], hashlib.sha256(name.encode()).hexdigest())


def recall(call):
    """What was kept for that `partial`, or None."""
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
    call = partial(function, *arguments, **keywords)
    if (result := recall(call)) is None:
        keep(call, result := call())
    return result


def shared(function):
    """Like `cache`, but for all the processes of the run."""
    return cache(wraps(function)(partial(once, function)))
