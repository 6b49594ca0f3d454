"""The two bars near a game's end: no useful move is left, or the rest is easy."""

from functools import partial

from solitaire.common.timers import Timers
from solitaire.features.play.balance import VegasBalance
from solitaire.klondike.autoplay import Finish, finish
from solitaire.klondike.current_game import CurrentGame, Hold
from solitaire.solver.dead_end import is_dead_end
from solitaire.ui.commands import Command, Commands
from solitaire.ui.screen import Screen
from solitaire.ui.widgets.label import captioned
from solitaire.ui.widgets.notice import Note, Notice
from solitaire.ui.words.catalogue import _, listed, ngettext, pgettext
from solitaire.ui.words.commands import command_name, shortcut_text
from solitaire.ui.words.moves import spaced

_PAUSE_BEFORE_BAD_NEWS = 0.6


class DeadEnd:
    def __init__(
        self,
        current: CurrentGame,
        commands: Commands,
        balance: VegasBalance,
        screen: Screen,
        timers: Timers,
    ) -> None:
        self._current, self._commands, self._balance = current, commands, balance
        self._notice, self._timers = screen.notice, timers
        self._note: Note | None = None  # kept once dismissed, so that it is said once
        current.game_replaced.connect(lambda _arrival, _left: self._take_back())
        current.on_new_position(self._on_position)

    def tell_if_reached(self) -> bool:
        if not self._is_reached:
            return False
        self._take_back()
        self._current.hold_clock(Hold.DEAD_END, True)
        then = self._commands.way_on
        ways_out = {
            Command.BACK_TO_CHOICE: command_name(Command.BACK_TO_CHOICE),
            Command.REVIEW: pgettext("verb", "Review"),
            Command.RESTART: _("Try again"),
            then: command_name(then),
        }
        offered = [way for way in ways_out.items() if self._commands.is_enabled(way[0])]
        actions = [(name, partial(self._commands.run, command)) for command, name in offered]
        keys = listed(captioned(name, shortcut_text(command)) for command, name in offered)
        # Translators: a move may still be allowed, but none leads anywhere.
        text = spaced(_("No useful moves are left."), self._balance.text)
        self._note = self._notice.post(
            Note(text, "close", "bad", actions, self._dismiss, keys=keys)
        )
        return True

    def translate(self) -> None:
        if self._notice.holds(self._note):
            self.tell_if_reached()

    @property
    def _is_reached(self) -> bool:
        is_wanted = self._commands.applies(Command.BACK_TO_CHOICE)
        return is_wanted and is_dead_end(self._current.position)

    def _on_position(self) -> None:
        if not self._note:
            self._timers.after(_PAUSE_BEFORE_BAD_NEWS, self.tell_if_reached)
        elif not self._is_reached:
            self._take_back()

    def _dismiss(self) -> None:
        self._notice.withdraw(self._note)

    def _take_back(self) -> None:
        self._timers.cancel(self.tell_if_reached)
        self._current.hold_clock(Hold.DEAD_END, False)
        self._dismiss()
        self._note = None


class FinishOffer:
    """Offers the finish that would cost points.

    One that costs nothing starts by itself or, with that option off, waits for the Finish command.
    """

    def __init__(self, current: CurrentGame, commands: Commands, notice: Notice) -> None:
        self._current, self._commands, self._notice = current, commands, notice
        self._finish: Finish | None = None
        self._note: Note | None = None
        self._is_declined = False
        current.on_new_position(self._on_position)

    @property
    def is_open(self) -> bool:
        return self._finish is not None

    def accept(self) -> None:
        if self._finish:
            self._current.play(*self._finish.moves)

    def translate(self) -> None:
        self._finish = None
        self._on_position()

    def _on_position(self) -> None:
        is_wanted = self._commands.applies(Command.FINISH)
        before, self._finish = self._finish, finish(self._current.position) if is_wanted else None
        price = self._finish.price if self._finish else 0
        if not price:
            self._is_declined = False
        if before and before.price == price:
            return
        self._notice.withdraw(self._note)
        if price and not self._is_declined:
            label = ngettext("Finish (costs {count} point)", "Finish (costs {count} points)", price)
            text = _("The rest is easy, but turning the deck over costs points.")
            keys = captioned(label, shortcut_text(Command.FINISH))
            note = Note(text, "check", "good", [(label, self.accept)], self._decline, keys=keys)
            self._note = self._notice.post(note)

    def _decline(self) -> None:
        self._is_declined = True
        self._notice.withdraw(self._note)
