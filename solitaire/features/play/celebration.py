"""From the winning move to the offer of a new deal."""

from collections.abc import Callable

from solitaire import lazy
from solitaire.common.timers import Timers
from solitaire.features.play.game_kind import GameKind
from solitaire.features.play.status import StatusReadout
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.game import Game
from solitaire.options import CurrentOptions
from solitaire.ui.screen import Screen
from solitaire.ui.table.turn_animator import TurnAnimator
from solitaire.ui.widgets.modal import Modal
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.moves import spaced

_WAIT_FOR_CARDS = 0.1


class Celebration:
    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        screen: Screen,
        animator: TurnAnimator,
        status: StatusReadout,
        timers: Timers,
        play_sound: Callable[[str], None],
        kind_of: Callable[[Game], GameKind],
    ) -> None:
        self.is_on = False
        self._current, self._options, self._screen = current, options, screen
        self._animator, self._status, self._timers = animator, status, timers
        self._play_sound, self._kind_of = play_sound, kind_of
        current.on_new_position(self._on_position)

    def interrupt(self) -> None:
        """A click or key hurries the finish along, and ends the show."""
        if self._screen.win_show:
            self._end()
        else:
            self._screen.table.show(self._current.position, animate=False)
            self._screen.table.advance()
            self._show_when_ready()

    def _on_position(self) -> None:
        self._stop_show()
        self.is_on = self._current.game.is_won
        if self.is_on:
            self._timers.after(_WAIT_FOR_CARDS, self._show_when_ready)

    def _show_when_ready(self) -> None:
        screen, options = self._screen, self._options.values
        if not self.is_on or screen.win_show:
            return
        if self._animator.is_behind or screen.table.has_cards_in_the_air:
            self._timers.after(_WAIT_FOR_CARDS, self._show_when_ready)
            return
        self._play_sound("win")
        if options.is_animated and self._current.position.is_won:
            show = lazy.wins.win_show_named(options.win_show)
            screen.set_win_show(show(screen.table, self._timers.now, self._end))
            # The words go in the status bar, so that nothing covers the show.
            self._status.show_news(spaced(_("You won!"), _("Click or press any key to continue.")))
            # Translators: a screen reader says this while the cards bounce after a win.
            screen.announce(_("Click or press any key to continue."))
        else:
            self._end()

    def _stop_show(self) -> None:
        if self._screen.win_show:
            self._screen.set_win_show(None)
            self._status.show_news("")

    def _end(self) -> None:
        def show(dialog: Modal) -> None:
            if self._current.game is game and game.is_won:
                self._screen.open(dialog)

        self._stop_show()
        self.is_on, game = False, self._current.game
        self._kind_of(game).show_ending(game, show)
