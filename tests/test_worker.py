from functools import partial

import pytest

from solitaire.solver.solve import solve
from solitaire.solver.verdict import Verdict
from tests.examples import WINNABLE, deal


class NoLimit:
    """In the worker it prints a line, as pygame's import does, and then stands for None."""

    def __reduce__(self):
        return partial(print, flush=True), ("Hello",)


@pytest.mark.real_worker
def test_what_a_job_prints_does_not_spoil_its_answer(launch):
    player, answers = launch(deal(1)), []
    player.app.worker.submit(partial(solve, WINNABLE.opening, states=NoLimit()), answers.append)
    player.wait_until(lambda: not player.is_searching)
    assert [answer.verdict for answer in answers] == [Verdict.WINNABLE]
