"""Why a move was a mistake.

A *charge* is something that is true of the position: the move shuts out one step of one card. It is
given as the reason only if the wins that the move threw away mostly begin by needing that step.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from solitaire.cards import ACE, KING, Card
from solitaire.klondike.moves import DRAW, Move, Zone
from solitaire.klondike.position import Position
from solitaire.klondike.rules import fits_on_column
from solitaire.solver.cardsets import BIT, set_of
from solitaire.solver.judging.lines import Line
from solitaire.solver.judging.missed import in_reach
from solitaire.solver.judging.sample import Rescue
from solitaire.solver.judging.values import Diagnosis, Fault, Whereabouts
from solitaire.solver.seen import Seen
from solitaire.solver.steps import TO_COLUMN, TO_HOME, Step, columns_for, step_of


def why(seen: Seen, move: Move, better: Line, wins: Sequence[Rescue]) -> Diagnosis:
    """The reason, given wins that start with the better line in layouts that the move loses."""
    # Any layout will do: no charge looks at an unseen place.
    before = seen.filled(seen.unseen_cards)
    if move.card is None:
        return _drew_past(before, wins) or Diagnosis(Fault.UNEXPLAINED)
    waiting = _waiting(seen)
    waiting.pop(move.card, None)
    charges = dict(_charges(before, move, move.card, waiting))
    own = step_of(move)
    votes: Counter[Diagnosis] = Counter()
    for _, win in wins:
        steps = takewhile(lambda step: step != own, win)
        if first_charge := next((charges[step] for step in steps if step in charges), None):
            votes[first_charge] += 1
    for reason, _ in votes.most_common():
        # Two cards can be shut out alike, and then each layout needs one or the other.
        if 2 * sum(votes[other] for other in votes if other.fault is reason.fault) >= len(wins):
            return reason
    return _spoiled_line(before, move, better) or Diagnosis(Fault.UNEXPLAINED)


def _drew_past(before: Position, wins: Sequence[Rescue]) -> Diagnosis | None:
    """The top of the waste, if most of the wins play it before any other stock card."""
    if not before.waste:
        return None
    top = before.waste[-1]
    firsts = []
    for layout, win in wins:
        talon = set_of(layout.waste + layout.stock)
        firsts += [step.card for step in win if step.card & talon][:1]
    if 2 * firsts.count(BIT[top]) < len(wins):
        return None
    return Diagnosis(Fault.DREW_PAST, None, top, Whereabouts.STOCK)


def _charges(
    before: Position, move: Move, card: Card, waiting: dict[Card, Whereabouts]
) -> Iterator[tuple[Step, Diagnosis]]:
    for needy in in_reach(before) - in_reach(before.play(move)):
        if waiting.get(needy) is Whereabouts.STOCK:
            reason = Diagnosis(Fault.SHIFTED_STOCK, card, needy, Whereabouts.STOCK)
            yield TO_COLUMN[BIT[needy]], reason
            yield TO_HOME[BIT[needy]], reason
    if move.target.zone is Zone.FOUNDATION:
        is_base = card not in before.waste or bool(_bases(before, card))
        for needy, where in waiting.items():
            if is_base and fits_on_column(needy, [card]) and set(_bases(before, needy)) <= {card}:
                yield TO_COLUMN[BIT[needy]], Diagnosis(Fault.WENT_UP, card, needy, where)
        if card.face > ACE:
            lower = Card(card.suit, card.face - 1)
            yield (
                TO_COLUMN[BIT[lower]],
                Diagnosis(Fault.COVERED, card, lower, Whereabouts.FOUNDATION),
            )
        return
    column = before.columns[move.target.slot]
    base = column[-1] if column else None
    for needy, where in waiting.items():
        if _bases(before, needy) == [base]:
            fault = Fault.TOOK_PLACE if base else Fault.TOOK_SPACE
            yield TO_COLUMN[BIT[needy]], Diagnosis(fault, base or card, needy, where)
    # With a second base, the card could shift off the first again.
    if base and _bases(before, card) == [base]:
        yield TO_HOME[BIT[base]], Diagnosis(Fault.COVERED, card, base, Whereabouts.COLUMN)


def _spoiled_line(before: Position, move: Move, better: Line) -> Diagnosis | None:
    """The first of the better line's stock cards that would not come up in turn after the move."""
    if move.card not in before.waste:
        return None
    position = before.play(move)
    for card, _ in better:
        if card and card in position.waste + position.stock:
            if card not in in_reach(position):
                return Diagnosis(Fault.SHIFTED_STOCK, move.card, card, Whereabouts.STOCK)
            while position.waste[-1:] != (card,):
                position = position.play(DRAW)
            position = position._replace(waste=position.waste[:-1])
    return None


def _waiting(seen: Seen) -> dict[Card, Whereabouts]:
    """The cards that may yet need a place in a column."""
    anchors = [
        run[0]
        for run, hidden in zip(seen.face_up, seen.hidden, strict=True)
        if run and (hidden or run[0].face != KING)
    ]
    face_down = sum(seen.hidden)
    return {
        **dict.fromkeys(seen.unseen_cards, Whereabouts.UNSEEN),
        **{
            card: Whereabouts.UNSEEN if place < face_down else Whereabouts.STOCK
            for place, card in seen.remembered
        },
        **dict.fromkeys(seen.waste + seen.stock, Whereabouts.STOCK),
        **dict.fromkeys(anchors, Whereabouts.COLUMN),
    }


def _bases(position: Position, card: Card) -> list[Card | None]:
    """What the card could be laid on, with None for an empty column."""
    columns = [position.columns[place.slot] for place in columns_for(position, card)]
    return [column[-1] if column else None for column in columns]
