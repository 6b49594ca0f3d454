"""Cuts a card from the larger blank page that it was drawn or scanned on."""

from functools import reduce
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

_MOST_OF_PAGE = 0.6  # of its area; what takes up more is the print on a card, or its frame
_LEAST_OF_BOUNDS = 0.75  # a round card fills a little more of its bounds than this
_GRAIN = 24  # how far a blank page may stray from its own colour
_PRINT_CONTRAST = 64
_OUTSIDE = 128


class _Shape(NamedTuple):
    bounds: tuple[int, int, int, int]
    mask: Image.Image  # of what is within the bounds


def solid(picture: Image.Image) -> Image.Image:
    """A mask of the picture's solid pixels, which leaves out any shadow around the card."""
    return picture.getchannel("A").point([0] * 101 + [255] * 155)


def page_scale(face: Image.Image) -> float | None:
    """How many times wider the picture is than the card on it, or None if it is no page."""
    if not (shape := _card_on(face)):
        return None
    # A card has something printed on it, and a lone pip has not.
    inside = ImageOps.expand(shape.mask, 2).filter(ImageFilter.MinFilter(5))
    counts = face.crop(shape.bounds).convert("L").histogram(ImageOps.crop(inside, 2))
    levels = [level for level, count in enumerate(counts) if count]
    has_print = levels and levels[-1] - levels[0] > _PRINT_CONTRAST
    return face.width / shape.mask.width if has_print else None


def cut_from_page(picture: Image.Image) -> Image.Image:
    """The card alone. A picture that is no page, as a back may not be, stays as it is."""
    if not (shape := _card_on(picture)):
        return picture
    card = picture.crop(shape.bounds)
    card.putalpha(ImageChops.darker(card.getchannel("A"), shape.mask))
    return card


def _card_on(page: Image.Image) -> _Shape | None:
    """The closed shape that holds all that is on the page, if it is small enough to be a card."""
    marks = _marks(page)
    if not (bounds := marks.getbbox()):
        return None
    marks = marks.crop(bounds)
    area = marks.width * marks.height
    if area > _MOST_OF_PAGE * page.width * page.height:
        return None
    flooded = ImageOps.expand(marks, 1)
    ImageDraw.floodfill(flooded, (0, 0), _OUTSIDE)
    mask = ImageOps.crop(flooded, 1).point(lambda level: 0 if level == _OUTSIDE else 255)
    return _Shape(bounds, mask) if mask.histogram()[255] > _LEAST_OF_BOUNDS * area else None


def _marks(page: Image.Image) -> Image.Image:
    """A mask of all that is not blank page, which is clear, or else the colour of its corner."""
    if not (mask := solid(page)).getpixel((0, 0)):
        return mask
    blank = Image.new("RGBA", page.size, page.getpixel((0, 0)))
    # A drawn page may end part of the way through its last row of pixels.
    difference = ImageChops.difference(Image.alpha_composite(blank, page), blank)
    contrast = reduce(ImageChops.lighter, difference.split())
    return contrast.point([0] * _GRAIN + [255] * (256 - _GRAIN))
