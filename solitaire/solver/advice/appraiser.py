"""What a board is worth, and what each step from it gains. This is the planner's inner loop."""

from solitaire.solver.advice.board import Board, Outlook
from solitaire.solver.cardsets import (
    CARD,
    DECK,
    KINGS,
    LOWER,
    RANK,
    children,
    each,
    next_up,
    parents,
    safe,
    tops,
    twins,
)
from solitaire.solver.steps import TO_COLUMN, TO_HOME, Step

Option = tuple[float, Step]  # a step worth trying, after what it gains
# What a board is worth for the moves that it keeps open; how much more it is worth searching
# from; and its options.
Appraisal = tuple[float, float, list[Option]]

_NEARLY_DUE = 2
_FADE = 0.75  # of a bonus or a priority, for each card that the turn-up waits for
_PRIORITY = 0.3  # of the bonus

_FACE = {bit: card.face for bit, card in CARD.items()}
_CHILDREN = {card: children(card) for card in CARD}
_PARENTS = {card: parents(card) for card in CARD}
_TWIN = {card: twins(card) for card in CARD}


class Appraiser:
    """Remembers its answers, as the searches of one call meet many of the same boards."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._weights = weights = outlook.weights
        self._unknown, self._stock_unseen = outlook.unknown, outlook.stock_unseen
        self._counts_trips = not (outlook.stock_unseen or outlook.free_passes)
        self._turn_up = {
            card: weights.turn_up
            + weights.turn_up_per_depth * depth
            + weights.turn_up_per_rank * _FACE[card]
            for card, depth in outlook.depths
        }
        self._contested = KINGS | twins(outlook.unknown | sum(self._turn_up))
        hidden = sum(depth for _, depth in outlook.depths)
        self._stock_play = (
            weights.stock_unseen if outlook.stock_unseen else weights.stock_known
        ) + (weights.stock_per_hidden * hidden if hidden else weights.stock_at_end)
        # Without this, a narrow beam would drop a line just before its turn-up.
        self._bonus = weights.turn_up * weights.later - weights.blocker_ready
        self.priority = _priorities(outlook, self._bonus)
        self._known: dict[Board, Appraisal] = {}

    def appraise(self, board: Board) -> Appraisal:
        if (appraisal := self._known.get(board)) is None:
            appraisal = self._known[board] = self.appraise_afresh(board)
        return appraisal

    def forget(self) -> None:
        self._known.clear()

    def appraise_afresh(self, board: Board, safe_first: bool = True) -> Appraisal:
        face_up, blockers, floor, _, home, stock, _, draw, _ = board
        weights, unknown = self._weights, self._unknown
        fitting, rising = board.openings()
        wanted = next_up(home)
        in_stock = ~(face_up | home | unknown)
        reachable = board.reachable()

        usable = fitting | wanted
        playable = usable & reachable
        ready = ((fitting | rising) & blockers).bit_count()
        promise = (
            weights.unknown_fits * (fitting & unknown).bit_count()
            + weights.unknown_due * (wanted & unknown).bit_count()
            + weights.blocker_ready * ready
            + weights.blocker_due_next * (next_up(home | wanted) & blockers).bit_count()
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
        elif draw == 3:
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

        if safe_first and (cards := rising & safe(home)):
            card = cards & -cards
            gain = self._leaving(board, card) + self._going_up(board, card)
            return promise, bonus, [(gain, TO_HOME[card])]
        options = []
        for card in each(rising):
            gain = self._leaving(board, card) + self._going_up(board, card)
            options.append((gain, TO_HOME[card]))
        for card in each(fitting & (blockers | floor & ~KINGS)):
            gain = self._leaving(board, card) + self._landing(board, card)
            options.append((gain, TO_COLUMN[card]))
        if playable:
            options += self.stock_options(board, playable, fitting, self._counts_trips)
        if cards := fitting & tops(home) & ~safe(home):
            waiting = needing_a_base(board) & ~fitting
            for card in each(cards):
                if _CHILDREN[card] & waiting:
                    options.append((weights.take_down, TO_COLUMN[card]))
        return promise, bonus, options

    def stock_options(
        self, board: Board, cards: int, fitting: int, with_trips: bool
    ) -> list[Option]:
        """The steps of these stock cards, to a foundation or, if `fitting`, to a column."""
        weights, stock, wanted = self._weights, board.stock, next_up(board.home)
        shared, per_place = self._stock_play, 0.0
        if not self._stock_unseen:
            shared += weights.stock_per_size * len(stock)
            per_place = weights.stock_per_place
        ways = board.trips() if with_trips else None
        options = []
        for card in each(cards):
            place, face = stock.index(card), _FACE[card]
            gain = shared + per_place * place
            if ways:
                clicks, redeals = ways[place]
                gain += weights.click * clicks + weights.redeal * redeals
            if card & wanted:
                extra = weights.stock_up + weights.stock_up_per_rank * face
                options.append((gain + extra + self._going_up(board, card), TO_HOME[card]))
            if card & fitting:
                if card & self._contested:
                    gain += self._landing(board, card)
                options.append((gain + weights.stock_per_rank * face, TO_COLUMN[card]))
        return options

    def _leaving(self, board: Board, card: int) -> float:
        if card & board.blockers:
            return self._turn_up[card]
        return self._weights.empty_column if card & board.floor else 0.0

    def _going_up(self, board: Board, card: int) -> float:
        weights = self._weights
        gain = weights.go_up + weights.go_up_per_rank * _FACE[card]
        if not card & safe(board.home):
            unknown = (_CHILDREN[card] & self._unknown).bit_count()
            blockers = (_CHILDREN[card] & board.blockers).bit_count()
            gain += weights.orphan_unknown * unknown + weights.orphan_blocker * blockers
            if _TWIN[card] & board.face_up:
                gain += weights.orphan_has_spare * (unknown + blockers)
        return gain

    def _landing(self, board: Board, card: int) -> float:
        weights, unknown = self._weights, self._unknown
        if card & KINGS:
            return weights.last_space * (KINGS & unknown).bit_count() if board.spaces == 1 else 0.0
        rival = _TWIN[card]
        if not (rival & (unknown | board.blockers) and (spare := _PARENTS[card] & ~board.face_up)):
            return 0.0
        if not rival & unknown:
            gain = weights.rival_blocker
        elif self._stock_unseen:
            gain = weights.rival_unknown + weights.rival_in_first_pass
        else:
            gain = weights.rival_unknown
        if (LOWER[rival] & ~board.home).bit_count() <= _NEARLY_DUE:
            gain += weights.rival_nearly_due
        if not spare & (unknown | board.home):
            gain += weights.rival_has_spare
        return gain


def _priorities(outlook: Outlook, bonus: float) -> dict[Step, float]:
    """For each step, how much sooner to try it because it is on the way to a turn-up."""
    priorities = dict.fromkeys([*TO_HOME.values(), *TO_COLUMN.values()], 0.0)
    for blocker, _ in outlook.depths:
        priority, cards = _PRIORITY * bonus, blocker
        while cards := (cards | twins(cards)) << RANK & DECK & ~outlook.unknown:
            for card in each(cards):
                priorities[TO_COLUMN[card]] = max(priority, priorities[TO_COLUMN[card]])
            priority *= _FADE
        if not LOWER[blocker] & outlook.unknown:
            priority = _PRIORITY * bonus
            for card in reversed(each(LOWER[blocker])):
                priorities[TO_HOME[card]] = max(priority, priorities[TO_HOME[card]])
                priority *= _FADE
    return priorities


def needing_a_base(board: Board) -> int:
    """The cards worth taking a card down for: blockers, and stock cards that lead down to one."""
    in_stock = sum(board.stock)
    needy = cards = board.blockers
    while cards := (cards | twins(cards)) << RANK & in_stock & ~needy:
        needy |= cards
    return needy
