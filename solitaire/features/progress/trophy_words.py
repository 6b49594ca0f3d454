"""The name of each trophy, and what earns it."""

from solitaire.features.progress.trophies import (
    FEW_MOVES,
    HIGH_SCORE,
    LIGHTNING_SECONDS,
    QUICK_SECONDS,
    Trophy,
)
from solitaire.ui.words.catalogue import _, number, pgettext
from solitaire.ui.words.figures import duration


def trophy_words(trophy: Trophy) -> tuple[str, str]:
    def in_time(seconds: int) -> str:
        return _("Win a timed game in {time} or less.", time=duration(seconds))

    return {
        "first-win": (pgettext("trophy", "First win"), _("Win a game.")),
        "ten-wins": (pgettext("trophy", "Ten wins"), _("Win 10 games.")),
        "hundred-wins": (pgettext("trophy", "A hundred wins"), _("Win 100 games.")),
        "draw-one": (pgettext("trophy", "One at a time"), _("Win a game of draw one.")),
        "draw-three": (pgettext("trophy", "Three at a time"), _("Win a game of draw three.")),
        "clean-win": (pgettext("trophy", "Flawless"), _("Win a game without undo or hints.")),
        "steady-hand": (
            pgettext("trophy", "Steady hand"),
            _("Win 25 games without undo or hints."),
        ),
        "comeback": (pgettext("trophy", "Comeback"), _("Win a deal on a later try.")),
        "streak": (pgettext("trophy", "Warming up"), _("Win 3 games in a row.")),
        "long-streak": (pgettext("trophy", "On fire"), _("Win 7 games in a row.")),
        "quick": (pgettext("trophy", "Quick hands"), in_time(QUICK_SECONDS)),
        "lightning": (pgettext("trophy", "Lightning"), in_time(LIGHTNING_SECONDS)),
        "few-moves": (
            pgettext("trophy", "Light touch"),
            _("Win a game in {moves} moves or fewer.", moves=FEW_MOVES),
        ),
        "high-score": (
            pgettext("trophy", "Star score"),
            _("Win with a Standard score of {score} or more.", score=number(HIGH_SCORE)),
        ),
        "hard-deal": (pgettext("trophy", "Climber"), _("Win a Hard deal.")),
        "expert-deal": (pgettext("trophy", "At the summit"), _("Win an Expert deal.")),
        "random-deals": (pgettext("trophy", "Any shuffle"), _("Win 5 Random deals.")),
        "every-difficulty": (
            pgettext("trophy", "Explorer"),
            _("Win an Easy, a Medium, a Hard and an Expert deal."),
        ),
        "vegas": (pgettext("trophy", "Beat the house"), _("Win a game with Vegas scoring.")),
        "one-pass": (
            pgettext("trophy", "Once through"),
            _("Win a game of draw one with Vegas scoring."),
        ),
        "first-crown": (pgettext("trophy", "Crowned"), _("Win a daily deal.")),
        "week-of-crowns": (
            pgettext("trophy", "A royal week"),
            _("Win the daily deal on 7 days in a row."),
        ),
        "thirty-crowns": (pgettext("trophy", "Crown jewels"), _("Win 30 daily deals.")),
        "year-of-crowns": (
            pgettext("trophy", "All year round"),
            _("Win a daily deal in 12 different months."),
        ),
        "first-challenge": (pgettext("trophy", "On target"), _("Complete a challenge.")),
        "hard-challenges": (pgettext("trophy", "Bull's-eye"), _("Complete 5 hard challenges.")),
        "whole-day": (
            pgettext("trophy", "A perfect day"),
            _("Win a day's deal and complete its three challenges."),
        ),
        "first-puzzle": (pgettext("trophy", "First puzzle"), _("Solve a puzzle.")),
        "many-puzzles": (pgettext("trophy", "Student"), _("Solve 25 puzzles.")),
        "scholar": (pgettext("trophy", "Scholar"), _("Solve 80 puzzles.")),
    }[trophy.key]
