"""Smooth shapes and text."""

import re
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface

from solitaire.ui.art.svg import group, part, rasterise, svg_colour
from solitaire.ui.widgets.fonts import Font, printable
from solitaire.ui.widgets.style import BLACK, WHITE, Colour

Align = Literal["left", "centre", "right"]
_LINE_SPACING = 1.34
_IDEOGRAPHS = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_KATAKANA_WORD = "[\u30a1-\u30fa\u30fc]{1,8}"
# Chinese and Japanese break between any two characters, except beside these.
_OPENING = "([“‘（「『【《〈"
_CLOSING = ")\\]”’）」』】》〉、。，．：；！？…％%ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々"


def fill(canvas: Surface, colour: Colour, rect: Rect) -> None:
    # Surface.fill shifts a rectangle that starts left of or above the canvas.
    canvas.fill(colour, rect.clip(canvas.get_clip()))


def rounded(
    canvas: Surface,
    rect: Rect,
    colour: Colour,
    radius: int,
    border: Colour | None = None,
    line: int = 1,
) -> None:
    """A rounded rectangle. Only its corners go through SVG, as pygame's own are jagged."""
    if border:
        rounded(canvas, rect, border, radius)
        rect, radius = rect.inflate(-2 * line, -2 * line), radius - line
    radius = max(1, min(radius, rect.width // 2, rect.height // 2))
    disc = _disc(radius, colour)
    for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
        for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
            canvas.blit(disc, (x, y), (from_x, from_y, radius, radius))
    fill(canvas, colour, rect.inflate(-2 * radius, 0))
    for x in (rect.left, rect.right - radius):
        fill(canvas, colour, Rect(x, rect.top + radius, radius, rect.height - 2 * radius))


def bevelled(canvas: Surface, rect: Rect, face: Colour, line: int, *, is_sunken: bool) -> None:
    """A square box with two lines of light on two sides, and two of shade on the others."""
    pale, grey = (223, 223, 223), (128, 128, 128)
    edges = [(grey, WHITE), (BLACK, pale)] if is_sunken else [(WHITE, BLACK), (pale, grey)]
    for top_left, bottom_right in edges:
        fill(canvas, bottom_right, rect)
        fill(canvas, top_left, Rect(rect.x, rect.y, rect.width - line, rect.height - line))
        rect = rect.inflate(-2 * line, -2 * line)
    fill(canvas, face, rect)


def shade(canvas: Surface, rect: Rect) -> None:
    """Darken a card."""
    canvas.blit(_veil(rect.size), rect, special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int]) -> Surface:
    veil = Surface(size)
    veil.fill((255, 255, 255))
    rounded(veil, veil.get_rect(), (176, 180, 188), size[0] // 16)
    return veil


def ring(canvas: Surface, rect: Rect, colour: Colour, radius: int, line: int) -> None:
    """A rounded outline, just inside the rectangle."""
    style = f'fill="none" stroke="{svg_colour(colour)}" stroke-width="{line}"'
    _framed(canvas, rect, _corners(radius, f'r="{radius - line / 2}" {style}'))


def halo(
    canvas: Surface,
    rect: Rect,
    colour: Colour,
    radius: int,
    reach: int,
    strength: float,
    hollow: bool = False,
) -> None:
    """A shadow or glow that fades out `reach` pixels beyond a rounded rectangle.

    Unless it is `hollow`, it also fills a rim inside, so that it may lie a little off its caster.
    """
    corners = _halo(colour, radius, reach, strength, hollow)
    _framed(canvas, rect.inflate(2 * reach, 2 * reach), corners)


def symbol(canvas: Surface, name: str, centre: tuple[int, int], side: int, colour: Colour) -> None:
    image = symbol_image(name, side, colour)
    canvas.blit(image, image.get_rect(center=centre))


def indent(spare: int, align: Align) -> int:
    return {"left": 0, "centre": spare // 2, "right": spare}[align]


def text(
    canvas: Surface, words: str, font: Font, colour: Colour, rect: Rect, align: Align = "left"
) -> Rect:
    """Draw one line, centred on the rectangle's height and shortened to its width."""
    image = _line(words, font, colour, rect.width)
    left = rect.x + indent(rect.width - image.get_width(), align)
    place = image.get_rect(left=left, top=font.top_for(words, rect.centery))
    canvas.blit(image, place)
    return place


def paragraph(
    canvas: Surface, words: str, font: Font, colour: Colour, rect: Rect, align: Align = "left"
) -> None:
    """Draw the words wrapped to the rectangle's width, and centred on its height."""
    lines, step = wrapped(words, font, rect.width), line_height(font)
    line = Rect(rect.x, rect.centery - step * len(lines) // 2, rect.width, step)
    for number, each in enumerate(lines):
        text(canvas, each, font, colour, line.move(0, number * step), align)


def line_height(font: Font) -> int:
    return round(_LINE_SPACING * font.pixels)


def paragraph_height(words: str, font: Font, width: int) -> int:
    return line_height(font) * len(wrapped(words, font, width))


@lru_cache(maxsize=256)
def text_width(words: str, font: Font) -> int:
    return max(font.size(line)[0] for line in words.split("\n"))


@lru_cache(maxsize=256)
def widest_word(words: str, font: Font) -> int:
    return max((font.size(word.strip(" "))[0] for word in _unbroken(words)), default=0)


@lru_cache(maxsize=128)
def wrapped(words: str, font: Font, width: int) -> tuple[str, ...]:
    lines = []
    for stretch in words.split("\n"):
        line = ""
        for word in _unbroken(printable(stretch)):
            if line and font.size(line + word.rstrip(" "))[0] > width:
                lines.append(line.rstrip(" "))
                line = ""
            line += word
            while font.size(line.rstrip(" "))[0] > width and len(line.rstrip(" ")) > 1:
                fits = max(1, _characters_within(line, font, width))
                lines.append(line[:fits])
                line = line[fits:]
        lines.append(line.rstrip(" "))
    return tuple(lines)


def _unbroken(words: str) -> list[str]:
    """The pieces between which a line may end, each with the spaces after it."""
    if max(words, default="") < _IDEOGRAPHS[0]:
        return re.findall("[^ \n]+ *", words)
    core = f"{_KATAKANA_WORD}|[{_IDEOGRAPHS}]|[^{_IDEOGRAPHS}{_OPENING} \n]+|[^ \n]"
    return re.findall(f"[{_OPENING}]*(?:{core})[{_CLOSING}]* *", words)


def shortened(words: str, font: Font, width: int) -> str:
    return words[: _characters_within(words, font, width - font.size("…")[0])] + "…"


def _characters_within(words: str, font: Font, width: int) -> int:
    return next((n for n in range(len(words)) if font.size(words[: n + 1])[0] > width), len(words))


@lru_cache(maxsize=96)
def _line(words: str, font: Font, colour: Colour, width: int) -> Surface:
    if font.size(words)[0] > width:
        words = shortened(words, font, width)
    return font.render(words, colour)


@lru_cache(maxsize=32)
def symbol_image(name: str, side: int, colour: Colour) -> Surface:
    """The line icon `assets/symbols/<name>.svg`, which is drawn on a grid of 24."""
    pen = (
        f'fill="none" stroke="{svg_colour(colour)}" stroke-width="1.9" '
        'stroke-linecap="round" stroke-linejoin="round"'
    )
    return rasterise(group(part(f"symbols/{name}").markup, pen), (24, 24), (side, side))


@lru_cache(maxsize=48)
def _disc(radius: int, colour: Colour) -> Surface:
    return _corners(radius, f'r="{radius}" fill="{svg_colour(colour)}"')


@lru_cache(maxsize=16)
def _corners(radius: int, circle: str) -> Surface:
    size = (2 * radius, 2 * radius)
    return rasterise(f'<circle cx="{radius}" cy="{radius}" {circle}/>', size, size)


@lru_cache(maxsize=8)
def _halo(colour: Colour, radius: int, reach: int, strength: float, hollow: bool) -> Surface:
    outer = radius + reach
    image = Surface((2 * outer, 2 * outer), pygame.SRCALPHA)
    for distance in range(outer, 0, -1):
        depth = min((outer - distance + 0.5) / reach, 1)
        pygame.draw.circle(
            image, (*colour, round(255 * strength * depth**2)), (outer, outer), distance
        )
    if hollow:
        pygame.draw.circle(image, (*colour, 0), (outer, outer), radius - 1)
    return image


def _framed(canvas: Surface, rect: Rect, corners: Surface) -> None:
    """Draw the image's quarters in the rectangle's corners, and stretch its middle between them."""
    side = corners.get_width() // 2
    wide, tall = max(rect.width - 2 * side, 0), max(rect.height - 2 * side, 0)
    across = (
        (rect.left, 0, side, side),
        (rect.left + side, side, 1, wide),
        (rect.right - side, side, side, side),
    )
    down = (
        (rect.top, 0, side, side),
        (rect.top + side, side, 1, tall),
        (rect.bottom - side, side, side, side),
    )
    clip = canvas.get_clip()
    for column, (x, from_x, from_width, width) in enumerate(across):
        for row, (y, from_y, from_height, height) in enumerate(down):
            if (column, row) != (1, 1) and clip.colliderect(x, y, width, height):
                piece = corners.subsurface(from_x, from_y, from_width, from_height)
                canvas.blit(pygame.transform.scale(piece, (width, height)), (x, y))
