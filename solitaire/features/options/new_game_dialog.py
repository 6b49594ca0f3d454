"""A quick choice of draw and difficulty."""

from collections.abc import Callable

from solitaire.features.options.dialog import deal_kind_note, deal_kinds
from solitaire.options import Options
from solitaire.ui.commands import Command
from solitaire.ui.widgets.choice import Choice
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.words.catalogue import _, pgettext
from solitaire.ui.words.commands import command_name
from solitaire.ui.words.figures import draw_name


class ChooseGameDialog(Dialog):
    confirmed_by = (Command.NEW_GAME, Command.CHOOSE_GAME)

    def __init__(self, options: Options, deal: Callable[[int, str], None]) -> None:
        super().__init__(command_name(Command.NEW_GAME), 390)
        note = Label(deal_kind_note(options.deal_kind), SMALL, "muted")
        draws = {count: draw_name(count) for count in (1, 3)}
        draw = Choice(pgettext("rule", "Draw"), draws, options.draw, lambda _draw: None)
        kind = Choice(
            _("Difficulty"), deal_kinds(), options.deal_kind, lambda k: note.show(deal_kind_note(k))
        )
        kind.describe(deal_kind_note)
        note.summary = ""
        self.body.replace([draw, kind, note])
        start = self.closing(lambda: deal(draw.chosen, kind.chosen))
        # Translators: the button that starts the new game.
        self.add_button(pgettext("verb", "Deal"), start, default=True)
        self.add_button(_("Cancel"), self.cancel)
