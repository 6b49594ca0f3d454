"""Copies of what lies beneath dragged cards, as a copy is far quicker than painting it again."""

from collections.abc import Callable

from pygame import Rect, Surface

_SIDE = 128


class StillTiles:
    """`paint` fills the canvas's clip. A tile is painted when the drag first reaches it."""

    def __init__(self, bounds: Rect, paint: Callable[[Surface], None]) -> None:
        self._paint = paint
        self._unpainted = [
            Rect(x, y, _SIDE, _SIDE).clip(bounds)
            for y in range(bounds.top, bounds.bottom, _SIDE)
            for x in range(bounds.left, bounds.right, _SIDE)
        ]
        self._tiles: list[Rect] = []
        self._images: list[Surface] = []

    def draw(self, canvas: Surface) -> None:
        clip = canvas.get_clip()
        for index in reversed(clip.collidelistall(self._unpainted)):
            self._tiles.append(self._unpainted.pop(index))
            self._images.append(self._image_of(canvas, self._tiles[-1]))
            canvas.set_clip(clip)
        for index in clip.collidelistall(self._tiles):
            canvas.blit(self._images[index], self._tiles[index])

    def _image_of(self, canvas: Surface, tile: Rect) -> Surface:
        """The tile is painted in its place on the canvas, which then gets its own pixels back."""
        before = canvas.subsurface(tile).copy()
        canvas.set_clip(tile)
        self._paint(canvas)
        image = canvas.subsurface(tile).copy()
        canvas.blit(before, tile)
        return image
