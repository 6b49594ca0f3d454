"""Opens the store and the window, and runs the event loop."""

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from importlib.util import find_spec
from typing import Self

import pygame
from pygame import Event

from solitaire import lazy
from solitaire.common.error_log import details_of, log_error
from solitaire.common.paths import Folders
from solitaire.common.timers import Timers
from solitaire.klondike.current_game import Hold
from solitaire.klondike.record import Record
from solitaire.options import CurrentOptions, Options
from solitaire.store.database import Database
from solitaire.store.game_store import GameStore, InPlay
from solitaire.ui.screen import Screen
from solitaire.ui.system.language import use_language
from solitaire.ui.system.placement import Placement, first_place
from solitaire.ui.system.window import Window, open_display, take_events, wait_for_event, wake
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.languages import missing_font_text

_AFTER_FIRST_FRAME = 0.1
_WAIT_FOR_STORE = 0.5  # a store that is slower than this catches up with the open window
# SDL rounds a wait up to whole milliseconds, which brings this to 60 frames a second.
_FRAME_SECONDS = 0.016
# A fast mouse reports 1,000 times a second, far more often than is worth painting.
_SHORTEST_FRAME_SECONDS = 1 / 125


class App:
    def __init__(
        self,
        folders: Folders,
        record: Record | None = None,
        # On Windows before Python 3.13, time.monotonic ticks only 64 times a second.
        now: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.is_running = True
        self.painted_at = -1.0
        self.timers = Timers(now)
        self._owes_frame = True
        self._reader: lazy.screen_reader.ScreenReader | None = None
        self._folders = folders
        self.errors: set[str] = set()
        with ExitStack() as cleanup:
            self._begin(self._open(cleanup), record, cleanup)
            self._cleanup = cleanup.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._cleanup.close()

    def run(self) -> None:
        while self.is_running:
            self.step()
            if self.is_running:
                wait_for_event(self.seconds_to_sleep)

    def step(self) -> None:
        """Take in all that has happened, and paint a frame if one is due."""
        for part in (
            *(self.current.discount_sleep, self._fit_window, self._take_input),
            *(self.database.deliver, self.worker.deliver, self.art_worker.deliver),
            *(self.timers.run_due, self._paint_if_due),
        ):
            self._attempt(part)

    @property
    def seconds_to_sleep(self) -> float | None:
        due = self.timers.next_due
        if self._owes_frame or self.screen.is_moving:
            interval = _SHORTEST_FRAME_SECONDS if self._owes_frame else _FRAME_SECONDS
            frame = self.painted_at + interval
            due = frame if due is None else min(due, frame)
        return None if due is None else due - self.timers.now()

    def _attempt(self, action: Callable[..., object], *arguments: object) -> None:
        """An error costs only what was being done. It is logged and told once."""
        try:
            action(*arguments)
        except Exception as error:
            if (details := details_of(error)) not in self.errors:
                self.errors.add(details)
                log_error(self._folders.data, details)
                self.screen.notice.warn(_("Sorry, that did not work. Your game is safe."))
                wake()  # so that the loop goes on with the work that the error cut off

    def _attempt_screen_reader(self, action: Callable[[], None]) -> None:
        """If accesskit fails, the game goes on without it."""
        try:
            action()
        except BaseException as error:  # It is written in Rust, and a panic is no Exception.
            self._reader = None
            log_error(self._folders.data, details_of(error))

    def _take_input(self) -> None:
        for event in self.wiring.router.without_stale_repeats(take_events()):
            self._attempt(self._handle, event)
        if self._reader:
            self._reader.perform_requests(self.wiring.router.perform)

    def _open(self, cleanup: ExitStack) -> InPlay | None:
        """Open the store and the window. Return the stored games, unless the store is not ready."""
        self.database = database = Database(self._folders.data, wake)
        self.store = store = GameStore(database, self.timers.now)
        cleanup.callback(database.close)
        found: list[InPlay] = []
        database.attempt(lambda db: found.append(store.claim_games_in_play(db)), lambda _done: None)
        open_display()  # The store's thread reads meanwhile.
        stored = found[0] if database.wait(_WAIT_FOR_STORE) and found else None
        self.options = options = CurrentOptions(stored.options if stored else Options())
        self.window = Window(partial(first_place, options.values))
        cleanup.callback(self.window.close)
        without_font = self._use_language(options.values.language)
        self.screen = Screen(options.values, self.timers, self._folders)
        if without_font:
            self.screen.notice.warn(missing_font_text(without_font))
        options.changed.connect(self._on_options)
        # Elsewhere than on Linux, a screen reader must be attached while the window is hidden.
        # Maximising a window shows it, so that comes after.
        if sys.platform != "linux":
            self._attach_screen_reader()
        self._placement = Placement(self.window, options, self.timers)
        self._attempt(self._placement.restore)
        cleanup.callback(self._placement.remember)
        self.screen.resize(self.window.canvas.get_size(), self.window.density)
        return stored

    def _begin(self, stored: InPlay | None, record: Record | None, cleanup: ExitStack) -> None:
        games, first = (stored.games, stored.first) if stored else ([], None)
        if stored and stored.has_unreadable:
            self.screen.notice.warn(_("Your last game could not be opened."))
        self.window.show()
        if first and not record:
            self.screen.resize(self.window.canvas.get_size(), self.window.density)
            self.screen.table.show(first.position, animate=False)
            self.window.present(self.screen.paint(self.window.canvas))

        # The game is on show, and input waits in SDL's queue while the rest is loaded.
        shared = self.options, self.store, self.database, self.screen, self._folders, self.timers
        self.wiring = lazy.wiring.Wiring(games, first, *shared, cleanup)
        self.parts = self.wiring.parts
        self.current = self.parts.current
        self.worker, self.art_worker = self.parts.worker, self.parts.art_worker
        if sys.platform == "linux":
            self._attach_screen_reader()
        self.timers.after(_AFTER_FIRST_FRAME, self.window.set_icon)
        self._fit_window()
        is_late = not stored
        if stored and not (first or record):
            is_late = not self.database.wait(_WAIT_FOR_STORE)
            self.database.deliver()  # The dealer learns which deals the player has had.
        self._attempt(self.wiring.start, record)
        if is_late:
            self.wiring.store_watcher.wait_for_store()

    def _attach_screen_reader(self) -> None:
        def attach() -> None:
            self._reader = lazy.screen_reader.ScreenReader(self.window, self.screen)
            self.screen.announced.connect(self._reader.announce)

        # Some systems have no build of accesskit.
        if pygame.display.get_driver() != "dummy" and find_spec("accesskit"):
            self._attempt_screen_reader(attach)

    def _paint_if_due(self) -> None:
        self._owes_frame = self.timers.now() < self.painted_at + _SHORTEST_FRAME_SECONDS
        if not self._owes_frame:
            self._paint()
            self._owes_frame = self.screen.has_damage  # a widget wants another frame

    def _paint(self) -> None:
        self.painted_at = self.timers.now()
        self._fit_window()
        if damage := self.screen.paint(self.window.canvas):
            self.window.present(damage)
        if self._reader:
            self._attempt_screen_reader(self._reader.update)

    def _fit_window(self) -> None:
        size = self.window.canvas.get_size()
        if size != self.screen.rect.size:
            self.wiring.router.let_go()
            self.screen.resize(size, self.window.density)

    def _handle(self, event: Event) -> None:
        match event.type:
            case pygame.DROPFILE:
                self.wiring.open_file(event.file)
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.current.hold_clock(Hold.MINIMISED, True)
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self.current.hold_clock(Hold.MINIMISED, False)
            case pygame.WINDOWFOCUSLOST:
                self.current.hold_clock(Hold.UNFOCUSED, True)
                self.wiring.router.handle(event)
            case pygame.WINDOWFOCUSGAINED:
                self.current.hold_clock(Hold.UNFOCUSED, False)
                self.wiring.store_watcher.look_for_other_windows()
            case pygame.WINDOWEXPOSED:
                self.screen.invalidate()
            case pygame.WINDOWSIZECHANGED:
                self._fit_window()
                self.screen.invalidate()
                self._placement.note_change()
            case pygame.WINDOWMOVED:
                self._placement.note_change()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.wiring.store_watcher.ask_before(self._stop)
            case _:
                self.wiring.router.handle(event)

    def _stop(self) -> None:
        self.is_running = False

    def _use_language(self, option: str) -> str | None:
        without_font = use_language(option)
        self.window.set_title(_("Solitaire"))
        return without_font

    def _on_options(self, before: Options, after: Options) -> None:
        if after.language != before.language:
            without_font = self._use_language(after.language)
            if without_font:
                self.screen.notice.warn(missing_font_text(without_font))
        self.screen.note_full_screen(after.full_screen)
        if after.looks != before.looks:
            self.screen.configure(after)
