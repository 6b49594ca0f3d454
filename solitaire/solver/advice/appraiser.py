"""What a board is worth, and what each step from it gains. This is the planner's inner loop."""

from typing import Final

from solitaire.solver.advice.board import Board, Outlook
from solitaire.solver.cardsets import (
    DECK,
    DECK_BITS,
    KINGS,
    LOWER,
    RANK,
    children,
    each,
    face,
    next_up,
    parents,
    twins,
)
from solitaire.solver.steps import COLUMN_STEPS, HOME_STEPS, Step

_NEARLY_DUE: Final = 2
_FADE: Final = 0.75  # of a bonus or a priority, for each card that the turn-up waits for
_PRIORITY: Final = 0.3  # of the bonus


class RatedStep:
    """A step worth trying."""

    __slots__ = ("card", "gain", "step", "urgency")

    def __init__(self, step: Step, card: int, gain: float, urgency: float) -> None:
        self.step = step
        self.card = card
        self.gain = gain
        self.urgency = urgency  # the gain, and more if the step is on the way to a turn-up


class Appraisal:
    __slots__ = ("bonus", "options", "promise")

    def __init__(self, promise: float, bonus: float, options: list[RatedStep]) -> None:
        self.promise = promise  # what a board is worth for the moves that it keeps open
        self.bonus = bonus  # how much more it is worth searching from
        self.options = options


