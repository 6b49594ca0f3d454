"""A few words that float over the window: news, an offer, or the sign of work in progress."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import combinations

from pygame import Rect, Surface

from solitaire.common.timers import Action, Timers
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.label import Label, read_out, symbol_picture
from solitaire.ui.widgets.style import Style
from solitaire.ui.widgets.widget import Point, Role, Widget

_MARGIN, _WIDEST = 6, 760
_PADDING, _TIGHT_PADDING = (13, 5), (13, 1)
Actions = Sequence[tuple[str, Callable[[], object]]]


class Note:
    """One message for the notice. With no `symbol`, a busy bar shows that work is going on.

    A screen reader says `keys` after the text, as the focus never reaches the buttons. While a
    note with `mutes_speech` shows, nothing else is announced.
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
        self.content: Widget | None = None  # shown in place of the symbol and the text
        self.fraction: float | None = None  # how much of the work is done, where that is known


class BusyBar(Widget):
    """How much of the note's work is done, or else a light that runs to and fro."""

    units = (44, 4)

    def __init__(self, timers: Timers, note: Note | None = None) -> None:
        super().__init__()
        self._timers, self._note = timers, note
        self._travel = 0.0

    def draw(self, canvas: Surface) -> None:
        palette, radius = self.style.palette, self.rect.height // 2
        paint.rounded(canvas, self.rect, palette.border, radius)
        light = self.rect.copy()
        if self._note and self._note.fraction is not None:
            light.width = max(light.height, round(self._note.fraction * light.width))
            paint.rounded(canvas, light, palette.accent, radius)
            return
        light.width //= 4
        light.x += round(self._travel * (self.rect.width - light.width))
        paint.rounded(canvas, light, palette.accent, radius)
        # Asked for here, so that a bar that is out of sight wakes nobody.
        if not self._timers.is_waiting(self._move_on):
            self._timers.after(1 / 30, self._move_on)

    def _move_on(self) -> None:
        self._travel = abs(self._timers.now() % 2 - 1)
        self.invalidate()


