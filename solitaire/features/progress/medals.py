"""Pictures of trophies, monthly badges and the crown."""

from functools import lru_cache

import pygame
from pygame import Surface

from solitaire.features.progress.badges import Badge, Month
from solitaire.features.progress.trophies import Trophy
from solitaire.features.progress.words import badge_name, distance_text, points_text
from solitaire.ui.art.svg import part, placed, rasterise
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.label import Label, Picture
from solitaire.ui.widgets.style import BODY
from solitaire.ui.widgets.tiles import FillBar

_UNEARNED_ALPHA = 95


def trophy_picture(trophy: Trophy, width: int, *, is_earned: bool = True) -> Picture:
    return medal_picture(trophy.metal, trophy.key, width, is_earned=is_earned)


def medal_picture(metal: str, emblem: str, width: int, *, is_earned: bool = True) -> Picture:
    return _picture(f"trophies/{metal}", f"trophies/{emblem}", width, is_earned)


def emblem_picture(emblem: str, width: int, *, is_earned: bool = True) -> Picture:
    """An emblem without a medal, or the crown."""
    return _picture(f"trophies/{emblem}", "", width, is_earned)


def badge_picture(badge: Badge, width: int, *, is_earned: bool = True) -> Picture:
    return _picture(f"badges/{badge}", "", width, is_earned)


def badge_progress(month: Month, width: int) -> Row:
    """The month's badge, or the first one to earn, and a bar that is full at the next."""
    picture = badge_picture(month.badge or Badge.BRONZE, width, is_earned=bool(month.badge))
    picture.name = badge_name(month.badge) if month.badge else ""
    way = Column(
        Label(points_text(month.points), BODY + 3, bold=True),
        FillBar(month.points / month.needed_for(month.next_badge or Badge.PERFECT)),
        Label(distance_text(month), tone="muted"),
        gap=4,
        grows=True,
    )
    return Row(picture, way, gap=14, wraps=False)


def _picture(drawing: str, emblem: str, width: int, is_earned: bool) -> Picture:
    size = width, width * part(drawing).height / part(drawing).width
    return Picture("", size, lambda style, _: _render(drawing, emblem, style.px(width), is_earned))


@lru_cache(maxsize=48)
def _render(drawing: str, emblem: str, width: int, is_earned: bool) -> Surface:
    """What is not earned yet is gray and faint."""
    markup, box_width, box_height = part(drawing)
    if emblem:
        markup += placed(part(emblem).markup, 38, 83, 1.24)
    image = rasterise(
        markup, (box_width, box_height), (width, round(width * box_height / box_width))
    )
    if not is_earned:
        image = pygame.transform.grayscale(image)
        image.set_alpha(_UNEARNED_ALPHA)
    return image
