"""Puts games on the table: new, opened, tried again, resumed and brought back."""

from collections.abc import Callable
from functools import partial

from solitaire import lazy
from solitaire.features.awaited_job import AwaitedJob
from solitaire.features.play.dealer import Dealer
from solitaire.klondike.current_game import Arrival, CurrentGame
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.game import Game
from solitaire.klondike.moves import Move
from solitaire.klondike.play_log import EventKind
from solitaire.klondike.record import Record
from solitaire.klondike.standing import standing
from solitaire.klondike.terms import CHOSEN, NEW, ORDINARY
from solitaire.options import CurrentOptions
from solitaire.solver.grading.grades import Difficulty
from solitaire.store.faults import Trouble
from solitaire.store.game_store import GameStore, Unavailable
from solitaire.ui.widgets.notice import Notice
from solitaire.ui.words.catalogue import _


class NewGames:
    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        dealer: Dealer,
        store: GameStore,
        search: AwaitedJob,
        notice: Notice,
    ) -> None:
        self._current, self._options, self._dealer, self._store = current, options, dealer, store
        self._search, self._notice = search, notice
        current.game_replaced.connect(lambda _arrival, _left: search.cancel())

    def new_game(self) -> None:
        def start(number: int | None) -> None:
            if number:
                record = Record(numbered_deal(number), rules)
                self._current.start(self._dealer.deal(record, NEW, grade))

        rules, grade = self._options.values.rules, self._options.values.deal_kind
        if game := self._dealer.next_in_hand():
            self._current.start(game)
        else:
            job = partial(lazy.grading.find_deal, rules, Difficulty(grade))
            self._search.start(_("Finding a deal that can be won…"), job, start)

    def open(self, record: Record) -> None:
        if in_play := self._current.in_play(record):
            self._current.start(in_play, Arrival.RESUMED)
            self._notice.say(_("You are already playing this deal, so your game goes on."))
        else:
            self._current.start(self._dealer.deal(record))

    def redeal(self, game: Game) -> None:
        """Deal again under the present options. A deal that the player chose keeps its cards."""
        if game.origin.terms.is_chosen:
            self.open(Record(game.deal, self._options.values.rules))
        else:
            self.new_game()

    def restart(self) -> None:
        self.try_again(self._current.game)

    def try_again(self, game: Game, moves: tuple[Move, ...] = ()) -> None:
        """Start another try at the game's deal, with those moves made."""
        origin = game.origin
        kind = CHOSEN if origin.slot == ORDINARY else origin.kind
        again = self._dealer.deal(
            Record(game.deal, game.rules, moves), kind, origin.difficulty, origin.day
        )
        again.origin = again.origin._replace(task=origin.task)
        again.note(EventKind.RETRY)
        self._current.start(again)

    @property
    def has_game_waiting(self) -> bool:
        return self._current.in_slots.get(ORDINARY) not in (None, self._current.game)

    def go_back(self) -> None:
        """Return to the ordinary game from one in another slot, or deal one if none is waiting."""
        if self.has_game_waiting:
            self._current.start(self._current.in_slots[ORDINARY], Arrival.RESUMED)
        else:
            self.new_game()

    def continue_game(self, game_id: int) -> None:
        """Take up a game from History. A loss that is final stays as it is, and is copied."""

        def resume_or_copy(game: Game, is_final: bool) -> None:
            if is_final and standing(game).is_left:
                self.try_again(game, game.moves)
                if not self._notice.visible:
                    self._notice.say(_("That game stays a loss. You are playing a copy of it."))
            else:
                self.resume(game_id)

        self.with_game(
            lambda game: self._store.is_final(game, partial(resume_or_copy, game)), game_id
        )

    def resume(self, game_id: int, arrival: Arrival = Arrival.RESUMED) -> None:
        def start(game: Game) -> None:
            if game.id != self._current.game.id:
                self._current.start(game, arrival)

        self.with_game(start, game_id, claim=True)

    def with_game(self, then: Callable[[Game], None], game_id: int, *, claim: bool = False) -> None:
        def on_found(found: Game | Unavailable | Trouble) -> None:
            if isinstance(found, Game):
                then(found)
            elif found is Unavailable.CLAIMED:
                self._notice.warn(_("That game is open in another window."))
            elif found is Unavailable.UNREADABLE:
                self._notice.warn(_("That saved game is damaged."))
            else:
                self._notice.warn(_("Your saved games could not be opened."))

        if own := [game for game in self._current.in_slots.values() if game.id == game_id]:
            then(own[0])
        else:
            self._store.find(game_id, on_found, claim=claim)
