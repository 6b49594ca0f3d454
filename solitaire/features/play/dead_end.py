"""Says when there are no more moves, and offers the ways out."""

from functools import partial

from solitaire.commands import Command, Commands
from solitaire.current_game import CurrentGame
from solitaire.features.play.balance import VegasBalance
from solitaire.text.catalogue import _, listed, pgettext
from solitaire.text.commands import command_name, shortcut_text
from solitaire.text.moves import spaced
from solitaire.timers import Timers
from solitaire.widgets.label import captioned
from solitaire.widgets.notice import Note, Notice

_PAUSE_BEFORE_BAD_NEWS = 0.6


class DeadEnd:
    def __init__(
        self,
        current: CurrentGame,
        commands: Commands,
        balance: VegasBalance,
        notice: Notice,
        timers: Timers,
    ) -> None:
        self._current, self._commands, self._balance = current, commands, balance
        self._notice, self._timers = notice, timers
        self._note: Note | None = None  # kept once dismissed, so that it is said once
        current.game_replaced.connect(lambda _arrival, _left: self._take_back())
        current.on_new_position(self._on_position)

    def tell_if_reached(self) -> bool:
        if not self._is_reached:
            return False
        self._take_back()
        ways_out = {
            Command.BACK_TO_CHOICE: command_name(Command.BACK_TO_CHOICE),
            Command.REVIEW: pgettext("verb", "Review"),
            Command.NEW_GAME: command_name(Command.NEW_GAME),
        }
        offered = [way for way in ways_out.items() if self._commands.is_enabled(way[0])]
        actions = [(name, partial(self._commands.run, command)) for command, name in offered]
        keys = listed(captioned(name, shortcut_text(command)) for command, name in offered)
        text = spaced(_("No more moves."), self._balance.text)
        self._note = self._notice.post(
            Note(text, "close", "bad", actions, self._dismiss, keys=keys)
        )
        return True

    def retell(self) -> None:
        if self._notice.holds(self._note):
            self.tell_if_reached()

    def back_to_last_choice(self) -> None:
        from solitaire.solver.last_choice import last_choice

        game = self._current.game
        made = last_choice([snapshot.position for snapshot in game.snapshots], game.moves)
        while game.snapshots[made + 1].chained and made:
            made -= 1
        self._current.rewind(made)
        if made:
            self._notice.say(
                _("Back at move {number}, where you had a choice.", number=made), "undo"
            )

    @property
    def _is_reached(self) -> bool:
        from solitaire.solver.dead_end import is_dead_end

        return is_dead_end(self._current.position)

    def _on_position(self) -> None:
        if not self._note:
            self._timers.after(_PAUSE_BEFORE_BAD_NEWS, self.tell_if_reached)
        elif not self._is_reached:
            self._take_back()

    def _dismiss(self) -> None:
        self._notice.withdraw(self._note)

    def _take_back(self) -> None:
        self._timers.cancel(self.tell_if_reached)
        self._dismiss()
        self._note = None
