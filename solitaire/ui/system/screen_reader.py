"""Shows the widget tree to screen readers, through accesskit."""

import re
import sys
import threading
import time
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from queue import SimpleQueue
from typing import Any

import accesskit
import pygame

from solitaire.ui.screen import Screen
from solitaire.ui.system.window import WAKE, Window, wake
from solitaire.ui.widgets.outline import Outline, OutlineNode, Scene, speakable
from solitaire.ui.widgets.widget import Role, TextState, Verb, Widget
from solitaire.ui.words.moves import spaced

# "News" is text to be announced. Orca 43 ignores accesskit's live regions, so on Linux news is
# given as the description of the focused widget.
_IS_ATSPI = sys.platform not in ("win32", "darwin")
# News is kept for a while, as a reader starts to listen only after the first game is announced.
_NEWS_KEEPS_SECONDS, _MOST_NEWS = 5, 8
# News that comes while Orca is still looking at a new focus would be said twice.
_SETTLING_SECONDS = 0.3
_NEWS = 0  # the live region's node; widgets are numbered from 1
_VERBS = {
    Verb.FOCUS: accesskit.Action.FOCUS,
    Verb.CLICK: accesskit.Action.CLICK,
    Verb.SET_VALUE: accesskit.Action.SET_VALUE,
}

Perform = Callable[[Widget, Verb, Any], None]


class ScreenReader:
    """accesskit calls from its own thread, so its handlers only queue messages for the loop.

    On Linux it holds a lock while it waits for the GIL to say that a reader is listening, and each
    call to the adapter holds the GIL while it waits for that lock. So the adapter is left alone
    until that message comes, and the handlers are C functions, which cannot lose the GIL midway.
    """

    def __init__(self, window: Window, root: Screen) -> None:
        self._window, self._root = window, root
        self._outline = Outline(root, describes_news=_IS_ATSPI)
        self._is_listening = self._had_focus = False
        self._requests: deque[Any] = deque()
        self._news: deque[tuple[float, str]] = deque(maxlen=_MOST_NEWS)
        self._said = ""
        self._focus, self._settled_at = 0, 0.0
        self._shown: object = None
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=self._relay, name="screen reader", daemon=True).start()
        self._adapter = self._attach(window.native.handle)
        self.announce(root.notice.name)  # any warning from earlier in the launch

    def announce(self, text: str) -> None:
        self._news.append((time.monotonic(), text))

    def perform_requests(self, perform: Perform) -> None:
        while self._requests:
            request = self._requests.popleft()
            widget = self._outline.widget(request.target)
            for verb, action in _VERBS.items():
                if widget and request.action == action:
                    perform(widget, verb, request.data and request.data[1])

    def update(self) -> None:
        self._root.shares_keypad = self._is_listening and _IS_ATSPI
        if not self._is_listening:
            return
        native, now = self._window.native, time.monotonic()
        if self._news and now < self._settled_at:
            pygame.time.set_timer(WAKE, round(1000 * (self._settled_at - now)) + 1, loops=1)
            return
        news = spaced(*(text for when, text in self._news if now - when < _NEWS_KEEPS_SECONDS))
        self._news.clear()
        if news and not _IS_ATSPI:
            # A live region speaks only when its text changes.
            self._said = f"{news} " if news == self._said else news
        if self._had_focus and not native.focused:
            self._outline.forget_news()  # or it would be said again on the way back
        self._had_focus = native.focused
        for scene in self._outline.follow(news):
            if _IS_ATSPI and scene.focus != self._focus:
                self._focus, self._settled_at = scene.focus, now + _SETTLING_SECONDS
            if (shown := (scene, self._said, native.focused, native.position)) != self._shown:
                self._shown = shown
                self._follow_window()
                _raise(self._adapter.update_if_active(partial(self._tree, scene)))

    def _follow_window(self) -> None:
        """On Windows the adapter follows the window by itself."""
        native = self._window.native
        if sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(native.focused))
        elif sys.platform != "win32":
            bounds = _bounds(pygame.Rect(native.position, native.size))
            self._adapter.set_root_window_bounds(bounds, bounds)
            self._adapter.update_window_focus_state(native.focused)

    def _attach(self, handle: int) -> Any:
        on_request = self._inbox.put
        on_listen, on_leave = partial(on_request, True), partial(on_request, False)
        if sys.platform == "win32":
            return accesskit.windows.SubclassingAdapter(handle, on_listen, on_request)
        if sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            return accesskit.macos.SubclassingAdapter.for_window(handle, on_listen, on_request)
        return accesskit.unix.Adapter(on_listen, on_request, on_leave)

    def _relay(self) -> None:
        while True:
            if isinstance(message := self._inbox.get(), bool):
                self._is_listening, self._shown = message, None
            else:
                self._requests.append(message)
            wake()

    def _tree(self, scene: Scene) -> Any:
        in_dialogs = {widget for dialog in self._root.dialogs for widget in dialog.walk()}
        nodes = {}
        for number, entry in scene.entries.items():
            nodes[number] = node = _node(entry, entry.widget in in_dialogs)
            if state := entry.widget.text_state:
                nodes.update(_text_runs(node, number, entry.value or "", state))
        root = next(iter(nodes))
        if not _IS_ATSPI:
            nodes[_NEWS] = news = accesskit.Node(accesskit.Role.LABEL)
            news.set_value(speakable(self._said) or self._root.name)
            news.set_live(accesskit.Live.POLITE)
            news.set_bounds(_bounds(self._root.rect))
            nodes[root].push_child(_NEWS)
        update = accesskit.TreeUpdate(scene.focus)
        update.tree = accesskit.Tree(root)
        update.nodes.extend(nodes.items())
        return update


