"""Whether a state is lost even if no move ever got in the way of another.

In this best case a card that is turned up, laid or sent home stays there to be built on for good,
and takes no room from any other. Only the cards that are laid already keep their places, until they
go home. No move can then do harm, so all are made at once, with nothing to search.

Whatever any of the games can do from the state, the best case does too. Move by move, it has at
least the same cards face up, home and in reach, and no card laid that the game has not. So a state
whose best case comes to a halt is lost, and no line from it brings more cards home than that has.
"""

from typing import Final

from solitaire.solver.cardsets import DECK_BITS, fitting, foundations, uncovered
from solitaire.solver.search.exact import ExactGame, State

NO_STATE_BEFORE: Final = -1
_NEVER_CLEARED: Final = 1 << DECK_BITS


def obstacles(state: State) -> int:
    """The cards that lie in the way: those laid, and those in a waste that is never turned over."""
    face_up, anchors, _, _, talon, _ = state
    return face_up ^ anchors | talon.left_behind


class BestCase:
    """Plays out the best case for the states of one game."""

    def __init__(self, game: ExactGame) -> None:
        self.goal = DECK_BITS  # the cards that a line must bring home
        self._game = game
        self._covering = ~game.bottom_cards
        # Each talon card with all that are drawn after it, by its bit_length.
        self._onwards: list[int] = [0] * (DECK_BITS + 1)
        cards = 0
        for card in reversed(game.problem.talon):
            self._onwards[card.bit_length()] = cards = cards | card

    def is_hopeless(self, state: State, harmless: int = NO_STATE_BEFORE) -> bool:
        """True only if no line from the state reaches the goal.

        `harmless` are the obstacles of the state before, which had hope. Once the others are out
        of the way the rest of the best case seldom fails, and it is not worth its time.
        """
        face_up, anchors, built, reserve, talon, _ = state
        home = built.cards
        laid = face_up & ~(anchors | home)
        if harmless == NO_STATE_BEFORE:
            blocking, buried = _NEVER_CLEARED, 0
        else:
            blocking, buried = laid & ~harmless, talon.left_behind & ~harmless
            if not (blocking or buried):
                return False

        game, covering = self._game, self._covering
        under, movable = game.under, game.movable
        shown = face_up | game.pegs
        at_hand = face_up | home | reserve
        order, drawn = talon.order, talon.waste
        is_last_pass = talon.redeals == 0
        waste = list(order[:drawn]) if is_last_pass else []
        untried = 0 if is_last_pass else talon.reach
        at_hand |= untried

        while True:
            free = uncovered(shown, laid)
            fits = fitting(free, laid, anchors)
            blocking &= laid & ~fits | _NEVER_CLEARED
            if not (blocking or buried & ~at_hand):
                return False
            wanted = built.next_up & (free | ~face_up)
            playable = fits & ~shown | wanted
            moving = anchors & (fits & movable | wanted)

            if is_last_pass:
                # Cards are drawn only when all else is stuck, so none is buried that need not be.
                if not (moving or playable & at_hand or (waste and waste[-1] & playable)):
                    while drawn < len(order):
                        waste += order[drawn : drawn + talon.draw]
                        drawn += talon.draw
                        if waste[-1] & playable:
                            break
                    else:
                        return built.count < self.goal
                while waste and waste[-1] & playable:
                    at_hand |= waste.pop()
            elif played := untried & (playable | shown | home):
                # Playing a card can bring into reach only the one before it, and those after it.
                first = talon.first_place(played)
                onwards = self._onwards[order[first].bit_length()]
                before = order[first - 1] if first else 0
                untried = untried & ~onwards | before
                at_hand |= onwards & talon.cards | before
            elif not (moving or playable & at_hand):
                return built.count < self.goal

            shown |= fits & at_hand
            if rising := wanted & at_hand:
                home |= rising
                built = foundations(home)
                if built.count >= self.goal:
                    return False
                laid &= ~rising
            while moving:
                moving ^= (card := moving & -moving)
                turned = under[card.bit_length()]
                anchors ^= card | turned
                shown |= turned
                at_hand |= turned
            if not (anchors & covering or (is_last_pass and (waste or drawn < len(order)))):
                return False
