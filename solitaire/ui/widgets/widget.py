"""One tree of widgets gives the picture, the focus and the screen reader's view."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from pygame import Event, Rect, Surface

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.style import Colour, Style

Point = tuple[int, int]
W = TypeVar("W", bound="Widget")


class Role(Enum):
    """The names are accesskit's."""

    WINDOW = auto()
    GROUP = auto()
    LABEL = auto()
    BUTTON = auto()
    CHECK_BOX = auto()
    RADIO_GROUP = auto()
    RADIO_BUTTON = auto()
    MULTILINE_TEXT_INPUT = auto()
    LIST_BOX = auto()
    LIST_BOX_OPTION = auto()
    SLIDER = auto()
    IMAGE = auto()
    DIALOG = auto()
    MENU_BAR = auto()
    MENU = auto()
    MENU_ITEM = auto()
    STATUS = auto()


class Verb(Enum):
    """What a screen reader may ask of a widget."""

    FOCUS = auto()
    CLICK = auto()
    SET_VALUE = auto()


CLICKABLE_ROLES = (
    Role.BUTTON,
    Role.CHECK_BOX,
    Role.RADIO_BUTTON,
    Role.LIST_BOX_OPTION,
    Role.MENU_ITEM,
)


class Widths(NamedTuple):
    """The least width that a widget can do with, and the width that it would like, in pixels."""

    least: int
    natural: int


class TextState(NamedTuple):
    """The rows and the selection of a text field, as indexes into its value."""

    rows: list[range]
    anchor: int
    caret: int


