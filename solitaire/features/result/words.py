"""Par, and how hard a deal or a challenge is for a simulated player."""

from solitaire.ui.words.catalogue import _, ngettext, number


def against_par(moves: int, par: int) -> str:
    # Translators: par, as in golf, is the number of moves that a good player takes.
    return ngettext("{count} move, par {par}", "{count} moves, par {par}", moves, par=number(par))


def what_par_means() -> str:
    return _("The casual player is simulated. Par is a good game played without peeking.")


def times_in_ten(share: float) -> int:
    """Round the share to tenths, but keep 0 for never and 10 for always."""
    return round(10 * share) if share in (0, 1) else min(max(round(10 * share), 1), 9)