def _raise(queued_events: Any) -> None:
    if queued_events:
        queued_events.raise_events()


def _bounds(rect: pygame.Rect) -> Any:
    return accesskit.Rect(rect.left, rect.top, rect.right, rect.bottom)


def _node(entry: OutlineNode, is_in_dialog: bool) -> Any:
    widget, (name, description), value, children, _state = entry
    role = widget.role.name
    if _IS_ATSPI and is_in_dialog and widget.role is Role.LABEL:
        # Orca 43 would read the labels of three words or more instead of the dialog's text.
        role = "PARAGRAPH"
    node = accesskit.Node(getattr(accesskit.Role, role))
    node.set_bounds(_bounds(widget.rect))
    node.set_children(children)
    if role == "LABEL":
        node.set_value(name)  # accesskit takes a label's name from its value
    else:
        node.set_label(name)
    if description:
        node.set_description(description)
    if value is not None:
        node.set_value(value)
        node.add_action(accesskit.Action.SET_VALUE)
    if widget.role is Role.LIST_BOX_OPTION:
        node.set_selected(bool(widget.checked))
    elif widget.checked is not None:
        node.set_toggled(accesskit.Toggled.TRUE if widget.checked else accesskit.Toggled.FALSE)
    if widget.role is Role.DIALOG:
        node.set_modal()
    if not widget.enabled:
        node.set_disabled()
    elif widget.is_target:
        node.add_action(accesskit.Action.FOCUS)
        node.add_action(accesskit.Action.CLICK)
    return node


def _text_runs(field: Any, number: int, value: str, state: TextState) -> Iterator[tuple[int, Any]]:
    """Yield a node for each row of a text field. Without them, a reader finds no text in it."""
    first = number << 32
    starts = [row.start for row in state.rows]
    for place, (start, end) in enumerate(pairwise([*starts, len(value)])):
        text = value[start:end]
        run = accesskit.Node(accesskit.Role.TEXT_RUN)
        run.set_value(text)
        run.set_character_lengths([len(character.encode()) for character in text])
        run.set_word_lengths([len(word) for word in re.findall(r"\S+\s*|\s+", text)])
        field.push_child(first + place)
        yield first + place, run

    def position(index: int) -> Any:
        place = bisect_right(starts, index) - 1
        return accesskit.TextPosition(first + place, index - starts[place])

    field.set_text_selection(accesskit.TextSelection(position(state.anchor), position(state.caret)))
