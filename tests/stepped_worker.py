"""Stands in for the worker process, so that no test races it, waits for it or repeats its work.

The jobs are the real ones, pickled as for the real process. They get on only while a test waits
for them, a step at a time, and the steps of a search are shared by the whole run.
"""

import pickle
import threading
from contextlib import closing
from functools import partial
from itertools import count, islice
from queue import SimpleQueue

from solitaire.common.error_log import details_of
from solitaire.worker.messages import Reply, ReplyKind
from tests import sharing

_LOOKS_A_STEP = 50  # at whether it is cancelled, which a search does every 100 states


class SteppedWorker:
    def __init__(self, on_reply):
        self._on_reply, self._serial, self._steps = on_reply, None, None

    def send(self, request):
        self.stop()
        if request:
            self._serial, job, wants_progress = pickle.loads(pickle.dumps(request))
            # What the solver answers depends on its arguments alone, but for a random deal.
            called = partial(job).func
            is_repeatable = called.__module__.startswith("solitaire.solver.")
            is_repeatable &= called.__name__ != "find_deal"
            self._steps = (_shared_steps if is_repeatable else _steps)(job, wants_progress)

    def stop(self):
        if self._steps:
            self._steps.close()

    def die(self):
        self.stop()
        self._on_reply(self, None)

    def step(self):
        if self._steps and (reply := next(self._steps, None)):
            self._on_reply(self, Reply(self._serial, *pickle.loads(reply)))


def _shared_steps(job, wants_progress):
    call = partial(job, wants_progress=wants_progress)  # only as a name
    steps = sharing.recall(call) or []
    yield from steps
    with closing(_steps(job, wants_progress)) as afresh:
        for step in islice(afresh, len(steps), None):
            steps.append(step)
            sharing.keep(call, steps)
            yield step


def _steps(job, wants_progress):
    """Each a pickled reply, or None for work without one. Between steps the job stands still."""
    steps, may_go_on, is_cancelled = SimpleQueue(), threading.Semaphore(0), threading.Event()
    looks = count(1)

    def end_step(*reply):
        steps.put(pickle.dumps(reply) if reply else None)
        if not is_cancelled.is_set():
            may_go_on.acquire()

    def cancelled():
        if next(looks) % _LOOKS_A_STEP == 0:
            end_step()
        return is_cancelled.is_set()

    def work():
        extras = {"progress": lambda so_far: end_step(ReplyKind.PROGRESS, so_far)}
        try:
            end_step(ReplyKind.DONE, job(cancelled=cancelled, **(extras if wants_progress else {})))
        except Exception as error:
            end_step(ReplyKind.FAILED, details_of(error))

    (thread := threading.Thread(target=work, daemon=True)).start()
    try:
        while True:
            yield steps.get()
            may_go_on.release()
    finally:
        is_cancelled.set()
        may_go_on.release()
        thread.join()
