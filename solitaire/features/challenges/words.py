"""Goals, points and badges."""

from solitaire.features.challenges.badges import Badge, Month
from solitaire.features.result.words import times_in_ten
from solitaire.klondike.goal import Goal, GoalKind
from solitaire.solver.grading.grades import Level
from solitaire.ui.words.cards import Named
from solitaire.ui.words.catalogue import _, ngettext, number, pgettext
from solitaire.ui.words.moves import spaced


def challenge_name(level: Level) -> str:
    return {
        Level.EASY: _("Easy challenge"),
        Level.MEDIUM: _("Medium challenge"),
        Level.HARD: _("Hard challenge"),
    }[level]


def goal_text(goal: Goal) -> str:
    """Say what the goal asks for, without its limit on moves or redeals."""
    if goal.card:
        return _("Move {card:the} to its foundation.", card=Named(goal.card))
    match goal.kind:
        case GoalKind.SCORE:
            return _("Reach a score of {score}.", score=number(goal.score))
        case GoalKind.RANK:
            # Translators: such as "Move 3 fives to the foundations." The count is 2, 3 or 4.
            return _(
                "Move {count} {ranks} to the foundations.",
                count=goal.count,
                ranks=_ranks(goal.rank),
            )
        case GoalKind.UNCOVER:
            return _("Uncover every face-down card.")
    return _("Win the game.")


def goal_with_limit(goal: Goal) -> str:
    limit = ""
    if goal.max_moves:
        limit = ngettext("Use at most {count} move.", "Use at most {count} moves.", goal.max_moves)
    elif goal.max_redeals == 0:
        limit = _("Use no redeal.")
    elif redeals := goal.max_redeals:
        limit = ngettext("Use at most {count} redeal.", "Use at most {count} redeals.", redeals)
    return spaced(goal_text(goal), limit)


def progress_text(done: int, needed: int) -> str:
    """The figures are in brackets, or a goal that ends in a number would run into them."""
    return _("({place} of {total})", place=number(done), total=number(needed))


def difficulty_text(share: float) -> str:
    return ngettext(
        "A casual player meets this goal {count} time in 10.",
        "A casual player meets this goal {count} times in 10.",
        times_in_ten(share),
    )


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
        return _("Every challenge met")
    left = month.needed_for(badge) - month.points
    return {
        # Translators: the points that are missing for the month's next badge.
        Badge.BRONZE: ngettext("{count} more for bronze", "{count} more for bronze", left),
        Badge.SILVER: ngettext("{count} more for silver", "{count} more for silver", left),
        Badge.GOLD: ngettext("{count} more for gold", "{count} more for gold", left),
        Badge.PERFECT: ngettext(
            "{count} more for a perfect month", "{count} more for a perfect month", left
        ),
    }[badge]


def _ranks(rank: int) -> str:
    """The rank's name in the plural. Aces are missing, as no goal asks for them."""
    return (
        pgettext("several cards of a rank", "twos"),
        pgettext("several cards of a rank", "threes"),
        pgettext("several cards of a rank", "fours"),
        pgettext("several cards of a rank", "fives"),
        pgettext("several cards of a rank", "sixes"),
        pgettext("several cards of a rank", "sevens"),
        pgettext("several cards of a rank", "eights"),
        pgettext("several cards of a rank", "nines"),
        pgettext("several cards of a rank", "tens"),
        pgettext("several cards of a rank", "jacks"),
        pgettext("several cards of a rank", "queens"),
        pgettext("several cards of a rank", "kings"),
    )[rank - 2]
