import pytest

from solitaire.solver.advice import layouts


@pytest.fixture
def hasty_check(monkeypatch):
    """So few layouts make Hint's check quick, and make it overrule the planner often."""
    for draw in layouts.SAMPLING:
        monkeypatch.setitem(layouts.SAMPLING, draw, layouts.Sampling(3, 2, 60, 500))
    layouts._searched.cache_clear()
    yield
    layouts._searched.cache_clear()
