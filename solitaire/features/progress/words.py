"""Statistics, points and badges in words."""

from collections.abc import Callable, Iterator

from solitaire.features.progress.badges import Badge, Month
from solitaire.features.progress.statistics import Statistics
from solitaire.klondike.terms import DAILY
from solitaire.solver.grading.grades import Level
from solitaire.ui.commands import Command
from solitaire.ui.words.catalogue import _, ngettext, number, pgettext
from solitaire.ui.words.commands import command_name
from solitaire.ui.words.figures import (
    deal_kind_name,
    duration,
    percent,
)


def result_rows(figures: Statistics) -> list[tuple[str, str]]:
    """The rows of the dialog and the command line. Each is left out until it has a figure."""
    played = number(figures.played)
    if figures.in_progress:
        played = ngettext(
            "{played} ({count} in progress)",
            "{played} ({count} in progress)",
            figures.in_progress,
            played=played,
        )
    counts = [
        (_("Longest winning streak"), figures.longest_winning_streak),
        (_("Longest losing streak"), figures.longest_losing_streak),
        (_("Won without undo or hints"), figures.clean_wins),
        (_("Deals won on a later try"), figures.later_wins),
    ]
    rows = [
        (pgettext("count of games", "Played"), played),
        (pgettext("count of games", "Won"), number(figures.won)),
        *rate_and_streak_rows(figures),
        *((label, number(count)) for label, count in counts if count),
    ]
    if figures.assisted_played:
        helped = won_of(figures.assisted_won, figures.assisted_played)
        rows.append((pgettext("count of games", "With the coach"), helped))
    return rows


def rate_and_streak_rows(figures: Statistics) -> Iterator[tuple[str, str]]:
    """The win rate and the streak, of which there are none until a game has ended."""
    if figures.win_rate is not None:
        yield _("Win rate"), percent(figures.win_rate)
    if figures.current_streak:
        yield _("Current streak"), streak_text(figures.current_streak)


def win_rows(figures: Statistics) -> list[tuple[str, str]]:
    rows: list[tuple[str, int | None, Callable[[int], str]]] = [
        (_("Best time"), figures.records.best_seconds, duration),
        (_("Average time"), figures.average_seconds, duration),
        (_("Fewest moves"), figures.records.fewest_moves, number),
        (_("Average moves"), figures.average_moves, number),
    ]
    return [(label, text(value)) for label, value, text in rows if value is not None]


def difficulty_rows(figures: Statistics, tally: Callable[[int, int], str]) -> list[tuple[str, str]]:
    return [
        (deal_kind_name(kind), tally(won, played))
        for kind, (played, won) in figures.by_difficulty.items()
        if played and figures.win_rate is not None
    ]


def won_of(won: int, played: int) -> str:
    return ngettext(
        "Won {count} of {played}", "Won {count} of {played}", won, played=number(played)
    )


def out_of(won: int, played: int) -> str:
    # Translators: under the heading "Wins by difficulty", in a narrow column.
    return _("{won} of {played}", won=number(won), played=number(played))


def streak_text(streak: int) -> str:
    if streak > 0:
        # Translators: the length of the current streak.
        return ngettext("{count} win", "{count} wins", streak)
    return ngettext("{count} loss", "{count} losses", -streak)


def challenge_name(level: Level) -> str:
    return {
        Level.EASY: _("Easy challenge"),
        Level.MEDIUM: _("Medium challenge"),
        Level.HARD: _("Hard challenge"),
    }[level]


def task_name(task: str) -> str:
    return command_name(Command.DAILY_DEAL) if task == DAILY else challenge_name(Level(task))


def points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points)


def badge_name(badge: Badge) -> str:
    return {
        Badge.BRONZE: _("Bronze badge"),
        Badge.SILVER: _("Silver badge"),
        Badge.GOLD: _("Gold badge"),
        Badge.PERFECT: _("Perfect badge"),
    }[badge]


def badge_earned(badge: Badge) -> str:
    return {
        Badge.BRONZE: _("You earned the bronze badge!"),
        Badge.SILVER: _("You earned the silver badge!"),
        Badge.GOLD: _("You earned the gold badge!"),
        Badge.PERFECT: _("You earned the perfect badge!"),
    }[badge]


def distance_text(month: Month) -> str:
    if not (badge := month.next_badge):
        return _("All challenges completed")
    left = month.needed_for(badge) - month.points
    return {
        # Translators: the points that are missing for the month's next badge.
        Badge.BRONZE: ngettext(
            "{count} more point for bronze", "{count} more points for bronze", left
        ),
        Badge.SILVER: ngettext(
            "{count} more point for silver", "{count} more points for silver", left
        ),
        Badge.GOLD: ngettext("{count} more point for gold", "{count} more points for gold", left),
        Badge.PERFECT: ngettext(
            "{count} more point for a perfect month",
            "{count} more points for a perfect month",
            left,
        ),
    }[badge]
