"""Asks before the coach costs the player anything."""

from collections.abc import Callable

from solitaire.ui.commands import Command
from solitaire.ui.widgets.button import CheckBox
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label
from solitaire.ui.words.catalogue import _, pgettext


class AssistanceDialog(Dialog):
    is_about_the_game = True

    def __init__(
        self,
        command: Command,
        stakes: list[str],
        agree: Callable[[bool], None],
        *,
        is_always_asked: bool,
    ) -> None:
        is_review = command is Command.REVIEW
        super().__init__(_("Review this game?") if is_review else _("Ask the coach?"), 440)
        self.confirmed_by = (command,)
        cost = _(
            "The coach can see the face-down cards. If you use the coach, a win of this deal "
            "earns no record or trophy, even on another try."
        )
        never_again = CheckBox(_("Don't ask again"), False, lambda _checked: None)
        never_again.set_visible(not is_always_asked)
        at_stake = [Label(text, tone="gold", bold=True) for text in stakes]
        self.body.replace([Label(cost), *at_stake, never_again])
        accept = self.closing(lambda: agree(not never_again.checked))
        self.focus_on(
            self.add_button(
                pgettext("verb", "Review") if is_review else _("Ask the coach"),
                accept,
                default=True,
            )
        )
        self.add_button(_("Cancel"), self.cancel)
