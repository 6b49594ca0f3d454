"""What help costs. It belongs to the deal, in every game and every window."""

from collections.abc import Callable
from datetime import date
from functools import partial
from sqlite3 import Connection

from solitaire.commands import Command
from solitaire.current_game import CurrentGame
from solitaire.dialogs.assistance import AssistanceDialog, Stakes, stakes_text
from solitaire.klondike.deals import Deal
from solitaire.options import CurrentOptions
from solitaire.storage import games, statistics
from solitaire.storage.database import Database
from solitaire.text.catalogue import _
from solitaire.text.moves import spaced
from solitaire.view.screen import Screen
from solitaire.widgets.notice import Note


class Assistance:
    def __init__(
        self, current: CurrentGame, options: CurrentOptions, database: Database, screen: Screen
    ) -> None:
        self._current, self._options = current, options
        self._database, self._screen = database, screen
        self._warning: Note | None = None
        current.game_replaced.connect(lambda _arrival, _left: self.follow_deal())
        current.game_replaced.connect(lambda _arrival, _left: self.warn_of_playing_on())
        current.position_changed.connect(lambda _change: self._end_warning())

    def ask(self, command: Command, then: Callable[[], None]) -> None:
        """Give help, once the player has agreed to what it costs."""

        def agree(asks_again: bool = True) -> None:
            if not asks_again:
                self._options.change(ask_before_help=False)
            self.give()
            then()

        if self._is_worth_a_word:
            self._screen.open(AssistanceDialog(command, self._stakes(), agree))
        else:
            agree()

    def give(self) -> None:
        facts = self._current.game.facts
        self.note_review(self._current.game.deal)
        self._current.note(assisted=facts.assisted or not facts.win)
        self._end_warning()

    def note_review(self, deal: Deal) -> None:
        """Looking is free: a game of this deal is assisted only if play goes on."""
        game = self._current.game
        is_on_the_table = deal[:2] == game.deal[:2]
        if not (is_on_the_table and game.facts.reviewed):
            self._database.write(("help", deal), partial(games.note_help, deal=deal))
        if is_on_the_table:
            self._note_help(None if game.facts.win else game.score)

    def follow_deal(self, has_just_moved: bool = False) -> None:
        """Learn what other games and other windows have done with the deal on the table."""
        game, facts = self._current.game, self._current.game.facts
        has_just_won = has_just_moved and facts.win and facts.win.when == facts.played_at
        if facts.win and not has_just_won:
            return
        past = self._database.read(lambda db: games.deal_history(db, game.deal, facts.id))
        self._current.note(replayed=facts.replayed or past.was_played)
        if past.was_helped:
            self._note_help(game.score if past.banked is None else past.banked)
            self._current.note(assisted=facts.assisted or has_just_moved or facts.is_untouched)

    def warn_of_playing_on(self) -> None:
        self._end_warning()
        if self._current.game.facts.reviewed and self._is_worth_a_word:
            lead = _("This deal has been reviewed, so if you play on, the game is assisted.")
            text = spaced(lead, *stakes_text(self._stakes()))
            note = Note(text, "warning", "gold", on_escape=self._end_warning)
            self._warning = self._screen.notice.post(note)

    def retell(self) -> None:
        if self._screen.notice.holds(self._warning):
            self.warn_of_playing_on()

    @property
    def _is_worth_a_word(self) -> bool:
        facts = self._current.game.facts
        costs_nothing = facts.assisted or facts.win or facts.preplayed
        return self._options.values.ask_before_help and not costs_nothing

    def _note_help(self, score: int | None) -> None:
        banked = self._current.game.facts.banked
        self._current.note(reviewed=True, banked=score if banked is None else banked)

    def _end_warning(self) -> None:
        self._screen.notice.withdraw(self._warning)

    def _stakes(self) -> Stakes:
        game, today = self._current.game, date.today()

        def read(db: Connection) -> Stakes:
            streak = max(statistics.statistics(db, game.rules).current_streak, 0)
            crowns = statistics.crowned_days(db, date.min, today)
            crown = game.facts.daily if game.facts.daily not in crowns else None
            is_today = crown == today.isoformat()
            banked = game.score if game.facts.banked is None else game.facts.banked
            return Stakes(
                winning_streak=streak,
                crown=bool(crown),
                is_todays=is_today,
                daily_streak=statistics.daily_streak(db, today) if is_today else 0,
                banked=banked if game.facts.cumulative else None,
            )

        return self._database.read(read)
