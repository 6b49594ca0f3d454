"""The goal of a challenge in words."""

from solitaire.klondike.goal import Goal, GoalKind
from solitaire.ui.words.cards import Named
from solitaire.ui.words.catalogue import _, ngettext, number, pgettext
from solitaire.ui.words.moves import spaced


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
        limit = _("Go through the deck only once.")
    elif redeals := goal.max_redeals:
        limit = ngettext(
            "Go through the deck at most {count} time.",
            "Go through the deck at most {count} times.",
            redeals + 1,
        )
    return spaced(goal_text(goal), limit)


def progress_text(done: int, needed: int) -> str:
    """The figures are in brackets, or a goal that ends in a number would run into them."""
    return _("({place} of {total})", place=number(done), total=number(needed))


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
