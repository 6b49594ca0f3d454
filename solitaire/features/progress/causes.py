"""Where and why a game was lost, in brief. It loads no search, as the launch needs it."""

from solitaire.klondike.record import Record
from solitaire.solver.verdict import Review
from solitaire.ui.words.catalogue import _, pgettext
from solitaire.ui.words.moves import spaced


def conclusion(review: Review, record: Record) -> str:
    return spaced(*conclusion_parts(review, record))


def conclusion_parts(review: Review, record: Record) -> tuple[str, str]:
    """The main sentence, and what there is to add."""
    winnable, lost = review.last_winnable, review.first_lost
    if record.position.is_won:
        return _("You won this game."), ""
    if lost == 0 and record.deal.is_fresh:
        return _("This deal was impossible to win."), _("It was not your fault.")
    if lost == 0:
        return _("This game was already lost when you loaded it."), _("It was not your fault.")
    if lost is not None and review.proved:
        return _("Move {number} lost the game.", number=lost), ""
    if winnable == len(record.moves):
        return _("This game can still be won."), ""
    if winnable is None:
        start = _("The coach could not tell if this deal can be won.")
    elif winnable:
        start = _("You could still win after move {number}.", number=winnable)
    else:
        start = _("You could have won from the start.")
    if lost is None:
        return _("There may still be a way to win."), start
    return _("By move {number}, the game could no longer be won.", number=lost), start


def cause_name(cause: str | None) -> str:
    """Why a game was lost, in a word or two. Nothing, if that is not known."""
    return {
        "deal": pgettext("cause of a loss", "Impossible deal"),
        "luck": pgettext("cause of a loss", "Bad luck"),
        "mistake": pgettext("cause of a loss", "A mistake"),
        "missed": pgettext("cause of a loss", "A missed move"),
        "left": pgettext("cause of a loss", "Stopped too soon"),
        "unsure": pgettext("cause of a loss", "Cause unknown"),
    }.get(cause or "", "")
