"""Sound effects. An event's variants are the files `assets/sounds/<event>-<n>.wav`."""

import random
from pathlib import Path

from solitaire import lazy
from solitaire.common.paths import ASSETS
from solitaire.common.timers import Timers
from solitaire.options import FULL_VOLUME, CurrentOptions, Options

# An open mixer wakes about 90 times a second, so it is closed when the table falls quiet.
_QUIET_SECONDS = 8
# Notes overlap when a game finishes itself, and the mixer drops a sound that finds no free channel.
_CHANNELS = 24


class Sounds:
    def __init__(self, options: CurrentOptions, timers: Timers) -> None:
        self._options, self._timers = options, timers
        self._loaded: dict[Path, lazy.mixer.Sound] = {}
        self._last_played: dict[str, Path] = {}
        self._is_open, self._has_device = False, True
        options.changed.connect(self._play_sample)

    def play(self, event: str, variant: int | None = None) -> None:
        """Play that variant, counted from 1, or else any but the one that was played last."""
        options = self._options.values
        if not (options.sound and options.volume):
            return
        if self._has_device:
            try:
                if file := self._choose(event, variant):
                    self._start(file, options.volume / FULL_VOLUME)
            except (ImportError, OSError, RuntimeError):  # pygame's own error is a RuntimeError
                self._has_device = False
        self._timers.after(_QUIET_SECONDS, self.close)

    def close(self) -> None:
        if self._is_open:
            self._loaded.clear()
            lazy.mixer.quit()
        self._is_open, self._has_device = False, True  # one may be plugged in by the next sound

    def _play_sample(self, before: Options, after: Options) -> None:
        if (before.sound, before.volume) != (after.sound, after.volume):
            self.play("place")

    def _choose(self, event: str, variant: int | None) -> Path | None:
        files = sorted((ASSETS / "sounds").glob(f"{event}-{variant or '*'}.wav"))
        if not files:
            return None
        others = [file for file in files if file != self._last_played.get(event)]
        self._last_played[event] = random.choice(others or files)
        return self._last_played[event]

    def _start(self, file: Path, volume: float) -> None:
        if not self._is_open:
            lazy.mixer.init()
            self._is_open = True
            lazy.mixer.set_num_channels(_CHANNELS)
        if file not in self._loaded:
            self._loaded[file] = lazy.mixer.Sound(file)
        self._loaded[file].set_volume(volume)
        self._loaded[file].play()
