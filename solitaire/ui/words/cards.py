"""Cards and piles by name."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.klondike.moves import ANY_FOUNDATION, Place, Zone
from solitaire.ui.words.catalogue import _, pgettext


class Named(NamedTuple):
    """A card as a field of a sentence, which asks for the form that it needs: `{card:the}`."""

    card: Card

    def __format__(self, form: str) -> str:
        plain, *others = forms_of(self.card).split("\n")
        return dict(line.split(": ") for line in others)[form] if form else plain


def card_name(card: Card) -> str:
    return format(Named(card))


def forms_of(card: Card) -> str:
    """The plain name, and on each further line a form's label and the name in that form."""
    suit = _suit_name(card.suit)
    names: dict[int, Callable[[], str]] = {
        # Translators: the first line names a card in a list. Each further line is "label: form",
        # and a sentence asks for that form as {card:label}. All 13 ranks need the same labels.
        1: lambda: _("ace of {suit}\nthe: the ace of {suit}", suit=suit),
        2: lambda: _("2 of {suit}\nthe: the 2 of {suit}", suit=suit),
        3: lambda: _("3 of {suit}\nthe: the 3 of {suit}", suit=suit),
        4: lambda: _("4 of {suit}\nthe: the 4 of {suit}", suit=suit),
        5: lambda: _("5 of {suit}\nthe: the 5 of {suit}", suit=suit),
        6: lambda: _("6 of {suit}\nthe: the 6 of {suit}", suit=suit),
        7: lambda: _("7 of {suit}\nthe: the 7 of {suit}", suit=suit),
        8: lambda: _("8 of {suit}\nthe: the 8 of {suit}", suit=suit),
        9: lambda: _("9 of {suit}\nthe: the 9 of {suit}", suit=suit),
        10: lambda: _("10 of {suit}\nthe: the 10 of {suit}", suit=suit),
        11: lambda: _("jack of {suit}\nthe: the jack of {suit}", suit=suit),
        12: lambda: _("queen of {suit}\nthe: the queen of {suit}", suit=suit),
        13: lambda: _("king of {suit}\nthe: the king of {suit}", suit=suit),
    }
    return names[card.face]()


def _suit_name(suit: str) -> str:
    return {
        "S": pgettext("suit, as it stands in a card's name", "spades"),
        "H": pgettext("suit, as it stands in a card's name", "hearts"),
        "D": pgettext("suit, as it stands in a card's name", "diamonds"),
        "C": pgettext("suit, as it stands in a card's name", "clubs"),
    }[suit]


def place_name(place: Place) -> str:
    match place.zone:
        case Zone.STOCK:
            return _("Deck")
        case Zone.WASTE:
            # Translators: the face-up pile of drawn cards, next to the deck.
            return _("Waste pile")
        case Zone.FOUNDATION if place == ANY_FOUNDATION:
            return _("Foundations")
        case Zone.FOUNDATION:
            return _("Foundation {number}", number=place.slot + 1)
        case Zone.COLUMN:
            return _("Column {number}", number=place.slot + 1)


def sentence(words: str) -> str:
    """Capitalise the first letter, for a sentence that may start with a card's name."""
    return words[:1].upper() + words[1:]
