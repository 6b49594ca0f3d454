"""The habits that the course teaches, in words."""

from solitaire.solver.judging.habits import Habit
from solitaire.ui.words.catalogue import _


def habit_name(habit: Habit) -> str:
    return {
        # Translators: this and the eight after it are the titles of chapters.
        Habit.DIG: _("Where to dig"),
        Habit.PURPOSE: _("Which deck card to take"),
        Habit.SPLIT_RUN: _("Splitting a run"),
        Habit.TAKE_DOWN: _("Moving a card back"),
        Habit.TWINS: _("Two cards, one place"),
        Habit.COVERING: _("Covering a card"),
        Habit.KINGS: _("Choosing a king"),
        Habit.TOO_SOON: _("To the foundation too soon"),
        Habit.DECK_ORDER: _("Order of the deck"),
    }[habit]


def rule_text(habit: Habit) -> str:
    return {
        Habit.DIG: _("Uncover face-down cards first, starting with the column that has the most."),
        Habit.PURPOSE: _(
            "Take the deck cards that help to uncover a face-down card, and leave the others for"
            " later."
        ),
        Habit.SPLIT_RUN: _(
            "Move part of a run to another column, to free a card that can go to its foundation."
        ),
        Habit.TAKE_DOWN: _(
            "Move a card back from its foundation when a blocked card needs a place to go."
        ),
        Habit.TWINS: _(
            "When two cards fit the same place, choose the move that frees another card."
        ),
        Habit.COVERING: _("Do not cover a card that can soon go to its foundation."),
        Habit.KINGS: _("Give an empty column to the king that helps to uncover the most cards."),
        Habit.TOO_SOON: _(
            "Before you move a card to its foundation, check whether a column still needs that"
            " card or the card it will cover."
        ),
        Habit.DECK_ORDER: _(
            "In draw three, each card you take from the deck changes which cards come up next"
            " time, so look ahead before you take a card."
        ),
    }[habit]


def clue_text(habit: Habit) -> str:
    """What to look for on the table."""
    return {
        Habit.DIG: _("Two cards fit the same place. Count the face-down cards under each card."),
        Habit.PURPOSE: _(
            "Look at each card that lies on face-down cards. Which deck card could it go on?"
        ),
        Habit.SPLIT_RUN: _("Look inside the runs for a card that a foundation needs next."),
        Habit.TAKE_DOWN: _("Look at the top card of each foundation. Which could go in a column?"),
        Habit.TWINS: _("Two cards fit the same place. What could you do next after each move?"),
        Habit.COVERING: _("Before you cover a card, see how that card could reach its foundation."),
        Habit.KINGS: _("Which king lies on face-down cards, or has a useful queen to follow?"),
        Habit.TOO_SOON: _(
            "A card could go to its foundation now, but a column still needs that card."
        ),
        Habit.DECK_ORDER: _(
            "Find a deck card that you need. If you take an earlier card, the card "
            "that you need moves up by one place."
        ),
    }[habit]
