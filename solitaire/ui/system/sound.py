"""Sound effects."""

from solitaire import lazy
from solitaire.common.paths import ASSETS
from solitaire.common.timers import Timers
from solitaire.options import CurrentOptions

# An open mixer wakes about 90 times a second, so it is closed when the table falls quiet.
_QUIET_SECONDS = 8


class Sounds:
    def __init__(self, options: CurrentOptions, timers: Timers) -> None:
        self._options, self._timers = options, timers
        self._loaded: dict[str, lazy.mixer.Sound] = {}
        self._has_device = True

    def play(self, name: str) -> None:
        if not self._options.values.sound:
            return
        if self._has_device:
            try:
                lazy.mixer.init()
                if name not in self._loaded:
                    self._loaded[name] = lazy.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
                self._loaded[name].play()
            except (ImportError, OSError, RuntimeError):  # pygame's own error is a RuntimeError
                self._has_device = False
        self._timers.after(_QUIET_SECONDS, self.close)

    def close(self) -> None:
        if self._loaded:
            self._loaded.clear()
            lazy.mixer.quit()
        self._has_device = True  # one may be plugged in by the next sound
