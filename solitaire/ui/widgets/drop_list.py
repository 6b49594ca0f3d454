"""One of many, chosen from a list that drops down from a button."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Event, Rect, Surface

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.keys import chord_of
from solitaire.ui.widgets.label import captioned
from solitaire.ui.widgets.menu import Dropdown, Menu, MenuEntry
from solitaire.ui.widgets.modal import Modal
from solitaire.ui.widgets.style import Style
from solitaire.ui.widgets.widget import Point, Widget, Widths

_ARROW_ROOM = 24


class DropList(Button):
    """Nothing changes until an entry is clicked or entered, so the list can be looked through."""

    def __init__(
        self,
        title: str,
        captions: Mapping[str, str],
        chosen: str,
        on_change: Callable[[str], object],
        symbol: str = "",
    ) -> None:
        super().__init__(title, self._drop, symbol=symbol)
        self.title, self._captions, self._on_change = title, captions, on_change
        self._show(chosen if chosen in captions else next(iter(captions)))

    def widths(self, style: Style) -> Widths:
        return Widths(*(width + 2 * style.px(_ARROW_ROOM) for width in super().widths(style)))

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        px, rect = self.style.px, self.rect
        centre = (rect.right - px(_ARROW_ROOM - 6), rect.centery)
        paint.symbol(canvas, "down", centre, px(18), self.style.palette.muted)

    def _show(self, chosen: str) -> None:
        self.chosen, self.caption = chosen, self._captions[chosen]
        self.name = captioned(self.title, self.caption)
        self.refit()

    def _choose(self, key: str) -> None:
        self._show(key)
        self._on_change(key)

    def _drop(self) -> None:
        entries = [
            MenuEntry(
                caption, "", partial(self._choose, key), lambda: True, False, key == self.chosen
            )
            for key, caption in self._captions.items()
        ]
        self.show_modal(_Popup(Menu(self.title, [entries]), self))


class _Popup(Modal):
    """The open list. It covers the window, so that a press anywhere beside the list closes it."""

    dims = False

    def __init__(self, menu: Menu, button: Widget) -> None:
        super().__init__(menu.label)
        self._button = button
        self._list = self.focused = self.add(Dropdown(menu, self.close, underline=False))
        self._list.focus_on(next(item for item in self._list.items if item.entry.is_chosen))

    @property
    def active(self) -> Widget:
        return self._list.current or self

    def place_in(self, window: Rect, style: Style) -> None:
        self.arrange(window, style)
        button = self._button.rect
        width = max(button.width, self._list.widths(style).natural)
        height = min(self._list.height_at(width, style), window.height)
        self._list.arrange(Rect(button.bottomleft, (width, height)).clamp(window), style)
        self._list.bring_into_view(self.active)

    def press(self, point: Point, clicks: int) -> None:
        self.cancel()

    def handle_key(self, event: Event) -> bool:
        key, items = chord_of(event).key, self._list.items
        named = [item for item in items if item.name.lower().startswith(key) and len(key) == 1]
        if key in ("up", "down"):
            self._list.step(1 if key == "down" else -1)
        elif stops := {"home": items[:1], "end": items[-1:]}.get(key, named):
            self._list.step(1, stops)
        elif key in ("return", "space"):
            self.active.activate()
        elif key in ("escape", "tab"):
            self.cancel()
        else:
            return False
        return True
