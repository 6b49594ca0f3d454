"""What a sample of layouts says about a move and another line, and how surely."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from solitaire.solver.verdict import Verdict

MARGIN = 0.10  # a line is clearly better if it keeps this much more of the layouts winnable
ERRORS = 1.75  # a gap must clear its bar by this many standard errors

WORTH = {Verdict.UNWINNABLE: 0.0, Verdict.UNKNOWN: 0.5, Verdict.WINNABLE: 1.0}


class Tally(NamedTuple):
    layouts: int  # how many are decided both after the move and after the line
    played: float  # the share of those layouts that can be won after the move
    advised: float  # the share that can be won after the line
    gap: float  # advised less played, over all layouts, an undecided side counting half
    proved_gap: float  # the gap, with every doubt going to the player
    error: float  # the standard error of either gap

    @classmethod
    def of(cls, verdicts: Iterable[tuple[Verdict, Verdict]], *, is_whole: bool) -> "Tally":
        """Sums up (played, advised) for each layout. `is_whole` says that no layout is missing."""
        pairs = list(verdicts)
        decided = [pair for pair in pairs if Verdict.UNKNOWN not in pair]
        if not decided:
            return cls(0, 0.0, 0.0, 0.0, 0.0, 1.0)
        played, advised = (
            side.count(Verdict.WINNABLE) / len(decided) for side in zip(*decided, strict=True)
        )
        gains = [WORTH[other] - WORTH[own] for own, other in pairs]
        size, gap = len(gains), sum(gains) / len(gains)
        # One extra difference is counted, as a small sample may have met none by chance.
        spread = (sum((gain - gap) ** 2 for gain in gains) + 1) / size
        error = 0.0 if is_whole else math.sqrt(spread / size)
        return cls(len(decided), played, advised, gap, sum(map(math.floor, gains)) / size, error)

    def is_clearly_worse(self) -> bool:
        return self.proved_gap - ERRORS * self.error >= MARGIN

    def is_clearly_as_good(self) -> bool:
        return self.is_about_as_good() and self.gap + ERRORS * self.error < MARGIN

    def is_about_as_good(self) -> bool:
        return (
            self.gap < MARGIN
            and self.gap + ERRORS * self.error < 2 * MARGIN
            # Where chances are slim, a move can throw most of them away within the margin.
            and 2 * self.played >= self.advised
        )
