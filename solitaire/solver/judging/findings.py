"""The moves that a review has something to say about."""

from typing import NamedTuple

from solitaire.klondike.record import Record
from solitaire.solver.judging.missed import Idea, MissedMove, missed_move
from solitaire.solver.judging.values import Analysis, Cause, Judgement, Stage, UnluckyCard

# The causes of a game that was left while it could be won. An Analysis has none for such a game.
MISSED, LEFT_EARLY = "missed", "left"


class Finding(NamedTuple):
    move: int  # its number, from 1
    cause: Cause | None  # None while it is being judged
    judgement: Judgement | None
    lost_the_game: bool
    unlucky: UnluckyCard | None = None


def findings(analysis: Analysis) -> list[Finding]:
    """In the order of play."""
    found = [Finding(each.move, Cause.MISTAKE, each, False) for each in analysis.other_mistakes]
    if (losing := analysis.review.first_lost) and analysis.review.proved:
        found.append(Finding(losing, analysis.cause, analysis.judgement, True, analysis.unlucky))
    return sorted(found, key=lambda finding: finding.move)


def way_on(analysis: Analysis, record: Record) -> MissedMove | None:
    """The way on from the game's last position, or None unless that is shown to be winnable."""
    review = analysis.review
    is_open = review.last_winnable == len(record.moves) and review.moves
    return missed_move(record.position, review.moves) if is_open else None


def cause_of(analysis: Analysis, record: Record) -> str | None:
    """Why the game was not won, as it is stored."""
    if missed := way_on(analysis, record):
        return LEFT_EARLY if missed.idea is Idea.PLAY_ON else MISSED
    return None if record.position.is_won else analysis.cause or Cause.UNSURE


def cut_short(analysis: Analysis) -> Analysis:
    """What can still be claimed of an analysis that will go no further."""
    if analysis.cause is None and analysis.review.first_lost is not None:
        cause = Cause.UNSURE if analysis.review.first_lost else Cause.DEAL
        analysis = Analysis(analysis.review, cause)
    return analysis._replace(stage=Stage.CANCELLED)
