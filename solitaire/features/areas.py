"""Makes each area when it is first needed, and hands it the other areas that it uses."""

from collections.abc import Callable
from datetime import date
from functools import cached_property

from solitaire import lazy
from solitaire.features.parts import OpenDialog, Parts
from solitaire.features.play.area import OrdinaryGames, PlayArea
from solitaire.features.play.dealer import Dealer
from solitaire.features.play.game_kind import GameKind
from solitaire.features.saving.store_watcher import StoreWatcher
from solitaire.klondike.game import Game
from solitaire.klondike.position import Position
from solitaire.klondike.terms import CHALLENGE, DAILY, LESSON, ORDINARY, PUZZLE


class Areas:
    """The return types are in quotes, as evaluating one would load its area."""

    def __init__(self, parts: Parts, dealer: Dealer) -> None:
        self._parts, self._dealer = parts, dealer
        self.store_watcher = StoreWatcher(parts)
        self.play = PlayArea(parts, dealer, self.kind_of)
        self._ordinary = OrdinaryGames(self.play.new_games, self._show_result)
        parts.current.game_replaced.connect(lambda _arrival, _left: self._show_the_deck())

    def kind_of(self, game: Game) -> GameKind:
        by_slot: dict[str, Callable[[], GameKind]] = {
            ORDINARY: lambda: self._ordinary,
            DAILY: lambda: self.daily,
            CHALLENGE: lambda: self.challenges,
            PUZZLE: lambda: self.practice.table,
            LESSON: lambda: self.lesson,
        }
        return by_slot[game.origin.slot]()

    @cached_property
    def challenges(self) -> "lazy.challenges.ChallengesArea":
        return lazy.challenges.ChallengesArea(
            self._parts, self.play, self.coach.gate, self.result, self.hints
        )

    @cached_property
    def coach(self) -> "lazy.coach.CoachArea":
        return lazy.coach.CoachArea(self._parts, self.play)

    @cached_property
    def daily(self) -> "lazy.daily.DailyArea":
        return lazy.daily.DailyArea(
            self._parts,
            self.play.new_games,
            self._dealer,
            self._ordinary,
            self._play_task,
        )

    @cached_property
    def deck_strip(self) -> "lazy.deck_strip.DeckStrip":
        return lazy.deck_strip.DeckStrip(self._parts)

    @cached_property
    def hints(self) -> "lazy.hints.HintsArea":
        return lazy.hints.HintsArea(self._parts, self.play)

    @cached_property
    def lesson(self) -> "lazy.lesson.LessonArea":
        return lazy.lesson.LessonArea(self._parts)

    @cached_property
    def looks(self) -> "lazy.looks.LooksArea":
        return lazy.looks.LooksArea(self._parts)

    @cached_property
    def practice(self) -> "lazy.practice.PracticeArea":
        return lazy.practice.PracticeArea(self._parts, self.coach.gate, self.play.sounds)

    @cached_property
    def progress(self) -> "lazy.progress.ProgressArea":
        return lazy.progress.ProgressArea(self._parts, self.play.new_games, self.review)

    @cached_property
    def result(self) -> "lazy.result.ResultArea":
        return lazy.result.ResultArea(self._parts, self.play, self._play_task)

    @cached_property
    def saving(self) -> "lazy.saving.SavingArea":
        return lazy.saving.SavingArea(self._parts, self.store_watcher.take_in_store)

    @cached_property
    def sharing(self) -> "lazy.sharing.SharingArea":
        return lazy.sharing.SharingArea(self._parts, self.play.new_games.open)

    def review(self, game: Game) -> None:
        lazy.review.review(
            self._parts,
            self.play.new_games,
            self.coach,
            lambda habit: self.practice.open_chapter(habit),
            game,
        )

    def is_coach_guiding_to(self, position: Position) -> bool:
        has_been_asked = "coach" in vars(self)
        return has_been_asked and self.coach.coach.is_guiding_to(position)

    def _show_the_deck(self) -> None:
        if self._parts.current.game.rules.face_up:
            self.deck_strip.follow()

    def _show_result(self, game: Game, open_dialog: OpenDialog) -> None:
        self.result.show_win(game, open_dialog)

    def _play_task(self, day: date, task: str) -> None:
        if task == DAILY:
            self.daily.play(day)
        else:
            self.challenges.play(day, task)
