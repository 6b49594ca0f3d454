"""The thirteen piles. Each lays out, draws and hit-tests its cards, and says what it takes."""

from solitaire.piles.card_pile import CardPile
from solitaire.piles.deck_pile import DeckPile
from solitaire.piles.discard_pile import DiscardPile
from solitaire.piles.suit_pile import SuitPile
from solitaire.piles.table_pile import TablePile

__all__ = ["CardPile", "DeckPile", "DiscardPile", "SuitPile", "TablePile"]
