"""Why a move, a deal or a save was refused."""

from typing import Any

from solitaire.klondike.errors import Refusal, RefusalError, TextLocation
from solitaire.klondike.moves import ANY_FOUNDATION, Place, Zone
from solitaire.storage.faults import Trouble
from solitaire.text.cards import Named, sentence
from solitaire.text.catalogue import _, ngettext


def refusal_text(refusal: RefusalError) -> str:
    """One line that names the place and the cause."""
    details = dict(refusal.details)
    for name, longest in (("text", 30), ("path", 80)):
        if name in details:
            details[name] = _quoted(details[name], longest)
    return _placed(sentence(_cause(refusal.cause, details)), refusal.spot)


def trouble_text(trouble: Trouble) -> str:
    match trouble:
        case Trouble.LOCKED:
            return _("Cannot save: another program holds the saved games.")
        case Trouble.READ_ONLY:
            return _("Cannot save: the saved games are read-only.")
        case Trouble.OUT_OF_REACH:
            return _("Cannot save: the folder is read-only or out of reach.")
        case Trouble.DISK_FULL:
            return _("Cannot save: the disk is full.")
        case Trouble.DISK_FAULTY:
            return _("Cannot save: the disk is full or faulty.")
        case Trouble.DAMAGED:
            return _("Cannot save: the disk keeps damaging the saved games.")
        case Trouble.NEWER_VERSION:
            return _("Cannot save: the saved games are from a newer version.")
        case Trouble.UNEXPECTED:
            return _("Cannot save: there was an error, which is in error.log.")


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
    return _("No card can go to the stock or the waste.")


def _cause(cause: Refusal, details: dict[str, Any]) -> str:
    match cause:
        case Refusal.NOT_FREE:
            return _("{card:the} is not free to move.", card=Named(details["card"]))
        case Refusal.DOES_NOT_FIT:
            return _does_not_fit(Named(details["card"]), details["place"])
        case Refusal.NO_PASSES_LEFT:
            return _("No passes through the stock are left.")
        case Refusal.STOCK_USED_UP:
            return _("The stock is used up.")
        case Refusal.HAS_NO_MOVE:
            return _("{card:the} has no move.", card=Named(details["card"]))
        case Refusal.NOTHING_TO_LIFT:
            return _("There is no card to lift.")
        case Refusal.NOTHING_GOES_UP:
            return _("No card can go up.")
        case Refusal.TOO_LONG:
            return _("The text is over the limit of 1 MB.")
        case Refusal.NO_SUCH_FILE:
            return _("'{path}' is not a deal number, a deal or a file that exists.", **details)
        case Refusal.UNREADABLE_FILE:
            # Translators: {why} is the system's own message.
            return _("'{path}' cannot be read: {why}.", **details)
        case Refusal.NO_DEAL:
            return _("There is no deal in this text.")
        case Refusal.SECOND_DEAL if details["number"]:
            return _("Deal {number} is a second deal. Give one at a time.", **details)
        case Refusal.SECOND_DEAL:
            return _("A second deal starts here. Give one at a time.")
        case Refusal.STRAY_LINE:
            return _("'{text}' is no part of a deal. Put # before a remark.", **details)
        case Refusal.NOT_A_CARD:
            return _("'{text}' is not a card, such as AS, 7H or TD.", **details)
        case Refusal.NOT_A_MOVE:
            return _("'{text}' is not a move, such as D, 7H>3 or AS>F.", **details)
        case Refusal.NOT_A_CARD_CODE:
            return _("Card {place} is {code}, not a rank 01-13 and a suit 1-4.", **details)
        case Refusal.DOUBLED_CARD if details["missing"]:
            missing = " ".join(map(str, details["missing"]))
            # Translators: the cards here are codes such as 7H, and have no forms.
            return _("{card} is doubled. Missing: {cards}.", card=details["card"], cards=missing)
        case Refusal.DOUBLED_CARD:
            return _("{card} is doubled.", card=details["card"])
        case Refusal.MISSING_CARDS:
            missing = " ".join(map(str, details["missing"]))
            count = len(details["missing"])
            return ngettext(
                "{count} card is missing: {cards}.",
                "{count} cards are missing: {cards}.",
                count,
                cards=missing,
            )
        case Refusal.MISSING_COLUMNS:
            return ngettext(
                "The board has {count} column, not 7.",
                "The board has {count} columns, not 7.",
                details["count"],
            )
        case Refusal.WRONG_COLUMN_SIZE:
            return ngettext(
                "Column {column} has {count} card, not {column}, as in the middle of a game. "
                "Only an opening deal can be read.",
                "Column {column} has {count} cards, not {column}, as in the middle of a game. "
                "Only an opening deal can be read.",
                details["count"],
                column=details["column"],
            )
        case Refusal.TOO_MANY_FACE_DOWN:
            return _("Column {column} has more face-down cards than it is dealt.", **details)
        case Refusal.NONE_FACE_UP:
            return _("The top card of column {column} must be face up.", **details)
        case Refusal.BROKEN_RUN:
            return _("{card} cannot lie on {under} when both are face up.", **details)
        case Refusal.STOCK_TOO_BIG:
            return _("The deck and the waste have more than 24 cards between them.")
        case Refusal.FAN_TOO_WIDE:
            return _("More cards are fanned out on the waste than could have been drawn.")
        case Refusal.MID_GAME:
            return _("This board is from the middle of a game. Only an opening deal can be read.")
        case Refusal.WRONG_DIGIT_COUNT:
            return ngettext(
                "Found {count} digit. A deal number has at most 20, and a whole deck 156.",
                "Found {count} digits. A deal number has at most 20, and a whole deck 156.",
                details["count"],
            )
        case Refusal.NOT_ONE_NUMBER:
            return _("'{text}' is not one whole number. Give each deal a line.", **details)
        case Refusal.DEAL_ZERO:
            return _("There is no deal 0: deal numbers start at 1.")
        case Refusal.OTHER_NUMBERING:
            return _(
                "From 32000 up, an ms number is not the plain number's deal, "
                "so ms{number} cannot be dealt.",
                **details,
            )
        case Refusal.BROKEN_JSON:
            return _("The JSON is broken here.")
        case Refusal.UNKNOWN_JSON:
            return _("This JSON has no columns and stock.")
        case Refusal.UNKNOWN_DRAW:
            # Translators: "Draw" is the word that is typed in a file, in English.
            return _("Draw is 1 or 3, not '{text}'.", **details)
        case Refusal.UNKNOWN_SCORING:
            # Translators: the three words are typed in English in every language.
            return _("Scoring is standard, vegas or none, not '{text}'.", **details)
        case Refusal.OTHER_PASSES:
            return _("'{text}' cannot be played: the draw and scoring set the passes.", **details)
        case Refusal.UNCLEAR_RULE:
            # Translators: "Draw: 1" and "Scoring: vegas" are typed in English in every language.
            return _(
                "'{text}' may state a rule. Write one as Draw: 1 or Scoring: vegas, "
                "or put # before a remark.",
                **details,
            )
        case Refusal.CONTRARY_RULE:
            return _("'{text}' goes against a rule that is stated before it.", **details)
        case Refusal.RULE_AFTER_DEALS:
            return _("'{text}' follows several deals. Put a rule above its deal.", **details)
