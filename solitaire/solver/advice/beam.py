"""A beam search for good lines of play among the cards that the player knows.

A card that a line turns up counts as a blank. What the line does after that counts for less,
as the new card may change it, so the steps that commit least come first.
"""

from operator import attrgetter
from typing import Final

from solitaire.solver.advice.appraiser import Appraiser, RatedStep, needing_a_base
from solitaire.solver.advice.board import Board
from solitaire.solver.cardsets import children
from solitaire.solver.steps import Step, Steps

_TIE: Final = 1e-6


class Branch:
    """Some steps, and the board that they lead to."""

    __slots__ = (
        "advanced", "board", "certainty", "commitment", "moved", "options", "promise", "rank",
        "steps", "took_down", "value",
    )  # fmt: skip

    board: Board
    steps: Steps
    moved: int  # the cards of its steps, a quick test for the same steps in another order
    value: float
    promise: float  # the board's share of the value
    rank: float  # the value, plus a bonus for a turn-up that is near
    certainty: float  # how much the next step counts
    commitment: float  # how much all its steps counted: less if its turn-ups come sooner
    advanced: bool  # whether it has turned up a card or played a stock card
    took_down: bool  # whether its last step took a card down
    options: list[RatedStep]


def root(appraiser: Appraiser, board: Board) -> Branch:
    line = Branch()
    line.board, line.steps, line.advanced, line.took_down = board, (), False, False
    line.moved, line.commitment = 0, 0.0
    line.value, line.rank, line.certainty = 0.0, 0.0, 1.0
    appraisal = appraiser.appraise_afresh(board, safe_first=False)
    line.promise = appraisal.promise
    line.options = [option for option in appraisal.options if not _strands(board, option.step)]
    return line


def extended(appraiser: Appraiser, parent: Branch, option: RatedStep, board: Board) -> Branch:
    """The line with one more step, which leads to that board."""
    before, step, card, certainty = parent.board, option.step, option.card, parent.certainty
    appraisal = appraiser.appraise(board)
    promise, options = appraisal.promise, appraisal.options
    line = Branch()
    line.board, line.steps, line.promise = board, (*parent.steps, step), promise
    line.value = value = parent.value + certainty * (option.gain + promise - parent.promise)
    if card & before.blockers:
        certainty *= appraiser.weights.later
    line.certainty, line.rank = certainty, value + certainty * appraisal.bonus
    line.moved, line.commitment = parent.moved ^ card, parent.commitment + parent.certainty
    line.advanced = parent.advanced or before.advances(card)
    line.took_down = card & before.home.cards > 0
    if line.took_down:
        options = [option for option in options if may_follow(step, board, option.step)]
    elif not line.advanced:
        options = [
            option
            for option in options
            if not (option.card & board.home.cards or _strands(board, option.step))
        ]
    line.options = options
    return line


def may_follow(taking_down: Step, board: Board, step: Step) -> bool:
    """A card comes down only for the one that goes on it next."""
    waiting = children(taking_down.card) & needing_a_base(board)
    return bool(step.card & waiting) and not step.goes_home


def grow(
    appraiser: Appraiser,
    beam: list[Branch],
    width: int,
    depth: int,
    barred: int = 0,
) -> list[Branch]:
    """The lines in the beam, and all that the search keeps. No `barred` card moves."""
    rewinds, caution = appraiser.outlook.free_passes, appraiser.weights.caution
    best = {line.board.key: line for line in sorted(beam, key=attrgetter("value"))}
    lines = beam[:]
    for _ in range(depth):
        parents: list[Branch] = []
        options: list[RatedStep] = []
        ranks: list[float] = []
        for line in beam:
            blockers, certainty = line.board.blockers, line.certainty
            for option in line.options:
                if not option.card & barred:
                    # The bonus is for a turn-up to come, and must not count beside the turn-up.
                    so_far = line.value if option.card & blockers else line.rank
                    ranks.append(so_far + certainty * option.urgency)
                    parents.append(line)
                    options.append(option)
        if not ranks:
            break
        kept: dict[object, Branch] = {}
        moved: set[int] = set()
        for index in sorted(range(len(ranks)), key=ranks.__getitem__, reverse=True):
            parent, option = parents[index], options[index]
            # A full beam still looks for better orders of the steps that it has.
            is_full = len(kept) >= width
            if is_full and parent.moved ^ option.card not in moved:
                continue
            board = parent.board.play(option.step, rewinds)
            if is_full and board.key not in kept:
                continue
            if rival := best.get(board.key):
                gain = option.gain + rival.promise - parent.promise
                sooner = rival.commitment - parent.commitment - parent.certainty
                if parent.value + parent.certainty * gain + caution * sooner <= rival.value + _TIE:
                    continue
            best[board.key] = kept[board.key] = line = extended(appraiser, parent, option, board)
            moved.add(line.moved)
        beam = list(kept.values())
        lines += beam
    return lines


def _strands(board: Board, step: Step) -> bool:
    """Whether the step gets no further, and sends up a card that might be taken down again."""
    card, goes_home = step
    if not (goes_home and card & board.face_up & ~board.blockers & ~board.home.safe):
        return False
    waiting = children(card) & needing_a_base(board)
    return bool(waiting and waiting & ~board.play(step).openings()[0])
