"""What the lesson says. No sentence says left or right, as the table can be mirrored."""

from enum import Enum, auto

from solitaire.klondike.moves import Move, Place, Zone
from solitaire.klondike.position import Position
from solitaire.ui.commands import DRAW_KEY, FOUNDATIONS_KEY, WASTE_KEY, Command
from solitaire.ui.words.cards import Named
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.commands import chord_text, command_name


class Topic(Enum):
    ACE = auto()
    NEXT_CARD = auto()
    COLUMN = auto()
    TURN_UP = auto()
    RUN = auto()
    KING = auto()
    DECK = auto()
    WASTE = auto()
    WASTE_TO_COLUMN = auto()
    REDEAL = auto()
    DECK_AGAIN = auto()
    WASTE_TO_FOUNDATION = auto()
    LAST_CARD = auto()
    THREE_CARDS = auto()
    TOP_ONLY = auto()
    CARD_UNDER = auto()
    THREE_MORE = auto()
    BURIED = auto()
    SHIFTED = auto()
    IN_REACH = auto()


def topic_text(topic: Topic) -> str:
    return {
        Topic.ACE: _(
            "Let's finish this game. To win, move every card to the foundations, "
            "the four piles side by side at the top. Each starts with an ace."
        ),
        Topic.NEXT_CARD: _("A foundation goes up in one suit: ace, 2, 3, and on to the king."),
        Topic.COLUMN: _(
            "The seven piles below are the columns. "
            "Put red on black and black on red, going down: a red 6 on a black 7."
        ),
        Topic.TURN_UP: _(
            "A face-down card turns over when you uncover it. Try to uncover them all."
        ),
        Topic.RUN: _("Cards in order make a run. Move its highest card, and the rest come along."),
        Topic.KING: _("Now a column is empty. Only a king can go there."),
        Topic.DECK: _("Need more cards? Draw one from the deck, the face-down pile at the top."),
        Topic.WASTE: _("Drawn cards go on the waste pile. This jack fits nowhere, so draw again."),
        Topic.WASTE_TO_COLUMN: _("You can play the top card of the waste pile."),
        Topic.REDEAL: _("The deck is empty. Turn the deck over, and the drawn cards go back."),
        Topic.DECK_AGAIN: _("The cards come around again in the same order. Draw one."),
        Topic.WASTE_TO_FOUNDATION: _("A card can also go from the waste pile to a foundation."),
        Topic.LAST_CARD: _("Uncover the last face-down card, and this game finishes by itself."),
        Topic.THREE_CARDS: _("In draw three, the usual game, each draw turns three cards at once."),
        Topic.TOP_ONLY: _("You can see three cards, but you can play only the top card."),
        Topic.CARD_UNDER: _("Now the next card is on top, so you can play that card too."),
        Topic.THREE_MORE: _("You need the 9 of spades for its foundation. Draw three more cards."),
        Topic.BURIED: _(
            "The 9 of spades is stuck under the jack of spades. Turn the deck over to try again."
        ),
        Topic.SHIFTED: _("You took two cards out, so the deck now falls into new groups of three."),
        Topic.IN_REACH: _(
            "This time the 9 of spades is on top. Taking cards changes which cards come up next."
        ),
    }[topic]


def task_text(position: Position, move: Move) -> str:
    """Say which move to make. A draw needs no words, as its topic has asked for it."""
    if move.card is None:
        return ""
    card = Named(move.card)
    if move.target.zone is Zone.FOUNDATION:
        return _("Move {card:the} to its foundation.", card=card)
    if column := position.cards_at(move.target):
        return _("Move {card:the} onto {target:the}.", card=card, target=Named(column[-1]))
    return _("Move {card:the} to the empty column.", card=card)


def pointer_text(position: Position, move: Move, *, is_touch: bool, click_moves: bool) -> str:
    """How to make the move with a mouse or a finger."""
    if move.card and not click_moves:
        return _("Drag the card there.")
    if move.card:
        click, tap = _("Click the card, or drag it."), _("Tap the card, or drag it.")
    elif position.stock:
        click, tap = _("Click the deck."), _("Tap the deck.")
    else:
        click, tap = _("Click where the deck was."), _("Tap where the deck was.")
    return tap if is_touch else click


def keys_text(position: Position, move: Move) -> str:
    """How to make the move with the keyboard."""
    if move.card is None:
        return _("Press {key}.", key=chord_text(DRAW_KEY))
    source, _run = position.lift(move.card)
    # Translators: two keys, such as 4 and F.
    return _("Press {first}, then {second}.", first=_key_of(source), second=_key_of(move.target))


def closing_lines(*, is_last_part: bool, has_game_in_progress: bool) -> list[str]:
    undo, hint = command_name(Command.UNDO), command_name(Command.HINT)
    lines = [
        _("You are ready for a game of your own."),
        _("“{undo}” takes a move back, and “{hint}” suggests one.", undo=undo, hint=hint),
        _("The puzzles on the Learn page teach you to win more games.")
        if is_last_part
        else _("The usual game draws three cards at a time. That takes one more minute to learn."),
        _(
            "Playing an Easy game changes your Options to Easy deals, one card at a time. "
            "Every Easy deal can be won."
        ),
    ]
    if has_game_in_progress:
        lines.append(_("If you start an Easy game, you leave the game you were playing."))
    return lines


def _key_of(place: Place) -> str:
    if place.zone is Zone.COLUMN:
        return str(place.slot + 1)
    return chord_text(WASTE_KEY if place.zone is Zone.WASTE else FOUNDATIONS_KEY)
