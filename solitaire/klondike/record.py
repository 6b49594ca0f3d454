"""A deal with its rules and moves, and how it is written."""

from typing import NamedTuple

from solitaire.cards import RANKS, SUITS
from solitaire.klondike.deals import Deal
from solitaire.klondike.moves import Move
from solitaire.klondike.notation import format_deal, format_moves
from solitaire.klondike.position import Cards, Position
from solitaire.klondike.rules import Rules, Scoring


class Record(NamedTuple):
    deal: Deal
    rules: Rules
    moves: tuple[Move, ...] = ()

    @property
    def opening(self) -> Position:
        return self.deal.opening(self.rules)

    @property
    def position(self) -> Position:
        """Where the moves end."""
        return self.opening.after(self.moves)

    @property
    def for_sharing(self) -> str:
        return f"Deal: {self.deal.number}\n{self}\n" if self.deal.number else f"{self}\n"

    @property
    def in_a_line(self) -> str:
        """The deal and the rules, with no card given away."""
        deal = self.deal.number or format_deal(self.deal)
        scoring = "no" if self.rules.scoring is Scoring.NONE else self.rules.scoring
        parts = [f"Solitaire deal {deal}", f"draw {self.rules.draw}", f"{scoring} scoring"]
        if (limit := self.rules.redeals) is not None:
            parts.append("1 redeal" if limit == 1 else f"{limit or 'no'} redeals")
        if self.rules.face_up:
            parts.append("face up")
        return ", ".join(parts)

    def __str__(self) -> str:
        start = self.opening
        lines = [f"Draw: {self.rules.draw}", f"Scoring: {self.rules.scoring}"]
        if self.rules.redeals is not None:
            lines.append(f"Redeals: {self.rules.redeals}")
        if self.rules.face_up:
            lines.append("Face up: yes")
        if start.redeals:
            lines.append(f"Redeals made: {start.redeals}")
        if any(start.foundations):
            tops = (f"{suit}-{f'0{RANKS}'[n]}" for suit, n in _heights_in_order(start).items())
            lines.append(f"Foundations: {' '.join(tops)}")
        if start.waste:
            lines.append(f"Waste: {_pile_text(start.waste, len(start.waste) - start.fan)}")
        lines.append(f"Talon: {_pile_text(start.stock)}".rstrip())
        lines += (text or ":" for text in map(_pile_text, start.columns, start.hidden))
        if self.moves:
            lines.append(f"Moves: {format_moves(self.moves)}")
        return "\n".join(lines)


def position_as_json(position: Position) -> dict[str, object]:
    """All that it takes to read the position back."""
    return {
        "tableau": [[*map(str, column)] for column in position.columns],
        "hidden": position.hidden,
        "stock": [*map(str, position.stock)],
        "waste": [*map(str, position.waste)],
        "foundations": position.heights,
        "foundation_order": "".join(_heights_in_order(position)),
        "fan": position.fan,
        "redeals": position.redeals,
        "draw": position.rules.draw,
        "scoring": position.rules.scoring,
        "max_redeals": position.rules.max_redeals,
        "face_up": position.rules.face_up,
    }


def _pile_text(cards: Cards, covered: int = 0) -> str:
    return " ".join([*(f"<{card}>" for card in cards[:covered]), *map(str, cards[covered:])])


def _heights_in_order(position: Position) -> dict[str, int]:
    """Each suit's height, in the order of the foundations. Unstarted suits fill the empty ones."""
    not_begun = (suit for suit in SUITS if not position.heights[suit])
    return {pile[0].suit if pile else next(not_begun): len(pile) for pile in position.foundations}