class Appraiser:
    """Remembers its answers, as the searches of one call meet many of the same boards."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.weights = weights = outlook.weights
        self._unknown = outlook.unknown
        self._stock_unseen = outlook.stock_unseen
        self._counts_trips = not (outlook.stock_unseen or outlook.free_passes)
        self._turn_up = {
            card: weights.turn_up
            + weights.turn_up_per_depth * depth
            + weights.turn_up_per_rank * face(card)
            for card, depth in outlook.depths
        }
        self._contested = KINGS | twins(outlook.unknown | sum(self._turn_up))
        hidden = sum(depth for _, depth in outlook.depths)
        self._stock_play = (
            weights.stock_unseen if outlook.stock_unseen else weights.stock_known
        ) + (weights.stock_per_hidden * hidden if hidden else weights.stock_at_end)
        # Without this, a narrow beam would drop a line just before its turn-up.
        self._bonus = weights.turn_up * weights.later - weights.blocker_ready
        self._laying_priority, self._home_priority = _priorities(outlook, self._bonus)
        self._known: dict[object, Appraisal] = {}

    def appraise(self, board: Board) -> Appraisal:
        if (appraisal := self._known.get(board.key)) is None:
            appraisal = self._known[board.key] = self.appraise_afresh(board)
        return appraisal

    def forget(self) -> None:
        self._known.clear()

    def appraise_afresh(self, board: Board, safe_first: bool = True) -> Appraisal:
        blockers, home, talon = board.blockers, board.home, board.talon
        weights, unknown = self.weights, self._unknown
        fitting, rising = board.openings()
        wanted, stock, in_stock, reachable = home.next_up, talon.order, talon.cards, talon.reach

        usable = fitting | wanted
        playable = usable & reachable
        ready = ((fitting | rising) & blockers).bit_count()
        promise = (
            weights.unknown_fits * (fitting & unknown).bit_count()
            + weights.unknown_due * (wanted & unknown).bit_count()
            + weights.blocker_ready * ready
            + weights.blocker_due_next * (next_up(home.cards | wanted) & blockers).bit_count()
            + weights.rising * rising.bit_count()
            + weights.parent_reachable * (children(reachable) & blockers).bit_count()
        )
        if playable:
            following = children(fitting & reachable) & ~fitting
            promise += (
                weights.any_playable
                + weights.stock_playable * playable.bit_count()
                + weights.stock_follows * (following & in_stock).bit_count()
                + weights.unknown_follows * (following & unknown).bit_count()
            )
        if not stock:
            promise += weights.any_playable
        elif talon.draw == 3:
            first, size = 2, len(stock)
            while first < size and not stock[first] & usable:
                first += 3
            if first < size:
                promise += weights.first_playable * first
                shifted = sum(stock[first + 1 :: 3]) & usable
                promise += weights.playable_shifted * shifted.bit_count()
            else:
                promise += weights.first_playable * size
            promise += weights.out_of_reach * (usable & in_stock & ~reachable).bit_count()
            if stock[-1] & usable:
                promise += weights.last_playable
        bonus = self._bonus
        if not ready:
            # Stock cards that could be laid on each other may yet lead down to a blocker.
            chain = fitting
            while chain and not chain & blockers:
                chain = children(chain & in_stock)
                bonus *= _FADE
            if not chain:
                bonus = 0.0

        if safe_first and (cards := rising & home.safe):
            card = cards & -cards
            gain = self._leaving(board, card) + self._going_up(board, card)
            return Appraisal(promise, bonus, [self._to_home(card, gain)])
        options = []
        while rising:
            rising ^= (card := rising & -rising)
            gain = self._leaving(board, card) + self._going_up(board, card)
            options.append(self._to_home(card, gain))
        cards = fitting & (blockers | board.floor & ~KINGS)
        while cards:
            cards ^= (card := cards & -cards)
            gain = self._leaving(board, card) + self._landing(board, card)
            options.append(self._to_column(card, gain))
        if playable:
            options += self.stock_options(board, playable, fitting, self._counts_trips)
        if cards := board.worth_taking_down(fitting):
            waiting = needing_a_base(board) & ~fitting
            for card in each(cards):
                if children(card) & waiting:
                    options.append(self._to_column(card, weights.take_down))
        return Appraisal(promise, bonus, options)

    def stock_options(
        self, board: Board, cards: int, fitting: int, with_trips: bool
    ) -> list[RatedStep]:
        """The steps of these stock cards, to a foundation or, if `fitting`, to a column."""
        weights, talon, wanted = self.weights, board.talon, board.home.next_up
        shared, per_place = self._stock_play, 0.0
        if not self._stock_unseen:
            shared += weights.stock_per_size * len(talon.order)
            per_place = weights.stock_per_place
        options = []
        while cards:
            cards ^= (card := cards & -cards)
            place, rank = talon.order.index(card), face(card)
            gain = shared + per_place * place
            if with_trips:
                trip = talon.trips[place]
                gain += weights.click * trip.clicks + weights.redeal * trip.redeals
            if card & wanted:
                extra = weights.stock_up + weights.stock_up_per_rank * rank
                options.append(self._to_home(card, gain + extra + self._going_up(board, card)))
            if card & fitting:
                if card & self._contested:
                    gain += self._landing(board, card)
                options.append(self._to_column(card, gain + weights.stock_per_rank * rank))
        return options

    def _to_home(self, card: int, gain: float) -> RatedStep:
        index = card.bit_length()
        return RatedStep(HOME_STEPS[index], card, gain, gain + self._home_priority[index])

    def _to_column(self, card: int, gain: float) -> RatedStep:
        index = card.bit_length()
        return RatedStep(COLUMN_STEPS[index], card, gain, gain + self._laying_priority[index])

    def _leaving(self, board: Board, card: int) -> float:
        if card & board.blockers:
            return self._turn_up[card]
        return self.weights.empty_column if card & board.floor else 0.0

    def _going_up(self, board: Board, card: int) -> float:
        weights = self.weights
        gain = weights.go_up + weights.go_up_per_rank * face(card)
        if not card & board.home.safe:
            unknown = (children(card) & self._unknown).bit_count()
            blockers = (children(card) & board.blockers).bit_count()
            gain += weights.orphan_unknown * unknown + weights.orphan_blocker * blockers
            if twins(card) & board.face_up:
                gain += weights.orphan_has_spare * (unknown + blockers)
        return gain

    def _landing(self, board: Board, card: int) -> float:
        weights, unknown = self.weights, self._unknown
        if card & KINGS:
            return weights.last_space * (KINGS & unknown).bit_count() if board.spaces == 1 else 0.0
        rival = twins(card)
        if not (rival & (unknown | board.blockers) and (spare := parents(card) & ~board.face_up)):
            return 0.0
        if not rival & unknown:
            gain = weights.rival_blocker
        elif self._stock_unseen:
            gain = weights.rival_unknown + weights.rival_in_first_pass
        else:
            gain = weights.rival_unknown
        if (LOWER[rival] & ~board.home.cards).bit_count() <= _NEARLY_DUE:
            gain += weights.rival_nearly_due
        if not spare & (unknown | board.home.cards):
            gain += weights.rival_has_spare
        return gain


def _priorities(outlook: Outlook, bonus: float) -> tuple[list[float], list[float]]:
    """How much sooner to try laying each card, and sending it home, on the way to a turn-up."""
    laying, home = [0.0] * (DECK_BITS + 1), [0.0] * (DECK_BITS + 1)
    for blocker, _ in outlook.depths:
        priority, cards = _PRIORITY * bonus, blocker
        while cards := (cards | twins(cards)) << RANK & DECK & ~outlook.unknown:
            for card in each(cards):
                laying[card.bit_length()] = max(priority, laying[card.bit_length()])
            priority *= _FADE
        if not LOWER[blocker] & outlook.unknown:
            priority = _PRIORITY * bonus
            for card in reversed(each(LOWER[blocker])):
                home[card.bit_length()] = max(priority, home[card.bit_length()])
                priority *= _FADE
    return laying, home


def needing_a_base(board: Board) -> int:
    """The cards worth taking a card down for: blockers, and stock cards that lead down to one."""
    in_stock = board.talon.cards
    needy = cards = board.blockers
    while cards := (cards | twins(cards)) << RANK & in_stock & ~needy:
        needy |= cards
    return needy
