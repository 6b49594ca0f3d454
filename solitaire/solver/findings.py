"""A review's result in words, claiming no more than was proved."""

from collections.abc import Sequence

from solitaire.klondike.moves import Move
from solitaire.solver.verdict import Review, Verdict


def verdict_at(review: Review, moves_made: int) -> Verdict:
    if review.last_winnable is not None and moves_made <= review.last_winnable:
        return Verdict.WINNABLE
    if review.first_lost is not None and moves_made >= review.first_lost:
        return Verdict.UNWINNABLE
    return Verdict.UNKNOWN


def conclusion(review: Review, moves: Sequence[Move], is_won: bool) -> str:
    winnable, lost = review.last_winnable, review.first_lost
    if is_won:
        return "This game was won."
    if lost == 0:
        return "This deal could never be won. No move of yours lost it."
    if lost is not None and review.proved:
        return f"Move {lost} lost the game."
    if winnable == len(moves):
        return "This game can still be won."
    if winnable is None:
        start = "It is not known whether the deal could be won."
    else:
        start = f"It could be won {f'after move {winnable}' if winnable else 'at the start'}."
    if lost is None:
        return f"The game is not proved lost. {start}"
    return f"The game was lost no later than move {lost}. {start}"
