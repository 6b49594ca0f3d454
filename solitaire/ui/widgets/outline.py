"""The widget tree as a screen reader is to meet it.

A reader speaks each change to the name or description of the focus, and a new name cuts off
whatever it was saying. So those words change only when there is something to say.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from solitaire.ui.widgets.fonts import printable
from solitaire.ui.widgets.label import read_out, text_of
from solitaire.ui.widgets.widget import Role, Widget


class SpokenText(NamedTuple):
    name: str
    description: str


class OutlineNode(NamedTuple):
    widget: Widget
    words: SpokenText
    value: str | None
    children: list[int]
    state: object  # only to tell that something has changed


class Scene(NamedTuple):
    entries: dict[int, OutlineNode]  # by number, with the root first
    focus: int


class Outline:
    """With `describes_news`, news is given as the description of the focus."""

    def __init__(self, root: Widget, *, describes_news: bool) -> None:
        self._root, self._describes_news = root, describes_news
        self._counter = count(1)
        self._numbers: dict[Widget, int] = {}
        self._words: dict[Widget, SpokenText] = {}
        self._focus = root
        self._has_news = False

    def widget(self, number: int) -> Widget | None:
        found = (w for w in self._root.walk() if self._numbers.get(w) == number)
        return next(found, None)

    def forget_news(self) -> None:
        self._has_news = False

    def follow(self, news: str) -> Iterator[Scene]:
        """What to show the reader now, in order."""
        widgets = [*filter(_is_told, self._root.walk())]
        # Orca never again listens to a number that has once left the tree.
        self._numbers = {w: self._numbers.get(w) or next(self._counter) for w in widgets}
        focus = self._root.active if self._root.active in self._numbers else self._root
        left, before = self._focus, self._words
        self._focus, self._has_news = focus, bool(news) or (self._has_news and focus is left)
        # A dialog's text is read on the way in. It announces what changes after that.
        dialog = _dialog_of(focus)
        held = {dialog: before[dialog]} if dialog in before and dialog is _dialog_of(left) else {}
        if news:
            heard = before.get(focus) if focus is left else None
            held[focus] = self._with_news(focus, news, heard)
            if heard and heard.name != held[focus].name:
                # Orca 48 drops a description that comes with a new name, but not with a new focus.
                self._numbers[focus] = next(self._counter)
        elif self._has_news:
            held[focus] = before[focus]
        self._words = {w: held.get(w) or _own_words(w) for w in widgets}
        if left is not focus and left in before and left in self._words:
            # The old focus keeps its words until the reader has seen the focus leave it.
            yield self._scene(self._words | {left: before[left]})
        yield self._scene(self._words)

    def _with_news(self, focus: Widget, news: str, heard: SpokenText | None) -> SpokenText:
        """The words for the focus. The news says what became of a pile, so a brief name will do."""
        is_known = heard and heard.name == focus.name
        name = focus.name if is_known else focus.brief_name or focus.name
        if not self._describes_news:
            return SpokenText(name, focus.description)
        if not heard:
            return SpokenText(name, read_out(focus.description, news))
        # A reader speaks only a change, so news that is repeated gains a space.
        return SpokenText(name, f"{news} " if news == heard.description else news)

    def _scene(self, words: dict[Widget, SpokenText]) -> Scene:
        entries = {}
        for w, number in self._numbers.items():
            children = [self._numbers[child] for child in _told_children(w)]
            state = (w.text_state, w.checked, w.enabled, *w.rect)
            said = SpokenText(*map(speakable, words[w]))
            entries[number] = OutlineNode(w, said, w.value and speakable(w.value), children, state)
        return Scene(entries, self._numbers[self._focus])


def speakable(text: str) -> str:
    return printable(text, keep="\n")


def _dialog_of(widget: Widget) -> Widget:
    """The dialog that holds the widget, or the root if none does."""
    return _dialog_of(widget.parent) if widget.parent and widget.role is not Role.DIALOG else widget


def _own_words(widget: Widget) -> SpokenText:
    is_dialog = widget.role is Role.DIALOG
    return SpokenText(widget.name, text_of(widget) if is_dialog else widget.description)


def _is_told(widget: Widget) -> bool:
    """Rows, columns and labels with nothing to say just now are left out."""
    return widget.visible and widget.is_spoken and bool(widget.name)


def _told_children(widget: Widget) -> Iterator[Widget]:
    for child in widget.children:
        if _is_told(child):
            yield child
        elif child.visible:
            yield from _told_children(child)
