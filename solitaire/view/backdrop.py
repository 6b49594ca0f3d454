"""The cloth or the picture behind the cards, rendered for the size in use."""

from pathlib import Path

from pygame import Rect, Surface

from solitaire.art.table import Cloth, Felt
from solitaire.signals import Alarm
from solitaire.view.render_cache import RenderCache
from solitaire.widgets import paint

_NAME = "picture"


class Backdrop:
    def __init__(self, cloth: Cloth, cache: Path) -> None:
        self.cloth = cloth
        self._cache = RenderCache(cache, ".table", packs=False)  # a photograph hardly packs
        self.picture_lost = Alarm()
        self._image: Felt | Surface | None = None

    def use(self, cloth: Cloth) -> None:
        if cloth != self.cloth:
            self.cloth, self._image = cloth, None

    def draw(self, canvas: Surface, rect: Rect) -> None:
        """While the window is being resized, the image of its old size serves."""
        self._image = self._image or self._render(rect.size)
        covered = Rect((0, 0), self._image.size).move_to(midtop=rect.midtop)
        if isinstance(self._image, Felt):
            self._image.draw(canvas, *covered.topleft)
        else:
            canvas.blit(self._image, covered)
        for bare in (
            Rect(rect.left, rect.top, covered.left - rect.left, rect.height),
            Rect(covered.right, rect.top, rect.right - covered.right, rect.height),
            Rect(rect.left, covered.bottom, rect.width, rect.bottom - covered.bottom),
        ):
            if bare.width > 0 and bare.height > 0:
                paint.fill(canvas, self.cloth.edge_colour, bare)

    def sharpen(self, size: tuple[int, int]) -> bool:
        """Returns whether the image was of another size."""
        is_stale = bool(self._image and self._image.size != size)
        if is_stale:
            self._image = None
        return is_stale

    def _render(self, size: tuple[int, int]) -> Felt | Surface:
        if not self.cloth.picture:
            return Felt(self.cloth.key, size)
        # Decoding and scaling a photograph would slow every launch.
        self._cache.select(self.cloth, size)
        if cached := self._cache.load(_NAME, size):
            return cached.convert(Surface((1, 1)))  # opaque, in the screen's byte order
        try:
            image = self.cloth.render(size)
        except OSError:
            self.picture_lost.emit()
            return Felt(self.cloth.key, size)
        self._cache.save(_NAME, image)
        self._cache.drop_other_looks()
        return image
