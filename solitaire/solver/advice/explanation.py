"""The reason for a hint. Every claim in it is checked against what the player has seen."""

from solitaire.cards import Card
from solitaire.klondike.moves import DRAW, Move
from solitaire.klondike.position import Position
from solitaire.klondike.scoring import score_after_move
from solitaire.solver.advice.board import Board, Knowledge
from solitaire.solver.cardsets import BIT, CARD, KINGS, children, lowest, twins
from solitaire.solver.reasons import Aim, PassedOver, Reason, Spot, Why
from solitaire.solver.steps import TO_COLUMN, TO_HOME, Step, Steps, columns_for

_HIGH_SCORE = 10_000  # far from the floor, so that the whole penalty shows


def explain(position: Position, knowledge: Knowledge, steps: Steps, move: Move) -> Reason:
    """The reason for the move that starts a plan. With no steps, it is a look at the stock."""
    board = knowledge.board
    if move != DRAW:
        return _for_card(board, steps[0], move)
    passed = _passed_over(position, knowledge, steps)
    if not steps:
        return Reason(
            Aim.SHOW_CARD if board.talon.draw == 1 else Aim.SHOW_CARDS, passed_over=passed
        )
    step = steps[0]
    redeals = board.talon.trips[board.talon.order.index(step.card)].redeals
    cost = _redeal_cost(position) if redeals else 0
    return Reason(Aim.LEAD_TO, CARD[step.card], _onto(position, step), cost, passed)


def _for_card(board: Board, step: Step, move: Move) -> Reason:
    card, goes_home = step
    if move.card != CARD[card]:
        return Reason(Aim.FREE, CARD[card])
    if card & board.blockers:
        return Reason(Aim.TURN_UP)
    if goes_home:
        return Reason(Aim.BUILD_UP, CARD[card])
    if card & board.floor:
        return Reason(Aim.EMPTY_COLUMN)
    fitting, _ = board.openings()
    after = board.play(step)
    for waiting in board.blockers, after.talon.reach:
        if cards := children(card) & waiting & ~fitting:
            return Reason(Aim.MAKE_PLACE, CARD[cards & -cards])
    return Reason(Aim.GIVE_BASE if card & board.home.cards else Aim.BRING_INTO_PLAY)


def _onto(position: Position, step: Step) -> Card | Spot:
    if step.goes_home:
        return Spot.FOUNDATION
    column = position.cards_at(columns_for(position, CARD[step.card])[0])
    return column[-1] if column else Spot.EMPTY_COLUMN


def _redeal_cost(position: Position) -> int:
    before = position._replace(stock=(), waste=position.waste + position.stock)
    return _HIGH_SCORE - score_after_move(_HIGH_SCORE, before, DRAW, before.play(DRAW))


def _passed_over(position: Position, knowledge: Knowledge, plan: Steps) -> PassedOver | None:
    """The playable card that a click passes over. Its plan is empty for a look at the stock."""
    board, outlook = knowledge
    if (step := _most_tempting(position, board)) is None:
        return None
    card, after = CARD[step.card], board.play(step)
    can_wait = outlook.stock_unseen and _stays(position, board, step.card)
    # If Hint sees the whole stock before it chooses, that reason outranks any other.
    if can_wait and outlook.looks_first:
        return PassedOver(card, Why.LOOK_FIRST)

    planned = sum({later.card for later in plan}) & ~step.card
    if step.card in board.talon.order and (
        lost := planned & board.talon.reach & ~after.talon.reach
    ):
        first = next(later.card for later in plan if later.card & lost)
        return PassedOver(card, Why.KEEP_IN_REACH, CARD[first])

    homeless = board.blockers | outlook.unknown | planned & board.talon.cards
    fitting, still_fitting = board.openings()[0], after.openings()[0]
    if step.goes_home:
        why, needy = Why.KEEP_BASE, children(step.card & ~board.home.safe) & ~still_fitting
    else:
        rivals = KINGS ^ step.card if step.card & KINGS else twins(step.card)
        why, needy = Why.KEEP_PLACE, rivals & fitting & ~still_fitting
    # A card that can go up needs no column.
    if needy := needy & homeless & ~after.home.next_up:
        return PassedOver(card, why, CARD[lowest(needy & ~outlook.unknown or needy)])
    return PassedOver(card, Why.LOOK_FIRST if can_wait else Why.NO_HURRY)


def _most_tempting(position: Position, board: Board) -> Step | None:
    """The waste's card, else a turn-up, a card that can go up, or one that leaves its column."""
    fitting, _ = board.openings()
    top = BIT[position.waste[-1]] if position.waste else 0
    exposed = sum([BIT[column[-1]] for column in position.columns if column])
    rising = (top | exposed) & board.home.next_up
    for cards in top, board.blockers, rising, board.floor & ~KINGS:
        if cards & rising:
            return TO_HOME[lowest(cards & rising)]
        if cards & fitting:
            return TO_COLUMN[lowest(cards & fitting)]
    return None


def _stays(position: Position, board: Board, card: int) -> bool:
    """Whether the card can still be had after clicks alone have shown the whole stock."""
    return bool(card & board.face_up) or (
        position.redeals_left != 0 and board.talon.waste % board.talon.draw == 0
    )
