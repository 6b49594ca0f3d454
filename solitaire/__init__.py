"""Klondike for the desktop."""

from solitaire.cards import Card, CardDeck, CardHand

__all__ = ["Card", "CardDeck", "CardHand"]
__version__ = "4.0.0"
