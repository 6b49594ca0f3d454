"""A day's deal or challenge as a large button that pictures its goal."""

from collections.abc import Callable

from solitaire.features.progress.days import TaskState
from solitaire.ui.widgets.boxes import Row
from solitaire.ui.widgets.label import Label, symbol_picture
from solitaire.ui.widgets.style import BODY, SMALL
from solitaire.ui.widgets.tiles import Tile, centred
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, pgettext

PICTURE_HEIGHT = 100


class TaskTile(Tile):
    padding = (10, 12)

    def __init__(self, play: Callable[[], object]) -> None:
        super().__init__(action=play, gap=3)

    def show(
        self, title: str, picture: Widget, goal: str, rules: str, prize: str, state: TaskState
    ) -> None:
        words, tone, symbol = {
            TaskState.OPEN: (prize, "accent", "play"),
            TaskState.TRIED: (pgettext("a daily deal or challenge", "Tried"), "text", "pause"),
            TaskState.HELPED: (_("With help"), "muted", "play"),
            TaskState.EARNED: (pgettext("a daily deal or challenge", "Done"), "gold", "check"),
        }[state]
        sign = symbol_picture(symbol, 20, tone)
        picture.units = picture.units[0], PICTURE_HEIGHT
        self.replace(
            [
                centred(title, BODY + 3, bold=True),
                picture,
                centred(goal, lines=2),
                centred(rules, SMALL, "muted"),
                Row(
                    sign,
                    Label(words, BODY + 1, tone, bold=True),
                    gap=5,
                    align="centre",
                    wraps=False,
                ),
            ]
        )
        self.ring = "gold" if state is TaskState.EARNED else ""
        self.speak_as_one()
