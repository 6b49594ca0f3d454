"""The rating in words."""

from solitaire.features.progress.rating.estimate import PROVISIONAL_MATCHES, Rating
from solitaire.ui.words.catalogue import _, ngettext, pgettext


def rating_name(draw: int) -> str:
    # Translators: a number for the player's skill, as in chess.
    return _("Rating, draw one") if draw == 1 else _("Rating, draw three")


def title_of(rating: Rating) -> str:
    titles = {
        1500: pgettext("rating", "Master"),
        1300: pgettext("rating", "Strong player"),
        1100: pgettext("rating", "Good player"),
        900: pgettext("rating", "Casual player"),
        0: pgettext("rating", "Beginner"),
    }
    return next(title for least, title in titles.items() if rating.points >= least)


def basis_text(rating: Rating) -> str:
    if rating.is_provisional:
        # Translators: the rating is uncertain until it rests on 30 games.
        return _(
            "Early estimate: {played} of {needed} games played",
            played=rating.matches,
            needed=PROVISIONAL_MATCHES,
        )
    return ngettext("From your last {count} game", "From your last {count} games", rating.matches)
