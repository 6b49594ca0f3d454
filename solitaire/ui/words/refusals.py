"""Why a move, a deal or a save was refused."""

from typing import Any

from solitaire.klondike.errors import Refusal, RefusalError, TextLocation
from solitaire.klondike.moves import ANY_FOUNDATION, Place, Zone
from solitaire.ui.words.cards import Named, sentence
from solitaire.ui.words.catalogue import _, ngettext, number


def refusal_text(refusal: RefusalError) -> str:
    """One line that names the place and the cause."""
    details = dict(refusal.details)
    for name, longest in (("text", 40), ("path", 80)):
        if name in details:
            details[name] = _quoted(details[name], longest)
    if "missing" in details:
        details["missing"] = " ".join(map(str, details["missing"]))
    return _placed(sentence(_cause(refusal.cause, details)), refusal.spot)


def _quoted(text: str, longest: int) -> str:
    """Someone's text, short and printable enough for a one-line message."""
    short = text if len(text) <= longest else text[: longest - 3] + "..."
    return "".join(c if c.isprintable() else "?" for c in short)


def _placed(cause: str, spot: TextLocation) -> str:
    source, line, move = spot
    if line and move:
        cause = _("Line {line}, move {move}: {cause}", line=line, move=move, cause=cause)
    elif move:
        cause = _("Move {move}: {cause}", move=move, cause=cause)
    elif line:
        cause = _("Line {line}: {cause}", line=line, cause=cause)
    return _("{file}: {cause}", file=_quoted(source, 80), cause=cause) if source else cause


def _does_not_fit(card: Named, place: Place) -> str:
    if place == ANY_FOUNDATION:
        return _("{card:the} cannot go to a foundation.", card=card)
    if place.zone is Zone.FOUNDATION:
        return _("{card:the} cannot go to foundation {number}.", card=card, number=place.slot + 1)
    if place.zone is Zone.COLUMN:
        return _("{card:the} cannot go to column {number}.", card=card, number=place.slot + 1)
    return _("Cards cannot go back to the deck or the waste pile.")


