"""The cloth, rendered once for the size in use."""

from pygame import Surface

from solitaire.art.table import FELTS, render_felt
from solitaire.options import Options


def felt_of(options: Options) -> str:
    return options.felt if options.felt in FELTS else next(iter(FELTS))


class Felt:
    def __init__(self) -> None:
        self._look = ("", (0, 0))
        self._image: Surface | None = None

    def image(self, options: Options, size: tuple[int, int]) -> Surface:
        if self._image is None or self._look != (felt_of(options), size):
            self._look = (felt_of(options), size)
            self._image = None  # or both would be in memory at once
            self._image = render_felt(*self._look)
        return self._image
