"""What a review puts on the table to bear out its words."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.klondike.errors import IllegalMoveError
from solitaire.klondike.moves import Move, Zone
from solitaire.klondike.position import Position
from solitaire.klondike.rules import fits_on_column
from solitaire.solver.judging.findings import Finding
from solitaire.solver.judging.habits import blockers
from solitaire.solver.judging.missed import Idea, MissedMove
from solitaire.solver.judging.values import Fault, UnluckyCard
from solitaire.solver.ways import Moves


class Evidence(NamedTuple):
    line: Moves = ()  # what to play instead, as far as it makes the point
    win: Moves = ()  # the line and the rest of the game, if the line is proved to win
    needy: Card | None = None  # the card that the words are about
    hidden: Card | None = None  # the unseen card that decided the game
    # The positions whose decks are shown: the present one, and perhaps one after a card has left.
    decks: tuple[Position, ...] = ()
    start: Position | None = None  # where the line starts, if that is not the page's position


class Difference(Enum):
    """How a win differs from the move that lost, in terms of a WinningChoice's `card`."""

    OTHER_CARD = auto()  # `card` takes the same place at once
    SAVE_PLACE = auto()  # `card` takes it later
    LEAVE = auto()  # the played `card` stays where it is for now
    OTHER_MOVE = auto()  # `card` is played first, or elsewhere


class WinningChoice(NamedTuple):
    difference: Difference
    card: Card
    line: Moves
    win: Moves


class Need(Enum):
    """Why an unseen card mattered, in terms of an Importance's `other` card."""

    SAME_PLACE = auto()  # it fits the place that `other` took
    LOST_BASE = auto()  # it fits on `other`, which went to its foundation
    IS_BASE = auto()  # `other` fits on it
    GOES_FIRST = auto()  # it goes to the foundation before `other`
    FOUNDATION = auto()  # no card in sight waits for it, but its foundation does


class Importance(NamedTuple):
    need: Need
    other: Card | None = None


def importance(before: Position, move: Move, unlucky: UnluckyCard, kept: Card) -> Importance:
    """`kept` is the card of the winning choice. The cards nearest to the move are tried first."""
    card, played, covered = unlucky.card, move.card, before.cards_at(move.target)[-1:]
    if played and move.target.zone is Zone.COLUMN and fits_on_column(card, covered):
        return Importance(Need.SAME_PLACE, played)
    if played and move.target.zone is Zone.FOUNDATION and fits_on_column(card, [played]):
        return Importance(Need.LOST_BASE, played)
    blocked = [each for each in blockers(before) if each != played]
    blocked.sort(key=lambda each: each not in (unlucky.under, kept))
    for other in (*blocked, kept):
        if other != played and fits_on_column(other, [card]):
            return Importance(Need.IS_BASE, other)
    # A card from the deck that was laid on another has to leave again for its foundation.
    laid = [played] if played and played in before.waste and move.target.zone is Zone.COLUMN else []
    for other in (*blocked, *covered, *laid):
        if other.suit == card.suit and other.face > card.face:
            return Importance(Need.GOES_FIRST, other)
    return Importance(Need.FOUNDATION)


def winning_choice(before: Position, move: Move, win: Moves) -> WinningChoice:
    """Where a win parts from the move that lost. `win` starts from the position `before`."""
    if move.card is None or win[0].card == move.card:
        assert win[0].card, "the win starts with the draw that lost"
        return WinningChoice(Difference.OTHER_MOVE, win[0].card, win[:1], win)
    positions = list(accumulate(win, Position.play, initial=before))
    own = next(made for made, later in enumerate(win) if later.card == move.card)
    place = before.cards_at(move.target)[-1:] if move.target.zone is Zone.COLUMN else None
    for made, (card, target) in enumerate(win[:own]):
        if card and target == move.target and positions[made].cards_at(target)[-1:] == place:
            sooner = (win[made], *win[:made], *win[made + 1 :])
            if _wins(before, sooner):
                return WinningChoice(Difference.OTHER_CARD, card, sooner[:1], sooner)
            return WinningChoice(Difference.SAVE_PLACE, card, win[: made + 1], win)
    shown = next((n for n in range(own + 1) if positions[n].hidden != before.hidden), own + 1)
    return WinningChoice(Difference.LEAVE, move.card, win[:shown], win)


def evidence_for(finding: Finding, before: Position, move: Move, win: Moves) -> Evidence:
    """`win` starts from the position `before`. It may be empty unless the move lost the game."""
    judgement = finding.judgement
    if judgement and judgement.why:
        line, needy = judgement.better, judgement.why.needy
        moved = [each.card for each in line]
        if needy and needy in moved:
            line = line[: moved.index(needy) + 1]
        decks = _decks(before, needy, move if judgement.why.fault is Fault.SHIFTED_STOCK else None)
        return Evidence(line, win if win[: len(line)] == line else (), needy, None, decks)
    choice = winning_choice(before, move, win)
    hidden = finding.unlucky and finding.unlucky.card
    needy = None if choice.difference is Difference.LEAVE else choice.card
    decks = _decks(before, hidden) or _decks(before, needy)
    return Evidence(choice.line, choice.win, needy, hidden, decks)


def evidence_of_missed(missed: MissedMove, position: Position, win: Moves) -> Evidence:
    decks = _decks(position, missed.needy)
    if missed.idea is Idea.REACH:
        played = [move.card for move in win].index(missed.card) + 1
        decks = (position, position.after(win[:played]))
    return Evidence(missed.line, win, missed.needy, None, decks)


def _decks(position: Position, card: Card | None, move: Move | None = None) -> tuple[Position, ...]:
    """The positions whose decks show where the card is. None are needed for a card in view."""
    if card not in position.waste[:-1] + position.stock:
        return ()
    return (position, position.play(move)) if move else (position,)


def _wins(position: Position, moves: Sequence[Move]) -> bool:
    try:
        return position.after(moves).is_won
    except IllegalMoveError:
        return False
