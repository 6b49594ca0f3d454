"""A day's deal or challenge as a large button that pictures its goal."""

from collections.abc import Callable

from pygame import Surface

from solitaire.features.progress.days import TaskState
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.label import Label, symbol_picture
from solitaire.ui.widgets.style import BODY, SMALL
from solitaire.ui.widgets.tiles import Tile, centred
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, pgettext

PICTURE_HEIGHT = 94


class _Pill(Column):
    """It looks like a button, though the whole tile is one."""

    padding = (14, 4)

    def __init__(self, words: str) -> None:
        super().__init__(centred(words, BODY, "on_accent", bold=True))

    def draw(self, canvas: Surface) -> None:
        paint.rounded(canvas, self.rect, self.style.palette.accent, self.style.radius(6))


class TaskTile(Tile):
    padding = (10, 12)

    def __init__(self, play: Callable[[], object]) -> None:
        super().__init__(action=play, gap=3)

    def show(
        self, title: str, picture: Widget, goal: str, rules: str, invitation: str, state: TaskState
    ) -> None:
        done = pgettext("a daily deal or challenge", "Completed")
        if state is TaskState.EARNED:
            foot: list[Widget] = [
                symbol_picture("check", 20, "gold"),
                Label(done, BODY + 1, "gold", bold=True),
            ]
        else:
            captions = {TaskState.TRIED: _("Keep trying"), TaskState.HELPED: _("Play for fun")}
            foot = [_Pill(captions.get(state, invitation))]
        words = centred(goal, lines=2)
        words.stretches = True  # so that the buttons of a row line up
        picture.units = picture.units[0], PICTURE_HEIGHT
        self.replace(
            [
                centred(title, BODY + 3, bold=True),
                picture,
                words,
                centred(rules, SMALL, "muted"),
                Row(*foot, gap=5, align="centre", wraps=False),
            ]
        )
        self.ring = "gold" if state is TaskState.EARNED else ""
        self.speak_as_one()