class Widget:
    role = Role.GROUP
    focusable = False
    is_spoken = True  # whether a screen reader meets it, if it has a name
    grows = False  # takes the room that its row has to spare
    stretches = False  # takes the height that its box has to spare, or gives what that lacks
    checked: bool | None = None  # None where that has no meaning
    value: str | None = None
    description = ""  # what a screen reader adds to the name
    brief_name = ""  # said in place of the name, ahead of news
    summary: str | None = None  # read in place of all its labels, as part of a dialog's text
    units: tuple[float, float] = (0, 0)  # its width and height, unless it measures itself
    reach = 4  # the units beyond its place that it may paint on, as for a focus ring

    def __init__(self, name: str = "", action: Callable[[], object] | None = None) -> None:
        self.name, self._action = name, action
        self.parent: Widget | None = None
        self.children: list[Widget] = []
        self.rect = Rect(0, 0, 0, 0)
        self.style = Style()
        self.visible = self.enabled = True
        self.hovered = self.pressed = self.has_focus = False

    def add(self, child: W) -> W:
        child.parent = self
        self.children.append(child)
        return child

    def remove(self, child: "Widget") -> None:
        child.invalidate()
        child.parent = None
        self.children.remove(child)

    def walk(self) -> Iterator["Widget"]:
        if self.visible:
            yield self
            for child in self.children:
                yield from child.walk()

    def widths(self, style: Style) -> Widths:
        return Widths(style.px(self.units[0]), style.px(self.units[0]))

    def height_at(self, width: int, style: Style) -> int:
        return style.px(self.units[1])

    def arrange(self, rect: Rect, style: Style) -> None:
        """Take this place in the window."""
        self.rect, self.style = rect, style

    def refit(self) -> None:
        """Ask to be measured and placed again."""
        if self.parent:
            self.parent.refit()

    def set_visible(self, visible: bool) -> None:
        if visible != self.visible:
            self.visible = visible
            self.refit()

    def set_enabled(self, enabled: bool) -> None:
        if enabled != self.enabled:
            self.enabled = enabled
            self.invalidate()

    @property
    def extent(self) -> Rect:
        return self.rect.inflate(2 * self.style.px(self.reach), 2 * self.style.px(self.reach))

    @property
    def active(self) -> "Widget":
        """The part that a screen reader should call focused when this widget is."""
        return self

    @property
    def text_state(self) -> TextState | None:
        return None

    @property
    def is_target(self) -> bool:
        return self.focusable or self.role in CLICKABLE_ROLES

    @property
    def reacts_to_hover(self) -> bool:
        return self.role in CLICKABLE_ROLES

    @property
    def shows_focus(self) -> bool:
        """Whether focus rings are drawn, which is only while the keyboard is in use."""
        return bool(self.parent and self.parent.shows_focus)

    def invalidate(self, rect: Rect | None = None) -> None:
        if self.parent:
            self.parent.invalidate(self.extent if rect is None else rect)

    def announce(self, text: str) -> None:
        """Have a screen reader say this."""
        if self.parent:
            self.parent.announce(text)

    def show_modal(self, modal: "Widget") -> None:
        """Open the modal on top of any open dialog."""
        if self.parent:
            self.parent.show_modal(modal)

    def draw_tree(self, canvas: Surface, clip: Rect) -> None:
        if self.visible and self.extent.colliderect(clip):
            self.draw(canvas)
            for child in self.children:
                child.draw_tree(canvas, clip)

    def draw(self, canvas: Surface) -> None:
        """Paint this widget alone."""

    def draw_box(
        self, canvas: Surface, rect: Rect, face: Colour, radius: int = 6, *, is_sunken: bool = False
    ) -> None:
        """The body of a control, with its border or its bevels."""
        px, palette = self.style.px, self.style.palette
        if palette.has_bevels:
            paint.bevelled(canvas, rect, face, px(1), is_sunken=is_sunken)
        else:
            paint.rounded(canvas, rect, face, px(radius), palette.border, px(1))

    def draw_focus(self, canvas: Surface, rect: Rect, radius: int = 6) -> None:
        if self.has_focus and self.shows_focus:
            px = self.style.px
            around = rect.inflate(2 * px(3), 2 * px(3))
            paint.ring(
                canvas, around, self.style.palette.text, self.style.radius(radius + 3), px(1.6)
            )

    def draw_panel(self, canvas: Surface, radius: int) -> None:
        """Draw a floating panel, with a shadow that fills the widget's `reach`."""
        px, palette = self.style.px, self.style.palette
        shadow = self.rect.move(0, px(self.reach / 5)).inflate(0, -px(self.reach / 8))
        if not palette.has_bevels:
            paint.halo(canvas, shadow, (0, 0, 0), px(radius), px(self.reach * 2 / 3), 0.36)
        self.draw_box(canvas, self.rect, palette.panel, radius)

    def widget_at(self, point: Point) -> "Widget | None":
        if not (self.visible and self.rect.collidepoint(point)):
            return None
        return next(filter(None, (c.widget_at(point) for c in reversed(self.children))), self)

    def focus_on(self, widget: "Widget") -> None:
        """Ask for the keyboard to go to a widget at or below this one."""
        if self.parent:
            self.parent.focus_on(self if self.focusable else widget)

    def activate(self) -> None:
        """Do what a click does."""
        if self.enabled and self._action:
            self._action()

    def perform(self, verb: Verb, value: str | float | None) -> None:
        """Carry out a screen reader's request."""
        self.focus_on(self)
        if verb is Verb.CLICK:
            self.activate()
        elif value is not None:
            self.enter_value(value)

    def enter_value(self, value: str | float) -> None:
        """Take a value from a screen reader."""

    def hover(self) -> None:
        """The pointer has come onto this widget."""

    def press(self, point: Point, clicks: int) -> None:
        self.focus_on(self)

    def drag(self, point: Point) -> None:
        """The pointer moved while pressed on this widget."""

    def release(self, point: Point) -> None:
        if self.enabled and self.rect.collidepoint(point):
            self.activate()

    def scroll(self, rows: int) -> bool:
        """The wheel turned. Return whether that was used."""
        return any(child.scroll(rows) for child in self.children if child.visible)

    def scroller(self, point: Point) -> "Widget | None":
        """What a finger scrolls if it swipes from this point of the widget."""
        return self.parent and self.parent.scroller(point)

    def swipe(self, pixels: int) -> int:
        """Scroll down by at most so much, and return by how much."""
        return 0

    def handle_key(self, event: Event) -> bool:
        """Return whether the key was used."""
        return False

    def compose_text(self, text: str) -> None:
        """An input method is still working on this text."""

    def type_text(self, text: str) -> None:
        """Take typed characters."""


def next_stop(widgets: Iterable[Widget], current: Widget | None, step: int) -> Widget | None:
    """The enabled widget that the focus goes to next. It wraps round at either end."""
    stops = [widget for widget in widgets if widget.enabled or widget is current]
    place = stops.index(current) + step if current in stops else min(step, 0)
    return stops[place % len(stops)] if stops else None
