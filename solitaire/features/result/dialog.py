"""The result of a game. It leads with the best true thing about it, and has one next step."""

import math
from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from pygame import Rect, Surface

from solitaire.common.timers import Action, Timers
from solitaire.ui.commands import Command
from solitaire.ui.widgets import clipboard, paint
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label, captioned, read_out
from solitaire.ui.widgets.style import BODY, SMALL, TITLE, Style, mix
from solitaire.ui.widgets.tiles import centred
from solitaire.ui.widgets.widget import Role, Widget
from solitaire.ui.words.catalogue import _

EMBLEM_HEIGHT = 96
_BURST_SECONDS, _SPARKS = 1.4, 36
_MOST_OTHER_NEWS = 2
_ROOM, _LARGEST = (620, 540), 1.35  # the units that it needs, and how much it may be enlarged


class Rank(IntEnum):
    """Of good news, from the least to the best."""

    WON = auto()
    CLEAN = auto()
    POINTS = auto()
    UNDER_PAR = auto()
    RECORD = auto()
    CROWN = auto()
    NEW_TITLE = auto()
    TROPHY = auto()
    BADGE = auto()
    WHOLE_DAY = auto()


class News(NamedTuple):
    rank: Rank
    headline: str
    detail: str
    picture: Widget


class _Burst(Column):
    """Sparks fly out from behind the emblem."""

    def __init__(self, timers: Timers) -> None:
        super().__init__()
        self._timers, self._ends = timers, 0.0

    def show(self, emblem: Widget, *, with_sparks: bool) -> None:
        emblem.units = emblem.units[0], EMBLEM_HEIGHT
        self._ends = self._timers.now() + _BURST_SECONDS if with_sparks else 0
        self.replace([emblem])

    def draw(self, canvas: Surface) -> None:
        spent = 1 - (self._ends - self._timers.now()) / _BURST_SECONDS
        if spent >= 1:
            return
        palette, (x, y), side = self.style.palette, self.rect.center, self.style.px(7)
        for spark in range(_SPARKS):
            angle = math.tau * spark / _SPARKS
            way = (1 - (1 - spent) ** 3) * (0.4, 0.72, 0.2, 0.55)[spark % 4]
            place = (
                round(x + math.cos(angle) * (self.rect.height + way * self.rect.width) / 2),
                round(y + math.sin(angle) * (self.rect.height - side) / 2),
            )
            colour = (palette.gold, palette.accent, palette.gold, palette.bad)[spark % 4]
            dot = Rect(0, 0, side, side).move_to(center=place)
            paint.rounded(canvas, dot, mix(colour, palette.panel, int(8 * spent**3) / 8), side)
        self._timers.after(1 / 60, self.invalidate)


class LargeFigure(Column):
    role = Role.LABEL

    def __init__(self, caption: str, figure: str = "") -> None:
        """Without a figure it waits for one, and a screen reader passes it by."""
        super().__init__(centred("", 22, bold=True), centred("", SMALL, "muted"), gap=0)
        self.show(caption, figure)

    def show(self, caption: str, figure: str, tone: str = "text") -> None:
        self.name = captioned(caption, figure) if figure else ""
        value, under = (child for child in self.children if isinstance(child, Label))
        value.is_spoken = under.is_spoken = False
        value.show(figure or "…", tone)
        under.show(caption)


class ResultDialog(Dialog):
    """More news may come after it has opened, and the best takes the lead."""

    yields_to = (
        *(Command.NEW_GAME, Command.BACK_TO_GAME, Command.RESTART),
        *(Command.UNDO, Command.REVIEW),
    )
    is_about_the_game = hides_cards = True
    dims = False

    def __init__(
        self, title: str, figures: Sequence[LargeFigure], timers: Timers, *, is_animated: bool
    ) -> None:
        super().__init__(title, 540, shows_title=False)
        self.news: list[News] = []
        self._is_animated, self._emblem = is_animated, _Burst(timers)
        self._headline, self._detail = centred("", 27, bold=True), centred("", BODY + 1, "muted")
        self._other_news, self.notes = Row(gap=24, align="centre"), Column(gap=3)
        self.figures = Row(*figures, even=True, gap=4)
        self._title = centred(title, TITLE, "gold", bold=True)
        head = Column(self._title, self._emblem, self._headline, self._detail, gap=3)
        self.body.replace([head, self.figures, self._other_news, self.notes])
        self._shared_text: Callable[[], str] = str
        self._has_copied = False

    def place_in(self, window: Rect, style: Style) -> None:
        """It is as large as the window allows, up to a point."""
        room = min(window.width / style.px(_ROOM[0]), window.height / style.px(_ROOM[1]))
        super().place_in(window, style._replace(scale=style.scale * min(max(room, 1), _LARGEST)))

    def tell(self, news: News) -> None:
        self.news = sorted([*self.news, news], key=lambda each: -each.rank)
        best, *others = self.news
        if best is news:
            self._emblem.show(
                news.picture, with_sparks=self._is_animated and news.rank > Rank.CLEAN
            )
            self._headline.show(news.headline)
            self._detail.show(news.detail)
            self._title.set_visible(news.rank > Rank.POINTS)
        others = [each for each in others if each.headline != self.name][:_MOST_OTHER_NEWS]
        self._other_news.replace([centred(each.headline, BODY + 1, "gold") for each in others])
        self.announce(read_out(news.headline, news.detail))

    def add_buttons(
        self, next_step: tuple[str, Action], shared_text: Callable[[], str], way_out: str
    ) -> None:
        self._shared_text = shared_text
        self.focus_on(self.add_button(next_step[0], self.closing(next_step[1]), default=True))
        self._copy = self.add_button(_("Copy result"), self._copy_result)
        if way_out != next_step[0]:
            self.add_button(way_out, self.cancel)

    def update_copy(self) -> None:
        """The text to share has gained something."""
        if self._has_copied:
            self._copy_result()

    def _copy_result(self) -> None:
        if clipboard.copy(self._shared_text(), self):
            self._has_copied = True
            self._copy.caption = _("Copied")
            self.announce(self._copy.caption)
            self.refit()
