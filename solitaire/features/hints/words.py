"""Hints in words."""

from solitaire.cards import Card
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.reasons import Aim, PassedOver, Reason, Spot, Why
from solitaire.ui.words.cards import Named, sentence
from solitaire.ui.words.catalogue import _, ngettext
from solitaire.ui.words.moves import move_text, spaced


def hint_text(position: Position, move: Move, reason: Reason) -> str:
    if reason.card and reason.onto:
        advice = drawing_text(reason.card, reason.onto)
    else:
        advice = spaced(move_text(position, move), _aim(position, reason))
    cost = ngettext(
        "Turning the deck over costs {count} point.",
        "Turning the deck over costs {count} points.",
        reason.cost,
    )
    passed = _passed_text(reason.passed_over) if reason.passed_over else ""
    return spaced(advice, sentence(passed), cost if reason.cost else "")


def drawing_text(card: Card, onto: Card | Spot) -> str:
    named = Named(card)
    if onto is Spot.FOUNDATION:
        return _("Draw until you reach {card:the}, then move it to its foundation.", card=named)
    if onto is Spot.EMPTY_COLUMN:
        return _("Draw until you reach {card:the}, then move it to an empty column.", card=named)
    return _(
        "Draw until you reach {card:the}, then move it onto {target:the}.",
        card=named,
        target=Named(onto),
    )


def _passed_text(passed: PassedOver) -> str:
    card, other = Named(passed.card), passed.other and Named(passed.other)
    match passed.why:
        case Why.LOOK_FIRST:
            return _("{card:the} can wait until you have seen the whole deck.", card=card)
        case Why.NO_HURRY:
            return _("Leave {card:the} for now. Drawing first looks better.", card=card)
        case Why.KEEP_IN_REACH:
            return _(
                "Leave {card:the} for now, so you can still reach {other:the}.",
                card=card,
                other=other,
            )
        case Why.KEEP_PLACE:
            return _(
                "Leave {card:the} for now, to save a place for {other:the}.", card=card, other=other
            )
        case Why.KEEP_BASE:
            return _(
                "Leave {card:the} for now. You may need to put {other:the} on it.",
                card=card,
                other=other,
            )


def _aim(position: Position, reason: Reason) -> str:
    card = reason.card and Named(reason.card)
    match reason.aim:
        case Aim.SHOW_CARD:
            return _("This shows a new card.")
        case Aim.SHOW_CARDS:
            return _("This shows new cards.")
        case Aim.TURN_UP if position.rules.face_up:
            return _("This frees the card under it.")
        case Aim.TURN_UP:
            return _("This uncovers a face-down card.")
        case Aim.EMPTY_COLUMN:
            return _("This empties a column.")
        case Aim.GIVE_BASE:
            return _("This gives you a place to put another card.")
        case Aim.BRING_INTO_PLAY:
            return _("This brings another card into play.")
        case Aim.LEAD_TO:
            return _("This helps you reach {card:the}.", card=card)
        case Aim.FREE:
            return _("This frees {card:the}.", card=card)
        case Aim.BUILD_UP:
            return _("This gets you one card closer to winning.")
        case Aim.MAKE_PLACE:
            return _("This makes a place for {card:the}.", card=card)
