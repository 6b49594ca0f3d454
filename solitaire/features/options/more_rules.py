"""The house rules, behind one button."""

from collections.abc import Callable
from functools import partial
from typing import Any

from solitaire.klondike.rules import REDEAL_LIMITS
from solitaire.options import USUAL_REDEALS, Options
from solitaire.ui.widgets.boxes import Row
from solitaire.ui.widgets.button import Button, CheckBox
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.drop_list import DropList
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.words.catalogue import _, listed
from solitaire.ui.words.figures import house_rule_names, redeal_limit_name


class MoreRules(Row):
    """The button, and beside it the house rules that are on. `change` is given the new values."""

    def __init__(self, values: Callable[[], Options], change: Callable[..., None]) -> None:
        self._values, self._change = values, change
        self._in_force = Label("", SMALL, "gold", grows=True)
        button = Button(_("{command}…", command=_("More rules")), self._open, small=True)
        super().__init__(button, self._in_force, gap=10, wraps=False)

    def refresh(self) -> None:
        self._in_force.show(listed(house_rule_names(self._values().rules)))

    def _open(self) -> None:
        self.show_modal(_MoreRulesDialog(self._values(), self._change))


class _MoreRulesDialog(Dialog):
    def __init__(self, values: Options, change: Callable[..., None]) -> None:
        super().__init__(_("More rules"), 460)
        changes: dict[str, Any] = {}

        def switch(caption: str, name: str) -> CheckBox:
            return CheckBox(caption, getattr(values, name), partial(changes.__setitem__, name))

        limits = {key: redeal_limit_name(limit) for key, limit in REDEAL_LIMITS.items()}
        redeals = DropList(
            _("Times through the deck"),
            {USUAL_REDEALS: _("The usual: no limit, except in Vegas")} | limits,
            values.redeals,
            partial(changes.__setitem__, "redeals"),
        )
        question = Label(_("How many times may you go through the deck?"))
        note = _(
            "The two rules above are house rules. Games with house rules have "
            "their own line in your statistics, and no rating. The daily deal and "
            "the challenges ignore house rules."
        )
        self.body.replace(
            [
                question,
                Row(redeals),
                switch(_("All cards face up"), "face_up"),
                Label(note, SMALL, "muted"),
                switch(_("Finish the game for me when the rest is easy"), "finishes_itself"),
            ]
        )
        self.add_button(_("OK"), self.closing(lambda: change(**changes)), default=True)
        self.add_button(_("Cancel"), self.cancel)
