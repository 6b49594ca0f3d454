"""A month's way to its next badge, and the shelf of the badges earned."""

from functools import lru_cache

import pygame
from pygame import Surface

from solitaire.features.challenges.badges import Badge, Month
from solitaire.features.challenges.words import badge_name, distance_text, points_text
from solitaire.ui.art.svg import part, rasterise
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label, Picture, heading, text_of
from solitaire.ui.widgets.style import SMALL, mix
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, listed
from solitaire.ui.words.dates import month_title

BADGE_ASPECT = 1.2
_UNEARNED_ALPHA = 80

_ON_A_SHELF = 4
_WOOD = (150, 100, 56)


def badge_picture(badge: Badge, width: int, name: str = "", *, is_earned: bool = True) -> Picture:
    size = width, width * BADGE_ASPECT
    return Picture(name, size, lambda style, _: render_badge(badge, style.px(width), is_earned))


class _Bar(Widget):
    units = (0, 6)

    def __init__(self, share: float) -> None:
        super().__init__()
        self._share = share

    def draw(self, canvas: Surface) -> None:
        palette, filled = self.style.palette, self.rect.copy()
        paint.rounded(canvas, self.rect, palette.border, self.rect.height)
        if self._share:
            filled.width = max(round(self._share * filled.width), filled.height)
            paint.rounded(canvas, filled, palette.gold, filled.height)


def badge_progress(month: Month) -> Row:
    """The four badges, and a bar that is full at the next one."""
    badges = []
    for badge in Badge:
        is_earned = month.points >= month.needed_for(badge)
        name = badge_name(badge) if is_earned else ""
        badges.append(badge_picture(badge, 32, name, is_earned=is_earned))
    points = Label(points_text(month.points), SMALL + 1, bold=True, grows=True)
    words = Row(points, Label(distance_text(month), SMALL + 1, "muted", "right"))
    bar = _Bar(month.points / month.needed_for(month.next_badge or Badge.PERFECT))
    way = Column(words, bar, gap=3, grows=True)
    return Row(Row(*badges, gap=2, wraps=False), way, gap=14, wraps=False)


class _Plank(Widget):
    units = (0, 8)

    def draw(self, canvas: Surface) -> None:
        px, top = self.style.px, self.rect.copy()
        top.height -= px(3)
        paint.rounded(canvas, self.rect, mix(_WOOD, (0, 0, 0), 0.35), px(3))
        paint.rounded(canvas, top, _WOOD, px(3))


def _shelf(months: list[Month]) -> Column:
    pictures = [badge_picture(m.badge, 76, badge_name(m.badge)) for m in months if m.badge]
    captions = [_caption(month_title(month.first_day), month.points) for month in months]
    above, below = (
        Row(*cells, *(Widget() for _ in range(_ON_A_SHELF - len(months))), even=True, wraps=False)
        for cells in (pictures, captions)
    )
    shelf = Column(above, _Plank(), below, gap=2)
    cells = zip(captions, pictures, strict=True)
    shelf.summary = listed(listed([text_of(caption), picture.name]) for caption, picture in cells)
    return shelf


def _caption(title: str, points: int) -> Column:
    lines = Label(title, SMALL, bold=True), Label(points_text(points), SMALL, "muted")
    for line in lines:
        line.align = "centre"
    return Column(*lines, gap=0)


class ShelfDialog(Dialog):
    def __init__(self, this_month: Month, months: list[Month]) -> None:
        super().__init__(_("Badge shelf"), 560)
        about = _("Challenges earn points, and each month's points earn a badge.")
        goals = []
        for badge in Badge:
            needed = this_month.needed_for(badge)
            picture = badge_picture(badge, 44, is_earned=this_month.points >= needed)
            goals.append(Column(picture, _caption(badge_name(badge), needed), gap=0))
        earlier = [month for month in months if month != this_month]
        shelves: list[Widget] = [
            _shelf(earlier[first : first + _ON_A_SHELF])
            for first in range(0, len(earlier), _ON_A_SHELF)
        ]
        self.body.replace(
            [
                Label(about, tone="muted"),
                heading(month_title(this_month.first_day)),
                Row(*goals, even=True, wraps=False),
                heading(_("Earlier months")),
                *(shelves or [Label(_("No badges yet."), tone="muted")]),
            ]
        )
        self.add_button(_("Close"), self.close, default=True)


@lru_cache(maxsize=24)
def render_badge(name: str, width: int, is_earned: bool = True) -> pygame.Surface:
    """Draw the badge. One that is not earned yet is gray and faint."""
    markup, *box = part(f"badges/{name}")
    image = rasterise(markup, (box[0], box[1]), (width, round(width * BADGE_ASPECT)))
    if not is_earned:
        image = pygame.transform.grayscale(image)
        image.set_alpha(_UNEARNED_ALPHA)
    return image