class Notice(Row):
    """Shows the latest note. When that note goes, the one before it shows again."""

    role = Role.STATUS
    reach = 15

    def __init__(self, timers: Timers) -> None:
        super().__init__(align="right")
        self.visible = False
        self._timers = timers
        self._notes: list[Note] = []
        self._coming: dict[Note, Action] = {}
        self._news: Note | None = None
        self._obstacles: Sequence[Rect] = ()

    def say(
        self,
        text: str,
        symbol: str = "info",
        tone: str = "text",
        actions: Actions = (),
        keys: str = "",
    ) -> None:
        """Show news: a note that replaces any earlier news, and soon goes by itself."""
        self._end_news()
        self._news = self.post(Note(text, symbol, tone, actions, keys=keys))
        self._timers.after(3 + len(text) / 25 + 4 * len(actions), self._end_news)

    def warn(self, text: str) -> None:
        self.say(text, "warning", "gold")

    def hide_news(self) -> None:
        """Take down what may no longer be true. A warning stays."""
        if self._news and self._news.symbol != "warning":
            self._end_news()

    def post(self, note: Note, after: float = 0) -> Note:
        """Show the note after so many seconds. It stays until it is withdrawn."""
        if after:
            self._coming[note] = partial(self.post, note)
            self._timers.after(after, self._coming[note])
            return note
        self._notes.append(note)
        self._show()
        self.announce(read_out(note.text, note.keys))
        return note

    def show_content(self, note: Note, content: Widget) -> None:
        """Change what a note looks like, without telling a screen reader."""
        note.content = content
        if note in self._notes[-1:]:
            self._show()

    def show_progress(self, note: Note, fraction: float) -> None:
        note.fraction = fraction
        self.invalidate()

    @property
    def only_shows_work(self) -> bool:
        return any(not (note.symbol or note.actions) for note in self._notes[-1:])

    @property
    def is_urgent(self) -> bool:
        """Whether it shows work or a warning, which matter on a page too."""
        return any(note.symbol in ("", "warning") for note in self._notes[-1:])

    def mutes(self, text: str) -> bool:
        """Whether a screen reader is to be spared these words."""
        return any(note.mutes_speech and text != note.text for note in self._notes[-1:])

    def withdraw(self, note: Note | None) -> None:
        if note in self._coming:
            self._timers.cancel(self._coming.pop(note))
        if note in self._notes:
            self._notes.remove(note)
            self._show()

    def holds(self, note: Note | None) -> bool:
        return note in self._notes or note in self._coming

    def escape(self) -> bool:
        """Return whether any note had a use for the key."""
        for note in reversed(self._notes):
            if note.on_escape:
                note.on_escape()
                return True
        return False

    def keep_clear_of(self, obstacles: Sequence[Rect], area: Rect, style: Style) -> None:
        """Move off the obstacles, but only if need be, so that buttons do not flee the pointer."""
        is_in_the_way = obstacles != self._obstacles and self.rect.collidelist(obstacles) >= 0
        self._obstacles = obstacles
        if is_in_the_way or not self.rect:
            self.invalidate()
            self.arrange(self._free_place(area, style), style)
            self.invalidate()

    def widget_at(self, point: Point) -> Widget | None:
        """Only its buttons take clicks: whatever lies under the words stays within reach."""
        found = super().widget_at(point)
        return found if isinstance(found, Button) else None

    def refit(self) -> None:
        """Only forget the place. The screen finds a new one before the next frame."""
        self.invalidate()
        self.rect = Rect(0, 0, 0, 0)

    def draw(self, canvas: Surface) -> None:
        self.draw_panel(canvas, 10)

    def _free_place(self, area: Rect, style: Style) -> Rect:
        """The flattest, most central free place at the area's bottom, or else the window's top."""
        margin, self.padding = style.px(_MARGIN), _PADDING
        room = area.inflate(-2 * margin, -2 * margin)
        taken = [rect.inflate(margin, margin) for rect in self._obstacles]
        least, natural = self.widths(style)
        natural = min(natural, style.px(_WIDEST))
        lefts = {room.left, *(rect.right for rect in taken)}
        rights = {room.right, *(rect.left for rect in taken)}
        height_at = cache(partial(self.height_at, style=style))
        places = []
        for left, right in combinations(sorted(lefts | rights), 2):
            width = min(natural, right - left)
            if left in lefts and right in rights and width >= min(least, room.width):
                place = Rect(0, 0, width, height_at(width))
                place.midbottom = room.midbottom
                place.clamp_ip(left, room.top, right - left, room.height)
                if room.contains(place) and place.collidelist(taken) < 0:
                    places.append(place)
        if places:
            return min(places, key=lambda place: (place.height, abs(place.centerx - room.centerx)))
        self.padding = _TIGHT_PADDING
        return Rect(area.left, 0, area.width, self.height_at(area.width, style))

    def _end_news(self) -> None:
        self._timers.cancel(self._end_news)
        self.withdraw(self._news)
        self._news = None

    def _show(self) -> None:
        self.visible = bool(self._notes)
        if not self._notes:
            self.replace([])
            return
        note = self._notes[-1]
        self.name = note.text
        busy = BusyBar(self._timers, note)
        sign = symbol_picture(note.symbol, 20, note.tone) if note.symbol else busy
        if note.symbol:
            sign.units = (20, 28)  # as tall as a button, so that all notes of one line are alike
        label = Label(note.text, grows=True)
        label.is_spoken = False  # the notice itself has the words as its name
        words = note.content or Row(sign, label, gap=10, wraps=False, grows=True)
        buttons = [Button(name, action, small=True) for name, action in note.actions]
        actions = Row(*buttons, gap=6, align="right", wraps=False)
        self.replace([words, actions] if buttons else [words])
