"""Scores, times, rules and statistics as they are shown."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from solitaire.klondike.rules import Rules, Scoring
from solitaire.text.catalogue import _, ngettext, number, pgettext

if TYPE_CHECKING:
    from solitaire.storage.statistics import Statistics

NO_FIGURE = "-"


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def dollars(amount: int) -> str:
    # Translators: a sum of dollars in Vegas scoring.
    return "-" * (amount < 0) + _("${amount}", amount=number(abs(amount)))


def score_text(score: int, rules: Rules) -> str:
    return dollars(score) if rules.scoring is Scoring.VEGAS else number(score)


def percent(share: float) -> str:
    return _("{percent}%", percent=round(100 * share))


def draw_name(draw: int) -> str:
    return _("Draw one") if draw == 1 else _("Draw three")


def scoring_name(scoring: Scoring) -> str:
    match scoring:
        case Scoring.STANDARD:
            return pgettext("scoring", "Standard")
        case Scoring.VEGAS:
            return pgettext("scoring", "Vegas")
        case Scoring.NONE:
            return pgettext("scoring", "None")


def rules_name(rules: Rules) -> str:
    if rules.scoring is Scoring.NONE:
        return _("{draw}, no scoring", draw=draw_name(rules.draw))
    return _("{draw}, {scoring}", draw=draw_name(rules.draw), scoring=scoring_name(rules.scoring))


def deal_kind_name(kind: str) -> str:
    """Nothing, for a stored kind that means nothing."""
    return {
        "easy": pgettext("deal", "Easy"),
        "medium": pgettext("deal", "Medium"),
        "hard": pgettext("deal", "Hard"),
        "expert": pgettext("deal", "Expert"),
        "random": pgettext("deal", "Random"),
    }.get(kind, "")


def result_rows(figures: "Statistics") -> list[tuple[str, str]]:
    """The figures under their labels, as the dialog and the command line show them."""
    played = number(figures.played)
    if figures.in_progress:
        played = ngettext(
            "{played} ({count} in progress)",
            "{played} ({count} in progress)",
            figures.in_progress,
            played=played,
        )
    return [
        (pgettext("count of games", "Played"), played),
        (pgettext("count of games", "Won"), number(figures.won)),
        (_("Win rate"), rate_text(figures.win_rate)),
        (_("Current streak"), streak_text(figures.current_streak)),
        (_("Longest winning streak"), number(figures.longest_winning_streak)),
        (_("Longest losing streak"), number(figures.longest_losing_streak)),
        (_("Won without undo or hints"), number(figures.clean_wins)),
        *[(_("Deals won on a later try"), number(figures.later_wins))] * bool(figures.later_wins),
        (
            pgettext("count of games", "Assisted"),
            won_of(figures.assisted_won, figures.assisted_played),
        ),
    ]


def win_rows(figures: "Statistics") -> list[tuple[str, str]]:
    def shown(value: int | None, text: Callable[[int], str]) -> str:
        return NO_FIGURE if value is None else text(value)

    return [
        (_("Best time"), shown(figures.records.best_seconds, duration)),
        (_("Average time"), shown(figures.average_seconds, duration)),
        (_("Fewest moves"), shown(figures.records.fewest_moves, number)),
        (_("Average moves"), shown(figures.average_moves, number)),
    ]


def difficulty_rows(figures: "Statistics") -> list[tuple[str, str]]:
    return [
        (deal_kind_name(kind), won_of(won, played))
        for kind, (played, won) in figures.by_difficulty.items()
        if played
    ]


def won_of(won: int, played: int) -> str:
    return ngettext(
        "{count} won of {played}", "{count} won of {played}", won, played=number(played)
    )


def rate_text(rate: float | None) -> str:
    return NO_FIGURE if rate is None else percent(rate)


def streak_text(streak: int) -> str:
    if streak > 0:
        # Translators: the length of the current streak.
        return ngettext("{count} won", "{count} won", streak)
    return ngettext("{count} lost", "{count} lost", -streak) if streak else NO_FIGURE