def _cause(cause: Refusal, details: dict[str, Any]) -> str:
    match cause:
        case Refusal.NOT_FREE:
            return _("{card:the} cannot be moved right now.", card=Named(details["card"]))
        case Refusal.DOES_NOT_FIT:
            return _does_not_fit(Named(details["card"]), details["place"])
        case Refusal.NO_PASSES_LEFT:
            return _("You cannot turn the deck over again.")
        case Refusal.STOCK_USED_UP:
            return _("There are no cards left in the deck.")
        case Refusal.HAS_NO_MOVE:
            return _("There is nowhere to put {card:the}.", card=Named(details["card"]))
        case Refusal.NOTHING_TO_LIFT:
            return _("There is no card to pick up.")
        case Refusal.NOTHING_GOES_UP:
            return _("No card can go to a foundation.")
        case Refusal.TOO_LONG:
            return _("The text is over the limit of 1 MB.")
        case Refusal.TOO_MANY_LINES:
            return _("The text is over the limit of {count} lines.", count=number(details["count"]))
        case Refusal.TOO_MANY_MOVES:
            return _("The game is over the limit of {count} moves.", count=number(details["count"]))
        case Refusal.NO_SUCH_FILE:
            return _(
                "'{path}' is not a deal or a deal number, and there is no file with that name.",
                **details,
            )
        case Refusal.UNREADABLE_FILE:
            # Translators: {why} is the system's own message.
            return _("'{path}' cannot be read: {why}.", **details)
        case Refusal.EMPTY:
            return _("There is no deal in this text.")
        case Refusal.NO_DEAL:
            return _(
                "Solitaire cannot read this. Type a deal number, or paste a game "
                "that was copied from Solitaire."
            )
        case Refusal.SECOND_DEAL if details["number"]:
            return _("Deal {number} is a second deal. Open one at a time.", **details)
        case Refusal.SECOND_DEAL:
            return _("A second deal starts here. Open one at a time.")
        case Refusal.NOT_UNDERSTOOD:
            # Translators: the example is typed in English in every language.
            return _(
                "Solitaire does not understand '{text}'. Write a deal like this: Deal 5, draw 1, "
                "Vegas. Put # before a note.",
                **details,
            )
        case Refusal.OTHER_GAME:
            return _("'{text}' names another game. Only Klondike can be played here.", **details)
        case Refusal.OTHER_NUMBERING:
            return _(
                "'{text}' names a program that numbers its deals differently, so you would get "
                "different cards here.",
                **details,
            )
        case Refusal.NOT_A_CARD:
            return _("'{text}' is not a card, such as AS, 7H or TD.", **details)
        case Refusal.NOT_A_MOVE:
            return _("'{text}' is not a move, such as D, 7H>3 or AS>F.", **details)
        case Refusal.NOT_A_CARD_CODE:
            return _("Card {place} is {code}, not a rank 01-13 and a suit 1-4.", **details)
        case Refusal.NOT_A_COUNT:
            return _("'{text}' is not a possible number of cards or redeals.", **details)
        case Refusal.WRONG_DIGIT_COUNT:
            return ngettext(
                "There is {count} digit. A deal number has up to 20, and a whole deck has 156.",
                "There are {count} digits. A deal number has up to 20, and a whole deck has 156.",
                details["count"],
            )
        case Refusal.NOT_ONE_NUMBER:
            return _("'{text}' is not one whole number. Put each deal on its own line.", **details)
        case Refusal.DEAL_ZERO:
            return _("There is no deal 0: deal numbers start at 1.")
        case Refusal.HIGH_MS_NUMBER:
            return _("Deal ms{number} cannot be opened: ms numbers stop at 31999 here.", **details)
        case Refusal.BROKEN_JSON:
            return _("The JSON has a mistake here.")
        case Refusal.UNKNOWN_JSON:
            return _("This JSON does not list the piles of a Klondike game.")
        case Refusal.BROKEN_SAVE:
            return _("This KPatience game is damaged or incomplete. Try saving it again.")
        case Refusal.UNKNOWN_DRAW:
            return _("You can draw 1 or 3 cards, not '{text}'.", **details)
        case Refusal.UNKNOWN_SCORING:
            # Translators: the three words are typed in English in every language.
            return _("Scoring is standard, vegas or none, not '{text}'.", **details)
        case Refusal.OTHER_PASSES:
            return _(
                "'{text}' cannot be played. You can go through the deck from 1 to 6 times, or "
                "without a limit.",
                **details,
            )
        case Refusal.UNCLEAR_RULE:
            # Translators: "Draw: 1" and "Scoring: vegas" are typed in English in every language.
            return _(
                "'{text}' looks like a rule, but is not clear. Write a rule as Draw: 1 or "
                "Scoring: vegas. Put # before a note.",
                **details,
            )
        case Refusal.CONTRARY_RULE:
            return _("'{text}' disagrees with an earlier rule.", **details)
        case Refusal.RULE_AFTER_DEALS:
            return _("'{text}' comes after several deals. Put a rule above its deal.", **details)
        case Refusal.DOUBLED_CARD if details["missing"]:
            # Translators: the cards here are codes such as 7H, and have no forms.
            return _("{card} appears more than once. Missing: {missing}.", **details)
        case Refusal.DOUBLED_CARD:
            return _("{card} appears more than once.", **details)
        case Refusal.MISSING_CARDS:
            return ngettext(
                "{count} card is missing: {cards}.",
                "{count} cards are missing: {cards}.",
                len(details["missing"].split()),
                cards=details["missing"],
            )
        case Refusal.MISSING_COLUMNS:
            return ngettext(
                "The board has {count} column, not 7.",
                "The board has {count} columns, not 7.",
                details["count"],
            )
        case Refusal.TOO_MANY_FACE_DOWN:
            return _("Column {column} has more face-down cards than it starts with.", **details)
        case Refusal.FACE_DOWN_ON_TOP:
            return _("Column {column} has a face-down card that should be face up.", **details)
        case Refusal.BROKEN_RUN:
            # Translators: the cards here are codes such as 7H, and have no forms.
            return _("{card} cannot be on top of {under} when both are face up.", **details)
        case Refusal.BROKEN_FOUNDATIONS:
            return _("There must be four foundations, each built up in one suit from the ace.")
        case Refusal.STOCK_TOO_BIG:
            return _("The deck and the waste pile have more than 24 cards between them.")
        case Refusal.FAN_TOO_WIDE:
            return _("The waste pile shows more cards than one draw turns over.")
        case Refusal.TOO_MANY_REDEALS:
            return _("The deck has been turned over more often than the rules allow.")
