"""Plays the chosen animation of a win without a game having been won."""

from pygame import Event, Rect

from solitaire import lazy
from solitaire.cards import KING, SUITS, Card
from solitaire.features.parts import Parts
from solitaire.klondike.position import Position
from solitaire.klondike.rules import COLUMNS
from solitaire.ui.widgets.modal import Modal
from solitaire.ui.widgets.style import Style
from solitaire.ui.widgets.widget import Point
from solitaire.ui.words.catalogue import _


def as_if_won(position: Position) -> Position:
    foundations = tuple(tuple(Card(suit, face + 1) for face in range(KING)) for suit in SUITS)
    return Position(position.rules, ((),) * COLUMNS, (0,) * COLUMNS, (), (), foundations, 0, 0)


class WinPreview(Modal):
    """It cannot be seen, and only takes the key or the click that ends the show."""

    dims = False

    def __init__(self, parts: Parts) -> None:
        super().__init__(_("Click or press any key to continue."))
        self._screen, self._current = parts.screen, parts.current
        table = parts.screen.table
        table.show(as_if_won(parts.current.position), animate=False)
        show = lazy.wins.win_show_named(parts.options.values.win_show)
        self._screen.set_win_show(show(table, parts.timers.now, self.close))
        self.closed.connect(self._put_the_game_back)

    def place_in(self, window: Rect, style: Style) -> None:
        self.arrange(window, style)

    def handle_key(self, event: Event) -> bool:
        self.close()
        return True

    def press(self, point: Point, clicks: int) -> None:
        self.close()

    def _put_the_game_back(self) -> None:
        self._screen.set_win_show(None)
        self._screen.table.show(self._current.position, animate=False)
