"""Asks before the coach costs the player anything."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solitaire.commands import Command
from solitaire.text.catalogue import _, ngettext, pgettext
from solitaire.text.figures import dollars
from solitaire.widgets.button import CheckBox
from solitaire.widgets.dialog import Dialog
from solitaire.widgets.label import Label


class Stakes(NamedTuple):
    winning_streak: int
    crown: bool
    is_todays: bool
    daily_streak: int
    banked: int | None


def stakes_text(stakes: Stakes) -> Iterator[str]:
    if stakes.winning_streak:
        yield ngettext(
            "Your winning streak of {count} game will end.",
            "Your winning streak of {count} games will end.",
            stakes.winning_streak,
        )
    if stakes.crown:
        yield (
            _("You will not earn today's crown.")
            if stakes.is_todays
            else _("You will not earn this day's crown.")
        )
    if stakes.daily_streak:
        yield ngettext(
            "This game will not add to your daily streak of {count} day.",
            "This game will not add to your daily streak of {count} days.",
            stakes.daily_streak,
        )
    if stakes.banked is not None:
        yield _(
            "This game will count as {amount} in your balance, whatever happens next.",
            amount=dollars(stakes.banked),
        )


class AssistanceDialog(Dialog):
    is_about_the_game = True

    def __init__(self, command: Command, stakes: Stakes, agree: Callable[[bool], None]) -> None:
        is_review = command is Command.REVIEW
        super().__init__(_("Review this game?") if is_review else _("Ask the coach?"), 440)
        self.confirmed_by = (command,)
        cost = _(
            "The coach can see the face-down cards. If you win this deal after using the coach, "
            "even on another try, it is listed as a win with help and does not set a record."
        )
        never_again = CheckBox(_("Don't ask again"), False, lambda _checked: None)
        at_stake = [Label(text, tone="gold", bold=True) for text in stakes_text(stakes)]
        self.body.replace([Label(cost), *at_stake, never_again])
        accept = self.closing(lambda: agree(not never_again.checked))
        self.focus_on(
            self.add_button(
                pgettext("verb", "Review") if is_review else _("Accept help"), accept, default=True
            )
        )
        self.add_button(_("Cancel"), self.cancel)
