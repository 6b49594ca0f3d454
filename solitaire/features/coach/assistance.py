"""Gives help with a deal, once the player has agreed to what it costs."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from sqlite3 import Connection

from solitaire.features.coach.question import AssistanceDialog
from solitaire.features.coach.stakes import Gate, Stakes
from solitaire.features.parts import OpenDialog
from solitaire.features.progress import statistics
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.game import Game
from solitaire.klondike.notation import format_deal
from solitaire.klondike.play_log import EventKind
from solitaire.klondike.standing import standing
from solitaire.options import CurrentOptions
from solitaire.store import games
from solitaire.store.database import Database
from solitaire.ui.commands import Command
from solitaire.ui.words.catalogue import _, ngettext
from solitaire.ui.words.figures import dollars


class Assistance:
    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        database: Database,
        gate: Gate,
        open_dialog: OpenDialog,
    ) -> None:
        self.gate = gate
        self._current, self._options = current, options
        self._database, self._open = database, open_dialog
        self._latest_request: object = None

    def forget_request(self) -> None:
        self._latest_request = None

    def ask(self, command: Command, game: Game, then: Callable[[], None]) -> None:
        def agree(asks_again: bool = True) -> None:
            if not asks_again:
                self._options.change(ask_before_help=False)
            self.give(game, EventKind.REVIEW if command is Command.REVIEW else EventKind.COACH)
            then()

        def is_still_wanted() -> bool:
            """The player may have gone on while the store was slow."""
            return self._latest_request is agree and self._current.game is on_table

        def on_stakes(stakes: Stakes | None) -> None:
            if stakes and (stakes.has_prize or self._options.values.ask_before_help):
                self._database.read(partial(_streaks, game=game), partial(show_question, stakes))
            elif is_still_wanted():
                agree()

        def show_question(stakes: Stakes, streaks: tuple[int, int]) -> None:
            if is_still_wanted():
                if self._options.values.relaxed:
                    stakes, streaks = stakes._replace(banked=None), (0, 0)
                texts = [*stakes_text(stakes, *streaks)]
                self._open(
                    AssistanceDialog(command, texts, agree, is_always_asked=stakes.has_prize)
                )

        self._latest_request, on_table = agree, self._current.game
        if standing(game).is_helped:
            agree()
        else:
            self.gate.check(game, on_stakes)

    def give(self, game: Game, kind: EventKind) -> None:
        """Record the help. It belongs to the deal, and so to each game of it in every window."""
        deal = format_deal(game.deal)
        for each in self._current.in_slots.values():
            if format_deal(each.deal) == deal:
                noted = kind if each is game else EventKind.REVIEW
                self._current.note(each, noted, each.score, len(each.log))
        if not standing(game).is_helped:  # It is not one of this window's games.
            self._database.write(("help", deal), partial(games.note_help, deal=deal))


def _streaks(db: Connection, game: Game) -> tuple[int, int]:
    wins = max(statistics.statistics(db, game.rules).current_streak, 0)
    return wins, statistics.daily_streak(db, date.today())


def stakes_text(stakes: Stakes, winning_streak: int, daily_streak: int) -> Iterator[str]:
    is_todays = date.today() in stakes.crowns
    if stakes.lowers_win_rate:
        yield _("Even if you win, this game will lower your win rate like a loss.")
    if stakes.lowers_win_rate and winning_streak:
        yield ngettext(
            "Your winning streak of {count} game will end.",
            "Your winning streak of {count} games will end.",
            winning_streak,
        )
    if is_todays:
        yield _("You will not earn today's crown.")
    elif stakes.crowns:
        yield _("You will not earn this day's crown.")
    if is_todays and daily_streak:
        yield ngettext(
            "This game will not add to your daily streak of {count} day.",
            "This game will not add to your daily streak of {count} days.",
            daily_streak,
        )
    if stakes.points:
        yield _("This deal is a challenge, and will no longer earn its points.")
    if stakes.banked is not None:
        yield _(
            "Your Vegas result for this game will stay at {amount}, even if you win.",
            amount=dollars(stakes.banked),
        )
