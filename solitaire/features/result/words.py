"""A result in words."""

from solitaire.features.result.par import Par
from solitaire.klondike.game import Game
from solitaire.klondike.rules import Scoring
from solitaire.klondike.standing import Result, standing
from solitaire.ui.words.catalogue import _, ngettext, number, pgettext
from solitaire.ui.words.dates import deal_origin
from solitaire.ui.words.figures import duration, score_text


def against_par(moves: int, par: int) -> str:
    # Translators: par, as in golf, is the number of moves that a good player takes.
    return ngettext("{count} move, par {par}", "{count} moves, par {par}", moves, par=number(par))


def result_line(game: Game, par: Par | None, *, is_relaxed: bool) -> str:
    """The result as a line to share. The part before "#" opens the deal, in any language."""
    now = standing(game)
    moves = ngettext("{count} move", "{count} moves", game.cursor)
    parts = [
        pgettext("result", "Won")
        if is_relaxed
        else _("Won in {time}", time=duration(game.seconds)),
        against_par(game.cursor, par.moves) if par and par.moves else moves,
    ]
    if game.rules.scoring is not Scoring.NONE and not is_relaxed:
        parts.append(_("Score {score}", score=score_text(game.score, game.rules)))
    if now.is_assisted or game.origin.terms.starts_midway:
        # Translators: the player used the coach in this game.
        parts.append(_("With the coach") if now.is_assisted else _("Started mid-game"))
    elif now.is_practice:
        parts.append(pgettext("a later try", "Replay"))
    elif now.is_clean:
        parts.append(_("No undo, no hints"))
    if game.origin.day:
        parts.append(deal_origin(game.origin.day, None))
    return f"{game.record.in_a_line} # {' · '.join(parts)}"


def why_it_does_not_count(game: Game) -> str:
    """Nothing, for a win that counts in full."""
    now = standing(game)
    if game.origin.terms.starts_midway:
        return _("This game started in the middle, so it does not count in your statistics.")
    if now.is_practice:
        return _("This was a replay. Only your first try at a deal counts in your statistics.")
    if now.counts_as is Result.LOST:
        return _(
            "This still counts as a loss. You had left the game, and you used the coach to win it."
        )
    if now.is_assisted:
        return _("A win with the coach lowers your win rate like a loss, and sets no record.")
    if game.rules.has_house_rules:
        return _("Games with house rules have their own line in your statistics, and no rating.")
    if (now.score, now.seconds, now.moves) != (game.score, game.seconds, game.cursor):
        return _("You already won this game. Only the first win counts.")
    return ""
