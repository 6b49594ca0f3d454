"""Moves in words, for hints, the review and screen readers."""

from solitaire.klondike.moves import Move, Zone
from solitaire.klondike.position import Position


def describe_move(position: Position, move: Move) -> str:
    """Such as "7 of hearts onto the 8 of spades"."""
    if move.card is None:
        return "draw from the stock" if position.stock else "turn the waste over"
    if move.target.zone is Zone.FOUNDATION:
        return f"{move.card.name} to its foundation"
    if column := position.cards_at(move.target):
        return f"{move.card.name} onto the {column[-1].name}"
    return f"{move.card.name} to {move.target}"


def describe_turn(before: Position, move: Move, after: Position) -> str:
    """A move that was made, with the cards that it brought to light."""
    if move.card is None:
        if not after.waste:
            return "Turned the waste over."
        *covered, top = (card.name for card in after.waste[-after.fan :])
        return f"Drew {top}{' over ' + ' and '.join(covered[::-1]) if covered else ''}."
    words = f"{sentence(describe_move(before, move))}."
    source, _ = before.lift(move.card)
    left = after.cards_at(source)
    if before.hidden != after.hidden:
        return f"{words} Turned up {left[-1].name}."
    if source.zone is Zone.WASTE and left:
        return f"{words} The waste shows {left[-1].name}."
    return words if left else f"{words} {sentence(str(source))} is empty."


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
