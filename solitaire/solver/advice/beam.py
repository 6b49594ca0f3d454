"""A beam search for good lines of play among the cards that the player knows.

A card that a line turns up counts as a blank. What the line does after that counts for less,
as the new card may change it, so the steps that commit least come first.
"""

from collections.abc import Callable
from operator import attrgetter, itemgetter

from solitaire.solver.advice.appraiser import Appraiser, Option, needing_a_base
from solitaire.solver.advice.board import Board
from solitaire.solver.cardsets import children, safe
from solitaire.solver.steps import Step

_TIE = 1e-6


class Branch:
    """Some steps, and the board that they lead to."""

    __slots__ = (
        "advanced", "board", "certainty", "commitment", "moved", "options", "promise", "rank",
        "steps", "took_down", "value",
    )  # fmt: skip

    board: Board
    steps: tuple[Step, ...]
    moved: int  # the cards of its steps, a quick test for the same steps in another order
    value: float
    promise: float  # the board's share of the value
    rank: float  # the value, plus a bonus for a turn-up that is near
    certainty: float  # how much the next step counts
    commitment: float  # how much all its steps counted: less if its turn-ups come sooner
    advanced: bool  # whether it has turned up a card or played a stock card
    took_down: bool  # whether its last step took a card down
    options: list[Option]


def root(appraiser: Appraiser, board: Board) -> Branch:
    line = Branch()
    line.board, line.steps, line.advanced, line.took_down = board, (), False, False
    line.moved, line.commitment = 0, 0.0
    line.value, line.rank, line.certainty = 0.0, 0.0, 1.0
    line.promise, _, options = appraiser.appraise_afresh(board, safe_first=False)
    line.options = [option for option in options if not _strands(board, option[1])]
    return line


def extended(appraiser: Appraiser, parent: Branch, gain: float, step: Step, board: Board) -> Branch:
    """The line with one more step, which leads to that board."""
    before, card, certainty = parent.board, step.card, parent.certainty
    promise, bonus, options = appraiser.appraise(board)
    line = Branch()
    line.board, line.steps, line.promise = board, (*parent.steps, step), promise
    line.value = value = parent.value + certainty * (gain + promise - parent.promise)
    if card & before.blockers:
        certainty *= appraiser.outlook.weights.later
    line.certainty, line.rank = certainty, value + certainty * bonus
    line.moved, line.commitment = parent.moved ^ card, parent.commitment + parent.certainty
    line.advanced = parent.advanced or before.advances(step)
    line.took_down = card & before.home > 0
    if line.took_down:
        options = [option for option in options if may_follow(step, board, option[1])]
    elif not line.advanced:
        options = [
            option
            for option in options
            if not (option[1].card & board.home or _strands(board, option[1]))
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
    among: Callable[[Step], bool] | None = None,
) -> list[Branch]:
    """The lines in the beam, and all that the search keeps. Steps may be limited to `among`."""
    rewinds, caution = appraiser.outlook.free_passes, appraiser.outlook.weights.caution
    best = {line.board: line for line in sorted(beam, key=attrgetter("value"))}
    lines, priority = beam[:], appraiser.priority
    for _ in range(depth):
        candidates = []
        for line in beam:
            blockers, certainty = line.board.blockers, line.certainty
            for gain, step in line.options:
                if among is None or among(step):
                    # The bonus is for a turn-up to come, and must not count beside the turn-up.
                    so_far = line.value if step.card & blockers else line.rank
                    candidates.append(
                        (so_far + certainty * (gain + priority[step]), line, gain, step)
                    )
        if not candidates:
            break
        candidates.sort(key=itemgetter(0), reverse=True)
        kept: dict[Board, Branch] = {}
        moved = set()
        for _, parent, gain, step in candidates:
            # A full beam still looks for better orders of the steps that it has.
            is_full = len(kept) >= width
            if is_full and parent.moved ^ step.card not in moved:
                continue
            board = parent.board.play(step)
            if rewinds:
                board = board.rewound()
            if is_full and board not in kept:
                continue
            if rival := best.get(board):
                value = parent.value + parent.certainty * (gain + rival.promise - parent.promise)
                sooner = rival.commitment - parent.commitment - parent.certainty
                if value + caution * sooner <= rival.value + _TIE:
                    continue
            best[board] = kept[board] = line = extended(appraiser, parent, gain, step, board)
            moved.add(line.moved)
        beam = list(kept.values())
        lines += beam
    return lines


def _strands(board: Board, step: Step) -> bool:
    """Whether the step gets no further, and sends up a card that might be taken down again."""
    card, goes_home = step
    if not (goes_home and card & board.face_up & ~board.blockers & ~safe(board.home)):
        return False
    waiting = children(card) & needing_a_base(board)
    return bool(waiting and waiting & ~board.play(step).openings()[0])
