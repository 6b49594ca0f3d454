"""The draw, the scoring and the difficulty of a new game, in one place."""

from collections.abc import Callable
from typing import Any

from solitaire.features.options.dialog import deal_kind_note, deal_kinds
from solitaire.features.options.more_rules import MoreRules
from solitaire.klondike.rules import Scoring
from solitaire.options import Options
from solitaire.ui.commands import Command
from solitaire.ui.widgets.boxes import Column
from solitaire.ui.widgets.choice import Choice
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label, heading
from solitaire.ui.words.catalogue import _, pgettext
from solitaire.ui.words.commands import command_name
from solitaire.ui.words.figures import draw_name, scoring_name


class ChooseGameDialog(Dialog):
    confirmed_by = (Command.NEW_GAME, Command.CHOOSE_GAME)

    def __init__(self, options: Options, deal: Callable[[Options], None]) -> None:
        super().__init__(command_name(Command.NEW_GAME), 420)
        self._values = options
        draws = {count: draw_name(count) for count in (1, 3)}
        scorings = {each.value: scoring_name(each) for each in Scoring}
        draw = Choice(pgettext("rule", "Draw"), draws, options.draw, lambda n: self._set(draw=n))
        scoring = Choice(_("Scoring"), scorings, options.scoring, lambda s: self._set(scoring=s))
        self._kind = Choice(_("Difficulty"), deal_kinds(), options.deal_kind, self._set_kind)
        self._kind.describe(deal_kind_note)
        self._note = Label(tone="muted")
        self._note.summary = ""
        self._more = MoreRules(lambda: self._values, self._set)
        choices = (draw, scoring, self._kind)
        self.body.replace(
            [*(Column(heading(each.name), each, gap=4) for each in choices), self._note, self._more]
        )
        start = self.closing(lambda: deal(self._values))
        # Translators: the button that starts the new game.
        self.add_button(pgettext("verb", "Deal"), start, default=True)
        self.add_button(_("Cancel"), self.cancel)
        self._set()

    def _set_kind(self, kind: str) -> None:
        self._set(**{self._values.deal_kind_field: kind})

    def _set(self, **changes: Any) -> None:
        """Vegas has a difficulty of its own."""
        self._values = self._values._replace(**changes)
        self._more.refresh()
        self._kind.mark(self._values.deal_kind)
        self._note.show(deal_kind_note(self._values.deal_kind))
