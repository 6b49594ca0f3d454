"""The cloth or the picture behind the cards, rendered for the size in use."""

from pathlib import Path

from pygame import Rect, Surface

from solitaire.common.signals import Alarm
from solitaire.ui.art.table import Cloth, Felt
from solitaire.ui.table.render_cache import RenderCache
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.slow_picture import SlowPicture, frame_deadline

_NAME = "picture"
# Making a larger felt tile by tile would slow each frame, so it is kept as one image instead.
_MOST_WOVEN_PIXELS = 1920 * 1080


class Backdrop:
    def __init__(self, cloth: Cloth, cache: Path) -> None:
        self.cloth, self._cache_folder = cloth, cache
        self.picture_lost = Alarm()
        self.coming: SlowPicture | None = None
        self._image: Felt | Surface | None = None
        self._size: tuple[int, int] | None = None  # of the image, or of the one that is coming

    def use(self, cloth: Cloth) -> None:
        if cloth != self.cloth:
            self.cloth, self._size = cloth, None

    def draw(self, canvas: Surface, rect: Rect) -> None:
        """While the window is being resized, or a picture is coming, the old image serves."""
        if not self._size:
            self._render(rect.size)
        try:
            if self.coming and (picture := self.coming.by(frame_deadline())):
                self._image, self.coming = picture, None
        except OSError:
            self._image = self.coming = None
            self.picture_lost.emit()
        self._image = self._image or Felt(self.cloth.key, rect.size)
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
        """If the image is of another size, have it rendered again and return True."""
        is_stale = self._size not in (None, size)
        if is_stale:
            self._size = None
        return is_stale

    def _render(self, size: tuple[int, int]) -> None:
        self._size, self.coming, cloth = size, None, self.cloth
        if not cloth.picture:
            is_small = size[0] * size[1] <= _MOST_WOVEN_PIXELS
            self._image = Felt(cloth.key, size) if is_small else cloth.render(size)
            return
        # Decoding and scaling a photograph would slow every launch, so the result is cached. It is
        # stored uncompressed, as a photograph hardly shrinks.
        cache = RenderCache(self._cache_folder, ".table", packs=False)
        cache.select(cloth, size)

        def render() -> Surface:
            cache.save(_NAME, image := cloth.render(size))
            cache.drop_other_looks()
            return image

        if cached := cache.load(_NAME, size):
            self._image = cached.convert(Surface((1, 1)))  # opaque, in the screen's byte order
        else:
            self.coming = SlowPicture(render)
