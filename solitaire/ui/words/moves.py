"""Moves and piles in words, for hints, the review and screen readers."""

from collections.abc import Sequence

from solitaire.cards import ACE, JACK, KING, QUEEN, Card
from solitaire.klondike.moves import Move, Place, Zone
from solitaire.klondike.position import Position
from solitaire.ui.words.cards import Named, card_name, place_name, sentence
from solitaire.ui.words.catalogue import _, listed, ngettext


class Clause(str):
    """A sentence after a colon, where some languages ask for a small letter: `{move:lower}`."""

    __slots__ = ()

    def __format__(self, form: str) -> str:
        return self[:1].lower() + self[1:] if form == "lower" else str(self)


def move_text(position: Position, move: Move) -> str:
    """Describe a move as advice to the player."""
    if move.card is None:
        # Translators: this and the sentences that start with "Move" are advice to the player.
        return _("Draw from the deck.") if position.stock else _("Turn the deck over.")
    card = Named(move.card)
    if move.target.zone is Zone.FOUNDATION:
        return sentence(_("Move {card:the} to its foundation.", card=card))
    if column := position.cards_at(move.target):
        return sentence(
            _("Move {card:the} onto {target:the}.", card=card, target=Named(column[-1]))
        )
    return sentence(
        _("Move {card:the} to column {number}.", card=card, number=move.target.slot + 1)
    )


def report_text(position: Position, move: Move) -> str:
    if move.card is None:
        # Translators: this and the sentences that start with "You moved" tell of a past move.
        return _("You drew from the deck.") if position.stock else _("You turned the deck over.")
    card = Named(move.card)
    if move.target.zone is Zone.FOUNDATION:
        text = _("You moved {card:the} to its foundation.", card=card)
    elif column := position.cards_at(move.target):
        text = _("You moved {card:the} onto {target:the}.", card=card, target=Named(column[-1]))
    else:
        text = _("You moved {card:the} to column {number}.", card=card, number=move.target.slot + 1)
    return sentence(text)


def undone_text(position: Position, move: Move) -> str:
    if move.card is None:
        return (
            _("The draw was undone.") if position.stock else _("Turning the deck over was undone.")
        )
    # Translators: {move} is a spoken move, such as "Ace of spades to its foundation."
    return _("Undone: {move}", move=_called(position, move.card, move.target))


def _called(position: Position, moved: Card, target: Place) -> str:
    """Describe a move in the fewest words, since a screen reader says this after every move."""
    card = Named(moved)
    if target.zone is Zone.FOUNDATION:
        # Translators: this and the two like it are spoken just after a move. Keep them short.
        return sentence(_("{card} to its foundation.", card=card))
    if column := position.cards_at(target):
        return sentence(_("{card} onto {target:the}.", card=card, target=Named(column[-1])))
    return sentence(_("{card} to column {number}.", card=card, number=target.slot + 1))


def made_move_text(before: Position, move: Move, after: Position) -> str:
    """A move that was made, with the cards that it brought to light."""
    if move.card is None:
        return _drawn(after.waste[len(after.waste) - after.fan :])
    source, _run = before.lift(move.card)
    left, made = after.cards_at(source), _called(before, move.card, move.target)
    if before.hidden != after.hidden:
        return spaced(made, _("Uncovered {card}.", card=Named(left[-1])))
    if source.zone is Zone.WASTE and left:
        return spaced(made, waste_text(after))
    return made if left else spaced(made, _emptied(source))


def why_not_text(position: Position, card: Card, target: Place) -> str:
    """The rule that keeps a card, which is free to move, from that place."""
    if target.zone is Zone.COLUMN:
        is_empty = not position.cards_at(target)
        return _("Only a king can go in an empty column.") if is_empty else goes_on_text(card)
    if target.zone is not Zone.FOUNDATION:
        return _("Cards cannot go back to the deck or the waste pile.")
    source, run = position.lift(card)
    if source.zone is Zone.FOUNDATION:
        return sentence(_("{card:the} is already on its foundation.", card=Named(card)))
    if len(run) > 1:
        return _("Cards go to the foundations one at a time.")
    wanted = Named(Card(card.suit, position.heights[card.suit] + 1))
    return sentence(_("{card:the} must go to the foundations first.", card=wanted))


def goes_on_text(card: Card) -> str:
    """Say what the card goes on in a column.

    Named ranks have sentences of their own, as the words for red and black may change with them.
    """
    if card.face == KING:
        return _("A king goes in an empty column.")
    red, black = {
        ACE: (_("A red ace goes on a black 2."), _("A black ace goes on a red 2.")),
        10: (_("A red 10 goes on a black jack."), _("A black 10 goes on a red jack.")),
        JACK: (_("A red jack goes on a black queen."), _("A black jack goes on a red queen.")),
        QUEEN: (_("A red queen goes on a black king."), _("A black queen goes on a red king.")),
    }.get(card.face) or (
        # Translators: both ranks are numbers, from 2 to 10.
        _("A red {rank} goes on a black {higher}.", rank=card.face, higher=card.face + 1),
        _("A black {rank} goes on a red {higher}.", rank=card.face, higher=card.face + 1),
    )
    return red if card.is_red else black


def table_text(position: Position) -> str:
    """The top cards of the columns and the waste."""
    tops = listed(card_name(column[-1]) if column else _("empty") for column in position.columns)
    return spaced(_("Columns: {cards}.", cards=tops), waste_text(position))


def waste_text(position: Position) -> str:
    waste = position.waste
    return _("The waste pile shows {card}.", card=Named(waste[-1])) if waste else ""


def cards_text(cards: Sequence[Card]) -> str:
    """Name the cards. More than three can only be a run, so its two ends are enough."""
    if len(cards) <= 3:
        return listed(map(card_name, cards))
    # Translators: a run of cards by its two ends: "king of spades down to 2 of hearts".
    return _("{highest} down to {lowest}", highest=Named(cards[0]), lowest=Named(cards[-1]))


def pile_text(place: Place, hidden: int, showing: Sequence[Card]) -> str:
    parts = [place_name(place)]
    if hidden:
        parts.append(ngettext("{count} face down", "{count} face down", hidden))
    if showing:
        parts.append(cards_text(showing))
    # Translators: said of a pile, after its name.
    return listed(parts if hidden or showing else [*parts, _("empty")])


def face_up_column_text(place: Place, cards: Sequence[Card], covered: int) -> str:
    """The cards that would lie face down are named last, from the top one down."""
    text = pile_text(place, 0, cards[covered:])
    under = listed(map(card_name, reversed(cards[:covered])))
    return _("{pile}. Underneath: {cards}", pile=text, cards=under) if covered else text


def spaced(*sentences: str) -> str:
    text = ""
    for following in filter(None, sentences):
        # Translators: two sentences in a row. Leave out the space if your script has none.
        text = _("{first} {second}", first=text, second=following) if text else following
    return text


def _drawn(cards: Sequence[Card]) -> str:
    match [*map(Named, reversed(cards))]:
        case [top]:
            return _("Drew {top}.", top=top)
        case [top, under]:
            return _("Drew {top} over {under}.", top=top, under=under)
        case [top, under, last]:
            return _("Drew {top} over {under} and {last}.", top=top, under=under, last=last)
    return _("Turned the deck over.")


def _emptied(place: Place) -> str:
    if place.zone is Zone.COLUMN:
        return _("Column {number} is empty.", number=place.slot + 1)
    if place.zone is Zone.FOUNDATION:
        return _("Foundation {number} is empty.", number=place.slot + 1)
    return _("The waste pile is empty.")
