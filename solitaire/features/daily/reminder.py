"""The dot on the Daily button, which says that the daily deal is waiting."""

from datetime import date

from solitaire.features.parts import Parts
from solitaire.features.progress.statistics import crowned_days
from solitaire.ui.commands import Command
from solitaire.ui.words.catalogue import _


class Reminder:
    def __init__(self, parts: Parts) -> None:
        self._current = parts.current
        self._bar = parts.screen.menu_bar
        self._read = parts.database.read
        self._shown_for: object = None
        # The date is looked at whenever the game is awake anyway.
        parts.current.needs_saving.connect(lambda _game: self._show_if_due())
        parts.current.clock_ticked.connect(self._show_if_due)
        parts.store_changed.connect(self._show)
        parts.language_changed.connect(self._show)

    @property
    def _day_on_table(self) -> date | None:
        origin = self._current.game.origin
        return origin.day if origin.terms.earns_crown else None

    def _show(self) -> None:
        def mark(crowns: set[date]) -> None:
            is_waiting = date.today() not in {*crowns, self._day_on_table}
            meaning = _("the daily deal is waiting") if is_waiting else None
            self._bar.button_of(Command.TODAY).mark(meaning)

        self._read(crowned_days, mark)

    def _show_if_due(self) -> None:
        if (state := (date.today(), self._day_on_table)) != self._shown_for:
            self._shown_for = state
            self._show()
