"""Scores, times, rules and statistics as they are shown."""

from collections.abc import Callable, Iterator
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
    # Translators: the name of a rule: one card is turned from the deck at a time.
    return _("Draw one") if draw == 1 else _("Draw three")


def scoring_name(scoring: Scoring) -> str:
    match scoring:
        case Scoring.STANDARD:
            return pgettext("scoring", "Standard")
        case Scoring.VEGAS:
            return pgettext("scoring", "Vegas")
        case Scoring.NONE:
            return pgettext("scoring", "No scoring")


def rules_name(rules: Rules) -> str:
    if rules.scoring is Scoring.NONE:
        return _("{draw}, no scoring", draw=draw_name(rules.draw))
    # Translators: the rules of a game, such as "Draw three, Vegas".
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
    """For the dialog and the command line. A row is left out until it has something to tell."""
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
        rows.append((pgettext("count of games", "With help"), helped))
    return rows


def rate_and_streak_rows(figures: "Statistics") -> Iterator[tuple[str, str]]:
    """Nothing, until a game has ended."""
    if figures.win_rate is not None:
        yield _("Win rate"), percent(figures.win_rate)
    if figures.current_streak:
        yield _("Current streak"), streak_text(figures.current_streak)


def win_rows(figures: "Statistics") -> list[tuple[str, str]]:
    rows: list[tuple[str, int | None, Callable[[int], str]]] = [
        (_("Best time"), figures.records.best_seconds, duration),
        (_("Average time"), figures.average_seconds, duration),
        (_("Fewest moves"), figures.records.fewest_moves, number),
        (_("Average moves"), figures.average_moves, number),
    ]
    return [(label, text(value)) for label, value, text in rows if value is not None]


def difficulty_rows(
    figures: "Statistics", tally: Callable[[int, int], str]
) -> list[tuple[str, str]]:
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
