"""A few words that float over the window: news, an offer, or the sign of work in progress."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from solitaire.timers import Timers
from solitaire.widgets import paint
from solitaire.widgets.boxes import Row
from solitaire.widgets.button import Button
from solitaire.widgets.label import Label, read_out, symbol_picture
from solitaire.widgets.style import Style
from solitaire.widgets.widget import Point, Role, Widget, Widths

_SHADOW, _PADDING = 10, (13, 5)
Actions = Sequence[tuple[str, Callable[[], object]]]


class Note:
    """With no `symbol`, a light shows that work is going on. A screen reader adds `keys`, as
    the focus never comes to the buttons, and says nothing else while one that `mutes_speech` shows.
    """

    def __init__(
        self,
        text: str,
        symbol: str = "info",
        tone: str = "text",
        actions: Actions = (),
        on_escape: Callable[[], object] | None = None,
        *,
        keys: str = "",
        mutes_speech: bool = False,
    ) -> None:
        self.text, self.symbol, self.tone = text, symbol, tone
        self.actions, self.on_escape = actions, on_escape
        self.keys, self.mutes_speech = keys, mutes_speech


class BusyBar(Widget):
    """A light that runs to and fro, for work of unknown length."""

    def __init__(self, timers: Timers) -> None:
        super().__init__()
        self._timers = timers
        self._travel = 0.0

    def widths(self, style: Style) -> Widths:
        return Widths(style.px(44), style.px(44))

    def height_at(self, width: int, style: Style) -> int:
        return style.px(4)

    def draw(self, canvas: Surface) -> None:
        theme, radius = self.style.theme, self.rect.height // 2
        paint.rounded(canvas, self.rect, theme.border, radius)
        light = Rect(self.rect.topleft, (self.rect.width // 4, self.rect.height))
        light.x += round(self._travel * (self.rect.width - light.width))
        paint.rounded(canvas, light, theme.accent, radius)
        # Asked for here, so that a bar that is out of sight wakes nobody.
        if not self._timers.is_waiting(self._move_on):
            self._timers.after(1 / 30, self._move_on)

    def _move_on(self) -> None:
        self._travel = abs(self._timers.now() % 2 - 1)
        self.invalidate()


class Notice(Widget):
    """It shows the latest note. When that goes, the one before it shows again."""

    role = Role.STATUS

    def __init__(self, timers: Timers) -> None:
        super().__init__()
        self.visible = False
        self._timers = timers
        self._notes: list[Note] = []
        self._news: Note | None = None
        self._content = self.add(Row(align="right"))

    def say(
        self,
        text: str,
        symbol: str = "info",
        tone: str = "text",
        actions: Actions = (),
        keys: str = "",
    ) -> None:
        """News, which goes by itself."""
        self._end_news()
        self._news = self.post(Note(text, symbol, tone, actions, keys=keys))
        self._timers.after(3 + len(text) / 25 + 4 * len(actions), self._end_news)

    def warn(self, text: str) -> None:
        self.say(text, "warning", "gold")

    def hide_news(self) -> None:
        """Take down what may no longer be true. A warning stays."""
        if self._news and self._news.symbol != "warning":
            self._end_news()

    def post(self, note: Note) -> Note:
        """It stays until it is withdrawn."""
        self._notes.append(note)
        self._show()
        self.announce(read_out(note.text, note.keys))
        return note

    def mutes(self, text: str) -> bool:
        """Whether a screen reader is to be spared these words."""
        return any(note.mutes_speech and text != note.text for note in self._notes[-1:])

    def withdraw(self, note: Note | None) -> None:
        if note in self._notes:
            self._notes.remove(note)
            self._show()

    def holds(self, note: Note | None) -> bool:
        return note in self._notes

    def escape(self) -> bool:
        """Return whether any note had a use for the key."""
        for note in reversed(self._notes):
            if note.on_escape:
                note.on_escape()
                return True
        return False

    def widths(self, style: Style) -> Widths:
        return Widths(*(w + 2 * style.px(_PADDING[0]) for w in self._content.widths(style)))

    def height_at(self, width: int, style: Style) -> int:
        inner = self._content.height_at(width - 2 * style.px(_PADDING[0]), style)
        return max(inner, style.px(28)) + 2 * style.px(_PADDING[1])

    def arrange(self, rect: Rect, style: Style) -> None:
        super().arrange(rect, style)
        inner = rect.inflate(-2 * style.px(_PADDING[0]), 0)
        inner.height = self._content.height_at(inner.width, style)
        inner.centery = rect.centery
        self._content.arrange(inner, style)

    @property
    def extent(self) -> Rect:
        return self.rect.inflate(3 * self.style.px(_SHADOW), 3 * self.style.px(_SHADOW))

    def widget_at(self, point: Point) -> Widget | None:
        """Only its buttons take clicks: whatever lies under the words stays within reach."""
        found = super().widget_at(point)
        return found if isinstance(found, Button) else None

    def refit(self) -> None:
        """The window stays as it is: whoever places the notice does so before each frame."""
        self.invalidate()
        self.rect = Rect(0, 0, 0, 0)

    def draw(self, canvas: Surface) -> None:
        px, theme = self.style.px, self.style.theme
        paint.halo(
            canvas, self.rect.move(0, px(3)).inflate(0, -px(2)), (0, 0, 0), px(10), px(_SHADOW), 0.3
        )
        paint.rounded(canvas, self.rect, theme.panel, px(10), theme.border, px(1))

    def _end_news(self) -> None:
        self._timers.cancel(self._end_news)
        self.withdraw(self._news)
        self._news = None

    def _show(self) -> None:
        self.visible = bool(self._notes)
        if not self._notes:
            self._content.replace([])
            return
        note = self._notes[-1]
        self.name = note.text
        sign = symbol_picture(note.symbol, 20, note.tone) if note.symbol else BusyBar(self._timers)
        label = Label(note.text, grows=True)
        label.is_spoken = False  # the notice itself has the words as its name
        words = Row(sign, label, gap=10, wraps=False, grows=True)
        buttons = [Button(name, action, small=True) for name, action in note.actions]
        actions = Row(*buttons, gap=6, align="right", wraps=False)
        self._content.replace([words, actions] if buttons else [words])
